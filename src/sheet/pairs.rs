//! Reads the pairs of words that `compare` is given in a file.

use super::grid::Row;
use super::{Body, body, delimited};
use crate::problem::SheetFault;

/// The rows, whose cells tabs part. A cell may be quoted, as a spreadsheet saves it.
pub fn pairs(bytes: &[u8]) -> Result<Vec<Row>, SheetFault> {
    let mut rows = match body("", bytes)? {
        Body::Text(text) => rows_of(&text)?,
        Body::Tabs(tabs) => tabs.into_iter().flat_map(|tab| tab.rows).collect(),
    };
    rows.retain(|row| !row.cell(0).starts_with('#'));
    Ok(rows)
}

/// A stray quote is just punctuation. It must not swallow the lines below it.
fn rows_of(text: &str) -> Result<Vec<Row>, SheetFault> {
    let swallows_lines = |row: &Row| row.texts().any(|cell| cell.contains('\t') && cell.contains('\n'));
    match delimited::rows_by(text, b'\t') {
        Ok(rows) if !rows.iter().any(swallows_lines) => Ok(rows),
        Ok(_) | Err(SheetFault::UnclosedQuote { .. }) => delimited::rows_by(&text.replace('"', ""), b'\t'),
        Err(fault) => Err(fault),
    }
}
