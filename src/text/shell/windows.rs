//! Quoting for PowerShell and `cmd` at once, since we cannot tell which one a command is pasted into.
//!
//! Both shells take double quotes. They share no way to escape what keeps its meaning between those, so such
//! a character is written as its number, `$` as `{U+24}`, and the program itself reads that back.

use super::{is_plain, is_spelled_out};

/// PowerShell takes curly quotes for straight ones. It also drops the quotes around an argument with no
/// space, whose wildcards we would then expand.
const LIVE: &str = "\"“”„$`%!*?[{";
const OPENING: &str = "{U+";

pub fn quote(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| is_plain(c) || c == '\\') {
        return text.to_owned();
    }
    let mut quoted = String::from('"');
    for (at, c) in text.char_indices() {
        let would_escape_the_quote = c == '\\' && at + 1 == text.len();
        if LIVE.contains(c) || is_spelled_out(c) || would_escape_the_quote {
            quoted += &format!("{OPENING}{:X}}}", u32::from(c));
        } else {
            quoted.push(c);
        }
    }
    quoted + "\""
}

pub fn unescaped(argument: &str) -> String {
    let mut pieces = argument.split(OPENING);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match numbered_character(piece) {
            Some((c, rest)) => text += &format!("{c}{rest}"),
            None => text += &format!("{OPENING}{piece}"),
        }
    }
    text
}

/// `$` and `rest`, for `24}rest`.
fn numbered_character(piece: &str) -> Option<(char, &str)> {
    let (digits, rest) = piece.split_once('}')?;
    Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn everyday_text_needs_double_quotes_at_the_most() {
        assert_eq!(quote(r"soirée\round1"), r"soirée\round1");
        assert_eq!(quote("pomme d'amour"), "\"pomme d'amour\"");
        assert_eq!(quote("3,1"), "\"3,1\"");
        assert_eq!(quote("100% $a"), "\"100{U+25} {U+24}a\"");
        assert_eq!(quote(r"ma partie\"), "\"ma partie{U+5C}\"");
        assert_eq!(unescaped("{U+} {U+D800} {U+41"), "{U+} {U+D800} {U+41");
    }

    proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn what_is_quoted_is_inert_and_comes_back(text in r"([[:punct:] aé“\n\x1b]|\{U\+41\}){0,8}") {
            let quoted = quote(&text);
            let inside = quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(&quoted);
            prop_assert!(!inside.contains(['"', '“', '$', '`', '%', '!', '*', '\n', '\x1b']), "{}", quoted);
            prop_assert!(!quoted.ends_with("\\\""), "{}", quoted);
            prop_assert_eq!(unescaped(inside), text);
        }
    }
}
