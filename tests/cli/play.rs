//! Whole games of `play`.

use crate::game::{Game, rows};
use crate::session::{CTRL_C, DOWN, ESCAPE, Session, UP};
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn a_game_of_two_rounds_is_played_interrupted_and_resumed() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("Who is playing").types("Ana\nana\n").sees("listed twice");
    play.types("Ben\n\n").sees("> Start").types(&format!("{DOWN}\n2\n{}\n", DOWN.repeat(6)));
    play.sees("> built in")
        .types(&format!("{DOWN}\n"))
        .sees("from the box")
        .types(&format!("{}\n", UP.repeat(7)));
    play.sees("Round 1 of 2").types("ct").sees("letter T").types("s").sees("> Read the lists").types(DOWN);
    play.types("\n").sees("Ana: round 1").types("tambour\ntable\n\n\n").sees("> Ben");
    play.types("\n").sees("Ben: round 1").types("tambuor\n").types(CTRL_C).sees("kaleidos play").ends(130);
    assert!(game.path("round1/Ana.txt").exists() && !game.path("round1/Ben.txt").exists());

    let mut play = Session::start(&game, "kaleidos play");
    play.sees("✓ 2 words").types("\n").sees("Ben: round 1").types("tambuor\n\n\n").sees("> Score the round");
    play.types("\n").sees("[x] tambour ← tambuor").types("\n").sees("tambour = tambuor").types("\n");
    play.sees("Ana leads with 4 points");
    game.write("kaleidos.toml", game.read("kaleidos.toml").replace("seconds = 60", "seconds = 1\nseed = 42"));
    play.types("\n").sees("Get ready").sees("Round 2 of 2, letter V").sees("Time is up");
    game.deal("round2", "", "ana: vélo; ben: vélos|vache|vase");
    play.sees("> Score the round").types("\n").sees("challenge a word").types("\n");
    play.sees("Final standings").types("\n").sees("Ben wins with 8 points!").ends(0);
    assert_eq!(play.raw().matches('\x07').count(), 1);
    transcript.run(&game, "standings --strict");
    assert_pinned!(transcript);
}

#[test]
fn set_up_takes_the_defaults_with_one_key() {
    let game = Game::new();
    Session::start(&game, "kaleidos play")
        .sees("Who is playing")
        .types("Ana, Ben\n\n\n")
        .sees("Round 1 of 10")
        .types("q")
        .ends(0);
    game.run("new usual --players Ana,Ben --without QUXYZ --lang en --pictures built-in");
    assert_eq!(game.read("kaleidos.toml"), game.read("usual/kaleidos.toml"));
}

#[test]
fn set_up_offers_a_longer_glass_hard_letters_out_teams_a_rule_on_phrases_and_a_language() {
    let game = Game::new();
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("Who is playing").types(&format!("Ana,Ben,Cyd,Dan\n\n{DOWN}{DOWN}\n{DOWN}\n\n{DOWN}\n"));
    play.types("Reds 1 3\nBlues 2 9\n")
        .sees("numbers from the list")
        .types("Blues 2 3\n")
        .sees("in two teams");
    play.types(&format!("Blues 2 4\n\n{DOWN}{DOWN}\n{DOWN}{DOWN}\n{DOWN}{DOWN}{DOWN}{DOWN}\n{DOWN}\n"))
        .sees("Round 1 of 10")
        .types("q")
        .ends(0);
    game.run("new same --players Ana,Ben,Cyd,Dan --seconds 90 --without CQXY --lang de --pictures built-in --phrases own --team Reds=Ana,Cyd --team Blues=Ben,Dan");
    assert_eq!(game.read("kaleidos.toml"), game.read("same/kaleidos.toml"));
}

#[test]
fn one_person_plays_alone_and_the_picture_opens_at_the_count_in() {
    let game = Game::new();
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("Who is playing").types("\n").sees("at least one").types("Ana\n\n\n").sees("window of its own");
    assert!(!game.path(".opened").exists());
    game.write("kaleidos.toml", game.read("kaleidos.toml").replace("# seed", "seed"));
    play.types("\n").sees("Get ready");
    play.wait("the picture", |_| {
        game.path(".opened").exists() && game.read(".opened").ends_with("round1/picture.svg\n")
    });
    let names = rows(&game.json("picture --things")["things"], &["name"]);
    game.deal("round1", "", &format!("Ana: {}", names[0]));
    play.types("q").sees("> Score the round").types("\n").sees("Here is the rest").sees(&names[7]);
    play.types("c").types(&format!("{}\n", names[0])).sees("The referee sees it").types("q").ends(0);
    assert_eq!(game.read(".opened").lines().count(), 1);
}

