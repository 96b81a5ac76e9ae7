//! Builds the `.fst` files in `data/<language>` from Debian's dictionaries and the lists there.
//!
//! Usage: `cargo run --example lexicon-builder [SHARE]`, where `SHARE` (default `/usr/share`)
//! holds the files of `hunspell-fr-comprehensive`, `wordnet-base` and `scowl`.

mod completions;
mod english;
#[path = "../src/words/fold.rs"]
mod fold;
mod french;
mod hunspell;
mod inventory;
mod keys;
mod lists;
#[path = "../src/words/reading.rs"]
mod reading;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let share = std::env::args_os().nth(1).map_or_else(|| "/usr/share".into(), PathBuf::from);
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    for (code, mut inventory) in [("fr", french::read(&share)?), ("en", english::read(&share)?)] {
        let folder = data.join(code);
        lists::apply(&folder, &mut inventory)?;
        write(&folder.join("lexicon.fst"), fst::Set::from_iter(keys::of(&inventory))?.as_fst())?;
        write(&folder.join("completions.fst"), fst::Map::from_iter(completions::of(&inventory))?.as_fst())?;
    }
    Ok(())
}

fn write(path: &Path, automaton: &fst::raw::Fst<Vec<u8>>) -> Result<()> {
    std::fs::write(path, automaton.as_bytes()).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}: {} keys, {} bytes", path.display(), automaton.len(), automaton.size());
    Ok(())
}

/// Reads a file that the Debian package `package` installs.
fn read_source(path: &Path, package: &str) -> Result<String> {
    std::fs::read_to_string(path)
        .with_context(|| format!("cannot read {}: install Debian's {package}", path.display()))
}
