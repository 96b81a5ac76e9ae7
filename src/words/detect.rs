//! Tells which language a round's words are in.

use foldhash::HashSet;

use super::{Lang, Vocabulary};

/// Another language that knows clearly more of `texts` than `lang` does: two more at the least,
/// and a fifth of them.
pub fn better_language<'a>(
    texts: impl Iterator<Item = &'a str>,
    lang: Lang,
    vocabulary: &mut Vocabulary,
) -> Option<Lang> {
    let texts = texts.collect::<HashSet<_>>();
    let lead = (texts.len() / 5).max(2);
    let (known, unknown): (Vec<_>, Vec<_>) =
        texts.iter().partition(|text| vocabulary.word(text, lang).is_common());
    let mut count =
        |texts: &[&str], lang| texts.iter().filter(|text| vocabulary.word(text, lang).is_common()).count();
    // Most rounds are settled before the other lexicon is opened, or from the unknown words alone.
    Lang::ALL.into_iter().filter(|&other| other != lang && unknown.len() >= lead).find(|&other| {
        let gained = count(&unknown, other);
        gained >= lead && gained + count(&known, other) >= known.len() + lead
    })
}
