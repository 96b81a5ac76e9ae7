//! The kinds of file: a game's settings, a round's record, the sheets, and a heat's record.

pub mod backups;
pub mod heat_file;
pub mod picture_file;
pub mod round_file;
pub mod settings_edit;
pub mod settings_file;
pub mod sheets;
pub mod strays;
mod toml;
