//! The game: deck, rulings and their checks, a round's score, standings.
//!
//! Everything here is a pure function. A [`Board`] is a round's sheets, read and matched; with the
//! table's rulings it gives a [`Round`]; and rounds make a [`Game`].

pub mod aloud;
pub mod amend;
mod board;
pub mod caution;
mod choices;
mod commonest;
mod copies;
mod count;
pub mod deck;
pub mod draw;
pub mod elsewhere;
mod finds;
mod game;
mod groups;
mod honours;
mod ids;
pub mod motion;
mod names;
mod pending;
mod picture_source;
mod question;
mod rank;
pub mod rescue;
mod resolve;
pub mod roster;
mod round;
mod round_set;
mod ruling;
mod settings;
mod splits;
pub mod teams;
pub mod typing;

pub use board::{Board, RoundInput, RoundRecord, settle_language};
pub use choices::Choices;
pub use commonest::commonest;
pub use count::{Status, Validity};
pub use finds::Finds;
pub use game::Game;
pub use honours::{Honour, honours};
pub use ids::{GroupId, PlayerId, RulingId, SlotId};
pub use names::nearest_name;
pub use pending::{Pending, is_typed_in};
pub use picture_source::PictureSource;
pub use question::{MOST_NAMES, Question, Subject};
pub use rank::ranked;
pub use round::{Round, Score, Scored};
pub use round_set::RoundSet;
pub use ruling::{Decision, Ruling, Tally};
pub use settings::{Absence, FORMAT, Phrases, Points, Settings, Team, TeamScore};

#[cfg(test)]
mod tests;
