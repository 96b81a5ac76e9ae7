//! Does what an action says, once it is known to be legal.

use std::time::Instant;

use super::{Action, Credits, Evening, Event, Facts, Glass, Outcome, Phase, Stage, Step};
use crate::problem::{Problem, Result};
use crate::rules::Settings;
use crate::rules::draw::DrawRequest;
use crate::store::{self, Inbox, Lock, Mode};
use crate::words::Letters;

impl Evening {
    pub(super) fn carry_out(
        &mut self,
        lock: &Lock,
        step: Step,
        action: Action,
        now: Instant,
    ) -> Result<Outcome> {
        let round = step.round;
        let seconds = self.facts.roster.settings.seconds;
        let running = |glass| Stage::Writing { round, glass: Some(glass), seats: Vec::new() };
        let mut outcome = Outcome::default();
        match action {
            Action::SetUp { settings, file } => self.set_up(lock, *settings, &file)?,
            Action::ChangeRoster(request) => {
                let (_, changes) = store::change_roster(lock, &self.game, &[request])?;
                outcome = Event::RosterChanged(changes).into();
            }

            Action::DrawAndTurn => {
                outcome = self.draw(lock, round, DrawRequest::default())?;
                self.stage = running(Glass::counting_in(seconds, now));
            }
            Action::Draw => outcome = self.draw(lock, round, DrawRequest::default())?,
            Action::DrawCard(letter) => {
                outcome =
                    self.draw(lock, round, DrawRequest { letter: Some(letter), ..DrawRequest::default() })?
            }
            Action::CountIn { picture } => {
                outcome = self.prepare(lock, round, picture)?;
                self.stage = running(Glass::counting_in(seconds, now));
            }
            Action::Resume => self.enter(round)?,
            Action::Revisit(round) => {
                self.credits = Credits::default();
                self.stage = self.voting(round)?;
            }
            Action::Leave => self.stage = Stage::Between { standings: Ok(None) },

            Action::Redraw | Action::StartOver => {
                if action == Action::StartOver {
                    // With no letter left to draw, the sheets must stay.
                    store::plan_draw(&self.game, &DrawRequest::default())?;
                    store::typed::set_aside(lock, &self.game, &self.game.existing_round(round)?, |_| true)?;
                }
                self.refused = self.refused.and(step.letter.into_iter().collect());
                outcome = self.draw(
                    lock,
                    round,
                    DrawRequest { again: true, round: Some(round), ..DrawRequest::default() },
                )?;
                if step.phase == Phase::Glass {
                    self.stage = running(Glass::counting_in(seconds, now));
                }
            }
            Action::TurnGlass => self.stage = running(Glass::turned(seconds, now)),
            Action::Pause => self.glass()?.pause(now),
            Action::Unpause => self.glass()?.unpause(now),
            Action::Gather => self.stage = Stage::gathering(round),
            Action::BackToLetter => self.stage = Stage::Drawn { round },

            Action::HandIn { player, text, mode, before } => {
                if mode != Mode::Refuse && self.sheet_text(&player) != before {
                    return Err(Problem::Stale.into());
                }
                outcome.warnings = self.inbox(round)?.save_typed(lock, &player, &text, mode)?.1
            }
            Action::Credit { text, players } => {
                let hearing = self.lists().ok_or(Problem::Stale)?.hear(&text, &players)?;
                outcome.warnings = self.credits.credit(lock, &self.inbox(round)?, &hearing)?;
                outcome.event = Some(Event::Credited(hearing));
            }
            Action::TakeBack(_) => {
                outcome = Event::TakenBack(self.credits.take_back(lock, &self.inbox(round)?)?).into()
            }
            Action::Score => {
                self.stage = self.voting(round)?;
                if let Stage::Voting(vote) = &self.stage {
                    outcome = vote.take_heard(lock, self.credits.heard(), &mut self.vocabulary)?;
                }
            }

            Action::SettleLetter(letter) => {
                let confirm = step.letter == Some(letter);
                let request = DrawRequest {
                    again: true,
                    round: Some(round),
                    letter: Some(letter),
                    confirm,
                    ..DrawRequest::default()
                };
                outcome.warnings = store::record_draw(lock, &self.game, &request)?.warnings;
            }
            Action::Vote(action) => {
                let Stage::Voting(vote) = &mut self.stage else { return Err(Problem::Stale.into()) };
                outcome = vote.carry_out(lock, action, &mut self.vocabulary)?;
            }
            Action::Close => {
                let closed =
                    store::close(lock, &self.game, &self.game.existing_round(round)?, &mut self.vocabulary)?;
                self.stage = Stage::Between { standings: Ok(None) };
                outcome = Event::Closed { round, absent: closed.absent }.into();
            }
        }
        Ok(outcome)
    }

    fn set_up(&self, lock: &Lock, settings: Settings, file: &str) -> Result<()> {
        if self.facts.has_settings {
            let settings = Settings { players: settings.players, ..self.facts.roster.settings.clone() };
            store::set_players(lock, &self.game, &settings)
        } else {
            store::create_settings(lock, &self.game, file)?;
            Ok(())
        }
    }

    /// Gives a round its letter and its picture, unless it has them.
    fn prepare(&mut self, lock: &Lock, round: u32, picture: Option<String>) -> Result<Outcome> {
        let request = match self.facts.round(round).map(|stored| &stored.input.record) {
            None => DrawRequest { picture, ..DrawRequest::default() },
            Some(record) if record.picture.is_some() || picture.is_none() => return Ok(Outcome::default()),
            Some(record) => DrawRequest {
                again: true,
                round: Some(round),
                letter: record.letter,
                confirm: record.is_confirmed,
                picture,
                ..DrawRequest::default()
            },
        };
        self.draw(lock, round, request)
    }

    /// A letter that was put back stays out while the deck has others. With a seed it does not,
    /// since every table with that seed must draw alike.
    fn draw(&mut self, lock: &Lock, round: u32, mut request: DrawRequest) -> Result<Outcome> {
        let settings = &self.facts.roster.settings;
        if settings.seed.is_none() && self.refused != Letters::default() {
            request.without = Some(settings.without.and(self.refused));
            if store::plan_draw(&self.game, &request).is_err() {
                request.without = None;
            }
        }
        let drawn = store::record_draw(lock, &self.game, &request)?;
        self.stage = Stage::Drawn { round };
        self.credits = Credits::default();
        // The next refresh must not take this letter for one that was drawn elsewhere.
        self.facts = Facts::read(&self.game)?;
        Ok(Outcome { event: None, warnings: drawn.warnings })
    }

    fn glass(&mut self) -> Result<&mut Glass, Problem> {
        match &mut self.stage {
            Stage::Writing { glass: Some(glass), .. } => Ok(glass),
            _ => Err(Problem::Stale),
        }
    }

    fn inbox(&self, round: u32) -> Result<Inbox> {
        Inbox::open(&self.game, Some(round))
    }
}
