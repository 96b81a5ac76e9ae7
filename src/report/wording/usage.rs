//! Bad flags.

use crate::problem::Expected;
use crate::text::Messages;

/// What a flag's value should have been.
#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Setting(Expected),
    Duration,
    Points,
    Team,
    Name,
    Delimiter,
    Address,
    HostName,
}

/// Why a command line is refused. Flags are as the help shows them.
pub enum Usage {
    Unknown { argument: String, nearest: Option<String> },
    BadValue { flag: String, value: String, wanted: Option<Wanted>, choices: Vec<String> },
    MissingValue { flag: String },
    Missing { flags: Vec<String> },
    Conflict { flag: String, others: Vec<String> },
    NotText,
    Other,
}

impl std::fmt::Display for Wanted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Messages::default().wanted(*self))
    }
}

impl std::error::Error for Wanted {}

impl Messages {
    fn wanted(&self, wanted: Wanted) -> String {
        match wanted {
            Wanted::Setting(expected) => self.expected(expected),
            Wanted::Duration => say!(
                self,
                "a time such as 60, 90s, 1m30 or 2:00, from a second to a day",
                "une durée comme 60, 90s, 1m30 ou 2:00, d’une seconde à un jour"
            ),
            Wanted::Points => say!(
                self,
                "the points for a unique and a shared word, such as 3,1",
                "les points d’un mot unique et d’un mot partagé, comme 3,1"
            ),
            Wanted::Team => say!(
                self,
                "a team and its members, such as Reds=Alice,Bruno",
                "une équipe et ses membres, comme Rouges=Alice,Bruno"
            ),
            Wanted::Address => say!(
                self,
                "an address of this computer, such as 192.168.1.20",
                "une adresse de cet ordinateur, comme 192.168.1.20"
            ),
            Wanted::HostName => say!(
                self,
                "a name with no port, such as laptop.local",
                "un nom sans port, comme portable.local"
            ),
            Wanted::Name => say!(self, "some text", "un texte"),
            Wanted::Delimiter => say!(
                self,
                "one punctuation mark other than a quote, or `tab`",
                "un seul signe de ponctuation autre qu’un guillemet, ou `tab`"
            ),
        }
    }

    /// A flag or an argument that the parser calls `--round <N>`, `<--a|--b>` or `[FILE|DIR]...`.
    fn parameter(&self, shown: &str) -> String {
        let bare = shown.trim_matches(['<', '>', '[', ']', '.']);
        if bare.starts_with('-') {
            let flags = bare.split('|').map(|flag| flag.split_once(" <").map_or(flag, |(name, _)| name));
            let flags = self.choice(&flags.collect::<Vec<_>>());
            return if bare.contains('|') {
                say!(self, "one of {flags}", "l’une des options {flags}")
            } else {
                flags
            };
        }
        match bare {
            "PLAYER" => say!(self, "the player's name", "le nom du joueur"),
            "DIR" => say!(self, "a folder's name", "un nom de dossier"),
            "FILE" => say!(self, "a file's name", "un nom de fichier"),
            "FILE|DIR" => say!(self, "the name of a file or folder", "un nom de fichier ou de dossier"),
            "A" => say!(self, "a first word", "un premier mot"),
            "B" => say!(self, "a second word", "un second mot"),
            "TIME" => say!(self, "the time", "la durée"),
            "SHELL" => say!(self, "the shell's name", "le nom du shell"),
            _ => shown.to_owned(),
        }
    }

    /// `command` is the subcommand whose help applies, if any.
    pub fn usage(&self, usage: &Usage, command: Option<&str>) -> String {
        let text = match usage {
            Usage::Unknown { argument, nearest } => {
                let (argument, hint) = (self.quoted(argument), self.did_you_mean(nearest.as_deref()));
                say!(
                    self,
                    "{argument} is not expected here.{hint}",
                    "{argument} n’est pas attendu ici.{hint}"
                )
            }
            Usage::BadValue { flag, value, wanted, choices } => {
                let (flag, value) = (self.parameter(flag), self.quoted(value));
                let wanted = wanted.map_or_else(|| self.choice(choices), |wanted| self.wanted(wanted));
                say!(
                    self,
                    "{value} will not do for {flag}: give {wanted}.",
                    "{value} ne convient pas pour {flag} : il faut {wanted}."
                )
            }
            Usage::MissingValue { flag } => {
                let flag = self.parameter(flag);
                say!(self, "{flag} lacks a value.", "il manque une valeur après {flag}.")
            }
            Usage::Missing { flags } => {
                let flags = self.list(flags.iter().map(|flag| self.parameter(flag)));
                say!(self, "this also needs {flags}.", "il manque {flags}.")
            }
            Usage::Conflict { flag, others } if others.contains(flag) => {
                let flag = self.parameter(flag);
                say!(self, "{flag} can be given only once.", "l’option {flag} ne peut servir qu’une fois.")
            }
            Usage::Conflict { flag, others } => {
                let flag = self.parameter(flag);
                let others = self.list(others.iter().map(|other| self.parameter(other)));
                say!(
                    self,
                    "{flag} cannot be used with {others}.",
                    "impossible de donner à la fois {flag} et {others}."
                )
            }
            Usage::NotText => say!(
                self,
                "an argument is in an unknown encoding. Type it again.",
                "un argument contient des caractères illisibles. Retapez-le."
            ),
            Usage::Other => say!(self, "this command cannot be read.", "cette commande est mal écrite."),
        };
        let help =
            self.command(&command.map_or_else(|| "--help".to_owned(), |name| format!("{name} --help")));
        say!(
            self,
            "{text}\nFor the flags and some examples:{help}",
            "{text}\nPour les options et des exemples :{help}"
        )
    }
}
