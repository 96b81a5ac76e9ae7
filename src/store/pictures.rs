//! The host's own pictures.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::pixels::{self, Picture};
use super::{Root, chance};
use crate::problem::{HostFault, PictureFault, Problem, Warning};
use crate::sheet::{is_named_text, printable, unread};
use crate::threads;

pub struct Pictures {
    root: Root,
    folder: PathBuf,
    /// What was found of each file, by its name.
    checked: BTreeMap<String, Result<(), PictureFault>>,
    /// The last one that was chosen, with its name.
    chosen: Option<(String, Picture)>,
}

impl Pictures {
    /// The folder is refused unless it holds at least one picture.
    pub fn open(root: &Root, folder: &Path) -> Result<Self, Problem> {
        let mut pictures =
            Self { root: root.clone(), folder: folder.to_owned(), checked: BTreeMap::new(), chosen: None };
        if pictures.usable()?.is_empty() { Err(pictures.none()) } else { Ok(pictures) }
    }

    /// Each file that may be meant as a picture, under the name that `round.toml` would give back.
    fn files(&self) -> Result<BTreeMap<String, PathBuf>, Problem> {
        let entries =
            fs::read_dir(self.root.resolve(&self.folder)).map_err(Problem::reading(&self.folder))?;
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
    pub fn read(&self, name: &str) -> Option<Picture> {
        match &self.chosen {
            Some((chosen, picture)) if chosen == name => Some(picture.clone()),
            _ => pixels::read(self.files().ok()?.get(name)?).ok(),
        }
    }
}
