use anyhow::Result;

use crate::cli::dialogue::hourglass::Hourglass;
use crate::cli::flags::Deck;
use crate::cli::terminal::Terminal;
use crate::cli::values::{letter, round_number, text};
use crate::cli::{Console, viewer};
use crate::report::{WIDTH, glass, wording};
use crate::rules::draw::DrawRequest;
use crate::store::{self, GameFolder, Root};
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
        let game = GameFolder::at_root(root);
        let usual_lang = console.lang.unwrap_or_default();
        let request =
            DrawRequest { without, seed, letter, confirm, picture, is_over: false, usual_lang, again, round };
        let drawn = if dry_run {
            store::plan_draw(&game, &request)?
        } else {
            store::record_draw(&store::lock(&game)?, &game, &request)?
        };
        let messages = &console.messages;
        let letter = drawn.letter;
        let hourglass = Hourglass { letter: Some(letter), seconds: drawn.settings.seconds, flips: 1 };
        let number = drawn.target.location.number;
        let has_picture = !dry_run && (drawn.picture.is_some() || drawn.target.record.has_picture());
        let round = has_picture.then(|| game.round_to_look_at(Some(number))).transpose()?;
        let file = round.and_then(|round| round.picture_path(&game, &drawn.settings).ok());
        match timer.then(|| Terminal::for_show(console)).flatten() {
            Some(mut terminal) => {
                if let Some(file) = &file {
                    viewer::open(messages, file);
                }
                hourglass.count_in_and_show(&mut terminal)?
            }
            None if timer => {
                Hourglass::count_in_plainly(console);
                console.print(format!("{letter}\n"))?;
                hourglass.run_plainly(console, |line| {
                    console.tell(line.trim_end());
                    Ok(())
                })?;
            }
            None if console.out_styling.is_terminal => {
                console.print(format!("\n{}\n", glass::banner(&letter.to_string(), WIDTH)))?
            }
            None => console.print(format!("{letter}\n"))?,
        }
        console.tell(&wording::drawn(
            messages,
            &drawn.target.location,
            letter,
            drawn.target.record.letter,
            dry_run,
        ));
        if let Some((file, picture)) = file.zip(drawn.picture.as_ref()) {
            console.tell(&wording::picture_drawn(messages, &file, picture.lang(), number));
        }
        console.warn(&drawn.warnings);
        if !dry_run {
            console.tell(&if drawn.target.is_played {
                wording::next_score(messages, &drawn.target.location)
            } else {
                wording::after_drawing(messages, &drawn.target.location, timer)
            });
        }
        Ok(())
    }
}
