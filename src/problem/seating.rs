//! What can be wrong with a seated tournament, and what may make one unfair.

use std::path::PathBuf;

use super::{Problem, Problems, Warning};

#[derive(Debug)]
pub enum SeatingFault {
    PlayerCount {
        count: usize,
        limit: usize,
    },
    /// An odd number of players, in pairs.
    LoneSeat {
        players: usize,
    },
    ShortDeck {
        rounds: u32,
        cards: u32,
    },
    TooManyHeats {
        limit: usize,
    },
    /// A line of the file of names.
    BadLine {
        path: PathBuf,
        line: usize,
        cause: Box<Problem>,
    },
    SeveralNames {
        text: String,
    },
    /// A team's member who is not among the players.
    NotListed {
        name: String,
        nearest: Option<String>,
    },
    NotSeated {
        name: String,
        heat: u32,
        nearest: Option<String>,
    },
    NobodyToDrop {
        name: String,
        heat: u32,
        nearest: Option<String>,
    },
    AlreadySeated {
        name: String,
    },
    TwoTables {
        name: String,
        tables: [u32; 2],
    },
    /// Two tables, each with its last used round.
    UnevenRounds {
        tables: [(PathBuf, u32); 2],
    },
    /// The first round that some tables have not got to, with its letter if that is clear.
    TablesBehind {
        behind: Vec<PathBuf>,
        round: u32,
        letter: Option<char>,
    },
    /// Two tables, each with the letter that it would draw.
    UnevenLetters {
        tables: [(PathBuf, char); 2],
    },
    /// No table has played this round or, with none, any.
    NoWords {
        round: Option<u32>,
    },
    NoTableHasBoth {
        words: Vec<String>,
    },
    OpenQuestions {
        round: u32,
        tables: Vec<PathBuf>,
    },
    /// What one table has against a change for the whole heat.
    AtTable {
        table: PathBuf,
        cause: Box<Problem>,
    },
    SeatedElsewhere {
        name: String,
        heat: u32,
        table: u32,
    },
    NoRoundLeft {
        name: String,
    },
    /// A name that is added is in the plan, and away.
    OnlyAway {
        name: String,
    },
    RenameAtTable {
        tournament: PathBuf,
        old: String,
        new: String,
    },

    PlanExists {
        folder: PathBuf,
    },
    InTheWay {
        path: PathBuf,
    },
    NoPlan {
        folder: PathBuf,
    },
    MissingTables {
        heat: PathBuf,
        found: usize,
        seated: usize,
    },
    TwinFolders {
        first: PathBuf,
        second: PathBuf,
    },
    /// A folder that holds a heat or a table, but is not called `word` and a number.
    Misnamed {
        folder: PathBuf,
        word: &'static str,
    },
    /// A game's folder, or a heat's, is taken for a tournament's.
    NotATournament {
        folder: PathBuf,
    },
    /// A tournament's folder, or a heat's, is taken for a game's. `table` is one of its games.
    NotAGame {
        folder: PathBuf,
        table: PathBuf,
    },
    NoGameBegun {
        folders: Vec<PathBuf>,
        passed_over: Vec<Warning>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatingDoubt {
    /// Heats that are still to come.
    HeatsNotBegun {
        heats: Vec<u32>,
    },
    NotBegun {
        games: Vec<PathBuf>,
    },
    /// In a game that has not begun, and in no round's folder.
    LooseSheets {
        paths: Vec<PathBuf>,
    },
    /// A game that was played again inside a table's folder.
    LaterGame {
        folder: PathBuf,
    },
    /// Each game comes with the letter that it had in the round.
    OtherLetter {
        round: u32,
        odd: (PathBuf, char),
        usual: (PathBuf, char),
    },
    /// Each game comes with its points for a unique and a shared word.
    OtherPoints {
        odd: (PathBuf, [u32; 2]),
        usual: (PathBuf, [u32; 2]),
    },
    /// Two tables of one heat count this player.
    TwoTables {
        name: String,
        games: [PathBuf; 2],
    },
    SeatedThoughAway {
        players: Vec<String>,
        heat: u32,
    },
    /// A vote for the heat does not reach these tables.
    NoWordsYet {
        round: u32,
        tables: Vec<PathBuf>,
    },
    /// A table that is behind still has a question in this round.
    EarlierQuestions {
        heat: PathBuf,
        round: u32,
    },
    /// Another table's ruling, as a flag of `vote` and its words, would change the round at these tables too.
    UnsharedRuling {
        heat: PathBuf,
        round: u32,
        flag: &'static str,
        words: Vec<String>,
        tables: Vec<u32>,
    },
    /// A newcomer is not seated in the heat that was asked for.
    HeatOver {
        name: String,
        heat: u32,
    },
    /// A game in the tournament's folder that is no seated table.
    NotRenamed {
        game: PathBuf,
        old: String,
        new: String,
    },
    /// A newcomer has the name of a player of this heat.
    KnownName {
        name: String,
        heat: u32,
    },
    /// A heat was seated by a ranking that may still change.
    EarlyRanking {
        heat: u32,
    },
}

impl From<SeatingFault> for Problem {
    fn from(fault: SeatingFault) -> Self {
        Self::Seating(fault)
    }
}

impl From<SeatingFault> for Problems {
    fn from(fault: SeatingFault) -> Self {
        Problem::from(fault).into()
    }
}
