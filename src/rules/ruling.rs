//! What the table decided, in the words that were typed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::sheet::{MOST_ENTRIES, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub decision: Decision,
    /// The hands for and against the decision as it stands here.
    pub tally: Option<Tally>,
    /// Made by following the referee's suggestion, not by the table.
    pub suggested: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Decision {
    Pair {
        words: [String; 2],
        same: bool,
        /// The decision covers the first word on this player's sheet only.
        player: Option<String>,
    },
    /// The motion of a question on more than two entries. It is recorded as a pair for each.
    Several { words: Vec<String>, same: bool },
    Word {
        word: String,
        counts: bool,
        player: Option<String>,
        /// How many times the player may count the word. If this is refused, the word's first use
        /// still stands.
        uses: Option<u32>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub pro: u32,
    pub against: u32,
}

impl Ruling {
    /// The outcome of putting `motion` to the table. The larger side wins, and a tie never earns points.
    pub fn voted(mut motion: Decision, mut tally: Option<Tally>) -> Self {
        if let Some(hands) = tally.as_mut().filter(|hands| !hands.carries(&motion)) {
            motion = motion.opposite();
            *hands = Tally { pro: hands.against, against: hands.pro };
        }
        Self { decision: motion, tally, suggested: false }
    }
}

impl Decision {
    pub const USES: RangeInclusive<u64> = 1..=MOST_ENTRIES as u64;

    pub fn words(&self) -> &[String] {
        match self {
            Self::Pair { words, .. } => words,
            Self::Several { words, .. } => words,
            Self::Word { word, .. } => std::slice::from_ref(word),
        }
    }

    /// The one player whose word it is on.
    pub fn player(&self) -> Option<&str> {
        match self {
            Self::Pair { player, .. } | Self::Word { player, .. } => player.as_deref(),
            Self::Several { .. } => None,
        }
    }

    pub fn rename_player(&mut self, old: &Player, new: &Player) {
        if let Self::Pair { player: Some(name), .. } | Self::Word { player: Some(name), .. } = self
            && Player::new(name) == *old
        {
            *name = new.to_string();
        }
    }

    /// Whether the two answer one question, the same way or not.
    pub fn is_on_same_words(&self, other: &Self) -> bool {
        let uses = |decision: &Self| if let Self::Word { uses, .. } = *decision { uses } else { None };
        let is_reversed = self.player().is_none() && self.words().iter().rev().eq(other.words());
        (self.words() == other.words() || is_reversed)
            && self.player() == other.player()
            && uses(self) == uses(other)
    }

    /// Whether it joins or parts words, and does not accept or reject one.
    pub fn compares(&self) -> bool {
        !matches!(self, Self::Word { .. })
    }

    /// What is recorded of it: the first word with each of the others.
    pub fn recorded(self) -> Vec<Self> {
        let Self::Several { words, same } = self else { return vec![self] };
        words
            .iter()
            .skip(1)
            .map(|word| Self::Pair { words: [words[0].clone(), word.clone()], same, player: None })
            .collect()
    }

    pub fn opposite(mut self) -> Self {
        let (Self::Pair { same: yes, .. } | Self::Several { same: yes, .. } | Self::Word { counts: yes, .. }) =
            &mut self;
        *yes = !*yes;
        self
    }

    /// Of the two answers to the same question, the one that gives points.
    pub fn earning(&self) -> Self {
        if self.earns_points() { self.clone() } else { self.clone().opposite() }
    }

    /// The decision's name, as a flag of `vote` and as a key of `round.toml`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Pair { same: true, .. } | Self::Several { same: true, .. } => "same",
            Self::Pair { same: false, .. } | Self::Several { same: false, .. } => "different",
            Self::Word { counts: true, .. } => "accept",
            Self::Word { counts: false, .. } => "reject",
        }
    }

    /// Tells it from every other decision.
    pub fn id(&self) -> String {
        let mut parts = vec![self.name().to_owned()];
        parts.extend_from_slice(self.words());
        if let Some(player) = self.player() {
            let uses = if let Self::Word { uses: Some(uses), .. } = self { *uses } else { 0 };
            parts.extend([player.to_owned(), uses.to_string()]);
        }
        parts.join(":")
    }

    /// Whether it gives points, which takes a majority.
    pub fn earns_points(&self) -> bool {
        matches!(
            self,
            Self::Pair { same: false, .. }
                | Self::Several { same: false, .. }
                | Self::Word { counts: true, .. }
        )
    }
}

impl Tally {
    pub const HANDS: RangeInclusive<u64> = 0..=1_000_000;

    /// A side that is left out had no hands.
    pub fn of(pro: Option<u32>, against: Option<u32>) -> Option<Self> {
        pro.or(against).map(|_| Self { pro: pro.unwrap_or(0), against: against.unwrap_or(0) })
    }

    /// The rules want a majority of all who play, so those who abstain count against the `hands`
    /// that would give points.
    pub fn among(players: usize, hands: usize) -> Self {
        Self { pro: hands as u32, against: players.saturating_sub(hands) as u32 }
    }

    pub fn add(&mut self, yes: bool) {
        *(if yes { &mut self.pro } else { &mut self.against }) += 1;
    }

    pub fn hands(self) -> usize {
        self.pro as usize + self.against as usize
    }

    pub fn carries(self, decision: &Decision) -> bool {
        self.pro > self.against || (self.pro == self.against && !decision.earns_points())
    }
}
