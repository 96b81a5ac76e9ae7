//! Files in a game's folder that are no sheets, and warnings that repeat.

use crate::game::{Game, LOCALES, rows};
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn a_known_copy_is_refused_and_another_is_pointed_out() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq|cil|cor; Ana Martin: coq|cube|cage; anatole: clou");
    assert_eq!(game.run("score").err, "");
    for copy in ["ana-MacBook Air.txt", "ana2.txt", "old ana.txt"] {
        game.write(format!("round1/{copy}"), "Coq\ncil\ncor\ncerf");
        transcript.run(&game, "score");
        std::fs::remove_file(game.path(format!("round1/{copy}"))).unwrap();
    }
    game.write("round1/ana (Copie en conflit de Léa 2026-12-25).txt", "cerf");
    transcript.refuses(&game, "score", 1);
    assert_pinned!(transcript);
}

#[test]
fn what_looks_meant_for_us_is_pointed_out() {
    let game = Game::of("C", "ana: coq");
    for quiet in [
        "Cargo.toml",
        "round1.csv",
        "round1.zip",
        "kaleidos.html",
        "kaleidos.json",
        "kaleidos.exe",
        "round1.tar.gz",
        "round1/.robotstxt",
        "round1/round.toml~",
        "round1/._ana.txt",
    ] {
        game.write(quiet, "");
    }
    assert_eq!(game.run("score round1/ana.txt round1/round.toml").err, "");
    let settings = "kaleidos.toml.txt|kaleido.toml|jeu.toml|kaleidos (1).toml|Kaleidos.TOML.rtf|kaleidos.tml|kaleidos.tmol|kaleidos.yaml|round.toml|\
                    round1/kaleidos.toml|round1/round.toml.conflict1|round1/manche.toml|round1/round.txt";
    let others = "round1/.ben.txt.icloud|round1/ben.txt.nextcloud|round1/ben.gdoc|round1/ben.txt.lnk|round1/.ben.txt|round1/.txt|round1.old.zip|\
                  round1/ben.txt.crdownload|.kaleidos.toml.icloud|round2.cloudf|round2.zip|round2.tar.gz|round2b/ana.txt";
    for name in settings.split('|').chain(others.split('|')) {
        game.write(name, "letter = \"D\"\n");
        assert_eq!(rows(&game.json("standings")["standings"], &["player", "total"]), ["ana 3"]);
        assert_eq!(
            game.run("score").says(&[name.trim_end_matches("/ana.txt")]).err.lines().count(),
            1,
            "{name}"
        );
        std::fs::remove_file(game.path(name)).unwrap();
    }
    game.write("kaleidos.toml.txt", "without = \"K\"");
    game.run("draw").says(&["kaleidos.toml.txt: not read"]);
}

#[cfg(unix)]
#[test]
fn a_broken_link_is_pointed_out() {
    for name in ["kaleidos.toml", "round2", "round1/round.toml"] {
        let game = Game::of("", "ana: coq");
        std::os::unix::fs::symlink("nowhere", game.path(name)).unwrap();
        game.run("standings").says(&[&format!("{name}: not read, as this link leads nowhere")]);
    }
}

#[test]
fn a_file_that_is_named_or_holds_answers_is_never_passed_over_in_silence() {
    let game = Game::of("C", "ana: coq");
    let report = game.run("score").out;
    game.write("round1/scores.txt", &report);
    game.write("round1/README.txt", "cil");
    assert_eq!(game.run("score").err, "");
    game.run("score round1/ana.txt round1/scores.txt round1/README.txt")
        .says(&["scores.txt: not scored", "README.txt: not scored"]);
    for format in ["table", "csv", "json", "markdown", "html"] {
        let report = game.run(&format!("score --format {format}")).out;
        game.write("round1/ben.txt", format!("cil, cor\n{report}"));
        game.run("score").says(&["ben.txt: not scored", "take the report out"]);
    }
}

