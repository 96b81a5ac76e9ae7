use std::path::Path;

use crate::game::{Game, ROOT, files};

#[test]
fn the_man_pages_are_those_of_the_flags() {
    let game = Game::new();
    game.run("man --out pages");
    assert!(
        files(&game.path("pages")) == files(&Path::new(ROOT).join("man")),
        "run `cargo run -- man --out man`"
    );
    assert_eq!(game.run("man").out, game.read("pages/kaleidos.1"));
}

#[test]
fn every_example_in_the_help_has_good_flags() {
    let game = Game::new();
    let main = game.run("--help").out;
    let listed = main.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect();
    assert_eq!(commands.len(), 17);
    for command in commands {
        let help = game.run(&format!("{command} --help")).out;
        let examples = help.split_once("Examples:\n").expect(command).1.lines();
        for example in examples
            .map(|line| line.split_once("kaleidos ").unwrap().1.split(['>', '<', '|']).next().unwrap())
        {
            // A folder that is not there stops the command just after its flags are read.
            game.refuses(&format!("{} -C nowhere", example.replace("-C soiree", "")), 1).says(&["nowhere"]);
        }
    }
}

#[test]
fn the_bare_command_shows_how_to_start() {
    Game::new().run("").shows(&["kaleidos play", "--help"]);
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Game::new().run(&format!("completions {shell}")).shows(&["tournament", "rank-by"]);
    }
}
