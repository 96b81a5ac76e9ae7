//! Reads the pairs of words that `compare` is given in a file.

use super::grid::Row;
use super::{Body, body, delimited};
use crate::problem::SheetFault;

/// Each line's number and its cells, which tabs part. A cell may be quoted, as a spreadsheet saves it.
pub fn pairs(bytes: &[u8]) -> Result<Vec<(usize, Vec<String>)>, SheetFault> {
    let mut rows = match body("", bytes)? {
        Body::Text(text) => rows_of(&text)?,
        Body::Tabs(tabs) => tabs.into_iter().flat_map(|tab| tab.rows).collect(),
    };
    rows.retain(|row| !row.cell(0).starts_with('#'));
    Ok(rows.into_iter().map(|row| (row.line, row.cells)).collect())
}

/// A stray quote is just punctuation. It must not swallow the lines below it.
fn rows_of(text: &str) -> Result<Vec<Row>, SheetFault> {
    let swallows_lines = |row: &Row| row.filled().any(|(_, cell)| cell.contains('\t') && cell.contains('\n'));
    match delimited::rows_by(text, b'\t') {
        Ok(rows) if !rows.iter().any(swallows_lines) => Ok(rows),
        Ok(_) | Err(SheetFault::UnclosedQuote { .. }) => delimited::rows_by(&text.replace('"', ""), b'\t'),
        Err(fault) => Err(fault),
    }
}
