//! What the user should know, though it stops nothing.

use std::path::PathBuf;

use super::{Binary, PictureFault, RoundLocation, SeatingDoubt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    Unread {
        path: PathBuf,
        why: Unread,
    },
    Forgotten {
        paths: Vec<PathBuf>,
    },
    SplitOnSpaces {
        path: PathBuf,
        entries: Vec<String>,
    },
    RunOn {
        path: PathBuf,
        line: u32,
        text: String,
    },
    LikelyCopy {
        copy: PathBuf,
        original: PathBuf,
    },

    Skipped {
        path: PathBuf,
        texts: Vec<String>,
    },
    Doubtful {
        path: PathBuf,
        player: String,
        text: String,
    },
    Dropped {
        path: PathBuf,
        dropped: Dropped,
    },
    OtherRounds {
        path: PathBuf,
        rows: usize,
    },
    OtherTabs {
        path: PathBuf,
        tabs: Vec<String>,
    },
    TabOfOtherRound {
        path: PathBuf,
        tab: String,
    },
    Newcomers {
        players: Vec<String>,
    },
    InNoTeam {
        players: Vec<String>,
    },

    InferredLetter {
        location: RoundLocation,
        letter: char,
    },
    DetectedLanguage {
        location: Option<RoundLocation>,
        lang: &'static str,
    },
    /// No language knows most of the words, which were matched as `lang`.
    UnknownLanguage {
        location: Option<RoundLocation>,
        lang: &'static str,
    },
    OtherLanguage {
        location: Option<RoundLocation>,
        set: &'static str,
        better: &'static str,
    },
    Crowd {
        location: RoundLocation,
        limit: usize,
    },
    GoneWord {
        location: RoundLocation,
        words: Vec<String>,
        player: Option<String>,
    },
    Contradiction {
        location: RoundLocation,
        first: String,
        second: String,
    },
    Overreach {
        location: RoundLocation,
        ruled: String,
        reached: String,
    },
    JoinedWithoutLetter {
        location: RoundLocation,
        word: String,
        letter: char,
    },
    TooManyHands {
        hands: usize,
        voters: usize,
        round: u32,
    },

    MissingSheet {
        game: PathBuf,
        player: String,
        rounds: Vec<u32>,
        near: Option<String>,
    },
    UnequalTeams {
        sizes: Vec<(String, usize)>,
    },
    NearNames {
        first: String,
        second: String,
    },
    UnequalGames {
        fewest: (String, usize),
        most: (String, usize),
    },
    UnequalLengths {
        shortest: (PathBuf, usize),
        longest: (PathBuf, usize),
    },

    Seating(SeatingDoubt),

    PastLastRound {
        number: u32,
        rounds: u32,
    },
    LetterUsed {
        letter: char,
        round: u32,
    },
    /// The settings fix another letter for the round.
    OffPlan {
        round: u32,
        letter: char,
        fixed: char,
    },
    PictureUsed {
        picture: String,
        round: u32,
    },
    /// A letter that the deck leaves out was given for a built-in picture.
    FewToFind {
        letter: char,
        count: usize,
    },
    /// No language is set, and the words are in another than the one that the picture was made for.
    PictureInOtherLanguage {
        location: RoundLocation,
        lang: &'static str,
    },
    SkippedPictures {
        names: Vec<String>,
        fault: PictureFault,
    },
    NewName {
        player: String,
        near: String,
    },
}

/// Why a file is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    Binary(Binary),
    /// A table of several rows and columns. The round is given if the file lies in one's folder.
    Grid {
        round: Option<u32>,
    },
    /// A folder with nearly a round's name.
    NotARound,
    /// Settings under a wrong name, or in a wrong place.
    Settings,
    /// A stand-in for a file that is not on this disk yet.
    Placeholder,
    Shortcut,
    BrokenLink,
    Hidden,
    /// A backup or the like. It gets a warning only if it is named on the command line.
    Litter,
    /// Our own output, of which the same holds.
    Report,
    ReportAndMore,
}

/// A row or a column that gave way to a later one of the same player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dropped {
    pub player: String,
    pub in_rows: bool,
    pub position: usize,
    pub text: String,
}

impl Warning {
    /// Whether it only says what was worked out, with nothing to mend.
    pub fn is_note(&self) -> bool {
        matches!(
            self,
            Self::InferredLetter { .. }
                | Self::DetectedLanguage { .. }
                | Self::OtherRounds { .. }
                | Self::Seating(SeatingDoubt::HeatsNotBegun { .. })
        )
    }
}
