//! Answers many of a round's open questions at once.

use foldhash::{HashMap, HashSet};

use super::{Amendment, replace};
use crate::rules::{Decision, Phrases, Question, Round, Ruling, SlotId, Status, Subject, resolve};
use crate::sheet::Player;
use crate::words::Vocabulary;

/// Follows the suggestions on all the open questions, then on those that the answers open, and so on.
pub fn follow_suggestions(round: Round, vocabulary: &mut Vocabulary) -> (Round, Amendment) {
    answer_all(round, vocabulary, |round, question| Some(suggested(round, question)))
}

/// When lists are read aloud, whoever has a word says so. Two words that were each read out, by players
/// who do not have the other, have thus been heard as two. A slip of the typist's has not been heard,
/// and the table's rule on phrases still holds.
pub fn part_heard(
    round: Round,
    heard: &[(Player, String)],
    vocabulary: &mut Vocabulary,
) -> (Round, Amendment) {
    let board = &round.board;
    let mut read_out = HashSet::default();
    for (player, text) in heard {
        read_out.extend(board.player(player).zip(resolve::form(board, text, vocabulary)));
    }
    answer_all(round, vocabulary, |round, question| {
        let board = &round.board;
        let Subject::Same { slots, doubt, .. } = &question.subject else { return None };
        let uses: Vec<_> =
            slots.iter().flat_map(|&slot| round.first_uses(slot)).map(|slot| &board.slots[slot]).collect();
        let was_heard = uses.iter().all(|slot| read_out.contains(&(slot.player, slot.form)));
        let is_on_one_sheet = uses.len() > question.player_count;
        let may_be_mistyped =
            doubt.is_slip() && slots.iter().any(|&slot| !board.word(board.slots[slot].form).is_exact());
        let is_by_rule = doubt.is_on_kinds() && round.phrases == Some(Phrases::Head);
        let are_counted = slots.iter().all(|&slot| round.writers(slot).len() > 0);
        (are_counted && was_heard && !is_on_one_sheet && !may_be_mistyped && !is_by_rule)
            .then(|| Ruling::voted(question.decision(board, false), None))
    })
}

/// Records each `answer` to the open questions, then to those that the answers open, and so on.
fn answer_all(
    mut round: Round,
    vocabulary: &mut Vocabulary,
    answer: impl Fn(&Round, &Question) -> Option<Ruling>,
) -> (Round, Amendment) {
    let mut added = Vec::new();
    loop {
        let answers = rulings(&round, |question| answer(&round, question));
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
    let form = |slot: SlotId| round.resolved.splits.of(&round.board, slot);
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
    // Nor does one word join two groups that were each accepted or rejected before.
    let mut admitted = round.resolved.ruled.clone();
    let mut grown = HashSet::default();
    for (question, Ruling { decision, tally, suggested }) in on_pairs {
        let a = form(question.slots()[0]);
        for (&slot, decision) in question.slots()[1..].iter().zip(decision.recorded()) {
            let b = form(slot);
            let is_open = groups.of(a) != groups.of(b) && !groups.are_apart(a, b);
            let is_ruled = [a, b].iter().any(|&form| ruled.contains_key(&round.groups().of(form)));
            let ends = [a, b].map(|form| groups.of(form));
            let is_bridge =
                ends.iter().all(|end| admitted.contains(end)) && ends.iter().any(|end| grown.contains(end));
            if !is_open || is_ruled || is_bridge {
                continue;
            }
            if decision.earns_points() {
                groups.part(a, b);
            } else if groups.join(a, b) && ends.iter().any(|end| admitted.contains(end)) {
                admitted.insert(groups.of(a));
                grown.insert(groups.of(a));
            }
            rulings.push(Ruling { decision, tally, suggested });
        }
    }
    // Never giving an answer twice is what ends the following of suggestions, whatever the rulings.
    let known: HashSet<&Decision> = round.rulings.iter().map(|ruling| &ruling.decision).collect();
    rulings.retain(|ruling| !known.contains(&ruling.decision));
    rulings
}
