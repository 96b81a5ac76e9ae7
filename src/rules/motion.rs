//! What somebody at the table may put to a vote. A motion is named by the [`Decision`] of the answer yes:
//! that a word counts, or that two are the same.

use foldhash::HashSet;

use super::{Decision, GroupId, Round, SlotId, Status, amend, resolve};
use crate::picture::Spot;
use crate::problem::RulingFault;
use crate::sheet::{Entry, Player};
use crate::words::Vocabulary;

/// The motion on a word that has points, or none if it has none. With a note, it is on that entry alone.
pub fn challenge(
    round: &Round,
    typed: &str,
    player: Option<String>,
) -> Result<Option<Decision>, RulingFault> {
    let mut slots = amend::entries(round, typed, player.as_deref(), &mut Vocabulary::default())?;
    slots.retain(|&slot| round.scored(slot).status.counts());
    // Whichever form was named, one word has one challenge.
    let first = slots.iter().find(|&&slot| round.scored(slot).is_first_writer()).or(slots.first());
    let has_note = Entry::typed(typed).is_some_and(|entry| entry.note_key().is_some());
    Ok(first.map(|&slot| {
        let entry = &round.board.slots[slot].entry;
        let word = if has_note { &entry.text } else { entry.word() };
        Decision::Word { word: word.to_owned(), counts: true, player, uses: None }
    }))
}

/// The motions that a typed `word`, `word x2` or `word = word` may mean. There are several if it matters
/// whose word it is.
pub fn typed(round: &Round, typed: &str) -> Result<Vec<Decision>, RulingFault> {
    let mut vocabulary = Vocabulary::default();
    if let Some((a, b)) = typed.split_once('=') {
        let words = [a, b].map(|word| word.trim().to_owned());
        for word in &words {
            amend::entries(round, word, None, &mut vocabulary)?;
        }
        return Ok(vec![Decision::Pair { words, same: true, player: None }]);
    }
    let (word, uses) = without_uses(typed.trim());
    let slots = amend::entries(round, word, None, &mut vocabulary)?;
    let writer = |slot: SlotId| round.board.players[round.board.slots[slot].player].name();
    let counts_for = |player: Option<&str>| Decision::Word {
        word: word.to_owned(),
        counts: true,
        player: player.map(str::to_owned),
        uses,
    };

    let mut motions = Vec::new();
    for entries in slots.chunk_by(|&a, &b| writer(a) == writer(b)) {
        if entries.len() >= uses.unwrap_or(1) as usize {
            motions.push(counts_for(Some(writer(entries[0]))));
        }
    }
    match (uses, motions.len()) {
        (Some(uses), 0) => return Err(RulingFault::NobodyRepeats { word: word.to_owned(), uses }),
        (Some(_), _) => {}
        (None, 1) => motions = vec![counts_for(None)],
        (None, _) => motions.insert(0, counts_for(None)),
    }
    Ok(motions)
}

/// `plume` and 2 for `plume x2`.
fn without_uses(typed: &str) -> (&str, Option<u32>) {
    match typed.rsplit_once(" x").map(|(word, uses)| (word, uses.parse())) {
        Some((word, Ok(uses @ 2..))) => (word, Some(uses)),
        _ => (typed, None),
    }
}

/// The entries that the motion's word at this index covers.
fn covered(round: &Round, motion: &Decision, at: usize) -> Vec<SlotId> {
    let player = motion.player().filter(|_| at == 0);
    let mut slots =
        amend::entries(round, &motion.words()[at], player, &mut Vocabulary::default()).unwrap_or_default();
    let spared = amend::spared(round, motion);
    slots.retain(|slot| !spared.contains(slot));
    slots
}

/// Those of the covered entries that are spelt as the motion's word is, or all if none is.
fn named(round: &Round, motion: &Decision, at: usize) -> Vec<SlotId> {
    let form = resolve::form(&round.board, &motion.words()[at], &mut Vocabulary::default());
    let covered = covered(round, motion, at);
    let exact: Vec<_> =
        covered.iter().copied().filter(|&slot| Some(round.board.slots[slot].form) == form).collect();
    if exact.is_empty() { covered } else { exact }
}

