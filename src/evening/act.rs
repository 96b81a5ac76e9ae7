//! The checked door to an evening: who may do what, when, and where it is done.

use std::time::Instant;

use super::{Action, Actor, Evening, Event, Glass, Next, Outcome, Phase, Purpose};
use crate::picture::Spot;
use crate::problem::{HostFault, Problem, Result};
use crate::rules::Decision;
use crate::rules::amend::Request;
use crate::sheet::Player;
use crate::store::{self, Lock};

impl Evening {
    /// Carries out an action, if it is still what `actor` may do at `step`. The host's is checked under the
    /// game's lock, against the folder as it then is. A refused action changes nothing.
    pub fn act(&mut self, actor: Actor, step: u64, action: Action, now: Instant) -> Result<Outcome> {
        if let Actor::Seat(id) = actor {
            self.seat(id).ok_or(HostFault::NoSeat)?;
            if !action.is_open_to_seats() {
                return Err(Problem::NotAllowed.into());
            }
        }
        let lock = store::lock(&self.folder)?;
        // No phone can make us read the whole folder at will.
        let is_host = actor == Actor::Host;
        if is_host {
            self.read(now)
        } else {
            self.count_step(now)
        }
        let outcome =
            self.check(actor, step, &action, now).and_then(|()| self.carry_out(&lock, actor, action, now));
        self.is_unkept = true;
        if is_host {
            if outcome.is_ok() {
                self.hold_round(&lock);
            }
            drop(lock);
            self.look(now);
        }
        outcome
    }

    fn check(&mut self, actor: Actor, step: u64, action: &Action, now: Instant) -> Result<()> {
        if actor == Actor::Host && !self.trouble(now).is_empty() {
            // Reading the folder again gives its faults, which say more than that the step is stale.
            return self.read_folder(now).and(Err(Problem::Stale.into()));
        }
        let is_for_now = step == self.record.step || action.names_its_round();
        if is_for_now && self.allows(action, now) { Ok(()) } else { Err(Problem::Stale.into()) }
    }

