//! Closes a round at all the tables of a heat, or opens it again.

use super::HeatFolder;
use crate::problem::{Problem, Problems, Result, SeatingFault};
use crate::store::close::{Closed, stage_close, stage_reopen};
use crate::store::disk::batch::Batch;
use crate::store::{Lock, Overrides};
use crate::words::Vocabulary;

impl HeatFolder {
    /// The round with this number, or else the last used one.
    pub fn round_to_close(&self, number: Option<u32>) -> Result<u32> {
        number.map_or_else(|| Ok(self.last_used()?.ok_or(Problem::NothingToClose)?), Ok)
    }

    pub fn close(&self, locks: &[Lock], number: u32, vocabulary: &mut Vocabulary) -> Result<Closed> {
        let mut batch = Batch::new(&self.root);
        let mut unsettled = Vec::new();
        let all = self.at_each_table(|game| {
            match stage_close(&mut batch, game, &game.existing_round(number)?, vocabulary) {
                Err(Problems(problems)) if matches!(problems[..], [Problem::OpenQuestions { .. }]) => {
                    unsettled.push(game.path().to_owned());
                    Ok(Closed::default())
                }
                closed => closed,
            }
        })?;
        if !unsettled.is_empty() {
            return Err(SeatingFault::OpenQuestions { round: number, tables: unsettled }.into());
        }
        self.commit(locks, batch)?;
        let absent = all.into_iter().flat_map(|closed| closed.absent).collect();
        Ok(Closed {
            absent,
            warnings: self.load_round(Some(number), &Overrides::default(), vocabulary)?.warnings,
        })
    }

    pub fn reopen(&self, locks: &[Lock], number: u32) -> Result<()> {
        let mut batch = Batch::new(&self.root);
        self.at_each_table(|game| stage_reopen(&mut batch, game, &game.existing_round(number)?))?;
        self.commit(locks, batch)
    }
}
