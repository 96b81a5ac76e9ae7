//! An evening at one moment. No letter, picture or word that is secret at this phase is to be had from here.

use std::time::{Duration, Instant};

use super::ballots::Answers;
use super::{Actor, Evening, Glass, Motion, Next, Phase, PlayerSheet, Purpose, Seat, SeatId};
use crate::problem::{Problem, Result, RoundLocation, Warning};
use crate::rules::roster::Roster;
use crate::rules::{Game, Round, Settings};
use crate::sheet::Player;
use crate::store::{Album, GameFolder, StoredRound};
use crate::words::{Lang, Letter};

fn faults<T>(result: &Result<T>) -> &[Problem] {
    result.as_ref().err().map_or(&[], |problems| &problems.0)
}

impl Evening {
    pub fn folder(&self) -> &GameFolder {
        &self.folder
    }

    pub fn roster(&self) -> &Roster {
        &self.facts.roster
    }

    pub fn settings(&self) -> &Settings {
        &self.facts.roster.settings
    }

    pub fn has_settings(&self) -> bool {
        self.facts.has_settings
    }

    /// Whether no round has been drawn or played.
    pub fn is_unbegun(&self) -> bool {
        self.facts.rounds().next().is_none()
    }

    /// Whether a game at one keyboard has yet to be told who plays.
    pub fn needs_players(&self) -> bool {
        matches!(self.purpose, Purpose::Table) && self.facts.roster.players.is_empty()
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// It changes with the phase, the round and the letter, and with nothing that happens in between.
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

    /// The round in hand, or the one just played, or in the lobby the one to come.
    pub fn round(&self) -> u32 {
        self.record.round
    }

    /// The round in hand, or else the one to come.
    pub fn round_to_play(&self) -> u32 {
        match self.next() {
            _ if !self.record.phase.is_between_rounds() => self.record.round,
            Next::Resume(round) | Next::Draw(round) => round,
            Next::Over => self.record.round + 1,
        }
    }

    pub fn next(&self) -> Next {
        self.facts.next()
    }

    /// Whether the round to come has words already.
    pub fn resumes_a_round(&self) -> bool {
        matches!(self.next(), Next::Resume(next) if self.facts.round(next).is_some_and(|round| round.is_played))
    }

    /// The rounds that the table can go back to, each with its letter.
    pub fn done_rounds(&self) -> Vec<(u32, Option<Letter>)> {
        self.facts.done().map(|round| (round.input.location.number, round.input.record.letter)).collect()
    }

    /// The last round that is done, or that has had its vote and was opened again.
    pub(super) fn last_shown(&self) -> Option<u32> {
        let played = self.facts.rounds().filter(|round| round.is_played);
        let voted =
            played.map(|round| round.input.location.number).rfind(|&round| round <= self.record.last_voted);
        voted.max(self.facts.done().next_back().map(|round| round.input.location.number))
    }

    /// The played rounds whose words everyone may see, in order.
    pub fn open_rounds(&self) -> impl Iterator<Item = u32> {
        let phase = self.record.phase;
        let current = self.record.round;
        let last_shown = self.last_shown().unwrap_or(0);
        let is_open = move |round: &StoredRound, number: u32| match phase {
            Phase::Voting if number == current => true,
            Phase::Drawn | Phase::Countdown | Phase::Writing if number == current => false,
            _ => round.is_played && (number < current || number <= last_shown),
        };
        let rounds = self.facts.rounds().map(|round| (round, round.input.location.number));
        rounds.filter(move |&(round, number)| is_open(round, number)).map(|(_, number)| number)
    }

    pub(super) fn is_open(&self, round: u32) -> bool {
        self.open_rounds().any(|open| open == round)
    }

    pub(super) fn stored(&self) -> Option<&StoredRound> {
        self.facts.round(self.record.round)
    }

    pub fn location(&self) -> Option<&RoundLocation> {
        Some(&self.stored()?.input.location)
    }

    pub(super) fn is_secret(&self) -> bool {
        self.is_on_phones() && matches!(self.record.phase, Phase::Lobby | Phase::Countdown)
    }

    pub fn letter(&self) -> Option<Letter> {
        let scored = self.scored().map(|round| round.board.letter);
        scored.or(self.record.letter()).filter(|_| !self.is_secret())
    }

    /// It stays once it has run out, and is put away if it is stopped.
    pub fn glass(&self) -> Option<Glass> {
        self.glass
    }

    pub fn running_glass(&self, now: Instant) -> Option<Glass> {
        self.glass.filter(|glass| !glass.has_run_out(now))
    }

    /// What is left of the count-in or of the glass.
    pub fn remaining(&self, now: Instant) -> Option<Duration> {
        match self.record.phase {
            Phase::Countdown => Some(self.glass.and_then(|glass| glass.count_in(now)).unwrap_or_default()),
            Phase::Writing => Some(self.glass.map(|glass| glass.left(now)).unwrap_or_default()),
            _ => None,
        }
    }

    pub fn is_locked(&self) -> bool {
        self.record.is_locked
    }

    pub fn host_decides(&self) -> bool {
        self.record.host_decides
    }

    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.record.seats.get(&id)
    }