    /// Whether this is a moment for the action. What the action names is checked as it is carried out.
    pub fn allows(&self, action: &Action, now: Instant) -> bool {
        let phase = self.record.phase;
        let glass = self.running_glass(now);
        let is_between = phase.is_between_rounds();
        let is_gathering = phase == Phase::Writing && glass.is_none();
        let is_voting = self.voted_round().is_some();
        let is_played = self.stored().is_some_and(|round| round.is_played);
        let is_whole_game = !matches!(self.purpose, Purpose::Vote(..));
        let is_expected = |player: &Player| self.sheets.iter().any(|sheet| sheet.player == *player);
        let vote = &self.record.vote;
        match action {
            Action::SetUp { .. } => self.needs_players(),
            Action::Settings(_) => is_between,
            Action::Language { .. } => is_between && phase != Phase::Over,
            Action::ChangeRoster(_) => is_between || phase == Phase::Drawn || is_gathering,
            Action::Ready | Action::NotReady => phase != Phase::Countdown,
            Action::Lock { .. }
            | Action::HostDecides { .. }
            | Action::Pictures { .. }
            | Action::RankByMean
            | Action::Team { .. }
            | Action::FillTeams
            | Action::GiveNameBack
            | Action::OfferLateList { .. }
            | Action::Rename { .. }
            | Action::Remove { .. }
            | Action::Free { .. } => true,

            Action::Next => phase != Phase::Countdown && self.allows(&self.next_action(), now),
            Action::GoOnByItself(moment) => self.is_due(*moment),
            Action::CountIn => is_between && self.next() != Next::Over && !self.resumes_a_round(),
            Action::Draw | Action::DrawCard(_) => is_between && matches!(self.next(), Next::Draw(_)),
            // On phones the big screen asks first, so a letter can be put back at any time.
            Action::Redraw => {
                phase == Phase::Drawn
                    || glass.is_some_and(|glass| self.is_on_phones() || (glass.is_fresh(now) && !is_played))
            }
            Action::TurnGlass => phase == Phase::Drawn || (phase == Phase::Writing && glass.is_some()),
            Action::Pause => phase == Phase::Writing && glass.is_some_and(|glass| !glass.is_paused()),
            Action::Unpause => glass.is_some_and(Glass::is_paused),
            Action::Gather => is_whole_game && !is_between && !is_gathering,
            Action::BackToLetter => is_gathering && !is_played,
            Action::Score => is_gathering && self.last_call.is_none_or(|end| end <= now),
            Action::SettleLetter(letter) => {
                is_whole_game
                    && match self.vote_faults() {
                        [Problem::StaleLetter { recorded, seen, .. }] => {
                            [*recorded, *seen].contains(&letter.as_char())
                        }
                        faults => matches!(faults, [Problem::UnclearLetter { .. }]),
                    }
            }
            // At one keyboard, each motion has had its turn before.
            Action::Close => {
                is_whole_game && phase == Phase::Voting && (self.is_on_phones() || vote.motions.is_empty())
            }
            Action::Resume => is_between && matches!(self.next(), Next::Resume(_)),
            Action::Reopen => matches!(phase, Phase::Results | Phase::Over),
            Action::Revisit(round) => is_between && self.facts.is_done(*round),
            Action::Leave => !is_between && glass.is_none() && self.facts.is_done(self.record.round),

            Action::HandIn { player, .. } => is_gathering && is_expected(player),
            Action::Paper { round, text, .. } => {
                text.trim().is_empty()
                    || self.is_open(*round)
                    || (phase == Phase::Writing && *round == self.record.round)
            }
            Action::Correct { round, .. } | Action::AnswerLateList { round, .. } => self.is_open(*round),
            Action::Credit { players, .. } => is_gathering && players.iter().all(is_expected),
            Action::TakeBack(number) => is_gathering && self.last_credit() == Some(*number),

            Action::ShowPicture { .. } => phase == Phase::Voting || is_between,
            Action::Withdraw { .. } | Action::Point { .. } | Action::Vote { .. } => phase == Phase::Voting,
            Action::Challenge { .. }
            | Action::Rescue { .. }
            | Action::Same { .. }
            | Action::Different { .. }
            | Action::Put(_)
            | Action::Tick { .. }
            | Action::Settle { .. }
            | Action::CountBallots { .. }
            | Action::Annul { .. }
            | Action::Drop(_) => is_voting,
            Action::Cast { voter, .. } => self.voters().contains(voter),
            Action::ShowHands { hands, .. } => is_voting && *hands <= self.voters().len(),
            Action::Check(decisions) => self.is_on_checklist(decisions),
            Action::Skip { question } => vote.motion(question).is_ok_and(|motion| motion.raised().is_none()),
            Action::AskAgain => is_voting && !vote.motions.is_empty(),
            Action::Undo => is_voting && !vote.history.is_empty() && vote.open_raised().next().is_none(),
        }
    }

