//! Sorts a round's distinct words into classes that are surely one word, and lists the doubts.

use std::sync::{Arc, OnceLock};

use index_vec::IndexVec;

use super::correction::{LIKELIER_THAN_NOT, correction};
use super::fold::bare;
use super::guess::Guess;
use super::index::Index;
use super::link::{self, FormId, Link, Words};
use super::near::Near;
use super::verdict::{Doubt, Verdict, doubt, likeness};
use super::weights::WORTH_ASKING;
use super::{Letter, Naming, Pictured, Vocabulary, Word, qualifier};
use crate::threads;

/// A word is tested against this many of its like. No real word has more forms.
const WITNESSES: usize = 16;
const WORDS_A_THREAD: usize = 100;

pub struct Matcher {
    words: IndexVec<FormId, Arc<Word>>,
    index: Index,
    /// For each form, the first form of its class.
    classes: IndexVec<FormId, FormId>,
    doubts: Vec<(FormId, FormId, Doubt)>,
    letter: Option<Letter>,
    pictured: Pictured,
    // No score depends on these, so they wait until a question is wanted.
    guesses: OnceLock<IndexVec<FormId, Guess>>,
    mended: OnceLock<IndexVec<FormId, Arc<Word>>>,
    slips: OnceLock<Vec<Link>>,
}

impl Matcher {
    /// `words` are distinct and sorted by spelling, so that nothing depends on who typed first.
    pub fn new(words: Vec<Arc<Word>>, letter: Option<Letter>) -> Self {
        let index = link::by_shape(&words);
        let mut links = Vec::new();
        let mut doubts = Vec::new();
        for (a, b) in index.pairs(|_, _| true) {
            if likeness(&words[a], &words[b]).is_some() {
                links.extend([(a, b), (b, a)]);
            } else if let Some(doubt) = doubt(&words[a], &words[b]) {
                doubts.push((a, b, doubt));
            }
        }
        links.sort_unstable();
        let classes = classes(&words, &links, &doubts);
        let cut = links.iter().filter(|&&(a, b)| a < b && classes[a] != classes[b]);
        doubts.extend(cut.map(|&(a, b)| (a, b, Doubt::Ambiguous)));
        Self {
            words: words.into(),
            index,
            classes: classes.into_iter().map(FormId::new).collect(),
            doubts: doubts.into_iter().map(|(a, b, doubt)| (FormId::new(a), FormId::new(b), doubt)).collect(),
            letter,
            pictured: Pictured::default(),
            guesses: OnceLock::new(),
            mended: OnceLock::new(),
            slips: OnceLock::new(),
        }
    }

    /// The same, for a round whose picture is known.
    pub fn seeing(self, pictured: Pictured) -> Self {
        Self { pictured, ..self }
    }

    pub fn pictured(&self) -> &Pictured {
        &self.pictured
    }

    pub fn is_pictured(&self, form: FormId) -> bool {
        self.pictured.has(&self.words[form])
    }

    fn reviewed(&self, links: impl IntoIterator<Item = Link>) -> impl Iterator<Item = Link> {
        links.into_iter().filter_map(|link| self.pictured.review(link, &self.words))
    }

    pub fn forms(&self) -> impl ExactSizeIterator<Item = FormId> + use<> {
        (0..self.words.len()).map(FormId::new)
    }

    pub fn word(&self, form: FormId) -> &Word {
        &self.words[form]
    }

    pub fn class(&self, form: FormId) -> FormId {
        self.classes[form]
    }

    /// The pairs that the lexicon and the lists leave to the table, however unlikely the model finds them.
    pub fn doubts(&self) -> Vec<Link> {
        let mut links = Vec::new();
        for &(a, b, doubt) in &self.doubts {
            if doubt != Doubt::Accents || !self.words[a].is_told_apart_from(&self.words[b]) {
                links.push(link::by_weight(&self.words, a, b, doubt));
            }
        }
        links.extend(link::aliases(&self.words, &self.index));
        let mended = self.all_mended();
        links.extend(link::aliases(mended, &link::by_shape(&mended.raw)));
        links.extend(link::homophones(&self.words));
        links.extend(link::doubled(&self.words));
        links.retain(|link| self.classes[link.surer] != self.classes[link.suspect]);
        links.sort_by_key(|link| link.doubt);
        self.reviewed(links).collect()
    }

