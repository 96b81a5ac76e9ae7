//! A tournament's heats, and how more are added.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use foldhash::HashMap;

use super::meetings::{Meetings, Repeats};
use super::turns::Turns;
use super::{Heat, MOST_HEATS, MOST_PLAYERS, Table, Tables, search};
use crate::problem::{SeatingDoubt, SeatingFault, Warning};
use crate::rules::roster::Roster;
use crate::rules::{PictureSource, Settings, deck, nearest_name, teams};
use crate::sheet::{Player, turned_names};
use crate::tournament::Tournament;
use crate::words::Letter;

#[derive(Default)]
pub struct Plan {
    /// In order.
    pub heats: Vec<Heat>,
}

/// What new heats are to be like.
pub struct Terms {
    /// Of every table, but that they list all the players.
    pub settings: Settings,
    pub table_size: usize,
}

/// Who joins and who leaves before a heat.
pub struct Changes {
    pub added: Vec<Player>,
    pub dropped: Vec<Player>,
}

impl Terms {
    /// The fewest tables that seat everyone, if they can play on these terms.
    fn tables(&self) -> Result<usize, SeatingFault> {
        let Settings { players, rounds, .. } = &self.settings;
        let tables = players.len().div_ceil(self.table_size);
        let cards = self.settings.deck_size();
        let listed: BTreeSet<_> = players.iter().collect();
        if let Some(member) = self.settings.named_players().find(|member| !listed.contains(member)) {
            Err(SeatingFault::NotListed {
                name: member.to_string(),
                nearest: nearest_name(member, players.iter()),
            })
        } else if !(Settings::FEWEST_PLAYERS..=MOST_PLAYERS).contains(&players.len()) {
            Err(SeatingFault::PlayerCount { count: players.len(), limit: MOST_PLAYERS })
        } else if players.len() / tables < Settings::FEWEST_PLAYERS {
            Err(SeatingFault::LoneSeat { players: players.len() })
        } else if *rounds > cards {
            Err(SeatingFault::ShortDeck { rounds: *rounds, cards })
        } else {
            Ok(tables)
        }
    }

    /// The settings of one table of a heat.
    fn at_table(&self, heat: u32, players: Vec<Player>, letters: &[Letter]) -> Roster {
        // Copying the whole field for each table would take long.
        let &Settings {
            lang, rounds, seconds, without, seed, points, phrases, team_score, ref teams, ..
        } = &self.settings;
        let letters = letters.to_vec();
        let teams = teams.clone();
        let pictures = self.settings.pictures.clone();
        // A letter may come again in a later heat, and must not bring the same picture.
        let step = if pictures == PictureSource::Box { 0 } else { u64::from(heat) - 1 };
        let seed = seed.map(|seed| (seed + step) % (Settings::SEEDS.end() + 1));
        let mut settings = Settings {
            lang,
            rounds,
            seconds,
            without,
            seed,
            letters,
            pictures,
            points,
            phrases,
            teams,
            team_score,
            ..Settings::default()
        };
        settings.set_players(players);
        Roster::new(settings, Vec::new())
    }
}

impl Plan {
    /// The terms of the heat that follows the last.
    pub fn terms_after(&self, changes: &Changes) -> Result<Terms, SeatingFault> {
        let last = self.heats.last().ok_or(SeatingFault::PlayerCount { count: 0, limit: MOST_PLAYERS })?;
        let mut players = last.players();
        if let Some(player) = changes.dropped.iter().find(|player| !players.contains(player)) {
            return Err(SeatingFault::NobodyToDrop {
                name: player.to_string(),
                heat: last.number,
                nearest: last.nearest(player),
            });
        }
        for player in &changes.added {
            if !players.insert(player) {
                return Err(SeatingFault::AlreadySeated { name: player.to_string() });
            }
        }
        let stays = |player: &Player| !changes.dropped.contains(player);
        let mut settings = last.settings();
        settings.players = players.into_iter().filter(|player| stays(player)).cloned().collect();
        for team in &mut settings.teams {
            team.members.retain(stays);
        }
        Ok(Terms { settings, table_size: last.table_size })
    }

    /// Adds `count` heats with the fewest repeats that can be found or, given a ranking, with the leaders
    /// at the first table. `chance` is the seed if the terms have none.
    pub fn extend(
        &mut self,
        mut terms: Terms,
        count: usize,
        ranking: Option<&Tournament>,
        chance: u64,
    ) -> Result<Vec<Warning>, SeatingFault> {
        let tables = terms.tables()?;
        if self.last_number() as usize + count > MOST_HEATS {
            return Err(SeatingFault::TooManyHeats { limit: MOST_HEATS });
        }
        let seed = *terms.settings.seed.get_or_insert(chance % Settings::SEEDS.end());
        // The order in which the names were given has no bearing on the plan.
        terms.settings.players.sort();
        let players: Vec<_> = terms.settings.players.iter().collect();
        let mut warnings = self.doubts(&players, ranking)?;
        warnings.extend(teams::left_out(&terms.settings, players.iter().copied()));
        let heats = match ranking {
            Some(ranking) => vec![search::in_order(&by_rank(&players, ranking), tables); count],
            None => {
                let (meetings, turns) = self.so_far(&players);
                search::arrange(&meetings, &turns, tables, count, seed)
            }
        };
        for tables in heats {
            self.push(&terms, tables, seed);
        }
        Ok(warnings)
    }

