use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn two_groups_make_one_question_and_the_stakes_set_the_order() {
    let mut transcript = Transcript::default();
    let game = Game::of("T", "ana: tortue|toupie; ben: tortues|toupi; cyd: tortuhe");
    assert_eq!(game.questions(), ["typo toupie/toupi", "typo tortue/tortuhe"]);
    assert_eq!(
        rows(&game.round("")["questions"], &["kind", "players", "player_count", "stake", "suggestion"]),
        ["same ana/ben 2 4 true", "same ana/ben/cyd 3 2 true"]
    );
    assert_eq!(game.points(""), "ana 4, ben 4, cyd 3");
    transcript.feed(&game, "score --strict", "").exits(3);
    assert_pinned!(transcript);
}

#[test]
fn an_unknown_word_is_asked_against_three_others_at_the_most() {
    let game = Game::of("B", "ana: bxlle; ben: balle|belle|bille|bulle");
    for word in ["balle", "belle", "bille"] {
        assert_eq!(game.questions(), [format!("typo {word}/bxlle")]);
        game.run(&format!("vote --different {word} bxlle"));
    }
    assert_eq!(game.questions(), [""; 0]);
    game.run("vote --forget bxlle");
    game.run("vote --same balle bxlle");
    assert_eq!(game.questions(), [""; 0]);
}

#[test]
fn a_known_word_comes_first_among_equals() {
    assert_eq!(
        Game::of("T", "ana: tablz; ben: tably; cyd: table").questions(),
        ["typo table/tably", "typo table/tablz"]
    );
}

#[test]
fn a_qualified_entry_is_asked_against_its_longest_base_only() {
    let game = Game::of("C", "ana: coq|coq rouge; ben: coq rouge du voisin");
    assert_eq!(game.questions(), ["kind coq rouge/coq rouge du voisin", "qualifier coq/coq rouge"]);
    game.run("vote --different \"coq rouge\" \"coq rouge du voisin\"");
    assert_eq!(game.questions(), ["qualifier coq/coq rouge"]);
    assert_eq!(
        Game::of("P", "ana: pomme|pomme de terre; ben: pomme de tere").questions(),
        ["typo pomme de terre/pomme de tere"]
    );
}

#[test]
fn a_word_torn_between_two_joins_neither() {
    let game = Game::of("P", "ana: pêche; ben: peche; cyd: peches");
    assert_eq!(game.points("--strict"), "ana 1, ben 1, cyd 1");
    game.deal("round1", "", "dan: péché");
    assert_eq!(game.points(""), "ana 3, ben 1, cyd 1, dan 3");
    game.run("vote --suggested");
    assert_eq!(game.points("--strict"), "ana 1, ben 1, cyd 1, dan 3");
    assert_eq!(Game::of("P", "ana: pâte; ben: pates; cyd: pâté").points(""), "ana 3, ben 3, cyd 3");
}

#[test]
fn a_slip_that_was_rejected_keeps_its_question_unless_it_lacks_the_letter() {
    let game = Game::of("K", "ana: kangourou|képi; ben: cangourou|képpi");
    game.run("vote --reject cangourou");
    game.run("vote --reject képpi --player ben");
    assert_eq!(game.questions(), [""; 0]);
    game.run("vote --forget képpi");
    game.run("vote --reject képpi");
    assert_eq!(game.questions(), ["typo képi/képpi"]);
    game.run("vote --same képi képpi");
    assert_eq!(game.points("--strict"), "ana 3, ben 0");
}

#[test]
fn the_first_use_is_the_one_without_a_note() {
    let game = Game::of(
        "S",
        "ana: souris (ordinateur)|souris|Souris (Ordinateur)|souris|souris (grise); ben: souris (animal)",
    );
    assert_eq!(game.statuses("ana"), "pending shared repeat repeat pending");
    assert_eq!(
        rows(&game.round("")["questions"], &["reason", "suggestion"]),
        ["homonym false", "homonym true"]
    );
    game.run("vote --suggested");
    assert_eq!(game.statuses("ana"), "unique shared repeat repeat rejected");
    game.deal("round1", "", "ben: souris (animal)|souris (PC)");
    game.run("vote --accept \"souris (pc)\" --player BEN");
    assert_eq!(game.points("--strict"), "ana 2, ben 2");
}

#[test]
fn a_digit_is_one_question_and_a_name_is_its_owners() {
    let mut transcript = Transcript::default();
    let game = Game::of("P", "pierre: Pierre|1er étage|pont; ben: pierre|1er étage");
    assert_eq!(game.questions(), ["name Pierre", "digit 1er étage"]);
    assert_eq!(game.points(""), "ben 3, pierre 3");
    game.run("vote --accept pierre");
    transcript.run(&game, "score");
    game.run("vote --suggested");
    assert_eq!(game.points("--strict"), "ben 4, pierre 4");
    assert_pinned!(transcript);
}

#[test]
fn no_suggestion_spreads_a_rejection() {
    let game = Game::of("C", "ana: coq|coq rouge; ben: coq rouge");
    game.run("vote --reject \"coq rouge\" --player ana");
    game.run("vote --suggested");
    assert_eq!(game.points("--strict"), "ana 3, ben 3");
}

#[test]
fn a_crowd_is_told_what_it_is_not_asked() {
    let game = Game::of("C", "ana: citrouille|citrouile");
    for player in 0..70 {
        game.write(
            format!("round1/j{player}.txt"),
            (0..30).map(|word| format!("c{player}x{word}\n")).collect::<String>(),
        );
    }
    let run =
        game.run("score").says(&["2000 distinct words"]).shows(&["players more", "--words shows everything"]);
    assert!(run.out.lines().count() < 400);
    assert!(game.questions().contains(&"typo citrouille/citrouile".to_owned()));
    game.run("vote --suggested");
    game.run("score --strict");
}
