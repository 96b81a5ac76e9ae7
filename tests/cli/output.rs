use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::game::Game;
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn json_has_the_promised_shape() {
    let game = Game::of("C", "ana: - Coqs (rouges)|dé; ben: coq|zzz");
    game.write("kaleidos.toml", "[teams]\nX = ['ana']");
    let word = |text, line, status, points, shared_with: &[&str], known| json!({"text": text, "line": line, "status": status, "points": points, "shared_with": shared_with, "shared_count": shared_with.len(), "known": known});
    let player = |name, words| json!({"player": name, "points": 1, "unique": 0, "shared": 1, "void": 1, "words": words});
    let players = [
        player(
            "ana",
            [
                word("Coqs (rouges)", 1, "shared", 1, &["ben"], true),
                word("dé", 2, "wrong-letter", 0, &[], true),
            ],
        ),
        player(
            "ben",
            [word("coq", 1, "shared", 1, &["ana"], true), word("zzz", 2, "wrong-letter", 0, &[], false)],
        ),
    ];
    let report = json!({
            "version": 1, "provisional": false, "warnings": [],
            "rounds": [{"round": 1, "letter": "C", "lang": "fr", "players": players, "questions": []}],
            "standings": [{"rank": 1, "player": "ana", "team": "X", "total": 1}, {"rank": 1, "player": "ben", "team": null, "total": 1}],
            "teams": [{"rank": 1, "team": "X", "total": 1, "mean": 1.0}],
    });
    assert_eq!([game.json("score"), game.json("standings")], [report.clone(), report]);
}

#[test]
fn csv_holds_no_formula_and_comes_in_any_dialect() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "=a,b: coq; +c: coq; @d: coq|cil");
    let words = "round,letter,player,word,status,points,shared_with
1,C,'@d,coq,shared,1,\"'+c|=a,b\"
1,C,'@d,cil,unique,3,
1,C,'+c,coq,shared,1,\"'=a,b|@d\"
1,C,\"'=a,b\",coq,shared,1,'+c|@d
";
    assert_eq!(game.run("score --words --format csv").out, words);
    assert!(game.run("score --excel").out.starts_with("\u{FEFF}round;letter;player;team;unique;shared;void;points;total;provisional\n1;C;'@d;;1;1;0;4;4;false\n"));
    transcript.run(&game, "tournament . --delimiter tab");
    transcript.run(&game, "tournament . --delimiter ;");
    for flags in ["--excel --format json", "--delimiter ab", "--format xml"] {
        game.refuses(&format!("score {flags}"), 2);
    }
    assert_pinned!(transcript);
}

#[test]
fn tables_fit_in_eighty_columns() {
    let name = "Anne-Charlotte de la Tour du Pin Chambly de la Charce";
    let word = "c".repeat(150);
    for game in [Game::new(), Game::new().in_french()] {
        game.write("kaleidos.toml", format!("[teams]\n\"{name} et compagnie\" = [\"{name}\", \"王小明\"]"));
        (1..=26).for_each(|round| {
            game.deal(&format!("round{round}"), "C", &format!("{name}: {word}|coq|d{word}; 王小明: coq|cil"))
        });
        for line in [
            "score",
            "score --words",
            "standings",
            "tournament .",
            "tournament . --detail",
            &format!("compare {word} d{word}"),
        ] {
            let out = game.run(line).out;
            assert!(out.lines().all(|line| line.width() <= 80) && !out.contains('\x1b'), "{out}");
        }
    }
}

#[test]
fn people_read_french_and_scripts_never_do() {
    let mut transcript = Transcript::default();
    let sheets = "ana: coq|coqq|dé; ben: cil";
    let english = Game::of("C", sheets);
    let french = Game::of("C", sheets).in_french();
    transcript.run(&french, "score");
    transcript.run(&french, "standings --points 0,0");
    transcript.run(&french, "standings");
    transcript.refuses(&french, "score absent.txt", 1);
    transcript.refuses(&french, "score --letter 12", 2);
    transcript.run(&french, "--help");
    for line in ["score --format json --team x=ana,cyd", "standings --excel", "compare coq coqs --format csv"]
    {
        assert_eq!(french.run(line).out, english.run(line).out);
    }
    let messages_only = english
        .kaleidos("score")
        .env("LC_ALL", "")
        .env("LC_MESSAGES", "fr_CA")
        .env("LANG", "en_GB")
        .output()
        .unwrap();
    assert!(messages_only.stdout.starts_with(b"Manche"));
    assert_pinned!(transcript);
}

#[cfg(unix)]
#[test]
fn no_control_character_gets_through() {
    let game = Game::new();
    game.deal("a\x1b[1m/round1", "C", "b\x07\u{9b}\u{202E}en: co\x1b[2Jq|coq\x08q; ana: cil");
    game.write("a\x1b[1m/round1/\x1b[5m.png", "");
    game.write("a\x1b[1m/kaleidos.toml", "[teams]\n\"\\u001b[7mx\" = [\"ana\\u0007\"]");
    for line in [
        "score * --words",
        "score * --format csv",
        "standings *",
        "tournament * --detail --format csv",
        "tournament * --words",
        "vote */round1 --reject \"$(printf 'x\\033[1m')\"",
        "score *x",
    ] {
        let run = game.shell(&format!("kaleidos {line}"));
        let text = run.out + &run.err;
        assert!(
            !text.is_empty() && !text.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202E}'),
            "{line}: {text:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_in_silence() {
    let game = Game::of("", "ana: coq|coqq");
    for (line, status) in [
        ("score", 0),
        ("score --format csv --strict", 3),
        ("standings --format json", 0),
        ("timer", 0),
        ("man", 0),
        ("--help", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = game.kaleidos(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), Vec::new()), "{line}");
    }
}
