//! Are two entries one word? Folding, the lexicons, each language's rules, and the model of slips.
//!
//! A [`Vocabulary`] turns typed text into a [`Word`]. A [`Matcher`] takes a round's distinct words
//! and says which are surely one, and which pairs only the table can judge.

mod alias;
mod completion;
mod compound;
mod correction;
mod data;
mod detect;
mod distance;
mod ear;
mod english;
pub mod fold;
mod french;
mod german;
mod guess;
mod hint;
pub mod index;
mod initial;
mod italian;
mod keywords;
mod label;
mod language;
mod letter;
mod link;
mod matcher;
mod near;
mod neighbour;
mod number;
mod pictured;
mod qualifier;
mod reading;
mod role;
mod search;
mod sense;
mod slip;
mod sound;
mod spanish;
mod verdict;
mod vocabulary;
pub mod weights;
mod word;

pub use completion::{completions, continues};
pub use detect::Sample;
pub use guess::Guess;
pub use hint::nearest;
pub use initial::{LetterAdvice, LetterDoubt, advice as letter_advice, with_count_read_out};
pub use keywords::Keywords;
pub use language::Lang;
pub use letter::{Letter, Letters};
pub use link::{FormId, Link};
pub use matcher::{Matcher, compare};
pub use near::{CROWD, HALL};
pub use pictured::{Pictured, Sight};
pub use qualifier::Naming;
pub use role::NoThing;
pub use verdict::{Doubt, Likeness, Verdict, likeness};
pub use vocabulary::Vocabulary;
pub use word::Word;

#[cfg(test)]
mod tests;
