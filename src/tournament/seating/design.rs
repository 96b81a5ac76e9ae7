//! Known ways to seat players so that no two meet twice.

use super::field::Field;
use super::starters::{STARTERS, Starter};
use super::{MOST_HEATS, Tables};

/// As many heats as we know how to make with no repeat, at tables whose sizes differ by one at the most.
pub fn heats(players: usize, tables: usize) -> Vec<Tables> {
    let size = players.div_ceil(tables);
    let seats = size * tables;
    let last: Vec<_> = (players..seats).collect();
    let fits = |starter: &&Starter| {
        let first = starter.first_heat();
        first.len() == tables && first[0].len() == size
    };
    let mut best = without(full(tables, size), &last);
    for starter in STARTERS.iter().filter(fits) {
        // Players who never meet can be spared at no cost. Those of one table cost one heat.
        let spared = if last.len() <= starter.fixed() {
            last.clone()
        } else {
            starter.first_heat().concat()[..last.len()].to_vec()
        };
        let heats = without(starter.heats(), &spared);
        if heats.len() > best.len() {
            best = heats;
        }
    }
    best
}

/// Takes some players out and renumbers the others. A heat that has two of them at one table is dropped.
fn without(mut heats: Vec<Tables>, spared: &[usize]) -> Vec<Tables> {
    let gaps = |table: &Vec<usize>| table.iter().filter(|player| spared.contains(player)).count();
    heats.retain(|heat| heat.iter().all(|table| gaps(table) <= 1));
    for table in heats.iter_mut().flatten() {
        table.retain(|player| !spared.contains(player));
        for player in table {
            *player -= spared.iter().filter(|&gone| gone < player).count();
        }
    }
    heats
}

/// Heats in which every table is full.
fn full(tables: usize, size: usize) -> Vec<Tables> {
    if size == 2 {
        return round_robin(tables);
    }
    let mut heats = slopes(tables, size);
    // The players of a column have not met yet, so each column can hold a small tournament of its own.
    if size > 1 && tables.is_multiple_of(size) {
        for inner in full(tables / size, size) {
            let in_column = |column: usize| {
                inner.iter().map(move |table| table.iter().map(|row| column * tables + row).collect())
            };
            heats.push((0..size).flat_map(in_column).collect());
        }
    }
    heats
}

/// The players stand in a grid, with a row for each table and a column for each seat. A heat's tables are
/// the lines of one slope, and two lines of different slopes cross once at the most.
fn slopes(tables: usize, size: usize) -> Vec<Tables> {
    let field = Field::of(tables).filter(|_| size <= tables);
    let count = match field {
        Some(_) => tables,
        // With plain remainders, two slopes clash if their difference times a column's number is 0.
        None => (1..tables)
            .find(|slope| (1..size).any(|column| (slope * column).is_multiple_of(tables)))
            .unwrap_or(tables),
    };
    let row = |start: usize, slope: usize, column: usize| match &field {
        Some(field) => field.add(start, field.multiply(slope, column)),
        None => (start + slope * column) % tables,
    };
    let line = |start, slope| (0..size).map(|column| column * tables + row(start, slope, column)).collect();
    (0..count.min(MOST_HEATS)).map(|slope| (0..tables).map(|start| line(start, slope)).collect()).collect()
}

/// For pairs: one player stays put, and the others go round.
fn round_robin(tables: usize) -> Vec<Tables> {
    let ring = 2 * tables - 1;
    let pair = |turn: usize, at: usize| {
        vec![(turn + at) % ring, if at == 0 { ring } else { (turn + ring - at) % ring }]
    };
    (0..ring.min(MOST_HEATS)).map(|turn| (0..tables).map(|at| pair(turn, at)).collect()).collect()
}
