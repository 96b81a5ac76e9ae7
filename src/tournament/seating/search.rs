//! Finds heats with few repeats: the social golfer problem.
//!
//! The search starts from a known design, as far as that goes, and then swaps players. It is a tabu search,
//! after Dotú and Van Hentenryck, "Scheduling Social Golfers Locally" (2005). It counts its steps and reads
//! no clock, so that a seed gives one plan on every machine.
//!
//! If some players are then left with more than their turn at the smaller tables, a second search weighs that
//! too. It keeps no plan that has more repeats.

use super::meetings::Meetings;
use super::turns::{A_TURN, Turns, strain};
use super::{Tables, design, sizes};
use crate::chance::{Chance, Purpose};

/// The search ends after it has looked at so many pairs, or made so many swaps without a better plan.
const MOST_WORK: usize = 120_000_000;
const PATIENCE: usize = 20_000;
/// Each step weighs the swaps of so many players who have a repeat.
const TRIED: usize = 8;
/// A player who was moved stays put in that heat for up to so many steps.
const LONGEST_REST: usize = 4;
/// What it costs in the second search that a player is one turn from the mean, where a repeat costs 1000.
/// Each is tried until the turns are even, since no one weight suits both loose plans and tight ones.
const TURN_WEIGHTS: [i64; 3] = [30, 150, 600];
/// A heat that is seated by itself may be followed by so many more.
const LOOK_AHEAD: usize = 3;

#[derive(Clone, Copy)]
struct Seat {
    heat: usize,
    table: usize,
    chair: usize,
}

struct Search<'a> {
    heats: Vec<Tables>,
    /// In these heats and all earlier ones.
    meetings: Meetings,
    turns: Turns,
    /// No swap changes it.
    mean_turns: i64,
    /// 0 in the first search.
    turn_weight: i64,
    seats: Vec<Seat>,
    /// For each heat and player, the step from which they may move again.
    rests: Vec<Vec<usize>>,
    chance: &'a mut Chance,
    /// Of the repeats in these heats, and of the turns as far as they weigh.
    cost: i64,
    work: usize,
}

/// `count` more heats for players who have had `meetings` and `turns` already.
pub fn arrange(meetings: &Meetings, turns: &Turns, tables: usize, count: usize, seed: u64) -> Vec<Tables> {
    let mut chance = Chance::new(seed, Purpose::Seats);
    let plain = with_fewest_repeats(meetings, tables, count, &mut chance);
    let evenest = turns.at_best(&plain).unevenness();
    let mut heats = plain.clone();
    for weight in TURN_WEIGHTS {
        heats = Search::new(heats, meetings, turns, weight, &mut chance).run(
            |search| (search.meetings.repeated(), search.turns.unevenness()),
            |&(_, unevenness)| unevenness <= evenest,
        );
    }
    // Whoever seats one heat at a time has not said how many will come. To leave a design for an even share
    // now may cost them repeats later.
    let repeats_later = |heat: &Tables| {
        let mut meetings = meetings.clone();
        meetings.add(heat);
        let later =
            with_fewest_repeats(&meetings, tables, LOOK_AHEAD, &mut Chance::new(seed, Purpose::Seats));
        later.iter().for_each(|heat| meetings.add(heat));
        meetings.repeated()
    };
    let is_dearer = count == 1 && heats != plain && repeats_later(&heats[0]) > repeats_later(&plain[0]);
    if is_dearer { plain } else { heats }
}

fn with_fewest_repeats(meetings: &Meetings, tables: usize, count: usize, chance: &mut Chance) -> Vec<Tables> {
    let first = first_guess(meetings.clone(), tables, count, chance);
    Search::new(first, meetings, &Turns::new(meetings.players()), 0, chance)
        .run(|search| search.cost, |&cost| cost == 0)
}

