//! The French of `--help`. The English is in the flags' own comments, which also make the man pages.

mod commands;
mod flags;

pub const FRENCH_HELP: Help = Help {
    usage: "Utilisation :",
    // The argument parser adds the colon.
    commands_heading: "Commandes ",
    arguments_heading: "Arguments ",
    options_heading: "Options ",
    examples_heading: "Exemples :",
    command_placeholder: "COMMANDE",
    commands: &commands::ALL,
    flags: flags::ALL,
    placeholders: flags::PLACEHOLDERS,
};

/// The whole help in one language.
pub struct Help {
    pub usage: &'static str,
    pub commands_heading: &'static str,
    pub arguments_heading: &'static str,
    pub options_heading: &'static str,
    pub examples_heading: &'static str,
    pub command_placeholder: &'static str,
    pub commands: &'static [CommandHelp],
    pub flags: &'static [(&'static str, &'static str, &'static str)],
    placeholders: &'static [(&'static str, &'static str)],
}

pub struct CommandHelp {
    pub name: &'static str,
    pub about: &'static str,
    /// What `--help` adds to `-h`.
    pub details: &'static str,
    pub examples: &'static [&'static str],
}

impl Help {
    pub fn command(&self, name: &str) -> Option<&CommandHelp> {
        self.commands.iter().find(|command| command.name == name)
    }

    pub fn flag(&self, command: &str, id: &str) -> Option<&'static str> {
        let find = |wanted: &str| self.flags.iter().find(|line| (line.0, line.1) == (wanted, id));
        find(command).or_else(|| find("")).map(|line| line.2)
    }

    /// `FILE|DIR` with each of its words translated, if all are known.
    pub fn placeholder(&self, english: &str) -> Option<String> {
        let is_mark = |c: char| !c.is_alphabetic();
        let mut text = String::new();
        for piece in english.split_inclusive(is_mark) {
            let word = piece.trim_end_matches(is_mark);
            text += self.placeholders.iter().find(|pair| pair.0 == word)?.1;
            text += &piece[word.len()..];
        }
        Some(text)
    }
}
