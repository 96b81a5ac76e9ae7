//! Who is there for which rounds.

use crate::rules::RoundSet;
use crate::rules::roster::RosterChange;
use crate::sheet::Player;
use crate::text::{Describe, Messages};

pub fn closed(messages: &Messages, number: u32, absent: &[Player]) -> String {
    if absent.is_empty() {
        text!(messages, "done-closed", number)
    } else {
        text!(messages, "done-closed-with-absences", number, absent)
    }
}

impl Describe for RosterChange {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::Added { player, from } => text!(messages, "players-added", player, from),
            Self::Listed => text!(messages, "players-listed"),
            Self::InTeam { player, team, is_new: false } => text!(messages, "players-in-team", player, team),
            Self::InTeam { player, team, is_new: true } => {
                text!(messages, "players-in-new-team", player, team)
            }
            Self::InNoTeam { player } => text!(messages, "players-in-no-team", player),
            Self::Away { player, from } => text!(messages, "players-away", player, from),
            Self::Back { player, from } => text!(messages, "players-back", player, from),
            Self::Joined { old, new } => text!(messages, "players-joined", old, new),
            Self::Renamed { old, new } => text!(messages, "players-renamed", old, new),
        }
    }
}

impl Describe for RoundSet {
    fn describe(&self, messages: &Messages) -> String {
        messages.list(self.runs().iter().map(|run| match (*run.start(), *run.end()) {
            (first, Self::ENDLESS) => text!(messages, "players-from-round", first),
            (first, last) if first == last => text!(messages, "players-one-round", first),
            (first, last) if first + 1 == last => text!(messages, "players-two-rounds", first, last),
            (first, last) => text!(messages, "players-run-of-rounds", first, last),
        }))
    }
}

/// What the final list of a phone that missed the bell would change.
pub fn late_list(
    messages: &Messages,
    player: &Player,
    round: u32,
    added: &[&str],
    dropped: &[&str],
) -> String {
    let mut sentences = vec![text!(messages, "late-list", player, round)];
    sentences
        .extend((!added.is_empty()).then(|| text!(messages, "late-list-adds", words = messages.list(added))));
    sentences.extend(
        (!dropped.is_empty()).then(|| text!(messages, "late-list-drops", words = messages.list(dropped))),
    );
    sentences.join(" ")
}
