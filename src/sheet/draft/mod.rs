//! A sheet's text as entries, as far as they can be told without the round's letter.

mod finish;

use std::path::PathBuf;

use super::heading::{self, Signature};
use super::{Entry, LONGEST_ENTRY, MOST_ENTRIES, Player, clean, is_too_long, lines, smiley, spaced, split};
use crate::problem::SheetFault;

/// A line of this starts a new part of a sheet, which may have its own heading.
pub const NEW_PART: &str = "+++";

/// A sheet whose lines are read, but which the round's letter may still change.
#[derive(Clone, Debug)]
pub struct Draft {
    pub player: Player,
    pub path: PathBuf,
    answers: Vec<Entry>,
    /// The player's name, before any answer. It may be an answer if it is a noun.
    names: Vec<Entry>,
    /// Other likely headings. They may be answers if they have the letter.
    titles: Vec<Entry>,
    /// Headings before a colon. One of another language may be an answer: `nombre : 12`, in French.
    labels: Vec<Entry>,
    /// What shares a line with a heading. It may be an answer if it has the letter.
    passed_over: Vec<Entry>,
    /// Where an answer opens its part, and starts with the player's name.
    openers: Vec<usize>,
    /// The last of a run of bare numbers from 1, which are a table's first column.
    counter: u32,
    /// How many answers and names there were when the current part began.
    before_part: (usize, usize),
}

impl Draft {
    pub fn parse(text: &str, player: Player, path: PathBuf) -> Result<Self, SheetFault> {
        let mut draft = Self {
            player,
            path,
            answers: Vec::new(),
            names: Vec::new(),
            titles: Vec::new(),
            labels: Vec::new(),
            passed_over: Vec::new(),
            openers: Vec::new(),
            counter: 0,
            before_part: (0, 0),
        };
        for (line, number) in lines(text).zip(1..) {
            if is_plain(line) {
                draft.add(Entry::plain(line, number))?;
            } else if line.trim() == NEW_PART {
                draft.before_part = (draft.answers.len(), draft.names.len());
                draft.counter = 0;
            } else if line.contains(char::is_alphanumeric)
                && !line.starts_with('#')
                && !line.starts_with("```")
            {
                draft.read_line(&clean::line(&clean::without_struck(line)), number)?;
                draft.check_count(draft.answers.len(), number)?;
            }
        }
        // A lone entry may be a whole list typed with spaces, so its length is checked later.
        if draft.answers.len() > 1 || draft.answers.iter().any(|entry| !entry.text.contains([' ', '/'])) {
            draft.check_lengths()?;
        }
        Ok(draft)
    }

    fn read_line(&mut self, line: &str, number: u32) -> Result<(), SheetFault> {
        let line = clean::without_bullets(without_comment(line));
        if line.trim_end_matches([' ', '\t', '*', '_']).ends_with(':') {
            if (is_list(line) || !spaced::leading_words(line).is_empty()) && !heading::names_round(line) {
                self.pass_over(entries(line, number));
            }
            return Ok(());
        } else if line.contains(|c: char| c.is_ascii_digit()) && heading::names_round(line) {
            return self.read_round_heading(line, number);
        }
        let answers =
            labelled(line).map_or(line, |(label, rest)| self.read_label(label, rest, number).unwrap_or(line));
        entries(answers, number).try_for_each(|entry| self.add(entry))
    }

