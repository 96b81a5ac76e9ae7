//! An organiser's changes, each of which reaches all the tables that it concerns, or none.
//!
//! Locks are taken from the top down: a tournament's folder, its heats in order, then tables.

mod close;
mod draw;
mod players;
mod rule;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

pub use players::{change_seated, lock_heat_of};
pub use rule::HeatRound;

use super::disk::batch::Batch;
use super::files::heat_file;
use super::{GameFolder, Lock, Root, heats, journal, lock, raise_file_limit};
use crate::problem::{Problem, Problems, Result, SeatingFault};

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
        let rounds = self.at_each_table(GameFolder::last_used)?;
        let number = |at: usize| rounds[at].as_ref().map(|round| round.input.location.number);
        let ahead = (0..rounds.len()).min_by_key(|&at| Reverse(number(at)));
        let Some(latest) = ahead.and_then(|at| rounds[at].as_ref()) else { return Ok(None) };
        let round = latest.input.location.number;
        let behind = self.games().enumerate().filter(|&(at, _)| number(at) != Some(round));
        let behind: Vec<_> = behind.map(|(_, game)| game.path().to_owned()).collect();
        if behind.is_empty() {
            return Ok(Some(round));
        }
        let letter = latest.input.record.letter.map(|letter| letter.as_char());
        Err(SeatingFault::TablesBehind { behind, round, letter }.into())
    }
}

/// The game in `root` or, in a heat's folder, its tables.
pub fn games_at(root: &Root) -> Result<Vec<GameFolder>> {
    Ok(match HeatFolder::at_root(root)? {
        Some(heat) => heat.games().cloned().collect(),
        None => vec![GameFolder::at_root(root)],
    })
}

/// A heat's first table has the same glass and picture as all.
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
