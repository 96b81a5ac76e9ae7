//! Commands with their whole output in English and French, or in every language, to be compared with a snapshot.

use crate::game::{Game, LOCALES, Run};

/// Each method runs the command as `Game`'s of the same name does, and notes what it printed.
#[derive(Default)]
pub struct Transcript {
    pub text: String,
    is_in_every_language: bool,
}

/// Windows spells paths and quotes commands otherwise, so there only the exit codes are checked.
macro_rules! assert_pinned {
    ($transcript:expr) => {
        if cfg!(unix) {
            insta::assert_snapshot!($transcript.text);
        }
    };
}
pub(crate) use assert_pinned;

impl Transcript {
    pub fn in_every_language() -> Self {
        Self { is_in_every_language: true, ..Self::default() }
    }

    #[track_caller]
    pub fn run(&mut self, game: &Game, line: &str) -> Run {
        self.feed(game, line, "").exits(0)
    }

    #[track_caller]
    pub fn refuses(&mut self, game: &Game, line: &str, status: i32) -> Run {
        self.note(game, line, "coq");
        game.refuses(line, status)
    }

    #[track_caller]
    pub fn feed(&mut self, game: &Game, line: &str, input: &str) -> Run {
        let status = self.note(game, line, input);
        game.feed(line, input).exits(status)
    }

    /// Runs the command on a copy of the game for each language, and gives the exit code of them all.
    #[track_caller]
    fn note(&mut self, game: &Game, line: &str, input: &str) -> i32 {
        let locales = if self.is_in_every_language { &LOCALES[..] } else { &LOCALES[..2] };
        let runs: Vec<_> = locales.iter().map(|locale| game.copy_in(locale).feed(line, input)).collect();
        let status = runs[0].status.unwrap();
        self.text += &format!("$ kaleidos {line}\nexit {status}\n");
        for (locale, run) in LOCALES.into_iter().zip(runs) {
            let run = run.exits(status);
            for (stream, text) in [("stdout", run.out), ("stderr", run.err)] {
                if !text.is_empty() {
                    self.text += &format!("--- {stream}, {}\n{text}", &locale[..2]);
                }
            }
        }
        self.text.push('\n');
        status
    }
}
