//! What the round's letter settles in a draft: lists typed with spaces, and headings that may be answers.

use super::Draft;
use crate::problem::{Problem, SheetFault, Warning};
use crate::sheet::heading::{self, Signature};
use crate::sheet::{Entry, MOST_ENTRIES, Player, spaced};
use crate::words::{Lang, Letter, Vocabulary};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub player: Player,
    pub entries: Vec<Entry>,
}

impl Draft {
    /// The entries that the round would score or, while it has no letter, those that can be told.
    pub fn into_entries(
        self,
        letter: Option<Letter>,
        lang: Lang,
        vocabulary: &mut Vocabulary,
    ) -> Result<Vec<Entry>, Problem> {
        match letter {
            Some(letter) => Ok(self.finish(letter, lang, vocabulary, &mut Vec::new())?.entries),
            None => Ok(self.answers),
        }
    }

    /// Splits lists typed with spaces, and keeps the headings that may be answers.
    pub fn finish(
        mut self,
        letter: Letter,
        lang: Lang,
        vocabulary: &mut Vocabulary,
        warnings: &mut Vec<Warning>,
    ) -> Result<Sheet, Problem> {
        if let [lone] = &self.answers[..] {
            let spaced = spaced::split(lone, letter, lang, vocabulary);
            let is_split = spaced.is_some();
            self.take_lone(spaced).map_err(|fault| Problem::Sheet { path: self.path.clone(), fault })?;
            if is_split {
                let entries = self.answers.iter().map(|entry| entry.text.to_string()).collect();
                warnings.push(Warning::SplitOnSpaces { path: self.path.clone(), entries });
            }
        }
        // `Camille 8 ans` may be a heading, where `pierre plate` from Pierre is an answer.
        for &at in &self.openers {
            let name = self.leading_name(&self.answers[at]);
            self.answers[at].may_be_heading =
                name.is_some_and(|name| !vocabulary.word(name, lang).is_noun_as_typed());
        }
        self.split_runs(letter, lang, vocabulary, warnings);
        let beside_headings = self.beside_headings(letter, lang, vocabulary);
        self.names.retain(|name| vocabulary.word(name.word(), lang).is_noun_as_typed());
        // Another language's title is an answer if it stands alone, and may be one before a colon.
        let mut is_own_noun = |entry: &Entry| {
            heading::is_foreign_title(&entry.text, lang)
                && vocabulary.word(entry.word(), lang).is_noun_as_typed()
        };
        self.labels.retain(&mut is_own_noun);
        let (sure, titles): (Vec<_>, Vec<_>) =
            self.titles.into_iter().partition(|title| heading::is_title(&title.text) && is_own_noun(title));
        let headings = self.names.into_iter().chain(titles).chain(self.labels).chain(beside_headings);
        let headings = headings.map(Entry::or_heading);
        let mut entries = self.answers;
        // Each goes before the answers of its line, so the last goes in first.
        for entry in headings.chain(sure).rev() {
            if vocabulary.word(entry.word(), lang).initial() == Some(letter) {
                entries.insert(entries.partition_point(|other| other.line < entry.line), entry);
            }
        }
        Ok(Sheet { player: self.player, entries })
    }

    /// Puts in the place of a lone entry those that it was split into, if any, and checks lengths.
    fn take_lone(&mut self, spaced: Option<Vec<Entry>>) -> Result<(), SheetFault> {
        if let Some(entries) = spaced {
            self.answers.clear();
            self.openers.clear();
            self.before_part.0 = 0;
            entries.into_iter().try_for_each(|entry| self.add(entry))?;
        }
        self.check_lengths()
    }

    /// Splits the answers that are surely several, and points out the first other one that may be.
    fn split_runs(
        &mut self,
        letter: Letter,
        lang: Lang,
        vocabulary: &mut Vocabulary,
        warnings: &mut Vec<Warning>,
    ) {
        let mut split = Vec::new();
        let mut unsure = None;
        let mut at = 0;
        while let Some(entry) = self.answers.get(at) {
            at += 1;
            if entry.may_be_heading || !spaced::runs_on(entry, letter, lang, vocabulary) {
                continue;
            }
            match spaced::split_among_others(entry, letter, lang, vocabulary) {
                Some(entries) if self.answers.len() + entries.len() <= MOST_ENTRIES => {
                    split.extend(entries.iter().map(|entry| entry.text.to_string()));
                    let place = at - 1..at;
                    at += entries.len() - 1;
                    self.answers.splice(place, entries);
                }
                _ => unsure = unsure.or_else(|| Some((entry.line, entry.text.to_string()))),
            }
        }
        if !split.is_empty() {
            warnings.push(Warning::SplitOnSpaces { path: self.path.clone(), entries: split });
        }
        warnings.extend(unsure.map(|(line, text)| Warning::RunOn { path: self.path.clone(), line, text }));
    }

    /// Each word that shares a line with a heading, but for a name, a letter, or `chez Mamie`.
    fn beside_headings(&self, letter: Letter, lang: Lang, vocabulary: &mut Vocabulary) -> Vec<Entry> {
        let words = self.passed_over.iter().flat_map(|entry| spaced::cut(entry, letter, lang, vocabulary).0);
        let mut words: Vec<_> = words.take(MOST_ENTRIES).collect();
        words.retain(|entry| {
            let first = lang.spell(entry.word().split(' ').next().unwrap_or_default());
            let word = vocabulary.word(entry.word(), lang);
            (word.is_common() || !word.is_known() || entry.word().contains(' '))
                && !heading::is_preamble(entry.word())
                && heading::signature(entry.word(), &self.player) == Signature::None
                && (!lang.is_link(&first) || lang.is_article(&first))
        });
        for entry in &mut words {
            entry.is_likely_answer = !entry.text.starts_with(char::is_uppercase);
        }
        words
    }
}
