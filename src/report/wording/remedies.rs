//! Remedies, as commands or as keys.

use std::path::Path;

use crate::problem::{Remedy, RoundLocation};
use crate::text::shell::{flag, path_argument, quote};
use crate::text::{Medium, Messages};
use crate::words::Lang;

/// A cause, then what mends it.
pub fn with_remedy(messages: &Messages, cause: String, remedy: Option<Remedy>) -> String {
    let remedy = remedy.and_then(|remedy| match messages.medium {
        Medium::Commands => Some(as_command(messages, remedy)),
        Medium::Keys => as_keys(messages, remedy),
    });
    match remedy {
        Some(remedy) => format!("{cause} {remedy}"),
        None => cause,
    }
}

/// The remedy in a dialogue, unless the screen offers it itself.
fn as_keys(messages: &Messages, remedy: Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::MendOrConfirmLetter { .. }
        | Remedy::ListPlayers
        | Remedy::Vote { .. }
        | Remedy::AddToOrReplaceSheet
        | Remedy::ReplaceSheet => return None,
        Remedy::RefillDeck => text!(messages, "remedy-in-play-refill-deck"),
        Remedy::GiveLanguage | Remedy::SetLanguage { .. } => text!(messages, "remedy-in-play-set-language"),
        Remedy::TypeSheetIn => text!(messages, "remedy-in-play-type-sheet-in"),
        Remedy::AddPlayer { .. } => text!(messages, "remedy-in-play-add-player"),
        Remedy::RecordAbsence { .. } => text!(messages, "remedy-in-play-record-absence"),
        Remedy::CountHomonym => text!(messages, "remedy-in-play-count-homonym"),
        Remedy::Accept { .. } => text!(messages, "remedy-in-play-accept"),
        Remedy::Part { words: [first, second], .. } => text!(messages, "remedy-in-play-part", first, second),
        Remedy::ForgetFirst { .. } | Remedy::Forget { .. } => text!(messages, "remedy-in-play-forget"),
        other => as_command(messages, other),
    })
}

fn as_command(messages: &Messages, remedy: Remedy) -> String {
    let vote = |location: &RoundLocation, flags: &str| {
        messages.command(format!("vote {} {flags}", path_argument(&location.folder)).trim_end())
    };
    match remedy {
        Remedy::RecordLetter { location } => {
            text!(messages, "remedy-record-letter", command = letter_line(messages, location, 'X'))
        }
        Remedy::MendOrConfirmLetter { location, recorded, seen } => {
            let mend = letter_line(messages, location, seen);
            let confirm = match location.game {
                Some(_) => letter_line(messages, location, recorded) + " --confirm",
                None => file_line(messages, location, "confirmed = true"),
            };
            text!(messages, "remedy-mend-or-confirm-letter", seen, mend, recorded, confirm)
        }
        Remedy::RefillDeck => text!(messages, "remedy-refill-deck"),
        Remedy::GiveLanguage => {
            text!(messages, "remedy-give-language", codes = messages.choice(&Lang::ALL.map(Lang::code)))
        }
        Remedy::SetLanguage { lang: None } => text!(messages, "remedy-set-language"),
        Remedy::SetLanguage { lang: Some(lang) } => text!(messages, "remedy-change-language", lang),

        Remedy::TypeSheetIn => text!(messages, "remedy-type-sheet-in"),
        Remedy::SaveAsText => text!(messages, "remedy-save-as-text"),
        Remedy::Unpack => text!(messages, "remedy-unpack"),
        Remedy::ImportWorkbook => text!(messages, "remedy-import-workbook"),
        Remedy::Import { path, round } => {
            text!(messages, "remedy-import", command = import_line(messages, path, round))
        }
        Remedy::AddToOrReplaceSheet => text!(messages, "remedy-add-to-or-replace-sheet"),
        Remedy::ReplaceSheet => text!(messages, "remedy-replace-sheet"),
        Remedy::NameShape => text!(messages, "remedy-name-shape"),
        Remedy::NameColumns => text!(messages, "remedy-name-columns"),
        Remedy::Keep => text!(messages, "remedy-keep"),
        Remedy::NameRound => text!(messages, "remedy-name-round"),
        Remedy::VouchForName => text!(messages, "remedy-vouch-for-name"),
        Remedy::NameOneself => text!(messages, "remedy-name-oneself"),
        Remedy::ChangeTeam => text!(messages, "remedy-change-team"),

        Remedy::AddPlayer { game, player } => {
            let command = messages.command_in(game, &format!("players {}", flag("--add", player)));
            text!(messages, "remedy-add-player", command)
        }
        Remedy::ListPlayers => text!(messages, "remedy-list-players", command = messages.command("players")),
        Remedy::RecordAbsence { round } => text!(messages, "remedy-record-absence", round),
        Remedy::Vote { location } => text!(messages, "remedy-vote", command = vote(location, "")),

        Remedy::CountHomonym => text!(messages, "remedy-count-homonym"),
        Remedy::Accept { location, word } => {
            text!(messages, "remedy-accept", command = vote(location, &flag("--accept", word)))
        }
        Remedy::Part { location, words } => {
            let flags = format!("--different {}", words.map(quote).join(" "));
            text!(messages, "remedy-part", command = vote(location, &flags))
        }
        Remedy::ForgetFirst { word } => text!(messages, "remedy-forget-first", flag = flag("--forget", word)),
        Remedy::Forget { location, word } => {
            text!(messages, "remedy-forget", command = vote(location, &flag("--forget", word)))
        }

        Remedy::ScoreGamesApart => text!(messages, "remedy-score-games-apart"),
    }
}

/// The command that imports a file into the round whose folder it lies in, whichever round is the last.
fn import_line(messages: &Messages, path: &Path, round: Option<u32>) -> String {
    let Some((number, (folder, name))) = round.zip(path.parent().zip(path.file_name())) else {
        return messages.command(&format!("import {}", path_argument(path)));
    };
    let (game, path) = match folder.file_name() {
        Some(round) => (folder.parent().unwrap_or(folder), Path::new(round).join(name)),
        None => (folder, name.into()),
    };
    messages.command_in(game, &format!("import {} --round {number}", path_argument(&path)))
}

/// What records a round's letter: a command, or for loose sheets a line of their file.
fn letter_line(messages: &Messages, location: &RoundLocation, letter: char) -> String {
    match &location.game {
        Some(game) => {
            messages.command_in(game, &format!("draw --again --round {} --letter {letter}", location.number))
        }
        None => file_line(messages, location, &format!("letter = \"{letter}\"")),
    }
}

fn file_line(messages: &Messages, location: &RoundLocation, line: &str) -> String {
    format!("\n    {line}    # {}", text!(messages, "remedy-in-file", file = location.file()))
}
