//! Reads pasted chat: `[20:01] Alice: chat, chien`, and the same as messaging apps export it.

use foldhash::{HashMap, HashMapExt};

use super::{Import, Part};
use crate::problem::ImportFault;
use crate::sheet::player::LONGEST_NAME;
use crate::sheet::{MOST_TEXT, Player, heading, join, lines, printable, within};
use crate::words::{Lang, Vocabulary};

/// How the words end that apps put in the place of a picture, or of a message taken back.
const PLACEHOLDERS: [&str; 9] = [
    " omitted",
    " omis",
    " omise",
    " absente",
    " retire",
    "message was deleted",
    "deleted this message",
    "message a ete supprime",
    "supprime ce message",
];
/// Said in the name of the group itself.
const NOTICES: [&str; 2] = ["messages and calls are", "les messages et les appels sont"];
const EDIT_MARKS: [&str; 4] =
    ["<This message was edited>", "<Ce message a été modifié>", "(edited)", "(modifié)"];
const STAMP_WORDS: [&str; 15] = [
    "",
    "-",
    "–",
    "à",
    "at",
    "h",
    "am",
    "pm",
    "a.m.",
    "p.m.",
    "today",
    "yesterday",
    "hier",
    "aujourd’hui",
    "aujourd'hui",
];

struct Line<'a> {
    is_stamped: bool,
    speaker: Option<&'a str>,
    text: &'a str,
}

fn has_time(stamp: &str) -> bool {
    let is_time = |at: &[u8]| at[0].is_ascii_digit() && b":h.".contains(&at[1]) && at[2].is_ascii_digit();
    stamp.replace(" h ", "h").as_bytes().windows(3).any(is_time)
}

/// What follows a time stamp: `[20:01]`, `20h01`, `25/12/2026, 8:01 PM -`.
fn after_stamp(line: &str) -> Option<&str> {
    if let Some(inside) = line.strip_prefix(['[', '(']) {
        return inside.split_once([']', ')']).filter(|(stamp, _)| has_time(stamp)).map(|(_, rest)| rest);
    }
    let is_stamp = |word: &str| {
        (word.starts_with(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || "/.,:-h".contains(c)))
            || (word.len() < 16 && STAMP_WORDS.contains(&word.to_lowercase().as_str()))
    };
    let length: usize =
        line.split_inclusive([' ', '\t']).take_while(|word| is_stamp(word.trim_end())).map(str::len).sum();
    has_time(&line[..length]).then(|| &line[length..])
}

/// The name on a line that heads a message: `Alice — Today at 8:01 PM`, `Alice, [20:01]`.
fn before_stamp(line: &str) -> Option<&str> {
    let cuts = [" — ", ", [", " [", "  "]
        .into_iter()
        .filter_map(|mark| Some((line.find(mark)?, mark.trim_end_matches('[').len())));
    let mut names = cuts
        .filter(|&(at, length)| after_stamp(line[at + length..].trim_start()) == Some(""))
        .map(|(at, _)| &line[..at]);
    names.find(|name| !name.contains(':'))
}

/// Zoom writes `From Alice to Everyone`.
fn sender(name: &str) -> &str {
    let between = |(from, to)| Some(name.strip_prefix(from)?.rsplit_once(to)?.0);
    [("From ", " to "), ("From ", " To "), ("De ", " à ")]
        .into_iter()
        .find_map(between)
        .unwrap_or(name)
        .trim_start_matches('~')
        .trim()
}

fn parse(line: &str) -> Line<'_> {
    let stamped = after_stamp(line.trim());
    let rest = stamped.unwrap_or(line).trim();
    if let Some(name) = before_stamp(rest).filter(|_| stamped.is_none()) {
        return Line { is_stamped: true, speaker: Some(name.trim()), text: "" };
    }
    let bracketed =
        rest.strip_prefix('<').and_then(|rest| rest.split_once('>')).filter(|_| stamped.is_some());
    let is_time = |(before, after): &(&str, &str)| {
        before.ends_with(|c: char| c.is_ascii_digit()) && after.starts_with(|c: char| c.is_ascii_digit())
    };
    let spoken = bracketed
        .or_else(|| rest.split_once(':').filter(|halves| !is_time(halves)))
        .map(|(name, text)| (sender(name), text.trim()));
    let is_label = |name: &str| {
        name.rfind('(') > name.rfind(')')
            || heading::names_round(name)
            || heading::introduces(name)
            || heading::is_field(name)
    };
    let is_name = |name: &str| {
        (1..=LONGEST_NAME).contains(&name.chars().count())
            && !name.contains([',', ';', '"'])
            && !name.starts_with('#')
            && (stamped.is_some() || !is_label(name))
    };
    match spoken.filter(|(name, _)| is_name(name)) {
        Some((name, text)) => Line { is_stamped: stamped.is_some(), speaker: Some(name), text },
        None => Line { is_stamped: stamped.is_some(), speaker: None, text: rest },
    }
}

/// Whether the app wrote this, and not the player.
fn is_from_app(text: &str) -> bool {
    let words = heading::words(&text[..text.floor_char_boundary(2 * NOTICES[1].len())]).join(" ");
    NOTICES.iter().any(|start| words.starts_with(start))
        || (!text.contains(',') && words.len() < 40 && PLACEHOLDERS.iter().any(|end| words.ends_with(end)))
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
pub fn split(text: &str, lang: Option<Lang>) -> Result<Import, ImportFault> {
    let mut import = Import::default();
    let (mut places, mut current) = (HashMap::new(), None);
    for whole in lines(text).map(tidy).filter(|line| !line.trim().is_empty()) {
        let line = parse(&whole);
        let text =
            EDIT_MARKS.iter().fold(line.text, |text, mark| text.strip_suffix(mark).unwrap_or(text)).trim();
        let is_from_app = is_from_app(text);
        match line.speaker.filter(|_| !is_from_app) {
            Some(name) => {
                current = Some(*places.entry(Player::new(name)).or_insert_with(|| {
                    import.sheets.push(Part { name: name.to_owned(), text: String::new(), position: 0 });
                    import.sheets.len() - 1
                }));
            }
            None if line.is_stamped => current = None,
            None => {}
        }
        match current.filter(|_| !is_from_app).map(|at| &mut import.sheets[at]) {
            Some(_) if text.is_empty() => {}
            Some(part) => {
                part.text += text;
                part.text.push('\n');
                within(part.text.len(), MOST_TEXT)
                    .map_err(|fault| ImportFault::Sheet { player: part.name.clone(), fault })?;
            }
            None => import.skipped.push(whole.clone()),
        }
    }
    let mut vocabulary = Vocabulary::default();
    for part in &mut import.sheets {
        let joined = join(part.text.lines(), &Player::new(&part.name), lang, &mut vocabulary);
        part.text = joined.text;
        import.split.extend(joined.split);
    }
    Ok(import)
}
