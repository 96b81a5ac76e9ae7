//! Adds, rests, brings back and renames players.

use anyhow::Result;

use super::leader::Leader;
use crate::cli::terminal::{Ask, Focus, MenuLine};
use crate::evening::Action;
use crate::report::Hotkey;
use crate::report::screen::Screen;
use crate::rules::RoundSet;
use crate::rules::roster::RosterRequest;
use crate::sheet::Player;
use crate::text::Describe;

#[derive(Clone)]
enum RosterInput {
    Change(RosterRequest),
    Add,
    Rename(Player),
    Back,
}

pub fn change_players(leader: &mut Leader) -> Result<()> {
    let mut focus = Focus::default();
    loop {
        leader.look();
        let step = leader.evening.step();
        let ask = players_menu(leader, focus.item.unwrap_or(0));
        let request = match leader.terminal.poll(&ask, &mut focus)? {
            Some(RosterInput::Change(request)) => Some(request),
            Some(RosterInput::Add) => newcomer(leader)?,
            Some(RosterInput::Rename(player)) => {
                let new = read_name(
                    leader,
                    text!(leader.terminal.messages, "players-ask-new-name", player),
                    player.name(),
                )?;
                new.map(|new| RosterRequest::Rename { old: player.to_string(), new })
            }
            Some(RosterInput::Back) => {
                leader.notice.clear();
                return Ok(());
            }
            None => None,
        };
        if let Some(request) = request {
            leader.act(step, Action::ChangeRoster(request));
        }
    }
}

fn players_menu(leader: &Leader, cursor: usize) -> Ask<RosterInput> {
    let roster = leader.evening.roster();
    let mut ask = Ask::new(Screen {
        notice: leader.notice.clone(),
        ..Screen::titled(text!(leader.terminal.messages, "players-title"))
    });
    for (at, player) in roster.players.iter().enumerate() {
        let name = player.to_string();
        let (hotkey, request) = if roster.settings.is_away(player, RoundSet::ENDLESS) {
            (Hotkey::BRING_BACK, RosterRequest::Back { name })
        } else {
            (Hotkey::REST, RosterRequest::Away { name })
        };
        let mut facts = Vec::from_iter(roster.settings.team_of(player).map(|team| team.name.clone()));
        if let Some(rounds) = roster.settings.away_in(player).filter(|rounds| !rounds.is_empty()) {
            facts.push(text!(leader.terminal.messages, "players-item-away", rounds));
        }
        ask.item(MenuLine::new(player.to_string(), facts.join(", ")), RosterInput::Change(request));
        if at == cursor {
            ask.mention(hotkey);
            ask.offer(Hotkey::RENAME, RosterInput::Rename(player.clone()));
        }
    }
    ask.offer(Hotkey::ADD_PLAYER, RosterInput::Add);
    ask.mention(Hotkey::MOVE);
    ask.offer(Hotkey::BACK, RosterInput::Back);
    ask
}

fn read_name(leader: &mut Leader, title: String, text: &str) -> Result<Option<String>> {
    let messages = leader.terminal.messages.clone();
    let read = |name: &str| {
        Player::named(name).map(|player| player.to_string()).map_err(|problem| problem.describe(&messages))
    };
    leader.terminal.read(Screen::titled(title), text, read)
}

fn newcomer(leader: &mut Leader) -> Result<Option<RosterRequest>> {
    match read_name(leader, text!(leader.terminal.messages, "players-ask-new-player"), "")? {
        Some(name) => with_team(leader, name),
        None => Ok(None),
    }
}

/// The request that adds a player, once they have chosen a team if the game has any.
fn with_team(leader: &mut Leader, name: String) -> Result<Option<RosterRequest>> {
    let mut teams = leader.evening.roster().settings.teams.clone();
    if teams.is_empty() {
        return Ok(Some(RosterRequest::Add { name, team: None }));
    }
    teams.sort_by_key(|team| team.members.len());
    let joining = |team: Option<&String>| RosterRequest::Add { name: name.clone(), team: team.cloned() };
    let messages = &leader.terminal.messages;
    let mut items: Vec<_> = teams
        .iter()
        .map(|team| {
            (MenuLine::new(team.name.clone(), team.members.describe(messages)), joining(Some(&team.name)))
        })
        .collect();
    items.push((MenuLine::plain(text!(messages, "players-item-no-team")), joining(None)));
    leader
        .terminal
        .pick(Screen::titled(text!(leader.terminal.messages, "players-ask-team", player = name)), items)
}

/// Offers a place in the game to someone whose sheet has come in.
pub fn add_stranger(leader: &mut Leader, step: u64, player: &Player) -> Result<()> {
    if leader.terminal.confirm(Screen::titled(text!(
        leader.terminal.messages,
        "gather-add-stranger",
        player
    )))? && let Some(request) = with_team(leader, player.to_string())?
    {
        leader.act(step, Action::ChangeRoster(request));
    }
    Ok(())
}
