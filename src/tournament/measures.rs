//! What a game gives each of its players.
//!
//! Raw points do not compare between tables, since more opponents leave fewer unique words. So
//! each game also gives a place and a share, which do.

use crate::rules::Game;
use crate::sheet::Player;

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

/// As figures are given to scripts.
pub fn six_decimals(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

impl RankBy {
    /// In the order in which they break ties.
    pub const ALL: [Self; 3] = [Self::Place, Self::Share, Self::Points];
}

impl Measures {
    /// The sum, rounded to six decimals. It is the same in whatever order the games are given.
    pub(super) fn sum(all: impl Iterator<Item = Self> + Clone) -> Self {
        let sum = |measure: fn(Self) -> f64| {
            let mut terms: Vec<_> = all.clone().map(measure).collect();
            terms.sort_by(f64::total_cmp);
            six_decimals(terms.iter().sum())
        };
        Self {
            place: sum(|each| each.place),
            share: sum(|each| each.share),
            points: all.clone().map(|each| each.points).sum(),
        }
    }

    pub fn figure(self, key: RankBy) -> f64 {
        match key {
            RankBy::Place => self.place,
            RankBy::Share => self.share,
            RankBy::Points => self.points as f64,
        }
    }

    pub(super) fn key(self, first: RankBy) -> [u64; 4] {
        // Floats that are not negative sort as their bits do.
        let keys = [self.place.to_bits(), self.share.to_bits(), self.points];
        [keys[first as usize], keys[0], keys[1], keys[2]]
    }
}

/// The results of those who take part in a game, by rank.
pub(super) fn results(game: &Game) -> Vec<(usize, Player, Measures)> {
    let standings: Vec<_> = game.standings.iter().filter(|standing| !game.was_elsewhere(standing)).collect();
    let count = standings.len();
    // The table's mean total, times `count`. With no sheet missing this is a whole number, and so exact.
    let mut sum = 0.0;
    for (at, round) in game.rounds.iter().enumerate() {
        let points: u64 = standings.iter().map(|standing| standing.rounds[at].score.points).sum();
        // A round's mean is of those who handed in, so that a dropout's zeros lift nobody.
        sum += points as f64 * count as f64 / round.board.players.len().max(1) as f64;
    }
    let mut results = Vec::new();
    for equals in standings.chunk_by(|a, b| a.rank == b.rank) {
        let rank = equals[0].rank;
        let total = equals[0].total;
        let tied = equals.len() - 1;
        let beaten = count - results.len() - equals.len();
        // Whoever came alone wins by a walkover.
        let place = if count == 1 { 1.0 } else { (beaten as f64 + tied as f64 / 2.0) / (count - 1) as f64 };
        let share = if sum == 0.0 { 1.0 } else { total as f64 * count as f64 / sum };
        let measures = Measures { place, share, points: total };
        results.extend(equals.iter().map(|standing| (rank, standing.player.clone(), measures)));
    }
    results
}
