//! What can be wrong with a file, a list of players or a ruling.

/// A file that can be no sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Picture,
    Pdf,
    /// In a format that we cannot read, or where one list is wanted and it holds more.
    Workbook,
    /// From a word processor whose format is closed: `.doc`, `.pages`.
    Document,
    Archive,
    Other,
}

#[derive(Debug, PartialEq, Eq)]
pub enum SheetFault {
    Binary(Binary),
    /// The file has NULs, or bytes that are no letters in its encoding.
    NotText,
    Damaged,
    TooLarge {
        mebibytes: usize,
    },
    TooManyEntries {
        line: u32,
        limit: usize,
    },
    LongEntry {
        line: u32,
        limit: usize,
    },
    TooManyRows {
        limit: usize,
    },
    TooManyColumns {
        limit: usize,
    },
    TooManyCells {
        limit: usize,
    },
    TooManyTabs {
        limit: usize,
    },
    UnclosedQuote {
        line: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PictureFault {
    OtherFormat,
    TooLarge,
    Damaged,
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
        nearest: Option<&'static str>,
        known: &'static [&'static str],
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
    Things,
    Rounds,
    TeamScore,
    Phrases,
}

#[derive(Debug)]
pub enum RosterFault {
    TwicePlayer { player: String },
    NameTaken { player: String },
    BothPlayed { old: String, new: String, round: u32 },
    TeamName { team: String },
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
    /// The file's rows or tabs are numbered by round, and none has the wanted number.
    OtherRounds {
        wanted: u32,
        found: Vec<u32>,
    },
    NoRound {
        line: usize,
    },
    SecondHeader {
        line: usize,
    },
    NamesLikeWords {
        names: Vec<String>,
    },
    NamesLikeHeaders {
        names: Vec<String>,
    },
    /// Names in a chat that may each be two people's.
    Namesakes {
        names: Vec<String>,
    },
    /// Answers that would go to nobody.
    NoSender {
        line: usize,
        text: String,
    },
    /// A text beside a time or before a colon, which may be a sender's name or an answer.
    UnclearHeader {
        line: usize,
        text: String,
    },
    /// The chat calls a player "You".
    Oneself {
        name: String,
    },
    LongLine {
        line: usize,
        mebibytes: usize,
    },
    OtherTeam {
        player: String,
        team: String,
        new: String,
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
    NobodyRepeats {
        word: String,
        uses: u32,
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
    /// A ruling cannot be taken back, since its words or the rulings on them have changed.
    Overtaken,
}

impl RosterFault {
    /// The team in which the fault shows.
    pub fn team(&self) -> Option<&str> {
        match self {
            Self::TwicePlayer { .. } | Self::NameTaken { .. } | Self::BothPlayed { .. } => None,
            Self::TeamName { team } | Self::TwiceTeam { team } | Self::TwoTeams { second: team, .. } => {
                Some(team)
            }
        }
    }
}
