//! Tells a file's format, by its name and its first bytes.

use super::encoding::UTF_8_MARK;
use super::{MOST_DOCUMENT, MOST_TEXT};
use crate::problem::Binary;

pub enum Kind {
    Text,
    Rtf,
    Zip,
    Binary(Binary),
}

const SIGNATURES: [(&[u8], Binary); 14] = [
    (b"\xFF\xD8\xFF", Binary::Picture),
    (b"\x89PNG", Binary::Picture),
    (b"GIF87a", Binary::Picture),
    (b"GIF89a", Binary::Picture),
    (b"II*\0", Binary::Picture),
    (b"MM\0*", Binary::Picture),
    (b"<svg", Binary::Picture),
    (b"%PDF-", Binary::Pdf),
    (b"\xD0\xCF\x11\xE0", Binary::Document),
    (b"\x1F\x8B", Binary::Archive),
    (b"Rar!\x1A", Binary::Archive),
    (b"7z\xBC\xAF", Binary::Archive),
    (b"<?xml", Binary::Other),
    (b"<!DOCTYPE", Binary::Other),
];

const EXTENSIONS: [(&[&str], Binary); 6] = [
    (
        &["jpg", "jpeg", "png", "gif", "webp", "heic", "heif", "avif", "bmp", "tif", "tiff", "svg"],
        Binary::Picture,
    ),
    (&["pdf"], Binary::Pdf),
    (&["xlsx", "xlsm", "xls", "xlsb", "ods", "numbers"], Binary::Workbook),
    (&["pages", "rtfd"], Binary::Document),
    (&["zip", "gz", "7z", "rar", "tar"], Binary::Archive),
    (
        &["html", "htm", "eml", "url", "webloc", "sh", "bat", "ps1", "py", "exe", "mp3", "m4a", "mp4", "mov"],
        Binary::Other,
    ),
];

impl Kind {
    /// The bytes decide where they can: TextEdit saves RTF under the name `.txt`.
    pub fn of(name: &str, bytes: &[u8]) -> Self {
        let by_bytes =
            || SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, kind)| kind);
        let is_photo = || {
            bytes
                .get(8..12)
                .is_some_and(|brand| [b"WEBP", b"heic", b"avif"].iter().any(|known| *known == brand))
                && bytes[..8].contains(&0)
        };
        match named_binary(name).or_else(by_bytes) {
            _ if is_zip(bytes) && is_named_package(name) => Self::Zip,
            Some(kind) => Self::Binary(kind),
            None if is_photo() => Self::Binary(Binary::Picture),
            None if is_zip(bytes) => Self::Zip,
            None if is_rtf(bytes) => Self::Rtf,
            None => Self::Text,
        }
    }
}

fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

fn is_rtf(bytes: &[u8]) -> bool {
    bytes.strip_prefix(UTF_8_MARK).unwrap_or(bytes).trim_ascii_start().starts_with(b"{\\rtf")
}

/// How large a sheet that starts with these bytes may be.
pub fn size_limit(start: &[u8]) -> usize {
    if is_zip(start) || is_rtf(start) { MOST_DOCUMENT } else { MOST_TEXT }
}

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// What the name alone says that a file is, if that is no sheet.
pub fn named_binary(name: &str) -> Option<Binary> {
    EXTENSIONS.iter().find(|(extensions, _)| has_extension(name, extensions)).map(|&(_, kind)| kind)
}

/// Whether the name is that of a zip archive that we can read.
pub fn is_named_package(name: &str) -> bool {
    has_extension(name, &["docx", "odt", "xlsx", "xlsm", "ods"])
}

pub fn is_named_text(name: &str) -> bool {
    has_extension(name, &["txt", "text", "md", "markdown"]) || is_delimited(name)
}

pub fn is_delimited(name: &str) -> bool {
    has_extension(name, &["csv", "tsv"])
}
