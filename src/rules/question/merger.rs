//! What it would do to the score if two groups were one.

use super::{Asker, filed_under};
use crate::rules::count::{Use, counts_in};
use crate::rules::resolve::Scope;
use crate::rules::{GroupId, PlayerId};
use crate::words::Link;

pub struct Merger {
    /// How many points it moves, which is never none.
    pub stake: u64,
    pub player_count: usize,
    /// Somebody counts both.
    pub shares_a_sheet: bool,
    /// The merger spreads a rejection to a word of the dictionary.
    pub voids_a_known_word: bool,
}

impl Asker<'_> {
    /// The merger of the link's two groups, or none if the table has settled the link, could not, or has
    /// nothing to gain by it.
    pub(super) fn merger(&self, link: Link) -> Option<Merger> {
        let groups = [self.group(link.surer), self.group(link.suspect)];
        if groups[0] == groups[1] || self.resolved.groups.are_apart(link.surer, link.suspect) {
            return None;
        }
        let (stake, player_count) = self.shift(groups.map(|group| self.count.first_uses(group)));
        let writers: usize = groups.iter().map(|&group| self.count.first_uses(group).len()).sum();
        let mut merger =
            Merger { stake, player_count, shares_a_sheet: player_count < writers, voids_a_known_word: false };
        if groups.iter().any(|group| self.resolved.ruled.contains(group)) {
            self.apply_rulings(groups, &mut merger)?;
        }
        if merger.stake == 0 {
            merger.stake = self.shift(groups.map(|group| self.count.second_uses(group))).0;
        }
        (merger.stake > 0).then_some(merger)
    }

    /// The points that move when two lists of uses become one, and how long that list is.
    fn shift(&self, mut lists: [&[Use]; 2]) -> (u64, usize) {
        lists.sort_by_key(|uses| uses.len());
        let [few, many] = lists;
        let is_in_many = |one: &&Use| many.binary_search_by_key(&one.player, |other| other.player).is_ok();
        let in_both = few.iter().filter(is_in_many).count();
        let writers = few.len() + many.len() - in_both;
        let [of_few, of_many, after] =
            [few.len(), many.len(), writers].map(|writers| self.points.each(writers));
        let moved = |players: usize, before: u64| players as u64 * before.abs_diff(after);
        let stake = moved(few.len() - in_both, of_few) + moved(many.len() - in_both, of_many);
        (stake + moved(in_both, of_few + of_many), writers)
    }

    /// An accept or a reject on either group would cover the other too.
    fn apply_rulings(&self, groups: [GroupId; 2], merger: &mut Merger) -> Option<()> {
        let admissions = &self.resolved.admissions;
        let mut points: Vec<(PlayerId, u64, bool)> = Vec::new();
        for slot in groups.into_iter().flat_map(|group| filed_under(&self.entries, group)) {
            for scope in self.resolved.scopes_of(self.board, slot) {
                let [a, b] = groups.map(|group| admissions.get(&Scope { group, ..scope.clone() }));
                if a.zip(b).is_some_and(|(a, b)| a.counts != b.counts) {
                    return None;
                }
            }
            let player = self.board.slots[slot].player;
            let is_first_use = self.count.first_use(self.group_of(slot), player) == Some(slot);
            let before = if is_first_use { self.points.each(self.count.sharing(slot).len()) } else { 0 };
            let counts = counts_in(self.board, self.resolved, slot, &groups);
            merger.voids_a_known_word |= is_first_use && !counts && self.word(self.form(slot)).is_known();
            points.push((player, before, counts));
        }
        points.sort_unstable();
        let players = || points.chunk_by(|a, b| a.0 == b.0);
        let counts = |entries: &[(PlayerId, u64, bool)]| entries.iter().any(|&(.., counts)| counts);
        let after = self.points.each(players().filter(|entries| counts(entries)).count());
        let moved = |entries: &[(PlayerId, u64, bool)]| {
            let before: u64 = entries.iter().map(|&(_, before, _)| before).sum();
            before.abs_diff(if counts(entries) { after } else { 0 })
        };
        merger.stake = players().map(moved).sum();
        Some(())
    }
}