/// The answer that leaves things as they are. There is none for a word that counts only for some.
pub fn standing(round: &Round, motion: &Decision) -> Option<bool> {
    let Decision::Word { uses, .. } = motion else {
        let [a, b] = ends(round, motion)?;
        return Some(a == b);
    };
    let status = |slot: &SlotId| round.scored(*slot).status;
    if let Some(uses) = uses {
        let counted = covered(round, motion, 0).iter().filter(|slot| status(slot).counts()).count();
        return Some(counted >= *uses as usize);
    }
    let slots = named(round, motion, 0);
    let counts = slots.iter().any(|slot| status(slot).counts() || status(slot) == Status::Repeat);
    let is_void = slots.iter().any(|slot| status(slot).is_struck_out());
    (counts != is_void).then_some(counts)
}

/// The groups of a pair's words, the lower first.
fn ends(round: &Round, motion: &Decision) -> Option<[GroupId; 2]> {
    let Decision::Pair { words, player, .. } = motion else { return None };
    let mut vocabulary = Vocabulary::default();
    let mut group = |word: &str, player: Option<&str>| {
        Some(round.resolved.scopes_named(&round.board, word, player, &mut vocabulary).first()?.group)
    };
    let mut ends = [group(&words[0], player.as_deref())?, group(&words[1], None)?];
    ends.sort_unstable();
    Some(ends)
}

/// The place among `others` of one that asks what `motion` does, perhaps of other forms of its words.
pub fn twin<'a>(
    round: &Round,
    motion: &Decision,
    mut others: impl Iterator<Item = &'a Decision>,
) -> Option<usize> {
    let joined = ends(round, motion).filter(|[a, b]| a != b && motion.player().is_none());
    others.position(|other| {
        other.is_on_same_words(motion)
            || (joined.is_some() && other.player().is_none() && ends(round, other) == joined)
    })
}

/// Whether the table itself has ruled on the motion, and has not merely followed a suggestion.
pub fn is_decided(round: &Round, motion: &Decision) -> bool {
    round.rulings.iter().any(|ruling| !ruling.suggested && ruling.decision.is_on_same_words(motion))
}

/// For each word of the motion, who wrote it. A word that has gone from the sheets has nobody.
pub fn writers(round: &Round, motion: &Decision) -> Vec<Vec<Player>> {
    // Of two spellings that count as one word, each has its own writers.
    let entries = if motion.compares() && standing(round, motion) == Some(true) { named } else { covered };
    let of_word = |at| {
        let mut players: Vec<_> =
            entries(round, motion, at).into_iter().map(|slot| round.board.slots[slot].player).collect();
        players.dedup();
        players.into_iter().map(|player| round.board.players[player].clone()).collect()
    };
    (0..motion.words().len()).map(of_word).collect()
}

/// Where the picture is known to have the word of a motion on whether it counts.
pub fn spots(round: &Round, motion: &Decision) -> Vec<Spot> {
    if motion.compares() { Vec::new() } else { round.spots(&covered(round, motion, 0)) }
}

/// Those whose points the motion may reach: the writers of its words, and of any that an open question may
/// join to them.
pub fn exposed(round: &Round, motion: &Decision) -> Vec<Player> {
    let mut slots: Vec<_> = (0..motion.words().len()).flat_map(|at| covered(round, motion, at)).collect();
    let groups: HashSet<_> = slots.iter().map(|&slot| round.group_of(slot)).collect();
    for question in round.questions() {
        if let near @ [_, _, ..] = question.slots()
            && near.iter().any(|&slot| groups.contains(&round.group_of(slot)))
        {
            slots.extend(near.iter().flat_map(|&slot| round.first_uses(slot)));
        }
    }
    slots.into_iter().map(|slot| round.board.players[round.board.slots[slot].player].clone()).collect()
}
