//! What stops a command in a seated tournament.

use std::path::{Path, PathBuf};

use super::commands::rename_command;
use super::summed_up;
use crate::problem::SeatingFault;
use crate::sheet::printable;
use crate::text::shell::{flag, path_argument};
use crate::text::{Describe, Messages};

impl Describe for SeatingFault {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::PlayerCount { count, limit } => text!(messages, "seat-player-count", count, limit),
            Self::LoneSeat { players } => text!(messages, "seat-lone-seat", players),
            Self::ShortDeck { rounds, cards } => text!(messages, "seat-short-deck", rounds, cards),
            Self::TooManyHeats { limit } => text!(messages, "seat-too-many-heats", limit),
            Self::BadLine { path, line, cause } => messages.about_line(path, *line, cause.describe(messages)),
            Self::SeveralNames { text } => {
                text!(messages, "seat-several-names", text = messages.quoted(text))
            }
            Self::NotListed { name, nearest } => {
                text!(
                    messages,
                    "seat-not-listed",
                    name = messages.quoted(name),
                    hint = messages.did_you_mean(nearest)
                )
            }
            Self::NotSeated { name, heat, nearest } => {
                let hint = messages.did_you_mean(nearest);
                text!(messages, "seat-not-seated", name = messages.quoted(name), heat, hint)
            }
            Self::NobodyToDrop { name, heat, nearest } => {
                let hint = messages.did_you_mean(nearest);
                text!(messages, "seat-nobody-to-drop", name = messages.quoted(name), heat, hint)
            }
            Self::AlreadySeated { name } => text!(messages, "seat-already-seated", name),
            Self::TwoTables { name, tables: [first, second] } => {
                text!(messages, "seat-two-tables", name = printable(name), first, second)
            }
            Self::UnevenRounds { tables: [(first, one), (second, other)] } => {
                text!(messages, "seat-uneven-rounds", first, one, second, other)
            }
            Self::TablesBehind { behind, round, letter } => {
                let letter = letter.map_or_else(|| text!(messages, "help-value-letter"), String::from);
                let command = messages.command(&format!("draw --again --round {round} --letter {letter}"));
                text!(messages, "heat-tables-behind", round, behind, command)
            }
            Self::UnevenLetters { tables: [(first, one), (second, other)] } => {
                text!(messages, "heat-uneven-letters", first, one, second, other)
            }
            Self::NoWords { round: Some(round) } => text!(messages, "heat-no-words-in-round", round),
            Self::NoWords { round: None } => text!(messages, "heat-no-words"),
            Self::NoTableHasBoth { words } => {
                text!(messages, "heat-no-table-has-both", both = messages.quoted_list(words))
            }
            Self::OpenQuestions { round, tables } => {
                let command = messages.command(&format!("vote --round {round}"));
                text!(messages, "heat-open-questions", round, tables, command)
            }
            Self::AtTable { table, cause } => messages.about(table, cause.describe(messages)),
            Self::SeatedElsewhere { name, heat, table } => {
                text!(messages, "heat-seated-elsewhere", name, table, heat)
            }
            Self::NoRoundLeft { name } => text!(messages, "heat-no-round-left", name),
            Self::OnlyAway { name } => {
                text!(
                    messages,
                    "heat-only-away",
                    name,
                    command = messages.command(&format!("players {}", flag("--back", name)))
                )
            }
            Self::RenameAtTable { tournament, old, new } => {
                text!(
                    messages,
                    "heat-rename-at-table",
                    old,
                    command = rename_command(messages, tournament, old, new)
                )
            }
            Self::PlanExists { folder } => {
                let command = messages.command(&format!("seat {} --next", path_argument(folder)));
                messages.about(folder, text!(messages, "seat-plan-exists", command))
            }
            Self::InTheWay { path } => messages.about(path, text!(messages, "seat-in-the-way")),
            Self::NoPlan { folder } => {
                let players = flag("--players", "A,B,C,D");
                let command =
                    messages.command(&format!("seat {} {players} --table-size 4", path_argument(folder)));
                messages.about(folder, text!(messages, "seat-no-plan", command))
            }
            Self::MissingTables { heat, found, seated } => {
                messages.about(heat, text!(messages, "seat-missing-tables", tables = seated, found))
            }
            Self::TwinFolders { first, second } => {
                text!(messages, "seat-twin-folders", both = [first, second])
            }
            Self::Misnamed { folder, word } => messages.about(folder, text!(messages, "seat-misnamed", word)),
            Self::NotATournament { folder } => {
                messages.about(folder, text!(messages, "seat-not-a-tournament"))
            }
            Self::NotAGame { folder, table } => {
                let command = messages.command(&format!("tournament {}", path_argument(folder)));
                // The folders are named from where the user stands, which `-C` is not.
                let from_user = |path: &Path| messages.base.join(path).components().collect::<PathBuf>();
                text!(
                    messages,
                    "seat-not-a-game",
                    folder = from_user(folder),
                    table = from_user(table),
                    command
                )
            }
            Self::NoGameBegun { folders, passed_over } => {
                let mut text = text!(messages, "seat-no-game-begun", folders);
                text.extend(
                    summed_up(messages, passed_over).into_iter().map(|(_, line)| format!("\n{line}")),
                );
                text
            }
        }
    }
}
