//! Every sentence that the program says, in English and in French side by side.
//!
//! An error gives its file, its cause and its remedy. A command stands indented on a line of its
//! own, ready to paste.

mod aloud;
mod attendance;
mod changes;
mod files;
mod help;
mod host_faults;
mod hosting;
mod import;
mod items;
mod keys;
mod launcher;
mod pages;
mod phrases;
mod problems;
mod prompts;
mod reasons;
mod remedies;
mod repeats;
mod results;
mod seating;
mod seating_faults;
mod standings;
mod template;
mod usage;
mod voting;
mod warnings;

pub use help::{FRENCH_HELP, Help};
pub use hosting::Hosting;
pub use import::Preview;
pub use items::Item;
pub use keys::{Cap, Hotkey};
pub use launcher::{Launcher, Progress};
pub use prompts::Prompt;
pub(super) use results::{Fact, Heading};
pub use usage::{Usage, Wanted};
