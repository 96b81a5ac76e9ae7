//! Puts the argument parser's refusals in our own words, so that they come in the reader's language.

use std::error::Error as _;
use std::ffi::OsString;

use anyhow::Result;
use clap::CommandFactory;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::values::Wanted;
use super::{Cli, Console, Exit, help};
use crate::report::wording;
use crate::text::{Describe, Messages};
use crate::words::nearest;

pub fn explain(refusal: &clap::Error, arguments: &[OsString], console: &Console) -> Result<Exit> {
    // Help and the version also come as refusals.
    if !refusal.use_stderr() {
        let is_help = refusal.kind() != ErrorKind::DisplayVersion;
        let described =
            is_help.then(|| help::in_full(&console.messages).try_get_matches_from(arguments).err()).flatten();
        let text = described.as_ref().unwrap_or(refusal).render();
        let text = if console.out_styling.has_colour { text.ansi().to_string() } else { text.to_string() };
        console.print(format!("{}\n", text.trim_end()))?;
        return Ok(Exit::Done);
    }
    let cli = Cli::command();
    let command = arguments
        .iter()
        .skip(1)
        .find_map(|argument| cli.find_subcommand(argument))
        .map(clap::Command::get_name);
    Ok(refuse(&reason(refusal, &console.messages), command, console))
}

/// `command` is the subcommand whose help applies, if any.
pub fn refuse(reason: &str, command: Option<&str>, console: &Console) -> Exit {
    let messages = &console.messages;
    let command =
        messages.command(&command.map_or_else(|| "--help".to_owned(), |name| format!("{name} --help")));
    let text = format!("{reason}\n{}", text!(messages, "usage-see-help", command));
    console.tell(&wording::error(messages, &text, console.err_styling));
    Exit::BadFlags
}

pub fn conflict(flag: &str, others: &[String], messages: &Messages) -> String {
    if others.iter().any(|other| other == flag) {
        text!(messages, "usage-given-twice", flag = parameter(flag, messages))
    } else {
        text!(
            messages,
            "usage-conflict",
            flag = parameter(flag, messages),
            others = parameters(others, messages)
        )
    }
}

fn reason(refusal: &clap::Error, messages: &Messages) -> String {
    let all = |kind| match refusal.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(all)) => all.clone(),
        _ => Vec::new(),
    };
    let one = |kind| all(kind).pop().unwrap_or_default();
    let flag = one(ContextKind::InvalidArg);
    let value = one(ContextKind::InvalidValue);
    let lacks_value = || text!(messages, "usage-missing-value", flag = parameter(&flag, messages));
    match refusal.kind() {
        ErrorKind::UnknownArgument => unknown(&flag, &all(ContextKind::SuggestedArg), messages),
        ErrorKind::InvalidSubcommand => {
            unknown(&one(ContextKind::InvalidSubcommand), &all(ContextKind::SuggestedSubcommand), messages)
        }
        ErrorKind::TooManyValues => unknown(&value, &[], messages),
        ErrorKind::InvalidValue if value.is_empty() => lacks_value(),
        ErrorKind::WrongNumberOfValues | ErrorKind::TooFewValues => lacks_value(),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let wanted = match refusal.source().and_then(|source| source.downcast_ref::<Wanted>()) {
                Some(wanted) => wanted.describe(messages),
                None => messages.choice(&all(ContextKind::ValidValue)),
            };
            let flag = parameter(&flag, messages);
            text!(messages, "usage-bad-value", value = messages.quoted(&value), flag, wanted)
        }
        ErrorKind::MissingRequiredArgument => {
            text!(messages, "usage-missing", flags = parameters(&all(ContextKind::InvalidArg), messages))
        }
        ErrorKind::ArgumentConflict => conflict(&flag, &all(ContextKind::PriorArg), messages),
        ErrorKind::InvalidUtf8 => text!(messages, "usage-not-text"),
        _ => text!(messages, "usage-unreadable"),
    }
}

/// The parser suggests more freely than we do.
fn unknown(argument: &str, suggested: &[String], messages: &Messages) -> String {
    let candidates = suggested.iter().map(|name| (name.trim_start_matches('-'), name));
    let hint = messages.did_you_mean(&nearest(argument.trim_start_matches('-'), candidates).cloned());
    text!(messages, "usage-unknown", argument = messages.quoted(argument), hint)
}

fn parameters(shown: &[String], messages: &Messages) -> String {
    messages.list(shown.iter().map(|shown| parameter(shown, messages)))
}

/// A flag or an argument that the parser calls `--round <N>`, `<--a|--b>` or `[FILE|DIR]...`.
fn parameter(shown: &str, messages: &Messages) -> String {
    let bare = shown.trim_matches(['<', '>', '[', ']', '.']);
    if bare.starts_with('-') {
        let flags = bare.split('|').map(|flag| flag.split_once(" <").map_or(flag, |(name, _)| name));
        let flags = messages.choice(&flags.collect::<Vec<_>>());
        return if bare.contains('|') { text!(messages, "usage-one-of", flags) } else { flags };
    }
    match bare {
        "PLAYER" => text!(messages, "usage-player"),
        "DIR" => text!(messages, "usage-folder"),
        "FILE" => text!(messages, "usage-file"),
        "FILE|DIR" => text!(messages, "usage-file-or-folder"),
        "A" => text!(messages, "usage-first-word"),
        "B" => text!(messages, "usage-second-word"),
        "TIME" => text!(messages, "usage-time"),
        "SHELL" => text!(messages, "usage-shell"),
        _ => shown.to_owned(),
    }
}
