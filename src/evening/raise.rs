//! What players put to the vote themselves: a word that should not count, or one that should.

use serde::{Deserialize, Serialize};

use super::poll::MovedEntry;
use super::{Motion, Origin, Room, Sender, Way};
use crate::problem::{HostFault, Problem, Result};
use crate::rules::{Decision, MOST_NAMES, Round, SlotId, amend, rescue};
use crate::sheet::Player;
use crate::words::Vocabulary;

const MOST_EACH: usize = 20;
const MOST_IN_ALL: usize = 200;

/// A place on the picture, in thousandths of its width and of its height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub x: u16,
    pub y: u16,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Challenge {
    id: String,
    /// What the answer yes decides.
    decision: Decision,
    is_rescue: bool,
    /// None for the host.
    by: Option<Player>,
    spots: Vec<(Player, Spot)>,
}

impl Spot {
    pub(super) fn new(x: f32, y: f32) -> Self {
        let [x, y] = [x, y].map(|part| (part.clamp(0.0, 1.0) * 1000.0 + 0.5) as u16);
        Self { x, y }
    }
}

fn entries(round: &Round, word: &str) -> Result<Vec<SlotId>> {
    Ok(amend::entries(round, word, &mut Vocabulary::default())?)
}

fn writers(round: &Round, slots: &[SlotId]) -> Vec<Player> {
    let mut writers: Vec<_> =
        slots.iter().map(|&slot| round.board.players[round.board.slots[slot].player].clone()).collect();
    writers.dedup();
    writers
}

impl Challenge {
    fn new(round: &Round, decision: Decision, is_rescue: bool, by: Option<Player>) -> Self {
        let id = format!("{}:challenge:{}", round.board.location.number, decision.id());
        Self { id, decision, is_rescue, by, spots: Vec::new() }
    }

    /// None once a word of it has gone from the sheets, or it has been ruled on elsewhere.
    pub(super) fn motion(&self, round: &Round) -> Option<Motion> {
        let (mut moved, mut all) = (Vec::new(), Vec::new());
        for word in self.decision.words() {
            all = writers(round, &entries(round, word).ok()?);
            if let Decision::Word { player: Some(name), .. } = &self.decision {
                all.retain(|writer| *writer == Player::new(name));
            }
            let writers = all.iter().take(MOST_NAMES).map(Player::to_string).collect();
            moved.push(MovedEntry { text: word.clone(), writers, count: all.len() });
        }
        if all.is_empty() || is_ruled(round, &self.decision) {
            return None;
        }
        let by = self.by.clone();
        Some(Motion {
            id: self.id.clone(),
            decision: self.decision.clone(),
            origin: if self.is_rescue {
                Origin::Rescue { by }
            } else {
                Origin::Challenge { by, writers: all, spots: self.spots.clone() }
            },
            // Things stay as they are.
            suggestion: self.is_rescue != self.decision.earns_points(),
            entries: moved,
        })
    }

    pub(super) fn is_by(&self, player: &Player) -> bool {
        self.by.as_ref() == Some(player)
    }

    pub(super) fn rename(&mut self, old: &Player, new: &Player) {
        let pointers = self.spots.iter_mut().map(|(player, _)| player);
        for player in self.by.iter_mut().chain(pointers).filter(|player| *player == old) {
            *player = new.clone();
        }
        if let Decision::Word { player: Some(name), .. } | Decision::Pair { player: Some(name), .. } =
            &mut self.decision
            && Player::new(name) == *old
        {
            *name = new.to_string();
        }
    }
}

fn is_ruled(round: &Round, decision: &Decision) -> bool {
    round.rulings.iter().any(|ruling| ruling.decision.earning() == decision.earning())
}

impl Room {
    /// None for the host.
    fn sender(&self, sender: Sender) -> Option<Player> {
        match sender {
            Sender::Host => None,
            Sender::Guest(id) => self.guest(id).map(|guest| guest.player.clone()),
        }
    }

    /// Casts the challenger's no and the writers' yes.
    pub(super) fn challenge(&mut self, sender: Sender, typed: &str) -> Result<()> {
        let round = self.voted_round().ok_or(Problem::Stale)?;
        let mut slots = entries(round, typed)?;
        slots.retain(|&slot| round.scored(slot).status.counts());
        let first = slots.iter().find(|&&slot| round.scored(slot).is_first_writer());
        let first = *first.ok_or(HostFault::NothingToChallenge { word: typed.to_owned() })?;
        // Whichever form was tapped, one word has one challenge.
        let word = round.board.slots[first].entry.word().to_owned();
        let decision = Decision::Word { word, counts: true, player: None, uses: None };
        let writers = writers(round, &slots);
        let challenge = Challenge::new(round, decision, false, self.sender(sender));
        self.put(challenge, &writers, false)
    }

