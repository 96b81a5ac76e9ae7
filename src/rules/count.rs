//! Gives each entry its status: accepts and rejects first, then the letter, then repeats, then who
//! else counted the word as many times.

use std::collections::BTreeSet;
use std::ops::Range;

use index_vec::{IndexVec, index_vec};

use super::board::Board;
use super::resolve::{Resolved, Scope};
use super::{GroupId, PlayerId, SlotId};
use crate::words::{LetterDoubt, NoThing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unique,
    Shared,
    Repeat,
    WrongLetter,
    /// The round's letter, and nothing after it.
    LoneLetter,
    Rejected,
    Pending(Validity),
}

impl Status {
    pub fn is_pending(self) -> bool {
        matches!(self, Self::Pending(_))
    }

    /// A struck-out entry is no use of its word, not even a repeated one.
    pub fn is_struck_out(self) -> bool {
        matches!(self, Self::WrongLetter | Self::LoneLetter | Self::Rejected)
    }

    pub fn counts(self) -> bool {
        matches!(self, Self::Unique | Self::Shared)
    }
}

/// Why only the table can tell whether an entry counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Validity {
    /// The entry starts with a digit, so its letter depends on how it is read out.
    Digit,
    /// The entry may be the player's name or a title.
    Heading,
    /// The player has the word already, with another note.
    Homonym,
    /// The entry's first letter may not be the one that the table would hear. The entry is never pending: it
    /// scores by its spelling until the table rules.
    Letter(LetterDoubt),
    /// The entry seems to name nothing. It scores until the table rules.
    NoThing(NoThing),
}

/// One counted entry: a player's `nth` of a group, from 1.
#[derive(Clone, Copy)]
pub struct Use {
    group: GroupId,
    nth: u32,
    pub player: PlayerId,
    pub slot: SlotId,
}

pub struct Count {
    pub statuses: IndexVec<SlotId, Status>,
    /// Sorted, so that those who share a word stand together, by player.
    uses: Vec<Use>,
    /// For each slot that counts, its run in `uses`.
    runs: IndexVec<SlotId, Range<u32>>,
    /// For each group, the run of its first uses.
    firsts: IndexVec<GroupId, Range<u32>>,
}

/// An entry that is neither rejected nor of the wrong letter.
#[derive(Clone, Copy)]
struct Candidate {
    group: GroupId,
    doubt: Option<Validity>,
    has_note: bool,
    /// Without a note, whether it is a slip, and whether it adds a description.
    flaws: [bool; 2],
    slot: SlotId,
    /// The table accepted it by its note, as a thing of its own.
    is_upheld: bool,
}

impl Count {
    pub fn new(board: &Board, resolved: &Resolved) -> Self {
        let slots = board.slots.len();
        let mut count = Self {
            statuses: index_vec![Status::Repeat; slots],
            uses: Vec::with_capacity(slots),
            runs: index_vec![0..0; slots],
            firsts: index_vec![0..0; resolved.splits.end()],
        };
        let mut candidates = Vec::new();
        for player in board.players.indices() {
            candidates.clear();
            for slot in board.sheet(player) {
                match admit(board, resolved, slot, &[resolved.group_of(board, slot)]) {
                    Ok(candidate) => candidates.push(candidate),
                    Err(status) => count.statuses[slot] = status,
                }
            }
            // A word's first use is its plainest entry that is spelt right, wherever that stands.
            candidates.sort_unstable_by_key(|entry| {
                (entry.group, entry.doubt.is_some(), entry.has_note, entry.flaws, entry.slot)
            });
            for same_word in candidates.chunk_by(|a, b| a.group == b.group) {
                let allowed = if same_word.len() > 1 {
                    resolved.uses.get(&(same_word[0].group, player)).copied()
                } else {
                    None
                };
                count.add_uses(board, same_word, allowed.unwrap_or(0));
            }
        }
        count.share();
        count
    }

    /// Counts one player's entries of one word, of which the table `allowed` so many.
    fn add_uses(&mut self, board: &Board, entries: &[Candidate], allowed: u32) {
        let mut notes = BTreeSet::new();
        let mut counted = 0;
        for (at, entry) in entries.iter().enumerate() {
            let is_first = at == 0;
            let is_new_note = board.slots[entry.slot].entry.note_key().is_some_and(|note| notes.insert(note));
            if is_first && let Some(doubt) = entry.doubt {
                self.statuses[entry.slot] = Status::Pending(doubt);
            } else if is_first || (is_new_note && entry.is_upheld) {
                counted += 1;
                self.add_use(board, entry, counted);
            } else if is_new_note {
                self.statuses[entry.slot] = Status::Pending(Validity::Homonym);
            }
        }
        // Further uses go first to the entries that have a note of their own.
        for waiting in [Status::Pending(Validity::Homonym), Status::Repeat] {
            for entry in entries {
                if counted < allowed && self.statuses[entry.slot] == waiting {
                    counted += 1;
                    self.add_use(board, entry, counted);
                }
            }
        }
    }

