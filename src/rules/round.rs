//! A scored round: a pure function of its sheets, its rulings and the game's settings.

use std::sync::OnceLock;

use foldhash::HashSet;
use index_vec::IndexVec;

use super::board::Slot;
use super::count::{Count, Status};
use super::groups::Groups;
use super::question::{Asker, Inquiry, MOST_NAMES, Question, Subject, shown};
use super::resolve::Resolved;
use super::{Board, GroupId, Phrases, PlayerId, Points, Ruling, RulingId, Settings, SlotId};
use crate::sheet::{Entry, Player};
use crate::words::{FormId, Vocabulary};

pub struct Round {
    pub board: Board,
    pub rulings: IndexVec<RulingId, Ruling>,
    pub points: Points,
    pub phrases: Option<Phrases>,
    pub(super) resolved: Resolved,
    count: Count,
    // No point depends on these, so they are worked out only for those who want them.
    shown: OnceLock<IndexVec<FormId, SlotId>>,
    inquiry: OnceLock<Inquiry>,
    has_questions: OnceLock<bool>,
}

/// One player's result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub unique: u64,
    pub shared: u64,
    pub void: u64,
    pub points: u64,
}

/// One entry's result.
#[derive(Clone, Copy)]
pub struct Scored<'a> {
    pub entry: &'a Entry,
    pub status: Status,
    pub points: u64,
    pub known: bool,
    pub slot: SlotId,
    round: &'a Round,
}

impl Round {
    pub fn new(board: Board, rulings: Vec<Ruling>, settings: &Settings, vocabulary: &mut Vocabulary) -> Self {
        let rulings = rulings.into();
        let resolved = Resolved::new(&board, &rulings, vocabulary);
        let count = Count::new(&board, &resolved);
        Self {
            board,
            rulings,
            points: settings.points,
            phrases: settings.phrases,
            resolved,
            count,
            shown: OnceLock::new(),
            inquiry: OnceLock::new(),
            has_questions: OnceLock::new(),
        }
    }

    /// The round's sheets under other rulings.
    pub(super) fn with_rulings(self, rulings: Vec<Ruling>, vocabulary: &mut Vocabulary) -> Self {
        let settings = Settings { points: self.points, phrases: self.phrases, ..Settings::default() };
        Self::new(self.board, rulings, &settings, vocabulary)
    }

    fn shown(&self) -> &IndexVec<FormId, SlotId> {
        self.shown.get_or_init(|| shown(&self.board, &self.resolved, &self.count))
    }

    fn asker(&self) -> Asker<'_> {
        Asker::new(&self.board, &self.resolved, &self.count, self.shown(), self.points, self.phrases)
    }

    fn inquiry(&self) -> &Inquiry {
        self.inquiry.get_or_init(|| self.asker().inquire())
    }

    /// The open questions, those with the most points at stake first.
    pub fn questions(&self) -> &[Question] {
        &self.inquiry().questions
    }

    /// Whether a rule on phrases would answer the question, if the table had one.
    pub fn awaits_rule(&self, question: &Question) -> bool {
        self.phrases.is_none()
            && matches!(question.subject, Subject::Same { doubt, .. } if doubt.is_on_kinds())
    }

    /// Quicker than listing them.
    pub fn has_questions(&self) -> bool {
        *self.has_questions.get_or_init(|| match self.inquiry.get() {
            Some(inquiry) => !inquiry.questions.is_empty(),
            None => {
                let asker = self.asker();
                asker.has_plain_question()
                    || !self.inquiry.get_or_init(|| asker.inquire()).questions.is_empty()
            }
        })
    }

    /// The likely spelling of the entry in `slot`, if it looks misspelt.
    pub fn meant(&self, slot: SlotId) -> Option<&str> {
        self.inquiry().meant(&self.board, self.board.slots[slot].form)
    }

    pub(super) fn groups(&self) -> &Groups {
        &self.resolved.groups
    }

    pub fn scored(&self, slot: SlotId) -> Scored<'_> {
        let status = self.count.statuses[slot];
        let points = match status {
            Status::Unique => self.points.unique,
            Status::Shared => self.points.shared,
            _ => 0,
        };
        let form = self.board.slots[slot].form;
        let known = self.board.word(form).is_recognised() || self.board.matcher.is_pictured(form);
        Scored {
            entry: &self.board.slots[slot].entry,
            status,
            points: points.into(),
            known,
            round: self,
            slot,
        }
    }

    /// A player's entries, as written.
    pub fn sheet(&self, player: PlayerId) -> impl Iterator<Item = Scored<'_>> + Clone {
        self.board.sheet(player).map(|slot| self.scored(slot))
    }

    pub fn score(&self, player: PlayerId) -> Score {
        let statuses = self.board.sheet(player).map(|slot| self.count.statuses[slot]);
        let count = |wanted| statuses.clone().filter(|&status| status == wanted).count() as u64;
        let unique = count(Status::Unique);
        let shared = count(Status::Shared);
        let points = unique * u64::from(self.points.unique) + shared * u64::from(self.points.shared);
        Score { unique, shared, void: statuses.len() as u64 - unique - shared, points }
    }

    /// Who counted the word in `slot`, in any of its forms.
    pub fn writers(&self, slot: SlotId) -> impl ExactSizeIterator<Item = PlayerId> {
        self.first_uses(slot).map(|slot| self.board.slots[slot].player)
    }

    /// The entry by which each of them counted it.
    pub fn first_uses(&self, slot: SlotId) -> impl ExactSizeIterator<Item = SlotId> {
        self.count.first_uses(self.group_of(slot)).iter().map(|counted| counted.slot)
    }

    pub(super) fn is_first_use(&self, slot: SlotId) -> bool {
        self.count.first_use(self.group_of(slot), self.board.slots[slot].player) == Some(slot)
    }

    pub(super) fn group_of(&self, slot: SlotId) -> GroupId {
        self.resolved.group_of(&self.board, slot)
    }

    /// The words that `player` has written, in any of their forms.
    fn groups_of(&self, player: &Player) -> HashSet<GroupId> {
        let slots = self.board.player(player).into_iter().flat_map(|id| self.board.sheet(id));
        slots.map(|slot| self.group_of(slot)).collect()
    }

    /// The open questions on the words of `player`.
    pub fn questions_for(&self, player: &Player) -> Vec<&Question> {
        let own = self.groups_of(player);
        let is_theirs =
            |question: &&Question| question.slots().iter().any(|&slot| own.contains(&self.group_of(slot)));
        self.questions().iter().filter(is_theirs).collect()
    }

    /// The words that were counted as one though they are spelt differently: one entry a spelling. With a
    /// player, `only` those of that player's.
    pub fn merges(&self, only: Option<&Player>) -> Vec<Vec<&Entry>> {
        let shown = self.shown().iter().filter(|&&slot| !self.count.statuses[slot].is_struck_out());
        let mut forms: Vec<_> = shown.map(|&slot| (self.group_of(slot), &self.board.slots[slot])).collect();
        if let Some(own) = only.map(|player| self.groups_of(player)) {
            forms.retain(|(group, _)| own.contains(group));
        }
        let letters = |slot: &Slot| self.board.word(slot.form).letters();
        forms.sort_by_key(|&(group, slot)| (group, letters(slot).len(), letters(slot), slot.form));
        forms.dedup_by_key(|&mut (group, slot)| (group, slot.form));
        let mut merges: Vec<_> = forms.chunk_by(|a, b| a.0 == b.0).filter(|forms| forms.len() > 1).collect();
        merges.sort_by_key(|forms| letters(forms[0].1));
        merges.into_iter().map(|forms| forms.iter().map(|(_, slot)| &slot.entry).collect()).collect()
    }

    /// The first names of those whom a question concerns.
    pub fn concerned(&self, question: &Question) -> Vec<&str> {
        let mut players: Vec<_> = match &question.subject {
            Subject::Same { slots, .. } => {
                slots.iter().flat_map(|&slot| self.writers(slot).take(MOST_NAMES)).collect()
            }
            Subject::Valid { slots, .. } => slots.iter().map(|&slot| self.board.slots[slot].player).collect(),
        };
        players.sort_unstable();
        players.dedup();
        players.into_iter().take(MOST_NAMES).map(|player| self.board.players[player].name()).collect()
    }
}

