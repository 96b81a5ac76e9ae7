//! How often each pair of players shares a table.

use super::Tables;

/// A repeat costs this, and one more for each time that the pair has met. So the fewest repeats come
/// first, and of equally few, those that are spread over the most pairs.
const REPEAT: i64 = 1000;

#[derive(Clone)]
pub struct Meetings {
    players: usize,
    counts: Vec<u8>,
    /// All meetings after a pair's first.
    repeated: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Repeats {
    /// The pairs of players who meet more than once.
    pub pairs: usize,
    /// All their meetings after the first.
    pub meetings: usize,
}

/// What it costs to seat together two players who have met so often.
fn cost_after(met: u8) -> i64 {
    if met == 0 { 0 } else { REPEAT + i64::from(met) }
}

impl Meetings {
    pub fn new(players: usize) -> Self {
        Self { players, counts: vec![0; players * players], repeated: 0 }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    fn of(&self, player: usize) -> &[u8] {
        &self.counts[player * self.players..][..self.players]
    }

    fn change(&mut self, player: usize, others: &[usize], by: i8) {
        for &other in others.iter().filter(|&&other| other != player) {
            let before = self.of(player)[other];
            let after = before.saturating_add_signed(by);
            self.repeated =
                self.repeated + usize::from(after.saturating_sub(1)) - usize::from(before.saturating_sub(1));
            self.counts[player * self.players + other] = after;
            self.counts[other * self.players + player] = after;
        }
    }

    pub fn join(&mut self, player: usize, table: &[usize]) {
        self.change(player, table, 1);
    }

    pub fn leave(&mut self, player: usize, table: &[usize]) {
        self.change(player, table, -1);
    }

    pub fn add(&mut self, heat: &Tables) {
        for table in heat {
            for (at, &player) in table.iter().enumerate() {
                self.join(player, &table[..at]);
            }
        }
    }

    /// What it would cost for `player` to join these others.
    pub fn cost_to_join(&self, player: usize, others: &[usize]) -> i64 {
        let met = self.of(player);
        others.iter().map(|&other| cost_after(met[other])).sum()
    }

    /// What it costs that `player` sits at `table`, which is counted already.
    pub fn cost_of_seat(&self, player: usize, table: &[usize]) -> i64 {
        let met = self.of(player);
        table.iter().map(|&other| cost_after(met[other].saturating_sub(1))).sum()
    }

    /// What it would cost to add a heat.
    pub fn cost_to_add(&self, heat: &Tables) -> i64 {
        let cost = |table: &Vec<usize>| -> i64 {
            table.iter().enumerate().map(|(at, &player)| self.cost_to_join(player, &table[..at])).sum()
        };
        heat.iter().map(cost).sum()
    }

    pub fn repeated(&self) -> usize {
        self.repeated
    }

    pub fn repeats(&self) -> Repeats {
        let counts = (0..self.players).flat_map(|player| &self.of(player)[..player]);
        Repeats { pairs: counts.filter(|&&met| met > 1).count(), meetings: self.repeated }
    }
}
