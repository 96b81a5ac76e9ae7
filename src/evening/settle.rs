//! The vote, on every question and challenge at once.

use std::time::Instant;

use foldhash::HashMap;

use super::{GuestId, Phase, Room, Spot};
use crate::evening::{Action, VoteAction};
use crate::problem::{HostFault, Problem, Result, RulingFault};
use crate::report::view::{Grounds, QuestionView, checklist};
use crate::rules::amend::{Challenged, Poll, Request};
use crate::rules::{Decision, Round, Ruling, Tally};
use crate::sheet::Player;

/// With more players than this, the host settles the questions unless the host says otherwise.
const MOST_VOTERS: usize = 12;

/// What is put to the room: an open question, or a challenge.
pub struct Motion {
    pub id: String,
    /// What the answer yes decides.
    pub decision: Decision,
    pub origin: Origin,
    /// What holds if nobody votes.
    pub suggestion: bool,
    pub entries: Vec<MovedEntry>,
}

pub enum Origin {
    Checklist(Grounds),
    Doubt(Grounds),
    /// `by` is none for the host. The word's writers may point at the thing.
    Challenge {
        by: Option<Player>,
        writers: Vec<Player>,
        spots: Vec<(Player, Spot)>,
    },
    Rescue {
        by: Option<Player>,
    },
}

pub struct MovedEntry {
    pub text: String,
    /// The first of those who wrote it, and how many did.
    pub writers: Vec<String>,
    pub count: usize,
}

impl Motion {
    fn of_question(question: QuestionView, origin: fn(Grounds) -> Origin) -> Self {
        let entries = question.entries.iter().map(|entry| MovedEntry {
            text: entry.text.to_owned(),
            writers: entry.noted_writers(),
            count: entry.writers.count,
        });
        Self {
            entries: entries.collect(),
            origin: origin(question.grounds),
            suggestion: question.suggestion,
            decision: question.motion,
            id: question.id,
        }
    }

    fn challenged(&self, ruling: Ruling) -> Challenged {
        Challenged { has_failed: (ruling.decision == self.decision) == self.suggestion, ruling }
    }

    fn is_question(&self) -> bool {
        matches!(self.origin, Origin::Checklist(_) | Origin::Doubt(_))
    }
}

/// The checklist, then the real doubts.
fn questions(round: &Round) -> impl Iterator<Item = Motion> {
    let clear = checklist(round).into_iter().flat_map(|line| line.questions);
    let doubts = round.questions().iter().filter(|question| !question.is_clear);
    clear
        .map(|question| Motion::of_question(question, Origin::Checklist))
        .chain(doubts.map(|question| Motion::of_question(QuestionView::new(round, question), Origin::Doubt)))
}

impl Room {
    pub(super) fn is_for_host_to_decide(&self) -> bool {
        self.record.host_chooses_to_decide.unwrap_or(self.record.guests.len() > MOST_VOTERS)
    }

    /// While the round cannot be scored, the motions stay as they were.
    pub(super) fn follow_motions(&mut self) {
        let motions: Vec<_> = match self.voted_round() {
            Some(round) => {
                let challenges =
                    self.record.challenges.iter().filter_map(|challenge| challenge.motion(round));
                questions(round).chain(challenges).collect()
            }
            None if self.record.phase == Phase::Voting => return,
            None => Vec::new(),
        };
        self.motions.clear();
        for motion in motions {
            self.add_motion(motion);
        }
    }

    /// Nobody stays ready past a motion that they have not seen.
    pub(super) fn add_motion(&mut self, motion: Motion) {
        if self.record.asked.insert(motion.id.clone()) {
            for guest in self.record.guests.values_mut() {
                guest.is_ready &= guest.ballots.contains_key(&motion.id);
            }
        }
        self.motions.push(motion);
        self.edition += 1;
    }

    /// Whoever was ready was so for another kind of vote.
    pub(super) fn choose_who_decides(&mut self, host_decides: bool) {
        self.record.host_chooses_to_decide = Some(host_decides);
        self.record.host_decides = host_decides;
        if self.record.phase == Phase::Voting {
            self.await_everyone();
        }
    }

    pub(super) fn motion(&self, id: &str) -> Result<&Motion> {
        Ok(self.motions.iter().find(|motion| motion.id == id).ok_or(HostFault::NoSuchQuestion)?)
    }

    /// The spellings that the same vote may join to a motion's word.
    pub fn near(&self, motion: &Motion) -> Vec<&str> {
        let word = &motion.decision.words()[0];
        let others = self.motions.iter().filter_map(|other| match other.decision.words() {
            [a, b] if a == word => Some(b.as_str()),
            [a, b] if b == word => Some(a.as_str()),
            _ => None,
        });
        others.collect()
    }

    pub(super) fn vote(&mut self, id: GuestId, motion: &str, yes: bool) -> Result<()> {
        self.motion(motion)?;
        if self.record.host_decides {
            return Err(HostFault::HostDecides.into());
        }
        self.record.guests.get_mut(&id).ok_or(HostFault::NoSeat)?.ballots.insert(motion.to_owned(), yes);
        Ok(())
    }

    /// By a motion's id, the ballots for yes and for no.
    pub fn tallies(&self) -> HashMap<&str, Tally> {
        let mut tallies = HashMap::default();
        if self.record.host_decides {
            return tallies;
        }
        for (id, &yes) in self.record.guests.values().flat_map(|guest| &guest.ballots) {
            let tally = tallies.entry(id.as_str()).or_insert(Tally { pro: 0, against: 0 });
            *(if yes { &mut tally.pro } else { &mut tally.against }) += 1;
        }
        tallies
    }

    pub(super) fn settle(&mut self, id: &str, yes: bool, now: Instant) -> Result<()> {
        let motion = self.motion(id)?;
        let decision = motion.decision.clone();
        let ruling = Ruling::voted(if yes { decision } else { decision.opposite() }, None);
        let request = if motion.is_question() {
            Request::Add(ruling)
        } else {
            Request::Challenged(motion.challenged(ruling))
        };
        self.amend(request, now)?;
        self.drop_challenge(id);
        Ok(())
    }

    pub(super) fn annul(&mut self, id: &str, now: Instant) -> Result<()> {
        let round = self.voted_round().ok_or(Problem::Stale)?;
        let ruling = round.rulings.iter().find(|ruling| ruling.decision.id() == id);
        self.amend(Request::Drop(ruling.ok_or(RulingFault::Overtaken)?.clone()), now)
    }

    fn amend(&mut self, request: Request, now: Instant) -> Result<()> {
        self.lead(Action::Vote(VoteAction::Amend(request)), now).map(drop)
    }

    /// Stores every ruling in one write, then closes the round.
    pub(super) fn end_vote(&mut self, now: Instant) -> Result<()> {
        self.look(now);
        let (tallies, mut poll) = (self.tallies(), Poll::default());
        for motion in &self.motions {
            match tallies.get(motion.id.as_str()) {
                Some(&tally) if motion.is_question() => drop(poll.tallies.insert(motion.id.clone(), tally)),
                Some(&tally) => poll
                    .challenges
                    .push(motion.challenged(Ruling::voted(motion.decision.clone(), Some(tally)))),
                None => {}
            }
        }
        self.amend(Request::Poll(poll), now)?;
        self.record.challenges.clear();
        self.lead(Action::Close, now)?;
        self.forget_absent_paper();
        self.record.has_begun = true;
        Ok(())
    }
}
