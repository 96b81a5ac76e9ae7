//! What is said of a word that is read aloud.

use std::collections::BTreeSet;

use crate::report::Styling;
use crate::rules::aloud::{Credit, Hearing};
use crate::text::Messages;

impl Messages {
    /// What the word does to whose sheet: before it is saved, or after.
    pub fn hearing(&self, hearing: &Hearing, is_saved: bool, styling: Styling) -> String {
        let word = self.quoted(&hearing.text);
        let with = |wanted: Credit| {
            let players = hearing.credits.iter().filter(|(_, credit)| *credit == wanted);
            self.list(players.map(|(player, _)| player.name()))
        };
        let (new, already) = (with(Credit::New), with(Credit::Already));
        let mut sentences = Vec::new();
        if !new.is_empty() {
            let text = say!(self, "{word} for {new}.", "{word} pour {new}.");
            sentences.push(if is_saved { styling.good(&format!("✓ {text}")) } else { text });
        }
        if !already.is_empty() {
            sentences.push(styling.doubtful(&say!(
                self,
                "{word} is already credited to {already}.",
                "{word} est déjà noté pour {already}."
            )));
        }
        let repeats = hearing.credits.iter().filter_map(|(_, credit)| match credit {
            Credit::Repeat { of } => Some(of),
            _ => None,
        });
        for of in BTreeSet::from_iter(repeats) {
            let (first, players) = (self.quoted(of), with(Credit::Repeat { of: of.clone() }));
            sentences.push(styling.doubtful(&say!(
                self,
                "{word} repeats {first} for {players}: no points.",
                "{word} fait doublon avec {first} pour {players} : aucun point."
            )));
        }
        if !hearing.others.is_empty() && !new.is_empty() {
            let others = self.names(&hearing.others);
            sentences.push(say!(self, "Shared with {others}.", "Partagé avec {others}."));
        }
        if let Some(letter) = hearing.lacks {
            sentences.push(styling.doubtful(&say!(
                self,
                "It does not start with {letter}.",
                "Il ne commence pas par {letter}."
            )));
        }
        // While it is being typed, nearly every word is unknown.
        if is_saved && !hearing.is_known && !new.is_empty() {
            sentences.push(styling.doubtful(&say!(
                self,
                "It is not in the dictionary.",
                "Il n’est pas dans le dictionnaire."
            )));
        }
        sentences.join(" ")
    }
}
