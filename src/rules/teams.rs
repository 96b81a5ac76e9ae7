//! Makes the teams that a form's answers name.

use foldhash::HashMap;

use super::{Settings, Team};
use crate::problem::ImportFault;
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
    settings.teams.retain(|team| !team.members.is_empty());
}

fn teams_by_member(settings: &Settings) -> HashMap<Player, usize> {
    let teams = settings.teams.iter().enumerate();
    teams.flat_map(|(at, team)| team.members.iter().map(move |member| (member.clone(), at))).collect()
}
