//! A command-line referee for the board game Kaleidos.
//!
//! The product is the `kaleidos` command, and [`run`] is all of this library that is public.
//! Programs should call the command and read its CSV or JSON.
//!
//! Data goes one way, and so do imports:
//!
//! ```text
//! bytes ──sheet──▶ entries ──words──▶ groups, doubts ──rules──▶ outcome ──report──▶ table, CSV, JSON
//!                   ▲ store reads and writes the folder; cli wires it up and owns the terminal
//! ```
//!
//! Between `cli` and the rest, `evening` knows where a game stands and what may be done next, and
//! `web` serves one to phones. `text` gives every sentence. `docs/architecture.md` is the map.

#[macro_use]
mod text;

mod chance;
mod cli;
mod evening;
mod import;
mod picture;
mod problem;
mod report;
mod rules;
mod sheet;
mod store;
mod threads;
mod tournament;
mod web;
mod words;

pub use cli::run;

/// Feeds any bytes to one of the parsers, for the fuzzer.
#[cfg(fuzzing)]
pub fn exercise(parser: &str, bytes: &[u8]) {
    if parser == "import" { import::exercise(bytes) } else { sheet::exercise(parser, bytes) }
}

/// Property tests that try the same `cases` on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}
