//! The groups as the suggestions would leave them. Each suggestion is weighed against those before
//! it, so that together they are as safe as each is alone.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::{Asker, Merger};
use crate::rules::groups::Groups;
use crate::rules::{GroupId, PlayerId};
use crate::words::{FormId, Guess, Link};

pub struct Clusters<'a> {
    asker: &'a Asker<'a>,
    groups: Groups,
    /// Made as they are needed.
    clusters: HashMap<GroupId, Cluster>,
    /// For a group, the words that the table said it is not.
    refused: HashMap<GroupId, Vec<u64>>,
}

struct Cluster {
    guess: Arc<Guess>,
    /// The groups in it that have a single word or a set phrase which is spelt right.
    well_spelt: Vec<GroupId>,
    /// The cluster's groups that may have a word of the dictionary.
    known: Vec<GroupId>,
}

impl<'a> Clusters<'a> {
    pub fn new(asker: &'a Asker<'a>) -> Self {
        let groups = asker.resolved.groups.clone();
        Self { asker, groups, clusters: HashMap::default(), refused: HashMap::default() }
    }

    pub fn of(&self, form: FormId) -> GroupId {
        self.groups.of(form)
    }

    fn cluster(&mut self, form: FormId) -> &Cluster {
        let asker = self.asker;
        let group = self.of(form);
        let refused = self.refused.get(&group).map_or(&[][..], Vec::as_slice);
        self.clusters.entry(group).or_insert_with(|| Cluster::new(asker, form, refused))
    }

    fn both(&mut self, link: Link) -> [&Cluster; 2] {
        self.cluster(link.surer);
        self.cluster(link.suspect);
        [link.surer, link.suspect].map(|form| &self.clusters[&self.of(form)])
    }

    /// The odds that the two clusters are one word.
    pub fn odds(&mut self, link: Link, merger: Option<&Merger>) -> f64 {
        let [a, b] = self.both(link).map(|cluster| &cluster.guess);
        if merger.is_some_and(|merger| merger.shares_a_sheet) { a.odds_on_one_sheet(b) } else { a.odds(b) }
    }

    /// Whether joining would make one word of two well-spelt ones through a third: a slip, or a word
    /// that is `alike` with both though they are not.
    pub fn would_chain(&mut self, link: Link, alike: impl Fn(GroupId, GroupId) -> bool) -> bool {
        let ends = [link.surer, link.suspect].map(|form| self.asker.group(form));
        let [a, b] = self.both(link).map(|cluster| &cluster.well_spelt);
        let is_direct = a.contains(&ends[0]) && b.contains(&ends[1]);
        a.iter().any(|&x| b.iter().any(|&y| !is_direct || !alike(x, y)))
    }

    /// Whether joining would make a repeat of a word that somebody spelt right.
    pub fn would_void(&mut self, link: Link) -> bool {
        let asker = self.asker;
        let [a, b] = self.both(link).map(|cluster| &cluster.known);
        if a.is_empty() || b.is_empty() {
            return false;
        }
        let right_writers = |groups: &[GroupId]| -> HashSet<PlayerId> {
            let uses = groups.iter().flat_map(|&group| asker.count.first_uses(group));
            uses.filter(|counted| asker.word(asker.form(counted.slot)).is_known())
                .map(|counted| counted.player)
                .collect()
        };
        !right_writers(a).is_disjoint(&right_writers(b))
    }

    /// Says whether the two could be joined: a ruling may stand between their clusters.
    pub fn join(&mut self, link: Link) -> bool {
        self.both(link);
        let groups = [link.surer, link.suspect].map(|form| self.of(form));
        if !self.groups.join(link.surer, link.suspect) {
            return false;
        }
        if let [Some(mut joined), Some(other)] = groups.map(|group| self.clusters.remove(&group)) {
            joined.guess = Arc::new(joined.guess.joined(&other.guess));
            joined.well_spelt.extend(other.well_spelt);
            joined.known.extend(other.known);
            self.clusters.insert(self.of(link.surer), joined);
        }
        true
    }

    /// Notes a link that the table refused. All such come before any other call.
    pub fn refuse(&mut self, link: Link) {
        let meaning = self.asker.board.matcher.guess(link.surer).best().meaning;
        let refused = self.refused.entry(self.asker.group(link.suspect)).or_default();
        if !refused.contains(&meaning) {
            refused.push(meaning);
        }
    }

    pub fn refusals(&self, form: FormId) -> usize {
        self.refused.get(&self.asker.group(form)).map_or(0, Vec::len)
    }

    /// What a form may stand for, given its cluster and what the table said it is not. None if it is in no doubt.
    pub fn joint_guess(&mut self, form: FormId) -> Option<Arc<Guess>> {
        let is_sure =
            self.asker.word(form).is_exact() && self.asker.board.matcher.guess(form).chances().len() == 1;
        (!is_sure).then(|| Arc::clone(&self.cluster(form).guess))
    }
}

impl Cluster {
    /// The group of `form`, as the table and the lexicon have it.
    fn new(asker: &Asker, form: FormId, refused: &[u64]) -> Self {
        let matcher = &asker.board.matcher;
        let group = asker.group(form);
        let mut guesses = asker.forms_of(group).map(|form| matcher.guess(form));
        let first = guesses.next().unwrap_or(matcher.guess(form)).clone();
        let guess = guesses.fold(first, |joint, guess| joint.joined(guess)).without(refused);

        let is_name = |form| asker.word(form).is_well_spelt() && !asker.word(form).is_free_phrase();
        let well_spelt = Vec::from_iter(asker.forms_of(group).any(is_name).then_some(group));

        // A split brings its entries to a group that need not have their form.
        let has_known = asker.forms_of(group).any(|form| asker.word(form).is_known())
            || !asker.resolved.splits.is_empty();
        Self { guess: Arc::new(guess), well_spelt, known: Vec::from_iter(has_known.then_some(group)) }
    }
}
