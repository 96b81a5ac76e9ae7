use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn unique_words_earn_three_and_shared_ones_one() {
    let game = Game::of("B", "ana: bocal|boulanger|balle|bal; ben: BOCAUX|boulangères|bol; cyd: le bocal");
    let before = game.files();
    assert_eq!(game.points("--strict"), "ana 8, ben 5, cyd 1");
    assert_eq!(game.points("--points 10,0"), "ana 20, ben 10, cyd 0");
    assert_eq!(game.files(), before);
}

#[test]
fn an_entry_has_the_letter_after_its_article_and_count() {
    let game = Game::of("O", "ana: Œuf|l’ôtage|3 oies|de l'or|hôtel|oies|le lit; ben: yeux|oeil");
    assert_eq!(game.statuses("ana"), "unique unique unique unique wrong-letter repeat wrong-letter");
    assert_eq!(game.statuses("ben"), "wrong-letter unique");
}

#[test]
fn the_letter_is_inferred_given_or_asked_for() {
    let mut transcript = Transcript::default();
    let game = Game::of("", "ana: bol|bus|coq; ben: bac");
    assert_eq!(transcript.run(&game, "score").status, Some(0));
    assert_eq!(game.json("score")["warnings"], serde_json::json!([]));
    game.deal("round1", "", "ben: cil");
    transcript.refuses(&game, "score", 1);
    assert_eq!(game.points("--letter c"), "ana 3, ben 3");
    assert_pinned!(transcript);
}

#[test]
fn a_letter_that_most_entries_lack_is_mended_or_confirmed() {
    let mut transcript = Transcript::default();
    let game = Game::of("K", "ana: coala|cangourou; ben: kiwi");
    assert_eq!(game.points(""), "ana 0, ben 3");
    game.deal("round1", "", "cyd: camion");
    transcript.refuses(&game, "standings", 1);
    game.run("draw --again --round 1 --letter K --confirm");
    assert_eq!(game.points(""), "ana 0, ben 3, cyd 0");
    game.run("draw --again --letter B");
    game.refuses("score", 1);
    game.deal(".", "K", "ana: coq|cil|cor");
    transcript.refuses(&game, "score ana.txt", 1);
    assert_pinned!(transcript);
}

#[test]
fn the_language_is_french_unless_english_fits_clearly_better() {
    let mut transcript = Transcript::default();
    let game = Game::of("T", "ana: table|train|taxi|tomato; ben: tables|tigre");
    assert_eq!(game.round("")["lang"], "fr");
    game.deal("round1", "", "ben: tomatoes|tooth|teeth|towel");
    assert_eq!(game.points(""), "ana 10, ben 7");
    transcript.run(&game, "score");
    transcript.run(&game, "score --lang fr");
    assert_pinned!(transcript);
}

#[test]
fn totals_run_through_the_last_round_named_from_wherever() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    for (round, letter, sheets) in [
        ("round2", "B", "ana: bol; ben: bol"),
        ("Manche-09", "C", "ana: coq; ben:"),
        ("round10", "D", "ana: dé; ben: dos"),
    ] {
        game.deal(&format!("jeu/{round}"), letter, sheets);
    }
    game.deal("jeu/round11", "E", "ana:");
    let totals = |line: &str| rows(&game.json(line)["standings"], &["total"]).join(" ");
    assert_eq!(
        [
            totals("score jeu/Manche-09"),
            totals("-C jeu/Manche-09 score ana.txt ben.txt"),
            totals("-C jeu/Manche-09 score .")
        ],
        ["4 1"; 3]
    );
    assert_eq!([totals("score jeu"), totals("-C jeu/round2 score")], ["7 4"; 2]);
    assert_eq!(rows(&game.json("score jeu/round10 jeu/round2")["rounds"], &["round"]), ["2", "10"]);
    game.refuses("score jeu/round10 jeu/round2 --letter B", 1);
    transcript.refuses(&game, "score jeu/round11", 1);
    assert_pinned!(transcript);
}

#[test]
fn loose_sheets_join_one_round_or_make_their_own() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq");
    game.deal("mail", "", "ben: coq|cil; cyd: cil");
    assert_eq!(game.points("round1 mail/ben.txt round1/ana.txt"), "ana 1, ben 4");
    assert_eq!(game.points("mail"), "ben 4, cyd 1");
    game.run("vote mail/ben.txt mail/cyd.txt --reject cil");
    assert!(game.read("mail/round.toml").contains("cil"));
    game.deal("round2", "D", "ana: dé");
    transcript.refuses(&game, "score round1 round2 mail/ben.txt", 1);
    game.deal("other/round3", "E", "ana: eau");
    transcript.refuses(&game, "score round1 other/round3", 1);
    transcript.refuses(&game, "-C mail score", 1);
    assert_pinned!(transcript);
}

#[test]
fn what_is_no_sheet_is_no_player() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq; ben:");
    for litter in
        [".ana.txt.swp", "ana.txt~", "~$ana.docx", "THUMBS.DB", "#ana.txt#", "README.md", "old/ana.txt"]
    {
        game.write(format!("round1/{litter}"), "coq");
    }
    assert_eq!(game.run("score --strict").err, "");
    game.write("round1/cyd.jpg", b"\xFF\xD8\xFF\xE0");
    game.write("round1/all.csv", "ana;ben\ncoq;cil\n");
    transcript.run(&game, "score");
    assert_eq!(game.points(""), "ana 3, ben 0");
    assert_pinned!(transcript);
}

