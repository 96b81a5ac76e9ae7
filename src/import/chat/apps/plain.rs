//! Chat from any other application, or typed by hand.
//!
//! ```text
//! [20:01] Alice: chat, chien
//! 20:02 <Bruno> cube
//! Chloé [8:03 PM]
//! cage
//! ```

use crate::import::chat::layout::{Head, Layout, Proof};
use crate::import::chat::line::{Line, labelled};
use crate::import::stamp;
use crate::sheet::{clean, heading};
use crate::words::Keywords;

pub static LAYOUT: Layout = Layout {
    head,
    notices: Keywords::none(),
    asides: Keywords::none(),
    labels: Keywords::none(),
    sift: |_, _| {},
};

/// What people write before a colon to add to their message, as [`heading::words`] has it.
static AFTERTHOUGHTS: Keywords = Keywords::named("afterthoughts");
static SENTENCE_STARTS: Keywords = Keywords::named("sentence-starts");

/// What follows the time that `text` starts with.
pub fn after_stamp(text: &str) -> Option<&str> {
    let (_, rest) = stamp::bracketed(text).or_else(|| stamp::leading(text))?;
    Some(rest.trim_start_matches([' ', '\t', '-', '–', ':']))
}

/// The two halves of `<Bruno> cube`.
pub fn in_angles(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('<')?.split_once('>')
}

fn head<'a>(lines: &'a [Line]) -> Option<Head<'a>> {
    let text = &lines.first()?.text;
    if let Some(spoken) = after_stamp(text) {
        let (name, rest) =
            in_angles(spoken).or_else(|| labelled(spoken)).filter(|(name, _)| !name.contains('"'))?;
        return Some(Head { rest, ..Head::named(name, Proof::Export)? });
    }
    let (name, stamp) = text.split_at(text.find(" [").or_else(|| text.find(" ("))?);
    let (_, after) = stamp::bracketed(stamp.trim_start()).filter(|_| !name.contains(':'))?;
    // `cadran (10:10)` is an answer with a note.
    let rest = if after.is_empty() && stamp.starts_with(" [") { after } else { after.strip_prefix(':')? };
    Some(Head { rest, ..Head::named(name, Proof::Window)? })
}

/// Whether `label`, before a colon, only brings in more answers.
pub fn is_lead_in(label: &str) -> bool {
    let words = heading::words(label).join(" ");
    let is_sentence = SENTENCE_STARTS.iter().any(|start| words.starts_with(start));
    is_sentence || AFTERTHOUGHTS.has(&words) || heading::introduces(label)
}

/// A name before a colon, with no time. Telegram on a Mac puts a `>` before it.
pub fn unstamped(text: &str) -> Option<Head<'_>> {
    let (label, rest) = labelled(text)?;
    let name = if rest.is_empty() { label.trim_start_matches("> ") } else { label };
    let is_bulleted = name.starts_with(|c: char| c.is_ascii_digit() || "-*•".contains(c));
    let name = if is_bulleted { clean::without_bullets(name).trim_end_matches('*') } else { name };
    let is_list = name.split(", ").skip(1).any(|part| !part.starts_with(char::is_uppercase));
    let is_no_name =
        is_list || name.contains('"') || name.starts_with(['>', '<']) || name.rfind('(') > name.rfind(')');
    Some(Head { rest, ..Head::named(name, Proof::Weak).filter(|_| !is_no_name)? })
}

/// Whether `label` heads something other than a player's words, unless a player is so called.
pub fn is_heading(label: &str) -> bool {
    is_lead_in(label) || heading::names_round(label) || heading::is_field(label)
}
