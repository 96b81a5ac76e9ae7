use crate::game::Game;
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn a_sheet_is_changed_only_with_leave_and_a_backup() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "");
    transcript.feed(&game, "enter Zoé", "# vite\ncoq").exits(0);
    transcript.refuses(&game, "enter ZOE", 1);
    game.feed("enter zoe --add", "cil, cor").exits(0);
    assert_eq!(game.read("round1/Zoé.txt"), "# vite\ncoq\ncil, cor\n");
    for _ in 0..2 {
        game.feed("enter zoe --force", "").exits(0);
    }
    assert_eq!(
        [game.read("round1/Zoé.txt"), game.read("round1/.Zoé.txt.bak")],
        ["", "# vite\ncoq\ncil, cor\n"]
    );
    assert_pinned!(transcript);
}

#[test]
fn no_backup_is_ever_replaced() {
    let game = Game::of("C", "");
    for word in ["coq", "cil", "cil", "cor", "cube", "cerf"] {
        game.feed("enter ana --force", word).exits(0);
    }
    let kept = ["1.bak", "2.bak", "3.bak", "bak"].map(|end| game.read(&format!("round1/.ana.txt.{end}")));
    assert_eq!(kept, ["coq\n", "cil\n", "cor\n", "cube\n"]);
}

#[test]
fn adding_keeps_the_meaning_of_any_kind_of_sheet() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq cil cor");
    game.write(
        "round1/ben.docx",
        std::fs::read(format!("{}/fixtures/documents/table.docx", crate::game::ROOT)).unwrap(),
    );
    game.write("round1/ben.jpg", b"\xFF\xD8\xFF");
    game.write("round1/ben.csv", "a;b\nc;d\n");
    transcript.feed(&game, "enter ana --add", "cube").exits(0);
    game.feed("enter ben --add", "cube").exits(0);
    assert_eq!(game.points(""), "ana 10, ben 19");
    assert!(game.path("round1/.ben.docx.bak").exists() && game.path("round1/ben.jpg").exists());
    assert_pinned!(transcript);
}

#[test]
fn the_round_is_the_last_used_one_unless_named() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.feed("enter Alice", "coq").exits(0);
    game.run("draw");
    transcript.feed(&game, "enter alcie", "").exits(0);
    game.feed("enter ben --round 1", "coq").exits(0);
    assert_eq!(game.points("round1"), "Alice 1, ben 1");
    assert_pinned!(transcript);
}

#[test]
fn a_bad_name_or_sheet_writes_nothing() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    for name in ["../out", "/out", ".hidden", "a.toml/b", "\"\"", "NUL"] {
        transcript.refuses(&game, &format!("enter {name}"), 1);
    }
    transcript.feed(&game, "enter ana", &"c".repeat(201)).exits(1);
    assert!(!game.path("round1").exists());
    game.run("new --players Alice");
    transcript.refuses(&game, "enter alcie", 1);
    transcript.refuses(&game, "play", 1);
    assert_pinned!(transcript);
}
