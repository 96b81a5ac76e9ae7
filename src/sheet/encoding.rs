//! Decodes text whose encoding nobody recorded, and cuts it into lines.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub const UTF_8_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The text in `bytes`, or nothing if they are not text.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&around_accents(bytes), true);
    let (text, _, is_malformed) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    (!is_malformed && !text.contains('\0')).then_some(text)
}

/// Of ASCII, the detector needs only the byte before an accent and the two after. The rest would take
/// half of a large round's time.
fn around_accents(bytes: &[u8]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(bytes.len());
    let mut end = 0;
    for at in (0..bytes.len()).filter(|&at| !bytes[at].is_ascii()) {
        let start = at.saturating_sub(1).max(end);
        end = bytes.len().min(at + 3);
        kept.extend_from_slice(&bytes[start..end]);
    }
    kept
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
