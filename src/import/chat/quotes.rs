//! Finds the lines of a message that only repeat another, in a reply or a reaction.

use super::layout::Message;
use super::line::Line;
use super::said::{LONGEST_QUOTATION, Said, letters, repeated_lines};
use crate::sheet::Player;
use crate::sheet::clean::QUOTE_MARKS;
use crate::sheet::phrase::Phrase;
use crate::words::Keywords;

/// Zoom words these in the sender's own language.
static REPLIES: Keywords = Keywords::named("quoting-replies");
static REACTIONS: Keywords = Keywords::named("quoting-reactions");

/// Drops a sender's name, and the lines below it that repeat words of theirs.
///
/// Discord shows a quotation above its reply's header, so the foot of a message may repeat its own top.
pub fn drop_under_names(message: &mut Message, said: &Said) {
    let sender = message.sender.map(Player::new);
    let mut kept: Vec<_> = message.lines.iter_mut().filter(|line| !line.is_dropped).collect();
    let mut above = Vec::new();
    let mut at = 0;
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
