//! The two things that an Excel cell's style tells a referee: it is struck out, or it is a date.

use foldhash::HashMap;
use jiff::SignedDuration;
use jiff::civil::date;

use crate::problem::SheetFault;
use crate::sheet::document::xml::Xml;

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub is_struck: bool,
    pub is_date: bool,
}

/// The styles that cells refer to by number.
pub fn read(part: &str) -> Result<Vec<Style>, SheetFault> {
    let mut xml = Xml::new(part);
    let mut formats = HashMap::default();
    let mut fonts = Vec::new();
    let mut styles = Vec::new();
    xml.element()?;
    while let Some(list) = xml.element()? {
        while let Some(item) = xml.element()? {
            match list.name() {
                "numFmts" => {
                    formats.insert(
                        item.number("numFmtId"),
                        shows_date(&item.get("formatCode").unwrap_or_default()),
                    );
                    xml.skip()?;
                }
                "fonts" => fonts.push(is_struck(&mut xml)?),
                "cellXfs" => {
                    let format = item.number("numFmtId");
                    let is_built_in_date = matches!(format, Some(14..=22 | 45..=47));
                    styles.push(Style {
                        is_struck: fonts.get(item.number("fontId").unwrap_or(0)) == Some(&true),
                        is_date: formats.get(&format).copied().unwrap_or(is_built_in_date),
                    });
                    xml.skip()?;
                }
                _ => xml.skip()?,
            }
        }
    }
    Ok(styles)
}

/// Reads the rest of a font.
pub fn is_struck(xml: &mut Xml) -> Result<bool, SheetFault> {
    let mut is_struck = false;
    xml.descendants(|tag, _| is_struck |= tag.name() == "strike" && tag.is_on())?;
    Ok(is_struck)
}

/// Whether a number format has a part of a date or time, outside its quotes, brackets and escapes.
fn shows_date(format: &str) -> bool {
    let mut chars = format.chars();
    while let Some(c) = chars.next() {
        match c.to_ascii_lowercase() {
            'y' | 'm' | 'd' | 'h' | 's' => return true,
            '"' => chars.find(|&c| c == '"'),
            '[' => chars.find(|&c| c == ']'),
            '\\' | '_' | '*' => chars.next(),
            _ => None,
        };
    }
    false
}

/// A count of days, as a date and a time.
pub fn moment(days: f64, counts_from_1904: bool) -> Option<String> {
    let start = if counts_from_1904 { date(1904, 1, 1) } else { date(1899, 12, 30) };
    let since = SignedDuration::from_secs((days * 86_400.0).round() as i64);
    let moment = start.at(0, 0, 0, 0).checked_add(since).ok()?;
    Some(format!("{} {}", moment.date(), moment.time()))
}
