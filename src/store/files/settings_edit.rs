//! Writes a change of players or of options into `kaleidos.toml`, and leaves the rest of the file as it is.

use std::path::Path;

use toml_edit::{Array, DocumentMut, Item, Key, RawString, Table, TableLike, Value, value};

use super::settings_file::{NAME, settings_in};
use crate::problem::Result;
use crate::rules::Settings;
use crate::sheet::{Player, printable};
use crate::store::disk::batch::Batch;
use crate::store::disk::root::Root;
use crate::store::files::toml::{self, TomlFile};

/// Adds to `batch` what gives the file the players, teams and absences of `new`, if anything.
pub fn write_roster(
    batch: &mut Batch,
    root: &Root,
    game: &Path,
    new: &Settings,
    renamed: Option<(&Player, &Player)>,
) -> Result<()> {
    let path = game.join(NAME);
    let file = TomlFile::read(root, path.clone())?;
    let old = settings_in(&file)?;
    // Equal players may still be spelled differently.
    let spelled = |settings: &Settings| {
        let absent = settings.away.iter().map(|absence| &absence.player);
        settings.named_players().chain(absent).map(|player| player.name().to_owned()).collect::<Vec<_>>()
    };
    if old == *new && spelled(&old) == spelled(new) {
        return Ok(());
    }
    let text = file.changed(|document| {
        write_players(document, new);
        write_teams(document, new);
        write_absences(document, new, renamed);
    });
    // Whatever the names, the game must still open.
    settings_in(&TomlFile::parse(path.clone(), &text)?)?;
    Ok(batch.write(&path, &text)?)
}

/// Gives the file all of `new` but its roster and points.
pub fn write_options(batch: &mut Batch, root: &Root, game: &Path, new: &Settings) -> Result<()> {
    let file = TomlFile::read(root, game.join(NAME))?;
    let old = settings_in(&file)?;
    Ok(file.rewrite(batch, |document| {
        if let Some(lang) = new.lang.filter(|_| new.lang != old.lang) {
            toml::set(document, "lang", lang.code());
        }
        if new.rounds != old.rounds {
            toml::set(document, "rounds", i64::from(new.rounds));
        }
        if new.seconds != old.seconds {
            toml::set(document, "seconds", i64::from(new.seconds));
        }
        if new.without != old.without {
            toml::set(document, "without", new.without.to_string());
        }
        if let Some(seed) = new.seed.filter(|_| new.seed != old.seed) {
            toml::set(document, "seed", seed as i64);
        }
        if new.pictures != old.pictures {
            toml::set(document, "pictures", new.pictures.text());
        }
        match new.phrases {
            Some(rule) if new.phrases != old.phrases => toml::set(document, "phrases", rule.code()),
            None if old.phrases.is_some() => toml::unset(document, "phrases"),
            _ => {}
        }
        if new.team_score != old.team_score {
            toml::set(document, "team_score", new.team_score.code());
        }
        if new.letters != old.letters {
            toml::set(
                document,
                "letters",
                String::from_iter(new.letters.iter().map(|letter| letter.as_char())),
            );
        }
    })?)
}

fn write_players(document: &mut DocumentMut, settings: &Settings) {
    if settings.players.is_empty() && !document.contains_key("players") {
        return;
    }
    if !document.contains_key("players") {
        toml::set(document, "players", Array::new());
    }
    write_names(&mut document["players"], &settings.players);
}

fn write_teams(document: &mut DocumentMut, settings: &Settings) {
    if let Some(teams) = document.get_mut("teams").and_then(Item::as_table_like_mut) {
        let is_gone = |name: &&str| settings.teams.iter().all(|team| team.name != printable(name));
        let gone: Vec<_> = teams.iter().map(|(name, _)| name).filter(is_gone).map(str::to_owned).collect();
        for name in gone {
            teams.remove(&name);
        }
    }
    for team in &settings.teams {
        let Some(teams) = section(document, "teams") else { return };
        let written = teams.iter().map(|(name, _)| name).find(|name| printable(name) == team.name);
        let name = written.unwrap_or(&team.name).to_owned();
        write_names(teams.entry(&name).or_insert(value(Array::new())), &team.members);
    }
}

