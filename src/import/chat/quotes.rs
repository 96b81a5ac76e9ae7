//! Finds the lines of a message that only repeat another, in a reply or a reaction.

use foldhash::HashMap;

use super::layout::{Line, Message};
use super::markup::without_edit_mark;
use crate::sheet::Player;
use crate::sheet::heading::words;
use crate::sheet::phrase::Phrase;
use crate::words::Keywords;

/// In how many of the latest messages, or of a sender's lines, a quotation is looked for.
const REMEMBERED: usize = 200;
/// In lines.
const LONGEST_QUOTATION: usize = 50;
/// In bytes of a line or a message.
const MOST_COMPARED: usize = 2000;
/// A quotation of so many letters is one, even if it stops short with no dots.
const TELLING_LENGTH: usize = 20;
pub const QUOTE_MARKS: [char; 5] = ['"', '«', '»', '“', '”'];

/// Zoom words these in the sender's own language.
static REPLIES: Keywords = Keywords::named("quoting-replies");
static REACTIONS: Keywords = Keywords::named("quoting-reactions");

/// The players' words so far, as bare letters.
#[derive(Default)]
pub struct Said {
    /// The start of each message.
    messages: Vec<String>,
    /// Each sender's lines, with an empty one after each message.
    lines: HashMap<Player, Vec<String>>,
}

fn letters(text: &str) -> String {
    words(without_edit_mark(&text[..text.floor_char_boundary(MOST_COMPARED)])).concat()
}

impl Said {
    pub fn add(&mut self, sender: &str, lines: &[Line]) {
        let own = lines.iter().filter(|line| !line.is_dropped).map(|line| letters(&line.text));
        let own: Vec<_> = own.filter(|letters| !letters.is_empty()).collect();
        self.messages.push(own.concat().chars().take(MOST_COMPARED).collect());
        self.lines.entry(Player::new(sender)).or_default().extend(own.into_iter().chain([String::new()]));
    }

    pub fn has_spoken(&self, name: &str) -> bool {
        self.lines.contains_key(&Player::new(name))
    }

    /// How many of `texts`, from the first, repeat words of `name`'s.
    pub fn repeated_lines<'a>(&self, name: &str, texts: impl Iterator<Item = &'a str>) -> usize {
        self.lines.get(&Player::new(name)).map_or(0, |said| repeated_lines(said, texts))
    }

    /// Whether `text` is part of a recent message.
    fn holds(&self, text: &str) -> bool {
        let text = letters(text);
        !text.is_empty() && self.messages.iter().rev().take(REMEMBERED).any(|message| message.contains(&text))
    }
}

/// A quotation may start at any line, since a window shows a run of messages as one. It may also run
/// several lines into one.
fn repeated_lines<'a>(said: &[String], texts: impl Iterator<Item = &'a str>) -> usize {
    let quoted: Vec<_> = texts.take(LONGEST_QUOTATION).map(|text| (text, letters(text))).collect();
    let from = |start: usize| {
        let mut lines = said[start..].iter().take_while(|line| !line.is_empty());
        let (mut ahead, mut length, mut count) = (String::new(), 0, 0);
        for ((text, letters), taken) in quoted.iter().zip(1..) {
            while ahead.len() < letters.len() && letters.starts_with(&ahead) {
                let Some(line) = lines.next() else { break };
                ahead += line;
            }
            let Some(rest) = ahead.strip_prefix(letters.as_str()).filter(|_| !letters.is_empty()) else {
                break;
            };
            (ahead, length) = (rest.to_owned(), length + letters.len());
            if text.ends_with("...") || text.ends_with('…') {
                return taken;
            } else if ahead.is_empty() || length >= TELLING_LENGTH {
                count = taken;
            }
        }
        count
    };
    (0..said.len()).rev().take(REMEMBERED).map(from).max().unwrap_or(0)
}

