//! Reads an OpenDocument workbook (`.ods`).
//!
//! Cells hold the same paragraphs as a text document, so the reader of those is used.

use super::Tab;
use crate::problem::SheetFault;
use crate::sheet::document::open_document::{self, Reader};
use crate::sheet::document::xml::Tag;
use crate::sheet::document::{Formatting, Package};
use crate::sheet::grid::Grid;

struct Workbook<'a> {
    reader: Reader<'a>,
    tabs: Vec<Tab>,
    grid: Grid,
    /// The rows of this tab so far, empty ones too.
    rows: usize,
    /// Where each run of columns ends, and the formatting of its cells that have none of their own.
    columns: Vec<(usize, Formatting)>,
}

pub fn tabs(package: &mut Package) -> Result<Vec<Tab>, SheetFault> {
    let (content, styles) = open_document::parts(package)?;
    read(&content, &styles)
}

pub fn read(content: &str, styles: &str) -> Result<Vec<Tab>, SheetFault> {
    let reader = Reader::new(content, styles)?;
    let mut workbook =
        Workbook { reader, tabs: Vec::new(), grid: Grid::default(), rows: 0, columns: Vec::new() };
    workbook.children()?;
    Ok(workbook.tabs)
}

fn repeats(tag: &Tag, attribute: &str) -> usize {
    tag.get(attribute).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

impl Workbook<'_> {
    fn children(&mut self) -> Result<(), SheetFault> {
        while let Some(tag) = self.reader.xml.element()? {
            match tag.name() {
                "table" if self.reader.style(&tag, "style-name").is_some_and(Formatting::hides) => {
                    self.reader.xml.skip()?
                }
                "table" => {
                    self.rows = 0;
                    self.columns = Vec::new();
                    self.children()?;
                    self.tabs.extend(Tab::new(tag.get("name").unwrap_or_default(), self.grid.take_rows()));
                }
                "table-column" => {
                    let start = self.columns.last().map_or(0, |&(end, _)| end);
                    let formatting = self.reader.style(&tag, "default-cell-style-name").unwrap_or_default();
                    self.columns
                        .push((start.saturating_add(repeats(&tag, "number-columns-repeated")), formatting));
                    self.reader.xml.skip()?;
                }
                "table-row" => self.row(&tag)?,
                "tracked-changes" | "shapes" | "dde-links" => self.reader.xml.skip()?,
                _ => self.children()?,
            }
        }
        Ok(())
    }

    fn row(&mut self, row: &Tag) -> Result<(), SheetFault> {
        let row_formatting = self.reader.style(row, "default-cell-style-name");
        let mut cells = Vec::new();
        let mut start = 0_usize;
        while let Some(cell) = self.reader.xml.element()? {
            let end = start.saturating_add(repeats(&cell, "number-columns-repeated"));
            let column_formatting = self.columns.get(self.columns.partition_point(|&(end, _)| end <= start));
            let formatting = self
                .reader
                .style(&cell, "style-name")
                .or(row_formatting)
                .or(column_formatting.map(|&(_, formatting)| formatting));
            let shown = self.reader.text(formatting.unwrap_or_default())?;
            // A date may show without its seconds. A covered cell lies under a merged one.
            let text = cell.get("date-value").unwrap_or(shown);
            let is_error = text.starts_with('#') && cell.get("formula").is_some();
            if cell.name() == "table-cell" && !is_error && !text.trim().is_empty() {
                cells.push((start..end, text));
            }
            start = end;
        }
        let first = self.rows;
        self.rows = first.saturating_add(repeats(row, "number-rows-repeated"));
        if cells.is_empty() {
            return Ok(());
        }
        for line in first..self.rows {
            for (columns, text) in &cells {
                columns.clone().try_for_each(|column| self.grid.put(line + 1, column, text))?;
            }
        }
        Ok(())
    }
}
