//! All that the lexicon and the rules can tell of one spelling, worked out once.

use std::sync::{Arc, OnceLock};

use super::data::Found;
use super::ear::Sound;
use super::fold::{bare, is_mark, without_plain_s};
use super::number::read_out;
use super::reading::{Change, Rank, Reading, Traits};
use super::role::{NoThing, Roles};
use super::sense::Sense;
use super::{Lang, Letter, compound};

/// A phrase of many ambiguous words keeps this many of its readings.
const MOST_READINGS: usize = 16;

/// How sure it is that the player typed what they meant. The first is the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    /// A noun, an adjective or a set phrase of the lexicon.
    Known,
    /// Known words that make no set phrase, or a known word with an accent that is not its own.
    Likely,
    /// A verb form, a name or a rare word, or a phrase with one.
    Weak,
    Unknown,
}

#[derive(Debug)]
pub struct Word {
    pub(super) lang: Lang,
    spelling: String,
    /// The bare letters, then those of each root that differs.
    pub(super) shapes: Vec<String>,
    pub(super) readings: Vec<Reading>,
    pub(super) confidence: Confidence,
    /// Whether the lexicon has it with just these accents.
    exact: bool,
    is_link: bool,
    /// The words of a phrase; none for a single word.
    pub(super) parts: Vec<Arc<Word>>,
    sounds: OnceLock<Vec<Sound>>,
    sense: OnceLock<Sense>,
    /// The dictionary's words that it may be a spelling of, once a guess has looked for them.
    pub(super) spelt_for: OnceLock<Vec<(Arc<Word>, f64)>>,
    pub(super) homophone_sets: OnceLock<Vec<u64>>,
    pub(super) written: OnceLock<String>,
    pub(super) roles: OnceLock<Roles>,
    pub(super) no_thing: OnceLock<Option<NoThing>>,
}

impl Word {
    pub(super) fn single(spelling: String, lang: Lang) -> Self {
        let letters = bare(&spelling);
        let (mut readings, exact) = best(lang.rules().data.look_up(&letters, &spelling));
        if !exact && !readings.is_empty() && ends_like_another(&spelling, lang) {
            let own =
                Reading { rank: Rank::Weak, doubt: None, root: spelling.clone(), traits: Traits::default() };
            return Self::new(lang, spelling, letters, vec![own], Confidence::Unknown, false, Vec::new());
        }
        let confidence = match readings.first().map(|reading| reading.rank) {
            Some(Rank::Common) if exact || spelling == letters => Confidence::Known,
            Some(Rank::Common) => Confidence::Likely,
            Some(_) => Confidence::Weak,
            None => Confidence::Unknown,
        };
        if readings.iter().all(|reading| reading.rank == Rank::Weak) {
            readings.extend(by_suffix(&spelling, lang, confidence));
        }
        Self::new(lang, spelling, letters, readings, confidence, exact, Vec::new())
    }

    pub(super) fn phrase(spelling: String, parts: Vec<Arc<Word>>, lang: Lang) -> Self {
        let letters = bare(&spelling);
        let mut readings = word_by_word(&parts);
        let listed = set_phrases(lang, &letters, &readings);
        let confidence = if listed.is_empty() {
            parts.iter().map(|part| part.confidence_in_phrase()).fold(Confidence::Likely, Confidence::max)
        } else {
            Confidence::Known
        };
        for reading in listed {
            if !readings.iter().any(|other| other.root == reading.root && other.doubt <= reading.doubt) {
                readings.push(reading);
            }
        }
        // `tarte à la pomme` is worth a question beside `tarte aux pommes`, and so is a plural that
        // the lexicon does not link.
        let named = parts
            .iter()
            .filter(|part| !part.is_link())
            .map(|part| part.readings.first().map_or(&part.spelling, |reading| &reading.root));
        let gist: String = named.map(|root| root.strip_suffix(['s', 'x']).unwrap_or(root)).collect();
        if parts.iter().filter(|part| !part.is_link()).count() > 1
            && !readings.iter().any(|reading| reading.root == gist)
        {
            readings.push(Reading {
                rank: Rank::Weak,
                doubt: Some(Change::Variant),
                root: gist,
                traits: Traits::default(),
            });
        }
        Self::new(lang, spelling, letters, readings, confidence, false, parts)
    }

