//! The terminal of `host`: the code, who is in, and Enter to go on.

mod screens;

use std::time::{Duration, Instant};

use anyhow::Result;
use screens::{HostCommand, Shown, Viewing};

use crate::cli::terminal::{Key, Terminal};
use crate::evening::{Action, Phase};
use crate::text::Medium;
use crate::web::{Order, Server};

const REDRAW: Duration = Duration::from_millis(200);

/// Goes on until the host quits, and then gives the screen back.
pub fn lead(mut terminal: Terminal, server: &Server, flags: Vec<(&'static str, String)>) -> Result<()> {
    // No key of this dialogue mends a file.
    terminal.messages.medium = Medium::Commands;
    let led = run(&mut terminal, server);
    // The sand must not run while nobody can write. If it is not running, this is refused.
    let _ = server.order(server.read(|status| status.evening.step())?, Order::Act(Action::Pause));
    terminal.hide();
    let viewing = Viewing::new(&terminal);
    terminal.print(&server.read(move |status| viewing.farewell(status.evening, &flags))?)?;
    led
}

fn run(terminal: &mut Terminal, server: &Server) -> Result<()> {
    let mut viewing = Viewing::new(terminal);
    let mut last = None;
    loop {
        viewing.size = terminal.size();
        let copy = viewing.clone();
        let Shown { step, phase, frame, offers, late_list } = server.read(move |status| copy.show(status))?;
        if let Some((old_step, old_phase)) = last.replace((step, phase))
            && old_step != step
        {
            if old_phase == Phase::Writing && phase == Phase::Voting {
                terminal.ring()?;
            }
            terminal.forget_keys()?;
            viewing.page = 0;
            viewing.wants_code = false;
            viewing.notice = String::new();
            continue;
        }
        let page = frame.page;
        let last_page = frame.pages.saturating_sub(1);
        terminal.show(frame)?;
        let Some(key) = terminal.key_before(Instant::now() + REDRAW)? else { continue };
        viewing.notice.clear();
        let order = match (key.choice(&offers, terminal.messages.locale), key) {
            (Some(HostCommand::Quit), _) => return Ok(()),
            (Some(HostCommand::Next), _) => Order::Act(Action::Next),
            (Some(HostCommand::Pause), _) => Order::Act(Action::Pause),
            (Some(HostCommand::Unpause), _) => Order::Act(Action::Unpause),
            (Some(HostCommand::Redraw), _) => Order::Act(Action::Redraw),
            (Some(HostCommand::PlayAgain), _) => Order::PlayAgain,
            (Some(&HostCommand::AnswerLateList(yes)), _) => {
                let Some((player, round)) = late_list else { continue };
                Order::Act(Action::AnswerLateList { player, round, yes })
            }
            (Some(HostCommand::NextAddress), _) => Order::NextAddress,
            (Some(HostCommand::Language(lang)), _) => {
                Order::Act(Action::Language { lang: lang.code().into() })
            }
            (Some(&HostCommand::Pictures(code)), _) => Order::Act(Action::Pictures { source: code.into() }),
            (Some(HostCommand::BigScreen), _) => {
                let address = server.read(|status| status.addresses.screen())?;
                // The address is shown whether or not a browser opens.
                let _ = open::that_detached(&address);
                viewing.notice = text!(terminal.messages, "host-screen-address", address);
                continue;
            }
            (choice, key) => {
                viewing.wants_code ^= choice.is_some();
                viewing.page = match key {
                    Key::Up => page.saturating_sub(1),
                    Key::Down => last_page.min(page + 1),
                    _ => page,
                };
                continue;
            }
        };
        if let Err(problems) = server.order(step, order) {
            viewing.notice = terminal.errors(&problems.0);
        }
    }
}
