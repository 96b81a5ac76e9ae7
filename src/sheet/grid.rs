//! Rows of cells, within the limits, and what makes them one player's list.

use super::{MOST_CELLS, MOST_COLUMNS, MOST_DOCUMENT, MOST_ROWS, within};
use crate::problem::SheetFault;

/// A row with something in it, up to its last cell that has.
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.filled().map(|(_, cell)| cell)
    }

    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// Gathers the tables of one file, and refuses a cell that would take them past a limit.
#[derive(Default)]
pub struct Grid {
    rows: Vec<Row>,
    width: usize,
    /// In the tables that were taken already.
    earlier_rows: usize,
    earlier_cells: usize,
    bytes: usize,
}

impl Grid {
    /// Cells come row by row. An empty one costs nothing.
    pub fn put(&mut self, line: usize, column: usize, text: &str) -> Result<(), SheetFault> {
        self.bytes += text.len();
        within(self.bytes, MOST_DOCUMENT)?;
        let text = text.trim();
        if text.is_empty() {
            return Ok(());
        }
        let mut row = self.rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new() });
        let rows = self.rows.len() + 1;
        self.width = self.width.max(column.saturating_add(1));
        if self.earlier_rows + rows > MOST_ROWS {
            return Err(SheetFault::TooManyRows { limit: MOST_ROWS });
        } else if self.width > MOST_COLUMNS {
            return Err(SheetFault::TooManyColumns { limit: MOST_COLUMNS });
        } else if rows.saturating_mul(self.width) > MOST_CELLS - self.earlier_cells {
            return Err(SheetFault::TooManyCells { limit: MOST_CELLS });
        }
        if row.cells.len() <= column {
            row.cells.resize(column + 1, String::new());
        }
        row.cells[column] = text.to_owned();
        self.rows.push(row);
        Ok(())
    }

    /// Ends a table.
    pub fn take_rows(&mut self) -> Vec<Row> {
        self.earlier_rows += self.rows.len();
        self.earlier_cells += self.rows.len() * std::mem::take(&mut self.width);
        std::mem::take(&mut self.rows)
    }
}

/// A longer run of empty rows is shortened.
const MOST_GAP: usize = 100;

/// One row or one column as the lines of a sheet. More of both is no list.
pub fn as_list(rows: &[Row]) -> Option<String> {
    let first = rows.first().and_then(|row| row.filled().next()).map(|(column, _)| column);
    if rows.len() > 1 && rows.iter().any(|row| row.filled().any(|(column, _)| Some(column) != first)) {
        return None;
    }
    let mut list = String::new();
    let mut line = 1;
    for row in rows {
        // Each row keeps its number, for errors to name.
        let gap = row.line.saturating_sub(line).clamp(usize::from(!list.is_empty()), MOST_GAP);
        list.extend(std::iter::repeat_n('\n', gap));
        let cells = row.texts().collect::<Vec<_>>().join("\n");
        line = row.line.saturating_add(cells.matches('\n').count());
        list += &cells;
    }
    Some(list)
}
