//! The open questions under a round, each with the command that settles it.

use super::{Page, RoundArguments};
use crate::problem::RoundLocation;
use crate::report::layout::hang;
use crate::report::shell::{flag, quote};
use crate::report::view::{OpenRound, RoundView};
use crate::report::wording::Heading;
use crate::report::{Voice, WIDTH};
use crate::rules::Decision;

const MOST_QUESTIONS: usize = 15;

impl Page<'_> {
    pub fn questions(&self, round: &RoundView) -> String {
        let Some(round_arguments) = self.round_arguments.filter(|_| round.questions().len() > 0) else {
            return String::new();
        };
        let voice = self.voice;
        let mut text = self.heading(&voice.heading(Heading::OpenQuestions));
        for (number, question) in (1..).zip(round.questions().take(MOST_QUESTIONS)) {
            let asked = voice.motion(&question.motion);
            let why = voice.grounds(question.grounds);
            let stake = voice.stake(&question);
            let suggestion = voice.suggestion(question.suggestion);
            let details = format!("{asked} {why} {stake} {suggestion}");
            text += &hang(&format!("{number:>3}. "), &details, WIDTH);
            for (yes, decision) in [(true, question.motion.clone()), (false, question.motion.opposite())] {
                let command = voice.vote_command(round.location, round_arguments, &flags(&decision));
                text += &format!("     {:<4} {}\n", voice.yes_or_no(yes), command.trim_start());
            }
        }
        let more = round.questions().len().saturating_sub(MOST_QUESTIONS);
        if more > 0 {
            text += &say!(
                voice,
                "  … and {more} more; --format json lists them all.\n",
                "  … et {more} de plus ; --format json les donne toutes.\n"
            );
        }
        let walk = voice.vote_command(round.location, round_arguments, "");
        text + &self.paragraph(&say!(
            voice,
            "To go through them together:{walk}",
            "Pour les passer en revue ensemble :{walk}"
        ))
    }

    /// Says which of `rounds` keep the totals provisional.
    pub(super) fn open_rounds<'a>(&self, rounds: impl IntoIterator<Item = OpenRound<'a>>) -> String {
        let voice = self.voice;
        let mut text = String::new();
        for round in rounds {
            let mut command = String::new();
            if let Some(given) = self.round_arguments {
                // A letter or paths were given for another round.
                let arguments = RoundArguments { paths: Vec::new(), letter: None, ..given.clone() };
                command = voice.vote_command(round.location, &arguments, "");
            }
            text += &self.paragraph(&(voice.open_round(round.location.number, round.questions) + &command));
        }
        text
    }
}

impl Voice {
    /// The `vote` command for a round, on a line of its own.
    pub(in crate::report) fn vote_command(
        &self,
        location: &RoundLocation,
        round_arguments: &RoundArguments,
        flags: &str,
    ) -> String {
        self.command(format!("vote {} {flags}", self.target(location, round_arguments)).trim_end())
    }

    /// The arguments that select a round again.
    pub(in crate::report) fn target(
        &self,
        location: &RoundLocation,
        round_arguments: &RoundArguments,
    ) -> String {
        let paths = if round_arguments.paths.is_empty() {
            std::slice::from_ref(&location.folder)
        } else {
            &round_arguments.paths
        };
        let flags = [
            round_arguments.letter.map(|letter| format!("--letter {letter}")),
            round_arguments.lang.map(|lang| format!("--lang {}", lang.code())),
            round_arguments
                .points
                .map(|points| flag("--points", &format!("{},{}", points.unique, points.shared))),
        ];
        let teams = round_arguments.teams.iter().map(|team| {
            let members: Vec<_> = team.members.iter().map(|member| member.name()).collect();
            format!("--team={}", quote(&format!("{}={}", team.name, members.join(","))))
        });
        paths
            .iter()
            .map(|path| self.argument(path))
            .chain(flags.into_iter().flatten())
            .chain(teams)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn flags(decision: &Decision) -> String {
    let words: Vec<_> = decision.words().iter().map(|word| quote(word)).collect();
    let player = match decision {
        Decision::Word { player: Some(name), .. } => {
            format!(" {}", flag("--player", name))
        }
        _ => String::new(),
    };
    format!("--{} {}{player}", decision.name(), words.join(" "))
}
