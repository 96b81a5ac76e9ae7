//! Changes who plays, and says who votes.

use super::disk::batch::Batch;
use super::files::{settings_edit, sheets};
use super::{GameFolder, Lock, Selection, hosting, rename};
use crate::problem::{Problem, Result, RosterFault};
use crate::rules::roster::{LatestRound, Roster, RosterChange, RosterRequest};
use crate::rules::{Board, Settings};
use crate::sheet::Player;

/// Makes all the changes, or none. One of them at the most may be a rename.
pub fn change_roster(
    lock: &Lock,
    game: &GameFolder,
    requests: &[RosterRequest],
) -> Result<(Roster, Vec<RosterChange>)> {
    let mut roster = game.roster()?;
    let mut latest = latest_round(game)?;
    let mut changes = Vec::new();
    let mut renamed = None;
    for request in requests {
        if let RosterRequest::Rename { old, .. } = request {
            roster.players.extend(stranger(game, &roster, old)?);
        }
        for change in roster.apply(request, latest.as_ref())? {
            if let RosterChange::Renamed { old, new } | RosterChange::Joined { old, new } = &change {
                check_never_met(game, old, new)?;
                hosting::check_not_both_seated(game, old, new)?;
                if let Some(round) = latest.as_mut().filter(|round| round.handed_in.contains(old)) {
                    round.handed_in.push(new.clone());
                }
                renamed = Some((old.clone(), new.clone()));
            }
            changes.push(change);
        }
    }
    match renamed {
        Some((old, new)) => rename::rename(lock, game, &old, &new, &roster.settings)?,
        None => set_players(lock, game, &roster.settings)?,
    }
    Ok((roster, changes))
}

/// Records the players, teams and absences of `settings`, and no other setting.
pub fn set_players(_: &Lock, game: &GameFolder, settings: &Settings) -> Result<()> {
    let mut batch = Batch::new(game.root());
    settings_edit::write_roster(&mut batch, game.root(), game.path(), settings, None)?;
    Ok(batch.commit()?)
}

/// Whoever has handed in a sheet under `name`, if the settings list other players only.
fn stranger(game: &GameFolder, roster: &Roster, name: &str) -> Result<Option<Player>> {
    let named = Player::new(name);
    if roster.players.contains(&named) {
        return Ok(None);
    }
    Ok(game.handed_in()?.into_iter().map(|sheet| sheet.player).find(|player| *player == named))
}

/// Two names with a sheet each in one round are two people.
fn check_never_met(game: &GameFolder, old: &Player, new: &Player) -> Result<()> {
    for location in game.rounds()? {
        let sheets = sheets::handed_in(game.root(), &location.folder)?;
        let has_sheet = |player: &Player| sheets.iter().any(|sheet| sheet.player == *player);
        if old != new && has_sheet(old) && has_sheet(new) {
            let fault = RosterFault::BothPlayed {
                old: old.to_string(),
                new: new.to_string(),
                round: location.number,
            };
            return Err(Problem::Roster(fault).into());
        }
    }
    Ok(())
}

fn latest_round(game: &GameFolder) -> Result<Option<LatestRound>> {
    let Some(round) = game.last_used()? else { return Ok(None) };
    let handed_in = sheets::handed_in(game.root(), &round.input.location.folder)?;
    Ok(Some(LatestRound {
        number: round.input.location.number,
        is_played: round.is_played,
        is_closed: round.input.record.is_closed,
        is_in_hand: round.input.record.is_in_hand,
        handed_in: handed_in.into_iter().map(|sheet| sheet.player).collect(),
    }))
}

/// A round's players: whoever has a sheet in it and, in the last used round, whoever is still awaited. A
/// fault elsewhere in the game stops no vote.
pub fn voters(selection: &Selection, board: &Board) -> Vec<Player> {
    let game = &selection.game;
    let mut voters = board.players.raw.clone();
    let number = board.location.number;
    let awaits_sheets = board.location.game.is_some()
        && !board.is_closed
        && !selection.must_count
        && game.last_used().ok().flatten().is_some_and(|last| last.input.location.number == number);
    if awaits_sheets && let Ok(roster) = game.roster() {
        voters.extend(roster.without_sheet(board).cloned());
    }
    voters
}
