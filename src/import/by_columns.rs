//! Reads a spreadsheet with a column a player, under a header of names.

use super::columns::{heads_names, heads_sums, is_aside, is_figure, is_list, is_tally};
use super::repeats::Submission;
use super::{Context, Import, Part};
use crate::problem::ImportFault;
use crate::sheet::delimited::{closes_note, opens_note};
use crate::sheet::grid::Row;
use crate::sheet::heading;
use crate::words::Keywords;

static UNTITLED: Keywords = Keywords::named("untitled-columns");

/// A row of sums, or of titles under the names.
fn is_referees(row: &Row) -> bool {
    let is_sums = row.texts().all(is_tally)
        && row.texts().any(|cell| cell.contains(|c: char| c.is_ascii_digit()))
        && !row.texts().all(is_figure);
    row.texts().count() > 1 && (is_sums || row.texts().all(heading::is_title))
}

/// Whether a row of the body is of names: those of a second block, or the true ones under a title.
fn is_header(row: &Row, context: &mut Context) -> bool {
    row.texts().count() > 1
        && row.texts().all(|cell| {
            cell.starts_with(char::is_uppercase) && !is_list(cell) && !context.is_like_answer(cell)
        })
        && row
            .texts()
            .any(|cell| context.is_like_name(cell) && (context.knows(cell) || !context.is_noun(cell)))
}

/// What a spreadsheet calls a column that has no title.
fn is_untitled(title: &str) -> bool {
    UNTITLED.has(title.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '))
}

pub fn read(
    table: &[Row],
    context: &mut Context,
    import: &mut Import,
) -> Result<Vec<Submission>, ImportFault> {
    let Some((header, body)) = table.split_first() else { return Ok(Vec::new()) };
    let mut texts = vec![String::new(); header.cells.len()];
    let body = match body {
        [words @ .., titles, sums] if titles.texts().all(heads_sums) && sums.texts().all(is_figure) => words,
        _ => body,
    };
    for row in body {
        if is_referees(row) {
            import.skipped.extend(row.texts().filter(|cell| !is_figure(cell)).map(str::to_owned));
            continue;
        } else if is_header(row, context) {
            return Err(ImportFault::SecondHeader { line: row.line });
        }
        for (at, cell) in row.filled() {
            if !header.cell(at).is_empty() {
                texts[at] += &format!("{cell}\n");
            } else if !is_figure(cell) {
                return Err(ImportFault::Nameless { line: row.line, text: cell.to_owned() });
            }
            // A note with an unquoted comma in it pushes the rest of its row along.
            if at > 0 && opens_note(row.cell(at - 1)) && closes_note(cell) {
                import.doubtful.push((header.cell(at).to_owned(), cell.to_owned()));
            }
        }
    }
    let mut submissions = Vec::new();
    for (at, title) in header.filled() {
        let name = title.trim_end_matches([':', ' ']);
        let text = std::mem::take(&mut texts[at]);
        let is_label = heads_names(name)
            || is_untitled(name)
            || heading::is_title(name)
            || !name.contains(char::is_alphabetic);
        let has_words = text.contains(char::is_alphabetic);
        if !context.knows(name) && is_aside(name) {
            import.skipped.extend(has_words.then(|| name.to_owned()));
        } else if has_words || context.knows(name) || (text.is_empty() && !is_label) {
            let part = Part { name: name.to_owned(), text, team: None };
            submissions.push(Submission { part, position: at + 1, instant: None });
        }
    }
    Ok(submissions)
}
