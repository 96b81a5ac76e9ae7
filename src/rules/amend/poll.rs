//! Ends a vote in which all the questions and challenges were put at once.

use foldhash::HashMap;

use super::answers::{follow_suggestions, rulings, share_rescued};
use super::{Amendment, Request, amend, replace};
use crate::problem::RulingFault;
use crate::rules::{Round, Ruling, Tally};
use crate::words::Vocabulary;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Poll {
    /// By a question's id, the ballots for yes and for no.
    pub tallies: HashMap<String, Tally>,
    pub challenges: Vec<Ruling>,
}

impl Poll {
    /// Ballots come first and suggestions after them. Challenges come last, so that each covers every
    /// spelling that has been joined to its word.
    pub(super) fn settle(
        mut self,
        mut round: Round,
        vocabulary: &mut Vocabulary,
    ) -> Result<(Round, Amendment), RulingFault> {
        let before = round.rulings.clone();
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
        // Of two challenges on what is now one word, the later stands: let it be the more voted on.
        self.challenges.sort_by_key(|ruling| ruling.tally.map(Tally::hands));
        for ruling in self.challenges {
            round = amend(round, Request::Add(ruling), vocabulary)?.0;
        }
        round = follow_suggestions(round, vocabulary).0;

        let mut after = round.rulings.iter().peekable();
        let removed = before.into_iter_enumerated().filter(|(_, ruling)| after.next_if_eq(&ruling).is_none());
        let amendment = Amendment { removed: removed.collect(), added: after.cloned().collect() };
        Ok((round, amendment))
    }

    /// The rulings on those of the open questions that have ballots.
    fn answers(&self, round: &Round) -> Vec<Ruling> {
        let mut voted = HashMap::default();
        for question in round.questions() {
            if let Some(&tally) = self.tallies.get(&question.id(&round.board)) {
                let ruling = Ruling::voted(question.decision(&round.board, true), Some(tally));
                voted.insert(ruling.decision.clone(), ruling);
            }
        }
        let answers = rulings(round, false, |question| {
            [true, false].into_iter().find(|&yes| voted.contains_key(&question.decision(&round.board, yes)))
        });
        answers.iter().filter_map(|answer| voted.get(&answer.decision).cloned()).collect()
    }
}
