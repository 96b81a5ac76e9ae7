//! The final list of a phone that was offline through the bell, which the host may take in place of the
//! stale one.

use serde::{Deserialize, Serialize};

use super::lists::{beyond, text_of, tidy_all};
use super::{Actor, Evening, Seat, SeatId, Way};
use crate::problem::{HostFault, Problem, Result};
use crate::sheet::{Player, lines};
use crate::store::{Lock, Mode};

/// A round whose bell found a phone silent.
#[derive(Serialize, Deserialize)]
pub struct MissedBell {
    round: u32,
    /// That of the writing, which tells a list for a letter that was put back.
    step: u64,
    /// The phone's own lines, as they were scored.
    stale: Vec<String>,
    offered: Option<Vec<String>>,
    is_declined: bool,
}

/// What a final list would change.
pub struct LateList<'a> {
    pub player: &'a Player,
    pub round: u32,
    pub added: Vec<&'a str>,
    pub dropped: Vec<&'a str>,
    pub is_declined: bool,
}

fn only_in<'a>(list: &'a [String], other: &[String]) -> Vec<&'a str> {
    beyond(list.iter().map(String::as_str), other)
}

impl MissedBell {
    fn waits(&self) -> bool {
        self.offered.is_some() && !self.is_declined
    }

    pub(super) fn late_list<'a>(&'a self, player: &'a Player) -> Option<LateList<'a>> {
        let offered = self.offered.as_ref()?;
        let added = only_in(offered, &self.stale);
        let dropped = only_in(&self.stale, offered);
        Some(LateList { player, round: self.round, added, dropped, is_declined: self.is_declined })
    }
}

impl Evening {
    /// Remembers the list of each phone that did not hand it in. One that did has had its chance to offer
    /// any earlier list.
    pub(super) fn note_missed_bells(&mut self) {
        let round = self.record.round;
        let step = self.record.step;
        for seat in self.record.seats.values_mut().filter(|seat| seat.way == Way::Phone && seat.is_in_round) {
            if seat.is_ready {
                seat.missed_bells.retain(MissedBell::waits);
            } else {
                seat.missed_bells.push(MissedBell {
                    round,
                    step,
                    stale: seat.own.clone(),
                    offered: None,
                    is_declined: false,
                });
            }
        }
    }

    /// The lists that wait for the host.
    pub fn late_lists(&self) -> impl Iterator<Item = LateList<'_>> {
        self.seats().flat_map(|(_, seat)| seat.late_lists()).filter(|late| !late.is_declined)
    }

    /// The first offer stands, so that the host takes the very list that was shown.
    pub(super) fn offer_late_list(&mut self, actor: Actor, step: u64, words: &[String]) -> Result<()> {
        let Actor::Seat(id) = actor else { return Err(HostFault::NoSeat.into()) };
        let seat = &self.record.seats[&id];
        let at = seat.missed_bells.iter().position(|missed| missed.step == step).ok_or(Problem::Stale)?;
        let round = seat.missed_bells[at].round;
        let words = tidy_all(words);
        self.check_sheet(round, &seat.player.clone(), &text_of(&words))?;
        let missed = &mut self.missed_bells(id)?[at];
        if !only_in(&words, &missed.stale).is_empty() || !only_in(&missed.stale, &words).is_empty() {
            missed.offered.get_or_insert(words);
        }
        Ok(())
    }

    pub(super) fn answer_late_list(&mut self, lock: &Lock, name: &str, round: u32, yes: bool) -> Result<()> {
        let id = self.find(&Player::new(name)).ok_or(Problem::Stale)?;
        let is_it = |missed: &MissedBell| missed.round == round && missed.waits();
        let at = self.record.seats[&id].missed_bells.iter().position(is_it).ok_or(Problem::Stale)?;
        if yes {
            self.take_late_list(lock, id, at)?;
            self.missed_bells(id)?.remove(at);
        } else {
            // Its phone goes on showing the words, in case that was a mistake.
            self.missed_bells(id)?[at].is_declined = true;
        }
        Ok(())
    }

    /// What others put on the sheet stays. New words bring a closed round's vote back, as a paper sheet's do.
    fn take_late_list(&mut self, lock: &Lock, id: SeatId, at: usize) -> Result<()> {
        let Seat { player, missed_bells, .. } = &self.record.seats[&id];
        let MissedBell { round, stale, offered, .. } = &missed_bells[at];
        let round = *round;
        let offered = offered.as_ref().ok_or(Problem::Stale)?;
        let old = self.sheet_text(round, player).unwrap_or_default();
        let others = beyond(beyond(lines(&old), stale).into_iter(), offered);
        let text = text_of(offered) + &text_of(&others);
        let has_new_words = !only_in(offered, stale).is_empty();
        let warnings = self.save_sheet(lock, round, player, &text, Mode::Replace)?;
        self.warnings.extend(warnings);
        if has_new_words && self.facts.is_done(round) {
            self.reopen(lock, round)
        } else {
            self.reopen_if_asked(lock, round)
        }
    }

    fn missed_bells(&mut self, id: SeatId) -> Result<&mut Vec<MissedBell>> {
        Ok(&mut self.record.seats.get_mut(&id).ok_or(HostFault::NoSeat)?.missed_bells)
    }
}
