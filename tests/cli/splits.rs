//! Rulings that set some entries apart from the others of their spelling.

use crate::game::Game;
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn one_players_entry_is_joined_to_another_word() {
    let mut transcript = Transcript::default();
    for words in ["pin pain", "pain pin", "pins pain"] {
        let game = Game::of("P", "maman: pain; papa: pin; Léo: pin");
        transcript.run(&game, &format!("vote --same {words} --player leo"));
        assert!(game.read("round1/round.toml").ends_with("same = [\"pin\", \"pain\"]\nplayer = \"Léo\"\n"));
        assert_eq!(game.questions(), ["homophone pain/pin"]);
        game.run("vote --different pin pain");
        assert_eq!(game.points("--strict"), "Léo 1, maman 1, papa 3");
    }
    assert_pinned!(transcript);
}

#[test]
fn such_a_ruling_is_an_exception_whenever_it_is_made_and_follows_its_player() {
    let mut transcript = Transcript::default();
    let game = Game::of("P", "maman: pain; papa: pin; leo: pin");
    game.run("vote --different pin pain");
    game.run("vote --same pin pain --player leo");
    game.run("vote --reject pin");
    game.run("players --rename leo tom");
    assert_eq!(game.points("--strict"), "maman 1, papa 0, tom 1");
    game.run("vote --forget pin --player tom");
    assert_eq!(game.points("--strict"), "maman 3, papa 0, tom 0");
    transcript.refuses(&game, "vote --same pin pain --player zoe", 1);
    game.deal("round1", "", "zoe: pont");
    transcript.refuses(&game, "vote --same pin pain --player zoe", 1);
    assert_pinned!(transcript);
}

#[test]
fn one_players_entry_is_parted_from_the_others() {
    let game = Game::of("S", "ana: seau; ben: sot; cyd: sot; dan: sot");
    game.run("vote --same sot seau");
    game.run("vote --different sot seau --player ben");
    assert_eq!(game.points("--strict"), "ana 1, ben 3, cyd 1, dan 1");
    game.run("vote --different sot seau --player cyd");
    assert_eq!(game.points("--strict"), "ana 1, ben 1, cyd 1, dan 1");

    let game = Game::of("S", "ana: souris; ben: souris; cyd: souris");
    game.run("vote --different souris souris --player cyd");
    assert_eq!(game.points("--strict"), "ana 1, ben 1, cyd 3");
    game.run("vote --different souris souris --player ben");
    assert_eq!(game.points("--strict"), "ana 3, ben 3, cyd 3");
}

#[test]
fn a_spelling_whose_only_writer_has_a_ruling_on_it_is_theirs() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: canne; leo: cane; max: canard");
    game.run("vote --same cane canne --player leo");
    assert_eq!(game.points("--strict"), "ana 1, leo 1, max 3");
    transcript.run(&game, "vote --different canne cane");
    game.run("vote --same canard cane");
    assert_eq!(game.points("--strict"), "ana 3, leo 1, max 1");
    game.run("vote --reject cane");
    assert_eq!(game.points("--strict"), "ana 3, leo 0, max 3");
    assert_pinned!(transcript);
}

#[test]
fn notes_part_a_word_in_any_of_its_forms_and_a_slip_still_finds_it() {
    for flags in ["", "--player ana"] {
        let game =
            Game::of("G", "ana: glace (miroir); ben: glaces (dessert); leo: glace (dessert); max: glasse");
        game.run(&format!("vote --different \"glace (miroir)\" \"glaces (dessert)\" {flags}"));
        assert_eq!(game.points(""), "ana 3, ben 1, leo 1, max 3");
        game.run("vote --suggested");
        assert_eq!(game.points("--strict"), "ana 1, ben 1, leo 1, max 1");
    }
}

#[test]
fn notes_part_two_things_of_one_name_and_a_bare_one_is_asked_about() {
    let mut transcript = Transcript::default();
    let game = Game::of("V", "ana: volant (robe); ben: volant (voiture); cyd: volants (Voiture)");
    assert_eq!(game.points("--strict"), "ana 1, ben 1, cyd 1");
    transcript.refuses(&game, "vote --different \"volant (robe)\" \"volant (jupe)\"", 1);
    game.run("vote --different \"volant (robe)\" \"volant (voiture)\"");
    assert_eq!(game.points("--strict"), "ana 3, ben 1, cyd 1");

    game.deal("round1", "", "dan: volant");
    assert_eq!(game.questions(), ["ambiguous volant (robe)/volant"]);
    game.run("vote --different \"volant (robe)\" volant");
    assert_eq!(game.questions(), ["ambiguous volant (voiture)/volant"]);
    game.run("vote --suggested");
    assert_eq!(game.points("--strict"), "ana 3, ben 1, cyd 1, dan 1");

    game.run("vote --reject \"volant (robe)\"");
    assert_eq!(game.points("--strict"), "ana 0, ben 1, cyd 1, dan 1");
    game.run("vote --accept volant");
    assert_eq!(game.points("--strict"), "ana 3, ben 1, cyd 1, dan 1");
    game.run("vote --reject volant");
    assert_eq!(game.points("--strict"), "ana 0, ben 0, cyd 0, dan 0");
    assert_pinned!(transcript);
}

#[test]
fn a_note_on_words_that_are_spelt_differently_splits_nothing() {
    let game = Game::of("A", "ana: auto (rouge); ben: auto; cyd: automobile");
    game.run("vote --same \"auto (rouge)\" automobile");
    assert_eq!(game.points("--strict"), "ana 1, ben 1, cyd 1");
}

#[test]
fn every_merge_is_listed_and_a_question_shows_the_notes() {
    let mut transcript = Transcript::default();
    let game = Game::of("P", "ana: pêche|pin (arbre)|porte-clé; ben: peche|pain|porteclé; cyd: pin");
    transcript.run(&game, "score");
    #[cfg(unix)]
    crate::session::Session::start(&game, "kaleidos vote")
        .sees("pin   ana (arbre) and cyd")
        .types("q")
        .ends(0);
    assert_pinned!(transcript);
}
