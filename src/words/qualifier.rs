//! What a phrase adds to the word that names its thing: a mere description (`chat noir`), or a kind, a
//! material, a content or a maker (`bateau à voile`). Descriptions are few and listed, and all else is a kind.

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
    let head = head(phrase);
    for core in cores(phrase).into_iter().filter(|core| !phrase.is_set_phrase() || core.contains(&head)) {
        let parts = &phrase.parts[core.clone()];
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
            None => return None,
            Some((_, at)) => {
                let adds_a_kind = naming_words(phrase, core.start).any(|at| !core.contains(&at));
                return Some((at, if adds_a_kind { Doubt::Kind } else { Doubt::Qualifier }));
            }
        }
    }
    None
}

/// A phrase, taken apart.
#[derive(Debug)]
pub struct Naming {
    /// The root of the word that names the thing: `bateau` for `petit bateau à voile`.
    pub head: String,
    /// The roots of all but the descriptions: `bateauvoile`.
    pub thing: String,
    pub has_description: bool,
    /// No description is more than a word, and the thing can be seen.
    pub is_plain: bool,
}

impl Naming {
    /// How `phrase` names its thing, or none for a single word, and for a set phrase that is no kind of its
    /// head: `pomme de terre`.
    pub fn of(phrase: &Word) -> Option<Self> {
        if phrase.parts.is_empty() || (phrase.is_name() && !phrase.is_kind()) {
            return None;
        }
        let parts = &phrase.parts;
        let head = head(phrase);
        let root = |at: usize| parts[at].sense().root.as_str();
        let words: Vec<_> = naming_words(phrase, head).collect();
        let thing: String = words.iter().map(|&at| root(at)).collect();
        let is_description = |at: usize| !parts[at].is_small_word() && words.binary_search(&at).is_err();
        Some(Self {
            head: if is_in_a_name(phrase, head) { thing.clone() } else { root(head).to_owned() },
            thing,
            has_description: (0..parts.len()).any(is_description),
            is_plain: parts[head].is_thing() && place(phrase, head) == parts.len(),
        })
    }

    pub fn is_kind(&self) -> bool {
        self.thing != self.head
    }
}

/// The words of a phrase that are neither small words nor mere descriptions. `head` is one.
fn naming_words(phrase: &Word, head: usize) -> impl Iterator<Item = usize> {
    let parts = &phrase.parts;
    let is_name = phrase.is_name();
    let describes = move |at: usize| {
        // After a link a word names another thing: `jus d'orange`, `chien de ferme`.
        let is_linked_thing = at > 0 && parts[at - 1].is_link() && parts[at].is_thing();
        // A small word leads to another, so the last is none: `fleur des prés`.
        (parts[at].is_small_word() && at + 1 < parts.len())
            || (!is_name && parts[at].only_describes() && !is_linked_thing)
    };
    let end = if is_name { parts.len() } else { place(phrase, head) };
    (0..end).filter(move |&at| at == head || !describes(at))
}

/// Where a phrase begins to say where its thing is or what it does, or else its end.
fn place(phrase: &Word, head: usize) -> usize {
    let parts = &phrase.parts;
    (head + 1..parts.len() - 1).find(|&at| parts[at].is_placing_link()).unwrap_or(parts.len())
}

/// Whether the head belongs to a name within the phrase, as in `pomme de terre cuite`.
fn is_in_a_name(phrase: &Word, head: usize) -> bool {
    let mut cores = cores(phrase).into_iter();
    cores.any(|core| core.len() > 1 && core.contains(&head) && phrase.has_name_in(core))
}

/// Where the links that follow a phrase's first noun begin.
fn first_link(phrase: &Word, start: usize) -> usize {
    let parts = &phrase.parts;
    (start + 1..parts.len()).find(|&at| parts[at].is_link()).unwrap_or(parts.len()).min(place(phrase, start))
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
    let parts = &phrase.parts;
    let start = lead(phrase);
    let mut run = start..first_link(phrase, start);
    if phrase.lang.rules().head_first {
        run.find(|&at| !parts[at].qualifies()).unwrap_or(start)
    } else {
        run.clone().rfind(|&at| parts[at].may_be_noun() && !parts[at].is_action()).unwrap_or(run.end - 1)
    }
}

/// The runs of a phrase's words that could name its thing, longest first.
fn cores(phrase: &Word) -> Vec<Range<usize>> {
    let parts = &phrase.parts;
    // `dans l'armoire` names a cupboard.
    let first = parts.iter().take(lead(phrase)).take_while(|part| part.is_small_word()).count();
    let first_link = first_link(phrase, first);
    let describes = |part: &Arc<Word>| part.may_be_adjective() || part.is_action() || !part.is_common();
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
