//! Runs the binary as a user or a script would: a file a feature.

mod close;
mod compare;
#[cfg(unix)]
mod docs;
mod draw;
mod enter;
mod folder;
mod game;
mod import;
mod manual;
mod output;
mod players;
mod questions;
mod score;
mod standings;
#[cfg(unix)]
mod terminal;
mod tournament;
mod vote;
