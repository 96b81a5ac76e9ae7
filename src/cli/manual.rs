//! The man pages, made from the flags and the English help, so that they cannot disagree with `--help`.

use std::io;

use clap_mangen::Man;

use super::help;
use crate::text::Messages;

/// The page on the game folder has no flags to be made from.
const FORMATS: &str = include_str!("../../man/kaleidos.5");
/// The day on which the pages last changed in substance.
const DATE: &str = "2026-12-26";
/// The sections that end each page.
const CLOSING: &str = include_str!("../../data/en/manual-ending.roff");

/// Each page's file name and text, the main page first.
pub fn pages() -> io::Result<Vec<(String, String)>> {
    let mut cli = help::described(&Messages::default()).disable_help_subcommand(true);
    cli.build();
    let commands = std::iter::once(&cli).chain(cli.get_subcommands());
    commands.map(page).chain([Ok(("kaleidos.5".to_owned(), FORMATS.to_owned()))]).collect()
}

fn page(command: &clap::Command) -> io::Result<(String, String)> {
    let name = command.get_display_name().unwrap_or(command.get_name());
    let source = concat!("kaleidos ", env!("CARGO_PKG_VERSION"));
    let man = Man::new(command.clone())
        .title(name.to_uppercase())
        .date(DATE)
        .source(source)
        .manual("User Commands");
    let mut bytes = Vec::new();
    man.render_title(&mut bytes)?;
    man.render_name_section(&mut bytes)?;
    man.render_synopsis_section(&mut bytes)?;
    man.render_description_section(&mut bytes)?;
    man.render_options_section(&mut bytes)?;
    if command.has_subcommands() {
        man.render_subcommands_section(&mut bytes)?;
    }
    // Each section comes with the definition of the apostrophe, which the first gives for all.
    let text = String::from_utf8_lossy(&bytes).replace(r"\-C \fR]", r"\-C\fR \fIDIR\fR]");
    let lines = text.lines().enumerate().filter(|(at, line)| *at < 2 || !line.contains(".ds Aq"));
    let body = lines.map(|(_, line)| line.trim_end()).collect::<Vec<_>>().join("\n");
    // A break before a blank line is a fault to `mandoc`.
    let body = body.replace(".br\n\n.br\n", ".sp\n");
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples: String = help
        .lines()
        .skip(1)
        .map(|line| line.trim().replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\*(Aq") + "\n")
        .collect();
    let others = if command.has_subcommands() { "" } else { r"\fBkaleidos\fR(1), " };
    Ok((
        format!("{name}.1"),
        format!("{body}\n.SH EXAMPLES\n.nf\n{examples}.fi\n{CLOSING}{others}\\fBkaleidos\\fR(5)\n"),
    ))
}
