//! What only the table can decide: few questions, those with the most points at stake first.

mod clusters;
mod merger;
mod naming;
mod notes;
mod padding;
mod shown;
mod spelling;
mod validity;

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use index_vec::{IndexVec, index_vec};
use unicode_normalization::UnicodeNormalization;

use self::clusters::Clusters;
use self::merger::Merger;
pub use self::shown::shown;
use super::count::{Count, Validity};
use super::resolve::Resolved;
use super::{Board, Decision, GroupId, Phrases, Points, SlotId};
use crate::threads;
use crate::words::{Doubt, FormId, Guess, HALL, Link, Word};

/// A list of names stops here, so that a crowd's output grows in step with the crowd.
pub const MOST_NAMES: usize = 20;
/// A word is asked against this many others at the most, one after another.
const MOST_TRIES: usize = 3;

#[derive(Clone, Debug)]
pub struct Question {
    pub subject: Subject,
    /// How many points the answer moves.
    pub stake: u64,
    /// Whether the referee would say that they are the same, or that it counts.
    pub suggestion: bool,
    /// The suggestion is so likely right that the table need only glance at it.
    pub is_clear: bool,
    pub player_count: usize,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Same {
        /// The surer entry, then the one in doubt. Only padding has more than one in doubt.
        slots: Vec<SlotId>,
        doubt: Doubt,
        /// Questions that the suggestions would lead to one word have the same.
        cluster: GroupId,
    },
    /// The same entry on each sheet that it is doubted on.
    Valid { slots: Vec<SlotId>, reason: Validity, is_personal: bool },
}

impl Question {
    /// The entries that the question shows.
    pub fn slots(&self) -> &[SlotId] {
        match &self.subject {
            Subject::Same { slots, .. } => slots,
            Subject::Valid { slots, .. } => &slots[..1],
        }
    }

    /// Names the question for as long as it is about the same spellings, whatever else changes.
    pub fn id(&self, board: &Board) -> String {
        let mut words: Vec<_> =
            self.slots().iter().map(|&slot| board.word(board.slots[slot].form).spelling()).collect();
        words.sort_unstable();
        let kind = match self.subject {
            Subject::Same { doubt, .. } => {
                let note = board.slots[self.slots()[0]].entry.note_key();
                words.extend(note.filter(|_| doubt == Doubt::Note));
                "same"
            }
            Subject::Valid { is_personal, .. } => {
                let slot = &board.slots[self.slots()[0]];
                if is_personal {
                    words.push(board.players[slot.player].key());
                    words.extend(slot.entry.note_key());
                }
                "valid"
            }
        };
        format!("{}:{kind}:{}", board.location.number, words.join(":").replace(' ', "-")).nfc().collect()
    }

    /// The entry in doubt. When one answer opens another question on it, the topic is the same.
    pub fn topic(&self, board: &Board) -> String {
        match self.subject {
            Subject::Same { .. } => board.word(board.slots[self.slots()[1]].form).spelling().to_owned(),
            Subject::Valid { .. } => self.id(board),
        }
    }

    /// The decision that answers the question.
    pub fn decision(&self, board: &Board, yes: bool) -> Decision {
        let slot = &board.slots[self.slots()[0]];
        match &self.subject {
            Subject::Same { slots, doubt, .. } => {
                let mut words: Vec<_> =
                    slots.iter().map(|&slot| board.slots[slot].entry.word().to_owned()).collect();
                if *doubt == Doubt::Note {
                    words[0] = slot.entry.text.to_string();
                }
                match words.try_into() {
                    Ok(words) => Decision::Pair { words, same: yes, player: None },
                    Err(words) => Decision::Several { words, same: yes },
                }
            }
            Subject::Valid { reason, is_personal, .. } => Decision::Word {
                word: if *reason == Validity::Homonym { &slot.entry.text } else { slot.entry.word() }
                    .to_owned(),
                counts: yes,
                player: is_personal.then(|| board.players[slot.player].name().to_owned()),
                uses: None,
            },
        }
    }
}

/// All that the referee makes of a round beyond its score.
pub struct Inquiry {
    pub questions: Vec<Question>,
    /// For each form in doubt, what all that goes with it may stand for.
    joint_guesses: IndexVec<FormId, Option<Arc<Guess>>>,
    meant: IndexVec<FormId, OnceLock<Option<String>>>,
}

impl Inquiry {
    /// The likely spelling of a form, if it looks misspelt.
    pub fn meant(&self, board: &Board, form: FormId) -> Option<&str> {
        let correct = || board.matcher.correction(form, self.joint_guesses[form].as_ref()?);
        self.meant[form].get_or_init(correct).as_deref()
    }
}

