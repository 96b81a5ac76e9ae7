//! The letters of the deck.

use std::fmt;

use super::fold::{bare, spell};

/// One of the 26 cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(u8);

impl Letter {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..26).map(Self)
    }

    /// The card of a plain letter, in either case.
    pub fn of(c: char) -> Option<Self> {
        c.is_ascii_alphabetic().then(|| Self(c.to_ascii_lowercase() as u8 - b'a'))
    }

    /// Reads a single letter, in any case and with any accent.
    pub fn parse(text: &str) -> Option<Self> {
        let letters = bare(&spell(text));
        letters.chars().next().filter(|_| letters.len() == 1).and_then(Self::of)
    }

    /// Reads `KWXYZ`, or the same apart by spaces or commas.
    pub fn parse_all(text: &str) -> Option<Vec<Self>> {
        text.chars().filter(|c| !" ,;".contains(*c)).map(Self::of).collect()
    }

    /// The place in the alphabet, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn as_char(self) -> char {
        (b'A' + self.0).into()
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
