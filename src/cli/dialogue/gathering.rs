//! A live view of who has handed in, from which lists are read aloud or typed in turn.

use anyhow::Result;

use super::between::round_screen;
use super::intent::Intent;
use super::leader::{Leader, Way};
use super::typing::{self, Typing};
use crate::cli::terminal::{Ask, MenuLine, Terminal};
use crate::evening::{Action, Actor, Scene, Seat, Sheet, Step, View, is_seated};
use crate::problem::RoundLocation;
use crate::report::screen::Screen;
use crate::report::{Hotkey, glass};
use crate::sheet::{self, Player, printable};
use crate::store::Mode;

/// The lines that the screen needs beside its seats, with the large STOP.
const LINES_WITH_BANNER: usize = 19;
/// In a lower window, the seats matter more.
const LEAST_LINES_FOR_HELP: usize = 16;

pub fn ask(
    terminal: &Terminal,
    view: &View,
    location: &RoundLocation,
    seats: &[Seat],
    is_time_up: bool,
    way: Way,
) -> Ask<Intent> {
    let messages = &terminal.messages;
    let size = terminal.size();
    let is_awaited = |seat: &Seat| matches!(seat.sheet, Sheet::Awaited);
    let first_awaited = seats.iter().position(is_awaited);
    let first_bad = seats.iter().position(|seat| matches!(seat.sheet, Sheet::Bad(_)));
    let is_started = seats.iter().any(Seat::has_sheet);

    let mut screen = round_screen(terminal, view);
    if is_time_up && !is_started {
        if size.height >= seats.len() + LINES_WITH_BANNER {
            screen.notice = glass::banner(&text!(messages, "glass-stop"), size.width) + "\n";
        }
        screen.notice = terminal.styling().alarming(&(screen.notice + &text!(messages, "glass-time-is-up")));
    }
    if let Some(Sheet::Bad(problem)) = first_bad.map(|at| &seats[at].sheet) {
        screen.help = terminal.errors(std::slice::from_ref(problem));
    } else if let Some(at) = first_awaited.filter(|_| size.height >= LEAST_LINES_FOR_HELP) {
        screen.help =
            text!(messages, "gather-help", file = location.folder.join(seats[at].player.file_name()));
    }

    let mut ask = Ask::new(screen);
    ask.item(MenuLine::plain(text!(messages, "gather-read-aloud")), Intent::ReadAloud);
    for seat in seats {
        let player = &seat.player;
        let (state, intent): (_, fn(Player) -> Intent) = match seat.sheet {
            Sheet::Awaited => (text!(messages, "gather-awaited"), Intent::TypeSheet),
            Sheet::Away => (text!(messages, "gather-away"), Intent::TypeSheet),
            Sheet::In { entries } => {
                (format!("✓ {}", text!(messages, "count-words", words = entries)), Intent::CorrectSheet)
            }
            Sheet::Bad(_) if seat.is_stranger() => (text!(messages, "gather-bad-sheet"), Intent::AddStranger),
            Sheet::Bad(_) => (text!(messages, "gather-bad-sheet"), Intent::CorrectSheet),
        };
        ask.item(MenuLine::new(player.to_string(), state), intent(player.clone()));
    }
    let score = match seats.iter().filter(|seat| is_awaited(seat)).count() {
        0 => text!(messages, "gather-score"),
        sheets => text!(messages, "gather-score-without", sheets),
    };
    ask.item(MenuLine::plain(score), Intent::Act(Action::Score));
    ask.first_item = match (first_bad, first_awaited, way) {
        (Some(at), ..) | (None, Some(at), Way::InTurn) => at + 1,
        (None, Some(at), Way::Unknown) if is_started => at + 1,
        (None, Some(_), _) => 0,
        (None, None, _) => seats.len() + 1,
    };
    ask.mention_menu();
    ask.offer(Hotkey::PLAYERS, Intent::Players);
    ask.offer_action(view, Hotkey::BACK_TO_LETTER, Action::BackToLetter);
    ask.offer_action(view, Hotkey::LEAVE, Action::Leave);
    ask
}

pub fn type_sheet(leader: &mut Leader, step: Step, player: &Player) -> Result<()> {
    leader.way = Way::InTurn;
    take_sheet(leader, step, player, Mode::Refuse)
}

pub fn correct_sheet(leader: &mut Leader, step: Step, player: &Player) -> Result<()> {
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

fn take_sheet(leader: &mut Leader, mut step: Step, player: &Player, mode: Mode) -> Result<()> {
    let mut before = leader.evening.sheet_text(player).filter(|_| mode == Mode::Replace);
    let lines =
        sheet::lines(before.as_deref().unwrap_or_default()).map(|line| printable(&line.replace('\t', ", ")));
    let lines = lines.filter(|line| !line.trim().is_empty()).collect();
    let mut typing =
        Typing::new(typing::title(&leader.terminal.messages, player, step.round, step.letter), mode, lines);
    let mut player = player.clone();
    while let Some((text, mode)) = typing.take(&mut leader.terminal)? {
        let action = Action::HandIn { player: player.clone(), text, mode, before };
        match leader.attempt(&Actor::Player(player.clone()), step, action) {
            Ok(()) => break,
            Err(problems) => typing.refused(&leader.terminal, &problems),
        }
        if let Some(owner) = new_owner(leader, &player)? {
            player = owner;
            typing.title = typing::title(&leader.terminal.messages, &player, step.round, step.letter);
        }
        before = leader.evening.sheet_text(&player);
        // The next try is meant for the round as it now stands, but never for another.
        let now = leader.view().step;
        if now.round == step.round {
            step = now;
        }
    }
    leader.terminal.forget_keys()
}

/// Asks whose the typed words are, if their player was renamed or taken out meanwhile.
fn new_owner(leader: &mut Leader, player: &Player) -> Result<Option<Player>> {
    let Scene::Gathering { seats, .. } = leader.view().scene else { return Ok(None) };
    if is_seated(seats, player) {
        return Ok(None);
    }
    let items =
        seats.iter().map(|seat| (MenuLine::plain(seat.player.to_string()), seat.player.clone())).collect();
    leader
        .terminal
        .pick(Screen::titled(text!(leader.terminal.messages, "gather-whose-sheet", gone = player)), items)
}
