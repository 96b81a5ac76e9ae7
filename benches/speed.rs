//! Times the binary beside the shell pipeline that one would write instead, which only counts
//! identical lines. The input is made here from a fixed seed, and left in `target/tmp/speed`.

mod dealer;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use dealer::{Dealer, LETTERS};

const WORKS: [&str; 5] = ["evening", "pictured", "tournament", "hall", "stadium"];
const GAMES: usize = 200;

fn main() {
    Dealer::new().deal_all();
    divan::main();
}

#[divan::bench(args = WORKS, sample_count = 31, sample_size = 1)]
fn csv(work: &str) {
    kaleidos(work, "csv");
}

/// Unlike CSV, it lists the questions.
#[divan::bench(args = WORKS, sample_count = 31, sample_size = 1)]
fn table(work: &str) {
    kaleidos(work, "table");
}

fn kaleidos(work: &str, format: &str) {
    let arguments =
        if work == "tournament" { "tournament tournament/*".to_owned() } else { format!("-C {work} score") };
    shell(&format!("\"$0\" {arguments} --format {format}"));
}

#[divan::bench(args = WORKS, sample_count = 31, sample_size = 1)]
fn pipeline(work: &str) {
    shell(&format!("find {work} -name '*.txt' -exec cat {{}} + | tr A-Z a-z | sort | uniq -c"));
}

/// 300 players at tables of 4, 6 or 10 over ten heats, with the files written and synced.
#[divan::bench(args = [4, 6, 10], sample_count = 11, sample_size = 1)]
fn seat(bencher: divan::Bencher, table_size: usize) {
    let players: Vec<_> = (0..300).map(|player| format!("p{player}")).collect();
    let flags = format!("--players {} --table-size {table_size} --heats 10 --seed 1", players.join(","));
    bencher
        .with_inputs(|| fs::remove_dir_all(folder().join("cup")))
        .bench_values(|_| shell(&format!("\"$0\" seat cup {flags} --format csv")));
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed")
}

fn shell(script: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_kaleidos")]).current_dir(folder()).env("LC_ALL", "C.UTF-8");
    assert!(
        shell.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("a POSIX shell").success(),
        "{script}"
    );
}

impl Dealer {
    fn deal_round(&mut self, round: &Path, letter: char, players: std::ops::Range<usize>, entries: usize) {
        fs::create_dir_all(round).expect("a writable target folder");
        let record = round.join("round.toml");
        if !record.exists() {
            fs::write(record, format!("letter = \"{letter}\"\n")).expect("room on the disk");
        }
        for (list, player) in self.lists(letter, players.len(), entries).into_iter().zip(players) {
            fs::write(round.join(format!("p{player}.txt")), list.join("\n") + "\n")
                .expect("room on the disk");
        }
    }

    /// Ten rounds of six sheets of twelve entries.
    fn deal_game(&mut self, game: &Path, table: usize) {
        for (number, letter) in (1..).zip(LETTERS.chars()) {
            self.deal_round(&game.join(format!("round{number}")), letter, 6 * table..6 * table + 6, 12);
        }
    }

    fn deal_all(mut self) {
        let _ = fs::remove_dir_all(folder());
        self.deal_game(&folder().join("evening"), 0);
        (0..GAMES).for_each(|game| self.deal_game(&folder().join(format!("tournament/t{game}")), game % 50));
        self.deal_round(&folder().join("hall/round1"), 'c', 0..300, 30);
        self.deal_round(&folder().join("stadium/round1"), 'c', 0..3000, 30);
        shell("\"$0\" new pictured --lang fr --pictures built-in --seed 1");
        LETTERS.chars().for_each(|letter| shell(&format!("\"$0\" -C pictured draw --letter {letter}")));
        self.deal_game(&folder().join("pictured"), 0);
    }
}
