//! The motions that the table raises itself: that a word should not count or should, that two words are
//! one, or that one is two.

use super::motion::Raised;
use super::{Actor, Evening, Motion, Origin, Phase, SeatId};
use crate::picture::Spot;
use crate::problem::{HostFault, Problem, Result};
use crate::rules::{Choices, Decision, SlotId, Status, amend, motion, rescue};
use crate::sheet::Player;

const MOST_EACH: usize = 20;
const MOST_IN_ALL: usize = 200;

impl Evening {
    /// While the round cannot be scored, the motions stay as they were.
    pub(super) fn follow_motions(&mut self) {
        let round = self.voted.as_ref().ok().and_then(|game| game.as_ref()?.rounds.first());
        if round.is_some() || self.record.phase != Phase::Voting {
            self.record.vote.follow(round);
            self.announce_motions();
        }
    }

    /// Nobody stays ready past a motion that they have not seen.
    fn announce_motions(&mut self) {
        let vote = &mut self.record.vote;
        vote.defendants = vote.motions.iter().flat_map(Motion::defendants).cloned().collect();
        let open = vote.motions.iter().map(|motion| motion.id.clone()).collect();
        let seen = std::mem::replace(&mut vote.asked, open);
        let new: Vec<_> = vote.asked.difference(&seen).collect();
        for seat in self.record.seats.values_mut().filter(|seat| seat.is_ready) {
            seat.is_ready = new.iter().all(|&id| vote.ballots.of(Some(&seat.player)).contains_key(id));
        }
        self.edition += 1;
    }

    pub(super) fn challenge(&mut self, actor: Actor, typed: &str, player: Option<String>) -> Result<()> {
        let motion = motion::challenge(self.voted_round().ok_or(Problem::Stale)?, typed, player)?;
        self.raise(
            actor,
            motion.ok_or(HostFault::NothingToChallenge { word: typed.to_owned() })?,
            Some(false),
        )
    }

    pub(super) fn rescue(&mut self, actor: Actor, typed: &str, name: Option<&str>) -> Result<()> {
        let round = self.voted_round().ok_or(Problem::Stale)?;
        let player = self.subject(actor, name)?;
        let slots = round.board.player(&player).into_iter().flat_map(|id| round.board.sheet(id));
        let mut named = slots.filter(|&slot| *round.board.slots[slot].entry.text == *typed);
        let motion = named.find_map(|slot| self.rescue_motion(actor, slot));
        let motion = motion.ok_or(HostFault::NothingToChallenge { word: typed.to_owned() })?;
        let yes = motion.earns_points();
        self.raise(actor, motion, Some(yes))
    }

    /// A word that the table has rejected has had its vote, and only the host asks for another.
    fn rescue_motion(&self, actor: Actor, slot: SlotId) -> Option<Decision> {
        let round = self.voted_round()?;
        rescue::motion(round, slot)
            .filter(|_| actor == Actor::Host || round.scored(slot).status != Status::Rejected)
    }

    /// Opens a motion, unless it is being asked already, and casts the ballot of whoever raises it. `wish`
    /// is their answer, if they take a side. On whether a word counts, its writers' yes is cast too.
    pub(super) fn raise(&mut self, actor: Actor, decision: Decision, wish: Option<bool>) -> Result<()> {
        let round = self.voted_round().ok_or(Problem::Stale)?;
        // A ruling that would be refused must not be found out when the vote ends.
        let as_wished = |decision: Decision| if wish == Some(false) { decision.opposite() } else { decision };
        let decision = as_wished(amend::checked(round, as_wished(decision))?.0);
        let open: Vec<_> =
            self.motions().iter().filter(|open| !matches!(open.origin, Origin::Phrases)).collect();
        let id = match motion::twin(round, &decision, open.iter().map(|open| &open.decision)) {
            Some(at) => {
                let id = open[at].id.clone();
                self.record.vote.ask_again(|skipped| skipped == id);
                id
            }
            None => {
                let motion = self.new_motion(actor, decision.clone(), wish)?;
                let id = motion.id.clone();
                self.record.vote.take(&id);
                self.record.vote.raised.extend(motion.raised().cloned());
                self.record.vote.motions.push(motion);
                id
            }
        };
        let by = self.player_of(actor).cloned();
        let may_vote = if by.is_some() { !self.record.host_decides } else { decision.compares() };
        if let Some(yes) = wish.filter(|_| may_vote) {
            self.record.vote.cast(by.as_ref(), &id, yes)?;
        }
        // The writers have not seen it yet, so this comes before their ballots.
        self.announce_motions();
        let vote = &mut self.record.vote;
        if let Origin::Raised { writers, .. } = &vote.motion(&id)?.origin
            && !decision.compares()
            && !self.record.host_decides
        {
            let writers = writers.clone();
            for seat in self.record.seats.values().filter(|seat| writers.contains(&seat.player)) {
                vote.ballots.presume(Some(&seat.player), &id, true);
            }
        }
        Ok(())
    }

