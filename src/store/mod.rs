//! The game folder. Each change (draw, enter, rule) is lock, read, check, write.
//!
//! Scores are never stored: every reader computes them from sheets, settings and rulings. Readers
//! take no lock, since every write replaces a whole file at once.

mod draw;
mod folder;
mod hand_in;
mod load;
mod round_file;
mod rule;
mod select;
mod settings_file;
mod sheets;
mod threads;
mod toml;
mod write;

pub use draw::{DrawRequest, draw};
pub use folder::GameFolder;
pub use hand_in::{Inbox, Mode, Saved, read_text};
pub use load::{Loaded, Overrides, load_game, load_round, load_tournament};
pub use rule::rule;
pub use select::Selection;
pub use settings_file::{create_settings, set_players};
pub use sheets::{HandedIn, read_input};
