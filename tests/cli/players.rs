use crate::game::{Game, rows};
use crate::transcript::{Transcript, assert_pinned};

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
    let mut transcript = Transcript::default();
    let game = game();
    transcript.run(&game, "players --add Tonton --away mamie");
    game.deal("round2", "B", "Ana: bol; Tonton: bec");
    assert_eq!(game.run("standings --strict").err, "");
    transcript.run(&game, "players --back Mamie");
    assert_eq!(game.run("standings --strict").err, "");
    game.deal("round3", "D", "Ana: dos; Tonton: dos");
    transcript.feed(&game, "standings --strict", "").exits(3);
    assert_eq!(totals(&game), ["Ana 8", "Mamie 7", "Tonton 4"]);
    transcript.run(&game, "players");
    let settings = game.read("kaleidos.toml");
    assert!(
        settings.starts_with("# Noël\n")
            && settings.contains("'Mamie', # doyenne\n  \"Tonton\",\n]")
            && settings.contains("format = 3")
    );
    assert_pinned!(transcript);
}

#[test]
fn a_change_holds_from_the_round_in_hand_while_it_still_can() {
    let mut transcript = Transcript::default();
    let game = game();
    game.run("draw --letter B");
    transcript.run(&game, "players --add Tonton");
    game.deal("round2", "", "Ana: bol");
    transcript.run(&game, "players --away Mamie --away Ana");
    game.deal("round2", "", "Mamie: bec");
    assert_eq!(game.points(""), "Ana 3, Mamie 3, Tonton 0");
    assert_pinned!(transcript);
}

#[test]
fn a_file_that_is_written_takes_the_present_format() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    transcript.run(&game, "players");
    game.write("kaleidos.toml", "format = 1 # old\nplayers = [\"Ana\", \"Ben\"]\n");
    game.run("players --away Ben");
    assert_eq!(
        game.read("kaleidos.toml"),
        "format = 3 # old\nplayers = [\"Ana\", \"Ben\"]\n\n[away]\nBen = \"1-\"\n"
    );
    assert_pinned!(transcript);
}

#[test]
fn a_newcomer_to_a_game_with_no_list_shuts_nobody_out() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "Ana: coq; Ben: cil");
    transcript.run(&game, "players --add Cyd");
    assert_eq!(game.run("standings --strict").err, "");
    assert_eq!(totals(&game), ["Ana 3", "Ben 3", "Cyd 0"]);
    assert_pinned!(transcript);
}

#[test]
fn a_newcomer_joins_a_team() {
    let mut transcript = Transcript::default();
    let game = game();
    transcript.run(&game, "players --add Ana --team Rouges");
    transcript.run(&game, "players --add Tonton --team rouges");
    transcript.run(&game, "players --add Zoé");
    transcript.refuses(&game, "players --add Ana --team Bleus", 1);
    transcript.refuses(&game, "players --add Mamie --team players", 1);
    game.refuses("players --team Bleus", 2);
    game.deal("round2", "B", "Ana: bol; Tonton: bec");
    assert_eq!(rows(&game.json("standings")["teams"], &["team", "total"]), ["Rouges 10"]);
    assert_pinned!(transcript);
}

#[test]
fn a_bad_name_changes_nothing() {
    let mut transcript = Transcript::default();
    let game = game();
    transcript.refuses(&game, "players --add Zoé --add MAMIE", 1);
    transcript.refuses(&game, "players --add ../x", 1);
    transcript.refuses(&game, "players --away Mami", 1);
    assert!(!game.refuses("players --back Tonton", 1).err.contains("you mean"));
    transcript.refuses(&game, "players --rename Ana mamie", 1);
    game.refuses("players --rename Ana Anne --away Zoé", 1);
    transcript.refuses(&game, "enter Tonton", 1);
    assert_pinned!(transcript);
}

