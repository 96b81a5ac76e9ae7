//! Turns typed text into words, and remembers them, since rounds and games repeat themselves.

use std::sync::Arc;

use foldhash::HashMap;

use super::{Lang, Letter, Word};

const MOST_KEPT: usize = 4000;

#[derive(Default)]
pub struct Vocabulary {
    languages: [Memory; Lang::ALL.len()],
}

#[derive(Default)]
struct Memory {
    by_text: HashMap<Box<str>, Arc<Word>>,
    by_spelling: HashMap<Box<str>, Arc<Word>>,
}

impl Vocabulary {
    /// The word of an entry without its note. A leading article or count plays no part.
    pub fn word(&mut self, text: &str, lang: Lang) -> Arc<Word> {
        if let Some(word) = self.languages[lang as usize].by_text.get(text) {
            return Arc::clone(word);
        }
        let word = self.spelled(&lang.form(text), lang);
        self.languages[lang as usize].by_text.insert(text.into(), Arc::clone(&word));
        word
    }

    /// [`Word::is_set_phrase`] for the word of `text`. The word is not remembered, since a list typed with
    /// spaces has five such tries a word.
    pub fn is_set_phrase(&mut self, text: &str, lang: Lang) -> bool {
        let spelling = lang.form(text);
        spelling.contains(' ') && self.new_word(&spelling, lang).is_set_phrase()
    }

    /// The letter that an entry starts with.
    pub fn initial(&mut self, text: &str, lang: Lang) -> Option<Letter> {
        let start =
            text.as_bytes().first_chunk::<4>().filter(|start| start.iter().all(u8::is_ascii_alphabetic));
        // An `n` may stand for `ñ`.
        match start.filter(|start| !lang.may_start_article(start) && !start[0].eq_ignore_ascii_case(&b'n')) {
            Some(&[first, ..]) => Letter::of(first.into()),
            None => self.word(text, lang).initial(),
        }
    }

    /// Starts afresh once it holds many words, so that memory does not grow with a tournament or a chat.
    /// Never call it while a round is being laid out: there, one spelling must stay one word.
    pub fn trim(&mut self) {
        for memory in self
            .languages
            .iter_mut()
            .filter(|memory| memory.by_text.len().max(memory.by_spelling.len()) > MOST_KEPT)
        {
            *memory = Memory::default();
        }
    }

    pub fn spelled(&mut self, spelling: &str, lang: Lang) -> Arc<Word> {
        if let Some(word) = self.languages[lang as usize].by_spelling.get(spelling) {
            return Arc::clone(word);
        }
        let word = Arc::new(self.new_word(spelling, lang));
        self.languages[lang as usize].by_spelling.insert(spelling.into(), Arc::clone(&word));
        word
    }

    fn new_word(&mut self, spelling: &str, lang: Lang) -> Word {
        if spelling.contains(' ') {
            let parts = spelling.split(' ').map(|part| self.spelled(part, lang)).collect();
            Word::phrase(spelling.to_owned(), parts, lang)
        } else {
            Word::single(spelling.to_owned(), lang)
        }
    }
}
