//! A folder of the table's own pictures.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use super::pixels::{self, Image};
use super::{GameFolder, Root, chance};
use crate::problem::{HostFault, PictureFault, Problem, Warning};
use crate::rules::PictureSource;
use crate::sheet::{is_named_text, printable, unread};
use crate::threads;

pub struct Album {
    root: Root,
    folder: PathBuf,
    /// What was found of each file, by its name.
    checked: BTreeMap<String, Result<(), PictureFault>>,
    /// The last one that was chosen, with its name.
    chosen: Option<(String, Image)>,
}

/// `source`, fit for the settings of a game in any folder. A folder must hold a picture.
pub fn checked_source(root: &Root, source: &PictureSource) -> Result<PictureSource, Problem> {
    if let Some(folder) = source.folder() {
        Album::open(root, folder)?;
    }
    Ok(located(root, Path::new(""), source))
}

/// The same for what is typed in a dialogue, where no shell takes off the quotes of a pasted path or reads its `~`.
pub fn typed_source(game: &GameFolder, typed: &str) -> Result<PictureSource, Problem> {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    checked_source(game.root(), &PictureSource::parse(in_home.as_deref().unwrap_or(path)))
}

/// `source`, with a path that holds from any folder and not only from `base`.
pub(super) fn located(root: &Root, base: &Path, source: &PictureSource) -> PictureSource {
    let whole = source.folder().and_then(|folder| path::absolute(root.resolve(&base.join(folder))).ok());
    whole.map_or_else(|| source.clone(), PictureSource::Folder)
}

impl Album {
    /// Those of a folder that `game` names. It is not looked at yet.
    pub fn of(game: &GameFolder, folder: &Path) -> Self {
        Self::new(game.root(), &game.path().join(folder))
    }

    fn new(root: &Root, folder: &Path) -> Self {
        Self { root: root.clone(), folder: folder.to_owned(), checked: BTreeMap::new(), chosen: None }
    }

    /// The folder is refused unless it holds at least one picture.
    pub fn open(root: &Root, folder: &Path) -> Result<Self, Problem> {
        let mut pictures = Self::new(root, folder);
        if pictures.usable()?.is_empty() { Err(pictures.none()) } else { Ok(pictures) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Each file that may be meant as a picture, under the name that `round.toml` would give back.
    fn files(&self) -> Result<BTreeMap<String, PathBuf>, Problem> {
        let entries = fs::read_dir(self.root.resolve(&self.folder)).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => HostFault::NoPictureFolder { folder: self.folder.clone() }.into(),
            _ => Problem::reading(&self.folder)(error),
        })?;
        let named = |entry: fs::DirEntry| (printable(&entry.file_name().to_string_lossy()), entry.path());
        let is_meant = |(name, path): &(String, PathBuf)| {
            !name.trim().is_empty()
                && unread::by_name(name).is_none()
                && !is_named_text(name)
                && !path.is_dir()
        };
        Ok(entries.flatten().map(named).filter(is_meant).collect())
    }

    /// The pictures that can be shown, in order. A file is checked when it is first seen, and again while it
    /// is bad.
    fn usable(&mut self) -> Result<Vec<(String, PathBuf)>, Problem> {
        let files = self.files()?;
        self.checked.retain(|name, verdict| verdict.is_ok() && files.contains_key(name));
        let new: Vec<_> = files.iter().filter(|(name, _)| !self.checked.contains_key(*name)).collect();
        let verdicts =
            threads::map(&new, 8, |(name, path), (): &mut ()| ((*name).clone(), pixels::check(path)));
        self.checked.extend(verdicts);
        Ok(files.into_iter().filter(|(name, _)| self.checked[name].is_ok()).collect())
    }

    /// A warning for each kind of fault, which names the files that have it.
    pub fn skipped(&self) -> Vec<Warning> {
        let mut by_fault: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (name, verdict) in &self.checked {
            if let &Err(fault) = verdict {
                by_fault.entry(fault).or_default().push(name.clone());
            }
        }
        by_fault.into_iter().map(|(fault, names)| Warning::SkippedPictures { names, fault }).collect()
    }

    fn none(&self) -> Problem {
        HostFault::NoPictures { folder: self.folder.clone(), skipped: self.skipped() }.into()
    }

    /// The name of one of those that `used` has least often. Tables with one seed choose alike.
    pub fn choose(&mut self, used: &[&str], seed: Option<u64>) -> Result<String, Problem> {
        let mut files = self.usable()?;
        let drawn = seed.unwrap_or_else(chance);
        let uses = |name: &str| used.iter().filter(|other| **other == name).count();
        while let Some(least) = files.iter().map(|(name, _)| uses(name)).min() {
            let fresh: Vec<_> = (0..files.len()).filter(|&at| uses(&files[at].0) == least).collect();
            let (name, path) = files.remove(fresh[(drawn % fresh.len() as u64) as usize]);
            match pixels::read(&path) {
                Ok(picture) => return Ok(self.chosen.insert((name, picture)).0.clone()),
                Err(fault) => drop(self.checked.insert(name, Err(fault))),
            }
        }
        Err(self.none())
    }

    /// `name` comes from a file that anyone may edit, so it is looked for and never used as a path.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.files().ok()?.remove(name)
    }

    pub fn read(&self, name: &str) -> Option<Image> {
        match &self.chosen {
            Some((chosen, picture)) if chosen == name => Some(picture.clone()),
            _ => pixels::read(&self.path(name)?).ok(),
        }
    }
}
