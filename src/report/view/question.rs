//! An open question.

use crate::rules::{Decision, MOST_NAMES, Question, Round, Subject, Validity};
use crate::words::Doubt;

pub struct QuestionView<'a> {
    pub id: String,
    /// What the answer yes decides.
    pub motion: Decision,
    pub grounds: Grounds,
    pub entries: Vec<AskedEntry<'a>>,
    /// Those whose points depend on the answer.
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
}

/// Some players, of whom only the first are named if they are a crowd.
#[derive(Clone)]
pub struct Names<'a> {
    pub first: Vec<&'a str>,
    pub count: usize,
}

impl<'a> QuestionView<'a> {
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
            entries.push(AskedEntry { text: &board.slots[slot].entry.text, writers });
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
