//! Reads an Excel workbook (`.xlsx`) a cell at a time, so that the limits hold before memory is spent.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::strokes::Strokes;
use super::{MOST_TABS, Tab};
use crate::problem::SheetFault::{self, Damaged};
use crate::sheet::document::Package;
use crate::sheet::document::xml::Xml;
use crate::sheet::grid::Grid;
use crate::sheet::{MEBIBYTE, MOST_CELLS, within};

/// calamine keeps some hundred bytes for a style that takes five in the file.
const MOST_STYLES: usize = 2 * MEBIBYTE;

pub fn tabs(package: &mut Package) -> Result<Vec<Tab>, SheetFault> {
    let strokes = look_over(package)?;
    let mut workbook = Xlsx::new(Cursor::new(package.bytes)).map_err(|_| Damaged)?;
    let (mut tabs, mut grid, mut count) = (Vec::new(), Grid::default(), 0);
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    if sheets.len() > MOST_TABS {
        return Err(SheetFault::TooManyTabs { limit: MOST_TABS });
    }
    for sheet in sheets {
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(|_| Damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| Damaged)? {
            count += 1;
            if count > MOST_CELLS {
                return Err(SheetFault::TooManyCells { limit: MOST_CELLS });
            }
            if !cells.styles().get(style).is_some_and(is_struck) {
                let (row, column) = cell.get_position();
                grid.put(
                    row as usize + 1,
                    column as usize,
                    strokes.without_struck(&text_of(cell.get_value()))?,
                )?;
            }
        }
        tabs.extend(Tab::new(sheet.name, grid.take_rows()));
    }
    Ok(tabs)
}

fn is_struck(style: &Style) -> bool {
    style.font.as_ref().is_some_and(|font| font.has_strikethrough())
}

/// Checks the sizes of the parts, which calamine does not, and finds what is struck inside cells.
fn look_over(package: &mut Package) -> Result<Strokes, SheetFault> {
    let mut texts = Vec::new();
    package.each_part(|name, bytes| {
        if name.ends_with("styles.xml") {
            within(bytes.len(), MOST_STYLES)?;
        } else if name.ends_with(".xml") && (name.contains("sharedstrings") || name.contains("worksheets/")) {
            texts.push(String::from_utf8_lossy(bytes).into_owned());
        }
        Ok(())
    })?;
    let mut strokes = Strokes::default();
    if texts.iter().any(|text| text.contains("strike")) {
        texts.iter().try_for_each(|text| strokes.read(&mut Xml::new(text)))?;
    }
    Ok(strokes)
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) => text.clone(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::DateTime(moment) if (0.0..1e6).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        DataRef::Bool(value) => value.to_string(),
        DataRef::DateTime(_) | DataRef::DurationIso(_) | DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}
