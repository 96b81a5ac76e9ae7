//! Plays ten rounds with 300 phones on loopback, and prints what the first and the last cost.

mod dealer;
#[path = "../tests/cli/server.rs"]
mod server;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use dealer::{Dealer, LETTERS};
use server::{Phone, Server};

const PHONES: usize = 300;
const WORDS: usize = 15;
const THREADS: usize = 16;

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("phones");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("bare")).expect("a writable target folder");
    let out: String = ('a'..='z').filter(|&letter| !LETTERS.contains(letter)).collect();
    let settings = format!("lang = 'fr'\nseconds = 600\nseed = 1\nwithout = '{out}'\n");
    fs::write(folder.join("kaleidos.toml"), settings).expect("room on the disk");
    let mut host = Command::new(env!("CARGO_BIN_EXE_kaleidos"));
    host.arg("host").current_dir(&folder);
    let server = Server::start(host);
    let phones: Vec<_> = (0..PHONES).map(|number| server.seat(&format!("p{number}"))).collect();
    let received = listen(&phones);

    let mut dealer = Dealer::new();
    println!("round  a save  a bare write  slowest save  to the vote  to the results  kB a phone  peak");
    for round in 1..=LETTERS.len() as u32 {
        let state = server.next("writing");
        let letter = state["letter"].as_str().and_then(|letter| letter.to_lowercase().chars().next());
        let lists = dealer.lists(letter.expect("a letter"), PHONES, WORDS);
        let (bare, _) = each_word(&lists, |at, words| write_bare(&folder.join("bare"), at, words));
        let (save, slowest) =
            each_word(&lists, |at, words| assert_eq!(phones[at].save(round, words.len(), words).status, 200));

        let ready = format!(r#"{{"step": {}, "action": "ready"}}"#, state["step"]);
        let mut start = Instant::now();
        for phone in &phones {
            start = Instant::now();
            phone.send("POST", "api/act", "", &ready);
        }
        server.screen.wait("voting");
        let to_vote = start.elapsed();
        start = Instant::now();
        server.next(if round < 10 { "results" } else { "over" });
        let to_results = start.elapsed();
        thread::sleep(Duration::from_secs(1));

        let sent = received.swap(0, Ordering::Relaxed) / PHONES / 1000;
        if round == 1 || round == 10 {
            let peak = peak_memory(server.process.id()).unwrap_or_default();
            println!(
                "{round:5} {save:>7.0?} {bare:>13.0?} {slowest:>13.0?} {to_vote:>12.0?} {to_results:>15.1?} {sent:11}  {peak}"
            );
        }
    }
}

/// Counts the bytes of events that the phones are sent.
fn listen(phones: &[Phone]) -> Arc<AtomicUsize> {
    let received = Arc::new(AtomicUsize::new(0));
    for phone in phones {
        let mut stream = phone.open("GET", "api/events", "");
        let received = Arc::clone(&received);
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = stream.read(&mut chunk) {
                received.fetch_add(length, Ordering::Relaxed);
            }
        });
    }
    received
}

/// Saves each list after each of its words, as fast as can be. Gives the whole time over the number of
/// saves, and the longest wait for one.
fn each_word(lists: &[Vec<String>], save: impl Fn(usize, &[&str]) + Sync) -> (Duration, Duration) {
    let share = |first: usize| {
        let mut slowest = Duration::ZERO;
        for count in 1..=WORDS {
            for at in (first..lists.len()).step_by(THREADS) {
                let words: Vec<_> = lists[at][..count].iter().map(String::as_str).collect();
                let start = Instant::now();
                save(at, &words);
                slowest = slowest.max(start.elapsed());
            }
        }
        slowest
    };
    let start = Instant::now();
    let slowest = thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|first| scope.spawn(move || share(first))).collect();
        threads.into_iter().map(|thread| thread.join().expect("every save succeeds")).max()
    });
    (start.elapsed() / (WORDS * lists.len()) as u32, slowest.unwrap_or_default())
}

/// The least that a safe save takes, with no server.
fn write_bare(folder: &Path, at: usize, words: &[&str]) {
    let new = folder.join(format!("{at}.new"));
    let mut file = File::create(&new).expect("room on the disk");
    file.write_all(words.join("\n").as_bytes()).and_then(|()| file.sync_all()).expect("room on the disk");
    fs::rename(new, folder.join(at.to_string())).expect("room on the disk");
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// On Linux.
fn peak_memory(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}
