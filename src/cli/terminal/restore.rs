//! Puts the terminal back as it was, however the program ends: normally, by a panic or by a signal.

use std::io;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::{cursor, execute, terminal};

static IS_ON_SCREEN: AtomicBool = AtomicBool::new(false);

/// Makes every key come at once, unechoed.
pub fn take_over() -> io::Result<()> {
    static GUARDS: Once = Once::new();
    GUARDS.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        prepare_system();
    });
    terminal::enable_raw_mode()
}

pub fn enter_screen() -> io::Result<()> {
    IS_ON_SCREEN.store(true, Ordering::SeqCst);
    execute!(io::stderr(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)
}

// If these fail, the terminal is gone and needs nothing put back.

pub fn leave_screen() {
    if IS_ON_SCREEN.swap(false, Ordering::SeqCst) {
        let _ =
            execute!(io::stderr(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
    }
}

pub fn give_back() {
    let _ = terminal::disable_raw_mode();
    leave_screen();
}

#[cfg(unix)]
fn prepare_system() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM]) {
        std::thread::spawn(move || {
            for signal in &mut signals {
                // The mode comes first, in case output is blocked. The lock then keeps the main
                // thread from drawing again.
                let _ = terminal::disable_raw_mode();
                let _output = io::stderr().lock();
                give_back();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}

/// Windows has no such signals: Ctrl-C is a key, and closing the window ends its console too. Its
/// console has to be told to obey escape sequences, which asking about them does.
#[cfg(windows)]
fn prepare_system() {
    crossterm::ansi_support::supports_ansi();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    /// Runs this test again on a terminal, where it takes the terminal over and panics.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        if std::env::var_os("PANIC_ON_TERMINAL").is_some() {
            super::take_over().and_then(|()| super::enter_screen()).unwrap();
            panic!("on purpose");
        }
        let mut shell = std::process::Command::new("sh");
        let script = "\"$0\" --nocapture a_panic_gives_the_terminal_back; stty -a";
        shell.args(["-c", script]).arg(std::env::current_exe().unwrap()).env("PANIC_ON_TERMINAL", "1");
        let process = rexpect::process::PtyProcess::new(shell).unwrap();
        let mut output = Vec::new();
        // Reading a terminal ends in an error once nobody holds its other end.
        let _ = process.get_file_handle().unwrap().read_to_end(&mut output);
        let output = String::from_utf8_lossy(&output);
        let (before, after) = output.split_once("on purpose").expect(&output);
        assert!(before.contains("\x1b[?25h") && before.contains("\x1b[?1049l"), "{output}");
        assert!(after.split_whitespace().any(|mode| mode == "icanon"), "{output}");
    }
}
