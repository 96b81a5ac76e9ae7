//! The three kinds of file in a game: its settings, a round's record, and the sheets.

pub mod heat_file;
pub mod round_file;
pub mod settings_edit;
pub mod settings_file;
pub mod sheets;
pub mod strays;
