//! A live view of who has handed in, from which lists are read aloud or typed in turn.

use anyhow::Result;

use super::between::round_screen;
use super::lead::{Intent, Leader};
use super::typing::Typing;
use crate::cli::terminal::{Ask, Terminal};
use crate::evening::{Action, Actor, Scene, Seat, Sheet, Step, View, is_seated};
use crate::problem::RoundLocation;
use crate::report::{Hotkey, Item, Prompt, glass};
use crate::sheet::{self, Player, printable};
use crate::store::Mode;

/// The lines that the screen needs beside its seats, with the large STOP.
const LINES_WITH_BANNER: usize = 19;
/// In a lower window, the seats matter more.
const LEAST_LINES_FOR_HELP: usize = 16;

/// How the table last handed in, which is offered first the next time.
#[derive(Clone, Copy)]
pub enum Way {
    Unknown,
    Aloud,
    InTurn,
}

pub fn ask(
    terminal: &Terminal,
    view: &View,
    location: &RoundLocation,
    seats: &[Seat],
    is_time_up: bool,
    way: Way,
) -> Ask<Intent> {
    let (messages, size) = (&terminal.messages, terminal.size());
    let is_awaited = |seat: &Seat| matches!(seat.sheet, Sheet::Awaited);
    let first_awaited = seats.iter().position(is_awaited);
    let first_bad = seats.iter().position(|seat| matches!(seat.sheet, Sheet::Bad(_)));
    let is_started = seats.iter().any(Seat::has_sheet);

    let mut screen = round_screen(terminal, view);
    if is_time_up && !is_started {
        if size.height >= seats.len() + LINES_WITH_BANNER {
            screen.notice = glass::banner("STOP", size.width) + "\n";
        }
        screen.notice = terminal.styling().alarming(&(screen.notice + &messages.prompt(&Prompt::TimeIsUp)));
    }
    if let Some(Sheet::Bad(problem)) = first_bad.map(|at| &seats[at].sheet) {
        screen.help = terminal.errors(std::slice::from_ref(problem));
    } else if let Some(at) = first_awaited.filter(|_| size.height >= LEAST_LINES_FOR_HELP) {
        screen.help = messages.prompt(&Prompt::Gather { location, example: &seats[at].player.file_name() });
    }

    let mut ask = Ask::new(screen);
    ask.item(messages.item(&Item::ReadAloud), Intent::ReadAloud);
    for seat in seats {
        let player = &seat.player;
        let (item, intent): (_, fn(Player) -> Intent) = match seat.sheet {
            Sheet::Awaited => (Item::Awaited(player), Intent::TypeSheet),
            Sheet::Away => (Item::Away(player), Intent::TypeSheet),
            Sheet::In { entries } => (Item::HandedIn { player, entries }, Intent::CorrectSheet),
            Sheet::Bad(_) if seat.is_stranger() => (Item::BadSheet(player), Intent::AddStranger),
            Sheet::Bad(_) => (Item::BadSheet(player), Intent::CorrectSheet),
        };
        ask.item(messages.item(&item), intent(player.clone()));
    }
    let missing = seats.iter().filter(|seat| is_awaited(seat)).count();
    ask.item(messages.item(&Item::Score { missing }), Intent::Act(Action::Score));
    ask.first_item = match (first_bad, first_awaited, way) {
        (Some(at), ..) | (None, Some(at), Way::InTurn) => at + 1,
        (None, Some(at), Way::Unknown) if is_started => at + 1,
        (None, Some(_), _) => 0,
        (None, None, _) => seats.len() + 1,
    };
    ask.mention_menu();
    ask.offer(Hotkey::Players, Intent::Players);
    ask.offer_action(view, Hotkey::BackToLetter, Action::BackToLetter);
    ask.offer_action(view, Hotkey::Leave, Action::Leave);
    ask
}

impl Leader<'_> {
    pub(super) fn type_sheet(&mut self, step: Step, player: &Player) -> Result<()> {
        self.way = Way::InTurn;
        self.take_sheet(step, player, Mode::Refuse)
    }

    pub(super) fn correct_sheet(&mut self, step: Step, player: &Player) -> Result<()> {
        if !self.terminal.confirm(self.terminal.titled(&Prompt::CorrectSheet { player }))? {
            return Ok(());
        }
        // A sheet that cannot be read is typed afresh; its file is kept as a backup.
        self.take_sheet(step, player, Mode::Replace)
    }

    fn take_sheet(&mut self, mut step: Step, player: &Player, mode: Mode) -> Result<()> {
        let mut before = self.evening.sheet_text(player).filter(|_| mode == Mode::Replace);
        let lines = sheet::lines(before.as_deref().unwrap_or_default())
            .map(|line| printable(&line.replace('\t', ", ")));
        let lines = lines.filter(|line| !line.trim().is_empty()).collect();
        let mut typing = Typing::new(self.sheet_title(step, player), mode, lines);
        let mut player = player.clone();
        while let Some((text, mode)) = typing.take(&mut self.terminal)? {
            let action = Action::HandIn { player: player.clone(), text, mode, before };
            match self.attempt(&Actor::Player(player.clone()), step, action) {
                Ok(()) => break,
                Err(problems) => typing.refused(&self.terminal, &problems),
            }
            if let Some(owner) = self.new_owner(&player)? {
                player = owner;
                typing.title = self.sheet_title(step, &player);
            }
            before = self.evening.sheet_text(&player);
            // The next try is meant for the round as it now stands, but never for another.
            let now = self.view().step;
            if now.round == step.round {
                step = now;
            }
        }
        self.terminal.forget_keys()
    }

    fn sheet_title(&self, step: Step, player: &Player) -> String {
        self.terminal.messages.prompt(&Prompt::SheetTitle { player, number: step.round, letter: step.letter })
    }

    /// Asks whose the typed words are, if their player was renamed or taken out meanwhile.
    fn new_owner(&mut self, player: &Player) -> Result<Option<Player>> {
        let Scene::Gathering { seats, .. } = self.view().scene else { return Ok(None) };
        if is_seated(seats, player) {
            return Ok(None);
        }
        let items = seats
            .iter()
            .map(|seat| ((seat.player.to_string(), String::new()), seat.player.clone()))
            .collect();
        self.terminal.pick(self.terminal.titled(&Prompt::WhoseSheet { gone: player }), items)
    }
}
