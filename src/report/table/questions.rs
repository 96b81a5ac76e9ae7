//! The open questions under a round, each with the command that settles it.

use super::{Page, RoundArguments};
use crate::report::layout::hang;
use crate::report::shell::quote;
use crate::report::voice::Noun;
use crate::report::{Voice, WIDTH};
use crate::rules::{Decision, Round};

const MOST_QUESTIONS: usize = 15;

impl Page<'_> {
    pub fn questions(&self, round: &Round) -> String {
        let Some(round_arguments) = self.round_arguments.filter(|_| !round.questions.is_empty()) else {
            return String::new();
        };
        let voice = self.voice;
        let mut text = self.heading(&say!(voice, "Open questions", "Questions en suspens"));
        for (number, question) in (1..).zip(round.questions.iter().take(MOST_QUESTIONS)) {
            let (asked, why, stake) = (
                voice.motion(&question.decision(&round.board, true)),
                voice.grounds(question),
                voice.stake(round, question),
            );
            let suggestion = voice.yes_or_no(question.suggestion);
            let details = say!(
                voice,
                "{asked} {why} {stake} Suggested: {suggestion}.",
                "{asked} {why} {stake} Avis : {suggestion}."
            );
            text += &hang(&format!("{number:>3}. "), &details, WIDTH);
            for yes in [true, false] {
                let command =
                    voice.vote_command(round, round_arguments, &flags(&question.decision(&round.board, yes)));
                text += &format!("     {:<4} {}\n", voice.yes_or_no(yes), command.trim_start());
            }
        }
        if let Some(more) = round.questions.len().checked_sub(MOST_QUESTIONS).filter(|&more| more > 0) {
            text += &say!(
                voice,
                "  … and {more} more; --format json lists them all.\n",
                "  … et {more} de plus ; --format json les donne toutes.\n"
            );
        }
        let walk = voice.vote_command(round, round_arguments, "");
        text + &self.paragraph(&say!(
            voice,
            "To go through them together:{walk}",
            "Pour les passer en revue ensemble :{walk}"
        ))
    }

    /// Says which of `rounds` keep the totals provisional.
    pub(super) fn open_rounds<'a>(&self, rounds: impl Iterator<Item = &'a Round>) -> String {
        let voice = self.voice;
        let lines = rounds.filter(|round| !round.questions.is_empty()).map(|round| {
            let (number, questions) =
                (round.board.location.number, voice.count(round.questions.len(), Noun::Question));
            // A letter or paths were given for another round.
            let command = self
                .round_arguments
                .map(|round_arguments| {
                    voice.vote_command(
                        round,
                        &RoundArguments { paths: Vec::new(), letter: None, ..round_arguments.clone() },
                        "",
                    )
                })
                .unwrap_or_default();
            self.paragraph(&say!(
                voice,
                "Round {number} has {questions}, so the totals may change.{command}",
                "La manche {number} a {questions} : les totaux peuvent changer.{command}"
            ))
        });
        lines.collect()
    }
}

impl Voice {
    /// The `vote` command for a round, on a line of its own.
    pub(in crate::report) fn vote_command(
        &self,
        round: &Round,
        round_arguments: &RoundArguments,
        flags: &str,
    ) -> String {
        self.command(format!("vote {} {flags}", self.target(round, round_arguments)).trim_end())
    }

    /// The arguments that select a round again.
    pub(in crate::report) fn target(&self, round: &Round, round_arguments: &RoundArguments) -> String {
        let paths = if round_arguments.paths.is_empty() {
            std::slice::from_ref(&round.board.location.folder)
        } else {
            &round_arguments.paths
        };
        let flags = [
            round_arguments.letter.map(|letter| format!("--letter {letter}")),
            round_arguments.lang.map(|lang| format!("--lang {}", lang.code())),
            round_arguments.points.map(|points| format!("--points {},{}", points.unique, points.shared)),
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
            format!(" --player{}{}", if name.starts_with('-') { '=' } else { ' ' }, quote(name))
        }
        _ => String::new(),
    };
    format!("--{} {}{player}", decision.name(), words.join(" "))
}
