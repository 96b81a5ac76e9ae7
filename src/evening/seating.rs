//! Who has a seat: joining, teams, and the host's changes.

use std::time::Instant;

use foldhash::HashSet;

use super::{Guest, GuestId, Phase, Room, Sender, Way};
use crate::problem::{HostFault, Problem, Result, RosterFault};
use crate::rules::roster::RosterRequest;
use crate::sheet::{LONGEST_NAME, Player, printable};
use crate::store;

const MOST_SEATS: usize = 500;

impl Room {
    /// Gives a phone a seat: a new one, or that of a player who has no phone.
    pub fn join(&mut self, name: &str, team: Option<&str>, now: Instant) -> Result<GuestId> {
        let player = self.as_known(Player::checked(name).ok_or(HostFault::BadName { limit: LONGEST_NAME })?);
        let old = self.find(&player).map(|id| (id, self.record.guests[&id].way));
        let is_writing = matches!(self.record.phase, Phase::Countdown | Phase::Writing);
        match old {
            Some((id, Way::Phone)) => {
                return Err(HostFault::Seated { player: self.record.guests[&id].player.to_string() }.into());
            }
            Some((_, Way::Freed)) => {}
            _ if self.record.is_locked => return Err(HostFault::Locked.into()),
            // Anyone could read a rival's sheet by taking their name.
            _ if is_writing && self.has_file(&player)? => {
                return Err(HostFault::HasSheet { player: player.to_string() }.into());
            }
            _ if self.guests().filter(|(_, guest)| guest.way != Way::Paper).count() >= MOST_SEATS => {
                return Err(HostFault::Full { limit: MOST_SEATS }.into());
            }
            _ => {}
        }

        let mut requests = self.enrolment(&player);
        let team = team.map(team_name).transpose()?.flatten();
        if team.is_some() && self.may_choose_team(&player) {
            requests.push(RosterRequest::Team { name: player.to_string(), team });
        }
        self.change_roster(&requests)?;
        let guest = old.and_then(|(id, _)| self.record.guests.remove(&id));
        let id =
            self.seat(Guest { way: Way::Phone, ..guest.unwrap_or_else(|| Guest::new(player, Way::Phone)) });
        self.hear(id, now);
        Ok(id)
    }

    /// Takes back a seat whose phone was never told of it, so that its name can be tried again.
    pub fn cancel_join(&mut self, id: GuestId) {
        if self.guest(id).is_some_and(|guest| guest.revision.is_none() && guest.ballots.is_empty()) {
            self.record.guests.remove(&id);
            self.is_unkept = true;
        }
        self.unseat(id);
    }

    fn unseat(&mut self, id: GuestId) {
        if let Some(guest) = self.record.guests.remove(&id) {
            self.seat(Guest { way: Way::Freed, is_ready: false, ..guest });
        }
    }

    pub(super) fn seat(&mut self, guest: Guest) -> GuestId {
        self.record.last_id.0 += 1;
        self.record.guests.insert(self.record.last_id, guest);
        if self.record.phase != Phase::Voting {
            self.record.host_decides = self.is_for_host_to_decide();
        }
        self.is_unkept = true;
        self.record.last_id
    }

    pub(super) fn find(&self, player: &Player) -> Option<GuestId> {
        self.guests().find(|(_, guest)| guest.player == *player).map(|(id, _)| id)
    }

    /// The name as the game spells it.
    pub(super) fn as_known(&self, player: Player) -> Player {
        let known = self.evening.facts.roster.players.iter().find(|known| **known == player);
        known.and_then(|known| Player::checked(known.name())).unwrap_or(player)
    }

    fn has_file(&self, player: &Player) -> Result<bool> {
        let game = &self.evening.game;
        Ok(store::typed::files(game, &game.round(self.record.round)?)?.contains_key(player))
    }

    /// What the settings need for someone to play. A name is added only where the game lists them.
    pub(super) fn enrolment(&self, player: &Player) -> Vec<RosterRequest> {
        let (settings, name) = (self.settings(), player.to_string());
        let is_between = matches!(self.record.phase, Phase::Results | Phase::Over);
        if !settings.players.is_empty() && !settings.named_players().any(|named| named == player) {
            vec![RosterRequest::Add { name, team: None }]
        } else if settings.is_away(player, self.record.round + u32::from(is_between)) {
            vec![RosterRequest::Back { name }]
        } else {
            Vec::new()
        }
    }

    pub(super) fn change_roster(&mut self, requests: &[RosterRequest]) -> Result<()> {
        if !requests.is_empty() {
            let game = &self.evening.game;
            self.evening.facts.roster = store::change_roster(&store::lock(game)?, game, requests)?.0;
            self.players.clone_from(&self.evening.facts.roster.players);
            self.edition += 1;
        }
        Ok(())
    }

    /// A player's past points go with them, so once they have played a round only the host moves them.
    pub fn may_choose_team(&self, player: &Player) -> bool {
        let mut rounds = self.game().into_iter().flat_map(|game| &game.rounds);
        rounds.all(|round| round.board.player(player).is_none())
    }

