//! A new `kaleidos.toml` or `heat.toml`, with a comment on each setting.

use toml_edit::{Array, Key, Value};

use crate::rules::{FORMAT, PictureSource, Points, Settings, TeamScore};
use crate::sheet::Player;
use crate::text::Messages;
use crate::tournament::seating::Heat;

const EXAMPLE_PLAYERS: &str = "[\"Alice\", \"Bruno\"]";

fn names(players: &[Player]) -> String {
    Array::from_iter(players.iter().map(Player::name)).to_string()
}

/// A setting, or an example of it behind a `#`.
fn line(key: &str, value: Option<String>, example: &str) -> String {
    value.map_or_else(|| format!("# {key} = {example}"), |value| format!("{key} = {value}"))
}

/// Each comment above its settings.
fn file(paragraphs: impl IntoIterator<Item = (String, String)>) -> String {
    let commented =
        |(comment, settings): (String, String)| format!("# {}\n{settings}\n", comment.replace('\n', "\n# "));
    paragraphs.into_iter().map(commented).collect::<Vec<_>>().join("\n")
}

pub fn settings_file(messages: &Messages, settings: &Settings) -> String {
    let Settings { rounds, seconds, points: Points { unique, shared }, .. } = settings;
    let quoted = |text: &str| (!text.is_empty()).then(|| Value::from(text).to_string());
    let lang = settings.lang.and_then(|lang| quoted(lang.code()));
    let letters: String = settings.letters.iter().map(|letter| letter.as_char()).collect();
    let players = (!settings.players.is_empty()).then(|| names(&settings.players));
    let phrases = settings.phrases.and_then(|rule| quoted(rule.code()));
    let team_score = quoted(settings.team_score.code()).filter(|_| settings.team_score == TeamScore::Mean);
    let mut teams: Vec<_> = settings
        .teams
        .iter()
        .map(|team| format!("{} = {}", Key::new(&team.name), names(&team.members)))
        .collect();
    if teams.is_empty() {
        teams.push(line(&text!(messages, "settings-example-team"), None, EXAMPLE_PLAYERS));
    }

    let mut paragraphs = vec![
        (text!(messages, "settings-title"), format!("format = {FORMAT}")),
        (text!(messages, "settings-lang"), line("lang", lang, "\"fr\"")),
        (text!(messages, "settings-length"), format!("rounds = {rounds}\nseconds = {seconds}")),
        (
            text!(messages, "settings-without"),
            line("without", quoted(&settings.without.to_string()), "\"KWXYZ\""),
        ),
        (text!(messages, "settings-seed"), line("seed", settings.seed.map(|seed| seed.to_string()), "42")),
    ];
    // Only a table of a tournament has fixed letters.
    paragraphs.extend(
        quoted(&letters).map(|letters| (text!(messages, "settings-letters"), format!("letters = {letters}"))),
    );
    let pictures = quoted(&settings.pictures.text()).filter(|_| settings.pictures != PictureSource::Box);
    paragraphs.extend([
        (text!(messages, "settings-pictures"), line("pictures", pictures, "\"built-in\"")),
        (text!(messages, "settings-players"), line("players", players, EXAMPLE_PLAYERS)),
        (text!(messages, "settings-phrases"), line("phrases", phrases, "\"own\"")),
        (text!(messages, "settings-team-score"), line("team_score", team_score, "\"mean\"")),
        (text!(messages, "settings-points"), format!("[points]\nunique = {unique}\nshared = {shared}")),
        (text!(messages, "settings-teams"), format!("[teams]\n{}", teams.join("\n"))),
    ]);
    file(paragraphs)
}

pub fn heat_file(messages: &Messages, heat: &Heat) -> String {
    file([
        (text!(messages, "settings-heat-title"), format!("format = {FORMAT}")),
        (text!(messages, "settings-table-size"), format!("table_size = {}", heat.table_size)),
        (text!(messages, "settings-tables"), format!("tables = {}", heat.tables.len())),
    ])
}
