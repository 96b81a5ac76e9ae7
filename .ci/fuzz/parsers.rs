//! Fuzzes the parser that `PARSER` names: sheet, csv, rtf, xml, xlsx, import or name. With `cargo-fuzz`:
//!
//! ```sh
//! PARSER=rtf cargo +nightly fuzz run --fuzz-dir .ci/fuzz parsers -- -max_total_time=180
//! ```

#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").unwrap_or_else(|_| "sheet".to_owned()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| kaleidos::exercise(&PARSER, bytes));
