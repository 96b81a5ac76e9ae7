//! Reads a chat that was pasted or exported.
//!
//! `apps` has a reader for each application's layout. `headers` finds the headers that they
//! know, `messages` cuts the lines at them, and `sifting` keeps of each message the sender's own words.
//! `misread` stops a chat that was not understood.

mod apps;
mod headers;
mod layout;
mod line;
mod markup;
mod messages;
mod misread;
mod quotes;
mod said;
mod sifting;

use apps::{plain, zoom};
use foldhash::HashMap;
use headers::Headers;
use layout::{Head, Message, Proof, Sender};
use line::{Line, labelled};
use messages::Chat;
use said::Said;
use sifting::Sifter;

use super::context::{Found, NameSite};
use super::{Context, Import, Keep, Options, Part, columns};
use crate::problem::{ImportFault, SheetFault};
use crate::sheet::delimited::DELIMITERS;
use crate::sheet::{MEBIBYTE, MOST_ROWS, MOST_TEXT, Player, heading, join, lines, within};
use crate::words::Keywords;

/// How many lines are enough to tell a chat from a table.
const SAMPLE: usize = 100;
/// What a window calls whoever copied from it.
static ONESELF: Keywords = Keywords::named("oneself");

fn lines_of(text: &str) -> impl Iterator<Item = Line<'_>> {
    let parted = (1..).zip(lines(text)).flat_map(|(number, raw)| zoom::unglued(raw).map(|raw| (number, raw)));
    let filled = parted.filter(|(_, raw)| !raw.trim().is_empty());
    filled.map(|(number, raw)| Line::new(number, raw)).filter(|line| !line.text.is_empty())
}

/// Whether somebody speaks beside a time, or on the first line that is no heading.
pub fn is_chat(text: &str, is_named_table: bool) -> bool {
    let start = &text[..text.floor_char_boundary(MOST_TEXT)];
    let lines: Vec<_> = lines_of(start).filter(|line| !line.text.starts_with('#')).take(SAMPLE).collect();
    let is_named = |head: &Head| matches!(head.sender, Sender::Named(_));
    let speaks = |line: &&Line| {
        plain::unstamped(&line.text)
            .is_some_and(|head| !matches!(head.sender, Sender::Named(label) if plain::is_heading(label)))
    };
    let is_row = |line: &&Line| !speaks(line) && line.text.bytes().any(|byte| DELIMITERS.contains(&byte));
    let is_heading = |line: &Line| {
        heading::names_round(&line.text)
            || labelled(&line.text)
                .is_some_and(|(label, _)| heading::is_field(label) && !columns::heads_names(label))
    };
    let is_message = |line: &Line| plain::after_stamp(&line.text).and_then(labelled).is_some();
    let Some(first) = lines.iter().find(|line| speaks(line) || is_message(line) || !is_heading(line)) else {
        return false;
    };
    let mut cells = first.text.split(|c| DELIMITERS.map(char::from).contains(&c));
    let opens_table = is_row(&first) && (is_named_table || cells.any(columns::heads_names));
    let headers = Headers::of(&lines);
    if headers.heads().any(|head| is_named(&head)) {
        return !opens_table || headers.opens_stamped();
    }
    speaks(&first)
        && (first.text.ends_with(':')
            || lines.iter().filter(speaks).count() >= lines.iter().filter(is_row).count())
}

/// All that one sender wrote.
struct Speaker<'a> {
    name: &'a str,
    is_sure: bool,
    text: String,
    /// A header of theirs had nothing below it.
    is_silent: bool,
}

