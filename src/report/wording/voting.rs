//! A question as it is put to the table, and why a ruling is refused.

use unicode_width::UnicodeWidthStr;

use super::reasons::{motion, suggestion};
use crate::problem::RulingFault;
use crate::report::layout::{clipped, hang, padded, shortened};
use crate::report::view::{CheckLine, QuestionView};
use crate::report::{Styling, WIDTH};
use crate::text::{Describe, Messages};

/// A question in full: what is asked, who wrote what, and what hangs on it.
pub fn question(messages: &Messages, question: &QuestionView, styling: Styling) -> String {
    let mut text = styling.strong(&motion(messages, &question.motion)) + "\n\n";
    let width = question.entries.iter().map(|entry| entry.text.width()).max().unwrap_or(0).min(WIDTH / 2);
    for entry in &question.entries {
        let lead = format!("    {}  ", padded(clipped(entry.text, width), width));
        text += &hang(&lead, &messages.list_of(&entry.noted_writers(), entry.writers.count), WIDTH);
    }
    let suggestion = suggestion(messages, question.suggestion);
    text + "\n" + &text!(messages, "vote-stake", why = question.grounds, points = question.stake, suggestion)
}

/// A line of the checklist, without its tick.
pub fn check_line(messages: &Messages, line: &CheckLine) -> String {
    let decision = &line.questions[0].motion;
    match &line.variants[..] {
        [] if decision.words()[0] == line.word => decision.describe(messages),
        [] => text!(messages, "vote-counts-as", decision, word = messages.quoted(line.word)),
        variants => format!("{} ← {}", line.word, variants.join(", ")),
    }
}

/// What a line of the checklist decides as it is ticked, why it is asked, and whom it concerns.
pub fn check_help(messages: &Messages, line: &CheckLine, is_ticked: bool) -> String {
    let outcome = match (line.variants.is_empty(), is_ticked, line.questions.len()) {
        (true, true, _) => text!(messages, "vote-ticked-counts"),
        (true, false, _) => text!(messages, "vote-unticked-void"),
        (false, true, _) => text!(messages, "vote-ticked-same"),
        (false, false, 1) => text!(messages, "vote-unticked-different"),
        (false, false, _) => text!(messages, "vote-unticked-ask-each"),
    };
    let mut writers: Vec<String> = Vec::new();
    for entry in line.questions.iter().flat_map(|question| &question.entries) {
        let text =
            format!("{} ({})", entry.text, messages.list_of(&entry.noted_writers(), entry.writers.count));
        if !writers.contains(&text) {
            writers.push(text);
        }
    }
    let mut reasons: Vec<_> =
        line.questions.iter().map(|question| question.grounds.describe(messages)).collect();
    reasons.sort_unstable();
    reasons.dedup();
    // Three lines always, so that the list above does not move with the cursor.
    let [writers, reasons] = [writers.join(", "), reasons.join(" ")].map(|line| shortened(&line, WIDTH));
    format!("{writers}\n{reasons}\n{outcome}")
}

/// With no name, the host challenged. `near` are the spellings that may turn out to be the same word.
pub fn challenged_by(messages: &Messages, name: Option<&str>, near: &[&str]) -> String {
    let text = match name {
        Some(name) => text!(messages, "vote-challenged-by", name),
        None => text!(messages, "vote-challenged-by-host"),
    };
    if near.is_empty() {
        return text;
    }
    format!("{text} {}", text!(messages, "vote-also-holds-for", near = messages.quoted_list(near)))
}

/// With no name, the host asked.
pub fn rescued_by(messages: &Messages, name: Option<&str>) -> String {
    match name {
        Some(name) => text!(messages, "vote-rescue-by", name),
        None => text!(messages, "vote-rescue-by-host"),
    }
}

pub fn joined_by(messages: &Messages, name: Option<&str>) -> String {
    match name {
        Some(name) => text!(messages, "vote-joined-by", name),
        None => text!(messages, "vote-joined-by-host"),
    }
}

pub fn parted_by(messages: &Messages, name: Option<&str>) -> String {
    match name {
        Some(name) => text!(messages, "vote-parted-by", name),
        None => text!(messages, "vote-parted-by-host"),
    }
}

impl Describe for RulingFault {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::NoSuchWord { word, round, nearest } => {
                let hint = messages.did_you_mean(nearest);
                text!(messages, "error-no-such-word", word = messages.quoted(word), round, hint)
            }
            Self::NoSuchPlayer { player, nearest } => {
                text!(messages, "error-no-such-sheet", player, hint = messages.did_you_mean(nearest))
            }
            Self::NotOnSheet { word, player } => {
                text!(messages, "error-not-on-sheet", player, word = messages.quoted(word))
            }
            Self::OneSpelling { first, second } => {
                text!(messages, "error-one-spelling", both = messages.quoted_list(&[first, second]))
            }
            Self::TooFewUses { word, player, written } => {
                text!(messages, "error-too-few-uses", written, player, word = messages.quoted(word))
            }
            Self::NobodyRepeats { word, uses } => {
                text!(messages, "error-nobody-repeats", word = messages.quoted(word), uses)
            }
            Self::Contradiction { first, second, are_same: true, .. } => {
                text!(messages, "error-ruled-same", both = messages.quoted_list(&[first, second]))
            }
            Self::Contradiction { first, second, are_same: false, .. } => {
                text!(messages, "error-ruled-different", both = messages.quoted_list(&[first, second]))
            }
            Self::SplitVerdict { accepted, rejected } => {
                let accepted = messages.quoted(accepted);
                text!(messages, "error-split-verdict", accepted, rejected = messages.quoted(rejected))
            }
            Self::Overtaken => text!(messages, "error-overtaken"),
            Self::NothingToForget { word } => {
                text!(messages, "error-nothing-to-forget", word = messages.quoted(word))
            }
        }
    }
}
