//! Where a game stands, and what may be done next.
//!
//! A front end calls [`Evening::refresh`] to read the folder, draws [`Evening::view`], and turns
//! what people do into [`Evening::act`]. Nothing here reads a clock or a key, or words a sentence.
//!
//! ```text
//! between rounds ──▶ drawn ──▶ glass ──▶ gathering ──▶ voting ──▶ closed: between rounds
//! ```
//!
//! All that lasts is in the folder, which other programs may change at any moment. An evening adds
//! only which round the table is in and how far, the glass, and what can be undone. It stays with
//! its round until the table leaves it, whatever is drawn or closed elsewhere.

mod action;
#[path = "rounds.rs"]
mod carry_out;
mod challenge;
mod facts;
mod glass;
mod reading;
pub mod room;
#[path = "sheets.rs"]
mod seats;
mod shelved;
mod view;
mod vote;

use std::time::Instant;

pub use action::{Action, Actor, Event, Outcome, Phase, Step, VoteAction};
pub use challenge::Rescue;
use facts::Facts;
pub use facts::Next;
pub use glass::Glass;
use reading::Credits;
pub use seats::{Seat, Sheet, is_seated};
pub use shelved::{Progress, Shelved};
pub use view::{Scene, View};
use vote::Vote;
pub use vote::{Asked, VoteView};

use crate::problem::{Problem, Problems, Result};
use crate::rules::Game;
use crate::store::{self, GameFolder, Inbox, Lock, Overrides, Selection};
use crate::words::{Lang, Letters, Vocabulary};

pub struct Evening {
    game: GameFolder,
    purpose: Purpose,
    /// The language that words are taken to be in until the settings or the words say otherwise.
    usual_lang: Lang,
    vocabulary: Vocabulary,
    /// The folder as last read.
    facts: Facts,
    /// Why the folder could not be read the last time, if it could not.
    trouble: Vec<Problem>,
    stage: Stage,
    /// Counts the steps, so that no two are alike.
    serial: u64,
    /// The letters that the table has put back.
    refused: Letters,
    credits: Credits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// A whole game among the players of the folder.
    Table,
    /// A whole game in a [`room::Room`], whose players the folder may not know yet.
    Room,
    /// One round's vote and no more.
    Vote,
}

enum Stage {
    /// `standings` holds the rounds that are done, if any is.
    Between {
        standings: Result<Option<Box<Game>>>,
    },
    Drawn {
        round: u32,
    },
    /// Once the glass has run out, the sheets are gathered.
    Writing {
        round: u32,
        glass: Option<Glass>,
        seats: Vec<Seat>,
    },
    Voting(Box<Vote>),
}

impl Evening {
    /// A whole game, taken up where its folder says that it stopped.
    pub fn open(game: GameFolder, usual_lang: Lang) -> Result<Self> {
        let facts = Facts::read(&game)?;
        let next = facts.next();
        let mut evening = Self { facts, usual_lang, ..Self::new(game) };
        if let Next::Resume(round) = next {
            evening.enter(round)?;
        }
        evening.refresh();
        Ok(evening)
    }

    /// The vote on the round that `selection` names, which has this number.
    pub fn vote(round: u32, selection: Selection, overrides: Overrides) -> Self {
        let mut evening = Self { purpose: Purpose::Vote, ..Self::new(selection.home()) };
        evening.stage =
            Stage::Voting(Box::new(Vote::new(round, selection, overrides, &mut evening.vocabulary)));
        evening
    }

    fn new(game: GameFolder) -> Self {
        Self {
            game,
            purpose: Purpose::Table,
            usual_lang: Lang::default(),
            vocabulary: Vocabulary::default(),
            facts: Facts::default(),
            trouble: Vec::new(),
            stage: Stage::Between { standings: Ok(None) },
            serial: 0,
            refused: Letters::default(),
            credits: Credits::default(),
        }
    }

    /// Reads the folder again. What is wrong with it shows in the view.
    pub fn refresh(&mut self) {
        self.trouble = match self.follow_folder() {
            Ok(()) => Vec::new(),
            Err(Problems(problems)) => problems,
        };
    }

