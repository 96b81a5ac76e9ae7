//! Questions on whether a phrase names more than another entry does: qualifiers, kinds and padding.

use foldhash::{HashMap, HashSet};

use super::merger::Merger;
use super::{Asker, MOST_TRIES, Question, Subject};
use crate::words::{Doubt, FormId, Link, Word, described, is_compound};

impl Asker<'_> {
    /// One question at a time for a phrase, and none while its spelling is in doubt: `pomme de tere`
    /// is first asked against `pomme de terre`, which qualifies nothing.
    pub(super) fn namings(&self, spellings: &[Question]) -> Vec<Question> {
        let mut open = HashSet::default();
        let mut asked = HashSet::default();
        for question in spellings {
            if let Subject::Same { slots, .. } = question.subject {
                let [surer, suspect] = slots.map(|slot| self.group(self.form(slot)));
                open.insert(suspect);
                asked.extend([(surer, suspect), (suspect, surer)]);
            }
        }
        let mut questions = Vec::new();
        // For each thing, its first descriptions.
        let mut firsts: HashMap<String, Vec<FormId>> = HashMap::default();
        for form in self.board.matcher.forms().filter(|&form| self.may_qualify(form)) {
            if open.contains(&self.group(form)) {
                continue;
            }
            let phrase = self.board.matcher.mended(form);
            let question = match (self.qualified(form, phrase), described(phrase)) {
                (Some((link, merger)), _) => Some(self.qualifier(link, &merger)),
                (None, Some(described)) => {
                    let firsts = firsts.entry(described.thing).or_default();
                    let question = self.padding(form, described.is_plain, firsts);
                    if question.is_none() && firsts.len() < MOST_TRIES {
                        firsts.push(form);
                    }
                    question
                }
                (None, None) => None,
            };
            let Some(question) = question else { continue };
            let [surer, suspect] = [self.form(question.slots()[0]), form].map(|form| self.group(form));
            if asked.insert((surer, suspect)) {
                asked.insert((suspect, surer));
                open.insert(suspect);
                questions.push(question);
            }
        }
        questions
    }

    /// A slip that was joined to a set phrase has no qualifier of its own.
    fn may_qualify(&self, form: FormId) -> bool {
        let word = self.word(form);
        let has_set_phrase = || self.forms_of(self.group(form)).any(|form| self.word(form).is_set_phrase());
        self.is_live(form) && (word.is_set_phrase() || (word.is_free_phrase() && !has_set_phrase()))
    }

    /// The open link from a form, read as `phrase`, to its base.
    pub(super) fn qualified(&self, form: FormId, phrase: &Word) -> Option<(Link, Merger)> {
        if !self.may_qualify(form) {
            return None;
        }
        let link = self.board.matcher.base(form, phrase, |base| self.is_live(base))?;
        Some((link, self.merger(link)?))
    }

    /// The rules count a more precise name, so only a mere description is suggested to be the same.
    fn qualifier(&self, link: Link, merger: &Merger) -> Question {
        let phrase = self.board.matcher.mended(link.suspect);
        let is_name = self.board.matcher.guess(link.suspect).best().word.is_set_phrase();
        let is_same =
            !is_name && !phrase.is_set_phrase() && !is_compound(phrase) && !merger.voids_a_known_word;
        self.same(link, merger, is_same, is_same)
    }

    /// Asks `form` against the first of its thing's other descriptions that it may yet be joined to.
    fn padding(&self, form: FormId, is_plain: bool, others: &[FormId]) -> Option<Question> {
        let mut others = others.iter().take_while(|&&other| self.group(other) != self.group(form));
        others.find_map(|&surer| {
            let link = Link { surer, suspect: form, doubt: Doubt::Description };
            let merger = self.merger(link)?;
            let is_plain =
                is_plain && described(self.board.matcher.mended(surer)).is_some_and(|other| other.is_plain);
            let is_same = (is_plain || merger.shares_a_sheet) && !merger.voids_a_known_word;
            Some(self.same(link, &merger, is_same, is_same && is_plain))
        })
    }
}
