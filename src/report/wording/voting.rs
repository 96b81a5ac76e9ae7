//! A question as it is put to the table, and why a ruling is refused.

use unicode_width::UnicodeWidthStr;

use crate::problem::RulingFault;
use crate::report::layout::{clipped, hang, padded, shortened};
use crate::report::view::{CheckLine, QuestionView};
use crate::report::{Styling, WIDTH};
use crate::rules::Decision;
use crate::text::{Messages, Noun};

impl Messages {
    /// The question that `decision` answers, as a heading.
    pub fn asking(&self, decision: &Decision, styling: Styling) -> String {
        styling.strong(&self.motion(decision))
    }

    /// A question in full: what is asked, who wrote what, and what hangs on it.
    pub fn question(&self, question: &QuestionView, styling: Styling) -> String {
        let mut text = self.asking(&question.motion, styling) + "\n\n";
        let width = question.entries.iter().map(|entry| entry.text.width()).max().unwrap_or(0).min(WIDTH / 2);
        for entry in &question.entries {
            let lead = format!("    {}  ", padded(clipped(entry.text, width), width));
            text += &hang(&lead, &self.list_of(&entry.noted_writers(), entry.writers.count), WIDTH);
        }
        let why = self.grounds(question.grounds);
        let points = self.count(question.stake, Noun::Point);
        let suggestion = self.suggestion(question.suggestion);
        text + &say!(self, "\n{why} {points} at stake. {suggestion}", "\n{why} {points} en jeu. {suggestion}")
    }

    /// What a line of the checklist decides as it is ticked, why it is asked, and whom it concerns.
    pub fn check_help(&self, line: &CheckLine, is_ticked: bool) -> String {
        let outcome = match (line.variants.is_empty(), is_ticked, line.questions.len()) {
            (true, true, _) => say!(self, "Ticked: it counts.", "Coché : le mot compte."),
            (true, false, _) => say!(self, "Unticked: it does not count.", "Décoché : le mot ne compte pas."),
            (false, true, _) => say!(self, "Ticked: one and the same word.", "Coché : c’est le même mot."),
            (false, false, 1) => {
                say!(self, "Unticked: two different words.", "Décoché : ce sont deux mots différents.")
            }
            (false, false, _) => {
                say!(self, "Unticked: you will be asked about each.", "Décoché : chacun sera soumis au vote.")
            }
        };
        let mut writers: Vec<String> = Vec::new();
        for entry in line.questions.iter().flat_map(|question| &question.entries) {
            let text =
                format!("{} ({})", entry.text, self.list_of(&entry.noted_writers(), entry.writers.count));
            if !writers.contains(&text) {
                writers.push(text);
            }
        }
        let mut reasons: Vec<_> =
            line.questions.iter().map(|question| self.grounds(question.grounds)).collect();
        reasons.sort_unstable();
        reasons.dedup();
        // Three lines always, so that the list above does not move with the cursor.
        let [writers, reasons] = [writers.join(", "), reasons.join(" ")].map(|line| shortened(&line, WIDTH));
        format!("{writers}\n{reasons}\n{outcome}")
    }

    pub(super) fn ruling_fault(&self, fault: &RulingFault) -> String {
        match fault {
            RulingFault::NoSuchWord { word, round, nearest } => {
                let (word, hint) = (self.quoted(word), self.did_you_mean(nearest.as_deref()));
                say!(
                    self,
                    "{word} is on no sheet of round {round}.{hint}",
                    "{word} ne figure sur aucune feuille de la manche {round}.{hint}"
                )
            }
            RulingFault::NoSuchPlayer { player, nearest } => {
                let hint = self.did_you_mean(nearest.as_deref());
                say!(
                    self,
                    "{player} has no sheet in this round.{hint}",
                    "{player} n’a pas de feuille dans cette manche.{hint}"
                )
            }
            RulingFault::NotOnSheet { word, player } => {
                let word = self.quoted(word);
                say!(
                    self,
                    "{player} did not write {word}. Name another player, or none.",
                    "{player} n’a pas écrit {word}. Indiquez un autre joueur, ou n’en indiquez aucun."
                )
            }
            RulingFault::OneSpelling { first, second } => {
                let both = self.list([first, second].map(|word| self.quoted(word)));
                say!(
                    self,
                    "{both} are spelled alike, so only their notes or a player can tell them apart.",
                    "{both} s’écrivent pareil : seul un joueur ou une précision entre parenthèses peut les distinguer."
                )
            }
            RulingFault::TooFewUses { word, player, written } => {
                let word = self.quoted(word);
                say!(
                    self,
                    "the uses can be {written} at the most: {player} wrote {word} no more often.",
                    "{word} peut compter {written} fois au plus : {player} ne l’a pas écrit plus souvent."
                )
            }
            RulingFault::NobodyRepeats { word, uses } => {
                let word = self.quoted(word);
                say!(self, "nobody wrote {word} {uses} times.", "personne n’a écrit {word} {uses} fois.")
            }
            RulingFault::Contradiction { first, second, are_same, .. } => {
                let both = self.list([first, second].map(|word| self.quoted(word)));
                if *are_same {
                    say!(
                        self,
                        "this contradicts earlier rulings, which make {both} the same word.",
                        "cela contredit des décisions déjà prises, selon lesquelles {both} sont le même mot."
                    )
                } else {
                    say!(
                        self,
                        "this contradicts earlier rulings, which make {both} different words.",
                        "cela contredit des décisions déjà prises, selon lesquelles {both} sont deux mots \
                         différents."
                    )
                }
            }
            RulingFault::SplitVerdict { accepted, rejected } => {
                let (accepted, rejected) = (self.quoted(accepted), self.quoted(rejected));
                say!(
                    self,
                    "this contradicts earlier rulings: {accepted} was accepted and {rejected} rejected.",
                    "cela contredit des décisions déjà prises : {accepted} a été accepté et {rejected} \
                     refusé."
                )
            }
            RulingFault::Overtaken => say!(
                self,
                "these words, or the rulings on them, have changed since, so nothing was taken back. Make a \
                 new ruling if need be.",
                "ces mots, ou les décisions qui les concernent, ont changé depuis : rien n’a été annulé. \
                 Prenez au besoin une nouvelle décision."
            ),
            RulingFault::NothingToForget { word } => {
                let word = self.quoted(word);
                say!(
                    self,
                    "no ruling names {word}. The round's rulings are in its round.toml.",
                    "aucune décision ne porte sur {word}. Les décisions de la manche sont dans son \
                     round.toml."
                )
            }
        }
    }
}
