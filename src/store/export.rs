//! Writes files that belong to no game.

use std::fs;
use std::path::Path;

use super::Root;
use crate::problem::Problem;

/// Each of `files` is a name and a text. The folder is made if need be.
pub fn export(root: &Root, folder: &Path, files: &[(String, String)]) -> Result<(), Problem> {
    fs::create_dir_all(root.resolve(folder)).map_err(Problem::writing(folder))?;
    for (name, text) in files {
        let path = folder.join(name);
        fs::write(root.resolve(&path), text).map_err(Problem::writing(&path))?;
    }
    Ok(())
}
