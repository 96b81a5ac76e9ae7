//! Adds, rests, brings back and renames players.

use anyhow::Result;

use super::lead::Leader;
use crate::cli::terminal::{Ask, Focus, MenuLine};
use crate::evening::{Action, Step};
use crate::report::Hotkey;
use crate::report::screen::Screen;
use crate::rules::RoundSet;
use crate::rules::roster::RosterRequest;
use crate::sheet::Player;
use crate::text::Describe;

#[derive(Clone)]
enum Choice {
    Change(RosterRequest),
    Add,
    Rename(Player),
    Back,
}

impl Leader<'_> {
    pub(super) fn change_players(&mut self) -> Result<()> {
        let mut focus = Focus::default();
        loop {
            self.look();
            let step = self.view().step;
            let ask = self.players_menu(focus.item.unwrap_or(0));
            let request = match self.terminal.poll(&ask, &mut focus)? {
                Some(Choice::Change(request)) => Some(request),
                Some(Choice::Add) => self.newcomer()?,
                Some(Choice::Rename(player)) => {
                    let new = self.read_name(
                        text!(self.terminal.messages, "players-ask-new-name", player),
                        player.name(),
                    )?;
                    new.map(|new| RosterRequest::Rename { old: player.to_string(), new })
                }
                Some(Choice::Back) => {
                    self.notice.clear();
                    return Ok(());
                }
                None => None,
            };
            if let Some(request) = request {
                self.act(step, Action::ChangeRoster(request));
            }
        }
    }

    fn players_menu(&self, cursor: usize) -> Ask<Choice> {
        let roster = self.view().roster;
        let mut ask = Ask::new(Screen {
            notice: self.notice.clone(),
            ..Screen::titled(text!(self.terminal.messages, "players-title"))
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
                facts.push(text!(self.terminal.messages, "players-item-away", rounds));
            }
            ask.item(MenuLine::new(player.to_string(), facts.join(", ")), Choice::Change(request));
            if at == cursor {
                ask.mention(hotkey);
                ask.offer(Hotkey::RENAME, Choice::Rename(player.clone()));
            }
        }
        ask.offer(Hotkey::ADD_PLAYER, Choice::Add);
        ask.mention(Hotkey::MOVE);
        ask.offer(Hotkey::BACK, Choice::Back);
        ask
    }

    fn read_name(&mut self, title: String, text: &str) -> Result<Option<String>> {
        let messages = self.terminal.messages.clone();
        let read = |name: &str| {
            Player::named(name)
                .map(|player| player.to_string())
                .map_err(|problem| problem.describe(&messages))
        };
        self.terminal.read(Screen::titled(title), text, read)
    }

    fn newcomer(&mut self) -> Result<Option<RosterRequest>> {
        match self.read_name(text!(self.terminal.messages, "players-ask-new-player"), "")? {
            Some(name) => self.with_team(name),
            None => Ok(None),
        }
    }

    /// The request that adds a player, once they have chosen a team if the game has any.
    fn with_team(&mut self, name: String) -> Result<Option<RosterRequest>> {
        let mut teams = self.view().roster.settings.teams.clone();
        if teams.is_empty() {
            return Ok(Some(RosterRequest::Add { name, team: None }));
        }
        teams.sort_by_key(|team| team.members.len());
        let joining = |team: Option<&String>| RosterRequest::Add { name: name.clone(), team: team.cloned() };
        let messages = &self.terminal.messages;
        let mut items: Vec<_> = teams
            .iter()
            .map(|team| {
                (MenuLine::new(team.name.clone(), team.members.describe(messages)), joining(Some(&team.name)))
            })
            .collect();
        items.push((MenuLine::plain(text!(messages, "players-item-no-team")), joining(None)));
        self.terminal
            .pick(Screen::titled(text!(self.terminal.messages, "players-ask-team", player = name)), items)
    }

    /// Offers a place in the game to someone whose sheet has come in.
    pub(super) fn add_stranger(&mut self, step: Step, player: &Player) -> Result<()> {
        if self.terminal.confirm(Screen::titled(text!(
            self.terminal.messages,
            "gather-add-stranger",
            player
        )))? && let Some(request) = self.with_team(player.to_string())?
        {
            self.act(step, Action::ChangeRoster(request));
        }
        Ok(())
    }
}
