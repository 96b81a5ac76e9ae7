//! Reads a tournament's plan, and writes its heats.
//!
//! New heats are made under a hidden name and then moved into place, so that a heat is whole or not there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::disk::root::Root;
use super::disk::write;
use super::files::{heat_file, settings_file};
use super::heats::{self, HEAT, TABLE};
use super::{GameFolder, Lock, recover};
use crate::problem::{Problem, Problems, Result, SeatingFault};
use crate::rules::Settings;
use crate::threads;
use crate::tournament::seating::{Heat, Plan};

const STAGING: &str = ".kaleidos-seat";

pub struct TournamentFolder<'a> {
    pub root: &'a Root,
    pub path: &'a Path,
}

/// What words the new files.
pub struct Texts<'a> {
    pub heat: &'a dyn Fn(&Heat) -> String,
    pub table: &'a dyn Fn(&Settings) -> String,
}

impl<'a> TournamentFolder<'a> {
    /// The tournament that `root` is the folder of, or else one of the heats of, with that heat's number.
    pub fn around(root: &'a Root) -> Result<Option<(Self, Option<u32>)>> {
        let here = Path::new("");
        if heat_file::is_in(root, here) {
            let heat = heats::as_heat(root, here)
                .ok_or_else(|| SeatingFault::Misnamed { folder: root.identity(here), word: HEAT })?;
            return Ok(Some((Self { root, path: Path::new("..") }, Some(heat.number))));
        }
        let is_tournament = heats::check_is_game(&GameFolder::at_root(root)).is_err();
        Ok(is_tournament.then_some((Self { root, path: here }, None)))
    }

    pub fn heat(&self, number: u32) -> PathBuf {
        self.path.join(format!("{HEAT}{number}"))
    }

    fn table(&self, heat: u32, table: u32) -> PathBuf {
        self.heat(heat).join(format!("{TABLE}{table}"))
    }

    /// The heats that are there, of which there may be none.
    fn heats(&self) -> Result<Vec<(u32, PathBuf)>> {
        if self.root.resolve(self.path).symlink_metadata().is_err() {
            return Ok(Vec::new());
        }
        let game = GameFolder::at(self.root, self.path);
        if game.has_settings() || !game.rounds()?.is_empty() || heat_file::is_in(self.root, self.path) {
            return Err(SeatingFault::NotATournament { folder: self.path.to_owned() }.into());
        }
        heats::heats(self.root, self.path)
    }

    fn seated_heats(&self) -> Result<Vec<(u32, PathBuf)>> {
        let heats = self.heats()?;
        if heats.is_empty() {
            Err(SeatingFault::NoPlan { folder: self.path.to_owned() }.into())
        } else {
            Ok(heats)
        }
    }

    pub fn plan(&self) -> Result<Plan> {
        let read = |(number, folder): (u32, PathBuf)| {
            let tables = heats::tables(self.root, &folder)?;
            tables.iter().try_for_each(|(_, game)| recover(game))?;
            heats::read_heat(self.root, number, &folder, &tables)
        };
        Ok(Plan { heats: self.seated_heats()?.into_iter().map(read).collect::<Result<_>>()? })
    }

    /// Waits until nobody else is adding to the plan.
    pub fn lock(&self) -> Result<Lock> {
        self.seated_heats()?;
        Ok(Lock::take(self.root, self.path)?)
    }

    /// Writes the first heats, in a folder that is made if need be.
    pub fn begin(&self, heats: &[Heat], texts: &Texts) -> Result<()> {
        let mut folders: Vec<_> = self.path.ancestors().collect();
        folders.reverse();
        write::in_folders(self.root, &folders, || {
            let lock = Lock::take(self.root, self.path)?;
            if !self.heats()?.is_empty() {
                return Err(SeatingFault::PlanExists { folder: self.path.to_owned() }.into());
            }
            self.add(&lock, heats, texts)
        })
    }

    /// Writes all of `heats`, or none.
    pub fn add(&self, _: &Lock, heats: &[Heat], texts: &Texts) -> Result<()> {
        let is_taken = |path: &PathBuf| self.root.resolve(path).symlink_metadata().is_ok();
        if let Some(path) = heats.iter().map(|heat| self.heat(heat.number)).find(is_taken) {
            return Err(SeatingFault::InTheWay { path }.into());
        }
        let hidden = self.path.join(STAGING);
        let staging = TournamentFolder { root: self.root, path: &hidden };
        // A kill may have left one behind.
        let clear = || fs::remove_dir_all(self.root.resolve(&hidden));
        let _ = clear();
        let written = staging.fill(heats, texts).and_then(|()| self.take_from(&staging, heats));
        let _ = clear();
        write::sync_folder(self.root, self.path);
        written.map_err(|error| Problems::from(Problem::writing(self.path)(error)))
    }

    fn fill(&self, heats: &[Heat], texts: &Texts) -> io::Result<()> {
        let mut files = Vec::new();
        for heat in heats {
            files.push((self.heat(heat.number), heat_file::NAME, (texts.heat)(heat)));
            for table in &heat.tables {
                let text = (texts.table)(&table.roster.settings);
                files.push((self.table(heat.number, table.number), settings_file::NAME, text));
            }
        }
        for (folder, ..) in &files {
            fs::create_dir_all(self.root.resolve(folder))?;
        }
        let written = threads::map_waiting(&files, |(folder, name, text)| {
            let mut file = File::create_new(self.root.resolve(&folder.join(name)))?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            write::sync_folder(self.root, folder);
            Ok(())
        });
        written.into_iter().collect()
    }

    /// If one heat cannot be moved, those before it go back.
    fn take_from(&self, staging: &Self, heats: &[Heat]) -> io::Result<()> {
        let shift = |heat: &Heat, from: &Self, to: &Self| {
            write::rename(
                &self.root.resolve(&from.heat(heat.number)),
                &self.root.resolve(&to.heat(heat.number)),
            )
        };
        for (at, heat) in heats.iter().enumerate() {
            if let Err(error) = shift(heat, staging, self) {
                for moved in &heats[..at] {
                    let _ = shift(moved, self, staging);
                }
                return Err(error);
            }
        }
        Ok(())
    }
}
