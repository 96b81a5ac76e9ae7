//! What a word is to the game: a thing, a name, a description, a homophone.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::fold::joined;
use super::label::Label;
use super::search::Reach;
use super::weights::OBSCURE;
use super::word::{Confidence, set_phrases, word_by_word};
use super::{Vocabulary, Word};

/// No name is longer, in words.
pub(super) const MOST_WORDS_IN_A_NAME: usize = 6;

const LONGEST_STUB: usize = 2;

/// Why an entry seems to name nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoThing {
    /// The start of a word that was never finished: `ch`.
    Stub,
    /// A remark: `c'est fini ?`.
    Talk,
}

/// Which of its language's lists a word is in.
#[derive(Debug)]
pub struct Roles {
    is_small_word: bool,
    is_placing_link: bool,
    is_colour: bool,
    is_size_or_count: bool,
    is_place: bool,
    is_action: bool,
}

impl Roles {
    fn of(word: &Word) -> Self {
        let rules = word.lang.rules();
        let has = |list: &[&str]| word.shapes.iter().any(|shape| list.contains(&shape.as_str()));
        Self {
            is_small_word: word.is_link() || rules.small_words.contains(&word.letters()),
            is_placing_link: rules.placing_links.contains(&word.letters()),
            is_colour: has(rules.colours),
            is_size_or_count: has(rules.sizes) || has(rules.counts),
            is_place: has(rules.places),
            // `cassé`, but not `casse`, and `garé`, but not `gare`.
            is_action: has(rules.actions) && (word.may_be_adjective() || !word.is_thing()),
        }
    }
}

impl Word {
    fn roles(&self) -> &Roles {
        self.roles.get_or_init(|| Roles::of(self))
    }

    /// Whether it is no answer as it is spelt: no word, a bare verb form, a first name or an obscure noun.
    pub(super) fn is_in_doubt(&self) -> bool {
        let is_listed = !self.sense().labels.is_empty();
        if !self.parts.is_empty() {
            return !self.is_common() && !is_listed;
        }
        let is_answer = match self.confidence {
            Confidence::Known => is_listed || self.is_everyday(),
            Confidence::Likely => false,
            Confidence::Weak => is_listed || (self.is_everyday() && !self.lang.rules().doubts_by_ear),
            Confidence::Unknown => is_listed || self.starts_with_digit(),
        };
        !is_answer
    }

    /// Whether it spells the plural of an obscure word, which a child's `s` does by chance: `fens`.
    pub(super) fn is_chance_plural(&self) -> bool {
        self.stems().count() > 1 && self.sense().uses < OBSCURE
    }

    /// A word of its own is no clipping: `car`, `pan`.
    pub(super) fn may_be_clipped(&self) -> bool {
        let is_a_word = self.is_everyday() || (self.is_common() && self.sense().is_in_use);
        self.parts.is_empty() && self.is_in_doubt() && !is_a_word
    }

    pub fn is_lone_letter(&self) -> bool {
        self.letters().len() == 1 && !self.starts_with_digit()
    }

    pub fn names_nothing(&self) -> Option<NoThing> {
        *self.no_thing.get_or_init(|| self.why_no_thing())
    }

    fn why_no_thing(&self) -> Option<NoThing> {
        let why = if self.is_talk() { NoThing::Talk } else { self.is_stub().then_some(NoThing::Stub)? };
        (self.sense().labels.is_empty() && !self.is_set_phrase()).then_some(why)
    }

    fn is_talk(&self) -> bool {
        let rules = self.lang.rules();
        let is_small_word =
            !self.is_common() && (self.is_link() || rules.small_words.contains(&self.spelling()));
        match &self.parts[..] {
            [] => rules.talk.contains(&self.letters()) || is_small_word,
            [first, rest @ ..] => {
                rules.talk.contains(&first.letters())
                    || (rules.talk_starts.contains(&first.letters())
                        && rest.iter().all(|word| !word.is_thing()))
            }
        }
    }

    fn is_stub(&self) -> bool {
        let letters = self.letters().as_bytes();
        letters.len() <= LONGEST_STUB && letters.iter().all(u8::is_ascii_alphabetic)
    }

    /// Whether it is mostly the feminine of another word, though that is not certain.
    pub fn is_likely_feminine(&self) -> bool {
        self.sense().labels.contains(&Label::Feminine)
    }

    /// Whether it is so common that nobody would doubt it, but for a word of the same sound.
    pub fn is_everyday(&self) -> bool {
        !self.is_misspelt() && self.sense().is_everyday
    }

    /// Whether the lexicon lacks it, or has it only with other accents. A noun may be typed without any.
    fn is_misspelt(&self) -> bool {
        !self.is_known() || (self.lacks_accents() && self.confidence != Confidence::Known)
    }

    /// How likely it is to be on a sheet, against other words.
    pub fn weight(&self) -> f64 {
        self.sense().weight
    }

    pub fn is_everyday_thing(&self) -> bool {
        self.is_everyday() && self.is_thing()
    }

    pub(super) fn is_everyday_noun(&self) -> bool {
        self.is_everyday() && self.is_noun_as_typed() && self.letters().len() > 2
    }

    pub(super) fn is_thing(&self) -> bool {
        self.sense().labels.contains(&Label::Thing)
    }

    /// Whether the lexicon lacks it, but a list has it: `pikachu`, `t-rex`.
    pub(super) fn is_listed_only(&self) -> bool {
        !self.is_known() && !self.sense().labels.is_empty()
    }

