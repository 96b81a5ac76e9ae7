use crate::game::{Game, rows};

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
    let game = two_rounds();
    game.run("standings").shows(&["after round 3 of 10", "zoe leads with 5 points."]);
    game.write("kaleidos.toml", "rounds = 3");
    game.run("standings").shows(&["Final standings", "zoe wins"]);
    game.run("vote round1 --reject bus");
    game.run("standings").shows(&["Ana and ben are joint winners with 4 points!"]);
    game.deal("round1", "", "zoe: bol|bacc");
    game.feed("standings --strict", "").exits(3).shows(&["provisional winner", "kaleidos vote round1"]);
    game.run("score --format csv").shows(&["true"]);
}

#[test]
fn teams_add_up_and_flags_override_settings() {
    let game = two_rounds();
    game.write("kaleidos.toml", "players = ['Ana']\n[teams]\nX = ['Ben', 'Zoé']\nY = ['Ana']");
    game.run("standings").says(&["unequal size"]).shows(&["Team X leads with 9 points."]);
    game.run("score --format csv").shows(&["3,C,Ben,X,1,0,0,3,4,false"]);
    assert_eq!(
        rows(
            &game.json("standings --team P=ana,zoe --team O=ben,cyd --points 2,1")["teams"],
            &["rank", "team", "total"]
        ),
        ["1 P 7", "2 O 3"]
    );
    game.refuses("standings --team P=ana --team O=Ana", 1).says(&["two teams"]);
    game.refuses("standings --team P=ana,ben", 1).says(&["zoe.txt", "not a player"]);
    game.refuses("standings --team P", 2);
}

#[test]
fn a_missing_sheet_scores_nothing_and_a_near_name_is_pointed_out() {
    let game = two_rounds();
    game.deal("round4", "D", "zoe: dé; ana: dos; bne: dent");
    game.feed("standings --strict", "").exits(3).says(&[
        "ben has no sheet in round 4",
        "If bne is the same",
        "bne has no sheet in rounds 1 and 3",
    ]);
    assert_eq!(game.points(""), "Ana 3, ben 0, bne 3, zoe 3");
    game.run("score round3 --strict");
    game.deal("round1", "", "zoe 2: bol");
    game.run("score round1").says(&["zoe and zoe 2 count as two players"]);
}

#[test]
fn teams_may_be_ranked_by_points_a_member() {
    let game = Game::of("C", "a: chat; b: coq; c: cube|clou|cil; d: cage|cerf; e: corde|cil; f: cor");
    let teams = "[teams]\nTrio = ['a', 'b', 'c']\nDuo = ['d', 'e']";
    let ranking = || rows(&game.json("standings")["teams"], &["rank", "team", "total", "mean"]);
    game.write("kaleidos.toml", teams);
    game.run("standings").says(&["team_score = \"mean\""]);
    assert_eq!(ranking(), ["1 Trio 13 4.333333", "2 Duo 10 5.0"]);
    game.write("kaleidos.toml", format!("team_score = 'mean'\n{teams}"));
    assert_eq!(ranking(), ["1 Duo 10 5.0", "2 Trio 13 4.333333"]);
    assert_eq!(game.run("standings").shows(&["13  4.33", "Team Duo leads with a mean of 5."]).err, "");
    game.run("standings --excel")
        .shows(&[";provisional;team_mean\n1;c;Trio;7;7;13;false;4,333333\n", ";f;;3;3;;false;\n"]);
    game.run("score").shows(&["Mean", "13  4.33"]);
    game.run("vote --reject cil");
    game.run("vote --reject corde");
    game.run("vote --reject chat");
    assert_eq!(ranking(), ["1 Duo 6 3.0", "1 Trio 9 3.0"]);
    game.write("kaleidos.toml", "team_score = 'moyenne'");
    game.refuses("standings", 1).says(&["kaleidos.toml:1", "\"sum\" or \"mean\""]);
}