    /// What a form may stand for.
    pub fn guess(&self, form: FormId) -> &Guess {
        &self.guesses()[form]
    }

    fn guesses(&self) -> &IndexVec<FormId, Guess> {
        self.guesses.get_or_init(|| guesses(&self.words, self.letter, &self.pictured))
    }

    /// The right spelling of a form, if it looks misspelt. `joint` is the guess at all that goes with it.
    pub fn correction(&self, form: FormId, joint: &Guess) -> Option<String> {
        let word = &self.words[form];
        let own = self.guess(form);
        let right = correction(word, own, joint);
        if self.pictured.has(word) {
            // Only its accents can be wrong, and not even those if the picture has them so.
            let is_as_pictured = self.pictured.words().iter().any(|own| own.spelling() == word.spelling());
            return right.filter(|right| !is_as_pictured && bare(&word.lang.spell(right)) == word.letters());
        }
        // The picture has names that the lexicon lacks.
        let best = own.best();
        let is_unlisted = best.share >= LIKELIER_THAN_NOT && !best.word.is_known();
        self.pictured.of(&best.word).find(|_| is_unlisted).map(|sight| sight.text.clone()).or(right)
    }

    /// A form as it was probably meant, if it is no word and nobody spelt it right. So a slip
    /// hides no question that the right spelling would raise.
    pub fn mended(&self, form: FormId) -> &Word {
        &self.all_mended()[form]
    }

    fn all_mended(&self) -> &IndexVec<FormId, Arc<Word>> {
        self.mended.get_or_init(|| {
            let mut words = self.words.clone();
            let mut vocabulary = Vocabulary::default();
            for (form, word) in words.iter_mut_enumerated().filter(|(_, word)| !word.is_known()) {
                let right = self.correction(form, self.guess(form));
                let right = right.map(|text| vocabulary.word(&text, word.lang));
                if let Some(right) = right.filter(|right| self.position(right).is_none()) {
                    *word = right;
                }
            }
            words
        })
    }

    /// The pairs that the model finds may be one word.
    pub fn slips(&self) -> &[Link] {
        self.slips.get_or_init(|| self.reviewed(link::slips(&self.words, self.guesses())).collect())
    }

    /// Some of those, found at once.
    pub fn plain_slips(&self) -> impl Iterator<Item = Link> {
        link::plain_slips(&self.words).filter(|link| !self.is_pictured(link.suspect))
    }

    /// The link to the longest form that `form`, read as `phrase`, only adds a qualifier to, or is a kind of.
    pub fn base(&self, form: FormId, phrase: &Word, is_live: impl Fn(FormId) -> bool) -> Option<Link> {
        let (surer, doubt) = qualifier::base(phrase, &self.words, &self.index, is_live)?;
        Some(Link { surer, suspect: form, doubt })
    }

    /// The form with this very spelling.
    pub fn position(&self, word: &Word) -> Option<FormId> {
        self.words.binary_search_by(|other| other.spelling().cmp(word.spelling())).ok()
    }

    /// The forms that `word`, which need not be among them, might be a form of.
    pub fn relatives(&self, word: &Word) -> impl Iterator<Item = FormId> {
        link::relatives(&self.index, word)
    }
}