    /// The answers in `rest`, if `label` before its colon is a heading rather than part of one.
    fn read_label<'a>(&mut self, label: &str, rest: &'a str, number: u32) -> Option<&'a str> {
        let unstamped = label.trim_start_matches(|c: char| !c.is_alphabetic()).trim_end_matches(['*', '_']);
        let is_signed = |text: &str| heading::signature(text, &self.player) != Signature::None;
        let is_field = heading::is_field(label) && !is_list(rest) && self.is_at_top();
        let introduces = heading::introduces(label);
        if (is_field || introduces) && !is_signed(rest) && self.labels.len() < MOST_ENTRIES {
            self.labels.extend(Entry::of(label, number));
        }
        if is_field {
            let value = Entry::of(rest, number)
                .filter(|value| !is_signed(value.word()) && !heading::is_preamble(value.word()));
            self.pass_over(value.into_iter());
            Some("")
        } else if is_signed(label) || is_signed(unstamped) || introduces {
            Some(rest)
        } else {
            let title =
                Entry::of(label, number).filter(|title| is_list(rest) && check_length(title).is_ok())?;
            self.titles.push(title);
            Some(rest)
        }
    }

    /// A line that names the round is a heading, unless a list of one initial goes on from it.
    fn read_round_heading(&mut self, line: &str, number: u32) -> Result<(), SheetFault> {
        let (list, least) = line
            .rsplit_once(':')
            .filter(|(label, _)| heading::names_round(label))
            .map_or((line, 3), |(_, list)| (list, 2));
        let is_answer = |entry: &Entry| {
            !heading::is_preamble(&entry.text)
                && heading::signature(entry.word(), &self.player) == Signature::None
        };
        let list = heading::without_round(list);
        let entries: Vec<_> = entries(&list, number).filter(is_answer).take(MOST_ENTRIES + 2).collect();
        let is_list = match &entries[..] {
            [lone] => !spaced::leading_words(lone.word()).is_empty(),
            _ => spaced::commonest_initial(entries.iter().map(Entry::word))
                .is_some_and(|(_, count)| count >= least),
        };
        if is_list {
            return entries.into_iter().try_for_each(|entry| self.add(entry));
        }
        self.pass_over(entries.into_iter());
        Ok(())
    }

    fn pass_over(&mut self, entries: impl Iterator<Item = Entry>) {
        let room = MOST_ENTRIES.saturating_sub(self.passed_over.len());
        self.passed_over.extend(entries.filter(|entry| check_length(entry).is_ok()).take(room));
    }

    fn check_count(&self, answers: usize, line: u32) -> Result<(), SheetFault> {
        // One title and one name are a heading; any more may be answers.
        if answers + self.titles.len().saturating_sub(1) + self.names.len().saturating_sub(1) > MOST_ENTRIES {
            Err(SheetFault::TooManyEntries { line, limit: MOST_ENTRIES })
        } else {
            Ok(())
        }
    }

    fn add(&mut self, entry: Entry) -> Result<(), SheetFault> {
        self.check_count(self.answers.len() + 1, entry.line)?;
        if entry.text.parse() == Ok(self.counter + 1) {
            self.counter += 1;
            return Ok(());
        } else if heading::is_footer(&entry.text) {
            return Ok(());
        } else if !self.is_at_top() || entry.text.len() > LONGEST_ENTRY {
            self.answers.push(entry);
            return Ok(());
        }
        match heading::signature(entry.word(), &self.player) {
            Signature::Name if self.names.len() == self.before_part.1 => self.names.push(entry),
            Signature::Longer => self.titles.push(entry),
            _ if heading::is_preamble(&entry.text) => {}
            _ if heading::is_title(&entry.text) => self.titles.push(entry),
            _ => {
                self.openers.extend(self.leading_name(&entry).map(|_| self.answers.len()));
                self.answers.push(entry);
            }
        }
        Ok(())
    }

    /// Whether the current part has no answer yet.
    fn is_at_top(&self) -> bool {
        self.answers.len() == self.before_part.0
    }

    fn leading_name<'a>(&self, entry: &'a Entry) -> Option<&'a str> {
        let (name, _) = entry.word().split_once(' ')?;
        (heading::signature(name, &self.player) == Signature::Name).then_some(name)
    }

    /// The entries that may turn out to be headings.
    pub(super) fn doubtful(&self) -> impl Iterator<Item = &Entry> {
        let openers = self.openers.iter().map(|&at| &self.answers[at]);
        self.names.iter().chain(&self.titles).chain(&self.passed_over).chain(openers)
    }

    pub(super) fn check_lengths(&self) -> Result<(), SheetFault> {
        self.answers.iter().try_for_each(check_length)
    }

    pub fn is_empty(&self) -> bool {
        self.answers.is_empty()
    }

    /// The entries, as far as they can be told before [`Self::finish`].
    pub fn answers(&self) -> &[Entry] {
        &self.answers
    }

    /// The words that tell the round's letter and language.
    pub fn sample(&self) -> impl Iterator<Item = &str> {
        let spaced =
            if let [lone] = &self.answers[..] { spaced::leading_words(lone.word()) } else { Vec::new() };
        let whole = if spaced.is_empty() { &self.answers[..] } else { &[] };
        spaced.into_iter().chain(whole.iter().map(Entry::word)).filter(|word| !is_too_long(word))
    }
}

/// Latin letters with single spaces or hyphens between: most lines, which then need no cleaning.
fn is_plain(line: &str) -> bool {
    let mut after_letter = false;
    for (at, c) in line.char_indices() {
        let is_letter = c.is_ascii_alphabetic() || (matches!(c, 'À'..='ÿ' | 'Œ' | 'œ') && c.is_alphabetic());
        let is_smiley = !after_letter && matches!(c, 'x' | 'X') && smiley::length_at(line, at).is_some();
        if is_smiley || !(is_letter || (after_letter && matches!(c, ' ' | '-' | '\''))) {
            return false;
        }
        after_letter = is_letter;
    }
    after_letter && !line.starts_with("o ")
}

/// `#` starts a comment, except as the `#3` of a heading.
fn without_comment(line: &str) -> &str {
    let line = line.trim_start();
    let starts_comment = |at: usize| {
        at == 0
            || (line[..at].ends_with([' ', '\t'])
                && !line[at + 1..].starts_with(|c: char| c.is_ascii_digit()))
    };
    split::outside_notes(line)
        .find(|&(at, c)| c == '#' && starts_comment(at))
        .map_or(line, |(at, _)| &line[..at])
}

fn entries(text: &str, line: u32) -> impl Iterator<Item = Entry> {
    split::pieces(text).filter_map(move |piece| Entry::of(piece, line))
}

fn is_list(text: &str) -> bool {
    entries(text, 0).nth(1).is_some()
}

/// What stands before and after a line's first colon, unless that is in a time of day or comes
/// after a list.
fn labelled(line: &str) -> Option<(&str, &str)> {
    let (at, _) = split::outside_notes(line).find(|&(at, c)| c == ':' && !split::is_in_time(line, at))?;
    Some((line[..at].trim_end(), &line[at + 1..])).filter(|(label, rest)| {
        label.len() <= LONGEST_ENTRY && !is_list(label) && rest.contains(char::is_alphanumeric)
    })
}

fn check_length(entry: &Entry) -> Result<(), SheetFault> {
    if is_too_long(&entry.text) {
        return Err(SheetFault::LongEntry { line: entry.line, limit: LONGEST_ENTRY });
    }
    Ok(())
}
