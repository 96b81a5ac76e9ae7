//! The pairs of a round's words that only the table can judge, whatever it has ruled so far.

use std::sync::Arc;

use index_vec::{IndexSlice, IndexVec};

use super::ear::Ear;
use super::guess::Guess;
use super::index::Index;
use super::slip::{differ_by_doubling, is_clipping, is_one_edit, undoubled};
use super::weights::WORTH_KEEPING;
use super::{Doubt, Word, alias};

/// Of the words that may stand for one, each is linked to this many of the likeliest.
const MOST_PARTNERS: usize = 4;

const FIRST_SLIPS: usize = 8;

index_vec::define_index_type! {
    /// One of a round's distinct spellings. Forms are numbered in the order of their spelling.
    pub struct FormId = u32;
}

pub type Words = IndexSlice<FormId, [Arc<Word>]>;

/// Two words that may be one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The one that is likelier right, or the fuller or plainer name.
    pub surer: FormId,
    pub suspect: FormId,
    pub doubt: Doubt,
}

/// Finds words by their bare letters, and by those of their roots.
pub fn by_shape(words: &[Arc<Word>]) -> Index {
    let numbered = words.iter().enumerate();
    Index::of(numbered.flat_map(|(at, word)| word.shapes.iter().map(move |shape| (shape.as_str(), at))))
}

/// Of the words that [`by_shape`] has filed, those that `word` might be a form of. One may come twice.
pub fn relatives(shapes: &Index, word: &Word) -> impl Iterator<Item = FormId> {
    word.shapes.iter().flat_map(|shape| shapes.get(shape)).map(FormId::new)
}

/// The pairs that may stand for one word, if only once likelier words have been refused. Those with
/// a word that is spelt right come first.
pub fn slips(words: &Words, guesses: &IndexVec<FormId, Guess>) -> Vec<Link> {
    let mut holders = Vec::new();
    for (form, guess) in guesses.iter_enumerated() {
        holders.extend(guess.chances().iter().map(|chance| (chance.meaning, chance.share, form)));
    }
    holders.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    let mut pairs = Vec::new();
    for run in holders.chunk_by(|a, b| a.0 == b.0) {
        for (at, &(.., form)) in run.iter().enumerate() {
            let partners = run[..at.min(MOST_PARTNERS)].iter();
            pairs.extend(partners.map(|&(.., partner)| (partner.min(form), partner.max(form))));
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs.retain(|&(a, b)| guesses[a].odds(&guesses[b]) >= WORTH_KEEPING);
    pairs.retain(|&(a, b)| words[a].sense().root != words[b].sense().root);
    let mut links: Vec<_> = pairs.into_iter().map(|(a, b)| slip(words, a, b)).collect();
    links.sort_by_key(|link| [link.surer, link.suspect].map(|form| !words[form].is_exact()));
    links
}

fn slip(words: &Words, a: FormId, b: FormId) -> Link {
    if is_one_edit(&words[a], &words[b]) {
        return by_weight(words, a, b, Doubt::Typo);
    } else if Ear::of(&words[a], &words[b]) == Ear::Same {
        return by_weight(words, a, b, Doubt::Sound);
    }
    // `doi` lacks only the mute letters of `doigt`.
    let is_clipped = |&(surer, suspect): &(FormId, FormId)| {
        words[suspect].letters().len() + 2 < words[surer].letters().len()
            && is_clipping(&words[suspect], &words[surer])
    };
    match [(a, b), (b, a)].into_iter().find(is_clipped) {
        Some((surer, suspect)) => Link { surer, suspect, doubt: Doubt::Clipped },
        None => by_weight(words, a, b, Doubt::Typo),
    }
}

/// The first few non-words, each with the answers that are one edit from it. It takes no guess to ask these.
pub fn plain_slips(words: &Words) -> impl Iterator<Item = Link> {
    let suspects = words.iter_enumerated().filter(|(_, word)| !word.is_known() && word.parts.is_empty());
    suspects.take(FIRST_SLIPS).flat_map(move |(suspect, typed)| {
        let may_be_slip = typed.is_in_doubt() && typed.names_nothing().is_none();
        let near = words.iter_enumerated().filter(move |(_, word)| {
            may_be_slip && word.is_common() && is_one_edit(typed, word) && word.names_nothing().is_none()
        });
        near.map(move |(surer, _)| Link { surer, suspect, doubt: Doubt::Typo })
    })
}

/// The pairs of real words that the dictionary says alike.
pub fn homophones(words: &Words) -> impl Iterator<Item = Link> {
    let mut sets = Vec::new();
    for (form, word) in words.iter_enumerated() {
        sets.extend(word.homophone_sets().iter().map(|&set| (set, form)));
    }
    sets.sort_unstable();
    let mut pairs = Vec::new();
    for run in sets.chunk_by(|a, b| a.0 == b.0) {
        for (at, &(_, b)) in run.iter().enumerate() {
            pairs.extend(run[..at].iter().map(|&(_, a)| (a, b)).filter(|(a, b)| a != b));
        }
    }
    // Beside a noun, a verb form or a name is a slip like any other.
    pairs.into_iter().map(|(a, b)| {
        if words[a].is_common() && words[b].is_common() {
            by_weight(words, a, b, Doubt::Homophone)
        } else {
            slip(words, a, b)
        }
    })
}

/// The pairs of real words that a child would spell alike, of which one at least is a thing: `poison`
/// beside `poisson`. The model takes both as they are written.
pub fn doubled(words: &Words) -> Vec<Link> {
    let real = || words.iter_enumerated().filter(|(_, word)| word.is_common() && word.parts.is_empty());
    let keys: Vec<_> =
        real().flat_map(|(form, word)| word.stems().map(move |stem| (undoubled(stem), form))).collect();
    let index = Index::of(keys.iter().map(|(key, form)| (key.as_str(), form.index())));
    let is_near = |a: usize, b: usize| {
        let [a, b] = [a, b].map(|at| &words.raw[at]);
        (a.is_thing() || b.is_thing()) && differ_by_doubling(a, b)
    };
    index
        .pairs(is_near)
        .into_iter()
        .map(|(a, b)| by_weight(words, FormId::new(a), FormId::new(b), Doubt::Doubled))
        .collect()
}

/// The pairs of which one is short for the other, or both for a third. `shapes` finds the words.
pub fn aliases(words: &Words, shapes: &Index) -> Vec<Link> {
    let mut aliases = Vec::new();
    for (form, word) in words.iter_enumerated() {
        aliases.extend(alias::of(word).into_iter().map(|(full, doubt)| (full, form, doubt)));
    }
    aliases.sort_unstable();
    let mut links = Vec::new();
    for run in aliases.chunk_by(|a, b| a.0 == b.0) {
        let full = &run[0].0;
        let in_full = shapes.get(full).map(FormId::new).filter(|&form| words[form].shapes.contains(full));
        let mut surer: Vec<_> = in_full.collect();
        for &(_, suspect, doubt) in run {
            let partners = surer.iter().take(MOST_PARTNERS).filter(|&&surer| surer != suspect);
            links.extend(partners.map(|&surer| Link { surer, suspect, doubt }));
            surer.push(suspect);
        }
    }
    links
}

/// A link whose surer word is the one that is likelier on a sheet.
pub fn by_weight(words: &Words, a: FormId, b: FormId, doubt: Doubt) -> Link {
    let sureness = |form: FormId| {
        let word = &words[form];
        (word.is_exact(), word.is_everyday_thing(), word.weight())
    };
    let (surer, suspect) = if sureness(b) > sureness(a) { (b, a) } else { (a, b) };
    Link { surer, suspect, doubt }
}
