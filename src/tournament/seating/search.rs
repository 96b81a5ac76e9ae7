//! Finds heats with few repeats: the social golfer problem.
//!
//! The search starts from a known design, as far as that goes, and then swaps players. It is a tabu search,
//! after Dotú and Van Hentenryck, "Scheduling Social Golfers Locally" (2005). It counts its steps and reads
//! no clock, so that a seed gives one plan on every machine.

use super::meetings::Meetings;
use super::{Tables, design, sizes};
use crate::chance::{Chance, Purpose};

/// The search ends after it has looked at so many pairs, or made so many swaps without a better plan.
const MOST_WORK: usize = 120_000_000;
const PATIENCE: usize = 20_000;
/// Each step weighs the swaps of so many players who have a repeat.
const TRIED: usize = 8;
/// A player who was moved stays put in that heat for up to so many steps.
const LONGEST_REST: usize = 4;

#[derive(Clone, Copy)]
struct Seat {
    heat: usize,
    table: usize,
    chair: usize,
}

struct Search {
    heats: Vec<Tables>,
    /// In these heats and all earlier ones.
    meetings: Meetings,
    seats: Vec<Seat>,
    /// For each heat and player, the step from which they may move again.
    rests: Vec<Vec<usize>>,
    chance: Chance,
    /// Of the repeats in these heats.
    cost: i64,
    work: usize,
}

/// `count` more heats for players who have had `meetings` already.
pub fn arrange(mut meetings: Meetings, tables: usize, count: usize, seed: u64) -> Vec<Tables> {
    let players = meetings.players();
    let mut chance = Chance::new(seed, Purpose::Seats);
    // The same seed casts the same roles, so a heat that is added later carries the design on.
    let cast = chance.shuffled(0..players);
    let mut designed = design::heats(players, tables);
    for role in designed.iter_mut().flatten().flatten() {
        *role = cast[*role];
    }
    let mut heats = Vec::new();
    let mut cost = 0;
    let mut designed = designed.into_iter();
    for _ in 0..count {
        let heat = designed
            .find(|heat| meetings.cost_to_add(heat) == 0)
            .unwrap_or_else(|| in_order(&chance.shuffled(0..players), tables));
        cost += meetings.cost_to_add(&heat);
        meetings.add(&heat);
        heats.push(heat);
    }
    let seats = seats_of(&heats);
    let rests = vec![vec![0; players]; count];
    Search { heats, meetings, seats, rests, chance, cost, work: 0 }.run()
}

/// Fills the tables one after another.
pub fn in_order(mut players: &[usize], tables: usize) -> Tables {
    sizes(players.len(), tables).map(|size| players.split_off(..size).unwrap_or_default().to_vec()).collect()
}

fn seats_of(heats: &[Tables]) -> Vec<Seat> {
    let mut seats = Vec::new();
    for (heat, tables) in heats.iter().enumerate() {
        for (table, players) in tables.iter().enumerate() {
            seats.extend((0..players.len()).map(|chair| Seat { heat, table, chair }));
        }
    }
    seats
}

impl Search {
    fn run(mut self) -> Vec<Tables> {
        let mut best = self.heats.clone();
        let mut least = self.cost;
        let mut found_at = 0;
        let mut step = 0;
        while least > 0 && self.work < MOST_WORK && step < found_at + PATIENCE {
            step += 1;
            if let Some((change, seats)) = self.best_swap(step, least) {
                self.swap(seats, step);
                self.cost += change;
            }
            if self.cost < least {
                least = self.cost;
                found_at = step;
                best.clone_from(&self.heats);
                self.work += self.seats.len();
            }
        }
        best
    }

    fn table(&self, seat: Seat) -> &[usize] {
        &self.heats[seat.heat][seat.table]
    }

    /// Some of the seats whose players have a repeat there.
    fn troubled(&mut self) -> Vec<Seat> {
        let start = self.chance.below(self.seats.len());
        let mut troubled = Vec::with_capacity(TRIED);
        for &seat in self.seats[start..].iter().chain(&self.seats[..start]) {
            let table = &self.heats[seat.heat][seat.table];
            self.work += table.len();
            if self.meetings.cost_of_seat(table[seat.chair], table) > 0 {
                troubled.push(seat);
                if troubled.len() == TRIED {
                    break;
                }
            }
        }
        troubled
    }

    /// The cheapest swap, by lot among equals. A resting player moves only for a cost below the
    /// `least` so far.
    fn best_swap(&mut self, step: usize, least: i64) -> Option<(i64, [Seat; 2])> {
        let mut cheapest = i64::MAX;
        let mut swaps = Vec::new();
        for seat in self.troubled() {
            let home = self.table(seat);
            let rests = &self.rests[seat.heat];
            let meetings = &self.meetings;
            let player = home[seat.chair];
            let now = meetings.cost_of_seat(player, home);
            for (table, away) in self.heats[seat.heat].iter().enumerate().filter(|&(at, _)| at != seat.table)
            {
                let moved = meetings.cost_to_join(player, away) - now;
                for (chair, &other) in away.iter().enumerate() {
                    // The two do not meet, since each takes the other's chair.
                    let change = moved + meetings.cost_to_join(other, home)
                        - meetings.cost_of_seat(other, away)
                        - 2 * meetings.cost_to_join(player, &[other]);
                    let is_resting = rests[player].max(rests[other]) > step;
                    if change > cheapest || (is_resting && self.cost + change >= least) {
                        continue;
                    } else if change < cheapest {
                        cheapest = change;
                        swaps.clear();
                    }
                    swaps.push([seat, Seat { heat: seat.heat, table, chair }]);
                }
            }
            self.work += 2 * meetings.players() * (home.len() + 1);
        }
        (!swaps.is_empty()).then(|| (cheapest, swaps[self.chance.below(swaps.len())]))
    }

    fn swap(&mut self, seats: [Seat; 2], step: usize) {
        let players = seats.map(|seat| self.table(seat)[seat.chair]);
        for (seat, at) in seats.into_iter().zip([0, 1]) {
            let leaver = players[at];
            let newcomer = players[1 - at];
            let table = &mut self.heats[seat.heat][seat.table];
            self.meetings.leave(leaver, table);
            table[seat.chair] = newcomer;
            self.meetings.join(newcomer, table);
            self.rests[seat.heat][newcomer] = step + 2 + self.chance.below(LONGEST_REST);
        }
    }
}