/// Names are changed, added or taken out one by one, so that a list keeps its layout and its comments.
fn write_names(list: &mut Item, players: &[Player]) {
    let Some(names) = list.as_array_mut() else { return };
    if names.len() > players.len() {
        let first_gap = names.get(0).and_then(|name| name.decor().prefix().cloned()).unwrap_or_default();
        names.retain(|name| name.as_str().is_some_and(|name| players.contains(&Player::new(name))));
        if let Some(first) = names.get_mut(0) {
            first.decor_mut().set_prefix(first_gap);
        }
    }
    for (at, player) in players.iter().enumerate() {
        match names.get_mut(at) {
            Some(name) if name.as_str().is_some_and(|name| Player::new(name).name() == player.name()) => {}
            Some(name) => toml::replace_value(name, player.name()),
            None => push_name(names, player.name()),
        }
    }
}

/// In a list of one name a line, the comment after the last name stays beside it.
fn push_name(names: &mut Array, name: &str) {
    let text = |gap: Option<&RawString>| gap.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let last = names.iter().last().map(|last| last.decor().clone()).unwrap_or_default();
    let end = text(last.suffix()) + &text(Some(names.trailing()));
    let Some((comments, closing)) = end.rsplit_once('\n') else { return names.push(name) };
    let above = text(last.prefix());
    let indent = above.rsplit('\n').next().unwrap_or_default();
    if let Some(last) = names.iter_mut().last() {
        last.decor_mut().set_suffix("");
    }
    names.push_formatted(Value::from(name).decorated(format!("{comments}\n{indent}"), ""));
    names.set_trailing(format!("\n{closing}"));
}

fn write_absences(document: &mut DocumentMut, settings: &Settings, renamed: Option<(&Player, &Player)>) {
    if settings.away.is_empty() && !document.contains_key("away") {
        return;
    }
    let Some(away) = section(document, "away") else { return };
    let written: Vec<_> = away.iter().map(|(name, _)| name.to_owned()).collect();
    for name in &written {
        let player = match renamed {
            Some((old, new)) if *old == Player::new(name) => new.clone(),
            _ => Player::new(name),
        };
        let wanted = settings
            .away
            .iter()
            .find(|absence| absence.player == player)
            .map(|absence| absence.player.name());
        if wanted != Some(name) {
            drop_absence(away, name, wanted.unwrap_or(name));
        }
    }
    for absence in &settings.away {
        let rounds = absence.rounds.to_string();
        match away.get_mut(absence.player.name()).and_then(Item::as_value_mut) {
            Some(old) => toml::replace_value(old, rounds),
            None => {
                away.insert(absence.player.name(), value(rounds));
            }
        }
    }
}

/// A line that has a comment is emptied rather than removed, and kept under `new_name`.
fn drop_absence(away: &mut dyn TableLike, name: &str, new_name: &str) {
    let Some(key) = away.key(name).cloned() else { return };
    let Some(Item::Value(mut rounds)) = away.remove(name) else { return };
    let comments = [key.leaf_decor().prefix(), rounds.decor().suffix()];
    if !comments.into_iter().flatten().any(|gap| gap.as_str().is_some_and(|gap| gap.contains('#'))) {
        return;
    }

    toml::replace_value(&mut rounds, "");
    away.entry_format(&Key::new(new_name).with_leaf_decor(key.leaf_decor().clone()))
        .or_insert(Item::Value(rounds));
}

/// A `[section]`, which is added at the end if need be, below any comments there.
fn section<'a>(document: &'a mut DocumentMut, name: &str) -> Option<&'a mut dyn TableLike> {
    if !document.contains_key(name) {
        let mut table = Table::new();
        table.decor_mut().set_prefix(toml::take_trailing(document) + "\n");
        document.insert(name, Item::Table(table));
    }
    document[name].as_table_like_mut()
}
