//! `draw`, `vote`, `close` and `players` for a whole heat or tournament.

use crate::game::{Game, rows};
use crate::heats::cup;
use crate::transcript::{Transcript, assert_pinned};

const ROUND_OF_C: &str = "Ana: citrouille, centaure\nBen: citrouile, coq\nCyd: citrouilles, centaures\n\
                          Dan: citrouile\nEve: cube\nFay: clou\n";

fn with_words(words: &str) -> Game {
    let game = cup();
    game.run("-C cup/heat1 draw");
    game.feed("-C cup/heat1 import -", words).exits(0);
    game
}

fn points(game: &Game) -> String {
    [1, 2, 3].map(|table| game.points(&format!("cup/heat1/table{table}"))).join("; ")
}

/// Each of the player's seats, as `heat table`.
fn seats(game: &Game, player: &str) -> Vec<String> {
    let all = rows(&game.json("seat cup")["seats"], &["player", "heat", "table"]);
    all.iter().filter_map(|seat| Some(seat.strip_prefix(player)?.strip_prefix(' ')?.to_owned())).collect()
}

#[test]
fn a_heat_is_drawn_ruled_and_closed_at_every_table() {
    let mut transcript = Transcript::in_every_language();
    let game = cup();
    transcript.refuses(&game, "-C cup/heat1 vote --suggested", 1);
    transcript.refuses(&game, "-C cup/heat1 close", 1);
    assert_eq!(transcript.run(&game, "-C cup/heat1 draw").out, "C\n");
    game.feed("-C cup/heat1 import -", ROUND_OF_C).exits(0);
    transcript.refuses(&game, "-C cup/heat1 close", 1);
    transcript.run(&game, "-C cup/heat1 vote --reject centaure --for 4 --against 2");
    assert!(!game.read("cup/heat1/table3/round1/round.toml").contains("centaure"));
    transcript.run(&game, "vote cup/heat1 --suggested");
    transcript.run(&game, "-C cup/heat1 close");
    assert_eq!(points(&game), "Ana 1, Ben 4; Cyd 1, Dan 1; Eve 3, Fay 3");
    game.run("tournament cup --strict");

    game.run("-C cup/heat1 vote --forget centaure");
    game.run("-C cup/heat1 vote --reject centaure --player Cyd");
    assert_eq!(points(&game), "Ana 4, Ben 4; Cyd 1, Dan 1; Eve 3, Fay 3");
    game.run("-C cup/heat1 close --reopen");
    assert!(game.read("cup/heat1/table3/round1/round.toml").contains("closed = false"));
    assert!(!game.files().keys().any(|path| path.to_string_lossy().contains(".kaleidos")));
    assert_pinned!(transcript);
}

#[test]
fn a_ruling_that_no_table_can_take_or_that_one_refuses_changes_nothing() {
    let mut transcript = Transcript::default();
    let game = with_words(ROUND_OF_C);
    for ruling in
        ["--reject centaur", "--same coq cube", "--reject coq --player Eve", "--reject coq --player Fey"]
    {
        transcript.refuses(&game, &format!("-C cup/heat1 vote {ruling}"), 1);
    }
    transcript.refuses(&game, "-C cup/heat1 vote --round 2 --suggested", 1);
    game.run("-C cup/heat1/table2 vote --accept citrouilles");
    game.run("-C cup/heat1/table2 vote --reject citrouile");
    transcript.refuses(&game, "-C cup/heat1 vote --same citrouille citrouile", 1);
    assert_pinned!(transcript);
}

#[test]
fn a_bad_file_at_one_table_stops_the_change_at_all() {
    let game = with_words("Ana: coq\nCyd: coq\nEve: coq");
    game.write("cup/heat1/table3/round1/round.toml", "letter = 'CH'");
    for command in ["draw", "vote --reject coq", "close", "players --rename Ana Anna"] {
        game.refuses(&format!("-C cup/heat1 {command}"), 1).says(&["table3/round1/round.toml"]);
    }
}