/// As many heats of a design as bring no repeat, and then heats by lot.
fn first_guess(mut meetings: Meetings, tables: usize, count: usize, chance: &mut Chance) -> Vec<Tables> {
    let players = meetings.players();
    // The same seed casts the same roles, so a heat that is added later carries the design on.
    let cast = chance.shuffled(0..players);
    let mut designed = design::heats(players, tables);
    for role in designed.iter_mut().flatten().flatten() {
        *role = cast[*role];
    }
    let mut heats = Vec::new();
    let mut designed = designed.into_iter();
    for _ in 0..count {
        let heat = designed
            .find(|heat| meetings.cost_to_add(heat) == 0)
            .unwrap_or_else(|| in_order(&chance.shuffled(0..players), tables));
        meetings.add(&heat);
        heats.push(heat);
    }
    heats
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

impl<'a> Search<'a> {
    fn new(
        heats: Vec<Tables>,
        meetings: &Meetings,
        turns: &Turns,
        turn_weight: i64,
        chance: &'a mut Chance,
    ) -> Self {
        let mut meetings = meetings.clone();
        let mut turns = turns.clone();
        let mut cost = 0;
        for heat in &heats {
            cost += meetings.cost_to_add(heat);
            meetings.add(heat);
            turns.add(heat);
        }
        let seats = seats_of(&heats);
        let rests = vec![vec![0; meetings.players()]; heats.len()];
        Self {
            heats,
            meetings,
            mean_turns: turns.mean(),
            turns,
            turn_weight,
            seats,
            rests,
            chance,
            cost,
            work: 0,
        }
    }

    /// The heats with the lowest `mark` that it comes across.
    fn run<Mark: Ord>(
        mut self,
        mark: impl Fn(&Self) -> Mark,
        is_ideal: impl Fn(&Mark) -> bool,
    ) -> Vec<Tables> {
        let mut best = (mark(&self), self.heats.clone());
        let mut least = self.cost;
        let mut found_at = 0;
        let mut step = 0;
        while !is_ideal(&best.0) && self.work < MOST_WORK && step < found_at + PATIENCE {
            step += 1;
            if let Some((change, seats)) = self.best_swap(step, least) {
                self.swap(seats, step);
                self.cost += change;
            }
            least = least.min(self.cost);
            if mark(&self) < best.0 {
                found_at = step;
                best = (mark(&self), self.heats.clone());
                self.work += self.seats.len();
            }
        }
        best.1
    }

    /// What it would cost for `player` to gain a turn, or with -1 to lose one.
    fn cost_of_turn(&self, player: usize, gained: i64) -> i64 {
        let cost = |count| self.turn_weight * strain(count, self.mean_turns) / A_TURN;
        let count = self.turns.of(player);
        if self.turn_weight * gained == 0 { 0 } else { cost(count + gained) - cost(count) }
    }

    /// 1 at one of its heat's smaller tables, and else 0.
    fn turn_at(&self, heat: usize, table: usize) -> i64 {
        let tables = &self.heats[heat];
        i64::from(tables[table].len() < self.meetings.players().div_ceil(tables.len()))
    }

    fn table(&self, seat: Seat) -> &[usize] {
        &self.heats[seat.heat][seat.table]
    }

    /// Some of the seats whose players have a repeat there or, if that weighs, an unfair turn.
    fn troubled(&mut self) -> Vec<Seat> {
        let start = self.chance.below(self.seats.len());
        let mut troubled = Vec::with_capacity(TRIED);
        let fair = (self.turn_weight > 0).then(|| self.turns.range());
        for &seat in self.seats[start..].iter().chain(&self.seats[..start]) {
            let table = &self.heats[seat.heat][seat.table];
            self.work += table.len();
            let turns = self.turns.of(table[seat.chair]);
            let is_unfair = fair.is_some_and(|(fewest, most)| match self.turn_at(seat.heat, seat.table) {
                0 => turns + 1 < most,
                _ => turns > fewest + 1,
            });
            if is_unfair || self.meetings.cost_of_seat(table[seat.chair], table) > 0 {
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
                let gained = self.turn_at(seat.heat, table) - self.turn_at(seat.heat, seat.table);
                for (chair, &other) in away.iter().enumerate() {
                    // The two do not meet, since each takes the other's chair.
                    let change = moved + meetings.cost_to_join(other, home)
                        - meetings.cost_of_seat(other, away)
                        - 2 * meetings.cost_to_join(player, &[other])
                        + self.cost_of_turn(player, gained)
                        + self.cost_of_turn(other, -gained);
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
        let turns = seats.map(|seat| self.turn_at(seat.heat, seat.table));
        for (seat, at) in seats.into_iter().zip([0, 1]) {
            let leaver = players[at];
            let newcomer = players[1 - at];
            self.turns.give(newcomer, turns[at] - turns[1 - at]);
            let table = &mut self.heats[seat.heat][seat.table];
            self.meetings.leave(leaver, table);
            table[seat.chair] = newcomer;
            self.meetings.join(newcomer, table);
            self.rests[seat.heat][newcomer] = step + 2 + self.chance.below(LONGEST_REST);
        }
    }
}
