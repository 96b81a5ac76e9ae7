//! Entries whose first letter may not be the one that a table would hear.

use super::number::read_out;
use super::qualifier::lead;
use super::weights::{LETTER_CLEAR, LETTER_WORTH_ASKING, MISSPELT};
use super::{FormId, Lang, Letter, Matcher, Vocabulary, Word};

/// Why it is doubtful whether an entry has the round's letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LetterDoubt {
    /// Only a size, colour, count or place in front of the thing has it: `petit chien` for P.
    Lent,
    /// Only this spelling has it: `siel` for S.
    Misspelt,
    /// The word that was meant has it: `siel` for C.
    ByEar,
    /// The thing has it, after other words: `dans l'armoire` for A.
    Behind,
    /// A number in digits has it: `1000 pattes` for M.
    InDigits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterAdvice {
    pub doubt: LetterDoubt,
    pub counts: bool,
    pub is_clear: bool,
}

/// The doubt on a form, which was typed as `text`, if there is one.
pub fn advice(matcher: &Matcher, form: FormId, text: &str, letter: Letter) -> Option<LetterAdvice> {
    let clear = |doubt, counts| Some(LetterAdvice { doubt, counts, is_clear: true });
    let word = matcher.word(form);
    let mended = matcher.mended(form);
    let has_letter = word.initial() == Some(letter);
    let phrase = if mended.initial() == word.initial() { mended } else { word };
    if let Some(thing) = phrase.parts.get(lead(phrase)).filter(|_| lead(phrase) > 0) {
        match (has_letter, thing.initial() == Some(letter)) {
            (true, false) if lends_letter(phrase) => return clear(LetterDoubt::Lent, false),
            (false, true) => return clear(LetterDoubt::Behind, true),
            _ => {}
        }
    }
    if !has_letter && !mended.parts.is_empty() && mended.initial() == Some(letter) {
        return clear(LetterDoubt::ByEar, true);
    }
    if !has_letter && let Some(spoken) = with_count_read_out(text, word.lang, letter) {
        let is_name = Vocabulary::default().spelled(&spoken, word.lang).is_name();
        return clear(LetterDoubt::InDigits, is_name);
    }
    if (has_letter && word.is_everyday()) || word.starts_with_digit() {
        return None;
    }
    let guess = matcher.guess(form);
    if has_letter {
        let best = guess.best();
        let is_another =
            best.word.initial() != Some(letter) && best.word.is_thing() && best.share >= MISSPELT;
        return is_another.then_some(LetterAdvice {
            doubt: LetterDoubt::Misspelt,
            counts: false,
            is_clear: false,
        });
    }
    let fitting = guess.chances().iter().filter(|chance| chance.word.initial() == Some(letter));
    let share: f64 = fitting.map(|chance| chance.share).sum();
    let advice = LetterAdvice {
        doubt: LetterDoubt::ByEar,
        counts: share > 1.0 - share,
        is_clear: share >= LETTER_CLEAR,
    };
    (share >= LETTER_WORTH_ASKING).then_some(advice)
}

/// The spelling of an entry that starts with a count in digits, if that is read out with `letter`.
pub fn with_count_read_out(text: &str, lang: Lang, letter: Letter) -> Option<String> {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let spelling = lang.spell(text);
    let mut words = spelling.split(' ').skip_while(|word| lang.is_article(word));
    let count = read_out(words.next()?, lang)?;
    let spoken = words.fold(count, |start, word| start + " " + word);
    (lang.initial(&spoken) == Some(letter)).then_some(spoken)
}

/// A small word lends its letter only before an article (`sur la table`). Without one it is more
/// often part of a name that no list has (`sous bois`, `d'Artagnan`).
fn lends_letter(phrase: &Word) -> bool {
    matches!(&phrase.parts[..], [first, second, ..] if first.qualifies() || phrase.lang.is_article(second.spelling()))
}
