//! Finds the pairs of strings that are equal or one edit apart, without trying every pair.
//!
//! Strings are filed under hashes and sorted, and neighbours make the pairs. A pair is only a
//! candidate: hashes may collide, so the caller checks each one.

/// In a longer run of one key, an item is paired with this many at the start and this many after
/// it. Real words never make such runs; the cap keeps any input's cost in step with its size.
const REACH: usize = 32;

const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// Items under keys. An item is a number; the smallest are favoured in an overlong run.
pub struct Index(Vec<Filed>);

/// A key and an item in one number, which sorts fastest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Filed(u64);

impl Filed {
    fn new(hash: u64, item: usize) -> Self {
        Self(hash.wrapping_mul(BASE) >> 32 << 32 | item as u64)
    }

    fn key(self) -> u64 {
        self.0 >> 32
    }

    fn item(self) -> usize {
        self.0 as u32 as usize
    }
}

pub fn key(text: &str) -> u64 {
    text.chars().fold(0, extend)
}

fn extend(hash: u64, c: char) -> u64 {
    hash.wrapping_mul(BASE).wrapping_add(u64::from(c) + 1)
}

impl Index {
    pub fn of<'a>(items: impl Iterator<Item = (&'a str, usize)>) -> Self {
        Self::sorted(items.map(|(text, item)| Filed::new(key(text), item)).collect())
    }

    /// Files each string under itself and under each way to leave one character out. Two strings
    /// one edit apart, a swap included, then share a key.
    pub fn of_edits<'a>(items: impl Iterator<Item = (&'a str, usize)>) -> Self {
        let mut keys = Vec::new();
        let mut starts = Vec::new();
        for (text, item) in items {
            starts.clear();
            let whole = text.chars().fold(0, |hash, c| {
                starts.push(hash);
                extend(hash, c)
            });
            keys.push(Filed::new(whole, item));
            let mut end = 0_u64;
            let mut scale = 1_u64;
            for (start, c) in starts.iter().rev().zip(text.chars().rev()) {
                keys.push(Filed::new(start.wrapping_mul(scale).wrapping_add(end), item));
                end = end.wrapping_add(extend(0, c).wrapping_mul(scale));
                scale = scale.wrapping_mul(BASE);
            }
        }
        Self::sorted(keys)
    }

    fn sorted(mut keys: Vec<Filed>) -> Self {
        keys.sort_unstable();
        keys.dedup();
        Self(keys)
    }

    pub fn get<'a>(&'a self, text: &str) -> impl Iterator<Item = usize> + use<'a> {
        let key = Filed::new(key(text), 0).key();
        let run = self.0[self.0.partition_point(|entry| entry.key() < key)..]
            .iter()
            .take_while(move |entry| entry.key() == key);
        run.take(2 * REACH).map(|entry| entry.item())
    }

    /// Each pair of items that share a key and pass `keep`, once, the smaller first.
    pub fn pairs(&self, keep: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for run in self.0.chunk_by(|a, b| a.key() == b.key()).filter(|run| run.len() > 1) {
            for (at, second) in run.iter().enumerate() {
                let firsts =
                    run[..at.min(REACH)].iter().chain(&run[at.saturating_sub(REACH).max(REACH.min(at))..at]);
                pairs.extend(firsts.map(|first| (first.item(), second.item())).filter(|&(a, b)| keep(a, b)));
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
