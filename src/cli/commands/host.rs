use std::net::IpAddr;
use std::path::PathBuf;

use anyhow::Result;

use crate::cli::Console;
use crate::cli::dialogue::hosting;
use crate::cli::terminal::Terminal;
use crate::cli::values::{address, host_name, number};
use crate::rules::PictureSource;
use crate::store::{Album, GameFolder, Root};
use crate::web::{Options, Server};

#[derive(clap::Args, Default)]
pub struct Host {
    #[arg(long, value_name = "N", value_parser = number::<u16>(0..=u16::MAX.into()))]
    port: Option<u16>,
    #[arg(long, value_name = "ADDR", value_parser = address)]
    bind: Option<IpAddr>,
    #[arg(long, value_name = "HOST", value_parser = host_name)]
    name: Option<String>,
    #[arg(long, value_name = "SOURCE", value_hint = clap::ValueHint::DirPath)]
    pictures: Option<PathBuf>,
}

impl Host {
    /// What a restart must be given again.
    fn flags(&self) -> Vec<(&'static str, String)> {
        let flags = [
            ("--port", self.port.map(|port| port.to_string())),
            ("--bind", self.bind.map(|address| address.to_string())),
            ("--name", self.name.clone()),
            ("--pictures", self.pictures.as_ref().map(|folder| folder.to_string_lossy().into_owned())),
        ];
        flags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let flags = self.flags();
        let (pictures, source) = match self.pictures.as_deref().map(PictureSource::parse) {
            Some(PictureSource::Folder(folder)) => (Some(Album::open(root, &folder)?), None),
            source => (None, source),
        };
        let messages = console.messages.clone();
        let skipped = pictures.as_ref().map(Album::skipped).unwrap_or_default();
        let lang = console.lang.unwrap_or_default();
        let options =
            Options { port: self.port, bind: self.bind, name: self.name, pictures, source, lang, messages };
        let server = Server::start(GameFolder::at_root(root), options)?;
        console.warn(&skipped);
        let terminal = if console.out_styling.is_terminal { Terminal::for_dialogue(console) } else { None };
        match terminal {
            Some(terminal) => {
                let led = hosting::lead(terminal, &server, flags);
                server.stop();
                led
            }
            None => {
                let (join, screen) =
                    server.read(|status| (status.addresses.join(), status.addresses.screen()))?;
                console.print(format!("{}\n", serde_json::json!({ "join": join, "screen": screen })))?;
                server.wait();
                Ok(())
            }
        }
    }
}