#[test]
fn no_report_of_ours_is_a_player() {
    let pages = ["table", "csv", "json", "markdown", "html"];
    let reports = [
        ("score", &pages[..]),
        ("score --words", &pages),
        ("score --player ana", &["markdown"]),
        ("standings", &pages),
        ("tournament .", &pages),
        ("tournament . --detail", &pages),
        ("tournament . --words", &pages),
        ("seat cup", &pages),
        ("seat cup --letters", &pages[..3]),
        ("-C own picture --things", &pages),
        ("-C own picture", &["html"]),
        ("compare coq coqs", &pages[..3]),
        ("standings --excel", &["csv"]),
    ];
    for locale in LOCALES {
        let game = Game::of("C", "ana: coq; ben: cil").copy_in(locale);
        game.run("seat cup --players a,b,c,d --table-size 2 --heats 2");
        game.run("new own --pictures built-in");
        game.run("-C own draw --letter X");
        let other = Game::of("C", "ana: coq");
        for (line, formats) in reports {
            for format in formats {
                let run = game.run(&format!("{line} --format {format}"));
                other.write("round1/out.txt", &run.out);
                other.write("round1/errors.log", &run.err);
                let report = other.json("score");
                assert_eq!(rows(&report["standings"], &["player"]), ["ana"], "{line}:\n{}", run.out);
                assert_eq!(report["warnings"], serde_json::json!([]), "{line}:\n{}", run.out);
            }
        }
    }
}

#[test]
fn a_sheet_that_reads_like_a_message_is_scored() {
    let game = Game::of("C", "ana: chat|chien");
    game.write("round1/ben.txt", "Noté : chat, chien, cube.\n");
    assert_eq!(game.points(""), "ana 2, ben 5");
}

#[cfg(unix)]
#[test]
fn a_page_may_be_saved_among_the_sheets() {
    let game = Game::of("C", "ana: coq");
    for (format, file) in [("html", "slips.html"), ("markdown", "slips.md")] {
        assert_eq!(
            game.shell(&format!("kaleidos score --words --format {format} > round1/{file}")).exits(0).err,
            ""
        );
    }
    assert_eq!((game.points(""), game.run("score").err), ("ana 3".to_owned(), String::new()));
}

#[cfg(unix)]
#[test]
fn a_printed_command_works_when_pasted() {
    let game = Game::new();
    let folder = "-l'été \u{202E}$(x)\x1b[2J";
    game.deal(&format!("{folder}/round1"), "C", "ana: coq");
    game.deal(&format!("{folder}/round2"), "D", "ana: dé");
    game.write(format!("{folder}/round1/tous\u{2067}.csv"), "ben;cyd\ncil;cor\n");
    let said =
        String::from_utf8(game.kaleidos("standings").arg(format!("./{folder}")).output().unwrap().stderr)
            .unwrap();
    assert!(!said.contains(['\x1b', '\u{202E}', '\u{2067}']), "{said:?}");
    game.shell(said.lines().find(|line| line.starts_with("    kaleidos")).unwrap()).exits(0);
    assert_eq!(game.read(&format!("{folder}/round1/ben.txt")), "cil\n");
}

#[test]
fn an_error_or_a_warning_that_repeats_is_summed_up() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "");
    (100..200).for_each(|player| game.write(format!("round1/j{player}.txt"), "coq cube cage"));
    assert_eq!(transcript.run(&game, "score").err.lines().count(), 13);
    assert_eq!(game.json("score")["warnings"].as_array().unwrap().len(), 12);
    game.write("kaleidos.toml", "players = ['ana']");
    let refusal = transcript.refuses(&game, "score", 1);
    assert_eq!(refusal.err.matches("error:").count(), 13);
    assert_pinned!(transcript);
}

#[test]
fn many_photos_do_not_hide_the_remedy_for_a_table() {
    let game = Game::of("C", "ana: coq");
    (10..30).for_each(|photo| game.write(format!("round1/{photo}.jpg"), ""));
    game.write("round1/tous.csv", "ben;cyd\ncil;cor\n");
    game.run("score").says(&["kind: 8 (", "tous.csv --round 1"]);
}

#[test]
fn settings_under_another_name_are_no_player_whichever_keys_they_have() {
    for text in
        ["phrases = 'head'", "[points]\nunique = 5", "[teams]\nx = ['ana']", "[[ruling]]\nreject = 'coq'"]
    {
        let game = Game::of("C", "ana: coq");
        game.write("round1/regles.txt", text);
        assert_eq!(game.points(""), "ana 3", "{text}");
    }
}
