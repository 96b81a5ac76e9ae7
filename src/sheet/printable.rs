//! Text without what a terminal would act on, or show nothing for.

use unicode_normalization::UnicodeNormalization;

/// `text` as it is safe to print: composed, without escape sequences, controls or invisibles.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_owned();
    }
    visible(text).map(|c| if c.is_whitespace() { ' ' } else { c }).nfc().collect()
}

pub fn visible(text: &str) -> impl Iterator<Item = char> {
    let mut chars = text.chars().peekable();
    std::iter::from_fn(move || {
        loop {
            match chars.next()? {
                '\x1B' if chars.next_if_eq(&'[').is_some() => {
                    while chars.next_if(|c| (' '..='?').contains(c)).is_some() {}
                    chars.next_if(|c| ('@'..='~').contains(c));
                }
                '\x1B' if chars.next_if_eq(&']').is_some() => {
                    if chars.find(|&c| c == '\x07' || c == '\x1B') == Some('\x1B') {
                        chars.next_if_eq(&'\\');
                    }
                }
                c if is_invisible(c) || (c.is_control() && !c.is_whitespace()) => {}
                c => return Some(c),
            }
        }
    })
}

/// Whether a terminal would act on `c`, or show nothing for it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || is_invisible(c) || matches!(c, '\u{2028}' | '\u{2029}')
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{FFFC}' | '\u{E0000}'..='\u{E01EF}')
}
