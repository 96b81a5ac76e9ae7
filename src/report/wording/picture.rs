//! What is said of a picture, and of where it comes from.

use crate::picture::Spot;
use crate::rules::{Finds, PictureSource};
use crate::text::{Describe, Messages};

/// "7 of 12 found", which leads to the names of the rest.
pub fn found(messages: &Messages, finds: &Finds) -> String {
    let count = text!(messages, "picture-found", found = finds.found, total = finds.total());
    if finds.missed.is_empty() {
        count
    } else if finds.is_of_one_sheet {
        text!(messages, "picture-missed-alone", count)
    } else {
        text!(messages, "picture-missed", count)
    }
}

/// For a challenged word that the picture is known to have.
pub fn pictured(messages: &Messages, spots: &[Spot]) -> Option<String> {
    Some(text!(messages, "picture-has-it", place = spots.first()?))
}

impl Describe for Spot {
    /// By the ninth of the picture that it is in, numbered in reading order.
    fn describe(&self, messages: &Messages) -> String {
        let third = |at: u16| u32::from(3 * at / Self::WHOLE).min(2);
        text!(messages, "picture-ninth", ninth = 3 * third(self.y) + third(self.x) + 1)
    }
}

impl Describe for PictureSource {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::BuiltIn => text!(messages, "pictures-built-in"),
            Self::Box => text!(messages, "pictures-box"),
            Self::Folder(folder) => folder.describe(messages),
        }
    }
}
