//! Reads a file that is named on the command line.

use std::fs::File;
use std::path::Path;

use crate::problem::Problem;
use crate::store::{Root, read_document};

/// The bytes of a file or a pipe, or of standard input for `-`.
pub fn read(root: &Root, path: &Path) -> Result<Vec<u8>, Problem> {
    let bytes = if path == "-" {
        read_document(std::io::stdin())
    } else {
        File::open(root.resolve(path)).and_then(read_document)
    };
    bytes.map_err(Problem::reading(path))
}
