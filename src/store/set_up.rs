//! Starts a game.

use std::fs;
use std::path::PathBuf;

use super::disk::write;
use super::files::settings_file;
use super::{GameFolder, Lock};
use crate::problem::Problem;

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
