//! A player's place in a game on phones.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::joining::Arrival;
use super::late::{LateList, MissedBell};
use super::lists::List;
use crate::sheet::Player;

/// A page speaks every five seconds while it is in view.
const ASLEEP_AFTER: Duration = Duration::from_secs(20);

/// It is never given twice, so whatever stood for a seat that was freed stands for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Phone,
    Paper,
    /// The seat waits for another device.
    Freed,
}

#[derive(Serialize, Deserialize)]
pub struct Seat {
    pub player: Player,
    pub way: Way,
    pub is_ready: bool,
    /// That of the list last saved in this round.
    pub revision: Option<u64>,
    /// The lines of the sheet that the phone wrote. Only these does its next list replace.
    #[serde(default)]
    pub(super) own: Vec<String>,
    /// The word that is being typed, which is on no sheet before the bell.
    #[serde(default)]
    pub draft: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) missed_bells: Vec<MissedBell>,
    /// It is there for as long as the player is a newcomer.
    #[serde(skip)]
    pub(super) arrival: Option<Arrival>,
    #[serde(default, rename = "ballots", skip_serializing)]
    pub(super) format_2_ballots: BTreeMap<String, bool>,
    #[serde(skip)]
    pub list: List,
    #[serde(skip)]
    pub(super) heard: Option<Instant>,
    /// The phone has been heard since the server started. Until then it is only presumed awake.
    #[serde(skip)]
    pub(super) has_spoken: bool,
    /// The phone has been awake at some time since the count-in.
    pub(super) is_in_round: bool,
}

impl Seat {
    pub(super) fn new(player: Player, way: Way) -> Self {
        Self {
            player,
            way,
            is_ready: false,
            revision: None,
            own: Vec::new(),
            draft: String::new(),
            missed_bells: Vec::new(),
            arrival: None,
            format_2_ballots: BTreeMap::new(),
            list: List::default(),
            heard: None,
            has_spoken: false,
            is_in_round: false,
        }
    }

    /// Whether the phone has neither saved a list nor seen a round start or end since it joined.
    pub fn is_newcomer(&self) -> bool {
        self.arrival.is_some()
    }

    /// Its final lists that the host has not taken.
    pub fn late_lists(&self) -> impl Iterator<Item = LateList<'_>> {
        self.missed_bells.iter().filter_map(|missed| missed.late_list(&self.player))
    }

    /// Whether the phone is showing the game.
    pub(super) fn is_in_view(&self, now: Instant) -> bool {
        self.has_spoken && self.is_awake(now)
    }

    pub fn is_awake(&self, now: Instant) -> bool {
        self.way == Way::Phone
            && self.heard.is_some_and(|heard| now.saturating_duration_since(heard) < ASLEEP_AFTER)
    }
}
