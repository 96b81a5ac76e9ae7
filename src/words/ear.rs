//! How two spellings compare by ear, a child's ear included.

use super::distance::{edits_within, is_vowel, letter_set};
use super::fold::joined;
use super::language::Rules;
use super::word::Word;

/// From so many sounds, a word may have two that are wrong beside those that children confuse.
const LONG_SOUND: usize = 7;

/// The nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ear {
    Same,
    /// The words differ only by sounds that children confuse: `b` for `p`, `f` for `v`, a weak `e` for none.
    Confused,
    /// One sound differs.
    Near,
    /// One sound differs, or two in a long word, beside such confusions.
    Faint,
    Far,
}

/// One way to say a spelling.
#[derive(Debug, PartialEq, Eq)]
pub struct Sound {
    pub key: String,
    /// The key, with one sign for the sounds that children confuse.
    pub blurred: String,
    /// The set of those signs.
    signs: u64,
}

impl Sound {
    /// As the rules read `word`, then as its writer may have meant it: in one breath (`map monde`), or
    /// with its last letter heard (`fens`).
    pub fn all_of(word: &Word) -> Vec<Self> {
        let rules = word.lang.rules();
        let mut keys = vec![(rules.sound)(word.spelling())];
        if word.is_free_phrase() && word.parts.len() == 2 {
            keys.push((rules.sound)(&joined(word.spelling())));
        } else if word.parts.is_empty()
            && word.letters().ends_with(['s', 't', 'd', 'p', 'r'])
            && (!word.is_exact() || !word.is_common() || word.is_chance_plural())
        {
            keys.push((rules.sound)(&format!("{}e", word.spelling())));
        }
        keys.dedup();
        let blur = |sound: char| {
            let confused = rules.confusions.iter().find(|sounds| sounds.chars().any(|other| other == sound));
            confused.and_then(|sounds| sounds.chars().next()).unwrap_or(sound)
        };
        let sound = |key: String| {
            let blurred: String = key.chars().map(blur).collect();
            Self { signs: letter_set(&blurred), blurred, key }
        };
        keys.into_iter().map(sound).collect()
    }

    /// An `e` after the first syllable is hardly heard, unless it ends the word: `mappemonde`.
    fn without_weak_vowels(&self) -> impl Iterator<Item = u8> {
        let sounds = self.blurred.as_bytes();
        let first_vowel = sounds.iter().position(|sound| is_vowel(&sound.to_ascii_lowercase())).unwrap_or(0);
        let is_weak = move |at: usize| sounds[at] == b'e' && at > first_vowel && at + 1 < sounds.len();
        (0..sounds.len()).filter(move |&at| !is_weak(at)).map(|at| sounds[at])
    }

    fn against(&self, other: &Self, rules: &Rules) -> Ear {
        let most = if self.key.len().max(other.key.len()) >= LONG_SOUND { 2 } else { 1 };
        if (self.signs ^ other.signs).count_ones() as usize > 2 * most {
            return Ear::Far;
        }
        match edits_within(&self.blurred, &other.blurred, most) {
            None => Ear::Far,
            Some(0) if self.key == other.key => Ear::Same,
            Some(0) => Ear::Confused,
            Some(_) if rules.doubts_by_ear && self.without_weak_vowels().eq(other.without_weak_vowels()) => {
                Ear::Confused
            }
            Some(1) if edits_within(&self.key, &other.key, 1).is_some() => Ear::Near,
            Some(_) => Ear::Faint,
        }
    }
}

impl Ear {
    /// By the rules of sound, unless the dictionary has both, which are then homophones or far.
    pub fn of(a: &Word, b: &Word) -> Self {
        let is_in_dictionary =
            |word: &Word| word.parts.is_empty() && word.is_exact() && word.sense().is_in_use;
        if a.is_homophone_of(b) {
            Self::Same
        } else if is_in_dictionary(a) && is_in_dictionary(b) {
            Self::Far
        } else {
            Self::by_rule(a, b)
        }
    }

    /// As a child would judge it, who does not know how both are said.
    pub fn by_rule(a: &Word, b: &Word) -> Self {
        let pairs = a
            .sounds()
            .iter()
            .flat_map(|own| b.sounds().iter().map(move |other| own.against(other, a.lang.rules())));
        pairs.min().unwrap_or(Self::Far)
    }
}
