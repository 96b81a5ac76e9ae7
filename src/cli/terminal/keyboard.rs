//! Turns key events into keys. On Windows, crossterm's events need two mends, which take some memory
//! of the earlier ones. Other systems send neither releases nor dead keys.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{Interrupted, Key};

#[derive(Default)]
pub struct Keyboard {
    /// How many characters have been pressed and not released.
    held: u8,
    /// The last press, until something is released. A key that is held down repeats it.
    repeating: Option<char>,
    /// The letters that the last press would make, if it was a dead key.
    composable: &'static str,
}

/// A dead key that takes AltGr or Shift comes as the character that its key has without them.
fn composable_after(c: char, modifiers: KeyModifiers) -> &'static str {
    let has_alt_gr = modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT);
    match c {
        // French, Belgian and Spanish keyboards.
        'é' | 'É' | '=' | '4' if has_alt_gr => "~ãñõÃÑÕ",
        'è' | 'È' | 'µ' if has_alt_gr => "`àèìòùÀÈÌÒÙ",
        // Belgian and Swiss ones.
        'ù' | 'Ù' | '\'' if has_alt_gr => "´áéíóúýÁÉÍÓÚÝ",
        // The international American one.
        '6' if modifiers == KeyModifiers::SHIFT => "^âêîôûÂÊÎÔÛ",
        _ => "",
    }
}

impl Keyboard {
    pub fn key(&mut self, event: KeyEvent) -> Result<Option<Key>, Interrupted> {
        let is_release = event.kind == KeyEventKind::Release;
        match event.code {
            KeyCode::Char(c) if is_release => Ok(self.release(c)),
            KeyCode::Char(c) => {
                if self.repeating.replace(c) != Some(c) {
                    self.held = self.held.saturating_add(1);
                }
                let composable =
                    std::mem::replace(&mut self.composable, composable_after(c, event.modifiers));
                if composable.contains(c) { Ok(Some(Key::Composed(c))) } else { Key::of(event) }
            }
            _ if is_release => Ok(None),
            _ => {
                // A release can be missed, as when the window loses the focus.
                *self = Self::default();
                Key::of(event)
            }
        }
    }

    /// A letter typed by its Alt code, such as `É` or `œ`, comes as a release with no press.
    fn release(&mut self, c: char) -> Option<Key> {
        let is_alt_code = self.held == 0 && c.is_alphabetic() && !c.is_ascii();
        self.held = self.held.saturating_sub(1);
        self.repeating = None;
        is_alt_code.then_some(Key::Char(c))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::terminal::Line;

    /// `+a` presses and `-a` releases; `G` adds AltGr, `S` Shift and `C` Ctrl.
    fn typed(events: &str) -> Result<String, Interrupted> {
        let mut keyboard = Keyboard::default();
        let mut line = Line::default();
        for event in events.split(' ') {
            let chars: Vec<_> = event.chars().collect();
            let modifiers = match chars.get(2) {
                Some('G') => KeyModifiers::CONTROL | KeyModifiers::ALT,
                Some('S') => KeyModifiers::SHIFT,
                Some('C') => KeyModifiers::CONTROL,
                _ => KeyModifiers::NONE,
            };
            let kind = if chars[0] == '+' { KeyEventKind::Press } else { KeyEventKind::Release };
            if let Some(key) =
                keyboard.key(KeyEvent::new_with_kind(KeyCode::Char(chars[1]), modifiers, kind))?
            {
                line.edit(key);
            }
        }
        Ok(line.text())
    }

    #[test]
    fn what_windows_sends_gives_the_letters_that_were_meant() {
        for (events, text) in [
            ("-É +t -t +é -é", "Été"),
            ("+c +c +c -c -œ +u +r -u -r", "cccœur"),
            ("+l +é -l -é", "lé"),
            ("+2S -é +è -è", "2è"),
            ("+i -i +éG -éG +ñ -n", "iñ"),
            ("+èG -è +ÀS -A", "À"),
            ("+6S -6 +î -i", "î"),
            ("+éG -é +t -t", "ét"),
            ("-¨ +ë -e", "ë"),
        ] {
            assert_eq!(typed(events).unwrap(), text, "{events}");
        }
        assert!(typed("+CC").is_err() && typed("+cC").is_err());
    }
}