impl<'a> Scored<'a> {
    /// The first names of the other players who have the word.
    pub fn shared_with(self) -> impl Iterator<Item = &'a str> {
        let board = &self.round.board;
        let round = self.round;
        let others = round
            .count
            .sharing(self.slot)
            .iter()
            .map(|counted| counted.player)
            .filter(move |&player| player != board.slots[self.slot].player);
        others.take(MOST_NAMES).map(|player| board.players[player].name())
    }

    /// Whether the lexicon has the spelling of one of those who share the word.
    pub fn is_known_to_anyone(self) -> bool {
        self.sharers().any(|slot| self.round.scored(slot).known)
    }

    /// How many other players have the word.
    pub fn shared_count(self) -> usize {
        self.round.count.sharing(self.slot).len().saturating_sub(1)
    }

    /// The entries that share the word, this one among them.
    pub(super) fn sharers(self) -> impl Iterator<Item = SlotId> {
        self.round.count.sharing(self.slot).iter().map(|counted| counted.slot)
    }

    /// What the word is called before the table: with its note, unless those who share it have others.
    pub fn label(self) -> &'a str {
        let has_own_note =
            |slot: SlotId| self.round.board.slots[slot].entry.note_key() == self.entry.note_key();
        if self.sharers().all(has_own_note) { &self.entry.text } else { self.entry.word() }
    }

    /// The other spellings that are counted as this word.
    pub fn other_spellings(self) -> Vec<&'a str> {
        let slots = &self.round.board.slots;
        let mut seen = HashSet::from_iter([slots[self.slot].form]);
        let others = self.sharers().filter(|&slot| seen.insert(slots[slot].form));
        others.map(|slot| slots[slot].entry.word()).collect()
    }

    /// Whether this entry stands for all those that share the word: the first, but not a `pin` that is
    /// *pain* for its writer alone.
    pub fn is_first_writer(self) -> bool {
        let Round { board, resolved, .. } = self.round;
        let first =
            self.sharers().find(|&slot| !resolved.splits.is_own(board, slot)).or(self.sharers().next());
        first.is_none_or(|first| first == self.slot)
    }

    /// The likely spelling, if it looks misspelt.
    pub fn meant(self) -> Option<&'a str> {
        self.round.meant(self.slot)
    }

    /// For a repeat, the entry that it repeats.
    pub fn repeats(self) -> Option<&'a Entry> {
        let board = &self.round.board;
        let first =
            self.round.count.first_use(self.round.group_of(self.slot), board.slots[self.slot].player)?;
        Some(&board.slots[first].entry).filter(|_| self.status == Status::Repeat)
    }
}
