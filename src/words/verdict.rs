//! The three verdicts, and those that the lexicon gives on a pair of words by itself.

use super::fold::bare;
use super::reading::{Change, Rank, Reading};
use super::word::{Confidence, Word};

/// Why two entries are surely one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// Case, spacing, hyphens, apostrophes, ligatures or an article.
    Typing,
    Accents,
    Variant,
    Number,
    Gender,
}

/// Why only the table can tell whether two entries are one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// One would be the same as the other, but fits a third word just as well.
    Ambiguous,
    /// One spelling names two things, and one entry does not say which.
    Note,
    Number,
    Gender,
    Variant,
    Accents,
    /// One word is a short form or an abbreviation of the other.
    Short,
    /// The same number, written in two ways.
    Numeral,
    /// The same nouns, tied by other small words.
    Links,
    /// Two real words of one sound.
    Homophone,
    /// Two real words, one doubled letter apart.
    Doubled,
    Typo,
    Sound,
    /// One entry is no word, and may be cut from the other.
    Clipped,
    /// One adds a colour, size, count, place or action to the other.
    Qualifier,
    /// One adds a kind, a material, a content or a maker to the other.
    Kind,
    /// Two kinds of one thing.
    Kinds,
    /// One thing with two descriptions.
    Description,
    /// Three phrases or more on one head, on one sheet.
    Padding,
}

impl Doubt {
    /// Whether the question is how an entry is spelt. Any other calls for the table's judgement.
    pub fn is_slip(self) -> bool {
        matches!(self, Self::Accents | Self::Doubled | Self::Typo | Self::Sound)
    }

    /// Whether the table's rule on phrases answers it.
    pub fn is_on_kinds(self) -> bool {
        matches!(self, Self::Kind | Self::Kinds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Same(Likeness),
    Ask(Doubt),
    Different { both_known: bool },
}

fn pairs<'a>(a: &'a Word, b: &'a Word) -> impl Iterator<Item = (&'a Reading, &'a Reading)> {
    a.readings.iter().flat_map(|x| b.readings.iter().map(move |y| (x, y)))
}

/// Whether one is a single word, and the other starts with a count, a size or a colour that may be part of it.
/// `drei Räder` are no `Dreirad`.
fn may_be_compound_or_phrase(a: &Word, b: &Word) -> bool {
    let is_qualified = |word: &Word| word.parts.first().is_some_and(|first| first.qualifies());
    a.lang.rules().joins_nouns
        && a.parts.is_empty() != b.parts.is_empty()
        && (is_qualified(a) || is_qualified(b))
}

/// Why `a` and `b`, taken alone, are surely one word, if they are.
pub fn likeness(a: &Word, b: &Word) -> Option<Likeness> {
    let same_letters = a.letters() == b.letters();
    if same_letters
        && a.spelling().split(' ').flat_map(str::bytes).eq(b.spelling().split(' ').flat_map(str::bytes))
    {
        return Some(Likeness::Typing);
    }
    if same_letters && a.confidence.max(b.confidence) == Confidence::Unknown && a.parts.len() != b.parts.len()
    {
        return Some(Likeness::Accents);
    }
    if !same_letters && may_be_compound_or_phrase(a, b) {
        return None;
    }
    let shared = pairs(a, b).filter(|(x, y)| x.doubt.or(y.doubt).is_none() && x.root == y.root);
    let likenesses = shared.map(|(x, y)| match (x.traits, y.traits) {
        // `Vögel` is the plural of `Vogel`.
        (x, y) if same_letters && x.plural != y.plural && a.is_exact() && b.is_exact() => Likeness::Number,
        _ if same_letters => Likeness::Accents,
        (x, y) if x.feminine != y.feminine => Likeness::Gender,
        (x, y) if x.plural != y.plural || !(x.variant || y.variant || x.feminine) => Likeness::Number,
        _ => Likeness::Variant,
    });
    likenesses.min()
}

/// Why two words that are not surely one may yet be, going by the lexicon.
pub(super) fn doubt(a: &Word, b: &Word) -> Option<Doubt> {
    if a.letters() == b.letters() {
        return Some(Doubt::Accents);
    }
    let doubts = pairs(a, b).filter_map(|(x, y)| match x.doubt.max(y.doubt) {
        Some(change) if x.root == y.root => Some(match change {
            // Nothing says that the guessed form of an unknown word is another word.
            _ if !a.is_known() || !b.is_known() => Doubt::Typo,
            _ if !a.lang.rules().knows_all_nouns
                && [a, b].iter().any(|word| word.parts.is_empty() && !word.is_common()) =>
            {
                Doubt::Typo
            }
            Change::Number => Doubt::Number,
            Change::Gender => Doubt::Gender,
            Change::Variant if x.rank.max(y.rank) == Rank::Weak => Doubt::Links,
            Change::Variant => Doubt::Variant,
        }),
        None if x.root == y.root && may_be_compound_or_phrase(a, b) => Some(Doubt::Variant),
        None if x.traits.feminine == y.traits.feminine && bare(&x.root) == bare(&y.root) => {
            Some(Doubt::Accents)
        }
        _ => None,
    });
    doubts.min()
}
