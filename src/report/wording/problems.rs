//! Errors.

use std::path::{Path, PathBuf};

use super::remedies::with_remedy;
use super::repeats::likewise;
use crate::problem::{Problem, SheetFault, Warning};
use crate::report::Styling;
use crate::text::shell::path_argument;
use crate::text::{Describe, Messages};

const SHOWN_OF_A_LONG_WORD: usize = 30;
/// A printed command names so many loose sheets at the most, and else their folder.
const MOST_ARGUMENTS: usize = 12;

pub fn error(messages: &Messages, text: &str, styling: Styling) -> String {
    format!("{} {text}", styling.alarming(&text!(messages, "error-label")))
}

pub fn errors(messages: &Messages, problems: &[Problem], styling: Styling) -> String {
    let lines: Vec<_> =
        problems.iter().map(|problem| error(messages, &problem.describe(messages), styling)).collect();
    lines.join("\n")
}

impl Describe for Problem {
    fn describe(&self, messages: &Messages) -> String {
        with_remedy(messages, cause(messages, self), self.remedy())
    }
}

fn cause(messages: &Messages, problem: &Problem) -> String {
    match problem {
        Problem::Read { path, error } => text!(messages, "error-cannot-read", path, error),
        Problem::Write { path, error } => text!(messages, "error-cannot-write", path, error),
        Problem::Sheet {
            path,
            fault: fault @ (SheetFault::LongEntry { line, .. } | SheetFault::TooManyEntries { line, .. }),
        } if path != "-" => messages.about_line(path, *line as usize, fault.describe(messages)),
        Problem::Sheet { path, fault } => messages.about(path, fault.describe(messages)),
        Problem::Toml { path, line, fault } => messages.about_line(path, *line, fault.describe(messages)),
        Problem::Import { path, fault } => messages.about(path, fault.describe(messages)),
        Problem::Ruling(fault) => fault.describe(messages),
        Problem::Host(fault) => fault.describe(messages),
        Problem::Seating(fault) => fault.describe(messages),
        Problem::Roster(fault) => fault.describe(messages),
        Problem::Likewise { paths } => likewise(messages, paths.len(), &paths.describe(messages)),

        Problem::BadPair { path, line } => {
            messages.about_line(path, *line, text!(messages, "error-bad-pair"))
        }
        Problem::NotAWord { text } => text!(messages, "error-not-a-word", text = messages.quoted(text)),
        Problem::LongWord { text, place, limit } => {
            let start = messages.quoted(&(text.chars().take(SHOWN_OF_A_LONG_WORD).collect::<String>() + "…"));
            let cause = text!(messages, "error-long-word", start, limit);
            match place {
                Some((path, line)) => messages.about_line(path, *line, cause),
                None => cause,
            }
        }
        Problem::SeveralWords { text } => {
            text!(messages, "error-several-words", text = messages.quoted(text))
        }

        Problem::NothingToScore { folder, rounds, loose, passed_over } => {
            nothing_to_score(messages, folder, rounds, loose, passed_over)
        }
        Problem::NoSuchRound { number, rounds } => {
            format!("{} {}", text!(messages, "error-no-such-round", number), rounds_seen(messages, rounds))
        }
        Problem::TwinRounds { first, second } => text!(messages, "error-twin-rounds", both = [first, second]),
        Problem::SeveralGames { first, second } => {
            text!(messages, "error-several-games", both = [first, second])
        }
        Problem::LooseAmongRounds { path } => {
            messages.about(path, text!(messages, "error-loose-among-rounds"))
        }
        Problem::OneRoundOnly => text!(messages, "error-one-round-only"),
        Problem::TooManySheets { folder, limit } => {
            messages.about(folder, text!(messages, "error-too-many-sheets", limit))
        }
        Problem::TooManyEntries { folder, limit } => {
            messages.about(folder, text!(messages, "error-too-many-entries", limit))
        }
        Problem::UnclearLetter { location } => text!(messages, "error-unclear-letter", round = location),
        Problem::StaleLetter { location, recorded, seen } => {
            text!(messages, "error-stale-letter", file = location.file(), recorded, seen)
        }

        Problem::TwinSheets { player, first, second } => {
            text!(messages, "error-twin-sheets", both = [first, second], player)
        }
        Problem::Stranger { path, player, nearest, .. } => {
            let hint = messages.did_you_mean(nearest);
            messages.about(path, text!(messages, "error-not-a-player", name = player, hint))
        }
        Problem::NotAPlayer { name, nearest } => {
            text!(
                messages,
                "error-not-a-player",
                name = messages.quoted(name),
                hint = messages.did_you_mean(nearest)
            )
        }
        Problem::SignedSheet { path, player } => {
            messages.about(path, text!(messages, "error-signed-sheet", player))
        }
        Problem::UnfinishedRename { old, new } => text!(messages, "error-unfinished-rename", old, new),
        Problem::UnfinishedImport { note } => {
            messages.about(note, text!(messages, "error-unfinished-import"))
        }
        Problem::UnfinishedChange { note } => {
            messages.about(note, text!(messages, "error-unfinished-change"))
        }
        Problem::ChangedMeanwhile { path } => {
            messages.about(path, text!(messages, "error-changed-meanwhile"))
        }
        Problem::BadName { name } => text!(messages, "error-bad-name", name = messages.quoted(name)),
        Problem::SheetExists { path, .. } => messages.about(path, text!(messages, "error-sheet-exists")),
        Problem::LaterGame { folder } => {
            text!(messages, "error-later-game", folder = path_argument(&messages.base.join(folder)))
        }
        Problem::InTheWay { path } => messages.about(path, text!(messages, "error-in-the-way")),
        Problem::SettingsExist { path } => messages.about(path, text!(messages, "error-settings-exist")),
        Problem::EmptyDeck { without, used } => {
            let [without, used] =
                [without, used].map(|letters| if letters.is_empty() { "–" } else { letters });
            text!(messages, "error-empty-deck", without, used)
        }
        Problem::AlreadyPlayed { location } => text!(messages, "error-already-played", round = location),
        Problem::NoPicture { round: Some(number) } => text!(messages, "error-no-picture", number),
        Problem::NoPicture { round: None } => text!(messages, "error-no-picture-yet"),
        Problem::NothingToClose => text!(messages, "error-nothing-to-close"),
        Problem::OpenQuestions { location, count } => {
            text!(messages, "error-open-questions", number = location.number, questions = count)
        }
        Problem::LonePlayer { game } => messages.about(game, text!(messages, "error-lone-player")),

        Problem::Stale => text!(messages, "error-stale"),
        Problem::NotAllowed => text!(messages, "error-not-allowed"),
        Problem::Terminal(error) => text!(messages, "error-terminal", error),
        Problem::VoteNeedsTerminal => text!(messages, "error-vote-needs-terminal"),
        Problem::PlayNeedsTerminal => text!(messages, "error-play-needs-terminal"),
    }
}

