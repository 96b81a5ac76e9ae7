//! The open questions of a heat's round, with those that several tables have as one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::rules::{Question, Round, Subject, commonest};
use crate::words::{Doubt, Likeness, Word, likeness};

/// Words that differ only in number have so many first letters in common, but for the shortest.
const SHARED_START: usize = 3;

pub struct TableQuestion<'a> {
    /// The table's number.
    pub table: u32,
    pub round: &'a Round,
    pub question: &'a Question,
}

/// One question, at each table that has it. There is one at least.
pub struct HeatQuestion<'a>(pub Vec<TableQuestion<'a>>);

/// Of the rounds by table, with the most points at stake first.
pub fn distinct(rounds: &BTreeMap<u32, Round>) -> Vec<HeatQuestion<'_>> {
    let mut all: Vec<HeatQuestion> = Vec::new();
    let mut by_id = HashMap::default();
    let mut by_start: HashMap<String, Vec<usize>> = HashMap::default();
    for (&table, round) in rounds {
        for question in round.questions() {
            let asked = TableQuestion { table, round, question };
            let start = asked.words().flat_map(|word| word.letters().chars().take(SHARED_START)).collect();
            let near = by_start.entry(start).or_default();
            let at = *by_id.entry(asked.id()).or_insert_with(|| {
                near.iter()
                    .copied()
                    .find(|&at| all[at].first().differs_only_in_number(&asked))
                    .unwrap_or(all.len())
            });
            if at == all.len() {
                near.push(at);
                all.push(HeatQuestion(Vec::new()));
            }
            all[at].0.push(asked);
        }
    }
    all.sort_by_key(|question| Reverse(question.stake()));
    all
}

impl<'a> TableQuestion<'a> {
    pub fn id(&self) -> String {
        self.question.id(&self.round.board)
    }

    fn words(&self) -> impl ExactSizeIterator<Item = &'a Word> + use<'a> {
        let board = &self.round.board;
        self.question.slots().iter().map(|&slot| board.word(board.slots[slot].form))
    }

    /// Whether its words alone say what is asked, with no note and no player.
    fn is_on_words(&self) -> bool {
        match self.question.subject {
            Subject::Same { doubt, .. } => doubt != Doubt::Note,
            Subject::Valid { is_personal, .. } => !is_personal,
        }
    }

    /// Accents are not passed over, since `pate` may be one word at one table and another at the next.
    fn differs_only_in_number(&self, other: &Self) -> bool {
        let are_one = |(a, b)| matches!(likeness(a, b), Some(Likeness::Typing | Likeness::Number));
        self.is_on_words()
            && other.is_on_words()
            && self.words().len() == other.words().len()
            && self.words().zip(other.words()).all(are_one)
    }
}

impl<'a> HeatQuestion<'a> {
    pub fn first(&self) -> &TableQuestion<'a> {
        &self.0[0]
    }

    pub fn stake(&self) -> u64 {
        self.0.iter().map(|asked| asked.question.stake).sum()
    }

    /// What the referee suggests at most tables.
    pub fn suggestion(&self) -> bool {
        commonest(self.0.iter().map(|asked| asked.question.suggestion)).unwrap_or_default()
    }

    /// Whether it is all but sure, and in the same way, at every table.
    pub fn is_clear(&self) -> bool {
        let suggestion = self.first().question.suggestion;
        self.0.iter().all(|asked| asked.question.is_clear && asked.question.suggestion == suggestion)
    }

    /// Whether a rule on phrases would settle it at some table.
    pub fn awaits_rule(&self) -> bool {
        self.0.iter().any(|asked| asked.round.awaits_rule(asked.question))
    }
}