/// Drops a sender's name, and the lines below it that repeat words of theirs.
///
/// Discord shows a quotation above its reply's header, so the foot of a message may repeat its own top.
pub fn drop_under_names(message: &mut Message, said: &Said) {
    let sender = message.sender.map(Player::new);
    let mut kept: Vec<_> = message.lines.iter_mut().filter(|line| !line.is_dropped).collect();
    let (mut above, mut at) = (Vec::new(), 0);
    while let Some(line) = kept.get(at) {
        let repeated = |name: &str, texts: &[&str]| {
            let is_sender = sender == Some(Player::new(name));
            let here = if is_sender { repeated_lines(&above, texts.iter().copied()) } else { 0 };
            here.max(said.repeated_lines(name, texts.iter().copied()))
        };
        let below: Vec<_> =
            kept[at + 1..].iter().take(LONGEST_QUOTATION).map(|line| line.text.as_str()).collect();
        let title = line.text.trim_start_matches('@');
        // The name may also share its line with the quotation.
        let is_beside = |(space, _)| repeated(&title[..space], &[&title[space..]]) > 0;
        let count = match repeated(title.split(" [").next().unwrap_or(title), &below) {
            0 if line.text.starts_with('@') && at + 1 == kept.len() => {
                usize::from(title.match_indices(' ').take(4).any(is_beside))
            }
            0 => 0,
            count => count + 1,
        };
        if count == 0 {
            above.push(letters(&line.text));
        }
        for line in &mut kept[at..at + count] {
            line.is_dropped = true;
        }
        at += count.max(1);
    }
}

/// Drops `Replying to "chat, chien"` and `Reacted to "chat, chien" with 👍`, which may take several lines.
pub fn drop_in_quote_marks(message: &mut Message, said: &Said) {
    let Some(first) = message.lines.first() else { return };
    let Some((lead, quoted)) = first.text.split_once(QUOTE_MARKS) else { return };
    let phrase = Phrase::of(&first.text);
    // In a language that is not listed, a few words bring in an earlier message.
    let is_foreign = lead.starts_with(char::is_uppercase)
        && (2..=5).contains(&lead.split_whitespace().count())
        && !lead.contains([',', ';'])
        && quoted
            .split_once(QUOTE_MARKS)
            .is_some_and(|(quoted, _)| quoted.contains([',', '…']) && said.holds(quoted));
    let is_reply = phrase.is_any(&REPLIES);
    if !is_reply && !is_foreign && !phrase.is_any(&REACTIONS) {
        return;
    }
    let closes = |line: &Line| line.text.contains(QUOTE_MARKS);
    let below = || message.lines[1..].iter().take(LONGEST_QUOTATION).position(closes).map(|at| at + 1);
    let last = if quoted.contains(QUOTE_MARKS) { 0 } else { below().unwrap_or(0) };
    let closing = &message.lines[last];
    let after = closing.text.rsplit(QUOTE_MARKS).next().filter(|_| last > 0 || quoted.contains(QUOTE_MARKS));
    let answer = after.filter(|after| is_reply && after.contains(char::is_alphanumeric));
    let answer =
        answer.map(|text| Line { text: text.trim_start_matches([':', ' ']).to_owned(), ..closing.clone() });
    for line in &mut message.lines[..=last] {
        line.is_dropped = true;
    }
    message.lines.splice(last + 1..last + 1, answer);
}

/// Drops the lines that start with `>`, unless they may be the sender's own bullets.
pub fn drop_marked(message: &mut Message, said: &Said) {
    let is_marked = |line: &Line| line.text.starts_with('>');
    let marked: String =
        message.lines.iter().filter(|line| is_marked(line)).map(|line| line.text.as_str()).collect();
    let is_own = |line: &Line| !line.is_dropped && !is_marked(line) && !line.text.ends_with(':');
    let has_own_lines =
        message.lines.iter().any(|line| is_own(line) && line.text.contains(char::is_alphanumeric));
    if !marked.is_empty() && (message.is_reply || has_own_lines || said.holds(&marked)) {
        for line in message.lines.iter_mut().filter(|line| is_marked(line)) {
            line.is_dropped = true;
        }
    }
}
