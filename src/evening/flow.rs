//! When a game on phones goes on by itself, and whom it waits for.

use std::time::{Duration, Instant};

use super::{Action, Actor, Evening, Phase, Seat, SeatId, Way};
use crate::problem::{HostFault, Problem, Result};

/// A step that failed is tried again so often, in case what stopped it has been mended.
const RETRY: Duration = Duration::from_secs(2);

impl Evening {
    /// Does what the time, or everyone's being ready, calls for. Every list that came before `heard_until`
    /// has been saved, and later ones may still be waiting.
    pub fn tick(&mut self, now: Instant, heard_until: Instant) {
        self.count_step(now);
        let has_just_failed = self.stuck.as_ref().is_some_and(|&(_, tried)| now < tried + RETRY);
        if has_just_failed || !self.is_due(heard_until) {
            return;
        }
        // This is stale if a sheet that has only just been dropped in brings a question.
        let result = self.act(Actor::Host, self.record.step, Action::GoOnByItself(heard_until), now);
        let problems = result.err().filter(|problems| !matches!(problems.0[..], [Problem::Stale]));
        self.stuck = problems.map(|problems| (problems, now));
    }

    /// What [`Action::Next`] stands for.
    pub(super) fn next_action(&self) -> Action {
        match self.record.phase {
            Phase::Lobby | Phase::Results | Phase::Over if self.resumes_a_round() => Action::Resume,
            Phase::Lobby | Phase::Results | Phase::Over => Action::CountIn,
            Phase::Writing if self.last_call.is_some() => Action::Score,
            Phase::Drawn | Phase::Countdown | Phase::Writing => Action::Gather,
            Phase::Voting => Action::Close,
        }
    }

    /// Notes that a phone is awake.
    pub fn hear(&mut self, id: SeatId, now: Instant) {
        if let Some(seat) = self.record.seats.get_mut(&id) {
            seat.heard = Some(now);
            seat.has_spoken = true;
            self.is_unkept |= !std::mem::replace(&mut seat.is_in_round, true);
        }
    }

    /// Whether the game would go on by itself but for this seat.
    pub fn awaits(&self, seat: &Seat, now: Instant) -> bool {
        let has_sheet = self.has_sheet(&seat.player);
        match (seat.way, self.record.phase) {
            (Way::Paper, Phase::Writing) if self.last_call.is_some() => false,
            (Way::Paper, Phase::Writing | Phase::Voting) => {
                !has_sheet
                    && !self.settings().is_away(&seat.player, self.record.round)
                    && !self.is_in_earlier_round()
            }
            _ if seat.is_ready => false,
            // A phone that has lost the network may still be typing, and the bell will end the wait.
            (_, Phase::Writing) => seat.is_in_round,
            // Nobody loses points unseen for having put their phone down.
            (Way::Phone, Phase::Voting) if self.record.vote.defendants.contains(&seat.player) => true,
            (Way::Phone, Phase::Voting) => has_sheet && (seat.is_awake(now) || self.is_ready_alone()),
            _ => seat.is_awake(now),
        }
    }

    /// Whether only one phone is ready, and it has raised a motion, which it must not carry unseen.
    fn is_ready_alone(&self) -> bool {
        let mut ready = self.record.seats.values().filter(|seat| seat.is_ready);
        let only = ready.next().filter(|_| ready.next().is_none());
        only.is_some_and(|seat| {
            self.record.vote.open_raised().any(|raised| raised.by.as_ref() == Some(&seat.player))
        })
    }

    pub(super) fn is_due(&self, now: Instant) -> bool {
        let seats = || self.record.seats.values();
        let ready = seats().filter(|seat| seat.is_ready).count();
        let are_ready = ready > 0 && !seats().any(|seat| self.awaits(seat, now));
        // A round does not start because all but one have put their phones down to talk.
        let are_enough = || 2 * ready >= seats().filter(|seat| seat.way == Way::Phone).count();
        match self.record.phase {
            Phase::Lobby => are_ready && are_enough() && ready >= 2,
            Phase::Results => are_ready && are_enough(),
            Phase::Writing => {
                (are_ready || self.last_call.is_some_and(|end| end <= now)) && self.unsaved().is_none()
            }
            Phase::Voting => {
                are_ready
                    && self.voted_round().is_some()
                    && (!self.record.host_decides || self.motions().is_empty())
            }
            Phase::Drawn | Phase::Countdown | Phase::Over => false,
        }
    }

    /// To be ready is to take the checklist as the phone shows it.
    pub(super) fn set_ready(&mut self, actor: Actor, is_ready: bool) -> Result<()> {
        let Actor::Seat(id) = actor else { return Err(HostFault::NoSeat.into()) };
        let record = &mut self.record;
        let seat = record.seats.get_mut(&id).ok_or(HostFault::NoSeat)?;
        seat.is_ready = is_ready;
        if is_ready && !record.host_decides {
            record.vote.cast_ticks(Some(&seat.player), |_| true);
        }
        Ok(())
    }

    /// Whoever was ready was so for another kind of vote.
    pub(super) fn choose_who_decides(&mut self, host_decides: bool) {
        self.record.host_chooses_to_decide = Some(host_decides);
        self.record.host_decides = host_decides;
        if self.record.phase == Phase::Voting {
            self.record.await_everyone();
        }
    }
}
