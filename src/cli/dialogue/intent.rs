//! What a key asks for.

use crate::cli::terminal::Ask;
use crate::evening::{Action, View};
use crate::report::Hotkey;
use crate::sheet::Player;
use crate::words::Letter;

/// An action, or a dialogue that leads to one.
#[derive(Clone)]
pub(super) enum Intent {
    Act(Action),
    SetUp { has_settings: bool },
    Card(fn(Letter) -> Action),
    Players,
    PickRound,
    ReadAloud,
    TypeSheet(Player),
    CorrectSheet(Player),
    AddStranger(Player),
    Checklist,
    Tally,
    Challenge,
    Rescue,
    DropRuling,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    GoOn,
    Quit,
    /// The table would rather play on phones.
    Host,
}

impl Ask<Intent> {
    /// Offers a key for an action, if the action is legal.
    pub(super) fn offer_action(&mut self, view: &View, hotkey: Hotkey, action: Action) {
        if view.allows(&action) {
            self.offer(hotkey, Intent::Act(action));
        }
    }
}
