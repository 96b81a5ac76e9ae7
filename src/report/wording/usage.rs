//! Bad flags.

use crate::problem::Expected;
use crate::report::Voice;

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
    Unknown {
        argument: String,
        nearest: Option<String>,
    },
    BadValue {
        flag: String,
        value: String,
        wanted: Option<Wanted>,
        choices: Vec<String>,
    },
    MissingValue {
        flag: String,
    },
    Missing {
        flags: Vec<String>,
    },
    Conflict {
        flag: String,
        others: Vec<String>,
    },
    /// The parser's own words, in English.
    Other {
        detail: String,
    },
}

impl std::fmt::Display for Wanted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Voice::default().wanted(*self))
    }
}

impl std::error::Error for Wanted {}

impl Voice {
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
                let (value, wanted) = (
                    self.quoted(value),
                    wanted.map_or_else(
                        || choices.join(&say!(self, " or ", " ou ")),
                        |wanted| self.wanted(wanted),
                    ),
                );
                say!(
                    self,
                    "{value} will not do for {flag}: give {wanted}.",
                    "{value} ne convient pas pour {flag} : donnez {wanted}."
                )
            }
            Usage::MissingValue { flag } => {
                say!(self, "{flag} lacks a value.", "il manque une valeur à {flag}.")
            }
            Usage::Missing { flags } => {
                // The parser writes a choice of flags as `<--a|--b>`.
                let choice = |flag: &String| {
                    flag.strip_prefix("<--")?
                        .strip_suffix('>')
                        .map(|flags| format!("--{}", flags.replace('|', &say!(self, " or ", " ou "))))
                };
                let flags = self.list(flags.iter().map(|flag| choice(flag).unwrap_or_else(|| flag.clone())));
                say!(self, "this also needs {flags}.", "il manque {flags}.")
            }
            Usage::Conflict { flag, others } if others.contains(flag) => {
                say!(self, "{flag} can be given only once.", "{flag} ne peut être donné qu’une fois.")
            }
            Usage::Conflict { flag, others } => {
                let others = self.list(others);
                say!(
                    self,
                    "{flag} cannot be used with {others}.",
                    "{flag} ne peut pas s’utiliser avec {others}."
                )
            }
            Usage::Other { detail } => say!(self, "{detail}.", "commande incorrecte ({detail})."),
        };
        let help =
            format!("\n    kaleidos {}--help", command.map(|name| format!("{name} ")).unwrap_or_default());
        say!(
            self,
            "{text}\nFor the flags and some examples:{help}",
            "{text}\nPour les options et des exemples :{help}"
        )
    }
}
