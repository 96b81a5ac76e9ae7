//! Quotes the arguments of the commands that we print, so that pasting one runs nothing else.

mod posix;
mod windows;

use std::ffi::OsString;
use std::path::Path;

use crate::sheet::is_unprintable;

/// `text` as one argument for the user's shell.
pub fn quote(text: &str) -> String {
    if cfg!(windows) { windows::quote(text) } else { posix::quote(text) }
}

/// [`quote`] for a path, which may be in no known encoding.
pub fn quote_path(path: &Path) -> String {
    match path.to_str() {
        None if cfg!(unix) => posix::escaped(path.as_os_str().as_encoded_bytes()),
        _ => quote(&path.to_string_lossy()),
    }
}

/// A path as an argument of a printed command, which must be neither empty nor taken for a flag.
pub fn path_argument(path: &Path) -> String {
    match path.as_os_str().as_encoded_bytes() {
        [] => ".".to_owned(),
        [b'-', ..] => quote_path(&Path::new(".").join(path)),
        _ => quote_path(path),
    }
}

/// A flag and its value, which must not be taken for another flag.
pub fn flag(name: &str, value: &str) -> String {
    let between = if value.starts_with('-') { '=' } else { ' ' };
    format!("{name}{between}{}", quote(value))
}

/// An argument as it was before [`quote`], once the shell has done its part.
pub fn read_back(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if cfg!(windows) => windows::unescaped(text).into(),
        _ => argument,
    }
}

/// No shell gives it a meaning.
fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "-_./:+".contains(c)
}

/// A terminal would act on it, or it would not come back from the screen as it went.
fn is_spelled_out(c: char) -> bool {
    is_unprintable(c) || (c.is_whitespace() && c != ' ')
}
