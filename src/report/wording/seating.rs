//! What `seat` did, and what may make a seated tournament unfair.

use std::path::Path;

use super::commands::rename_command;
use crate::problem::SeatingDoubt;
use crate::report::view::SeatingView;
use crate::text::shell::{flag, path_argument, quote};
use crate::text::{Describe, Messages};
use crate::tournament::seating::Repeats;

impl Describe for Repeats {
    fn describe(&self, messages: &Messages) -> String {
        match *self {
            Self { pairs: 0, .. } => text!(messages, "seat-no-repeat"),
            Self { pairs, meetings } if pairs == meetings => text!(messages, "seat-pairs-meet-twice", pairs),
            Self { pairs, meetings } => text!(messages, "seat-repeats", pairs, meetings),
        }
    }
}

/// `first` is the folder of the first heat that was made.
pub fn seated(messages: &Messages, view: &SeatingView, folder: &Path, first: &Path) -> String {
    let argument = path_argument(folder);
    let mut commands = messages.command_in(first, "draw");
    commands += &messages.command(&format!("seat {argument} --letters"));
    commands += &messages.command(&format!("tournament {argument}"));
    text!(
        messages,
        "seat-done",
        players = view.by_player().len(),
        folder,
        heats = view.heats.len(),
        tables = view.heats.first().map_or(0, |heat| heat.tables.len()),
        repeats = view.repeats,
        commands
    )
}

impl Describe for SeatingDoubt {
    fn describe(&self, messages: &Messages) -> String {
        match self {
            Self::HeatsNotBegun { heats } => {
                text!(messages, "seat-heats-not-begun", heats = messages.numbers(heats))
            }
            Self::NotBegun { games } => text!(messages, "seat-games-not-begun", games),
            Self::LooseSheets { paths } => text!(messages, "seat-loose-sheets", paths),
            Self::LaterGame { folder } => messages.about(folder, text!(messages, "seat-later-game")),
            Self::OtherLetter { round, odd: (odd, letter), usual: (usual, other) } => {
                messages.about(odd, text!(messages, "seat-other-letter", round, letter, other, usual))
            }
            Self::OtherPoints {
                odd: (odd, [unique, shared]),
                usual: (usual, [usual_unique, usual_shared]),
            } => {
                let text =
                    text!(messages, "seat-other-points", unique, shared, usual_unique, usual_shared, usual);
                messages.about(odd, text)
            }
            Self::TwoTables { name, games } => text!(messages, "seat-counts-twice", name, games),
            Self::SeatedThoughAway { players, heat } => {
                text!(messages, "seat-seated-though-away", players, heat)
            }
            Self::NoWordsYet { round, tables } => text!(messages, "heat-no-words-yet", round, tables),
            Self::EarlierQuestions { heat, round } => {
                let command = messages.command_in(heat, &format!("vote --round {round}"));
                text!(messages, "heat-earlier-questions", round, command)
            }
            Self::UnsharedRuling { heat, round, flag: name, words, tables } => {
                let ruling = match &words[..] {
                    [word] => flag(&format!("--{name}"), word),
                    words => format!(
                        "--{name} {}",
                        words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
                    ),
                };
                let command = messages.command_in(heat, &format!("vote --round {round} {ruling}"));
                let words = messages.quoted_list(words);
                text!(
                    messages,
                    "heat-unshared-ruling",
                    words,
                    count = tables.len(),
                    numbers = messages.numbers(tables),
                    command
                )
            }
            Self::HeatOver { name, heat } => text!(messages, "heat-over", heat, name),
            Self::NotRenamed { game, old, new } => messages.about(
                game,
                text!(messages, "heat-not-renamed", old, command = rename_command(messages, game, old, new)),
            ),
            Self::KnownName { name, heat } => text!(messages, "heat-known-name", name, heat),
            Self::EarlyRanking { heat } => text!(messages, "seat-early-ranking", heat),
        }
    }
}
