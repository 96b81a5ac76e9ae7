//! `seat`: its plans, its letters, and what it refuses. The search is tested in `src/rules/seating`.

use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

const EIGHT: &str = "--players Ana,Ben,Cyd,Dan,Eve,Fay,Gus,Hal";

/// Each heat's tables, as `Ana Ben | Cyd Dan`.
fn heats(game: &Game, arguments: &str) -> Vec<String> {
    let plan = game.json(&format!("seat {arguments}"));
    let heats = plan["seats"].as_array().unwrap().chunk_by(|a, b| a["heat"] == b["heat"]);
    let tables = |heat: &[serde_json::Value]| {
        let tables = heat.chunk_by(|a, b| a["table"] == b["table"]);
        tables.map(|table| rows(&table.into(), &["player"]).join(" ")).collect::<Vec<_>>().join(" | ")
    };
    heats.map(tables).collect()
}

fn draw(game: &Game, table: &str, flags: &str) -> String {
    game.run(&format!("-C cup/{table} draw {flags}")).out.trim().to_owned()
}

/// Clubs may note a seed to make a plan again, so this one must not change.
#[test]
fn a_seed_gives_one_plan_in_whatever_order_the_names_come() {
    let game = Game::new();
    let plan = heats(&game, &format!("a {EIGHT} --table-size 3 --heats 2 --seed 7"));
    assert_eq!(plan, ["Cyd Dan Fay | Ana Gus Hal | Ben Eve", "Dan Eve Hal | Ana Ben Fay | Cyd Gus"]);
    assert_eq!(
        heats(&game, "b --players Hal,Gus,Fay,Eve,Dan,Cyd,Ben,Ana --table-size 3 --heats 2 --seed 7"),
        plan
    );
    assert_eq!(heats(&game, "a"), plan);
    assert_ne!(heats(&game, &format!("c {EIGHT} --table-size 3 --heats 2 --seed 8")), plan);
}

#[test]
fn it_says_how_many_meet_again() {
    let game = Game::new();
    game.run(&format!("seat a {EIGHT} --table-size 2 --heats 7"))
        .says(&["7 heats of 4 tables. Nobody meets twice."]);
    game.run(&format!("seat b {EIGHT} --table-size 4 --heats 2")).says(&["4 pairs of players meet twice."]);
    assert_eq!(game.json("seat b")["repeats"], 4);
}

#[test]
fn every_table_gets_the_settings_and_its_own_part_of_the_teams() {
    let game = Game::new();
    game.run("seat a/b/cup --players Ana,Ben,Cyd,Dan --table-size 2 --rounds 1 --points 5,2 --lang en --team X=Ana,Ben,Cyd,Dan");
    let last = heats(&game, "a/b/cup --next --seconds 90").remove(0);
    let [first, second, ..] = last.split(' ').collect::<Vec<_>>()[..] else { panic!("{last}") };
    game.deal("a/b/cup/heat2/table1/round1", "M", &format!("{first}: mouse|map; {second}: mice"));
    let report = game.json("standings a/b/cup/heat2/table1 --strict");
    assert_eq!(rows(&report["teams"], &["team", "total"]), ["X 9"]);
    assert!(game.read("a/b/cup/heat2/table2/kaleidos.toml").contains("\nrounds = 1\nseconds = 90\n"));
    game.run("seat a/b/cup --next --drop Dan --add Eve").says(&["the points of Eve go to no team"]);
}

#[test]
fn each_round_has_its_letter_whatever_a_table_did_before() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.run(&format!("seat cup {EIGHT} --table-size 4 --heats 2 --rounds 2 --seed 42"));
    assert_eq!(
        game.run("seat cup --letters --format csv").out,
        "heat,round,letter\n1,1,V\n1,2,F\n2,1,Y\n2,2,P\n"
    );
    transcript.run(&game, "-C cup/heat1/table1 draw --letter C");
    assert_eq!([draw(&game, "heat1/table1", ""), draw(&game, "heat1/table2", "")], ["F", "V"]);
    // Spare letters are the same at every table, and come from the end of the deck.
    for table in ["heat2/table1", "heat2/table2"] {
        let letters = ["", "--again", "--again", "", ""].map(|flags| draw(&game, table, flags));
        assert_eq!(letters, ["Y", "L", "E", "P", "L"]);
    }
    assert_eq!(draw(&game, "heat1/table2", "--again"), "J");
    assert_pinned!(transcript);
}

#[test]
fn no_form_of_the_plan_gives_the_letters_away() {
    let game = Game::new();
    game.run("seat cup --players ana,ben --table-size 2 --rounds 1 --without ABCDEFGHIJKLMNOPRSTUVWXYZ");
    for format in ["table", "csv", "json", "html", "markdown"] {
        let run = game.run(&format!("seat cup --format {format}"));
        assert!(!(run.out + &run.err).contains('Q'), "{format}");
        game.run(&format!("seat cup --letters --format {format}")).shows(&["Q"]);
    }
}

