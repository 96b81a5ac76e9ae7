//! Ends a vote in which all the motions were put at once.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use index_vec::IndexVec;

use super::answers::{follow_suggestions, rulings, share_rescued};
use super::{Amendment, Request, amend, checked, entries, replace};
use crate::problem::RulingFault;
use crate::rules::{Decision, Round, Ruling, RulingId, Tally};
use crate::words::Vocabulary;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Poll {
    /// By a question's id, the ballots for yes and for no.
    pub tallies: HashMap<String, Tally>,
    pub raised: Vec<Raised>,
}

/// How a motion that somebody at the table raised has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raised {
    pub ruling: Ruling,
    /// The motion was turned down, so things stay as they are.
    pub has_failed: bool,
}

impl Poll {
    /// The table's own joinings and partings come first, then its ballots on the referee's questions, then
    /// the suggestions. Challenges come last, so that each covers every spelling that has been joined to its
    /// word. Of two raised motions that contradict each other, the more voted on stands.
    pub(super) fn settle(
        mut self,
        mut round: Round,
        vocabulary: &mut Vocabulary,
    ) -> Result<(Round, Amendment), RulingFault> {
        let before = round.rulings.clone();
        self.raised.sort_by_key(|raised| Reverse(raised.ruling.tally.map(Tally::hands)));
        let pairs =
            self.raised.extract_if(.., |raised| raised.ruling.decision.compares() && !raised.has_failed);
        round = record_each(round, pairs.collect(), vocabulary)?;
        // One answer may have to wait for another, which is then recorded first.
        loop {
            let answers = self.answers(&round);
            if answers.is_empty() {
                break;
            }
            let add = |round, vocabulary: &mut Vocabulary| replace(round, Vec::new(), answers, vocabulary);
            round = share_rescued(round, vocabulary, add).0;
        }
        round = follow_suggestions(round, vocabulary).0;
        self.drop_twin_challenges(&round, vocabulary);
        round = record_each(round, self.raised, vocabulary)?;
        round = follow_suggestions(round, vocabulary).0;
        let amendment = difference(before, &round.rulings);
        Ok((round, amendment))
    }

    /// The rulings on those of the open questions that have ballots.
    fn answers(&self, round: &Round) -> Vec<Ruling> {
        rulings(round, |question| {
            let tally = *self.tallies.get(&question.id(&round.board))?;
            Some(Ruling::voted(question.decision(&round.board, true), Some(tally)))
        })
    }

    /// Of several challenges on what is now one word, only the first stands.
    fn drop_twin_challenges(&mut self, round: &Round, vocabulary: &mut Vocabulary) {
        let mut seen = HashSet::default();
        self.raised.retain(|Raised { ruling, has_failed }| match &ruling.decision {
            Decision::Word { word, counts, player: None, .. } => {
                let is_rescue = counts != has_failed;
                seen.insert((entries(round, word, None, vocabulary).ok(), is_rescue))
            }
            _ => true,
        });
    }
}

fn record_each(
    mut round: Round,
    all: Vec<Raised>,
    vocabulary: &mut Vocabulary,
) -> Result<Round, RulingFault> {
    for raised in all {
        if checked(&round, raised.ruling.decision.clone()).is_ok() {
            round = raised.record(round, vocabulary)?.0;
        }
    }
    Ok(round)
}

impl Raised {
    /// A ruling covers every form of its word, so that of a failed motion could reach entries that
    /// nobody asked about: to reject `yeux` for O is to reject `œil`. It is then left out.
    pub(super) fn record(
        self,
        round: Round,
        vocabulary: &mut Vocabulary,
    ) -> Result<(Round, Amendment), RulingFault> {
        let points = |round: &Round| -> Vec<_> {
            round
                .board
                .slots
                .indices()
                .map(|slot| round.scored(slot))
                .map(|word| (word.points, word.status.is_pending()))
                .collect()
        };
        let rulings = round.rulings.clone();
        let before = points(&round);
        let (round, amendment) = amend(round, Request::Add(self.ruling), vocabulary)?;
        if self.has_failed && (!amendment.removed.is_empty() || points(&round) != before) {
            return Ok((round.with_rulings(rulings.raw, vocabulary), Amendment::default()));
        }
        Ok((round, amendment))
    }
}

/// What makes the list `after` of the list `before`. Rulings are only ever added at the end.
fn difference(before: IndexVec<RulingId, Ruling>, after: &IndexVec<RulingId, Ruling>) -> Amendment {
    let mut removed = Vec::new();
    let mut after = after.iter().peekable();
    for (id, ruling) in before.into_iter_enumerated() {
        if after.next_if_eq(&&ruling).is_none() {
            removed.push((id, ruling));
        }
    }
    Amendment { removed, added: after.cloned().collect() }
}
