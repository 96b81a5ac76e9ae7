//! The words for what a round's picture is known to hold. They change no point: they only tell which word a
//! slip was meant to be, and which entries are in no doubt.

use std::sync::Arc;

use index_vec::IndexVec;

use super::ear::Ear;
use super::guess::{Chance, spelling_weight};
use super::index::Index;
use super::link::{self, Link};
use super::verdict::{doubt, likeness};
use super::weights::{KEPT_IN_DOUBT, PICTURED};
use super::{Doubt, FormId, Word, qualifier};

/// One word for one thing.
pub struct Sight {
    /// As it is printed.
    pub text: String,
    /// The thing's number.
    pub thing: usize,
    /// The word names the whole thing, and not a part of it or its class.
    pub is_name: bool,
}

pub struct Pictured {
    words: IndexVec<FormId, Arc<Word>>,
    sights: IndexVec<FormId, Sight>,
    index: Index,
}

impl Default for Pictured {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Pictured {
    pub fn new(sights: Vec<(Arc<Word>, Sight)>) -> Self {
        let (words, sights): (Vec<_>, Vec<_>) = sights.into_iter().unzip();
        Self { index: link::by_shape(&words), words: words.into(), sights: sights.into() }
    }

    pub(super) fn words(&self) -> &[Arc<Word>] {
        &self.words.raw
    }

    fn relatives(&self, word: &Word) -> impl Iterator<Item = (&Word, &Sight)> {
        link::relatives(&self.index, word).map(|at| (&*self.words[at], &self.sights[at]))
    }

    /// Those that are surely this word, in any of its forms.
    pub(super) fn of(&self, word: &Word) -> impl Iterator<Item = &Sight> {
        self.relatives(word).filter(|(own, _)| likeness(word, own).is_some()).map(|(_, sight)| sight)
    }

    pub fn has(&self, word: &Word) -> bool {
        !self.words.is_empty() && self.of(word).next().is_some()
    }

    /// What a player saw who wrote this word. A form that could also be another word will do (`ballerines`),
    /// and so will a phrase that adds to a name (`chat noir`).
    pub fn named_by(&self, word: &Word) -> Vec<&Sight> {
        let mut sights: Vec<_> = self.of(word).collect();
        if sights.iter().any(|sight| sight.is_name) {
            return sights;
        }
        sights.extend(
            self.relatives(word).filter(|(own, _)| doubt(word, own).is_some()).map(|(_, sight)| sight),
        );
        let is_shorter = |at: FormId| self.words[at].parts.len() < word.parts.len();
        if let Some((base, _)) = qualifier::base(word, &self.words, &self.index, is_shorter) {
            sights.extend(self.of(&self.words[base]));
        }
        sights
    }

    /// Whether both are words for one thing, as two spellings of its name would be.
    fn share_a_thing(&self, a: &Word, b: &Word) -> bool {
        self.of(a).any(|own| self.of(b).any(|other| own.thing == other.thing))
    }

    /// Changes the `chances` of what `typed` stands for. `written` are the round's words that are near it, and
    /// `near` the picture's.
    pub(super) fn sway(
        &self,
        typed: &Word,
        written: &[&Arc<Word>],
        near: Vec<&Arc<Word>>,
        chances: &mut Vec<Chance>,
    ) {
        if self.words.is_empty() {
            return;
        } else if self.has(typed) {
            let is_itself =
                |word: &Word| word.letters() == typed.letters() || self.share_a_thing(typed, word);
            return chances.retain(|chance| is_itself(&chance.word));
        }
        let is_written = |word: &Word| written.iter().any(|other| other.spelling() == word.spelling());
        let edits = |word: &Word| strsim::osa_distance(typed.letters(), word.letters());
        // Players see more than the list has, so the picture never draws a slip away from a nearer word, nor
        // from one as near that somebody wrote.
        let is_favoured = |word: &&Arc<Word>| {
            let mut rivals = chances.iter().map(|chance| &*chance.word);
            !rivals.any(|rival| match (is_written(rival), is_written(word)) {
                _ if rival.letters() == typed.letters() => false,
                (true, false) if rival.is_recognised() => edits(rival) <= edits(word),
                (true, _) => edits(rival) < edits(word),
                (false, _) => edits(rival) < edits(word) && Ear::of(typed, word) != Ear::Same,
            })
        };
        let known = chances.iter().map(|chance| &chance.word).filter(|word| self.has(word));
        let gain = |word: &Arc<Word>| Chance::new(Arc::clone(word), PICTURED * spelling_weight(typed, word));
        let gains: Vec<_> =
            known.chain(near).filter(is_favoured).map(gain).filter(|gain| gain.share > 0.0).collect();

        let total: f64 = chances.iter().map(|chance| chance.share).sum();
        let new_total = total + gains.iter().map(|gain| gain.share).sum::<f64>();
        for chance in chances.iter_mut().filter(|chance| is_written(&chance.word)) {
            chance.share = chance.share.max(new_total * KEPT_IN_DOUBT.min(chance.share / total));
        }
        chances.extend(gains);
    }

    /// A doubt on spelling, given the picture: a word that it has is no slip for another.
    pub(super) fn review(&self, link: Link, words: &IndexVec<FormId, Arc<Word>>) -> Option<Link> {
        let [surer, suspect] = [link.surer, link.suspect].map(|form| &*words[form]);
        let is_on_spelling = link.doubt.is_slip() || link.doubt == Doubt::Homophone;
        // `pate` is a form of both `pâte` and `pâté`, whichever of them is there.
        let is_right = |word: &Word| !word.may_be_several() && self.has(word);
        if !is_on_spelling || !is_right(suspect) || self.share_a_thing(surer, suspect) {
            Some(link)
        } else {
            (!is_right(surer)).then_some(Link { surer: link.suspect, suspect: link.surer, ..link })
        }
    }
}
