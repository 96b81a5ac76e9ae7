//! What a double click opens: a choice of a new or an unfinished game, and a window that stays.

use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use super::commands::{Host, Play};
use super::terminal::{Ask, Focus, Terminal};
use crate::evening::Unfinished;
use crate::problem::Problem;
use crate::report::screen::Screen;
use crate::report::{Hotkey, Launcher};
use crate::store::{Root, Shelf};

/// So many fit on one screen.
const MOST_OFFERED: usize = 9;

#[derive(Clone, Copy)]
enum Manner {
    OnPhones,
    OnPaper,
}

/// Says whether it has left anything on the screen to read.
pub fn run(console: &mut Console) -> Result<bool> {
    let shelf = Shelf::in_documents()?;
    let Some((folder, manner)) = choose(console, &shelf)? else { return Ok(false) };
    shelf.lend(&folder, |root: &Root| {
        console.voice.base = folder.clone();
        match manner {
            Manner::OnPhones => Host::default().run(root, console),
            Manner::OnPaper => Play.run(root, console),
        }
    })?;
    Ok(true)
}

/// The window closes with the program, so this waits until what is on it has been read.
pub fn linger(console: &Console) {
    console.tell(&format!("\n{}", console.voice.launcher(&Launcher::EnterCloses)));
    // If the keyboard is gone, so is the reader.
    let _ = std::io::stdin().read_line(&mut String::new());
}

fn choose(console: &Console, shelf: &Shelf) -> Result<Option<(PathBuf, Manner)>> {
    let mut terminal = Terminal::for_dialogue(console).ok_or(Problem::PlayNeedsTerminal)?;
    let games: Vec<_> = shelf.games().iter().filter_map(Unfinished::of).take(MOST_OFFERED).collect();
    let fresh = shelf.fresh(&console.voice.launcher(&Launcher::FolderName));
    while let Some(game) = choose_game(&mut terminal, shelf, &games)? {
        let (home, latest) = game.map_or((&fresh, &fresh), |game| (&game.home, &game.folder));
        let mut ask = Ask::new(Screen {
            title: terminal.voice.launcher(&Launcher::HowToPlay),
            help: terminal.voice.launcher(&Launcher::KeptIn(latest)),
            ..Screen::default()
        });
        // A server goes on to the latest game by itself, from the folder that holds its seats.
        ask.item(terminal.voice.on_phones(), Some((home.clone(), Manner::OnPhones)));
        ask.item(terminal.voice.on_paper(), Some((latest.clone(), Manner::OnPaper)));
        ask.first_item = usize::from(game.is_some_and(|game| !game.was_hosted));
        ask.mention(Hotkey::Choose);
        ask.mention(Hotkey::Move);
        ask.offer(Hotkey::Back, None);
        if let Some(choice) = terminal.ask(&ask, &mut Focus::default())? {
            return Ok(Some(choice));
        }
    }
    Ok(None)
}

/// Nothing, to quit. Inside, nothing stands for a new game.
fn choose_game<'a>(
    terminal: &mut Terminal,
    shelf: &Shelf,
    games: &'a [Unfinished],
) -> Result<Option<Option<&'a Unfinished>>> {
    let voice = &terminal.voice;
    let mut ask = Ask::new(Screen {
        title: voice.launcher(&Launcher::Title),
        help: voice.launcher(&Launcher::AllKeptIn(shelf.path())),
        ..Screen::default()
    });
    ask.item((voice.launcher(&Launcher::NewGame), String::new()), Some(None));
    for game in games {
        ask.item(voice.unfinished(&game.home, game.round, &game.players), Some(Some(game)));
    }
    ask.mention(Hotkey::Choose);
    ask.mention(Hotkey::Move);
    ask.offer(Hotkey::Quit, None);
    terminal.ask(&ask, &mut Focus::default())
}
