//! Questions, grouped by word.

use foldhash::{HashMap, HashSet};

use super::QuestionView;
use crate::rules::{GroupId, Question, Round, SlotId, Subject};
use crate::tournament::questions::HeatQuestion;
use crate::words::fold::{bare, spell};

/// One word, with the entries that are taken for it. Or one entry that may not count.
pub struct CheckLine<'a> {
    /// The right spelling, which nobody need have written.
    pub word: &'a str,
    /// None, if the line asks whether an entry counts.
    pub variants: Vec<&'a str>,
    /// At least one. All have the same suggestion, which says whether the line starts ticked.
    pub questions: Vec<QuestionView<'a>>,
}

/// The questions that the table need only glance at, in alphabetical order, those that join words first.
pub fn checklist(round: &Round) -> Vec<CheckLine<'_>> {
    let clear = by_word(round.questions().iter().filter(|question| question.is_clear));
    sorted(clear.iter().map(|questions| CheckLine::new(round, questions)).collect())
}

/// The same for a heat, where each question has a line of its own.
pub fn heat_checklist<'a>(questions: &[HeatQuestion<'a>]) -> Vec<CheckLine<'a>> {
    let line = |question: &HeatQuestion<'a>| CheckLine {
        questions: vec![QuestionView::of_heat(question)],
        ..CheckLine::new(question.first().round, &[question.first().question])
    };
    sorted(questions.iter().filter(|question| question.is_clear()).map(line).collect())
}

fn sorted(mut lines: Vec<CheckLine>) -> Vec<CheckLine> {
    lines.sort_by_cached_key(|line| (line.variants.is_empty(), bare(&spell(line.word))));
    lines
}

/// The questions of each line, in the order of each line's first. Only clear ones share a line, and a
/// slip never shares one with a judgement.
pub(super) fn by_word<'a>(questions: impl Iterator<Item = &'a Question>) -> Vec<Vec<&'a Question>> {
    let mut lines: Vec<Vec<_>> = Vec::new();
    let mut places: HashMap<(GroupId, bool), usize> = HashMap::default();
    for question in questions {
        let place = match question.subject {
            Subject::Same { cluster, doubt, .. } if question.is_clear => {
                *places.entry((cluster, doubt.is_slip())).or_insert(lines.len())
            }
            _ => lines.len(),
        };
        match lines.get_mut(place) {
            Some(line) => line.push(question),
            None => lines.push(vec![question]),
        }
    }
    lines
}

impl<'a> CheckLine<'a> {
    pub(super) fn new(round: &'a Round, questions: &[&Question]) -> Self {
        let written = |slot: SlotId| round.board.slots[slot].entry.word();
        let views = questions.iter().map(|question| QuestionView::new(round, question)).collect();
        let mut slots: Vec<_> = questions.iter().flat_map(|question| question.slots()).copied().collect();
        if let [only] = slots[..] {
            return Self {
                word: round.meant(only).unwrap_or(written(only)),
                variants: Vec::new(),
                questions: views,
            };
        }
        let doubted: HashSet<_> = questions.iter().flat_map(|question| &question.slots()[1..]).collect();
        slots.sort_by_key(|slot| (doubted.contains(slot), *slot));
        slots.dedup();
        let word = round.meant(slots[0]).unwrap_or(written(slots[0]));
        let variants = slots.into_iter().map(written).filter(|&variant| variant != word).collect();
        Self { word, variants, questions: views }
    }

    pub fn suggestion(&self) -> bool {
        self.questions[0].suggestion
    }
}
