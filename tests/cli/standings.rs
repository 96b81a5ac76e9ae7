use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

fn two_rounds() -> Game {
    let game = Game::of("B", "zoe: bol|bus; Ana: bac; ben: bol");
    game.deal("round3", "C", "Zoé: coq; ana: coq; BEN: cil");
    game
}

#[test]
fn equal_totals_share_a_rank_and_go_by_name() {
    let csv = "rank,player,team,round1,round3,total,team_total,provisional\n1,zoe,,4,1,5,,false\n2,Ana,,3,1,4,,false\n2,ben,,1,3,4,,false\n";
    assert_eq!(two_rounds().run("standings --format csv --strict").out, csv);
}

#[test]
fn there_is_a_leader_until_the_last_round_and_then_a_winner() {
    let mut transcript = Transcript::default();
    let game = two_rounds();
    transcript.run(&game, "standings");
    game.write("kaleidos.toml", "rounds = 3");
    transcript.run(&game, "standings");
    game.run("vote round1 --reject bus");
    transcript.run(&game, "standings");
    game.deal("round1", "", "zoe: bol|bacc");
    transcript.feed(&game, "standings --strict", "").exits(3);
    transcript.run(&game, "score --format csv");
    assert_pinned!(transcript);
}

#[test]
fn teams_add_up_and_flags_override_settings() {
    let mut transcript = Transcript::default();
    let game = two_rounds();
    game.write("kaleidos.toml", "players = ['Ana']\n[teams]\nX = ['Ben', 'Zoé']\nY = ['Ana']");
    transcript.run(&game, "standings");
    transcript.run(&game, "score --format csv");
    assert_eq!(
        rows(
            &game.json("standings --team P=ana,zoe --team O=ben,cyd --points 2,1")["teams"],
            &["rank", "team", "total"]
        ),
        ["1 P 7", "2 O 3"]
    );
    transcript.refuses(&game, "standings --team P=ana --team O=Ana", 1);
    transcript.refuses(&game, "standings --team P=ana,ben", 1);
    game.refuses("standings --team P", 2);
    assert_pinned!(transcript);
}

#[test]
fn a_missing_sheet_scores_nothing_and_a_near_name_is_pointed_out() {
    let mut transcript = Transcript::default();
    let game = two_rounds();
    game.deal("round4", "D", "zoe: dé; ana: dos; bne: dent");
    transcript.feed(&game, "standings --strict", "").exits(3);
    assert_eq!(game.points(""), "Ana 3, ben 0, bne 3, zoe 3");
    game.run("score round3 --strict");
    game.deal("round1", "", "zoe 2: bol");
    transcript.run(&game, "score round1");
    assert_pinned!(transcript);
}

#[test]
fn teams_may_be_ranked_by_points_a_member() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "a: chat; b: coq; c: cube|clou|cil; d: cage|cerf; e: corde|cil; f: cor");
    let teams = "[teams]\nTrio = ['a', 'b', 'c']\nDuo = ['d', 'e']";
    let ranking = || rows(&game.json("standings")["teams"], &["rank", "team", "total", "mean"]);
    game.write("kaleidos.toml", teams);
    transcript.run(&game, "standings");
    assert_eq!(ranking(), ["1 Trio 13 4.333333", "2 Duo 10 5.0"]);
    game.write("kaleidos.toml", format!("team_score = 'mean'\n{teams}"));
    assert_eq!(ranking(), ["1 Duo 10 5.0", "2 Trio 13 4.333333"]);
    assert_eq!(transcript.run(&game, "standings").err, "");
    transcript.run(&game, "standings --excel");
    transcript.run(&game, "score");
    game.run("vote --reject cil");
    game.run("vote --reject corde");
    game.run("vote --reject chat");
    assert_eq!(ranking(), ["1 Duo 6 3.0", "1 Trio 9 3.0"]);
    game.write("kaleidos.toml", "team_score = 'moyenne'");
    transcript.refuses(&game, "standings", 1);
    assert_pinned!(transcript);
}

#[test]
fn a_wide_table_is_cut_so_that_the_total_keeps_a_round_beside_it() {
    let game = Game::new();
    for round in 1..=14 {
        game.deal(&format!("round{round}"), "C", "Anne-Charlotte Dupont: coq");
        let table = game.run("standings").out;
        let header = table.lines().find(|line| line.ends_with("Total")).unwrap();
        assert!(header.ends_with(&format!("R{round}  Total")), "{table}");
    }
}
