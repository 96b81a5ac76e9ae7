//! The examples in the README and the manual are run, and must print what they show.

use std::path::Path;

use crate::game::{Game, ROOT, files};

fn blocks<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(kind)?.strip_prefix('\n'))
        .collect()
}

fn pages() -> Vec<(String, String)> {
    let docs =
        files(&Path::new(ROOT).join("docs")).into_keys().map(|name| format!("docs/{}", name.display()));
    docs.filter(|name| name.ends_with(".md"))
        .chain(["README.md".to_owned()])
        .map(|name| (std::fs::read_to_string(Path::new(ROOT).join(&name)).unwrap(), name))
        .collect()
}

#[test]
fn each_console_example_prints_what_it_shows() {
    let mut count = 0;
    for (page, name) in pages() {
        let game =
            if name.ends_with(".fr.md") { Game::with_fixtures().in_french() } else { Game::with_fixtures() };
        for example in
            blocks(&page, "console").iter().flat_map(|block| block.strip_prefix("$ ").unwrap().split("\n$ "))
        {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let run =
                game.shell(&format!("exec 2>&1; {}", command.replace("cargo run --release --", "kaleidos")));
            assert_eq!(run.out.trim_end(), shown.trim_end(), "{name}: {command}");
            count += 1;
        }
    }
    assert!(count >= 8);
}

#[test]
fn the_tournament_script_runs_from_start_to_finish() {
    let page = std::fs::read_to_string(Path::new(ROOT).join("docs/tournament.md")).unwrap();
    let game = Game::new();
    game.shell(&format!("set -eu\n{}", blocks(&page, "sh")[0])).exits(0);
    assert_eq!(game.read("ranking.csv"), format!("\u{FEFF}{}", blocks(&page, "csv")[0]));
    assert!(game.read("index.html").contains("Emma is in first place."));
}

#[test]
fn the_manual_shows_a_picture_as_it_is_drawn() {
    let commands = "kaleidos new --lang en --pictures built-in --seed 5 && kaleidos draw --letter S";
    let game = Game::new();
    game.shell(commands).exits(0);
    let shown = std::fs::read_to_string(Path::new(ROOT).join("docs/picture.svg")).unwrap();
    assert!(game.read("round1/picture.svg") == shown, "copy to docs/picture.svg what this draws: {commands}");
}

/// A heading as a link names it.
fn anchor(heading: &str) -> String {
    let kept =
        heading.trim_start_matches('#').trim().chars().filter(|&c| c.is_alphanumeric() || " -".contains(c));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let others = ["CHANGELOG.md", "data/README.md", "data/pictures/README.md"];
    let others =
        others.map(|name| (std::fs::read_to_string(Path::new(ROOT).join(name)).unwrap(), name.to_owned()));
    for (page, name) in pages().into_iter().chain(others) {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let own = Path::new(ROOT).join(&name);
            let path = if file.is_empty() { own } else { own.with_file_name(file) };
            assert!(path.exists(), "{name}: {link}");
            let has_heading =
                |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            assert!(
                heading.is_empty() || std::fs::read_to_string(path).is_ok_and(has_heading),
                "{name}: {link}"
            );
        }
    }
}
