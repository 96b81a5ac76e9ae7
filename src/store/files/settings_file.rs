//! `kaleidos.toml`.

use std::path::Path;

use crate::problem::{Expected, Problem, Problems, Result, RosterFault, TomlFault};
use crate::rules::{Absence, Phrases, PictureSource, RoundSet, Settings, Team, TeamScore};
use crate::sheet::{Player, printable};
use crate::store::disk::root::Root;
use crate::store::files::toml::{Field, TomlFile};
use crate::words::{Lang, Letter, Letters};

pub const NAME: &str = "kaleidos.toml";
const KEYS: [&str; 14] = [
    "format",
    "lang",
    "rounds",
    "seconds",
    "without",
    "seed",
    "letters",
    "pictures",
    "players",
    "points",
    "phrases",
    "teams",
    "team_score",
    "away",
];

pub fn read(root: &Root, game: &Path) -> Result<Settings> {
    settings_in(&TomlFile::read(root, game.join(NAME))?)
}

pub(super) fn settings_in(file: &TomlFile) -> Result<Settings> {
    let mut settings = Settings::default();
    Problems::check(
        file.fields(file.top()).filter_map(|field| read_field(field, &mut settings).err()).collect(),
    )?;
    Ok(settings)
}

fn read_field(field: Field, settings: &mut Settings) -> Result<(), Problem> {
    let players = |field: Field| -> Result<Vec<Player>, Problem> {
        Ok(field.texts(Expected::Names)?.iter().map(|name| Player::new(name)).collect())
    };
    let is_roster_sound = settings.check_roster().is_ok();
    match field.name() {
        "format" => {}
        "lang" => settings.lang = Some(field.parsed(Lang::parse, Expected::Lang)?),
        "rounds" => settings.rounds = field.number(Settings::ROUNDS)?,
        "seconds" => settings.seconds = field.number(Settings::SECONDS)?,
        "without" => settings.without = field.parsed(Letters::parse, Expected::Letters)?,
        "seed" => settings.seed = Some(field.number(Settings::SEEDS)?),
        "letters" => settings.letters = field.parsed(Letter::parse_all, Expected::Letters)?,
        "pictures" => settings.pictures = PictureSource::parse(field.text()?.as_ref()),
        "team_score" => settings.team_score = field.parsed(TeamScore::parse, Expected::TeamScore)?,
        "phrases" => settings.phrases = Some(field.parsed(Phrases::parse, Expected::Phrases)?),
        "players" => settings.players = players(field)?,
        "points" => {
            for points in field.fields()? {
                match points.check_level(&KEYS)?.name() {
                    "unique" => settings.points.unique = points.number(Settings::POINTS)?,
                    "shared" => settings.points.shared = points.number(Settings::POINTS)?,
                    _ => return Err(points.unknown(&["unique", "shared"])),
                }
            }
        }
        "teams" => {
            for team in field.fields()? {
                // A team may be called like a setting, as long as that setting is no list of names.
                if team.name() == "players" || !team.item.is_array() {
                    team.check_level(&KEYS)?;
                }
                let members = players(team)?;
                if members.is_empty() {
                    return Err(team.bad(Expected::Names));
                }
                settings.teams.push(Team { name: printable(team.name()), members });
            }
        }
        "away" => {
            for absence in field.fields()? {
                settings.away.push(read_absence(absence, settings)?);
            }
        }
        _ => return Err(field.unknown(&KEYS)),
    }
    match settings.check_roster() {
        Err(fault) if is_roster_sound => {
            let at_fault =
                fault.team().and_then(|name| field.fields().ok()?.find(|team| team.name() == name));
            Err(at_fault.unwrap_or(field).fault(TomlFault::Roster(fault)))
        }
        _ => Ok(()),
    }
}

fn read_absence(field: Field, settings: &Settings) -> Result<Absence, Problem> {
    let player = Player::new(field.name());
    if settings.away_in(&player).is_some() {
        let fault = RosterFault::TwicePlayer { player: player.name().to_owned() };
        return Err(field.fault(TomlFault::Roster(fault)));
    }
    match field.item.as_str().and_then(RoundSet::parse) {
        Some(rounds) => Ok(Absence { player, rounds }),
        None => Err(field.check_level(&KEYS)?.bad(Expected::Rounds)),
    }
}
