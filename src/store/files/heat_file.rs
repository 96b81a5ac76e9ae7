//! `heat.toml`, which marks a heat that `seat` made.

use std::path::Path;

use crate::problem::{Problem, Problems, Result};
use crate::store::disk::root::Root;
use crate::store::files::toml::{Field, TomlFile};
use crate::tournament::seating::{MOST_PLAYERS, TABLE_SIZES};

pub const NAME: &str = "heat.toml";
const KEYS: [&str; 3] = ["format", "table_size", "tables"];

#[derive(Default)]
pub struct HeatRecord {
    /// The most players at a table.
    pub table_size: Option<usize>,
    pub tables: Option<usize>,
}

pub fn is_in(root: &Root, folder: &Path) -> bool {
    root.resolve(&folder.join(NAME)).is_file()
}

pub fn read(root: &Root, heat: &Path) -> Result<HeatRecord> {
    let file = TomlFile::read(root, heat.join(NAME))?;
    let mut record = HeatRecord::default();
    Problems::check(
        file.fields(file.top()).filter_map(|field| read_field(field, &mut record).err()).collect(),
    )?;
    Ok(record)
}

fn read_field(field: Field, record: &mut HeatRecord) -> Result<(), Problem> {
    match field.name() {
        "format" => {}
        "table_size" => record.table_size = Some(field.number(TABLE_SIZES)?),
        "tables" => record.tables = Some(field.number(1..=MOST_PLAYERS as u64)?),
        _ => return Err(field.unknown(&KEYS)),
    }
    Ok(())
}
