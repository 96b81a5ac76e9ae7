//! Changes who plays in a whole tournament.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::PathBuf;

use super::at_table;
use crate::problem::{Problems, Result, SeatingDoubt, Warning};
use crate::rules::roster::{RosterChange, RosterRequest};
use crate::sheet::Player;
use crate::store::disk::batch::Batch;
use crate::store::players::{RosterEdit, latest_round};
use crate::store::seating::TournamentFolder;
use crate::store::{GameFolder, Lock, heats, journal, lock, raise_file_limit};
use crate::tournament::seating::{Attendance, Place};

#[derive(Default)]
pub struct SeatedChanges {
    /// Each with the numbers of its heat and its table.
    pub changes: Vec<([u32; 2], RosterChange)>,
    pub warnings: Vec<Warning>,
}

/// A rename reaches every heat. Other requests hold from the heat with the number `from`, or else from the
/// one that is being played.
pub fn change_seated(
    tournament: &TournamentFolder,
    from: Option<u32>,
    requests: &[RosterRequest],
) -> Result<SeatedChanges> {
    let root = tournament.root;
    raise_file_limit();
    // A large tournament has more tables than there can be locks, so a table is locked once it is to change.
    let mut locks = vec![tournament.lock()?];
    let mut games = Vec::new();
    for (_, heat) in heats::heats(root, tournament.path)? {
        locks.push(Lock::take(root, &heat)?);
        games.push(heats::tables(root, &heat)?);
    }
    let game_at = |place: Place| &games[place.heat][place.table].1;
    let plan = tournament.plan()?;
    let latest = games.iter().map(|tables| tables.iter().map(|(_, game)| latest_round(game)).collect());
    let mut attendance = Attendance::new(plan, latest.collect::<Result<_>>()?, from);

    let mut edits = BTreeMap::new();
    let mut done = SeatedChanges::default();
    // A newcomer takes the chair of whoever leaves.
    let (adds, others): (Vec<_>, Vec<_>) =
        requests.iter().partition(|request| matches!(request, RosterRequest::Add { .. }));
    for request in others.into_iter().chain(adds) {
        let places = attendance.places(request)?;
        done.warnings.extend(attendance.doubts(request, &places));
        let mut is_joining = false;
        if let RosterRequest::Rename { old, new } = request {
            let [old, new] = [old, new].map(|name| Player::new(name));
            is_joining = old != new && attendance.heat_of(&new).is_some();
            done.warnings.extend(unseated_games(tournament, &old, &new)?);
        }
        for place in places {
            let game = game_at(place);
            let edit = match edits.entry(place) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    locks.push(lock(game)?);
                    entry.insert(RosterEdit::open(game)?)
                }
            };
            let changes = edit.apply(request).map_err(|problems| at_table(game, problems))?;
            let numbers = attendance.change(place, edit.roster.clone())?;
            done.changes.extend(changes.into_iter().map(|change| match change {
                RosterChange::Renamed { old, new } if is_joining => {
                    (numbers, RosterChange::Joined { old, new })
                }
                change => (numbers, change),
            }));
        }
    }
    let mut batch = Batch::new(root);
    edits.values().try_for_each(|edit| edit.stage(&mut batch))?;
    journal::commit(batch, tournament.path, edits.keys().map(|&place| game_at(place)))?;
    Ok(done)
}

/// A warning for each game beside the heats that has the `old` name, since the ranking counts those too.
fn unseated_games(tournament: &TournamentFolder, old: &Player, new: &Player) -> Result<Vec<Warning>> {
    let has_old = |game: &PathBuf| {
        GameFolder::at(tournament.root, game).roster().is_ok_and(|roster| roster.players.contains(old))
    };
    let games = heats::subfolders(tournament.root, tournament.path)?.into_iter().filter(has_old);
    let doubt = |game| SeatingDoubt::NotRenamed { game, old: old.to_string(), new: new.to_string() };
    Ok(games.map(doubt).map(Warning::Seating).collect())
}

/// For a change at one seated table, so that no other table takes the same name meanwhile.
pub fn lock_heat_of(game: &GameFolder) -> Result<Option<Lock>> {
    let heat = heats::heat_of(game.root(), game.path()).filter(|heat| heat.is_seated);
    heat.map(|heat| Lock::take(game.root(), &heat.identity).map_err(Problems::from)).transpose()
}
