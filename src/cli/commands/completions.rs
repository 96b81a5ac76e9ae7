use anyhow::Result;

use crate::cli::{Console, help};
use crate::text::Messages;

#[derive(clap::Args)]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut help::described(&Messages::default()),
            "kaleidos",
            &mut script,
        );
        console.print(script)
    }
}
