//! The entries that rulings set apart from the others of their spelling: one player's `pin`, or
//! `volant (robe)` beside `volant (voiture)`.
//!
//! Each split is grouped as if it were a form of its own, so it has a number after the round's forms.

use foldhash::HashMap;

use super::{Board, PlayerId, SlotId};
use crate::words::FormId;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Split {
    /// One player's entries of one form.
    Own { form: FormId, player: PlayerId },
    /// Everyone's entries of one word, in any of its forms, that have one note.
    Noted { class: FormId, note: String },
}

pub struct Splits {
    first: usize,
    all: Vec<Split>,
    numbers: HashMap<Split, FormId>,
}

impl Split {
    pub fn noted(board: &Board, form: FormId, note: &str) -> Self {
        Self::Noted { class: board.matcher.class(form), note: note.to_owned() }
    }

    /// The form that it is split from.
    pub fn source(&self) -> FormId {
        let (Self::Own { form: source, .. } | Self::Noted { class: source, .. }) = *self;
        source
    }
}

impl Splits {
    pub fn new(board: &Board) -> Self {
        Self { first: board.form_count(), all: Vec::new(), numbers: HashMap::default() }
    }

    pub fn add(&mut self, split: Split) {
        let number = FormId::new(self.end());
        self.numbers.entry(split).or_insert_with_key(|split| {
            self.all.push(split.clone());
            number
        });
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// How many forms and splits there are.
    pub fn end(&self) -> usize {
        self.first + self.all.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (FormId, &Split)> {
        (self.first..).map(FormId::new).zip(&self.all)
    }

    pub fn get(&self, number: FormId) -> Option<&Split> {
        self.all.get(number.index().checked_sub(self.first)?)
    }

    /// The split that holds such an entry, or else its form.
    pub fn find(&self, board: &Board, form: FormId, note: Option<&str>, player: Option<PlayerId>) -> FormId {
        if self.is_empty() {
            return form;
        }
        let own = player.and_then(|player| self.numbers.get(&Split::Own { form, player }));
        let noted = || self.numbers.get(&Split::noted(board, form, note?));
        own.or_else(noted).copied().unwrap_or(form)
    }

    /// The words whose every entry is split off, each with its first note. The bare word then names that.
    pub fn of_emptied_words(&self, board: &Board) -> HashMap<FormId, FormId> {
        let mut emptied = HashMap::default();
        for (number, split) in self.iter().filter(|(_, split)| matches!(split, Split::Noted { .. })) {
            emptied.entry(split.source()).or_insert(number);
        }
        if emptied.is_empty() {
            return emptied;
        }
        for (id, slot) in board.slots.iter_enumerated() {
            if self.of(board, id) == slot.form {
                emptied.remove(&board.matcher.class(slot.form));
            }
        }
        emptied
    }

    /// Whether a ruling on one player's word covers the entry in `slot`.
    pub fn is_own(&self, board: &Board, slot: SlotId) -> bool {
        matches!(self.get(self.of(board, slot)), Some(Split::Own { .. }))
    }

    pub fn of(&self, board: &Board, slot: SlotId) -> FormId {
        let slot = &board.slots[slot];
        self.find(board, slot.form, slot.entry.note_key(), Some(slot.player))
    }
}
