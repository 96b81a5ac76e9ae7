//! What a double click opens: a choice of a new or an earlier game, and a window that stays.

use anyhow::Result;

use super::commands::{Host, Play};
use super::terminal::{Ask, Focus, Interrupted, Terminal};
use super::{Console, Exit, fail};
use crate::evening::Shelved;
use crate::problem::Problem;
use crate::report::screen::Screen;
use crate::report::{Hotkey, Launcher};
use crate::store::{Root, Shelf};

/// So many fit on one screen.
const MOST_OFFERED: usize = 9;

#[derive(Clone, Copy)]
enum Choice<'a> {
    New,
    Earlier(&'a Shelved),
}

#[derive(Clone, Copy)]
enum Manner {
    OnPhones,
    OnPaper,
}

enum Ending {
    /// Nothing is on the screen.
    Quit,
    Played,
}

pub fn run(console: &mut Console) -> Exit {
    let exit = match offer_games(console) {
        Ok(Ending::Quit) => return Exit::Done,
        Ok(Ending::Played) => Exit::Done,
        Err(error) if error.is::<Interrupted>() => return Exit::Interrupted,
        Err(error) => {
            let (exit, folder) = (fail(error, console), &console.messages.base);
            // Errors name files from the game's folder, which the reader never chose.
            if folder.file_name().is_some() {
                console.tell(&console.messages.kept_in(folder));
            }
            exit
        }
    };
    // The window closes with the program. If the keyboard is gone, so is the reader.
    console.tell(&format!("\n{}", console.messages.launcher(&Launcher::EnterCloses)));
    let _ = std::io::stdin().read_line(&mut String::new());
    exit
}

/// Leaving a new game before it is set up comes back to the menu.
fn offer_games(console: &mut Console) -> Result<Ending> {
    let shelf = Shelf::in_documents()?;
    loop {
        let games = Shelved::latest(&shelf, MOST_OFFERED);
        let Some((choice, manner)) = choose(console, &shelf, &games)? else { return Ok(Ending::Quit) };
        let folder = match (choice, manner) {
            (Choice::New, _) => shelf.make_folder(&console.messages.launcher(&Launcher::FolderName))?,
            // A server goes on to the latest game by itself, from the folder that holds its seats.
            (Choice::Earlier(game), Manner::OnPhones) => game.home.clone(),
            (Choice::Earlier(game), Manner::OnPaper) => game.folder.clone(),
        };
        let root = Root::new(&folder)?;
        console.messages.base.clone_from(&folder);
        let played = match manner {
            Manner::OnPhones => Host::default().run(&root, console),
            Manner::OnPaper => Play.run(&root, console),
        };
        if !shelf.remove_if_empty(&folder) {
            return played.map(|()| Ending::Played);
        }
        console.messages.base.clear();
        played?;
    }
}

/// Nothing, to quit.
fn choose<'a>(
    console: &Console,
    shelf: &Shelf,
    games: &'a [Shelved],
) -> Result<Option<(Choice<'a>, Manner)>> {
    let mut terminal = Terminal::for_dialogue(console).ok_or(Problem::PlayNeedsTerminal)?;
    let messages = &console.messages;
    let help = messages.launcher(&Launcher::AllKeptIn(shelf.path()));
    let mut ask = Ask::new(Screen { title: messages.launcher(&Launcher::Title), help, ..Screen::default() });
    ask.item((messages.launcher(&Launcher::NewGame), String::new()), Some(Choice::New));
    for game in games {
        ask.item(messages.shelved(&game.home, game.progress, &game.players), Some(Choice::Earlier(game)));
    }
    ask.mention_menu();
    ask.offer(Hotkey::Quit, None);
    let mut focus = Focus::default();
    while let Some(choice) = terminal.ask(&ask, &mut focus)? {
        if let Some(manner) = choose_manner(&mut terminal, choice)? {
            return Ok(Some((choice, manner)));
        }
    }
    Ok(None)
}

/// Nothing, to go back.
fn choose_manner(terminal: &mut Terminal, choice: Choice) -> Result<Option<Manner>> {
    let messages = &terminal.messages;
    let mut ask = Ask::new(Screen { title: messages.launcher(&Launcher::HowToPlay), ..Screen::default() });
    ask.item(messages.on_phones(), Some(Manner::OnPhones));
    ask.item(messages.on_paper(), Some(Manner::OnPaper));
    if let Choice::Earlier(game) = choice {
        ask.screen.help = messages.kept_in(&game.folder);
        ask.first_item = usize::from(!game.was_hosted);
    }
    ask.mention_menu();
    ask.offer(Hotkey::Back, None);
    terminal.ask(&ask, &mut Focus::default())
}
