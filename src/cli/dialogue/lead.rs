//! The loop of `play` and `vote`: read the folder, draw the view, take a key.

use std::time::Instant;

use anyhow::Result;

use super::intent::{Flow, Intent};
use super::leader::Leader;
use super::{aloud, between, checklist, gathering, hourglass, players, set_up, voting};
use crate::cli::terminal::{Ask, Focus};
use crate::evening::{Phase, Scene, Step, View};
use crate::report::Hotkey;
use crate::report::screen::Screen;

/// Goes on until the table quits, and then gives the screen back.
pub fn lead(leader: &mut Leader) -> Result<Flow> {
    let led = run(leader);
    leader.terminal.hide();
    led
}

fn run(leader: &mut Leader) -> Result<Flow> {
    let mut focus = Focus::default();
    let mut last: Option<Step> = None;
    loop {
        leader.look();
        leader.show_new_warnings()?;
        let now = Instant::now();
        let view = leader.evening.view(now);
        let step = view.step;
        if last != Some(step) {
            focus = Focus::default();
        }
        if last.is_some_and(|last| last.phase == Phase::Glass)
            && matches!(view.scene, Scene::Gathering { is_time_up: true, .. })
        {
            leader.terminal.ring()?;
            leader.terminal.forget_keys()?;
        }
        last = Some(step);

        let intent = match view.scene {
            Scene::SetUp { has_settings } => Some(Intent::SetUp { has_settings }),
            Scene::Voting(ref vote) if !vote.checklist.is_empty() => Some(Intent::Checklist),
            Scene::Glass(glass) => hourglass::poll(&mut leader.terminal, &view, glass, &leader.notice, now)?,
            _ => {
                let ask = ask(leader, &view);
                leader.terminal.poll(&ask, &mut focus)?
            }
        };
        if let Some(intent) = intent {
            // The checklist comes without a key, so the last one's notice has yet to be seen.
            if !matches!(intent, Intent::Checklist) {
                leader.notice.clear();
            }
            focus = Focus::default();
            let flow = follow(leader, step, intent)?;
            if flow != Flow::GoOn {
                return Ok(flow);
            }
        }
    }
}

fn ask(leader: &Leader, view: &View) -> Ask<Intent> {
    let terminal = &leader.terminal;
    let mut ask = match &view.scene {
        Scene::Between { standings, done, next } => {
            between::ask(terminal, view, standings, !done.is_empty(), *next)
        }
        Scene::Drawn => between::drawn(terminal, view),
        Scene::Gathering { location, seats, is_time_up } => {
            gathering::ask(terminal, view, location, seats, *is_time_up, leader.way)
        }
        Scene::Voting(vote) => voting::ask(terminal, view, vote),
        Scene::Unscorable(problems) => voting::unscorable(terminal, view, problems),
        Scene::Trouble(problems) => Ask::new(Screen {
            body: terminal.errors(problems),
            help: text!(terminal.messages, "play-mend-and-wait"),
            ..Screen::titled(text!(terminal.messages, "play-trouble-title"))
        }),
        Scene::SetUp { .. } | Scene::Glass(_) => Ask::new(Screen::default()),
    };
    ask.offer(Hotkey::QUIT, Intent::Quit);
    if !leader.notice.is_empty() {
        ask.screen.notice.clone_from(&leader.notice);
    }
    ask
}

fn follow(leader: &mut Leader, step: Step, intent: Intent) -> Result<Flow> {
    match intent {
        Intent::Act(action) => leader.act(step, action),
        Intent::SetUp { has_settings } => return set_up::set_up(leader, step, has_settings),
        Intent::Card(action) => between::take_card(leader, step, action)?,
        Intent::Players => players::change_players(leader)?,
        Intent::PickRound => between::pick_round(leader, step)?,
        Intent::ReadAloud => aloud::read_aloud(leader, step.round)?,
        Intent::TypeSheet(player) => gathering::type_sheet(leader, step, &player)?,
        Intent::CorrectSheet(player) => gathering::correct_sheet(leader, step, &player)?,
        Intent::AddStranger(player) => players::add_stranger(leader, step, &player)?,
        Intent::Checklist => return checklist::check(leader, step),
        Intent::Rescue => voting::rescue(leader, step)?,
        Intent::Tally => voting::tally(leader, step)?,
        Intent::Challenge => voting::challenge(leader, step)?,
        Intent::DropRuling => voting::drop_ruling(leader, step)?,
        Intent::Quit => return Ok(Flow::Quit),
    }
    Ok(Flow::GoOn)
}
