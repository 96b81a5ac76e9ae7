//! Puts the argument parser's refusals in our own words, so that they come in French too.

use std::error::Error as _;
use std::ffi::OsString;

use anyhow::Result;
use clap::CommandFactory;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::{Cli, Console, Exit, help};
use crate::report::{Usage, Wanted};
use crate::words::nearest;

pub fn explain(refusal: &clap::Error, arguments: &[OsString], console: &Console) -> Result<Exit> {
    // Help and the version also come as refusals.
    if !refusal.use_stderr() {
        let translated = help::translation(console.messages.locale)
            .and_then(|cli| cli.try_get_matches_from(arguments).err());
        let text = translated.as_ref().unwrap_or(refusal).render();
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
    Ok(refuse(&reason(refusal), command, console))
}

pub fn refuse(usage: &Usage, command: Option<&str>, console: &Console) -> Exit {
    console.tell(&console.messages.error(&console.messages.usage(usage, command), console.err_styling));
    Exit::BadFlags
}

fn reason(refusal: &clap::Error) -> Usage {
    let all = |kind| match refusal.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(all)) => all.clone(),
        _ => Vec::new(),
    };
    let one = |kind| all(kind).pop();
    let flag = one(ContextKind::InvalidArg).unwrap_or_default();
    let value = one(ContextKind::InvalidValue).unwrap_or_default();
    let wanted = refusal.source().and_then(|source| source.downcast_ref::<Wanted>()).copied();
    match refusal.kind() {
        ErrorKind::UnknownArgument => unknown(flag, &all(ContextKind::SuggestedArg)),
        ErrorKind::InvalidSubcommand => unknown(
            one(ContextKind::InvalidSubcommand).unwrap_or_default(),
            &all(ContextKind::SuggestedSubcommand),
        ),
        ErrorKind::TooManyValues => Usage::Unknown { argument: value, nearest: None },
        ErrorKind::InvalidValue if value.is_empty() => Usage::MissingValue { flag },
        ErrorKind::WrongNumberOfValues | ErrorKind::TooFewValues => Usage::MissingValue { flag },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            Usage::BadValue { flag, value, wanted, choices: all(ContextKind::ValidValue) }
        }
        ErrorKind::MissingRequiredArgument => Usage::Missing { flags: all(ContextKind::InvalidArg) },
        ErrorKind::ArgumentConflict => Usage::Conflict { flag, others: all(ContextKind::PriorArg) },
        ErrorKind::InvalidUtf8 => Usage::NotText,
        _ => Usage::Other,
    }
}

/// The parser suggests more freely than we do.
fn unknown(argument: String, suggested: &[String]) -> Usage {
    let candidates = suggested.iter().map(|name| (name.trim_start_matches('-'), name));
    let nearest = nearest(argument.trim_start_matches('-'), candidates).cloned();
    Usage::Unknown { argument, nearest }
}
