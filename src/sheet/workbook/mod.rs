//! The cells of a workbook's visible tabs.

pub mod excel;
pub mod open_sheet;
mod strokes;

use super::grid::Row;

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

#[cfg(test)]
mod tests;
