use std::path::Path;

use anyhow::Result;

use crate::cli::dialogue::hourglass::Hourglass;
use crate::cli::flags::Deck;
use crate::cli::terminal::Terminal;
use crate::cli::values::{letter, round_number, text};
use crate::cli::{Console, viewer};
use crate::report::{WIDTH, glass, wording};
use crate::rules::draw::DrawRequest;
use crate::store::{self, GameFolder, HeatFolder, Root};
use crate::words::Letter;

#[derive(clap::Args)]
pub struct Draw {
    #[command(flatten)]
    deck: Deck,
    #[arg(long, value_parser = letter)]
    letter: Option<Letter>,
    #[arg(long, requires = "letter")]
    confirm: bool,
    #[arg(long, value_parser = text)]
    picture: Option<String>,
    #[arg(long)]
    again: bool,
    #[arg(long, value_name = "N", requires = "again", value_parser = round_number)]
    round: Option<u32>,
    #[arg(long)]
    dry_run: bool,
    #[arg(long)]
    timer: bool,
}

impl Draw {
    pub fn run(self, root: &Root, console: &Console) -> Result<()> {
        let Self { deck: Deck { without, seed }, letter, confirm, picture, again, round, dry_run, timer } =
            self;
        let heat = HeatFolder::at_root(root)?;
        let game = heat.as_ref().map_or_else(|| GameFolder::at_root(root), |heat| heat.first_table().clone());
        let usual_lang = console.lang.unwrap_or_default();
        let request =
            DrawRequest { without, seed, letter, confirm, picture, is_over: false, usual_lang, again, round };
        let drawn = match (&heat, dry_run) {
            (Some(heat), true) => heat.plan_draw(&request)?,
            (Some(heat), false) => heat.record_draw(&heat.lock()?, &request)?,
            (None, true) => store::plan_draw(&game, &request)?,
            (None, false) => store::record_draw(&store::lock(&game)?, &game, &request)?,
        };
        let messages = &console.messages;
        let letter = drawn.letter;
        let number = drawn.target.location.number;
        let has_picture = !dry_run && (drawn.picture.is_some() || drawn.target.record.has_picture());
        let round = has_picture.then(|| game.round_to_look_at(Some(number))).transpose()?;
        let file = round.and_then(|round| round.picture_path(&game, &drawn.settings).ok());
        if timer {
            show_timed(letter, drawn.settings.seconds, file.as_deref(), console)?;
        } else if console.out_styling.is_terminal {
            console.print(format!("\n{}\n", glass::banner(&letter.to_string(), WIDTH)))?;
        } else {
            console.print(format!("{letter}\n"))?;
        }
        let location = &drawn.target.location;
        console.tell(&match &heat {
            Some(heat) if !dry_run => wording::drawn_in_heat(messages, &drawn, heat.tables.len()),
            _ => wording::drawn(messages, location, letter, drawn.target.record.letter, dry_run),
        });
        if let Some((file, picture)) = file.zip(drawn.picture.as_ref()) {
            console.tell(&wording::picture_drawn(messages, &file, picture.lang(), number));
        }
        console.warn(&drawn.warnings);
        if !dry_run {
            console.tell(&match (heat, drawn.target.is_played) {
                (Some(_), true) => String::new(),
                (Some(_), false) => wording::after_drawing_in_heat(messages, timer),
                (None, true) => wording::next_score(messages, location),
                (None, false) => wording::after_drawing(messages, location, timer),
            });
        }
        Ok(())
    }
}

/// Counts in, then shows the letter and turns the glass.
fn show_timed(letter: Letter, seconds: u32, picture: Option<&Path>, console: &Console) -> Result<()> {
    let hourglass = Hourglass { letter: Some(letter), seconds, flips: 1 };
    if let Some(mut terminal) = Terminal::for_show(console) {
        if let Some(file) = picture {
            viewer::open(&console.messages, file);
        }
        return hourglass.count_in_and_show(&mut terminal);
    }
    Hourglass::count_in_plainly(console);
    console.print(format!("{letter}\n"))?;
    hourglass.run_plainly(console, |line| {
        console.tell(line.trim_end());
        Ok(())
    })
}
