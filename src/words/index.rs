//! Finds the pairs of strings that are equal or one edit apart, without trying every pair.
//!
//! Strings are filed under hashes and sorted, and neighbours make the pairs. A pair is only a
//! candidate: hashes may collide, so the caller checks each one.

/// In a longer run of one key, an item is paired with this many at the start and this many after
/// it. Real words never make such runs; the cap keeps any input's cost in step with its size.
const REACH: usize = 32;

const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// Items under keys. An item is a number; the smallest are favoured in an overlong run.
#[derive(Default)]
pub struct Index(Vec<(u64, u32)>);

pub fn key(text: &str) -> u64 {
    text.chars().fold(0, extend)
}

fn extend(hash: u64, c: char) -> u64 {
    hash.wrapping_mul(BASE).wrapping_add(u64::from(c) + 1)
}

impl Index {
    pub fn of<'a>(items: impl Iterator<Item = (&'a str, usize)>) -> Self {
        Self::sorted(items.map(|(text, item)| (key(text), item as u32)).collect())
    }

    /// Files each string under itself and under each way to leave one character out. Two strings
    /// one edit apart, a swap included, then share a key.
    pub fn of_edits<'a>(items: impl Iterator<Item = (&'a str, usize)>) -> Self {
        let (mut keys, mut starts) = (Vec::new(), Vec::new());
        for (text, item) in items {
            starts.clear();
            let whole = text.chars().fold(0, |hash, c| {
                starts.push(hash);
                extend(hash, c)
            });
            keys.push((whole, item as u32));
            let (mut end, mut scale) = (0_u64, 1_u64);
            for (start, c) in starts.iter().rev().zip(text.chars().rev()) {
                keys.push((start.wrapping_mul(scale).wrapping_add(end), item as u32));
                end = end.wrapping_add(extend(0, c).wrapping_mul(scale));
                scale = scale.wrapping_mul(BASE);
            }
        }
        Self::sorted(keys)
    }

    fn sorted(mut keys: Vec<(u64, u32)>) -> Self {
        keys.sort_unstable();
        keys.dedup();
        Self(keys)
    }

    pub fn get<'a>(&'a self, text: &str) -> impl Iterator<Item = usize> + use<'a> {
        let key = key(text);
        let run = self.0[self.0.partition_point(|entry| entry.0 < key)..]
            .iter()
            .take_while(move |entry| entry.0 == key);
        run.take(2 * REACH).map(|entry| entry.1 as usize)
    }

    /// Each pair of items that share a key and pass `keep`, once, the smaller first.
    pub fn pairs(&self, keep: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for run in self.0.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() > 1) {
            for (at, &(_, second)) in run.iter().enumerate() {
                let firsts =
                    run[..at.min(REACH)].iter().chain(&run[at.saturating_sub(REACH).max(REACH.min(at))..at]);
                pairs.extend(
                    firsts.map(|&(_, first)| (first as usize, second as usize)).filter(|&(a, b)| keep(a, b)),
                );
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_single_edit_makes_a_pair() {
        let words = ["chien", "chiens", "cihen", "chein", "chîen", "chie", "table"];
        let pairs = Index::of_edits(words.into_iter().zip(0..)).pairs(|a, _| a == 0);
        assert_eq!(pairs, [(0, 1), (0, 2), (0, 3), (0, 4), (0, 5)]);
    }

    #[test]
    fn a_huge_run_makes_pairs_in_step_with_its_size() {
        let pairs = Index::of((0..5000).map(|item| ("same", item))).pairs(|_, _| true);
        assert!(pairs.len() <= 5000 * 2 * REACH);
        assert!(pairs.contains(&(0, 4999)));
    }
}
