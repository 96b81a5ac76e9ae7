//! Reads wordfreq for how often words are used.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;

use crate::sources::read_wheel;

/// Each word's uses in a million. After a header, the file's nth list holds the words whose share
/// of all text is ten to the power of -n/100.
pub fn read(wheels: &Path, code: &str) -> Result<BTreeMap<String, f64>> {
    let bytes = read_wheel(wheels, "wordfreq", "3.1.1", &format!("wordfreq/data/large_{code}.msgpack.gz"))?;
    let file = rmpv::decode::read_value(&mut GzDecoder::new(&bytes[..]))?;
    let lists = file.as_array().context("wordfreq: the file is no list")?.iter().skip(1);
    let mut frequencies = BTreeMap::new();
    for (step, list) in (0..).zip(lists) {
        let frequency = 10_f64.powf(6.0 - f64::from(step) / 100.0);
        let words = list.as_array().into_iter().flatten().filter_map(rmpv::Value::as_str);
        frequencies.extend(words.map(|word| (word.to_owned(), frequency)));
    }
    Ok(frequencies)
}
