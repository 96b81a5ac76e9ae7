//! Joins a round's forms into groups that count as one word: first as the table ruled, then as the
//! lexicon says, and never across a ruling that two words differ.

use foldhash::{HashMap, HashSet};
use index_vec::{IndexVec, index_vec};

use super::splits::{Split, Splits};
use super::{Board, GroupId, RulingId};
use crate::words::{FormId, Matcher};

/// A ruling on two words.
#[derive(Clone, Copy)]
pub struct Pair {
    pub ruling: RulingId,
    /// As they are spelt.
    pub forms: [FormId; 2],
    /// What it joins or parts: those forms, or splits of them.
    pub ends: [FormId; 2],
    pub same: bool,
}

/// A forest in which each tree is a group, and its root gives the group its number.
#[derive(Clone)]
pub struct Groups {
    parents: IndexVec<FormId, FormId>,
    /// For a root, how many forms its tree holds.
    sizes: IndexVec<FormId, usize>,
    /// For a root, forms of the groups that it was ruled different from.
    rivals: HashMap<FormId, Vec<FormId>>,
}

impl Groups {
    /// The groups, and the `same` rulings that could not be followed.
    pub fn new(board: &Board, splits: &Splits, pairs: &[Pair]) -> (Self, Vec<RulingId>) {
        let matcher = &board.matcher;
        let mut groups = Self {
            parents: (0..splits.end()).map(FormId::new).collect(),
            sizes: index_vec![1; splits.end()],
            rivals: HashMap::default(),
        };
        let mut parted = Vec::new();
        for pair in pairs.iter().filter(|pair| !pair.same) {
            groups.part(pair.ends[0], pair.ends[1]);
            parted.extend(pair.ends.into_iter().filter(|&end| splits.get(end).is_none()));
        }
        for (word, first_split) in splits.of_emptied_words(board) {
            groups.join(word, first_split);
        }
        let mut refused = Vec::new();
        for pair in pairs.iter().filter(|pair| pair.same) {
            if !groups.join(pair.ends[0], pair.ends[1]) {
                refused.push(pair.ruling);
            }
        }
        for (form, leader) in followers(matcher, parted) {
            groups.join(form, leader);
        }
        for form in matcher.forms() {
            groups.join(form, matcher.class(form));
        }
        groups.place_splits(splits, pairs);
        (groups, refused)
    }

    /// A split stays with its form, unless the table gave one player's entry to another word, or told it or
    /// a note from the others. Players' splits that a ruling on another word keeps out stay with each other.
    fn place_splits(&mut self, splits: &Splits, pairs: &[Pair]) {
        let mut leaving = HashSet::default();
        for pair in pairs {
            match (pair.same, pair.ends.map(|end| splits.get(end))) {
                (same, [Some(Split::Own { .. }), _]) if same || pair.forms[0] == pair.forms[1] => {
                    leaving.extend([pair.ends[0]])
                }
                (false, [Some(Split::Noted { .. }), Some(Split::Noted { .. })]) => leaving.extend(pair.ends),
                _ => {}
            }
        }
        let mut kept_out = HashMap::default();
        for (number, split) in splits.iter().filter(|(number, _)| !leaving.contains(number)) {
            if !self.join(number, split.source()) && matches!(split, Split::Own { .. }) {
                self.join(number, *kept_out.entry(split.source()).or_insert(number));
            }
        }
    }

    pub fn of(&self, form: FormId) -> GroupId {
        GroupId::new(self.root(form).index())
    }

    fn root(&self, mut form: FormId) -> FormId {
        while self.parents[form] != form {
            form = self.parents[form];
        }
        form
    }

    /// Whether the table ruled that the groups of these two forms differ.
    pub fn are_apart(&self, a: FormId, b: FormId) -> bool {
        let a = self.root(a);
        let b = self.root(b);
        let Some((of_a, of_b)) = self.rivals.get(&a).zip(self.rivals.get(&b)) else { return false };
        let (rivals, other) = if of_a.len() < of_b.len() { (of_a, b) } else { (of_b, a) };
        rivals.iter().any(|&rival| self.root(rival) == other)
    }

    /// Makes one group of two, unless they are apart, and says whether they are now one.
    pub fn join(&mut self, a: FormId, b: FormId) -> bool {
        let a = self.root(a);
        let b = self.root(b);
        if a == b || self.are_apart(a, b) {
            return a == b;
        }
        let (large, small) = if self.sizes[a] > self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[small] = large;
        self.sizes[large] += self.sizes[small];
        if let Some(rivals) = self.rivals.remove(&small) {
            self.rivals.entry(large).or_default().extend(rivals);
        }
        true
    }

    /// Keeps two groups apart from now on, unless they are one.
    pub fn part(&mut self, a: FormId, b: FormId) {
        let a = self.root(a);
        let b = self.root(b);
        if a != b {
            self.rivals.entry(a).or_default().push(b);
            self.rivals.entry(b).or_default().push(a);
        }
    }
}

/// Where a ruling splits a class, each form follows the `parted` word of its gender, else the nearer.
/// The result pairs each form with each word that it could follow, the best choices first.
fn followers(matcher: &Matcher, mut parted: Vec<FormId>) -> impl Iterator<Item = (FormId, FormId)> {
    parted.sort_unstable();
    parted.dedup();
    let mut leaders: HashMap<_, Vec<_>> = HashMap::default();
    for form in parted {
        leaders.entry(matcher.class(form)).or_default().push(form);
    }
    let mut choices = Vec::new();
    for form in matcher.forms() {
        for &leader in leaders.get(&matcher.class(form)).into_iter().flatten() {
            let own = matcher.word(form);
            let theirs = matcher.word(leader);
            let is_other_gender = own.is_feminine() != theirs.is_feminine();
            let distance = strsim::osa_distance(own.spelling(), theirs.spelling());
            choices.push((is_other_gender, distance, form, leader));
        }
    }
    choices.sort_unstable();
    choices.into_iter().map(|(.., form, leader)| (form, leader))
}
