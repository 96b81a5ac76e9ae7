//! Opens a round, takes it to its vote, closes it, and goes back to it.

use std::time::Instant;

use super::vote::Vote;
use super::{Credits, Evening, Event, Facts, Glass, Next, Outcome, Phase};
use crate::problem::{HostFault, Problem, Result};
use crate::rules::RoundRecord;
use crate::rules::draw::DrawRequest;
use crate::store::{self, Lock};
use crate::words::{Letter, Letters};

impl Evening {
    pub(super) fn draw_next(&mut self, lock: &Lock, card: Option<Letter>) -> Result<Outcome> {
        self.draw(lock, self.round_to_play(), DrawRequest { letter: card, ..DrawRequest::default() })
    }

    pub(super) fn count_in(&mut self, lock: &Lock, now: Instant) -> Result<Outcome> {
        if self.record.seats.is_empty() && self.facts.roster.players.is_empty() {
            return Err(HostFault::NobodyThere.into());
        }
        let round = self.round_to_play();
        let used = self.facts.pictures();
        let seed = self.facts.roster.settings.seed;
        let record = self.facts.round(round).map(|stored| &stored.input.record);
        let pictures = self.pictures.as_mut().filter(|_| !record.is_some_and(RoundRecord::has_picture));
        let picture = pictures.map(|all| all.choose(&used, seed)).transpose()?;
        // A round that was drawn beforehand keeps its letter, and gets the picture that it lacks.
        let request = record
            .map_or_else(DrawRequest::default, |record| again(round, record.letter, record.is_confirmed));
        let outcome = self.draw(lock, round, DrawRequest { picture, ..request })?;
        self.warnings.clone_from(&outcome.warnings);
        self.record.has_begun = true;
        self.start_writing(round, now);
        Ok(outcome)
    }

    pub(super) fn redraw(&mut self, lock: &Lock, now: Instant) -> Result<Outcome> {
        let round = self.record.round;
        let was_running = self.glass.is_some();
        if self.is_on_phones() {
            // With no letter left to draw, the sheets must stay.
            store::plan_draw(&self.folder, &DrawRequest::default())?;
            store::typed::set_aside(lock, &self.folder, &self.folder.existing_round(round)?, |_| true)?;
        }
        self.refused = self.refused.and(self.facts.letter(round).into_iter().collect());
        let outcome = self.draw(lock, round, again(round, None, false))?;
        if was_running {
            self.start_writing(round, now);
        }
        Ok(outcome)
    }

    /// A letter that was put back stays out while the deck has others. With a seed it does not,
    /// since every table with that seed must draw alike.
    fn draw(&mut self, lock: &Lock, round: u32, mut request: DrawRequest) -> Result<Outcome> {
        request.usual_lang = self.lang;
        let settings = self.settings();
        if settings.seed.is_none() && self.refused != Letters::default() {
            request.without = Some(settings.without.and(self.refused));
            if store::plan_draw(&self.folder, &request).is_err() {
                request.without = None;
            }
        }
        let drawn = store::record_draw(lock, &self.folder, &request)?;
        // The next look must not take this letter for one that was drawn elsewhere.
        self.facts = Facts::read(&self.folder)?;
        self.credits = Credits::default();
        self.go_to(Phase::Drawn, round);
        Ok(drawn.warnings.into())
    }

    fn start_writing(&mut self, round: u32, now: Instant) {
        self.go_to(Phase::Countdown, round);
        self.glass = Some(Glass::counting_in(self.settings().seconds, now));
        self.record.vote = Vote::default();
        self.clear_lists(now);
    }

    pub(super) fn turn_glass(&mut self, now: Instant) {
        self.go_to(Phase::Writing, self.record.round);
        self.glass = Some(Glass::turned(self.settings().seconds, now));
        self.record.await_everyone();
    }

