//! Which word was meant: what is asked of real spelling, and what is suggested.

use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

fn french(letter: &str, sheets: &str) -> Game {
    let game = Game::of(letter, sheets);
    game.write("kaleidos.toml", "lang = 'fr'");
    game
}

/// The points before and after following the suggestions.
fn suggested(letter: &str, sheets: &str) -> [String; 2] {
    let game = french(letter, sheets);
    let before = game.points("");
    game.run("vote --suggested");
    [before, game.points("--strict")]
}

fn asked(letter: &str, sheets: &str) -> Vec<String> {
    rows(&french(letter, sheets).round("")["questions"], &["reason", "words", "suggestion"])
}

#[test]
fn homophones_are_one_word_unless_both_can_be_seen_or_one_player_has_both() {
    assert_eq!(asked("P", "ana: pinceau|pont; ben: pond"), ["typo pont/pond true"]);
    assert_eq!(asked("C", "ana: cygne|chêne; ben: chaîne"), ["homophone chaîne/chêne false"]);
    assert_eq!(asked("M", "ana: mât; ben: mas|mât"), [""; 0]);
    assert_eq!(asked("F", "ana: fée; ben: fait"), ["homophone fée/fait true"]);
}

#[test]
fn each_slip_goes_to_its_likeliest_word() {
    assert_eq!(suggested("R", "ana: râteau; ben: raton; cyd: rato")[1], "ana 1, ben 3, cyd 1");
    assert_eq!(suggested("G", "ana: girafe|gilet; ben: giraf|gilé")[1], "ana 2, ben 2");
    assert_eq!(suggested("E", "ana: éléfant; ben: éléphan")[1], "ana 1, ben 1");
    assert_eq!(suggested("L", "ana: lunettes; ben: lunète")[1], "ana 1, ben 1");
}

#[test]
fn no_suggestion_joins_two_real_words_through_a_slip() {
    assert_eq!(suggested("P", "ana: pâte; ben: pâté; cyd: pate")[1], "ana 1, ben 3, cyd 1");
    let game = french("P", "ana: poule|poulpe; ben: poullpe; cyd: poulp; dan: poulle");
    game.run("vote --suggested");
    assert_eq!(game.statuses("ana"), "shared shared");
}

#[test]
fn nothing_is_asked_that_moves_no_point() {
    assert_eq!(asked("T", "ana: tortue; ben: tortue; cyd: tortu; dan: tortu"), [""; 0]);
}

#[test]
fn padding_scores_until_the_table_rules() {
    assert_eq!(
        suggested("V", "ana: vélo rouge|vélo vert|vélos bleus; ben: vase"),
        ["ana 9, ben 3", "ana 3, ben 3"]
    );
    assert_eq!(
        suggested("G", "ana: gros chat|grande table|grand-père; ben: gant"),
        ["ana 9, ben 3", "ana 3, ben 3"]
    );
}

#[test]
fn a_word_that_has_the_letter_by_ear_is_rescued_and_shared() {
    let mut transcript = Transcript::default();
    assert_eq!(suggested("P", "ana: phare|pont; ben: fare|pot|pile"), ["ana 6, ben 6", "ana 4, ben 7"]);
    assert_eq!(
        suggested("T", "ana: table|toit; ben: sous la table|tas|tour"),
        ["ana 6, ben 6", "ana 4, ben 7"]
    );

    let game = french("C", "ana: cerise|coq; ben: serise|clou");
    assert_eq!(rows(&game.round("")["questions"], &["kind", "reason"]), ["valid letter"]);
    transcript.run(&game, "vote --accept serise");
    assert_eq!(game.points("--strict"), "ana 4, ben 4");
    assert_pinned!(transcript);
}

#[test]
fn a_word_that_has_the_letter_only_by_a_slip_is_doubted() {
    assert_eq!(asked("S", "ana: sapin|sitron; ben: sac"), ["letter sitron false"]);
}

