//! Finds a tournament's heats and their tables: `DIR/heat1/table2`.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::root::Root;
use super::files::sheets::file_name;
use super::files::{heat_file, round_file};
use super::folder::{GameFolder, number_after};
use crate::problem::{Problem, Result, SeatingFault};
use crate::tournament::HeatLocation;
use crate::tournament::seating::{Heat, Table};
use crate::words::Letters;

pub const HEAT: &str = "heat";
pub const TABLE: &str = "table";

/// The folders in `folder` that are not hidden, with `table2` before `table10`.
pub fn subfolders(root: &Root, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.resolve(folder)).map_err(Problem::reading(folder))? {
        let entry = entry.map_err(Problem::reading(folder))?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.path().is_dir() {
            names.push(entry.file_name());
        }
    }
    names.sort_by_cached_key(|name| {
        let text = name.to_string_lossy();
        let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
        (stem.to_owned(), text[stem.len()..].parse::<u64>().ok(), name.clone())
    });
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// The number in the name of a folder that is called `word` and a number.
pub fn number_of(word: &str, folder: &Path) -> Option<u32> {
    number_after(word, &file_name(folder))
}

/// The folders that `is_one` picks, by number. One that is not called `word` and a number is an error,
/// since leaving it out would leave its players out.
fn numbered(
    root: &Root,
    folder: &Path,
    word: &'static str,
    is_one: impl Fn(&Path) -> bool,
) -> Result<Vec<(u32, PathBuf)>> {
    let mut found = Vec::new();
    for folder in subfolders(root, folder)?.into_iter().filter(|folder| is_one(folder)) {
        let number = number_of(word, &folder)
            .ok_or_else(|| SeatingFault::Misnamed { folder: folder.clone(), word })?;
        found.push((number, folder));
    }
    found.sort();
    match found.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some(twins) => {
            Err(SeatingFault::TwinFolders { first: twins[0].1.clone(), second: twins[1].1.clone() }.into())
        }
        None => Ok(found),
    }
}

/// The heats that `seat` made in a tournament's folder.
pub fn heats(root: &Root, tournament: &Path) -> Result<Vec<(u32, PathBuf)>> {
    numbered(root, tournament, HEAT, |folder| heat_file::is_in(root, folder))
}

pub fn tables(root: &Root, heat: &Path) -> Result<Vec<(u32, GameFolder)>> {
    let is_table =
        |folder: &Path| number_of(TABLE, folder).is_some() || GameFolder::at(root, folder).has_settings();
    let tables = numbered(root, heat, TABLE, is_table)?;
    let seated = heat_file::read(root, heat)?.tables.unwrap_or(1);
    if tables.len() < seated {
        return Err(SeatingFault::MissingTables { heat: heat.to_owned(), found: tables.len(), seated }.into());
    }
    Ok(tables.into_iter().map(|(number, folder)| (number, GameFolder::at(root, &folder))).collect())
}

/// The tables' own files say who plays where, so the plan follows every rename and latecomer.
pub fn read_heat(root: &Root, number: u32, folder: &Path, games: &[(u32, GameFolder)]) -> Result<Heat> {
    let mut tables = Vec::new();
    for (number, game) in games {
        let mut drawn = Vec::new();
        for round in game.rounds()? {
            drawn.extend(round_file::read(root, &round.folder)?.letter);
        }
        tables.push(Table { number: *number, roster: game.roster()?, drawn });
    }
    let largest = || tables.iter().map(|table| table.roster.players.len()).fold(2, usize::max);
    Ok(Heat { number, table_size: heat_file::read(root, folder)?.table_size.unwrap_or_else(largest), tables })
}

/// The heat that `folder` is, by its name as given or else by its real one.
pub fn as_heat(root: &Root, folder: &Path) -> Option<HeatLocation> {
    let identity = root.identity(folder);
    let number = number_of(HEAT, folder).or_else(|| number_of(HEAT, &identity))?;
    Some(HeatLocation { number, identity, is_seated: heat_file::is_in(root, folder) })
}

/// The heat that `game` lies in.
pub fn heat_of(root: &Root, game: &Path) -> Option<HeatLocation> {
    match game.file_name().and(game.parent()) {
        Some(parent) => as_heat(root, parent),
        None => as_heat(root, &game.join("..")),
    }
}

/// Checks that a seated heat has its own name and all its tables, and no copy of one.
pub fn check_heat(root: &Root, folder: &Path) -> Result<()> {
    if as_heat(root, folder).is_none() {
        return Err(SeatingFault::Misnamed { folder: folder.to_owned(), word: HEAT }.into());
    }
    tables(root, folder).map(drop)
}

/// Fails in the folder of a seated tournament or of a heat, where a round would hide the tables.
pub fn check_is_game(game: &GameFolder) -> Result<(), Problem> {
    let root = game.root();
    let folder = game.path();
    let entries = fs::read_dir(root.resolve(folder)).into_iter().flatten().flatten();
    let heats = entries.filter(|entry| number_after(HEAT, &entry.file_name().to_string_lossy()).is_some());
    let candidates = heats.map(|entry| folder.join(entry.file_name())).chain([folder.to_owned()]);
    match candidates.filter(|heat| heat_file::is_in(root, heat)).min() {
        Some(heat) => {
            Err(SeatingFault::NotAGame { folder: folder.to_owned(), table: heat.join(format!("{TABLE}1")) }
                .into())
        }
        None => Ok(()),
    }
}

/// The seated heat that a table is in, and its place among the heat's tables. What cannot be read stops
/// nothing at this table.
pub fn seated_at(game: &GameFolder) -> Option<(Heat, usize)> {
    let root = game.root();
    let own = heat_of(root, game.path()).filter(|heat| heat.is_seated)?;
    let games = tables(root, &own.identity).ok()?;
    let identity = root.identity(game.path());
    let at = games.iter().position(|(_, table)| root.identity(table.path()) == identity)?;
    Some((read_heat(root, own.number, &own.identity, &games).ok()?, at))
}

/// The heats that a table is not in, as far as they can be read.
pub fn others(game: &GameFolder) -> Vec<Heat> {
    let root = game.root();
    let Some(own) = heat_of(root, game.path()) else { return Vec::new() };
    let all = own.identity.parent().and_then(|tournament| heats(root, tournament).ok()).unwrap_or_default();
    let read = |(number, folder): (u32, PathBuf)| {
        read_heat(root, number, &folder, &tables(root, &folder).ok()?).ok()
    };
    all.into_iter().filter(|&(number, _)| number != own.number).filter_map(read).collect()
}

pub fn letters_elsewhere(game: &GameFolder) -> Letters {
    others(game).iter().fold(Letters::default(), |letters, heat| letters.and(heat.spent()))
}
