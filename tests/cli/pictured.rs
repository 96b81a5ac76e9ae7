//! What the referee makes of knowing the things in a picture.

use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

/// `things` are as `coq, poulet; crête | cube`, from the top left to the bottom right.
fn pictured(letter: &str, things: &str, sheets: &str) -> Game {
    let game = Game::of("", sheets);
    game.write("kaleidos.toml", "lang = 'fr'");
    game.write("round1/round.toml", format!("letter = '{letter}'\npicture_seed = 1"));
    let count = things.split(" | ").count();
    let lines = things.split(" | ").enumerate().map(|(at, thing)| {
        let (names, parts) = thing.split_once("; ").unwrap_or((thing, ""));
        let [names, parts] = [names, parts].map(|list| Vec::from_iter(list.split_terminator(", ")));
        let at = (2 * at + 1) * 500 / count;
        format!("{{ x = {at}, y = {at}, names = {names:?}, parts = {parts:?} }},\n")
    });
    game.write("round1/picture.toml", format!("lang = 'fr'\nthings = [\n{}]", String::from_iter(lines)));
    game.write("round1/picture.svg", "<svg/>");
    game
}

/// What `see` gives without the picture, then with it.
fn without_and_with<T>(letter: &str, things: &str, sheets: &str, see: impl Fn(&Game) -> T) -> [T; 2] {
    let games = ["zèbre", things].map(|things| pictured(letter, things, sheets));
    assert_eq!(games[0].points(""), games[1].points(""), "a picture moves no point by itself");
    games.each_ref().map(see)
}

fn meant(game: &Game) -> String {
    rows(&game.round("")["players"][0]["words"], &["meant"]).join(" ")
}

fn missed(things: &str, sheets: &str) -> String {
    rows(&pictured("C", things, sheets).json("score")["rounds"], &["found", "missed"]).concat()
}

#[test]
fn a_thing_in_the_picture_is_the_likeliest_meaning_of_a_slip() {
    assert_eq!(without_and_with("C", "canoë", "ana: canom", meant), ["null", "canoë"]);
    assert_eq!(without_and_with("C", "cupcake", "ana: cupcak", meant)[1], "cupcake");
    let suggested = |game: &Game| {
        let questions = rows(&game.round("")["questions"], &["words", "suggestion"]);
        Vec::from_iter(questions.into_iter().filter(|question| question.ends_with("true")))
    };
    let sheets = "ana: canom; ben: canon; cyd: canoë";
    assert_eq!(
        without_and_with("C", "canoë", sheets, suggested),
        [["canon/canom true"], ["canoë/canom true"]]
    );
}

#[test]
fn the_picture_draws_no_slip_away_from_a_word_as_near_that_somebody_wrote() {
    for (letter, things, sheets) in [
        ("S", "sabre", "ana: sable; ben: sabe"),
        ("F", "feuille | fruit", "ana: feuille; ben: fruille"),
        ("P", "poste", "ana: pochette; ben: pocehtte; cyd: poste"),
        ("G", "girafe; giraffe", "ana: girafe; ben: giraffe"),
    ] {
        let [without, with] = without_and_with(letter, things, sheets, |game| {
            rows(&game.round("")["questions"], &["words", "suggestion"])
        });
        assert!(with.len() == 1 && with[0].ends_with("true") && with == without, "{without:?} {with:?}");
    }
    // From one that is further it does, but the table is still asked.
    let asked = without_and_with("C", "chaton", "ana: château; ben: chato", Game::questions);
    assert!(asked[0].len() == 1 && asked[1] == asked[0], "{asked:?}");
}

#[test]
fn a_thing_in_the_picture_is_never_a_doubt_in_itself() {
    let words = |game: &Game| rows(&game.round("")["players"][0]["words"], &["known", "meant"]).concat();
    assert_eq!(
        without_and_with("T", "tuk-tuk, touktouk", "ana: touktouk", words),
        ["false null", "true null"]
    );
    assert_eq!(without_and_with("C", "clè", "ana: clè", meant), ["clé", "null"]);
    for (letter, things, sheets) in [
        ("V", "verre | ver", "ana: verre; ben: ver"),
        ("P", "poisson | poison", "ana: poissons; ben: poison"),
        ("P", "petit vélo", "ana: petit vélo; ben: pomme"),
    ] {
        assert_eq!(
            without_and_with(letter, things, sheets, |game| game.questions().len()),
            [1, 0],
            "{sheets}"
        );
    }
}

#[test]
fn a_word_that_the_picture_has_is_the_surer_of_two() {
    let questions = without_and_with("V", "ver", "ana: verre; ben: ver", Game::questions);
    assert_eq!(questions, [["homophone verre/ver"], ["homophone ver/verre"]]);
}

#[test]
fn two_words_for_one_thing_are_still_asked_about() {
    for (letter, things, sheets) in [
        ("T", "télévision, télé", "ana: télévision; ben: télé"),
        ("P", "pancake, pancaque", "ana: pancake; ben: pancaque"),
        ("P", "pâte | pâté", "ana: pate; ben: pâte; cyd: pâté"),
    ] {
        let [without, with] = without_and_with(letter, things, sheets, |game| game.questions().len());
        assert!(without > 0 && with == without, "{sheets}: {without}, {with}");
    }
}

#[test]
fn a_thing_is_found_by_any_form_of_any_of_its_names() {
    let things = "chat | cheval | poule, cocotte | cerise | citrouille | voiture; capot | château";
    assert_eq!(missed(things, "ana: capot|cube"), "0 cerise/chat/château/cheval/citrouille/cocotte");
    assert_eq!(missed(things, "ana: chat noir|chevaux|CHATEAU; ben: une cocotte|citrouile"), "5 cerise");
    assert_eq!(missed("chemin | chou", "ana: chemin de fer|chou-fleur"), "0 chemin/chou");
    assert_eq!(missed("camion; camion de pompiers | coq", "ana: camion de pompiers"), "1 coq");
    assert_eq!(missed("cuisinière | ciseaux | coq", "ana: cuisinier|ciseau"), "2 coq");
}

#[test]
fn a_word_that_the_table_rejects_finds_nothing() {
    let game = pictured("C", "coq | cube", "ana: coq|cube");
    game.run("vote --reject coq");
    assert_eq!(rows(&game.json("score")["rounds"], &["found", "missed"]), ["1 coq"]);
}

#[test]
fn what_was_missed_is_listed_for_a_table_and_for_one_player() {
    let mut transcript = Transcript::default();
    let game = pictured("C", "chat | poule, cocotte | vélo | cerise", "ana: chat|cube; ben: cerises");
    for line in
        ["score", "score --player ben", "score --format markdown", "picture --things", "picture --format csv"]
    {
        transcript.run(&game, line);
    }
    transcript.run(&pictured("C", "chat | coq", "ana: chat").in_french(), "score");
    assert_pinned!(transcript);
}
