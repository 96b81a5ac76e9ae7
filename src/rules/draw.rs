//! Which round a draw is for, which letter it gives, and what the table should be told.

use super::{Settings, deck};
use crate::problem::{Problem, RoundLocation, Warning};
use crate::words::{Letter, Letters};

#[derive(Default)]
pub struct DrawRequest {
    pub without: Option<Letters>,
    pub seed: Option<u64>,
    /// A card from the real box.
    pub letter: Option<Letter>,
    /// Stand by that card, whatever most entries start with.
    pub confirm: bool,
    pub picture: Option<String>,
    /// Replace a round's letter rather than open the next.
    pub again: bool,
    pub round: Option<u32>,
}

/// The round that a draw is for, as it stood before.
pub struct Target {
    pub location: RoundLocation,
    pub letter: Option<Letter>,
    pub is_played: bool,
    /// At a table of a tournament, the letters of the other heats.
    pub in_other_heats: Letters,
}

/// What another round of the game has used up.
pub struct Spent {
    pub round: u32,
    pub letter: Option<Letter>,
    pub picture: Option<String>,
}

pub struct Drawn {
    pub target: Target,
    pub letter: Letter,
    pub settings: Settings,
    pub warnings: Vec<Warning>,
}

/// The number of the round that follows the last used one.
pub fn number_after(last_used: Option<u32>) -> u32 {
    last_used.map_or(1, |number| number.saturating_add(1))
}

impl DrawRequest {
    /// The number of the round that it is for.
    pub fn number(&self, last_used: Option<u32>) -> u32 {
        if self.again { self.round.or(last_used).unwrap_or(1) } else { number_after(last_used) }
    }

    /// `chance` shuffles the deck if no seed does.
    pub fn draw(
        &self,
        target: Target,
        spent: &[Spent],
        settings: Settings,
        chance: u64,
    ) -> Result<Drawn, Problem> {
        let letter = match self.letter {
            Some(card) => settings.lang.map_or(card, |lang| lang.card(card)),
            None if target.is_played => return Err(Problem::AlreadyPlayed { location: target.location }),
            None => self.deal(&target, spent, &settings, chance)?,
        };
        let mut warnings = Vec::new();
        let number = target.location.number;
        if !self.again && number > settings.rounds {
            warnings.push(Warning::PastLastRound { number, rounds: settings.rounds });
        }
        warnings.extend(settings.off_plan(number, letter));
        if let Some(other) = spent.iter().find(|other| other.letter == Some(letter)) {
            warnings.push(Warning::LetterUsed { letter: letter.as_char(), round: other.round });
        }
        if let Some(picture) = &self.picture {
            let is_same = |other: &String| other.to_lowercase() == picture.to_lowercase();
            if let Some(other) = spent.iter().find(|other| other.picture.as_ref().is_some_and(is_same)) {
                warnings.push(Warning::PictureUsed { picture: picture.clone(), round: other.round });
            }
        }
        Ok(Drawn { target, letter, settings, warnings })
    }

    fn deal(
        &self,
        target: &Target,
        spent: &[Spent],
        settings: &Settings,
        chance: u64,
    ) -> Result<Letter, Problem> {
        let replaced = target.letter;
        let fixed = settings.fixed_letter(target.location.number);
        if let Some(fixed) = fixed
            && replaced.is_none()
            && self.seed.is_none()
            && !self.without.unwrap_or_default().contains(fixed)
        {
            return Ok(fixed);
        }
        let without = self.without.unwrap_or(settings.without);
        let earlier = spent.iter().filter_map(|other| other.letter);
        let used: Letters = earlier.chain(replaced).chain(settings.letters.iter().copied()).collect();
        let mut cards =
            deck::shuffled(settings.lang.unwrap_or_default(), self.seed.or(settings.seed).unwrap_or(chance));
        if !settings.letters.is_empty() {
            // Heats take their letters from the top of the deck, so a spare comes from the bottom, and is
            // one that no other heat has for as long as there is any.
            cards.retain(|&card| !settings.letters.contains(&card));
            cards.reverse();
            cards.sort_by_key(|&card| target.in_other_heats.contains(card));
        }
        deck::draw(cards, without.and(used), replaced)
            .ok_or_else(|| Problem::EmptyDeck { without: without.to_string(), used: used.to_string() })
    }
}
