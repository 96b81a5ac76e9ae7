//! What the game knows that helps to read a file: who plays, and what an answer looks like.

use foldhash::HashSet;

use super::stamp;
use crate::problem::ImportFault;
use crate::sheet::Player;
use crate::sheet::spaced::{commonest_initial, initial};
use crate::words::{Lang, Letter, Vocabulary};

/// What is left of a header that was read wrongly.
const HEADER_MARKS: [&str; 6] =
    [" — ", " to everyone", " à tout le monde", " in reply to ", " en réponse à ", "http"];
const HEADER_WORDS: [&str; 8] =
    ["today", "yesterday", "aujourd'hui", "hier", "edited", "modifie", "everyone", "tout le monde"];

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
    /// It stands where nothing but a name can.
    pub is_sure: bool,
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
            self.vocabulary.word(text, self.lang.unwrap_or(Lang::ALL[0])).spoken_initial()
        } else {
            initial(text)
        };
        first.is_some() && first == self.letter
    }

    /// Whether `name` is nobody known, and starts with a noun of the round's letter.
    pub(super) fn is_like_answer(&mut self, name: &str) -> bool {
        let first = name.split(',').next().unwrap_or(name);
        let langs = Lang::ALL.into_iter().filter(|&lang| self.lang.is_none_or(|set| set == lang));
        let langs: Vec<_> = langs.collect();
        !self.knows(name)
            && self.has_letter(first)
            && langs.into_iter().any(|lang| self.vocabulary.word(first, lang).is_noun_as_typed())
    }

    /// Refuses names that look like the round's words or a header's remains.
    ///
    /// `Pierre` and `Rose` are nouns too, so one such name among others is let through.
    pub(super) fn check_names(&mut self, found: &[Found]) -> Result<(), ImportFault> {
        let owned = |names: Vec<&Found>| names.iter().map(|found| found.name.to_owned()).collect();
        let remains: Vec<_> =
            found.iter().filter(|found| is_remains(found.name) && !self.knows(found.name)).collect();
        if !remains.is_empty() {
            return Err(ImportFault::NamesLikeHeaders { names: owned(remains) });
        }
        let is_small = |found: &Found| found.name.starts_with(char::is_lowercase);
        let odd: Vec<_> = found
            .iter()
            .filter(|found| (is_small(found) || !found.is_sure) && self.is_like_answer(found.name))
            .collect();
        let has_capitals = !found.iter().all(is_small);
        let is_list =
            |found: &Found| found.name.split(", ").skip(1).any(|word| word.starts_with(char::is_lowercase));
        let stands_out =
            |found: &&Found| is_list(found) || (!found.is_sure && is_small(found) && has_capitals);
        if odd.iter().any(stands_out) || (odd.len() >= 2 && 2 * odd.len() > found.len()) {
            return Err(ImportFault::NamesLikeWords { names: owned(odd) });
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
        || HEADER_MARKS.iter().any(|mark| lower.contains(mark))
        || HEADER_WORDS.contains(&player.key())
}
