//! Large characters, five dots high, to be read across a room.

pub const HEIGHT: usize = 5;

#[rustfmt::skip]
const LETTERS: [&str; HEIGHT] = [
    ".###. ####. .#### ####. ##### ##### .#### #...# ### ..### #...# #.... #...# #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####",
    "#...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #..#. #.... ##.## ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
    "##### ####. #.... #...# ####. ####. #..## ##### .#. ....# ###.. #.... #.#.# #.#.# #...# ####. #.#.# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
    "#...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #..#. #.... #...# #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...",
    "#...# ####. .#### ####. ##### #.... .###. #...# ### .###. #...# ##### #...# #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####",
];

/// A smaller N, under its tilde.
const N_TILDE: [&str; HEIGHT] = [".###.", ".....", "##..#", "#.#.#", "#..##"];

/// The digits, then the colon, as they follow each other in ASCII.
#[rustfmt::skip]
const DIGITS: [&str; HEIGHT] = [
    "### .#. ### ### #.# ### ### ### ### ### .",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #",
    "#.# .#. ### ### ### ### ### ..# ### ### .",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #",
    "### ### ### ### ..# ### ### ..# ### ### .",
];

fn dots(c: char, row: usize) -> &'static str {
    let glyph =
        |rows: [&'static str; HEIGHT], first: char| rows[row].split(' ').nth(c as usize - first as usize);
    let found = match c {
        'A'..='Z' => glyph(LETTERS, 'A'),
        'Ñ' => Some(N_TILDE[row]),
        '0'..=':' => glyph(DIGITS, '0'),
        _ => None,
    };
    found.unwrap_or("..")
}

fn row(text: &str, row: usize) -> String {
    text.chars().map(|c| dots(c, row)).collect::<Vec<_>>().join(".")
}

/// `text` as large as fits in `width` by `height` cells, or as it is if nothing does.
pub fn large(text: &str, width: usize, height: usize) -> Vec<String> {
    // A cell is about twice as high as it is wide.
    let across = (width / row(text, 0).len().max(1)).min(2 * (height / HEIGHT));
    if across == 0 {
        return vec![text.to_owned()];
    }
    let line = |at| {
        row(text, at).chars().map(|dot| if dot == '#' { "█" } else { " " }.repeat(across)).collect::<String>()
    };
    (0..HEIGHT).flat_map(|at| std::iter::repeat_n(line(at), across.div_ceil(2))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_characters_look_alike() {
        let glyphs: std::collections::BTreeSet<_> = crate::words::Letter::all()
            .map(|letter| letter.as_char())
            .chain('0'..=':')
            .map(|c| large(&c.to_string(), 5, 5))
            .collect();
        assert_eq!(glyphs.len(), 27 + 11);
        assert!(glyphs.iter().all(|rows| rows.len() == HEIGHT
            && rows.iter().all(|row| row.chars().count() == rows[0].chars().count())));
    }
}
