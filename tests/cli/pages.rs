//! Results as HTML and Markdown, and one player's part of them. `tests/browser/` looks at the pages.

use crate::game::{Game, as_printed, rows};

fn evening() -> Game {
    let game = Game::new();
    game.write(
        "kaleidos.toml",
        "rounds = 2\nlang = 'fr'\n[teams]\nRouges = ['Ana', 'Zoé']\nBleus = ['Ben', 'Max']",
    );
    game.deal("round1", "B", "Ana: bol|bus; Ben: bols|bateau; Zoé: bol|bibliothèque; Max: balle|balles");
    game.deal(
        "round2",
        "C",
        "Ana: chateau|citrouile|coq|képi; Ben: citrouille|cube|cil; Zoé: cubes|coqs; Max: clou",
    );
    game
}

#[test]
fn each_page_in_markdown() {
    for (game, lang) in [(evening(), "en"), (evening().in_french(), "fr")] {
        game.run("seat cup --players Ana,Ben,Zoé,Max --table-size 2 --heats 2 --rounds 2 --seed 42");
        let commands =
            ["standings", "score", "score --words", "tournament .", "seat cup", "seat cup --letters"];
        let pages = commands.map(|command| game.run(&format!("{command} --format markdown")).out);
        insta::assert_snapshot!(format!("markdown-{lang}"), pages.join("\n"));
    }
}

#[test]
fn a_page_says_itself_what_may_still_change_it() {
    let game = evening();
    game.run("score --words --format html").shows(&["<h3>Round 2, letter C (provisional)</h3>"]);
    game.run("vote --suggested");
    std::fs::remove_file(game.path("round1/Max.txt")).unwrap();
    for command in ["score", "score --words", "standings"] {
        let page = game.run(&format!("{command} --format html")).shows(&["A sheet is missing for Max"]).out;
        assert!(!page.contains("provisional"));
    }
    game.feed("tournament . --format html --strict", "").exits(3).shows(&["This may still change"]);
}

#[test]
fn one_players_part_keeps_the_true_figures_and_no_rivals_word() {
    let game = evening();
    for format in ["table", "csv", "json", "html", "markdown"] {
        for words in ["", "--words"] {
            let shown = game
                .run(&format!("score --player zoe {words} --format {format}"))
                .shows(&[&as_printed("Zoé", format)])
                .out;
            assert!(
                ["clou", "chateau", "citrouil", "Max", "Bleus"].iter().all(|word| !shown.contains(word)),
                "{shown}"
            );
        }
    }
    game.run("score --player zoe").shows(&["coq = coqs, cube = cubes"]);
    let csv = game.run("score --player ZOÉ --format csv").out;
    assert!(csv.ends_with("provisional\n2,C,Zoé,Rouges,0,2,0,2,6,true\n"), "{csv}");
    let whole = game.json("score");
    let part = game.json("score --player Ben");
    assert_eq!(rows(&part["standings"], &["rank", "player", "total"]), ["1 Ben 11"]);
    assert_eq!(rows(&part["teams"], &["team", "total"]), ["Bleus 17"]);
    assert_eq!(part["rounds"][0]["questions"], whole["rounds"][0]["questions"]);
    assert_eq!(rows(&part["rounds"][0]["questions"], &["words"]), ["citrouille/citrouile"]);
    game.run("score --player Ana --words").shows(&["unique; perhaps “château”"]);
    game.refuses("score --player Anna", 1).says(&["Did you mean “Ana”?"]);
}

#[test]
fn users_text_stays_text() {
    let game = Game::new();
    let name = "&lt;i&gt; [a](b) _c_";
    let word = "coq (<script>x</script> | *y*)";
    game.write("`x` & y/kaleidos.toml", format!("[teams]\n'</style><b>' = ['{name}']"));
    game.write(format!("`x` & y/round1/{name}.txt"), word);
    game.deal("`x` & y/round1", "C", "ben: cil");
    game.run(&format!("seat cup --players \"{name},ben\" --table-size 2"));
    for command in [
        "score",
        "score --words",
        "standings",
        "tournament",
        "tournament --detail",
        "tournament --words",
        "seat",
    ] {
        let command = format!("{command} \"{}\"", if command == "seat" { "cup" } else { "`x` & y" });
        let page = game.run(&format!("{command} --format html")).shows(&["&amp;lt;i&amp;gt; [a](b) _c_"]).out;
        assert!(
            !page.contains("<script") && !page.contains(" & ") && page.matches("</style>").count() == 1,
            "{command}"
        );

        let markdown = game.run(&format!("{command} --format markdown")).out;
        let mut text = String::new();
        for event in pulldown_cmark::Parser::new_ext(&markdown, pulldown_cmark::Options::ENABLE_TABLES) {
            use pulldown_cmark::{Event, Tag};
            match event {
                Event::Text(piece) => text += &piece,
                Event::InlineHtml(_)
                | Event::Html(_)
                | Event::Code(_)
                | Event::Start(Tag::Link { .. } | Tag::Emphasis) => {
                    panic!("{command}: {event:?}")
                }
                _ => {}
            }
        }
        let has_words =
            command.starts_with("score") || command.starts_with("standings") || command.contains("--words");
        assert_eq!((text.contains(name), text.contains(word)), (true, has_words), "{text}");
    }
    game.refuses("compare a b --format html", 2);
}
