//! What the game knows that helps to read a file: who plays, and what an answer looks like.

use foldhash::HashSet;

use super::stamp;
use crate::problem::ImportFault;
use crate::sheet::heading::WORD_TITLES;
use crate::sheet::spaced::{commonest_initial, initial};
use crate::sheet::{Player, is_too_long};
use crate::words::{Keywords, Lang, Letter, Vocabulary};

/// What is left of a header that was read wrongly.
static HEADER_MARKS: Keywords = Keywords::named("header-remains");
static HEADER_WORDS: Keywords = Keywords::named("header-words");

/// The round that a file is imported into.
#[derive(Default)]
pub struct Context {
    pub round: u32,
    pub letter: Option<Letter>,
    pub lang: Option<Lang>,
    pub players: HashSet<Player>,
    pub(super) vocabulary: Vocabulary,
}

/// A name that was found in the file.
pub struct Found<'a> {
    pub name: &'a str,
    pub site: NameSite,
    /// The words that go with the name.
    pub text: &'a str,
}

/// Where a name stands.
#[derive(Clone, Copy)]
pub enum NameSite {
    /// Nothing but a name can stand there.
    Header,
    BeforeColon,
    BesideTime,
}

impl Context {
    pub fn new(round: u32, letter: Option<Letter>, lang: Option<Lang>, players: HashSet<Player>) -> Self {
        Self { round, letter, lang, players, vocabulary: Vocabulary::default() }
    }

    /// A round with no letter yet takes that of most words in `texts`.
    pub(super) fn settle_letter<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        let words =
            texts.flat_map(|text| text.split([',', ';', ' ', '\t', '\n'])).filter(|word| word.len() > 2);
        self.letter = self.letter.or_else(|| commonest_initial(words).map(|(letter, _)| letter));
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.players.contains(&Player::new(name))
    }

    /// Whether `text` could earn points, if only as a number read aloud.
    pub(super) fn has_letter(&mut self, text: &str) -> bool {
        let first = if text.len() <= 4 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            self.vocabulary.word(text, self.lang.unwrap_or_default()).spoken_initial()
        } else {
            initial(text)
        };
        first.is_some() && first == self.letter.map(Letter::plain)
    }

    /// Whether `name` is nobody known, and starts with a noun of the round's letter.
    pub(super) fn is_like_answer(&mut self, name: &str) -> bool {
        let first = name.split(',').next().unwrap_or(name);
        !self.knows(name) && self.has_letter(first) && self.is_noun(first)
    }

    pub(super) fn is_noun(&mut self, text: &str) -> bool {
        let set = self.lang;
        let mut langs = Lang::ALL.into_iter().filter(|&lang| set.is_none_or(|set| set == lang));
        !is_too_long(text) && langs.any(|lang| self.vocabulary.word(text, lang).is_noun_as_typed())
    }

    /// Whether some entry of `text` could earn points.
    pub(super) fn has_answers(&mut self, text: &str) -> bool {
        text.split([',', ';', '\n'])
            .any(|entry| self.has_letter(entry.trim_start_matches(|c: char| !c.is_alphanumeric())))
    }

    /// Whether each word of `text` has a capital, and it lacks the letter.
    pub(super) fn is_like_name(&mut self, text: &str) -> bool {
        text.split(' ').all(|word| word.starts_with(char::is_uppercase))
            && !text.contains(',')
            && !self.has_letter(text)
    }

    /// Refuses names that look like the round's words or a header's remains.
    ///
    /// `Maman` and `Pierre` are nouns too, so a name with a capital and answers of its own is let through.
    pub(super) fn check_names(&mut self, found: &[Found]) -> Result<(), ImportFault> {
        let remains = found.iter().filter(|found| is_remains(found.name) && !self.knows(found.name));
        let names: Vec<_> = remains.map(|found| found.name.to_owned()).collect();
        if !names.is_empty() {
            return Err(ImportFault::NamesLikeHeaders { names });
        }
        let is_small = |name: &str| name.starts_with(char::is_lowercase);
        let has_capitals = !found.iter().all(|found| is_small(found.name));
        let mut names = Vec::new();
        let mut is_sure = false;
        for &Found { name, site, text } in found {
            let is_noun = self.is_like_answer(name);
            let is_odd_one = is_small(name) && has_capitals && !self.knows(name);
            let stands_out = match site {
                _ if is_noun && name.split(", ").skip(1).any(is_small) => true,
                NameSite::Header => is_odd_one && is_noun && !self.has_answers(text),
                NameSite::BeforeColon => is_odd_one && is_noun,
                NameSite::BesideTime => is_odd_one && self.has_letter(name),
            };
            if stands_out || (is_noun && (is_small(name) || !self.has_answers(text))) {
                names.push(name.to_owned());
                is_sure |= stands_out;
            }
        }
        if is_sure || (names.len() >= 2 && 2 * names.len() > found.len()) {
            return Err(ImportFault::NamesLikeWords { names });
        }
        Ok(())
    }
}

fn is_remains(name: &str) -> bool {
    let player = Player::new(name);
    let lower = name.to_lowercase();
    stamp::has_clock(name)
        || name.matches('[').count() != name.matches(']').count()
        || name.chars().all(|c| c.is_ascii_punctuation() || "—–· ".contains(c))
        || name.ends_with([',', '—'])
        || HEADER_MARKS.iter().chain(&[" — ", "http"]).any(|mark| lower.contains(mark))
        || HEADER_WORDS.has(player.key())
        || WORD_TITLES.has(player.key())
}
