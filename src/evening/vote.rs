//! The vote on one round: its motions, their ballots, and what can be undone.

use std::collections::BTreeSet;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::ballots::Ballots;
use super::motion::{Motion, Origin, Raised};
use crate::picture::Spot;
use crate::problem::{HostFault, Result};
use crate::rules::amend::Trace;
use crate::rules::{Decision, Round};
use crate::sheet::Player;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Vote {
    #[serde(rename = "voted_round")]
    pub round: u32,
    /// One that other rulings stand in the way of stays here, and is open again if they are undone.
    #[serde(rename = "challenges")]
    pub raised: Vec<Raised>,
    /// The ids of the open motions, so that a restart can tell which are new.
    pub asked: BTreeSet<String>,
    pub ballots: Ballots,
    /// The latest last.
    pub history: Vec<Past>,

    // These follow from the round.
    #[serde(skip)]
    pub motions: Vec<Motion>,
    /// Those whom an open motion of the table's would take points from.
    #[serde(skip)]
    pub defendants: HashSet<Player>,
    /// Who has a hand in a tally or a roll call.
    #[serde(skip)]
    pub voters: Vec<Player>,
    /// What has been asked about since the checklist, or is yet to be. It only grows, so that questions
    /// that are put one at a time keep their order and their numbers.
    #[serde(skip)]
    pub topics: Vec<String>,
}

/// Something that can be undone.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Past {
    Ruled {
        trace: Trace,
        /// The raised motion that this settled, with its ballots.
        settled: Option<Box<(Raised, Ballots)>>,
    },
    /// With the joinings that the rule calls for.
    ChosePhrases(Vec<Decision>),
    ChoseToAskEachPhrase,
    Skipped(String),
    /// Left the checklist with nothing decided.
    Unchecked,
}

impl Vote {
    pub fn on(round: u32) -> Self {
        Self { round, ..Self::default() }
    }

    /// Lists the motions anew. With no round, the vote is not being held.
    pub fn follow(&mut self, round: Option<&Round>) {
        self.motions.clear();
        let Some(round) = round else { return self.raised.clear() };
        let asks_rule = !self.history.iter().any(|past| matches!(past, Past::ChoseToAskEachPhrase));
        let raised: Vec<_> = self.raised.iter().filter_map(|raised| raised.motion(round)).collect();
        self.motions = Motion::of_referee(round, asks_rule);
        // A question that arises on what the table has raised is not asked twice.
        self.motions.retain(|question| {
            matches!(question.origin, Origin::Phrases)
                || !raised.iter().any(|raised| raised.decision.is_on_same_words(&question.decision))
        });
        self.motions.extend(raised);
        if self.is_opening() {
            self.topics.clear();
        }
        let mut known: HashSet<_> = self.topics.iter().cloned().collect();
        let topics = round.questions().iter().map(|question| question.topic(&round.board));
        self.topics.extend(topics.filter(|topic| known.insert(topic.clone())));
    }

    /// Whether no question has been answered yet.
    pub fn is_opening(&self) -> bool {
        self.history.iter().all(|past| matches!(past, Past::ChosePhrases(_) | Past::ChoseToAskEachPhrase))
    }

    /// The motions of the table's own that are open.
    pub fn open_raised(&self) -> impl Iterator<Item = &Raised> {
        self.motions.iter().filter_map(Motion::raised)
    }

    pub fn motion(&self, id: &str) -> Result<&Motion> {
        Ok(self.motions.iter().find(|motion| motion.id == id).ok_or(HostFault::NoSuchQuestion)?)
    }

    /// Notes where a writer has pointed, in the record and on the open motion.
    pub fn mark(&mut self, id: &str, writer: &Player, spot: Spot) {
        let open = self.motions.iter_mut().filter_map(|motion| match &mut motion.origin {
            Origin::Raised { raised, .. } => Some(&mut **raised),
            _ => None,
        });
        for raised in self.raised.iter_mut().chain(open).filter(|raised| raised.id == id) {
            raised.spots.retain(|(other, _)| other != writer);
            raised.spots.push((writer.clone(), spot));
        }
    }

    /// Takes a raised motion out, with its ballots.
    pub fn take(&mut self, id: &str) -> Option<Box<(Raised, Ballots)>> {
        let at = self.raised.iter().position(|raised| raised.id == id)?;
        self.motions.retain(|motion| motion.id != id);
        Some(Box::new((self.raised.remove(at), self.ballots.take(id))))
    }

    pub fn put_back(&mut self, raised: Raised, ballots: Ballots) {
        self.take(&raised.id);
        self.ballots.put_back(ballots);
        self.raised.push(raised);
    }

    pub fn cast(&mut self, voter: Option<&Player>, id: &str, yes: bool) -> Result<()> {
        self.motion(id)?;
        self.ballots.cast(voter, id, yes);
        Ok(())
    }

    /// Casts the ticks that a voter has left as they were, on those lines of the checklist that are meant.
    pub fn cast_ticks(&mut self, voter: Option<&Player>, is_meant: impl Fn(&Motion) -> bool) {
        for motion in self.motions.iter().filter(|motion| motion.is_on_checklist() && is_meant(motion)) {
            self.ballots.presume(voter, &motion.id, motion.suggestion);
        }
    }

    pub fn skip(&mut self, id: &str) -> Result<()> {
        let is_rule = matches!(self.motion(id)?.origin, Origin::Phrases);
        self.history.push(if is_rule { Past::ChoseToAskEachPhrase } else { Past::Skipped(id.to_owned()) });
        Ok(())
    }

    pub fn is_skipped(&self, id: &str) -> bool {
        self.history.iter().any(|past| matches!(past, Past::Skipped(skipped) if skipped == id))
    }

    pub fn ask_again(&mut self, is_meant: impl Fn(&str) -> bool) {
        self.history.retain(|past| !matches!(past, Past::Skipped(id) if is_meant(id)));
    }

    pub fn rename(&mut self, old: &Player, new: &Player) {
        self.ballots.rename(old, new);
        for raised in &mut self.raised {
            raised.rename(old, new);
        }
        for past in &mut self.history {
            let Past::Ruled { trace, settled } = past else { continue };
            for ruling in trace.added.iter_mut().chain(&mut trace.removed) {
                ruling.decision.rename_player(old, new);
            }
            if let Some((raised, ballots)) = settled.as_deref_mut() {
                raised.rename(old, new);
                ballots.rename(old, new);
            }
        }
    }
}
