//! A room at one moment. What is secret at this phase is not to be had from here.

use std::time::{Duration, Instant};

use super::{Guest, GuestId, Motion, Phase, Room};
use crate::evening::{Glass, Stage};
use crate::problem::{Problem, Warning};
use crate::rules::{Game, Round, Settings};
use crate::sheet::Player;
use crate::store::{GameFolder, Picture, Pictures, StoredRound};
use crate::words::{Lang, Letter};

impl Room {
    pub fn folder(&self) -> &GameFolder {
        &self.evening.game
    }

    pub fn settings(&self) -> &Settings {
        &self.evening.facts.roster.settings
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// It changes with the phase and with the letter, and with nothing that happens in between.
    pub fn step(&self) -> u64 {
        self.record.step
    }

    /// It changes whenever the settings, the players, the scores or the motions may have.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn phase(&self) -> Phase {
        self.record.phase
    }

    pub fn round(&self) -> u32 {
        self.record.round
    }

    pub fn is_locked(&self) -> bool {
        self.record.is_locked
    }

    pub fn host_decides(&self) -> bool {
        self.record.host_decides
    }

    pub fn guest(&self, id: GuestId) -> Option<&Guest> {
        self.record.guests.get(&id)
    }

    /// In the order in which they came.
    pub fn guests(&self) -> impl Iterator<Item = (GuestId, &Guest)> {
        self.record.guests.iter().map(|(&id, guest)| (id, guest))
    }

    /// The game's players who are expected and have no seat.
    pub fn unseated(&self) -> Vec<&Player> {
        let seated: foldhash::HashSet<_> = self.guests().map(|(_, guest)| &guest.player).collect();
        let round = self.record.round + u32::from(self.record.phase == Phase::Results);
        self.evening.facts.roster.present(round).filter(|player| !seated.contains(player)).collect()
    }

    /// Whether a player had a sheet in the round when the folder was last read.
    pub fn has_sheet(&self, player: &Player) -> bool {
        self.sheets.contains(player)
    }

    pub(super) fn stored(&self) -> Option<&StoredRound> {
        self.evening.facts.round(self.record.round)
    }

    fn is_secret(&self) -> bool {
        matches!(self.record.phase, Phase::Lobby | Phase::Countdown)
    }

    pub fn letter(&self) -> Option<Letter> {
        let scored = self.scored().map(|round| round.board.letter);
        scored.or(self.evening.facts.letter(self.record.round)).filter(|_| !self.is_secret())
    }

    /// It comes with the letter.
    pub fn picture_name(&self) -> Option<&str> {
        self.stored()?.input.record.picture.as_deref().filter(|_| !self.is_secret())
    }

    pub fn read_picture(&self) -> Option<Picture> {
        self.pictures.as_ref()?.read(self.picture_name()?)
    }

    pub fn glass(&self) -> Option<Glass> {
        match self.evening.stage {
            Stage::Writing { glass, .. } => glass,
            _ => None,
        }
    }

    /// What is left of the count-in or of the glass.
    pub fn remaining(&self, now: Instant) -> Option<Duration> {
        match self.record.phase {
            Phase::Countdown => Some(self.glass().and_then(|glass| glass.count_in(now)).unwrap_or_default()),
            Phase::Writing => Some(self.glass().map(|glass| glass.left(now)).unwrap_or_default()),
            _ => None,
        }
    }

    /// The game through the round that is being voted on, or else through the last that is done.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref().ok()?.as_ref()
    }

    fn vote_game(&self) -> Option<Result<&Game, &[Problem]>> {
        match &self.evening.stage {
            Stage::Voting(vote) => Some(vote.game()),
            _ => None,
        }
    }

    pub(super) fn voted_round(&self) -> Option<&Round> {
        self.vote_game()?.ok()?.rounds.first()
    }

    /// The round, once everyone may see its words.
    pub fn scored(&self) -> Option<&Round> {
        match self.record.phase {
            Phase::Voting => self.voted_round(),
            Phase::Results | Phase::Over => {
                self.game()?.rounds.last().filter(|round| round.board.location.number == self.record.round)
            }
            Phase::Lobby | Phase::Countdown | Phase::Writing => None,
        }
    }

    pub fn motions(&self) -> &[Motion] {
        &self.motions
    }

    /// What the host must mend. They may name words, so they are for the host alone.
    pub fn problems(&self) -> &[Problem] {
        let unsaved = self.unsaved().filter(|_| self.record.phase == Phase::Writing);
        let candidates = [
            Some(&self.evening.trouble[..]),
            unsaved.map(|problems| &problems.0[..]),
            self.vote_game().and_then(Result::err),
            self.game.as_ref().err().map(|problems| &problems.0[..]),
            self.stuck.as_ref().map(|(problems, _)| &problems.0[..]),
        ];
        candidates.into_iter().flatten().find(|problems| !problems.is_empty()).unwrap_or_default()
    }

    /// The same, for what stops nothing. The screen is in full view, so those that may name words wait
    /// for the vote.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let game = self.vote_game().and_then(Result::ok).filter(|_| self.record.phase == Phase::Voting);
        let warnings = game.into_iter().flat_map(|game| self.warnings.iter().chain(&game.warnings));
        let skipped = self.pictures.as_ref().map(Pictures::skipped).unwrap_or_default();
        warnings.filter(|warning| !warning.is_note()).cloned().chain(skipped)
    }
}
