//! Reads numbers out, from digits or Roman numerals.

use super::Lang;

/// Longer numbers are codes, not counts.
const MOST_DIGITS: usize = 9;
const ROMAN_UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/// The spelling in letters of a word that starts with a digit: `quatre quatre` for `4x4`, `premier`
/// for `1er`, `deux cv` for `2cv`.
pub fn read_out(word: &str, lang: Lang) -> Option<String> {
    let (digits, rest) = word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
    let number = digits.parse().ok().filter(|_| digits.len() <= MOST_DIGITS)?;
    if lang.rules().ordinal_endings.contains(&rest) {
        return ordinal(number, lang);
    }
    let after = rest.strip_prefix('x').and_then(|times| read_out(times, lang));
    Some(format!("{} {}", cardinal(number, lang)?, after.as_deref().unwrap_or(rest)).trim_end().to_owned())
}

/// The spelling in letters of a Roman numeral below 40, as kings and centuries have them.
pub fn read_roman(word: &str, lang: Lang) -> Option<String> {
    let (numeral, is_ordinal) =
        match lang.rules().ordinal_endings.iter().find_map(|ending| word.strip_suffix(ending)) {
            Some(numeral) => (numeral, true),
            None => (word, false),
        };
    let units = numeral.trim_start_matches('x');
    let number = 10 * (numeral.len() - units.len()) + ROMAN_UNITS.iter().position(|other| *other == units)?;
    let number = u32::try_from(number).ok().filter(|number| (1..40).contains(number))?;
    if is_ordinal { ordinal(number, lang) } else { cardinal(number, lang) }
}

fn cardinal(number: u32, lang: Lang) -> Option<String> {
    (lang.rules().cardinal)(number).map(|words| lang.spell(&words))
}

fn ordinal(number: u32, lang: Lang) -> Option<String> {
    (lang.rules().ordinal)(number).map(|words| lang.spell(&words))
}

/// One of some names of numbers, which are apart by spaces.
pub fn nth(names: &str, at: u32) -> String {
    names.split(' ').nth(at as usize).unwrap_or_default().to_owned()
}

/// An ordinal, if it is among these `names` from the first on. Kings and floors seldom pass the tenth.
pub fn listed_ordinal(names: &str, number: u32) -> Option<String> {
    names.split(' ').nth(number.checked_sub(1)? as usize).map(str::to_owned)
}
