//! Printed commands that reach a round in the way that the user did.

use std::path::{Path, PathBuf};

use crate::problem::RoundLocation;
use crate::rules::{Points, Team};
use crate::text::Messages;
use crate::text::shell::{flag, path_argument, quote};
use crate::words::{Lang, Letter};

/// The arguments that a printed command must repeat.
#[derive(Clone, Default)]
pub struct RoundArguments {
    /// The paths as typed, if the round's folder would mean other sheets.
    pub paths: Vec<PathBuf>,
    pub letter: Option<Letter>,
    pub lang: Option<Lang>,
    pub points: Option<Points>,
    pub teams: Vec<Team>,
}

impl RoundArguments {
    /// The arguments that select the round at `location` again, quoted for the shell.
    pub(super) fn selecting(&self, location: &RoundLocation) -> String {
        let paths = if self.paths.is_empty() { std::slice::from_ref(&location.folder) } else { &self.paths };
        paths.iter().map(|path| path_argument(path)).chain(self.flags()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn flags(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        arguments.extend(self.letter.map(|letter| format!("--letter {letter}")));
        arguments.extend(self.lang.map(|lang| format!("--lang {}", lang.code())));
        arguments.extend(
            self.points.map(|points| flag("--points", &format!("{},{}", points.unique, points.shared))),
        );
        for team in &self.teams {
            let members: Vec<_> = team.members.iter().map(|member| member.name()).collect();
            arguments.push(format!("--team={}", quote(&format!("{}={}", team.name, members.join(",")))));
        }
        arguments
    }
}

/// The command that goes through a round's questions.
pub fn vote_command(messages: &Messages, location: &RoundLocation, arguments: &RoundArguments) -> String {
    messages.command(&format!("vote {}", arguments.selecting(location)))
}

pub(super) fn rename_command(messages: &Messages, folder: &Path, old: &str, new: &str) -> String {
    messages.command_in(folder, &format!("players --rename {} {}", quote(old), quote(new)))
}