#[test]
fn the_next_heat_follows_the_tables_own_files() {
    let game = Game::new();
    game.run("seat cup --players Ana,Ben,Cyd --table-size 3");
    game.run("-C cup/heat1/table1 players --rename Ana Anna --add Dan --away Ben");
    let seated = game
        .run("seat cup --next --add Eve --add Fay --drop cyd --format csv")
        .says(&["away at the end of heat 1", "Ben"]);
    let mut names: Vec<_> = seated.out.lines().skip(1).map(|line| &line[4..]).collect();
    names.sort_unstable();
    assert_eq!(names, ["Anna", "Ben", "Dan", "Eve", "Fay"]);
    // Ben was not there to meet anyone.
    assert_eq!(game.json("seat cup")["repeats"], 0);
    game.refuses("seat cup --next --drop Ana", 1)
        .says(&["“Ana” does not play in heat 2, and so cannot be dropped. Did you mean “Anna”?"]);
    game.refuses("seat cup --next --add ÈVE", 1).says(&["plays already"]);
    game.refuses("seat cup --next --table-size 2", 1).says(&["would sit alone"]);
    game.run("-C cup/heat2/table1 players --add Max");
    game.write("cup/heat2/table2/kaleidos.toml", "players = ['Max', 'Ida']");
    game.refuses("seat cup --next", 1).says(&["Max is listed at tables 1 and 2"]);
    std::fs::rename(game.path("cup/heat2/table2"), game.path("cup/heat2/Lyon")).unwrap();
    game.refuses("seat cup --next", 1).says(&["cup/heat2/Lyon: it must be called table and a number"]);
}

#[test]
fn by_rank_the_leaders_sit_at_the_first_table_and_newcomers_at_the_last() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.run("seat cup --players Ana,Ben,Cyd,Dan --table-size 4 --rounds 2");
    transcript.refuses(&game, "seat cup --next --by rank", 1);
    game.deal("cup/heat1/table1/round1", "C", "Ana: coq; Ben: cil|cor|cube; Cyd: ; Dan: cage|clou");
    let early = game.run("seat cup --next --by rank --add Abel --table-size 3 --format csv");
    assert_eq!(
        early.says(&["heat 2 is seated by a ranking that may still change"]).out,
        "heat,table,player\n2,1,Ana\n2,1,Ben\n2,1,Dan\n2,2,Abel\n2,2,Cyd\n"
    );
    assert_pinned!(transcript);
}

#[test]
fn names_come_from_a_file_as_people_write_one() {
    let game = Game::new();
    let files: [&[u8]; 5] = [
        b"Ana\nJ. Ben\n\n# late\nZo\xC3\xA9",
        b"Pr\xE9nom;\r\nAna;\r\n\"J. Ben\";\r\nZo\xE9;\r\n",
        "1. Ana\n2) J. Ben\n- Zoé\n".as_bytes(),
        "\u{FEFF}Ana, J. Ben ; Zoé,\n".as_bytes(),
        "Players\nZoé\nAna\nJ. Ben\n".as_bytes(),
    ];
    for (at, bytes) in files.into_iter().enumerate() {
        game.write("names.txt", bytes);
        assert_eq!(
            heats(&game, &format!("cup{at} --players-file names.txt --table-size 4")),
            ["Ana J. Ben Zoé"]
        );
    }
    game.feed("seat piped --players-file - --table-size 2", "Marc Simon\nSimon Marc")
        .exits(0)
        .says(&["count as two players"]);
    game.write("names.txt", "Ana\nSimon, Marc\nANA\na/b");
    game.refuses("seat cup --players-file names.txt --table-size 4", 1).says(&[
        "names.txt:2: “Simon, Marc” may be one player or several",
        "names.txt:3: ANA is listed twice",
        "names.txt:4: “a/b” cannot name a sheet",
    ]);
}

#[test]
fn a_refusal_leaves_nothing_behind() {
    let game = Game::of("C", "ana: coq");
    game.run(&format!("seat cup {EIGHT} --table-size 4"));
    game.write("other/heat2", "");
    for (arguments, status, cause) in [
        ("cup --players x,y --table-size 2", 1, "it has a plan already"),
        ("other --players x,y --table-size 2 --heats 2", 1, "other/heat2: this is in the way"),
        (". --players x,y --table-size 2", 1, "the folder of one game"),
        ("cup/heat1 --next", 1, "of one heat"),
        ("new --next", 1, "no tournament is seated there"),
        ("new --players x --table-size 2", 1, "needs from 2"),
        ("new --players x,y,X --table-size 3", 1, "listed twice"),
        ("new --players x,y --table-size 2 --rounds 22 --without KWXYZ", 1, "the deck has only 21"),
        ("new --players x,y --table-size 2 --team A=x,z", 1, "“z” is in a team, but not among the players"),
        ("new --players x,y", 2, "--table-size"),
        ("new --players x,y --table-size 1", 2, "from 2"),
        ("new --players x,y --table-size 2 --add z", 2, "--add"),
        (
            "new --players x,y --table-size 2 --format html --excel",
            2,
            "--excel cannot be used with --format html",
        ),
        ("cup --rounds 3", 2, "--players"),
        ("cup --by rank", 2, "--next"),
        ("cup --next --heats 2", 2, "--heats"),
        ("cup --next --letters", 2, "--letters"),
    ] {
        game.refuses(&format!("seat {arguments}"), status).says(&[cause]);
        assert!(!game.path("new").exists() && !game.path("other/heat1").exists(), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_fails_leaves_no_folder() {
    let game = Game::new();
    let script =
        format!("trap '' XFSZ; ulimit -f 0; kaleidos seat clubs/cup {EIGHT} --table-size 4 --heats 2");
    game.shell(&script).exits(1).says(&["cannot write clubs/cup"]);
    assert!(!game.path("clubs").exists());
}

#[test]
fn no_game_can_be_begun_in_a_heats_folder_or_above_it() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.run(&format!("seat cup {EIGHT} --table-size 4"));
    for folder in ["cup", "cup/heat1"] {
        for command in ["enter Ana", "new", "standings", "host --bind 127.0.0.1 --port 0"] {
            transcript.refuses(&game, &format!("-C {folder} {command}"), 1);
        }
    }
    for command in ["draw", "draw --dry-run", "import -", "vote --suggested", "close"] {
        transcript.refuses(&game, &format!("-C cup {command}"), 1);
    }
    assert_pinned!(transcript);
}
