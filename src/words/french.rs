//! The rules of French.

use std::convert::identity;

use num2words::Num2Words;

use super::data;
use super::language::Rules;
use super::sound;

#[rustfmt::skip]
pub static RULES: Rules = Rules {
    code: "fr",
    english_name: "French",
    data: &data::FRENCH,
    catalogue: include_str!("../../data/fr/messages.ftl"),
    keywords: include_str!("../../data/fr/keywords.txt"),
    respell: identity,
    capitalises_nouns: false,
    alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    hard_letters: "KQUWXYZ",
    articles: &["de la", "de l", "le", "la", "les", "l", "un", "une", "des", "du"],
    of_articles: &["des", "du"],
    links: &[
        "a", "au", "aux", "avec", "d", "dans", "de", "des", "du", "en", "et", "l", "la", "le", "les", "pour",
        "qui", "sans", "sous", "sur", "un", "une",
    ],
    elisions: &["d", "l"],
    plural_links: &[("aux", "au"), ("les", "le")],
    ands: &["et"],
    placing_links: &[
        "chez", "contre", "dans", "derriere", "devant", "entre", "parmi", "pres", "qui", "sous", "sur",
        "vers",
    ],
    small_words: &[
        "ce", "ces", "cet", "cette", "chez", "contre", "derriere", "devant", "entre", "leur", "leurs", "ma",
        "mes", "mon", "nos", "notre", "par", "parmi", "pres", "sa", "ses", "son", "ta", "tes", "ton", "vers",
        "vos", "votre",
    ],
    colours: &[
        "argente", "beige", "blanc", "bleu", "blond", "bordeaux", "brun", "clair", "dore", "fonce", "gris",
        "jaune", "kaki", "marron", "mauve", "multicolore", "noir", "orange", "pourpre", "rose", "rouge",
        "roux", "turquoise", "vert", "violet",
    ],
    sizes: &[
        "ancien", "autre", "beau", "bel", "court", "enorme", "epais", "geant", "gigantesque", "grand", "gros",
        "immense", "jeune", "joli", "large", "long", "maigre", "mignon", "mince", "minuscule", "moyen",
        "nouveau", "petit", "vieil", "vieux",
    ],
    counts: &[
        "cent", "cinq", "deux", "deuxieme", "dix", "douze", "huit", "mille", "neuf", "onze", "plusieurs",
        "premier", "quatre", "quelque", "quelques", "sept", "six", "trois", "troisieme", "vingt",
    ],
    places: &["bas", "centre", "droit", "fond", "gauche", "haut", "milieu"],
    actions: &[
        "accroche", "accroupi", "agenouille", "allonge", "allume", "assis", "cache", "casse", "couche",
        "dansant", "debout", "dormant", "endormi", "eteint", "ferme", "gare", "jouant", "lisant", "mangeant",
        "marchant", "nageant", "ouvert", "penche", "perche", "plein", "pleurant", "pose", "renverse",
        "sautant", "souriant", "suspendu", "tombe", "vide",
    ],
    talk: &[
        "alors", "attends", "attendez", "aucun", "aucune", "bof", "ca", "ceci", "cela", "cest", "combien",
        "comment", "desole", "desolee", "elle", "encore", "euh", "fini", "il", "jai", "je", "jsp", "lol",
        "mdr", "non", "nous", "ok", "on", "oui", "oups", "pourquoi", "ptdr", "quand", "que", "quel", "quelle",
        "quoi", "termine", "toi", "trop", "tu", "voila", "vous", "zut",
    ],
    talk_starts: &[
        "bonjour", "bonsoir", "bravo", "c", "j", "merci", "moi", "pardon", "pas", "qu", "rien", "salut", "t",
        "y",
    ],
    doubts_by_ear: true,
    head_first: true,
    has_s_plurals: true,
    x_plurals: &["au", "eu"],
    likely_plurals: &[("aux", "al"), ("aux", "ail"), ("men", "man"), ("ies", "y"), ("a", "um")],
    likely_feminines: &[("trice", "teur"), ("euse", "eur"), ("enne", "en"), ("onne", "on"), ("esse", "e")],
    knows_all_nouns: true,
    joins_nouns: false,
    sound: sound::french::of,
    confusions: &["pb", "td", "kg", "fv", "Sj", "nm", "eE"],
    everyday: 2.0,
    mute_endings: b"destpx",
    keyboard: b"azertyuiop qsdfghjklm wxcvbn",
    cardinal: |number| Num2Words::new(number).lang(num2words::Lang::French).to_words().ok(),
    ordinal: |number| Num2Words::new(number).lang(num2words::Lang::French).ordinal().to_words().ok(),
    ordinal_endings: &["ie\u{300}me", "ieme", "e\u{300}me", "eme", "e\u{300}re", "ere", "er", "re", "e"],
};