#[test]
fn one_key_redraws_the_letter_during_the_count_in() {
    let game = Game::new();
    game.run("new --players Ana,Ben --seed 42");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("Round 1").types("\na").sees("Letter F").types("qq").ends(0);
}

#[test]
fn between_rounds_players_change_and_a_ruling_is_taken_back() {
    let game = Game::of("C", "Ana: cheval; Ben: chevl; Cid: coq");
    game.run("vote --different cheval chevl");
    game.run("close");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("share the lead").types("paDan\n").sees("Dan plays from round 2");
    play.types(&format!("{DOWN}\n")).sees("Ben is away from round 2");
    play.types(&format!("{DOWN}r\x15Cyd\n")).sees("Cid is now called Cyd").types(ESCAPE);
    play.types("b\n")
        .sees("Round 1, letter C")
        .types("d\n")
        .sees("question 1 of 1")
        .types("yd\n")
        .sees("question 1 of 1")
        .types("y\n");
    play.sees("Cyd leads with 3 points").types("cbs").sees("Ben  not in this round").sees("3 sheets missing");
    play.types("q").ends(0);
    assert_eq!(
        rows(&game.json("standings --strict")["standings"], &["player", "total"]),
        ["Cyd 3", "Ana 1", "Ben 1", "Dan 0"]
    );
}

#[test]
fn play_gets_past_a_bad_sheet_a_stranger_and_a_wrong_letter() {
    let game = Game::of("B", "ana: coq|cil|cor; zoé: cube").in_french();
    game.write("kaleidos.toml", "players = ['ana', 'ben']");
    game.write("round1/ben.docx", "PK\x03\x04");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("document est abîmé").sees("> ben").types("\n").sees("corriger ?").types("o");
    play.sees("ben : manche 1").types("coq\n\n\n").sees("> zoé").types("\n").sees("L’ajouter ?").types("o");
    play.sees("> Compter les points").types("\n").sees("jouée avec C").types("o");
    play.sees("Manche 1, lettre C").types("\n").sees("ana mène avec 7 points").types("q").ends(0);
}

#[test]
fn a_warning_shows_once() {
    let game = Game::of("C", "ana: coq cil cor; ben: cube");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("> Score the round").types("\n").sees("split on spaces").types("\n\n").sees("ana leads");
    play.types("b\n").sees("Round 1, letter C").types("\n").sees("ana leads").types("q").ends(0);
    assert_eq!(play.raw().matches("split on spaces").count(), 1);
}

#[test]
fn typed_words_outlast_a_rename_and_broken_settings() {
    let game = Game::of("C", "Ana: coq");
    game.run("new --players Ana,Dan");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("> Dan").types("\ncil, cor\n\n").sees("saves 2 words");
    game.write("kaleidos.toml", "players = [");
    play.types("\n").sees("kaleidos.toml:1");
    game.write("kaleidos.toml", "players = ['Ana', 'Daniel']");
    play.types("\n").sees("Whose are these words").types(&format!("{DOWN}\n")).sees("Daniel: round 1");
    play.types("\n").sees("> Score the round").types("q").ends(0);
    assert_eq!(game.read("round1/Daniel.txt"), "cil, cor\n");
}

#[test]
fn words_are_joined_and_parted_from_a_list_and_going_back_asks_again() {
    let game = Game::of("C", "Ana: clou|cochon|cousin; Ben: cochonnet|cousine");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("> Score the round").types("\n").sees("join or part words").types("j");
    play.sees("Type one of the words").types("cochon\n");
    play.sees("> “cochon” and “cochonnet” are the same word").types("\n").sees("Are “cochon”").types("y");
    play.sees("Ana 7 → 5").types("j").sees("Type one of the words").types("cousin\n");
    play.sees("> “cousin” and “cousine” are different words").types("\n").sees("Are “cousin”").types("n");
    play.sees("Ana 5 → 7").types("b").sees("Are “cousin”").types("nq").ends(0);
    assert_eq!(game.points("--strict"), "Ana 7, Ben 4");
}
