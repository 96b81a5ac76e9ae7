//! Which round a draw is for, which letter and picture it gives, and what the table should be told.

use super::{PictureSource, RoundRecord, Settings, deck};
use crate::picture::{FEWEST_TO_FIND, Picture};
use crate::problem::{Problem, RoundLocation, Warning};
use crate::words::{Lang, Letter, Letters};

/// Games whose seeds follow one another have the seeds of their pictures so far apart, which is more than
/// any has rounds.
const SEEDS_A_GAME: u64 = 1009;

#[derive(Default)]
pub struct DrawRequest {
    pub without: Option<Letters>,
    pub seed: Option<u64>,
    /// A card from the real box.
    pub letter: Option<Letter>,
    /// Stand by that card, whatever most entries start with.
    pub confirm: bool,
    /// The name of a picture that is not built in.
    pub picture: Option<String>,
    /// The round has been seen, so it gets no picture now even if it has no word.
    pub is_over: bool,
    /// The language of a built-in picture, if the game has none.
    pub usual_lang: Lang,
    /// Replace a round's letter rather than open the next.
    pub again: bool,
    pub round: Option<u32>,
}

/// The round that a draw is for, as it stood before.
pub struct Target {
    pub location: RoundLocation,
    pub record: RoundRecord,
    /// The language of its built-in picture, if it has one.
    pub pictured_in: Option<Lang>,
    pub is_played: bool,
    /// At a table of a tournament, the letters of the other heats.
    pub in_other_heats: Letters,
}

/// What another round of the game has used up.
pub struct Spent {
    pub round: u32,
    pub letter: Option<Letter>,
    pub picture: Option<String>,
    pub picture_seed: Option<u64>,
}

pub enum NewPicture {
    Named(String),
    BuiltIn { seed: u64, picture: Picture },
}

pub struct Drawn {
    pub target: Target,
    pub letter: Letter,
    /// With none, the round keeps the picture that it has.
    pub picture: Option<NewPicture>,
    pub settings: Settings,
    pub warnings: Vec<Warning>,
}

impl NewPicture {
    /// The language of a built-in picture's names.
    pub fn lang(&self) -> Option<Lang> {
        if let Self::BuiltIn { picture, .. } = self { Some(picture.contents.lang) } else { None }
    }
}

impl Drawn {
    /// Whether a named picture takes the place of a built-in one that nobody has played with.
    pub fn drops_built_in(&self) -> bool {
        matches!(self.picture, Some(NewPicture::Named(_)))
            && self.target.record.picture_seed.is_some()
            && !self.target.is_played
    }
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

    /// `spent` has the last round first. `chance` stands in for a seed.
    pub fn draw(
        &self,
        target: Target,
        spent: &[Spent],
        mut settings: Settings,
        chance: u64,
    ) -> Result<Drawn, Problem> {
        // Settings that were written by hand may have built-in pictures and no language.
        settings.choose_pictures(settings.pictures.clone(), self.usual_lang);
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
        let picture = self.picture.clone().map(NewPicture::Named);
        let picture = picture.or_else(|| self.make_picture(&target, letter, spent, &settings, chance));
        if let Some(NewPicture::BuiltIn { picture, .. }) = &picture
            && let count @ ..FEWEST_TO_FIND = picture.contents.to_find(letter).count()
        {
            warnings.push(Warning::FewToFind { letter: letter.as_char(), count });
        }
        Ok(Drawn { target, letter, picture, settings, warnings })
    }

    /// A built-in picture, unless the round has the right one or is to have none. One that players have
    /// written about is never replaced.
    fn make_picture(
        &self,
        target: &Target,
        letter: Letter,
        spent: &[Spent],
        settings: &Settings,
        chance: u64,
    ) -> Option<NewPicture> {
        let record = &target.record;
        let lang = settings.lang.or(target.pictured_in).unwrap_or(self.usual_lang);
        let is_wanted = record.picture_seed.is_some()
            || (settings.pictures == PictureSource::BuiltIn && record.picture.is_none());
        let is_there = record.letter == Some(letter) && target.pictured_in == Some(lang);
        if target.is_played || self.is_over || !is_wanted || is_there {
            return None;
        }
        // From one round to the next the seed goes up by one, and so the scene changes.
        let seed = match self.seed.or(settings.seed) {
            Some(seed) => seed.wrapping_mul(SEEDS_A_GAME).wrapping_add(target.location.number.into()),
            None => spent.iter().find_map(|other| other.picture_seed).map_or(chance, |last| last + 1),
        };
        let seed = seed % Settings::SEEDS.end();
        Some(NewPicture::BuiltIn { seed, picture: Picture::new(seed, letter, lang) })
    }

    fn deal(
        &self,
        target: &Target,
        spent: &[Spent],
        settings: &Settings,
        chance: u64,
    ) -> Result<Letter, Problem> {
        let replaced = target.record.letter;
        let fixed = settings.fixed_letter(target.location.number);
        if let Some(fixed) = fixed
            && replaced.is_none()
            && self.seed.is_none()
            && !self.without.unwrap_or_default().contains(fixed)
        {
            return Ok(fixed);
        }
        let without = self.without.unwrap_or(settings.without).and(settings.unfillable());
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
