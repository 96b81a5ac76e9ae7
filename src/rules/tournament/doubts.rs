//! What may make a ranking unfair: one person under two names, unequal chances, tables that differ.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashSet;

use super::{HeatLocation, PlayedGame, Record, UnplayedGame};
use crate::problem::{SeatingDoubt, Warning};
use crate::rules::commonest::commonest;
use crate::sheet::near_names;

pub struct Doubts {
    pub warnings: Vec<Warning>,
    pub are_heats_even: bool,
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
    let uneven: Vec<_> = heats
        .values()
        .flat_map(|tables| other_letters(tables).into_iter().chain(other_points(tables)))
        .collect();
    let is_late = |game: &UnplayedGame| game.heat.as_ref().is_some_and(|heat| heats.contains_key(heat));
    let are_heats_even = uneven.is_empty() && !unplayed.iter().any(is_late);

    let mut warnings = not_begun(unplayed, &heats);
    // A table that stands out in its heat is not named again.
    let stands_out = |table: &&PlayedGame| {
        uneven
            .iter()
            .any(|doubt| matches!(doubt, SeatingDoubt::OtherPoints { odd, .. } if odd.0 == table.folder))
    };
    let others: Vec<_> = tables.iter().filter(|table| !stands_out(table)).collect();
    let doubts = uneven.into_iter().chain(other_points(&others)).chain(two_tables(records, tables));
    warnings.extend(doubts.map(Warning::Seating));
    warnings.extend(namesakes(records, tables));
    let games = extremes(records.iter().map(|(player, games)| (player.to_string(), games.len())));
    warnings.extend(games.map(|(fewest, most)| Warning::UnequalGames { fewest, most }));
    let lengths = extremes(tables.iter().map(|table| (table.folder.clone(), table.letters.len())));
    warnings.extend(lengths.map(|(shortest, longest)| Warning::UnequalLengths { shortest, longest }));
    Doubts { warnings, are_heats_even }
}

/// A seated heat that is still to come is named as a whole, and any other game by itself.
fn not_begun(unplayed: Vec<UnplayedGame>, begun: &Heats) -> Vec<Warning> {
    let (mut warnings, mut heats, mut games) = (Vec::new(), Vec::new(), Vec::new());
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

/// The first round in which each table strays from most. Between equal camps, the fixed letter is the usual one.
fn other_letters(tables: &[&PlayedGame]) -> Vec<SeatingDoubt> {
    let rounds: BTreeSet<_> =
        tables.iter().flat_map(|table| &table.letters).map(|&(round, _)| round).collect();
    let (mut doubts, mut named) = (Vec::new(), HashSet::default());
    for round in rounds {
        let mut played = Vec::new();
        for &table in tables {
            let letters = table.letters.iter().filter(|&&(number, _)| number == round);
            played.extend(letters.map(|&(_, letter)| (table, letter)));
        }
        let fixed = |table: &PlayedGame| table.fixed_letters.get(round.checked_sub(1)? as usize).copied();
        played.sort_by_key(|&(table, letter)| fixed(table) != Some(letter));
        let letter = commonest(played.iter().map(|&(_, letter)| letter));
        let Some(&(usual, letter)) = played.iter().find(|&&(_, own)| Some(own) == letter) else { continue };
        for &(odd, own) in played.iter().filter(|&&(table, own)| own != letter && named.insert(&table.folder))
        {
            doubts.push(SeatingDoubt::OtherLetter {
                round,
                odd: (odd.folder.clone(), own.as_char()),
                usual: (usual.folder.clone(), letter.as_char()),
            });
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
    for (player, games) in records {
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
    let are_two = |a: usize, b: usize| {
        records[a].1.iter().any(|&(own, _)| records[b].1.iter().any(|&(other, _)| are_at_once(own, other)))
    };
    // A name is paired with one earlier name at the most, so that the warnings grow in step with the players.
    let mut paired = HashSet::default();
    let near = near_names(&records.iter().map(|(player, _)| player).collect::<Vec<_>>());
    let name = |at: usize| records[at].0.to_string();
    near.into_iter()
        .filter(|&(a, b)| !paired.contains(&b) && !are_two(a, b) && paired.insert(b))
        .map(|(a, b)| Warning::NearNames { first: name(a), second: name(b) })
        .collect()
}

type Counted<T> = (T, usize);

/// The items of the least and the greatest count, if those differ.
fn extremes<T>(items: impl Iterator<Item = Counted<T>> + Clone) -> Option<(Counted<T>, Counted<T>)> {
    let least = items.clone().min_by_key(|item| item.1)?;
    let greatest = items.min_by_key(|item| std::cmp::Reverse(item.1))?;
    (least.1 != greatest.1).then_some((least, greatest))
}