    /// The player whom a request is about: the one that the host names, or else its sender.
    pub(super) fn subject(&self, sender: Sender, name: Option<&str>) -> Result<Player> {
        match (sender, name) {
            (Sender::Guest(id), _) => Ok(self.guest(id).ok_or(HostFault::NoSeat)?.player.clone()),
            (Sender::Host, name) => self.known(name.unwrap_or_default()),
        }
    }

    fn known(&self, name: &str) -> Result<Player> {
        let player = Player::new(name);
        let mut all = self.guests().map(|(_, guest)| &guest.player).chain(&self.evening.facts.roster.players);
        let known = all.find(|known| **known == player).cloned();
        Ok(known.ok_or(Problem::NotAPlayer { name: player.to_string(), nearest: None })?)
    }

    pub(super) fn set_team(&mut self, sender: Sender, name: Option<&str>, team: &str) -> Result<()> {
        let player = self.subject(sender, name)?;
        let is_between = matches!(self.record.phase, Phase::Lobby | Phase::Results | Phase::Over);
        if sender != Sender::Host && !(is_between && self.may_choose_team(&player)) {
            return Err(Problem::NotAllowed.into());
        }
        self.change_roster(&[RosterRequest::Team { name: player.to_string(), team: team_name(team)? }])
    }

    pub(super) fn rename(&mut self, old: &str, new: &str) -> Result<()> {
        self.evening.refresh();
        let (old, new) = (self.known(old)?, Player::named(new)?);
        if new != old && self.known(new.name()).is_ok() {
            return Err(Problem::Roster(RosterFault::NameTaken { player: new.to_string() }).into());
        }
        if self.evening.facts.roster.players.contains(&old) {
            self.change_roster(&[RosterRequest::Rename { old: old.to_string(), new: new.to_string() }])?;
        }
        self.rename_guest(&old, &new);
        Ok(())
    }

    /// Whichever command made them, and even while no server ran.
    pub(super) fn follow_renames(&mut self) {
        let renames = store::hosting::renames(&self.evening.game);
        for (old, new) in renames.iter().skip(self.record.renames) {
            self.rename_guest(old, new);
        }
        self.record.renames = renames.len();
    }

    fn rename_guest(&mut self, old: &Player, new: &Player) {
        // The folder may not have known that somebody had joined under the new name.
        if old != new && self.find(old).is_some() {
            self.record.guests.retain(|_, guest| guest.player != *new);
        }
        for guest in self.record.guests.values_mut().filter(|guest| guest.player == *old) {
            guest.player = new.clone();
        }
        for challenge in &mut self.record.challenges {
            challenge.rename(old, new);
        }
    }

    /// Their sheet in the round in hand is set aside. Points from earlier rounds stay.
    pub(super) fn remove(&mut self, name: &str) -> Result<()> {
        let (player, game) = (self.known(name)?, self.evening.game.clone());
        if matches!(self.record.phase, Phase::Countdown | Phase::Writing | Phase::Voting) {
            let location = game.existing_round(self.record.round)?;
            store::typed::set_aside(&store::lock(&game)?, &game, &location, |other| *other == player)?;
        }
        let has_played = game.handed_in()?.iter().any(|sheet| sheet.player == player);
        let name = player.to_string();
        self.change_roster(&[if has_played {
            RosterRequest::Away { name }
        } else {
            RosterRequest::Strike { name }
        }])?;
        self.record.guests.retain(|_, guest| guest.player != player);
        self.record.challenges.retain(|challenge| !challenge.is_by(&player));
        Ok(())
    }

    /// The list and the ballots wait for whichever device takes the name.
    pub(super) fn free(&mut self, name: &str) -> Result<()> {
        let player = self.known(name)?;
        match self.find(&player) {
            Some(id) => self.unseat(id),
            None => drop(self.seat(Guest::new(Player::named(player.name())?, Way::Freed))),
        }
        Ok(())
    }

    /// Follows a removal, or a new list of players, that was made elsewhere.
    pub(super) fn follow_roster(&mut self) {
        let before = std::mem::replace(&mut self.players, self.evening.facts.roster.players.clone());
        if self.settings().players.is_empty() {
            return;
        }
        let listed: HashSet<_> = self.players.iter().collect();
        let gone: Vec<_> = before.iter().filter(|player| !listed.contains(player)).collect();
        self.record.guests.retain(|_, guest| !gone.contains(&&guest.player));
        let unlisted = self.guests().filter(|(_, guest)| !listed.contains(&guest.player));
        let requests: Vec<_> = unlisted.flat_map(|(_, guest)| self.enrolment(&guest.player)).collect();
        // If this fails, the vote will name their sheets as strangers'.
        let _ = self.change_roster(&requests);
    }
}

/// None for no team.
fn team_name(typed: &str) -> Result<Option<String>> {
    let name = printable(typed).trim().to_owned();
    if name.chars().count() > LONGEST_NAME {
        return Err(HostFault::BadTeam { limit: LONGEST_NAME }.into());
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
