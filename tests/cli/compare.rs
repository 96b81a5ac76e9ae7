use crate::game::{Game, ROOT, rows};

#[test]
fn each_listed_pair_gets_its_verdict_both_ways() {
    for lang in ["fr", "en"] {
        let (game, mut pairs, mut wanted, mut verdict) = (Game::new(), String::new(), Vec::new(), "");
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
    let game = Game::new();
    game.run("compare goose geese --format csv")
        .shows(&["a,b,verdict,reason\ngoose,geese,same,number\n"])
        .says(&["English"]);
    game.write("kaleidos.toml", "lang = \"fr\"");
    game.run("compare goose geese").shows(&["different"]).says(&["--lang en"]);
}

#[test]
fn bad_pairs_are_named_by_line() {
    let game = Game::new();
    game.write("pairs.tsv", "coq\tcoqs\ncoq\n\n# note\n!\tcoq\n");
    game.refuses("compare --pairs pairs.tsv", 1).says(&["pairs.tsv:2", "pairs.tsv:5"]);
    game.refuses("compare coq ...", 1).says(&["“...”"]);
    game.refuses("compare coq", 2);
}
