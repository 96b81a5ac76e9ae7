//! Keeps of a table that holds several rounds the rows of one.

use super::Shape;
use super::columns::{self, MOST_FIELDS, is_aside, is_list, is_titled};
use crate::problem::ImportFault;
use crate::sheet::grid::Row;
use crate::sheet::heading::{self, WORD_TITLES};
use crate::words::Keywords;

static TITLES: Keywords = Keywords::named("round-columns");

/// The letters of `2ième`.
const LONGEST_ORDINAL: usize = 4;

/// The number in a cell such as `2`, `Manche 2` or `2e`.
fn number_in(cell: &str) -> Option<u32> {
    if let Ok(number) = cell.replace(',', ".").parse::<f64>() {
        return Some(number as u32).filter(|&whole| whole > 0 && f64::from(whole) == number);
    }
    let mut numbers = cell.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let only = numbers.next().filter(|_| numbers.next().is_none() && !is_list(cell))?;
    only.parse().ok().filter(|&number| number > 0)
}

/// The round that a title such as `Manche 2` names.
pub fn named_in(title: &str) -> Option<u32> {
    number_in(title).filter(|_| heading::names_round(title))
}

/// The round that a row announces, if that is all that it does.
fn announced(row: &Row) -> Option<u32> {
    let mut cells = row.filled();
    cells.next().filter(|_| cells.next().is_none()).and_then(|(_, title)| named_in(title))
}

/// The column that says which round each row is of.
fn column_of(header: &Row, body: &[Row]) -> Option<usize> {
    let numbers_rounds = |&at: &usize| {
        let title = header.cell(at);
        let is_title = is_titled(title, &TITLES)
            && !is_titled(title, &WORD_TITLES)
            && number_in(title).is_none()
            && !is_aside(title);
        // Under `Que vois-tu dans cette manche ?`, `3 chats` is an answer.
        let is_short = |cell: &str| cell.chars().filter(|c| c.is_alphabetic()).count() <= LONGEST_ORDINAL;
        let read =
            |cell: &str| named_in(cell).or_else(|| number_in(cell).filter(|_| is_title && is_short(cell)));
        (is_title || title.is_empty())
            && 2 * columns::cells(body, at).filter_map(read).count() > columns::cells(body, at).count()
    };
    (0..header.cells.len().min(MOST_FIELDS)).find(numbers_rounds)
}

/// Keeps the header of `table` and the rows of `round`, and counts the others. Rounds are numbered in
/// a column, or announced on rows of their own. The first may be so among the `titles` above the header.
pub fn keep(table: &mut Vec<Row>, titles: &[Row], shape: Shape, round: u32) -> Result<usize, ImportFault> {
    let column = column_of(&table[0], &table[1..]);
    if column.is_none() && !table.iter().any(|row| announced(row).is_some()) {
        return Ok(0);
    }
    let body = table.split_off(1);
    let own_round = |row: &Row| column.map_or_else(|| announced(row), |at| number_in(row.cell(at)));
    let mut above = titles.iter().rev().find_map(announced).filter(|_| column.is_none());
    let mut found: Vec<_> = body.iter().filter_map(own_round).chain(above).collect();
    found.sort_unstable();
    found.dedup();
    if !found.contains(&round) {
        return Err(ImportFault::OtherRounds { wanted: round, found });
    }
    let mut others = 0;
    for mut row in body {
        let own = own_round(&row);
        // In a form each player answers for themselves. Elsewhere a round's number is written once.
        let implied = match column {
            Some(_) if found.len() == 1 => Some(round),
            Some(_) if shape == Shape::Rows => None,
            _ => above,
        };
        above = Some(own.or(implied).ok_or(ImportFault::NoRound { line: row.line })?);
        match (own, column) {
            (Some(_), None) => continue,
            (Some(number), Some(at)) => row.cells[at] = number.to_string(),
            (None, _) => {}
        }
        if above == Some(round) {
            table.push(row);
        } else {
            others += 1;
        }
    }
    Ok(others)
}
