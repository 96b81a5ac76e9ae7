//! A reader for each application's layout.
//!
//! Each file has a `Layout`, which `ALL` names: a function that knows a message's header, and the names of its
//! lists in `keywords.txt`. A header that an answer could also make is `Proof::Weak`, and its names are checked more
//! strictly. `misread.rs` refuses what no reader understood, and `tests.rs` has a paste of each.

mod discord;
mod meet;
pub mod plain;
mod roles;
mod teams;
mod telegram;
mod whatsapp;
pub mod zoom;

use super::layout::{Layout, Message};
use crate::sheet::phrase::Phrase;

/// A line is tried with each in turn, so the less demanding come last.
pub static ALL: [&Layout; 7] = [
    &zoom::LAYOUT,
    &telegram::LAYOUT,
    &whatsapp::LAYOUT,
    &discord::LAYOUT,
    &plain::LAYOUT,
    &teams::LAYOUT,
    &meet::LAYOUT,
];

/// Whether some application wrote `text`.
pub fn is_notice(text: &str) -> bool {
    let phrase = Phrase::of(text);
    ALL.iter().any(|layout| phrase.is_any(&layout.notices))
}

/// Whether `message` is a poll, or was forwarded.
pub fn is_aside(message: &Message) -> bool {
    let opening = Phrase::of(message.lines.first().map_or("", |line| &line.text));
    ALL.iter().any(|layout| opening.is_any(&layout.asides))
}
