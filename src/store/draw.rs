//! Draws a letter and a picture, and records them in their round.

use super::disk::batch::Batch;
use super::disk::write;
use super::files::{picture_file, round_file};
use super::folder::StoredRound;
use super::{Album, GameFolder, Lock, Root, chance, heats};
use crate::problem::Result;
use crate::rules::draw::{DrawRequest, Drawn, NewPicture, Spent, Target};
use crate::words::{Letters, Vocabulary};

/// What a draw would give. Nothing is written.
pub fn plan_draw(game: &GameFolder, request: &DrawRequest) -> Result<Drawn> {
    heats::check_is_game(game)?;
    if let Some(number) = request.round {
        game.existing_round(number)?;
    }
    plan(game, request, chance(), || heats::letters_elsewhere(game))
}

/// `in_other_heats` reads a whole tournament, and is asked only for a spare letter.
pub(super) fn plan(
    game: &GameFolder,
    request: &DrawRequest,
    chance: u64,
    in_other_heats: impl FnOnce() -> Letters,
) -> Result<Drawn> {
    let settings = game.settings()?;
    let used = game.used_rounds()?.collect::<Result<Vec<_>>>()?;
    let number = request.number(used.first().map(|round| round.input.location.number));
    let round = StoredRound::read(game.root(), game.round(number)?)?;
    // A picture that has lost one of its files is as good as none, and is made again.
    let pictured_in =
        round.built_in_image(game).and_then(|_| round.contents(game)).ok().map(|contents| contents.lang);
    let StoredRound { input, is_played } = round;
    let needs_spare =
        !settings.letters.is_empty() && (request.again || settings.fixed_letter(number).is_none());
    let in_other_heats = if needs_spare { in_other_heats() } else { Letters::default() };
    let target =
        Target { location: input.location, record: input.record, pictured_in, is_played, in_other_heats };

    let mut vocabulary = Vocabulary::default();
    let others = used.into_iter().map(|round| round.input).filter(|input| input.location.number != number);
    let spent: Vec<_> = others
        .map(|input| Spent {
            round: input.location.number,
            letter: input.known_letter(settings.lang, &mut vocabulary),
            picture: input.record.picture,
            picture_seed: input.record.picture_seed,
        })
        .collect();

    let mut drawn = request.draw(target, &spent, settings, chance)?;
    let lacks_picture =
        drawn.picture.is_none() && !drawn.target.record.has_picture() && !is_played && !request.is_over;
    if let Some(folder) = drawn.settings.pictures.folder().filter(|_| lacks_picture) {
        let used: Vec<_> = spent.iter().filter_map(|other| other.picture.as_deref()).collect();
        let mut pictures = Album::of(game, folder);
        drawn.picture = Some(NewPicture::Named(pictures.choose(&used, drawn.settings.seed)?));
        drawn.warnings.extend(pictures.skipped());
    }
    drawn.warnings.extend(game.strays()?);
    Ok(drawn)
}

pub fn record_draw(_: &Lock, game: &GameFolder, request: &DrawRequest) -> Result<Drawn> {
    let drawn = plan_draw(game, request)?;
    let root = game.root();
    write::in_folder(root, &drawn.target.location.folder, || {
        Batch::of(root, |batch| stage(batch, root, &drawn, request.confirm))
    })?;
    Ok(drawn)
}

/// The round's folder must be there.
pub(super) fn stage(batch: &mut Batch, root: &Root, drawn: &Drawn, is_confirmed: bool) -> Result<()> {
    let folder = &drawn.target.location.folder;
    if let Some(NewPicture::BuiltIn { picture, .. }) = &drawn.picture {
        picture_file::write(batch, folder, picture)?;
    }
    round_file::write_card(batch, root, drawn, is_confirmed)?;
    if drawn.drops_built_in() {
        picture_file::remove(batch, root, folder)?;
    }
    Ok(())
}
