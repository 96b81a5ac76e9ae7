//! Who plays, and in which rounds: joining, resting, coming back and changing names.

use foldhash::HashSet;

use super::names::find;
use super::{Absence, Board, RoundSet, Settings, Team, draw};
use crate::problem::{Problem, RosterFault};
use crate::sheet::Player;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub settings: Settings,
    /// The players whom the settings name and, if they list none, whoever has handed in a sheet.
    pub players: Vec<Player>,
}

/// The last used round, which says from when a change holds.
pub struct LatestRound {
    pub number: u32,
    pub is_played: bool,
    pub is_closed: bool,
    pub is_in_hand: bool,
    pub handed_in: Vec<Player>,
}

/// Names are as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterRequest {
    /// A new player, or a team for one who has none.
    Add {
        name: String,
        team: Option<String>,
    },
    Away {
        name: String,
    },
    Back {
        name: String,
    },
    /// Onto another player's name, it makes the two one.
    Rename {
        old: String,
        new: String,
    },
    /// Moves a player to a team, or to none. The game need not know them yet.
    Team {
        name: String,
        team: Option<String>,
    },
    /// Takes a name out of the settings, for someone who has no sheet.
    Strike {
        name: String,
    },
}

#[derive(Clone, Debug)]
pub enum RosterChange {
    Added {
        player: Player,
        from: u32,
    },
    /// The settings list the players from now on, so nobody else's sheet is taken.
    Listed,
    InTeam {
        player: Player,
        team: String,
        is_new: bool,
    },
    /// The game has teams, and the new player's points go to none.
    InNoTeam {
        player: Player,
    },
    Away {
        player: Player,
        from: u32,
    },
    Back {
        player: Player,
        from: u32,
    },
    Renamed {
        old: Player,
        new: Player,
    },
    Joined {
        old: Player,
        new: Player,
    },
}

impl Roster {
    /// `seen` are those who have a sheet in any round.
    pub fn new(settings: Settings, seen: Vec<Player>) -> Self {
        let mut players: Vec<_> = settings.named_players().cloned().collect();
        if settings.players.is_empty() {
            players.extend(seen);
        }
        let mut listed = HashSet::default();
        players.retain(|player| listed.insert(player.clone()));
        Self { settings, players }
    }

