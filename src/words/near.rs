//! Near-matches: slips of the keys and spelling by ear. They raise questions and never merge.

use std::sync::Arc;

use super::index::Index;
use super::word::{Standing, Word};
use super::{CROWD, Doubt};

// Lengths of words, in letters.
const SHORT: usize = 3;
const MEDIUM: usize = 7;
const LONG: usize = 9;
const VERY_LONG: usize = 11;

/// `word` may be a slip for `other`. Sorting puts the nearest first, and known words first among equals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Near {
    cost: usize,
    standing: Standing,
    pub other: usize,
    pub word: usize,
    pub doubt: Doubt,
}

/// The near-matches among those of `words` that `is_live`.
pub(super) fn find(words: &[Arc<Word>], is_live: impl Fn(usize) -> bool) -> Vec<Near> {
    // The surest words come first, so that the second of a pair is the suspect.
    let mut live: Vec<_> = (0..words.len()).filter(|&at| is_live(at)).collect();
    live.sort_by_key(|&at| words[at].standing);
    let word = |at: usize| &*words[live[at]];
    let is_crowd = words.len() > CROWD;
    let may_slip = |a: usize, b: usize| may_slip(word(a), word(b));
    let pairs = if is_crowd {
        let shapes =
            (0..live.len()).flat_map(|at| word(at).shapes.iter().map(move |shape| (shape.as_str(), at)));
        let mut pairs = Index::of_edits(shapes).pairs(may_slip);
        pairs.extend(Index::of((0..live.len()).map(|at| (word(at).sound(), at))).pairs(may_slip));
        pairs
    } else {
        // Further than one edit no key is shared, so the words are sifted by the letters they hold.
        let sets: Vec<_> = (0..live.len()).map(|at| letter_set(word(at).sound())).collect();
        let spelled: Vec<_> = (0..live.len()).map(|at| letter_set(word(at).letters())).collect();
        let suspects = (0..live.len()).filter(|&at| word(at).standing != Standing::Known);
        let all = suspects.flat_map(|b| (0..b).map(move |a| (a, b)));
        all.filter(|&(a, b)| {
            ((spelled[a] ^ spelled[b]).count_ones() <= 5 || sets[a] == sets[b]) && may_slip(a, b)
        })
        .collect()
    };
    let mut found = Vec::new();
    for (a, b) in pairs {
        if let Some((cost, doubt)) = measure(word(a), word(b), is_crowd) {
            found.push(Near { word: live[b], cost, standing: word(a).standing, other: live[a], doubt });
            if word(a).standing == Standing::Unknown {
                found.push(Near { word: live[a], cost, standing: word(b).standing, other: live[b], doubt });
            }
        }
    }
    found
}

/// Two words of equal standing are what they seem, unless both are unknown.
fn may_slip(surer: &Word, suspect: &Word) -> bool {
    surer.standing < suspect.standing || suspect.standing == Standing::Unknown
}

fn letter_set(text: &str) -> u64 {
    text.bytes().fold(0, |set, byte| set | 1 << (byte % 64))
}

/// How far `suspect` is from `surer`, if it is near: twice the edits, one less if they sound alike.
fn measure(surer: &Word, suspect: &Word, is_crowd: bool) -> Option<(usize, Doubt)> {
    let alike = surer.sound() == suspect.sound();
    let length = suspect_length(surer, suspect).max(suspect_length(suspect, surer));
    let most = match length {
        0..SHORT => 0,
        _ if alike => usize::MAX,
        _ if is_crowd || suspect.standing != Standing::Unknown => 1,
        SHORT..LONG => 2,
        _ => 3,
    };
    let shapes = surer.shapes.iter().flat_map(|a| suspect.shapes.iter().map(move |b| (a, b)));
    let edits = shapes.filter_map(|(a, b)| edits_within(a, b, most)).min()?;
    let doubt = if alike && edits > 1 { Doubt::Sound } else { Doubt::Typo };
    (alike || edits <= 1 || is_far_slip(surer, suspect, edits, length))
        .then_some(((2 * edits).saturating_sub(alike.into()), doubt))
}

