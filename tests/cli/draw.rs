use std::collections::BTreeSet;

use crate::game::Game;
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn the_deck_gives_each_card_once() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.run("new --without ABCDEFGHIJKLMNOPQRST --rounds 5");
    game.deal("manche 3", "", "ana: vélo|vache");
    let runs: Vec<_> = (0..5).map(|_| game.run("draw")).collect();
    assert_eq!(
        runs.iter().map(|run| run.out.as_str()).collect::<BTreeSet<_>>(),
        ["U\n", "W\n", "X\n", "Y\n", "Z\n"].into()
    );
    assert!(!runs[1].err.contains("warning") && runs[2].err.contains("round 6 of a game of 5"));
    assert_eq!(game.read("round4/round.toml"), format!("format = 3\nletter = \"{}\"\n", runs[0].out.trim()));
    transcript.refuses(&game, "draw", 1);
    assert_eq!(game.run("draw --without bcdefghijklmnopqrst").out, "A\n");
    assert_pinned!(transcript);
}

#[test]
fn a_seed_gives_every_table_the_same_letters() {
    let game = Game::new();
    game.run("new --seed 42 --without V");
    assert_eq!(game.run("draw --dry-run").out, "F\n");
    assert_eq!(game.files().len(), 1);
    assert_eq!(
        ["draw", "draw", "draw --again", "draw --again"].map(|line| game.run(line).out).concat(),
        "F\nY\nP\nR\n"
    );
    assert!(!game.path("round3").exists());
}

#[test]
fn without_a_seed_the_letters_vary() {
    let game = Game::new();
    assert!((0..20).map(|_| game.run("draw --dry-run").out).collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn a_real_card_and_picture_are_recorded_and_repeats_pointed_out() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    transcript.run(&game, "draw --letter é --picture \"l'été #2\"");
    game.write("Round 02/ana.txt", "");
    transcript.run(&game, "draw --letter E --picture \"L'été #2\"");
    assert!(game.read("Round 02/round.toml").contains("picture"));
    assert_pinned!(transcript);
}

#[test]
fn a_played_round_is_not_drawn_again_at_random() {
    let mut transcript = Transcript::default();
    let game = Game::of("B", "ana: coq");
    game.deal("round2", "D", "");
    transcript.refuses(&game, "draw --again --round 1", 1);
    transcript.refuses(&game, "draw --again --round 7 --letter C", 1);
    transcript.run(&game, "draw --again --round 1 --letter C");
    assert_eq!(game.points(""), "ana 3");
    for flags in ["--round 1", "--letter AB", "--letter 3", "--without 123", "--seed x"] {
        game.refuses(&format!("draw {flags}"), 2);
    }
    assert_pinned!(transcript);
}

#[test]
fn draws_made_at_once_open_a_round_each() {
    let game = Game::new();
    let letters: BTreeSet<_> = std::thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(|| game.run("draw").out)).map(|thread| thread.join().unwrap())
    })
    .into();
    assert_eq!((letters.len(), game.files().len()), (8, 8));
}

#[test]
fn the_glass_is_plain_text_in_a_pipe() {
    let game = Game::new();
    assert_eq!(
        game.run("timer 1s --flips 2").out,
        "0:01 - turn 1 of 2\n0:01 - turn 2 of 2 - last seconds!\nTime is up. Pens down!\n"
    );
    game.run("new --seconds 1 --seed 42");
    let run = game.run("draw --timer").says(&["3…\n2…\n1…\nLetter V - 0:01", "Time is up"]);
    assert_eq!(run.out, "V\n");
    game.refuses("timer 1:75", 2).says(&["1m30"]);
}
