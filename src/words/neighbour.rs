//! An entry that is no answer as it is spelt is a slip until the table says otherwise. So the nearest
//! word on a sheet gets enough of its guess to be asked about, however unlikely the model finds it.

use std::sync::Arc;

use super::distance::{edits_within, spare_letters};
use super::ear::{Ear, Sound};
use super::guess::Chance;
use super::slip::{is_clipping, is_one_edit};
use super::weights::{EXPLAINED, NEIGHBOUR, OBSCURE, SOUND_OF_A_THING, UNHEARD_OF};
use super::word::Word;

/// With fewer sounds, a word is one sound from too many others.
const SHORT_SOUND: usize = 3;

/// What else an entry may be. The better that is, the nearer a word on a sheet must be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rival {
    None,
    /// A word that is one edit from it.
    ByHand,
    /// A common word of its very sound: `dedant` is `dedans`, and not worth a question beside `demande`.
    ByEar,
}

impl Rival {
    fn of(typed: &Word, chances: &[Chance], total: f64) -> Self {
        let likely =
            || chances.iter().filter(|chance| chance.word.is_everyday() && chance.share > NEIGHBOUR * total);
        let by_ear =
            likely().filter(|chance| chance.word.is_common() && Ear::of(typed, &chance.word) == Ear::Same);
        if !typed.is_exact() && by_ear.map(|chance| chance.share).sum::<f64>() >= EXPLAINED * total {
            Self::ByEar
        } else if likely().any(|chance| is_one_edit(typed, &chance.word)) {
            Self::ByHand
        } else {
            Self::None
        }
    }

    /// The letters from which any two edits of a word are taken for a slip.
    fn long_word(self) -> usize {
        match self {
            Self::None => 5,
            Self::ByHand => 6,
            Self::ByEar => 9,
        }
    }
}

/// Adds to the `chances` of `typed` those of the nearest of the round's `near` words.
pub fn raise(typed: &Word, near: &[&Arc<Word>], chances: &mut Vec<Chance>) {
    let may_be_by_ear = typed.parts.is_empty() && !typed.is_thing() && typed.lang.rules().doubts_by_ear;
    if near.is_empty()
        || !(typed.is_in_doubt() || typed.is_chance_plural() || typed.is_listed_only() || may_be_by_ear)
    {
        return;
    }
    let total: f64 = chances.iter().map(|chance| chance.share).sum();
    let rival = Rival::of(typed, chances, total);
    let share = |word: &Arc<Word>| {
        chances.iter().find(|chance| Arc::ptr_eq(word, &chance.word)).map_or(0.0, |chance| chance.share)
    };
    // Accents have their own rules.
    let others = near
        .iter()
        .filter(|word| word.sense().root != typed.sense().root && word.letters() != typed.letters());
    let mut neighbours: Vec<_> =
        others.filter_map(|&word| Some((faults(typed, word, rival)?, share(word), word))).collect();
    neighbours.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));

    for (at, (faults, share, word)) in neighbours.into_iter().enumerate() {
        // A thumb may slip to any of several words, and all else leads to the nearest.
        if at == 0 || by_hand(typed, word, Rival::ByEar).is_some() {
            let is_its_sound =
                faults == 0 && rival != Rival::ByEar && typed.is_in_doubt() && word.is_everyday_thing();
            let gained = if is_its_sound { SOUND_OF_A_THING } else { NEIGHBOUR };
            chances.push(Chance::new(Arc::clone(word), share + total * gained));
        }
    }
}

/// How many faults part `typed` from `word`, if so few that the table would want to be asked.
fn faults(typed: &Word, word: &Word, rival: Rival) -> Option<usize> {
    if !(word.is_known() || word.is_listed_only())
        || (typed.is_exact() && word.is_in_doubt())
        || word.names_nothing().is_some()
    {
        return None;
    }
    let ear = Ear::by_rule(typed, word);
    let by_its_sound = (ear == Ear::Same).then_some(0);
    let is_noun = typed.is_exact() && typed.is_common();
    if typed.names_nothing().is_some() {
        by_its_sound
    } else if typed.is_listed_only() {
        by_hand(typed, word, rival).filter(|&edits| edits == 1)
    } else if !typed.is_in_doubt() {
        by_its_sound.filter(|_| word.is_everyday_thing() && word.sense().uses >= OBSCURE)
    } else if is_noun && (!word.is_thing() || typed.sense().uses >= UNHEARD_OF) {
        by_its_sound
    } else {
        let least = by_its_sound.or_else(|| by_hand(typed, word, rival).filter(|&edits| edits <= 1));
        least
            .or_else(|| by_ear(typed, word, ear, rival))
            .or_else(|| by_hand(typed, word, rival))
            .or_else(|| is_clipping(typed, word).then_some(2))
    }
}

/// The edits that make no word out of `word`. Two in a short word must leave its letters there.
fn by_hand(typed: &Word, word: &Word, rival: Rival) -> Option<usize> {
    if typed.is_exact() || typed.is_common() {
        return None;
    }
    let stems = typed.stems().flat_map(|own| word.stems().map(move |other| (own, other)));
    let edits = stems.filter_map(|(own, other)| match edits_within(own, other, 2)? {
        2 if typed.is_known() || (other.len() < rival.long_word() && spare_letters(own, other) > 1) => None,
        edits => Some(edits),
    });
    edits.min()
}

fn by_ear(typed: &Word, word: &Word, ear: Ear, rival: Rival) -> Option<usize> {
    let may_be_wrong_sound = || rival != Rival::ByEar && !word.is_in_doubt() && has_outline_of(typed, word);
    let is_said_so = typed.sense().is_in_use && !typed.lang.rules().doubts_by_ear;
    match ear {
        Ear::Confused => Some(1),
        Ear::Near if !is_said_so && may_be_wrong_sound() => Some(1),
        Ear::Faint if !typed.is_exact() && may_be_wrong_sound() => Some(2),
        _ => None,
    }
}

/// Whether two that sound nearly alike have half their letters in common, and one end: a wrong sound is
/// mostly within a word.
fn has_outline_of(typed: &Word, word: &Word) -> bool {
    let ends_alike = |own: &Sound| {
        word.sounds().iter().any(|other| {
            own.blurred.chars().last() == other.blurred.chars().last()
                || (!typed.is_exact() && other.blurred.starts_with(&own.blurred))
        })
    };
    let own = typed.letters();
    let other = word.letters();
    typed.sound().len().max(word.sound().len()) >= SHORT_SOUND
        && typed.sounds().iter().any(ends_alike)
        && 2 * strsim::osa_distance(own, other) <= own.len().max(other.len())
}
