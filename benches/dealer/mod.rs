//! Made-up lists of French words, the same on every run.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub const LETTERS: &str = "bcfglmprst";

pub struct Dealer {
    random: ChaCha8Rng,
    /// The nouns that start the project's French set phrases, and the words of its gender lists.
    words: Vec<&'static str>,
}

impl Dealer {
    pub fn new() -> Self {
        let phrases =
            include_str!("../../data/fr/phrases.txt").lines().filter_map(|line| line.split(' ').next());
        let genders =
            include_str!("../../data/fr/genders-also-things.txt").lines().flat_map(|line| line.split(", "));
        let mut words: Vec<_> = phrases
            .chain(genders)
            .filter(|word| word.len() > 4 && word.chars().all(char::is_lowercase))
            .collect();
        words.sort_unstable();
        words.dedup();
        Self { random: ChaCha8Rng::from_seed([1; 32]), words }
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    /// One entry in twenty is a slip, one a phrase, and two are plurals.
    fn entry(&mut self, pool: &[&str]) -> String {
        let word = pool[self.below(pool.len())];
        match self.below(20) {
            0 => {
                let mut letters: Vec<_> = word.chars().collect();
                let at = 1 + self.below(letters.len() - 1);
                letters[at] = char::from(b'a' + self.below(26) as u8);
                letters.into_iter().collect()
            }
            1 => format!("{word} de {}", pool[self.below(pool.len())]),
            2 | 3 => format!("{word}s"),
            _ => word.to_owned(),
        }
    }

    pub fn lists(&mut self, letter: char, players: usize, entries: usize) -> Vec<Vec<String>> {
        let pool: Vec<_> = self.words.iter().copied().filter(|word| word.starts_with(letter)).collect();
        (0..players).map(|_| (0..entries).map(|_| self.entry(&pool)).collect()).collect()
    }
}
