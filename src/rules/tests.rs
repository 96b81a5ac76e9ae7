//! What must hold of any round.

use proptest::prelude::*;
use proptest::sample::select;

use super::amend::{Request, apply};
use super::*;
use crate::problem::{RoundLocation, Warning};
use crate::sheet::{Draft, Player};
use crate::words::{Lang, Letter, Vocabulary};

type Sheets = Vec<(usize, Vec<&'static str>)>;

/// Words that merge, nearly match, qualify each other or are torn between two.
const WORDS: [&str; 42] = [
    "poule",
    "Poules",
    "poulle",
    "poulpe",
    "pâte",
    "pate",
    "pâté",
    "pâtes",
    "prince",
    "princesse",
    "princes",
    "pomme",
    "la pomme",
    "pomme rouge",
    "pommes de terre",
    "pomme de tere",
    "plume",
    "plume (oiseau)",
    "plume (écrire)",
    "pot",
    "pot de miel",
    "pot à eau",
    "pot en terre",
    "po",
    "plumme",
    "perroquet",
    "peroquet",
    "péroquets",
    "parroquet",
    "pêcheur",
    "pécheur",
    "table",
    "4x4",
    "pokémon",
    "pain",
    "pin",
    "phare",
    "fare",
    "petite table",
    "poule noire",
    "poule rousse",
    "sous le pont",
];

fn round(sheets: &Sheets, rulings: &[Ruling]) -> Round {
    let draft = |(player, words): &(usize, Vec<&str>)| {
        Draft::parse(&words.join("\n"), Player::new(&format!("j{player}")), Default::default()).unwrap()
    };
    let location = RoundLocation { number: 1, folder: Default::default(), game: None };
    let mut input = RoundInput::new(location, RoundRecord::default(), sheets.iter().map(draft).collect());
    input.letter = Letter::of('P');
    let mut vocabulary = Vocabulary::default();
    let (board, _) = Board::new(input, Some(Lang::French), &mut vocabulary, &mut Vec::new()).unwrap();
    Round::new(board, rulings.to_vec(), &Settings::default(), &mut vocabulary)
}

/// Every player's score, and the open questions.
fn result(round: &Round) -> (Vec<Score>, Vec<Decision>) {
    let questions =
        round.questions().iter().map(|question| question.decision(&round.board, question.suggestion));
    (round.board.players.indices().map(|player| round.score(player)).collect(), questions.collect())
}

/// The warnings on rulings that could not be followed.
fn ignored(round: &Round) -> Vec<Warning> {
    round.warnings().filter(|warning| !matches!(warning, Warning::Overreach { .. })).collect()
}

fn change(sheets: &Sheets, rulings: &[Ruling], request: Request) -> Option<Round> {
    apply(round(sheets, rulings), request, &mut Vocabulary::default()).ok().map(|(round, _)| round)
}

/// The rulings that stand after `motions`, those that are refused left out.
fn ruled(sheets: &Sheets, motions: Vec<Ruling>) -> Vec<Ruling> {
    motions.into_iter().fold(Vec::new(), |rulings, motion| {
        change(sheets, &rulings, Request::Add(motion)).map_or(rulings, |round| round.rulings.raw)
    })
}

fn sheets() -> impl Strategy<Value = Sheets> {
    // Of two notes on one sheet, the order says which is the further one.
    let has_one_note = |words: &Vec<&str>| !WORDS[17..19].iter().all(|noted| words.contains(noted));
    prop::collection::vec(
        prop::collection::vec(select(&WORDS), 2..10).prop_filter("two notes", has_one_note),
        2..5,
    )
    .prop_map(|sheets| sheets.into_iter().enumerate().collect())
}

fn motion() -> impl Strategy<Value = Ruling> {
    let word = || select(&WORDS).prop_map(String::from);
    let pair = (word(), word(), any::<bool>(), prop::option::weighted(0.3, "j[01]"))
        .prop_map(|(a, b, same, player)| Decision::Pair { words: [a, b], same, player });
    let noted = (select(&WORDS[16..19]), select(&WORDS[16..19]), any::<bool>())
        .prop_map(|(a, b, same)| Decision::Pair { words: [a, b].map(String::from), same, player: None });
    let single = (word(), any::<bool>(), prop::option::of("j[01]"))
        .prop_map(|(word, counts, player)| Decision::Word { word, counts, player, uses: None });
    prop_oneof![3 => pair, 3 => single, 1 => noted].prop_map(|decision| Ruling::voted(decision, None))
}

fn motions() -> impl Strategy<Value = Vec<Ruling>> {
    prop::collection::vec(motion(), 0..8)
}

fn shuffled(sheets: Sheets) -> impl Strategy<Value = (Sheets, Sheets)> {
    let lines: Vec<_> =
        sheets.iter().map(|(player, words)| (Just(*player), Just(words.clone()).prop_shuffle())).collect();
    (Just(sheets), lines.prop_shuffle())
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn the_order_of_files_and_lines_changes_nothing((sheets, other) in sheets().prop_flat_map(shuffled), motions in motions()) {
        let rulings = ruled(&sheets, motions);
        prop_assert_eq!(result(&round(&sheets, &rulings)), result(&round(&other, &rulings)));
    }

    #[test]
    fn forgetting_a_ruling_restores_the_result(sheets in sheets(), motion in motion()) {
        let word = motion.decision.words()[0].clone();
        let before = result(&round(&sheets, &[]));
        let forgotten = change(&sheets, &[], Request::Add(motion)).map(|ruled| change(&sheets, &ruled.rulings.raw, Request::Forget { word, player: None }));
        prop_assert!(forgotten.is_none_or(|round| round.as_ref().map(result) == Some(before)));
    }

    #[test]
    fn undoing_a_ruling_restores_the_result(sheets in sheets(), motions in motions(), last in motion()) {
        let rulings = ruled(&sheets, motions);
        if let Ok((after, made)) = apply(round(&sheets, &rulings), Request::Add(last), &mut Vocabulary::default()) {
            let undone = change(&sheets, &after.rulings.raw, Request::Undo(made.amendment.trace())).unwrap();
            prop_assert_eq!(result(&undone).0, result(&round(&sheets, &rulings)).0);
        }
    }

    #[test]
    fn a_second_form_on_ones_own_sheet_gains_nothing(mut sheets in sheets(), forms in select(&[["poule", "Poules"], ["prince", "princesses"], ["pomme", "des pommes"], ["pokémon", "pokemons"]])) {
        sheets[0].1.push(forms[0]);
        let before = round(&sheets, &[]).score(PlayerId::new(0)).points;
        sheets[0].1.push(forms[1]);
        prop_assert_eq!(round(&sheets, &[]).score(PlayerId::new(0)).points, before);
    }

    #[test]
    fn rulings_that_were_let_in_never_contradict_each_other(sheets in sheets(), motions in motions()) {
        prop_assert_eq!(ignored(&round(&sheets, &ruled(&sheets, motions))), []);
    }

    #[test]
    fn any_question_can_be_answered_and_is_then_gone(sheets in sheets(), motions in motions(), yes in any::<bool>()) {
        let rulings = ruled(&sheets, motions);
        let before = round(&sheets, &rulings);
        for question in before.questions() {
            let answer = Ruling::voted(question.decision(&before.board, yes), None);
            let after = change(&sheets, &rulings, Request::Add(answer.clone()));
            let is_open = |round: &Round| round.questions().iter().any(|other| other.decision(&round.board, yes) == answer.decision);
            prop_assert!(after.is_some_and(|after| !is_open(&after)), "{answer:?}");
        }
    }

    #[test]
    fn the_quick_look_for_questions_agrees_with_their_list(sheets in sheets(), motions in motions()) {
        let rulings = ruled(&sheets, motions);
        prop_assert_eq!(round(&sheets, &rulings).has_questions(), !round(&sheets, &rulings).questions().is_empty());
    }

    #[test]
    fn the_suggestions_void_no_single_word_that_is_spelt_right(sheets in sheets()) {
        let right = |round: &Round| -> Vec<_> {
            let words = round.board.players.indices().flat_map(|player| round.sheet(player));
            let words = words.filter(|word| ["poule", "poulpe", "pâte", "pâté", "pain", "pin", "pêcheur", "pécheur"].contains(&&*word.entry.text));
            words.map(|word| word.points > 0).collect()
        };
let before = right(&round(&sheets, &[]));
let after = right(&change(&sheets, &[], Request::Suggested).unwrap());
        prop_assert!(before.iter().zip(&after).all(|(before, after)| before <= after));
    }

    #[test]
    fn a_late_sheet_undoes_no_rejection_unseen(mut sheets in sheets(), motions in motions(), late in prop::collection::vec(select(&WORDS), 1..4)) {
        let before = change(&sheets, &ruled(&sheets, motions), Request::Suggested).unwrap();
        sheets.push((9, late));
        let after = round(&sheets, &before.rulings.raw);
        let is_seen = after.has_questions() || after.warnings().next().is_some();
        let is_rejected = |round: &Round, slot| round.scored(slot).status == Status::Rejected;
        prop_assert!(is_seen || before.board.slots.indices().all(|slot| is_rejected(&before, slot) == is_rejected(&after, slot)));
    }

    #[test]
    fn the_suggestions_settle_every_question(sheets in sheets(), motions in motions()) {
        let settled = change(&sheets, &ruled(&sheets, motions), Request::Suggested).unwrap();
        prop_assert!(settled.questions().is_empty() && ignored(&settled).is_empty());
    }
}
