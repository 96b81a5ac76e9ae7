//! Ends a vote in which all the motions were put at once.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use index_vec::IndexVec;

use super::answers::{follow_suggestions, rulings, share_rescued};
use super::{Amendment, Request, amend, checked, entries, replace, spared};
use crate::problem::RulingFault;
use crate::rules::{Decision, Round, Ruling, RulingId, SlotId, Tally};
use crate::words::Vocabulary;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Poll {
    /// By a question's id, the ballots for yes and for no.
    pub tallies: HashMap<String, Tally>,
    pub raised: Vec<Ended>,
}

/// How a motion that somebody at the table raised has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ended {
    pub ruling: Ruling,
    /// The motion was turned down, so things stay as they are.
    pub has_failed: bool,
}

impl Poll {
    /// What has ballots on whether words are one comes first, the most voted on first, so that it stands
    /// against whatever contradicts it. Then come the suggestions. Challenges come last, so that each covers
    /// every spelling that has been joined to its word.
    pub(super) fn settle(
        mut self,
        mut round: Round,
        vocabulary: &mut Vocabulary,
    ) -> Result<(Round, Amendment), RulingFault> {
        let before = round.rulings.clone();
        let hands = |raised: &Ended| raised.ruling.tally.map_or(0, Tally::hands);
        self.raised.sort_by_key(|raised| Reverse(hands(raised)));
        let is_voted_pair = |raised: &mut Ended| raised.ruling.decision.compares() && hands(raised) > 0;
        let pairs: Vec<_> = self.raised.extract_if(.., is_voted_pair).collect();
        for equals in pairs.chunk_by(|a, b| hands(a) == hands(b)) {
            round = self.answer(round, hands(&equals[0]), vocabulary);
            round = record_each(round, equals, vocabulary)?;
        }
        round = self.answer(round, 0, vocabulary);
        round = follow_suggestions(round, vocabulary).0;
        self.drop_twin_challenges(&round, vocabulary);
        round = record_each(round, &self.raised, vocabulary)?;
        round = follow_suggestions(round, vocabulary).0;
        let amendment = difference(before, &round.rulings);
        Ok((round, amendment))
    }

    /// Records the answers to those of the open questions that have more ballots than `hands`.
    fn answer(&self, mut round: Round, hands: usize, vocabulary: &mut Vocabulary) -> Round {
        // One answer may have to wait for another, which is then recorded first.
        loop {
            let answers = rulings(&round, |question| {
                let tally =
                    self.tallies.get(&question.id(&round.board)).filter(|tally| tally.hands() > hands)?;
                Some(Ruling::voted(question.decision(&round.board, true), Some(*tally)))
            });
            if answers.is_empty() {
                return round;
            }
            let add = |round, vocabulary: &mut Vocabulary| replace(round, Vec::new(), answers, vocabulary);
            round = share_rescued(round, vocabulary, add).0;
        }
    }

    /// Of several challenges on what is now one word, only the first stands.
    fn drop_twin_challenges(&mut self, round: &Round, vocabulary: &mut Vocabulary) {
        let mut seen = HashSet::default();
        self.raised.retain(|Ended { ruling, has_failed }| match &ruling.decision {
            Decision::Word { word, counts, player: None, .. } => {
                let is_rescue = counts != has_failed;
                seen.insert((entries(round, word, None, vocabulary).ok(), is_rescue))
            }
            _ => true,
        });
    }
}

fn record_each(mut round: Round, all: &[Ended], vocabulary: &mut Vocabulary) -> Result<Round, RulingFault> {
    for raised in all {
        if checked(&round, raised.ruling.decision.clone()).is_ok() {
            round = raised.clone().record(round, vocabulary)?.0;
        }
    }
    Ok(round)
}

impl Ended {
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
        if self.has_failed && checked(&round, self.ruling.decision.clone()).is_err() {
            return Ok((round, Amendment::default()));
        }
        let rulings = round.rulings.clone();
        let before = points(&round);
        let spared = spared(&round, &self.ruling.decision);
        let (round, amendment) = amend(round, Request::Add(self.ruling), vocabulary)?;
        if self.has_failed && (!amendment.removed.is_empty() || points(&round) != before) {
            return Ok((round.with_rulings(rulings.raw, vocabulary), Amendment::default()));
        }
        let round = spare(round, &rulings, &spared, vocabulary);
        let amendment = difference(rulings, &round.rulings);
        Ok((round, amendment))
    }
}

/// Lets these entries count as they did under the rulings `before`, as exceptions to a rejection.
fn spare(
    round: Round,
    before: &IndexVec<RulingId, Ruling>,
    slots: &[SlotId],
    vocabulary: &mut Vocabulary,
) -> Round {
    let board = &round.board;
    let accept = |&slot: &SlotId| Decision::Word {
        word: board.slots[slot].entry.text.to_string(),
        counts: true,
        player: Some(board.players[board.slots[slot].player].to_string()),
        uses: None,
    };
    let mut accepts: Vec<_> =
        slots.iter().filter(|&&slot| !round.scored(slot).status.counts()).map(accept).collect();
    if accepts.is_empty() {
        return round;
    }
    let stays = |ruling: &&Ruling| round.rulings.contains(ruling) || accepts.contains(&ruling.decision);
    let mut rulings: Vec<_> = before.iter().filter(stays).cloned().collect();
    rulings.extend(round.rulings.iter().filter(|ruling| !before.contains(ruling)).cloned());
    accepts.retain(|accept| rulings.iter().all(|ruling| ruling.decision != *accept));
    rulings.extend(accepts.into_iter().map(|accept| Ruling::voted(accept, None)));
    round.with_rulings(rulings, vocabulary)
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
