//! The game folder and its two TOML files.

use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

/// Every release must open this folder, unchanged, with these scores.
#[test]
fn the_frozen_game_of_format_1_keeps_its_scores() {
    let run = Game::with_fixtures().run("standings fixtures/format-1 --strict --format csv");
    let scores = "rank,player,team,round1,round2,total,team_total,provisional
1,Bruno,Les Rouges,24,7,31,58,false
2,Alice,Les Rouges,18,9,27,58,false
3,Chloé,Bleus,19,7,26,40,false
4,David,Bleus,14,0,14,40,false
";
    assert_eq!((run.out.as_str(), run.err.as_str()), (scores, ""));
}

#[test]
fn the_frozen_game_of_format_2_keeps_its_scores() {
    let mut transcript = Transcript::default();
    let run = Game::with_fixtures().run("standings fixtures/format-2 --strict --format csv");
    let scores = "rank,player,team,round1,round2,round3,round4,total,team_total,provisional,team_mean
1,Alice,Rouges,3,4,1,0,8,14,false,4.666667
1,Mamie,Bleus,4,0,4,0,8,8,false,8
3,Tonton,Rouges,0,4,0,0,4,14,false,4.666667
4,Bruno,Rouges,2,0,0,0,2,14,false,4.666667
";
    assert_eq!((run.out.as_str(), run.err.as_str()), (scores, ""));
    let game = Game::with_fixtures();
    transcript.run(&game, "-C fixtures/format-2 draw --again --round 2 --letter D --dry-run");
    assert_pinned!(transcript);
}

#[test]
fn the_frozen_game_of_format_3_keeps_its_scores_and_its_picture() {
    let game = Game::with_fixtures();
    let run = game.run("standings fixtures/format-3 --strict --format csv");
    let scores = "rank,player,team,round1,round2,total,team_total,provisional
1,Ana,,9,4,13,,false
1,Íñigo,,10,3,13,,false
3,Beto,,6,1,7,,false
";
    assert_eq!((run.out.as_str(), run.err.as_str()), (scores, ""));
    let round = game.round("fixtures/format-3/round1");
    assert_eq!((round["found"].as_u64(), round["missed"].as_array().unwrap().len()), (Some(3), 17));
    game.run("-C fixtures/format-3 picture --round 1 --format html").shows(&["image/svg+xml", "Beto"]);
    game.run("-C fixtures/format-3 draw --letter C").says(&["for words in Spanish"]);
    game.deal("fixtures/format-3/round3", "", "Ana: cuchara; Beto: cuchara de madera");
    assert_eq!(game.round("fixtures/format-3")["questions"][0]["suggestion"], true);
}

#[test]
fn new_settings_are_read_back_in_either_language() {
    let mut transcript = Transcript::default();
    for game in [Game::new(), Game::new().in_french()] {
        game.run("new jeu/un --players \"Zoé,l'ami #1\" --team \"a.b [c]=Zoé\" --lang EN --rounds 1 --seconds 1m30 --points 5,2");
        transcript.refuses(&game, "new jeu/un", 1);
        game.deal("jeu/un/round1", "M", "zoe: mouse|map; L'AMI #1: mice");
        let report = game.json("standings jeu/un --strict");
        assert_eq!(
            rows(&report["standings"], &["player", "team", "total"]),
            ["Zoé a.b [c] 7", "l'ami #1 null 2"]
        );
        assert!(game.read("jeu/un/kaleidos.toml").contains("\nseconds = 90\n"));
    }
    let game = Game::new();
    for flags in ["--players a,A", "--players a/b", "--team x=a --team y=A"] {
        game.refuses(&format!("new jeu {flags}"), 1);
    }
    assert_pinned!(transcript);
}

#[test]
fn a_wrong_setting_is_named_with_its_line() {
    let game = Game::of("C", "ana: coq");
    let cases = [
        ("\nsecond = 30", ":2: unknown key `second`. Did you mean `seconds`?"),
        ("[points]\nunique = 3\nshard = 1", ":3: unknown key `shard`. Did you mean `shared`?"),
        ("rounds = 0", ":1: `rounds` must be a whole number from 1"),
        ("lang = 'nl'", "\"it\" or \"de\""),
        ("without = 'K1'", "letters from A to Z"),
        ("players = 'ana'", "a list of names"),
        ("players = ['ana', 'Ana']", "listed twice"),
        ("[teams]\nx = ['ana']\ny = ['ANA']", ":3: ANA is in two teams, x and y"),
        ("[teams]\nseed = 4", ":2: `seed` stands below a [section]"),
        ("\n\nlang = “fr”", ":3: “lang = “fr”” is not valid TOML"),
        ("odd = 1\nformat = 4", "newer"),
    ];
    for (text, message) in cases {
        game.write("kaleidos.toml", text);
        game.refuses("score", 1).says(&["kaleidos.toml", message]);
        game.refuses("draw", 1);
    }
}

#[test]
fn a_wrong_round_file_is_named_with_its_line() {
    let game = Game::of("", "ana: coq");
    let cases = [
        ("lettre = 'C'", ":1: unknown key `lettre`. Did you mean `letter`?"),
        ("letter = 'CH'", "one letter"),
        ("[[ruling]]\nrejet = 'coq'", ":2: unknown key `rejet`. Did you mean `reject`?"),
        ("[[ruling]]\nsame = ['coq']", "two words"),
        ("\n[[ruling]]\naccept = 'coq'\nreject = 'coq'", ":2: a ruling needs exactly one"),
        ("[[ruling]]\naccept = 'coq'\nuses = 2", "needs `player`"),
        ("[[ruling]]\naccept = 'coq'\nfor = 2\nagainst = 2", "do not carry"),
        ("[ruling]\naccept = 'coq'", "[[ruling]]"),
        ("format = 4", "newer"),
    ];
    for (text, message) in cases {
        game.write("round1/round.toml", text);
        game.refuses("score", 1).says(&["round1/round.toml", message]);
        game.refuses("vote --reject coq", 1);
    }
}

#[test]
fn settings_saved_by_notepad_are_read() {
    let game = Game::of("C", "zoe: coq");
    game.write("kaleidos.toml", b"players = [\"Zo\xE9\"]\r\n");
    assert_eq!(game.points(""), "Zoé 3");
}

#[test]
fn a_round_has_one_folder_and_lookalikes_are_pointed_out() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq");
    game.deal("round 2 bis", "D", "ana: dé");
    transcript.run(&game, "standings");
    game.deal("Manche_01", "C", "ben: coq");
    for line in ["standings", "score round1", "draw", "vote round1 --reject coq", "enter cyd"] {
        transcript.refuses(&game, line, 1);
    }
    assert_pinned!(transcript);
}

#[cfg(unix)]
#[test]
fn a_rewritten_file_keeps_its_permissions_and_its_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let game = Game::of("", "ana: coq");
    game.write("common.toml", "letter = 'C'\n");
    std::fs::set_permissions(game.path("common.toml"), PermissionsExt::from_mode(0o664)).unwrap();
    symlink("../common.toml", game.path("round1/round.toml")).unwrap();
    game.run("vote --reject coq");
    assert!(game.read("common.toml").contains("reject"));
    assert_eq!(game.path("common.toml").metadata().unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn new_writes_no_game_that_cannot_be_opened() {
    let mut transcript = Transcript::default();
    transcript.refuses(&Game::new(), "new jeu --team players=Ana,Ben", 1);
    assert_pinned!(transcript);
}
