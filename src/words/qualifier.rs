//! Finds the entry that a phrase merely qualifies: `chat` for `chat noir`, `rose` for `red rose`.
//! Also what is left of a phrase without its descriptions, which `chat noir` and `chat gris` share.

use std::ops::Range;
use std::sync::Arc;

use index_vec::IndexVec;

use super::fold::bare;
use super::index::Index;
use super::word::{Word, set_phrases, word_by_word};
use super::{Doubt, FormId};

/// No base is longer, and no more adjectives stand before one.
const LONGEST_BASE: usize = 6;

/// The longest live one of `words` that `phrase` adds a qualifier to, or is a kind of.
pub(super) fn base(
    phrase: &Word,
    words: &IndexVec<FormId, Arc<Word>>,
    index: &Index,
    is_live: impl Fn(FormId) -> bool,
) -> Option<(FormId, Doubt)> {
    if phrase.parts.is_empty() || (phrase.is_set_phrase() && !phrase.is_kind()) {
        return None;
    }
    let doubt = if phrase.is_set_phrase() { Doubt::Kind } else { Doubt::Qualifier };
    let head = head(phrase);
    for range in cores(phrase).into_iter().filter(|core| doubt != Doubt::Kind || core.contains(&head)) {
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
            best => return best.map(|(_, at)| (at, doubt)),
        }
    }
    None
}

/// A phrase less the words that only describe its thing.
#[derive(Debug, PartialEq, Eq)]
pub struct Described {
    pub thing: String,
    /// Those words are all colours, sizes, counts and places, of a thing that can be seen.
    pub is_plain: bool,
}

/// What `phrase` describes, if it does.
pub fn described(phrase: &Word) -> Option<Described> {
    if phrase.parts.is_empty() || phrase.is_name() {
        return None;
    }
    let head = head(phrase);
    let (mut thing, mut is_plain, mut has_description) =
        (String::new(), phrase.parts[head].is_thing(), false);
    let starts_a_detail =
        |&at: &usize| phrase.lang.rules().describing_links.contains(&phrase.parts[at].spelling());
    let end = (head + 1..phrase.parts.len() - 1).find(starts_a_detail).unwrap_or(phrase.parts.len());
    if end < phrase.parts.len() {
        (has_description, is_plain) = (true, false);
    }
    for (at, part) in
        phrase.parts[..end].iter().enumerate().filter(|&(at, part)| at == head || !part.is_small_word())
    {
        // After a link a word names another thing: `queue de chien`.
        let is_linked = at > 0 && phrase.parts[at - 1].is_link();
        let is_adjective = part.may_be_adjective() && !is_linked && !part.is_thing();
        if at != head && (part.only_describes() || is_adjective) {
            has_description = true;
            is_plain &= part.only_describes();
        } else {
            thing += &part.sense().root;
        }
    }
    has_description.then_some(Described { thing, is_plain })
}

/// Whether a phrase is a run of nouns (`carrot cake`): a more precise name, and no description.
pub fn is_compound(phrase: &Word) -> bool {
    let is_noun = |part: &&Arc<Word>| part.is_thing() && !part.may_be_adjective() && !part.only_describes();
    phrase.parts.iter().all(|part| !part.is_link()) && phrase.parts.iter().filter(is_noun).count() > 1
}

/// Where the links that follow a phrase's first noun begin.
fn first_link(phrase: &Word, start: usize) -> usize {
    let parts = &phrase.parts;
    (start + 1..parts.len()).find(|&at| parts[at].is_link()).unwrap_or(parts.len())
}

/// How many words stand before the one that starts the thing's name.
pub(super) fn lead(phrase: &Word) -> usize {
    let parts = &phrase.parts;
    let leads_to = |part: &Word, next: &Word| {
        // `rouge à lèvres` and `rose blanche` name a thing by their first word.
        let may_be_head = next.may_be_noun() && !next.is_link() && !next.is_description();
        let is_fruit = part.is_colour() && phrase.lang.adjectives_follow() && next.may_be_adjective();
        let is_in_a_row = next.qualifies() && parts.last().is_some_and(|last| !last.is_description());
        part.is_small_word() || (part.qualifies() && !is_fruit && (may_be_head || is_in_a_row))
    };
    let steps = parts.windows(2).enumerate();
    steps.take_while(|(at, pair)| leads_to(&pair[0], &pair[1]) && !phrase.has_name_at(*at)).count()
}

/// Which of a phrase's words names its thing.
fn head(phrase: &Word) -> usize {
    let (parts, start) = (&phrase.parts, lead(phrase));
    let mut run = start..first_link(phrase, start);
    if phrase.lang.rules().head_first {
        run.find(|&at| !parts[at].qualifies()).unwrap_or(start)
    } else {
        run.clone().rfind(|&at| parts[at].may_be_noun()).unwrap_or(run.end - 1)
    }
}

/// The runs of a phrase's words that could name its thing, longest first.
fn cores(phrase: &Word) -> Vec<Range<usize>> {
    let parts = &phrase.parts;
    // `dans l'armoire` names a cupboard.
    let first = parts.iter().take(lead(phrase)).take_while(|part| part.is_small_word()).count();
    let first_link = first_link(phrase, first);
    let describes = |part: &Arc<Word>| part.may_be_adjective() || !part.is_common();
    let mut cores = Vec::new();
    for start in first..first_link.min(first + LONGEST_BASE) {
        for end in
            (start + 1..=parts.len().min(start + LONGEST_BASE)).filter(|&end| !parts[end - 1].is_link())
        {
            let holds_head = if phrase.lang.rules().head_first {
                // `petit chat` is a cat; `coussin chat` is a cushion.
                parts[first..start].iter().all(describes)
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
