//! What a command changed at a heat's tables, and what to type next.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashSet;

use super::changes::ruled;
use super::commands::RoundArguments;
use super::phrases::phrases;
use crate::rules::Phrases;
use crate::rules::amend::{Amendment, Change};
use crate::rules::draw::Drawn;
use crate::rules::roster::RosterChange;
use crate::text::{Describe, Messages};

pub fn drawn_in_heat(messages: &Messages, drawn: &Drawn, tables: usize) -> String {
    let number = drawn.target.location.number;
    let letter = drawn.letter;
    match drawn.target.record.letter.filter(|&old| old != letter) {
        Some(old) => text!(messages, "heat-redrawn", number, letter, old, tables),
        None => text!(messages, "heat-drawn", number, letter, tables),
    }
}

pub fn after_drawing_in_heat(messages: &Messages, is_timed: bool) -> String {
    let mut commands = if is_timed { String::new() } else { messages.command("timer") };
    commands += &messages.command(&format!("import {}", text!(messages, "help-value-file")));
    commands += &messages.command("vote");
    text!(messages, "heat-after-drawing", commands)
}

pub fn at_tables(messages: &Messages, numbers: &[u32]) -> String {
    text!(messages, "heat-at-tables", count = numbers.len(), numbers = messages.numbers(numbers))
}

/// A ruling that several tables have taken is said once. The changes are by the table's number.
pub fn ruled_in_heat(messages: &Messages, changes: &BTreeMap<u32, Change>) -> String {
    let mut added: Vec<_> = changes.values().flat_map(|change| change.amendment.added.clone()).collect();
    let mut removed: Vec<_> = changes.values().flat_map(|change| change.amendment.removed.clone()).collect();
    let mut seen = HashSet::default();
    added.retain(|ruling| seen.insert(ruling.decision.id().to_lowercase()));
    seen.clear();
    removed.retain(|(_, ruling)| seen.insert(ruling.decision.id().to_lowercase()));
    let moves = changes.values().flat_map(|change| change.moves.clone()).collect();
    let text = ruled(messages, &Change { amendment: Amendment { removed, added }, moves });
    let tables = Vec::from_iter(changes.keys().copied());
    if tables.is_empty() { text } else { format!("{text} {}", at_tables(messages, &tables)) }
}

pub fn phrases_recorded_in_heat(messages: &Messages, rule: Option<Phrases>) -> String {
    match rule {
        Some(_) => text!(messages, "heat-phrases-recorded", example = phrases(messages, rule)),
        None => text!(messages, "phrases-dropped"),
    }
}

/// So many distinct `questions` are still open in round `number` of the heat in `folder`.
pub fn after_ruling_in_heat(
    messages: &Messages,
    folder: &Path,
    number: u32,
    questions: usize,
    arguments: &RoundArguments,
) -> String {
    if questions == 0 {
        return text!(
            messages,
            "heat-all-settled",
            number,
            command = messages.command_in(folder, "tournament .")
        );
    }
    let vote = [format!("vote --round {number}")].into_iter().chain(arguments.flags()).collect::<Vec<_>>();
    text!(
        messages,
        "next-still-open",
        number,
        questions,
        command = messages.command_in(folder, &vote.join(" "))
    )
}

/// With the numbers of the heat and the table.
pub fn changed_at_table(messages: &Messages, [heat, table]: [u32; 2], change: &RosterChange) -> String {
    messages.labelled(&text!(messages, "heat-and-table", heat, table), &change.describe(messages))
}
