//! Seats a tournament: who plays at which table in each heat, and with which letters.

mod attendance;
mod design;
mod field;
mod heat;
mod meetings;
mod plan;
mod search;
mod starters;
mod turns;

use std::ops::RangeInclusive;
use std::path::Path;

pub use attendance::{Attendance, Place};
pub use heat::{Heat, Table};
pub use meetings::Repeats;
pub use plan::{Changes, Plan, Terms};

use crate::problem::{MOST_ALIKE, Problems, Result, SeatingFault};
use crate::rules::Settings;
use crate::sheet::{Listed, MOST_SHEETS_A_ROUND};

pub const MOST_HEATS: usize = 50;
pub const MOST_PLAYERS: usize = MOST_SHEETS_A_ROUND;
pub const TABLE_SIZES: RangeInclusive<u64> = 2..=MOST_PLAYERS as u64;

/// One heat, in which the players are numbers from 0.
type Tables = Vec<Vec<usize>>;

/// Adds the names that were read from the file at `path`, and gives the line of each that will not do.
pub fn enrol(settings: &mut Settings, path: &Path, names: Vec<(usize, Listed)>) -> Result<()> {
    if names.len() > MOST_PLAYERS {
        return Err(SeatingFault::PlayerCount { count: names.len(), limit: MOST_PLAYERS }.into());
    }
    let mut problems = Vec::new();
    for (line, listed) in names {
        let enrolled = match listed {
            Listed::Name(name) => settings.enrol(&name),
            Listed::Unclear(text) => Err(SeatingFault::SeveralNames { text }.into()),
        };
        if let Err(cause) = enrolled {
            problems
                .push(SeatingFault::BadLine { path: path.to_owned(), line, cause: Box::new(cause) }.into());
        }
    }
    problems.truncate(MOST_ALIKE);
    Problems::check(problems)
}

/// How many sit at each table, the larger ones first.
fn sizes(players: usize, tables: usize) -> impl Iterator<Item = usize> {
    (0..tables).map(move |table| players / tables + usize::from(table < players % tables))
}

#[cfg(test)]
mod tests;
