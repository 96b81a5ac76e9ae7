//! When a room goes on to its next phase, and how.

use std::time::{Duration, Instant};

use super::{Activity, Guest, GuestId, Origin, Phase, Room, Way, open_evening};
use crate::evening::{Action, Next, Stage};
use crate::problem::{HostFault, Problem, Result};
use crate::store::{self, GameFolder};

/// After the bell, for the last word to arrive.
const GRACE: Duration = Duration::from_secs(2);
/// A step that failed is tried again so often, in case what stopped it has been mended.
const RETRY: Duration = Duration::from_secs(2);

impl Room {
    /// Does what the time, or everyone's being ready, calls for. Every list that came before `heard_until`
    /// has been saved, and later ones may still be waiting.
    pub fn tick(&mut self, now: Instant, heard_until: Instant) {
        self.count_step(now);
        if self.has_rung(now) {
            self.last_call.get_or_insert(now + GRACE);
        }
        let has_just_failed = self.stuck.as_ref().is_some_and(|&(_, tried)| now < tried + RETRY);
        if has_just_failed || !self.is_due(heard_until) {
            return;
        }
        // A sheet that has only just been dropped in may bring a question.
        let step = self.record.step;
        self.look(now);
        if self.record.step == step && self.is_due(heard_until) {
            let result = self.go_on(now);
            self.look(now);
            self.stuck = result.err().map(|problems| (problems, now));
        }
    }

    pub(super) fn has_rung(&self, now: Instant) -> bool {
        self.record.phase == Phase::Writing && self.glass().is_none_or(|glass| glass.has_run_out(now))
    }

    /// Notes that a phone is awake.
    pub fn hear(&mut self, id: GuestId, now: Instant) {
        if let Some(guest) = self.record.guests.get_mut(&id) {
            guest.heard = Some(now);
            self.is_unkept |= !std::mem::replace(&mut guest.is_in_round, true);
        }
    }

    /// Whether the game would go on by itself but for this guest.
    pub fn awaits(&self, guest: &Guest, now: Instant) -> bool {
        let has_sheet = self.has_sheet(&guest.player);
        match (guest.way, self.record.phase) {
            (Way::Paper, Phase::Writing) if self.last_call.is_some() => false,
            (Way::Paper, Phase::Writing | Phase::Voting) => {
                !has_sheet && !self.settings().is_away(&guest.player, self.record.round)
            }
            _ if guest.is_ready => false,
            // A phone that has lost the network may still be typing, and the bell will end the wait.
            (_, Phase::Writing) => guest.is_in_round,
            (_, Phase::Voting) => has_sheet && guest.is_awake(now),
            _ => guest.is_awake(now),
        }
    }

    fn is_due(&self, now: Instant) -> bool {
        let guests = || self.record.guests.values();
        let ready = guests().filter(|guest| guest.is_ready).count();
        let are_ready = ready > 0 && !guests().any(|guest| self.awaits(guest, now));
        // A round does not start because all but one have put their phones down to talk.
        let are_enough = || 2 * ready >= guests().filter(|guest| guest.way == Way::Phone).count();
        match self.record.phase {
            Phase::Lobby => are_ready && are_enough() && ready >= 2,
            Phase::Results => are_ready && are_enough(),
            Phase::Writing => {
                (are_ready || self.last_call.is_some_and(|end| end <= now)) && self.unsaved().is_none()
            }
            Phase::Voting => {
                are_ready
                    && self.voted_round().is_some()
                    && (!self.record.host_decides || self.motions.is_empty())
            }
            Phase::Countdown | Phase::Over => false,
        }
    }

    pub(super) fn set_ready(&mut self, id: GuestId, is_ready: bool) -> Result<()> {
        if matches!(self.record.phase, Phase::Countdown) {
            return Err(Problem::Stale.into());
        }
        let guest = self.record.guests.get_mut(&id).ok_or(HostFault::NoSeat)?;
        guest.is_ready = is_ready;
        if is_ready && !self.record.host_decides {
            for motion in self.motions.iter().filter(|motion| matches!(motion.origin, Origin::Checklist(_))) {
                guest.ballots.entry(motion.id.clone()).or_insert(motion.suggestion);
            }
        }
        Ok(())
    }

    /// The host says to go on. While people write, that rings the bell.
    pub(super) fn next(&mut self, now: Instant) -> Result<()> {
        match (self.record.phase, self.last_call) {
            (Phase::Writing, None) => {
                self.evening.stage = Stage::gathering(self.record.round);
                self.last_call = Some(now + GRACE);
                Ok(())
            }
            (Phase::Writing, Some(end)) if now < end => Err(Problem::Stale.into()),
            _ => self.go_on(now),
        }
    }

