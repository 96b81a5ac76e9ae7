//! Commands that a message offers: each indented on a line of its own, ready to paste.

use std::path::{Component, Path, PathBuf};

use super::shell::path_argument;
use super::{Launch, Messages};

impl Messages {
    /// The command, after a line break. `arguments` are quoted already.
    pub fn command(&self, arguments: &str) -> String {
        self.command_in(Path::new(""), arguments)
    }

    /// A command that is to be run in the folder `game`.
    pub fn command_in(&self, game: &Path, arguments: &str) -> String {
        let mut folder = PathBuf::from_iter(self.base.components().filter(|part| *part != Component::CurDir));
        for part in game.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if folder.file_name().is_some() => drop(folder.pop()),
                part => folder.push(part),
            }
        }
        let program = self.program();
        if folder.as_os_str().is_empty() {
            format!("\n    {program} {arguments}")
        } else {
            format!("\n    {program} -C {} {arguments}", path_argument(&folder))
        }
    }

    /// What a printed command starts with.
    pub fn program(&self) -> &str {
        match &self.launch {
            Launch::ByPath(path) => path,
            Launch::ByName | Launch::DoubleClick => "kaleidos",
        }
    }
}
