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
        let player = self.as_known(Player::named(name)?);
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

    /// Takes back a seat that could not be kept on disk, so that its name can be tried again.
    pub fn unseat(&mut self, id: GuestId) {
        if let Some(guest) = self.record.guests.remove(&id) {
            self.seat(Guest { way: Way::Freed, is_ready: false, ..guest });
        }
    }

    fn seat(&mut self, guest: Guest) -> GuestId {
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
    fn as_known(&self, player: Player) -> Player {
        let known = self.evening.facts.roster.players.iter().find(|known| **known == player);
        known.and_then(|known| Player::checked(known.name())).unwrap_or(player)
    }

    fn has_file(&self, player: &Player) -> Result<bool> {
        let game = &self.evening.game;
        Ok(store::typed::files(game, &game.round(self.record.round)?)?.contains_key(player))
    }

    /// What the settings need for someone to play. A name is added only where the game lists them.
    fn enrolment(&self, player: &Player) -> Vec<RosterRequest> {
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

    fn change_roster(&mut self, requests: &[RosterRequest]) -> Result<()> {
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
        if sender != Sender::Host && !self.may_choose_team(&player) {
            return Err(Problem::NotAllowed.into());
        }
        self.change_roster(&[RosterRequest::Team { name: player.to_string(), team: team_name(team)? }])
    }

    pub(super) fn seat_on_paper(&mut self, name: &str) -> Result<Player> {
        let player = self.as_known(Player::named(name)?);
        self.change_roster(&self.enrolment(&player))?;
        let id = self.find(&player).unwrap_or_else(|| self.seat(Guest::new(player, Way::Paper)));
        Ok(self.record.guests[&id].player.clone())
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

    fn rename_guest(&mut self, old: &Player, new: &Player) {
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

    /// Follows a rename, a removal or a new list of players that was made elsewhere.
    pub(super) fn follow_roster(&mut self) {
        let before = std::mem::replace(&mut self.players, self.evening.facts.roster.players.clone());
        let (were, are): (HashSet<_>, HashSet<_>) = (before.iter().collect(), self.players.iter().collect());
        let gone: Vec<_> = were.difference(&are).map(|&player| player.clone()).collect();
        let new: Vec<_> = are.difference(&were).filter(|player| self.find(player).is_none()).collect();
        if let ([old], [new]) = (&gone[..], &new[..])
            && let Some(new) = Player::checked(new.name())
        {
            self.rename_guest(old, &new);
        }
        if self.settings().players.is_empty() {
            return;
        }
        self.record.guests.retain(|_, guest| !gone.contains(&guest.player));
        let listed: HashSet<_> = self.players.iter().collect();
        let unlisted = self.guests().filter(|(_, guest)| !listed.contains(&guest.player));
        let requests: Vec<_> = unlisted.flat_map(|(_, guest)| self.enrolment(&guest.player)).collect();
        // If this fails, the vote will name their sheets as strangers'.
        let _ = self.change_roster(&requests);
    }

    /// Whoever hands in a sheet with no seat plays on paper, and is awaited until they miss a round.
    pub(super) fn follow_paper(&mut self) {
        if matches!(self.record.phase, Phase::Writing | Phase::Voting) {
            let seated: HashSet<_> = self.guests().map(|(_, guest)| &guest.player).collect();
            let players =
                self.players.iter().filter(|player| self.sheets.contains(player) && !seated.contains(player));
            for player in players.filter_map(|player| Player::checked(player.name())).collect::<Vec<_>>() {
                self.seat(Guest::new(player, Way::Paper));
            }
        }
    }

    pub(super) fn forget_absent_paper(&mut self) {
        self.record.guests.retain(|_, guest| guest.way != Way::Paper || self.sheets.contains(&guest.player));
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
