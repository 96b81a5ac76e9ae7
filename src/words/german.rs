//! The rules of German.

use super::data;
use super::fold::{bare, with_umlauts};
use super::language::Rules;
use super::number::{listed_ordinal, nth};
use super::sound;

#[rustfmt::skip]
pub static RULES: Rules = Rules {
    code: "de",
    english_name: "German",
    data: &data::GERMAN,
    catalogue: include_str!("../../data/de/messages.ftl"),
    keywords: include_str!("../../data/de/keywords.txt"),
    respell,
    capitalises_nouns: true,
    alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    hard_letters: "CQXY",
    articles: &["der", "die", "das", "den", "dem", "ein", "eine", "einen", "einem", "einer", "ne", "nen"],
    of_articles: &[],
    links: &[
        "am", "an", "auf", "aus", "bei", "beim", "das", "dem", "den", "der", "des", "die", "ein", "eine",
        "einem", "einen", "einer", "eines", "fu\u{308}r", "im", "in", "mit", "ohne", "und", "vom", "von", "zu",
        "zum", "zur",
    ],
    elisions: &[],
    plural_links: &[],
    ands: &["und"],
    placing_links: &[
        "am", "an", "auf", "bei", "beim", "hinter", "im", "in", "neben", "uber", "unter", "vor", "zwischen",
    ],
    small_words: &[
        "dein", "deine", "diese", "dieser", "dieses", "hinter", "ihr", "ihre", "mein", "meine", "neben", "sein",
        "seine", "uber", "unser", "unsere", "unter", "vor", "zwischen",
    ],
    colours: &[
        "beige", "blau", "blond", "braun", "bunt", "dunkel", "gelb", "golden", "grau", "grun", "hell", "lila",
        "orange", "pink", "rosa", "rot", "schwarz", "silbern", "turkis", "violett", "weiss",
    ],
    sizes: &[
        "alt", "ander", "breit", "dick", "dunn", "gross", "hoch", "hoh", "hubsch", "jung", "klein", "kurz",
        "lang", "neu", "niedlich", "riesig", "schmal", "schon", "suss", "winzig",
    ],
    counts: &[
        "acht", "drei", "dritt", "einig", "elf", "erst", "funf", "hundert", "mehrer", "neun", "sechs", "sieben",
        "tausend", "viel", "vier", "zehn", "zwanzig", "zwei", "zweit", "zwolf",
    ],
    places: &["hinten", "link", "links", "mitte", "oben", "recht", "rechts", "unten", "vorn", "vorne"],
    actions: &[
        "fliegend", "geparkt", "geschlossen", "hangend", "kaputt", "lachend", "laufend", "leer", "liegend",
        "offen", "schlafend", "schwimmend", "sitzend", "spielend", "springend", "stehend", "tanzend",
        "versteckt", "voll", "weinend", "zerbrochen",
    ],
    talk: &[
        "bin", "bitte", "boah", "danke", "du", "egal", "es", "fertig", "haha", "hallo", "hmm", "ich", "ist",
        "ja", "lol", "nein", "nicht", "nichts", "nix", "ok", "okay", "sorry", "tja", "tschuss", "ups", "wann",
        "warum", "was", "wer", "wie", "wir", "wo",
    ],
    talk_starts: &["echt", "hab", "habe", "kein", "keine", "mehr", "mir", "noch", "so", "warte"],
    doubts_by_ear: true,
    head_first: false,
    has_s_plurals: false,
    x_plurals: &[],
    likely_plurals: &[("en", ""), ("er", ""), ("n", ""), ("e", "")],
    likely_feminines: &[("innen", ""), ("in", "")],
    knows_all_nouns: false,
    joins_nouns: true,
    sound: sound::german::of,
    confusions: &["pb", "td", "kg", "fv", "SX", "nm", "sz"],
    everyday: 1.0,
    mute_endings: b"h",
    keyboard: b"qwertzuiop asdfghjkl yxcvbnm",
    cardinal: |number| Some(if number % 100 == 1 { cardinal(number) + "s" } else { cardinal(number) }),
    ordinal: |number| listed_ordinal(ORDINALS, number),
    ordinal_endings: &["ter", "te"],
};

/// `Baer` is `Bär`, but the lexicon has `Poet` and `Duell` as they are.
fn respell(spelling: String) -> String {
    let respelt = |word: &str| {
        let marked = with_umlauts(word);
        let is_listed = || RULES.data.look_up(&bare(word), word).iter().any(|found| found.exact);
        if marked != word && is_listed() { word.to_owned() } else { marked }
    };
    spelling.split(' ').map(respelt).collect::<Vec<_>>().join(" ")
}

const BELOW_TWENTY: &str = "null ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn \
    vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn";
const TENS: &str = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig";
const ORDINALS: &str = "erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte";

fn cardinal(number: u32) -> String {
    let then = |rest: u32| if rest == 0 { String::new() } else { cardinal(rest) };
    let times = |count: u32| if count == 1 { String::new() } else { cardinal(count) };
    match number {
        0..20 => nth(BELOW_TWENTY, number),
        20..100 if number.is_multiple_of(10) => nth(TENS, number / 10 - 2),
        20..100 => format!("{}und{}", cardinal(number % 10), nth(TENS, number / 10 - 2)),
        100..1000 => format!("{}hundert{}", times(number / 100), then(number % 100)),
        1000..1_000_000 => format!("{}tausend{}", times(number / 1000), then(number % 1000)),
        1_000_000..2_000_000 => format!("eine Million {}", then(number % 1_000_000)),
        _ => format!("{} Millionen {}", cardinal(number / 1_000_000), then(number % 1_000_000)),
    }
}
