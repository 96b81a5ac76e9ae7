//! Reads delimited text as a spreadsheet saves it, finding its delimiter.

use super::grid::{self, Grid, Row};
use super::{LONGEST_ENTRY, MOST_CELLS, lines};
use crate::problem::SheetFault;

/// Of two that fit equally well, the later is taken.
pub const DELIMITERS: [u8; 4] = *b"|,;\t";
/// How many rows, and bytes, are enough to tell the delimiter.
const SAMPLE_ROWS: usize = 50;
const SAMPLE_BYTES: usize = 1 << 20;
/// Put after the last row. If it does not come back as a row, a quote swallowed it.
const SENTINEL: &str = "\u{1}";
const MOST_CELLS_IN_A_NOTE: usize = 10;

pub fn rows(text: &str) -> Result<Vec<Row>, SheetFault> {
    rows_among(text, &DELIMITERS)
}

fn rows_among(text: &str, delimiters: &[u8]) -> Result<Vec<Row>, SheetFault> {
    // Excel's own way to name the delimiter.
    let named =
        text.strip_prefix("sep=").and_then(|rest| rest.bytes().next()).filter(u8::is_ascii_punctuation);
    let text = if named.is_some() { text.trim_start_matches(|c| !matches!(c, '\r' | '\n')) } else { text };
    let text = with_plain_line_ends(text);
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let likeliest = || delimiters.iter().copied().max_by_key(|&delimiter| evenness(sample, delimiter));
    let delimiter = named.or_else(likeliest).unwrap_or(b',');
    parse(text, delimiter)
}

/// The rows of `text`, where the delimiter is known.
pub fn rows_by(text: &str, delimiter: u8) -> Result<Vec<Row>, SheetFault> {
    parse(with_plain_line_ends(text), delimiter)
}

fn with_plain_line_ends(text: &str) -> String {
    lines(text).fold(String::with_capacity(text.len()), |all, line| all + line + "\n")
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

/// How many rows are as wide as the first that has two cells filled, and that width.
fn evenness(sample: &str, delimiter: u8) -> (usize, usize) {
    let filled = |record: &csv::StringRecord| record.iter().filter(|cell| !cell.trim().is_empty()).count();
    let shapes = records(sample, delimiter).map(|record| (filled(&record), record.len()));
    let shapes: Vec<_> = shapes.filter(|&(filled, _)| filled > 0).take(SAMPLE_ROWS).collect();
    let header = shapes.iter().find(|(filled, _)| *filled > 1).map_or(0, |&(_, width)| width);
    (shapes.iter().filter(|(_, width)| *width == header).count(), header)
}

fn parse(mut text: String, delimiter: u8) -> Result<Vec<Row>, SheetFault> {
    // The reader holds a whole row in memory, so the cells are counted first.
    if text.bytes().filter(|&byte| byte == delimiter).count() > MOST_CELLS {
        return Err(SheetFault::TooManyCells { limit: MOST_CELLS });
    }
    text += SENTINEL;
    let mut grid = Grid::default();
    let mut line = 1;
    let mut records = records(&text, delimiter).peekable();
    while let Some(record) = records.next() {
        // The reader's position is that of the blank lines before a row.
        if let Some(position) = record.position() {
            let blanks =
                text.bytes().skip(position.byte() as usize).take_while(|&byte| byte == b'\n').count();
            line = position.line() as usize + blanks;
        }
        if records.peek().is_some() {
            record.iter().enumerate().try_for_each(|(column, cell)| grid.put(line, column, cell))?;
        } else if record.as_slice() == SENTINEL {
            return Ok(grid.take_rows());
        }
    }
    Err(SheetFault::UnclosedQuote { line })
}

/// One player's file of one row or one column as the lines of a sheet. More of both is no list.
pub fn as_list(text: &str) -> Result<Option<String>, SheetFault> {
    // Below the first line, a bar only parts the entries of a cell.
    let has_bars = lines(text).next().is_some_and(|first| first.contains('|'));
    let delimiters: Vec<_> =
        DELIMITERS.into_iter().filter(|&delimiter| has_bars || delimiter != b'|').collect();
    let mut rows = match rows_among(text, &delimiters) {
        // A stray quote is just punctuation to the reader of plain lists.
        Err(SheetFault::UnclosedQuote { .. }) => rows_among(&text.replace('"', ""), &delimiters)?,
        rows => rows?,
    };
    for row in &mut rows {
        row.cells = with_notes_whole(row.cells.iter().map(String::as_str));
    }
    Ok(grid::as_list(&rows))
}

/// Whether `cell` opens a note and leaves it open.
pub fn opens_note(cell: &str) -> bool {
    cell.rfind('(') > cell.rfind(')') && !cell.ends_with(":(")
}

/// Whether `cell` closes a note that it did not open. A smiley closes none.
pub fn closes_note(cell: &str) -> bool {
    cell.split_once(')')
        .is_some_and(|(before, _)| !before.contains('(') && !before.ends_with([':', ';', '-']))
}

/// Puts back together the cells that an unquoted comma inside a note had parted. They must all be
/// one player's.
pub fn with_notes_whole<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut whole: Vec<String> = Vec::new();
    let mut open = None;
    for cell in cells {
        let mut cell = cell.to_owned();
        open = open.filter(|&first: &usize| {
            whole.len() - first < MOST_CELLS_IN_A_NOTE && whole[first].len() < LONGEST_ENTRY
        });
        if let Some(first) = open.take_if(|_| closes_note(&cell)) {
            whole.push(cell);
            cell = whole.split_off(first).join(", ");
        }
        if opens_note(&cell) {
            open = Some(whole.len());
        }
        whole.push(cell);
    }
    whole
}
