//! Keeps a sheet's answers the same when its player changes name.
//!
//! The name at the top of a sheet is no answer only as long as it is the player's.

use super::heading::{self, Signature};
use super::{Draft, Player, lines};
use crate::words::fold::is_mark;
use crate::words::{Lang, Letter, Vocabulary};

/// A round, as far as it bears on how its sheets are read.
pub struct Signing<'a> {
    pub letter: Option<Letter>,
    pub lang: Lang,
    pub vocabulary: &'a mut Vocabulary,
}

impl Signing<'_> {
    /// A text that gives `new` just the entries that `text` gives `old`: the same one if that will
    /// do, or else with the name changed on it.
    pub fn text_for(&mut self, text: &str, old: &Player, new: &Player) -> Option<String> {
        let wanted = self.entries(text, old);
        let mut candidates = vec![text.to_owned()];
        if let Some(name) = signature(text, old) {
            candidates.push(text.replacen(name, new.name(), 1));
            candidates.push(text.replace(name, new.name()));
            // The new name may be a word that would raise a question at the top of a sheet.
            candidates.push(text.replacen(name, &format!("# {name}"), 1));
        }
        candidates.into_iter().find(|candidate| self.entries(candidate, new) == wanted)
    }

    /// Each entry's text, and whether it may be a heading.
    fn entries(&mut self, text: &str, player: &Player) -> Option<Vec<(Box<str>, bool)>> {
        let draft = Draft::parse(text, player.clone(), Default::default()).ok()?;
        let entries = draft.into_entries(self.letter, self.lang, self.vocabulary).ok()?;
        Some(entries.into_iter().map(|entry| (entry.text, entry.may_be_heading)).collect())
    }
}

/// The player's name, as it is first spelled in `text`.
fn signature<'a>(text: &'a str, player: &Player) -> Option<&'a str> {
    let ends_name = |c: char| !c.is_alphanumeric() && !is_mark(c) && !" -'’".contains(c);
    let mut pieces =
        lines(text).flat_map(|line| line.split(ends_name)).map(|piece| piece.trim_matches([' ', '-']));
    pieces.find(|piece| !piece.is_empty() && heading::signature(piece, player) != Signature::None)
}
