//! Ballots, and the rulings that end a motion. Each is saved at once, and can be undone.

use std::time::Instant;

use foldhash::HashMap;

use super::vote::Past;
use super::{Actor, Evening, Event, Motion, Origin, Outcome, Seat};
use crate::problem::{HostFault, Problem, Problems, Result, RulingFault};
use crate::rules::amend::{self, Poll, Request, Trace};
use crate::rules::{Decision, Phrases, Ruling, Tally};
use crate::sheet::Player;
use crate::store::{self, Lock, Ruled};

impl Evening {
    pub(super) fn vote(&mut self, actor: Actor, id: &str, yes: bool) -> Result<()> {
        let player = self.player_of(actor).ok_or(HostFault::NoSeat)?.clone();
        self.record.vote.motion(id)?;
        if self.record.host_decides {
            return Err(HostFault::HostDecides.into());
        }
        self.record.vote.cast(Some(&player), id, yes)
    }

    /// The seats whose ballots count.
    fn voting_seats(&self) -> impl Iterator<Item = &Seat> {
        self.record.seats.values().filter(|_| !self.record.host_decides)
    }

    /// By a motion's id, what the end of the vote would count. Once a line of the checklist has a ballot,
    /// every phone that shows the line counts as it shows it, whether or not it is ready.
    pub fn tallies(&self, now: Instant) -> HashMap<&str, Tally> {
        let mut tallies: HashMap<&str, Tally> = HashMap::default();
        let voters = self.voting_seats().map(|seat| Some(&seat.player)).chain([None]);
        for (id, &yes) in voters.flat_map(|voter| self.ballots(voter)) {
            tallies.entry(id).or_default().add(yes);
        }
        for line in self.motions().iter().filter(|motion| motion.is_on_checklist()) {
            let Some(tally) = tallies.get_mut(line.id.as_str()) else { continue };
            for seat in self.voting_seats().filter(|seat| seat.is_in_view(now)) {
                if !self.ballots(Some(&seat.player)).contains_key(&line.id) {
                    tally.add(line.suggestion);
                }
            }
        }
        tallies
    }

    pub(super) fn call_roll(
        &mut self,
        lock: &Lock,
        id: &str,
        voter: &Player,
        yes: bool,
        now: Instant,
    ) -> Result<Outcome> {
        let is_missing = |voter: &&Player| !self.ballots(Some(voter)).contains_key(id);
        let is_last = self.voters().iter().filter(is_missing).eq([voter]);
        self.record.vote.cast(Some(voter), id, yes)?;
        if is_last { self.settle_by_roll(lock, id, now) } else { Ok(Outcome::default()) }
    }

    pub(super) fn settle_by_roll(&mut self, lock: &Lock, id: &str, now: Instant) -> Result<Outcome> {
        let earning = self.record.vote.motion(id)?.decision.earns_points();
        let hands = self.voters().iter().filter(|voter| self.ballots(Some(voter)).get(id) == Some(&earning));
        self.settle_by_hands(lock, id, hands.count(), now)
    }

    pub(super) fn settle_by_hands(
        &mut self,
        lock: &Lock,
        id: &str,
        hands: usize,
        now: Instant,
    ) -> Result<Outcome> {
        let earning = self.record.vote.motion(id)?.decision.earns_points();
        self.settle(lock, id, earning, Some(Tally::among(self.voters().len(), hands)), now)
    }

    /// A `tally` is for and against the answer `yes`, and may overturn it.
    pub(super) fn settle(
        &mut self,
        lock: &Lock,
        id: &str,
        yes: bool,
        tally: Option<Tally>,
        now: Instant,
    ) -> Result<Outcome> {
        let motion = self.record.vote.motion(id)?;
        let ruling = Ruling::voted(motion.answer(yes), tally);
        match motion.origin {
            Origin::Phrases => self.choose_phrases(lock, ruling.decision == motion.decision),
            Origin::Checklist(_) | Origin::Doubt(_) => {
                self.rule_and_remember(lock, Request::Add(ruling), None)
            }
            Origin::Raised { .. } => {
                let challenged = Some(motion.decision.clone()).filter(|decision| !decision.compares());
                let outcome = self.rule_and_remember(lock, Request::Ended(motion.ended(ruling)), Some(id))?;
                if let Some(challenged) = challenged {
                    self.keep_ticks(&challenged.words()[0], now);
                }
                Ok(outcome)
            }
        }
    }

