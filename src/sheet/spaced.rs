//! Splits a list that was typed with spaces alone: `chat chien chemin de fer cheval`.

use super::{Entry, LONGEST_ENTRY, MOST_ENTRIES, heading, split};
use crate::words::fold::spell;
use crate::words::{Lang, Letter, Vocabulary};

/// Fewer words with the letter are likelier a phrase than a list.
const LEAST_ENTRIES: usize = 3;
const LONGEST_SET_PHRASE: usize = 6;

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    split::at(text, |_, c| c == ' ' || c == '/').filter(|token| !token.is_empty())
}

fn is_link(word: &str) -> bool {
    word.len() <= 5 && Lang::ALL.iter().any(|lang| lang.is_link(&lang.spell(word)))
}

/// The initial of `text`, past an article or a count, before its language is known. `ñ` may be typed as
/// `n`, so it is never Ñ.
pub fn initial(text: &str) -> Option<Letter> {
    let is_lead = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit()) || is_link(word);
    let word = text.split_once(' ').filter(|(first, _)| is_lead(first)).map_or(text, |(_, rest)| rest);
    let is_elided = |first: &str| ["l", "un"].iter().any(|article| article.eq_ignore_ascii_case(first));
    let word =
        word.split_once(['\'', '’']).filter(|(first, _)| is_elided(first)).map_or(word, |(_, rest)| rest);
    let first = word.chars().next()?;
    Letter::of(first).or_else(|| Letter::starting(&spell(first.encode_utf8(&mut [0; 4])))).map(Letter::plain)
}

fn is_and(word: &str, lang: Lang) -> bool {
    matches!(word, "&" | "+") || lang.is_and(&word.to_ascii_lowercase())
}

/// The initial that most of `words` have, and how many have it.
pub fn commonest_initial<'a>(words: impl Iterator<Item = &'a str>) -> Option<(Letter, usize)> {
    let mut counts = [0; Letter::COUNT];
    for letter in words.filter_map(initial) {
        counts[letter.index()] += 1;
    }
    Letter::all().zip(counts).max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0)
}

/// The words of `text` that share its commonest initial, if they are enough to make a list.
pub fn leading_words(text: &str) -> Vec<&str> {
    let mut words: Vec<_> = tokens(text).filter(|word| !is_link(word)).take(MOST_ENTRIES).collect();
    let letter = commonest_initial(words.iter().copied())
        .filter(|&(_, count)| count >= LEAST_ENTRIES)
        .map(|(letter, _)| letter);
    words.retain(|word| letter.is_some() && initial(word) == letter);
    words
}

/// The entries that `entry` runs together, if enough of them have the letter.
pub fn split(entry: &Entry, letter: Letter, lang: Lang, vocabulary: &mut Vocabulary) -> Option<Vec<Entry>> {
    let (entries, with_letter) = cut(entry, letter, lang, vocabulary);
    (with_letter >= LEAST_ENTRIES).then_some(entries)
}

/// [`split`] on a sheet that has other separators. There, each entry must have the letter and may be a thing.
pub fn split_among_others(
    entry: &Entry,
    letter: Letter,
    lang: Lang,
    vocabulary: &mut Vocabulary,
) -> Option<Vec<Entry>> {
    let (entries, with_letter) = cut(entry, letter, lang, vocabulary);
    let is_list = with_letter >= LEAST_ENTRIES && with_letter == entries.len();
    (is_list && entries.iter().all(|entry| may_be_thing(entry, lang, vocabulary))).then_some(entries)
}

fn may_be_thing(entry: &Entry, lang: Lang, vocabulary: &mut Vocabulary) -> bool {
    let word = vocabulary.word(entry.word(), lang);
    word.is_noun_as_typed() || !word.is_exact() || entry.word().contains(' ')
}

/// Whether `entry` looks like several answers.
pub fn runs_on(entry: &Entry, letter: Letter, lang: Lang, vocabulary: &mut Vocabulary) -> bool {
    let word = entry.word();
    let with_letter =
        |marks: &[char]| word.split(marks).filter(|word| initial(word) == Some(letter.plain())).count();
    if word.bytes().filter(|&byte| byte == b'-').count() + 1 >= LEAST_ENTRIES
        && with_letter(&['-']) >= LEAST_ENTRIES
    {
        return !vocabulary.word(word, lang).is_set_phrase();
    } else if !word.bytes().any(|byte| byte == b' ' || byte == b'/') {
        return false;
    }
    let least =
        if word.contains('/') || word.split(' ').any(|word| is_and(word, lang)) { 2 } else { LEAST_ENTRIES };
    with_letter(&[' ', '/']) >= least && cut(entry, letter, lang, vocabulary).1 >= least
}

/// What to offer a player who may have run answers together. The player decides, so two things that have the
/// letter are enough, or any three.
pub fn proposal(
    entry: &Entry,
    letter: Letter,
    lang: Lang,
    vocabulary: &mut Vocabulary,
) -> Option<Vec<Entry>> {
    let is_run_on = runs_on(entry, letter, lang, vocabulary);
    let marks: &[char] = if is_run_on && !entry.word().contains([' ', '/']) { &['-'] } else { &['+', '&'] };
    let (parts, with_letter) =
        cut(&Entry::of(&entry.text.replace(marks, " "), entry.line)?, letter, lang, vocabulary);
    let are_enough = with_letter > 1 || parts.len() >= LEAST_ENTRIES;
    let is_list = is_run_on || (are_enough && parts.iter().all(|part| may_be_thing(part, lang, vocabulary)));
    (is_list && parts.len() > 1).then_some(parts)
}

