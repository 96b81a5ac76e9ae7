//! Are two entries one word? Folding, the lexicons, each language's rules, near-matches.
//!
//! A [`Vocabulary`] turns typed text into a [`Word`]. A [`Matcher`] takes a round's distinct words
//! and says which are surely one, and which pairs only the table can judge.

mod completion;
mod detect;
mod english;
pub mod fold;
mod french;
mod hint;
pub mod index;
mod language;
mod letter;
mod lexicon;
mod matcher;
mod near;
mod qualifier;
mod reading;
mod sound;
mod verdict;
mod vocabulary;
mod word;

pub use completion::{completions, continues};
pub use detect::better_language;
pub use hint::nearest;
pub use language::Lang;
pub use letter::{Letter, Letters};
pub use matcher::{CROWD, FormId, Matcher, compare};
pub use verdict::{Doubt, Likeness, Verdict, likeness};
pub use vocabulary::Vocabulary;
pub use word::Word;

#[cfg(test)]
mod tests;
