//! A live view of who has handed in, from which lists are read aloud or typed in turn.

use anyhow::Result;

use super::between::round_screen;
use super::intent::Intent;
use super::leader::{Leader, Way};
use super::typing::{self, Typing};
use crate::cli::terminal::{Ask, MenuLine};
use crate::evening::{Action, Phase, PlayerSheet, Sheet};
use crate::report::screen::Screen;
use crate::report::{Hotkey, glass};
use crate::sheet::{self, Player, printable};
use crate::store::Mode;

/// The lines that the screen needs beside its sheets, with the large STOP.
const LINES_WITH_BANNER: usize = 19;
/// In a lower window, the sheets matter more.
const LEAST_LINES_FOR_HELP: usize = 16;

pub fn ask(leader: &Leader) -> Ask<Intent> {
    let terminal = &leader.terminal;
    let sheets = leader.evening.sheets();
    let is_time_up = leader.evening.glass().is_some();
    let messages = &terminal.messages;
    let size = terminal.size();
    let is_awaited = |line: &PlayerSheet| matches!(line.sheet, Sheet::Awaited);
    let first_awaited = sheets.iter().position(is_awaited);
    let first_bad = sheets.iter().position(|line| matches!(line.sheet, Sheet::Bad(_)));
    let is_started = sheets.iter().any(PlayerSheet::has_sheet);

    let mut screen = round_screen(leader);
    if is_time_up && !is_started {
        if size.height >= sheets.len() + LINES_WITH_BANNER {
            screen.notice = glass::banner(&text!(messages, "glass-stop"), size.width) + "\n";
        }
        screen.notice = terminal.styling().alarming(&(screen.notice + &text!(messages, "glass-time-is-up")));
    }
    if let Some(Sheet::Bad(problem)) = first_bad.map(|at| &sheets[at].sheet) {
        screen.help = terminal.errors(std::slice::from_ref(problem));
    } else if let Some(at) = first_awaited.filter(|_| size.height >= LEAST_LINES_FOR_HELP)
        && let Some(location) = leader.evening.location()
    {
        screen.help =
            text!(messages, "gather-help", file = location.folder.join(sheets[at].player.file_name()));
    }

    let mut ask = Ask::new(screen);
    ask.item(MenuLine::plain(text!(messages, "gather-read-aloud")), Intent::ReadAloud);
    for line in sheets {
        let player = &line.player;
        let (state, intent): (_, fn(Player) -> Intent) = match line.sheet {
            Sheet::Awaited => (text!(messages, "gather-awaited"), Intent::TypeSheet),
            Sheet::Away => (text!(messages, "gather-away"), Intent::TypeSheet),
            Sheet::In { entries } => {
                (format!("✓ {}", text!(messages, "count-words", words = entries)), Intent::CorrectSheet)
            }
            Sheet::Bad(_) if line.is_stranger() => (text!(messages, "gather-bad-sheet"), Intent::AddStranger),
            Sheet::Bad(_) => (text!(messages, "gather-bad-sheet"), Intent::CorrectSheet),
        };
        ask.item(MenuLine::new(player.to_string(), state), intent(player.clone()));
    }
    let score = match sheets.iter().filter(|line| is_awaited(line)).count() {
        0 => text!(messages, "gather-score"),
        count => text!(messages, "gather-score-without", sheets = count),
    };
    ask.item(MenuLine::plain(score), Intent::Act(Action::Score));
    ask.first_item = match (first_bad, first_awaited, leader.way) {
        (Some(at), ..) | (None, Some(at), Way::InTurn) => at + 1,
        (None, Some(at), Way::Unknown) if is_started => at + 1,
        (None, Some(_), _) => 0,
        (None, None, _) => sheets.len() + 1,
    };
    ask.mention_menu();
    ask.offer(Hotkey::PLAYERS, Intent::Players);
    ask.offer_action(leader, Hotkey::BACK_TO_LETTER, Action::BackToLetter);
    ask.offer_action(leader, Hotkey::LEAVE, Action::Leave);
    ask
}

pub fn type_sheet(leader: &mut Leader, step: u64, player: &Player) -> Result<()> {
    leader.way = Way::InTurn;
    take_sheet(leader, step, player, Mode::Refuse)
}

pub fn correct_sheet(leader: &mut Leader, step: u64, player: &Player) -> Result<()> {
    if !leader.terminal.confirm(Screen::titled(text!(
        leader.terminal.messages,
        "gather-correct-sheet",
        player
    )))? {
        return Ok(());
    }
    // A sheet that cannot be read is typed afresh; its file is kept as a backup.
    take_sheet(leader, step, player, Mode::Replace)
}

fn take_sheet(leader: &mut Leader, mut step: u64, player: &Player, mode: Mode) -> Result<()> {
    let round = leader.evening.round();
    let letter = leader.evening.letter();
    let mut before = leader.evening.sheet_text(round, player).filter(|_| mode == Mode::Replace);
    let lines =
        sheet::lines(before.as_deref().unwrap_or_default()).map(|line| printable(&line.replace('\t', ", ")));
    let lines = lines.filter(|line| !line.trim().is_empty()).collect();
    let mut typing =
        Typing::new(typing::title(&leader.terminal.messages, player, round, letter), mode, lines);
    let mut player = player.clone();
    while let Some((text, mode)) = typing.take(&mut leader.terminal)? {
        let action = Action::HandIn { player: player.clone(), text, mode, before };
        match leader.attempt(step, action) {
            Ok(()) => break,
            Err(problems) => typing.refused(&leader.terminal, &problems),
        }
        if let Some(owner) = new_owner(leader, &player)? {
            player = owner;
            typing.title = typing::title(&leader.terminal.messages, &player, round, letter);
        }
        before = leader.evening.sheet_text(round, &player);
        // The next try is meant for the round as it now stands, but never for another.
        if leader.evening.round() == round {
            step = leader.evening.step();
        }
    }
    leader.terminal.forget_keys()
}

/// Asks whose the typed words are, if their player was renamed or taken out meanwhile.
fn new_owner(leader: &mut Leader, player: &Player) -> Result<Option<Player>> {
    let sheets = leader.evening.sheets();
    if leader.evening.phase() != Phase::Writing || sheets.iter().any(|line| line.player == *player) {
        return Ok(None);
    }
    let items =
        sheets.iter().map(|line| (MenuLine::plain(line.player.to_string()), line.player.clone())).collect();
    leader
        .terminal
        .pick(Screen::titled(text!(leader.terminal.messages, "gather-whose-sheet", gone = player)), items)
}
