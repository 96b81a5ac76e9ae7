//! Answers many of a round's open questions at once.

use foldhash::{HashMap, HashSet};

use super::{Amendment, replace};
use crate::rules::{Decision, Question, Round, Ruling, SlotId, Status};
use crate::words::Vocabulary;

/// Follows the suggestions on all the open questions, then on those that the answers open, and so on.
pub fn follow_suggestions(mut round: Round, vocabulary: &mut Vocabulary) -> (Round, Amendment) {
    let mut added = Vec::new();
    loop {
        let answers = rulings(&round, |question| Some(suggested(&round, question)));
        if answers.is_empty() {
            return (round, Amendment { removed: Vec::new(), added });
        }
        added.extend(answers.iter().cloned());
        round = replace(round, Vec::new(), answers, vocabulary).0;
    }
}

fn suggested(round: &Round, question: &Question) -> Ruling {
    Ruling { decision: question.decision(&round.board, question.suggestion), tally: None, suggested: true }
}

/// Records those of the table's own `answers` that are to open questions.
pub fn answer(round: Round, answers: Vec<Ruling>, vocabulary: &mut Vocabulary) -> (Round, Amendment) {
    let answers: HashMap<_, _> =
        answers.into_iter().map(|answer| (answer.decision.earning(), answer)).collect();
    let rulings =
        rulings(&round, |question| answers.get(&question.decision(&round.board, true).earning()).cloned());
    replace(round, Vec::new(), rulings, vocabulary)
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
    let joins = rulings(&round, |question| {
        let is_rescued =
            question.slots().get(1).is_some_and(|&suspect| forms.contains(&round.board.slots[suspect].form));
        (question.suggestion && is_rescued).then(|| suggested(&round, question))
    });
    amendment.added.extend(joins.iter().cloned());
    (replace(round, Vec::new(), joins, vocabulary).0, amendment)
}

/// The rulings that record each `answer` to an open question. One that an earlier answer has settled, or
/// has changed the meaning of, is passed over.
pub fn rulings(round: &Round, answer: impl Fn(&Question) -> Option<Ruling>) -> Vec<Ruling> {
    let answered = round.questions().iter().filter_map(|question| Some((question, answer(question)?)));
    let (on_pairs, on_words): (Vec<_>, Vec<_>) = answered.partition(|(_, answer)| answer.decision.compares());
    let form = |slot: SlotId| round.board.slots[slot].form;
    let mut groups = round.groups().clone();
    let mut rulings = Vec::new();

    // An accept or a reject covers a whole group, so it is neither joined nor given the opposite answer
    // in the same breath.
    let mut ruled = HashMap::default();
    for (question, answer) in on_words {
        let counts = answer.decision.earns_points();
        if *ruled.entry(groups.of(form(question.slots()[0]))).or_insert(counts) == counts {
            rulings.push(answer);
        }
    }
    for (question, Ruling { decision, tally, suggested }) in on_pairs {
        let a = form(question.slots()[0]);
        for (&slot, decision) in question.slots()[1..].iter().zip(decision.recorded()) {
            let b = form(slot);
            let is_open = groups.of(a) != groups.of(b) && !groups.are_apart(a, b);
            let is_ruled = [a, b].iter().any(|&form| ruled.contains_key(&round.groups().of(form)));
            if is_open
                && !is_ruled
                && if decision.earns_points() { groups.part(a, b) } else { groups.join(a, b) }
            {
                rulings.push(Ruling { decision, tally, suggested });
            }
        }
    }
    // Never giving an answer twice is what ends the following of suggestions, whatever the rulings.
    let known: HashSet<&Decision> = round.rulings.iter().map(|ruling| &ruling.decision).collect();
    rulings.retain(|ruling| !known.contains(&ruling.decision));
    rulings
}
