//! The rules of French.

use std::sync::LazyLock;

use super::fold::bare;
use super::language::Rules;
use super::lexicon::Lexicon;
use super::sound::Before::{Anything, BackVowel, Consonant, End, FrontVowel};
use super::sound::{Before, transcribe};

pub static RULES: Rules = Rules {
    code: "fr",
    lexicon: LazyLock::new(|| Lexicon::new(include_bytes!("../../data/fr/lexicon.fst"))),
    completions: include_bytes!("../../data/fr/completions.fst"),
    hard_letters: "KQUWXYZ",
    articles: &["de la", "de l", "le", "la", "les", "l", "un", "une", "des", "du"],
    links: &[
        "a", "au", "aux", "avec", "d", "dans", "de", "des", "du", "en", "et", "l", "la", "le", "les", "pour",
        "qui", "sans", "sous", "sur", "un", "une",
    ],
    plural_links: &[("aux", "au"), ("les", "le")],
    and: "et",
    descriptions: &[
        "autre", "bas", "blanc", "bleu", "brun", "droit", "fond", "gauche", "grand", "gris", "gros", "haut",
        "jaune", "marron", "noir", "orange", "petit", "rose", "rouge", "roux", "vert", "violet",
    ],
    head_first: true,
    x_plurals: &["au", "eu"],
    likely_inflections: &[
        ("aux", "al"),
        ("aux", "ail"),
        ("trice", "teur"),
        ("euse", "eur"),
        ("enne", "en"),
        ("onne", "on"),
        ("esse", "e"),
        ("men", "man"),
        ("ies", "y"),
        ("a", "um"),
    ],
    sound,
    number_initials: b"zudtqcsshndodtqqsdddvtqcssqqcm",
};

/// Capitals stand for the sounds that no one letter spells: `S` for ch, `A`, `I` and `O` for the nasals.
#[rustfmt::skip]
const SOUNDS: &[(&str, Before, &str)] = &[
    ("sch", Anything, "S"), ("ch", Anything, "S"), ("sh", Anything, "S"), ("ph", Anything, "f"), ("h", Anything, ""),
    ("qu", Anything, "k"), ("q", Anything, "k"), ("sc", FrontVowel, "s"), ("c", FrontVowel, "s"), ("c", Anything, "k"),
    ("gu", FrontVowel, "g"), ("ge", BackVowel, "j"), ("g", End, ""), ("g", FrontVowel, "j"), ("gn", Anything, "ni"),
    ("tion", Anything, "siO"), ("x", Anything, "ks"), ("z", Anything, "s"), ("w", Anything, "u"),
    ("om", End, "om"), ("am", End, "am"), ("emm", Anything, "am"), ("oignon", End, "oniO"),
    // So that `chevo` meets `cheval` as well as `chevaux`.
    ("al", End, "o"),
    ("ain", Consonant, "I"), ("aim", Consonant, "I"), ("ein", Consonant, "I"), ("in", Consonant, "I"), ("im", Consonant, "I"),
    ("yn", Consonant, "I"), ("ym", Consonant, "I"), ("un", Consonant, "I"), ("oin", Consonant, "uI"), ("ien", End, "iI"),
    ("aon", Consonant, "A"), ("an", Consonant, "A"), ("am", Consonant, "A"), ("en", Consonant, "A"), ("em", Consonant, "A"),
    ("on", Consonant, "O"), ("om", Consonant, "O"), ("um", End, "om"),
    ("aill", Anything, "ai"), ("ail", End, "ai"), ("eill", Anything, "ei"), ("eil", End, "ei"), ("euil", End, "ei"),
    ("ill", Anything, "i"), ("ay", Anything, "ei"), ("oy", Anything, "uai"), ("y", Anything, "i"),
    ("eau", Anything, "o"), ("au", Anything, "o"), ("oi", Anything, "ua"), ("ou", Anything, "u"), ("oo", Anything, "u"),
    ("oeu", Anything, "e"), ("eu", Anything, "e"), ("ai", Anything, "e"), ("ei", Anything, "e"),
    ("er", End, "e"), ("u", Anything, "y"),
];

fn sound(spelling: &str) -> String {
    let mut key = String::new();
    for word in spelling.replace("c\u{327}", "s").replace("i\u{308}", "ill").split(' ').map(bare) {
        let unmarked = word.strip_suffix(['s', 'x', 'z']).unwrap_or(&word);
        let heard = unmarked.strip_suffix(['t', 'd', 'p']).unwrap_or(unmarked);
        transcribe(if heard.len() > 1 { heard } else { &word }, SOUNDS, &mut key);
        // Typed without accents, a last `é` looks like a mute `e`.
        if key.len() > 1 && key.ends_with('e') {
            key.pop();
        }
    }
    key
}
