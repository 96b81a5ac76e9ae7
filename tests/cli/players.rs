use crate::game::{Game, rows};

/// Two players after one round.
fn game() -> Game {
    let game = Game::of("C", "Ana: coq|cil; Mamie: coq|cube|cor");
    game.write("kaleidos.toml", "# Noël\nplayers = [\n  'Ana', # hôte\n  'Mamie', # doyenne\n]\n");
    game
}

fn totals(game: &Game) -> Vec<String> {
    rows(&game.json("standings")["standings"], &["player", "total"])
}

#[test]
fn nobody_is_awaited_in_a_round_that_they_were_not_there_for() {
    let game = game();
    game.run("players --add Tonton --away mamie")
        .says(&["Tonton plays from round 2", "Mamie is away from round 2"]);
    game.deal("round2", "B", "Ana: bol; Tonton: bec");
    assert_eq!(game.run("standings --strict").err, "");
    game.run("players --back Mamie").says(&["back from round 3"]);
    assert_eq!(game.run("standings --strict").err, "");
    game.deal("round3", "D", "Ana: dos; Tonton: dos");
    game.feed("standings --strict", "").exits(3).says(&["Mamie has no sheet in round 3,"]);
    assert_eq!(totals(&game), ["Ana 8", "Mamie 7", "Tonton 4"]);
    game.run("players").shows(&["Mamie   round 2\n", "Tonton  round 1\n"]);
    let settings = game.read("kaleidos.toml");
    assert!(
        settings.starts_with("# Noël\n")
            && settings.contains("'Mamie', # doyenne\n  \"Tonton\",\n]")
            && settings.contains("format = 3")
    );
}

#[test]
fn a_change_holds_from_the_round_in_hand_while_it_still_can() {
    let game = game();
    game.run("draw --letter B");
    game.run("players --add Tonton").says(&["from round 2"]);
    game.deal("round2", "", "Ana: bol");
    game.run("players --away Mamie --away Ana")
        .says(&["Mamie is away from round 2", "Ana is away from round 3"]);
    game.deal("round2", "", "Mamie: bec");
    assert_eq!(game.points(""), "Ana 3, Mamie 3, Tonton 0");
}

#[test]
fn a_file_that_is_written_takes_the_present_format() {
    let game = Game::new();
    game.run("players").says(&["Nobody plays yet"]);
    game.write("kaleidos.toml", "format = 1 # old\nplayers = [\"Ana\", \"Ben\"]\n");
    game.run("players --away Ben");
    assert_eq!(
        game.read("kaleidos.toml"),
        "format = 3 # old\nplayers = [\"Ana\", \"Ben\"]\n\n[away]\nBen = \"1-\"\n"
    );
}

#[test]
fn a_newcomer_to_a_game_with_no_list_shuts_nobody_out() {
    let game = Game::of("C", "Ana: coq; Ben: cil");
    game.run("players --add Cyd").says(&["now listed"]);
    assert_eq!(game.run("standings --strict").err, "");
    assert_eq!(totals(&game), ["Ana 3", "Ben 3", "Cyd 0"]);
}

#[test]
fn a_newcomer_joins_a_team() {
    let game = game();
    game.run("players --add Ana --team Rouges").says(&["new team, Rouges"]);
    game.run("players --add Tonton --team rouges").says(&["in the team Rouges"]);
    game.run("players --add Zoé").says(&["in no team"]);
    game.refuses("players --add Ana --team Bleus", 1).says(&["already"]);
    game.refuses("players --add Mamie --team players", 1).says(&["cannot be called"]);
    game.refuses("players --team Bleus", 2);
    game.deal("round2", "B", "Ana: bol; Tonton: bec");
    assert_eq!(rows(&game.json("standings")["teams"], &["team", "total"]), ["Rouges 10"]);
}

#[test]
fn a_bad_name_changes_nothing() {
    let game = game();
    game.refuses("players --add Zoé --add MAMIE", 1).says(&["Mamie is a player of this game already"]);
    game.refuses("players --add ../x", 1).says(&["cannot name a sheet"]);
    game.refuses("players --away Mami", 1).says(&["Did you mean “Mamie”"]);
    assert!(!game.refuses("players --back Tonton", 1).err.contains("you mean"));
    game.refuses("players --rename Ana mamie", 1).says(&["already"]);
    game.refuses("players --rename Ana Anne --away Zoé", 1);
    game.refuses("enter Tonton", 1).says(&["kaleidos players --add Tonton"]);
}

