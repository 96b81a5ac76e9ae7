//! What a key asks for.

use super::leader::Leader;
use crate::cli::terminal::Ask;
use crate::evening::Action;
use crate::report::Hotkey;
use crate::sheet::Player;
use crate::words::Letter;

/// An action, or a dialogue that leads to one.
#[derive(Clone)]
pub(super) enum Intent {
    Act(Action),
    SetUp,
    Card(fn(Letter) -> Action),
    Players,
    PickRound,
    OpenPicture,
    ReadAloud,
    TypeSheet(Player),
    CorrectSheet(Player),
    AddStranger(Player),
    Checklist,
    Tally,
    Challenge,
    JoinOrPart,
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
    pub(super) fn offer_action(&mut self, leader: &Leader, hotkey: Hotkey, action: Action) {
        if leader.allows(&action) {
            self.offer(hotkey, Intent::Act(action));
        }
    }
}
