//! How a decision that was made for another table, or for a whole heat, bears on this round.

use super::{Decision, Round, amend, motion, resolve};
use crate::sheet::Entry;
use crate::words::{Vocabulary, likeness};

/// A word of `decision` that nobody wrote here, and that would be taken for another. A ruling on `pâté` must
/// not reach `pâte` through somebody's `pate`.
pub fn mistaken<'a>(
    round: &Round,
    decision: &'a Decision,
    vocabulary: &mut Vocabulary,
) -> Option<&'a String> {
    let board = &round.board;
    decision.words().iter().find(|text| {
        let Some((entry, form)) = Entry::typed(text).zip(resolve::form(board, text, vocabulary)) else {
            return false;
        };
        let word = vocabulary.word(entry.word(), board.lang);
        let mut class =
            board.matcher.forms().filter(|&other| board.matcher.class(other) == board.matcher.class(form));
        board.matcher.position(&word).is_none()
            && class.any(|other| likeness(&word, board.word(other)).is_none())
    })
}

/// Whether `decision` would change this round, whose table has not ruled on those words itself.
pub fn is_lacking(round: &Round, decision: &Decision, vocabulary: &mut Vocabulary) -> bool {
    let (Decision::Pair { same: yes, .. }
    | Decision::Several { same: yes, .. }
    | Decision::Word { counts: yes, .. }) = *decision;
    decision.words().iter().all(|word| resolve::form(&round.board, word, vocabulary).is_some())
        && mistaken(round, decision, vocabulary).is_none()
        && motion::standing(round, decision) == Some(!yes)
        && amend::checked(round, decision.clone()).is_ok_and(|(_, replaced)| replaced.is_empty())
}
