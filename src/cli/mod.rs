//! Arguments, a file for each subcommand, the terminal.

mod commands;
mod console;
mod dialogue;
mod flags;
mod help;
mod input;
mod launch;
mod launcher;
mod manual;
mod output;
mod terminal;
mod usage;
mod values;
mod viewer;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use commands::Command;
use console::{ClosedPipe, Console};
use terminal::Interrupted;

use crate::problem::{Problem, Problems};
use crate::report::wording;
use crate::store::Root;
use crate::text::{Launch, shell};

#[derive(Parser)]
#[command(name = "kaleidos", bin_name = "kaleidos", version, max_term_width = 100)]
struct Cli {
    #[arg(short = 'C', global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath, display_order = 900)]
    folder: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

/// The exit codes, which scripts rely on.
#[derive(Clone, Copy)]
enum Exit {
    Done = 0,
    BadInput = 1,
    BadFlags = 2,
    /// With `--strict`, the report is printed but may still change.
    Incomplete = 3,
    Interrupted = 130,
}

/// Runs the `kaleidos` command on `arguments`, of which the first is the program's name.
///
/// The function is a program's whole `main`: it prints, and may take over the terminal.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<_> = arguments.into_iter().map(shell::read_back).collect();
    let mut console = Console::new();
    if let Some((program, others)) = arguments.split_first() {
        console.messages.launch = launch::of(Path::new(program), !others.is_empty());
    }
    let result = match Cli::try_parse_from(&arguments) {
        Ok(_) if console.messages.launch == Launch::DoubleClick => Ok(launcher::run(&mut console)),
        Ok(cli) => dispatch(cli, &mut console),
        Err(refusal) => usage::explain(&refusal, &arguments, &console),
    };
    ExitCode::from(result.unwrap_or_else(|error| fail(error, &console)) as u8)
}

fn dispatch(cli: Cli, console: &mut Console) -> Result<Exit> {
    let folder = cli.folder.unwrap_or_default();
    let root = Root::new(&folder)?;
    console.messages.base = folder;
    match cli.command {
        Some(command) => command.run(&root, console),
        None => {
            let welcome = text!(console.messages, "next-welcome", program = console.messages.program());
            console.print(welcome + "\n").map(|()| Exit::Done)
        }
    }
}

fn fail(error: anyhow::Error, console: &Console) -> Exit {
    if error.is::<ClosedPipe>() {
        return Exit::Done;
    } else if error.is::<Interrupted>() {
        return Exit::Interrupted;
    }
    let problems = problems_of(error);
    console.tell(&wording::errors(&console.messages, &problems, console.err_styling));
    Exit::BadInput
}

/// The problems in an error. Whatever else can fail is the terminal.
fn problems_of(error: anyhow::Error) -> Vec<Problem> {
    let error = match error.downcast::<Problems>() {
        Ok(problems) => return problems.0,
        Err(error) => error,
    };
    match error.downcast::<Problem>() {
        Ok(problem) => vec![problem],
        Err(error) => vec![Problem::Terminal(error.downcast().unwrap_or_else(std::io::Error::other))],
    }
}
