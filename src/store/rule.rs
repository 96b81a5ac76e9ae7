//! Records the table's rulings.

use super::disk::batch::Batch;
use super::files::round_file;
use super::load::{LoadedRound, Overrides, load_round};
use super::players::voters;
use super::{Lock, Selection};
use crate::problem::{Result, Warning};
use crate::rules::amend::{self, Change, Request};
use crate::rules::{Round, caution};
use crate::words::Vocabulary;

pub struct Ruled {
    /// As it now stands.
    pub round: Round,
    pub change: Change,
    pub warnings: Vec<Warning>,
}

/// A request that is refused changes nothing.
pub fn rule(
    _: &Lock,
    selection: &Selection,
    overrides: &Overrides,
    request: Request,
    vocabulary: &mut Vocabulary,
) -> Result<Ruled> {
    let LoadedRound { round, mut warnings } = load_round(selection, overrides, vocabulary)?;
    let (round, change) = amend::apply(round, request, vocabulary)?;
    let board = &round.board;
    let root = selection.game.root();
    let mut batch = Batch::new(root);
    round_file::amend(&mut batch, root, &board.location.folder, &change.amendment)?;
    batch.commit()?;

    warnings.retain(|warning| {
        !matches!(
            warning,
            Warning::GoneWord { .. } | Warning::Contradiction { .. } | Warning::Overreach { .. }
        )
    });
    warnings.extend(round.warnings());
    warnings.extend(caution::joined_without_letter(&round, &change.amendment.added));
    warnings.extend(too_many_hands(&change, board.location.number, || voters(selection, board).len()));
    Ok(Ruled { round, change, warnings })
}

/// `voters` reads the folder, and is asked only if there is a tally.
pub(super) fn too_many_hands(change: &Change, round: u32, voters: impl FnOnce() -> usize) -> Option<Warning> {
    let hands = change.amendment.added.iter().find_map(|ruling| ruling.tally)?.hands();
    let voters = voters();
    (hands > voters).then_some(Warning::TooManyHands { hands, voters, round })
}
