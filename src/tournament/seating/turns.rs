//! How often each player has sat at one of a heat's smaller tables, where fewer rivals make a win likelier.

use super::Tables;

const QUARTERS: i64 = 4;
pub const A_TURN: i64 = QUARTERS.pow(4);

#[derive(Clone)]
pub struct Turns {
    counts: Vec<i64>,
}

/// How far a count is from the `mean`: a whole turn makes [`A_TURN`]. Squares would not do. Where nobody may
/// meet twice, their sum is often the same whether one player always has a large table or three often do.
pub fn strain(count: i64, mean: i64) -> i64 {
    (QUARTERS * count - mean).pow(4)
}

/// The players at the tables that are smaller than the heat's largest.
fn at_small_tables(heat: &Tables) -> impl Iterator<Item = usize> {
    let largest = heat.iter().map(Vec::len).max().unwrap_or(0);
    heat.iter().filter(move |table| table.len() < largest).flatten().copied()
}

impl Turns {
    pub fn new(players: usize) -> Self {
        Self { counts: vec![0; players] }
    }

    pub fn give(&mut self, player: usize, turns: i64) {
        self.counts[player] += turns;
    }

    pub fn add(&mut self, heat: &Tables) {
        at_small_tables(heat).for_each(|player| self.give(player, 1));
    }

    pub fn of(&self, player: usize) -> i64 {
        self.counts[player]
    }

    /// The fewest and the most that anybody has.
    pub fn range(&self) -> (i64, i64) {
        self.counts.iter().fold((i64::MAX, 0), |(fewest, most), &count| (fewest.min(count), most.max(count)))
    }

    /// In quarters of a turn.
    pub fn mean(&self) -> i64 {
        QUARTERS * self.counts.iter().sum::<i64>() / self.counts.len() as i64
    }

    /// The gap between the most and the fewest, and then how far all are from the mean.
    pub fn unevenness(&self) -> (i64, i64) {
        let (fewest, most) = self.range();
        let mean = self.mean();
        (most - fewest, self.counts.iter().map(|&count| strain(count, mean)).sum())
    }

    /// The turns once heats of the same shape as these are added, if repeats did not matter.
    pub fn at_best(&self, heats: &[Tables]) -> Self {
        let mut counts = self.counts.clone();
        for heat in heats {
            let mut fewest_first = Vec::from_iter(&mut counts);
            fewest_first.sort();
            fewest_first.into_iter().take(at_small_tables(heat).count()).for_each(|count| *count += 1);
        }
        Self { counts }
    }
}
