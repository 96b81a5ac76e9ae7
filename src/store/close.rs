//! Closes a round, or opens it again.

use super::disk::batch::Batch;
use super::files::round_file;
use super::load::{LoadedRound, Overrides, load_round};
use super::{GameFolder, Lock, Selection};
use crate::problem::{Problem, Result, RoundLocation, Warning};
use crate::rules::RoundInput;
use crate::sheet::Player;
use crate::words::Vocabulary;

#[derive(Default)]
pub struct Closed {
    /// The players who were awaited and have no sheet.
    pub absent: Vec<Player>,
    pub warnings: Vec<Warning>,
}

/// Closing is refused unless the round can be scored and no question is open in it.
pub fn close(
    _: &Lock,
    game: &GameFolder,
    location: &RoundLocation,
    vocabulary: &mut Vocabulary,
) -> Result<Closed> {
    let mut batch = Batch::new(game.root());
    let closed = stage_close(&mut batch, game, location, vocabulary)?;
    batch.commit()?;
    Ok(closed)
}

pub(super) fn stage_close(
    batch: &mut Batch,
    game: &GameFolder,
    location: &RoundLocation,
    vocabulary: &mut Vocabulary,
) -> Result<Closed> {
    let selection = Selection::round(game.clone(), location.clone()).counted();
    let LoadedRound { round, warnings } = load_round(&selection, &Overrides::default(), vocabulary)?;
    if round.has_questions() {
        return Err(
            Problem::OpenQuestions { location: location.clone(), count: round.questions().len() }.into()
        );
    }
    let roster = game.roster()?;
    let absent = roster.without_sheet(&round.board).cloned().collect();
    if !round.board.is_closed {
        round_file::write_closed(batch, game.root(), &location.folder, true)?;
    }
    Ok(Closed { absent, warnings })
}

/// Reopening works whatever state the sheets are in.
pub fn reopen(_: &Lock, game: &GameFolder, location: &RoundLocation) -> Result<()> {
    Batch::of(game.root(), |batch| stage_reopen(batch, game, location))
}

pub(super) fn stage_reopen(batch: &mut Batch, game: &GameFolder, location: &RoundLocation) -> Result<()> {
    if round_file::read(game.root(), &location.folder)?.is_closed {
        round_file::write_closed(batch, game.root(), &location.folder, false)?;
    }
    Ok(())
}

/// Records that a table is in the middle of a round, so that it is taken up again after a stop.
/// `round` must have been read under this lock.
pub fn hold_open(_: &Lock, game: &GameFolder, round: &RoundInput) -> Result<()> {
    let root = game.root();
    if !round.record.is_closed && !round.record.is_in_hand {
        Batch::of(root, |batch| round_file::write_closed(batch, root, &round.location.folder, false))?;
    }
    Ok(())
}
