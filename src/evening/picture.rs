//! Where the pictures come from, and the one of the round in hand.

use std::path::PathBuf;

use super::{Evening, Phase};
use crate::problem::Result;
use crate::rules::{Finds, PictureSource};
use crate::store::{self, Album, Image, Lock};
use crate::words::{Lang, Letter};

/// Tells one picture from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PictureId {
    Named { name: String, folder: Option<PathBuf> },
    BuiltIn { seed: u64, letter: Option<Letter>, lang: Lang },
}

impl Evening {
    /// That of the settings, unless a folder was given for this run.
    pub fn picture_source(&self) -> PictureSource {
        match &self.pictures {
            Some(pictures) if self.has_given_pictures => PictureSource::Folder(pictures.folder().to_owned()),
            _ => self.settings().pictures.clone(),
        }
    }

    /// It holds from the next round that is drawn.
    pub(super) fn set_pictures(&mut self, lock: &Lock, typed: &str) -> Result<()> {
        let mut settings = self.settings().clone();
        settings.choose_pictures(store::typed_source(&self.folder, typed)?, self.lang);
        if self.is_unbegun() {
            settings.leave_out(settings.without);
        }
        store::set_options(lock, &self.folder, &settings)?;
        self.has_given_pictures = false;
        Ok(())
    }

    /// Keeps what is known of the settings' folder of pictures for as long as they name it.
    pub(super) fn follow_pictures(&mut self) {
        let wanted = self.settings().pictures.folder().map(|folder| Album::of(&self.folder, folder));
        let is_new = self.pictures.as_ref().map(Album::folder) != wanted.as_ref().map(Album::folder);
        if is_new && !self.has_given_pictures {
            self.pictures = wanted;
        }
    }

    /// It comes with the letter.
    pub fn picture_id(&self) -> Option<PictureId> {
        let record = &self.stored().filter(|_| !self.is_secret())?.input.record;
        match record.picture_seed {
            Some(seed) => Some(PictureId::BuiltIn { seed, letter: record.letter, lang: self.lang }),
            None => Some(PictureId::Named {
                name: record.picture.clone()?,
                folder: self.pictures.as_ref().map(|pictures| pictures.folder().to_owned()),
            }),
        }
    }

    pub fn read_picture(&self) -> Option<Image> {
        match self.picture_id()? {
            PictureId::Named { name, .. } => self.pictures.as_ref()?.read(&name),
            PictureId::BuiltIn { .. } => Some(Image {
                media_type: Image::SVG,
                bytes: self.stored()?.built_in_image(&self.folder).ok()?,
            }),
        }
    }

    /// For a table at one keyboard, in the course of a round.
    pub fn picture_path(&self) -> Option<PathBuf> {
        let round = self.stored().filter(|_| !self.record.phase.is_between_rounds())?;
        round.picture_path(&self.folder, self.settings()).ok()
    }

    pub fn shows_picture(&self) -> bool {
        self.shows_picture
    }

    /// What was found in a built-in picture, once the vote is over.
    pub fn finds(&self) -> Option<Finds<'_>> {
        self.scored().filter(|_| self.record.phase != Phase::Voting)?.finds(None)
    }
}
