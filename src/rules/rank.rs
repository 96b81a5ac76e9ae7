//! Ranks as sports give them: equals share one, and the next is skipped (1, 1, 3).

use std::cmp::Reverse;

/// The indices from 0 to `count`, best first, each with its rank. Equals keep their order.
pub fn ranked<K: Ord>(count: usize, key: impl Fn(usize) -> K) -> Vec<(usize, usize)> {
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by_key(|&at| Reverse(key(at)));
    let mut ranks = Vec::with_capacity(count);
    for equals in order.chunk_by(|&a, &b| key(a) == key(b)) {
        let rank = ranks.len() + 1;
        ranks.extend(equals.iter().map(|&at| (rank, at)));
    }
    ranks
}
