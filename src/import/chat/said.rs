//! Remembers what each player has said, so that a quotation of it is known.

use foldhash::HashMap;

use super::line::Line;
use super::markup::without_edit_mark;
use crate::sheet::Player;
use crate::sheet::heading::words;

/// In how many of the latest messages, or of a sender's lines, a quotation is looked for.
const REMEMBERED: usize = 200;
/// In lines.
pub const LONGEST_QUOTATION: usize = 50;
/// In bytes of a line or a message.
const MOST_COMPARED: usize = 2000;
/// A quotation of so many letters is one, even if it stops short with no dots.
const TELLING_LENGTH: usize = 20;

/// The players' words so far, as bare letters.
#[derive(Default)]
pub struct Said {
    /// The start of each message.
    messages: Vec<String>,
    /// Each sender's lines, with an empty one after each message.
    lines: HashMap<Player, Vec<String>>,
}

pub fn letters(text: &str) -> String {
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
    pub fn holds(&self, text: &str) -> bool {
        let text = letters(text);
        !text.is_empty() && self.messages.iter().rev().take(REMEMBERED).any(|message| message.contains(&text))
    }
}

/// A quotation may start at any line, since a window shows a run of messages as one. It may also run
/// several lines into one.
pub fn repeated_lines<'a>(said: &[String], texts: impl Iterator<Item = &'a str>) -> usize {
    let quoted: Vec<_> = texts.take(LONGEST_QUOTATION).map(|text| (text, letters(text))).collect();
    let from = |start: usize| {
        let mut lines = said[start..].iter().take_while(|line| !line.is_empty());
        let mut ahead = String::new();
        let mut length = 0;
        let mut count = 0;
        for ((text, letters), taken) in quoted.iter().zip(1..) {
            while ahead.len() < letters.len() && letters.starts_with(&ahead) {
                let Some(line) = lines.next() else { break };
                ahead += line;
            }
            let Some(rest) = ahead.strip_prefix(letters.as_str()).filter(|_| !letters.is_empty()) else {
                break;
            };
            ahead = rest.to_owned();
            length += letters.len();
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
