//! Draws one letter for all the tables of a heat.

use std::cell::OnceCell;

use super::HeatFolder;
use crate::problem::{Problem, Problems, Result, SeatingFault};
use crate::rules::draw::{DrawRequest, Drawn};
use crate::store::disk::batch::Batch;
use crate::store::disk::write;
use crate::store::{Lock, chance, draw, heats, recover};

impl HeatFolder {
    /// What a draw would give: one table's, with the warnings of them all. Nothing is written.
    pub fn plan_draw(&self, request: &DrawRequest) -> Result<Drawn> {
        self.games().try_for_each(recover)?;
        self.plan_each(request).map(as_one)
    }

    pub fn record_draw(&self, locks: &[Lock], request: &DrawRequest) -> Result<Drawn> {
        let all = self.plan_each(request)?;
        let folders: Vec<_> = all.iter().map(|drawn| drawn.target.location.folder.as_path()).collect();
        write::in_folders(&self.root, &folders, || {
            let mut batch = Batch::new(&self.root);
            for drawn in &all {
                draw::stage(&mut batch, &self.root, drawn, request.confirm)?;
            }
            self.commit(locks, batch)
        })?;
        Ok(as_one(all))
    }

    /// A round that is named need be at one table only, so that those that are behind can catch up.
    fn plan_each(&self, request: &DrawRequest) -> Result<Vec<Drawn>> {
        match request.round {
            Some(number) if self.games().any(|game| game.existing_round(number).is_ok()) => {}
            Some(number) => drop(self.first_table().existing_round(number)?),
            None => drop(self.last_used()?),
        }
        let chance = chance();
        let elsewhere = OnceCell::new();
        let all = self.at_each_table(|game| {
            draw::plan(game, request, chance, || *elsewhere.get_or_init(|| heats::letters_elsewhere(game)))
        });
        let all = all.map_err(|problems| self.said_once(problems))?;
        if let Some(other) = all.iter().position(|drawn| drawn.letter != all[0].letter) {
            let tables = [0, other].map(|at| (self.tables[at].1.path().to_owned(), all[at].letter.as_char()));
            return Err(SeatingFault::UnevenLetters { tables }.into());
        }
        Ok(all)
    }

    /// If the round is played already, the remedy is one command for the whole heat.
    fn said_once(&self, mut problems: Problems) -> Problems {
        if let Some(Problem::AlreadyPlayed { location }) = problems.0.first_mut() {
            location.game = Some(self.path.clone());
            problems.0.truncate(1);
        }
        problems
    }
}

/// A table whose letter is replaced stands for all, so that this is told.
fn as_one(mut all: Vec<Drawn>) -> Drawn {
    let replaced =
        all.iter().position(|drawn| drawn.target.record.letter.is_some_and(|old| old != drawn.letter));
    let warnings = all.iter_mut().flat_map(|drawn| drawn.warnings.drain(..)).collect();
    Drawn { warnings, ..all.swap_remove(replaced.unwrap_or(0)) }
}
