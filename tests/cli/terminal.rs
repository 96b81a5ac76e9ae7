//! The dialogues and the hourglass, on a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rexpect::process::PtyProcess;

use crate::game::Game;

const CTRL_C: &str = "\x03";
const UP: &str = "\x1b[A";

/// A command on a terminal of 80 by 24. After it, the shell prints its status and the terminal's mode.
struct Session {
    keys: File,
    output: Arc<Mutex<Vec<u8>>>,
    _process: PtyProcess,
}

impl Session {
    fn start(game: &Game, command: &str) -> Self {
        let mut shell = game.command("sh");
        let script = format!(
            "stty rows 24 cols 80; tty > .tty; mode=$(stty -g); sh -c 'echo $$ > .pid; exec {command}'; status=$?; [ $mode = $(stty -g) ] && echo \"restored, exit $status\""
        );
        shell.args(["-c", &script]);
        let mut process = PtyProcess::new(shell).unwrap();
        process.set_kill_timeout(Some(100));
        let (keys, mut screen) = (process.get_file_handle().unwrap(), process.get_file_handle().unwrap());
        let output = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&output);
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut chunk) {
                shared.lock().unwrap().extend(&chunk[..length]);
            }
        });
        Self { keys, output, _process: process }
    }

    fn raw(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    fn screen(&self) -> vt100::Screen {
        let mut parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        parser.process(&self.output.lock().unwrap());
        parser.screen().clone()
    }

    #[track_caller]
    fn wait(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(30);
        while !holds(&self.screen().contents()) {
            assert!(Instant::now() < deadline, "no {what:?} on:\n{}", self.screen().contents());
            std::thread::sleep(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.wait(text, |screen| screen.contains(text))
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.replace('\n', "\r").as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn ends(&mut self, status: i32) {
        let screen = self.sees(&format!("restored, exit {status}")).screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
    }
}

#[test]
fn a_game_of_two_rounds_is_played_interrupted_and_resumed() {
    let game = Game::new();
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("Player 1")
        .types("Ana\nana\n")
        .sees("listed twice")
        .types("Ben\n\n")
        .sees("How many rounds")
        .types("2\n");
    play.sees("Round 1 of 2").types("ct").sees("letter T").types("s");
    play.sees("> Ana").types("\n").sees("Ana: round 1").types("tambour\ntable\n\n\n");
    play.sees("> Ben")
        .types("\n")
        .sees("Ben: round 1")
        .types("tambuor\n")
        .types(CTRL_C)
        .sees("kaleidos play")
        .ends(130);
    assert!(game.path("round1/Ana.txt").exists() && !game.path("round1/Ben.txt").exists());

    let mut play = Session::start(&game, "kaleidos play");
    play.sees("✓ 2 words").types("\n").sees("Ben: round 1").types("tambuor\n\n\n");
    play.sees("vote on 1 open question").types("\n").sees("Question 1 of 1").types(CTRL_C).ends(130);

    game.write("kaleidos.toml", game.read("kaleidos.toml").replace("seconds = 60", "seconds = 1\nseed = 42"));
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("vote on 1 open question")
        .types("\ny")
        .sees("No question is open")
        .types("\n")
        .sees("Ana leads with 4 points");
    play.types("\n").sees("Get ready").sees("Round 2 of 2, letter V").sees("Time is up");
    game.deal("round2", "", "ana: vélo; ben: vélos|vache|vase");
    play.sees("> Score the round")
        .types("\n")
        .sees("challenge a word")
        .types("\n")
        .sees("Ben wins with 8 points!")
        .ends(0);
    Session::start(&game, "kaleidos play").sees("Ben wins with 8 points!").ends(0);
}

#[test]
fn play_gets_past_a_bad_sheet_and_a_wrong_letter() {
    let game = Game::of("B", "ana: coq|cil|cor").in_french();
    game.write("round1/ben.docx", "PK\x03\x04");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("document est abîmé")
        .types(UP)
        .sees("> ben")
        .types("\n")
        .sees("corriger ?")
        .types("o")
        .sees("ben : manche 1")
        .types("coq\n\n\n");
    play.sees("✓ 1 mot")
        .types("\n")
        .sees("Avez-vous joué avec C")
        .types("o")
        .sees("Manche 1, lettre C")
        .types("\n");
    play.sees("ana mène avec 7 points").types("q").ends(0);
}

#[test]
fn a_typed_sheet_is_corrected_then_hidden() {
    let game = Game::of("C", "");
    let mut enter = Session::start(&game, "kaleidos enter Ana");
    enter.sees("Ana: round 1, letter C").types("coq\nchevl\noups\n\n").sees("saves 3 words");
    enter.types("2\n\x1b[Da\n3\n\x15\nclé\n").sees("3. clé").types("\n").ends(0);
    assert_eq!(game.read("round1/Ana.txt"), "coq\ncheval\nclé\n");
    assert!(!enter.screen().contents().contains("cheval") && enter.raw().contains("\x1b[3J"));
    Session::start(&game, "kaleidos enter ana --force")
        .sees("letter C")
        .types("cil\n\n")
        .sees("saves 1 word")
        .types(CTRL_C)
        .ends(130);
    assert_eq!(game.read("round1/Ana.txt"), "coq\ncheval\nclé\n");
}

#[test]
fn the_vote_takes_keys_and_tallies_goes_back_and_ends_with_challenges() {
    let game = Game::of("T", "ana: tambour|tache|table|table; ben: tambuor|tâche|table; cyd: toit");
    game.write("kaleidos.toml", "players = ['ana', 'ben', 'cyd', 'dan']");
    let mut vote = Session::start(&game, "kaleidos vote");
    vote.sees("“tache” and “tâche”").sees("4 points at stake").types("n").sees("Question 2 of 2");
    assert!(game.read("round1/round.toml").contains("different"));
    vote.types("b")
        .sees("Dropped")
        .types("t")
        .sees("of the 4 players")
        .types("9\n2\n")
        .sees("a tie earns no points)")
        .types("s");
    vote.sees("1 open question")
        .types("ctabel\n")
        .sees("Did you mean “table”")
        .types("table\n2\nn")
        .sees("does not count for ben");
    vote.types("ctable x2\ny").sees("counts 2 times for ana").types("ctoit = table\ns\n").ends(0);
    assert_eq!((game.points(""), game.questions().len()), ("ana 10, ben 4, cyd 3, dan 0".to_owned(), 1));
}

#[test]
fn the_glass_pauses_turns_again_and_fits_its_window() {
    let game = Game::of("W", "");
    let mut timer = Session::start(&game, "kaleidos timer 10:00");
    timer.sees("Letter W - 9:5").types(" ").sees("PAUSED");
    let paused = timer.screen().contents();
    std::thread::sleep(Duration::from_millis(1200));
    assert!(timer.screen().contents() == paused && paused.matches('█').count() > 300);
    timer.types("r ").sees("10:00 - PAUSED");
    game.shell("stty rows 5 cols 30 < $(cat .tty)").exits(0);
    timer
        .wait("small glass", |screen| screen.matches('█').count() < 30 && screen.contains("10:00"))
        .types("q")
        .sees("stopped")
        .ends(0);
    assert!(!timer.raw().contains('\x07'));
}

#[test]
fn the_glass_warns_and_rings_at_the_end() {
    let game = Game::new();
    let mut timer = Session::start(&game, "kaleidos timer 1 --flips 2");
    timer.sees("Time is up").ends(0);
    assert!(timer.raw().contains("last seconds!") && timer.raw().matches('\x07').count() == 2);
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    for (signal, status) in [("TERM", 143), ("HUP", 129)] {
        let game = Game::new();
        let mut timer = Session::start(&game, "kaleidos timer 10:00");
        timer.sees("[Space]");
        game.shell(&format!("kill -{signal} $(cat .pid)")).exits(0);
        timer.ends(status);
    }
}

#[test]
fn a_terminal_gets_bars_and_colour_unless_told_otherwise() {
    let game = Game::of("C", "ana: coq|cil; ben: cor");
    for (command, has_colour) in [("kaleidos standings", true), ("env NO_COLOR=1 kaleidos standings", false)]
    {
        let mut standings = Session::start(&game, command);
        standings.sees(&format!("6  {}", "█".repeat(24))).sees(&format!("3  {}\n", "█".repeat(12))).ends(0);
        assert_eq!(standings.raw().contains('\x1b'), has_colour);
    }
}
