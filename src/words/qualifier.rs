//! Finds the entry that a phrase merely qualifies: `chat` for `chat noir`, `rose` for `red rose`.

use std::ops::Range;
use std::sync::Arc;

use index_vec::IndexVec;

use super::FormId;
use super::fold::bare;
use super::index::Index;
use super::word::{Word, set_phrases, word_by_word};

/// No base is longer, and no more adjectives stand before one.
const LONGEST_BASE: usize = 6;

/// The longest live one of `words` that `phrase` adds a qualifier to.
pub(super) fn base(
    phrase: &Word,
    words: &IndexVec<FormId, Arc<Word>>,
    index: &Index,
    is_live: impl Fn(FormId) -> bool,
) -> Option<FormId> {
    if phrase.parts.is_empty() || phrase.is_set_phrase() {
        return None;
    }
    for range in cores(phrase) {
        let parts = &phrase.parts[range];
        let reduced;
        let (readings, is_set) = if let [word] = parts {
            (&word.readings, false)
        } else {
            reduced = word_by_word(parts);
            let letters: String = parts.iter().map(|part| part.letters()).collect();
            (&reduced, !set_phrases(phrase.lang, &letters, &reduced).is_empty())
        };
        let matches = readings.iter().flat_map(|reading| {
            let shared = move |at: FormId| {
                words[at]
                    .readings
                    .iter()
                    .filter(|other| other.root == reading.root)
                    .map(|other| other.doubt)
                    .min()
            };
            let found = index.get(&bare(&reading.root)).map(FormId::new).filter(|&at| is_live(at));
            found.filter_map(move |at| Some((reading.doubt.max(shared(at)?), at)))
        });
        // `pomme de terre cuite` qualifies a potato, never an apple.
        match matches.min() {
            None if !is_set => {}
            best => return best.map(|(_, at)| at),
        }
    }
    None
}

/// The runs of a phrase's words that could name its thing, longest first.
fn cores(phrase: &Word) -> Vec<Range<usize>> {
    let parts = &phrase.parts;
    let first_link = parts.iter().skip(1).position(|part| part.is_link()).map_or(parts.len(), |at| at + 1);
    let describes = |part: &Arc<Word>| part.may_be_adjective() || !part.is_common();
    let mut cores = Vec::new();
    for start in 0..first_link.min(LONGEST_BASE) {
        for end in
            (start + 1..=parts.len().min(start + LONGEST_BASE)).filter(|&end| !parts[end - 1].is_link())
        {
            let holds_head = if phrase.lang.rules().head_first {
                // `petit chat` is a cat; `coussin chat` is a cushion.
                parts[..start].iter().all(describes)
            } else {
                // `cat asleep` is a cat; `car door` is a door.
                end >= first_link || parts[end..first_link].iter().all(describes)
            };
            let is_only_adjective = end == start + 1
                && parts[start].is_common()
                && parts[start].readings.iter().all(|reading| !reading.traits.noun);
            if holds_head && !is_only_adjective && end - start < parts.len() {
                cores.push(start..end);
            }
        }
    }
    // Among equals, a word that may be an adjective is the less likely head.
    cores.sort_by_key(|core| (usize::MAX - core.len(), parts[core.start].may_be_adjective()));
    cores
}
