//! The keys of the dialogues, and what each is said to do.

use super::layout::hang_list;
use crate::text::{Locale, Messages};

/// What is written on a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Enter,
    Escape,
    Space,
    Tab,
    Undo,
    Arrows,
    /// The letter that the catalogue gives in brackets, which differs from one language to another.
    Letter,
}

/// Something that a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hotkey {
    pub cap: Cap,
    /// The key of its message, such as `[q] quit`.
    message: &'static str,
}

impl Hotkey {
    pub const CHOOSE: Self = Self::new(Cap::Enter, "key-choose");
    pub const MOVE: Self = Self::new(Cap::Arrows, "key-move");
    pub const GO_ON: Self = Self::new(Cap::Enter, "key-go-on");
    pub const NEXT_PAGE: Self = Self::new(Cap::Enter, "key-next-page");
    pub const CONFIRM: Self = Self::new(Cap::Enter, "key-confirm");
    pub const FINISH: Self = Self::new(Cap::Enter, "key-finish");
    pub const BACK: Self = Self::new(Cap::Escape, "key-back");
    pub const CANCEL: Self = Self::new(Cap::Escape, "key-cancel");
    pub const YES: Self = Self::new(Cap::Letter, "key-yes");
    pub const NO: Self = Self::new(Cap::Letter, "key-no");
    pub const QUIT: Self = Self::new(Cap::Letter, "key-quit");

    pub const DRAW_AND_TURN: Self = Self::new(Cap::Enter, "key-draw-and-turn");
    pub const DRAW: Self = Self::new(Cap::Letter, "key-draw");
    pub const CARD: Self = Self::new(Cap::Letter, "key-card");
    pub const PICTURE: Self = Self::new(Cap::Letter, "key-picture");
    pub const PLAYERS: Self = Self::new(Cap::Letter, "key-players");
    pub const REVISIT: Self = Self::new(Cap::Letter, "key-revisit");
    pub const LEAVE: Self = Self::new(Cap::Escape, "key-leave");
    pub const ADD_PLAYER: Self = Self::new(Cap::Letter, "key-add-player");
    pub const REST: Self = Self::new(Cap::Enter, "key-rest");
    pub const BRING_BACK: Self = Self::new(Cap::Enter, "key-bring-back");
    pub const RENAME: Self = Self::new(Cap::Letter, "key-rename");

    pub const TURN_GLASS: Self = Self::new(Cap::Enter, "key-turn-glass");
    pub const SKIP_GLASS: Self = Self::new(Cap::Letter, "key-skip-glass");
    pub const REDRAW: Self = Self::new(Cap::Letter, "key-redraw");
    pub const PAUSE: Self = Self::new(Cap::Space, "key-pause");
    pub const UNPAUSE: Self = Self::new(Cap::Space, "key-unpause");
    pub const TURN_AGAIN: Self = Self::new(Cap::Letter, "key-turn-again");
    pub const STOP: Self = Self::new(Cap::Letter, "key-stop");
    pub const BACK_TO_LETTER: Self = Self::new(Cap::Letter, "key-back-to-letter");

    pub const END_LIST: Self = Self::new(Cap::Enter, "key-end-list");
    pub const SAVE: Self = Self::new(Cap::Enter, "key-save");
    pub const COMPLETE: Self = Self::new(Cap::Tab, "key-complete");
    pub const NEXT_READER: Self = Self::new(Cap::Enter, "key-next-reader");
    pub const LAST_READER: Self = Self::new(Cap::Enter, "key-last-reader");
    pub const READER: Self = Self::new(Cap::Arrows, "key-reader");
    pub const TAKE_BACK: Self = Self::new(Cap::Undo, "key-take-back");

