use anyhow::Result;

use crate::cli::output::{Format, Output, Printout, Writer};
use crate::cli::values::round_number;
use crate::cli::{Console, Exit, viewer};
use crate::report::document::Document;
use crate::report::view::PictureView;
use crate::report::{csv, json};
use crate::store::{self, GameFolder, Root};

#[derive(clap::Args)]
pub struct Picture {
    #[arg(long, value_name = "N", value_parser = round_number)]
    round: Option<u32>,
    #[arg(long)]
    things: bool,
    #[command(flatten)]
    output: Output,
}

impl Picture {
    pub fn run(self, root: &Root, console: &Console) -> Result<Exit> {
        let game = store::game_or_first_table(root)?;
        let messages = &console.messages;
        let settings = game.settings()?;
        let round = game.round_to_look_at(self.round)?;
        if !self.things && !self.output.is_asked_for() {
            let path = round.picture_path(&game, &settings)?;
            if console.out_styling.is_terminal {
                console.tell(&viewer::open(messages, &path));
            } else {
                console.print([path.as_os_str().as_encoded_bytes(), b"\n"].concat())?;
            }
            return Ok(Exit::Done);
        }
        self.output.print("picture", console, |format| {
            let contents = round.contents(&game)?;
            let view = PictureView::new(round.input.location.number, round.input.record.letter, &contents);
            let bytes = match format {
                Format::Csv(dialect) => csv::things(&view, dialect),
                Format::Json => json::things(&view),
                Format::Document(writer @ Writer::Html) if !self.things => {
                    let svg = round.built_in_image(&game)?;
                    let rosters = store::games_at(root)?
                        .iter()
                        .map(GameFolder::roster)
                        .collect::<Result<Vec<_>, _>>()?;
                    let players: Vec<_> =
                        rosters.iter().flat_map(|roster| roster.present(view.round)).collect();
                    writer.write(&Document::to_print(
                        messages,
                        &view,
                        &String::from_utf8_lossy(&svg),
                        &players,
                    ))
                }
                Format::Document(writer) => {
                    writer.write(&Document::things(messages, writer.form(None), &view))
                }
            };
            Ok(Printout { bytes, warnings: Vec::new(), exit: Exit::Done })
        })
    }
}
