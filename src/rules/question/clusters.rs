//! The groups as the suggestions would leave them. Each suggestion is weighed against those before
//! it, so that together they are as safe as each is alone.

use foldhash::{HashMap, HashSet};

use super::{Asker, Merger};
use crate::rules::groups::Groups;
use crate::rules::{GroupId, PlayerId};
use crate::words::{FormId, Guess, Link, correction};

pub struct Clusters<'a> {
    asker: &'a Asker<'a>,
    groups: Groups,
    /// Made as they are needed.
    clusters: HashMap<GroupId, Cluster>,
    /// For a group, the words that the table said it is not.
    refused: HashMap<GroupId, Vec<u64>>,
}

struct Cluster {
    guess: Guess,
    /// The groups in it that have a single word or a set phrase which is spelt right.
    well_spelt: Vec<GroupId>,
    /// Those who count it by a word of the dictionary.
    right_writers: HashSet<PlayerId>,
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
        let (asker, group) = (self.asker, self.of(form));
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
        let [a, b] = self.both(link);
        !a.right_writers.is_disjoint(&b.right_writers)
    }

    /// Says whether the two could be joined: a ruling may stand between their clusters.
    pub fn join(&mut self, link: Link) -> bool {
        self.both(link);
        let groups = [link.surer, link.suspect].map(|form| self.of(form));
        if !self.groups.join(link.surer, link.suspect) {
            return false;
        }
        if let [Some(mut joined), Some(other)] = groups.map(|group| self.clusters.remove(&group)) {
            joined.guess = joined.guess.joined(&other.guess);
            joined.well_spelt.extend(other.well_spelt);
            joined.right_writers.extend(other.right_writers);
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

    /// The likely spelling of a form, given its cluster and what the table said it is not.
    pub fn meant(&mut self, form: FormId) -> Option<String> {
        let word = self.asker.word(form);
        let own = self.asker.board.matcher.guess(form);
        if word.is_exact() && own.chances().len() == 1 {
            return None;
        }
        correction(word, own, &self.cluster(form).guess)
    }
}

impl Cluster {
    /// The group of `form`, as the table and the lexicon have it.
    fn new(asker: &Asker, form: FormId, refused: &[u64]) -> Self {
        let (matcher, group) = (&asker.board.matcher, asker.group(form));
        let mut guesses = asker.forms_of(group).map(|form| matcher.guess(form));
        let first = guesses.next().unwrap_or(matcher.guess(form)).clone();
        let guess = guesses.fold(first, |joint, guess| joint.joined(guess)).without(refused);

        let is_name = |form| asker.word(form).is_well_spelt() && !asker.word(form).is_free_phrase();
        let well_spelt = Vec::from_iter(asker.forms_of(group).any(is_name).then_some(group));

        let uses = asker.count.first_uses(group).iter();
        let right = uses.filter(|counted| asker.word(asker.form(counted.slot)).is_known());
        Self { guess, well_spelt, right_writers: right.map(|counted| counted.player).collect() }
    }
}
