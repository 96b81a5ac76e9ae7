use anyhow::Result;
use clap::CommandFactory;

use crate::cli::{Cli, Console};

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kaleidos completions bash > ~/.local/share/bash-completion/completions/kaleidos
  kaleidos completions zsh > ~/.zfunc/_kaleidos
  kaleidos completions fish > ~/.config/fish/completions/kaleidos.fish
  kaleidos completions powershell >> $PROFILE")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "kaleidos", &mut script);
        console.print(script)
    }
}
