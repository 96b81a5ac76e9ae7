//! Where games are kept for someone who never chooses a folder: `Kaleidos`, among their documents.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::disk::write;
use super::{GameFolder, Root, heats};
use crate::problem::Problem;

const NAME: &str = "Kaleidos";

/// Its paths are whole, and its folder may not be there yet.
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

    /// The last changed first.
    pub fn games(&self) -> Vec<GameFolder> {
        let mut folders = self.folders();
        folders.reverse();
        folders.sort_by_cached_key(|folder| Reverse(folder.metadata().and_then(|data| data.modified()).ok()));
        folders.iter().map(|folder| GameFolder::at(&self.root, folder)).collect()
    }

    /// The folder for a new game: `word`, and a higher number than any other has.
    pub fn fresh(&self, word: &str) -> PathBuf {
        let last = self.folders().iter().filter_map(|folder| heats::number_of(word, folder)).max();
        self.path.join(format!("{word}-{}", u64::from(last.unwrap_or(0)) + 1))
    }

    /// Runs `play` in `folder`, which is made if need be, and taken away again if nothing was put in it.
    pub fn lend<E: From<Problem>>(
        &self,
        folder: &Path,
        play: impl FnOnce(&Root) -> Result<(), E>,
    ) -> Result<(), E> {
        write::in_folders(&self.root, &[&self.path, folder], || play(&Root::new(folder)?))?;
        write::remove_if_empty(&self.root, folder);
        Ok(())
    }
}