    pub(super) fn score(&mut self, lock: &Lock) -> Result<Outcome> {
        if self.is_on_phones() {
            self.hand_in_drafts(lock)?;
            self.hand_in_blanks(lock)?;
            self.stand_by_letter(lock)?;
            self.note_missed_bells();
            // A name that has a sheet, even a blank one, has been played under.
            for seat in self.record.seats.values_mut() {
                seat.arrival = None;
            }
        }
        self.open_vote(self.record.round);
        self.take_heard(lock)
    }

    /// Phones that go back to their last vote find their ballots, and the host what can be undone.
    pub(super) fn open_vote(&mut self, round: u32) {
        if !self.is_on_phones() || self.record.vote.round != round {
            self.record.vote = Vote::on(round);
        }
        self.record.last_voted = self.record.last_voted.max(round);
        self.go_to(Phase::Voting, round);
    }

    pub(super) fn unconfirmed_letter(&self) -> Option<Letter> {
        self.stored().filter(|stored| !stored.input.record.is_confirmed)?.input.record.letter
    }

    /// Everyone on phones was shown the letter, so it is right whatever they wrote or is handed in later.
    pub(super) fn stand_by_letter(&mut self, lock: &Lock) -> Result<()> {
        self.unconfirmed_letter().map_or(Ok(()), |letter| self.settle_letter(lock, letter).map(drop))
    }

    pub(super) fn settle_letter(&mut self, lock: &Lock, letter: Letter) -> Result<Outcome> {
        let round = self.record.round;
        let request = again(round, Some(letter), self.facts.letter(round) == Some(letter));
        Ok(store::record_draw(lock, &self.folder, &DrawRequest { is_over: true, ..request })?.warnings.into())
    }

    pub(super) fn close(&mut self, lock: &Lock, now: Instant) -> Result<Outcome> {
        let round = self.record.round;
        self.end_vote(lock, now)?;
        let closed =
            store::close(lock, &self.folder, &self.folder.existing_round(round)?, &mut self.vocabulary)?;
        self.forget_absent_paper();
        self.record.has_begun = true;
        // The next look, which knows that the round is closed, tells whether the game is over.
        self.go_to(Phase::Results, round);
        Ok(Event::Closed { round, absent: closed.absent }.into())
    }

    /// Goes into the next round if it is used, as far as its files show that the table had got. The letter
    /// of one that has words is no secret, so on phones only its vote is left.
    pub(super) fn resume(&mut self) {
        let Next::Resume(round) = self.next() else { return };
        let has_sheets = self.facts.round(round).is_some_and(|stored| !stored.input.drafts.is_empty());
        self.credits = Credits::default();
        self.record.has_begun = true;
        if self.is_on_phones() || self.facts.has_rulings(round) {
            self.open_vote(round);
        } else {
            self.go_to(if has_sheets { Phase::Writing } else { Phase::Drawn }, round);
        }
    }

    pub(super) fn revisit(&mut self, round: u32) {
        self.credits = Credits::default();
        self.open_vote(round);
    }

    /// Opens a round that is done. Its vote is held at once or, if the table is in another round, after that.
    pub(super) fn reopen(&mut self, lock: &Lock, round: u32) -> Result<()> {
        let input = &self.facts.round(round).ok_or(Problem::Stale)?.input;
        store::reopen(lock, &self.folder, &input.location)?;
        store::hold_open(lock, &self.folder, input)?;
        if self.record.phase.is_between_rounds() {
            self.open_vote(round);
        }
        Ok(())
    }

    /// Marks the round that the table is in, so that no later round is taken up before it.
    pub(super) fn hold_round(&self, lock: &Lock) {
        if let Some(stored) = self.stored()
            && !self.record.phase.is_between_rounds()
            && !self.facts.is_done(self.record.round)
        {
            // The action is done, and all that a failure here can cost is where a restart begins.
            let _ = store::hold_open(lock, &self.folder, &stored.input);
        }
    }
}

/// A draw for a round that has a letter already.
fn again(round: u32, letter: Option<Letter>, confirm: bool) -> DrawRequest {
    DrawRequest { again: true, round: Some(round), letter, confirm, ..DrawRequest::default() }
}
