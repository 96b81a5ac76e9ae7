//! `heat.toml`, which marks a heat that `seat` made.

use std::path::Path;

use crate::problem::{Problem, Problems, Result};
use crate::rules::seating::TABLE_SIZES;
use crate::store::disk::root::Root;
use crate::store::disk::toml::TomlFile;

pub const NAME: &str = "heat.toml";
const KEYS: [&str; 2] = ["format", "table_size"];

pub fn is_in(root: &Root, folder: &Path) -> bool {
    root.resolve(&folder.join(NAME)).is_file()
}

/// The most players at a table, if the file says.
pub fn read(root: &Root, heat: &Path) -> Result<Option<usize>> {
    let file = TomlFile::read(root, heat.join(NAME))?;
    let (mut table_size, mut problems) = (None, Vec::<Problem>::new());
    for field in file.fields(file.top()) {
        match field.name() {
            "format" => {}
            "table_size" => match field.number(TABLE_SIZES) {
                Ok(size) => table_size = Some(size),
                Err(problem) => problems.push(problem),
            },
            _ => problems.push(field.unknown(&KEYS)),
        }
    }
    Problems::check(problems).map(|()| table_size)
}