#[test]
fn a_rename_carries_sheets_rulings_team_and_absences() {
    let game = Game::of("C", "Ana: coq|cil; Ben: coq|cube");
    game.write("manche 2/ana (1).md", "- bol");
    game.write("kaleidos.toml", "teams = { Rouges = ['ana'], Bleus = ['Ben'] }\n[away]\nANA = '3' # train\n");
    game.run("vote --round 1 --reject cil --player Ana");
    game.run("players --rename ana \"Anne d'A\"").says(&["is now called Anne d'A"]);
    assert_eq!(totals(&game), ["Anne d'A 4", "Ben 4"]);
    assert!(
        game.path("manche 2/Anne d'A.md").exists()
            && game.read("kaleidos.toml").ends_with("A\" = \"3\" # train\n")
    );
    game.run("players").shows(&["Anne d'A  Rouges  round 3\n"]);
    game.run("players --rename ben BEN");
    assert_eq!(totals(&game), ["Anne d'A 4", "BEN 4"]);
}

#[test]
fn a_name_on_a_sheet_does_not_become_an_answer() {
    for (sheet, new) in [("chloe\ncoq", "Zoé"), ("Chloé : coq\nChloé : cil", "Zoé"), ("Chloé\ncoq", "Cerise")]
    {
        let game = Game::of("C", "Ben: cube");
        game.write("round1/Chloé.txt", sheet);
        let before = game.statuses("Chloé");
        game.run(&format!("players --rename Chloé {new}"));
        assert_eq!(game.statuses(new), before, "{sheet}");
        assert_eq!(game.read("round1/.Chloé.txt.bak"), sheet);
    }
    Game::of("C", "Ana: cerise|coq; Ben: cube")
        .refuses("players --rename Ana Cerise", 1)
        .says(&["Ana.txt", "below another word"]);
}

#[test]
fn a_rename_that_cannot_be_whole_changes_nothing() {
    let game = game();
    game.deal("round2", "B", "Ana: bol; Mamie: bec");
    game.write("round2/Anne.txt", game.run("score").out);
    game.refuses("players --rename Ana Anne", 1).says(&["Anne.txt", "in the way"]);
    game.write("round2/Ana (1).txt", "balle");
    game.refuses("players --rename Ana Annie", 1).says(&["both sheets of Ana"]);
}

#[test]
fn a_rename_that_was_cut_short_is_finished_by_the_next_command() {
    let game = game();
    game.deal("round2", "B", "Ana: bol|bec; Mamie: bec");
    game.run("vote --reject bol --player Ana");
    game.write(".kaleidos-rename", "Ana\nAnne\n");
    std::fs::rename(game.path("round1/Ana.txt"), game.path("round1/Anne.txt")).unwrap();
    game.write("round2/Anne.txt", "bus");
    game.refuses("standings", 1).says(&["cut short", "round2/Anne.txt"]);
    std::fs::remove_file(game.path("round2/Anne.txt")).unwrap();
    assert_eq!(totals(&game), ["Mamie 8", "Anne 5"]);
    assert!(!game.path(".kaleidos-rename").exists());
}

#[test]
fn a_bad_absence_is_an_error_on_its_line() {
    let game = game();
    for (line, says) in [
        ("Ana = 2", "in quotes"),
        ("Ana = '3-1'", "in quotes"),
        ("rounds = 5", "top of the file"),
        ("MAMIE = '4'", "twice"),
    ] {
        game.write("kaleidos.toml", format!("[away]\nMamie = '2'\n{line}"));
        game.refuses("standings", 1).says(&["kaleidos.toml:3", says]);
    }
    game.write("kaleidos.toml", "[teams]\nhome = ['Ana']\naway = ['Mamie']");
    game.run("standings").shows(&["Team away leads"]);
}

#[test]
fn more_hands_than_the_round_has_players_get_a_warning() {
    let game = game();
    game.run("players --add Tonton");
    assert!(!game.run("vote --accept cil --for 2 --against 0").err.contains("warning"));
    game.run("vote --accept cil --for 2 --against 1").says(&["warning: 3 hands", "round 1 has 2 players"]);
}
