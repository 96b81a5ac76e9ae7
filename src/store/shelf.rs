//! Where games are kept for someone who never chooses a folder: `Kaleidos`, among their documents.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::disk::write;
use super::{GameFolder, Root, heats};
use crate::problem::Problem;

const NAME: &str = "Kaleidos";

/// The shelf's paths are whole, and its folder may not be there yet.
pub struct Shelf {
    root: Root,
    path: PathBuf,
}

impl Shelf {
    pub fn in_documents() -> Result<Self, Problem> {
        let home = dirs::home_dir();
        let places = [dirs::document_dir(), home.as_ref().map(|home| home.join("Documents")), home];
        let documents = places.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_default();
        Ok(Self { root: Root::new(Path::new(""))?, path: documents.join(NAME) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn folders(&self) -> Vec<PathBuf> {
        heats::subfolders(&self.root, &self.path).unwrap_or_default()
    }

    /// The last played first.
    pub fn games(&self) -> Vec<GameFolder> {
        let mut folders = self.folders();
        folders.reverse();
        folders.sort_by_cached_key(|folder| Reverse(self.last_change(folder)));
        folders.iter().map(|folder| GameFolder::at(&self.root, folder)).collect()
    }

    /// Every write replaces a file, and so dates the game's folder or a round's.
    fn last_change(&self, game: &Path) -> Option<SystemTime> {
        let rounds = heats::subfolders(&self.root, game).unwrap_or_default();
        let folders = rounds.iter().map(PathBuf::as_path).chain([game]);
        folders.filter_map(|folder| folder.metadata().ok()?.modified().ok()).max()
    }

    /// Makes the folder of a new game: `word`, and a higher number than any other has. Two programs never
    /// get the same.
    pub fn make_folder(&self, word: &str) -> Result<PathBuf, Problem> {
        fs::create_dir_all(&self.path).map_err(Problem::writing(&self.path))?;
        let last = self.folders().iter().filter_map(|folder| heats::number_of(word, folder)).max();
        let mut number = u64::from(last.unwrap_or(0));
        loop {
            number += 1;
            let folder = self.path.join(format!("{word}-{number}"));
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(Problem::Write { path: folder, error }),
                Ok(()) => return Ok(folder),
            }
        }
    }

    /// Takes a game's folder away if nothing was put in it, and says whether it did.
    pub fn remove_if_empty(&self, folder: &Path) -> bool {
        write::remove_if_empty(&self.root, folder)
    }
}
