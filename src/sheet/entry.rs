//! One answer on a sheet, and the note in brackets that says which thing it means.

use super::{clean, is_too_long, split};
use crate::problem::Problem;
use crate::words::Letter;
use crate::words::fold::{bare, spell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// As typed, note included, without bullets or quotes.
    pub text: Box<str>,
    pub line: u32,
    /// The entry may be the player's name or a title rather than an answer.
    pub may_be_heading: bool,
    /// If so, it only shares a line with a heading, and is written as an answer is.
    pub is_likely_answer: bool,
    noted: Option<Box<Noted>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Noted {
    word: String,
    note: String,
    /// The note's bare letters.
    key: String,
}

fn tidy(text: &str) -> &str {
    clean::without_end_punctuation(clean::without_bullets(text))
}

impl Entry {
    /// An entry of letters and spaces, which needs no tidying.
    pub(super) fn plain(text: &str, line: u32) -> Self {
        Self { text: text.into(), line, may_be_heading: false, is_likely_answer: false, noted: None }
    }

    pub(super) fn or_heading(self) -> Self {
        Self { may_be_heading: true, ..self }
    }

    /// Reads a word given alone, as in a ruling, just as a sheet would have it.
    pub fn typed(text: &str) -> Option<Self> {
        Self::of(&clean::line(text), 0)
    }

    /// [`Self::typed`] for a text that a sheet would read as one entry, on a line of its own.
    pub fn alone(text: &str) -> Result<Self, Problem> {
        let line = clean::line(&clean::without_struck(text));
        let mut entries = split::pieces(&line).filter_map(|piece| Self::of(piece, 0));
        match (entries.next(), entries.next()) {
            (Some(entry), None) if !is_too_long(&entry.text) => Ok(entry),
            (Some(_), Some(_)) => Err(Problem::SeveralWords { text: text.to_owned() }),
            _ => Err(Problem::NotAWord { text: text.to_owned() }),
        }
    }

    /// Tidies a piece of a clean line. Punctuation alone is no entry.
    pub(super) fn of(piece: &str, line: u32) -> Option<Self> {
        // A tab can be left only inside a note. It goes first, so that tidying twice changes nothing.
        let spaced = piece.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = tidy(&spaced);
        let mut entry = Self::plain(text, line);
        if text.contains(['(', '[', '{']) {
            let outside = split::without_notes(text);
            // A bracket that is never closed makes a note of the rest.
            let (word, unclosed) = outside.split_once(['(', '[', '{']).unwrap_or((&outside, ""));
            let inside = split::notes(text).into_iter().map(|note| &text[note.start + 1..note.end - 1]);
            let note = inside.chain([unclosed]).collect::<Vec<_>>().join(" ").trim().to_owned();
            // With nothing outside the brackets, what is inside is the answer.
            let word = tidy(word);
            if !word.is_empty() {
                entry.noted = Some(Box::new(Noted { word: word.to_owned(), key: bare(&spell(&note)), note }));
            }
        }
        let word = entry.word();
        (word.contains(|c: char| c.is_ascii_alphanumeric()) || !spell(word).is_empty()).then_some(entry)
    }

    /// The entry without its note.
    pub fn word(&self) -> &str {
        self.noted.as_ref().map_or(&self.text, |noted| &noted.word)
    }

    /// Whether its very first character is `letter`, be that in an article.
    pub fn opens_with(&self, letter: Letter) -> bool {
        self.word().chars().next().and_then(Letter::of) == Some(letter)
    }

    pub fn note(&self) -> Option<&str> {
        self.note_key().and(self.noted.as_ref()).map(|noted| noted.note.as_str())
    }

    /// What two notes have in common if they differ only in case, accents or spacing.
    pub fn note_key(&self) -> Option<&str> {
        self.noted.as_ref().map(|noted| noted.key.as_str()).filter(|key| !key.is_empty())
    }
}
