//! What mends a problem, where the means depend on the front end: the same remedy is a command on
//! the command line and a key in a dialogue. Advice that holds anywhere, such as to rename a file,
//! is worded with its cause.

use std::path::Path;

use super::{Binary, ImportFault, Problem, RoundLocation, RulingFault, SheetFault, Unread, Warning};

pub enum Remedy<'a> {
    RecordLetter {
        location: &'a RoundLocation,
    },
    MendOrConfirmLetter {
        location: &'a RoundLocation,
        recorded: char,
        seen: char,
    },
    RefillDeck,
    GiveLanguage,
    SetLanguage {
        lang: Option<&'a str>,
    },

    TypeSheetIn,
    SaveAsText,
    Unpack,
    ImportWorkbook,
    Import {
        path: &'a Path,
        round: Option<u32>,
    },
    AddToOrReplaceSheet,
    ReplaceSheet,
    NameShape,
    NameColumns,
    Keep,
    NameRound,
    VouchForName,
    NameOneself,
    ChangeTeam,

    AddPlayer {
        game: &'a Path,
        player: &'a str,
    },
    ListPlayers,
    RecordAbsence {
        round: u32,
    },
    Vote {
        location: &'a RoundLocation,
    },

    CountHomonym,
    Accept {
        location: &'a RoundLocation,
        word: &'a str,
    },
    Part {
        location: &'a RoundLocation,
        words: [&'a str; 2],
    },
    /// Drop a ruling that stands in the way of a new one.
    ForgetFirst {
        word: &'a str,
    },
    /// Drop a stored ruling that is being ignored.
    Forget {
        location: &'a RoundLocation,
        word: &'a str,
    },

    ScoreGamesApart,
}

impl Problem {
    pub fn remedy(&self) -> Option<Remedy<'_>> {
        Some(match self {
            Self::UnclearLetter { location } | Self::AlreadyPlayed { location } => {
                Remedy::RecordLetter { location }
            }
            &Self::StaleLetter { ref location, recorded, seen } => {
                Remedy::MendOrConfirmLetter { location, recorded, seen }
            }
            Self::EmptyDeck { .. } => Remedy::RefillDeck,
            Self::Sheet { fault, .. }
            | Self::Import { fault: ImportFault::File(fault) | ImportFault::Sheet { fault, .. }, .. } => {
                match fault {
                    SheetFault::Binary(kind) => kind.remedy(),
                    _ => return None,
                }
            }
            Self::Import { fault: ImportFault::Empty | ImportFault::UnclearShape, .. } => Remedy::NameShape,
            Self::Import { fault: ImportFault::UnclearColumns { .. }, .. } => Remedy::NameColumns,
            Self::Import { fault: ImportFault::Repeated { .. }, .. } => Remedy::Keep,
            Self::Import { fault: ImportFault::OtherRounds { .. }, .. } => Remedy::NameRound,
            Self::Import {
                fault:
                    ImportFault::NamesLikeWords { .. }
                    | ImportFault::NamesLikeHeaders { .. }
                    | ImportFault::UnclearHeader { .. },
                ..
            } => Remedy::VouchForName,
            Self::Import { fault: ImportFault::Oneself { .. }, .. } => Remedy::NameOneself,
            Self::Import { fault: ImportFault::OtherTeam { .. }, .. } => Remedy::ChangeTeam,
            Self::SheetExists { can_add: true, .. } => Remedy::AddToOrReplaceSheet,
            Self::SheetExists { can_add: false, .. } => Remedy::ReplaceSheet,
            Self::Stranger { game, player, can_join: true, .. } => Remedy::AddPlayer { game, player },
            Self::NotAPlayer { .. } => Remedy::ListPlayers,
            Self::OpenQuestions { location, .. } => Remedy::Vote { location },
            Self::Ruling(RulingFault::OneSpelling { .. }) => Remedy::CountHomonym,
            Self::Ruling(
                RulingFault::Contradiction { forget: word, .. }
                | RulingFault::SplitVerdict { rejected: word, .. },
            ) => Remedy::ForgetFirst { word },
            Self::SeveralGames { .. } => Remedy::ScoreGamesApart,
            _ => return None,
        })
    }
}

impl Warning {
    pub fn remedy(&self) -> Option<Remedy<'_>> {
        Some(match self {
            Self::Unread { why: Unread::Binary(kind), .. } => kind.remedy(),
            Self::MissingSheet { near: None, rounds, .. } => {
                Remedy::RecordAbsence { round: *rounds.first()? }
            }
            &Self::Unread { ref path, why: Unread::Grid { round } } => Remedy::Import { path, round },
            Self::DetectedLanguage { .. } => Remedy::SetLanguage { lang: None },
            Self::UnknownLanguage { .. } => Remedy::GiveLanguage,
            Self::OtherLanguage { better, .. } => Remedy::SetLanguage { lang: Some(better) },
            Self::GoneWord { location, words, .. } => Remedy::Forget { location, word: words.last()? },
            Self::Overreach { location, ruled, reached } => {
                Remedy::Part { location, words: [ruled, reached] }
            }
            Self::JoinedWithoutLetter { location, word, .. } => Remedy::Accept { location, word },
            Self::Contradiction { location, second, .. } => Remedy::Forget { location, word: second },
            _ => return None,
        })
    }
}

impl Binary {
    fn remedy(self) -> Remedy<'static> {
        match self {
            Self::Picture | Self::Pdf => Remedy::TypeSheetIn,
            Self::Workbook => Remedy::ImportWorkbook,
            Self::Document | Self::Other => Remedy::SaveAsText,
            Self::Archive => Remedy::Unpack,
        }
    }
}
