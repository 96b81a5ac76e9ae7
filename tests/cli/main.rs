//! Runs the binary as a user or a script would: a file a feature.

#[cfg(unix)]
mod aloud;
mod close;
mod compare;
#[cfg(unix)]
mod docs;
mod draw;
mod enter;
mod folder;
mod game;
mod heats;
mod host;
mod import;
mod languages;
#[cfg(unix)]
mod launch;
mod manual;
mod organiser;
mod output;
mod pages;
mod phrases;
mod pictured;
mod pictures;
mod pinned;
#[cfg(unix)]
mod play;
mod players;
mod questions;
mod score;
#[cfg(unix)]
mod screens;
mod seat;
mod server;
#[cfg(unix)]
mod session;
mod spelling;
mod splits;
mod standings;
mod strays;
#[cfg(unix)]
mod terminal;
mod tournament;
mod transcript;
mod vote;
