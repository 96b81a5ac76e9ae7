//! The things in a round's built-in picture.

use crate::picture::{Contents, Spot};
use crate::words::Letter;

pub struct PictureView<'a> {
    pub round: u32,
    pub letter: Option<Letter>,
    /// Those with the letter first, then by name.
    pub things: Vec<ThingLine<'a>>,
}

pub struct ThingLine<'a> {
    /// One with the letter, if it has any.
    pub name: &'a str,
    pub has_letter: bool,
    pub spot: Spot,
}

impl<'a> PictureView<'a> {
    pub fn new(round: u32, letter: Option<Letter>, contents: &'a Contents) -> Self {
        let lines = contents.things.iter().map(|thing| {
            let with_letter = letter.and_then(|letter| contents.name_with(thing, letter));
            ThingLine {
                name: with_letter.unwrap_or(&thing.names[0]),
                has_letter: with_letter.is_some(),
                spot: thing.spot,
            }
        });
        let mut things: Vec<_> = lines.collect();
        things.sort_by_cached_key(|line| (!line.has_letter, contents.order_of(line.name)));
        Self { round, letter, things }
    }
}
