//! A heat: the games that are played at the same time, with the same letters.

use std::collections::BTreeSet;

use crate::problem::SeatingFault;
use crate::rules::commonest::commonest;
use crate::rules::roster::{Roster, nearest_name};
use crate::rules::{Settings, teams};
use crate::sheet::Player;
use crate::words::{Letter, Letters};

pub struct Heat {
    pub number: u32,
    /// The most players at a table.
    pub table_size: usize,
    pub tables: Vec<Table>,
}

pub struct Table {
    pub number: u32,
    pub roster: Roster,
    /// The letters that its rounds have had so far.
    pub drawn: Vec<Letter>,
}

impl Table {
    /// Those who are there for some of the game.
    pub fn seated(&self) -> impl Iterator<Item = &Player> {
        let Roster { settings, players } = &self.roster;
        players.iter().filter(|player| !(1..=settings.rounds).all(|round| settings.is_away(player, round)))
    }
}

impl Heat {
    /// Everyone whom a table lists, even if they are away.
    pub fn players(&self) -> BTreeSet<&Player> {
        self.tables.iter().flat_map(|table| &table.roster.players).collect()
    }

    /// Those who are away from the last round.
    pub fn leavers(&self) -> Vec<&Player> {
        let mut leavers = self.players();
        for Table { roster, .. } in &self.tables {
            for player in roster.present(roster.settings.rounds) {
                leavers.remove(player);
            }
        }
        leavers.into_iter().collect()
    }

    /// The settings that most of its tables have, with no player but in the teams, which are put back together.
    pub fn settings(&self) -> Settings {
        let all = || self.tables.iter().map(|table| &table.roster.settings);
        let shared = |settings: &Settings| Settings {
            players: Vec::new(),
            teams: Vec::new(),
            away: Vec::new(),
            ..settings.clone()
        };
        let mut settings = commonest(all().map(shared)).unwrap_or_default();
        let teams = all().flat_map(|settings| &settings.teams);
        let members: Vec<_> = teams
            .flat_map(|team| team.members.iter().map(|member| (member.clone(), team.name.clone())))
            .collect();
        teams::form(&mut settings, &members);
        settings
    }

    /// The letter of each round, as most of its tables have them.
    pub fn letters(&self) -> Vec<Letter> {
        commonest(self.tables.iter().map(|table| &table.roster.settings.letters)).cloned().unwrap_or_default()
    }

    /// The letters that it has played, and those that it is still to play.
    pub fn spent(&self) -> Letters {
        let spent = self.tables.iter().flat_map(|table| {
            table.drawn.iter().chain(table.roster.settings.letters.iter().skip(table.drawn.len()))
        });
        spent.copied().collect()
    }

    /// The error for a name that no table lists.
    pub fn stranger(&self, typed: &Player) -> SeatingFault {
        let nearest = nearest_name(typed, self.players().into_iter());
        SeatingFault::NotSeated { name: typed.to_string(), heat: self.number, nearest }
    }

    /// Where `player` sits, as an index into the tables. Someone who has changed tables is listed at
    /// both, and is at the one that they are not away from. `round_at` gives a table's round.
    pub fn table_of(&self, player: &Player, round_at: impl Fn(usize) -> u32) -> Result<usize, SeatingFault> {
        let roster = |at: usize| &self.tables[at].roster;
        let mut found: Vec<_> =
            (0..self.tables.len()).filter(|&at| roster(at).players.contains(player)).collect();
        let is_there = |&at: &usize| !roster(at).settings.is_away(player, round_at(at));
        if found.iter().any(is_there) {
            found.retain(is_there);
        }
        match found[..] {
            [] => Err(self.stranger(player)),
            [only] => Ok(only),
            [first, second, ..] => Err(SeatingFault::TwoTables {
                name: player.to_string(),
                tables: [first, second].map(|at| self.tables[at].number),
            }),
        }
    }
}
