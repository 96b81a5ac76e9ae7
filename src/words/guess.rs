//! Which word was meant? One small model: a word's weight, times that of this spelling for it.
//!
//! Each entry gets a share for each word that it may stand for. Two entries are one word with odds
//! that grow with the shares that they give to the same words. A guess only ever raises a question.

use std::sync::Arc;

use super::ear::Ear;
use super::fold::bare;
use super::index::key;
use super::reading::Change;
use super::search::Reach;
use super::weights::*;
use super::word::{Confidence, Word};
use super::{Letter, Vocabulary, neighbour, slip};

/// A guess keeps this many words.
const MOST_CHANCES: usize = 8;
/// A word of the dictionary is looked into only if its spelling weighs this much of the best one's.
const LEAST_SHARE_OF_BEST: f64 = 1e-4;

/// The words that some entries may stand for, the likeliest first. There is always one.
#[derive(Clone, Debug)]
pub struct Guess(Vec<Chance>);

#[derive(Clone, Debug)]
pub struct Chance {
    /// The form of it that is nearest to what was written.
    pub word: Arc<Word>,
    /// A key that all the word's forms share.
    pub meaning: u64,
    pub share: f64,
}

impl Chance {
    pub(super) fn new(word: Arc<Word>, share: f64) -> Self {
        Self { meaning: key(&word.sense().root), share, word }
    }

    /// How much likelier the word is on a sheet, given that it is on another.
    fn recurrence(&self) -> f64 {
        SEEN_TWICE + SEEN_AT_ALL / self.word.weight()
    }
}

impl Guess {
    /// What `typed` may stand for: itself, one of the round's `near` words, or one of the
    /// dictionary's within `reach`, if it has any.
    pub fn of(typed: &Arc<Word>, near: &[&Arc<Word>], reach: Option<Reach>, letter: Option<Letter>) -> Self {
        Self::new(Self::weigh(typed, near, reach, letter))
    }

    /// Each form that [`Self::of`] considers, with a share that only counts against the others'.
    pub(super) fn weigh(
        typed: &Arc<Word>,
        near: &[&Arc<Word>],
        reach: Option<Reach>,
        letter: Option<Letter>,
    ) -> Vec<Chance> {
        let has_letter =
            |word: &Word| letter.is_none() || word.initial() == letter || word.starts_with_digit();
        let other_letter = if has_letter(typed) { OTHER_LETTER } else { PLAIN_WRONG_LETTER };
        let look_up =
            || reach.map_or_else(Vec::new, |reach| from_dictionary(typed, reach, has_letter(typed)));
        // The usual search is kept, since a tournament's tables make the same slips.
        let is_usual = reach == Some(Reach::OneEdit) && has_letter(typed);
        let mut spellings = if is_usual { typed.spelt_for.get_or_init(look_up).clone() } else { look_up() };
        if !(typed.lacks_accents() && spellings.iter().any(|(word, _)| word.letters() == typed.letters())) {
            spellings.push((Arc::clone(typed), 1.0));
        }
        spellings.extend(doubtful_singulars(typed).map(|singular| (singular, 1.0)));
        let others = near.iter().filter(|word| word.sense().root != typed.sense().root);
        spellings.extend(others.map(|&word| (Arc::clone(word), spelling_weight(typed, word))));

        let chances = spellings.into_iter().filter(|&(_, weight)| weight > 0.0).map(|(word, weight)| {
            let by_letter = if has_letter(&word) { 1.0 } else { other_letter };
            let by_spaces = match word.parts.is_empty() && !typed.parts.is_empty() {
                true if Ear::of(typed, &word) <= Ear::Confused => SPLIT_BY_EAR,
                true => SPLIT,
                false => 1.0,
            };
            let share = word.weight() * weight * by_letter * by_spaces;
            Chance::new(word, share)
        });
        let mut chances: Vec<_> = chances.collect();
        neighbour::raise(typed, near, &mut chances);
        chances
    }

    /// Keeps the likeliest form of each word, and makes the shares add up to 1.
    pub(super) fn new(mut chances: Vec<Chance>) -> Self {
        chances.sort_by(|a, b| a.meaning.cmp(&b.meaning).then(b.share.total_cmp(&a.share)));
        chances.dedup_by_key(|chance| chance.meaning);
        chances.sort_by(|a, b| b.share.total_cmp(&a.share));
        let total: f64 = chances.iter().map(|chance| chance.share).sum();
        chances.truncate(MOST_CHANCES);
        for chance in &mut chances {
            chance.share /= total;
        }
        Self(chances)
    }

    /// The guess once it is known to be none of the `refused` meanings.
    pub fn without(self, refused: &[u64]) -> Self {
        let left: Vec<_> =
            self.0.iter().filter(|chance| !refused.contains(&chance.meaning)).cloned().collect();
        if left.is_empty() || left.len() == self.0.len() { self } else { Self::new(left) }
    }

    pub fn chances(&self) -> &[Chance] {
        &self.0
    }

    pub fn best(&self) -> &Chance {
        &self.0[0]
    }

    pub fn chance_of(&self, meaning: u64) -> Option<&Chance> {
        self.0.iter().find(|chance| chance.meaning == meaning)
    }

    /// The words that both may stand for, each with the chance that both do.
    fn common<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (&'a Chance, f64)> {
        self.0.iter().filter_map(|own| Some((own, own.share * other.chance_of(own.meaning)?.share)))
    }

    /// The odds that both stand for one word.
    pub fn odds(&self, other: &Self) -> f64 {
        self.common(other).map(|(own, both)| both * own.recurrence()).sum()
    }

