//! Reads pasted chat: `[20:01] Alice: chat, chien`, and the same as messaging apps export it.

use foldhash::{HashMap, HashMapExt};

use super::{Import, Part};
use crate::sheet::{Player, heading, lines, printable, spread};
use crate::words::{Lang, Vocabulary};

const LONGEST_NAME: usize = 60;
/// What apps put in the place of a picture or of a message taken back.
const PLACEHOLDERS: [&str; 9] = [
    "media omitted",
    "medias omis",
    "image omitted",
    "image absente",
    "sticker omitted",
    "this message was deleted",
    "you deleted this message",
    "ce message a ete supprime",
    "vous avez supprime ce message",
];
const EDIT_MARKS: [&str; 2] = ["<This message was edited>", "<Ce message a été modifié>"];

struct Line<'a> {
    is_stamped: bool,
    speaker: Option<&'a str>,
    text: &'a str,
}

/// What follows a time stamp: `[20:01]`, `20h01`, `25/12/2026, 8:01 PM -`.
fn after_stamp(line: &str) -> Option<&str> {
    let has_time = |stamp: &str| {
        stamp
            .as_bytes()
            .windows(3)
            .any(|at| at[0].is_ascii_digit() && b":h.".contains(&at[1]) && at[2].is_ascii_digit())
    };
    if let Some(inside) = line.strip_prefix(['[', '(']) {
        return inside.split_once([']', ')']).filter(|(stamp, _)| has_time(stamp)).map(|(_, rest)| rest);
    }
    let is_stamp = |word: &str| {
        ["-", "–", "à", "AM", "PM", "am", "pm"].contains(&word)
            || (word.starts_with(|c: char| c.is_ascii_digit())
                && word.chars().all(|c| c.is_ascii_digit() || "/.,:-h".contains(c)))
    };
    let length: usize =
        line.split_inclusive(' ').take_while(|word| is_stamp(word.trim_end())).map(str::len).sum();
    has_time(&line[..length]).then(|| &line[length..])
}

fn parse(line: &str) -> Line<'_> {
    let stamped = after_stamp(line.trim());
    let rest = stamped.unwrap_or(line).trim();
    let bracketed =
        rest.strip_prefix('<').and_then(|rest| rest.split_once('>')).filter(|_| stamped.is_some());
    let spoken = bracketed
        .or_else(|| rest.split_once(':'))
        .map(|(name, text)| (name.trim_start_matches('~').trim(), text.trim()));
    let is_name = |name: &str| {
        (1..=LONGEST_NAME).contains(&name.chars().count())
            && !name.contains([',', ';', '"'])
            && !name.starts_with('#')
            && (stamped.is_some()
                || !(name.ends_with(|c: char| c.is_ascii_digit())
                    && name.starts_with(|c: char| c.is_ascii_digit())))
            && (stamped.is_some()
                || !(name.contains('(')
                    || heading::names_round(name)
                    || heading::introduces(name)
                    || heading::is_field(name)))
    };
    match spoken.filter(|(name, _)| is_name(name)) {
        Some((name, text)) => Line { is_stamped: stamped.is_some(), speaker: Some(name), text },
        None => Line { is_stamped: stamped.is_some(), speaker: None, text: rest },
    }
}

/// Tabs stay, since they part entries.
fn tidy(line: &str) -> String {
    line.split('\t').map(printable).collect::<Vec<_>>().join("\t")
}

/// Whether somebody speaks after a time stamp, or on the first line that is no heading.
pub fn is_chat(text: &str) -> bool {
    let lines: Vec<_> = lines(text).filter(|line| !line.trim().is_empty()).take(50).map(tidy).collect();
    let mut lines = lines.iter().filter(|line| !line.starts_with('#')).map(|line| parse(line));
    let is_spoken = |line: &Line| line.speaker.is_some_and(|name| !name.contains('\t'));
    let is_grid =
        |line: &Line| line.speaker.is_none() && line.text.contains([',', ';', '\t']) && !line.is_stamped;
    let first = lines.clone().find(|line| line.speaker.is_some() || !heading::names_round(line.text));
    let opens_with_speech = first.as_ref().is_some_and(is_spoken);
    (opens_with_speech
        && (first.is_some_and(|line| line.text.is_empty())
            || lines.clone().filter(is_spoken).count() >= lines.clone().filter(is_grid).count()))
        || (!lines.clone().take(1).any(|line| is_grid(&line))
            && lines.any(|line| line.is_stamped && is_spoken(&line)))
}

/// A player's messages add up. A line that names nobody goes on from the message above it.
pub fn split(text: &str, lang: Lang) -> Import {
    let lines: Vec<_> = lines(text).map(tidy).collect();
    let has_stamps =
        lines.iter().map(|line| parse(line)).any(|line| line.is_stamped && line.speaker.is_some());
    let mut import = Import::default();
    let (mut places, mut current) = (HashMap::new(), None);
    let mut vocabulary = Vocabulary::default();
    for whole in lines.iter().filter(|line| !line.trim().is_empty()) {
        let mut line = parse(whole);
        let is_new = |name| !places.contains_key(&Player::new(name));
        if has_stamps && !line.is_stamped && line.speaker.is_some_and(is_new) {
            line = Line { is_stamped: false, speaker: None, text: whole };
        }
        if let Some(name) = line.speaker {
            current = Some(*places.entry(Player::new(name)).or_insert_with(|| {
                import.sheets.push(Part { name: name.to_owned(), text: String::new(), position: 0 });
                import.sheets.len() - 1
            }));
        } else if line.is_stamped {
            current = None;
        }
        let text =
            EDIT_MARKS.iter().fold(line.text, |text, mark| text.strip_suffix(mark).unwrap_or(text)).trim();
        let is_placeholder = PLACEHOLDERS.contains(&heading::words(text).join(" ").as_str());
        match current.filter(|_| !is_placeholder).map(|at| &mut import.sheets[at]) {
            Some(_) if text.is_empty() => {}
            Some(part) => {
                let spread = spread(text, &Player::new(&part.name), lang, &mut vocabulary);
                part.text += spread.as_deref().unwrap_or(text);
                part.text.push('\n');
            }
            None => import.skipped.push(whole.clone()),
        }
    }
    import
}
