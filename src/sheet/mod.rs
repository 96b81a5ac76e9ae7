//! Bytes to entries: encodings, documents, splitting.
//!
//! [`open`] gives a file's text, [`Draft::parse`] its entries as far as they can be told without
//! the round's letter, and [`Draft::finish`] the rest.

pub mod clean;
mod copy;
pub mod delimited;
mod document;
mod draft;
mod encoding;
mod entry;
#[cfg(any(test, fuzzing))]
mod exercise;
pub mod grid;
pub mod heading;
mod join;
pub mod kind;
mod names;
mod namesakes;
mod own_output;
mod pairs;
pub mod phrase;
mod player;
mod printable;
mod signing;
pub mod smiley;
pub mod spaced;
pub mod split;
pub mod unread;
pub mod workbook;

use std::borrow::Cow;

use document::{Format, Package};
pub use draft::{Draft, NEW_PART};
pub use encoding::{decode, lines};
pub use entry::Entry;
#[cfg(any(test, fuzzing))]
pub use exercise::exercise;
pub use join::{join, kept_whole, sort_out};
use kind::Kind;
pub use kind::{is_named_text, named_binary, size_limit};
pub use names::{Listed, names};
pub use namesakes::{extensions, near_names, turned_names};
pub use pairs::pairs;
pub use player::{LONGEST_NAME, Player};
pub use printable::{is_unprintable, printable};
pub use signing::Signing;
use workbook::Tab;

use crate::problem::{Binary, SheetFault};
use crate::words::{Lang, Vocabulary};

pub const MEBIBYTE: usize = 1 << 20;
pub const MOST_TEXT: usize = MEBIBYTE;
/// For a document, packed or unpacked, and for a file to import.
pub const MOST_DOCUMENT: usize = 20 * MEBIBYTE;
pub const MOST_ENTRIES: usize = 2000;
/// In characters.
pub const LONGEST_ENTRY: usize = 200;
pub const MOST_SHEETS_A_ROUND: usize = 5000;
pub const MOST_ENTRIES_A_ROUND: usize = 1_000_000;
/// The rows of a table, or the lines of a chat, that have something in them.
pub const MOST_ROWS: usize = 200_000;
/// As in a spreadsheet.
const MOST_COLUMNS: usize = 16_384;
/// The rows that have something in them, times the widest of them.
pub const MOST_CELLS: usize = 2_000_000;

/// What a file in a round turns out to hold.
#[derive(Debug, PartialEq, Eq)]
pub enum Content<'a> {
    Text(Cow<'a, str>),
    /// Our own output, saved beside the sheets.
    Report,
    /// Our own output, below lines that may be somebody's answers.
    ReportAndMore,
    /// Our settings, under another name.
    Settings,
    /// Several rows and columns, or several tabs, which `import` splits.
    Grid,
    Binary(Binary),
}

/// Whether `text` is over [`LONGEST_ENTRY`]. Such a text is not worth looking up either, which takes the
/// square of its length.
pub fn is_too_long(text: &str) -> bool {
    text.len() > LONGEST_ENTRY && text.chars().nth(LONGEST_ENTRY).is_some()
}

/// Reads the file called `name`. Of a file beyond its [`size_limit`], one byte more is enough.
pub fn open<'a>(name: &str, bytes: &'a [u8]) -> Result<Content<'a>, SheetFault> {
    let text = match body(name, bytes) {
        Ok(Body::Text(text)) => text,
        Ok(Body::Tabs(tabs)) => return as_content(workbook::as_list(&tabs)),
        Err(SheetFault::Binary(_)) if own_output::is_html_page(bytes) => return Ok(Content::Report),
        Err(SheetFault::Binary(kind)) => return Ok(Content::Binary(kind)),
        Err(SheetFault::NotText) if !kind::is_named_text(name) => return Ok(Content::Binary(Binary::Other)),
        // Only the start of it was read, which may end inside a letter.
        Err(SheetFault::NotText) if bytes.len() > MOST_TEXT => return Err(too_large(MOST_TEXT)),
        Err(fault) => return Err(fault),
    };
    if let Some(content) = own_output::recognise(&text) {
        return Ok(content);
    }
    // Of a plain file the bytes are measured, since only the first of a large one were read.
    within(if size_limit(bytes) == MOST_TEXT { bytes.len() } else { text.len() }, MOST_TEXT)?;
    if kind::is_delimited(name) { as_content(delimited::as_list(&text)?) } else { Ok(Content::Text(text)) }
}

