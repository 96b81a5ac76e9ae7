//! A seated tournament as it is played: `import` into a heat, and `tournament` over its folders.

use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

/// Two heats of two rounds, at tables of Ana and Ben, Cyd and Dan, Eve and Fay. The letters are C and P, then B and D.
pub fn cup() -> Game {
    let game = Game::new();
    for (heat, letters) in [(1, "CP"), (2, "BD")] {
        game.write(format!("cup/heat{heat}/heat.toml"), "table_size = 2\ntables = 3");
        for (table, players) in (1..).zip(["'Ana', 'Ben'", "'Cyd', 'Dan'", "'Eve', 'Fay'"]) {
            let settings = format!("rounds = 2\nlang = 'fr'\nletters = '{letters}'\nplayers = [{players}]");
            game.write(format!("cup/heat{heat}/table{table}/kaleidos.toml"), settings);
        }
    }
    game
}

const ROUND_OF_C: &str = "Ana: coq, cil\nBen: coq\nCyd: cube\ndan: cube\nEve: cor\nFay: cage, clou\n";

fn after_a_round() -> Game {
    let game = cup();
    for table in 1..=3 {
        game.run(&format!("-C cup/heat1/table{table} draw"));
    }
    game.feed("-C cup/heat1 import -", ROUND_OF_C).exits(0);
    game
}

#[test]
fn an_import_sends_each_name_to_its_table_or_writes_nothing() {
    let mut transcript = Transcript::default();
    let game = cup();
    let before = game.files();
    transcript.feed(&game, "-C cup/heat1 import - --dry-run", ROUND_OF_C).exits(0);
    transcript.feed(&game, "-C cup/heat1 import -", "Ana: coq\nFaye: cil").exits(1);
    game.write("cup/heat1/table3/round1/Fay.txt", "cerf");
    transcript.feed(&game, "-C cup/heat1 import -", ROUND_OF_C).exits(1);
    assert_eq!(game.files().len(), before.len() + 1);
    assert!(!game.path("cup/heat1/table1/round1").exists());

    transcript.feed(&game, "-C cup/heat1 import - --force", ROUND_OF_C).exits(0);
    let points = [1, 2, 3].map(|table| game.points(&format!("cup/heat1/table{table}")));
    assert_eq!(points, ["Ana 4, Ben 1", "Cyd 1, Dan 1", "Eve 3, Fay 6"]);
    assert!(!game.files().keys().any(|path| path.ends_with(".kaleidos-import")));
    assert_pinned!(transcript);
}

