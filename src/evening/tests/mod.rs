//! Evenings in a scratch folder, with no terminal or server, on a clock that the tests turn.

mod phones;
mod terminal;

use std::fs;

use tempfile::TempDir;

use super::Evening;
use crate::store::{GameFolder, Root};

fn game_in(folder: &TempDir) -> GameFolder {
    GameFolder::at_root(&Root::new(folder.path()).unwrap())
}

fn write_in(folder: &TempDir, path: &str, text: &str) {
    let path = folder.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// `Ana 4, Ben 1`.
#[track_caller]
fn totals(evening: &Evening) -> String {
    let standings = &evening.standings().expect("no standings").standings;
    standings.iter().map(|line| format!("{} {}", line.player, line.total)).collect::<Vec<_>>().join(", ")
}
