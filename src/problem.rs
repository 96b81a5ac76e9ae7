//! Errors and warnings as plain data. `report` words them, in each language.

use std::io;
use std::path::{Path, PathBuf};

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
        path: PathBuf,
        player: String,
        nearest: Option<String>,
    },
    BadName {
        name: String,
    },
    Roster(RosterFault),
    SheetExists {
        path: PathBuf,
        can_add: bool,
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
    LonePlayer {
        game: PathBuf,
    },

    /// The terminal or standard output failed.
    Terminal(io::Error),
    VoteNeedsTerminal,
    PlayNeedsTerminal,
}

/// A file that can be no sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Picture,
    Pdf,
    Workbook,
    /// From a word processor whose format is closed: `.doc`, `.pages`.
    Document,
    Archive,
    Other,
}

#[derive(Debug, PartialEq, Eq)]
pub enum SheetFault {
    Binary(Binary),
    Damaged,
    TooLarge { mebibytes: usize },
    TooManyEntries { line: u32, limit: usize },
    LongEntry { line: u32, limit: usize },
}

#[derive(Debug)]
pub enum TomlFault {
    NotText,
    /// The parser's own words, in English, and the line that it stopped on.
    Syntax {
        detail: String,
        text: String,
    },
    /// A top-level key that stands below a `[table]`, and so belongs to it.
    Misplaced {
        key: String,
    },
    Newer {
        format: i64,
    },
    UnknownKey {
        key: String,
        nearest: &'static str,
    },
    BadValue {
        key: String,
        expected: Expected,
    },
    Roster(RosterFault),
    /// A ruling with no verdict, with several, or with `player` or `uses` out of place.
    BadRuling,
    TallyDisagrees,
}

#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Number { least: u64, most: u64 },
    Lang,
    Letter,
    Letters,
    Text,
    Names,
    TwoWords,
    Boolean,
    Table,
    Rulings,
}

#[derive(Debug)]
pub enum RosterFault {
    TwicePlayer { player: String },
    TwiceTeam { team: String },
    TwoTeams { player: String, first: String, second: String },
}

#[derive(Debug, PartialEq, Eq)]
pub enum ImportFault {
    File(SheetFault),
    Empty,
    UnclearShape,
    UnclearColumns {
        headers: Vec<String>,
    },
    NoSuchColumn {
        column: String,
        headers: Vec<String>,
    },
    UnclosedQuote {
        line: usize,
    },
    Nameless {
        line: usize,
        text: String,
    },
    /// Each name with the rows or columns that it stands in.
    Repeated {
        in_rows: bool,
        names: Vec<(String, Vec<usize>)>,
    },
    Sheet {
        player: String,
        fault: SheetFault,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum RulingFault {
    NoSuchWord {
        word: String,
        round: u32,
        nearest: Option<String>,
    },
    NoSuchPlayer {
        player: String,
        nearest: Option<String>,
    },
    NotOnSheet {
        word: String,
        player: String,
    },
    OneSpelling {
        first: String,
        second: String,
    },
    TooFewUses {
        word: String,
        player: String,
        written: usize,
    },
    /// The word to forget is one that a ruling in the way names.
    Contradiction {
        first: String,
        second: String,
        are_same: bool,
        forget: String,
    },
    SplitVerdict {
        accepted: String,
        rejected: String,
    },
    NothingToForget {
        word: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    NotASheet { path: PathBuf, kind: Binary },
    NotARound { folder: PathBuf },
    Grid { path: PathBuf },
    Forgotten { paths: Vec<PathBuf> },
    SplitOnSpaces { path: PathBuf, entries: Vec<String> },
    RunOn { path: PathBuf, line: u32, text: String },
    InHeading { path: PathBuf, texts: Vec<String> },
    Skipped { path: PathBuf, texts: Vec<String> },

    InferredLetter { location: RoundLocation, letter: char },
    DetectedLanguage { location: Option<RoundLocation>, lang: &'static str },
    OtherLanguage { location: Option<RoundLocation>, set: &'static str, better: &'static str },
    Crowd { location: RoundLocation, limit: usize },
    GoneWord { location: RoundLocation, words: Vec<String>, player: Option<String> },
    Contradiction { location: RoundLocation, first: String, second: String },

    MissingSheet { game: PathBuf, player: String, rounds: Vec<u32>, near: Option<String> },
    UnequalTeams { sizes: Vec<(String, usize)> },
    NearNames { first: String, second: String },
    UnequalGames { fewest: (String, usize), most: (String, usize) },
    UnequalLengths { shortest: (PathBuf, usize), longest: (PathBuf, usize) },

    PastLastRound { number: u32, rounds: u32 },
    LetterUsed { letter: char, round: u32 },
    PictureUsed { picture: String, round: u32 },
    NewName { player: String, near: String },
}

impl Problem {
    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Read { path: path.to_owned(), error }
    }

    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Write { path: path.to_owned(), error }
    }
}

impl Warning {
    /// Whether it only says what was worked out, with nothing to mend.
    pub fn is_note(&self) -> bool {
        matches!(self, Self::InferredLetter { .. } | Self::DetectedLanguage { .. })
    }
}

impl RosterFault {
    /// The team in which the fault shows.
    pub fn team(&self) -> Option<&str> {
        match self {
            Self::TwicePlayer { .. } => None,
            Self::TwiceTeam { team } | Self::TwoTeams { second: team, .. } => Some(team),
        }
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

/// These only let `cli` carry problems in an `anyhow::Error`. Users read `report`'s wording.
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
