//! Decodes text whose encoding nobody recorded, and cuts it into lines.

use std::borrow::Cow;

use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text in `bytes`, or nothing if they are not text.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (marked, mark) =
        Encoding::for_bom(bytes).map_or((None, 0), |(encoding, length)| (Some(encoding), length));
    let bytes = &bytes[mark..];
    let text = match marked.filter(|&encoding| encoding != UTF_8).or_else(|| unmarked_utf16(bytes)) {
        Some(utf16) => utf16.decode_without_bom_handling(bytes).0,
        None => {
            // A save that was cut short can leave zeros at the end.
            let end = bytes.iter().rposition(|&byte| byte != 0).map_or(bytes.len(), |last| last + 1);
            std::str::from_utf8(&bytes[..end]).map_or_else(|_| legacy(&bytes[..end]).into(), unscrambled)
        }
    };
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=6 | 14..=25 | 28..=31)).count();
    (!text.contains('\0') && (controls < 4 || controls * 25 < text.len())).then_some(text)
}

/// Latin text in UTF-16 has a zero in most high bytes, and in almost no low ones.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if !bytes.contains(&0) {
        return None;
    }
    let units = bytes.chunks_exact(2);
    let is_latin = |high: usize| {
        units.clone().filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count() * 2 > units.len()
    };
    is_latin(1).then_some(UTF_16LE).or_else(|| is_latin(0).then_some(UTF_16BE))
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

/// Windows-1252 or Mac Roman, whichever gives the likelier letters. Lines that are good UTF-8
/// stay so, since one file may have been added to from two machines.
fn legacy(bytes: &[u8]) -> String {
    let read = |encoding: &'static Encoding| -> String {
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        lines
            .map(|line| {
                std::str::from_utf8(line)
                    .map_or_else(|_| encoding.decode_without_bom_handling(line).0, Cow::Borrowed)
            })
            .collect()
    };
    let (windows, mac) = (read(WINDOWS_1252), read(MACINTOSH));
    if likelihood(&mac) > likelihood(&windows) { mac } else { windows }
}

/// Scores each character outside ASCII by whether French or English would have it where it stands.
fn likelihood(text: &str) -> i64 {
    let befores = std::iter::once(' ').chain(text.chars());
    let afters = text.chars().skip(1).chain([' ']);
    let scores =
        text.chars().zip(befores.zip(afters)).filter(|(c, _)| !c.is_ascii()).map(|(c, (before, after))| {
            let (follows_letter, precedes_letter) = (before.is_alphabetic(), after.is_alphabetic());
            let in_capitals = before.is_uppercase() && after.is_uppercase();
            match c {
                'é' | 'è' | 'ê' | 'â' | 'ç' | 'ô' | 'œ' if !in_capitals => 4,
                'Œ' if after.eq_ignore_ascii_case(&'u') || after.eq_ignore_ascii_case(&'i') => 4,
                'ï' | 'ë' if !follows_letter => -3,
                'î' | 'ï' | 'û' | 'ë' if precedes_letter => 3,
                'à' | 'ù' | 'ë' | 'ü' | 'û' | 'æ' => 2,
                'É' | 'È' | 'Ê' | 'À' | 'Â' | 'Ç' | 'Ô' | 'Î' | 'Ï' | 'Ë' | 'Û' | 'Œ'
                    if !before.is_lowercase() && (precedes_letter || follows_letter) =>
                {
                    3
                }
                '’' if follows_letter => 4,
                '«' | '“' | '‘' | '•' | '–' | '—' if !follows_letter => 4,
                '»' | '”' | '…' if !precedes_letter => 3,
                '\u{A0}' | '°' => 3,
                'ñ' | 'á' | 'í' | 'ó' | 'ú' | 'ä' | 'ö' | 'ã' if follows_letter => 1,
                _ => -3,
            }
        });
    scores.sum()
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