    fn go_on(&mut self, now: Instant) -> Result<()> {
        match self.record.phase {
            Phase::Lobby | Phase::Results => self.start_round(now),
            Phase::Writing => {
                self.evening.stage = Stage::gathering(self.record.round);
                self.hand_in_blanks()?;
                self.lead(Action::Score, now)?;
                self.stand_by_letter(now)
            }
            Phase::Voting => self.end_vote(now),
            Phase::Countdown | Phase::Over => Err(Problem::Stale.into()),
        }
    }

    fn start_round(&mut self, now: Instant) -> Result<()> {
        self.evening.refresh();
        if self.record.guests.is_empty() && self.evening.facts.roster.players.is_empty() {
            return Err(HostFault::NobodyThere.into());
        }
        if self.evening.round().is_none() && matches!(self.evening.facts.next(), Next::Resume(_)) {
            self.lead(Action::Resume, now)?;
        }
        match &self.evening.stage {
            Stage::Voting(_) => {}
            _ if self.resumes_a_round() => {
                self.lead(Action::Score, now)?;
            }
            _ => {
                let (used, seed) = (self.evening.facts.pictures(), self.settings().seed);
                let picture = self.pictures.as_mut().map(|all| all.choose(&used, seed)).transpose()?;
                self.warnings = self.lead(Action::CountIn { picture }, now)?;
                self.record.activity = Activity::Writing;
                self.clear_lists(now);
            }
        }
        self.record.has_begun = true;
        Ok(())
    }

    /// Whether the round to come has words already. Its letter is then no secret, so only its vote is left.
    pub fn resumes_a_round(&self) -> bool {
        let facts = &self.evening.facts;
        matches!(facts.next(), Next::Resume(next) if facts.round(next).is_some_and(|round| round.is_played))
    }

    /// Everyone was shown the letter, so it is right whatever they wrote.
    pub(super) fn stand_by_letter(&mut self, now: Instant) -> Result<()> {
        if let Stage::Voting(vote) = &self.evening.stage
            && let Err([Problem::StaleLetter { .. }]) = vote.game()
            && let Some(letter) = self.evening.facts.letter(vote.round)
        {
            self.lead(Action::SettleLetter(letter), now)?;
        }
        Ok(())
    }

    pub(super) fn turn_again(&mut self, now: Instant) -> Result<()> {
        self.lead(Action::TurnGlass, now)?;
        self.await_everyone();
        Ok(())
    }

    pub(super) fn await_everyone(&mut self) {
        for guest in self.record.guests.values_mut() {
            guest.is_ready = false;
        }
    }

    pub(super) fn redraw(&mut self, now: Instant) -> Result<()> {
        self.lead(Action::StartOver, now)?;
        self.clear_lists(now);
        self.take_step(now);
        Ok(())
    }

    pub(super) fn reopen(&mut self) -> Result<()> {
        if !matches!(self.record.phase, Phase::Results | Phase::Over) {
            return Err(Problem::Stale.into());
        }
        let (evening, round) = (&mut self.evening, self.record.round);
        store::reopen(&store::lock(&evening.game)?, &evening.game, &evening.game.existing_round(round)?)?;
        evening.stage = evening.voting(round)?;
        Ok(())
    }

    /// Makes the folder of the next game inside `home`, and gives its number.
    pub fn make_next_game(&self, step: u64, home: &GameFolder) -> Result<u32> {
        if step != self.record.step || self.record.phase != Phase::Over {
            return Err(Problem::Stale.into());
        }
        let settings = self.settings().for_next_game(self.record.round);
        store::make_next_game(home, &self.evening.game, &settings)
    }

    /// Takes everyone to the lobby of another game.
    pub fn move_to(&mut self, game: GameFolder, now: Instant) -> Result<()> {
        self.evening = open_evening(game, self.lang)?;
        (self.record.has_begun, self.record.renames) = (false, 0);
        self.players.clear();
        self.warnings.clear();
        self.clear_lists(now);
        self.look(now);
        Ok(())
    }

    pub(super) fn find_phase(&self, now: Instant) -> Phase {
        let facts = &self.evening.facts;
        match self.record.activity {
            Activity::Writing if self.glass().is_some_and(|glass| glass.count_in(now).is_some()) => {
                Phase::Countdown
            }
            Activity::Writing => Phase::Writing,
            Activity::Voting => Phase::Voting,
            Activity::Waiting if facts.next() == Next::Over => Phase::Over,
            Activity::Waiting if self.record.has_begun && facts.done().next().is_some() => Phase::Results,
            Activity::Waiting => Phase::Lobby,
        }
    }

    /// The round in hand, or the one just played, or in the lobby the one to come.
    pub(super) fn find_round(&self) -> u32 {
        let facts = &self.evening.facts;
        let last_done = facts.done().next_back().map(|round| round.input.location.number);
        match (self.record.activity, facts.next(), last_done) {
            (Activity::Waiting, _, Some(last)) if self.record.has_begun => last,
            (Activity::Waiting, Next::Resume(next) | Next::Draw(next), _) => next,
            _ => self.evening.round().or(last_done).unwrap_or(1),
        }
    }
}
