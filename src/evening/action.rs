//! Who does what, at which step, and what comes of it.

use crate::problem::{Result, Warning};
use crate::rules::aloud::Hearing;
use crate::rules::amend::{Change, Request};
use crate::rules::roster::{RosterChange, RosterRequest};
use crate::rules::{Decision, Phrases, Ruling, Settings};
use crate::sheet::Player;
use crate::store::Mode;
use crate::words::Letter;

#[derive(Clone)]
pub enum Actor {
    /// Leads the game, and may act for any player.
    Host,
    Player(Player),
}

/// The moment that an action is meant for. One player's sheet or ballot does not end it, so several
/// players can act at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub round: u32,
    pub phase: Phase,
    pub letter: Option<Letter>,
    pub(super) serial: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Trouble,
    SetUp,
    Between,
    Drawn,
    Glass,
    Gathering,
    Voting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// `file` is the text of these settings. A game that has settings takes only their players.
    SetUp {
        settings: Box<Settings>,
        file: String,
    },
    ChangeRoster(RosterRequest),

    DrawAndTurn,
    Draw,
    /// Opens the next round with a card from the box.
    DrawCard(Letter),
    /// Draws a letter and records a picture, unless the round has them, then counts in and turns the glass.
    CountIn {
        picture: Option<String>,
    },
    /// Goes on to a round that was opened elsewhere.
    Resume,
    /// Goes back to a round that is done.
    Revisit(u32),
    /// Leaves such a round as it is.
    Leave,

    Redraw,
    /// Draws another letter even though words are in. The sheets are set aside.
    StartOver,
    TurnGlass,
    Pause,
    Unpause,
    /// Goes to the sheets: from the letter, from the glass, or back from the vote.
    Gather,
    BackToLetter,

    /// `before` is the sheet that is added to or replaced, as [`Evening::sheet_text`](super::Evening::sheet_text) gave it.
    HandIn {
        player: Player,
        text: String,
        mode: Mode,
        before: Option<String>,
    },
    /// Adds a word that was read aloud to these players' sheets.
    Credit {
        text: String,
        players: Vec<Player>,
    },
    /// Takes back the last word credited, which has this number.
    TakeBack(u64),
    Score,

    /// Says which letter the round was played with, when the sheets leave a doubt.
    SettleLetter(Letter),
    Vote(VoteAction),
    Close,
}

/// A question or a challenge is named by its `motion`: what the answer yes would decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VoteAction {
    /// Gives the game its rule on phrases. With none, this round's phrases are asked one by one.
    ChoosePhrases(Option<Phrases>),
    /// Settles questions of the checklist. Those that it leaves out are asked one by one.
    Check(Vec<Decision>),
    Answer {
        motion: Decision,
        yes: bool,
    },
    /// So many voters are for the answer that gives points.
    ShowHands {
        motion: Decision,
        hands: usize,
    },
    /// A voter may change their ballot until the last one is in, which settles the motion.
    Cast {
        motion: Decision,
        voter: Player,
        yes: bool,
    },
    /// Settles the motion without waiting for the other ballots.
    CountBallots {
        motion: Decision,
    },
    Skip {
        motion: Decision,
    },
    /// Brings back the questions that were skipped.
    AskAgain,
    Challenge(Decision),
    Withdraw,
    Annul(Ruling),
    /// Changes the rulings, whatever is being asked.
    Amend(Request),
    /// Takes back the last ruling or skip.
    Undo,
}

#[derive(Default)]
pub struct Outcome {
    pub event: Option<Event>,
    pub warnings: Vec<Warning>,
}

pub enum Event {
    RosterChanged(Vec<RosterChange>),
    Credited(Hearing),
    TakenBack(String),
    Ruled(Change),
    ChosePhrases(Option<Phrases>),
    Closed { round: u32, absent: Vec<Player> },
}

impl Actor {
    pub(super) fn may(&self, action: &Action) -> bool {
        match (self, action) {
            (Self::Host, _) | (Self::Player(_), Action::Vote(VoteAction::Challenge(_))) => true,
            (
                Self::Player(own),
                Action::HandIn { player, .. } | Action::Vote(VoteAction::Cast { voter: player, .. }),
            ) => own == player,
            (Self::Player(_), _) => false,
        }
    }
}

impl Action {
    /// Actions that do not end the step name what they are about, and so cannot be done twice either.
    pub(super) fn ends_step(&self, outcome: &Result<Outcome>) -> bool {
        match (self, outcome) {
            (Self::HandIn { .. } | Self::Credit { .. } | Self::TakeBack(_), _) => false,
            // Only the last ballot makes a ruling.
            (Self::Vote(VoteAction::Cast { .. }), Ok(outcome)) => outcome.event.is_some(),
            // After a ruling that could not be taken back, the next try is at the one before.
            (Self::Vote(VoteAction::Undo), _) => true,
            _ => outcome.is_ok(),
        }
    }
}

impl From<Event> for Outcome {
    fn from(event: Event) -> Self {
        Self { event: Some(event), warnings: Vec::new() }
    }
}
