//! The open questions under a round.

use foldhash::HashSet;

use super::{Form, Part, Question, Section};
use crate::report::view::{QuestionView, RoundView};
use crate::report::wording;
use crate::text::{Describe, Messages};

/// Unless every word is wanted.
const MOST_LINES: usize = 15;

/// For a page: each question, why it is asked, and what hangs on it.
pub fn in_full(messages: &Messages, round: &RoundView) -> Section {
    let question = |question: QuestionView| {
        let players = messages.list_of(&question.players.first, question.players.count);
        let stake = text!(messages, "score-stake", points = question.stake, players);
        Question {
            asked: wording::motion(messages, &question.motion),
            why: format!("{} {stake}", question.grounds.describe(messages)),
        }
    };
    let questions: Vec<_> = round.questions().map(question).collect();
    let parts = if questions.is_empty() { Vec::new() } else { vec![Part::Questions(questions)] };
    Section::new(text!(messages, "score-questions"), parts)
}

/// For a terminal: a line a word with the referee's suggestion, and the command that settles them.
pub fn in_brief(messages: &Messages, form: Form, round: &RoundView, every_word: bool) -> Vec<Part> {
    let lines = round.question_lines();
    let most = if every_word { lines.len() } else { MOST_LINES };
    let more = lines.len().saturating_sub(most);
    let line = |questions: &[QuestionView], why: String| Question {
        asked: format!(
            "  {:<4} {}",
            messages.yes_or_no(questions[0].suggestion),
            as_one(messages, questions)
        ),
        why,
    };
    let mut questions: Vec<_> = lines
        .take(most)
        .map(|each| line(&each.questions, each.questions[0].grounds.describe(messages)))
        .collect();
    questions.extend(
        round.phrases().map(|(example, pairs)| line(&[example], text!(messages, "phrases-grounds", pairs))),
    );
    if questions.is_empty() {
        return Vec::new();
    }
    let mut parts =
        vec![Part::Heading(text!(messages, "score-questions-and-suggestions")), Part::Questions(questions)];
    if more > 0 {
        parts.push(Part::Note(format!("  {}", text!(messages, "score-more-questions", more))));
    }
    if let Form::Terminal(Some(arguments)) = form {
        let command = wording::vote_command(messages, round.location, arguments);
        parts.push(Part::Note(text!(messages, "score-how-to-vote", command)));
    }
    parts
}

/// Questions on one word, as one.
fn as_one(messages: &Messages, questions: &[QuestionView]) -> String {
    if !questions[0].motion.compares() {
        return wording::motion(messages, &questions[0].motion);
    }
    let mut seen = HashSet::default();
    let mut entries: Vec<_> =
        questions.iter().flat_map(|question| &question.entries).map(|entry| entry.noted()).collect();
    entries.retain(|entry| seen.insert(entry.clone()));
    text!(messages, "score-same-word", words = entries.join(" = "))
}
