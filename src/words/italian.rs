//! The rules of Italian.

use std::convert::identity;

use super::data;
use super::language::Rules;
use super::number::{listed_ordinal, nth};
use super::sound;

#[rustfmt::skip]
pub static RULES: Rules = Rules {
    code: "it",
    english_name: "Italian",
    data: &data::ITALIAN,
    catalogue: include_str!("../../data/it/messages.ftl"),
    keywords: include_str!("../../data/it/keywords.txt"),
    respell: identity,
    capitalises_nouns: false,
    alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    hard_letters: "HJKQWXY",
    articles: &[
        "il", "lo", "la", "l", "i", "gli", "le", "un", "uno", "una", "del", "dello", "della", "dell", "dei",
        "degli", "delle",
    ],
    of_articles: &["del", "dello", "della", "dell", "dei", "degli", "delle"],
    links: &[
        "a", "agli", "ai", "al", "all", "alla", "alle", "allo", "che", "col", "con", "d", "da", "dal", "dall",
        "dalla", "degli", "dei", "del", "dell", "della", "delle", "dello", "di", "e", "ed", "gli", "i", "il",
        "in", "l", "la", "le", "lo", "nel", "nell", "nella", "per", "senza", "su", "sul", "sull", "sulla",
        "un", "una", "uno",
    ],
    elisions: &["all", "d", "dall", "dell", "l", "nell", "sull"],
    plural_links: &[],
    ands: &["e", "ed"],
    placing_links: &[
        "accanto", "che", "contro", "davanti", "dentro", "dietro", "fra", "nel", "nell", "nella", "sopra",
        "sotto", "su", "sul", "sull", "sulla", "tra", "vicino",
    ],
    small_words: &[
        "accanto", "contro", "davanti", "dentro", "dietro", "fra", "loro", "mia", "mio", "quel", "quella",
        "questa", "queste", "questi", "questo", "sopra", "sotto", "sua", "sue", "suo", "suoi", "tra", "tua",
        "tuo",
    ],
    colours: &[
        "arancione", "argentato", "azzurro", "beige", "bianco", "biondo", "blu", "castano", "celeste", "chiaro",
        "dorato", "fucsia", "giallo", "grigio", "lilla", "marrone", "multicolore", "nero", "rosa", "rosso",
        "scuro", "turchese", "verde", "viola",
    ],
    sizes: &[
        "alto", "altro", "antico", "basso", "bel", "bello", "carino", "corto", "enorme", "gigante", "giovane",
        "gran", "grande", "grasso", "grosso", "largo", "lungo", "magro", "minuscolo", "nuovo", "piccolo",
        "sottile", "stretto", "vecchio",
    ],
    counts: &[
        "alcune", "alcuni", "cento", "cinque", "dieci", "dodici", "due", "mille", "molto", "nove", "otto",
        "primo", "qualche", "quattro", "secondo", "sei", "sette", "tanto", "terzo", "tre", "undici", "venti",
    ],
    places: &["centro", "destra", "destro", "fondo", "mezzo", "sinistra", "sinistro"],
    actions: &[
        "acceso", "addormentato", "aperto", "appeso", "caduto", "chiuso", "disteso", "nascosto",
        "parcheggiato", "pieno", "rotto", "rovesciato", "sdraiato", "seduto", "sorridente", "spento", "vuoto",
    ],
    talk: &[
        "ahah", "aiuto", "aspetta", "basta", "boh", "c", "che", "chi", "ciao", "come", "dove", "ecco",
        "finito", "grazie", "ho", "io", "mah", "niente", "no", "non", "nulla", "ok", "ops", "penso", "perche",
        "quando", "quanto", "scusa", "scusate", "si", "sono", "tu", "uffa", "vabbe",
    ],
    talk_starts: &["ci", "cosa", "e", "ma", "manca", "mi", "tempo"],
    doubts_by_ear: true,
    head_first: true,
    has_s_plurals: false,
    x_plurals: &[],
    likely_plurals: &[
        ("chi", "co"), ("ghi", "go"), ("che", "ca"), ("ghe", "ga"), ("i", "o"), ("i", "io"), ("i", "e"),
        ("i", "a"), ("e", "a"), ("e", "ia"),
    ],
    likely_feminines: &[("a", "o"), ("trice", "tore"), ("trici", "tore")],
    knows_all_nouns: false,
    joins_nouns: false,
    sound: sound::italian::of,
    confusions: &["pb", "td", "kg", "fv", "CJ", "nm", "sz"],
    everyday: 0.5,
    mute_endings: b"",
    keyboard: b"qwertyuiop asdfghjkl zxcvbnm",
    cardinal: |number| Some(cardinal(number)),
    ordinal: |number| listed_ordinal(ORDINALS, number),
    ordinal_endings: &["o", "a"],
};

const BELOW_TWENTY: &str = "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici \
    quattordici quindici sedici diciassette diciotto diciannove";
const TENS: &str = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta";
const ORDINALS: &str = "primo secondo terzo quarto quinto sesto settimo ottavo nono decimo";

fn cardinal(number: u32) -> String {
    let then = |rest: u32| if rest == 0 { String::new() } else { cardinal(rest) };
    match number {
        0..20 => nth(BELOW_TWENTY, number),
        20..100 => {
            let tens = nth(TENS, number / 10 - 2);
            // `ventuno`, `ventotto`
            let kept = tens.len() - usize::from(matches!(number % 10, 1 | 8));
            format!("{}{}", &tens[..kept], then(number % 10))
        }
        100..200 => format!("cento{}", then(number % 100)),
        200..1000 => format!("{}cento{}", cardinal(number / 100), then(number % 100)),
        1000..2000 => format!("mille{}", then(number % 1000)),
        2000..1_000_000 => format!("{}mila{}", cardinal(number / 1000), then(number % 1000)),
        1_000_000..2_000_000 => format!("un milione {}", then(number % 1_000_000)),
        _ => format!("{} milioni {}", cardinal(number / 1_000_000), then(number % 1_000_000)),
    }
}
