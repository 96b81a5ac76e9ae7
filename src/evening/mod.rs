//! Where a game stands, and what may be done next, in a terminal or on phones.
//!
//! ```text
//! lobby ──▶ countdown, or drawn ──▶ writing ──▶ voting ──▶ results, or over
//!                    ▲────────────────────────────────────────┘
//! ```
//!
//! A front end calls [`Evening::look`] when the folder may have changed and [`Evening::tick`] as time
//! passes, shows what `view.rs` gives, and turns what people do into [`Evening::act`]. Nothing here reads a
//! clock or a key, or words a sentence.
//!
//! All that a score depends on is in the folder, which other programs may change at any moment. The
//! [`Record`] holds the rest, and a server keeps it on disk for a restart.

mod act;
mod action;
mod agenda;
mod ballots;
mod facts;
mod flow;
mod follow;
mod glass;
mod heat_vote;
mod joining;
mod late;
mod lists;
mod motion;
mod options;
mod paper;
mod picture;
mod raise;
mod reading;
mod record;
mod rounds;
mod seat;
mod seating;
mod settle;
mod sheets;
mod shelved;
mod view;
mod vote;

use std::time::Instant;

pub use action::{Action, Actor, Event, Outcome};
pub use agenda::{Asked, decided_by};
use facts::Facts;
pub use facts::Next;
use foldhash::HashSet;
pub use glass::Glass;
pub use heat_vote::{HeatAction, HeatAsked, HeatEvent, HeatVote};
pub use late::LateList;
pub use lists::Saving;
pub use motion::{Motion, Origin};
pub use options::Options;
pub use picture::PictureId;
use reading::Credits;
pub use record::{Phase, Record};
pub use seat::{Seat, SeatId, Way};
pub use sheets::{PlayerSheet, Sheet};
pub use shelved::{Progress, Shelved};

use crate::problem::{Problem, Problems, Result, Warning};
use crate::rules::Game;
use crate::sheet::Player;
use crate::store::{Album, GameFolder, Overrides, Selection};
use crate::words::{Lang, Letter, Letters, Vocabulary};

pub struct Evening {
    folder: GameFolder,
    purpose: Purpose,
    /// The language that words are taken to be in until the settings or the words say otherwise.
    usual_lang: Lang,
    vocabulary: Vocabulary,
    /// The folder that the pictures come from, if they do.
    pictures: Option<Album>,
    /// It was given for this run, whatever the settings say.
    has_given_pictures: bool,

    record: Record,
    /// The record has changed since it was last kept.
    is_unkept: bool,
    /// The phase, the round and the letter that the record's step was counted for.
    counted: (Phase, u32, Option<Letter>),
    /// Counts the changes to what is the same for everybody.
    edition: u64,
    glass: Option<Glass>,
    /// After the bell, phones' lists are taken until then.
    last_call: Option<Instant>,
    /// Why the game could not go on by itself, and when that was tried.
    stuck: Option<(Problems, Instant)>,
    /// What was said of the round's letter, picture and paper sheets, for the big screen.
    warnings: Vec<Warning>,
    /// The letters that the table has put back.
    refused: Letters,
    credits: Credits,
    /// The big screen has the picture up: in the vote if the host says so, and after it unless the host does.
    shows_picture: bool,

    // The folder as last read.
    facts: Facts,
    /// Why it could not be read, if it could not.
    trouble: Vec<Problem>,
    lang: Lang,
    /// The players as the seats last followed them.
    players: Vec<Player>,
    /// Those who have a sheet in the round.
    with_sheet: HashSet<Player>,
    /// While a terminal gathers them, each player's sheet.
    sheets: Vec<PlayerSheet>,
    /// During a vote, a game of its round alone, so that a fault in another round stops no vote.
    voted: Result<Option<Game>>,
    standings: Result<Option<Game>>,
}

enum Purpose {
    /// A whole game at one keyboard, among the players of the folder.
    Table,
    /// A whole game on phones, whose players the folder may not know yet.
    Phones,
    /// The vote on these sheets, and no more.
    Vote(Selection, Overrides),
}

impl Evening {
    /// A game at one keyboard, taken up where its folder says that it stopped.
    pub fn at_table(folder: GameFolder, usual_lang: Lang, now: Instant) -> Result<Self> {
        let mut evening = Self::new(folder, Purpose::Table, usual_lang, Record::default());
        evening.facts = Facts::read(&evening.folder)?;
        evening.resume();
        evening.look(now);
        Ok(evening)
    }

    /// A game on phones, taken up where its folder and its `record` say that it stopped.
    pub fn on_phones(
        folder: GameFolder,
        usual_lang: Lang,
        pictures: Option<Album>,
        record: Record,
        now: Instant,
    ) -> Result<Self> {
        let has_given_pictures = pictures.is_some();
        let facts = options::settle_language(&folder, usual_lang, has_given_pictures)?;
        let mut evening = Self {
            facts,
            pictures,
            has_given_pictures,
            ..Self::new(folder, Purpose::Phones, usual_lang, record)
        };
        evening.restore(now);
        Ok(evening)
    }

    /// The vote on the round that `selection` names, which has this number.
    pub fn for_vote(round: u32, selection: Selection, overrides: Overrides, now: Instant) -> Self {
        let folder = selection.home();
        let mut evening =
            Self::new(folder, Purpose::Vote(selection, overrides), Lang::default(), Record::default());
        evening.open_vote(round);
        evening.look(now);
        evening
    }

    fn new(folder: GameFolder, purpose: Purpose, usual_lang: Lang, record: Record) -> Self {
        Self {
            folder,
            purpose,
            usual_lang,
            vocabulary: Vocabulary::default(),
            pictures: None,
            has_given_pictures: false,
            counted: (record.phase, record.round, record.letter()),
            shows_picture: record.phase.is_between_rounds(),
            record,
            is_unkept: true,
            edition: 0,
            glass: None,
            last_call: None,
            stuck: None,
            warnings: Vec::new(),
            refused: Letters::default(),
            credits: Credits::default(),
            facts: Facts::default(),
            trouble: Vec::new(),
            lang: usual_lang,
            players: Vec::new(),
            with_sheet: HashSet::default(),
            sheets: Vec::new(),
            voted: Ok(None),
            standings: Ok(None),
        }
    }

    fn is_on_phones(&self) -> bool {
        matches!(self.purpose, Purpose::Phones)
    }
}

#[cfg(test)]
mod tests;
