//! What a room knows that the folder does not, and how it is taken up again after a stop.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::challenges::Challenge;
use super::{Guest, GuestId, Room};
use crate::evening::{Glass, Stage};
use crate::problem::Result;
use crate::words::Letter;

/// If the bell rang while the server was down, phones have so long to find it again.
const GRACE_AFTER_RESTART: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    #[default]
    Lobby,
    Countdown,
    Writing,
    Voting,
    Results,
    Over,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Activity {
    /// No round is in hand, or its letter has not been shown.
    #[default]
    Waiting,
    Writing,
    Voting,
}

/// It is kept in the game's folder, so the names of its fields are part of the folder's format.
#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub(super) step: u64,
    pub(super) phase: Phase,
    pub(super) round: u32,
    pub(super) activity: Activity,
    letter: Option<char>,
    sand: Option<TimerState>,
    pub(super) has_begun: bool,
    pub(super) is_locked: bool,
    /// Whether the host has chosen to settle the questions, if the host has chosen at all.
    pub(super) host_chooses_to_decide: Option<bool>,
    /// Who decides at this step. A latecomer does not change it in the middle of a vote.
    pub(super) host_decides: bool,
    /// How many of the game's renames have been followed.
    pub(super) renames: usize,
    pub(super) last_id: GuestId,
    pub(super) guests: BTreeMap<GuestId, Guest>,
    pub(super) challenges: Vec<Challenge>,
    /// The ids of the motions that have been put at this step.
    pub(super) asked: BTreeSet<String>,
}

/// The glass at the moment of the record.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct TimerState {
    whole_ms: u32,
    until_end_ms: u32,
    is_paused: bool,
}

impl Record {
    /// The record as it stands once the server has been down for a while. The sand does not start to run
    /// before anyone has seen the letter.
    pub fn after(mut self, downtime: Duration) -> Self {
        if let Some(sand) = self.sand.as_mut().filter(|sand| !sand.is_paused && self.phase == Phase::Writing)
        {
            sand.until_end_ms = sand.until_end_ms.saturating_sub(milliseconds(downtime));
        }
        self
    }
}

fn milliseconds(duration: Duration) -> u32 {
    duration.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Room {
    pub fn record(&mut self, now: Instant) -> &Record {
        self.record.letter = self.evening.facts.letter(self.record.round).map(Letter::as_char);
        self.record.sand = self.glass().map(|glass| TimerState {
            whole_ms: milliseconds(glass.whole),
            until_end_ms: milliseconds(glass.until_end(now)),
            is_paused: glass.is_paused(),
        });
        &self.record
    }

    /// Whether the record is as it was when it was last marked as kept.
    pub fn is_kept(&self) -> bool {
        !self.is_unkept
    }

    pub fn mark_kept(&mut self) {
        self.is_unkept = false;
    }

    /// For a change to something that is kept together with the record.
    pub fn mark_changed(&mut self) {
        self.is_unkept = true;
    }

    /// The folder comes first: a round that has been closed or redrawn meanwhile is not gone back to.
    pub(super) fn restore(&mut self, now: Instant) -> Result<()> {
        let Record { round, letter, sand, activity, .. } = self.record;
        let evening = &mut self.evening;
        let is_in_hand = evening.round() == Some(round) || !self.record.challenges.is_empty();
        let is_same_round = is_in_hand
            && evening
                .facts
                .round(round)
                .is_some_and(|stored| stored.input.record.letter.map(Letter::as_char) == letter);
        match activity {
            Activity::Writing if is_same_round && !matches!(evening.stage, Stage::Voting(_)) => {
                let glass = sand.map(|sand| sand.glass(now));
                evening.stage = Stage::Writing { round, glass, seats: Vec::new() };
            }
            Activity::Voting if is_same_round => evening.stage = evening.voting(round)?,
            _ => self.record.activity = Activity::Waiting,
        }
        for guest in self.record.guests.values_mut() {
            guest.heard = Some(now);
        }
        self.look(now);
        if self.has_rung(now) {
            self.last_call = Some(now + GRACE_AFTER_RESTART);
        }
        self.restore_lists();
        Ok(())
    }
}

impl TimerState {
    fn glass(self, now: Instant) -> Glass {
        let duration = |ms: u32| Duration::from_millis(ms.into());
        let mut glass = Glass::ending_in(duration(self.whole_ms), duration(self.until_end_ms), now);
        if self.is_paused {
            glass.pause(now);
        }
        glass
    }
}
