//! Tells Windows-1252 from Mac Roman.

use std::borrow::Cow;

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1252};

/// Windows-1252 or Mac Roman, whichever gives the likelier letters. Lines that are good UTF-8
/// stay so, since one file may have been added to from two machines.
pub fn decode(bytes: &[u8]) -> String {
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

fn likelihood(text: &str) -> i64 {
    let befores = std::iter::once(' ').chain(text.chars());
    let afters = text.chars().skip(1).chain([' ']);
    let neighbours = text.chars().zip(befores.zip(afters)).filter(|(c, _)| !c.is_ascii());
    neighbours.map(|(c, (before, after))| score(before, c, after)).sum()
}

/// How likely a character outside ASCII is between these two. French comes first, but any letter of
/// Western Europe may stand where its own language would put it.
fn score(before: char, c: char, after: char) -> i64 {
    let (follows_letter, precedes_letter) = (before.is_alphabetic(), after.is_alphabetic());
    let in_capitals = before.is_uppercase() && after.is_uppercase();
    let is_vowel = |c: char| "aeiouyAEIOUY".contains(c);
    // A capital starts a word, or stands among other capitals.
    let fits_capital = !before.is_lowercase()
        && (precedes_letter || follows_letter)
        && !(follows_letter && after.is_lowercase());
    match c {
        'â' | 'ê' | 'ô' if !precedes_letter => 0,
        'é' | 'è' | 'ê' | 'â' | 'ç' | 'ô' | 'œ' if !in_capitals => 4,
        'Œ' if after.eq_ignore_ascii_case(&'u') || after.eq_ignore_ascii_case(&'i') => 4,
        'ï' | 'ë' | 'û' if !follows_letter => -3,
        'î' | 'û' if is_vowel(after) => -3,
        'î' | 'ï' | 'û' | 'ë' if precedes_letter => 3,
        'à' | 'ù' | 'ë' | 'ü' | 'û' | 'æ' => 2,
        'Ï' | 'Ë' | 'Û' if !follows_letter => -3,
        'Â' if !follows_letter && !"cgmnpt".contains(after.to_ascii_lowercase()) => 0,
        'Ê' if !follows_letter && !after.eq_ignore_ascii_case(&'t') => 0,
        'É' | 'È' | 'Ê' | 'À' | 'Â' | 'Ç' | 'Ô' | 'Î' | 'Ï' | 'Ë' | 'Û' | 'Œ' if fits_capital => {
            3
        }
        // Mac Roman has `é` and a dash here, which seldom come before a vowel at the start of a word.
        'Ž' | 'Ñ' if !follows_letter && "aeiu".contains(after) => 4,
        'Š' if !follows_letter && after.is_lowercase() => 2,
        'š' | 'ž' | 'Š' if is_vowel(before) || is_vowel(after) => 2,
        '’' if follows_letter => 4,
        '¡' | '¿' if !follows_letter && precedes_letter => 0,
        '«' | '“' | '‘' | '•' | '–' | '—' if !follows_letter => 4,
        '»' | '”' | '…' | '°' | '™' | '€' if !precedes_letter => 3,
        '\u{A0}' => 3,
        'ß' | 'á'..='ÿ' if c.is_alphabetic() && !in_capitals && (follows_letter || precedes_letter) => 1,
        'À'..='Þ' if c.is_alphabetic() && fits_capital => 1,
        _ => -3,
    }
}