#[test]
fn the_file_that_a_report_goes_to_is_no_player() {
    let game = Game::of("C", "ana: coq; ben: cil");
    game.kaleidos("score --format csv")
        .stdout(std::fs::File::create(game.path("round1/own.csv")).unwrap())
        .status()
        .unwrap();
    assert_eq!(game.read("round1/own.csv").lines().count(), 3);
}

#[test]
fn every_sheet_of_one_extension_means_the_whole_round() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq; ben: cil");
    game.write("round1/cyd.md", "- coq");
    assert_eq!(game.points("round1/ana.txt round1/ben.txt --strict"), "ana 1, ben 3, cyd 1");
    transcript.run(&game, "score round1/ana.txt");
    game.feed("score round1/ana.txt --strict", "").exits(3);
    assert_eq!(game.json("score round1/ana.txt")["provisional"], true);
    assert_pinned!(transcript);
}

#[test]
fn an_unread_file_keeps_its_round_provisional_until_it_is_typed_in_or_the_round_is_closed() {
    let mut transcript = Transcript::default();
    for (name, bytes, typed) in
        [("Mamie.jpg", &b"\xFF\xD8\xFF\xE0"[..], true), ("all.csv", b"cyd;dan\ncoq;cil\n", false)]
    {
        let game = Game::of("C", "ana: coq|cube; ben: cil");
        game.write("kaleidos.toml", "rounds = 1");
        game.write(format!("round1/{name}"), bytes);
        let waiting = game.feed("standings --strict", "");
        assert!(!waiting.out.contains("wins") && waiting.out.contains(name), "{}", waiting.out);
        waiting.exits(3);
        if typed {
            game.feed("enter mamie", "clou").exits(0);
        } else {
            game.run("close");
        }
        transcript.run(&game, "standings --strict");
    }
    assert_pinned!(transcript);
}

#[test]
fn nobody_wins_while_a_sheet_is_awaited() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq");
    game.write("kaleidos.toml", "rounds = 1\nplayers = ['ana', 'ben']");
    assert!(!game.run("standings").out.contains("wins"));
    game.write("round1/ben.txt", "");
    transcript.run(&game, "standings");
    assert_pinned!(transcript);
}

#[test]
fn each_sheet_has_one_vote_on_the_language() {
    let english = "cloud|cow|chicken|cup|cheese|church|carpet|clock|corn|coat|castle|child";
    let game = Game::of("C", &format!("ana: cheval|le cube; ben: chevaux|cube|chaise; cyd: {english}"));
    assert_eq!(game.json("score")["rounds"][0]["lang"], "fr");
    game.write("round1/ben.txt", "cow\ncup");
    assert_eq!(game.json("score")["rounds"][0]["lang"], "en");
}

#[test]
fn every_bad_file_is_named_in_one_run() {
    let mut transcript = Transcript::default();
    let game = Game::of(
        "C",
        &format!(
            "ana: coq; ben: coq|{}; cyd: {}; Zoé: cil; zoe (1): cor",
            "c".repeat(201),
            "coq de ".repeat(50)
        ),
    );
    game.write("round1/dan.docx", "PK\x03\x04 cut short");
    game.write("round1/eve.pdf", "%PDF-1.4");
    let named = "score round1 round1/eve.pdf round1/fay.txt";
    transcript.refuses(&game, named, 1);
    assert_pinned!(transcript);
}

#[test]
fn a_round_has_its_limits() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "");
    (0..5000).for_each(|player| game.write(format!("round1/j{player}.txt"), "coq"));
    assert_eq!(rows(&game.round("")["players"][0]["words"], &["shared_count"]), ["4999"]);
    assert_eq!(game.round("")["players"][0]["words"][0]["shared_with"].as_array().unwrap().len(), 20);
    game.write("round1/last.txt", "coq");
    transcript.feed(&game, "score", "").exits(1);
    (0..501).for_each(|player| game.write(format!("big/round1/j{player}.txt"), "coq\n".repeat(2000)));
    transcript.feed(&game, "score big", "").exits(1);
    assert_pinned!(transcript);
}

#[test]
fn only_french_ties_a_word_after_d_to_the_one_before() {
    let game = Game::of("D", "ana: dog door D-day duck; ben: drum");
    assert_eq!(game.points("--lang en"), "ana 12, ben 3");
}

#[test]
fn a_full_round_is_read_at_a_glance() {
    let sheets = "Mamie: marmite|moulin à café|miroir|meuble|mouchoir|montre|médaillon|mur|manteau|mésange|melon|miche; \
        Papa: marmitte|moulin|miroirs|micro-ondes|machine à laver|mug|moutarde|melon|magazine|main|mur|meche; \
        Maman: marmite|machine|mixeur|moule à tarte|moutarde|miel|mains|mèche|manche|mur (blanc)|mûre|menthe; \
        Léa: micro ondes|mayo|muffin|mug|magnet|marqueur|mascara|miroir|m|manteau rouge|melons|mamie; \
        Tom: marmit|miroire|manto|min|mouche|maison|melon|mayonnaise|moto|mèr|mi|monsieur";
    let screens =
        [Game::of("M", sheets), Game::of("M", sheets).in_french()].map(|game| game.run("score").out);
    assert!(screens.iter().all(|screen| screen.lines().count() <= 40), "{}", screens[1]);
    insta::assert_snapshot!(screens.join("\n"));
}