    fn new(
        lang: Lang,
        spelling: String,
        letters: String,
        readings: Vec<Reading>,
        confidence: Confidence,
        exact: bool,
        parts: Vec<Arc<Word>>,
    ) -> Self {
        let mut shapes = vec![letters];
        for reading in &readings {
            if !shapes.contains(&reading.root) {
                let shape = bare(&reading.root);
                if !shapes.contains(&shape) {
                    shapes.push(shape);
                }
            }
        }
        Self {
            lang,
            is_link: lang.is_link(&spelling),
            spelling,
            shapes,
            readings,
            confidence,
            exact,
            parts,
            sounds: OnceLock::new(),
            sense: OnceLock::new(),
            spelt_for: OnceLock::new(),
            homophone_sets: OnceLock::new(),
            written: OnceLock::new(),
            roles: OnceLock::new(),
            no_thing: OnceLock::new(),
        }
    }

    /// Lower case, decomposed, without article or count. Entries of one spelling are one form.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    /// The spelling without accents or spaces.
    pub fn letters(&self) -> &str {
        &self.shapes[0]
    }

    pub fn initial(&self) -> Option<Letter> {
        if let Some(first) = self.parts.first() {
            return first.initial();
        }
        // `nandu` can only be `ñandú`.
        let meant = self.readings.iter().map(|reading| &reading.root).filter(|_| self.lacks_accents());
        let mut initials = meant.map(|root| self.lang.initial(root));
        let typed = self.lang.initial(&self.spelling)?;
        match initials.next().flatten() {
            Some(meant) if meant.plain() == typed.plain() && initials.all(|other| other == Some(meant)) => {
                Some(meant)
            }
            _ => Some(typed),
        }
    }

    pub fn starts_with_digit(&self) -> bool {
        self.spelling.starts_with(|c: char| c.is_ascii_digit())
    }

    /// The initial of the leading number, read out: Q for `4x4` in French.
    pub fn spoken_initial(&self) -> Option<Letter> {
        let first = self.spelling.split(' ').next()?;
        self.lang.initial(&read_out(first, self.lang)?)
    }

    /// Whether the lexicon has it, or each of its words.
    pub fn is_known(&self) -> bool {
        self.confidence != Confidence::Unknown
    }

    /// Whether it is known, or each of its words is or is a compound of known ones. Such a compound may still
    /// be a slip: `Pferdstall`.
    pub fn is_recognised(&self) -> bool {
        let rules = self.lang.rules();
        self.is_known()
            || match &self.parts[..] {
                _ if !rules.joins_nouns => false,
                [] => compound::is_of_known_words(&self.spelling, rules),
                parts => parts.iter().all(|part| part.is_recognised()),
            }
    }

    /// Whether it is made of nouns and adjectives, so that nothing suggests a slip.
    pub fn is_common(&self) -> bool {
        self.confidence <= Confidence::Likely
    }

    /// Whether the lexicon has it, or each of its words, with the very accents typed.
    pub fn is_exact(&self) -> bool {
        self.exact
            || (!self.parts.is_empty()
                && self.parts.iter().all(|part| part.exact || part.starts_with_digit()))
    }

    /// Whether it is a noun, an adjective or a phrase of them, and can be but one such word.
    pub fn is_well_spelt(&self) -> bool {
        self.is_common() && !self.may_be_several()
    }

    /// Whether it lacks the accents that would tell which of several words it is.
    pub fn may_be_several(&self) -> bool {
        let mut roots =
            self.readings.iter().filter(|reading| reading.doubt.is_none()).map(|reading| &reading.root);
        let first = roots.next();
        self.lacks_accents() && roots.any(|root| Some(root) != first)
    }

    pub fn is_set_phrase(&self) -> bool {
        self.confidence == Confidence::Known && !self.parts.is_empty()
    }