    fn carry_out(&mut self, lock: &Lock, actor: Actor, action: Action, now: Instant) -> Result<Outcome> {
        let round = self.record.round;
        let pair = |words, player| Decision::Pair { words, same: true, player };
        let mut outcome = Outcome::default();
        match action {
            Action::SetUp { settings, file } => self.set_up(lock, *settings, &file)?,
            Action::Settings(options) => self.set_options(lock, options)?,
            Action::Language { lang } => self.set_language(lock, &lang)?,
            Action::Pictures { source } => self.set_pictures(lock, &source)?,
            Action::RankByMean => self.rank_by_mean(lock)?,
            Action::Lock { yes } => self.record.is_locked = yes,
            Action::HostDecides { yes } => self.choose_who_decides(yes),

            Action::ChangeRoster(request) => {
                outcome = Event::RosterChanged(self.change_roster(lock, &[request])?).into()
            }
            Action::Team { team, player } => self.set_team(lock, actor, player.as_deref(), &team)?,
            Action::FillTeams => self.fill_teams(lock)?,
            Action::GiveNameBack => self.give_name_back(lock, actor)?,
            Action::Rename { player, name, may_join } => self.rename(lock, &player, &name, may_join)?,
            Action::Remove { player, keeps_sheet } => self.remove(lock, &player, keeps_sheet)?,
            Action::Free { player } => self.free(&player)?,
            Action::Ready => self.set_ready(actor, true)?,
            Action::NotReady => self.set_ready(actor, false)?,

            Action::Next => outcome = self.carry_out(lock, actor, self.next_action(), now)?,
            Action::GoOnByItself(_) => {
                let action = if self.record.phase == Phase::Writing { Action::Score } else { Action::Next };
                outcome = self.carry_out(lock, actor, action, now)?;
            }
            Action::CountIn => outcome = self.count_in(lock, now)?,
            Action::Draw => outcome = self.draw_next(lock, None)?,
            Action::DrawCard(letter) => outcome = self.draw_next(lock, Some(letter))?,
            Action::Redraw => outcome = self.redraw(lock, now)?,
            Action::TurnGlass => self.turn_glass(now),
            Action::Pause => self.glass.as_mut().ok_or(Problem::Stale)?.pause(now),
            Action::Unpause => self.glass.as_mut().ok_or(Problem::Stale)?.unpause(now),
            Action::Gather => self.go_to(Phase::Writing, round),
            Action::BackToLetter => self.go_to(Phase::Drawn, round),
            Action::Score => outcome = self.score(lock)?,
            Action::SettleLetter(letter) => outcome = self.settle_letter(lock, letter)?,
            Action::Close => outcome = self.close(lock, now)?,
            Action::Resume => self.resume(),
            Action::Reopen => self.reopen(lock, round)?,
            Action::Revisit(round) => self.revisit(round),
            Action::Leave => self.leave_round(),

            Action::HandIn { player, text, mode, before } => {
                outcome = self.hand_in(lock, round, &player, &text, mode, before)?.into()
            }
            Action::Paper { round, player, text } => self.take_paper(lock, round, &player, &text)?,
            Action::Correct { round, player, text, before } => {
                self.correct(lock, round, &player, &text, before)?
            }
            Action::OfferLateList { written_at, words } => self.offer_late_list(actor, written_at, &words)?,
            Action::AnswerLateList { player, round, yes } => {
                self.answer_late_list(lock, &player, round, yes)?
            }
            Action::Credit { text, players } => outcome = self.credit(lock, &text, &players)?,
            Action::TakeBack(_) => outcome = self.take_back(lock)?,

            Action::Challenge { word, player } => self.challenge(actor, &word, player)?,
            Action::Rescue { word, player } => self.rescue(actor, &word, player.as_deref())?,
            Action::Same { words, player } => self.raise(actor, pair(words, player), Some(true))?,
            Action::Different { words, player } => self.raise(actor, pair(words, player), Some(false))?,
            Action::Put(motion) => self.raise(actor, motion, None)?,
            Action::Withdraw { question } => self.withdraw(actor, &question)?,
            Action::ShowPicture { yes } => self.shows_picture = yes,
            Action::Point { question, x, y } => self.point(actor, &question, Spot::new(x, y))?,
            Action::Vote { question, yes } => self.vote(actor, &question, yes)?,
            Action::Tick { question, yes } => self.record.vote.cast(None, &question, yes)?,
            Action::Cast { question, voter, yes } => {
                outcome = self.call_roll(lock, &question, &voter, yes, now)?
            }

            Action::Settle { question, yes } => outcome = self.settle(lock, &question, yes, None, now)?,
            Action::ShowHands { question, hands } => {
                outcome = self.settle_by_hands(lock, &question, hands, now)?
            }
            Action::CountBallots { question } => outcome = self.settle_by_roll(lock, &question, now)?,
            Action::Check(decisions) => outcome = self.take_checklist(lock, decisions)?,
            Action::Skip { question } => self.record.vote.skip(&question)?,
            Action::AskAgain => self.record.vote.ask_again(|_| true),
            Action::Undo => outcome = self.undo_last(lock)?,
            Action::Annul { ruling } => outcome = self.annul(lock, &ruling)?,
            Action::Drop(ruling) => outcome = self.rule_and_remember(lock, Request::Drop(ruling), None)?,
        }
        Ok(outcome)
    }
}
