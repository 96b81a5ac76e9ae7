//! A heat: the games that are played at the same time, with the same letters.

use std::collections::{BTreeMap, BTreeSet};

use crate::problem::SeatingFault;
use crate::rules::roster::Roster;
use crate::rules::{Settings, commonest, nearest_name, teams};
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
    /// The players who are there for some of the game.
    pub fn seated(&self) -> impl Iterator<Item = &Player> {
        present_by(&self.roster, self.roster.settings.rounds)
    }

    pub fn seats(&self, player: &Player) -> bool {
        self.seated().any(|other| other == player)
    }

    /// Even if they are away.
    pub fn lists(&self, player: &Player) -> bool {
        self.roster.players.contains(player)
    }
}

/// The players who are there for some round up to `last`.
fn present_by(Roster { settings, players }: &Roster, last: u32) -> impl Iterator<Item = &Player> {
    players.iter().filter(move |player| !(1..=last).all(|round| settings.is_away(player, round)))
}

/// Those who are seated, and anyone who was added after the last round, for a late sheet.
fn belonging(roster: &Roster) -> impl Iterator<Item = &Player> {
    present_by(roster, roster.settings.rounds + 1)
}

impl Heat {
    /// Everyone whom a table lists, even if they are away.
    pub fn players(&self) -> BTreeSet<&Player> {
        self.tables.iter().flat_map(|table| &table.roster.players).collect()
    }

    /// The players who are there for the last round. One name at two tables may be two people, and is an
    /// error.
    pub fn stayers(&self) -> Result<BTreeSet<&Player>, SeatingFault> {
        let mut seats = BTreeMap::new();
        for Table { number, roster, .. } in &self.tables {
            for player in roster.present(roster.settings.rounds) {
                if let Some(first) = seats.insert(player, *number) {
                    return Err(SeatingFault::TwoTables {
                        name: player.to_string(),
                        tables: [first, *number],
                    });
                }
            }
        }
        Ok(seats.into_keys().collect())
    }

    /// The settings that most of its tables have. They list no players, and the tables' parts of each team
    /// are put back together.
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

    /// The letters that are fixed for it, and any others that a table has drawn.
    pub fn spent(&self) -> Letters {
        self.tables
            .iter()
            .flat_map(|table| table.drawn.iter().chain(&table.roster.settings.letters))
            .copied()
            .collect()
    }

    /// Checks that whoever `roster` would bring to the table at this index sits at no other, since the
    /// ranking would count them twice.
    pub fn check_arrivals(&self, at: usize, roster: &Roster) -> Result<(), SeatingFault> {
        let there: BTreeSet<_> = belonging(&self.tables[at].roster).collect();
        for player in belonging(roster).filter(|player| !there.contains(player)) {
            if let Some(table) =
                self.tables.iter().find(|table| belonging(&table.roster).any(|own| own == player))
            {
                let name = player.to_string();
                return Err(SeatingFault::SeatedElsewhere { name, heat: self.number, table: table.number });
            }
        }
        Ok(())
    }

    /// Whether a rename at the table at this index alone would make two people of one. For namesakes at two
    /// tables, that is what it is for.
    pub fn would_split(&self, at: usize, player: &Player, other_heats: &[Self]) -> bool {
        let has_namesake = self.tables.iter().filter(|table| table.seats(player)).count() > 1;
        let plays_again = other_heats.iter().flat_map(|heat| &heat.tables).any(|table| table.lists(player));
        self.tables[at].lists(player) && plays_again && !has_namesake
    }

    /// The name that may have been meant.
    pub fn nearest(&self, typed: &Player) -> Option<String> {
        nearest_name(typed, self.players().into_iter())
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
            [] => Err(SeatingFault::NotSeated {
                name: player.to_string(),
                heat: self.number,
                nearest: self.nearest(player),
            }),
            [only] => Ok(only),
            [first, second, ..] => Err(SeatingFault::TwoTables {
                name: player.to_string(),
                tables: [first, second].map(|at| self.tables[at].number),
            }),
        }
    }
}
