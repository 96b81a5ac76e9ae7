//! The game's settings, and the game that follows it.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::vote::Vote;
use super::{Evening, Facts, Phase};
use crate::problem::{HostFault, Problem, Result};
use crate::rules::{Phrases, PictureSource, Settings, TeamScore};
use crate::store::{self, GameFolder, Lock};
use crate::words::{Lang, Letters, Vocabulary};

/// The settings that the big screen offers, as they are typed there.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    rounds: u32,
    seconds: u32,
    without: String,
    /// A rule's code, or nothing for none.
    phrases: String,
    #[serde(default)]
    is_by_mean: bool,
}

impl Options {
    fn applied_to(&self, settings: Settings) -> Result<Settings> {
        let without = Letters::parse(&self.without).ok_or(HostFault::BadSetting)?;
        // A game that was set up for more rounds than its deck has cards can still change its other settings.
        let is_deck_as_it_was = (self.rounds, without) == (settings.rounds, settings.without);
        let settings = Settings { without, ..settings };
        if !(is_deck_as_it_was || (1..=settings.deck_size()).contains(&self.rounds))
            || !Settings::SECONDS.contains(&self.seconds.into())
        {
            return Err(HostFault::BadSetting.into());
        }
        let phrases = Phrases::parse(&self.phrases);
        let team_score = if self.is_by_mean { TeamScore::Mean } else { TeamScore::Sum };
        Ok(Settings { rounds: self.rounds, seconds: self.seconds, phrases, team_score, ..settings })
    }
}

/// A game that is set up at the table leaves out its language's hard letters.
fn begin(settings: &mut Settings, lang: Lang, has_our_pictures: bool) {
    if has_our_pictures {
        settings.choose_pictures(PictureSource::BuiltIn, lang);
    }
    settings.leave_out(lang.hard_letters());
}

/// Settles the language of a game on phones and writes it down, so that no phone's words can change it.
/// A game that begins here has our pictures unless it `has_own`.
pub fn settle_language(folder: &GameFolder, usual: Lang, has_own: bool) -> Result<Facts> {
    let facts = Facts::read(folder)?;
    if facts.roster.settings.lang.is_none() {
        let lang = facts.lang(usual, &mut Vocabulary::default());
        let lock = store::lock(folder)?;
        let mut settings = Settings { lang: Some(lang), ..folder.settings()? };
        if !facts.has_settings && facts.rounds().next().is_none() {
            begin(&mut settings, lang, !has_own);
        }
        store::set_options(&lock, folder, &settings)?;
    }
    Ok(facts)
}

impl Evening {
    /// What a set-up screen starts from. A game that has rounds already goes on with the pictures that it had.
    pub fn offered_settings(&self) -> Settings {
        let mut settings = Settings::default();
        begin(&mut settings, self.usual_lang, self.is_unbegun());
        settings
    }

    pub(super) fn set_up(&self, lock: &Lock, settings: Settings, file: &str) -> Result<()> {
        if self.facts.has_settings {
            let settings = Settings { players: settings.players, ..self.settings().clone() };
            store::set_players(lock, &self.folder, &settings)
        } else {
            store::create_settings(lock, &self.folder, file)?;
            Ok(())
        }
    }

    /// Those of this game or, once it is over, of the next.
    pub fn options(&self) -> Options {
        let settings = self.settings();
        let next = self.record.next_options.clone().filter(|_| self.record.phase == Phase::Over);
        next.unwrap_or_else(|| Options {
            rounds: settings.rounds,
            seconds: settings.seconds,
            without: settings.without.to_string(),
            phrases: settings.phrases.map(Phrases::code).unwrap_or_default().to_owned(),
            is_by_mean: settings.team_score == TeamScore::Mean,
        })
    }

    pub(super) fn set_options(&mut self, lock: &Lock, options: Options) -> Result<()> {
        let settings = options.applied_to(self.settings().clone())?;
        if self.record.phase == Phase::Over {
            self.record.next_options = Some(options);
            return Ok(());
        }
        match self.facts.rounds().next_back().map(|last| last.input.location.number) {
            Some(begun) if settings.rounds < begun => Err(HostFault::TooFewRounds { begun }.into()),
            _ => store::set_options(lock, &self.folder, &settings),
        }
    }

    /// Before the first draw, the hard letters that are left out change with it.
    pub(super) fn set_language(&mut self, lock: &Lock, code: &str) -> Result<()> {
        let lang = Lang::parse(code).ok_or(HostFault::BadRequest { detail: format!("lang: {code}") })?;
        let mut settings = self.settings().clone();
        if self.is_unbegun() {
            settings.change_language(Some(lang), self.lang);
        } else {
            settings.lang = Some(lang);
        }
        store::set_options(lock, &self.folder, &settings)
    }

    pub(super) fn rank_by_mean(&self, lock: &Lock) -> Result<()> {
        store::set_options(
            lock,
            &self.folder,
            &Settings { team_score: TeamScore::Mean, ..self.settings().clone() },
        )
    }

    /// Makes the folder of the next game inside `home`, and gives its number.
    pub fn make_next_game(&self, step: u64, home: &GameFolder) -> Result<u32> {
        if step != self.record.step || self.record.phase != Phase::Over {
            return Err(Problem::Stale.into());
        }
        let mut settings = self.settings().for_next_game(self.record.round);
        if let Some(options) = &self.record.next_options {
            settings = options.applied_to(settings)?;
        }
        store::make_next_game(home, &self.folder, &settings)
    }

    /// Takes everyone from a game that is over to the folder of another, and so to its lobby.
    pub fn move_to(&mut self, folder: GameFolder, now: Instant) -> Result<()> {
        self.facts = settle_language(&folder, self.lang, self.has_given_pictures)?;
        self.folder = folder;
        self.record.has_begun = false;
        self.record.last_voted = 0;
        self.record.renames = 0;
        self.record.next_options = None;
        self.record.vote = Vote::default();
        self.refused = Letters::default();
        self.players.clear();
        self.warnings.clear();
        self.clear_lists(now);
        for seat in self.record.seats.values_mut() {
            seat.missed_bells.clear();
        }
        self.look(now);
        Ok(())
    }
}
