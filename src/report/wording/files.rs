//! What is wrong with a file: a sheet, a TOML file, or one to import.

use std::io::{self, ErrorKind};

use crate::problem::{Binary, Expected, RosterFault, RoundLocation, SheetFault, TomlFault, Unread};
use crate::sheet::printable;
use crate::text::{Describe, Messages};
use crate::words::Lang;

/// What a message about a round starts with.
impl Describe for RoundLocation {
    fn describe(&self, messages: &Messages) -> String {
        if self.folder.as_os_str().is_empty() {
            text!(messages, "file-loose-sheets")
        } else {
            self.folder.describe(messages)
        }
    }
}

impl Describe for io::Error {
    fn describe(&self, messages: &Messages) -> String {
        match self.kind() {
            ErrorKind::NotFound => text!(messages, "file-not-found"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => text!(messages, "file-denied"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => text!(messages, "file-not-a-folder"),
            ErrorKind::IsADirectory => text!(messages, "file-is-a-folder"),
            ErrorKind::NotSeekable => text!(messages, "file-is-a-pipe"),
            ErrorKind::StorageFull => text!(messages, "file-disk-full"),
            _ => text!(messages, "file-system-error", error = printable(&self.to_string())),
        }
    }
}

impl Describe for Binary {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::Picture => text!(messages, "file-kind-picture"),
            Self::Pdf => text!(messages, "file-kind-pdf"),
            Self::Workbook => text!(messages, "file-kind-workbook"),
            Self::Document => text!(messages, "file-kind-document"),
            Self::Archive => text!(messages, "file-kind-archive"),
            Self::Other => text!(messages, "file-kind-other"),
        }
    }
}

impl Describe for SheetFault {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::Binary(Binary::Workbook) => text!(messages, "sheet-workbook"),
            Self::Binary(kind) => text!(messages, "sheet-binary", kind),
            Self::NotText => text!(messages, "sheet-not-text"),
            Self::Damaged => text!(messages, "sheet-damaged"),
            Self::TooLarge { mebibytes } => text!(messages, "sheet-too-large", mebibytes),
            Self::TooManyEntries { line, limit } => text!(messages, "sheet-too-many-entries", line, limit),
            Self::TooManyRows { limit } => text!(messages, "sheet-too-many-rows", limit),
            Self::TooManyColumns { limit } => text!(messages, "sheet-too-many-columns", limit),
            Self::TooManyCells { limit } => text!(messages, "sheet-too-many-cells", limit),
            Self::TooManyTabs { limit } => text!(messages, "sheet-too-many-tabs", limit),
            Self::UnclosedQuote { line } => text!(messages, "sheet-unclosed-quote", line),
            Self::LongEntry { line, limit } => text!(messages, "sheet-long-entry", line, limit),
        }
    }
}

impl Describe for Unread {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::Binary(kind) => text!(messages, "unread-binary", kind),
            Self::Grid { .. } => text!(messages, "unread-grid"),
            Self::NotARound => text!(messages, "unread-not-a-round"),
            Self::Settings => text!(messages, "unread-settings"),
            Self::Placeholder => text!(messages, "unread-placeholder"),
            Self::Shortcut => text!(messages, "unread-shortcut"),
            Self::BrokenLink => text!(messages, "unread-broken-link"),
            Self::Hidden => text!(messages, "unread-hidden"),
            Self::Litter => text!(messages, "unread-litter"),
            Self::Report => text!(messages, "unread-report"),
            Self::ReportAndMore => text!(messages, "unread-report-and-more"),
        }
    }
}

impl Describe for TomlFault {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::NotText => text!(messages, "toml-not-text"),
            Self::Syntax { detail, text } => {
                // The parser's own words are English, so only an English reader is given them.
                let detail = if messages.locale.lang() == Lang::English {
                    format!(" ({})", printable(detail))
                } else {
                    String::new()
                };
                text!(messages, "toml-syntax", text = messages.quoted(text.trim()), detail)
            }
            Self::Misplaced { key } => text!(messages, "toml-misplaced", key),
            Self::Newer { format } => text!(messages, "toml-newer", format = format.to_string()),
            Self::UnknownKey { key, nearest: None, known } => {
                let known = messages.list(known.iter().map(|key| format!("`{key}`")));
                text!(messages, "toml-unknown-key", key = printable(key), known)
            }
            Self::UnknownKey { key, nearest: Some(nearest), .. } => {
                text!(messages, "toml-misspelt-key", key = printable(key), nearest)
            }
            Self::BadValue { key, expected } => {
                text!(messages, "toml-bad-value", key = printable(key), expected)
            }
            Self::Roster(fault) => fault.describe(messages),
            Self::BadRuling => text!(messages, "toml-bad-ruling"),
            Self::TallyDisagrees => text!(messages, "toml-tally-disagrees"),
        }
    }
}

impl Describe for Expected {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::Number { least, most } if least == most => {
                text!(messages, "expected-one-number", number = least)
            }
            // A seed may have more digits than a message's numbers hold.
            Self::Number { least, most } => {
                text!(messages, "expected-number", least, most = most.to_string())
            }
            Self::Lang => messages.choice(&Lang::ALL.map(|lang| format!("\"{}\"", lang.code()))),
            Self::Letter => text!(messages, "expected-letter"),
            Self::Letters => text!(messages, "expected-letters"),
            Self::Text => text!(messages, "expected-text"),
            Self::Names => text!(messages, "expected-names"),
            Self::TwoWords => text!(messages, "expected-two-words"),
            Self::TeamScore => text!(messages, "expected-team-score"),
            Self::Phrases => text!(messages, "expected-phrases"),
            Self::Boolean => text!(messages, "expected-boolean"),
            Self::Table => text!(messages, "expected-table"),
            Self::Rounds => text!(messages, "expected-rounds"),
            Self::Things => text!(messages, "expected-things"),
            Self::Rulings => text!(messages, "expected-rulings"),
        }
    }
}

impl Describe for RosterFault {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::TwicePlayer { player } => text!(messages, "players-listed-twice", player),
            Self::BothPlayed { old, new, round } => text!(messages, "players-both-played", old, new, round),
            Self::NameTaken { player } => text!(messages, "players-name-taken", player),
            Self::TeamName { team } => text!(messages, "players-bad-team-name", team),
            Self::TwiceTeam { team } => text!(messages, "players-team-twice", team),
            Self::TwoTeams { player, first, second } => {
                text!(messages, "players-in-two-teams", player, first, second)
            }
        }
    }
}
