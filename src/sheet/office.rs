//! The text of a Word (`.docx`) or OpenDocument (`.odt`) file, a paragraph or cell a line.

use std::io::{Cursor, Read};

use quick_xml::events::Event;
use zip::ZipArchive;

use super::kind::has_extension;
use super::{MOST_DOCUMENT, within};
use crate::problem::{Binary, SheetFault};

/// Elements whose text is not on the page: deletions, comments, footnotes, field codes, and the
/// second copy that Word keeps of a text box. Paragraph settings hold `tab` elements that are none.
const UNSEEN: [&str; 15] = [
    "del",
    "moveFrom",
    "instrText",
    "Fallback",
    "pPr",
    "posOffset",
    "align",
    "tracked-changes",
    "annotation",
    "note",
    "automatic-styles",
    "number",
    "title",
    "desc",
    "binary-data",
];

pub fn text(name: &str, bytes: &[u8]) -> Result<String, SheetFault> {
    let is_named_document = has_extension(name, &["docx", "odt"]);
    let or_archive = |fault| if is_named_document { fault } else { SheetFault::Binary(Binary::Archive) };
    within(bytes.len(), MOST_DOCUMENT).map_err(or_archive)?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| SheetFault::Damaged)?;
    let media_type = part(&mut archive, "mimetype")?.unwrap_or_default();
    if media_type.contains("spreadsheet") || archive.index_for_name("xl/workbook.xml").is_some() {
        return Err(SheetFault::Binary(Binary::Workbook));
    }
    // Word for the web numbers its main part.
    let parts: &[&str] = if media_type.contains("opendocument.text") {
        &["content.xml"]
    } else {
        &["word/document.xml", "word/document2.xml"]
    };
    for name in parts {
        if let Some(xml) = part(&mut archive, name)? {
            return paragraphs(&xml).ok_or(SheetFault::Damaged);
        }
    }
    Err(or_archive(SheetFault::Damaged))
}

fn part(archive: &mut ZipArchive<Cursor<&[u8]>>, name: &str) -> Result<Option<String>, SheetFault> {
    let Some(index) = archive.index_for_name(name) else { return Ok(None) };
    let file = archive.by_index(index).map_err(|_| SheetFault::Damaged)?;
    within(usize::try_from(file.size()).unwrap_or(usize::MAX), MOST_DOCUMENT)?;
    // The size that the archive states may be a lie.
    let mut bytes = Vec::new();
    file.take(MOST_DOCUMENT as u64 + 1).read_to_end(&mut bytes).map_err(|_| SheetFault::Damaged)?;
    within(bytes.len(), MOST_DOCUMENT)?;
    String::from_utf8(bytes).map(Some).map_err(|_| SheetFault::Damaged)
}

/// Word splits a word across runs at will, so only paragraphs and breaks end a line.
pub(super) fn paragraphs(xml: &str) -> Option<String> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut text = String::new();
    // Word's text stands in `t` elements; OpenDocument's anywhere in a paragraph.
    let (mut depth, mut in_text) = (0_usize, 0_usize);
    let holds_text = |name: &str| name.ends_with(":t") || ["t", "text:p", "text:h"].contains(&name);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) if UNSEEN.contains(&tag.local_name().as_ref()) => {
                reader.read_to_end(tag.name()).ok()?;
            }
            Event::Start(tag) => {
                depth += 1;
                in_text += usize::from(holds_text(tag.name().as_ref()));
                // A text box starts in the middle of its anchor's paragraph.
                if matches!(tag.local_name().as_ref(), "txbxContent" | "text-box") {
                    text.push('\n');
                }
            }
            Event::End(tag) => {
                depth = depth.checked_sub(1)?;
                in_text = in_text.saturating_sub(holds_text(tag.name().as_ref()).into());
                text.extend(character(tag.local_name().as_ref()));
            }
            Event::Empty(tag) => text.extend(character(tag.local_name().as_ref())),
            Event::Text(run) if in_text > 0 => {
                text.extend(run.chars().map(|c| if c.is_ascii_whitespace() && c != '\t' { ' ' } else { c }))
            }
            Event::CData(run) if in_text > 0 => text.push_str(&run),
            Event::GeneralRef(name) if in_text > 0 => match name.resolve_char_ref().ok()? {
                Some(c) => text.push(c),
                None => text.push_str(quick_xml::escape::resolve_predefined_entity(&name)?),
            },
            Event::Eof => return (depth == 0).then_some(text),
            _ => {}
        }
    }
}

/// The character that the end of an element stands for.
fn character(element: &str) -> Option<char> {
    match element {
        "p" | "h" | "br" | "cr" | "line-break" => Some('\n'),
        "tab" | "ptab" => Some('\t'),
        "s" => Some(' '),
        "noBreakHyphen" => Some('-'),
        _ => None,
    }
}