/// Whether an unknown word two or three edits from another may still be a slip for it. The shorter
/// they are, the more else must speak for that.
fn is_far_slip(surer: &Word, suspect: &Word, edits: usize, length: usize) -> bool {
    let by_ear = || edits_within(surer.sound(), suspect.sound(), 1).is_some();
    let spare = spare_letters(surer.letters(), suspect.letters());
    let is_cut_short = || surer.letters().len() == suspect.letters().len() + edits;
    let is_slip_for = |word: &Word, root: &String| {
        word.readings.iter().any(|reading| reading.root == *root)
            || (!word.is_known() && word.corrections().contains(root))
    };
    // Both may be one edit from a word that nobody spelled right, or from a form of the other.
    let have_one_source = || suspect.corrections().iter().any(|root| is_slip_for(surer, root));
    // `plateu` is one edit from `plateau`, which makes `plante` unlikely.
    let is_explained =
        || [surer, suspect].iter().any(|word| !word.is_known() && !word.corrections().is_empty());
    match (edits, length) {
        (2, LONG..) | (3, VERY_LONG..) => true,
        (2, MEDIUM..) => spare <= 1 || is_cut_short() || have_one_source() || !is_explained(),
        (2, SHORT) => false,
        (2, _) => spare <= 1 || have_one_source() || (by_ear() && !is_explained()),
        _ => spare <= 1 || ((by_ear() || spare <= 2) && (have_one_source() || !is_explained())),
    }
}

/// How many letters of `word` a slip could be in. A plural's ending does not count, nor do words
/// that `other` has too.
fn suspect_length(word: &Word, other: &Word) -> usize {
    let length = |word: &Word| {
        word.letters().len() - usize::from(word.readings.iter().any(|reading| reading.traits.plural))
    };
    let own = word
        .parts
        .iter()
        .filter(|part| !other.parts.iter().any(|twin| twin.shapes.last() == part.shapes.last()));
    if word.parts.is_empty() { length(word) } else { own.map(|part| length(part)).sum::<usize>().max(SHORT) }
}

/// How many letters one has and the other lacks, wherever they stand.
fn spare_letters(a: &str, b: &str) -> u32 {
    let mut counts = [0_i32; 64];
    a.bytes().for_each(|byte| counts[usize::from(byte % 64)] += 1);
    b.bytes().for_each(|byte| counts[usize::from(byte % 64)] -= 1);
    counts.iter().map(|count| count.unsigned_abs()).sum()
}

/// The edits from `a` to `b`, a swap counting as one, if there are `most` at the most.
fn edits_within(a: &str, b: &str, most: usize) -> Option<usize> {
    let start = a.chars().zip(b.chars()).take_while(|(x, y)| x == y).map(|(x, _)| x.len_utf8()).sum();
    let (a, b) = (&a[start..], &b[start..]);
    let end: usize =
        a.chars().rev().zip(b.chars().rev()).take_while(|(x, y)| x == y).map(|(x, _)| x.len_utf8()).sum();
    let (a, b) = (&a[..a.len() - end], &b[..b.len() - end]);
    let edits = match (a.chars().count(), b.chars().count()) {
        (x, y) if x.abs_diff(y) > most => return None,
        (x, y) if x.min(y) <= 1 && !a.contains(b) && !b.contains(a) => x.max(y),
        (x, y) if x.min(y) <= 1 => x.abs_diff(y),
        _ if a.is_ascii() && b.is_ascii() && spare_letters(a, b) as usize > most.saturating_mul(2) => {
            return None;
        }
        _ => strsim::osa_distance(a, b),
    };
    (edits <= most).then_some(edits)
}

/// The candidate that is spelled most like `text`, to put in a "did you mean".
pub fn nearest<'a, T>(text: &str, candidates: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    candidates.min_by_key(|(candidate, _)| strsim::osa_distance(text, candidate)).map(|(_, item)| item)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded(2000))]
        #[test]
        fn the_short_cuts_agree_with_the_full_distance(a in "[abcé]{0,6}", b in "[abcé]{0,6}", most in 0..4_usize) {
            let edits = strsim::osa_distance(&a, &b);
            prop_assert_eq!(super::edits_within(&a, &b, most), (edits <= most).then_some(edits));
        }
    }
}
