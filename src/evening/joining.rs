//! A phone takes a name, and gives it back if that was a mistake.

use std::time::Instant;

use super::seating::team_name;
use super::{Actor, Evening, Phase, Seat, SeatId, Way};
use crate::problem::{HostFault, Problem, Result};
use crate::rules::roster::RosterRequest;
use crate::sheet::{LONGEST_NAME, Player};
use crate::store::{self, Lock};

const MOST_SEATS: usize = 500;

/// What a name was before a phone took it.
pub struct Arrival {
    way: Option<Way>,
    was_known: bool,
    was_away: bool,
    team: Option<String>,
}

impl Evening {
    /// Gives a phone a seat: a new one, or that of a player who has no phone.
    pub fn join(&mut self, name: &str, team: Option<&str>, now: Instant) -> Result<SeatId> {
        let player = self.as_known(Player::checked(name).ok_or(HostFault::BadName { limit: LONGEST_NAME })?);
        let old = self.find(&player).map(|id| (id, self.record.seats[&id].way));
        let is_writing = matches!(self.record.phase, Phase::Countdown | Phase::Writing);
        match old {
            Some((id, Way::Phone)) => {
                return Err(HostFault::Seated { player: self.record.seats[&id].player.to_string() }.into());
            }
            Some((_, Way::Freed)) => {}
            _ if self.record.is_locked => return Err(HostFault::Locked.into()),
            // Anyone could read a rival's sheet by taking their name.
            _ if is_writing && self.has_file(&player)? => {
                return Err(HostFault::HasSheet { player: player.to_string() }.into());
            }
            _ if self.seats().filter(|(_, seat)| seat.way != Way::Paper).count() >= MOST_SEATS => {
                return Err(HostFault::Full { limit: MOST_SEATS }.into());
            }
            _ => {}
        }

        let arrival = Arrival {
            way: old.map(|(_, way)| way),
            was_known: old.is_some() || self.facts.roster.players.contains(&player),
            was_away: self.settings().is_away(&player, self.round_to_play()),
            team: self.team_of(&player),
        };
        let mut requests = self.enrolment(&player);
        let team = team.map(team_name).transpose()?.flatten();
        if team.is_some() && self.may_choose_team(&player) {
            requests.push(RosterRequest::Team { name: player.to_string(), team });
        }
        if !requests.is_empty() {
            self.change_roster(&store::lock(&self.folder)?, &requests)?;
        }
        let seat = old.and_then(|(id, _)| self.record.seats.remove(&id));
        let seat = seat.unwrap_or_else(|| Seat::new(player, Way::Phone));
        let id = self.add_seat(Seat { way: Way::Phone, arrival: Some(arrival), ..seat });
        self.hear(id, now);
        Ok(id)
    }

    /// Takes back a seat whose phone was never told of it, so that its name can be tried again.
    pub fn cancel_join(&mut self, id: SeatId) {
        if self
            .seat(id)
            .is_some_and(|seat| seat.revision.is_none() && self.ballots(Some(&seat.player)).is_empty())
        {
            self.record.seats.remove(&id);
            self.is_unkept = true;
        }
        self.unseat(id, Way::Freed);
    }

    fn has_file(&self, player: &Player) -> Result<bool> {
        let game = &self.folder;
        Ok(store::typed::files(game, &game.round(self.record.round)?)?.contains_key(player))
    }

    /// A newcomer may, unless the lock would then keep them out.
    pub fn may_give_name_back(&self, seat: &Seat) -> bool {
        let may_return = |arrival: &Arrival| !self.record.is_locked || arrival.way == Some(Way::Freed);
        seat.arrival.as_ref().is_some_and(may_return)
    }

    /// Leaves the name, its seat and the settings as they were before the phone took it.
    pub(super) fn give_name_back(&mut self, lock: &Lock, actor: Actor) -> Result<()> {
        let Actor::Seat(id) = actor else { return Err(HostFault::NoSeat.into()) };
        let seat = &self.record.seats[&id];
        let arrival = seat.arrival.as_ref().filter(|_| self.may_give_name_back(seat));
        let Arrival { way, was_known, was_away, team } = arrival.ok_or(Problem::NotAllowed)?;
        let way = *way;
        let player = seat.player.clone();
        let name = player.to_string();
        let mut requests = Vec::new();
        if *was_known || self.has_played(&player)? {
            if self.team_of(&player) != *team {
                requests.push(RosterRequest::Team { name: name.clone(), team: team.clone() });
            }
            requests.extend(was_away.then_some(RosterRequest::Away { name }));
        } else if self.facts.roster.players.contains(&player) {
            requests.push(RosterRequest::Strike { name });
        }
        self.change_roster(lock, &requests)?;
        self.withdraw_all(id);
        match way {
            Some(way) => self.unseat(id, way),
            None => drop(self.record.seats.remove(&id)),
        }
        // The ballots of a freed seat may be those of its last phone.
        if way != Some(Way::Freed) {
            self.record.vote.ballots.forget(&player);
        }
        self.follow_motions();
        Ok(())
    }

    fn team_of(&self, player: &Player) -> Option<String> {
        self.settings().team_of(player).map(|team| team.name.clone())
    }
}
