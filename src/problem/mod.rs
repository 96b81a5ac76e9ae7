//! Errors and warnings as plain data. `report` words them, in each language.
//!
//! A [`Problem`] or a [`Warning`] is a cause. What mends it is a [`Remedy`].

mod fault;
mod hosting;
mod remedy;
mod seating;
mod warning;

use std::io;
use std::path::{Path, PathBuf};

pub use fault::{
    Binary, Expected, ImportFault, PictureFault, RosterFault, RulingFault, SheetFault, TomlFault,
};
pub use hosting::HostFault;
pub use remedy::Remedy;
pub use seating::{SeatingDoubt, SeatingFault};
pub use warning::{Dropped, Unread, Warning};

/// Of more errors or warnings than this that are alike, the rest are summed up.
pub const MOST_ALIKE: usize = 12;

pub type Result<T, E = Problems> = std::result::Result<T, E>;

/// All that one run found wrong, so that it can all be mended before the next.
#[derive(Debug)]
pub struct Problems(pub Vec<Problem>);

/// Where a round is, for a message to name it and to print a command that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundLocation {
    pub number: u32,
    /// Holds `round.toml`.
    pub folder: PathBuf,
    /// Loose sheets belong to no game.
    pub game: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Problem {
    Read {
        path: PathBuf,
        error: io::Error,
    },
    Write {
        path: PathBuf,
        error: io::Error,
    },
    Sheet {
        path: PathBuf,
        fault: SheetFault,
    },
    Toml {
        path: PathBuf,
        line: usize,
        fault: TomlFault,
    },
    Import {
        path: PathBuf,
        fault: ImportFault,
    },
    Ruling(RulingFault),
    BadPair {
        path: PathBuf,
        line: usize,
    },
    NotAWord {
        text: String,
    },
    /// A word given to `compare`, perhaps on a line of a file.
    LongWord {
        text: String,
        place: Option<(PathBuf, usize)>,
        limit: usize,
    },
    SeveralWords {
        text: String,
    },

    NothingToScore {
        folder: PathBuf,
        rounds: Vec<PathBuf>,
        loose: Vec<PathBuf>,
        passed_over: Vec<Warning>,
    },
    NoSuchRound {
        number: u32,
        rounds: Vec<PathBuf>,
    },
    TwinRounds {
        first: PathBuf,
        second: PathBuf,
    },
    SeveralGames {
        first: PathBuf,
        second: PathBuf,
    },
    LooseAmongRounds {
        path: PathBuf,
    },
    OneRoundOnly,
    TooManySheets {
        folder: PathBuf,
        limit: usize,
    },
    TooManyEntries {
        folder: PathBuf,
        limit: usize,
    },
    UnclearLetter {
        location: RoundLocation,
    },
    StaleLetter {
        location: RoundLocation,
        recorded: char,
        seen: char,
    },

    TwinSheets {
        player: String,
        first: PathBuf,
        second: PathBuf,
    },
    Stranger {
        game: PathBuf,
        path: PathBuf,
        player: String,
        nearest: Option<String>,
        /// The name is fit to be added to the players.
        can_join: bool,
    },
    /// More files with the same problem as the one before.
    Likewise {
        paths: Vec<PathBuf>,
    },
    NotAPlayer {
        name: String,
        nearest: Option<String>,
    },
    /// Under a new name, the old one on the sheet would be read otherwise.
    SignedSheet {
        path: PathBuf,
        player: String,
    },
    UnfinishedRename {
        old: String,
        new: String,
    },
    UnfinishedImport {
        note: PathBuf,
    },
    /// A table's part of a change that was made for several.
    UnfinishedChange {
        note: PathBuf,
    },
    ChangedMeanwhile {
        path: PathBuf,
    },
    BadName {
        name: String,
    },
    Roster(RosterFault),
    SheetExists {
        path: PathBuf,
        can_add: bool,
    },
    /// The table has gone on to the game in this folder.
    LaterGame {
        folder: PathBuf,
    },
    InTheWay {
        path: PathBuf,
    },
    SettingsExist {
        path: PathBuf,
    },
    EmptyDeck {
        without: String,
        used: String,
    },
    AlreadyPlayed {
        location: RoundLocation,
    },
    /// With no round, none has been drawn.
    NoPicture {
        round: Option<u32>,
    },
    NothingToClose,
    OpenQuestions {
        location: RoundLocation,
        count: usize,
    },
    LonePlayer {
        game: PathBuf,
    },

    /// The action was meant for a moment that has passed, or has been done already.
    Stale,
    /// A player tried what only the host, or another player, may do.
    NotAllowed,
    Host(HostFault),
    Seating(SeatingFault),

    /// The terminal or standard output failed.
    Terminal(io::Error),
    VoteNeedsTerminal,
    PlayNeedsTerminal,
}

impl RoundLocation {
    pub const FILE: &str = "round.toml";

    pub fn file(&self) -> PathBuf {
        self.folder.join(Self::FILE)
    }
}

impl Problem {
    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Read { path: path.to_owned(), error }
    }

    /// The problems of files that all have the same, the first few in full.
    pub fn each_of<T>(mut files: Vec<(PathBuf, T)>, problem: impl Fn(PathBuf, T) -> Self) -> Vec<Self> {
        let others = files.split_off(files.len().min(MOST_ALIKE));
        let mut problems: Vec<_> = files.into_iter().map(|(path, detail)| problem(path, detail)).collect();
        if !others.is_empty() {
            problems.push(Self::Likewise { paths: others.into_iter().map(|(path, _)| path).collect() });
        }
        problems
    }

    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Write { path: path.to_owned(), error }
    }
}

impl Problems {
    pub fn check(problems: Vec<Problem>) -> Result<()> {
        if problems.is_empty() { Ok(()) } else { Err(Self(problems)) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl From<RulingFault> for Problems {
    fn from(fault: RulingFault) -> Self {
        Problem::Ruling(fault).into()
    }
}

/// Makes errors of problems, only so that `cli` can carry them in an `anyhow::Error`. Users read `report`'s
/// wording.
macro_rules! carried_as_errors {
    ($($kind:ty),*) => {$(
        impl std::error::Error for $kind {}
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{self:?}")
            }
        }
    )*};
}
pub(crate) use carried_as_errors;

carried_as_errors!(Problem, Problems);
