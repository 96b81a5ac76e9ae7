//! Sorts a message's lines into the sender's own words and all the rest.

use foldhash::HashSet;

use super::apps::{self, plain};
use super::layout::{Message, Proof};
use super::line::labelled;
use super::said::Said;
use super::{markup, quotes};
use crate::import::Context;
use crate::import::columns::is_tally;
use crate::import::stamp::{self, Stamp};
use crate::sheet::{Player, heading};
use crate::words::Keywords;

/// What a window shows between two days.
static DIVIDERS: Keywords = Keywords::named("day-dividers");
static REPLY_COUNTS: Keywords = Keywords::named("reply-counts");

pub struct Sifter<'a> {
    pub context: &'a mut Context,
    pub names: HashSet<Player>,
    pub is_stamped: bool,
    pub said: Said,
    /// What went into no sheet.
    pub skipped: Vec<String>,
    /// Each sender with a line that counts, though it may be the application's or somebody else's.
    pub doubtful: Vec<(String, String)>,
}

impl Sifter<'_> {
    /// A window may show a quotation as a message of its own, right below the header of the reply.
    /// If `quoted` is one, its lines are moved to `reply`.
    pub fn takes_as_quotation<'a>(&self, reply: &mut Message<'a>, quoted: &mut Message<'a>) -> bool {
        let is_bare = reply.lines.iter().all(|line| reply.layout.labels.contains(&line.text.as_str()));
        let Some(name) = quoted.sender.filter(|_| is_bare && quoted.proof == Proof::Weak) else {
            return false;
        };
        let repeated = self.said.repeated_lines(name, quoted.lines.iter().map(|line| line.text.as_str()));
        let count = repeated.max(usize::from(reply.is_reply));
        if count == 0 {
            return false;
        }
        for line in quoted.lines.iter_mut().take(count) {
            line.is_dropped = true;
        }
        reply.lines.append(&mut quoted.lines);
        true
    }

    /// The sender's own lines. `next` sent the message below.
    pub fn own_lines(&mut self, mut message: Message, next: Option<&str>) -> Vec<String> {
        let Some(sender) = message.sender else {
            self.skipped.extend(message.lines.into_iter().map(|line| line.text));
            return Vec::new();
        };
        let is_aside = apps::is_aside(&message);
        for line in &mut message.lines {
            let text = markup::without_edit_mark(&line.text);
            line.is_dropped |= is_aside || markup::is_attachment(text) || apps::is_notice(text);
        }
        (message.layout.sift)(&mut message, &self.said);
        quotes::drop_in_quote_marks(&mut message, &self.said);
        quotes::drop_marked(&mut message, &self.said);
        self.drop_labels(&mut message, sender, next);
        self.said.add(sender, &message.lines);

        let mut own = Vec::new();
        for line in &message.lines {
            if line.is_dropped {
                self.skipped.push(line.text.clone());
                continue;
            }
            let words = markup::own_words(line, &self.names, &mut self.skipped);
            if words.contains(char::is_alphanumeric) {
                own.extend(self.answers(sender, &words).map(str::to_owned));
            }
        }

        own
    }

    /// A lone `Image` is the application's, unless it could earn points and stands among the player's words.
    fn drop_labels(&mut self, message: &mut Message, sender: &str, next: Option<&str>) {
        let is_window = message.proof != Proof::Export;
        let mut follows_apps_line = false;
        for line in &mut message.lines {
            let text = line.text.as_str();
            let is_label =
                message.layout.labels.contains(&text) || (is_window && is_window_label(text, sender, next));
            if is_window && Stamp::parse(text).is_some() {
                line.is_dropped = true;
            } else if is_label && !line.is_dropped {
                line.is_dropped = follows_apps_line || !self.context.has_letter(text);
                if !line.is_dropped {
                    self.doubtful.push((sender.to_owned(), text.to_owned()));
                }
            }
            follows_apps_line = line.is_dropped || !text.contains(char::is_alphanumeric);
        }
    }

    /// `words`, past a label such as `PS:` that is no answer itself. Nothing, if they are only a score.
    fn answers<'a>(&mut self, sender: &str, words: &'a str) -> Option<&'a str> {
        let is_label = |&(label, rest): &(&str, &str)| {
            !label.contains([',', ';', '(', '\t']) && label.split(' ').count() <= 4 && !rest.is_empty()
        };
        let (answers, is_doubtful) = match labelled(words).filter(is_label) {
            Some((label, rest))
                if plain::is_lead_in(label)
                    && rest.starts_with(|c: char| c.is_ascii_digit())
                    && is_tally(rest) =>
            {
                self.skipped.push(words.to_owned());
                return None;
            }
            Some((label, _)) if heading::names_round(label) || heading::is_field(label) => (words, false),
            Some((label, rest)) => {
                let label_counts = self.context.has_letter(label);
                let rest_counts = self.context.has_letter(rest);
                if plain::is_lead_in(label) || Player::new(label) == Player::new(sender) {
                    // With no times to go by, `NB` may be somebody's initials.
                    let may_be_name = !self.is_stamped
                        && label.len() <= 3
                        && !label.contains(char::is_lowercase)
                        && label != "PS";
                    (if label_counts && !rest_counts { words } else { rest }, may_be_name)
                } else {
                    (if label_counts || !rest_counts { words } else { rest }, rest_counts)
                }
            }
            None => {
                let is_answer = words.starts_with(char::is_lowercase) && self.context.has_letter(words);
                let is_rival =
                    self.names.contains(&Player::new(words)) && Player::new(words) != Player::new(sender);
                let is_header = is_rival || stamp::has_clock(words) || self.context.is_like_name(words);
                let is_label = words.strip_suffix(':').is_some_and(|label| !plain::is_heading(label));
                (words, is_label || (is_header && !is_answer))
            }
        };
        if is_doubtful {
            self.doubtful.push((sender.to_owned(), words.to_owned()));
        }
        Some(answers)
    }
}

/// A count of reactions or replies, a day's divider, or the initials that stand for a sender's picture.
fn is_window_label(text: &str, sender: &str, next: Option<&str>) -> bool {
    let initials =
        |name: &str| name.split([' ', '-']).filter_map(|word| word.chars().next()).collect::<String>();
    let counted = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (counted != text && (counted.is_empty() || REPLY_COUNTS.has(&counted.to_lowercase())))
        || DIVIDERS.has(text)
        || next.into_iter().chain([sender]).any(|name| initials(name).to_uppercase() == text)
}
