//! The house rule on phrases.

use super::reasons::suggestion;
use crate::report::layout::{hang, shortened};
use crate::report::view::QuestionView;
use crate::report::{Styling, WIDTH};
use crate::rules::Phrases;
use crate::text::Messages;

const MOST_EXAMPLES: usize = 6;

/// The rule by an example, to follow the name of the setting.
pub fn phrases(messages: &Messages, rule: Option<Phrases>) -> String {
    match rule {
        Some(Phrases::Own) => text!(messages, "phrases-own"),
        Some(Phrases::Head) => text!(messages, "phrases-head"),
        None => text!(messages, "phrases-not-set"),
    }
}

pub fn phrases_recorded(messages: &Messages, rule: Option<Phrases>) -> String {
    match rule {
        Some(_) => text!(messages, "phrases-recorded", example = phrases(messages, rule)),
        None => text!(messages, "phrases-dropped"),
    }
}

/// The one question that stands for all the round's `pairs`.
pub fn phrases_question(messages: &Messages, pairs: &[QuestionView], styling: Styling) -> String {
    let mut text = styling.strong(&text!(messages, "phrases-question")) + "\n\n";
    for pair in pairs.iter().take(MOST_EXAMPLES) {
        let entries = pair.entries.iter().map(|entry| {
            format!("{} ({})", entry.text, messages.few_of(&entry.noted_writers(), entry.writers.count))
        });
        text += &format!("    {}\n", shortened(&entries.collect::<Vec<_>>().join(" / "), WIDTH - 4));
    }
    if pairs.len() > MOST_EXAMPLES {
        text += &format!("    {}\n", text!(messages, "phrases-more", more = pairs.len() - MOST_EXAMPLES));
    }
    let advice = format!("{} {}", text!(messages, "phrases-advice"), suggestion(messages, false));
    text + "\n" + hang("", &advice, WIDTH).trim_end()
}
