//! Sorts a round's distinct words into classes that are surely one word, and lists the doubts.

use std::sync::Arc;

use index_vec::IndexVec;

use super::index::Index;
use super::near::{self, Near};
use super::verdict::{Doubt, Verdict, doubt, likeness};
use super::{Word, qualifier};

/// Above this many distinct words, only those one edit apart or of one sound are near.
pub const CROWD: usize = 2000;

/// A word is tested against this many of its like. No real word has more forms.
const WITNESSES: usize = 16;

index_vec::define_index_type! {
    /// One of a round's distinct spellings. Forms are numbered in the order of their spelling.
    pub struct FormId = u32;
}

pub struct Matcher {
    words: IndexVec<FormId, Arc<Word>>,
    index: Index,
    /// For each form, the first form of its class.
    classes: IndexVec<FormId, FormId>,
    doubts: Vec<(FormId, FormId, Doubt)>,
}

impl Matcher {
    /// `words` are distinct and sorted by spelling, so that nothing depends on who typed first.
    pub fn new(words: Vec<Arc<Word>>) -> Self {
        let shapes = words
            .iter()
            .enumerate()
            .flat_map(|(at, word)| word.shapes.iter().map(move |shape| (shape.as_str(), at)));
        let index = Index::of(shapes);
        let (mut links, mut doubts) = (Vec::new(), Vec::new());
        for (a, b) in index.pairs(|_, _| true) {
            if likeness(&words[a], &words[b]).is_some() {
                links.extend([(a, b), (b, a)]);
            } else if let Some(doubt) = doubt(&words[a], &words[b]) {
                doubts.push((a, b, doubt));
            }
        }
        links.sort_unstable();
        let classes = classes(&words, &links, &doubts);
        let cut = links.iter().filter(|&&(a, b)| a < b && classes[a] != classes[b]);
        doubts.extend(cut.map(|&(a, b)| (a, b, Doubt::Ambiguous)));
        Self {
            words: words.into(),
            index,
            classes: classes.into_iter().map(FormId::new).collect(),
            doubts: doubts.into_iter().map(|(a, b, doubt)| (FormId::new(a), FormId::new(b), doubt)).collect(),
        }
    }

    pub fn forms(&self) -> impl ExactSizeIterator<Item = FormId> + use<> {
        (0..self.words.len()).map(FormId::new)
    }

    pub fn word(&self, form: FormId) -> &Word {
        &self.words[form]
    }

    pub fn class(&self, form: FormId) -> FormId {
        self.classes[form]
    }

    /// The pairs that the lexicon itself leaves to the table.
    pub fn doubts(&self) -> &[(FormId, FormId, Doubt)] {
        &self.doubts
    }

    /// What each suspect word may be a slip for, by class and then nearest first.
    pub fn near_matches(&self, is_live: impl Fn(FormId) -> bool) -> Vec<Near> {
        let mut found = near::find(&self.words, is_live);
        found.sort_unstable_by_key(|near| (self.classes[near.word], *near));
        found
    }

    /// The longest form that `form` only adds a qualifier to.
    pub fn base(&self, form: FormId, is_live: impl Fn(FormId) -> bool) -> Option<FormId> {
        qualifier::base(&self.words[form], &self.words, &self.index, is_live)
    }

    /// The form with this very spelling.
    pub fn position(&self, word: &Word) -> Option<FormId> {
        self.words.binary_search_by(|other| other.spelling().cmp(word.spelling())).ok()
    }

    /// The forms that `word`, which need not be among them, might be a form of.
    pub fn relatives(&self, word: &Word) -> impl Iterator<Item = FormId> {
        word.shapes.iter().flat_map(|shape| self.index.get(shape)).map(FormId::new)
    }
}

/// Merges never chain: a word that is the same as two words which are not the same as each other
/// joins neither. It stays with the words that are torn in just the same way (`pate`, `pates`).
fn classes(words: &[Arc<Word>], links: &[(usize, usize)], doubts: &[(usize, usize, Doubt)]) -> Vec<usize> {
    let mut circles = vec![&links[..0]; words.len()];
    for circle in links.chunk_by(|a, b| a.0 == b.0) {
        circles[circle[0].0] = circle;
    }
    let circle = |word: usize| circles[word].iter().map(|link| link.1);
    let are_same = |a: usize, b: usize| {
        a == b || links.binary_search(&(a, b)).is_ok() || likeness(&words[a], &words[b]).is_some()
    };
    let is_torn = |word: usize| {
        let has_root = |other: usize, root: &str| {
            words[other].readings.iter().any(|reading| reading.doubt.is_none() && reading.root == root)
        };
        let is_one_root = words[word]
            .readings
            .iter()
            .any(|reading| circle(word).all(|other| has_root(other, &reading.root)));
        !is_one_root
            && circle(word)
                .enumerate()
                .any(|(at, a)| circle(word).take(at.min(WITNESSES)).any(|b| !are_same(a, b)))
    };
    let mut torn: Vec<_> = (0..words.len()).map(is_torn).collect();
    // `pates` is torn between `pâté` and `pâte` too, though it is only perhaps the second.
    for (word, rival) in
        doubts.iter().flat_map(|&(a, b, _)| [(a, b), (b, a)]).filter(|&(word, _)| words[word].lacks_accents())
    {
        torn[word] |= doubt(&words[word], &words[rival]) != Some(Doubt::Accents)
            && circle(word).any(|like| {
                doubt(&words[like], &words[rival]) == Some(Doubt::Accents) && !are_same(like, rival)
            });
    }
    let mut classes: Vec<_> = (0..words.len()).collect();
    for word in 0..words.len() {
        let is_twin = |other: usize| {
            circle(word).all(|a| are_same(a, other)) && circle(other).all(|a| are_same(a, word))
        };
        let first = circle(word)
            .find(|&other| other < word && torn[other] == torn[word] && (!torn[word] || is_twin(other)));
        classes[word] = first.map_or(word, |first| classes[first]);
    }
    classes
}

/// The verdict that a round would give on two words alone.
pub fn compare(a: &Arc<Word>, b: &Arc<Word>) -> Verdict {
    if let Some(likeness) = likeness(a, b) {
        return Verdict::Same(likeness);
    }
    let mut words = vec![Arc::clone(a), Arc::clone(b)];
    words.sort_by(|a, b| a.spelling().cmp(b.spelling()));
    let matcher = Matcher::new(words);
    let listed = matcher.doubts.first().map(|&(.., doubt)| doubt);
    let near = || matcher.near_matches(|_| true).first().map(|near| near.doubt);
    let qualified = || {
        matcher.forms().find_map(|word| matcher.base(word, |other| other != word)).map(|_| Doubt::Qualifier)
    };
    listed
        .or_else(near)
        .or_else(qualified)
        .map_or(Verdict::Different { both_known: a.is_known() && b.is_known() }, Verdict::Ask)
}