    /// Casts the writer's ballot for the points and every other phone's against, or the writer's alone
    /// would carry it.
    pub(super) fn rescue(&mut self, sender: Sender, typed: &str, name: Option<&str>) -> Result<()> {
        let (round, player) = (self.voted_round().ok_or(Problem::Stale)?, self.subject(sender, name)?);
        let slots = round.board.player(&player).into_iter().flat_map(|id| round.board.sheet(id));
        let mut named = slots.filter(|&slot| *round.board.slots[slot].entry.text == *typed);
        let decision = named.find_map(|slot| rescue::motion(round, slot));
        let decision = decision.ok_or(HostFault::NothingToChallenge { word: typed.to_owned() })?;
        let yes = decision.earns_points();
        self.put(Challenge::new(round, decision, true, self.sender(sender)), &[player], yes)
    }

    /// Opens a challenge, unless the same is being asked already. `yes` is its maker's ballot.
    fn put(&mut self, challenge: Challenge, writers: &[Player], yes: bool) -> Result<()> {
        let (by, earning) = (challenge.by.clone(), challenge.decision.earns_points());
        let open = self.motions.iter().find(|motion| motion.decision == challenge.decision);
        let id = open.map_or(&challenge.id, |motion| &motion.id).clone();
        let new = if open.is_none() { Some(self.checked(&challenge)?) } else { None };
        if new.is_some() {
            self.drop_challenge(&id);
            self.record.challenges.push(challenge);
        }
        for guest in self.record.guests.values_mut().filter(|_| !self.record.host_decides) {
            if Some(&guest.player) == by.as_ref() {
                guest.ballots.insert(id.clone(), yes);
            } else if writers.contains(&guest.player) {
                guest.ballots.entry(id.clone()).or_insert(earning);
            }
        }
        if let Some(motion) = new {
            let (is_rescue, stands) = (matches!(motion.origin, Origin::Rescue { .. }), motion.suggestion);
            self.add_motion(motion);
            let phones = self.record.guests.values_mut().filter(|guest| guest.way == Way::Phone);
            for guest in phones.filter(|_| is_rescue && !self.record.host_decides) {
                guest.ballots.entry(id.clone()).or_insert(stands);
            }
        }
        Ok(())
    }

    /// The motion of a challenge that may be opened.
    fn checked(&self, challenge: &Challenge) -> Result<Motion> {
        let (round, open) = (self.voted_round().ok_or(Problem::Stale)?, &self.record.challenges);
        let own = open.iter().filter(|other| other.by == challenge.by).count();
        if challenge.by.is_some() && (own >= MOST_EACH || open.len() >= MOST_IN_ALL) {
            return Err(HostFault::TooManyChallenges { each: MOST_EACH, in_all: MOST_IN_ALL }.into());
        }
        let motion = challenge.motion(round);
        let motion = motion.ok_or(HostFault::Decided { word: challenge.decision.words()[0].clone() })?;
        // A ruling that would be refused must not be found out when the vote ends.
        amend::check_possible(round, challenge.decision.clone())?;
        amend::check_possible(round, challenge.decision.clone().opposite())?;
        Ok(motion)
    }

    /// Its maker may take a challenge back until someone else has voted their way.
    pub(super) fn withdraw(&mut self, sender: Sender, id: &str) -> Result<()> {
        let challenge = self.record.challenges.iter().find(|challenge| challenge.id == id);
        let by = challenge.ok_or(HostFault::NoSuchQuestion)?.by.clone();
        let stands = self.motion(id)?.suggestion;
        let mut others = self.record.guests.values().filter(|guest| Some(&guest.player) != by.as_ref());
        let is_seconded = others.any(|guest| guest.ballots.get(id) == Some(&!stands));
        if sender != Sender::Host && (by != self.sender(sender) || is_seconded) {
            return Err(Problem::NotAllowed.into());
        }
        self.drop_challenge(id);
        Ok(())
    }

    pub(super) fn drop_challenge(&mut self, id: &str) {
        if let Some(at) = self.record.challenges.iter().position(|challenge| challenge.id == id) {
            self.record.challenges.remove(at);
            self.record.asked.remove(id);
            self.motions.retain(|motion| motion.id != id);
            self.edition += 1;
            for guest in self.record.guests.values_mut() {
                guest.ballots.remove(id);
            }
        }
    }

    /// The host points for the word's first writer, who may have no phone.
    pub(super) fn point(&mut self, sender: Sender, id: &str, spot: Spot) -> Result<()> {
        let Origin::Challenge { writers, .. } = &self.motion(id)?.origin else {
            return Err(Problem::NotAllowed.into());
        };
        let own = self.sender(sender);
        let writer = writers.iter().find(|&writer| own.as_ref().is_none_or(|own| own == writer));
        // The record could not be read back with a name that no sheet may be given.
        let writer = Player::named(writer.ok_or(Problem::NotAllowed)?.name())?;
        if let Some(challenge) = self.record.challenges.iter_mut().find(|challenge| challenge.id == id) {
            challenge.spots.retain(|(other, _)| *other != writer);
            challenge.spots.push((writer, spot));
            let motion = self.motions.iter_mut().find(|motion| motion.id == id);
            if let Some(Motion { origin: Origin::Challenge { spots, .. }, .. }) = motion {
                spots.clone_from(&challenge.spots);
            }
            self.edition += 1;
        }
        Ok(())
    }
}
