//! Who has a seat: teams, and the host's changes.

use foldhash::HashSet;

use super::{Actor, Evening, Phase, Seat, SeatId, Way};
use crate::problem::{HostFault, Problem, Result};
use crate::rules::roster::{RosterChange, RosterRequest};
use crate::rules::{Team, TeamScore};
use crate::sheet::{LONGEST_NAME, Player, printable};
use crate::store::{self, Lock};

impl Evening {
    /// The seat stays, and its phone no longer has it.
    pub(super) fn unseat(&mut self, id: SeatId, way: Way) {
        if let Some(seat) = self.record.seats.remove(&id) {
            self.add_seat(Seat { way, is_ready: false, arrival: None, ..seat });
        }
    }

    pub(super) fn add_seat(&mut self, seat: Seat) -> SeatId {
        self.record.last_id.0 += 1;
        self.record.seats.insert(self.record.last_id, seat);
        if self.record.phase != Phase::Voting {
            self.record.host_decides = self.record.is_for_host_to_decide();
        }
        self.is_unkept = true;
        self.record.last_id
    }

    pub(super) fn find(&self, player: &Player) -> Option<SeatId> {
        self.seats().find(|(_, seat)| seat.player == *player).map(|(id, _)| id)
    }

    /// The name as the game spells it.
    pub(super) fn as_known(&self, player: Player) -> Player {
        let known = self.facts.roster.players.iter().find(|known| **known == player);
        known.and_then(|known| Player::checked(known.name())).unwrap_or(player)
    }

    /// What the settings need for someone to play. A name is added only where the game lists them.
    pub(super) fn enrolment(&self, player: &Player) -> Vec<RosterRequest> {
        let settings = self.settings();
        let name = player.to_string();
        if !settings.players.is_empty() && !settings.named_players().any(|named| named == player) {
            vec![RosterRequest::Add { name, team: None }]
        } else if settings.is_away(player, self.round_to_play()) {
            vec![RosterRequest::Back { name }]
        } else {
            Vec::new()
        }
    }

    pub(super) fn change_roster(
        &mut self,
        lock: &Lock,
        requests: &[RosterRequest],
    ) -> Result<Vec<RosterChange>> {
        if requests.is_empty() {
            return Ok(Vec::new());
        }
        let (roster, changes) = store::change_roster(lock, &self.folder, requests)?;
        self.players.clone_from(&roster.players);
        self.facts.roster = roster;
        self.edition += 1;
        Ok(changes)
    }

    /// A player's past points go with them, so once they have played a round only the host moves them.
    pub fn may_choose_team(&self, player: &Player) -> bool {
        let mut rounds = self.standings().into_iter().flat_map(|game| &game.rounds);
        rounds.all(|round| round.board.player(player).is_none())
    }

    /// The player whom an action is about: the one that the host names, or else the seat's own.
    pub(super) fn subject(&self, actor: Actor, name: Option<&str>) -> Result<Player> {
        self.player_of(actor).cloned().map_or_else(|| self.known(name.unwrap_or_default()), Ok)
    }

    pub(super) fn known(&self, name: &str) -> Result<Player> {
        let player = Player::new(name);
        let mut all = self.seats().map(|(_, seat)| &seat.player).chain(&self.facts.roster.players);
        let known = all.find(|known| **known == player).cloned();
        Ok(known.ok_or(Problem::NotAPlayer { name: player.to_string(), nearest: None })?)
    }

    pub(super) fn set_team(
        &mut self,
        lock: &Lock,
        actor: Actor,
        name: Option<&str>,
        team: &str,
    ) -> Result<()> {
        let player = self.subject(actor, name)?;
        if actor != Actor::Host && !(self.record.phase.is_between_rounds() && self.may_choose_team(&player)) {
            return Err(Problem::NotAllowed.into());
        }
        self.change_roster(
            lock,
            &[RosterRequest::Team { name: player.to_string(), team: team_name(team)? }],
        )?;
        Ok(())
    }

    /// Puts each player who has no team in whichever is then the smallest.
    pub(super) fn fill_teams(&mut self, lock: &Lock) -> Result<()> {
        let mut sizes: Vec<_> =
            self.settings().teams.iter().map(|team| (team.members.len(), &team.name)).collect();
        let mut requests = Vec::new();
        for player in self.teamless() {
            let Some((size, team)) = sizes.iter_mut().min_by_key(|(size, _)| *size) else { break };
            *size += 1;
            requests.push(RosterRequest::Team { name: player.to_string(), team: Some(team.to_string()) });
        }
        self.change_roster(lock, &requests).map(drop)
    }

    /// How many are there in the smallest team and in the largest, if that favours one.
    pub fn unequal_teams(&self) -> Option<(usize, usize)> {
        let settings = self.settings();
        let round = self.round_to_play();
        let size =
            |team: &Team| team.members.iter().filter(|member| !settings.is_away(member, round)).count();
        let sizes: Vec<_> = settings.teams.iter().map(size).filter(|&size| size > 0).collect();
        let extremes = (*sizes.iter().min()?, *sizes.iter().max()?);
        (extremes.0 < extremes.1 && settings.team_score == TeamScore::Sum).then_some(extremes)
    }

