//! A scratch folder to play in.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_kaleidos");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub const LOCALES: [&str; 5] = ["en_GB.UTF-8", "fr_FR.UTF-8", "es_ES.UTF-8", "it_IT.UTF-8", "de_DE.UTF-8"];

pub struct Game {
    folder: TempDir,
    locale: &'static str,
}

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Splits a command line at spaces, but not inside double quotes.
fn arguments(line: &str) -> Vec<&str> {
    line.split('"')
        .enumerate()
        .flat_map(|(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

/// Every file under `folder`, by its path from there.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            all.extend(files(&entry.path()).into_iter().map(|(path, bytes)| (name.join(path), bytes)));
        } else if name != Path::new(".kaleidos.lock") {
            all.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    all
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

impl Game {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), locale: "C.UTF-8" }
    }

    /// A game whose first round has this letter and these sheets.
    pub fn of(letter: &str, sheets: &str) -> Self {
        let game = Self::new();
        game.deal("round1", letter, sheets);
        game
    }

    /// A copy of the repository's `fixtures` folder, under that name.
    pub fn with_fixtures() -> Self {
        let game = Self::new();
        for (path, bytes) in files(&Path::new(ROOT).join("fixtures")) {
            game.write(Path::new("fixtures").join(path), bytes);
        }
        game
    }

    pub fn in_french(self) -> Self {
        Self { locale: "fr_FR.UTF-8", ..self }
    }

    /// The same files in another folder, for a reader of `locale`.
    pub fn copy_in(&self, locale: &'static str) -> Self {
        let copy = Self { locale, ..Self::new() };
        copy_folder(self.folder.path(), copy.folder.path());
        copy
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Writes a round from `ana: coq|cube; ben: coq`. An empty letter writes no `round.toml`.
    pub fn deal(&self, folder: &str, letter: &str, sheets: &str) {
        if !letter.is_empty() {
            self.write(format!("{folder}/round.toml"), format!("letter = \"{letter}\"\n"));
        }
        for (player, words) in sheets.split(';').filter_map(|sheet| sheet.split_once(':')) {
            self.write(format!("{folder}/{}.txt", player.trim()), words.trim().replace('|', "\n"));
        }
    }

    /// `program`, to be run in the folder with the binary on the path.
    pub fn command(&self, program: &str) -> Command {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths(
            [Path::new(BINARY).parent().unwrap().to_owned(), Path::new(ROOT).join("tests/cli/bin")]
                .into_iter()
                .chain(std::env::split_paths(&path)),
        );
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("PATH", path.unwrap())
            .env("LC_ALL", self.locale)
            .env("TERM", "xterm")
            .env_remove("NO_COLOR");
        command
    }

    pub fn kaleidos(&self, line: &str) -> Command {
        let mut command = self.command(BINARY);
        command.args(arguments(line));
        command
    }

    pub fn feed(&self, line: &str, input: &str) -> Run {
        Run::of(self.kaleidos(line), input)
    }

    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let mut shell = self.command("sh");
        shell.args(["-c", script]);
        Run::of(shell, "")
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "").exits(0)
    }

    /// Runs a command that must fail with `status`, print no result and change nothing.
    #[track_caller]
    pub fn refuses(&self, line: &str, status: i32) -> Run {
        let before = self.files();
        let run = self.feed(line, "coq").exits(status);
        assert!(run.out.is_empty() && self.files() == before, "{line} printed or wrote something");
        run
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        files(self.folder.path())
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --format json")).out).unwrap()
    }

    /// The last round of `score ARGUMENTS`.
    #[track_caller]
    pub fn round(&self, arguments: &str) -> Value {
        self.json(&format!("score {arguments}"))["rounds"].as_array().unwrap().last().unwrap().clone()
    }

    /// The round's points by name: `ana 4, ben 1`.
    #[track_caller]
    pub fn points(&self, arguments: &str) -> String {
        let mut rows = rows(&self.round(arguments)["players"], &["player", "points"]);
        rows.sort();
        rows.join(", ")
    }

    #[track_caller]
    pub fn statuses(&self, player: &str) -> String {
        let round = self.round("");
        let sheet =
            round["players"].as_array().unwrap().iter().find(|sheet| sheet["player"] == player).unwrap();
        rows(&sheet["words"], &["status"]).join(" ")
    }

    /// The last round's questions: `typo table/tabel`.
    #[track_caller]
    pub fn questions(&self) -> Vec<String> {
        rows(&self.round("")["questions"], &["reason", "words"])
    }
}

/// On Windows, HTML is printed in ASCII.
pub fn as_printed(text: &str, format: &str) -> String {
    let is_numbered = |c: char| cfg!(windows) && format == "html" && !c.is_ascii();
    text.chars().map(|c| if is_numbered(c) { format!("&#{};", u32::from(c)) } else { c.into() }).collect()
}

/// Some fields of each object of a JSON list, as plain text.
pub fn rows(list: &Value, fields: &[&str]) -> Vec<String> {
    fn plain(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join("/"),
            other => other.to_string(),
        }
    }
    list.as_array()
        .unwrap()
        .iter()
        .map(|row| fields.iter().map(|field| plain(&row[field])).collect::<Vec<_>>().join(" "))
        .collect()
}

impl Run {
    fn of(mut command: Command, input: &str) -> Self {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that reads no input may be gone already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        Self {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.err);
        self
    }

    /// Checks standard error.
    #[track_caller]
    pub fn says(self, texts: &[&str]) -> Self {
        let err = self.err.replace('\\', "/");
        assert!(texts.iter().all(|text| err.contains(text)), "{texts:?} are not all in:\n{err}");
        self
    }

    /// Checks standard output.
    #[track_caller]
    pub fn shows(self, texts: &[&str]) -> Self {
        assert!(texts.iter().all(|text| self.out.contains(text)), "{texts:?} are not all in:\n{}", self.out);
        self
    }
}
