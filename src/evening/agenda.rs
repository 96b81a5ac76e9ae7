//! The motions one at a time, for a terminal: what somebody has raised, else the rule on phrases, else the
//! checklist, else the other questions in turn.

use foldhash::{HashMap, HashSet};

use super::{Evening, Motion, Origin};
use crate::report::view::{CheckLine, QuestionView, checklist};
use crate::rules::Decision;

pub enum Asked<'a> {
    Raised(&'a Motion),
    Phrases {
        rule: &'a Motion,
        pairs: Vec<QuestionView<'a>>,
    },
    /// Each line, and whether it is ticked.
    Checklist(Vec<(CheckLine<'a>, bool)>),
    /// Question `number` of `of`. A question that follows from an answer keeps the number.
    Question {
        question: QuestionView<'a>,
        number: usize,
        of: usize,
    },
}

impl Evening {
    /// None once every motion has been settled or skipped.
    pub fn asked(&self) -> Option<Asked<'_>> {
        let round = self.voted_round()?;
        let vote = &self.record.vote;
        if let Some(raised) = vote.motions.iter().find(|motion| motion.raised().is_some()) {
            return Some(Asked::Raised(raised));
        }
        if let Some(rule) = vote.motions.iter().find(|motion| matches!(motion.origin, Origin::Phrases)) {
            let pairs = round.questions().iter().filter(|question| round.awaits_rule(question));
            let pairs = pairs.map(|question| QuestionView::new(round, question)).collect();
            return Some(Asked::Phrases { rule, pairs });
        }
        if vote.is_opening() && vote.motions.iter().any(Motion::is_on_checklist) {
            let ticks = self.ballots(None);
            let lines = checklist(round).into_iter().map(|line| {
                let is_ticked = ticks.get(&line.questions[0].id).copied().unwrap_or(line.suggestion());
                (line, is_ticked)
            });
            return Some(Asked::Checklist(lines.collect()));
        }
        let numbers: HashMap<_, _> = vote.topics.iter().zip(1..).collect();
        let open = round.questions().iter().filter(|question| !vote.is_skipped(&question.id(&round.board)));
        let numbered =
            open.filter_map(|question| Some((*numbers.get(&question.topic(&round.board))?, question)));
        let (number, question) = numbered.min_by_key(|(number, _)| *number)?;
        Some(Asked::Question { question: QuestionView::new(round, question), number, of: numbers.len() })
    }

    /// Whether the checklist is being asked, and each of these answers one of its questions.
    pub(super) fn is_on_checklist(&self, decisions: &[Decision]) -> bool {
        let lines = self.motions().iter().filter(|motion| motion.is_on_checklist());
        let answers: HashSet<_> = lines.map(|motion| motion.decision.earning()).collect();
        matches!(self.asked(), Some(Asked::Checklist(_)))
            && decisions.iter().all(|decision| answers.contains(&decision.earning()))
    }
}

impl Asked<'_> {
    /// The id of the one motion that is asked, and what the answer yes decides.
    pub fn motion(&self) -> Option<(&str, &Decision)> {
        match self {
            Self::Raised(motion) | Self::Phrases { rule: motion, .. } => Some((&motion.id, &motion.decision)),
            Self::Question { question, .. } => Some((&question.id, &question.motion)),
            Self::Checklist(_) => None,
        }
    }
}

/// What a line of the checklist decides. To untick several entries says only that not all are the word, so
/// that decides nothing, and they are asked one by one.
pub fn decided_by(line: &CheckLine, is_ticked: bool) -> Vec<Decision> {
    match &line.questions[..] {
        all if is_ticked => all.iter().map(|question| question.motion.clone()).collect(),
        [only] => vec![only.motion.clone().opposite()],
        _ => Vec::new(),
    }
}