#[test]
fn joining_a_word_of_another_letter_says_what_else_it_takes() {
    let mut transcript = Transcript::default();
    let game = french("C", "ana: cerise|coq; ben: serise|clou");
    transcript.run(&game, "vote --same cerise serise");
    assert_eq!(game.points(""), "ana 6, ben 3");
    assert_pinned!(transcript);
}

#[test]
fn a_slip_for_a_rejected_word_is_asked_about() {
    let game = french("L", "ana: licorne|lit; ben: licorn|loup");
    game.run("vote --reject licorne");
    assert_eq!(game.questions(), ["typo licorne/licorn"]);
    game.run("vote --suggested");
    assert_eq!(game.points("--strict"), "ana 3, ben 3");
}

#[test]
fn a_misspelt_word_is_given_its_likely_spelling() {
    let round = french("P", "ana: papiyon|peche|pomme de tere|poule|pzzz; ben: peches").round("");
    let meant = |player: usize| {
        round["players"][player]["words"].as_array().unwrap().iter().map(|word| word["meant"].as_str())
    };
    assert!(meant(0).eq([Some("papillon"), Some("pêche"), Some("pomme de terre"), None, None]), "{round}");
    assert!(meant(1).eq([Some("pêches")]));
}

#[test]
fn a_question_keeps_its_id_whatever_else_changes() {
    let game = french("T", "ana: tambour|tigre; ben: tambuor|tigr");
    let ids = || rows(&game.round("")["questions"], &["id"]);
    assert_eq!(ids(), ["1:same:tambour:tambuor", "1:same:tigr:tigre"]);
    game.run("vote --same tambour tambuor");
    game.deal("round1", "", "abe: table|Tigre");
    assert_eq!(ids(), ["1:same:tigr:tigre"]);
}

#[test]
fn a_slip_beside_its_word_on_one_sheet_gains_nothing() {
    assert_eq!(suggested("G", "ana: gato|gâteau; ben: gant"), ["ana 6, ben 3", "ana 3, ben 3"]);
    assert_eq!(asked("C", "ana: kanard|canard|cil; ben: coq"), [""; 0]);
}

#[test]
fn a_slip_hides_no_other_question() {
    assert_eq!(suggested("V", "ana: vélo rouje|vélo gri; ben: vase")[1], "ana 3, ben 3");
    assert_eq!(asked("P", "ana: peti lapin|pont; ben: pile"), ["letter peti lapin false"]);
    assert_eq!(asked("D", "ana: dino; ben: dinosor"), ["short-form dinosor/dino true"]);
}

#[test]
fn a_real_word_may_be_a_homophone_of_one_with_the_letter() {
    assert_eq!(suggested("H", "ana: haie|hibou; ben: aie|hache")[1], "ana 4, ben 4");
}

#[test]
fn no_suggestion_rescues_a_word_that_the_table_rejected() {
    for entry in ["kanard", "petit canard"] {
        let game = french("C", &format!("ana: canard|cil; ben: {entry}|coq"));
        game.run("vote --reject canard");
        assert_eq!(game.points("--strict"), "ana 3, ben 3", "{entry}");
    }
}

#[test]
fn a_name_is_not_taken_for_a_slip() {
    assert_eq!(suggested("B", "ana: Batman|Barbie; ben: barman|barbe")[1], "ana 6, ben 6");
}

#[test]
fn a_ruling_that_reaches_a_late_word_says_so() {
    let mut transcript = Transcript::default();
    for ruling in ["--same pate patte", "--reject pate"] {
        let game = french("P", "ana: pate; ben: patte");
        game.run(&format!("vote {ruling}"));
        assert_eq!(game.run("score").err, "");
        game.deal("round1", "", "cyd: pâte");
        transcript.run(&game, "score");
        game.run(&format!("vote {}", ruling.replace("pate", "pâte")));
        assert_eq!(game.run("score").err, "");
    }
    assert_pinned!(transcript);
}

