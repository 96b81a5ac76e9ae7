//! The house rule on phrases.

use crate::report::layout::{hang, shortened};
use crate::report::view::QuestionView;
use crate::report::{Styling, WIDTH};
use crate::rules::Phrases;
use crate::text::Messages;

const MOST_EXAMPLES: usize = 6;

impl Messages {
    /// The rule by an example, to follow the name of the setting.
    pub(super) fn phrases(&self, rule: Option<Phrases>) -> String {
        match rule {
            Some(Phrases::Own) => {
                say!(self, "“wooden spoon” is a word of its own", "« bateau à voile » est un mot à part")
            }
            Some(Phrases::Head) => {
                say!(self, "“wooden spoon” counts as “spoon”", "« bateau à voile » compte comme « bateau »")
            }
            None => say!(
                self,
                "to be asked: is “wooden spoon” just “spoon”?",
                "à décider : « bateau à voile », est-ce « bateau » ?"
            ),
        }
    }

    pub fn phrases_recorded(&self, rule: Option<Phrases>) -> String {
        let example = self.phrases(rule);
        match rule {
            Some(_) => say!(
                self,
                "Recorded for the whole game: {example}.",
                "Noté pour toute la partie : {example}."
            ),
            None => say!(self, "The rule on phrases is dropped.", "La règle des expressions est annulée."),
        }
    }

    /// Why one pair is shown for so many.
    pub(in crate::report) fn phrases_grounds(&self, pairs: usize) -> String {
        match pairs {
            1 => say!(self, "A rule to agree on.", "Une règle à choisir."),
            _ => say!(self, "One rule for {pairs} such pairs.", "Une règle pour {pairs} cas."),
        }
    }

    /// The one question that stands for all the round's `pairs`.
    pub fn phrases_question(&self, pairs: &[QuestionView], styling: Styling) -> String {
        let asked =
            say!(self, "Is a more precise name the same word?", "Un nom plus précis, est-ce le même mot ?");
        let mut text = styling.strong(&asked) + "\n\n";
        for pair in pairs.iter().take(MOST_EXAMPLES) {
            let entries = pair.entries.iter().map(|entry| {
                format!("{} ({})", entry.text, self.few_of(&entry.noted_writers(), entry.writers.count))
            });
            text += &format!("    {}\n", shortened(&entries.collect::<Vec<_>>().join(" / "), WIDTH - 4));
        }
        if pairs.len() > MOST_EXAMPLES {
            let more = pairs.len() - MOST_EXAMPLES;
            text += &say!(self, "    … and {more} more\n", "    … et {more} de plus\n");
        }
        let advice = say!(
            self,
            "The rulebook counts it as a word of its own. The answer holds for every round.",
            "Selon la règle du jeu, c’est un mot à part. La réponse vaut pour toutes les manches."
        );
        text + "\n" + hang("", &format!("{advice} {}", self.suggestion(false)), WIDTH).trim_end()
    }
}
