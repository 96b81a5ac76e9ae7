//! The letters of the deck.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::fold::{bare, spell};

/// The cards of all languages, in order.
const CARDS: [char; Letter::COUNT] = [
    'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'Ñ', 'O', 'P', 'Q', 'R', 'S', 'T',
    'U', 'V', 'W', 'X', 'Y', 'Z',
];

/// A card: A to Z, or the Spanish Ñ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(u8);

impl Letter {
    pub const COUNT: usize = 27;
    const N: Self = Self(b'n' - b'a');
    const N_TILDE: Self = Self(Self::N.0 + 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The card of a letter with no accent, in either case.
    pub fn of(c: char) -> Option<Self> {
        match c.to_ascii_lowercase() {
            c @ 'a'..='n' => Some(Self(c as u8 - b'a')),
            'ñ' | 'Ñ' => Some(Self::N_TILDE),
            c @ 'o'..='z' => Some(Self(c as u8 - b'a' + 1)),
            _ => None,
        }
    }

    /// The first letter of a spelling.
    pub fn starting(spelling: &str) -> Option<Self> {
        if spelling.starts_with("n\u{303}") {
            Some(Self::N_TILDE)
        } else {
            Self::of(spelling.chars().next()?)
        }
    }

    /// Reads a single letter, in any case and with any accent.
    pub fn parse(text: &str) -> Option<Self> {
        let spelling = spell(text);
        Self::starting(&spelling).filter(|_| bare(&spelling).len() == 1)
    }

    /// Reads `KWXYZ`, or the same apart by spaces or commas.
    pub fn parse_all(text: &str) -> Option<Vec<Self>> {
        text.nfc().filter(|c| !" ,;".contains(*c)).map(Self::of).collect()
    }

    /// N for Ñ, and any other letter as it is.
    pub fn plain(self) -> Self {
        if self == Self::N_TILDE { Self::N } else { self }
    }

    /// The place among the cards, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn as_char(self) -> char {
        CARDS[self.index()]
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_char().fmt(f)
    }
}

/// A set of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u32);

impl Letters {
    pub fn parse(text: &str) -> Option<Self> {
        Letter::parse_all(text).map(Self::from_iter)
    }

    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn contains(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }
}

impl FromIterator<Letter> for Letters {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().fold(0, |bits, letter| bits | 1 << letter.0))
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Letter::all().filter(|&letter| self.contains(letter)).try_for_each(|letter| letter.fmt(f))
    }
}