/// What a token does in a list typed with spaces.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Punctuation, or an `et` between two answers.
    Filler,
    /// An article or a count, which starts an entry and holds the next token.
    Lead,
    /// Ties the entry before it to the next token.
    Link,
    /// A note, an adjective or `d'Inde`, which goes on the entry before it.
    Tail,
    Word,
}

struct Cutter<'a> {
    tokens: Vec<&'a str>,
    letter: Letter,
    lang: Lang,
    vocabulary: &'a mut Vocabulary,
}

pub(super) fn is_note(token: &str) -> bool {
    token.starts_with(['(', '[', '{'])
}

impl Cutter<'_> {
    fn has_letter(&mut self, at: usize) -> bool {
        self.tokens
            .get(at)
            .is_some_and(|token| self.vocabulary.initial(token, self.lang) == Some(self.letter))
    }

    fn is_article(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| self.lang.is_article(&self.lang.spell(token)))
    }

    fn role(&mut self, at: usize) -> Role {
        let token = self.tokens[at];
        let spelling = self.lang.spell(self.tokens[at]);
        let lang = self.lang;
        // `du` and `des` are links, unless the player writes articles from the start.
        let leads = self.is_article(at) && (self.is_article(0) || !lang.is_of_article(&spelling));
        let is_elided_of = |(first, _): (&str, &str)| first.starts_with('d') && lang.is_elision(first);
        match token {
            _ if is_and(token, lang) && (self.has_letter(at + 1) || self.is_article(at + 1)) => Role::Filler,
            _ if leads && self.has_letter(at + 1) => Role::Lead,
            _ if is_and(token, lang) || lang.is_link(&spelling) => Role::Link,
            _ if spelling.is_empty() => Role::Filler,
            _ if is_note(token) || spelling.split_once(' ').is_some_and(is_elided_of) => Role::Tail,
            _ if spelling.bytes().all(|byte| byte.is_ascii_digit()) => Role::Lead,
            _ if lang.adjectives_follow()
                && !self.has_letter(at)
                && self.vocabulary.word(token, lang).may_be_adjective() =>
            {
                Role::Tail
            }
            _ => Role::Word,
        }
    }

    /// How many tokens from `at` make a set phrase, or 1.
    fn phrase_length(&mut self, at: usize) -> usize {
        let longest =
            self.tokens[at..].iter().take(LONGEST_SET_PHRASE).take_while(|token| !is_note(token)).count();
        // The lexicon goes by letters, and would take `bleu et` for `bleuet`. No phrase ends on `et` or
        // an article.
        let is_set_phrase = |length: &usize| {
            let tokens = &self.tokens[at..at + length];
            let lang = self.lang;
            let last = lang.spell(tokens[length - 1]);
            !(is_and(&last, lang) || lang.is_article(&last))
                && self.vocabulary.is_set_phrase(&tokens.join(" "), lang)
        };
        (2..=longest).rev().find(is_set_phrase).unwrap_or(1)
    }

    fn texts(&mut self) -> Vec<String> {
        let has_preamble = self.tokens.get(..2).is_some_and(|pair| heading::is_preamble(&pair.join(" ")));
        let mut texts = Vec::<String>::new();
        let mut at = if has_preamble { 2 } else { 0 };
        let mut is_held = false;
        // Past either limit the sheet is refused, so the rest need not be read.
        let is_within_limits = |texts: &[String]| {
            texts.len() <= 2 * MOST_ENTRIES && texts.last().is_none_or(|text| text.len() <= 4 * LONGEST_ENTRY)
        };
        while at < self.tokens.len() && is_within_limits(&texts) {
            let role = self.role(at);
            let length = if matches!(role, Role::Word | Role::Tail) { self.phrase_length(at) } else { 1 };
            let piece = self.tokens[at..at + length].join(" ");
            at += length;
            match texts.last_mut() {
                _ if role == Role::Filler => continue,
                Some(text) if is_held || matches!(role, Role::Link | Role::Tail) => {
                    *text += &format!(" {piece}")
                }
                _ => texts.push(piece),
            }
            is_held = matches!(role, Role::Link | Role::Lead);
        }
        texts
    }
}

/// The entries in `entry`, and how many of them have the letter.
pub fn cut(entry: &Entry, letter: Letter, lang: Lang, vocabulary: &mut Vocabulary) -> (Vec<Entry>, usize) {
    let texts = Cutter { tokens: tokens(&entry.text).collect(), letter, lang, vocabulary }.texts();
    let entries: Vec<_> = texts.iter().filter_map(|text| Entry::of(text, entry.line)).collect();
    let with_letter =
        entries.iter().filter(|entry| vocabulary.initial(entry.word(), lang) == Some(letter)).count();
    (entries, with_letter)
}
