//! Reads an Excel workbook (`.xlsx`) a cell at a time, so that the limits hold before memory is spent.

use super::excel_styles::{self, Style};
use super::{MOST_TABS, Tab};
use crate::problem::SheetFault::{self, Damaged};
use crate::sheet::MOST_CELLS;
use crate::sheet::clean::gap_for;
use crate::sheet::document::Package;
use crate::sheet::document::xml::{Tag, Xml};
use crate::sheet::grid::Grid;

/// What the cells of every tab refer to.
struct Workbook {
    texts: Vec<Text>,
    styles: Vec<Style>,
    counts_from_1904: bool,
}

/// A cell's text without its struck words. The cell's own font holds only for runs that have none.
#[derive(Default)]
struct Text {
    in_plain_cell: String,
    in_struck_cell: String,
}

/// `main` is the workbook's own part, which is called `name`.
pub fn tabs(package: &mut Package, name: &str, main: &str) -> Result<Vec<Tab>, SheetFault> {
    let mut visible = Vec::new();
    let mut counts_from_1904 = false;
    Xml::new(main).descendants(|tag, _| match tag.name() {
        "sheet" if tag.get("state").is_none_or(|state| state == "visible") && visible.len() <= MOST_TABS => {
            visible.push((tag.get("name").unwrap_or_default(), tag.get("id").unwrap_or_default()));
        }
        "workbookPr" => counts_from_1904 |= tag.has("date1904", "1") || tag.has("date1904", "true"),
        _ => {}
    })?;
    if visible.len() > MOST_TABS {
        return Err(SheetFault::TooManyTabs { limit: MOST_TABS });
    }
    let mut common = |kind: &str| -> Result<String, SheetFault> {
        let part = package.related(name, kind)?.unwrap_or_else(|| format!("xl/{kind}.xml"));
        Ok(package.part(&part)?.unwrap_or_default())
    };
    let workbook = Workbook {
        texts: shared_texts(&common("sharedStrings")?)?,
        styles: excel_styles::read(&common("styles")?)?,
        counts_from_1904,
    };
    let mut tabs = Vec::new();
    let mut grid = Grid::default();
    for (title, id) in visible {
        let link = package.link(name, |link| link.has("Id", &id))?.ok_or(Damaged)?;
        if link.kind == "worksheet" {
            workbook.read_tab(&package.part(&link.part)?.ok_or(Damaged)?, &mut grid)?;
            tabs.extend(Tab::new(title, grid.take_rows()));
        }
    }
    Ok(tabs)
}

fn shared_texts(part: &str) -> Result<Vec<Text>, SheetFault> {
    let mut xml = Xml::new(part);
    let mut texts = Vec::new();
    xml.element()?;
    xml.each("si", |xml, _| {
        texts.push(Text::read(xml)?);
        if texts.len() > MOST_CELLS { Err(SheetFault::TooManyCells { limit: MOST_CELLS }) } else { Ok(()) }
    })?;
    Ok(texts)
}

impl Workbook {
    /// A row or a cell that does not say where it stands follows the one before.
    fn read_tab(&self, part: &str, grid: &mut Grid) -> Result<(), SheetFault> {
        let mut xml = Xml::new(part);
        let mut line = 0_usize;
        xml.element()?.ok_or(Damaged)?;
        xml.each("sheetData", |xml, _| {
            xml.each("row", |xml, row| {
                line = row.number("r").unwrap_or(line.saturating_add(1));
                let mut column = 0_usize;
                xml.each("c", |xml, cell| {
                    column =
                        cell.get("r").and_then(|place| column_of(&place)).unwrap_or(column.saturating_add(1));
                    grid.put(line, column - 1, &self.read_cell(xml, cell)?)
                })
            })
        })
    }

    fn read_cell(&self, xml: &mut Xml, cell: &Tag) -> Result<String, SheetFault> {
        let style = self.styles.get(cell.number("s").unwrap_or(0)).copied().unwrap_or_default();
        let mut value = String::new();
        let mut inline = None;
        while let Some(tag) = xml.element()? {
            match tag.name() {
                "v" => value = xml.text()?,
                "is" => inline = Some(Text::read(xml)?),
                _ => xml.skip()?,
            }
        }
        if let Some(text) = inline {
            return Ok(text.shown(style));
        }
        Ok(match (cell.get("t").as_deref(), value.trim()) {
            (Some("e"), _) | (_, "") => String::new(),
            (Some("s"), at) => {
                at.parse().ok().and_then(|at: usize| self.texts.get(at)).ok_or(Damaged)?.shown(style)
            }
            _ if style.is_struck => String::new(),
            (Some("b"), value) => matches!(value, "1" | "true").to_string(),
            (None | Some("n"), value) if let Ok(number) = value.parse::<f64>() => {
                let moment = || excel_styles::moment(number, self.counts_from_1904);
                style.is_date.then(moment).flatten().unwrap_or_else(|| number.to_string())
            }
            (_, value) => unescaped(value),
        })
    }
}

impl Text {
    fn read(xml: &mut Xml) -> Result<Self, SheetFault> {
        let mut text = Self::default();
        text.add_runs(xml)?;
        Ok(text)
    }

    fn add_runs(&mut self, xml: &mut Xml) -> Result<(), SheetFault> {
        let mut own_font_is_struck = None;
        while let Some(tag) = xml.element()? {
            match tag.name() {
                "r" => self.add_runs(xml)?,
                "rPr" => own_font_is_struck = Some(excel_styles::is_struck(xml)?),
                "t" => {
                    let run = unescaped(&xml.text()?);
                    for (text, cell_is_struck) in
                        [(&mut self.in_plain_cell, false), (&mut self.in_struck_cell, true)]
                    {
                        match own_font_is_struck.unwrap_or(cell_is_struck) {
                            true if text.is_empty() => {}
                            true => *text += gap_for(&run),
                            false => *text += &run,
                        }
                    }
                }
                _ => xml.skip()?,
            }
        }
        Ok(())
    }

    fn shown(&self, style: Style) -> String {
        if style.is_struck { &self.in_struck_cell } else { &self.in_plain_cell }.clone()
    }
}

/// The column of `AB12`, from 1.
fn column_of(place: &str) -> Option<usize> {
    let letters = place.bytes().take_while(u8::is_ascii_alphabetic);
    letters
        .map(|letter| usize::from(letter.to_ascii_uppercase() - b'A') + 1)
        .reduce(|column, letter| column.saturating_mul(26).saturating_add(letter))
}

/// Excel writes a character that XML cannot hold by its code: `_x000D_`.
fn unescaped(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once("_x") {
        plain += before;
        let code = after.get(..5).and_then(|code| u32::from_str_radix(code.strip_suffix('_')?, 16).ok());
        match code.and_then(char::from_u32) {
            Some(c) => {
                plain.push(c);
                text = &after[5..];
            }
            None => {
                plain += "_x";
                text = after;
            }
        }
    }
    plain + text
}
