//! Bytes to entries: encodings, documents, splitting, import.
//!
//! [`open`] gives a file's text, [`Draft::parse`] its entries as far as they can be told without
//! the round's letter, and [`Draft::finish`] the rest.

mod clean;
mod draft;
mod encoding;
mod entry;
#[cfg(any(test, fuzzing))]
mod exercise;
mod grid;
mod heading;
pub mod import;
mod kind;
mod office;
mod player;
mod rtf;
mod signing;
mod spaced;
mod split;

use std::borrow::Cow;

pub use clean::printable;
pub use draft::Draft;
pub use encoding::{decode, lines};
pub use entry::Entry;
#[cfg(any(test, fuzzing))]
pub use exercise::exercise;
use kind::Kind;
pub use kind::{is_litter, is_named_binary, size_limit};
pub use player::{LONGEST_NAME, Player, near_names};
pub use signing::Signing;
pub use spaced::{join, kept_whole};

use crate::problem::{Binary, SheetFault};
use crate::words::{Lang, Vocabulary};

const MEBIBYTE: usize = 1 << 20;
pub const MOST_TEXT: usize = MEBIBYTE;
/// For a document, packed or unpacked, and for a file to import.
pub const MOST_DOCUMENT: usize = 20 * MEBIBYTE;
pub const MOST_ENTRIES: usize = 2000;
/// In characters.
pub const LONGEST_ENTRY: usize = 200;
pub const MOST_SHEETS_A_ROUND: usize = 5000;
pub const MOST_ENTRIES_A_ROUND: usize = 1_000_000;

/// What a file in a round turns out to hold.
#[derive(Debug, PartialEq, Eq)]
pub enum Content<'a> {
    Text(Cow<'a, str>),
    /// Our own output, saved beside the sheets.
    Report,
    /// Several rows and columns, which `import` splits.
    Grid,
    Binary(Binary),
}

/// Reads the file called `name`. Of a file beyond its [`size_limit`], one byte more is enough.
pub fn open<'a>(name: &str, bytes: &'a [u8]) -> Result<Content<'a>, SheetFault> {
    let text = match text_of(name, bytes) {
        Err(SheetFault::Binary(kind)) => return Ok(Content::Binary(kind)),
        text => text?,
    };
    if kind::is_report(&text) {
        return Ok(Content::Report);
    }
    // Of a plain file the bytes are measured, since only the first of a large one were read.
    within(if size_limit(bytes) == MOST_TEXT { bytes.len() } else { text.len() }, MOST_TEXT)?;
    Ok(match kind::is_spreadsheet(name).then(|| grid::as_list(&text)) {
        None => Content::Text(text),
        Some(Some(list)) => Content::Text(list.into()),
        Some(None) => Content::Grid,
    })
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
        Content::Report | Content::Grid => Err(SheetFault::Binary(Binary::Other)),
    }
}

/// The text of a plain file or a document.
pub fn text_of<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, SheetFault> {
    match Kind::of(name, bytes) {
        Kind::Binary(kind) => Err(SheetFault::Binary(kind)),
        Kind::Zip => office::text(name, bytes).map(Cow::Owned),
        _ if bytes.len() > MOST_DOCUMENT => Err(too_large(MOST_DOCUMENT)),
        Kind::Rtf => rtf::text(bytes).map(Cow::Owned),
        Kind::Text => decode(bytes).ok_or(SheetFault::Binary(Binary::Other)),
    }
}

fn within(size: usize, limit: usize) -> Result<(), SheetFault> {
    if size > limit { Err(too_large(limit)) } else { Ok(()) }
}

fn too_large(limit: usize) -> SheetFault {
    SheetFault::TooLarge { mebibytes: limit / MEBIBYTE }
}

#[cfg(test)]
mod tests;