    fn add_use(&mut self, board: &Board, &Candidate { group, slot, .. }: &Candidate, nth: u32) {
        self.statuses[slot] = Status::Unique;
        self.uses.push(Use { group, nth, player: board.slots[slot].player, slot });
    }

    fn share(&mut self) {
        // The uses were added player by player, which a stable sort keeps.
        self.uses.sort_by_key(|counted| (counted.group, counted.nth));
        let mut start = 0;
        for run in self.uses.chunk_by(|a, b| (a.group, a.nth) == (b.group, b.nth)) {
            let end = start + run.len() as u32;
            for slot in run.iter().map(|counted| counted.slot) {
                self.runs[slot] = start..end;
                self.statuses[slot] = if run.len() > 1 { Status::Shared } else { Status::Unique };
            }
            if run[0].nth == 1 {
                self.firsts[run[0].group] = start..end;
            }
            start = end;
        }
    }

    /// The uses that share the entry in `slot`, its own among them. None if it does not count.
    pub fn sharing(&self, slot: SlotId) -> &[Use] {
        &self.uses[self.runs[slot].start as usize..self.runs[slot].end as usize]
    }

    /// Each player's first use of a group.
    pub fn first_uses(&self, group: GroupId) -> &[Use] {
        &self.uses[self.firsts[group].start as usize..self.firsts[group].end as usize]
    }

    /// The entry by which a player first counts a group.
    pub fn first_use(&self, group: GroupId, player: PlayerId) -> Option<SlotId> {
        let uses = self.first_uses(group);
        uses.binary_search_by_key(&player, |counted| counted.player).ok().map(|at| uses[at].slot)
    }

    /// Each player's second use of a group.
    pub fn second_uses(&self, group: GroupId) -> &[Use] {
        let next = self.uses.get(self.firsts[group].end as usize).filter(|next| next.group == group);
        next.map_or(&[], |next| self.sharing(next.slot))
    }
}

/// Whether an entry would count, if `groups` were one with its own among them.
pub fn counts_in(board: &Board, resolved: &Resolved, slot: SlotId, groups: &[GroupId]) -> bool {
    admit(board, resolved, slot, groups).is_ok_and(|candidate| candidate.doubt.is_none())
}

/// Applies the rulings on `groups`, and the letter. Of the rulings that cover an entry the narrowest
/// holds, and of two as narrow the later.
fn admit(board: &Board, resolved: &Resolved, slot: SlotId, groups: &[GroupId]) -> Result<Candidate, Status> {
    let entry = &board.slots[slot].entry;
    let word = board.word(board.slots[slot].form);
    let group = resolved.group_of(board, slot);
    let has_note = entry.note_key().is_some();
    let flaws = [!word.is_known(), word.is_free_phrase()].map(|flaw| flaw && !has_note);
    let mut candidate = Candidate { group, doubt: None, has_note, flaws, slot, is_upheld: false };
    if groups.iter().any(|group| resolved.ruled.contains(group)) {
        let covering: Vec<_> = resolved
            .scopes_of(board, slot)
            .flat_map(|scope| groups.iter().map(move |&group| Scope { group, ..scope.clone() }))
            .filter_map(|scope| Some((*resolved.admissions.get(&scope)?, scope)))
            .collect();
        let narrowest = covering.iter().max_by_key(|(admission, scope)| {
            (u8::from(scope.note.is_some()) + u8::from(scope.player.is_some()), admission.ruling)
        });
        if let Some((admission, scope)) = narrowest {
            candidate.is_upheld =
                covering.iter().any(|(admission, scope)| admission.counts && scope.note.is_some());
            // Accepting another player's `rose` says nothing of the name on Rose's sheet.
            let is_answer = |other: SlotId| {
                !board.slots[other].entry.may_be_heading && resolved.group_of(board, other) == group
            };
            if entry.may_be_heading && scope.player.is_none() && board.slots.indices().any(is_answer) {
                candidate.doubt = Some(Validity::Heading);
            }
            return if admission.counts { Ok(candidate) } else { Err(Status::Rejected) };
        }
    }
    if word.starts_with_digit() {
        candidate.doubt = Some(Validity::Digit);
    } else if word.initial() != Some(board.letter) {
        return Err(Status::WrongLetter);
    } else if word.is_lone_letter() {
        return Err(Status::LoneLetter);
    } else if entry.may_be_heading {
        candidate.doubt = Some(Validity::Heading);
    }
    Ok(candidate)
}