    /// Whether it is a common noun with the very accents typed: `Pierre` is, `Marie` is not.
    pub fn is_noun_as_typed(&self) -> bool {
        self.exact
            && self.confidence == Confidence::Known
            && self.readings.iter().any(|reading| reading.traits.noun)
    }

    pub fn may_be_adjective(&self) -> bool {
        self.readings.iter().any(|reading| reading.traits.adjective)
    }

    pub fn is_feminine(&self) -> bool {
        self.readings.iter().any(|reading| reading.traits.feminine)
    }

    /// Whether it was found only by mending its accents.
    pub(super) fn lacks_accents(&self) -> bool {
        !self.exact && self.parts.is_empty() && self.is_known()
    }

    pub(super) fn is_link(&self) -> bool {
        self.is_link
    }

    /// The bare letters, and those of the singular if it is a plain plural.
    pub(super) fn stems(&self) -> impl Iterator<Item = &str> {
        let letters = self.letters();
        let singular = match self.readings.first().filter(|reading| reading.traits.plural) {
            Some(_) if self.parts.is_empty() && self.lang.rules().has_s_plurals => {
                letters.strip_suffix(['s', 'x'])
            }
            Some(_) => self.shapes.get(1).map(String::as_str),
            None => None,
        };
        std::iter::once(letters).chain(singular)
    }

    /// The key of its sound, as the rules read it.
    pub(super) fn sound(&self) -> &str {
        &self.sounds()[0].key
    }

    pub(super) fn sounds(&self) -> &[Sound] {
        self.sounds.get_or_init(|| Sound::all_of(self))
    }

    pub(super) fn sense(&self) -> &Sense {
        self.sense.get_or_init(|| Sense::of(self))
    }

    /// Works out now what a guess will ask of it.
    pub(super) fn study(&self) {
        self.sense();
        if !self.is_free_phrase() {
            self.sounds();
        }
        self.homophone_sets();
        self.names_nothing();
    }

    pub(super) fn confidence_in_phrase(&self) -> Confidence {
        let is_participle = self.readings.iter().any(|reading| reading.rank == Rank::Participle);
        let is_number = self.spelling.bytes().all(|byte| byte.is_ascii_digit());
        if is_participle || is_number || self.is_link() { Confidence::Known } else { self.confidence }
    }
}

/// The readings that the typed accents allow, and whether those accents are right. A verb form or
/// a name gives way to a noun with other accents: `pave` is `pavé`.
fn best(mut found: Vec<Found>) -> (Vec<Reading>, bool) {
    let order = |found: &Found| {
        (
            found.reading.rank == Rank::Weak || (found.reading.rank == Rank::Participle && !found.exact),
            !found.exact,
        )
    };
    let least = found.iter().map(order).min();
    found.retain(|found| Some(order(found)) == least);
    let exact = found.iter().any(|found| found.exact);
    (found.into_iter().map(|found| found.reading).collect(), exact)
}

/// Whether a last letter with an accent, which is heard, makes a spelling that of another noun but for a
/// mute `e`: `boué` is `bouée` as well as `boue`.
fn ends_like_another(spelling: &str, lang: Lang) -> bool {
    let is_noun = |longer: String| {
        let found = lang.rules().data.look_up(&bare(&longer), &longer);
        found.iter().any(|found| found.exact && found.reading.rank == Rank::Common)
    };
    spelling.ends_with(is_mark) && is_noun(format!("{spelling}e"))
}

