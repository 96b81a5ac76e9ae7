//! Counts edits, where only a few matter.

/// The edits from `a` to `b`, a swap counting as one, if there are `most` at the most. This is
/// `strsim::osa_distance`, but it gives up early, where that fills a table of every pair of letters.
pub fn edits_within(a: &str, b: &str, most: usize) -> Option<usize> {
    fn is_within<T: PartialEq>(a: &[T], b: &[T], most: usize) -> bool {
        let start = a.iter().zip(b).take_while(|(x, y)| x == y).count();
        match (&a[start..], &b[start..]) {
            (a, b) if a.len().abs_diff(b.len()) > most => false,
            ([], _) | (_, []) => true,
            _ if most == 0 => false,
            (a, b) => {
                let then = |x: usize, y: usize| is_within(&a[x..], &b[y..], most - 1);
                then(1, 1)
                    || then(1, 0)
                    || then(0, 1)
                    || (a.get(1) == b.first() && b.get(1) == a.first() && then(2, 2))
            }
        }
    }
    fn least<T: PartialEq>(a: &[T], b: &[T], most: usize) -> Option<usize> {
        (a.len().abs_diff(b.len())..=most).find(|&edits| is_within(a, b, edits))
    }
    if a.is_ascii() && b.is_ascii() {
        least(a.as_bytes(), b.as_bytes(), most)
    } else {
        least(&Vec::from_iter(a.chars()), &Vec::from_iter(b.chars()), most)
    }
}

/// Whether two texts differ only by one vowel for a few, as `o` for `eau`.
pub fn differ_by_a_vowel(a: &str, b: &str) -> bool {
    let mut a = a.as_bytes();
    let mut b = b.as_bytes();
    let start = a.iter().zip(b).take_while(|(x, y)| x == y).count();
    a = &a[start..];
    b = &b[start..];
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(x, y)| x == y).count();
    a = &a[..a.len() - end];
    b = &b[..b.len() - end];
    a.len().min(b.len()) <= 1 && a.len().max(b.len()) <= 3 && a.iter().chain(b).all(is_vowel)
}

pub fn is_vowel(letter: &u8) -> bool {
    b"aeiouy".contains(letter)
}

/// How many letters one has and the other lacks, wherever they stand.
pub fn spare_letters(a: &str, b: &str) -> u32 {
    let mut counts = [0_i32; 64];
    a.bytes().for_each(|byte| counts[usize::from(byte % 64)] += 1);
    b.bytes().for_each(|byte| counts[usize::from(byte % 64)] -= 1);
    counts.iter().map(|count| count.unsigned_abs()).sum()
}

/// The letters that a text has, a bit each.
pub fn letter_set(text: &str) -> u64 {
    text.bytes().fold(0, |set, byte| set | 1 << (byte % 64))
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
