//! What an evening knows that the folder does not, and how it is taken up again after a stop.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::vote::{Past, Vote};
use super::{Evening, Glass, Next, Options, Seat, SeatId};
use crate::words::Letter;

/// If the bell rang while the server was down, phones have so long to find it again.
const GRACE_AFTER_RESTART: Duration = Duration::from_secs(4);
/// With more players than this, the host settles the questions unless the host says otherwise.
const MOST_VOTERS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    #[default]
    Lobby,
    /// At one keyboard, the letter is shown and the glass has not been turned.
    Drawn,
    Countdown,
    /// The glass runs, and then the sheets are gathered.
    Writing,
    Voting,
    Results,
    Over,
}

/// A server keeps it in the game's folder, so the names of its fields are part of the folder's format.
#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub(super) step: u64,
    pub(super) phase: Phase,
    /// The round in hand, or the one just played, or in the lobby the one to come.
    pub(super) round: u32,
    pub(super) letter: Option<char>,
    sand: Option<TimerState>,
    pub(super) has_begun: bool,
    /// The latest round whose vote has begun.
    #[serde(default)]
    pub(super) last_voted: u32,
    pub(super) is_locked: bool,
    /// Whether the host has chosen to settle the questions, if the host has chosen at all.
    pub(super) host_chooses_to_decide: Option<bool>,
    /// Who decides at this step. A latecomer does not change it in the middle of a vote.
    pub(super) host_decides: bool,
    /// What was chosen for the next game, once this one was over.
    pub(super) next_options: Option<Options>,
    /// How many of the game's renames have been followed.
    pub(super) renames: usize,
    pub(super) last_id: SeatId,
    /// `store::hosting` reads the players and ways of these from the file, by their names.
    #[serde(rename = "guests")]
    pub(super) seats: BTreeMap<SeatId, Seat>,
    #[serde(flatten)]
    pub(super) vote: Vote,
}

/// The glass at the moment of the record.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct TimerState {
    whole_ms: u32,
    until_end_ms: u32,
    is_paused: bool,
}

impl Phase {
    pub fn is_between_rounds(self) -> bool {
        matches!(self, Self::Lobby | Self::Results | Self::Over)
    }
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

    pub(super) fn letter(&self) -> Option<Letter> {
        self.letter.and_then(Letter::of)
    }

    pub(super) fn is_for_host_to_decide(&self) -> bool {
        self.host_chooses_to_decide.unwrap_or(self.seats.len() > MOST_VOTERS)
    }

    pub(super) fn await_everyone(&mut self) {
        for seat in self.seats.values_mut() {
            seat.is_ready = false;
        }
    }

    /// Format 2 kept the ballots with each seat, did not say which round they were for, and asked about each phrase.
    fn migrate(&mut self) {
        if self.phase == Phase::Voting && self.vote.round != self.round {
            self.vote.round = self.round;
            self.vote.history.push(Past::ChoseToAskEachPhrase);
        }
        for seat in self.seats.values_mut() {
            for (id, yes) in std::mem::take(&mut seat.format_2_ballots) {
                self.vote.ballots.cast(Some(&seat.player), &id, yes);
            }
        }
    }
}

fn milliseconds(duration: Duration) -> u32 {
    duration.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Evening {
    pub fn record(&mut self, now: Instant) -> &Record {
        self.record.sand = self.glass.map(|glass| TimerState {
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

    /// What has been closed or drawn meanwhile is taken in as if the server had been running.
    pub(super) fn restore(&mut self, now: Instant) {
        self.record.migrate();
        self.glass = self.record.sand.map(|sand| sand.glass(now));
        for seat in self.record.seats.values_mut() {
            seat.heard = Some(now);
        }
        // A vote that was begun in a terminal goes on.
        if !self.record.has_begun
            && matches!(self.next(), Next::Resume(round) if self.facts.has_rulings(round))
        {
            self.resume();
        }
        self.look(now);
        if self.last_call.is_some() {
            self.last_call = Some(now + GRACE_AFTER_RESTART);
        }
        self.restore_lists();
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
