//! What is said of a word that is read aloud.

use std::collections::BTreeSet;

use crate::report::Styling;
use crate::rules::aloud::{Credit, Hearing};
use crate::text::Messages;

/// What the word does to whose sheet: before it is saved, or after.
pub fn hearing(messages: &Messages, hearing: &Hearing, is_saved: bool, styling: Styling) -> String {
    let word = messages.quoted(&hearing.text);
    let with = |wanted: Credit| {
        let players = hearing.credits.iter().filter(|(_, credit)| *credit == wanted);
        messages.list(players.map(|(player, _)| player.name()))
    };
    let new = with(Credit::New);
    let already = with(Credit::Already);
    let mut sentences = Vec::new();
    if !new.is_empty() {
        let text = text!(messages, "aloud-credited", word, players = new);
        sentences.push(if is_saved { styling.good(&format!("✓ {text}")) } else { text });
    }
    if !already.is_empty() {
        sentences.push(styling.doubtful(&text!(messages, "aloud-already", word, players = already)));
    }
    let repeats = hearing.credits.iter().filter_map(|(_, credit)| match credit {
        Credit::Repeat { of } => Some(of),
        _ => None,
    });
    for of in BTreeSet::from_iter(repeats) {
        let players = with(Credit::Repeat { of: of.clone() });
        let text = text!(messages, "aloud-repeat", word, first = messages.quoted(of), players);
        sentences.push(styling.doubtful(&text));
    }
    if !hearing.others.is_empty() && !new.is_empty() {
        sentences.push(text!(messages, "aloud-shared", others = hearing.others));
    }
    if let Some(letter) = hearing.lacks {
        sentences.push(styling.doubtful(&text!(messages, "aloud-wrong-letter", letter)));
    }
    // While it is being typed, nearly every word is unknown.
    if is_saved && !hearing.is_known && !new.is_empty() {
        sentences.push(styling.doubtful(&text!(messages, "aloud-unknown")));
    }
    sentences.join(" ")
}
