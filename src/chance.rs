//! Chance that a seed fixes, on every system and in every release. The shuffle is ours because `rand`'s
//! may change from one version to the next.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Chance(ChaCha8Rng);

/// One seed gives unrelated numbers for each of these.
#[derive(Clone, Copy)]
pub enum Purpose {
    Deck = 0,
    Seats = 1,
    Picture = 2,
}

impl Chance {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = purpose as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to `count`, which must not be 0.
    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut lots: Vec<_> = items.into_iter().map(|item| (self.0.next_u64(), item)).collect();
        lots.sort_by_key(|&(lot, _)| lot);
        lots.into_iter().map(|(_, item)| item).collect()
    }
}