#[test]
fn a_killed_import_reaches_all_the_tables_or_none() {
    let note = |name: &str| {
        let sheet = format!(r#"{{"file": "{name}.txt", "text": "pull", "old": []}}"#);
        format!(r#"{{"round": 2, "sheets": [{sheet}], "teams": [], "is_shared": true}}"#)
    };
    for is_committed in [false, true] {
        let game = after_a_round();
        assert!(!game.path("cup/heat1/.kaleidos-import-uncommitted").exists());
        game.write("cup/heat1/table1/.kaleidos-import", note("Ana"));
        if is_committed {
            game.write("cup/heat1/table2/.kaleidos-import", note("Cyd"));
        } else {
            game.write("cup/heat1/.kaleidos-import-uncommitted", "");
        }
        game.run("tournament cup/heat1");
        let sheets = ["table1/round2/Ana.txt", "table2/round2/Cyd.txt"];
        assert_eq!(sheets.map(|sheet| game.path(format!("cup/heat1/{sheet}")).exists()), [is_committed; 2]);
        assert!(!game.path("cup/heat1/table1/.kaleidos-import").exists());
    }
}

#[test]
fn tables_may_be_at_different_rounds_but_not_in_one_import() {
    let mut transcript = Transcript::default();
    let game = cup();
    for table in [1, 1, 2] {
        game.run(&format!("-C cup/heat1/table{table} draw"));
    }
    transcript.feed(&game, "-C cup/heat1 import -", "Ana: pont\nCyd: pull").exits(1);
    game.feed("-C cup/heat1 import -", "Nom;Manche;Mots\nCyd;1;coq\nDan;1;cil\nDan;2;pull").exits(0);
    assert_eq!(game.read("cup/heat1/table2/round1/Dan.txt"), "cil\n");
    transcript.feed(&game, "-C cup/heat1 import -", "Ana: pont\nBen: pull").exits(0);
    assert_pinned!(transcript);
}

#[test]
fn a_player_who_changes_tables_plays_at_the_new_one() {
    let mut transcript = Transcript::default();
    let game = cup();
    transcript.refuses(&game, "-C cup/heat1/table2 players --add Ana", 1);
    let by_hand = game.copy_in("C");
    by_hand.write("cup/heat1/table2/kaleidos.toml", "players = ['Cyd', 'Dan', 'Ana']");
    transcript.feed(&by_hand, "-C cup/heat1 import -", ROUND_OF_C).exits(1);
    game.run("-C cup/heat1/table1 players --away Ana");
    game.run("-C cup/heat1/table2 players --add Ana");
    game.refuses("-C cup/heat1/table1 players --back Ana", 1).says(&["sits at table 2"]);
    game.feed("-C cup/heat1 import -", ROUND_OF_C).exits(0);
    let ranking = rows(&game.json("tournament cup --strict")["standings"], &["player", "games", "points"]);
    assert!(ranking.contains(&"Ana 1 6".to_owned()), "{ranking:?}");
    game.deal("cup/heat1/table1/round1", "", "Ana: cerf");
    transcript.feed(&game, "tournament cup --strict", "").exits(3);
    assert_pinned!(transcript);
}

#[test]
fn each_heat_that_has_begun_gets_a_column() {
    let mut transcript = Transcript::default();
    let game = after_a_round();
    let first = transcript.run(&game, "tournament cup --strict --format csv").out;
    assert!(
        first
            .starts_with("rank,player,games,place,share,points,provisional,heat1\n1,Ana,1,1,1.6,4,false,1\n"),
        "{first}"
    );
    for same in [
        "tournament cup/heat1 cup/heat2 cup",
        "-C cup/heat1 tournament .",
        "-C cup/heat1 tournament heat.toml table1 table2 table3",
    ] {
        assert_eq!(game.run(&format!("{same} --strict --format csv")).out, first);
    }
    game.deal("cup/heat2/table1/round1", "B", "Ana: bol; Ben: bus|bac");
    let run = game.feed("tournament cup --rank-by points --strict --format csv", "").exits(3);
    run.says(&["not begun are left out: cup/heat2/table2 and cup/heat2/table3."]).shows(&[
        ",heat1,heat2\n",
        ",7,false,4,3\n",
        ",6,false,6,\n",
    ]);
    let ana = &game.json("tournament cup")["standings"][0];
    assert_eq!(rows(&ana["heats"], &["heat", "place", "points"]), ["1 1.0 4", "2 0.0 3"]);
    assert_pinned!(transcript);
}

#[test]
fn in_a_seated_heat_other_letters_or_points_fail_strict() {
    let mut transcript = Transcript::default();
    let game = after_a_round();
    game.deal("cup/heat1/table1/round1", "B", "Ana: bol; Ben: bus");
    transcript.feed(&game, "tournament cup --strict", "").exits(3);
    // Between two tables, the one that kept to the plan is right.
    transcript.run(&game, "tournament cup/heat1/table1 cup/heat1/table3");
    // Tables that all chose the same other letter are even.
    game.deal("cup/heat1/table2/round1", "B", "Cyd: bol; Dan: bus");
    game.run("tournament cup/heat1/table1 cup/heat1/table2 --strict");

    let game = after_a_round();
    game.write("cup/heat1/table1/kaleidos.toml", "[points]\nunique = 5");
    let run = game.feed("tournament cup --strict", "").exits(3);
    assert_eq!(
        run.err
            .replace('\\', "/")
            .matches("cup/heat1/table1: a unique word earns 5 and a shared one 1, but 3 and 1")
            .count(),
        1,
        "{}",
        run.err
    );
    // Folders that are only called so were never promised the same letters.
    std::fs::remove_file(game.path("cup/heat1/heat.toml")).unwrap();
    game.deal("cup/heat1/table2/round1", "B", "Cyd: bol; Dan: bus");
    assert!(!transcript.run(&game, "tournament cup --strict").err.contains("letter"));
    assert_pinned!(transcript);
}

#[test]
fn what_lies_below_and_is_not_counted_is_pointed_out() {
    let game = after_a_round();
    game.deal("cup/heat1/table1/game2/round1", "B", "Ana: bol; Ben: bus");
    game.write("cup/heat1/table1/game2/.kaleidos-host.lock", "");
    game.write("cup/heat2/table1/Ana.txt", "bol");
    game.write("cup/heat2/table2/round1/Cyd.jpg", "photo");
    game.deal("cup/.trash/round1", "B", "Ana: bol; Ben: bus");
    game.write("cup/photos/winner.jpg", "");

    let run = game.run("tournament cup").shows(&["of 3 games"]);
    run.says(&["table1/game2: not counted", "not scored: cup/heat2/table1/Ana.txt", "Cyd.jpg: not scored"]);
    assert!(
        !game.run("tournament cup cup/heat1/table1/game2").shows(&["of 4 games"]).err.contains("not counted")
    );
    game.refuses("tournament cup/heat2", 1).says(&["no game has begun in cup/heat2", "Cyd.jpg"]);
    game.refuses("tournament cup/photos/winner.jpg", 1);
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", game.path("cup/photos/up")).unwrap();
    game.run("tournament cup").shows(&["of 3 games"]);
}

#[test]
fn a_lost_table_or_a_copy_is_never_ranked() {
    let mut transcript = Transcript::default();
    let game = after_a_round();
    game.write("cup/heat1.bak/heat.toml", "");
    transcript.refuses(&game, "tournament cup", 1);
    std::fs::remove_dir_all(game.path("cup/heat1.bak")).unwrap();
    game.write("cup/heat1/table1 copy/kaleidos.toml", "");
    transcript.refuses(&game, "tournament cup", 1);
    for folder in ["table1 copy", "table3"] {
        std::fs::remove_dir_all(game.path("cup/heat1").join(folder)).unwrap();
    }
    for command in ["tournament cup", "seat cup --next"] {
        transcript.refuses(&game, command, 1);
    }
    game.write("cup/heat1/heat.toml", "tables = 2");
    game.run("tournament cup --strict");
    assert_pinned!(transcript);
}

#[test]
fn a_final_may_be_longer_but_must_be_played_out() {
    let game = Game::new();
    game.run("seat cup --players Ana,Ben --table-size 2 --rounds 1 --seed 42");
    game.deal("cup/heat1/table1/round1", "V", "Ana: vache; Ben: vélo|verre");
    assert!(!game.run("seat cup --next --by rank --rounds 3").err.contains("warning"));
    game.deal("cup/heat2/table1/round1", "F", "Ana: feu; Ben: four");
    // With no card drawn, the words show a letter that is not the plan's.
    game.deal("cup/heat2/table1/round2", "", "Ana: bol; Ben: bus");
    game.feed("tournament cup --strict", "")
        .exits(3)
        .says(&["differ in length", "was to have the letter Y, not B"]);
    game.deal("cup/heat2/table1/round3", "P", "Ana: pont; Ben: pull");
    game.run("tournament cup --strict");
    game.run("seat cup --next");
    game.run("seat cup --next --by rank").says(&["heat 4 is seated by a ranking that may still change"]);
}

/// Every release must open this folder, unchanged, with this ranking, and go on from it.
#[test]
fn the_frozen_seated_tournament_keeps_its_ranking_and_its_letters() {
    let game = Game::with_fixtures();
    let ranking = game.run("tournament fixtures/format-2-seated --strict --format csv").out;
    assert_eq!(
        ranking,
        "rank,player,games,place,share,points,provisional,heat1
1,Chloé,1,1,1.6,4,false,1
2,David,1,1,1.3125,7,false,1
3,Alice,1,0.5,0.9375,5,false,0.5
4,Bruno,1,0,0.75,4,false,0
5,Emma,1,0,0.4,1,false,0
"
    );
    let teams = &game.json("standings fixtures/format-2-seated/heat1/table1 --strict")["teams"];
    assert_eq!(rows(teams, &["team", "total", "mean"]), ["Solo 7 7.0", "Duo 9 4.5"]);
    assert_eq!(game.run("-C fixtures/format-2-seated/heat2/table2 draw").out, "P\n");
    game.run("seat fixtures/format-2-seated --next").says(&["5 players", "1 heat of 2 tables"]);
}

/// `vote --reject Kuh` was killed between its two tables.
#[test]
fn the_frozen_tournament_of_format_3_is_finished_and_ranked() {
    let game = Game::with_fixtures();
    let standings = &game.json("tournament fixtures/format-3-seated --strict")["standings"];
    assert_eq!(rows(standings, &["player", "points"]), ["Bob 4", "Dan 4", "Ann 3", "Cat 3"]);
}
