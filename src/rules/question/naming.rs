//! Questions on whether a phrase names more than another entry does. A mere description is always
//! asked about, and a kind as the table's rule on phrases says.

use foldhash::{HashMap, HashSet};

use super::merger::Merger;
use super::spelling::unordered;
use super::{Asker, MOST_TRIES, Question, Subject};
use crate::rules::{GroupId, Phrases};
use crate::words::{Doubt, FormId, Link, Naming, Word};

/// What is being asked already.
#[derive(Default)]
pub struct Agenda {
    in_doubt: HashSet<GroupId>,
    pairs: HashSet<(GroupId, GroupId)>,
}

/// The earliest phrases that later ones are asked against, where nobody has their base.
#[derive(Default)]
struct Firsts<'a> {
    of_thing: HashMap<&'a str, Vec<FormId>>,
    of_head: HashMap<&'a str, FormId>,
}

impl Asker<'_> {
    /// One question at a time for a phrase, and none while its spelling is in doubt: `pomme de tere`
    /// is first asked against `pomme de terre`, which qualifies nothing.
    pub(super) fn namings(&self, spellings: &[Question]) -> Vec<Question> {
        let matcher = &self.board.matcher;
        let mut agenda = Agenda::default();
        for question in spellings {
            self.put(question, &mut agenda);
        }
        let forms =
            matcher.forms().filter(|&form| self.may_qualify(form) && !self.is_in_doubt(form, &agenda));
        let phrases: Vec<_> = forms.map(|form| (form, Naming::of(matcher.mended(form)))).collect();

        let mut questions = self.paddings(&phrases, &mut agenda);
        let mut firsts = Firsts::default();
        for (form, naming) in &phrases {
            if !self.is_in_doubt(*form, &agenda) {
                let question = self.naming(*form, naming.as_ref(), &mut firsts);
                questions.extend(question.filter(|question| self.put(question, &mut agenda)));
            }
        }
        questions
    }

    /// Adds a question to the agenda, and says whether its first two words are new to it.
    pub(super) fn put(&self, question: &Question, agenda: &mut Agenda) -> bool {
        let Subject::Same { slots, .. } = &question.subject else { return true };
        let groups: Vec<_> = slots.iter().map(|&slot| self.group(self.form(slot))).collect();
        let is_new = agenda.pairs.insert(unordered(groups[0], groups[1]));
        if is_new {
            agenda.in_doubt.extend(&groups[1..]);
        }
        is_new
    }

    pub(super) fn is_in_doubt(&self, form: FormId, agenda: &Agenda) -> bool {
        agenda.in_doubt.contains(&self.group(form))
    }

    /// A slip that was joined to a set phrase has no qualifier of its own.
    fn may_qualify(&self, form: FormId) -> bool {
        let word = self.word(form);
        let has_set_phrase = || self.forms_of(self.group(form)).any(|form| self.word(form).is_set_phrase());
        (word.is_set_phrase() || (word.is_free_phrase() && !has_set_phrase()))
            && self.is_live(form)
            && word.names_nothing().is_none()
    }

    /// Asks a phrase against its base, else against another description of its thing, else against
    /// another kind of its head.
    fn naming<'a>(
        &self,
        form: FormId,
        naming: Option<&'a Naming>,
        firsts: &mut Firsts<'a>,
    ) -> Option<Question> {
        let base = self.base(form, self.board.matcher.mended(form));
        if let Some((link, merger)) = base.and_then(|link| self.open(link)) {
            return Some(self.qualifier(link, &merger));
        }
        let naming = naming?;
        if naming.has_description {
            let others = firsts.of_thing.entry(&naming.thing).or_default();
            if let Some(question) = self.description(form, naming.is_plain, others) {
                return Some(question);
            } else if others.len() < MOST_TRIES {
                others.push(form);
            }
        }
        if base.is_some() {
            return None;
        }
        let surer = *firsts.of_head.entry(&naming.head).or_insert(form);
        // Nobody takes `sac à dos` for `sac à main` but a table that has said so.
        let is_worth_asking =
            self.phrases.is_some() || [surer, form].iter().all(|&form| self.word(form).is_free_phrase());
        let is_another_kind =
            || Naming::of(self.board.matcher.mended(surer)).is_some_and(|first| first.thing != naming.thing);
        let link = Link { surer, suspect: form, doubt: Doubt::Kinds };
        let (link, merger) = self.open(link).filter(|_| is_worth_asking && is_another_kind())?;
        Some(self.qualifier(link, &merger))
    }

    fn base(&self, form: FormId, phrase: &Word) -> Option<Link> {
        self.board.matcher.base(form, phrase, |base| self.is_live(base))
    }

    /// A link that neither a ruling nor the rule on phrases has settled.
    fn open(&self, link: Link) -> Option<(Link, Merger)> {
        let is_own_word = link.doubt.is_on_kinds() && self.phrases == Some(Phrases::Own);
        if is_own_word { None } else { Some((link, self.merger(link)?)) }
    }

    /// Whether a form, as it is spelt, is to be asked against its base.
    pub(super) fn qualifies_another(&self, form: FormId) -> bool {
        self.may_qualify(form) && self.base(form, self.word(form)).and_then(|link| self.open(link)).is_some()
    }

    /// The rulebook counts a more precise name, so a kind is suggested to be its head only by the table's rule.
    fn qualifier(&self, link: Link, merger: &Merger) -> Question {
        let may_be_name = self.board.matcher.guess(link.suspect).best().word.is_set_phrase();
        let leans = if link.doubt.is_on_kinds() { self.phrases == Some(Phrases::Head) } else { !may_be_name };
        let is_same = leans && !merger.voids_a_known_word;
        self.same(link, merger, is_same, is_same)
    }

    /// Asks `form` against the first of its thing's other descriptions that it may yet be joined to.
    fn description(&self, form: FormId, is_plain: bool, others: &[FormId]) -> Option<Question> {
        let mut others = others.iter().take_while(|&&other| self.group(other) != self.group(form));
        others.find_map(|&surer| {
            let link = Link { surer, suspect: form, doubt: Doubt::Description };
            let merger = self.merger(link)?;
            let is_plain =
                is_plain && Naming::of(self.board.matcher.mended(surer)).is_some_and(|other| other.is_plain);
            let is_same = (is_plain || merger.shares_a_sheet) && !merger.voids_a_known_word;
            Some(self.same(link, &merger, is_same, is_same && is_plain))
        })
    }
}