    /// A ruling on a word can take the questions on its spelling off the checklist. The ticks that they had
    /// become ballots, so that what the table was shown still holds unless it says otherwise.
    fn keep_ticks(&mut self, word: &String, now: Instant) {
        let showing = self.voting_seats().filter(|seat| seat.is_in_view(now));
        let mut voters: Vec<_> = showing.map(|seat| Some(seat.player.clone())).collect();
        if voters.is_empty() {
            voters.push(None);
        }
        for voter in voters {
            self.record.vote.cast_ticks(voter.as_ref(), |line| line.decision.words().contains(word));
        }
    }

    fn choose_phrases(&mut self, lock: &Lock, are_same: bool) -> Result<Outcome> {
        let outcome = self.set_phrases(lock, Some(if are_same { Phrases::Head } else { Phrases::Own }))?;
        let round = self.voted_round().ok_or(Problem::Stale)?;
        let pairs = round.questions().iter().filter(|question| are_same && round.awaits_rule(question));
        let joinings = pairs.map(|question| question.decision(&round.board, true)).collect();
        self.record.vote.history.push(Past::ChosePhrases(joinings));
        Ok(outcome)
    }

    fn set_phrases(&self, lock: &Lock, rule: Option<Phrases>) -> Result<Outcome> {
        store::set_phrases(lock, &self.selection(self.record.round)?.0.game, rule)?;
        Ok(Event::ChosePhrases(rule).into())
    }

    pub(super) fn take_checklist(&mut self, lock: &Lock, decisions: Vec<Decision>) -> Result<Outcome> {
        if decisions.is_empty() {
            self.record.vote.history.push(Past::Unchecked);
            return Ok(Outcome::default());
        }
        let outcome = self.rule_and_remember(lock, Request::Answers(decisions), None)?;
        self.record.vote.topics.clear();
        Ok(outcome)
    }

    /// Settles every motion by its ballots or else as suggested, and stores all the rulings in one write.
    pub(super) fn end_vote(&mut self, lock: &Lock, now: Instant) -> Result<()> {
        let Some(round) = self.voted_round().filter(|_| !self.motions().is_empty()) else { return Ok(()) };
        let tallies = self.tallies(now);
        let by_ballots = |motion: &Motion| match tallies.get(motion.id.as_str()) {
            Some(&tally) => Ruling::voted(motion.decision.clone(), Some(tally)),
            None => Ruling { decision: motion.answer(motion.suggestion), tally: None, suggested: true },
        };
        let mut poll = Poll::default();
        let mut phrases = None;
        let mut traces = Vec::new();
        for motion in self.motions() {
            let ruling = by_ballots(motion);
            match motion.origin {
                Origin::Phrases => phrases = Some(ruling.decision == motion.decision),
                Origin::Checklist(_) | Origin::Doubt(_) => poll
                    .tallies
                    .extend(tallies.get(motion.id.as_str()).map(|&tally| (motion.id.clone(), tally))),
                Origin::Raised { .. } => {
                    let replaced =
                        amend::checked(round, ruling.decision.clone()).map(|(_, replaced)| replaced);
                    let removed = replaced.unwrap_or_default().into_iter().cloned().collect();
                    traces.push((motion.id.clone(), Trace { removed, added: vec![ruling.clone()] }));
                    poll.raised.push(motion.ended(ruling));
                }
            }
        }
        if let Some(are_same) = phrases {
            self.choose_phrases(lock, are_same)?;
        }
        self.rule(lock, Request::Poll(poll))?;
        // Back at the vote, the host can undo each raised motion by itself.
        for (id, trace) in traces {
            let settled = self.record.vote.take(&id);
            self.record.vote.history.push(Past::Ruled { trace, settled });
        }
        Ok(())
    }

    pub(super) fn rule(&mut self, lock: &Lock, request: Request) -> Result<Ruled> {
        let (selection, overrides) = self.selection(self.record.round)?;
        store::rule(lock, &selection, &overrides, request, &mut self.vocabulary)
    }

