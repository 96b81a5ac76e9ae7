//! Which tables it concerns when somebody joins a tournament, leaves it, comes back or changes name.

use std::collections::BTreeSet;

use super::{Plan, Table};
use crate::problem::{Problem, SeatingDoubt, SeatingFault, Warning};
use crate::rules::nearest_name;
use crate::rules::roster::{LatestRound, Roster, RosterRequest, first_round_for, first_round_without};
use crate::sheet::Player;

/// A table, as indices into a plan.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub heat: usize,
    pub table: usize,
}

/// A plan, and how far its tables have got.
pub struct Attendance {
    plan: Plan,
    /// By heat and table.
    latest: Vec<Vec<Option<LatestRound>>>,
    /// The heats before this index are finished, whatever rounds they have left.
    first: usize,
    /// That heat was asked for.
    is_from_a_heat: bool,
}

impl Attendance {
    /// Changes hold from the heat with the number `from`, or else from the last in which a round is played.
    pub fn new(plan: Plan, latest: Vec<Vec<Option<LatestRound>>>, from: Option<u32>) -> Self {
        let is_under_way = |round: &LatestRound| round.is_played || round.number > 1;
        let first = match from {
            Some(number) => plan.heats.iter().position(|heat| heat.number == number),
            None => latest.iter().rposition(|tables| tables.iter().flatten().any(is_under_way)),
        };
        Self { plan, latest, first: first.unwrap_or(0), is_from_a_heat: from.is_some() }
    }

    /// The tables at which to make `request`. There is one at least.
    pub fn places(&self, request: &RosterRequest) -> Result<Vec<Place>, Problem> {
        match request {
            RosterRequest::Add { name, team } => self.for_newcomer(&Player::named(name)?, team.is_some()),
            RosterRequest::Rename { old, .. } => self.for_rename(&Player::new(old)),
            RosterRequest::Away { name } | RosterRequest::Strike { name } => {
                self.still_to_play(&Player::new(name), first_round_without)
            }
            RosterRequest::Back { name } | RosterRequest::Team { name, .. } => {
                self.still_to_play(&Player::new(name), first_round_for)
            }
        }
    }

    /// What to tell of a newcomer who is to sit at `places`. The ranking takes them for anyone of their name in
    /// another heat, and the heat that was asked for may be over.
    pub fn doubts(&self, request: &RosterRequest, places: &[Place]) -> Vec<Warning> {
        let RosterRequest::Add { name, .. } = request else { return Vec::new() };
        let player = Player::new(name);
        let name = || player.to_string();
        let is_new_there = places.iter().any(|&place| !self.table(place).lists(&player));
        let known = self
            .heat_of(&player)
            .filter(|_| is_new_there)
            .map(|heat| SeatingDoubt::KnownName { name: name(), heat });
        let asked = self.plan.heats.get(self.first).filter(|_| self.is_from_a_heat);
        let missed = asked.filter(|heat| {
            !heat.players().contains(&player) && places.iter().all(|place| place.heat != self.first)
        });
        let missed = missed.map(|heat| SeatingDoubt::HeatOver { name: name(), heat: heat.number });
        known.into_iter().chain(missed).map(Warning::Seating).collect()
    }

    /// The number of the first heat that lists `player`.
    pub fn heat_of(&self, player: &Player) -> Option<u32> {
        Some(self.plan.heats.iter().find(|heat| heat.players().contains(player))?.number)
    }

    /// Gives a table another roster, unless that seats somebody twice. Returns its heat's number and its own.
    pub fn change(&mut self, place: Place, roster: Roster) -> Result<[u32; 2], SeatingFault> {
        let heat = &mut self.plan.heats[place.heat];
        heat.check_arrivals(place.table, &roster)?;
        heat.tables[place.table].roster = roster;
        Ok([heat.number, heat.tables[place.table].number])
    }

    fn table(&self, place: Place) -> &Table {
        &self.plan.heats[place.heat].tables[place.table]
    }

