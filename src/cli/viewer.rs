//! Hands a picture to whichever program the system shows such files with.

use std::path::{self, Path};

use crate::text::Messages;

/// Gives a sentence that names the file, since nothing tells whether a window did open.
pub fn open(messages: &Messages, file: &Path) -> String {
    // A relative path could be taken for a flag.
    match path::absolute(file).and_then(open::that_detached) {
        Ok(()) => text!(messages, "picture-opened", file),
        Err(_) => text!(messages, "picture-not-opened", file),
    }
}
