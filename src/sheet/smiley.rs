//! Smileys that are typed with letters and punctuation. Like emoji, they part words and are none.

use std::borrow::Cow;

use super::heading;

/// The smileys that are not made of eyes, a nose and a mouth in the usual way.
const FACES: [&str; 22] = [
    "^^", "^_^", "^o^", "-_-", ">_<", ">.<", "><", "o_O", "O_o", "o_o", "O_O", "T_T", "\\o/", "*o*", "x)",
    "X)", "xP", "8-)", "B-)", ":o)", ";o)", "(:",
];
/// A line's bold or italics opens within so many bytes.
const LONGEST_LEAD: usize = 20;

/// `line` with a tab for each smiley. Those in a note are left to it.
pub fn parted(line: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    let mut copied = 0;
    let mut depth = 0_usize;
    for (at, c) in line.char_indices() {
        match c {
            _ if at < copied => {}
            _ if depth == 0
                && let Some(length) = length_at(line, at) =>
            {
                kept += &line[copied..at];
                copied = at + length;
                // A note stays with its word.
                kept.push(if line[copied..].trim_start_matches(' ').starts_with(['(', '[', '{']) {
                    ' '
                } else {
                    '\t'
                });
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    if copied == 0 { line.into() } else { (kept + &line[copied..]).into() }
}

/// The length of the smiley that starts `at` this place in `line`, if one does.
pub fn length_at(line: &str, at: usize) -> Option<usize> {
    let (before, text) = line.split_at(at);
    let first = text.chars().next()?;
    if first.is_alphanumeric() && before.ends_with(char::is_alphanumeric) {
        return None;
    }
    let face = FACES.iter().find_map(|face| text.strip_prefix(face));
    let after = face.or_else(|| match first {
        ':' => after_name(before, &text[1..]).or_else(|| after_colon(before, &text[1..])),
        ';' | '=' => after_mouth(&text[1..], ")(DPp"),
        '<' => after_mouth(text[1..].strip_prefix('/').unwrap_or(&text[1..]), "3"),
        'x' | 'X' => after_mouth(&text[1..], "Dd"),
        _ => None,
    })?;
    // `:p'tit`, `:D-day`, `;D.V.D.`.
    let goes_on =
        after.strip_prefix(['\'', '’', '-', '.']).unwrap_or(after).starts_with(char::is_alphanumeric);
    (!goes_on).then_some(text.len() - after.len())
}

/// What follows an emoji's name: `:joy:`.
fn after_name<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    let after =
        text.trim_start_matches(|c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_+-".contains(c));
    after
        .strip_prefix(':')
        .filter(|_| text.len() - after.len() > 1 && !before.ends_with(char::is_alphanumeric))
}

fn after_colon<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    let after = after_mouth(text, ")(]/\\$@<>*DdPpOoSsXxVvc3")?;
    let label = before.trim_end().rsplit([' ', '\t', ',', ';', ':']).next().unwrap_or_default();
    // `1:3`, `Ana :3 chats`, `Manche:3`, `Lettre :D`.
    let is_number = text.starts_with('3')
        && (before.ends_with(|c: char| c.is_ascii_digit())
            || after.trim_start_matches(' ').starts_with(char::is_alphabetic)
            || heading::names_round(&format!("{label} 3")));
    let is_letter = text.starts_with(char::is_uppercase)
        && matches!(&heading::words(label)[..], [word] if heading::LETTER.has(word));
    // `**Animaux :**`.
    let is_markup = text.starts_with('*')
        && before[..before.floor_char_boundary(LONGEST_LEAD)].trim_start_matches("* ").contains('*');
    (!is_number && !is_letter && !is_markup).then_some(after)
}

/// What follows a tear, a nose and one of `mouths`, which may be repeated.
fn after_mouth<'a>(text: &'a str, mouths: &str) -> Option<&'a str> {
    let text = text.strip_prefix(['\'', '’']).unwrap_or(text);
    let text = text.strip_prefix('-').unwrap_or(text);
    let mouth = text.chars().next().filter(|&c| mouths.contains(c))?;
    Some(text.trim_start_matches(mouth))
}

#[cfg(test)]
mod tests {
    use crate::sheet::tests::read;

    #[test]
    fn a_smiley_parts_words_and_is_none() {
        for smiley in [
            ":D", ":-)", ":(", ":'(", ";p", ":P", "=D", ":o", ":/", "xD", "XDDD", "x)", "<3", "</3", "^^",
            "o_O", ":*", "(:", ":joy:", ";o)", "8-)", ">_<",
        ] {
            let text =
                format!("coq {smiley}\n{smiley} cil\ncube {smiley} cor, clou {smiley} {smiley}!\n{smiley}");
            assert_eq!(read("ana", &text).as_deref(), Ok("coq|cil|cube|cor|clou"), "{text}");
        }
        assert_eq!(
            read("ana", "coq:D\ncil<3\ncube :3\ncor ;) (de chasse)").as_deref(),
            Ok("coq|cil|cube|cor (de chasse)")
        );
    }

    #[test]
    fn what_only_looks_like_one_stays() {
        for (text, wanted) in [
            ("Lettre :D\nManche:3\ndé", "dé"),
            ("Ana :3 chats, coq", "3 chats|coq"),
            ("Ana :D-day, dé;D.V.D.", "D-day|dé|D.V.D"),
            ("**Choses :**\n*Bêtes :*\ncoq", "coq"),
            ("carte 1:3\ncoq (roux :), cil", "carte 1:3|coq (roux :)|cil"),
            ("xylophone;disque;pot\ncroix\nRolex D", "xylophone|disque|pot|croix|Rolex D"),
        ] {
            assert_eq!(read("ana", text).as_deref(), Ok(wanted), "{text}");
        }
    }
}