    /// [`Self::odds`] for two entries of one player.
    pub fn odds_on_one_sheet(&self, other: &Self) -> f64 {
        let chance: f64 = self.common(other).map(|(_, both)| both).sum();
        SAME_SHEET * chance / (1.0 - chance).max(f64::EPSILON)
    }

    /// What both stand for, given that they are one word. Of two that the model would not have
    /// joined, such as synonyms, either may be what a third entry was meant to be.
    pub fn joined(&self, other: &Self) -> Self {
        if self.odds(other) < WORTH_ASKING {
            return Self::new([&self.0[..], &other.0[..]].concat());
        }
        let joint = |(own, both): (&Chance, f64)| Chance { share: both * own.recurrence(), ..own.clone() };
        Self::new(self.common(other).map(joint).collect())
    }
}

/// The word of the dictionary that a non-word is most like.
pub fn likeliest_word(typed: &Word) -> Option<&Arc<Word>> {
    let found = typed.spelt_for.get_or_init(|| from_dictionary(typed, Reach::OneEdit, true));
    let share = |(word, weight): &(Arc<Word>, f64)| word.weight() * weight;
    found
        .iter()
        .filter(|found| share(found) > typed.weight())
        .max_by(|a, b| share(a).total_cmp(&share(b)))
        .map(|(word, _)| word)
}

/// `lunettes` is a word of its own, and may yet be several of `lunette`.
fn doubtful_singulars(typed: &Word) -> impl Iterator<Item = Arc<Word>> {
    let readings = typed.readings.iter().filter(|reading| reading.doubt == Some(Change::Number));
    let listed = readings.filter(|_| typed.is_known() && typed.parts.is_empty());
    listed.map(|reading| Vocabulary::default().spelled(&reading.root, typed.lang))
}

/// The weight of `typed` as a spelling of `meant`, or of its singular.
pub(super) fn spelling_weight(typed: &Word, meant: &Word) -> f64 {
    if typed.is_everyday() && typed.parts.is_empty() && !meant.is_known() && !meant.is_listed_only() {
        return 0.0;
    } else if typed.letters() == meant.letters() {
        return slip::of_accents(typed, meant);
    }
    let ear = Ear::of(typed, meant);
    let is_for_a_set_phrase = typed.is_free_phrase() && meant.is_set_phrase();
    // `verre de terre`
    if typed.is_homophone_of(meant) || (ear == Ear::Same && is_for_a_set_phrase && typed.is_exact()) {
        return HOMOPHONE;
    }
    if ear != Ear::Same && typed.names_nothing().is_some() {
        return 0.0;
    }
    // A word that sounds different is doubted only if it is rare, and for a thing.
    let is_taken_as_written = typed.is_everyday() || (typed.is_exact() && !meant.is_everyday_thing());
    if is_taken_as_written && ear != Ear::Same && !is_for_a_set_phrase {
        return 0.0;
    }
    let as_clipping = if slip::is_clipping(typed, meant) { CLIPPED } else { 0.0 };
    let stems = typed.stems().flat_map(|own| meant.stems().map(move |other| (own, other)));
    stems
        .map(|(own, other)| slip::of_letters(own, other, ear, typed.lang.rules()))
        .fold(as_clipping, f64::max)
}

/// The dictionary's words that `typed` may be a spelling of, each with the weight of that spelling.
/// One that is a noun or adjective itself is doubted by ear only, unless the round has a word near it.
fn from_dictionary(typed: &Word, reach: Reach, has_letter: bool) -> Vec<(Arc<Word>, f64)> {
    let rules = typed.lang.rules();
    let mut found = Vec::new();
    let mut add =
        |spellings: Vec<String>, ear: Ear| found.extend(spellings.into_iter().map(|word| (word, ear)));
    let spelt_like = |reach| {
        rules.data.spelt_like(typed.letters(), reach).iter().map(|word| typed.lang.spell(word)).collect()
    };
    // `nono` may be `ñoño`, which has another letter.
    if typed.lacks_accents() || !has_letter {
        add(spelt_like(Reach::Exact), Ear::Far);
    }
    if !typed.is_everyday() || !has_letter {
        for sound in typed.sounds() {
            add(rules.data.sounding_like(&sound.key, Reach::Exact), Ear::Same);
        }
    }
    if !typed.is_everyday() && typed.confidence > Confidence::Likely && reach == Reach::OneEdit {
        add(rules.data.sounding_like(typed.sound(), reach), Ear::Near);
        add(spelt_like(reach), Ear::Far);
    }
    // The dictionary has each letter as a noun.
    found.retain(|(spelling, _)| spelling != typed.spelling() && bare(spelling).len() > 1);
    found.sort_unstable();
    found.dedup_by(|next, kept| next.0 == kept.0);

    let weigh = |(spelling, ear): (String, Ear)| {
        let letters = bare(&spelling);
        let weights = typed.stems().map(|own| slip::of_letters(own, &letters, ear, rules));
        (spelling, weights.fold(0.0, f64::max))
    };
    let weighed: Vec<_> = found.into_iter().map(weigh).collect();
    let least = weighed.iter().map(|&(_, weight)| weight).fold(0.0, f64::max) * LEAST_SHARE_OF_BEST;
    let mut vocabulary = Vocabulary::default();
    let looked_up = weighed.into_iter().filter(|&(_, weight)| weight > least).map(|(spelling, weight)| {
        let word = vocabulary.spelled(&spelling, typed.lang);
        // Now that the word is known, the dictionary may tell the two apart by ear.
        let weight = if typed.is_known() { spelling_weight(typed, &word) } else { weight };
        (word, weight)
    });
    looked_up.collect()
}
