//! A command on a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rexpect::process::{PtyProcess, WaitStatus};

use crate::game::Game;

pub const CTRL_C: &str = "\x03";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
/// Alone, it might be the start of an arrow key. Terminals that can tell the two apart send this.
pub const ESCAPE: &str = "\x1b[27u";
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// A command on a terminal of 80 by 24. After it, the shell prints its status and the terminal's mode.
pub struct Session {
    keys: File,
    output: Arc<Mutex<Vec<u8>>>,
    process: PtyProcess,
}

impl Session {
    pub fn start(game: &Game, command: &str) -> Self {
        let mut shell = game.command("sh");
        let script = format!(
            "stty rows 24 cols 80; tty > .tty; mode=$(stty -g); sh -c 'echo $$ > .pid; exec {command}'; status=$?; [ $mode = $(stty -g) ] && echo \"restored, exit $status\""
        );
        shell.args(["-c", &script]);
        Self::of(shell)
    }

    /// The program alone on a terminal.
    pub fn of(program: Command) -> Self {
        let mut process = PtyProcess::new(program).unwrap();
        process.set_kill_timeout(Some(100));
        let keys = process.get_file_handle().unwrap();
        let mut screen = process.get_file_handle().unwrap();
        let output = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&output);
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut chunk) {
                shared.lock().unwrap().extend(&chunk[..length]);
            }
        });
        Self { keys, output, process }
    }

    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    pub fn screen(&self) -> vt100::Screen {
        let mut parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let output = self.output.lock().unwrap();
        let last = |mark: &[u8]| output.windows(mark.len()).rposition(|bytes| bytes == mark);
        // A frame that has only half arrived is not shown yet.
        let whole = last(FRAME_START).filter(|&start| Some(start) > last(FRAME_END)).unwrap_or(output.len());
        parser.process(&output[..whole]);
        parser.screen().clone()
    }

    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, find: impl Fn(&vt100::Screen) -> Option<T>) -> T {
        let deadline = Instant::now() + Duration::from_secs(30);
        loop {
            if let Some(found) = find(&self.screen()) {
                return found;
            }
            assert!(Instant::now() < deadline, "no {what:?} on:\n{}", self.screen().contents());
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    #[track_caller]
    pub fn wait(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        self.wait_for(what, |screen| holds(&screen.contents()).then_some(()));
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.wait(text, |screen| screen.contains(text))
    }

    /// The screen as text, once it has `text` on it.
    #[track_caller]
    pub fn picture(&mut self, text: &str) -> String {
        let rows: Vec<_> = self.sees(text).screen().rows(0, 80.try_into().unwrap()).collect();
        rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n").trim_end().to_owned()
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.replace('\n', "\r").as_bytes()).unwrap();
        self
    }

    /// For a program that is alone on its terminal.
    #[track_caller]
    pub fn closes(&mut self, status: i32) {
        let ended = self.process.wait().unwrap();
        assert!(matches!(ended, WaitStatus::Exited(_, code) if code == status), "{ended:?}");
    }

    #[track_caller]
    pub fn ends(&mut self, status: i32) {
        let screen = self.sees(&format!("restored, exit {status}")).screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
    }
}
