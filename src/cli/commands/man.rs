use std::path::PathBuf;

use anyhow::Result;

use crate::cli::{Console, manual};
use crate::store::{self, Root};

/// Print the main man page, or write all the pages to a folder
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos man | man -l -
  kaleidos man --out pages")]
pub struct Man {
    /// Write every page to this folder, which is made if need be
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
}

impl Man {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let pages = manual::pages()?;
        let Some(folder) = self.out else { return console.print(&pages[0].1) };
        store::export(root, &folder, &pages)?;
        console.tell(&console.messages.wrote_manual(&folder, pages.len()));
        Ok(())
    }
}
