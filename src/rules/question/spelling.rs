//! Questions on whether two entries spell one word.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::clusters::Clusters;
use super::merger::Merger;
use super::{Asker, MOST_TRIES, Question};
use crate::rules::GroupId;
use crate::words::weights::{CLEAR, LIKELY, WORTH_ASKING};
use crate::words::{Doubt, Link, Vocabulary, likeness, with_count_read_out};

/// A link between two groups that the table has not settled.
struct Candidate {
    link: Link,
    /// The merger of the two groups, if any point hangs on it.
    merger: Option<Merger>,
    /// The odds that the two groups alone are one word.
    odds: f64,
    /// The lexicon or a list asks it, whatever the odds.
    is_listed: bool,
}

impl Asker<'_> {
    /// Gives each slip to its likeliest word, then asks about what is left in doubt. Nothing is
    /// asked on a word while the question on a likelier one is open. `listed` are the lexicon's doubts.
    pub(super) fn spellings(&self, mut listed: Vec<Link>, clusters: &mut Clusters) -> Vec<Question> {
        listed.extend(self.accepted_counts());
        let candidates = self.candidates(&listed, clusters);
        let leaning = candidates.iter().filter(|candidate| self.leans_to_same(candidate, candidate.odds));
        let alike: HashSet<_> = leaning.map(|candidate| self.groups(candidate.link)).collect();

        let mut questions = Vec::new();
        let mut doubts = Vec::new();
        let mut open = HashSet::default();
        for candidate in candidates {
            let link = candidate.link;
            if clusters.of(link.surer) == clusters.of(link.suspect) {
                continue;
            }
            let odds = clusters.odds(link, candidate.merger.as_ref());
            let is_suggested = self.leans_to_same(&candidate, odds)
                && !clusters.would_chain(link, |a, b| alike.contains(&unordered(a, b)))
                // The rules make the other gender a repeat.
                && (link.doubt == Doubt::Gender || !clusters.would_void(link))
                && clusters.join(link);
            match &candidate.merger {
                Some(merger) if is_suggested => {
                    let is_clear =
                        is_another_name(link.doubt) || (odds >= CLEAR && !is_two_words(link.doubt));
                    questions.push(self.same(link, merger, true, is_clear));
                    open.insert(self.group(link.suspect));
                }
                Some(_) => doubts.push(candidate),
                None => {}
            }
        }

        let mut asked = HashSet::default();
        let given_away = open.clone();
        for Candidate { link, merger, is_listed, .. } in doubts {
            let is_waiting = !is_listed
                && (open.contains(&self.group(link.suspect)) || given_away.contains(&self.group(link.surer)));
            let pair = unordered(clusters.of(link.surer), clusters.of(link.suspect));
            if let Some(merger) = merger.filter(|_| !is_waiting && pair.0 != pair.1 && asked.insert(pair)) {
                questions.push(self.same(link, &merger, false, false));
                open.insert(self.group(link.suspect));
            }
        }
        questions
    }

    /// A non-word one edit from another player's word, before any ruling. The model all but always asks
    /// something then, and this is asked if it does not.
    pub(super) fn plain_slip(&self) -> Option<Question> {
        if !self.resolved.pairs.is_empty() {
            return None;
        }
        let links = self.board.matcher.plain_slips();
        links.filter(|link| self.is_live(link.surer) && self.is_live(link.suspect)).find_map(|link| {
            let merger = self.merger(link).filter(|merger| !merger.shares_a_sheet)?;
            Some(self.same(link, &merger, false, false))
        })
    }

    /// One for any two groups, the likeliest first.
    fn candidates(&self, listed: &[Link], clusters: &mut Clusters) -> Vec<Candidate> {
        let slips = self.board.matcher.slips();
        let links = || listed.iter().map(|&link| (link, true)).chain(slips.iter().map(|&link| (link, false)));
        let is_refused = |link: &Link| self.resolved.groups.are_apart(link.surer, link.suspect);
        for (link, _) in links().filter(|(link, _)| is_refused(link)) {
            clusters.refuse(link);
        }
        let mut seen: HashSet<(GroupId, GroupId)> = HashSet::default();
        let mut candidates = Vec::new();
        for (link, is_listed) in links().filter(|(link, _)| self.is_in_play(*link) && !is_refused(link)) {
            let pair = self.groups(link);
            if pair.0 == pair.1 || !seen.insert(pair) {
                continue;
            }
            let merger = self.merger(link);
            let odds = clusters.odds(link, merger.as_ref());
            let are_homophones = self.word(link.surer).is_homophone_of(self.word(link.suspect));
            let is_by_ear = link.doubt == Doubt::Doubled
                || (are_homophones && matches!(link.doubt, Doubt::Homophone | Doubt::Typo | Doubt::Sound));
            // One who writes both knows them for two words.
            let is_a_word = self.word(link.suspect).is_common() || self.word(link.suspect).is_everyday();
            if is_by_ear && is_a_word && merger.as_ref().is_some_and(|merger| merger.shares_a_sheet) {
                continue;
            }
            // A real word is doubted beside a rejected one only if it may well be a slip for it.
            let is_listed =
                is_listed && (!is_by_ear || (self.is_live(link.surer) && self.is_live(link.suspect)));
            if is_listed || (odds >= WORTH_ASKING && clusters.refusals(link.suspect) < MOST_TRIES) {
                candidates.push(Candidate { link, merger, odds, is_listed });
            }
        }
        // Floats that are not negative sort as their bits do.
        let rank = |it: &Candidate| Reverse([it.odds, self.word(it.link.surer).weight()].map(f64::to_bits));
        candidates.sort_by_cached_key(rank);
        candidates
    }

    fn groups(&self, link: Link) -> (GroupId, GroupId) {
        unordered(self.group(link.surer), self.group(link.suspect))
    }

    /// Both words count, or a ruling on one would reach the other. But to reject a slip for its
    /// wrong letter says nothing of the word that is spelt right.
    fn is_in_play(&self, link: Link) -> bool {
        let is_ruled = |form| self.resolved.ruled.contains(&self.group(form));
        let is_slip = matches!(link.doubt, Doubt::Typo | Doubt::Sound | Doubt::Clipped)
            && self.word(link.surer).is_known();
        let lacks_letter = self.word(link.suspect).initial() != Some(self.board.letter);
        match (self.is_live(link.surer), self.is_live(link.suspect)) {
            (true, true) => true,
            (true, false) if is_slip && lacks_letter => false,
            _ if link.doubt == Doubt::Ambiguous => is_ruled(link.surer) || is_ruled(link.suspect),
            (true, false) => is_ruled(link.suspect),
            (false, true) => is_ruled(link.surer),
            (false, false) => false,
        }
    }

    /// Whether the two are more likely one word than two, and it is harmless to say so.
    fn leans_to_same(&self, candidate: &Candidate, odds: f64) -> bool {
        let link = candidate.link;
        let words = [link.surer, link.suspect].map(|form| self.word(form));
        let things = words.iter().filter(|word| word.is_everyday_thing() && word.is_exact()).count();
        let leans = match link.doubt {
            // A `cuisinière` in a picture is mostly a stove, and a `poissonnière` a person.
            Doubt::Gender => words.iter().any(|word| word.is_likely_feminine()),
            // Only what can be seen is worth writing down.
            Doubt::Homophone if things == 1 => true,
            Doubt::Accents
            | Doubt::Homophone
            | Doubt::Doubled
            | Doubt::Typo
            | Doubt::Sound
            | Doubt::Clipped => odds >= LIKELY && things < 2,
            _ => true,
        };
        leans && candidate.merger.as_ref().is_none_or(|merger| !merger.voids_a_known_word)
    }

    /// `1000 pattes`, once accepted for its number, may be `mille-pattes`.
    fn accepted_counts(&self) -> Vec<Link> {
        let board = self.board;
        let mut links = Vec::new();
        for &(group, slot) in &self.entries {
            let suspect = self.form(slot);
            if !self.resolved.ruled.contains(&group) || self.word(suspect).initial() == Some(board.letter) {
                continue;
            }
            if let Some(spoken) =
                with_count_read_out(board.slots[slot].entry.word(), board.lang, board.letter)
            {
                let word = Vocabulary::default().spelled(&spoken, board.lang);
                let alike =
                    board.matcher.relatives(&word).find(|&form| likeness(&word, self.word(form)).is_some());
                links.extend(alike.map(|surer| Link { surer, suspect, doubt: Doubt::Numeral }));
            }
        }
        links
    }
}

/// Both words are right, and name one thing.
fn is_another_name(doubt: Doubt) -> bool {
    matches!(doubt, Doubt::Short | Doubt::Numeral | Doubt::Links)
}

/// The lexicon has both as words of their own, so only the picture can tell.
fn is_two_words(doubt: Doubt) -> bool {
    matches!(doubt, Doubt::Ambiguous | Doubt::Number | Doubt::Variant | Doubt::Homophone | Doubt::Doubled)
}

pub(super) fn unordered<T: Ord + Copy>(a: T, b: T) -> (T, T) {
    (a.min(b), a.max(b))
}