/// A player's messages add up.
pub fn split(text: &str, options: &Options, context: &mut Context) -> Result<Import, ImportFault> {
    if let Some(at) = lines(text).position(|line| line.len() > MOST_TEXT) {
        return Err(ImportFault::LongLine { line: at + 1, mebibytes: MOST_TEXT / MEBIBYTE });
    }
    let lines: Vec<_> = lines_of(text).take(MOST_ROWS + 1).collect();
    if lines.len() > MOST_ROWS {
        return Err(ImportFault::File(SheetFault::TooManyRows { limit: MOST_ROWS }));
    }

    let headers = Headers::of(&lines);
    let me = options.me.as_deref();
    let namesakes = headers.namesakes();
    if !namesakes.is_empty() && options.keep != Some(Keep::All) {
        return Err(ImportFault::Namesakes { names: namesakes });
    }
    context.settle_letter(headers.spoken());
    let Chat { mut messages, names, is_stamped } = messages::cut(&headers, context)?;
    for message in messages.iter_mut().filter(|message| message.sender.is_some_and(is_oneself)) {
        message.sender = me.or(message.sender);
    }
    let mut sifter = Sifter {
        context,
        names,
        is_stamped,
        said: Said::default(),
        skipped: Vec::new(),
        doubtful: Vec::new(),
    };
    let speakers = gather(messages, &mut sifter)?;
    let Sifter { skipped, doubtful, .. } = sifter;
    let mut import = Import { skipped, doubtful, ..Import::default() };

    let unsure = if is_stamped { NameSite::BesideTime } else { NameSite::BeforeColon };
    let mut found = Vec::new();
    for speaker in speakers.iter().filter(|speaker| !speaker.is_sure || !speaker.text.is_empty()) {
        let site = if speaker.is_sure { NameSite::Header } else { unsure };
        found.push(Found { name: speaker.name, site, text: &speaker.text });
    }
    context.check_names(&found)?;
    for Speaker { name, text, is_silent, .. } in speakers {
        if is_stamped && is_oneself(name) && me != Some(name) && !context.knows(name) {
            // Whoever leads the game often writes too, and hands in no list.
            if context.has_answers(&text) {
                return Err(ImportFault::Oneself { name: name.to_owned() });
            }
            import.skipped.extend(text.lines().map(str::to_owned));
        } else if !text.is_empty() || (is_silent && !is_stamped) {
            let joined = join(text.lines(), &Player::new(name), context.lang, &mut context.vocabulary);
            import.split.extend(joined.split);
            let name = if is_stamped { fit_for_a_file(name) } else { name.to_owned() };
            import.sheets.push(Part { name, text: joined.text, team: None });
        } else if is_silent {
            import.skipped.push(name.to_owned());
        }
    }
    Ok(import)
}

/// Nobody chose a contact's name to be a file's: `Papa/Maman`, `Bruno <3`.
fn fit_for_a_file(name: &str) -> String {
    if name.contains("..") {
        return name.to_owned();
    }
    let name = name.replace(['/', '\\', '|'], "-").replace([':', '*', '?', '"', '<', '>'], " ");
    name.trim_start_matches('.').split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_oneself(name: &str) -> bool {
    ONESELF.contains(&Player::new(name).key())
}

/// Each sender's own words, in the order in which they first spoke.
fn gather<'a>(messages: Vec<Message<'a>>, sifter: &mut Sifter) -> Result<Vec<Speaker<'a>>, ImportFault> {
    let mut speakers = Vec::new();
    let mut places = HashMap::default();
    let mut messages = messages.into_iter().peekable();
    while let Some(mut message) = messages.next() {
        if messages.peek_mut().is_some_and(|below| sifter.takes_as_quotation(&mut message, below)) {
            messages.next();
        }
        let sender = message.sender;
        let is_sure = message.proof != Proof::Weak;
        let is_silent = message.lines.is_empty();
        let own = sifter.own_lines(message, messages.peek().and_then(|below| below.sender));
        let Some(name) = sender else { continue };
        let at = *places.entry(Player::new(&fit_for_a_file(name))).or_insert_with(|| {
            speakers.push(Speaker { name, is_sure, text: String::new(), is_silent });
            speakers.len() - 1
        });
        let speaker = &mut speakers[at];
        speaker.is_sure |= is_sure;
        speaker.text.extend(own.into_iter().map(|line| line + "\n"));
        within(speaker.text.len(), MOST_TEXT)
            .map_err(|fault| ImportFault::Sheet { player: name.to_owned(), fault })?;
    }
    Ok(speakers)
}

#[cfg(test)]
mod tests;
