//! Ranks players over several games.
//!
//! Raw points do not compare between tables, since more opponents leave fewer unique words. So
//! each game also gives a place and a share, which do.

use std::collections::BTreeMap;
use std::path::PathBuf;

use foldhash::HashSet;

use super::Game;
use super::rank::ranked;
use crate::problem::{Problem, Warning};
use crate::sheet::{Player, near_names, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankBy {
    Place,
    Share,
    Points,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measures {
    /// The opponents beaten and half of those tied, over all opponents: from 0 to 1 a game.
    pub place: f64,
    /// The total over the table's mean total.
    pub share: f64,
    pub points: u64,
}

/// What a tournament keeps of a game.
pub struct PlayedGame {
    pub folder: PathBuf,
    /// By rank in the game.
    pub results: Vec<(usize, Player, Measures)>,
    pub is_provisional: bool,
    is_complete: bool,
    rounds: usize,
    warnings: Vec<Warning>,
}

pub struct Entrant {
    pub rank: usize,
    pub player: Player,
    pub games: usize,
    pub measures: Measures,
    /// Whether one of their games has an open question.
    pub is_provisional: bool,
}

pub struct Tournament {
    pub tables: Vec<PlayedGame>,
    pub rank_by: RankBy,
    pub standings: Vec<Entrant>,
    pub warnings: Vec<Warning>,
}

impl Measures {
    /// The sum, rounded to six decimals. It is the same in whatever order the games are given.
    fn sum(all: impl Iterator<Item = Self> + Clone) -> Self {
        let sum = |measure: fn(Self) -> f64| {
            let mut terms: Vec<_> = all.clone().map(measure).collect();
            terms.sort_by(f64::total_cmp);
            (terms.iter().sum::<f64>() * 1e6).round() / 1e6
        };
        Self {
            place: sum(|each| each.place),
            share: sum(|each| each.share),
            points: all.clone().map(|each| each.points).sum(),
        }
    }

    fn key(self, first: RankBy) -> [u64; 4] {
        // Floats that are not negative sort as their bits do.
        let keys = [self.place.to_bits(), self.share.to_bits(), self.points];
        [keys[first as usize], keys[0], keys[1], keys[2]]
    }
}

impl PlayedGame {
    /// The folder as typed.
    pub fn name(&self) -> String {
        printable(&self.folder.to_string_lossy())
    }

    pub fn new(game: Game) -> Result<Self, Problem> {
        let count = game.standings.len();
        if count < 2 {
            return Err(Problem::LonePlayer { game: game.folder });
        }
        let sum: u64 = game.standings.iter().map(|standing| standing.total).sum();
        let mut results = Vec::new();
        for equals in game.standings.chunk_by(|a, b| a.rank == b.rank) {
            let (rank, total) = (equals[0].rank, equals[0].total);
            let (tied, beaten) = (equals.len() - 1, count - (rank - 1) - equals.len());
            let place = (beaten as f64 + tied as f64 / 2.0) / (count - 1) as f64;
            let share = if sum == 0 { 1.0 } else { total as f64 * count as f64 / sum as f64 };
            results.extend(
                equals.iter().map(|standing| {
                    (rank, standing.player.clone(), Measures { place, share, points: total })
                }),
            );
        }
        let (is_provisional, is_complete) = (game.is_provisional(), game.is_complete());
        Ok(Self {
            folder: game.folder,
            results,
            is_provisional,
            is_complete,
            rounds: game.rounds.len(),
            warnings: game.warnings,
        })
    }
}

impl Tournament {
    pub fn new(mut tables: Vec<PlayedGame>, rank_by: RankBy) -> Self {
        let mut warnings: Vec<_> =
            tables.iter_mut().flat_map(|table| std::mem::take(&mut table.warnings)).collect();
        let mut played: BTreeMap<Player, Vec<(usize, Measures)>> = BTreeMap::new();
        for (at, table) in tables.iter_mut().enumerate() {
            for (_, player, measures) in &mut table.results {
                let entry = played.entry(player.clone());
                // A name is shown as first seen.
                *player = entry.key().clone();
                entry.or_default().push((at, *measures));
                *measures = Measures::sum([*measures].into_iter());
            }
        }
        let played: Vec<_> = played.into_iter().collect();
        warnings.extend(doubts(&played, &tables));
        let sums: Vec<_> = played
            .iter()
            .map(|(_, games)| Measures::sum(games.iter().map(|&(_, measures)| measures)))
            .collect();
        let standings = ranked(played.len(), |at| sums[at].key(rank_by)).into_iter().map(|(rank, at)| {
            let (player, games) = &played[at];
            let is_provisional = games.iter().any(|&(table, _)| tables[table].is_provisional);
            Entrant { rank, player: player.clone(), games: games.len(), measures: sums[at], is_provisional }
        });
        Self { standings: standings.collect(), tables, rank_by, warnings }
    }

    /// Whether every game is complete, and all are of one length.
    pub fn is_complete(&self) -> bool {
        self.tables.iter().all(|table| table.is_complete && table.rounds == self.tables[0].rounds)
    }
}

/// What may make the ranking unfair: one person under two names, or unequal chances.
fn doubts(played: &[(Player, Vec<(usize, Measures)>)], tables: &[PlayedGame]) -> Vec<Warning> {
    let name = |at: usize| played[at].0.name().to_owned();
    let have_met = |a: usize, b: usize| {
        played[a]
            .1
            .iter()
            .any(|(table, _)| played[b].1.binary_search_by_key(table, |(table, _)| *table).is_ok())
    };
    // A name is paired with one earlier name at the most, so that the warnings grow in step with the players.
    let mut paired = HashSet::default();
    let near = near_names(&played.iter().map(|(player, _)| player).collect::<Vec<_>>())
        .into_iter()
        .filter(|&(a, b)| !have_met(a, b) && paired.insert(b));
    let mut warnings: Vec<_> =
        near.map(|(a, b)| Warning::NearNames { first: name(a), second: name(b) }).collect();
    let games = extremes((0..played.len()).map(|at| (name(at), played[at].1.len())));
    warnings.extend(games.map(|(fewest, most)| Warning::UnequalGames { fewest, most }));
    let lengths = extremes(tables.iter().map(|table| (table.folder.clone(), table.rounds)));
    warnings.extend(lengths.map(|(shortest, longest)| Warning::UnequalLengths { shortest, longest }));
    warnings
}

type Counted<T> = (T, usize);

/// The items of the least and the greatest count, if those differ.
fn extremes<T>(items: impl Iterator<Item = Counted<T>> + Clone) -> Option<(Counted<T>, Counted<T>)> {
    let least = items.clone().min_by_key(|item| item.1)?;
    let greatest = items.min_by_key(|item| std::cmp::Reverse(item.1))?;
    (least.1 != greatest.1).then_some((least, greatest))
}
