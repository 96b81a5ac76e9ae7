//! Changes who plays, and says who votes.

use super::disk::batch::Batch;
use super::files::{settings_edit, sheets};
use super::{GameFolder, Lock, Selection, heats, hosting, rename};
use crate::problem::{Problem, Result, RosterFault, SeatingFault};
use crate::rules::roster::{LatestRound, Roster, RosterChange, RosterRequest};
use crate::rules::{Board, Settings};
use crate::sheet::Player;

/// A game's roster, with changes that are not written yet. One of them at the most may be a rename.
pub(super) struct RosterEdit<'a> {
    game: &'a GameFolder,
    pub roster: Roster,
    latest: Option<LatestRound>,
    renamed: Option<(Player, Player)>,
}

impl<'a> RosterEdit<'a> {
    pub fn open(game: &'a GameFolder) -> Result<Self> {
        Ok(Self { game, roster: game.roster()?, latest: latest_round(game)?, renamed: None })
    }

    pub fn apply(&mut self, request: &RosterRequest) -> Result<Vec<RosterChange>> {
        if let RosterRequest::Rename { old, .. } = request {
            self.roster.players.extend(stranger(self.game, &self.roster, old)?);
        }
        let changes = self.roster.apply(request, self.latest.as_ref())?;
        for change in &changes {
            if let RosterChange::Renamed { old, new } | RosterChange::Joined { old, new } = change {
                check_never_met(self.game, old, new)?;
                hosting::check_not_both_seated(self.game, old, new)?;
                if let Some(round) = self.latest.as_mut().filter(|round| round.handed_in.contains(old)) {
                    round.handed_in.push(new.clone());
                }
                self.renamed = Some((old.clone(), new.clone()));
            }
        }
        Ok(changes)
    }

    pub fn stage(&self, batch: &mut Batch) -> Result<()> {
        let settings = &self.roster.settings;
        match &self.renamed {
            Some((old, new)) => rename::stage(batch, self.game, old, new, settings),
            None => settings_edit::write_roster(batch, self.game.root(), self.game.path(), settings, None),
        }
    }
}

/// Makes all the changes, or none. One of them at the most may be a rename.
pub fn change_roster(
    lock: &Lock,
    game: &GameFolder,
    requests: &[RosterRequest],
) -> Result<(Roster, Vec<RosterChange>)> {
    let mut edit = RosterEdit::open(game)?;
    let mut changes = Vec::new();
    for request in requests {
        changes.extend(edit.apply(request)?);
    }
    check_seats(&edit)?;
    let mut batch = Batch::new(game.root());
    edit.stage(&mut batch)?;
    match &edit.renamed {
        Some((old, new)) => rename::commit(lock, batch, game, old, new)?,
        None => batch.commit()?,
    }
    Ok((edit.roster, changes))
}

/// At a seated table, checks a change against the other tables.
fn check_seats(edit: &RosterEdit) -> Result<()> {
    let Some((heat, table)) = heats::seated_at(edit.game) else { return Ok(()) };
    if let Some((old, new)) = &edit.renamed
        && heat.would_split(table, old, &heats::others(edit.game))
    {
        let tournament = edit.game.path().join("../..");
        return Err(
            SeatingFault::RenameAtTable { tournament, old: old.to_string(), new: new.to_string() }.into()
        );
    }
    Ok(heat.check_arrivals(table, &edit.roster)?)
}

/// Records the players, teams and absences of `settings`, and no other setting.
pub fn set_players(_: &Lock, game: &GameFolder, settings: &Settings) -> Result<()> {
    Batch::of(game.root(), |batch| {
        settings_edit::write_roster(batch, game.root(), game.path(), settings, None)
    })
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

pub(super) fn latest_round(game: &GameFolder) -> Result<Option<LatestRound>> {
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