#[test]
fn a_word_that_is_spelt_right_is_not_corrected() {
    let round = french("B", "ana: basket-ball|bouleau|bato de pêche; ben: boulot").round("");
    let words = round["players"][0]["words"].as_array().unwrap();
    assert!(
        words.iter().map(|word| word["meant"].as_str()).eq([None, None, Some("bateau de pêche")]),
        "{round}"
    );
}

fn suggestions(game: &Game) -> Vec<String> {
    rows(&game.round("")["questions"], &["reason", "words", "suggestion"])
}

#[test]
fn what_names_no_thing_is_asked_about_and_a_lone_letter_scores_nothing() {
    let game = Game::of("C", "ana: chat|c|ch|c'est bon ?|ça y est; ben: car|CD|cep; cyd: co");
    assert_eq!(game.statuses("ana"), "unique lone-letter unique unique unique");
    assert_eq!(
        suggestions(&game),
        ["talk c'est bon false", "stub ch false", "stub co false", "talk ça y est false"]
    );
    game.run("vote --suggested");
    assert_eq!(game.points("--strict"), "ana 3, ben 9, cyd 0");
    game.run("vote --accept c");
    assert_eq!(game.points("--strict"), "ana 6, ben 9, cyd 0");
    assert_eq!(Game::of("O", "ana: os|or; ben: oie").questions(), [""; 0]);
    assert_eq!(
        Game::of("P", "ana: pas dans la neige|pas trouvé; ben: pont").questions(),
        ["talk pas trouvé"]
    );
}

#[test]
fn a_stub_that_sounds_like_a_word_on_a_sheet_is_first_taken_for_it() {
    let game = Game::of("L", "ana: lit; ben: li");
    assert_eq!(suggestions(&game), ["typo lit/li true"]);
    game.run("vote --different lit li");
    assert_eq!(suggestions(&game), ["stub li false"]);
    game.run("vote --same lit li");
    assert_eq!(game.points("--strict"), "ana 1, ben 1");
}

#[test]
fn a_clipping_meets_its_word_even_where_that_is_misspelt() {
    assert_eq!(suggestions(&Game::of("T", "ana: tobo; ben: tobogant")), ["typo tobo/tobogant true"]);
}

#[test]
fn the_other_gender_is_suggested_unless_it_is_mostly_a_thing() {
    for (letter, sheets, question) in [
        ("P", "ana: poissonnier; ben: poissonnière", "poissonnier/poissonnière true"),
        ("A", "ana: avocat|avocate; ben: arbre", "avocat/avocate true"),
        ("C", "ana: cuisinier; ben: cuisinière", "cuisinière/cuisinier false"),
    ] {
        assert_eq!(suggestions(&Game::of(letter, sheets)), [format!("feminine-or-word {question}")]);
    }
}

#[test]
fn a_mute_ending_and_a_wrong_cut_are_suggested_to_be_slips() {
    assert_eq!(suggestions(&Game::of("B", "ana: bouée; ben: boué")), ["typo bouée/boué true"]);
    assert_eq!(
        suggestions(&Game::of("M", "ana: mappemonde; ben: map-monde")),
        ["typo mappemonde/map-monde true"]
    );
}

#[test]
fn a_doubled_letter_is_asked_about_unless_one_player_has_both() {
    assert_eq!(suggestions(&Game::of("P", "ana: poisson; ben: poison")), ["typo poisson/poison false"]);
    assert_eq!(Game::of("P", "ana: poisson|poison; ben: pont").questions(), [""; 0]);
}

#[test]
fn a_name_that_is_written_like_the_answers_is_suggested_to_count() {
    for (sheet, question) in [
        ("rose|roue", "name rose true"),
        ("Rose, roue, robe", "name Rose true"),
        ("Rose|Roue", "name Rose true"),
        ("Rose|roue", "name Rose false"),
    ] {
        assert_eq!(suggestions(&Game::of("R", &format!("Rose: {sheet}; ben: rat"))), [question]);
    }
}