    pub(super) fn is_known_or_listed(&self) -> bool {
        self.is_known() || self.is_listed_only()
    }

    /// Whether it has the very sound of a thing: `bato`.
    pub(super) fn sounds_like_a_thing(&self) -> bool {
        let data = self.lang.rules().data;
        let is_thing = |spelling: &String| data.labels(spelling).contains(&Label::Thing);
        data.sounding_like(self.sound(), Reach::Exact).iter().any(is_thing)
    }

    pub(super) fn is_kind(&self) -> bool {
        self.sense().labels.contains(&Label::Kind)
    }

    /// Whether a phrase is what its thing is called, and no description of it.
    pub(super) fn is_name(&self) -> bool {
        self.is_set_phrase() || self.sense().labels.contains(&Label::Name)
    }

    /// Whether it is several words that make no set phrase.
    pub fn is_free_phrase(&self) -> bool {
        !self.parts.is_empty() && !self.is_set_phrase()
    }

    /// Whether a name of two words or more starts at this word of a phrase.
    pub(super) fn has_name_at(&self, start: usize) -> bool {
        let last = self.parts.len().min(start + MOST_WORDS_IN_A_NAME);
        (start + 2..=last).any(|end| self.has_name_in(start..end))
    }

    /// Whether these words of a phrase make a name.
    pub(super) fn has_name_in(&self, words: Range<usize>) -> bool {
        let parts = &self.parts[words];
        let readings = word_by_word(parts);
        let letters: String = parts.iter().map(|part| part.letters()).collect();
        let is_listed = |root: &str| self.lang.rules().data.labels(root).contains(&Label::Name);
        readings.iter().any(|reading| is_listed(&reading.root))
            || !set_phrases(self.lang, &letters, &readings).is_empty()
    }

    pub(super) fn may_be_noun(&self) -> bool {
        !self.is_known() || self.readings.iter().any(|reading| reading.traits.noun)
    }

    pub(super) fn is_small_word(&self) -> bool {
        self.roles().is_small_word
    }

    pub(super) fn is_placing_link(&self) -> bool {
        self.roles().is_placing_link
    }

    pub(super) fn is_colour(&self) -> bool {
        self.roles().is_colour
    }

    /// Whether it is a colour, a size or a count, which may be put in front of any thing.
    pub(super) fn qualifies(&self) -> bool {
        self.is_colour() || self.roles().is_size_or_count
    }

    pub(super) fn is_description(&self) -> bool {
        self.qualifies() || self.roles().is_place
    }

    pub(super) fn is_action(&self) -> bool {
        self.roles().is_action
    }

    /// Whether it only tells one of several things from the others: a colour, a size, a place, an action.
    pub fn only_describes(&self) -> bool {
        self.is_link() || self.starts_with_digit() || self.is_description() || self.is_action()
    }

    /// The sets of homophones that it is in, as it stands and in the singular.
    pub(super) fn homophone_sets(&self) -> &[u64] {
        self.homophone_sets.get_or_init(|| {
            let is_plain_plural =
                self.readings.iter().any(|reading| reading.traits.plural) && !self.is_feminine();
            let singular = is_plain_plural.then(|| self.sense().root.as_str());
            let spellings = std::iter::once(self.spelling()).chain(singular).filter(|_| self.is_exact());
            spellings.filter_map(|spelling| self.lang.rules().data.homophone_set(spelling)).collect()
        })
    }

    pub fn is_homophone_of(&self, other: &Self) -> bool {
        self.homophone_sets().iter().any(|set| other.homophone_sets().contains(set))
    }

    /// Whether both are spelt right, sound different, and are not both nouns: `arme` and `armé`. A keyboard
    /// may lack `ñ`, so that never tells two apart.
    pub(super) fn is_told_apart_from(&self, other: &Self) -> bool {
        let are_nouns = self.may_be_noun() && other.may_be_noun();
        [self, other]
            .iter()
            .all(|word| word.parts.is_empty() && word.is_exact() && !word.spelling().contains("n\u{303}"))
            && !are_nouns
            && self.sound() != other.sound()
    }

    /// As a dictionary would print it, with its hyphens, ligatures and capitals.
    pub fn written(&self) -> String {
        self.written.get_or_init(|| self.with_capitals(&self.look_up_written())).clone()
    }

    /// `text`, which spells it, with the capitals that its language gives to a noun.
    pub(super) fn with_capitals(&self, text: &str) -> String {
        let capitalised = |word: &str| -> String {
            let mut letters = word.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            if self.lang.is_link(word.trim_end()) { word.to_owned() } else { first.chain(letters).collect() }
        };
        if self.lang.capitalises_nouns() && self.may_be_noun() {
            text.split_inclusive([' ', '-']).map(capitalised).collect()
        } else {
            text.to_owned()
        }
    }

    fn look_up_written(&self) -> String {
        let listed = self.lang.rules().data.spelt_like(self.letters(), Reach::Exact);
        let is_own = |written: &&String| joined(&self.lang.spell(written)) == joined(self.spelling());
        let has_root = |written: &&String| {
            Vocabulary::default().spelled(&self.lang.spell(written), self.lang).sense().root
                == self.sense().root
        };
        listed
            .iter()
            .find(is_own)
            .or_else(|| listed.iter().find(has_root))
            .cloned()
            .unwrap_or_else(|| self.spelling().nfc().collect())
    }
}
