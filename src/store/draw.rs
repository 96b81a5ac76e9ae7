//! Draws a letter, and records it in its round.

use std::hash::{BuildHasher, RandomState};

use super::disk::write;
use super::files::round_file;
use super::folder::StoredRound;
use super::{GameFolder, Lock, heats};
use crate::problem::Result;
use crate::rules::draw::{DrawRequest, Drawn, Spent, Target};
use crate::words::{Letters, Vocabulary};

/// A number that nobody can foresee.
pub fn chance() -> u64 {
    // The standard library keys each `RandomState` from the system's randomness.
    RandomState::new().hash_one(())
}

/// What a draw would give. Nothing is written.
pub fn plan_draw(game: &GameFolder, request: &DrawRequest) -> Result<Drawn> {
    heats::check_is_game(game)?;
    let settings = game.settings()?;
    let used = game.used_rounds()?.collect::<Result<Vec<_>>>()?;
    let number = request.number(used.first().map(|round| round.input.location.number));
    let location = if request.round.is_some() { game.existing_round(number)? } else { game.round(number)? };
    let StoredRound { input, is_played } = StoredRound::read(game.root(), location)?;
    let needs_spare =
        !settings.letters.is_empty() && (request.again || settings.fixed_letter(number).is_none());
    let in_other_heats = if needs_spare { heats::letters_elsewhere(game) } else { Letters::default() };
    let target = Target { location: input.location, letter: input.record.letter, is_played, in_other_heats };

    let mut vocabulary = Vocabulary::default();
    let others = used.into_iter().map(|round| round.input).filter(|input| input.location.number != number);
    let spent: Vec<_> = others
        .map(|input| Spent {
            round: input.location.number,
            letter: input.known_letter(settings.lang, &mut vocabulary),
            picture: input.record.picture,
        })
        .collect();

    let mut drawn = request.draw(target, &spent, settings, chance())?;
    drawn.warnings.extend(game.strays()?);
    Ok(drawn)
}

pub fn record_draw(_: &Lock, game: &GameFolder, request: &DrawRequest) -> Result<Drawn> {
    let drawn = plan_draw(game, request)?;
    let root = game.root();
    let folder = &drawn.target.location.folder;
    write::in_folder(root, folder, || {
        round_file::write_card(root, folder, drawn.letter, request.confirm, request.picture.as_deref())
    })?;
    Ok(drawn)
}