#[test]
fn a_file_that_cannot_be_written_stops_the_change_at_all() {
    let game = with_words("Ana: coq\nCyd: coq\nEve: coq");
    for file in ["heat1/table3/round1/round.toml", "heat2/table1/kaleidos.toml"] {
        let path = game.path("cup").join(file);
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(path, permissions).unwrap();
    }
    for command in ["draw --again --letter D", "vote --reject coq", "close", "players --rename Ana Anna"] {
        game.refuses(&format!("-C cup/heat1 {command}"), 1).says(&["cannot write"]);
    }
}

#[test]
fn tables_that_are_behind_are_named_and_can_catch_up() {
    let mut transcript = Transcript::default();
    let game = with_words(ROUND_OF_C);
    game.run("-C cup/heat1/table2 draw");
    transcript.refuses(&game, "-C cup/heat1 draw", 1);
    game.refuses("-C cup/heat1 close", 1).says(&["not at table1 and table3"]);
    game.refuses("-C cup/heat1 draw --again --round 3 --letter P", 1);
    assert_eq!(game.run("-C cup/heat1 draw --again --round 2 --letter P").out, "P\n");
    game.feed("-C cup/heat1 import -", "Ana: pont\nBen: pull").exits(0);
    transcript.run(&game, "-C cup/heat1 vote --reject pont");
    game.run("-C cup/heat1 vote --round 1 --suggested").says(&["At tables 1 and 2."]);
    assert_pinned!(transcript);
}

#[test]
fn the_command_that_catches_up_skips_no_round_and_makes_up_no_letter() {
    let game = cup();
    game.deal("cup/heat1/table1/round1", "", "Ana: coq");
    game.run("-C cup/heat1/table1 draw");
    game.refuses("-C cup/heat1 draw", 1).says(&["draw --again --round 1 --letter C\n"]);
    game.run("-C cup/heat1 draw --again --round 1 --letter C");
    game.run("-C cup/heat1/table2 draw --letter M");
    game.refuses("-C cup/heat1 draw", 1).says(&["not at table3.", "--round 2 --letter LETTER\n"]);
    game.run("-C cup/heat1 draw --again --round 2 --letter P").says(&["P instead of M"]);
    game.feed("-C cup/heat1 import -", "Ana: pont\nCyd: pull").exits(0);
    let refusal = game.refuses("-C cup/heat1 draw --again", 1).says(&["heat1 draw --again --round 2"]);
    assert_eq!(refusal.err.matches("error").count(), 1);
}

#[test]
fn a_ruling_that_a_late_table_has_missed_is_pointed_out() {
    let mut transcript = Transcript::default();
    let game = with_words("Ana: centaure, cabane\nBen: case\nCyd: centaure");
    game.run("-C cup/heat1 vote --reject centaure");
    game.run("-C cup/heat1 vote --same cabane case");
    game.feed("-C cup/heat1 import -", "Eve: centaures, case\nFay: cabane").exits(0);
    transcript.run(&game, "-C cup/heat1 vote --suggested");
    game.run("-C cup/heat1 close").says(&["vote --round 1 --reject centaure", "--same cabane case"]);
    game.run("-C cup/heat1 vote --round 1 --reject centaure");
    // What a table has decided for itself is no oversight.
    game.run("-C cup/heat1/table3 vote --different cabane case");
    assert!(!game.run("-C cup/heat1 close").err.contains("warning"));
    assert_pinned!(transcript);
}

#[test]
fn a_ruling_reaches_no_other_word_through_a_spelling_without_accents() {
    let game = cup();
    game.run("-C cup/heat1 draw --letter P");
    game.feed("-C cup/heat1 import -", "Ana: pâte\nBen: pate\nCyd: pâté\nDan: pull\nEve: patés\nFay: pont")
        .exits(0);
    game.run("-C cup/heat1 vote --reject pâté");
    assert_eq!(points(&game), "Ana 1, Ben 1; Cyd 0, Dan 3; Eve 0, Fay 3");
    assert!(!game.run("-C cup/heat1 close").err.contains("warning"));
}

