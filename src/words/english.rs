//! The rules of English.

use std::convert::identity;

use num2words::Num2Words;

use super::data;
use super::language::Rules;
use super::sound;

#[rustfmt::skip]
pub static RULES: Rules = Rules {
    code: "en",
    english_name: "English",
    data: &data::ENGLISH,
    catalogue: include_str!("../../data/en/messages.ftl"),
    keywords: include_str!("../../data/en/keywords.txt"),
    respell: identity,
    capitalises_nouns: false,
    alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    hard_letters: "QUXYZ",
    articles: &["the", "a", "an"],
    of_articles: &[],
    links: &["a", "an", "and", "at", "for", "from", "in", "of", "on", "the", "to", "under", "with"],
    elisions: &[],
    plural_links: &[],
    ands: &["and"],
    placing_links: &[
        "above", "at", "behind", "below", "beside", "by", "in", "inside", "near", "next", "on", "over",
        "that", "under", "who",
    ],
    small_words: &[
        "above", "behind", "below", "beside", "by", "her", "his", "inside", "into", "its", "my", "near",
        "next", "our", "over", "some", "that", "their", "these", "this", "those", "your",
    ],
    colours: &[
        "beige", "black", "blond", "blonde", "blue", "brown", "dark", "golden", "gray", "green", "grey",
        "maroon", "orange", "pale", "pink", "purple", "red", "turquoise", "violet", "white", "yellow",
    ],
    sizes: &[
        "another", "beautiful", "big", "cute", "enormous", "fat", "giant", "huge", "large", "little", "long",
        "massive", "narrow", "new", "nice", "old", "other", "pretty", "short", "small", "tall", "thick",
        "thin", "tiny", "wide", "young",
    ],
    counts: &[
        "eight", "eleven", "few", "first", "five", "four", "hundred", "many", "nine", "one", "second",
        "seven", "several", "six", "ten", "third", "three", "twelve", "twenty", "two",
    ],
    places: &["bottom", "center", "centre", "left", "middle", "right", "top"],
    actions: &[
        "asleep", "broken", "closed", "crying", "dancing", "eating", "empty", "fallen", "flying", "full",
        "hanging", "hidden", "jumping", "lying", "open", "parked", "playing", "running", "sitting",
        "sleeping", "smiling", "standing", "walking",
    ],
    talk: &[
        "are", "bye", "done", "dunno", "finished", "hello", "hey", "hi", "how", "idk", "im", "is", "it",
        "lol", "nope", "not", "nothing", "ok", "okay", "omg", "oops", "sorry", "thanks", "too", "we", "what",
        "whats", "when", "where", "who", "why", "yeah", "yes", "you",
    ],
    talk_starts: &["cant", "dont", "i", "no", "thank", "that", "wait"],
    doubts_by_ear: false,
    head_first: false,
    has_s_plurals: true,
    x_plurals: &[],
    likely_plurals: &[("ies", "y"), ("ves", "f"), ("ves", "fe"), ("es", ""), ("men", "man")],
    likely_feminines: &[],
    knows_all_nouns: true,
    joins_nouns: false,
    sound: sound::english::of,
    confusions: &["pb", "td", "kg", "fvT", "SCj", "nm"],
    everyday: 0.3,
    mute_endings: b"e",
    keyboard: b"qwertyuiop asdfghjkl zxcvbnm",
    cardinal: |number| Num2Words::new(number).lang(num2words::Lang::English).to_words().ok(),
    ordinal: |number| Num2Words::new(number).lang(num2words::Lang::English).ordinal().to_words().ok(),
    ordinal_endings: &["st", "nd", "rd", "th"],
};
