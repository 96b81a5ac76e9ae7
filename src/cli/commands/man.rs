use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::{Console, manual};
use crate::store::{self, Root};
use crate::text::shell::path_argument;

#[derive(clap::Args)]
pub struct Man {
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
}

impl Man {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let pages = manual::pages()?;
        let Some(folder) = self.out else { return console.print(&pages[0].1) };
        store::export(root, &folder, &pages)?;
        let first = Path::new(".").join(&console.messages.base).join(&folder).join("kaleidos.1");
        let command = format!("\n    man {}", path_argument(&first));
        console.tell(&text!(console.messages, "done-manual", pages = pages.len(), folder, command));
        Ok(())
    }
}
