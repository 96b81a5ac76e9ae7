//! What may make a ranking unfair: one person under two names, unequal chances, tables that differ.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::played::PlayedLetter;
use super::{HeatLocation, PlayedGame, Record, UnplayedGame};
use crate::problem::{SeatingDoubt, Warning};
use crate::rules::commonest;
use crate::sheet::near_names;

pub struct Doubts {
    pub warnings: Vec<Warning>,
    /// No warning is of the kind that `--strict` refuses.
    pub are_games_alike: bool,
}

/// The tables that have begun in each seated heat.
type Heats<'a> = BTreeMap<&'a HeatLocation, Vec<&'a PlayedGame>>;

pub fn find(records: &[Record], tables: &[PlayedGame], unplayed: Vec<UnplayedGame>) -> Doubts {
    let mut heats = Heats::new();
    for table in tables {
        if let Some(heat) = table.seated_heat() {
            heats.entry(heat).or_default().push(table);
        }
    }
    let mut uneven = two_tables(records, tables);
    for tables in heats.values() {
        uneven.extend(other_letters(tables));
        uneven.extend(other_points(tables));
    }
    let lengths = unequal_lengths(tables, &heats);
    let is_late = |game: &UnplayedGame| game.heat.as_ref().is_some_and(|heat| heats.contains_key(heat));
    let are_games_alike = uneven.is_empty() && lengths.is_none() && !unplayed.iter().any(is_late);

    let mut warnings = not_begun(unplayed, &heats);
    // A table that stands out in its heat is not named again.
    let stands_out = |table: &&PlayedGame| {
        uneven
            .iter()
            .any(|doubt| matches!(doubt, SeatingDoubt::OtherPoints { odd, .. } if odd.0 == table.folder))
    };
    let others: Vec<_> = tables.iter().filter(|table| !stands_out(table)).collect();
    warnings.extend(uneven.into_iter().chain(other_points(&others)).map(Warning::Seating));
    warnings.extend(namesakes(records, tables));
    let games = extremes(records.iter().map(|record| (record.player.to_string(), record.games.len())));
    warnings.extend(games.map(|(fewest, most)| Warning::UnequalGames { fewest, most }));
    warnings.extend(lengths);
    Doubts { warnings, are_games_alike }
}

/// Seated heats that are all played out may differ from each other, as a longer final does.
fn unequal_lengths(tables: &[PlayedGame], heats: &Heats) -> Option<Warning> {
    let among = |tables: &Vec<&PlayedGame>| {
        let (shortest, longest) =
            extremes(tables.iter().map(|table| (table.folder.clone(), table.letters.len())))?;
        Some(Warning::UnequalLengths { shortest, longest })
    };
    if tables.iter().all(|table| table.is_over && table.seated_heat().is_some()) {
        heats.values().find_map(among)
    } else {
        among(&tables.iter().collect())
    }
}

/// A seated heat that is still to come is named as a whole, and any other game by itself.
fn not_begun(unplayed: Vec<UnplayedGame>, begun: &Heats) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let mut heats = Vec::new();
    let mut games = Vec::new();
    for game in unplayed {
        match game.heat.filter(|heat| heat.is_seated && !begun.contains_key(heat)) {
            Some(heat) => heats.push(heat.number),
            None => games.push(game.folder),
        }
        warnings.extend(game.warnings);
    }
    heats.dedup();
    if !heats.is_empty() {
        warnings.push(Warning::Seating(SeatingDoubt::HeatsNotBegun { heats }));
    }
    if !games.is_empty() {
        warnings.push(Warning::Seating(SeatingDoubt::NotBegun { games }));
    }
    warnings
}

/// The first round in which each table strays from most. Between equal camps, the fixed letter
/// is the usual one.
fn other_letters(tables: &[&PlayedGame]) -> Vec<SeatingDoubt> {
    let mut rounds: BTreeMap<u32, Vec<(&PlayedGame, PlayedLetter)>> = BTreeMap::new();
    for &table in tables {
        for &played in &table.letters {
            rounds.entry(played.round).or_default().push((table, played));
        }
    }
    let mut doubts = Vec::new();
    let mut named = HashSet::default();
    for (round, all) in rounds {
        let fixed = all.iter().filter(|(_, played)| played.is_fixed);
        let fixed_first = fixed.chain(all.iter().filter(|(_, played)| !played.is_fixed));
        let letter = commonest(fixed_first.map(|(_, played)| played.letter));
        let Some((usual, expected)) = all.iter().find(|(_, played)| Some(played.letter) == letter) else {
            continue;
        };
        for (odd, played) in all.iter().filter(|(_, played)| played.letter != expected.letter) {
            if named.insert(&odd.folder) {
                doubts.push(SeatingDoubt::OtherLetter {
                    round,
                    odd: (odd.folder.clone(), played.letter.as_char()),
                    usual: (usual.folder.clone(), expected.letter.as_char()),
                });
            }
        }
    }
    doubts
}

fn other_points(tables: &[&PlayedGame]) -> Vec<SeatingDoubt> {
    let points = commonest(tables.iter().map(|table| table.points));
    let Some(usual) = tables.iter().find(|table| Some(table.points) == points) else { return Vec::new() };
    let shown = |table: &PlayedGame| (table.folder.clone(), [table.points.unique, table.points.shared]);
    let odd = tables.iter().filter(|table| table.points != usual.points);
    odd.map(|odd| SeatingDoubt::OtherPoints { odd: shown(odd), usual: shown(usual) }).collect()
}

fn two_tables(records: &[Record], tables: &[PlayedGame]) -> Vec<SeatingDoubt> {
    let mut doubts = Vec::new();
    for Record { player, games } in records {
        let mut seats = BTreeMap::new();
        for table in games.iter().map(|&(at, _)| &tables[at]) {
            if let Some(first) = table.seated_heat().and_then(|heat| seats.insert(heat, &table.folder)) {
                let games = [first.clone(), table.folder.clone()];
                doubts.push(SeatingDoubt::TwoTables { name: player.to_string(), games });
            }
        }
    }
    doubts
}

fn namesakes(records: &[Record], tables: &[PlayedGame]) -> Vec<Warning> {
    // Nobody plays twice at one table, nor in one seated heat.
    let are_at_once = |a: usize, b: usize| {
        a == b || (tables[a].seated_heat().is_some() && tables[a].heat == tables[b].heat)
    };
    let are_two = |a: &Record, b: &Record| {
        a.games.iter().any(|&(own, _)| b.games.iter().any(|&(other, _)| are_at_once(own, other)))
    };
    // A name is paired with one earlier name at the most, so that the warnings grow in step with the players.
    let mut warnings = Vec::new();
    let mut paired = HashSet::default();
    for (a, b) in near_names(&records.iter().map(|record| &record.player).collect::<Vec<_>>()) {
        let first = &records[a];
        let second = &records[b];
        if !paired.contains(&b) && !are_two(first, second) {
            paired.insert(b);
            warnings.push(Warning::NearNames {
                first: first.player.to_string(),
                second: second.player.to_string(),
            });
        }
    }
    warnings
}

type Counted<T> = (T, usize);

/// The items of the least and the greatest count, if those differ.
fn extremes<T>(items: impl Iterator<Item = Counted<T>> + Clone) -> Option<(Counted<T>, Counted<T>)> {
    let least = items.clone().min_by_key(|item| item.1)?;
    let greatest = items.min_by_key(|item| std::cmp::Reverse(item.1))?;
    (least.1 != greatest.1).then_some((least, greatest))
}