    /// Carries out an action, if it is still what `actor` may do at `step`. That is checked under
    /// the game's lock, against the folder as it then is. A refused action changes nothing.
    pub fn act(&mut self, actor: &Actor, step: Step, action: Action, now: Instant) -> Result<Outcome> {
        if !actor.may(&action) {
            return Err(Problem::NotAllowed.into());
        }
        let lock = store::lock(&self.game)?;
        self.refresh();
        let view = self.view(now);
        if view.step.phase == Phase::Trouble {
            // Reading the folder again gives its faults, which say more than that the step is stale.
            return self.follow_folder().and(Err(Problem::Stale.into()));
        }
        if view.step != step || !view.allows(&action) {
            return Err(Problem::Stale.into());
        }
        let outcome = self.carry_out(&lock, step, action.clone(), now);
        if action.ends_step(&outcome) {
            self.serial += 1;
        }
        if outcome.is_ok() {
            self.hold_round(&lock);
        }
        drop(lock);
        self.refresh();
        outcome
    }

    /// Marks the round that the table is in, so that no later round is taken up before it.
    fn hold_round(&self, lock: &Lock) {
        if let Some(round) = self.round().filter(|&round| !self.facts.is_done(round))
            && let Some(stored) = self.facts.round(round)
        {
            // The action is done, and all that a failure here can cost is where a restart begins.
            let _ = store::hold_open(lock, &self.game, &stored.input);
        }
    }

    fn follow_folder(&mut self) -> Result<()> {
        if self.purpose != Purpose::Vote {
            let letter = |evening: &Self| evening.round().and_then(|round| evening.facts.letter(round));
            let letter_before = letter(self);
            self.facts = Facts::read(&self.game)?;
            if let Some(round) = self.round() {
                self.follow_round(round, letter(self) != letter_before);
            }
        }
        match &mut self.stage {
            // A room scores the game and seats its players itself, once for several of our steps.
            Stage::Between { .. } | Stage::Writing { .. } if self.purpose == Purpose::Room => {}
            Stage::Between { standings } => {
                *standings =
                    self.facts.standings(&self.game, &mut self.vocabulary).map(|game| game.map(Box::new))
            }
            Stage::Drawn { .. } => {}
            Stage::Writing { round, seats, .. } => {
                *seats = seats::read(&Inbox::open(&self.game, Some(*round))?, &self.facts)?
            }
            Stage::Voting(vote) => vote.refresh(&mut self.vocabulary),
        }
        Ok(())
    }

    /// Takes in what was done elsewhere to the round that the table is in.
    fn follow_round(&mut self, round: u32, has_new_letter: bool) {
        let is_played = self.facts.round(round).map(|stored| stored.is_played);
        self.stage = match (&self.stage, is_played) {
            (_, None) => Stage::Between { standings: Ok(None) },
            (Stage::Drawn { .. }, Some(true)) => Stage::gathering(round),
            (Stage::Writing { glass: Some(_), .. }, Some(false)) if has_new_letter => Stage::Drawn { round },
            _ => return,
        };
        self.serial += 1;
    }

    /// Goes into a used round, as far as its files show that the table had got.
    fn enter(&mut self, round: u32) -> Result<()> {
        let stored = self.facts.round(round).ok_or(Problem::Stale)?;
        let record = &stored.input.record;
        self.credits = Credits::default();
        self.stage = if record.is_closed || !record.rulings.is_empty() {
            self.voting(round)?
        } else if stored.is_played || !stored.input.drafts.is_empty() {
            Stage::gathering(round)
        } else {
            Stage::Drawn { round }
        };
        Ok(())
    }

    fn voting(&mut self, round: u32) -> Result<Stage> {
        let selection = Selection::round(self.game.clone(), self.game.existing_round(round)?).counted();
        Ok(Stage::Voting(Box::new(Vote::new(round, selection, Overrides::default(), &mut self.vocabulary))))
    }

    /// The round that the table is in.
    fn round(&self) -> Option<u32> {
        match &self.stage {
            Stage::Between { .. } => None,
            Stage::Drawn { round } | Stage::Writing { round, .. } => Some(*round),
            Stage::Voting(vote) => Some(vote.round),
        }
    }
}

impl Stage {
    fn gathering(round: u32) -> Self {
        Self::Writing { round, glass: None, seats: Vec::new() }
    }
}

#[cfg(test)]
#[path = "tests/terminal/mod.rs"]
mod tests;
