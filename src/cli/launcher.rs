//! What a double click opens: a choice of a new or an earlier game, and a window that stays.

use std::path::Path;

use anyhow::Result;

use super::commands::{Host, Play};
use super::terminal::{Ask, Focus, Interrupted, Terminal};
use super::{Console, Exit, fail};
use crate::cli::terminal::MenuLine;
use crate::evening::{Progress, Shelved};
use crate::problem::Problem;
use crate::report::screen::Screen;
use crate::report::{Hotkey, shortened};
use crate::store::{Root, Shelf};
use crate::text::{Describe, Messages};

/// So many fit on one screen.
const MOST_OFFERED: usize = 9;
const NAME_WIDTH: usize = 16;
const STATE_WIDTH: usize = 43;

#[derive(Clone, Copy)]
enum GameToOpen<'a> {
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
            let exit = fail(error, console);
            let folder = &console.messages.base;
            // Errors name files from the game's folder, which the reader never chose.
            if folder.file_name().is_some() {
                console.tell(&text!(console.messages, "host-kept-in", folder));
            }
            exit
        }
    };
    // The window closes with the program. If the keyboard is gone, so is the reader.
    console.tell(&format!("\n{}", text!(console.messages, "launcher-enter-closes")));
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
            (GameToOpen::New, _) => shelf.make_folder(&text!(console.messages, "launcher-folder-name"))?,
            // A server goes on to the latest game by itself, from the folder that holds its seats.
            (GameToOpen::Earlier(game), Manner::OnPhones) => game.home.clone(),
            (GameToOpen::Earlier(game), Manner::OnPaper) => game.folder.clone(),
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
) -> Result<Option<(GameToOpen<'a>, Manner)>> {
    let mut terminal = Terminal::for_dialogue(console).ok_or(Problem::PlayNeedsTerminal)?;
    let messages = &console.messages;
    let help = text!(messages, "launcher-all-kept-in", folder = shelf.path());
    let mut ask = Ask::new(Screen { title: text!(messages, "launcher-title"), help, ..Screen::default() });
    ask.item(MenuLine::plain(text!(messages, "launcher-new-game")), Some(GameToOpen::New));
    for game in games {
        ask.item(earlier_game(messages, game), Some(GameToOpen::Earlier(game)));
    }
    ask.mention_menu();
    ask.offer(Hotkey::QUIT, None);
    let mut focus = Focus::default();
    while let Some(choice) = terminal.ask(&ask, &mut focus)? {
        if let Some(manner) = choose_manner(&mut terminal, choice)? {
            return Ok(Some((choice, manner)));
        }
    }
    Ok(None)
}

fn earlier_game(messages: &Messages, game: &Shelved) -> MenuLine {
    let name =
        shortened(&game.home.file_name().map_or(&*game.home, Path::new).describe(messages), NAME_WIDTH);
    let label = match game.progress {
        Progress::Over => text!(messages, "launcher-look-again", name),
        _ => text!(messages, "launcher-go-on", name),
    };
    let mut state = match game.progress {
        Progress::At { round, of } => text!(messages, "launcher-at-round", round, of),
        Progress::Over => text!(messages, "launcher-finished"),
        Progress::Unreadable => text!(messages, "launcher-unreadable"),
    };
    if !game.players.is_empty() {
        state = messages.labelled(&state, &game.players.describe(messages));
    }
    MenuLine::new(label, shortened(&state, STATE_WIDTH))
}

/// Nothing, to go back.
fn choose_manner(terminal: &mut Terminal, choice: GameToOpen) -> Result<Option<Manner>> {
    let messages = &terminal.messages;
    let mut ask = Ask::new(Screen::titled(text!(messages, "launcher-how-to-play")));
    ask.item(
        MenuLine::new(text!(messages, "launcher-on-phones"), text!(messages, "launcher-on-phones-detail")),
        Some(Manner::OnPhones),
    );
    ask.item(
        MenuLine::new(text!(messages, "launcher-on-paper"), text!(messages, "launcher-on-paper-detail")),
        Some(Manner::OnPaper),
    );
    if let GameToOpen::Earlier(game) = choice {
        ask.screen.help = text!(messages, "host-kept-in", folder = game.folder);
        ask.first_item = usize::from(!game.was_hosted);
    }
    ask.mention_menu();
    ask.offer(Hotkey::BACK, None);
    terminal.ask(&ask, &mut Focus::default())
}
