//! Someone who plays in the room.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::lists::List;
use crate::sheet::Player;

/// A page speaks every five seconds while it is in view.
const ASLEEP_AFTER: Duration = Duration::from_secs(20);

/// It is never given twice, so whatever stood for a seat that was freed stands for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GuestId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Phone,
    Paper,
    /// The seat waits for another device.
    Freed,
}

#[derive(Serialize, Deserialize)]
pub struct Guest {
    pub player: Player,
    pub way: Way,
    pub is_ready: bool,
    /// That of the list last saved in this round.
    pub revision: Option<u64>,
    /// The lines of the sheet that the phone wrote. Only these does its next list replace.
    #[serde(default)]
    pub(super) own: Vec<String>,
    /// By a motion's id.
    pub ballots: BTreeMap<String, bool>,
    #[serde(skip)]
    pub list: List,
    #[serde(skip)]
    pub(super) heard: Option<Instant>,
    /// The phone has been awake at some time since the count-in.
    pub(super) is_in_round: bool,
}

impl Guest {
    pub(super) fn new(player: Player, way: Way) -> Self {
        Self {
            player,
            way,
            is_ready: false,
            revision: None,
            own: Vec::new(),
            ballots: BTreeMap::new(),
            list: List::default(),
            heard: None,
            is_in_round: false,
        }
    }

    pub fn is_awake(&self, now: Instant) -> bool {
        self.way == Way::Phone
            && self.heard.is_some_and(|heard| now.saturating_duration_since(heard) < ASLEEP_AFTER)
    }
}
