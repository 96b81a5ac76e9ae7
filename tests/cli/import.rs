use crate::game::Game;

#[test]
fn a_spreadsheet_in_any_encoding_becomes_sheets() {
    let game = Game::of("C", "");
    game.write(
        "all.csv",
        "\u{FEFF}Léa\tTom\r\nclé\tclef\r\ncoq\t\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    game.run("import all.csv").says(&["Léa (2 words)", "Tom (1 word)", "kaleidos score round1"]);
    assert_eq!(game.points(""), "Léa 4, Tom 1");
    game.feed("import - --round 2", "[20:01] lea: dé\n[20:02] Tom: dos").exits(0);
    assert_eq!(game.points(""), "Léa 3, Tom 3");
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
fn a_workbook_is_to_be_saved_as_csv() {
    Game::with_fixtures().refuses("import fixtures/documents/workbook.xlsx", 1).says(&["a workbook", "CSV"]);
}
