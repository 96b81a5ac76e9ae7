//! The program as it is downloaded: started by a double click, or by its path.

use crate::game::{BINARY, Game};
use crate::session::{DOWN, ESCAPE, Session, UP};

const SHELF: &str = "Documents/Kaleidos";

/// A file manager starts it on a terminal of its own, with no shell.
fn double_click(game: &Game) -> Session {
    let mut program = game.command(BINARY);
    program.env("HOME", game.path("")).env_remove("XDG_CONFIG_HOME");
    Session::of(program)
}

#[test]
fn a_double_click_starts_a_game_among_the_documents_and_later_goes_on_with_it() {
    let game = Game::new().in_french();
    game.write("Documents/lettre.txt", "");
    let mut window = double_click(&game);
    window.sees("> Commencer une nouvelle partie").types("\n").sees("> Sur téléphones");
    window.types(DOWN).types("\n").sees("Qui joue ?").types("Ana\nZoé\n\n");
    window.sees("> Commencer la partie").types("\n").sees("Manche 1 sur 10").types("q");
    window.sees("rouvrez kaleidos").sees("Entrée pour fermer cette fenêtre").types("\n").closes(0);
    assert!(game.read(&format!("{SHELF}/partie-1/kaleidos.toml")).contains("[\"Ana\", \"Zoé\"]"));

    game.deal(&format!("{SHELF}/partie-1/round1"), "C", "Ana: coq; Zoé: cube");
    game.run(&format!("-C {SHELF}/partie-1 close"));
    let mut window = double_click(&game);
    window.sees("manche 2 sur 10 : Ana et Zoé").types(DOWN).sees("> Reprendre partie-1").types("\n");
    window.sees("> Sur papier").types("\n").sees("Classement après la manche 1");
}

#[test]
fn of_the_finished_games_only_the_last_is_offered() {
    let game = Game::new();
    for name in ["a very long name for a folder", "game-2", "game-7"] {
        game.run(&format!("new \"{SHELF}/{name}\" --rounds 1"));
        game.deal(&format!("{SHELF}/{name}/round1"), "C", "Marie-Charlotte: cat; Jean-Baptiste: cup|cow");
    }
    game.run(&format!("-C {SHELF}/game-2 close"));
    game.run(&format!("-C {SHELF}/game-7 close"));
    let mut window = double_click(&game);
    let menu = window.picture("Go on with a very long nam…  round 1 of 1: Jean-Baptiste and Marie-Char…");
    assert!(!menu.contains("game-2"), "{menu}");
    window.types(DOWN).sees("> Look again at game-7").types("\n").sees("> On paper").types("\n");
    window.sees("Jean-Baptiste wins with 6 points!");
}

#[test]
fn two_windows_never_share_a_new_game_and_one_that_never_began_leaves_no_folder() {
    let game = Game::new();
    game.write(format!("{SHELF}/game-7/notes.txt"), "");
    let mut windows = [double_click(&game), double_click(&game)];
    for window in &mut windows {
        window.sees("Start a new game").types("\n").sees("How will you play?");
    }
    for window in &mut windows {
        window.types(UP).types("\n").sees("Who is playing?");
    }
    let [first, second] = &mut windows;
    second.types(ESCAPE).sees("Welcome").types("q").closes(0);
    first.types("Ana\nBen\n\n").sees("> Start the game").types("\n").sees("Round 1 of 10");
    assert!(game.path(format!("{SHELF}/game-8/kaleidos.toml")).exists());
    assert!(!game.path(format!("{SHELF}/game-9")).exists());
}

#[test]
fn an_error_stays_on_the_screen_and_says_where_the_game_is() {
    let game = Game::new();
    game.write(format!("{SHELF}/game-1/kaleidos.toml"), "rounds = \"ten");
    let mut window = double_click(&game);
    window.sees("something needs mending").types(DOWN).types("\n").sees("> On paper").types("\n");
    window.sees("error: kaleidos.toml:1").sees("Kaleidos/game-1.");
    window.sees("Press Enter to close").types("\n").closes(1);
}

#[test]
fn in_a_shell_the_bare_command_only_shows_how_to_start() {
    Session::start(&Game::new(), "kaleidos").sees("kaleidos play").ends(0);
}

#[test]
fn printed_commands_start_as_the_program_was_started() {
    let game = Game::of("C", "ana: citrouille; ben: citrouile");
    std::os::unix::fs::symlink(BINARY, game.path("kaleidos")).unwrap();
    game.shell("./kaleidos score").shows(&["    ./kaleidos vote round1\n"]);
    game.shell("cd round1 && ../kaleidos draw 2> told.log; cat told.log").shows(&["    ../kaleidos timer"]);
    assert_eq!(game.points("round1"), "ana 3, ben 3");
}
