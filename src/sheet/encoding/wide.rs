//! Finds the UTF-16 in a file. PowerShell's `>>` adds it to a file in any encoding, and other
//! programs add single bytes to PowerShell's.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{UTF_8_MARK, narrow};

const MARKS: [&[u8]; 2] = [b"\xFF\xFE", b"\xFE\xFF"];

pub fn may_be_in(bytes: &[u8]) -> bool {
    bytes.contains(&0) || has_mark(bytes)
}

fn has_mark(bytes: &[u8]) -> bool {
    MARKS.iter().any(|mark| bytes.starts_with(mark))
}

/// The text of `bytes`, or nothing if its zeros are not those of UTF-16.
pub fn decode(mut bytes: &[u8]) -> Option<String> {
    let mut text = String::new();
    let mut add = |stretch: &str| {
        // What was added by another program starts a new answer.
        if !text.is_empty() && !stretch.is_empty() && !text.ends_with(['\n', '\r']) {
            text.push('\n');
        }
        text += stretch;
    };
    while !bytes.is_empty() {
        let (start, encoding) = wide_start(bytes);
        add(&narrow(&bytes[..start]));
        let is_marked = has_mark(&bytes[start..]);
        let rest = &bytes[start + if is_marked { 2 } else { 0 }..];
        let (wide, after) = rest.split_at(wide_length(rest));
        // A save that was cut short can leave zeros at the end, or half a character.
        let mut units = wide.to_vec();
        units.resize(units.len().next_multiple_of(2), 0);
        while units.ends_with(&[0, 0]) {
            units.truncate(units.len() - 2);
        }
        if !is_marked && !units.is_empty() && !is_latin(&units, encoding, start > 0) {
            return None;
        }
        add(&encoding.decode_without_bom_handling(&units).0);
        bytes = after;
    }
    Some(text)
}

/// Latin text has a zero in most high bytes. After other text, one zero alone is no proof.
fn is_latin(units: &[u8], encoding: &'static Encoding, follows_text: bool) -> bool {
    let high = usize::from(encoding == UTF_16LE);
    let latin = units.chunks_exact(2).filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count();
    4 * latin > units.len() && (latin > 1 || !follows_text)
}

/// Where the next UTF-16 starts, and its byte order.
fn wide_start(bytes: &[u8]) -> (usize, &'static Encoding) {
    let found = (0..bytes.len()).find(|&at| bytes[at] == 0 || has_mark(&bytes[at..]));
    let Some(at) = found.filter(|&at| bytes[at..].iter().any(|&byte| byte != 0)) else {
        return (found.unwrap_or(bytes.len()), UTF_16LE);
    };
    if let Some((encoding, _)) = Encoding::for_bom(&bytes[at..]) {
        return (at, encoding);
    }
    let is_big_endian =
        at == 0 || ((bytes.len() - at).is_multiple_of(2) && matches!(bytes, [.., 0, 1..=255]));
    let (mut start, encoding) = if is_big_endian { (at, UTF_16BE) } else { (at - 1, UTF_16LE) };
    // `œ`, `’` and emoji have no zero, but no other text has their bytes.
    let is_odd = |byte: &u8| matches!(byte, 1..=8 | 14..=31 | 0xD8..=0xDF);
    while start >= 2 && bytes[start - 2..start].iter().any(is_odd) {
        start -= 2;
    }
    (start, encoding)
}

/// How many bytes of UTF-16 `bytes` start with.
fn wide_length(bytes: &[u8]) -> usize {
    let may_change = |&at: &usize| at >= 2 && bytes[at - 2..at].contains(&0);
    let mut starts = (0..bytes.len()).step_by(2).filter(may_change);
    starts.find(|&at| has_mark(&bytes[at..]) || starts_narrow(&bytes[at..])).unwrap_or(bytes.len())
}

/// Whether `bytes` start with a line of letters that has no zero, which UTF-16 hardly ever has.
fn starts_narrow(bytes: &[u8]) -> bool {
    let run = &bytes[..bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len())];
    if run.starts_with(UTF_8_MARK) || run.windows(2).any(|pair| pair == b"\r\n") {
        return true;
    }
    let line = run.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default();
    let is_whole = run.len() == bytes.len() || run.trim_ascii_start().len() > line.len() + 1;
    let line = String::from_utf8_lossy(line);
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    // Two hearts in UTF-16 are `d'd'`.
    let others = line.chars().filter(|c| !c.is_alphanumeric() && !c.is_whitespace()).count();
    is_whole
        && run.len() > 2
        && letters > others.max(1)
        && !line.contains(|c: char| c.is_control() && !c.is_whitespace())
}
