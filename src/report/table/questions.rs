//! The open questions under a round, a line each, and the command that settles them.

use foldhash::HashSet;
use unicode_width::UnicodeWidthStr;

use super::Page;
use crate::problem::RoundLocation;
use crate::report::WIDTH;
use crate::report::layout::{GAP, padded, shortened};
use crate::report::view::{OpenRound, QuestionView, RoundView, StandingsView};
use crate::report::wording::{self, RoundArguments};
use crate::text::Describe;

/// Unless every word is wanted.
const MOST_LINES: usize = 15;

impl Page<'_> {
    pub(super) fn questions(&self, round: &RoundView, every_word: bool) -> String {
        let messages = self.messages;
        let (lines, phrases) = (round.question_lines(), round.phrases());
        if lines.len() == 0 && phrases.is_none() {
            return String::new();
        }
        let mut text = self.heading(&text!(messages, "score-questions-and-suggestions"));
        let most = if every_word { lines.len() } else { MOST_LINES };
        let more = lines.len().saturating_sub(most);
        let line = |questions: &[QuestionView], why: String| {
            (format!("  {:<4} {}", messages.yes_or_no(questions[0].suggestion), self.asked(questions)), why)
        };
        let mut rows: Vec<_> = lines
            .take(most)
            .map(|it| line(&it.questions, it.questions[0].grounds.describe(messages)))
            .collect();
        rows.extend(
            phrases.map(|(example, pairs)| line(&[example], text!(messages, "phrases-grounds", pairs))),
        );
        text += &self.with_reasons(&rows);
        if more > 0 {
            text += &format!("  {}\n", text!(messages, "score-more-questions", more));
        }
        text
    }

    /// Each question, then why it is asked: in one column as far as there is room, and else not at all.
    fn with_reasons(&self, rows: &[(String, String)]) -> String {
        let room = |(asked, why): &(String, String)| asked.width() + GAP..=WIDTH.saturating_sub(why.width());
        let column =
            rows.iter().map(|row| *room(row).start()).filter(|&start| start <= WIDTH / 2).max().unwrap_or(0);
        let line = |row @ (asked, why): &(String, String)| match room(row) {
            room if room.is_empty() => shortened(asked, WIDTH) + "\n",
            room => format!(
                "{}{}\n",
                padded(asked, column.clamp(*room.start(), *room.end())),
                self.styling.faint(why)
            ),
        };
        rows.iter().map(line).collect()
    }

    /// Questions on one word, as one.
    fn asked(&self, questions: &[QuestionView]) -> String {
        if !questions[0].motion.compares() {
            return wording::motion(self.messages, &questions[0].motion);
        }
        let mut seen = HashSet::default();
        let mut entries: Vec<_> =
            questions.iter().flat_map(|question| &question.entries).map(|entry| entry.noted()).collect();
        entries.retain(|entry| seen.insert(entry.clone()));
        let words = entries.join(" = ");
        text!(self.messages, "score-same-word", words)
    }

    /// The command that goes through a round's questions.
    pub(super) fn how_to_vote(&self, location: &RoundLocation) -> String {
        let Some(round_arguments) = self.round_arguments else { return String::new() };
        let command = wording::vote_command(self.messages, location, round_arguments);
        format!("{}\n", text!(self.messages, "score-how-to-vote", command))
    }

    /// Says which files keep the totals provisional.
    pub(super) fn pending(&self, view: &StandingsView) -> String {
        view.pending().iter().map(|pending| self.paragraph(&pending.describe(self.messages))).collect()
    }

    /// Says which of `rounds` keep the totals provisional.
    pub(super) fn open_rounds<'a>(&self, rounds: impl IntoIterator<Item = OpenRound<'a>>) -> String {
        let messages = self.messages;
        let mut text = String::new();
        for round in rounds {
            let mut command = String::new();
            if let Some(given) = self.round_arguments {
                // A letter or paths were given for another round.
                let arguments = RoundArguments { paths: Vec::new(), letter: None, ..given.clone() };
                command = wording::vote_command(messages, round.location, &arguments);
            }
            text += &self.paragraph(
                &(text!(
                    messages,
                    "standings-open-round",
                    number = round.location.number,
                    questions = round.questions
                ) + &command),
            );
        }
        text
    }
}
