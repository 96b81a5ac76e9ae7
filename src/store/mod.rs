//! The game folder, found from a [`Root`] that is passed in.
//!
//! Imports run one way: the operations in this folder use `select` and `folder`, which use the
//! kinds of file in `files`, which use the plain helpers in `disk`.
//!
//! Scores are never stored: every reader computes them from sheets, settings and rulings. Readers
//! take no lock, since every write replaces a whole file at once. A change is lock, read, check,
//! write. It asks for the [`Lock`], so that its caller can make checks of its own under the same one.

mod album;
mod chance;
mod close;
mod disk;
mod draw;
mod export;
mod files;
mod folder;
mod hand_in;
mod heats;
pub mod hosting;
pub mod import;
mod journal;
mod load;
mod lock;
mod organise;
mod picture;
mod pixels;
mod players;
mod rename;
mod rule;
pub mod seating;
mod select;
mod set_up;
mod shelf;
mod tournament;
pub mod typed;

pub use album::{Album, checked_source, typed_source};
pub use chance::chance;
pub use close::{Closed, close, hold_open, reopen};
pub use disk::limit::raise_file_limit;
pub use disk::root::{Root, read_document};
pub use disk::write::Lock;
pub use draw::{plan_draw, record_draw};
pub use export::export;
pub use files::sheets::HandedIn;
pub use folder::{GameFolder, StoredRound};
pub use hand_in::{Handing, Inbox, Mode, Saved};
pub use load::{Loaded, Overrides, load_alone, load_game, load_round};
pub use lock::{lock, recover};
pub use organise::{HeatFolder, HeatRound, change_seated, game_or_first_table, games_at, lock_heat_of};
pub use pixels::Image;
pub use players::{change_roster, set_players, voters};
pub use rule::{Ruled, rule};
pub use select::Selection;
pub use set_up::{create_settings, make_folder, make_next_game, set_options, set_phrases};
pub use shelf::Shelf;
pub use tournament::load_tournament;