    /// `settled` is the id of the raised motion that the request ends.
    pub(super) fn rule_and_remember(
        &mut self,
        lock: &Lock,
        request: Request,
        settled: Option<&str>,
    ) -> Result<Outcome> {
        let ruled = self.rule(lock, request)?;
        let settled = settled.and_then(|id| self.record.vote.take(id));
        self.record.vote.history.push(Past::Ruled { trace: ruled.change.amendment.trace(), settled });
        Ok(ruled.into())
    }

    /// A ruling that has been overtaken is passed over, so that those before it can still be undone.
    pub(super) fn undo_last(&mut self, lock: &Lock) -> Result<Outcome> {
        let last = self.record.vote.history.len().checked_sub(1).ok_or(Problem::Stale)?;
        let undone = self.undo(lock, last);
        if undone.as_ref().is_err_and(is_overtaken) {
            self.record.vote.history.pop();
        }
        undone
    }

    /// What was done elsewhere, or has been built on since, is simply dropped.
    pub(super) fn annul(&mut self, lock: &Lock, id: &str) -> Result<Outcome> {
        let made_it = |past: &Past| match past {
            Past::Ruled { trace, .. } => trace.added.iter().any(|ruling| ruling.decision.id() == id),
            past => matches!(past, Past::ChosePhrases(_)) && id == Self::PHRASES_RULING,
        };
        if let Some(at) = self.record.vote.history.iter().rposition(made_it) {
            let undone = self.undo(lock, at);
            if !undone.as_ref().is_err_and(is_overtaken) {
                return undone;
            }
        }
        let rulings = &self.voted_round().ok_or(Problem::Stale)?.rulings;
        let ruling =
            rulings.iter().find(|ruling| ruling.decision.id() == id).ok_or(RulingFault::Overtaken)?;
        Ok(self.rule(lock, Request::Drop(ruling.clone()))?.into())
    }

    /// The id by which [`Action::Annul`](super::Action::Annul) takes back the rule on phrases.
    pub const PHRASES_RULING: &str = "phrases";

    /// The rule on phrases, if the vote on this round chose it.
    pub fn chosen_phrases(&self) -> Option<Phrases> {
        let vote = &self.record.vote;
        let has_chosen = vote.history.iter().any(|past| matches!(past, Past::ChosePhrases(_)));
        self.settings().phrases.filter(|_| has_chosen && vote.round == self.record.round)
    }

    /// Those of the `joinings` that the end of the vote recorded, since the rule on phrases called for them.
    fn made_by_rule(&self, joinings: &[Decision]) -> Trace {
        let is_by_hand = |ruling: &Ruling| {
            let mut history = self.record.vote.history.iter();
            history.any(|past| matches!(past, Past::Ruled { trace, .. } if trace.added.contains(ruling)))
        };
        let rulings = self.voted_round().into_iter().flat_map(|round| &round.rulings);
        let added = rulings.filter(|ruling| joinings.contains(&ruling.decision) && !is_by_hand(ruling));
        Trace { removed: Vec::new(), added: added.cloned().collect() }
    }

    /// Brings back what was there: the rulings that were replaced, and the motion with its ballots.
    fn undo(&mut self, lock: &Lock, at: usize) -> Result<Outcome> {
        let outcome = match &self.record.vote.history[at] {
            Past::Ruled { trace, .. } => self.rule(lock, Request::Undo(trace.clone()))?.into(),
            Past::ChosePhrases(joinings) => {
                self.rule(lock, Request::Undo(self.made_by_rule(joinings)))?;
                self.set_phrases(lock, None)?
            }
            Past::ChoseToAskEachPhrase | Past::Skipped(_) | Past::Unchecked => Outcome::default(),
        };
        if let Past::Ruled { settled: Some(settled), .. } = self.record.vote.history.remove(at) {
            self.record.vote.put_back(settled.0, settled.1);
        }
        Ok(outcome)
    }
}

fn is_overtaken(problems: &Problems) -> bool {
    matches!(problems.0[..], [Problem::Ruling(RulingFault::Overtaken)])
}