    fn tables_of(&self, heat: usize) -> impl Iterator<Item = Place> + use<> {
        (0..self.plan.heats[heat].tables.len()).map(move |table| Place { heat, table })
    }

    /// Every table that lists `player`, of which there must be one.
    fn listing(&self, player: &Player) -> Result<Vec<Place>, Problem> {
        let all = (0..self.plan.heats.len()).flat_map(|heat| self.tables_of(heat));
        let places: Vec<_> = all.filter(|&place| self.table(place).lists(player)).collect();
        if !places.is_empty() {
            return Ok(places);
        }
        let nearest = nearest_name(player, self.plan.players().into_iter());
        Err(Problem::NotAPlayer { name: player.to_string(), nearest })
    }

    /// The round from which a change would hold at a table, if the table still plays it.
    fn round_left(&self, place: Place, player: &Player, from: FirstRound) -> Option<u32> {
        let round = from(player, self.latest[place.heat][place.table].as_ref());
        (place.heat >= self.first && round <= self.table(place).roster.settings.rounds).then_some(round)
    }

    /// One name at two tables of a heat may be two people, and only their own table can tell them apart.
    fn for_rename(&self, player: &Player) -> Result<Vec<Place>, Problem> {
        let places = self.listing(player)?;
        let seats: Vec<_> = places.iter().filter(|&&place| self.table(place).seats(player)).collect();
        match seats.windows(2).find(|pair| pair[0].heat == pair[1].heat) {
            Some(pair) => {
                let tables = [pair[0], pair[1]].map(|&place| self.table(place).number);
                Err(SeatingFault::TwoTables { name: player.to_string(), tables }.into())
            }
            None => Ok(places),
        }
    }

    /// One table a heat. Whoever has changed tables is listed at both, and sits at one.
    fn still_to_play(&self, player: &Player, from: FirstRound) -> Result<Vec<Place>, Problem> {
        let mut places = self.listing(player)?;
        places.sort_by_key(|&place| (place.heat, !self.table(place).seats(player)));
        places.dedup_by_key(|place| place.heat);
        places.retain(|&place| self.round_left(place, player, from).is_some());
        if places.is_empty() {
            return Err(SeatingFault::NoRoundLeft { name: player.to_string() }.into());
        }
        Ok(places)
    }

    /// In each heat that lacks them, the smallest table that has a round left, and of those the least far on,
    /// with the fewest whom they meet elsewhere. With a team, a heat that has them gives them that.
    fn for_newcomer(&self, player: &Player, has_team: bool) -> Result<Vec<Place>, Problem> {
        let listing = self.listing(player).unwrap_or_default();
        let mut met: BTreeSet<_> = listing.iter().flat_map(|&place| self.table(place).seated()).collect();
        let mut places = Vec::new();
        for heat in self.first..self.plan.heats.len() {
            let own = listing.iter().filter(|place| place.heat == heat);
            if let Some(&own) = own.min_by_key(|&&place| !self.table(place).seats(player)) {
                places.extend(has_team.then_some(own));
                continue;
            }
            let weigh = |place: Place| {
                let round = self.round_left(place, player, first_round_for)?;
                let present = || self.table(place).roster.present(round);
                Some((present().count(), round, present().filter(|other| met.contains(other)).count(), place))
            };
            if let Some((.., place)) = self.tables_of(heat).filter_map(weigh).min() {
                met.extend(self.table(place).seated());
                places.push(place);
            }
        }
        let name = player.to_string();
        let is_there = |place: &Place| {
            let settings = &self.table(*place).roster.settings;
            !settings.is_away(player, settings.rounds)
        };
        let mut to_come = listing.iter().filter(|place| place.heat >= self.first).peekable();
        match places[..] {
            [] if to_come.peek().is_none() => Err(SeatingFault::NoRoundLeft { name }.into()),
            [] if to_come.any(is_there) => Err(SeatingFault::AlreadySeated { name }.into()),
            [] => Err(SeatingFault::OnlyAway { name }.into()),
            _ => Ok(places),
        }
    }
}

type FirstRound = fn(&Player, Option<&LatestRound>) -> u32;