/// Guesses at the root of a word that the lexicon cannot inflect. Only a plain plural is certain.
fn by_suffix(spelling: &str, lang: Lang, confidence: Confidence) -> Vec<Reading> {
    let rules = lang.rules();
    let plain_x =
        spelling.strip_suffix('x').filter(|stem| rules.x_plurals.iter().any(|ending| stem.ends_with(ending)));
    let stem = without_plain_s(spelling).or(plain_x);
    let guess = |root: String, doubt| Reading { rank: Rank::Weak, doubt, root, traits: Traits::default() };
    let mut readings = stem.map_or_else(Vec::new, |stem| best(rules.data.look_up(&bare(stem), stem)).0);
    let is_unknown = confidence == Confidence::Unknown;
    let as_compound = if rules.joins_nouns { compound::readings(spelling, rules) } else { Vec::new() };
    let may_be_noun = is_unknown || !rules.knows_all_nouns;
    if !is_unknown {
        // A short verb form or name ends like the plural of a common noun only by chance.
        readings.retain(|reading| reading.rank == Rank::Weak || reading.root.len() > 5);
    } else if readings.is_empty() {
        // The umlaut of a compound's last part counts: `Puppenküchen` are no `Puppenkuchen`.
        let singular = stem.unwrap_or(spelling);
        readings.push(guess(if as_compound.is_empty() { bare(singular) } else { singular.to_owned() }, None));
    }
    let feminines = rules.likely_feminines.iter().map(|endings| (endings, Change::Gender));
    let plurals = rules.likely_plurals.iter().map(|endings| (endings, Change::Number));
    for ((ending, root_ending), change) in feminines.chain(plurals).filter(|_| may_be_noun) {
        if let Some(start) =
            [Some(spelling), stem].into_iter().flatten().find_map(|form| form.strip_suffix(ending))
        {
            readings.push(guess(bare(start) + root_ending, Some(change)));
        }
    }
    for reading in &mut readings {
        reading.traits.plural |= stem.is_some();
    }
    let doubt = (!is_unknown).then_some(Change::Number);
    readings
        .extend(as_compound.into_iter().map(|reading| Reading { doubt: reading.doubt.or(doubt), ..reading }));
    readings
}

/// The readings of a phrase, each of its words reduced to a root. The other words settle most
/// doubts (`fils de fer`), but not the gender of the word that names the thing.
pub(super) fn word_by_word(parts: &[Arc<Word>]) -> Vec<Reading> {
    let traits = Traits { noun: true, ..Traits::default() };
    let mut readings = vec![Reading { rank: Rank::Common, doubt: None, root: String::new(), traits }];
    for (at, part) in parts.iter().enumerate() {
        if part.is_link() && at > 0 && at + 1 < parts.len() {
            let singular = part.lang.rules().plural_links.iter().find(|(plural, _)| *plural == part.spelling);
            let root = singular.map_or(part.letters(), |(_, singular)| singular);
            for reading in &mut readings {
                reading.root.push_str(root);
            }
            continue;
        }
        let is_head = if part.lang.rules().head_first { at == 0 } else { at + 1 == parts.len() };
        let extend = |start: &Reading, next: &Reading| {
            let stays = |change| next.rank == Rank::Weak || (is_head && change != Change::Number);
            let mut reading = Reading { root: [start.root.as_str(), &next.root].concat(), ..*start };
            reading.doubt = start.doubt.or(next.doubt.filter(|&change| stays(change)));
            reading.traits.plural |= next.traits.plural;
            reading.traits.feminine |= next.traits.feminine;
            reading.traits.variant |= next.traits.variant;
            reading
        };
        let all = readings.iter().flat_map(|start| part.readings.iter().map(move |next| extend(start, next)));
        readings = all.take(MOST_READINGS).collect();
    }
    readings
}

/// What the lexicon has for a phrase, as it stands or reduced word by word.
pub(super) fn set_phrases(lang: Lang, letters: &str, reduced: &[Reading]) -> Vec<Reading> {
    let common = |letters: &str, accented: &str| {
        let (mut readings, _) = best(lang.rules().data.look_up(letters, accented));
        readings.retain(|reading| reading.rank == Rank::Common);
        readings
    };
    let mut listed = Vec::new();
    let mut is_looked_up = false;
    for reading in reduced.iter().filter(|reading| reading.doubt.is_none()) {
        let root = bare(&reading.root);
        is_looked_up |= root == letters;
        listed.extend(
            common(&root, &reading.root).into_iter().map(|found| Reading { traits: reading.traits, ..found }),
        );
    }
    if !is_looked_up && listed.is_empty() {
        listed = common(letters, letters);
    }
    listed
}
