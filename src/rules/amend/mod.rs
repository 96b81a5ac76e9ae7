//! Changes a round's rulings.

mod answers;
mod check;
mod poll;

use answers::{answer, follow_suggestions, part_heard, share_rescued};
use check::{check, naming};
use index_vec::IndexVec;
pub use poll::{Ended, Poll};
use serde::{Deserialize, Serialize};

use super::resolve::{self, no_such_word};
use super::{Decision, Round, Ruling, RulingId, SlotId};
use crate::problem::RulingFault;
use crate::sheet::Player;
use crate::words::Vocabulary;

/// What to do to a round's list of rulings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Add(Ruling),
    /// Drops the rulings that name a word; for one player only, if one is given.
    Forget {
        word: String,
        player: Option<String>,
    },
    /// Drops one ruling, if it still stands.
    Drop(Ruling),
    /// Takes back what an amendment added, and restores what it removed.
    Undo(Trace),
    /// Settles those of the open questions that these decisions answer.
    Answers(Vec<Decision>),
    /// Follows the suggestions until no question is open.
    Suggested,
    /// Settles what the table has told apart by reading these players' entries aloud.
    Heard(Vec<(Player, String)>),
    /// Records how a motion of the table's own has ended.
    Ended(Ended),
    /// Settles every motion at once.
    Poll(Poll),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Amendment {
    /// In the order of the old list.
    pub removed: Vec<(RulingId, Ruling)>,
    pub added: Vec<Ruling>,
}

/// What it takes to undo an amendment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub removed: Vec<Ruling>,
    pub added: Vec<Ruling>,
}

impl Amendment {
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty()
    }

    pub fn trace(&self) -> Trace {
        Trace {
            removed: self.removed.iter().map(|(_, ruling)| ruling.clone()).collect(),
            added: self.added.clone(),
        }
    }
}

/// An amendment, and what it did to the scores.
#[derive(Clone, Debug)]
pub struct Change {
    pub amendment: Amendment,
    pub moves: Vec<Move>,
}

/// A player whose points in the round changed.
#[derive(Clone, Debug)]
pub struct Move {
    pub player: String,
    pub before: u64,
    pub after: u64,
}

/// The round as `request` leaves it, and the change that makes it so.
pub fn apply(
    round: Round,
    request: Request,
    vocabulary: &mut Vocabulary,
) -> Result<(Round, Change), RulingFault> {
    let points: Vec<_> = round.board.players.indices().map(|player| round.score(player).points).collect();
    let (round, amendment) = amend(round, request, vocabulary)?;
    let mut moves = Vec::new();
    for ((id, player), before) in round.board.players.iter_enumerated().zip(points) {
        let after = round.score(id).points;
        if after != before {
            moves.push(Move { player: player.name().to_owned(), before, after });
        }
    }
    Ok((round, Change { amendment, moves }))
}

fn amend(
    round: Round,
    request: Request,
    vocabulary: &mut Vocabulary,
) -> Result<(Round, Amendment), RulingFault> {
    let removed = match request {
        Request::Add(ruling @ Ruling { decision: Decision::Several { .. }, .. }) => {
            return Ok(answer(round, vec![ruling], vocabulary));
        }
        Request::Add(mut ruling) => {
            let removed = check(&round, &mut ruling.decision, vocabulary)?;
            return Ok(share_rescued(round, vocabulary, |round, vocabulary| {
                replace(round, removed, vec![ruling], vocabulary)
            }));
        }
        Request::Answers(decisions) => {
            let answers = decisions.into_iter().map(|decision| Ruling::voted(decision, None)).collect();
            return Ok(share_rescued(round, vocabulary, |round, vocabulary| {
                answer(round, answers, vocabulary)
            }));
        }
        Request::Forget { word, player } => naming(&round, &word, player.as_deref(), vocabulary)?,
        Request::Drop(ruling) => {
            vec![round.rulings.position(|other| *other == ruling).ok_or(RulingFault::Overtaken)?]
        }
        Request::Ended(ended) => return ended.record(round, vocabulary),
        Request::Poll(poll) => return poll.settle(round, vocabulary),
        Request::Heard(entries) => return Ok(part_heard(round, &entries, vocabulary)),
        Request::Undo(trace) => return undo(round, trace, vocabulary),
        Request::Suggested => return Ok(follow_suggestions(round, vocabulary)),
    };
    Ok(replace(round, removed, Vec::new(), vocabulary))
}