#[test]
fn a_newcomer_takes_the_chair_of_whoever_leaves() {
    let game = cup();
    game.run("-C cup players --add Zoé --away Cyd");
    assert_eq!(seats(&game, "Zoé"), ["1 2", "2 2"]);
    game.refuses("-C cup players --add Cyd", 1).says(&["players --back Cyd"]);
}

#[test]
fn a_late_sheet_after_the_last_round_counts_at_one_table() {
    let game = cup();
    for table in 1..=3 {
        game.write(format!("cup/heat1/table{table}/round2/round.toml"), "letter = 'P'\nclosed = true");
    }
    game.run("-C cup/heat1 players --add Zoé").says(&["Heat 2, table 1", "Zoé has no seat in it"]);
    game.run("-C cup/heat1/table1 players --add Zoé");
    game.refuses("-C cup/heat1/table2 players --add Zoé", 1).says(&["sits at table 1"]);
}

#[test]
fn a_rename_says_whom_it_joins_and_which_game_it_leaves() {
    let game = cup();
    game.run("-C cup/heat2 players --away Cyd --add Zoé");
    game.run("new cup/final --players Ana,Zoé");
    game.run("-C cup players --rename Zoé Cyd")
        .says(&["are now one player", "final players --rename Zoé Cyd"]);
}

#[test]
fn every_table_gets_one_letter_and_one_picture() {
    let game = Game::new();
    game.run(
        "seat cup --players a,b,c,d --table-size 2 --rounds 1 --seconds 1 --lang fr --pictures built-in",
    );
    let file = |table: u32, name: &str| game.read(&format!("cup/heat1/table{table}/round1/{name}"));
    let first = game.run("-C cup/heat1 draw").out;
    let spare = game.run("-C cup/heat1 draw --again").out;
    assert!(spare != first && file(2, "round.toml").contains(&format!("letter = \"{}\"", spare.trim())));
    assert!(file(1, "picture.svg") == file(2, "picture.svg"));
    game.run("-C cup/heat1 picture").shows(&["picture.svg"]);
    assert_eq!(game.run("-C cup/heat1 timer").out, game.run("-C cup/heat1/table2 timer").out);

    game.run("-C cup/heat1/table1 draw --again");
    game.refuses("-C cup/heat1 draw --again", 1).says(&["table1 would draw", "--letter"]);
}

