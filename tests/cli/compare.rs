use crate::game::{Game, ROOT, rows};
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn each_listed_pair_gets_its_verdict_both_ways() {
    for lang in ["fr", "en", "es", "it", "de"] {
        let game = Game::new();
        let mut pairs = String::new();
        let mut wanted = Vec::new();
        let mut verdict = "";
        let cases = std::fs::read_to_string(format!("{ROOT}/tests/verdicts/{lang}.txt")).unwrap();
        for line in cases.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let Some((a, b)) = line.split_once(" / ") else {
                verdict = line.trim_matches(['[', ']']);
                continue;
            };
            pairs += &format!("{a}\t{b}\n{b}\t{a}\n");
            wanted.extend([format!("{a} {b} {verdict}"), format!("{b} {a} {verdict}")]);
        }
        game.write("pairs.tsv", pairs);
        let given = rows(
            &game.json(&format!("compare --pairs pairs.tsv --lang {lang}"))["pairs"],
            &["a", "b", "verdict", "reason"],
        );
        let wrong: Vec<_> = given.iter().filter(|row| !wanted.contains(row)).collect();
        assert!(given.len() == wanted.len() && wrong.is_empty(), "{wrong:#?}");
    }
}

#[test]
fn the_language_is_detected_or_set() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    transcript.run(&game, "compare goose geese --format csv");
    game.write("kaleidos.toml", "lang = \"fr\"");
    transcript.run(&game, "compare goose geese");
    assert_pinned!(transcript);
}

#[test]
fn bad_pairs_are_named_by_line() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.write("pairs.tsv", "coq\tcoqs\ncoq\n\n# note\n!\tcoq\n");
    transcript.refuses(&game, "compare --pairs pairs.tsv", 1);
    transcript.refuses(&game, "compare coq ...", 1);
    game.refuses("compare coq", 2);
    assert_pinned!(transcript);
}

#[test]
fn quoted_cells_are_read_and_a_long_word_is_called_so() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    let pairs = |text: &str| {
        rows(
            &serde_json::from_str::<serde_json::Value>(
                &game.feed("compare --pairs - --format json", text).out,
            )
            .unwrap()["pairs"],
            &["a", "b"],
        )
    };
    assert_eq!(
        pairs("\"coq\"\t\"coqs\"\n\"pomme\nde pin\"\t\"cil\tnoir\"\n"),
        ["coq coqs", "pomme de pin cil noir"]
    );
    assert_eq!(pairs("\"coq\tcoqs\n\"cil\tcils\n"), ["coq coqs", "cil cils"]);
    let long = "c".repeat(201);
    transcript.feed(&game, "compare --pairs -", &format!("coq\t{long}\n")).exits(1);
    transcript.refuses(&game, &format!("compare coq {long}"), 1);
    assert_pinned!(transcript);
}
