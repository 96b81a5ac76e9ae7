use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn a_closed_round_counts_with_no_word_and_ends_the_game() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq|cil; ben: coq");
    game.write("kaleidos.toml", "rounds = 2");
    game.deal("round2", "X", "ana: ; ben: ");
    transcript.run(&game, "standings");
    transcript.run(&game, "close");
    transcript.run(&game, "standings --strict");
    assert_eq!(rows(&game.json("standings")["rounds"], &["round"]), ["1", "2"]);
    assert_eq!(game.read("round2/round.toml"), "letter = \"X\"\nformat = 3\nclosed = true\n");
    assert_eq!(
        (game.read("round1/round.toml"), game.read("kaleidos.toml")),
        ("letter = \"C\"\n".into(), "rounds = 2".into())
    );
    assert_pinned!(transcript);
}

#[test]
fn whoever_has_no_sheet_in_a_closed_round_was_absent_until_it_is_reopened() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq; ben: cil");
    game.deal("round2", "B", "ana: bol");
    transcript.feed(&game, "standings --strict", "").exits(3);
    transcript.run(&game, "close");
    assert_eq!(game.run("standings --strict").err, "");
    let closed = game.files();
    game.run("close");
    assert!(game.files() == closed);
    transcript.run(&game, "close --reopen");
    game.feed("standings --strict", "").exits(3);
    assert_pinned!(transcript);
}

#[test]
fn a_late_sheet_or_ruling_still_counts() {
    let game = Game::of("C", "ana: coq|cheval");
    game.deal("round2", "B", "ana: bol; ben: bec");
    game.run("close --round 1");
    game.feed("enter ben --round 1", "coq\nchevl").exits(0);
    game.feed("standings --strict", "").exits(3);
    game.run("vote --round 1 --same cheval chevl");
    assert_eq!(game.points("--round 1 --strict"), "ana 2, ben 2");
}

#[test]
fn closing_is_refused_with_an_open_question_a_bad_sheet_or_no_round() {
    let mut transcript = Transcript::default();
    transcript.refuses(&Game::new(), "close", 1);
    let game = Game::of("C", "ana: cheval; ben: chevl");
    transcript.refuses(&game, "close", 1);
    transcript.refuses(&game, "close --round 4", 1);
    game.run("vote --suggested");
    game.run("close");
    game.write("round1/cyd.docx", "PK\x03\x04");
    game.run("close --reopen");
    transcript.refuses(&game, "close", 1);
    assert_pinned!(transcript);
}

#[test]
fn a_closed_round_with_nobody_in_it_is_shown_in_every_form() {
    let mut transcript = Transcript::default();
    let game = Game::of("X", "");
    game.run("close");
    transcript.run(&game, "standings");
    assert_eq!(game.run("standings --format csv").out.lines().count(), 1);
    assert_eq!(game.round("")["letter"], "X");
    transcript.refuses(&game, "tournament .", 1);
    assert_pinned!(transcript);
}

#[test]
fn a_round_is_named_by_number_or_by_path_but_not_both() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq; ben: coq");
    game.deal("Manche 02", "B", "ana: bol; ben: bec");
    game.deal("round3", "D", "ana: dé; ben: dos|dent");
    assert_eq!(game.points("--round 2"), "ana 3, ben 3");
    transcript.refuses(&game, "score --round 7", 1);
    game.refuses("score round1 --round 2", 2);
    game.refuses("vote --round 7 --suggested", 1);
    assert_pinned!(transcript);
}