    fn doubts(
        &self,
        players: &[&Player],
        ranking: Option<&Tournament>,
    ) -> Result<Vec<Warning>, SeatingFault> {
        let turned = turned_names(players).into_iter();
        let mut warnings: Vec<_> = turned
            .map(|(a, b)| Warning::NearNames {
                first: players[a].to_string(),
                second: players[b].to_string(),
            })
            .collect();
        if let Some(last) = self.heats.last() {
            let listed = last.players();
            let stayers = last.stayers()?;
            let seated_again =
                listed.difference(&stayers).filter(|player| players.binary_search(player).is_ok());
            let players: Vec<_> = seated_again.map(|player| player.to_string()).collect();
            if !players.is_empty() {
                warnings
                    .push(Warning::Seating(SeatingDoubt::SeatedThoughAway { players, heat: last.number }));
            }
        }
        if let Some(ranking) = ranking {
            warnings.extend(ranking.warnings.iter().cloned());
            if !ranking.is_over() {
                warnings.push(Warning::Seating(SeatingDoubt::EarlyRanking { heat: self.last_number() + 1 }));
            }
        }
        Ok(warnings)
    }

    fn last_number(&self) -> u32 {
        self.heats.last().map_or(0, |last| last.number)
    }

    fn push(&mut self, terms: &Terms, mut tables: Tables, seed: u64) {
        let letters = self.next_letters(&terms.settings, seed);
        tables.sort_by_key(|table| Reverse(table.len()));
        let heat = self.last_number() + 1;
        let table = |(number, mut seated): (u32, Vec<usize>)| {
            seated.sort_unstable();
            let players = seated.into_iter().map(|at| terms.settings.players[at].clone()).collect();
            Table { number, roster: terms.at_table(heat, players, &letters), drawn: Vec::new() }
        };
        self.heats.push(Heat {
            number: heat,
            table_size: terms.table_size,
            tables: (1..).zip(tables).map(table).collect(),
        });
    }

    /// The letters that the fewest heats have had, in the deck's order.
    fn next_letters(&self, settings: &Settings, seed: u64) -> Vec<Letter> {
        let spent: Vec<_> = self.heats.iter().map(Heat::spent).collect();
        let mut cards = deck::shuffled(settings.lang.unwrap_or_default(), seed);
        let out = settings.left_out();
        cards.retain(|&card| !out.contains(card));
        cards.sort_by_key(|&card| spent.iter().filter(|letters| letters.contains(card)).count());
        cards.truncate(settings.rounds as usize);
        cards
    }

    /// Among `players`, who are numbered in their order.
    fn so_far(&self, players: &[&Player]) -> (Meetings, Turns) {
        let numbers: HashMap<_, _> = players.iter().copied().zip(0..).collect();
        let numbered = |table: &Table| -> Vec<_> {
            table.seated().filter_map(|player| numbers.get(player).copied()).collect()
        };
        let mut meetings = Meetings::new(players.len());
        let mut turns = Turns::new(players.len());
        for heat in &self.heats {
            meetings.add(&heat.tables.iter().map(numbered).collect());
            // Those who have left since still made their tables larger.
            let largest = heat.tables.iter().map(|table| table.seated().count()).max().unwrap_or(0);
            let smaller = heat.tables.iter().filter(|table| table.seated().count() < largest);
            smaller.flat_map(numbered).for_each(|player| turns.give(player, 1));
        }
        (meetings, turns)
    }

    /// Everyone whom any table lists.
    pub fn players(&self) -> Vec<&Player> {
        Vec::from_iter(self.heats.iter().flat_map(Heat::players).collect::<BTreeSet<_>>())
    }

    pub fn repeats(&self) -> Repeats {
        self.so_far(&self.players()).0.repeats()
    }
}

/// The indices of `players`, the leaders first. Whoever has not played comes last.
fn by_rank(players: &[&Player], ranking: &Tournament) -> Vec<usize> {
    let ranks: HashMap<_, _> =
        ranking.standings.iter().map(|entrant| (&entrant.player, entrant.rank)).collect();
    let mut order: Vec<_> = (0..players.len()).collect();
    order.sort_by_key(|&at| ranks.get(players[at]).copied().unwrap_or(usize::MAX));
    order
}
