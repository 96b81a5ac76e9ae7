//! Gives the commands and their flags their help, from the catalogue.
//!
//! | Key | What it says |
//! |---|---|
//! | `help-score` | What the command does, in a line |
//! | `help-score-details`, `help-score-examples` | What `--help` adds, and what ends it |
//! | `help-score-words`, or else `help-flag-words` | A flag or an argument, by its name in the code |
//! | `help-value-dir` | A word that stands for a value, as in `-C <DIR>` |

use clap::{Arg, Command, CommandFactory};

use super::Cli;
use crate::text::{Locale, Messages};

/// The command line with its own texts, which is all that man pages and completions take.
pub fn described(messages: &Messages) -> Command {
    describe(Cli::command(), messages).mut_subcommands(|command| describe(command, messages))
}

/// The command line as `--help` shows it.
pub fn in_full(messages: &Messages) -> Command {
    let mut cli = described(messages);
    // Building adds the parser's own `--help`, `--version` and `help`.
    cli.build();
    frame(cli, messages)
}

fn flag_keys(command: &str, argument: &Arg) -> [String; 2] {
    let name = argument.get_id().as_str().replace('_', "-");
    [format!("help-{command}-{name}"), format!("help-flag-{name}")]
}

fn describe(command: Command, messages: &Messages) -> Command {
    let name = command.get_name().to_owned();
    let about = messages.format(&format!("help-{name}"), []);
    let examples = messages.format(&format!("help-{name}-examples"), []).replace('\n', "\n  ");
    let command = match messages.find(&format!("help-{name}-details")) {
        Some(details) => command.long_about(format!("{about}\n\n{details}")),
        None => command,
    };
    command
        .about(about)
        .after_help(format!("{}\n  {examples}", text!(messages, "help-heading-examples")))
        .mut_args(|argument| {
            let help = flag_keys(&name, &argument).iter().find_map(|key| messages.find(key));
            argument.help(help.unwrap_or_default())
        })
}

/// Words what the parser adds: headings, its own flags, and the names of values.
fn frame(command: Command, messages: &Messages) -> Command {
    let style = *command.get_styles().get_header();
    let usage = format!("{style}{}{style:#}", text!(messages, "help-heading-usage"));
    let command =
        if command.get_name() == "help" { command.about(text!(messages, "help-help")) } else { command };
    command
        .help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(text!(messages, "help-heading-commands"))
        .subcommand_value_name(text!(messages, "help-value-command"))
        .mut_args(|argument| frame_argument(argument, messages))
        .mut_subcommands(|subcommand| frame(subcommand, messages))
}

fn frame_argument(argument: Arg, messages: &Messages) -> Arg {
    let heading = if argument.is_positional() {
        text!(messages, "help-heading-arguments")
    } else {
        text!(messages, "help-heading-options")
    };
    let argument = argument.help_heading(heading);
    match argument.get_id().as_str() {
        "help" if argument.get_long_help().is_some() => argument
            .help(text!(messages, "help-parser-help-short"))
            .long_help(text!(messages, "help-parser-help-long")),
        "help" => argument.help(text!(messages, "help-parser-help")),
        "version" => argument.help(text!(messages, "help-parser-version")),
        _ if argument.get_action().takes_values() => {
            let names = argument.get_value_names().unwrap_or_default();
            let names: Vec<_> = names.iter().map(|name| value_name(name, messages)).collect();
            // The parser lists choices and defaults in English, so another language's text names them itself.
            let is_translated = messages.locale != Locale::default();
            argument.value_names(names).hide_default_value(is_translated).hide_possible_values(is_translated)
        }
        _ => argument,
    }
}

/// `FILE|DIR` with each of its words in the reader's language.
fn value_name(name: &str, messages: &Messages) -> String {
    let is_mark = |c: char| !c.is_alphabetic();
    let mut text = String::new();
    for piece in name.split_inclusive(is_mark) {
        let word = piece.trim_end_matches(is_mark);
        text += &messages.format(&format!("help-value-{}", word.to_lowercase()), []);
        text += &piece[word.len()..];
    }
    text
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn commands(cli: Command) -> Vec<Command> {
        cli.get_subcommands().cloned().chain([cli.clone()]).collect()
    }

    #[test]
    fn the_catalogue_has_the_help_of_each_command_and_flag_and_of_no_other() {
        let messages = Messages::default();
        let has = |key: &String| messages.find(key).is_some();
        let mut wanted = BTreeSet::from(["help-help".to_owned(), "help-value-command".to_owned()]);
        for command in commands(Cli::command()) {
            let name = command.get_name();
            wanted.extend([format!("help-{name}"), format!("help-{name}-examples")]);
            wanted.extend(Some(format!("help-{name}-details")).filter(has));
            for argument in command.get_arguments() {
                let [own, shared] = flag_keys(name, argument);
                wanted.insert(if has(&own) { own } else { shared });
                let values = argument.get_value_names().filter(|_| argument.get_action().takes_values());
                let words = values.unwrap_or_default().iter().flat_map(|name| name.split(['|', ',', '=']));
                wanted.extend(words.map(|word| format!("help-value-{}", word.to_lowercase())));
            }
        }
        // `tests/catalogue.rs` checks the headings and the parser's own flags, which are named in full above.
        let is_made = |key: &&str| {
            key.starts_with("help-") && !key.starts_with("help-heading-") && !key.starts_with("help-parser-")
        };
        let keys = messages.locale.lang().catalogue().lines().filter_map(|line| line.split(' ').next());
        assert_eq!(keys.filter(is_made).map(str::to_owned).collect::<BTreeSet<_>>(), wanted);
    }

    #[test]
    fn a_translation_names_the_choices_and_the_default_that_the_parser_would() {
        for locale in Locale::all().into_iter().filter(|&locale| locale != Locale::default()) {
            for command in commands(described(&Messages { locale, ..Messages::default() })) {
                for argument in
                    command.get_arguments().filter(|argument| argument.get_action().takes_values())
                {
                    let help = argument.get_help().unwrap().to_string();
                    let choices = argument.get_possible_values();
                    let defaults = argument.get_default_values().iter().map(|value| value.to_str().unwrap());
                    let mut values = choices.iter().map(|choice| choice.get_name()).chain(defaults);
                    assert!(values.all(|value| help.contains(value)), "{help}");
                }
            }
        }
    }
}