    /// The players who are there for a round.
    pub fn present(&self, round: u32) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(move |player| !self.settings.is_away(player, round))
    }

    /// The players who are there for the round, and have no sheet in it.
    pub fn without_sheet<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = &'a Player> {
        self.present(board.location.number).filter(|player| board.player(player).is_none())
    }

    pub fn apply(
        &mut self,
        request: &RosterRequest,
        latest: Option<&LatestRound>,
    ) -> Result<Vec<RosterChange>, Problem> {
        let changes = match request {
            RosterRequest::Add { name, team } => self.add(name, team.as_deref(), latest)?,
            RosterRequest::Away { name } => {
                let player = self.find(name)?;
                let from = first_round_without(&player, latest);
                self.absence(&player).insert(from..=RoundSet::ENDLESS);
                vec![RosterChange::Away { player, from }]
            }
            RosterRequest::Back { name } => {
                let player = self.find(name)?;
                let from = first_round_for(&player, latest);
                self.absence(&player).remove_from(from);
                vec![RosterChange::Back { player, from }]
            }
            RosterRequest::Rename { old, new } => vec![self.rename(self.find(old)?, Player::named(new)?)],
            RosterRequest::Team { name, team } => {
                team.as_deref().map(Team::check_name).transpose().map_err(Problem::Roster)?;
                let player = Player::named(name)?;
                self.settings.leave_team(&player);
                team.iter().map(|team| self.join_team(player.clone(), team)).collect()
            }
            RosterRequest::Strike { name } => {
                let player = Player::new(name);
                self.settings.leave_team(&player);
                self.players.retain(|other| *other != player);
                self.settings.players.retain(|other| *other != player);
                self.settings.away.retain(|absence| absence.player != player);
                Vec::new()
            }
        };
        self.settings.away.retain(|absence| !absence.rounds.is_empty());
        self.settings.drop_empty_teams();
        self.settings.check_roster().map_err(Problem::Roster)?;
        Ok(changes)
    }

    fn find(&self, name: &str) -> Result<Player, Problem> {
        find(self.players.iter(), name).cloned()
    }

    fn check_free(&self, new: &Player) -> Result<(), Problem> {
        match self.players.iter().find(|player| *player == new) {
            Some(player) => Err(Problem::Roster(RosterFault::NameTaken { player: player.name().to_owned() })),
            None => Ok(()),
        }
    }

    fn absence(&mut self, player: &Player) -> &mut RoundSet {
        let away = &mut self.settings.away;
        let at = away.iter().position(|absence| absence.player == *player).unwrap_or(away.len());
        if at == away.len() {
            away.push(Absence { player: player.clone(), rounds: RoundSet::default() });
        }
        &mut away[at].rounds
    }

    fn add(
        &mut self,
        name: &str,
        team: Option<&str>,
        latest: Option<&LatestRound>,
    ) -> Result<Vec<RosterChange>, Problem> {
        if let Some(team) = team {
            Team::check_name(team).map_err(Problem::Roster)?;
        }
        if let Some(team) = team
            && let Ok(player) = self.find(name)
            && self.settings.team_of(&player).is_none()
        {
            return Ok(vec![self.join_team(player, team)]);
        }
        let player = Player::named(name)?;
        self.check_free(&player)?;
        let from = first_round_for(&player, latest);
        *self.absence(&player) = RoundSet::default();
        self.absence(&player).insert(1..=from.saturating_sub(1));
        self.players.push(player.clone());

        let mut changes = vec![RosterChange::Added { player: player.clone(), from }];
        if !self.settings.players.is_empty() {
            self.settings.players.push(player.clone());
        } else if team.is_none() {
            // Only the list can name a player who has neither a team nor a sheet.
            self.settings.players.clone_from(&self.players);
            changes.push(RosterChange::Listed);
        }
        if let Some(team) = team {
            changes.push(self.join_team(player, team));
        } else if !self.settings.teams.is_empty() {
            changes.push(RosterChange::InNoTeam { player });
        }
        Ok(changes)
    }

    fn join_team(&mut self, player: Player, name: &str) -> RosterChange {
        let teams = &mut self.settings.teams;
        let found = teams.iter().position(|team| Player::new(&team.name) == Player::new(name));
        let at = found.unwrap_or(teams.len());
        if found.is_none() {
            teams.push(Team { name: name.to_owned(), members: Vec::new() });
        }
        teams[at].members.push(player.clone());
        RosterChange::InTeam { player, team: teams[at].name.clone(), is_new: found.is_none() }
    }

    fn rename(&mut self, old: Player, new: Player) -> RosterChange {
        if let Some(known) = self.players.iter().find(|&player| *player == new && new != old) {
            let new = Player::checked(known.name()).unwrap_or(new);
            self.settings.join(&old, &new);
            self.players.retain(|player| *player != old);
            return RosterChange::Joined { old, new };
        }
        self.settings.rename(&old, &new);
        for player in self.players.iter_mut().filter(|player| **player == old) {
            *player = new.clone();
        }
        RosterChange::Renamed { old, new }
    }
}

/// The first round of someone who arrives now: the latest, unless it was played without them.
pub fn first_round_for(player: &Player, latest: Option<&LatestRound>) -> u32 {
    match latest {
        Some(round) if !round.is_played || round.is_in_hand || round.handed_in.contains(player) => {
            round.number
        }
        _ => draw::number_after(latest.map(|round| round.number)),
    }
}

/// The first round without someone who leaves now: the latest, if it still waits for their sheet.
pub fn first_round_without(player: &Player, latest: Option<&LatestRound>) -> u32 {
    match latest {
        Some(round) if !round.is_closed && !round.handed_in.contains(player) => round.number,
        _ => draw::number_after(latest.map(|round| round.number)),
    }
}
