//! The cells of a workbook's visible tabs.

pub mod excel;
pub mod open_sheet;
mod strokes;

use super::grid::{self, Row};

/// Each costs a reading of its part, and many may name the same part.
const MOST_TABS: usize = 100;

/// A worksheet with something in it.
pub struct Tab {
    pub name: String,
    pub rows: Vec<Row>,
}

impl Tab {
    fn new(name: String, rows: Vec<Row>) -> Option<Self> {
        (!rows.is_empty()).then_some(Self { name, rows })
    }
}

/// A workbook of one row or one column as the lines of a sheet. Several tabs are no list.
pub fn as_list(tabs: &[Tab]) -> Option<String> {
    match tabs {
        [] => Some(String::new()),
        [only] => grid::as_list(&only.rows),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
