//! Who does what, and what comes of it.

use std::time::Instant;

use serde::Deserialize;

use super::{Options, SeatId};
use crate::problem::Warning;
use crate::rules::aloud::Hearing;
use crate::rules::amend::Change;
use crate::rules::roster::{RosterChange, RosterRequest};
use crate::rules::{Decision, Phrases, Ruling, Settings};
use crate::sheet::Player;
use crate::store::{Mode, Ruled};
use crate::words::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Leads the game, from the terminal or the big screen.
    Host,
    Seat(SeatId),
}

/// The names are those that pages and scripts send. What is skipped can come from a terminal alone. A
/// `question` is the id of a motion, and a `player` beside a word says that it is theirs alone.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Action {
    /// `file` is the text of these settings. A game that has settings takes only their players.
    #[serde(skip)]
    SetUp {
        settings: Box<Settings>,
        file: String,
    },
    Settings(Options),
    /// Sets the language of the words, by its code.
    Language {
        lang: String,
    },
    /// Says where the pictures come from, as in the settings.
    Pictures {
        source: String,
    },
    /// Ranks the teams of this game by their points a member.
    RankByMean,
    Lock {
        yes: bool,
    },
    HostDecides {
        yes: bool,
    },

    #[serde(skip)]
    ChangeRoster(RosterRequest),
    /// Only the host names a `player`.
    Team {
        team: String,
        player: Option<String>,
    },
    FillTeams,
    GiveNameBack,
    Rename {
        player: String,
        name: String,
        /// The host knows that the name is another player's, and that the two will be one.
        #[serde(default)]
        may_join: bool,
    },
    Remove {
        player: String,
        #[serde(default)]
        keeps_sheet: bool,
    },
    Free {
        player: String,
    },
    Ready,
    NotReady,

    /// Whichever of `CountIn`, `Resume`, `Gather`, `Score` and `Close` comes next.
    Next,
    /// Goes on if the time, or everyone's being ready, called for it at this moment.
    #[serde(skip)]
    GoOnByItself(Instant),
    /// Draws a letter and records a picture, unless the round has them, then counts in and turns the glass.
    #[serde(skip)]
    CountIn,
    #[serde(skip)]
    Draw,
    /// Opens the next round with a card from the box.
    #[serde(skip)]
    DrawCard(Letter),
    /// Starts the round afresh with another letter. Its sheets are set aside.
    Redraw,
    #[serde(rename = "turn-again")]
    TurnGlass,
    Pause,
    Unpause,
    /// Goes to the sheets: from the letter, from the glass, or back from the vote.
    #[serde(skip)]
    Gather,
    #[serde(skip)]
    BackToLetter,
    /// Goes from the sheets to the vote.
    #[serde(skip)]
    Score,
    /// Says which letter the round was played with, when the sheets leave a doubt.
    #[serde(skip)]
    SettleLetter(Letter),
    /// Settles what is still open, and closes the round.
    #[serde(skip)]
    Close,
    /// Goes on to a round that was opened elsewhere.
    #[serde(skip)]
    Resume,
    /// Opens the last round again, for its vote.
    Reopen,
    /// Goes back to a round that is done, which stays so.
    #[serde(skip)]
    Revisit(u32),
    /// Leaves such a round as it is.
    #[serde(skip)]
    Leave,

    /// `before` is the sheet that is added to or replaced, as `sheet_text` gave it.
    #[serde(skip)]
    HandIn {
        player: Player,
        text: String,
        mode: Mode,
        before: Option<String>,
    },
    /// Adds `text` to a player's sheet in any round. With none, it only says that they play on paper.
    Paper {
        round: u32,
        player: String,
        text: String,
    },
    /// Replaces a player's sheet in any round, if it is still what it was `before`.
    Correct {
        round: u32,
        player: String,
        text: String,
        before: Option<String>,
    },
    /// The final list of a phone that missed the bell, which ended the step `written_at`.
    OfferLateList {
        written_at: u64,
        words: Vec<String>,
    },
    AnswerLateList {
        player: String,
        round: u32,
        yes: bool,
    },
    /// Adds a word that was read aloud to these players' sheets.
    #[serde(skip)]
    Credit {
        text: String,
        players: Vec<Player>,
    },
    /// Takes back the last word credited, which has this number.
    #[serde(skip)]
    TakeBack(u64),

    Challenge {
        word: String,
        player: Option<String>,
    },
    /// Asks that one of a player's entries without points have some. Only the host names the `player`.
    Rescue {
        word: String,
        player: Option<String>,
    },
    Same {
        words: [String; 2],
        player: Option<String>,
    },
    Different {
        words: [String; 2],
        player: Option<String>,
    },
    /// Raises any motion, and takes no side.
    #[serde(skip)]
    Put(Decision),
    Withdraw {
        question: String,
    },
    ShowPicture {
        yes: bool,
    },
    Point {
        question: String,
        x: f32,
        y: f32,
    },
    Vote {
        question: String,
        yes: bool,
    },
    /// Ticks or unticks a line of the checklist, by its first question.
    #[serde(skip)]
    Tick {
        question: String,
        yes: bool,
    },
    /// A voter's answer to a roll call. The last that is missing settles the motion.
    #[serde(skip)]
    Cast {
        question: String,
        voter: Player,
        yes: bool,
    },

    Settle {
        question: String,
        yes: bool,
    },
    /// So many voters are for the answer that gives points.
    #[serde(skip)]
    ShowHands {
        question: String,
        hands: usize,
    },
    /// Settles the motion without waiting for the rest of the roll call.
    #[serde(skip)]
    CountBallots {
        question: String,
    },
    /// Settles questions of the checklist. Those that it leaves out are asked one by one.
    #[serde(skip)]
    Check(Vec<Decision>),
    /// Leaves a question for later. To skip the rule on phrases is to be asked about each.
    #[serde(skip)]
    Skip {
        question: String,
    },
    /// Brings back the questions that were skipped.
    #[serde(skip)]
    AskAgain,
    /// Takes back the last ruling or skip.
    #[serde(skip)]
    Undo,
    /// Takes back whatever made the ruling with this id.
    Annul {
        ruling: String,
    },
    #[serde(skip)]
    Drop(Ruling),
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

impl Action {
    pub(super) fn is_open_to_seats(&self) -> bool {
        matches!(
            self,
            Self::Ready
                | Self::NotReady
                | Self::GiveNameBack
                | Self::OfferLateList { .. }
                | Self::Team { player: None, .. }
                | Self::Challenge { .. }
                | Self::Rescue { player: None, .. }
                | Self::Same { .. }
                | Self::Different { .. }
                | Self::Withdraw { .. }
                | Self::Point { .. }
                | Self::Vote { .. }
        )
    }

    /// A sheet takes a while to type, and goes to its round wherever the game has got to meanwhile.
    pub(super) fn names_its_round(&self) -> bool {
        matches!(
            self,
            Self::Paper { .. }
                | Self::Correct { .. }
                | Self::OfferLateList { .. }
                | Self::AnswerLateList { .. }
        )
    }
}

impl From<Event> for Outcome {
    fn from(event: Event) -> Self {
        Self { event: Some(event), warnings: Vec::new() }
    }
}

impl From<Ruled> for Outcome {
    fn from(ruled: Ruled) -> Self {
        Self { event: Some(Event::Ruled(ruled.change)), warnings: ruled.warnings }
    }
}

impl From<Vec<Warning>> for Outcome {
    fn from(warnings: Vec<Warning>) -> Self {
        Self { event: None, warnings }
    }
}
