//! What the players found of the things in a built-in picture, and what they missed.

use foldhash::HashSet;

use super::{Board, PlayerId, Round, SlotId, Status};
use crate::picture::Spot;
use crate::words::{Sight, Vocabulary};

/// A word such as `roue` is ringed on so many things at the most.
const MOST_RINGS: usize = 3;

/// Only the things that have the round's letter count.
pub struct Finds<'a> {
    pub found: usize,
    /// In the order of their names.
    pub missed: Vec<(&'a str, Spot)>,
    pub is_of_one_sheet: bool,
}

impl<'a> Finds<'a> {
    /// The names of the things that were missed.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.missed.iter().map(|&(name, _)| name)
    }

    pub fn total(&self) -> usize {
        self.found + self.missed.len()
    }
}

impl Round {
    /// What an entry names in the picture, as it is spelt or else as it was probably meant.
    fn sights(&self, slot: SlotId) -> Vec<&Sight> {
        let Board { matcher, slots, lang, .. } = &self.board;
        let as_spelt = matcher.pictured().named_by(matcher.word(slots[slot].form));
        if as_spelt.is_empty()
            && let Some(meant) = self.meant(slot)
        {
            return matcher.pictured().named_by(&Vocabulary::default().word(meant, *lang));
        }
        as_spelt
    }

    /// Where the picture has what these entries name. Things of that name come before those that have such a
    /// part.
    pub fn spots(&self, slots: &[SlotId]) -> Vec<Spot> {
        let Some(contents) = &self.board.contents else { return Vec::new() };
        let mut sights: Vec<_> =
            self.one_of_each(slots.iter().copied()).flat_map(|slot| self.sights(slot)).collect();
        if sights.iter().any(|sight| sight.is_name) {
            sights.retain(|sight| sight.is_name);
        }
        sights.sort_by_key(|sight| sight.thing);
        sights.dedup_by_key(|sight| sight.thing);
        sights.iter().take(MOST_RINGS).map(|sight| contents.things[sight.thing].spot).collect()
    }

    /// Those of the whole table, or `only` of one sheet. Nothing, unless the picture is built in.
    pub fn finds(&self, only: Option<PlayerId>) -> Option<Finds<'_>> {
        let board = &self.board;
        let contents = board.contents.as_ref()?;
        let is_own = |&slot: &SlotId| only.is_none_or(|player| board.slots[slot].player == player);
        let slots = board.slots.indices().filter(is_own);
        // A slip that lacks the letter has no points, but its writer did see the thing.
        let slots = slots.filter(|&slot| self.scored(slot).status != Status::Rejected);
        let sights = self.one_of_each(slots).flat_map(|slot| self.sights(slot));
        let seen: HashSet<_> = sights.filter(|sight| sight.is_name).map(|sight| sight.thing).collect();

        let unseen = contents.to_find(board.letter).filter(|(_, at)| !seen.contains(at));
        let mut missed: Vec<_> = unseen.map(|(name, at)| (name, contents.things[at].spot)).collect();
        missed.sort_by_cached_key(|(name, _)| contents.order_of(name));
        Some(Finds { found: seen.len(), missed, is_of_one_sheet: only.is_some() || board.players.len() == 1 })
    }

    /// One entry for each spelling, so that a crowd costs no more than its distinct words.
    fn one_of_each(&self, slots: impl Iterator<Item = SlotId>) -> impl Iterator<Item = SlotId> {
        let mut forms = HashSet::default();
        slots.filter(move |&slot| forms.insert(self.board.slots[slot].form))
    }
}
