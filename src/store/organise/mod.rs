//! An organiser's changes, each of which reaches all the tables that it concerns, or none.
//!
//! Locks are taken from the top down: a tournament's folder, its heats in order, then tables.

mod close;
mod draw;
mod players;
mod round;
mod rule;

use std::path::{Path, PathBuf};

pub use players::{change_seated, lock_heat_of};
pub use round::HeatRound;

use super::disk::batch::Batch;
use super::files::heat_file;
use super::{GameFolder, Lock, Root, heats, journal, lock, raise_file_limit};
use crate::problem::{Problem, Problems, Result, SeatingFault};
use crate::words::Letter;

/// A heat that `seat` made.
#[derive(Clone)]
pub struct HeatFolder {
    root: Root,
    path: PathBuf,
    /// By number. There is one at least.
    pub tables: Vec<(u32, GameFolder)>,
}

impl HeatFolder {
    /// The heat that `folder` is, if it is one.
    pub fn at(root: &Root, folder: &Path) -> Result<Option<Self>> {
        if !heat_file::is_in(root, folder) {
            return Ok(None);
        }
        Ok(Some(Self { root: root.clone(), path: folder.to_owned(), tables: heats::tables(root, folder)? }))
    }

    pub fn at_root(root: &Root) -> Result<Option<Self>> {
        Self::at(root, Path::new(""))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn games(&self) -> impl Iterator<Item = &GameFolder> {
        self.tables.iter().map(|(_, game)| game)
    }

    /// It has the same glass and picture as all.
    pub fn first_table(&self) -> &GameFolder {
        &self.tables[0].1
    }

    /// The locks of its folder and of all its tables.
    pub fn lock(&self) -> Result<Vec<Lock>> {
        raise_file_limit();
        let own = Lock::take(&self.root, &self.path).map_err(Problems::from);
        [own].into_iter().chain(self.games().map(lock)).collect()
    }

    /// What `work` gives for each table, or else the problems of them all.
    fn at_each_table<T>(&self, mut work: impl FnMut(&GameFolder) -> Result<T>) -> Result<Vec<T>> {
        let mut results = Vec::new();
        let mut problems = Vec::new();
        for game in self.games() {
            match work(game) {
                Ok(result) => results.push(result),
                Err(more) => problems.extend(at_table(game, more).0),
            }
        }
        Problems::check(problems).map(|()| results)
    }

    fn commit(&self, _: &[Lock], batch: Batch) -> Result<()> {
        Ok(journal::commit(batch, &self.path, self.games())?)
    }

    /// The last used round, which must be the same at every table.
    fn last_used(&self) -> Result<Option<u32>> {
        let last =
            self.at_each_table(|game| Ok(game.last_used()?.map(|round| round.input.location.number)))?;
        let least = last.iter().copied().min().flatten();
        if last.iter().all(|&number| number == least) {
            return Ok(least);
        }
        // The tables that are furthest behind catch up one round at a time.
        let used = self.at_each_table(|game| game.used_rounds()?.collect::<Result<Vec<_>>>())?;
        let ahead = || {
            used.iter()
                .flatten()
                .map(|round| &round.input)
                .filter(|input| Some(input.location.number) > least)
        };
        let round = ahead().map(|input| input.location.number).min().unwrap_or(1);
        let drawn =
            ahead().filter(|input| input.location.number == round).filter_map(|input| input.record.letter);
        let mut letters = Vec::from_iter(drawn);
        letters.dedup();
        let letter = match letters[..] {
            [] => self.first_table().settings()?.fixed_letter(round),
            [only] => Some(only),
            _ => None,
        };
        let behind = self.games().zip(last).filter(|&(_, number)| number < Some(round));
        let behind = behind.map(|(game, _)| game.path().to_owned()).collect();
        Err(SeatingFault::TablesBehind { behind, round, letter: letter.map(Letter::as_char) }.into())
    }
}

/// The game in `root` or, in a heat's folder, its tables.
pub fn games_at(root: &Root) -> Result<Vec<GameFolder>> {
    Ok(match HeatFolder::at_root(root)? {
        Some(heat) => heat.games().cloned().collect(),
        None => vec![GameFolder::at_root(root)],
    })
}

/// The game in `root` or, in a heat's folder, the table that stands for all.
pub fn game_or_first_table(root: &Root) -> Result<GameFolder> {
    Ok(games_at(root)?.swap_remove(0))
}

/// Names the table in those problems that name no file of it.
fn at_table(game: &GameFolder, Problems(problems): Problems) -> Problems {
    let place = |problem| match problem {
        Problem::Ruling(_)
        | Problem::Roster(_)
        | Problem::Host(_)
        | Problem::NoSuchRound { .. }
        | Problem::EmptyDeck { .. } => {
            SeatingFault::AtTable { table: game.path().to_owned(), cause: Box::new(problem) }.into()
        }
        problem => problem,
    };
    Problems(problems.into_iter().map(place).collect())
}
