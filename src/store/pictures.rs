//! The host's own pictures.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Root, chance};
use crate::problem::{HostFault, Problem};
use crate::sheet::{MOST_DOCUMENT, printable};

#[derive(Clone)]
pub struct Pictures {
    root: Root,
    folder: PathBuf,
}

pub struct Picture {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// By a file's first bytes, whatever it is called.
fn media_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xFF, 0xD8, 0xFF, ..] => Some("image/jpeg"),
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        _ => None,
    }
}

fn is_picture(path: &Path) -> bool {
    let mut start = Vec::new();
    path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MOST_DOCUMENT as u64)
        && File::open(path).and_then(|file| file.take(12).read_to_end(&mut start)).is_ok()
        && media_type(&start).is_some()
}

impl Pictures {
    /// It is refused unless the folder holds at least one.
    pub fn open(root: &Root, folder: &Path) -> Result<Self, Problem> {
        let pictures = Self { root: root.clone(), folder: folder.to_owned() };
        pictures.choose(&[], None)?;
        Ok(pictures)
    }

    /// Each file, under the name that `round.toml` would give back, in order.
    fn files(&self) -> Result<Vec<(String, PathBuf)>, Problem> {
        let entries =
            fs::read_dir(self.root.resolve(&self.folder)).map_err(Problem::reading(&self.folder))?;
        let named = |entry: fs::DirEntry| (printable(&entry.file_name().to_string_lossy()), entry.path());
        let mut files: Vec<_> = entries.flatten().map(named).collect();
        files.retain(|(name, _)| !name.starts_with('.') && !name.trim().is_empty());
        files.sort();
        Ok(files)
    }

    /// The name of one of those that `used` has least often. Tables with one seed choose alike.
    pub fn choose(&self, used: &[&str], seed: Option<u64>) -> Result<String, Problem> {
        let files = self.files()?.into_iter().filter(|(_, path)| is_picture(path));
        let mut names: Vec<_> = files.map(|(name, _)| name).collect();
        let uses = |name: &String| used.iter().filter(|other| *other == name).count();
        let least = names.iter().map(uses).min();
        names.retain(|name| Some(uses(name)) == least);
        if names.is_empty() {
            return Err(HostFault::NoPictures { folder: self.folder.clone() }.into());
        }
        let drawn = seed.unwrap_or_else(chance);
        Ok(names.swap_remove((drawn % names.len() as u64) as usize))
    }

    /// `name` comes from a file that anyone may edit, so it is looked for and never used as a path.
    pub fn read(&self, name: &str) -> Option<Picture> {
        let (_, path) =
            self.files().ok()?.into_iter().find(|(other, path)| other == name && is_picture(path))?;
        let bytes = fs::read(path).ok()?;
        Some(Picture { media_type: media_type(&bytes)?, bytes })
    }
}
