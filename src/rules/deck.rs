//! The deck of letters.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::words::{Letter, Letters};

/// The 26 cards in the order that `seed` gives them, on every system and in every release. The
/// shuffle is ours because `rand`'s may change from one version to the next.
fn shuffled(seed: u64) -> Vec<Letter> {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut random = ChaCha8Rng::from_seed(key);
    let mut cards: Vec<_> = Letter::all().map(|letter| (random.next_u64(), letter)).collect();
    cards.sort_unstable();
    cards.into_iter().map(|(_, letter)| letter).collect()
}

/// The first card that is not `out`. To replace a card, the search starts after it, so that
/// drawing again and again goes through the deck.
pub fn draw(seed: u64, out: Letters, replacing: Option<Letter>) -> Option<Letter> {
    let mut cards = shuffled(seed);
    if let Some(at) = cards.iter().position(|&card| Some(card) == replacing) {
        cards.rotate_left(at);
        cards.remove(0);
    }
    cards.into_iter().find(|&card| !out.contains(card))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tables in different towns rely on this order: it must never change.
    #[test]
    fn a_seed_always_gives_the_same_deck() {
        let order = |seed| shuffled(seed).into_iter().map(Letter::as_char).collect::<String>();
        assert_eq!(order(42), "VFYPRZHBMADQNIGCOXSKWTUJEL");
        assert_ne!(order(43), order(42));
    }

    #[test]
    fn drawing_again_goes_on_through_the_deck() {
        let deck = shuffled(7);
        assert_eq!(draw(7, Letters::from_iter([deck[0]]), None), Some(deck[1]));
        assert_eq!(draw(7, Letters::default(), Some(deck[1])), Some(deck[2]));
        assert_eq!(draw(7, deck[1..].iter().copied().collect(), Some(deck[0])), None);
    }
}