#[test]
fn a_killed_change_reaches_all_the_tables_or_none() {
    let note = |path: &str| {
        let edit = format!(r#"{{"replace": {{"path": "{path}", "old": null, "new": "letter = 'C'"}}}}"#);
        format!(r#"{{"mark": "../.kaleidos-change-uncommitted", "edits": [{edit}]}}"#)
    };
    let killed = |path: &str| {
        let game = cup();
        for table in 1..=3 {
            std::fs::create_dir(game.path(format!("cup/heat1/table{table}/round1"))).unwrap();
            game.write(format!("cup/heat1/table{table}/.kaleidos-change"), note(path));
        }
        game
    };
    let game = killed("round1/round.toml");
    game.write("cup/heat1/table1/round1/round.toml", "letter = 'C'");
    assert_eq!(game.run("-C cup/heat1 draw").out, "P\n");

    let game = killed("round1/round.toml");
    game.write("cup/heat1/.kaleidos-change-uncommitted", "");
    assert_eq!(game.run("-C cup/heat1 draw").out, "C\n");
    assert!(!game.files().keys().any(|path| path.to_string_lossy().contains(".kaleidos")));

    let game = killed("round1/round.toml");
    game.write("cup/heat1/table1/round1/round.toml", "letter = 'Z'");
    game.refuses("-C cup/heat1/table1 draw", 1).says(&["cut short", "round.toml: it has been edited since"]);
    killed("../elsewhere.txt").refuses("-C cup/heat1/table1 draw", 1).says(&["cut short"]);
}

#[test]
fn a_rename_reaches_every_heat_and_is_refused_at_one_table() {
    let mut transcript = Transcript::default();
    let game = with_words(ROUND_OF_C);
    game.run("-C cup/heat1 vote --reject centaure --player Ana");
    transcript.refuses(&game, "-C cup/heat1/table1 players --rename Ana \"Ana B\"", 1);
    transcript.refuses(&game, "-C cup players --rename Ana Cyd", 1);
    game.refuses("-C cup players --rename Ana Ben", 1).says(&["heat1/table1: Ana and Ben each have a sheet"]);
    game.refuses("-C cup players --rename Anna Zoé", 1).says(&["Did you mean “Ana”"]);
    transcript.run(&game, "-C cup/heat2 players --rename Ana Zoé");
    assert_eq!(
        (seats(&game, "Zoé"), seats(&game, "Ana").len()),
        (vec!["1 1".to_owned(), "2 1".to_owned()], 0)
    );
    assert_eq!(game.points("cup/heat1/table1"), "Ben 6, Zoé 3");
    assert_pinned!(transcript);
}

#[test]
fn a_table_still_mends_a_name_that_is_its_own() {
    let game = with_words("Ana: coq");
    game.write("cup/heat1/table1/round1/Bne.txt", "cube");
    game.run("-C cup/heat1/table1 players --rename Bne Ben");
    game.run("-C cup/heat1/table2 players --add Dna");
    game.run("-C cup/heat1/table2 players --rename Dna Dan");
    game.write("cup/heat1/table3/kaleidos.toml", "players = ['Eve', 'Fay', 'Ana']");
    game.refuses("-C cup players --rename Ana Anna", 1).says(&["tables 1 and 3"]);
    game.refuses("-C cup/heat1/table3 players --rename Ana Cyd", 1).says(&["sits at table 2"]);
    game.run("-C cup/heat1/table3 players --rename Ana Anna");
    assert_eq!([seats(&game, "Ana"), seats(&game, "Anna")], [vec!["1 1", "2 1"], vec!["1 3"]]);
}

#[test]
fn newcomers_take_the_smallest_table_of_each_heat_that_is_not_finished() {
    let mut transcript = Transcript::default();
    let game = with_words(ROUND_OF_C);
    transcript.run(&game, "-C cup players --add Zoé --add Max");
    // Of equal tables, each takes one with nobody whom they have met.
    assert_eq!([seats(&game, "Zoé"), seats(&game, "Max")], [["1 1", "2 2"], ["1 2", "2 1"]]);
    transcript.refuses(&game, "-C cup players --add zoe", 1);
    game.run("-C cup/heat2 players --add Léa");
    assert_eq!(seats(&game, "Léa"), ["2 3"]);
    transcript.run(&game, "-C cup players --add Léa");
    transcript.run(&game, "-C cup/heat2 players");

    game.deal("cup/heat2/table1/round1", "B", "Ana: bol");
    game.run("-C cup players --add Tom");
    assert_eq!(seats(&game, "Tom"), ["2 2"]);
    for table in 1..=3 {
        game.write(format!("cup/heat2/table{table}/round2/round.toml"), "letter = 'D'\nclosed = true");
    }
    transcript.refuses(&game, "-C cup players --add Ugo", 1);
    game.refuses("-C cup players --away Ana", 1).says(&["--drop"]);
    assert_pinned!(transcript);
}

#[test]
fn whoever_leaves_is_awaited_in_no_later_round_of_any_heat() {
    let mut transcript = Transcript::default();
    let game = with_words(ROUND_OF_C);
    game.refuses("-C cup players --away Ana --away Nobody", 1);
    transcript.run(&game, "-C cup players --away Ana");
    assert_eq!(seats(&game, "Ana"), ["1 1"]);
    transcript.run(&game, "-C cup/heat2 players --back Ana");
    assert_eq!(seats(&game, "Ana"), ["1 1", "2 1"]);
    game.run("-C cup/heat1/table1 players").shows(&["from round 2 on"]);
    assert_pinned!(transcript);
}

#[test]
fn tables_that_add_one_name_at_once_do_not_both_get_it() {
    let game = cup();
    let add = |table| {
        game.kaleidos(&format!("-C cup/heat1/table{table} players --add Zoé"))
            .stderr(std::process::Stdio::null())
            .spawn()
    };
    let added = [1, 2, 3].map(|table| add(table).unwrap()).map(|mut child| child.wait().unwrap().success());
    assert_eq!((added.iter().filter(|&&is_added| is_added).count(), seats(&game, "Zoé").len()), (1, 1));
}

#[test]
fn a_tournament_lists_every_word_as_its_games_do() {
    let game = with_words(ROUND_OF_C);
    game.deal("cup/heat1/table1/round2", "P", "Ana: pont|=pull; Ben: ponts");
    let mut expected = "game,round,letter,player,word,status,points,shared_with\n".to_owned();
    for round in ["table1/round1", "table1/round2", "table2/round1", "table3/round1"] {
        let words = game.run(&format!("-C cup/heat1 score {round} --words --format csv")).out;
        expected.extend(words.lines().skip(1).map(|line| format!("cup/heat1/{},{line}\n", &round[..6])));
    }
    assert_eq!(game.run("tournament cup --words --format csv").out.replace('\\', "/"), expected);
    let words = rows(
        &game.json("tournament cup --words")["words"],
        &["round", "player", "word", "points", "shared_with"],
    );
    assert!(words.len() == 12 && words.contains(&"2 Ben ponts 1 Ana".to_owned()), "{words:?}");
    assert!(game.json("tournament cup").get("words").is_none());
    game.feed("tournament cup --words --strict", "")
        .exits(3)
        .shows(&["table2: Round 1, letter C", "centaures"]);
}

#[cfg(unix)]
#[test]
fn the_vote_asks_each_distinct_question_once_and_can_go_back() {
    use crate::session::{DOWN, Session};

    let game = with_words(
        "Ana: citrouille, cœur, cuillère, cerise\nBen: citrouile, chœur, cuillère en bois, cerisse\n\
         Cyd: citrouilles, cœurs\nDan: citrouile, chœurs, 4x4\nEve: cuillère, chœur\nFay: cuillère à soupe, cœur\n",
    );
    let before = points(&game);
    let mut vote = Session::start(&game, "kaleidos -C cup/heat1 vote");
    vote.sees("a rule for every table").sees("cuillère à soupe (Fay)").types("y").sees("[x] cuillère ←");
    vote.types("b").sees("rule on phrases is dropped").types("n").sees("[x] cerise ← cerisse");
    assert_eq!(vote.screen().contents().matches("← citrouile").count(), 1);
    vote.types(&format!(" {DOWN}")).sees("[ ] cerise").sees("citrouile (Ben and Dan)").types("\n");
    vote.sees("question 1 of 2").sees("At tables 1, 2 and 3.").sees("12 points at stake").types("y");
    vote.sees("question 2 of 2").types("b").sees("question 1 of 2").types("b").sees("does the table agree");
    assert_eq!(points(&game), before);
    vote.types("\n").sees("question 1 of 2").types("n").sees("Does “4x4” count").types("s");
    vote.sees("every question has been asked").types("\n").sees("still has 1 open question").ends(0);
    assert_eq!(points(&game), "Ana 10, Ben 10; Cyd 4, Dan 4; Eve 6, Fay 6");
    assert!(game.read("cup/heat1/table2/kaleidos.toml").contains("phrases = \"own\""));
}

#[cfg(unix)]
#[test]
fn an_answer_holds_at_a_table_that_gets_the_question_later() {
    use crate::session::Session;

    let game = with_words("Ana: cœur, 4x4\nBen: chœur\nCyd: cœur\nEve: cube");
    let mut vote = Session::start(&game, "kaleidos -C cup/heat1 vote");
    vote.sees("At table 1.").types("y").sees("Does “4x4” count");
    game.write("cup/heat1/table2/round1/Dan.txt", "chœur");
    vote.types("n").sees("every question has been asked").types("\n").sees("No question is open").ends(0);
    assert_eq!(game.points("cup/heat1/table2"), "Cyd 1, Dan 1");
}
