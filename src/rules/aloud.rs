//! What a word that is read aloud does to the lists heard so far.

use std::sync::Arc;

use super::RoundInput;
use crate::problem::Problem;
use crate::sheet::{Entry, Player};
use crate::words::{Lang, Letter, Likeness, Vocabulary, Word, completions, continues, likeness};

/// A round's sheets as they stand.
pub struct Lists {
    lang: Lang,
    letter: Option<Letter>,
    entries: Vec<Listed>,
}

struct Listed {
    player: Player,
    entry: Entry,
    word: Arc<Word>,
}

/// One word, heard from some players.
#[derive(Clone, Debug)]
pub struct Hearing {
    pub text: String,
    /// The round's letter, if the word does not start with it.
    pub lacks: Option<Letter>,
    pub is_known: bool,
    pub credits: Vec<(Player, Credit)>,
    /// The players who were not named and have the word already.
    pub others: Vec<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Credit {
    New,
    /// The word is on the player's sheet, and is not written again.
    Already,
    /// The player has the word in another form. It is written even so, since the table may part the two.
    Repeat {
        of: String,
    },
}

impl Lists {
    pub fn new(input: &RoundInput, lang: Lang, vocabulary: &mut Vocabulary) -> Self {
        let letter = input.record.letter;
        let mut entries = Vec::new();
        for draft in &input.drafts {
            let written = draft.clone().into_entries(letter, lang, vocabulary);
            for entry in written.unwrap_or_else(|_| draft.answers().to_vec()) {
                let word = vocabulary.word(entry.word(), lang);
                entries.push(Listed { player: draft.player.clone(), entry, word });
            }
        }
        Self { lang, letter, entries }
    }

    /// A player's entries, as written.
    pub fn of(&self, player: &Player) -> Vec<&str> {
        let own = self.entries.iter().filter(|listed| listed.player == *player);
        own.map(|listed| &*listed.entry.text).collect()
    }

    /// What it would do to credit `players` with `text`.
    pub fn hear(&self, text: &str, players: &[Player]) -> Result<Hearing, Problem> {
        let entry = Entry::alone(text)?;
        let word = Vocabulary::default().word(entry.word(), self.lang);
        // With another note, the same word may name another thing.
        let alike: Vec<_> = self
            .entries
            .iter()
            .filter(|listed| listed.entry.note_key() == entry.note_key())
            .filter_map(|listed| Some((likeness(&word, &listed.word)?, listed)))
            .collect();

        let mut credits: Vec<(Player, Credit)> = Vec::new();
        for player in players {
            let own = alike.iter().filter(|(_, listed)| listed.player == *player);
            let credit = match own.min_by_key(|(likeness, _)| *likeness) {
                None => Credit::New,
                Some((Likeness::Typing | Likeness::Accents, _)) => Credit::Already,
                Some((_, listed)) => Credit::Repeat { of: listed.entry.text.to_string() },
            };
            if credits.iter().all(|(named, _)| named != player) {
                credits.push((player.clone(), credit));
            }
        }
        let mut others: Vec<_> = alike.iter().map(|(_, listed)| listed.player.clone()).collect();
        others.retain(|other| !players.contains(other));
        others.dedup();
        let lacks = self.letter.filter(|&letter| word.initial() != Some(letter) && !word.starts_with_digit());
        Ok(Hearing { text: entry.text.into(), lacks, is_known: word.is_recognised(), credits, others })
    }

    /// What `start` may be on its way to: the round's own words first, then the lexicon's.
    pub fn complete(&self, start: &str, most: usize) -> Vec<String> {
        let heard = self.entries.iter().map(|listed| listed.entry.text.to_string());
        let mut offers = Vec::new();
        for word in heard.filter(|word| continues(word, start)).chain(completions(start, self.lang, most + 1))
        {
            if word != start && !offers.contains(&word) && offers.len() < most {
                offers.push(word);
            }
        }
        offers
    }
}

impl Hearing {
    /// The players whose sheets the hearing adds a line to.
    pub fn writers(&self) -> impl Iterator<Item = &Player> {
        self.credits.iter().filter(|(_, credit)| *credit != Credit::Already).map(|(player, _)| player)
    }
}