pub struct Asker<'a> {
    board: &'a Board,
    resolved: &'a Resolved,
    count: &'a Count,
    points: Points,
    phrases: Option<Phrases>,
    /// For each form and each split, the entry that shows it.
    shown: &'a IndexVec<FormId, SlotId>,
    /// The forms, by group.
    members: Vec<(GroupId, FormId)>,
    /// The entries, by group. Only a round with an accept or a reject needs them.
    entries: Vec<(GroupId, SlotId)>,
}

impl<'a> Asker<'a> {
    pub fn new(
        board: &'a Board,
        resolved: &'a Resolved,
        count: &'a Count,
        shown: &'a IndexVec<FormId, SlotId>,
        points: Points,
        phrases: Option<Phrases>,
    ) -> Self {
        let mut members: Vec<_> =
            board.matcher.forms().map(|form| (resolved.groups.of(form), form)).collect();
        members.sort_unstable();
        let mut entries = Vec::new();
        if !resolved.ruled.is_empty() {
            entries.extend(board.slots.indices().map(|slot| (resolved.group_of(board, slot), slot)));
            entries.sort_unstable();
        }
        Self { board, resolved, count, points, phrases, shown, members, entries }
    }

    /// Whether there is a question that can be found without guessing at what was meant. One of
    /// these stays open unless another takes its place.
    pub fn has_plain_question(&self) -> bool {
        self.count.statuses.iter().any(|status| status.is_pending())
            || self
                .board
                .matcher
                .forms()
                .any(|form| self.word(form).is_known() && self.qualifies_another(form))
            || self.plain_slip().is_some()
    }

    pub fn inquire(&self) -> Inquiry {
        let mut clusters = Clusters::new(self);
        let matcher = &self.board.matcher;
        let is_large = self.board.form_count() > HALL;
        let (listed, _) = threads::both(is_large, || matcher.doubts(), || matcher.slips());
        let (doubted, mut questions) = threads::both(
            is_large,
            || self.doubted(),
            || {
                let mut questions = self.spellings(listed, &mut clusters);
                questions.extend(self.namings(&questions));
                questions.extend(self.unnoted());
                questions
            },
        );
        for question in &mut questions {
            if let Subject::Same { slots, cluster, .. } = &mut question.subject {
                *cluster = clusters.of(self.form(slots[0]));
            }
        }
        questions.extend(self.validities(doubted, &questions));
        if questions.is_empty() {
            questions.extend(self.plain_slip());
        }
        // Forms are in the order of their spelling, so the order of lines plays no part.
        let forms = |question: &Question| {
            (self.form(question.slots()[0]), question.slots().get(1).map(|&slot| self.form(slot)))
        };
        questions.sort_by_cached_key(|question| (Reverse(question.stake), forms(question)));
        let joint_guesses = self.board.matcher.forms().map(|form| clusters.joint_guess(form)).collect();
        Inquiry { questions, joint_guesses, meant: index_vec![OnceLock::new(); self.board.form_count()] }
    }

    fn form(&self, slot: SlotId) -> FormId {
        self.board.slots[slot].form
    }

    fn word(&self, form: FormId) -> &'a Word {
        self.board.word(form)
    }

    fn group(&self, form: FormId) -> GroupId {
        self.resolved.groups.of(form)
    }

    fn group_of(&self, slot: SlotId) -> GroupId {
        self.resolved.group_of(self.board, slot)
    }

    fn forms_of(&self, group: GroupId) -> impl Iterator<Item = FormId> {
        filed_under(&self.members, group)
    }

    /// Whether somebody counts the word.
    fn is_live(&self, form: FormId) -> bool {
        let is_void = self.count.statuses[self.shown[form]].is_struck_out();
        !is_void
            && self.group_of(self.shown[form]) == self.group(form)
            && !self.count.first_uses(self.group(form)).is_empty()
    }

    fn same(&self, link: Link, merger: &Merger, suggestion: bool, is_clear: bool) -> Question {
        let slots = vec![self.shown[link.surer], self.shown[link.suspect]];
        Question {
            subject: Subject::Same { slots, doubt: link.doubt, cluster: self.group(link.surer) },
            stake: merger.stake,
            suggestion,
            is_clear,
            player_count: merger.player_count,
        }
    }
}

/// The items of a sorted list that stand under `group`.
fn filed_under<T: Copy>(list: &[(GroupId, T)], group: GroupId) -> impl Iterator<Item = T> {
    let rest = &list[list.partition_point(|(other, _)| *other < group)..];
    rest.iter().take_while(move |(other, _)| *other == group).map(|&(_, item)| item)
}
