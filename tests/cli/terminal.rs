//! `enter`, `vote` and the hourglass at a terminal.

use std::time::Duration;

use crate::game::Game;
use crate::session::{CTRL_C, DOWN, ESCAPE, Session};

#[test]
fn a_typed_sheet_is_corrected_then_hidden() {
    let game = Game::of("C", "");
    let mut enter = Session::start(&game, "kaleidos enter Ana");
    enter
        .sees("Ana: round 1, letter C")
        .sees("in brackets")
        .types("coq\nchevl\noups\n\n")
        .sees("saves 3 words");
    enter.types("2\n\x1b[Da\n3\n\x15\nclé\n").sees("3. clé").types("\n\n").ends(0);
    assert_eq!(game.read("round1/Ana.txt"), "coq\ncheval\nclé\n");
    assert!(!enter.screen().contents().contains("cheval"));

    let again = || Session::start(&game, "kaleidos enter ana --force");
    again().sees("letter C").types("cil\n\n").sees("saves 1 word").types(CTRL_C).sees("not saved").ends(130);
    again()
        .sees("letter C")
        .types("cil\n")
        .types(ESCAPE)
        .sees("without saving")
        .types("y")
        .sees("not saved")
        .ends(0);
    assert_eq!(game.read("round1/Ana.txt"), "coq\ncheval\nclé\n");
}

#[test]
fn a_sheet_that_comes_in_while_one_is_typed_is_added_to() {
    let game = Game::of("C", "");
    let mut enter = Session::start(&game, "kaleidos enter Ana");
    enter.sees("letter C").types("coq\n");
    game.write("round1/Ana.txt", "cil\n");
    enter.types("\n\n").sees("has just come in").types("\n").ends(0);
    assert_eq!(game.read("round1/Ana.txt"), "cil\ncoq\n");
}

#[test]
fn the_vote_takes_keys_and_tallies_goes_back_and_ends_with_challenges() {
    let game = Game::of("T", "ana: tambour|tache|table|table; ben: tambuor|tâche|table; cyd: toit");
    game.write("kaleidos.toml", "players = ['ana', 'ben', 'cyd', 'dan']");
    let mut vote = Session::start(&game, "kaleidos vote");
    vote.sees("tambour ← tambuor").types("e");
    vote.sees("“tache” and “tâche”").sees("4 points at stake").types("n").sees("question 2 of 2");
    assert!(game.read("round1/round.toml").contains("different"));
    vote.types("b").sees("Dropped").types("t").sees("of the 4 players").types("9\n").sees("from 0 to 4");
    vote.types("2\n").sees("2 to 2: a tie makes them one").types("s").sees("(provisional)");
    vote.types("ctabel\n").sees("Did you mean “table”");
    vote.types(&format!("table\n{DOWN}{DOWN}\nn")).sees("does not count for ben");
    vote.types("ctable x2\ny").sees("counts 2 times for ana").types("ctoit = table\n").sees("the same word?");
    vote.types(ESCAPE).types("q").sees("counts 2 times for ana").sees("still has 1 open question").ends(0);
    assert_eq!((game.points(""), game.questions().len()), ("ana 10, ben 4, cyd 3, dan 0".to_owned(), 1));
}

#[test]
fn the_vote_opens_on_a_checklist_and_ends_with_words_to_rescue() {
    let sheets =
        "ana: balène|bateau|bol|bols; ben: balaine|bato|gros ballon|table; cyd: baleine|bleu vélo|bouée";
    let game = Game::of("B", sheets);
    let mut vote = Session::start(&game, "kaleidos vote");
    vote.sees("[x] baleine ← balène, balaine")
        .sees("[x] “gros ballon” counts")
        .sees("[ ] “bleu vélo” counts");
    vote.types("\n").sees("challenge a word").types("b").sees("Dropped").sees("[x] bateau ← bato");
    assert!(!game.read("round1/round.toml").contains("ruling"));
    vote.types(" ").sees("you will be asked about each").types(&format!("{DOWN} ")).sees("[ ] bateau ← bato");
    vote.types("\n").sees("question 1 of 2").types("y").sees("question 2 of 2").types("y");
    vote.sees("words to rescue").types("w").sees("bols (ana)").sees("wrong letter, not B");
    vote.types("\n").sees("count 2 times for ana?").types("y").sees("counts 2 times").types("q").ends(0);
    assert_eq!(game.points("--strict"), "ana 10, ben 7, cyd 4");
}

#[test]
fn the_vote_takes_a_ballot_from_each_player_of_its_round() {
    let game = Game::of("C", "ana: cheval; ben: chevl; cyd: coq");
    game.deal("round2", "B", "ana: bol; dan: bec; eva: bus");
    let mut vote = Session::start(&game, "kaleidos vote --round 1");
    vote.sees("ask each one")
        .types("e")
        .sees("question 1 of 1")
        .types("t")
        .sees("of the 3 players")
        .types("\t")
        .sees("What does ana say");
    vote.types("nyn").sees("different words (2 to 1)").types("\n").sees("No question is open").ends(0);
    assert_eq!(game.points("--round 1"), "ana 3, ben 3, cyd 3");
}

#[test]
fn the_glass_pauses_turns_again_and_fits_its_window() {
    let game = Game::of("W", "");
    let mut timer = Session::start(&game, "kaleidos timer 10:00");
    timer.sees("Letter W - 9:5").types(" ").sees("PAUSED");
    let paused = timer.screen().contents();
    std::thread::sleep(Duration::from_millis(1200));
    assert!(timer.screen().contents() == paused && paused.matches('█').count() > 300);
    timer.types("r ").sees("10:00 - PAUSED");
    game.shell("stty rows 5 cols 30 < $(cat .tty)").exits(0);
    timer
        .wait("small glass", |screen| screen.matches('█').count() < 30 && screen.contains("10:00"))
        .types("q")
        .sees("stopped")
        .ends(0);
    assert!(!timer.raw().contains('\x07'));
}

#[test]
fn the_glass_warns_and_rings_at_the_end() {
    let game = Game::new();
    let mut timer = Session::start(&game, "kaleidos timer 1 --flips 2");
    timer.sees("Time is up").ends(0);
    assert!(timer.raw().contains("last seconds!") && timer.raw().matches('\x07').count() == 2);
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    for (signal, status) in [("TERM", 143), ("HUP", 129)] {
        let game = Game::new();
        let mut timer = Session::start(&game, "kaleidos timer 10:00");
        timer.sees("[Space]");
        game.shell(&format!("kill -{signal} $(cat .pid)")).exits(0);
        timer.ends(status);
    }
}

#[test]
fn a_terminal_gets_bars_and_colour_unless_told_otherwise() {
    let game = Game::of("C", "ana: coq|cil; ben: cor");
    for (command, has_colour) in [("kaleidos standings", true), ("env NO_COLOR=1 kaleidos standings", false)]
    {
        let mut standings = Session::start(&game, command);
        standings.sees(&format!("6  {}", "█".repeat(24))).sees(&format!("3  {}\n", "█".repeat(12))).ends(0);
        assert_eq!(standings.raw().contains('\x1b'), has_colour);
    }
}
