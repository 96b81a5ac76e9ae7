//! What is put to the table, by the referee or by anyone at it.

use serde::{Deserialize, Serialize};

use crate::picture::Spot;
use crate::report::view::{AskedEntry, Grounds, QuestionView, checklist};
use crate::rules::{Decision, MOST_NAMES, Question, Round, Ruling, amend, motion};
use crate::sheet::Player;

/// The card on phrases shows so many pairs.
const MOST_EXAMPLES: usize = 4;

pub struct Motion {
    pub id: String,
    /// What the answer yes decides. For the rule on phrases, what it does to the first pair.
    pub decision: Decision,
    pub origin: Origin,
    /// What holds if nobody votes.
    pub suggestion: bool,
    pub entries: Vec<MovedEntry>,
}

pub enum Origin {
    /// The rule on phrases, which stands for every pair that it would settle. Its entries come two by two.
    Phrases,
    Checklist(Grounds),
    Doubt(Grounds),
    Raised {
        raised: Box<Raised>,
        /// Those who wrote one of its words.
        writers: Vec<Player>,
        /// Those whom it may take points from.
        defendants: Vec<Player>,
        /// Where a built-in picture is known to have its word.
        pictured: Vec<Spot>,
    },
}

pub struct MovedEntry {
    pub text: String,
    /// The first of those who wrote it, and how many did.
    pub writers: Vec<String>,
    pub count: usize,
}

/// A motion of the table's own, as the record keeps it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Raised {
    pub(super) id: String,
    pub(super) decision: Decision,
    /// A rescue or a parting asks for points. A challenge or a joining would take some away.
    #[serde(rename = "is_rescue")]
    pub asks_for_points: bool,
    /// The table had ruled on it before.
    #[serde(default)]
    pub(super) is_appeal: bool,
    /// The word counts for only some of its writers, so either answer changes something.
    #[serde(skip)]
    pub(super) is_two_sided: bool,
    /// None for the host.
    pub by: Option<Player>,
    /// Where the writers of a challenged word have pointed.
    pub spots: Vec<(Player, Spot)>,
}

impl From<&AskedEntry<'_>> for MovedEntry {
    fn from(entry: &AskedEntry) -> Self {
        Self { text: entry.text.to_owned(), writers: entry.noted_writers(), count: entry.writers.count }
    }
}

impl Motion {
    /// The referee's motions: the rule on phrases if it `asks_rule`, the checklist, then the real doubts.
    pub(super) fn of_referee(round: &Round, asks_rule: bool) -> Vec<Self> {
        let is_for_rule = |question: &&Question| asks_rule && round.awaits_rule(question);
        let view = |question| QuestionView::new(round, question);
        let phrases: Vec<_> = round.questions().iter().filter(is_for_rule).map(view).collect();
        let clear = checklist(round).into_iter().flat_map(|line| line.questions);
        let doubts = round.questions().iter().filter(|question| !question.is_clear && !is_for_rule(question));

        let mut motions = Vec::from_iter(Self::of_phrases(round, &phrases));
        motions.extend(clear.map(|question| Self::of_question(question, Origin::Checklist)));
        motions.extend(doubts.map(|question| Self::of_question(view(question), Origin::Doubt)));
        motions
    }

    fn of_question(question: QuestionView, origin: fn(Grounds) -> Origin) -> Self {
        Self {
            entries: question.entries.iter().map(MovedEntry::from).collect(),
            origin: origin(question.grounds),
            suggestion: question.suggestion,
            decision: question.motion,
            id: question.id,
        }
    }

    fn of_phrases(round: &Round, pairs: &[QuestionView]) -> Option<Self> {
        let entries = pairs.iter().take(MOST_EXAMPLES).flat_map(|pair| &pair.entries).map(MovedEntry::from);
        Some(Self {
            id: format!("{}:phrases", round.board.location.number),
            decision: pairs.first()?.motion.clone(),
            origin: Origin::Phrases,
            suggestion: false,
            entries: entries.collect(),
        })
    }

    pub fn raised(&self) -> Option<&Raised> {
        if let Origin::Raised { raised, .. } = &self.origin { Some(raised) } else { None }
    }

    pub fn is_on_checklist(&self) -> bool {
        matches!(self.origin, Origin::Checklist(_))
    }

    pub(super) fn defendants(&self) -> &[Player] {
        if let Origin::Raised { defendants, .. } = &self.origin { defendants } else { &[] }
    }

    pub fn pictured(&self) -> &[Spot] {
        if let Origin::Raised { pictured, .. } = &self.origin { pictured } else { &[] }
    }

    /// Those who may point at the thing: the writers of a challenged word.
    pub fn pointers(&self) -> &[Player] {
        match &self.origin {
            Origin::Raised { raised, writers, .. }
                if !raised.asks_for_points && !self.decision.compares() =>
            {
                writers
            }
            _ => &[],
        }
    }

    pub(super) fn answer(&self, yes: bool) -> Decision {
        if yes { self.decision.clone() } else { self.decision.clone().opposite() }
    }

    /// For a raised motion, its end by this ruling.
    pub(super) fn ended(&self, ruling: Ruling) -> amend::Ended {
        let is_two_sided = self.raised().is_some_and(|raised| raised.is_two_sided);
        amend::Ended { has_failed: !is_two_sided && ruling.decision == self.answer(self.suggestion), ruling }
    }
}

impl Raised {
    /// None while a word of it is gone from the sheets, or other rulings settle it or rule it out.
    pub(super) fn motion(&self, round: &Round) -> Option<Motion> {
        let wish =
            if self.asks_for_points { self.decision.earning() } else { self.decision.earning().opposite() };
        // To check costs as much as to score the round, and nothing rules out a plain challenge.
        let is_plain = !wish.compares() && wish.player().is_none();
        let of_words = motion::writers(round, &self.decision);
        if of_words.iter().any(Vec::is_empty)
            || (!self.is_appeal && motion::is_decided(round, &self.decision))
            || (!is_plain && amend::checked(round, wish).is_err())
        {
            return None;
        }
        let defendants =
            if self.asks_for_points { Vec::new() } else { motion::exposed(round, &self.decision) };
        let entries = self.decision.words().iter().zip(&of_words).map(|(word, writers)| MovedEntry {
            text: word.clone(),
            writers: writers.iter().take(MOST_NAMES).map(Player::to_string).collect(),
            count: writers.len(),
        });
        Some(Motion {
            id: self.id.clone(),
            decision: self.decision.clone(),
            entries: entries.collect(),
            origin: Origin::Raised {
                raised: Box::new(self.clone()),
                writers: of_words.concat(),
                defendants,
                pictured: motion::spots(round, &self.decision),
            },
            // Things stay as they are.
            suggestion: self.asks_for_points != self.decision.earns_points(),
        })
    }

    pub(super) fn rename(&mut self, old: &Player, new: &Player) {
        let pointers = self.spots.iter_mut().map(|(player, _)| player);
        for player in self.by.iter_mut().chain(pointers).filter(|player| *player == old) {
            *player = new.clone();
        }
        self.decision.rename_player(old, new);
    }
}