/// A table is a sheet if it makes a list.
fn as_content(list: Option<String>) -> Result<Content<'static>, SheetFault> {
    let Some(list) = list else { return Ok(Content::Grid) };
    within(list.len(), MOST_TEXT).map(|()| Content::Text(list.into()))
}

/// Checks that `text`, saved as `player`'s sheet, would be read back, and counts its entries.
pub fn check(
    text: &str,
    player: &Player,
    lang: Option<Lang>,
    vocabulary: &mut Vocabulary,
) -> Result<usize, SheetFault> {
    match open(&player.file_name(), text.as_bytes())? {
        Content::Text(read) => {
            let split = join([&*read], player, lang, vocabulary).text;
            let draft = Draft::parse(&split, player.clone(), Default::default())?;
            draft.check_lengths().map(|()| draft.answers().len())
        }
        Content::Binary(kind) => Err(SheetFault::Binary(kind)),
        Content::Report | Content::ReportAndMore | Content::Settings | Content::Grid => {
            Err(SheetFault::Binary(Binary::Other))
        }
    }
}

/// What a file holds, out of its format.
pub enum Body<'a> {
    Text(Cow<'a, str>),
    Tabs(Vec<Tab>),
}

pub fn body<'a>(name: &str, bytes: &'a [u8]) -> Result<Body<'a>, SheetFault> {
    match Kind::of(name, bytes) {
        Kind::Binary(kind) => Err(SheetFault::Binary(kind)),
        Kind::Zip => unzipped(name, bytes),
        _ if bytes.len() > MOST_DOCUMENT => Err(too_large(MOST_DOCUMENT)),
        Kind::Rtf => Ok(Body::Text(document::rtf::text(bytes)?.into())),
        Kind::Text => decode(bytes).map(Body::Text).ok_or(SheetFault::NotText),
    }
}

fn unzipped(name: &str, bytes: &[u8]) -> Result<Body<'static>, SheetFault> {
    let or_archive =
        |fault| if kind::is_named_package(name) { fault } else { SheetFault::Binary(Binary::Archive) };
    within(bytes.len(), MOST_DOCUMENT).map_err(or_archive)?;
    let mut package = Package::open(bytes)?;
    Ok(match package.format()?.ok_or_else(|| or_archive(SheetFault::Damaged))? {
        Format::Word { name, xml } => Body::Text(document::word::text(&mut package, &name, &xml)?.into()),
        Format::OpenText => Body::Text(document::open_document::text(&mut package)?.into()),
        Format::Excel { name, xml } => Body::Tabs(workbook::excel::tabs(&mut package, &name, &xml)?),
        Format::OpenSheet => Body::Tabs(workbook::open_sheet::tabs(&mut package)?),
    })
}

/// The text of a plain file, a document, or a workbook of one row or column.
pub fn text_of<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, SheetFault> {
    match body(name, bytes)? {
        Body::Text(text) => Ok(text),
        Body::Tabs(tabs) => match as_content(workbook::as_list(&tabs))? {
            Content::Text(list) => Ok(list),
            _ => Err(SheetFault::Binary(Binary::Workbook)),
        },
    }
}

pub fn within(size: usize, limit: usize) -> Result<(), SheetFault> {
    if size > limit { Err(too_large(limit)) } else { Ok(()) }
}

fn too_large(limit: usize) -> SheetFault {
    SheetFault::TooLarge { mebibytes: limit / MEBIBYTE }
}

#[cfg(test)]
pub mod tests;
