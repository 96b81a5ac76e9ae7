//! Takes in the folder, whoever changed it, and counts the steps.

use std::time::{Duration, Instant};

use super::{Evening, Facts, Next, Phase, Purpose, sheets};
use crate::problem::Result;
use crate::rules::Game;
use crate::store::{self, Inbox, Overrides, Selection};
use crate::words::Letter;

/// After the bell, for the last word to arrive.
const GRACE: Duration = Duration::from_secs(2);

impl Evening {
    /// Reads the folder again. What is wrong with it shows in the view.
    pub fn look(&mut self, now: Instant) {
        self.read(now);
        if !self.is_on_phones() || !self.trouble.is_empty() {
            return;
        }
        let newcomers = self.unlisted();
        let is_in_doubt = self.voted_round().is_some() && self.unconfirmed_letter().is_some();
        // If either fails, the vote will name the fault that it was to prevent.
        if (is_in_doubt || !newcomers.is_empty())
            && let Ok(lock) = store::lock(&self.folder)
        {
            let _ = self.change_roster(&lock, &newcomers);
            if is_in_doubt {
                let _ = self.stand_by_letter(&lock);
            }
        }
    }

    /// [`Self::look`] for whoever holds the lock. It writes nothing.
    pub(super) fn read(&mut self, now: Instant) {
        self.vocabulary.trim();
        self.trouble = self.read_folder(now).err().map(|problems| problems.0).unwrap_or_default();
        self.count_step(now);
        self.edition += 1;
        self.is_unkept = true;
    }

    pub(super) fn read_folder(&mut self, now: Instant) -> Result<()> {
        if !matches!(self.purpose, Purpose::Vote(..)) {
            self.facts = Facts::read(&self.folder)?;
            self.lang = self.facts.lang(self.usual_lang, &mut self.vocabulary);
            self.follow_pictures();
            self.follow_seats();
            self.follow_round();
        }
        self.count_step(now);
        // A hall's game is large, so the old one goes before the new one is read.
        self.voted = Ok(None);
        self.standings = Ok(None);
        if self.record.phase == Phase::Voting {
            self.voted = self.read_voted().map(Some);
        }
        if self.is_on_phones() || self.record.phase.is_between_rounds() {
            self.standings = self.read_standings();
        }
        let drafts = self.stored().into_iter().flat_map(|round| &round.input.drafts);
        self.with_sheet = drafts.map(|draft| draft.player.clone()).collect();
        self.follow_motions();
        self.sheets.clear();
        if self.is_on_phones() {
            self.follow_paper();
        } else if self.record.phase == Phase::Writing {
            self.sheets = sheets::read(&Inbox::open(&self.folder, Some(self.record.round))?, &self.facts)?;
        }
        Ok(())
    }

    /// The sheets that a vote on `round` is held on.
    pub(super) fn selection(&self, round: u32) -> Result<(Selection, Overrides)> {
        if let Purpose::Vote(selection, overrides) = &self.purpose {
            return Ok((selection.clone(), overrides.clone()));
        }
        let selection = Selection::round(self.folder.clone(), self.folder.existing_round(round)?);
        Ok((selection.counted(), Overrides::default()))
    }

    fn read_voted(&mut self) -> Result<Game> {
        let (selection, overrides) = self.selection(self.record.round)?;
        let game = store::load_alone(&selection, &overrides, &mut self.vocabulary)?;
        self.record.vote.voters = store::voters(&selection, &game.rounds[0].board);
        Ok(game)
    }

    /// The game through the last round whose words everyone may see.
    fn read_standings(&mut self) -> Result<Option<Game>> {
        let is_unscorable = |round: &u32| *round == self.record.round && !self.vote_faults().is_empty();
        let Some(last) = self.open_rounds().filter(|round| !is_unscorable(round)).last() else {
            return Ok(None);
        };
        let (selection, overrides) = self.selection(last)?;
        Ok(Some(store::load_game(&selection, &overrides, &mut self.vocabulary)?.game))
    }

    /// Takes in what was done elsewhere to the round that the table is in. A table at one keyboard stays
    /// with its round until it leaves it, whatever is drawn or closed.
    fn follow_round(&mut self) {
        let phase = self.record.phase;
        let round = self.record.round;
        let is_played = self.stored().map(|stored| stored.is_played);
        let has_new_letter = self.facts.letter(round) != self.record.letter();
        // `kaleidos close` knows nothing of what the table has raised, so the vote on that goes on.
        let is_closed =
            self.is_on_phones() && self.facts.is_done(round) && self.record.vote.raised.is_empty();
        match is_played {
            _ if phase.is_between_rounds() || is_closed => self.leave_round(),
            None => self.leave_round(),
            Some(true) if phase == Phase::Drawn => self.go_to(Phase::Writing, round),
            Some(false) if has_new_letter && self.glass.is_some() && self.is_on_phones() => {
                self.leave_round()
            }
            Some(false) if has_new_letter && self.glass.is_some() => self.go_to(Phase::Drawn, round),
            Some(_) if has_new_letter => self.restore_lists(),
            Some(_) => {}
        }
        self.record.letter = self.facts.letter(self.record.round).map(Letter::as_char);
    }

    /// The only place where the phase changes, but for the end of the count-in. The glass is put away.
    pub(super) fn go_to(&mut self, phase: Phase, round: u32) {
        self.record.phase = phase;
        self.record.round = round;
        self.record.letter = self.facts.letter(round).map(Letter::as_char);
        self.glass = None;
    }

    /// Goes to the end of the game, the results of the last round, or else the lobby.
    pub(super) fn leave_round(&mut self) {
        match (self.next(), self.last_shown()) {
            (Next::Over, last) => self.go_to(Phase::Over, last.unwrap_or(1)),
            (_, Some(last)) if self.record.has_begun => self.go_to(Phase::Results, last),
            (Next::Resume(next) | Next::Draw(next), _) => self.go_to(Phase::Lobby, next),
        }
    }

    /// Takes in the time. A new phase, round or letter is a new step, at which nobody is ready yet.
    pub(super) fn count_step(&mut self, now: Instant) {
        let record = &mut self.record;
        if record.phase == Phase::Countdown && self.glass.is_none_or(|glass| glass.count_in(now).is_none()) {
            record.phase = Phase::Writing;
        }
        let moment = (record.phase, record.round, record.letter());
        if std::mem::replace(&mut self.counted, moment) != moment {
            record.step += 1;
            record.host_decides = record.is_for_host_to_decide();
            record.await_everyone();
            self.last_call = None;
            self.stuck = None;
            self.shows_picture = self.record.phase.is_between_rounds();
            self.edition += 1;
            self.is_unkept = true;
        }
        if self.is_on_phones() && self.record.phase == Phase::Writing && self.running_glass(now).is_none() {
            self.last_call.get_or_insert(now + GRACE);
        }
    }
}
