//! Near-matches: slips of the keys and spelling by ear. They raise questions and never merge.

use std::sync::Arc;

use index_vec::IndexVec;

use super::index::{Index, key};
use super::word::{Confidence, Word};
use super::{CROWD, Doubt, FormId};

const MOST_EDITS: usize = 3;
/// No real word is near so many; the cap bounds what a made-up round can cost.
const MOST_MATCHES: usize = 64;

// Lengths of words, in letters.
const SHORT: usize = 3;
const MEDIUM: usize = 7;
const LONG: usize = 9;
const VERY_LONG: usize = 11;

/// `word` may be a slip for `other`. Sorting puts the nearest first, and known words first among equals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Near {
    cost: usize,
    confidence: Confidence,
    pub other: FormId,
    pub word: FormId,
    pub doubt: Doubt,
}

/// The near-matches among those of `words` that `is_live`.
pub(super) fn find(words: &IndexVec<FormId, Arc<Word>>, is_live: impl Fn(FormId) -> bool) -> Vec<Near> {
    // The surest words come first, so that the second of a pair is the suspect.
    let mut live: Vec<_> = words.indices().filter(|&form| is_live(form)).collect();
    live.sort_by_key(|&at| words[at].confidence);
    let word = |at: usize| &*words[live[at]];
    let is_crowd = words.len() > CROWD;
    let may_slip = |a: usize, b: usize| may_slip(word(a), word(b));
    let mut found = Vec::new();
    let mut try_pair = |a: usize, b: usize| {
        let Some((cost, doubt)) = measure(word(a), word(b), is_crowd) else { return false };
        found.push(Near { word: live[b], cost, confidence: word(a).confidence, other: live[a], doubt });
        if word(a).confidence == Confidence::Unknown {
            found.push(Near { word: live[a], cost, confidence: word(b).confidence, other: live[b], doubt });
        }
        true
    };
    if is_crowd {
        let shapes = (0..live.len()).flat_map(|at| {
            word(at).shapes.iter().take(word(at).own_shapes()).map(move |shape| (shape.as_str(), at))
        });
        let by_ear = Index::of((0..live.len()).map(|at| (word(at).sound(), at))).pairs(may_slip);
        for (a, b) in Index::of_edits(shapes).pairs(may_slip).into_iter().chain(by_ear) {
            try_pair(a, b);
        }
    } else {
        // Further than one edit no key is shared, so the words are sifted by the letters they hold.
        let marks: Vec<_> =
            (0..live.len()).map(|at| (letter_set(word(at).letters()), key(word(at).sound()))).collect();
        for b in (0..live.len()).filter(|&at| word(at).confidence != Confidence::Known) {
            let is_close =
                |&a: &usize| (marks[a].0 ^ marks[b].0).count_ones() <= 5 || marks[a].1 == marks[b].1;
            (0..b)
                .filter(is_close)
                .filter(|&a| may_slip(a, b) && try_pair(a, b))
                .take(MOST_MATCHES)
                .for_each(drop);
        }
    }
    found
}

/// Two words of equal confidence are what they seem, unless both are unknown.
fn may_slip(surer: &Word, suspect: &Word) -> bool {
    surer.confidence < suspect.confidence || suspect.confidence == Confidence::Unknown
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
        _ if alike => MOST_EDITS,
        _ if is_crowd || suspect.confidence != Confidence::Unknown => 1,
        SHORT..LONG => 2,
        _ => MOST_EDITS,
    };
    let Some(edits) = shapes(surer, suspect).filter_map(|(a, b)| edits_within(a, b, most)).min() else {
        // `actrise` is far from `acteur`, but one edit from its feminine.
        let starts_alike =
            surer.letters().as_bytes().get(..SHORT) == suspect.letters().as_bytes().get(..SHORT);
        let is_slip_for_a_form =
            || surer.readings.iter().any(|reading| suspect.corrections().contains(&reading.root));
        return match most {
            1.. if alike => Some((2 * MOST_EDITS + 1, Doubt::Sound)),
            2.. if starts_alike && is_slip_for_a_form() => Some((2 * 2, Doubt::Typo)),
            _ => None,
        };
    };
    let doubt = if alike && edits > 1 { Doubt::Sound } else { Doubt::Typo };
    (alike || edits <= 1 || is_far_slip(surer, suspect, edits, length))
        .then_some(((2 * edits).saturating_sub(alike.into()), doubt))
}

/// Distances are also measured between roots, so that a slip for a singular meets the plural.
fn shapes<'a>(a: &'a Word, b: &'a Word) -> impl Iterator<Item = (&'a String, &'a String)> {
    a.shapes.iter().flat_map(|x| b.shapes.iter().map(move |y| (x, y)))
}

/// Whether an unknown word two or three edits from another may still be a slip for it. The shorter
/// they are, the more else must speak for that.
fn is_far_slip(surer: &Word, suspect: &Word, edits: usize, length: usize) -> bool {
    let by_ear = || edits_within(surer.sound(), suspect.sound(), 1).is_some();
    let spare = shapes(surer, suspect).map(|(a, b)| spare_letters(a, b)).min().unwrap_or(u32::MAX);
    let is_cut_short = || {
        shapes(surer, suspect)
            .any(|(a, b)| a.len() == b.len() + edits && spare_letters(a, b) as usize == edits)
    };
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

/// The edits from `a` to `b`, a swap counting as one, if there are `most` at the most. This is
/// `strsim::osa_distance`, but it gives up early, where that fills a table of every pair of letters.
fn edits_within(a: &str, b: &str, most: usize) -> Option<usize> {
    fn search<T: PartialEq>(a: &[T], b: &[T], most: usize) -> Option<usize> {
        let start = a.iter().zip(b).take_while(|(x, y)| x == y).count();
        match (&a[start..], &b[start..]) {
            (a, b) if a.len().abs_diff(b.len()) > most => None,
            ([], rest) | (rest, []) => Some(rest.len()),
            _ if most == 0 => None,
            (a, b) => {
                let is_swap = a.get(1) == b.first() && b.get(1) == a.first();
                let steps = [(1, 1), (1, 0), (0, 1)].into_iter().chain(is_swap.then_some((2, 2)));
                steps.filter_map(|(x, y)| search(&a[x..], &b[y..], most - 1)).min().map(|edits| edits + 1)
            }
        }
    }
    if a.is_ascii() && b.is_ascii() {
        search(a.as_bytes(), b.as_bytes(), most)
    } else {
        search(&Vec::from_iter(a.chars()), &Vec::from_iter(b.chars()), most)
    }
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
