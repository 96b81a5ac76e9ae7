//! Finds a round's picture, for those who would look at it.

use std::io;
use std::path::PathBuf;

use super::files::picture_file;
use super::{Album, GameFolder, StoredRound};
use crate::picture::Contents;
use crate::problem::{Problem, Result};
use crate::rules::Settings;

impl StoredRound {
    /// The file of its picture, as the system wants it named.
    pub fn picture_path(&self, game: &GameFolder, settings: &Settings) -> Result<PathBuf, Problem> {
        let named = || Album::of(game, settings.pictures.folder()?).path(self.input.record.picture.as_ref()?);
        let image = match self.built_in_file(picture_file::IMAGE) {
            Ok(image) => image,
            Err(none) => return named().ok_or(none),
        };
        let path = game.root().resolve(&image).into_owned();
        path.metadata().map(|_| path).map_err(Problem::reading(&image))
    }

    /// The SVG of its built-in picture.
    pub fn built_in_image(&self, game: &GameFolder) -> Result<Vec<u8>, Problem> {
        game.root().read(&self.built_in_file(picture_file::IMAGE)?)
    }

    /// What its built-in picture holds.
    pub fn contents(&self, game: &GameFolder) -> Result<Contents, Problem> {
        let path = self.built_in_file(picture_file::LIST)?;
        let contents = picture_file::read(game.root(), &self.input.location.folder)?;
        contents.ok_or(Problem::Read { path, error: io::ErrorKind::NotFound.into() })
    }

    fn built_in_file(&self, name: &str) -> Result<PathBuf, Problem> {
        let location = &self.input.location;
        let file = self.input.record.picture_seed.map(|_| location.folder.join(name));
        file.ok_or(Problem::NoPicture { round: Some(location.number) })
    }
}

impl GameFolder {
    /// The round with this number, or else the last used one.
    pub fn round_to_look_at(&self, number: Option<u32>) -> Result<StoredRound> {
        match number {
            Some(number) => StoredRound::read(self.root(), self.existing_round(number)?),
            None => Ok(self.last_used()?.ok_or(Problem::NoPicture { round: None })?),
        }
    }
}
