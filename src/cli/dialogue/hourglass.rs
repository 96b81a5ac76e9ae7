//! The hourglass. It runs against a deadline, so slow output never stretches it.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::cli::Console;
use crate::cli::terminal::{Key, Terminal};
use crate::report::Prompt;
use crate::report::glass::{self, Face};
use crate::words::Letter;

const COUNT_IN: u64 = 3;
const SECOND: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);
const BELL: &str = "\x07";

pub struct Hourglass {
    pub letter: Option<Letter>,
    pub seconds: u32,
    pub flips: u32,
}

fn sleep_until(deadline: Instant) {
    std::thread::sleep(deadline.saturating_duration_since(Instant::now()));
}

impl Hourglass {
    fn face(&self, flip: u32) -> Face {
        let whole = self.seconds * SECOND;
        Face { letter: self.letter, left: whole, whole, flip, flips: self.flips, is_paused: false }
    }

    pub fn count_in_and_show(&self, terminal: &mut Terminal) -> Result<bool> {
        let end = Instant::now() + Duration::from_secs(COUNT_IN);
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            terminal.show(glass::count_in(
                &terminal.console.voice,
                COUNT_IN.min(left.as_secs() + 1),
                terminal.size(),
            ))?;
            terminal.key_before(end.min(Instant::now() + FRAME))?;
        }
        self.show(terminal)
    }

    /// Says whether the time ran out, rather than being stopped.
    pub fn show(&self, terminal: &mut Terminal) -> Result<bool> {
        let ran_out = self.run(terminal);
        terminal.hide();
        terminal.forget_keys()?;
        if !ran_out? {
            return terminal.prompt(&Prompt::GlassStopped).map(|()| false);
        }
        terminal.print(&format!(
            "{BELL}\n{}\n",
            terminal.console.err_styling.alarming(&glass::banner("STOP", terminal.size().width))
        ))?;
        terminal.prompt(&Prompt::TimeIsUp).map(|()| true)
    }

    fn run(&self, terminal: &mut Terminal) -> Result<bool> {
        let mut face = self.face(1);
        let mut deadline = Instant::now() + face.whole;
        loop {
            let now = Instant::now();
            if face.is_paused {
                deadline = now + face.left;
            } else if now >= deadline && face.flip == face.flips {
                return Ok(true);
            } else if now >= deadline {
                (face.flip, deadline) = (face.flip + 1, deadline + face.whole);
                terminal.print(BELL)?;
            }
            face.left = deadline.saturating_duration_since(now);
            terminal.show(face.screen(
                &terminal.console.voice,
                terminal.console.err_styling,
                terminal.size(),
            ))?;
            match terminal
                .key_before(if face.is_paused { now + FRAME } else { deadline.min(now + FRAME) })?
                .map(Key::lowered)
            {
                Some(Key::Char(' ' | 'p')) if face.is_paused => {
                    (face.is_paused, deadline) = (false, Instant::now() + face.left)
                }
                Some(Key::Char(' ' | 'p')) => {
                    (face.is_paused, face.left) = (true, deadline.saturating_duration_since(Instant::now()))
                }
                Some(Key::Char('r')) => {
                    (face, deadline) = (self.face(face.flip), Instant::now() + face.whole)
                }
                Some(Key::Char('q') | Key::Escape) => return Ok(false),
                _ => {}
            }
        }
    }

    pub fn count_in_plainly(console: &Console) {
        let end = Instant::now() + Duration::from_secs(COUNT_IN);
        for left in (0..COUNT_IN).rev() {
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
                print(&Face { left: left * SECOND, ..self.face(flip) }.line(&console.voice))?;
            }
        }
        sleep_until(deadline);
        print(&(console.voice.prompt(&Prompt::TimeIsUp) + "\n"))
    }
}
