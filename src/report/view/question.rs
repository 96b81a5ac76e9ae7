//! An open question.

use crate::rules::{Decision, MOST_NAMES, Question, Round, Subject, Validity};
use crate::tournament::questions::HeatQuestion;
use crate::words::Doubt;

pub struct QuestionView<'a> {
    pub id: String,
    /// What the answer yes decides.
    pub motion: Decision,
    pub grounds: Grounds,
    pub entries: Vec<AskedEntry<'a>>,
    /// The players whose points depend on the answer.
    pub players: Names<'a>,
    pub suggestion: bool,
    /// How many points the answer moves.
    pub stake: u64,
}

/// Why the table is asked.
#[derive(Clone, Copy)]
pub enum Grounds {
    Same(Doubt),
    Valid(Validity),
}

pub struct AskedEntry<'a> {
    pub text: &'a str,
    pub writers: Names<'a>,
    /// What those who are named said of it in brackets, in the same order.
    pub notes: Vec<Option<&'a str>>,
}

/// Some players, of whom only the first are named if they are a crowd.
#[derive(Clone)]
pub struct Names<'a> {
    pub first: Vec<&'a str>,
    pub count: usize,
}

impl AskedEntry<'_> {
    /// With the notes of those who wrote it: `pin (arbre)`.
    pub fn noted(&self) -> String {
        let mut notes: Vec<_> = self.notes.iter().flatten().copied().collect();
        notes.sort_unstable();
        notes.dedup();
        if notes.is_empty() { self.text.to_owned() } else { format!("{} ({})", self.text, notes.join(", ")) }
    }

    /// The first of its writers, each with their note: `Papa (arbre)`.
    pub fn noted_writers(&self) -> Vec<String> {
        let notes = self.notes.iter().chain(std::iter::repeat(&None));
        let noted = |(name, note): (&&str, &Option<&str>)| match note {
            Some(note) => format!("{name} ({note})"),
            None => (*name).to_owned(),
        };
        self.writers.first.iter().zip(notes).map(noted).collect()
    }
}

impl<'a> Names<'a> {
    fn add(&mut self, other: Self) {
        self.first.extend(other.first);
        self.first.truncate(MOST_NAMES);
        self.count += other.count;
    }
}

impl<'a> QuestionView<'a> {
    /// In the words of the first table that has it, with the writers of them all.
    pub fn of_heat(question: &HeatQuestion<'a>) -> Self {
        let first = question.first();
        let mut view = Self::new(first.round, first.question);
        for asked in &question.0[1..] {
            let mut other = Self::new(asked.round, asked.question);
            // Tables may differ on which of two spellings is the surer.
            if other.entries.len() == 2
                && other.entries[0].text.to_lowercase() == view.entries[1].text.to_lowercase()
            {
                other.entries.reverse();
            }
            view.players.add(other.players);
            for (entry, more) in view.entries.iter_mut().zip(other.entries) {
                entry.notes.extend(more.notes);
                entry.notes.truncate(MOST_NAMES);
                entry.writers.add(more.writers);
            }
        }
        Self { suggestion: question.suggestion(), stake: question.stake(), ..view }
    }

    pub fn new(round: &'a Round, question: &Question) -> Self {
        let board = &round.board;
        let players = Names { first: round.concerned(question), count: question.player_count };
        let grounds = match question.subject {
            Subject::Same { doubt, .. } => Grounds::Same(doubt),
            Subject::Valid { reason, .. } => Grounds::Valid(reason),
        };
        let mut entries = Vec::new();
        for &slot in question.slots() {
            let writers = match grounds {
                Grounds::Same(_) => Names {
                    first: round.writers(slot).take(MOST_NAMES).map(|id| board.players[id].name()).collect(),
                    count: round.writers(slot).len(),
                },
                Grounds::Valid(_) => players.clone(),
            };
            let entry = &board.slots[slot].entry;
            let uses =
                round.first_uses(slot).take(MOST_NAMES).filter(|_| matches!(grounds, Grounds::Same(_)));
            let notes =
                uses.map(|slot| board.slots[slot].entry.note().filter(|&note| Some(note) != entry.note()));
            entries.push(AskedEntry { text: &entry.text, writers, notes: notes.collect() });
        }
        Self {
            id: question.id(board),
            motion: question.decision(board, true),
            grounds,
            entries,
            players,
            suggestion: question.suggestion,
            stake: question.stake,
        }
    }
}
