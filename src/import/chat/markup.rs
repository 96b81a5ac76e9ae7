//! Takes out of a chat line what is no word of the sender's: struck words, mentions, links, tags.

use foldhash::HashSet;

use super::line::Line;
use crate::import::stamp::Stamp;
use crate::sheet::kind::has_extension;
use crate::sheet::{Player, clean};
use crate::words::Keywords;

static EDIT_MARKS: Keywords = Keywords::named("edited-after-message");
static SIZE_UNITS: Keywords = Keywords::named("size-units");
const ATTACHED: [&str; 20] = [
    "jpg", "jpeg", "png", "gif", "webp", "heic", "pdf", "txt", "doc", "docx", "odt", "xlsx", "csv", "zip",
    "mp3", "mp4", "m4a", "opus", "ogg", "vcf",
];
/// With a `<`, these make a quote mark or a smiley.
const NO_TAG_AFTER: [&str; 5] = ["<", ">", ">_", ">.", " :"];
/// A name after an `@` is looked for among so many words.
const LONGEST_MENTION: usize = 4;

/// A file's name or size, alone on a line.
pub fn is_attachment(text: &str) -> bool {
    let is_size = text.split_once(' ').is_some_and(|(number, unit)| {
        number.starts_with(|c: char| c.is_ascii_digit()) && SIZE_UNITS.has(unit)
    });
    is_size || (has_extension(text, &ATTACHED) && !text.contains(','))
}

pub fn without_edit_mark(text: &str) -> &str {
    // Discord adds the time of the change.
    let mut halves = EDIT_MARKS.iter().filter_map(|mark| text.rsplit_once(mark));
    let marked = halves.find(|(_, after)| after.is_empty() || Stamp::is_timed(after));
    marked.map_or(text, |(before, _)| before.trim_end())
}

/// The line's own words. What is taken out is added to `removed`.
pub fn own_words(line: &Line, names: &HashSet<Player>, removed: &mut Vec<String>) -> String {
    let mut rest = without_edit_mark(&line.text);
    let mut own = String::new();
    let marks = Marks { names, isolated: isolated_names(line) };
    while let Some(c) = rest.chars().next() {
        let starts_word = !own.ends_with(char::is_alphanumeric);
        let starts_tag = c == '<' && !NO_TAG_AFTER.iter().any(|start| own.ends_with(start));
        match if starts_tag || (starts_word && c != '<') { marks.length(rest) } else { None } {
            Some(length) => {
                removed.push(rest[..length].to_owned());
                own += match c {
                    // A tag parts two words, as does an emoji, even by its name.
                    ':' | '<' => "•",
                    '~' => clean::gap_for(&rest[..length]),
                    _ => "",
                };
                rest = &rest[length..];
            }
            None => {
                own.push(c);
                rest = &rest[c.len_utf8()..];
            }
        }
    }
    own.trim_matches([' ', ',', '•']).to_owned()
}

/// WhatsApp puts invisible brackets around the name in a mention.
fn isolated_names(line: &Line) -> Vec<String> {
    let names = line.raw.split("@\u{2068}").skip(1).filter_map(|rest| rest.split_once('\u{2069}'));
    names.take(50).map(|(name, _)| Line::new(0, name).text).collect()
}

struct Marks<'a> {
    names: &'a HashSet<Player>,
    isolated: Vec<String>,
}

impl Marks<'_> {
    /// The length of the mark that `text` starts with.
    fn length(&self, text: &str) -> Option<usize> {
        match text.as_bytes() {
            [b'~', b'~', ..] => clean::struck_length(text, "~~"),
            [b'~', ..] => clean::struck_length(text, "~"),
            [b'@', next, ..] if !next.is_ascii_whitespace() => Some(1 + self.name_length(&text[1..])),
            // A placeholder or a tag, in any language. Hearts, arrows and quote marks are neither.
            [b'<', b'3' | b'-' | b'=' | b'<', ..] | [b'<', b'/', b'3', ..] => None,
            [b'<', ..] => {
                text[1..].find(['<', '>']).filter(|&end| text[1 + end..].starts_with('>')).map(|end| end + 2)
            }
            [b':', ..] => {
                let is_code = |c: char| c.is_ascii_alphanumeric() || "_+-".contains(c);
                let length = text[1..].find(|c| !is_code(c))?;
                (length > 1 && text[1 + length..].starts_with(':')).then_some(length + 2)
            }
            _ if ["http://", "https://", "www."].iter().any(|start| text.starts_with(start)) => {
                Some(text.find([' ', '\t']).unwrap_or(text.len()))
            }
            _ => None,
        }
    }

    /// The longest known name that `text` starts with, or else its first word.
    fn name_length(&self, text: &str) -> usize {
        if let Some(name) = self.isolated.iter().find(|name| text.starts_with(*name)) {
            return name.len();
        }
        let ends = text.match_indices([' ', ',', ';', ':', '\t']).map(|(at, _)| at).chain([text.len()]);
        let ends: Vec<_> = ends.take(LONGEST_MENTION).collect();
        let known = ends.iter().rfind(|&&end| self.names.contains(&Player::new(&text[..end])));
        *known.unwrap_or(&ends[0])
    }
}
