//! Every sentence that the program says, in English and in French side by side.
//!
//! An error gives its file, its cause and its remedy. A command stands indented on a line of its
//! own, ready to paste.

mod attendance;
mod changes;
mod files;
mod problems;
mod prompts;
mod reasons;
mod remedies;
mod standings;
mod template;
mod usage;
mod warnings;

pub use prompts::{Prompt, Seat};
pub use usage::{Usage, Wanted};
