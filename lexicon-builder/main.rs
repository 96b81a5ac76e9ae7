//! Builds `data/<language>/lexicon.fst` from Debian's dictionaries and the lists beside it.
//!
//! Usage: `cargo run --example lexicon-builder [SHARE]`, where `SHARE` (default `/usr/share`)
//! holds the files of `hunspell-fr-comprehensive`, `wordnet-base` and `scowl`.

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
        let set = fst::Set::from_iter(keys::of(&inventory))?;
        let bytes = set.as_fst().as_bytes();
        std::fs::write(folder.join("lexicon.fst"), bytes)
            .with_context(|| format!("cannot write data/{code}/lexicon.fst"))?;
        println!("data/{code}/lexicon.fst: {} readings, {} bytes", set.len(), bytes.len());
    }
    Ok(())
}

/// Reads a file that the Debian package `package` installs.
fn read_source(path: &Path, package: &str) -> Result<String> {
    std::fs::read_to_string(path)
        .with_context(|| format!("cannot read {}: install Debian's {package}", path.display()))
}
