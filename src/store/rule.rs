//! Records the table's rulings.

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
    let amendment = &change.amendment;
    if !amendment.added.is_empty() || !amendment.removed.is_empty() {
        round_file::amend(selection.game.root(), &round.board.location.folder, amendment)?;
    }
    warnings.retain(|warning| {
        !matches!(
            warning,
            Warning::GoneWord { .. } | Warning::Contradiction { .. } | Warning::Overreach { .. }
        )
    });
    warnings.extend(round.warnings());
    warnings.extend(caution::joined_without_letter(&round, &amendment.added));
    if let Some(tally) = change.amendment.added.iter().find_map(|ruling| ruling.tally)
        && tally.hands() > round.board.players.len()
    {
        let voters = voters(selection, &round.board).len();
        if tally.hands() > voters {
            warnings.push(Warning::TooManyHands {
                hands: tally.hands(),
                voters,
                round: round.board.location.number,
            });
        }
    }
    Ok(Ruled { round, change, warnings })
}
