//! The vote on one round at all the tables of a heat. Each distinct question is asked once, in the order of
//! a table's own vote: the rule on phrases, the checklist, then the others in turn.

use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::problem::Result;
use crate::report::view::{CheckLine, QuestionView, heat_checklist};
use crate::rules::amend::{Change, Request, Trace};
use crate::rules::{Decision, Phrases};
use crate::store::{HeatFolder, HeatRound, Lock, Overrides};
use crate::tournament::questions::{self, HeatQuestion, TableQuestion};
use crate::words::Vocabulary;

/// By the id that a question has at any of its tables. With no answer, it was skipped.
type Answers = HashMap<String, Option<bool>>;

pub struct HeatVote {
    heat: HeatFolder,
    overrides: Overrides,
    vocabulary: Vocabulary,
    /// As last read.
    pub round: HeatRound,
    /// The latest last.
    history: Vec<Past>,
}

enum Past {
    /// With the numbers of the tables that had no rule, unless each pair is to be asked.
    ChosePhrases(Vec<u32>),
    Answered {
        answers: Answers,
        is_checklist: bool,
        /// By the table's number.
        traces: BTreeMap<u32, Trace>,
    },
}

pub enum HeatAsked<'a> {
    Phrases(Vec<QuestionView<'a>>),
    Checklist(Vec<CheckLine<'a>>),
    /// Question `number` of `of`, with the numbers of the tables that have it.
    Question {
        question: QuestionView<'a>,
        tables: Vec<u32>,
        number: usize,
        of: usize,
    },
}

/// Each question is named by the id of its view.
#[derive(Clone)]
pub enum HeatAction {
    /// With no rule, each pair is to be asked.
    ChoosePhrases(Option<Phrases>),
    /// Takes these lines of the checklist, and leaves any others to be asked in turn.
    Check(Vec<(String, bool)>),
    /// With no answer, the question is skipped.
    Answer(String, Option<bool>),
    Undo,
}

pub enum HeatEvent {
    /// By the table's number.
    Ruled(BTreeMap<u32, Change>),
    ChosePhrases(Option<Phrases>),
}

impl HeatVote {
    pub fn new(heat: HeatFolder, round: HeatRound, overrides: Overrides) -> Self {
        Self { heat, overrides, vocabulary: Vocabulary::default(), round, history: Vec::new() }
    }

    /// None once every question has been answered or skipped.
    pub fn asked(&self) -> Option<HeatAsked<'_>> {
        let mut open = questions::distinct(&self.round.rounds);
        let pairs: Vec<_> = open.iter().filter(|question| question.awaits_rule()).collect();
        if self.history.is_empty() && !pairs.is_empty() {
            return Some(HeatAsked::Phrases(pairs.into_iter().map(QuestionView::of_heat).collect()));
        }
        let is_opening = self.history.iter().all(|past| matches!(past, Past::ChosePhrases(_)));
        if is_opening && open.iter().any(HeatQuestion::is_clear) {
            return Some(HeatAsked::Checklist(heat_checklist(&open)));
        }
        open.retain(|question| self.answer_to(question).is_none());
        let done = self
            .history
            .iter()
            .filter(|past| matches!(past, Past::Answered { is_checklist: false, .. }))
            .count();
        let next = open.first()?;
        let tables = next.0.iter().map(|asked| asked.table).collect();
        Some(HeatAsked::Question {
            question: QuestionView::of_heat(next),
            tables,
            number: done + 1,
            of: done + open.len(),
        })
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Reads the tables again under their locks, so an answer reaches those at which it is still open.
    pub fn act(&mut self, action: HeatAction) -> Result<Vec<HeatEvent>> {
        let locks = self.heat.lock()?;
        match action {
            HeatAction::ChoosePhrases(rule) => self.choose_phrases(&locks, rule),
            HeatAction::Check(ticks) => {
                self.answer(&locks, ticks.into_iter().map(|(id, yes)| (id, Some(yes))).collect(), true)
            }
            HeatAction::Answer(id, yes) => self.answer(&locks, Answers::from_iter([(id, yes)]), false),
            HeatAction::Undo => self.undo(&locks),
        }
    }

    /// What was said to the question at any of its tables.
    fn answer_to(&self, question: &HeatQuestion) -> Option<Option<bool>> {
        let ids: Vec<_> = question.0.iter().map(TableQuestion::id).collect();
        self.history.iter().find_map(|past| match past {
            Past::Answered { answers, .. } => ids.iter().find_map(|id| answers.get(id).copied()),
            Past::ChosePhrases(_) => None,
        })
    }

    fn read(&mut self) -> Result<HeatRound> {
        self.heat.load_round(Some(self.round.number), &self.overrides, &mut self.vocabulary)
    }

    fn choose_phrases(&mut self, locks: &[Lock], rule: Option<Phrases>) -> Result<Vec<HeatEvent>> {
        let mut tables = Vec::new();
        self.heat.set_phrases(locks, |table, own| own.or_else(|| rule.inspect(|_| tables.push(table))))?;
        self.history.push(Past::ChosePhrases(tables));
        self.round = self.read()?;
        Ok(Vec::from_iter(rule.map(|rule| HeatEvent::ChosePhrases(Some(rule)))))
    }

    /// One answer may open a question at one table that was answered for another, and that answer holds.
    fn answer(&mut self, locks: &[Lock], mut answers: Answers, is_checklist: bool) -> Result<Vec<HeatEvent>> {
        for question in questions::distinct(&self.round.rounds) {
            if let Some(&yes) = answers.get(&question.first().id()) {
                answers.extend(question.0.iter().map(|asked| (asked.id(), yes)));
            }
        }
        self.history.push(Past::Answered { answers, is_checklist, traces: BTreeMap::new() });
        let mut events = Vec::new();
        loop {
            let changes = match self.record_answers(locks) {
                Ok(changes) if changes.is_empty() => return Ok(events),
                Ok(changes) => changes,
                Err(problems) => {
                    // What could not be recorded is asked again.
                    self.history.pop_if(|_| events.is_empty());
                    return Err(problems);
                }
            };
            if let Some(Past::Answered { traces, .. }) = self.history.last_mut() {
                for (table, change) in &changes {
                    traces.entry(*table).or_default().added.extend_from_slice(&change.amendment.added);
                }
            }
            events.push(HeatEvent::Ruled(changes));
        }
    }

    fn record_answers(&mut self, locks: &[Lock]) -> Result<BTreeMap<u32, Change>> {
        let round = self.read()?;
        let mut decisions: BTreeMap<u32, Vec<Decision>> = BTreeMap::new();
        for question in questions::distinct(&round.rounds) {
            let Some(Some(yes)) = self.answer_to(&question) else { continue };
            for TableQuestion { table, round, question } in question.0 {
                decisions.entry(table).or_default().push(question.decision(&round.board, yes));
            }
        }
        self.rule(locks, round, |table| decisions.remove(&table).map(Request::Answers))
    }

    fn rule(
        &mut self,
        locks: &[Lock],
        round: HeatRound,
        request_at: impl FnMut(u32) -> Option<Request>,
    ) -> Result<BTreeMap<u32, Change>> {
        let ruled = self.heat.rule(locks, round, &self.overrides, request_at, &mut self.vocabulary)?;
        self.round = ruled.round;
        Ok(ruled.changes)
    }

    /// What cannot be undone is passed over, so that what came before it still can.
    fn undo(&mut self, locks: &[Lock]) -> Result<Vec<HeatEvent>> {
        match self.history.pop() {
            Some(Past::Answered { mut traces, .. }) if !traces.is_empty() => {
                let round = self.read()?;
                Ok(vec![HeatEvent::Ruled(
                    self.rule(locks, round, |table| traces.remove(&table).map(Request::Undo))?,
                )])
            }
            Some(Past::ChosePhrases(tables)) if !tables.is_empty() => {
                self.heat.set_phrases(locks, |table, own| own.filter(|_| !tables.contains(&table)))?;
                self.round = self.read()?;
                Ok(vec![HeatEvent::ChosePhrases(None)])
            }
            _ => Ok(Vec::new()),
        }
    }
}
