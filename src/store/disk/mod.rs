//! Plain helpers for files, which know nothing of a game.

pub mod batch;
pub mod limit;
pub mod root;
pub mod write;
