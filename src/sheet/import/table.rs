//! Finds a table's header and its shape, and the rows that are the round's.

use super::columns::{
    self, MOST_COLUMNS, heads_names, holds_only, holds_words, is_figure, is_list, is_titled,
};
use super::context::Found;
use super::{Context, Import, Options, Shape, by_columns, by_rows, repeats};
use crate::problem::ImportFault;
use crate::sheet::grid::Row;
use crate::sheet::heading::{self, words};
use crate::sheet::spaced::commonest_initial;
use crate::sheet::workbook::Tab;
use crate::words::Lang;

/// Reads the tab that is named after the round, or else the first.
pub fn split_tab(
    mut tabs: Vec<Tab>,
    options: &Options,
    context: &mut Context,
) -> Result<Import, ImportFault> {
    let round_of = |tab: &Tab| columns::round_number(&tab.name).filter(|_| heading::names_round(&tab.name));
    let rounds: Vec<_> = tabs.iter().filter_map(round_of).collect();
    let at = match tabs.iter().position(|tab| round_of(tab) == Some(context.round)) {
        Some(at) => at,
        None if tabs.is_empty() => return Err(ImportFault::Empty),
        None if rounds.len() > 1 => {
            return Err(ImportFault::OtherRounds { wanted: context.round, found: rounds });
        }
        None => 0,
    };
    let mut import = split(tabs.remove(at).rows, options, context)?;
    import.other_tabs = tabs.into_iter().map(|tab| tab.name).collect();
    Ok(import)
}

pub fn split(mut rows: Vec<Row>, options: &Options, context: &mut Context) -> Result<Import, ImportFault> {
    if rows.is_empty() {
        return Err(ImportFault::Empty);
    }
    let header = rows.iter().position(|row| row.filled().count() > 1 && !is_field(row));
    let mut table = rows.split_off(header.unwrap_or(0));
    let rounds = columns::of_rounds(&table[0], &table[1..]);
    let shape = options
        .table_shape()
        .or_else(|| header.and_then(|_| guess(&table, context)))
        .ok_or(ImportFault::UnclearShape)?;
    let other_rounds = match rounds {
        Some(column) => keep_round(&mut table, column, shape, context.round)?,
        None => 0,
    };
    context.settle_letter(table.iter().skip(1).flat_map(Row::filled).map(|(_, cell)| cell));

    let mut import = Import { other_rounds, ..Import::default() };
    import.skipped.extend(rows.iter().flat_map(Row::filled).map(|(_, title)| title.to_owned()));
    let submissions = if shape == Shape::Rows {
        by_rows::read(&table, options, context, &mut import)?
    } else {
        by_columns::read(&table, context, &mut import)?
    };
    repeats::settle(submissions, shape, options.keep, context, &mut import)?;
    context.check_names(
        &import.sheets.iter().map(|part| Found { name: &part.name, is_sure: true }).collect::<Vec<_>>(),
    )?;
    Ok(import)
}

/// Above the header may stand a title, or a field such as `Lettre;C`.
fn is_field(row: &Row) -> bool {
    let [label, value] = &row.cells[..] else { return false };
    let is_label = (heading::is_field(label) && !heads_names(label))
        || words(label) == ["manche"]
        || words(label) == ["round"];
    is_label && (value.len() <= 2 || is_figure(value))
}

/// Keeps the rows of `round`, leaves bare numbers in the `column` that names it, and counts the other rows.
fn keep_round(table: &mut Vec<Row>, column: usize, shape: Shape, round: u32) -> Result<usize, ImportFault> {
    let body = table.split_off(1);
    let mut found: Vec<_> = columns::cells(&body, column).filter_map(columns::round_number).collect();
    found.sort_unstable();
    found.dedup();
    if !found.contains(&round) {
        return Err(ImportFault::OtherRounds { wanted: round, found });
    }
    let (count, mut above) = (body.len(), None);
    for mut row in body {
        // Under a header of names, a round's number may be written once for all its rows.
        let implied = if found.len() == 1 { Some(round) } else { above.filter(|_| shape == Shape::Columns) };
        let own = columns::round_number(row.cell(column)).or(implied);
        above = Some(own.ok_or(ImportFault::NoRound { line: row.line })?);
        if own == Some(round) {
            if columns::round_number(row.cell(column)).is_some() {
                row.cells[column] = round.to_string();
            }
            table.push(row);
        }
    }
    Ok(count + 1 - table.len())
}

fn guess(table: &[Row], context: &mut Context) -> Option<Shape> {
    let (header, body) = table.split_first()?;
    let is_stamp = |cell: &str| is_figure(cell) && cell.len() >= 5 && cell.contains([':', '/', '-', '.']);
    let has_stamps = header
        .filled()
        .take(8)
        .any(|(at, title)| !columns::is_aside(title) && holds_only(body, at, is_stamp));
    let heads_form = |cell: &str| {
        heads_names(cell)
            || (is_titled(cell, &["mots", "words", "reponses", "answers"]) && words(cell).len() == 1)
    };
    if has_stamps
        || header.filled().take(MOST_COLUMNS).any(|(at, cell)| heads_form(cell) && holds_words(body, at))
    {
        return Some(Shape::Rows);
    }
    // A first row that holds answers is no header, and nothing then tells rows from columns.
    let letter = commonest_initial(
        body.iter().flat_map(Row::filled).flat_map(|(_, cell)| cell.split([',', ' ', '\n'])),
    )
    .map(|(letter, _)| letter);
    let lang = context.lang.unwrap_or(Lang::ALL[0]);
    let mut is_answer = |cell: &str| {
        let word = context.vocabulary.word(cell.split([',', ';', '\n', ' ']).next().unwrap_or(cell), lang);
        word.initial() == letter
            && (word.is_noun_as_typed()
                || cell.starts_with(char::is_lowercase) && word.is_common()
                || is_list(cell))
    };
    let later: Vec<_> = header.filled().skip(1).take(MOST_COLUMNS).map(|(_, cell)| is_answer(cell)).collect();
    let first_is_answer = header.filled().take(1).any(|(_, cell)| is_answer(cell));
    let first_column_has_letter = body.iter().any(|row| {
        commonest_initial(row.filled().take(1).map(|(_, cell)| cell)).map(|(first, _)| first) == letter
    });
    let mostly_answers = later.iter().filter(|&&is_answer| is_answer).count() * 2 > later.len();
    let is_headless = mostly_answers && (first_is_answer || !first_column_has_letter || later.len() > 1);
    (!body.is_empty() && !is_headless).then_some(Shape::Columns)
}
