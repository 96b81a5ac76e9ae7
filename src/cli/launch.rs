//! Works out how the program was started.

use std::io::{self, IsTerminal};
use std::path::{Component, Path, PathBuf};

use crate::text::Launch;
use crate::text::shell::quote_path;

const NAME: &str = "kaleidos";

/// `program` is the first argument.
pub fn of(program: &Path, has_arguments: bool) -> Launch {
    let is_on_terminal = || io::stdin().is_terminal() && io::stdout().is_terminal();
    if !has_arguments && is_on_terminal() && has_own_window() {
        return Launch::DoubleClick;
    }
    let folder = match program.components().next() {
        Some(Component::CurDir | Component::ParentDir) => program.parent().map(Path::to_owned),
        // PowerShell hands over the whole path, whatever was typed.
        Some(Component::Prefix(_)) => std::env::current_dir().ok().and_then(|here| way_up(&here, program)),
        _ => None,
    };
    let path = folder.filter(|_| program.file_stem() == Some(NAME.as_ref())).map(|folder| folder.join(NAME));
    // PowerShell takes a quoted path for text, and not for a program.
    match path.map(|path| quote_path(&path)).filter(|path| path.starts_with('.')) {
        Some(path) => Launch::ByPath(path),
        None => Launch::ByName,
    }
}

/// `.`, `..` and so on, if `program` is in the folder `here` or in one above.
fn way_up(here: &Path, program: &Path) -> Option<PathBuf> {
    match here.ancestors().position(|folder| Some(folder) == program.parent())? {
        0 => Some(".".into()),
        steps => Some(std::iter::repeat_n("..", steps).collect()),
    }
}

/// With no shell in between, the program leads its terminal's session.
#[cfg(unix)]
fn has_own_window() -> bool {
    rustix::process::getsid(None).is_ok_and(|session| session == rustix::process::getpid())
}

/// In a console that was opened for the program, nothing has been written yet, not even a prompt.
#[cfg(windows)]
fn has_own_window() -> bool {
    crossterm::cursor::position().is_ok_and(|position| position == (0, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_found_from_its_folder_and_from_those_below() {
        let way = |here: &str| way_up(Path::new(here), Path::new("/jeux/kaleidos.exe"));
        assert_eq!(way("/jeux"), Some(".".into()));
        assert_eq!(way("/jeux/soiree/round1"), Some(Path::new("..").join("..")));
        assert_eq!(way("/ailleurs"), None);
    }
}