/// Merges never chain: a word that is the same as two words which are not the same as each other
/// joins neither. It stays with the words that are torn in just the same way (`pate`, `pates`).
fn classes(words: &[Arc<Word>], links: &[(usize, usize)], doubts: &[(usize, usize, Doubt)]) -> Vec<usize> {
    let mut circles = vec![&links[..0]; words.len()];
    for circle in links.chunk_by(|a, b| a.0 == b.0) {
        circles[circle[0].0] = circle;
    }
    let circle = |word: usize| circles[word].iter().map(|link| link.1);
    let are_same = |a: usize, b: usize| {
        a == b || links.binary_search(&(a, b)).is_ok() || likeness(&words[a], &words[b]).is_some()
    };
    let is_torn = |word: usize| {
        let has_root = |other: usize, root: &str| {
            words[other].readings.iter().any(|reading| reading.doubt.is_none() && reading.root == root)
        };
        let is_one_root = words[word]
            .readings
            .iter()
            .any(|reading| circle(word).all(|other| has_root(other, &reading.root)));
        !is_one_root
            && circle(word)
                .enumerate()
                .any(|(at, a)| circle(word).take(at.min(WITNESSES)).any(|b| !are_same(a, b)))
    };
    let mut torn: Vec<_> = (0..words.len()).map(is_torn).collect();
    // `pates` is torn between `pâté` and `pâte` too, though it is only perhaps the second.
    for (word, rival) in
        doubts.iter().flat_map(|&(a, b, _)| [(a, b), (b, a)]).filter(|&(word, _)| words[word].lacks_accents())
    {
        torn[word] |= doubt(&words[word], &words[rival]) != Some(Doubt::Accents)
            && circle(word).any(|like| {
                doubt(&words[like], &words[rival]) == Some(Doubt::Accents) && !are_same(like, rival)
            });
    }
    let mut classes: Vec<_> = (0..words.len()).collect();
    for word in 0..words.len() {
        let is_twin = |other: usize| {
            circle(word).all(|a| are_same(a, other)) && circle(other).all(|a| are_same(a, word))
        };
        let first = circle(word)
            .find(|&other| other < word && torn[other] == torn[word] && (!torn[word] || is_twin(other)));
        classes[word] = first.map_or(word, |first| classes[first]);
    }
    classes
}

/// The verdict that a round would give on two words alone.
pub fn compare(a: &Arc<Word>, b: &Arc<Word>) -> Verdict {
    if let Some(likeness) = likeness(a, b) {
        return Verdict::Same(likeness);
    }
    let mut words = vec![Arc::clone(a), Arc::clone(b)];
    words.sort_by(|a, b| a.spelling().cmp(b.spelling()));
    let matcher = Matcher::new(words, None);
    let qualified =
        || matcher.forms().find_map(|form| matcher.base(form, matcher.mended(form), |other| other != form));
    let is_worth_asking =
        |link: &&Link| matcher.guess(link.surer).odds(matcher.guess(link.suspect)) >= WORTH_ASKING;
    let slip = || matcher.slips().iter().find(is_worth_asking).copied();
    let link = matcher.doubts().first().copied().or_else(slip).or_else(qualified);
    let named_alike = || {
        let [first, second] = [0, 1].map(|at| Naming::of(matcher.mended(FormId::new(at))));
        let (first, second) = first.zip(second)?;
        if first.thing == second.thing {
            return (first.has_description && second.has_description).then_some(Doubt::Description);
        }
        (first.head == second.head && a.is_free_phrase() && b.is_free_phrase()).then_some(Doubt::Kinds)
    };
    match link.map(|link| link.doubt).or_else(named_alike) {
        Some(doubt) => Verdict::Ask(doubt),
        None => Verdict::Different { both_known: a.is_known() && b.is_known() },
    }
}

/// What each word may stand for.
fn guesses(words: &Words, letter: Option<Letter>, pictured: &Pictured) -> IndexVec<FormId, Guess> {
    // Each word keeps what is worked out of it, so the threads first share that work.
    threads::map(&words.raw, WORDS_A_THREAD, |word, (): &mut ()| word.study());
    let near =
        Near::new(&words.raw, link::homophones(words).map(|link| (link.surer.index(), link.suspect.index())));
    let places: Vec<_> = (0..words.len()).collect();
    let guess = |&at: &usize, (): &mut ()| {
        let typed = &words.raw[at];
        let written = near.of(at);
        let mut chances = Guess::weigh(typed, &written, near.reach(at), letter);
        pictured.sway(typed, &written, near.among(at, pictured.words()), &mut chances);
        Guess::new(chances)
    };
    threads::map(&places, WORDS_A_THREAD, guess).into()
}