    /// In the order in which they were taken.
    pub fn seats(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        self.record.seats.iter().map(|(&id, seat)| (id, seat))
    }

    /// None for the host.
    pub(super) fn player_of(&self, actor: Actor) -> Option<&Player> {
        let Actor::Seat(id) = actor else { return None };
        Some(&self.seat(id)?.player)
    }

    /// The game's players who have no seat: those who are expected, and those who are away.
    pub fn unseated(&self) -> (Vec<&Player>, Vec<&Player>) {
        let seated: foldhash::HashSet<_> = self.seats().map(|(_, seat)| &seat.player).collect();
        let round = if self.record.phase == Phase::Over { self.record.round } else { self.round_to_play() };
        let unseated = self.roster().players.iter().filter(|player| !seated.contains(player));
        unseated.partition(|player| !self.settings().is_away(player, round))
    }

    /// Whether a player had a sheet in the round when the folder was last read.
    pub fn has_sheet(&self, player: &Player) -> bool {
        self.with_sheet.contains(player)
    }

    /// While a terminal gathers the sheets: every player of the game, then anyone else whose sheet is there.
    pub fn sheets(&self) -> &[PlayerSheet] {
        &self.sheets
    }

    /// The game through the last round whose words everyone may see. At one keyboard, only between rounds.
    pub fn standings(&self) -> Option<&Game> {
        self.standings.as_ref().ok()?.as_ref()
    }

    pub fn standings_faults(&self) -> &[Problem] {
        faults(&self.standings)
    }

    /// During a vote, a game of its round alone.
    pub fn voted_game(&self) -> Option<&Game> {
        self.voted.as_ref().ok()?.as_ref()
    }

    pub fn voted_round(&self) -> Option<&Round> {
        self.voted_game()?.rounds.first()
    }

    /// Why the round that is to be voted on cannot be scored.
    pub fn vote_faults(&self) -> &[Problem] {
        faults(&self.voted)
    }

    /// The round, once everyone may see its words.
    pub fn scored(&self) -> Option<&Round> {
        match self.record.phase {
            Phase::Voting => self.voted_round(),
            Phase::Results | Phase::Over => self
                .standings()?
                .rounds
                .last()
                .filter(|round| round.board.location.number == self.record.round),
            Phase::Lobby | Phase::Drawn | Phase::Countdown | Phase::Writing => None,
        }
    }

    /// All that is open. [`Self::asked`] gives the same one at a time.
    pub fn motions(&self) -> &[Motion] {
        &self.record.vote.motions
    }

    /// The spellings that the same vote may join to a motion's word.
    pub fn near(&self, motion: &Motion) -> Vec<&str> {
        let word = &motion.decision.words()[0];
        let others = self.motions().iter().filter_map(|other| match other.decision.words() {
            [a, b] if a == word => Some(b.as_str()),
            [a, b] if b == word => Some(a.as_str()),
            _ => None,
        });
        others.collect()
    }

    /// Those of a player, or with none those of the host.
    pub fn ballots(&self, voter: Option<&Player>) -> &Answers {
        self.record.vote.ballots.of(voter)
    }

    /// Who has a hand in a tally or a roll call.
    pub fn voters(&self) -> &[Player] {
        if self.voted_round().is_some() { &self.record.vote.voters } else { &[] }
    }

    /// Why the game's own files cannot be read. Nothing may hide the glass while people are writing.
    pub fn trouble(&self, now: Instant) -> &[Problem] {
        if self.running_glass(now).is_some() { &[] } else { &self.trouble }
    }

    /// What the host of a game on phones must mend. They may name words, so they are for the host alone.
    pub fn problems(&self) -> &[Problem] {
        let unsaved = self.unsaved().filter(|_| self.record.phase == Phase::Writing);
        let candidates = [
            &self.trouble[..],
            unsaved.map_or(&[][..], |problems| &problems.0),
            self.vote_faults(),
            self.standings_faults(),
            self.stuck.as_ref().map_or(&[], |(problems, _)| &problems.0),
        ];
        candidates.into_iter().find(|problems| !problems.is_empty()).unwrap_or_default()
    }

    /// The same, for what stops nothing. The screen is in full view, so those that may name words wait
    /// for the vote.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let warnings =
            self.voted_game().into_iter().flat_map(|game| self.warnings.iter().chain(&game.warnings));
        let skipped = self.pictures.as_ref().map(Album::skipped).unwrap_or_default();
        warnings.filter(|warning| !warning.is_note()).cloned().chain(skipped)
    }
}
