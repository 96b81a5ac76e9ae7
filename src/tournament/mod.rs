//! Ranks players over several games.

mod doubts;
mod measures;
mod played;
pub mod questions;
pub mod seating;

use std::collections::BTreeMap;

pub use measures::{Measures, RankBy, six_decimals};
pub use played::{HeatLocation, PlayedGame, UnplayedGame};

use crate::problem::Warning;
use crate::rules::ranked;
use crate::sheet::Player;

pub struct Entrant {
    pub rank: usize,
    pub player: Player,
    pub games: usize,
    pub measures: Measures,
    /// What each heat gave them, by its number.
    pub heats: BTreeMap<u32, Measures>,
    /// Whether one of their games has an open question.
    pub is_provisional: bool,
}

pub struct Tournament {
    pub tables: Vec<PlayedGame>,
    pub rank_by: RankBy,
    pub standings: Vec<Entrant>,
    pub warnings: Vec<Warning>,
    are_games_alike: bool,
    have_all_begun: bool,
}

struct Record {
    player: Player,
    /// As indices into the tables, with what each gave the player.
    games: Vec<(usize, Measures)>,
}

impl Tournament {
    pub fn new(mut tables: Vec<PlayedGame>, unplayed: Vec<UnplayedGame>, rank_by: RankBy) -> Self {
        let mut warnings: Vec<_> =
            tables.iter_mut().flat_map(|table| std::mem::take(&mut table.warnings)).collect();
        let mut records: BTreeMap<Player, Vec<(usize, Measures)>> = BTreeMap::new();
        for (at, table) in tables.iter_mut().enumerate() {
            for (_, player, measures) in &mut table.results {
                let entry = records.entry(player.clone());
                // A name is shown as first seen.
                *player = entry.key().clone();
                entry.or_default().push((at, *measures));
                *measures = Measures::sum([*measures].into_iter());
            }
        }
        let records: Vec<_> = records.into_iter().map(|(player, games)| Record { player, games }).collect();
        let have_all_begun = unplayed.is_empty();
        let doubts = doubts::find(&records, &tables, unplayed);
        warnings.extend(doubts.warnings);
        let sums: Vec<_> = records
            .iter()
            .map(|record| Measures::sum(record.games.iter().map(|&(_, measures)| measures)))
            .collect();
        let standings = ranked(records.len(), |at| sums[at].key(rank_by)).into_iter().map(|(rank, at)| {
            let Record { player, games } = &records[at];
            Entrant {
                rank,
                player: player.clone(),
                games: games.len(),
                measures: sums[at],
                heats: by_heat(games, &tables),
                is_provisional: games.iter().any(|&(table, _)| tables[table].is_provisional),
            }
        });
        Self {
            standings: standings.collect(),
            tables,
            rank_by,
            warnings,
            are_games_alike: doubts.are_games_alike,
            have_all_begun,
        }
    }

    /// Whether every game is complete, and they were played alike.
    pub fn is_complete(&self) -> bool {
        self.are_games_alike && self.tables.iter().all(|table| table.is_complete)
    }

    /// Whether, besides, no round is left to play.
    pub fn is_over(&self) -> bool {
        self.is_complete() && self.have_all_begun && self.tables.iter().all(|table| table.is_over)
    }
}

fn by_heat(games: &[(usize, Measures)], tables: &[PlayedGame]) -> BTreeMap<u32, Measures> {
    let mut heats: BTreeMap<u32, Vec<Measures>> = BTreeMap::new();
    for &(table, measures) in games {
        if let Some(heat) = &tables[table].heat {
            heats.entry(heat.number).or_default().push(measures);
        }
    }
    heats.into_iter().map(|(number, all)| (number, Measures::sum(all.iter().copied()))).collect()
}
