//! Finds a round's picture, for those who would look at it.

use std::path::PathBuf;

use super::files::picture_file;
use super::{GameFolder, Pictures, StoredRound};
use crate::picture::Contents;
use crate::problem::{Problem, Result};
use crate::rules::Settings;

impl StoredRound {
    /// The file of its picture, as the system wants it named, if it has one that we can find.
    pub fn picture_path(&self, game: &GameFolder, settings: &Settings) -> Option<PathBuf> {
        let path = if self.input.record.picture_seed.is_some() {
            game.root().resolve(&self.image()).into_owned()
        } else {
            Pictures::of(game, settings.pictures.folder()?).path(self.input.record.picture.as_ref()?)?
        };
        path.is_file().then_some(path)
    }

    /// The SVG of its built-in picture.
    pub fn built_in_image(&self, game: &GameFolder) -> Result<Vec<u8>, Problem> {
        self.input.record.picture_seed.ok_or_else(|| self.no_picture())?;
        game.root().read(&self.image())
    }

    /// What its built-in picture holds.
    pub fn contents(&self, game: &GameFolder) -> Result<Contents, Problem> {
        self.input.record.picture_seed.ok_or_else(|| self.no_picture())?;
        picture_file::read(game.root(), &self.input.location.folder)?.ok_or_else(|| self.no_picture())
    }

    pub fn no_picture(&self) -> Problem {
        Problem::NoPicture { round: Some(self.input.location.number) }
    }

    fn image(&self) -> PathBuf {
        self.input.location.folder.join(picture_file::IMAGE)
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
