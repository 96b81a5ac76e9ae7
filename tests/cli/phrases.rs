//! The house rule on phrases, and what is asked whatever the rule.

use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

const SHEETS: &str = "ana: bateau à voile|boîte en carton|ballon rouge; ben: bateau|boîte|ballon";

fn suggestions(game: &Game) -> Vec<String> {
    rows(&game.round("")["questions"], &["reason", "words", "suggestion"])
}

#[test]
fn with_no_rule_each_pair_is_listed_and_suggested_to_differ() {
    let game = Game::of("B", SHEETS);
    assert_eq!(
        suggestions(&game),
        [
            "qualifier ballon/ballon rouge true",
            "kind bateau/bateau à voile false",
            "kind boîte/boîte en carton false"
        ]
    );
    game.run("vote --suggested");
    assert_eq!(game.points("--strict"), "ana 7, ben 7");
    assert!(!game.path("kaleidos.toml").exists());
}

#[test]
fn the_rule_holds_for_every_round_and_a_ruling_overrides_it() {
    let mut transcript = Transcript::default();
    let game = Game::of("B", SHEETS);
    game.deal(
        "round2",
        "P",
        "ana: panier en osier|pomme de terre|pot de miel; ben: panier|pomme|pot de fleurs",
    );
    transcript.run(&game, "vote --round 1 --phrases own");
    assert_eq!(game.read("kaleidos.toml"), "format = 3\nphrases = \"own\"\n");
    assert_eq!(game.questions(), [""; 0]);
    game.run("vote --same panier \"panier en osier\"");
    assert_eq!(game.points(""), "ana 7, ben 7");

    game.run("vote --round 1 --different boîte \"boîte en carton\"");
    game.run("vote --round 1 --phrases HEAD --suggested");
    assert_eq!(game.points("--round 1 --strict"), "ana 5, ben 5");
    assert_eq!(suggestions(&game), ["kind pot de fleurs/pot de miel true"]);
    assert_pinned!(transcript);
}

#[test]
fn the_rule_can_be_given_before_any_round() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.run("vote --phrases head");
    game.run("new soir --phrases own");
    game.run("seat cup --players a,b,c,d --table-size 2 --phrases head");
    game.run("seat cup --next");
    for (folder, rule) in [(".", "head"), ("soir", "own"), ("cup/heat2/table2", "head")] {
        assert!(game.read(&format!("{folder}/kaleidos.toml")).contains(&format!("\nphrases = \"{rule}\"\n")));
    }
    game.refuses("vote --phrases both", 2);
    game.refuses("vote --phrases own --reject coq", 2);
    game.refuses("-C cup vote --phrases own", 1);
    game.write("kaleidos.toml", "phrases = true");
    transcript.refuses(&game, "draw", 1);
    assert_pinned!(transcript);
}

#[test]
fn three_phrases_on_one_head_are_one_question_under_either_rule() {
    for (rule, suggestion, points) in [("own", false, "ana 9, ben 6"), ("head", true, "ana 3, ben 3")] {
        let game =
            Game::of("C", "ana: chemise à pois|chemise à fleurs|chemise à col; ben: clou doré|clou à bois");
        game.run(&format!("vote --phrases {rule}"));
        let questions = rows(&game.round("")["questions"], &["reason", "words", "more_words", "suggestion"]);
        assert_eq!(
            questions[0],
            format!("padding chemise à col/chemise à fleurs chemise à pois {suggestion}")
        );
        assert_eq!(questions.len(), if suggestion { 2 } else { 1 });
        game.run("vote --suggested");
        assert_eq!(game.points("--strict"), points);
    }
}

#[test]
fn a_script_settles_padding_two_words_at_a_time() {
    let game = Game::of("C", "ana: chemise à pois|chemise à fleurs|chemise à col; ben: clou");
    game.run("vote --phrases own");
    game.run("vote --same \"chemise à col\" \"chemise à fleurs\"");
    assert_eq!(game.questions(), ["padding chemise à col/chemise à pois"]);
    game.run("vote --different \"chemise à col\" \"chemise à pois\"");
    assert_eq!(game.points("--strict"), "ana 6, ben 3");
}

#[cfg(unix)]
#[test]
fn the_vote_asks_for_the_rule_once_and_keeps_slips_apart_from_judgements() {
    let sheets =
        "ana: bateau à voile|boîte en carton; ben: bateau|boîte; cyd: bato|bol à pois|bol à anse|bol en bois";
    let game = Game::of("B", sheets);
    let mut vote = crate::session::Session::start(&game, "kaleidos vote");
    let mut screens = vec![vote.picture("more precise name")];
    screens.push(vote.types("n").picture("[x]"));
    screens.push(vote.types("\n").picture("question 1"));
    vote.types("b").sees("[x]").types("\n").sees("question 1").types("y").sees("Page 1").types("q").ends(0);
    assert_eq!(game.points("--strict"), "ana 6, ben 4, cyd 4");

    let game = Game::of("B", sheets);
    let mut vote = crate::session::Session::start(&game, "kaleidos vote");
    screens.push(vote.sees("more precise name").types("y").picture("[x]"));
    vote.types("b").sees("The rule on phrases is dropped").types("e").sees("[x]").types("q").ends(0);
    assert_eq!(game.read("kaleidos.toml"), "format = 3\n");
    insta::assert_snapshot!(screens.join(&format!("\n{}\n", "=".repeat(80))));
}
