//! Puts `--help` into the reader's language.

use clap::{Arg, Command, CommandFactory};

use super::Cli;
use crate::report::{FRENCH_HELP, Help};
use crate::text::Locale;

/// The same flags as [`Cli`], described in `locale`. Nothing for English, which they are in already.
pub fn translation(locale: Locale) -> Option<Command> {
    let help = match locale {
        Locale::English => return None,
        Locale::French => &FRENCH_HELP,
    };
    let mut cli = Cli::command();
    // This adds the parser's own `--help`, `--version` and `help`.
    cli.build();
    Some(translated(cli, help))
}

fn translated(command: Command, help: &'static Help) -> Command {
    let name = command.get_name().to_owned();
    let Some(texts) = help.command(&name) else { return command };
    let heading = *command.get_styles().get_header();
    let details = if texts.details.is_empty() { String::new() } else { format!("\n\n{}", texts.details) };
    let examples: String = texts.examples.iter().map(|example| format!("\n  {example}")).collect();
    let usage = format!("{heading}{}{heading:#}", help.usage);
    let command = command
        .help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .about(texts.about)
        .long_about(format!("{}{details}", texts.about))
        .subcommand_help_heading(help.commands_heading)
        .subcommand_value_name(help.command_placeholder)
        .mut_args(|argument| translated_argument(argument, &name, help))
        .mut_subcommands(|subcommand| translated(subcommand, help));
    if examples.is_empty() {
        command
    } else {
        command.after_help(format!("{}{examples}", help.examples_heading))
    }
}

/// The parser would list defaults and choices in English, so the translation names them itself.
fn translated_argument(argument: Arg, command: &str, help: &Help) -> Arg {
    let heading = if argument.is_positional() { help.arguments_heading } else { help.options_heading };
    let Some(text) = help.flag(command, argument.get_id().as_str()) else { return argument };
    let argument = argument.help(text).long_help(None).help_heading(heading);
    if !argument.get_action().takes_values() {
        return argument;
    }
    let names = argument.get_value_names().unwrap_or_default().iter();
    let names: Vec<_> =
        names.map(|name| help.placeholder(name).unwrap_or_else(|| name.to_string())).collect();
    argument.value_names(names).hide_default_value(true).hide_possible_values(true)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn commands() -> Vec<Command> {
        let mut cli = Cli::command();
        cli.build();
        cli.get_subcommands().cloned().chain([cli.clone()]).collect()
    }

    #[test]
    fn every_command_is_translated_and_no_other() {
        for command in commands() {
            let name = command.get_name();
            let texts = FRENCH_HELP.command(name).expect(name);
            let english = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert_eq!(texts.examples.len(), english.lines().skip(1).count(), "{command}");
            assert_eq!(texts.details.is_empty(), command.get_long_about().is_none(), "{command}");
        }
        assert_eq!(FRENCH_HELP.commands.len(), commands().len());
    }

    #[test]
    fn every_flag_is_translated_with_its_choices_and_its_default() {
        let mut english_of = HashMap::new();
        for command in commands() {
            for argument in command.get_arguments() {
                let (id, english) = (argument.get_id().as_str(), argument.get_help().unwrap().to_string());
                let french = FRENCH_HELP.flag(command.get_name(), id).expect(id);
                // Only flags that mean the same may share a translation. The parser words its own in two ways.
                assert!(
                    id == "help" || *english_of.entry(french).or_insert(english.clone()) == english,
                    "{id}"
                );
                if argument.get_action().takes_values() {
                    let has_default =
                        english.contains("[default") || !argument.get_default_values().is_empty();
                    assert_eq!(french.contains("[par défaut"), has_default, "{id}");
                    assert!(
                        argument.get_possible_values().iter().all(|value| french.contains(value.get_name())),
                        "{id}"
                    );
                    let names = argument.get_value_names().unwrap();
                    assert!(names.iter().all(|name| FRENCH_HELP.placeholder(name).is_some()), "{names:?}");
                }
            }
        }
        for (command, id, french) in FRENCH_HELP.flags {
            assert!(*id == "help" || english_of.contains_key(french), "nothing uses {command} {id}");
        }
    }
}
