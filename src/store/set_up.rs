//! Starts a game.

use std::fs;
use std::path::PathBuf;

use super::album::located;
use super::disk::batch::Batch;
use super::disk::write;
use super::files::{settings_edit, settings_file};
use super::{GameFolder, Lock, hosting, lock, set_players};
use crate::problem::{Problem, Result};
use crate::rules::{Phrases, Settings};

/// Makes the game's folder if need be, so that it can be locked.
pub fn make_folder(game: &GameFolder) -> Result<(), Problem> {
    fs::create_dir_all(game.root().resolve(game.path())).map_err(Problem::writing(game.path()))
}

/// Writes a new game's settings. It never overwrites any.
pub fn create_settings(_: &Lock, game: &GameFolder, text: &str) -> Result<PathBuf, Problem> {
    let path = game.path().join(settings_file::NAME);
    if game.has_settings() {
        return Err(Problem::SettingsExist { path });
    }
    write::replace(game.root(), &path, text)?;
    Ok(path)
}

/// Records all of `settings` but its roster and points.
pub fn set_options(_: &Lock, game: &GameFolder, settings: &Settings) -> Result<()> {
    Batch::of(game.root(), |batch| settings_edit::write_options(batch, game.root(), game.path(), settings))
}

/// Records the rule on phrases for the whole game, or that it has none.
pub fn set_phrases(lock: &Lock, game: &GameFolder, phrases: Option<Phrases>) -> Result<()> {
    set_options(lock, game, &Settings { phrases, ..game.settings()? })
}

/// Makes `game2` inside `home`, or whichever such folder comes next, and gives its number. Its
/// settings are a copy of those of `last`, changed to `settings`.
pub fn make_next_game(home: &GameFolder, last: &GameFolder, settings: &Settings) -> Result<u32> {
    let root = home.root();
    let is_free = |&number: &u32| root.resolve(home.later_game(number).path()).symlink_metadata().is_err();
    let number = (hosting::latest_game(home).saturating_add(1)..u32::MAX).find(is_free).unwrap_or(u32::MAX);
    let game = home.later_game(number);
    make_folder(&game)?;
    if last.has_settings() {
        let lock = lock(&game)?;
        let text = root.read(&last.path().join(settings_file::NAME))?;
        write::Staged::new(root, &game.path().join(settings_file::NAME), &text)?.commit()?;
        set_players(&lock, &game, settings)?;
        let pictures = located(root, last.path(), &settings.pictures);
        set_options(&lock, &game, &Settings { pictures, ..settings.clone() })?;
    }
    Ok(number)
}
