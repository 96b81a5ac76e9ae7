//! Finds a table's tab, its header and its shape.

use super::columns::{self, MOST_FIELDS, heads_names, holds_only, holds_words, is_figure, is_list};
use super::context::{Found, NameSite};
use super::{Context, Import, Options, Shape, by_columns, by_rows, repeats, rounds};
use crate::problem::ImportFault;
use crate::sheet::grid::Row;
use crate::sheet::heading::{self, words};
use crate::sheet::spaced::commonest_initial;
use crate::sheet::workbook::Tab;

/// Reads the tab that is named after the round, or else the first that has a table.
pub fn split_tab(
    mut tabs: Vec<Tab>,
    options: &Options,
    context: &mut Context,
) -> Result<Import, ImportFault> {
    let round_of = |tab: &Tab| rounds::named_in(&tab.name);
    let found: Vec<_> = tabs.iter().filter_map(round_of).collect();
    let at = match tabs.iter().position(|tab| round_of(tab) == Some(context.round)) {
        Some(at) => at,
        None if tabs.is_empty() => return Err(ImportFault::Empty),
        None if found.len() > 1 => {
            return Err(ImportFault::OtherRounds { wanted: context.round, found });
        }
        // A cover or a notice may come first.
        None => tabs.iter().position(|tab| tab.rows.iter().any(|row| row.filled().count() > 1)).unwrap_or(0),
    };
    let tab = tabs.remove(at);
    let is_odd = round_of(&tab).is_some_and(|round| round != context.round);
    let mut import = split(tab.rows, options, context)?;
    import.odd_tab = is_odd.then_some(tab.name);
    import.other_tabs = tabs.into_iter().map(|tab| tab.name).collect();
    Ok(import)
}

pub fn split(mut rows: Vec<Row>, options: &Options, context: &mut Context) -> Result<Import, ImportFault> {
    if rows.is_empty() {
        return Err(ImportFault::Empty);
    }
    let header = rows.iter().position(|row| row.filled().count() > 1 && !is_field(row));
    let mut table = rows.split_off(header.unwrap_or(0));
    // Two exports that were pasted together have two headers.
    let line = table[0].line;
    let titles = table[0].cells.clone();
    table.retain(|row| row.line == line || row.cells != titles);
    let shape = options
        .table_shape()
        .or_else(|| header.and_then(|_| guess(&table, context)))
        .ok_or(ImportFault::UnclearShape)?;
    let other_rounds = rounds::keep(&mut table, &rows, shape, context.round)?;
    context.settle_letter(table.iter().skip(1).flat_map(Row::texts));

    let mut import = Import { other_rounds, ..Import::default() };
    import.skipped.extend(rows.iter().flat_map(Row::texts).map(str::to_owned));
    let submissions = if shape == Shape::Rows {
        by_rows::read(&table, options, context, &mut import)?
    } else {
        by_columns::read(&table, context, &mut import)?
    };
    repeats::settle(submissions, shape, options.keep, context, &mut import)?;
    let found =
        import.sheets.iter().map(|part| Found { name: &part.name, site: NameSite::Header, text: &part.text });
    context.check_names(&found.collect::<Vec<_>>())?;
    Ok(import)
}

/// Above the header may stand a title, or a field such as `Lettre;C`.
fn is_field(row: &Row) -> bool {
    let [label, value] = &row.cells[..] else { return false };
    let is_label =
        (heading::is_field(label) && !heads_names(label)) || heading::ROUND.has(&words(label).join(" "));
    is_label && (value.len() <= 2 || is_figure(value))
}

fn guess(table: &[Row], context: &mut Context) -> Option<Shape> {
    let (header, body) = table.split_first()?;
    let is_stamp = |cell: &str| is_figure(cell) && cell.len() >= 5 && cell.contains([':', '/', '-', '.']);
    let has_stamps = header
        .filled()
        .take(8)
        .any(|(at, title)| !columns::is_aside(title) && holds_only(body, at, is_stamp));
    let heads_form = |cell: &str| heads_names(cell) || heading::LONE_TITLES.has(&words(cell).join(" "));
    if has_stamps
        || header.filled().take(MOST_FIELDS).any(|(at, cell)| heads_form(cell) && holds_words(body, at))
    {
        return Some(Shape::Rows);
    }
    // A first row that holds answers is no header, and nothing then tells rows from columns.
    let letter = commonest_initial(
        body.iter().flat_map(Row::filled).flat_map(|(_, cell)| cell.split([',', ' ', '\n'])),
    )
    .map(|(letter, _)| letter);
    let lang = context.lang.unwrap_or_default();
    let mut is_answer = |cell: &str| {
        let word = context.vocabulary.word(cell.split([',', ';', '\n', ' ']).next().unwrap_or(cell), lang);
        word.initial() == letter
            && (word.is_noun_as_typed()
                || cell.starts_with(char::is_lowercase) && word.is_common()
                || is_list(cell))
    };
    let later: Vec<_> = header.filled().skip(1).take(MOST_FIELDS).map(|(_, cell)| is_answer(cell)).collect();
    let first_is_answer = header.filled().take(1).any(|(_, cell)| is_answer(cell));
    let first_column_has_letter = body.iter().any(|row| {
        commonest_initial(row.filled().take(1).map(|(_, cell)| cell)).map(|(first, _)| first) == letter
    });
    let mostly_answers = later.iter().filter(|&&is_answer| is_answer).count() * 2 > later.len();
    let is_headless = mostly_answers && (first_is_answer || !first_column_has_letter || later.len() > 1);
    (!body.is_empty() && !is_headless).then_some(Shape::Columns)
}
