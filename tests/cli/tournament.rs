use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

/// `t1` ends 9, 3, 3 and `t2` 6, 0.
fn two_tables() -> Game {
    let game = Game::new();
    game.deal("t1/round1", "B", "ana: bol|bus|bac; ben: banc; cyd: balle");
    game.deal("t2/round1", "C", "BEN: coq|cil; dan:");
    game
}

#[test]
fn place_share_and_points_are_summed_over_games() {
    let mut transcript = Transcript::default();
    let game = two_tables();
    let csv = "rank,player,games,place,share,points,provisional\n1,ben,2,1.25,2.6,9,false\n2,ana,1,1,1.8,9,false\n3,cyd,1,0.25,0.6,3,false\n4,dan,1,0,0,0,false\n";
    assert_eq!(transcript.run(&game, "tournament t1 t2 ./t1/ --strict --format csv").out, csv);
    let detail = game.run("tournament t2/ t1 --detail --excel").out;
    assert!(
        detail
            .starts_with("\u{FEFF}game;player;rank;place;share;points;provisional\nt2/;BEN;1;1;2;6;false\n")
            && detail.ends_with("t1;cyd;2;0,25;0,6;3;false\n"),
        "{detail}"
    );
    assert_eq!(
        rows(&game.json("tournament t2 --detail")["standings"], &["game", "player", "share"]),
        ["t2 BEN 2.0", "t2 dan 0.0"]
    );
    assert_pinned!(transcript);
}

#[test]
fn the_key_ranks_first_and_the_others_break_ties() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.deal("t1/round1", "B", "ana: bol|bus|bac|banc; ben: balle|barque|bateau");
    game.deal("t2/round1", "C", "cyd: coq|cil; dan: cube");
    game.deal("t3/round1", "C", "eve: dé; fay:");
    let order = |key: &str| {
        rows(&game.json(&format!("tournament t1 t2 t3 --rank-by {key}"))["standings"], &["rank", "player"])
            .join(", ")
    };
    assert_eq!(order("place"), "1 cyd, 2 ana, 3 eve, 3 fay, 5 ben, 6 dan");
    assert_eq!(order("points"), "1 ana, 2 ben, 3 cyd, 4 dan, 5 eve, 5 fay");
    transcript.run(&game, "tournament t1 t3 --format csv");
    assert_pinned!(transcript);
}

#[test]
fn what_makes_a_ranking_unfair_is_pointed_out() {
    let mut transcript = Transcript::default();
    let game = two_tables();
    game.deal("t3/round1", "B", "anna: bol; eve: bus");
    transcript.run(&game, "tournament t1 t3 --strict");
    game.deal("t3/round2", "C", "anna: coq; eve: cil");
    transcript.feed(&game, "tournament t1 t3 --strict", "").exits(3);
    game.deal("t2/round1", "", "dan: coqq");
    transcript.feed(&game, "tournament t1 t2 --strict", "").exits(3);
    assert_eq!(
        rows(&game.json("tournament t1 t2")["standings"], &["player", "provisional"]),
        ["ben true", "ana false", "cyd false", "dan true"]
    );
    assert_pinned!(transcript);
}

#[test]
fn every_broken_game_is_named() {
    let mut transcript = Transcript::default();
    let game = two_tables();
    game.deal("t3/round1", "C", "eve: coq");
    game.write("t2/round1/round.toml", "letter = 3");
    transcript.refuses(&game, "tournament t1 t2 t3 t4", 1);
    assert_pinned!(transcript);
}

#[test]
fn many_games_give_one_result_in_any_order() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    let mut folders: Vec<_> = (0..30).map(|table| format!("t{table}")).collect();
    for (at, folder) in folders.iter().enumerate() {
        game.deal(
            &format!("{folder}/round1"),
            "B",
            &format!("a{}: bol|bus; b{}: bol; c: {}", at % 3, at % 7, ["bac", "bus", "bac|banc"][at % 3]),
        );
    }
    let first = transcript.run(&game, &format!("tournament {} --format csv", folders.join(" "))).out;
    folders.reverse();
    assert_eq!(game.run(&format!("tournament {} --format csv", folders.join(" "))).out, first);
    assert_pinned!(transcript);
}

#[test]
fn a_dropout_lifts_no_share() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    for (table, [a, b, c]) in [("t1", ["a", "b", "c"]), ("t2", ["x", "y", "z"])] {
        game.deal(&format!("{table}/round1"), "B", &format!("{a}: bol|bus|bac; {b}: banc|balle; {c}: bec"));
        game.deal(&format!("{table}/round2"), "D", &format!("{a}: dos|dent|dé; {b}: drap|dame; {c}: dune"));
    }
    std::fs::remove_file(game.path("t2/round2/y.txt")).unwrap();
    game.write("t1/kaleidos.toml", "players = ['a', 'b', 'c', 'excused']\n[away]\nexcused = '1-'");
    assert_eq!(
        rows(&game.json("tournament t1 t2")["standings"], &["player", "place", "share"]),
        ["a 1.0 1.5", "x 1.0 1.5", "b 0.5 1.0", "y 0.25 0.5", "z 0.25 0.5", "c 0.0 0.5"]
    );
    // With no excuse, they have played and lost, but still lift no share.
    game.write("t1/kaleidos.toml", "players = ['a', 'b', 'c', 'ghost']");
    transcript.run(&game, "tournament t1 --format csv");
    assert_pinned!(transcript);
}

#[test]
fn a_name_that_is_turned_round_is_pointed_out() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.deal("t1/round1", "B", "Jean-Marc Simon: bol; Zoé Roux: bus; table 1 2: bac");
    game.deal("t2/round1", "B", "SIMON Jean Marc: bol; Roux, Zoe: bus; table 2 1: bac");
    let run = transcript.run(&game, "tournament t1 t2");
    assert_eq!(run.err.lines().count(), 2);
    assert_pinned!(transcript);
}
