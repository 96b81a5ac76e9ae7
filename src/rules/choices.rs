//! The motions that can be raised on one word that has points.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::{Decision, Round, SlotId, amend};
use crate::problem::RulingFault;
use crate::sheet::{Entry, Player};
use crate::words::Vocabulary;

/// Of a word that is written in more ways, only the first are offered for parting.
const MOST_WAYS: usize = 6;

#[derive(Default)]
pub struct Choices {
    /// On the word as a whole, and on each thing that its writers' notes name.
    pub challenges: Vec<Decision>,
    /// On two of the ways in which it is written.
    pub partings: Vec<Decision>,
    /// On it and each other word that has points, the likeliest first.
    pub joinings: Vec<Decision>,
}

impl Choices {
    /// `writer` tells two words of one spelling apart. A word without points has no choice.
    pub fn new(round: &Round, typed: &str, writer: Option<&Player>) -> Result<Self, RulingFault> {
        let board = &round.board;
        let counts = |slot: &SlotId| round.scored(*slot).status.counts();
        let sheet = writer.and_then(|writer| board.player(writer)).into_iter().flat_map(|id| board.sheet(id));
        let mut slots: Vec<_> = sheet.filter(|&slot| round.scored(slot).label() == typed).collect();
        if slots.is_empty() {
            slots = amend::entries(round, typed, None, &mut Vocabulary::default())?;
        }
        let Some(slot) = slots.into_iter().filter(counts).min_by_key(|&slot| !round.is_first_use(slot))
        else {
            return Ok(Self::default());
        };
        let ways = ways(round, slot);
        Ok(Self {
            challenges: challenges(round, slot, &ways),
            partings: partings(round, &ways),
            // No ruling joins a second use of a word without its first.
            joinings: if round.is_first_use(slot) { joinings(round, slot) } else { Vec::new() },
        })
    }
}

fn entry(round: &Round, slot: SlotId) -> &Entry {
    &round.board.slots[slot].entry
}

/// The player whom a ruling on this entry must name, since an earlier one made it theirs alone.
fn owner(round: &Round, slot: SlotId) -> Option<String> {
    let board = &round.board;
    round.resolved.splits.is_own(board, slot).then(|| board.players[board.slots[slot].player].to_string())
}

/// Of the entries that share the word, one for each spelling and note.
fn ways(round: &Round, slot: SlotId) -> Vec<SlotId> {
    let mut seen = HashSet::default();
    let is_new = |&slot: &SlotId| seen.insert((round.board.slots[slot].form, entry(round, slot).note_key()));
    round.scored(slot).sharers().filter(is_new).take(MOST_WAYS).collect()
}

fn challenges(round: &Round, slot: SlotId, ways: &[SlotId]) -> Vec<Decision> {
    let counts = |slot: SlotId, word: &str| Decision::Word {
        word: word.to_owned(),
        counts: true,
        player: owner(round, slot),
        uses: None,
    };
    let word = round.scored(slot);
    // A challenge on the bare word is on its first uses.
    let is_bare = word.label() == word.entry.word() && round.is_first_use(slot);
    let mut notes = HashSet::default();
    let noted =
        ways.iter().filter(|&&way| entry(round, way).note_key().is_some_and(|note| notes.insert(note)));
    let noted = noted.map(|&way| counts(way, &entry(round, way).text));
    is_bare.then(|| counts(slot, word.label())).into_iter().chain(noted).collect()
}

/// An entry that is one player's alone comes first, as in a ruling.
fn pair(round: &Round, mut slots: [SlotId; 2], mut words: [&str; 2]) -> Decision {
    if owner(round, slots[1]).is_some() {
        slots.reverse();
        words.reverse();
    }
    Decision::Pair { words: words.map(str::to_owned), same: true, player: owner(round, slots[0]) }
}

fn partings(round: &Round, ways: &[SlotId]) -> Vec<Decision> {
    let mut partings: Vec<Decision> = Vec::new();
    for (at, &second) in ways.iter().enumerate() {
        for &first in &ways[..at] {
            let slots = [first, second];
            let is_by_notes = round.board.slots[first].form == round.board.slots[second].form;
            let words =
                slots.map(|slot| entry(round, slot)).map(|it| if is_by_notes { &it.text } else { it.word() });
            let parting = pair(round, slots, words);
            let is_listed = partings.iter().any(|other| other.is_on_same_words(&parting));
            if !is_listed && amend::checked(round, parting.clone().opposite()).is_ok() {
                partings.push(parting);
            }
        }
    }
    partings
}

fn joinings(round: &Round, slot: SlotId) -> Vec<Decision> {
    let board = &round.board;
    let resolved = &round.resolved;
    let word = board.word(board.slots[slot].form);
    let mut groups = HashSet::from_iter([round.group_of(slot)]);
    let is_another = |&other: &SlotId| {
        let scored = round.scored(other);
        scored.status.counts() && scored.is_first_writer() && groups.insert(round.group_of(other))
    };
    let mut others: Vec<_> = board.slots.indices().filter(is_another).collect();
    others.sort_by_cached_key(|&other| {
        let other = board.word(board.slots[other].form);
        // Floats that are not negative sort as their bits do.
        let likeness = strsim::jaro_winkler(word.letters(), other.letters()).to_bits();
        Reverse((word.is_homophone_of(other), likeness))
    });
    let joining = |other: SlotId| {
        let slots = [slot, other];
        let ends = slots.map(|slot| resolved.splits.of(board, slot));
        // A note is named only where it is what tells the word from another.
        let words = [0, 1].map(|at| match resolved.splits.get(ends[at]) {
            Some(_) => &entry(round, slots[at]).text,
            None => entry(round, slots[at]).word(),
        });
        let joining = pair(round, slots, words);
        // Only another ruling can stand in the way, and to check costs as much as to score the round.
        let may_clash = resolved.groups.are_apart(ends[0], ends[1])
            || slots.iter().all(|&slot| resolved.ruled.contains(&round.group_of(slot)));
        (!may_clash || amend::checked(round, joining.clone()).is_ok()).then_some(joining)
    };
    others.into_iter().filter_map(joining).collect()
}
