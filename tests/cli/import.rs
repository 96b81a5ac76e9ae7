use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn a_spreadsheet_in_any_encoding_becomes_sheets() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "");
    game.write(
        "all.csv",
        "\u{FEFF}Léa\tTom\r\nclé\tclef\r\ncoq\t\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    transcript.run(&game, "import all.csv");
    assert_eq!(game.points(""), "Léa 4, Tom 1");
    game.feed("import - --round 2", "[20:01] lea: dé\n[20:02] Tom: dos").exits(0);
    assert_eq!(game.points(""), "Léa 3, Tom 3");
    assert_pinned!(transcript);
}

#[test]
fn all_the_sheets_are_written_or_none() {
    let game = Game::of("C", "tom: cil");
    let long = format!("Léa,Zoé\ncoq,{}\n", "c".repeat(201));
    let refusals = [
        ("Léa,Tom\ncoq,cor\n", "--force"),
        ("Léa,../Zoé\ncoq,cor\n", "../Zoé"),
        (&long, "words of Zoé"),
        ("Léa,LEA\ncoq,cor\n", "--keep last"),
        ("coq\ncor\n", "--shape"),
        ("", "no player"),
    ];
    for (text, reason) in refusals {
        game.write("all.csv", text);
        game.refuses("import all.csv", 1).says(&[reason]);
    }
    game.write("all.csv", "Léa,Tom,LEA\ncoq,cor,cube\n");
    std::fs::create_dir(game.path("round1/LEA.txt")).unwrap();
    game.feed("import all.csv --force --keep last", "").exits(1).says(&["LEA.txt"]);
    assert_eq!(game.read("round1/tom.txt"), "cil");
    std::fs::remove_dir(game.path("round1/LEA.txt")).unwrap();
    game.run("import all.csv --force --keep last");
    assert_eq!([game.read("round1/tom.txt"), game.read("round1/LEA.txt")], ["cor\n", "cube\n"]);
}

#[test]
fn a_failed_import_puts_back_an_empty_sheet_and_not_its_older_backup() {
    let game = Game::of("C", "tom: cil");
    game.feed("enter tom --force", "").exits(0);
    std::fs::create_dir(game.path("round1/Zoé.txt")).unwrap();
    game.feed("import - --force", "Tom,Zoé\ncoq,cor\n").exits(1);
    assert_eq!([game.read("round1/tom.txt"), game.read("round1/.tom.txt.bak")], ["", "cil"]);
}

#[test]
fn a_workbook_gives_the_rounds_latest_lists() {
    let mut transcript = Transcript::default();
    let game = Game::with_fixtures();
    transcript.run(&game, "import fixtures/documents/form.xlsx --keep last");
    assert_eq!(game.points(""), "Léa 6, Tom 6");
    transcript.refuses(&game, "import fixtures/documents/form.ods --round 3", 1);
    game.write("old.xls", b"\xD0\xCF\x11\xE0");
    transcript.refuses(&game, "import old.xls", 1);
    assert_pinned!(transcript);
}

#[test]
fn a_dry_run_shows_the_words_and_the_new_names() {
    let game = Game::of("C", "Léa: coq; Thomas: cil");
    game.deal("round2", "D", "");
    let before = game.files();
    let run = game.feed("import - --dry-run", "Léa;Tomas;Zoé\ndé dos drap;1. dent;\n").exits(0);
    assert_eq!(
        run.out,
        "Preview of round 2\n\nLéa: 3 words\n  dé, dos, drap\nTomas: 1 word\n  dent\nZoé: 0 words\n"
    );
    run.says(&["If you meant Thomas", "new to this game: Zoé.", "Nothing was written"]);
    assert_eq!(game.files(), before);
}

#[test]
fn a_column_makes_the_teams() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "");
    let form = "Prénom,Nom de l'équipe,Mots\nLéa,Les \"A\",coq\nTom,les \"a\",cil\nZoé,B,cil\nMax,,cor\n";
    transcript.feed(&game, "import - --team-column 2", form).exits(0);
    let teams = || rows(&game.json("standings")["teams"], &["team", "total"]);
    assert_eq!(teams(), ["Les \"A\" 4", "B 1"]);
    game.write("next.csv", "Prénom,Équipe,Mots\nLéa,B,dé\n");
    transcript.refuses(&game, "import next.csv --round 2 --team-column equipe", 1);
    game.run("import next.csv --round 2 --team-column equipe --force");
    assert_eq!(teams(), ["B 7", "Les \"A\" 1"]);
    assert_pinned!(transcript);
}

#[test]
fn the_next_command_finishes_an_import_that_was_killed() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: cube; ben: cage; cyd: cerf|col");
    for backup in ["ana", "ben", "cyd"] {
        game.write(format!("round1/.{backup}.txt.bak"), "cage");
    }
    game.write("round1/.kaleidos-aB3dEf", "cil");
    let sheet = |name: &str, text: &str| format!(r#"{{"file": "{name}.txt", "text": "{text}", "old": []}}"#);
    let sheets =
        [sheet("ana", "cube"), sheet("ben", "cube"), sheet("cyd", "cube"), sheet("dan", "cil")].join(",");
    game.write(
        ".kaleidos-import",
        format!(r#"{{"round": 1, "sheets": [{sheets}], "teams": [["dan", "A"]]}}"#),
    );
    // Somebody has changed the sheet of cyd since, and that is kept.
    assert_eq!(game.points(""), "ana 1, ben 1, cyd 6, dan 3");
    assert!(game.read("kaleidos.toml").contains("A = [\"dan\"]"));
    assert!(!game.path(".kaleidos-import").exists() && !game.path("round1/.kaleidos-aB3dEf").exists());

    for note in ["{", &format!(r#"{{"round": 1, "sheets": [{}], "teams": []}}"#, sheet("../eve", "cil"))] {
        game.write(".kaleidos-import", note);
        transcript.refuses(&game, "score", 1);
    }
    assert_pinned!(transcript);
}

#[test]
fn a_kill_after_the_first_sheet_loses_none_of_the_others() {
    let game = Game::of("C", "ana: coq");
    game.write("all.txt", (0..300).map(|player| format!("j{player}: cil\n")).collect::<String>());
    let mut import = game.kaleidos("import all.txt").stderr(std::process::Stdio::null()).spawn().unwrap();
    while !game.path("round1/j0.txt").exists() && import.try_wait().unwrap().is_none() {}
    import.kill().unwrap();
    import.wait().unwrap();
    assert_eq!(game.json("standings")["standings"].as_array().unwrap().len(), 301);
}
