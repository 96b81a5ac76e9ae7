//! What a command changed, and what to type next.

use std::path::{Path, PathBuf};

use super::{RoundArguments, vote_command};
use crate::problem::RoundLocation;
use crate::rules::amend::{Change, Move};
use crate::rules::{MOST_NAMES, Round};
use crate::text::shell::path_argument;
use crate::text::{Medium, Messages};
use crate::words::{Lang, Letter};

/// A dialogue lists so many rulings, which leaves room for the points.
const MOST_ON_A_SCREEN: usize = 3;

pub fn drawn(
    messages: &Messages,
    location: &RoundLocation,
    letter: Letter,
    replaced: Option<Letter>,
    is_dry_run: bool,
) -> String {
    let number = location.number;
    let file = location.file();
    match (replaced.filter(|&old| old != letter), is_dry_run) {
        (None, false) => text!(messages, "done-drawn", number, letter, file),
        (Some(old), false) => text!(messages, "done-redrawn", number, letter, old, file),
        (None, true) => text!(messages, "done-would-draw", number, letter),
        (Some(old), true) => text!(messages, "done-would-redraw", number, letter, old),
    }
}

/// `lang` is that of a built-in picture.
pub fn picture_drawn(messages: &Messages, file: &Path, lang: Option<Lang>, round: u32) -> String {
    let command = messages.command(&format!("picture --round {round}"));
    match lang.map(|lang| text!(messages, "language", code = lang.code())) {
        Some(lang) => text!(messages, "done-picture-made", file, lang, command),
        None => text!(messages, "done-picture-chosen", file, command),
    }
}

pub fn after_drawing(messages: &Messages, location: &RoundLocation, is_timed: bool) -> String {
    let mut commands = if is_timed { String::new() } else { messages.command("timer") };
    commands += &messages.command(&format!("enter {}", text!(messages, "help-value-name")));
    commands += &messages.command("score");
    text!(messages, "next-after-drawing", folder = location.folder, commands)
}

pub fn next_score(messages: &Messages, location: &RoundLocation) -> String {
    let command = messages.command(&format!("score {}", path_argument(&location.folder)));
    text!(messages, "next-when-all-in", command)
}

pub fn saved(messages: &Messages, player: &str, path: &Path, words: usize, backups: &[PathBuf]) -> String {
    let text = text!(messages, "done-saved", path, words, player);
    if backups.is_empty() { text } else { format!("{text} {}", text!(messages, "done-backup-kept", backups)) }
}

/// `sheets` has each player with their number of words.
pub fn imported(messages: &Messages, folder: &Path, sheets: &[(&str, usize)], replaced: usize) -> String {
    let counted =
        |&(player, words): &(&str, usize)| format!("{player} ({})", text!(messages, "count-words", words));
    let players = messages.list(sheets.iter().map(counted));
    let text = text!(messages, "import-written", sheets = sheets.len(), folder, players);
    if replaced == 0 { text } else { format!("{text} {}", text!(messages, "import-backups-kept")) }
}

/// The rulings made and dropped, and whose points moved.
pub fn ruled(messages: &Messages, Change { amendment, moves }: &Change) -> String {
    let most = if messages.medium == Medium::Keys { MOST_ON_A_SCREEN } else { MOST_NAMES };
    let unlisted =
        |all: usize| (all > most).then(|| text!(messages, "vote-more-rulings", rulings = all - most));
    let mut lines = Vec::new();
    lines.extend(amendment.added.iter().take(most).map(|ruling| text!(messages, "vote-recorded", ruling)));
    lines.extend(unlisted(amendment.added.len()));
    lines.extend(
        amendment.removed.iter().take(most).map(|(_, ruling)| text!(messages, "vote-dropped", ruling)),
    );
    lines.extend(unlisted(amendment.removed.len()));
    if lines.is_empty() {
        return text!(messages, "vote-nothing-to-record");
    }
    if moves.is_empty() {
        lines.push(text!(messages, "vote-no-points-move"));
    } else {
        let moves = moves.iter().map(|Move { player, before, after }| format!("{player} {before} → {after}"));
        lines.push(text!(messages, "vote-points-move", moves = messages.list(moves)));
    }
    lines.join("\n")
}

pub fn after_ruling(messages: &Messages, round: &Round, arguments: &RoundArguments) -> String {
    let location = &round.board.location;
    let number = location.number;
    let questions = round.questions().len();
    if questions == 0 {
        let command = messages.command(&format!("score {}", arguments.selecting(location)));
        text!(messages, "next-all-settled", number, command)
    } else {
        let command = vote_command(messages, location, arguments);
        text!(messages, "next-still-open", number, questions, command)
    }
}
