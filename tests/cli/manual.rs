use std::path::Path;

use crate::game::{Game, ROOT, files};
use crate::transcript::{Transcript, assert_pinned};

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

fn check_examples(game: &Game, commands_heading: &str, examples_heading: &str) {
    let main = game.run("--help").out;
    let listed = main.split_once(commands_heading).unwrap().1.lines().take_while(|line| !line.is_empty());
    let names =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let commands: Vec<_> = names.filter(|name| *name != "help").collect();
    assert_eq!(commands.len(), 18);
    for command in commands {
        let help = game.run(&format!("{command} --help")).out;
        let examples = help.split_once(examples_heading).expect(command).1.lines();
        for example in examples
            .map(|line| line.split_once("kaleidos ").unwrap().1.split(['>', '<', '|']).next().unwrap())
        {
            // A folder that is not there stops the command just after its flags are read.
            game.refuses(&format!("{} -C nowhere", example.replace("-C soiree", "")), 1).says(&["nowhere"]);
        }
    }
}

#[test]
fn every_example_in_the_help_has_good_flags() {
    check_examples(&Game::new(), "Commands:\n", "Examples:\n");
    check_examples(&Game::new().in_french(), "Commandes :\n", "Exemples :\n");
}

#[test]
fn the_help_follows_the_locale_and_the_man_pages_do_not() {
    let game = Game::new().in_french();
    let pages = ["-h", "help enter", "tournament -h"].map(|line| game.run(line).out);
    insta::assert_snapshot!(pages.join("\n"));
    assert_eq!(game.run("man").out, Game::new().run("man").out);
}

#[test]
fn a_bad_command_line_is_refused_in_french_alone() {
    let game = Game::new().in_french();
    for (line, sentence) in [
        ("enter", "il manque le nom du joueur."),
        ("compare chat", "il manque un second mot."),
        ("seat coupe --heats 2", "--players ou --players-file"),
        ("score --round", "il manque une valeur après --round."),
        ("score round1 --round 1", "à la fois un nom de fichier ou de dossier et --round."),
        ("compare a b --format pdf", "« pdf » ne convient pas pour --format : il faut table, csv ou json."),
        ("timer bientôt", "« bientôt » ne convient pas pour la durée"),
    ] {
        let run = game.refuses(line, 2).says(&[sentence]);
        assert!(!run.err.contains(['<', '[']), "{}", run.err);
    }
}

#[test]
fn the_bare_command_shows_how_to_start() {
    let mut transcript = Transcript::default();
    transcript.run(&Game::new(), "");
    assert_pinned!(transcript);
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Game::new().run(&format!("completions {shell}")).shows(&["tournament", "rank-by"]);
    }
}
