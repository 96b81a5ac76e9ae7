//! Decodes text whose encoding nobody recorded, and cuts it into lines.

mod legacy;
mod wide;

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

pub const UTF_8_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The text in `bytes`, or nothing if they are not text.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = if wide::may_be_in(bytes) {
        // Zeros alone are a save that was lost.
        wide::decode(bytes).filter(|_| bytes.iter().any(|&byte| byte != 0))?.into()
    } else {
        narrow(bytes)
    };
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=6 | 14..=25 | 28..=31)).count();
    (!text.contains('\0') && (controls < 4 || controls * 25 < text.len())).then_some(text)
}

/// UTF-8, or an older encoding of one byte a letter.
fn narrow(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix(UTF_8_MARK).unwrap_or(bytes);
    std::str::from_utf8(bytes).map_or_else(|_| legacy::decode(bytes).into(), unscrambled)
}

/// Mends UTF-8 that was read as Windows-1252 and saved again (`chÃ¢teau`).
fn unscrambled(text: &str) -> Cow<'_, str> {
    if ["Ã", "Å", "â€"].iter().any(|sign| text.contains(sign))
        && let (bytes, _, false) = WINDOWS_1252.encode(text)
        && let Ok(mended) = String::from_utf8(bytes.into_owned())
    {
        return mended.into();
    }
    text.into()
}

/// The lines of `text`, whatever system ended them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text).filter(|text| !text.is_empty());
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let end = (0..text.len()).find_map(|at| match text.as_bytes()[at..] {
            [b'\r', b'\n', ..] => Some((at, 2)),
            [b'\n'..=b'\r', ..] => Some((at, 1)),
            // U+0085, U+2028 and U+2029.
            [0xC2, 0x85, ..] => Some((at, 2)),
            [0xE2, 0x80, 0xA8 | 0xA9, ..] => Some((at, 3)),
            _ => None,
        });
        let Some((at, length)) = end else { return Some(text) };
        rest = Some(&text[at + length..]).filter(|rest| !rest.is_empty());
        Some(&text[..at])
    })
}
