//! Removes from a line what nobody meant as a word: controls, emoji, bullets, numbering, quotes.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::printable::visible;
use super::smiley;
use crate::words::fold::is_mark;

pub const QUOTE_MARKS: [char; 6] = ['"', '«', '»', '“', '”', '„'];

/// Emoji, dingbats, arrows, and the private characters that Word draws its bullets with.
fn is_picture(c: char) -> bool {
    matches!(c, '\u{20E3}' | '™' | '®' | '©' | 'ℹ' | '\u{2190}'..='\u{2BFF}' | '\u{E000}'..='\u{F8FF}' | '\u{1F000}'..='\u{1FAFF}')
}

/// A line of a sheet with only its words and punctuation left. What stands between two answers in
/// the place of a separator (a bullet, an emoji, a smiley, two quotes, a number) becomes a tab.
pub fn line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    let mut quotes = 0;
    let mut is_parted = false;
    for c in visible(text).nfc() {
        match c {
            _ if QUOTE_MARKS.contains(&c) => quotes += 1,
            _ if "•‣".contains(c) || is_picture(c) => is_parted = true,
            // The dot of `1.ª ronda` or `n.º 1` ends nothing.
            'ª' | 'º' if line.ends_with('.') => {
                line.replace_range(line.len() - 1.., c.encode_utf8(&mut [0; 4]))
            }
            _ if c.is_whitespace() && c != '\t' => {
                if !line.ends_with(' ') {
                    line.push(' ');
                }
            }
            _ => {
                // A note stays with its word.
                if (is_parted || quotes > 1) && !matches!(line.as_str(), "" | " ") && !"([{".contains(c) {
                    line.push('\t');
                }
                quotes = 0;
                is_parted = false;
                line.push(match c {
                    '，' | '、' => ',',
                    '；' => ';',
                    _ => c,
                });
            }
        }
    }
    part_bullets(smiley::parted(&line).into_owned())
}

/// The length of the struck stretch that `text` starts with, from its `mark` to the next.
pub fn struck_length(text: &str, mark: &str) -> Option<usize> {
    let inside = text.strip_prefix(mark).filter(|inside| !inside.starts_with([' ', '~', ',', ';']))?;
    let (struck, after) = inside.split_once(mark)?;
    // In `~chat ~chien`, the marks are bullets.
    let is_bullet = struck.ends_with(' ') && (mark.len() == 1 || after.starts_with(char::is_alphanumeric));
    (!is_bullet).then_some(struck.len() + 2 * mark.len())
}

/// What stands in for struck text, so that the words on either side stay as far apart as they show.
pub fn gap_for(struck: &str) -> &'static str {
    let around = format!("aaa{}aaa", struck.replace('~', ""));
    if super::split::pieces(&around).nth(1).is_some() || struck.contains('\n') {
        ","
    } else if struck.contains(char::is_whitespace) {
        " "
    } else {
        ""
    }
}

/// `text` without what Markdown strikes (`~~clou~~`), or a stroke through each letter does.
pub fn without_struck(text: &str) -> Cow<'_, str> {
    const STROKES: [char; 2] = ['\u{335}', '\u{336}'];
    if !text.contains(['~', STROKES[0], STROKES[1]]) {
        return text.into();
    }
    let mut kept = String::new();
    let mut rest = text;
    while let Some(at) = rest.find("~~") {
        let length = struck_length(&rest[at..], "~~");
        kept += &rest[..at];
        kept += length.map_or("~~", |length| gap_for(&rest[at..at + length]));
        rest = &rest[at + length.unwrap_or(2)..];
    }
    kept += rest;
    let unstruck = kept.split_inclusive(STROKES).map(|run| {
        let Some(run) = run.strip_suffix(STROKES) else { return run };
        run.trim_end_matches(is_mark).strip_suffix(char::is_alphanumeric).unwrap_or(run)
    });
    unstruck.collect::<String>().into()
}

/// A line that starts with a dash or a number may go on with more: `1) chat 2) chien`.
fn part_bullets(line: String) -> String {
    let is_dashed = |word: &str| {
        word.strip_prefix(['-', '–', '*']).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    };
    let is_numbered = |word: &str| {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        (1..=3).contains(&(word.len() - rest.len()))
            && rest
                .strip_prefix(['.', ')'])
                .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let first = line.trim_start().split(' ').next().unwrap_or_default();
    let is_bullet: &dyn Fn(&str) -> bool = match first {
        _ if is_dashed(first) => &is_dashed,
        _ if is_numbered(first) => &is_numbered,
        _ => return line,
    };
    let words = super::split::at(&line, |_, c| c == ' ');
    words.flat_map(|word| [if is_bullet(word) { "\t" } else { " " }, word]).skip(1).collect()
}

/// `text` from its first word on, past any bullet, check box, number or time stamp.
pub fn without_bullets(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric() && !"([{".contains(c));
        let after_sign = || {
            ["n°", "N°"]
                .iter()
                .find_map(|sign| text.strip_prefix(sign))
                .map(|rest| rest.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()))
        };
        // Word's bullet of the second level is pasted as an `o`.
        match after_box(text).or_else(|| after_number(text)).or_else(after_sign).or(text.strip_prefix("o ")) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// `[x]`, `( )`, `(1)`, `(a)`, `[20:01]`.
fn after_box(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['(', '['])?;
    let (end, _) = inside.char_indices().take(24).find(|(_, c)| ")]".contains(*c))?;
    (inside[..end].chars().filter(|c| c.is_alphabetic()).count() <= 1).then(|| &inside[end + 1..])
}

/// `1.`, `2)`, `3 -`, `4.clé`, `5⇥`, `a)`, `iv.`; but not `4x4`, `2.5 litres`, `3-D`, `M. Propre` or
/// `T. rex`.
fn after_number(text: &str) -> Option<&str> {
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    if !label.is_empty() && label.len() <= 4 && label.bytes().all(|byte| byte.is_ascii_digit()) {
        let after =
            rest.trim_start_matches(' ').strip_prefix(['.', ')', '-', '–', '—', ':', '/', '°', '\t'])?;
        let mut next = after.chars();
        let is_glued = match next.next() {
            Some(c) if c.is_ascii_digit() => !rest.starts_with([')', '\t']),
            Some(c) if c.is_alphabetic() => {
                rest.starts_with('-') && !next.next().is_some_and(char::is_alphabetic)
            }
            _ => false,
        };
        return (!is_glued).then_some(after);
    }
    let is_counter = (label.len() == 1 && !(rest.starts_with(". ") && ("M"..="Z").contains(&label)))
        || (label.len() <= 4 && !label.is_empty() && label.bytes().all(|byte| b"ivx".contains(&byte)));
    [". ", ") ", ".\t", ")\t", "\t"].iter().find_map(|mark| rest.strip_prefix(mark)).filter(|_| is_counter)
}

/// `text` up to its last word, or the bracket that closes its note.
pub fn without_end_punctuation(text: &str) -> &str {
    let words = text.trim_end_matches(|c: char| !c.is_alphanumeric() && !is_mark(c));
    let open = words.matches(['(', '[', '{']).count().saturating_sub(words.matches([')', ']', '}']).count());
    let closing = text[words.len()..].match_indices([')', ']', '}']).take(open).last();
    closing.map_or(words, |(at, _)| &text[..=words.len() + at])
}