    /// In a game of teams, the players who are there and can win for none.
    pub fn teamless(&self) -> Vec<&Player> {
        let teams = &self.settings().teams;
        if teams.is_empty() {
            return Vec::new();
        }
        let members: HashSet<_> = teams.iter().flat_map(|team| &team.members).collect();
        let present = self.seats().map(|(_, seat)| &seat.player).chain(self.unseated().0);
        present.filter(|player| !members.contains(player)).collect()
    }

    /// Onto another player's name it joins the two, unless each is on a phone.
    pub(super) fn rename(&mut self, lock: &Lock, old: &str, new: &str, may_join: bool) -> Result<()> {
        let old = self.known(old)?;
        let new = Player::named(new)?;
        let new = if new == old { new } else { self.as_known(new) };
        if new != old && self.is_on_a_phone(&old) && self.is_on_a_phone(&new) {
            return Err(HostFault::BothSeated { old: old.to_string(), new: new.to_string() }.into());
        }
        if new != old && !may_join && self.known(new.name()).is_ok() {
            return Err(HostFault::WouldJoin { player: new.to_string() }.into());
        }
        if self.facts.roster.players.contains(&old) {
            self.change_roster(
                lock,
                &[RosterRequest::Rename { old: old.to_string(), new: new.to_string() }],
            )?;
        }
        self.rename_seat(&old, &new);
        Ok(())
    }

    pub(super) fn is_on_a_phone(&self, player: &Player) -> bool {
        self.find(player).is_some_and(|id| self.record.seats[&id].way == Way::Phone)
    }

    /// Whichever command made them, and even while no server ran.
    pub(super) fn follow_renames(&mut self) {
        let renames = store::hosting::renames(&self.folder);
        for (old, new) in renames.iter().skip(self.record.renames) {
            self.rename_seat(old, new);
        }
        self.record.renames = renames.len();
    }

    /// Of two seats that become one player's, a phone keeps its own. Two phones can only have been joined
    /// while no server ran, and that of the name that stays is kept.
    fn rename_seat(&mut self, old: &Player, new: &Player) {
        if let Some(id) = self.find(old) {
            if let Some(other) = self.find(new).filter(|&other| other != id) {
                self.record.seats.remove(if self.is_on_a_phone(new) { &id } else { &other });
            }
            self.record.seats.entry(id).and_modify(|seat| {
                seat.player = new.clone();
                seat.arrival = None;
            });
        }
        self.record.vote.rename(old, new);
    }

    /// Their sheet in the round that is shown is set aside, unless they keep it. Earlier points stay.
    pub(super) fn remove(&mut self, lock: &Lock, name: &str, keeps_sheet: bool) -> Result<()> {
        let player = self.known(name)?;
        let round = self.record.round;
        let loses_sheet = !keeps_sheet && self.record.phase != Phase::Lobby;
        if loses_sheet {
            let location = self.folder.existing_round(round)?;
            store::typed::set_aside(lock, &self.folder, &location, |other| *other == player)?;
        }
        let has_played = self.has_played(&player)?;
        let name = player.to_string();
        let request = if has_played { RosterRequest::Away { name } } else { RosterRequest::Strike { name } };
        self.change_roster(lock, &[request])?;
        if let Some(id) = self.find(&player) {
            self.withdraw_all(id);
            self.record.seats.remove(&id);
        }
        if loses_sheet { self.reopen_if_asked(lock, round) } else { Ok(()) }
    }

    pub(super) fn has_played(&self, player: &Player) -> Result<bool> {
        Ok(self.folder.handed_in()?.iter().any(|sheet| sheet.player == *player))
    }

    /// The list and the ballots wait for whichever device takes the name.
    pub(super) fn free(&mut self, name: &str) -> Result<()> {
        let player = self.known(name)?;
        match self.find(&player) {
            Some(id) => self.unseat(id, Way::Freed),
            None => drop(self.add_seat(Seat::new(Player::named(player.name())?, Way::Freed))),
        }
        Ok(())
    }

    /// Follows a rename, a removal or a new list of players that was made elsewhere.
    pub(super) fn follow_seats(&mut self) {
        self.follow_renames();
        let before = std::mem::replace(&mut self.players, self.facts.roster.players.clone());
        if !self.settings().players.is_empty() {
            let listed: HashSet<_> = self.players.iter().collect();
            let gone: Vec<_> = before.iter().filter(|player| !listed.contains(player)).collect();
            self.record.seats.retain(|_, seat| !gone.contains(&&seat.player));
        }
    }

    /// What a list of players needs for all who have a seat to be on it.
    pub(super) fn unlisted(&self) -> Vec<RosterRequest> {
        let listed: HashSet<_> = self.players.iter().collect();
        let has_list = !self.settings().players.is_empty();
        let unlisted = self.seats().filter(|(_, seat)| has_list && !listed.contains(&seat.player));
        unlisted.flat_map(|(_, seat)| self.enrolment(&seat.player)).collect()
    }
}

/// None for no team.
pub(super) fn team_name(typed: &str) -> Result<Option<String>> {
    let name = printable(typed).trim().to_owned();
    if name.chars().count() > LONGEST_NAME {
        return Err(HostFault::BadTeam { limit: LONGEST_NAME }.into());
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