    pub const TAKE_ALL: Self = Self::new(Cap::Enter, "key-take-all");
    pub const TICK: Self = Self::new(Cap::Space, "key-tick");
    pub const ASK_EACH: Self = Self::new(Cap::Letter, "key-ask-each");
    pub const TALLY: Self = Self::new(Cap::Letter, "key-tally");
    pub const ONE_BY_ONE: Self = Self::new(Cap::Tab, "key-one-by-one");
    pub const COUNT_NOW: Self = Self::new(Cap::Enter, "key-count-now");
    pub const SKIP: Self = Self::new(Cap::Letter, "key-skip");
    pub const UNDO: Self = Self::new(Cap::Letter, "key-undo");
    pub const ASK_AGAIN: Self = Self::new(Cap::Enter, "key-ask-again");
    pub const STANDINGS: Self = Self::new(Cap::Enter, "key-standings");
    pub const CHALLENGE: Self = Self::new(Cap::Letter, "key-challenge");
    pub const JOIN: Self = Self::new(Cap::Letter, "key-join");
    pub const RESCUE: Self = Self::new(Cap::Letter, "key-rescue");
    pub const RULINGS: Self = Self::new(Cap::Letter, "key-rulings");
    pub const SHEETS: Self = Self::new(Cap::Letter, "key-sheets");
    pub const BACK_TO_SHEETS: Self = Self::new(Cap::Enter, "key-back-to-sheets");

    pub const ON_PHONES: Self = Self::new(Cap::Tab, "key-on-phones");
    pub const START_ROUND: Self = Self::new(Cap::Enter, "key-start-round");
    pub const RESUME_VOTE: Self = Self::new(Cap::Enter, "key-resume-vote");
    pub const RING_BELL: Self = Self::new(Cap::Enter, "key-ring-bell");
    pub const END_VOTE: Self = Self::new(Cap::Enter, "key-end-vote");
    pub const TAKE_LATE_LIST: Self = Self::new(Cap::Letter, "key-take-late-list");
    pub const DECLINE_LATE_LIST: Self = Self::new(Cap::Letter, "key-decline-late-list");
    pub const PLAY_AGAIN: Self = Self::new(Cap::Letter, "key-play-again");
    pub const BIG_SCREEN: Self = Self::new(Cap::Letter, "key-big-screen");
    pub const OTHER_ADDRESS: Self = Self::new(Cap::Letter, "key-other-address");
    pub const OTHER_LANGUAGE: Self = Self::new(Cap::Letter, "key-other-language");
    pub const OTHER_PICTURES: Self = Self::new(Cap::Letter, "key-other-pictures");
    pub const CODE: Self = Self::new(Cap::Letter, "key-code");

    const fn new(cap: Cap, message: &'static str) -> Self {
        Self { cap, message }
    }

    fn label(self, messages: &Messages) -> String {
        messages.format(self.message, [])
    }

    /// Whether typing `letter` presses this key.
    pub fn has_letter(self, letter: char, messages: &Messages) -> bool {
        self.cap == Cap::Letter
            && self.label(messages).starts_with(&format!("[{}]", letter.to_ascii_lowercase()))
    }

    /// The labels of two of a screen's `keys` that share their letter in some language. There must be none.
    pub fn clash(keys: impl Iterator<Item = Self> + Clone) -> Option<[String; 2]> {
        Locale::all().into_iter().find_map(|locale| {
            let messages = Messages { locale, ..Messages::default() };
            let letters = keys.clone().filter(|key| key.cap == Cap::Letter);
            let mut labels: Vec<_> = letters.map(|key| key.label(&messages)).collect();
            labels.sort();
            labels.array_windows().find(|[a, b]| a != b && a.get(..3) == b.get(..3)).cloned()
        })
    }
}

/// Each key in [brackets], and what it does.
pub fn key_lines(messages: &Messages, keys: &[Hotkey], width: usize) -> Vec<String> {
    let labels: Vec<_> = keys.iter().map(|key| key.label(messages)).collect();
    hang_list("", &labels, "   ", width).trim_end().lines().map(str::to_owned).collect()
}
