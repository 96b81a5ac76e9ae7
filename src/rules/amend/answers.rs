//! Answers many of a round's open questions at once.

use foldhash::{HashMap, HashSet};

use super::{Amendment, replace};
use crate::rules::{Decision, Question, Round, Ruling, SlotId, Status, Subject};
use crate::words::Vocabulary;

/// Follows the suggestions on all the open questions, then on those that the answers open, and so on.
pub fn follow_suggestions(mut round: Round, vocabulary: &mut Vocabulary) -> (Round, Amendment) {
    let mut added = Vec::new();
    loop {
        let answers = rulings(&round, true, |question| Some(question.suggestion));
        if answers.is_empty() {
            return (round, Amendment { removed: Vec::new(), added });
        }
        added.extend(answers.iter().cloned());
        round = replace(round, Vec::new(), answers, vocabulary).0;
    }
}

/// Records the table's own `decisions` on open questions.
pub fn answer(round: Round, decisions: &[Decision], vocabulary: &mut Vocabulary) -> (Round, Amendment) {
    let decisions: HashSet<_> = decisions.iter().collect();
    let answers = rulings(&round, false, |question| {
        [true, false].into_iter().find(|&yes| decisions.contains(&question.decision(&round.board, yes)))
    });
    replace(round, Vec::new(), answers, vocabulary)
}

/// Makes an amendment. If that lets in an entry of another letter as the word that it stands for
/// (`siel` for C), it also joins the entry to that word, which is what the table accepted it as.
pub fn share_rescued(
    round: Round,
    vocabulary: &mut Vocabulary,
    amend: impl FnOnce(Round, &mut Vocabulary) -> (Round, Amendment),
) -> (Round, Amendment) {
    let mut rescued: Vec<_> = round.board.slots.indices().collect();
    rescued.retain(|&slot| round.scored(slot).status == Status::WrongLetter);
    let (round, mut amendment) = amend(round, vocabulary);
    rescued.retain(|&slot| round.scored(slot).status.counts());
    if rescued.is_empty() {
        return (round, amendment);
    }
    let forms: HashSet<_> = rescued.iter().map(|&slot| round.board.slots[slot].form).collect();
    let joins = rulings(&round, true, |question| {
        let Subject::Same { slots: [_, suspect], .. } = question.subject else { return None };
        (question.suggestion && forms.contains(&round.board.slots[suspect].form)).then_some(true)
    });
    amendment.added.extend(joins.iter().cloned());
    (replace(round, Vec::new(), joins, vocabulary).0, amendment)
}

/// A ruling for each open question that `answer` answers. One that an earlier answer has settled, or
/// has changed the meaning of, is passed over.
pub fn rulings(round: &Round, suggested: bool, answer: impl Fn(&Question) -> Option<bool>) -> Vec<Ruling> {
    let answered = || round.questions().iter().filter_map(|question| Some((question, answer(question)?)));
    let form = |slot: SlotId| round.board.slots[slot].form;
    let known: HashSet<&Decision> = round.rulings.iter().map(|ruling| &ruling.decision).collect();
    let mut groups = round.groups().clone();
    let mut decisions: Vec<Decision> = Vec::new();

    // An accept or a reject covers a whole group, so it is neither joined nor given the opposite answer
    // in the same breath.
    let mut ruled = HashMap::default();
    for (question, yes) in
        answered().filter(|(question, _)| matches!(question.subject, Subject::Valid { .. }))
    {
        if *ruled.entry(groups.of(form(question.slots()[0]))).or_insert(yes) == yes {
            decisions.push(question.decision(&round.board, yes));
        }
    }
    for (question, yes) in answered() {
        let Subject::Same { slots, .. } = question.subject else { continue };
        let [a, b] = slots.map(form);
        let is_open = groups.of(a) != groups.of(b) && !groups.are_apart(a, b);
        let is_ruled = [a, b].iter().any(|&form| ruled.contains_key(&round.groups().of(form)));
        if is_open && !is_ruled && if yes { groups.join(a, b) } else { groups.part(a, b) } {
            decisions.push(question.decision(&round.board, yes));
        }
    }
    // Never giving an answer twice is what ends the following of suggestions, whatever the rulings.
    decisions.retain(|decision| !known.contains(decision));
    decisions.into_iter().map(|decision| Ruling { decision, tally: None, suggested }).collect()
}