fn replace(
    round: Round,
    removed: Vec<RulingId>,
    added: Vec<Ruling>,
    vocabulary: &mut Vocabulary,
) -> (Round, Amendment) {
    let rulings = without(&round.rulings, &removed).into_iter().chain(added.iter().cloned()).collect();
    let removed = removed.into_iter().map(|id| (id, round.rulings[id].clone())).collect();
    (round.with_rulings(rulings, vocabulary), Amendment { removed, added })
}

/// Somebody else may have ruled or changed a sheet since the amendment, and what they did stands.
fn undo(round: Round, trace: Trace, vocabulary: &mut Vocabulary) -> Result<(Round, Amendment), RulingFault> {
    let Trace { removed: mut restored, added } = trace;
    if !added.iter().all(|ruling| round.rulings.contains(ruling)) {
        return Err(RulingFault::Overtaken);
    }
    let standing = round.rulings.indices().filter(|&id| added.contains(&round.rulings[id])).collect();
    restored.retain(|ruling| !round.rulings.contains(ruling) || added.contains(ruling));
    let ignored = |round: &Round| round.resolved.clashes.len() + round.resolved.gone.len();
    let ignored_before = ignored(&round);
    let (round, amendment) = replace(round, standing, restored, vocabulary);
    if ignored(&round) > ignored_before {
        return Err(RulingFault::Overtaken);
    }
    Ok((round, amendment))
}

/// `decision` as it would be recorded, with the rulings that it would replace, or why it would be refused.
pub fn checked(round: &Round, mut decision: Decision) -> Result<(Decision, Vec<&Ruling>), RulingFault> {
    let replaced = check(round, &mut decision, &mut Vocabulary::default())?;
    Ok((decision, replaced.into_iter().map(|id| &round.rulings[id]).collect()))
}

/// Each entry that is `word` in one of its forms, whether or not it counted: everyone's, or one `player`'s.
pub fn entries(
    round: &Round,
    word: &str,
    player: Option<&str>,
    vocabulary: &mut Vocabulary,
) -> Result<Vec<SlotId>, RulingFault> {
    let board = &round.board;
    let resolved = &round.resolved;
    let scopes = resolved.scopes_named(board, word, player, vocabulary);
    let is_covered =
        |&slot: &SlotId| resolved.scopes_of(board, slot).any(|covering| scopes.contains(&covering));
    let mut slots: Vec<_> = board.slots.indices().filter(is_covered).collect();
    // Each who wrote it may have a ruling of their own on it.
    if let Some(form) =
        resolve::form(board, word, vocabulary).filter(|_| slots.is_empty() && player.is_none())
    {
        slots.extend(
            board
                .slots
                .indices()
                .filter(|&slot| board.slots[slot].form == form && resolved.splits.is_own(board, slot)),
        );
    }
    if slots.is_empty() { Err(no_such_word(board, word, None)) } else { Ok(slots) }
}

/// The homonyms that a challenge on a bare word leaves alone: entries that count as another thing, by their note.
pub(super) fn spared(round: &Round, motion: &Decision) -> Vec<SlotId> {
    let Decision::Word { word, player, uses: None, .. } = motion else { return Vec::new() };
    let board = &round.board;
    let scopes = round.resolved.scopes_named(board, word, player.as_deref(), &mut Vocabulary::default());
    let Some(bare) = scopes.first().filter(|scope| scope.note.is_none()) else { return Vec::new() };
    let is_homonym = |&slot: &SlotId| {
        let is_bare_word = || round.group_of(slot) == bare.group && round.is_first_use(slot);
        board.slots[slot].entry.note_key().is_some()
            && round.scored(slot).status.counts()
            && round.resolved.scopes_of(board, slot).any(|scope| scopes.contains(&scope))
            && !is_bare_word()
    };
    board.slots.indices().filter(is_homonym).collect()
}

fn without(rulings: &IndexVec<RulingId, Ruling>, removed: &[RulingId]) -> IndexVec<RulingId, Ruling> {
    rulings
        .iter_enumerated()
        .filter(|(id, _)| removed.binary_search(id).is_err())
        .map(|(_, ruling)| ruling.clone())
        .collect()
}