fn rounds_seen(messages: &Messages, folders: &[PathBuf]) -> String {
    if folders.is_empty() {
        text!(messages, "error-no-round-folder")
    } else {
        text!(messages, "error-round-folders", folders)
    }
}

fn nothing_to_score(
    messages: &Messages,
    folder: &Path,
    rounds: &[PathBuf],
    loose: &[PathBuf],
    passed_over: &[Warning],
) -> String {
    let folder = if folder.as_os_str().is_empty() {
        text!(messages, "error-this-folder")
    } else {
        folder.describe(messages)
    };
    let cause = text!(messages, "error-nothing-to-score", folder);
    let mut lines = vec![format!("{cause} {}", rounds_seen(messages, rounds))];
    lines.extend(passed_over.iter().map(|warning| warning.describe(messages)));
    lines.push(match loose {
        [] => text!(messages, "remedy-add-sheets"),
        [first, ..] => {
            let arguments = if loose.len() > MOST_ARGUMENTS {
                path_argument(first.parent().unwrap_or(first))
            } else {
                loose.iter().map(|path| path_argument(path)).collect::<Vec<_>>().join(" ")
            };
            text!(
                messages,
                "remedy-score-loose-sheets",
                loose,
                command = messages.command(&format!("score {arguments}"))
            )
        }
    });
    lines.join("\n")
}