    fn new_motion(&self, actor: Actor, decision: Decision, wish: Option<bool>) -> Result<Motion> {
        let round = self.voted_round().ok_or(Problem::Stale)?;
        let word = decision.words()[0].clone();
        let standing = motion::standing(round, &decision);
        if decision.compares() && wish.is_some() && wish == standing {
            return Err(HostFault::NothingToChallenge { word }.into());
        }
        self.check_right(actor, &decision)?;
        let wish = wish.or(standing.map(|stands| !stands));
        let raised = Raised {
            id: format!("{}:challenge:{}", round.board.location.number, decision.id()),
            asks_for_points: wish == Some(decision.earns_points()),
            is_appeal: motion::is_decided(round, &decision),
            is_two_sided: wish.is_none(),
            decision,
            by: self.player_of(actor).cloned(),
            spots: Vec::new(),
        };
        Ok(raised.motion(round).ok_or(HostFault::NothingToChallenge { word })?)
    }

    /// The host may raise anything. A player may not raise too much, nor what the table has ruled on.
    fn check_right(&self, actor: Actor, decision: &Decision) -> Result<(), HostFault> {
        let Some(player) = self.player_of(actor) else { return Ok(()) };
        let open = &self.record.vote.raised;
        let own = open.iter().filter(|other| other.by.as_ref() == Some(player)).count();
        if own >= MOST_EACH || open.len() >= MOST_IN_ALL {
            Err(HostFault::TooManyChallenges { each: MOST_EACH, in_all: MOST_IN_ALL })
        } else if self.voted_round().is_some_and(|round| motion::is_decided(round, decision)) {
            Err(HostFault::Decided { word: decision.words()[0].clone() })
        } else {
            Ok(())
        }
    }

    /// What `actor` may raise on a word that has points. `writer` tells two words of one spelling apart.
    pub fn choices(&self, actor: Actor, word: &str, writer: Option<&Player>) -> Result<Choices> {
        let mut choices = Choices::new(self.voted_round().ok_or(Problem::Stale)?, word, writer)?;
        for motions in [&mut choices.challenges, &mut choices.partings, &mut choices.joinings] {
            motions.retain(|motion| self.check_right(actor, motion).is_ok());
        }
        Ok(choices)
    }

    /// Whether `actor` may ask that the entry have points, and nobody has yet.
    pub fn may_rescue(&self, actor: Actor, slot: SlotId) -> bool {
        let Some((round, motion)) = self.voted_round().zip(self.rescue_motion(actor, slot)) else {
            return false;
        };
        self.check_right(actor, &motion).is_ok()
            && !self.record.vote.open_raised().any(|open| open.decision.is_on_same_words(&motion))
            && (!motion.compares() || amend::checked(round, motion.earning()).is_ok())
    }

    /// Whoever raised a motion may take it back until someone else has voted their way. The host always may.
    pub fn may_withdraw(&self, actor: Actor, motion: &Motion) -> bool {
        let Some(raised) = motion.raised() else { return false };
        let Some(player) = self.player_of(actor) else { return true };
        let others = self.record.seats.values().map(|seat| &seat.player).filter(|&other| other != player);
        let mut voters = others.map(Some).chain([None]);
        raised.by.as_ref() == Some(player)
            && !voters.any(|voter| self.ballots(voter).get(&motion.id) == Some(&!motion.suggestion))
    }

    pub(super) fn withdraw(&mut self, actor: Actor, id: &str) -> Result<()> {
        if !self.may_withdraw(actor, self.record.vote.motion(id)?) {
            return Err(Problem::NotAllowed.into());
        }
        self.record.vote.take(id);
        self.announce_motions();
        Ok(())
    }

    /// For a seat that leaves. What somebody else has voted for stays open.
    pub(super) fn withdraw_all(&mut self, id: SeatId) {
        let own = self.motions().iter().filter(|motion| self.may_withdraw(Actor::Seat(id), motion));
        for motion in own.map(|motion| motion.id.clone()).collect::<Vec<_>>() {
            self.record.vote.take(&motion);
        }
    }

    /// The host points for the first writer who has no phone, or else for the first of all.
    pub(super) fn point(&mut self, actor: Actor, id: &str, spot: Spot) -> Result<()> {
        let own = self.player_of(actor);
        let pointers = self.record.vote.motion(id)?.pointers();
        let writer = match own {
            Some(own) => pointers.iter().find(|&writer| writer == own),
            None => pointers.iter().min_by_key(|writer| self.is_on_a_phone(writer)),
        };
        // The record could not be read back with a name that no sheet may be given.
        let writer = Player::named(writer.ok_or(Problem::NotAllowed)?.name())?;
        self.record.vote.mark(id, &writer, spot);
        self.edition += 1;
        Ok(())
    }
}
