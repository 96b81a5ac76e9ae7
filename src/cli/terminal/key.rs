//! Keys, as the dialogues know them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::Interrupted;
use crate::report::{Cap, Hotkey};
use crate::text::{Locale, Messages};
use crate::words::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A letter that takes the place of the last character, which was only its dead key.
    Composed(char),
    Enter,
    Escape,
    Tab,
    Up,
    Down,
    /// Ctrl-U.
    Erase,
    /// Ctrl-Z.
    Undo,
    /// Another that moves or deletes.
    Edit(KeyCode),
}

impl Key {
    pub(super) fn of(event: KeyEvent) -> Result<Option<Self>, Interrupted> {
        // Windows reports AltGr, which types characters, as Ctrl with Alt.
        let has_control =
            event.modifiers.contains(KeyModifiers::CONTROL) && !event.modifiers.contains(KeyModifiers::ALT);
        let code = match event.code {
            // Under Caps Lock, Windows gives a capital.
            KeyCode::Char(c) if has_control => KeyCode::Char(c.to_ascii_lowercase()),
            code => code,
        };
        Ok(Some(match (code, has_control) {
            (KeyCode::Char('c'), true) => return Err(Interrupted),
            (KeyCode::Enter, _) | (KeyCode::Char('j' | 'd'), true) => Self::Enter,
            (KeyCode::Char('u'), true) => Self::Erase,
            (KeyCode::Char('z'), true) => Self::Undo,
            (KeyCode::Char('h'), true) => Self::Edit(KeyCode::Backspace),
            (KeyCode::Char(c), false) if !c.is_control() => Self::Char(c),
            (KeyCode::Char(_), _) => return Ok(None),
            (KeyCode::Tab, _) => Self::Tab,
            (KeyCode::Esc, _) => Self::Escape,
            (KeyCode::Up | KeyCode::PageUp, _) => Self::Up,
            (KeyCode::Down | KeyCode::PageDown, _) => Self::Down,
            (code, _) => Self::Edit(code),
        }))
    }

    /// What this key chooses among `offers`. The English and the French keys work too, where they are
    /// free. With those of every language, a stray key would often mean yes.
    pub fn choice<T>(self, offers: &[(Hotkey, T)], locale: Locale) -> Option<&T> {
        let find = |locale| offers.iter().find(|(hotkey, _)| self.presses(*hotkey, locale));
        debug_assert_eq!(Hotkey::clash(offers.iter().map(|(hotkey, _)| *hotkey)), None);
        [locale, Locale(Lang::English), Locale(Lang::French)]
            .into_iter()
            .find_map(find)
            .map(|(_, choice)| choice)
    }

    fn presses(self, hotkey: Hotkey, locale: Locale) -> bool {
        match (self, hotkey.cap) {
            (Self::Char(c), Cap::Letter) => hotkey.has_letter(c, &Messages { locale, ..Messages::default() }),
            (Self::Enter, Cap::Enter)
            | (Self::Escape, Cap::Escape)
            | (Self::Tab, Cap::Tab)
            | (Self::Undo, Cap::Undo)
            | (Self::Char(' '), Cap::Space) => true,
            _ => false,
        }
    }
}
