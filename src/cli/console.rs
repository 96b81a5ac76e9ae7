//! Standard output for results, standard error for all else, and the reader's language.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use crate::problem::{Warning, carried_as_errors};
use crate::report::{Styling, WIDTH, wording, wrap};
use crate::text::{Locale, Messages};
use crate::words::Lang;

/// Whoever was reading our output has stopped, which is no fault.
#[derive(Debug)]
pub struct ClosedPipe;

carried_as_errors!(ClosedPipe);

pub struct Console {
    pub messages: Messages,
    /// The language of the locale, if words can be in it.
    pub lang: Option<Lang>,
    pub out_styling: Styling,
    pub err_styling: Styling,
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether the terminal knows no escape sequences.
pub fn is_dumb() -> bool {
    variable("TERM").as_deref() == Some("dumb")
}

fn is_closed_pipe(error: &io::Error) -> bool {
    // Windows has a second code for it, which the standard library does not know.
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || (cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED))
}

fn styling(is_terminal: bool) -> Styling {
    Styling { is_terminal, has_colour: is_terminal && variable("NO_COLOR").is_none() && !is_dumb() }
}

impl Console {
    pub fn new() -> Self {
        let name = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(variable)
            .or_else(sys_locale::get_locale)
            .unwrap_or_default();
        let lang = Lang::of_locale(&name);
        let messages = Messages { locale: lang.map(Locale).unwrap_or_default(), ..Messages::default() };
        Self {
            messages,
            lang,
            out_styling: styling(io::stdout().is_terminal()),
            err_styling: styling(io::stderr().is_terminal()),
        }
    }

    /// Prints a result. `println!` would panic on a closed pipe.
    pub fn print(&self, result: impl AsRef<[u8]>) -> Result<()> {
        // On an old Windows console, `anstream` turns colour codes into calls.
        let mut out: Box<dyn Write> = if self.out_styling.has_colour {
            Box::new(anstream::AutoStream::always(io::stdout()))
        } else {
            Box::new(io::stdout())
        };
        match out.write_all(result.as_ref()).and_then(|()| out.flush()) {
            Err(error) if is_closed_pipe(&error) => Err(ClosedPipe.into()),
            written => Ok(written?),
        }
    }

    /// Says something beside the result. Lines are wrapped for people only, so logs can be searched.
    pub fn tell(&self, message: &str) {
        if !message.is_empty() {
            let text =
                if self.err_styling.is_terminal { wrap(message, WIDTH) } else { format!("{message}\n") };
            // If standard error fails, there is nowhere left to say so.
            let _ = anstream::AutoStream::always(io::stderr()).write_all(text.as_bytes());
        }
    }

    pub fn warn(&self, warnings: &[Warning]) {
        self.tell(&wording::warnings(&self.messages, warnings, self.err_styling));
    }
}
