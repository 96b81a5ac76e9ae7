//! Reads a spreadsheet with a column a player, under a header of names.

use super::columns::{heads_names, is_aside, is_figure};
use super::repeats::Submission;
use super::{Context, Import, Part};
use crate::problem::ImportFault;
use crate::sheet::delimited::{closes_note, opens_note};
use crate::sheet::grid::Row;
use crate::sheet::heading::{self, words};

fn is_total(row: &Row) -> bool {
    row.filled().all(|(_, cell)| is_figure(cell) || words(cell) == ["total"])
        && row.filled().any(|(_, cell)| !is_figure(cell))
        && row.filled().count() > 1
}

pub fn read(table: &[Row], context: &Context, import: &mut Import) -> Result<Vec<Submission>, ImportFault> {
    let Some((header, body)) = table.split_first() else { return Ok(Vec::new()) };
    let mut texts = vec![String::new(); header.cells.len()];
    for row in body.iter().filter(|row| !is_total(row)) {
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
        let (name, text) = (title.trim_end_matches([':', ' ']), std::mem::take(&mut texts[at]));
        let is_label = heads_names(name) || heading::is_title(name) || !name.contains(char::is_alphabetic);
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
