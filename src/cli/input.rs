//! Reads a file that is named on the command line.

use std::path::Path;

use crate::problem::Problem;
use crate::store::{Root, read_document};

/// The bytes of a file, or of standard input for `-`.
pub fn read(root: &Root, path: &Path) -> Result<Vec<u8>, Problem> {
    if path == "-" {
        read_document(std::io::stdin()).map_err(Problem::reading(path))
    } else {
        root.read(path)
    }
}
