//! The deck of letters.

use crate::chance::{Chance, Purpose};
use crate::words::{Lang, Letter, Letters};

/// The cards in the order that `seed` gives them.
pub fn shuffled(lang: Lang, seed: u64) -> Vec<Letter> {
    Chance::new(seed, Purpose::Deck).shuffled(lang.alphabet())
}

/// The first of `cards` that is not `out`. To replace a card, the search starts after it, so that
/// drawing again and again goes through the deck.
pub fn draw(mut cards: Vec<Letter>, out: Letters, replacing: Option<Letter>) -> Option<Letter> {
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
        let order = |lang, seed| shuffled(lang, seed).into_iter().map(Letter::as_char).collect::<String>();
        assert_eq!(order(Lang::French, 42), "VFYPRZHBMADQNIGCOXSKWTUJEL");
        assert_eq!(order(Lang::English, 42), order(Lang::French, 42));
        assert_ne!(order(Lang::French, 43), order(Lang::French, 42));
    }

    #[test]
    fn drawing_again_goes_on_through_the_deck() {
        let deck = shuffled(Lang::French, 7);
        assert_eq!(draw(deck.clone(), Letters::from_iter([deck[0]]), None), Some(deck[1]));
        assert_eq!(draw(deck.clone(), Letters::default(), Some(deck[1])), Some(deck[2]));
        assert_eq!(draw(deck.clone(), deck[1..].iter().copied().collect(), Some(deck[0])), None);
    }
}