#[test]
fn a_rename_carries_sheets_rulings_team_and_absences() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "Ana: coq|cil; Ben: coq|cube");
    game.write("manche 2/ana (1).md", "- bol");
    game.write("kaleidos.toml", "teams = { Rouges = ['ana'], Bleus = ['Ben'] }\n[away]\nANA = '3' # train\n");
    game.run("vote --round 1 --reject cil --player Ana");
    transcript.run(&game, "players --rename ana \"Anne d'A\"");
    assert_eq!(totals(&game), ["Anne d'A 4", "Ben 4"]);
    assert!(
        game.path("manche 2/Anne d'A.md").exists()
            && game.read("kaleidos.toml").ends_with("A\" = \"3\" # train\n")
    );
    transcript.run(&game, "players");
    game.run("players --rename ben BEN");
    assert_eq!(totals(&game), ["Anne d'A 4", "BEN 4"]);
    assert_pinned!(transcript);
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
fn a_rename_onto_a_player_joins_the_two_however_they_are_listed() {
    let mut transcript = Transcript::default();
    for (before, after) in [
        ("", ""),
        ("players = ['Mami', 'Ana', 'Mamie']\n", "players = ['Ana', 'Mamie']\n"),
        ("players = ['Ana', 'Mamie']\n", "players = ['Ana', 'Mamie']\n"),
        ("players = ['Ana', 'Mami']\n", "players = ['Ana', \"Mamie\"]\n"),
        ("[teams]\nA = ['Ana', 'Mami']\n", "[teams]\nA = ['Ana', \"Mamie\"]\n"),
        ("[teams]\nA = ['Ana', 'Mamie']\nB = ['Mami']\n", "[teams]\nA = ['Ana', 'Mamie']\n"),
        ("[away]\nMami = '1, 4-'\nMamie = '2-5'\n", "[away]\nMamie = \"4-5\"\n"),
        ("[away]\nMami = '3-'\n", "[away]\n"),
    ] {
        let game = Game::of("C", "Mamie: chat|clou; Ana: cube");
        game.deal("round2", "P", "Mami: pont|pomme; Ana: pull");
        game.run("vote --reject pomme --player Mami");
        game.write("kaleidos.toml", before);
        if before.is_empty() {
            transcript.run(&game, "standings");
            transcript.run(&game, "players --rename mami MAMIE");
        } else {
            game.run("players --rename Mami Mamie");
        }
        assert_eq!(game.read("kaleidos.toml").replace("format = 3\n", "").trim_start(), after);
        game.run("standings --strict");
        assert_eq!(totals(&game), ["Mamie 9", "Ana 6"], "{before}");
    }
    assert_pinned!(transcript);
}

#[test]
fn a_joining_that_was_cut_short_is_finished_by_the_next_command() {
    let game = Game::of("C", "Mamie: chat; Ana: cube");
    game.deal("round2", "P", "Mami: pont; Ana: pull");
    game.write("kaleidos.toml", "players = ['Mami', 'Ana', 'Mamie']\n");
    game.write(".kaleidos-rename", "Mami\nMamie\n");
    assert_eq!(totals(&game), ["Ana 6", "Mamie 6"]);
}

#[test]
fn a_rename_that_cannot_be_whole_changes_nothing() {
    let mut transcript = Transcript::default();
    let game = game();
    game.deal("round2", "B", "Ana: bol; Mamie: bec");
    game.write("round2/Anne.txt", game.run("score").out);
    transcript.refuses(&game, "players --rename Ana Anne", 1);
    game.write("round2/Ana (1).txt", "balle");
    transcript.refuses(&game, "players --rename Ana Annie", 1);
    assert_pinned!(transcript);
}

#[test]
fn a_rename_that_was_cut_short_is_finished_by_the_next_command() {
    let mut transcript = Transcript::default();
    let game = game();
    game.deal("round2", "B", "Ana: bol|bec; Mamie: bec");
    game.run("vote --reject bol --player Ana");
    game.write(".kaleidos-rename", "Ana\nAnne\n");
    std::fs::rename(game.path("round1/Ana.txt"), game.path("round1/Anne.txt")).unwrap();
    game.write("round2/Anne.txt", "bus");
    transcript.refuses(&game, "standings", 1);
    std::fs::remove_file(game.path("round2/Anne.txt")).unwrap();
    assert_eq!(totals(&game), ["Mamie 8", "Anne 5"]);
    assert!(!game.path(".kaleidos-rename").exists());
    assert_pinned!(transcript);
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
    let mut transcript = Transcript::default();
    let game = game();
    game.run("players --add Tonton");
    assert!(!game.run("vote --accept cil --for 2 --against 0").err.contains("warning"));
    transcript.run(&game, "vote --accept cil --for 2 --against 1");
    assert_pinned!(transcript);
}
