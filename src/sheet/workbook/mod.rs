//! The cells of a workbook's visible tabs.

pub mod excel;
mod excel_styles;
pub mod open_sheet;

use super::grid::{self, Row};

/// Each costs a search of the archive.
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
