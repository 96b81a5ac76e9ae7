//! Puts players in teams, and notices who is in none.

use foldhash::HashMap;

use super::{Settings, Team};
use crate::problem::{ImportFault, Warning};
use crate::sheet::Player;

/// The first of `members` whom the settings have in another team.
pub fn first_clash(settings: &Settings, members: &[(Player, String)]) -> Option<ImportFault> {
    let teams = teams_by_member(settings);
    members.iter().find_map(|(player, new)| {
        let team = &settings.teams[*teams.get(player)?].name;
        (Player::new(team) != Player::new(new)).then(|| ImportFault::OtherTeam {
            player: player.to_string(),
            team: team.clone(),
            new: new.clone(),
        })
    })
}

/// Puts each of `members` in their team. Teams' names are compared as players' are.
pub fn form(settings: &mut Settings, members: &[(Player, String)]) {
    if members.is_empty() {
        return;
    }
    let before = teams_by_member(settings);
    let mut places: HashMap<_, _> =
        settings.teams.iter().map(|team| Player::new(&team.name)).zip(0..).collect();
    for (player, name) in members {
        let at = *places.entry(Player::new(name)).or_insert_with(|| {
            settings.teams.push(Team { name: name.clone(), members: Vec::new() });
            settings.teams.len() - 1
        });
        match before.get(player) {
            Some(&old) if old == at => continue,
            Some(&old) => settings.teams[old].members.retain(|member| member != player),
            None => {}
        }
        settings.teams[at].members.push(player.clone());
    }
    settings.drop_empty_teams();
}

/// Names those of `players` who are in no team, in a game that has teams.
pub fn left_out<'a>(settings: &Settings, players: impl Iterator<Item = &'a Player>) -> Option<Warning> {
    let teams = teams_by_member(settings);
    let alone: Vec<_> = players.filter(|player| !teams.contains_key(player)).map(Player::to_string).collect();
    if teams.is_empty() || alone.is_empty() { None } else { Some(Warning::InNoTeam { players: alone }) }
}

fn teams_by_member(settings: &Settings) -> HashMap<Player, usize> {
    let teams = settings.teams.iter().enumerate();
    teams.flat_map(|(at, team)| team.members.iter().map(move |member| (member.clone(), at))).collect()
}
