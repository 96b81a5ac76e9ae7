//! Sheets that are saved again at every word, by many players at once. A save reads no other sheet,
//! so it costs the same in a crowd.

use std::path::PathBuf;

use foldhash::HashMap;

use super::disk::batch::Batch;
use super::disk::write::{self, Staged};
use super::files::backups;
use super::files::sheets::{self, file_name};
use super::{GameFolder, Lock};
use crate::problem::{Problem, RoundLocation};
use crate::sheet::Player;
use crate::threads;

/// A plain sheet, and the text that it was or is to be given.
#[derive(Clone)]
pub struct Typed {
    pub path: PathBuf,
    pub text: String,
}

impl Typed {
    pub fn new(location: &RoundLocation, player: &Player, text: String) -> Self {
        Self { path: location.folder.join(player.file_name()), text }
    }

    /// A file as it is, if it is a plain sheet.
    pub fn read(game: &GameFolder, path: PathBuf) -> Option<Self> {
        let text = sheets::read_text(game.root(), &path).ok().filter(|_| sheets::is_plain(&path))?;
        Some(Self { path, text })
    }

    /// Whether nobody else has changed the file.
    pub fn is_untouched(&self, game: &GameFolder) -> bool {
        game.root().read(&self.path).is_ok_and(|bytes| bytes == self.text.as_bytes())
    }
}

/// A file of each player who has one in a round, going by names alone.
pub fn files(game: &GameFolder, location: &RoundLocation) -> Result<HashMap<Player, PathBuf>, Problem> {
    let paths = sheets::list(game.root(), &location.folder)?;
    Ok(paths.into_iter().map(|path| (Player::of_file(&file_name(&path)), path)).collect())
}

/// Each sheet is on disk when this returns, unless its own result says otherwise.
pub fn write_each(
    _: &Lock,
    game: &GameFolder,
    location: &RoundLocation,
    sheets: &[Typed],
) -> Vec<Result<(), Problem>> {
    let root = game.root();
    let results =
        threads::map_waiting(sheets, |sheet| Staged::new(root, &sheet.path, sheet.text.as_bytes())?.commit());
    if !sheets.is_empty() {
        write::sync_folder(root, &location.folder);
    }
    results
}

/// Takes the sheets of some players out of a round, all or none, and keeps a hidden copy of each.
pub fn set_aside(
    _: &Lock,
    game: &GameFolder,
    location: &RoundLocation,
    is_meant: impl Fn(&Player) -> bool,
) -> Result<(), Problem> {
    let mut batch = Batch::new(game.root());
    for sheet in sheets::handed_in(game.root(), &location.folder)? {
        if is_meant(&sheet.player) {
            backups::keep(game.root(), &sheet.path)?;
            batch.remove(&sheet.path)?;
        }
    }
    batch.commit()
}
