//! The loop of `play` and `vote`: read the folder, draw the evening, take a key.

use std::time::Instant;

use anyhow::Result;

use super::intent::{Flow, Intent};
use super::leader::Leader;
use super::{aloud, between, checklist, gathering, hourglass, players, raising, set_up, voting};
use crate::cli::terminal::{Ask, Focus};
use crate::evening::{Asked, Phase};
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
    let mut last_step = None;
    let mut was_running = false;
    let mut opened = None;
    loop {
        leader.look();
        leader.show_new_warnings()?;
        let now = Instant::now();
        if leader.evening.running_glass(now).is_some() && opened != leader.evening.picture_id() {
            opened = leader.evening.picture_id();
            leader.open_picture();
        }
        let evening = &leader.evening;
        let step = evening.step();
        let glass = evening.running_glass(now);
        if last_step.replace(step) != Some(step) {
            focus = Focus::default();
        }
        if std::mem::replace(&mut was_running, glass.is_some())
            && glass.is_none()
            && evening.glass().is_some()
        {
            leader.terminal.ring()?;
            leader.terminal.forget_keys()?;
        }

        let is_readable = evening.trouble(now).is_empty();
        let intent = match glass {
            Some(glass) => hourglass::poll(leader, glass, now)?,
            None if is_readable && evening.needs_players() => Some(Intent::SetUp),
            None if is_readable && matches!(evening.asked(), Some(Asked::Checklist(_))) => {
                Some(Intent::Checklist)
            }
            None => {
                let ask = ask(leader, now);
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

fn ask(leader: &Leader, now: Instant) -> Ask<Intent> {
    let terminal = &leader.terminal;
    let trouble = leader.evening.trouble(now);
    let mut ask = match leader.evening.phase() {
        _ if !trouble.is_empty() => Ask::new(Screen {
            body: terminal.errors(trouble),
            help: text!(terminal.messages, "play-mend-and-wait"),
            ..Screen::titled(text!(terminal.messages, "play-trouble-title"))
        }),
        Phase::Lobby | Phase::Results | Phase::Over => between::ask(leader),
        Phase::Drawn => between::drawn(leader),
        Phase::Countdown | Phase::Writing => gathering::ask(leader),
        Phase::Voting => voting::ask(leader),
    };
    if leader.evening.picture_path().is_some() {
        ask.offer(Hotkey::PICTURE, Intent::OpenPicture);
    }
    ask.offer(Hotkey::QUIT, Intent::Quit);
    if !leader.notice.is_empty() {
        ask.screen.notice.clone_from(&leader.notice);
    }
    ask
}

fn follow(leader: &mut Leader, step: u64, intent: Intent) -> Result<Flow> {
    match intent {
        Intent::Act(action) => leader.act(step, action),
        Intent::SetUp => return set_up::set_up(leader, step),
        Intent::Card(action) => between::take_card(leader, step, action)?,
        Intent::Players => players::change_players(leader)?,
        Intent::PickRound => between::pick_round(leader, step)?,
        Intent::OpenPicture => leader.open_picture(),
        Intent::ReadAloud => aloud::read_aloud(leader, step)?,
        Intent::TypeSheet(player) => gathering::type_sheet(leader, step, &player)?,
        Intent::CorrectSheet(player) => gathering::correct_sheet(leader, step, &player)?,
        Intent::AddStranger(player) => players::add_stranger(leader, step, &player)?,
        Intent::Checklist => return checklist::check(leader, step),
        Intent::Rescue => raising::rescue(leader, step)?,
        Intent::Tally => voting::tally(leader, step)?,
        Intent::Challenge => raising::challenge(leader, step)?,
        Intent::JoinOrPart => raising::join_or_part(leader, step)?,
        Intent::DropRuling => voting::drop_ruling(leader, step)?,
        Intent::Quit => return Ok(Flow::Quit),
    }
    Ok(Flow::GoOn)
}
