//! Draws a letter, and records it in its round.

use std::hash::{BuildHasher, RandomState};

use super::folder::{StoredRound, number_after};
use super::write::{self, Lock};
use super::{GameFolder, round_file};
use crate::problem::{Problem, Result, RoundLocation, Warning};
use crate::rules::{Settings, deck};
use crate::words::{Letter, Letters, Vocabulary};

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
    pub dry_run: bool,
}

pub struct Drawn {
    pub location: RoundLocation,
    pub letter: Letter,
    pub replaced: Option<Letter>,
    pub is_played: bool,
    pub settings: Settings,
    pub warnings: Vec<Warning>,
}

pub fn draw(game: &GameFolder, request: &DrawRequest) -> Result<Drawn> {
    let _lock = (!request.dry_run).then(|| Lock::take(game.path())).transpose()?;
    let settings = game.settings()?;
    let mut used = game.used_rounds()?.collect::<Result<Vec<_>>>()?;
    let last = used.first().map(|round| round.input.location.number);
    let number = if request.again { request.round.or(last).unwrap_or(1) } else { number_after(used.first()) };
    let location = game.round(number)?;
    if request.round.is_some() && !location.folder.is_dir() {
        return Err(Problem::NoSuchRound {
            number,
            rounds: game.rounds()?.into_iter().map(|round| round.folder).collect(),
        }
        .into());
    }
    used.retain(|round| round.input.location.number != number);
    let target = StoredRound::read(location.clone())?;
    if target.is_played && request.letter.is_none() {
        return Err(Problem::AlreadyPlayed { location }.into());
    }

    let mut vocabulary = Vocabulary::default();
    let taken: Vec<_> = used
        .iter()
        .filter_map(|round| {
            Some((round.input.known_letter(settings.lang, &mut vocabulary)?, round.input.location.number))
        })
        .collect();
    let replaced = target.input.record.letter;
    let letter = request.letter.map_or_else(|| from_deck(request, &settings, &taken, replaced), Ok)?;

    let mut warnings = Vec::new();
    warnings.extend(
        (!request.again && number > settings.rounds)
            .then_some(Warning::PastLastRound { number, rounds: settings.rounds }),
    );
    warnings.extend(
        taken
            .iter()
            .find(|&&(other, _)| other == letter)
            .map(|&(_, round)| Warning::LetterUsed { letter: letter.as_char(), round }),
    );
    if let Some(picture) = &request.picture {
        let shows_it = |round: &&StoredRound| {
            round
                .input
                .record
                .picture
                .as_ref()
                .is_some_and(|other| other.to_lowercase() == picture.to_lowercase())
        };
        warnings.extend(used.iter().find(shows_it).map(|round| Warning::PictureUsed {
            picture: picture.clone(),
            round: round.input.location.number,
        }));
    }
    if !request.dry_run {
        write::in_folder(&location.folder, || {
            round_file::write_card(&location.folder, letter, request.confirm, request.picture.as_deref())
        })?;
    }
    Ok(Drawn { location, letter, replaced, is_played: target.is_played, settings, warnings })
}

fn from_deck(
    request: &DrawRequest,
    settings: &Settings,
    taken: &[(Letter, u32)],
    replaced: Option<Letter>,
) -> Result<Letter, Problem> {
    let without = request.without.unwrap_or(settings.without);
    let used: Letters = taken.iter().map(|&(letter, _)| letter).chain(replaced).collect();
    let out = Letter::all().filter(|&letter| without.contains(letter) || used.contains(letter)).collect();
    // The standard library keys each `RandomState` from the system's randomness.
    let seed = request.seed.or(settings.seed).unwrap_or_else(|| RandomState::new().hash_one(()));
    deck::draw(seed, out, replaced)
        .ok_or_else(|| Problem::EmptyDeck { without: without.to_string(), used: used.to_string() })
}
