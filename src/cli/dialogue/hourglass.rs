//! The hourglass on a terminal or in a pipe: alone, or in the course of `play`.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::intent::Intent;
use super::leader::Leader;
use crate::cli::Console;
use crate::cli::terminal::{Key, Terminal};
use crate::evening::{Action, Glass};
use crate::report::glass::{self, Face};
use crate::report::screen::{Frame, fitted};
use crate::report::{Hotkey, key_lines};
use crate::sheet::printable;
use crate::words::Letter;

const SECOND: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);

pub struct Hourglass {
    pub letter: Option<Letter>,
    pub seconds: u32,
    pub flips: u32,
}

#[derive(Clone, Copy)]
enum Handling {
    Pause,
    Unpause,
    TurnAgain,
    Stop,
}

/// Shows the glass of an evening for a moment, and takes a key.
pub(super) fn poll(leader: &mut Leader, glass: Glass, now: Instant) -> Result<Option<Intent>> {
    let mut offers = vec![
        (Hotkey::PAUSE, Action::Pause),
        (Hotkey::UNPAUSE, Action::Unpause),
        (Hotkey::TURN_AGAIN, Action::TurnGlass),
        (Hotkey::REDRAW, Action::Redraw),
        (Hotkey::STOP, Action::Gather),
    ];
    offers.retain(|(_, action)| leader.allows(action));
    let face = Face::new(leader.evening.letter(), glass.left(now), glass.whole);
    Ok(show_a_moment(&mut leader.terminal, glass, face, &leader.notice, &offers, now)?.map(Intent::Act))
}

/// Escape chooses the last of the `offers`, which stops the glass.
fn show_a_moment<T: Clone>(
    terminal: &mut Terminal,
    glass: Glass,
    face: Face,
    notice: &str,
    offers: &[(Hotkey, T)],
    now: Instant,
) -> Result<Option<T>> {
    let messages = &terminal.messages;
    let size = terminal.size();
    let hotkeys: Vec<_> = offers.iter().map(|&(hotkey, _)| hotkey).collect();
    // The picture is centred line by line, which colour codes would throw off.
    let mut keys = fitted(&printable(notice), size.width);
    keys.extend(key_lines(messages, &hotkeys, size.width));
    let lines = match glass.count_in(now) {
        Some(left) => glass::count_in(messages, left, size, &keys),
        None => {
            Face { is_paused: glass.is_paused(), ..face }.screen(messages, terminal.styling(), size, &keys)
        }
    };
    terminal.show(Frame { lines, ..Frame::default() })?;
    let wait = if glass.is_paused() { FRAME } else { FRAME.min(glass.left(now)) };
    Ok(match terminal.key_before(now + wait)? {
        Some(Key::Escape) => offers.last().map(|(_, stop)| stop.clone()),
        Some(key) => key.choice(offers, terminal.messages.locale).cloned(),
        None => None,
    })
}

fn sleep_until(deadline: Instant) {
    std::thread::sleep(deadline.saturating_duration_since(Instant::now()));
}

impl Hourglass {
    fn face(&self, flip: u32, left: Duration) -> Face {
        Face { flip, flips: self.flips, ..Face::new(self.letter, left, self.seconds * SECOND) }
    }

    pub fn count_in_and_show(&self, terminal: &mut Terminal) -> Result<()> {
        self.show_from(terminal, Glass::counting_in(self.seconds, Instant::now()))
    }

    pub fn show(&self, terminal: &mut Terminal) -> Result<()> {
        self.show_from(terminal, Glass::turned(self.seconds, Instant::now()))
    }

    fn show_from(&self, terminal: &mut Terminal, glass: Glass) -> Result<()> {
        let last = self.run(terminal, glass);
        terminal.hide();
        terminal.forget_keys()?;
        if !last?.has_run_out(Instant::now()) {
            return terminal.tell(&text!(terminal.messages, "glass-stopped"));
        }
        terminal.ring()?;
        let stop = terminal
            .styling()
            .alarming(&glass::banner(&text!(terminal.messages, "glass-stop"), terminal.size().width));
        terminal.print(&format!("\n{stop}\n"))?;
        terminal.tell(&text!(terminal.messages, "glass-time-is-up"))
    }

    /// Gives the glass as it was when it ran out or was stopped.
    fn run(&self, terminal: &mut Terminal, mut glass: Glass) -> Result<Glass> {
        let mut flip = 1;
        loop {
            let now = Instant::now();
            if glass.has_run_out(now) {
                if flip == self.flips {
                    return Ok(glass);
                }
                flip += 1;
                glass = glass.flipped();
                terminal.ring()?;
            }
            let mut offers = Vec::new();
            if glass.count_in(now).is_none() {
                offers.push(if glass.is_paused() {
                    (Hotkey::UNPAUSE, Handling::Unpause)
                } else {
                    (Hotkey::PAUSE, Handling::Pause)
                });
                offers.push((Hotkey::TURN_AGAIN, Handling::TurnAgain));
            }
            offers.push((Hotkey::STOP, Handling::Stop));
            match show_a_moment(terminal, glass, self.face(flip, glass.left(now)), "", &offers, now)? {
                Some(Handling::Pause) => glass.pause(Instant::now()),
                Some(Handling::Unpause) => glass.unpause(Instant::now()),
                Some(Handling::TurnAgain) => glass = Glass::turned(self.seconds, Instant::now()),
                Some(Handling::Stop) => return Ok(glass),
                None => {}
            }
        }
    }

    pub fn count_in_plainly(console: &Console) {
        let end = Instant::now() + Glass::COUNT_IN;
        for left in (0..Glass::COUNT_IN.as_secs()).rev() {
            console.tell(&format!("{}…", left + 1));
            sleep_until(end - Duration::from_secs(left));
        }
    }

    /// Prints the time left at the start, on each minute, and every ten seconds of the last.
    pub fn run_plainly(&self, console: &Console, print: impl Fn(&str) -> Result<()>) -> Result<()> {
        let mut deadline = Instant::now();
        for flip in 1..=self.flips {
            deadline += self.seconds * SECOND;
            for left in (1..=self.seconds)
                .rev()
                .filter(|&left| left == self.seconds || left % if left > 60 { 60 } else { 10 } == 0)
            {
                sleep_until(deadline - left * SECOND);
                print(&self.face(flip, left * SECOND).line(&console.messages))?;
            }
        }
        sleep_until(deadline);
        print(&(text!(console.messages, "glass-time-is-up") + "\n"))
    }
}
