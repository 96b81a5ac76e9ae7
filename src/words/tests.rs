use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;

use super::*;

fn verdict(a: &str, b: &str, lang: Lang, vocabulary: &mut Vocabulary) -> Verdict {
    compare(&vocabulary.word(a, lang), &vocabulary.word(b, lang))
}

/// Whether a row of a list has its effect.
fn is_in_effect(list: &str, words: &[Arc<Word>]) -> bool {
    let first = &words[0];
    let others = &words[1..];
    let holds = |other: &Arc<Word>| match compare(first, other) {
        Verdict::Same(_) => !list.contains('-'),
        // The list parts two words, which may yet be a slip for each other.
        Verdict::Ask(Doubt::Typo | Doubt::Sound | Doubt::Homophone | Doubt::Doubled)
            if list.ends_with("-unrelated") =>
        {
            true
        }
        Verdict::Ask(_) => list.contains("-also-") || list == "accents-distinct",
        Verdict::Different { .. } => list.ends_with("-unrelated"),
    };
    match list {
        "things" => words.iter().all(|word| word.is_thing()),
        "not-things" => words.iter().all(|word| !word.is_thing()),
        "kinds" => words.iter().all(|word| word.is_kind()),
        "names" => words.iter().all(|word| word.is_name()),
        "short-forms" => {
            others.iter().all(|short| !matches!(compare(first, short), Verdict::Different { .. }))
        }
        "diminutives-unrelated" => {
            alias::of(first).iter().all(|(full, _)| full.len() >= first.letters().len())
        }
        "phrases" => first.is_set_phrase(),
        "rare" => first.is_known() && !(first.is_common() && first.is_exact()),
        _ => first.is_known() && others.iter().all(holds),
    }
}

/// Fails when a list was edited and the lexicon was not built again, or when two lists disagree.
#[test]
fn every_row_of_every_list_is_in_the_lexicon() {
    let mut vocabulary = Vocabulary::default();
    let mut wrong = Vec::new();
    let mut rows = 0;
    for lang in Lang::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(lang.code());
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let Some(list) = path
                .file_name()
                .unwrap()
                .to_str()
                .unwrap()
                .strip_suffix(".txt")
                .filter(|&list| !["keywords", "drawings"].contains(&list))
            else {
                continue;
            };
            let text = std::fs::read_to_string(&path).unwrap();
            for row in text.lines().filter(|row| !row.starts_with('#') && !row.is_empty()) {
                let words: Vec<_> = row.split(", ").map(|word| vocabulary.word(word, lang)).collect();
                rows += 1;
                if !is_in_effect(list, &words) {
                    wrong.push(format!("{}/{list}: {row}", lang.code()));
                }
            }
        }
    }
    assert!(rows > 4000 && wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn articles_and_counts_are_dropped_but_never_the_whole_entry() {
    let forms = [
        ("De l'eau", "eau"),
        ("les 3 chats", "chats"),
        ("2x chien", "chien"),
        ("la", "la"),
        ("4 x 4", "4 x 4"),
        ("des a jouer", "des a jouer"),
        ("un-deux", "un deux"),
    ];
    for (text, form) in forms {
        assert_eq!(Lang::French.form(text), form);
    }
    assert_eq!(Lang::English.form("A-frame"), "a frame");
}

#[test]
fn a_number_has_the_initial_of_its_name() {
    let mut vocabulary = Vocabulary::default();
    for (text, in_each_language) in [
        ("4x4", "QFCQV"),
        ("2cv", "DTDDZ"),
        ("20", "VTVVZ"),
        ("747", "SSSSS"),
        ("1000", "MOMMT"),
        ("80000", "QEOOA"),
    ] {
        let initials = Lang::ALL.map(|lang| vocabulary.word(text, lang).spoken_initial().unwrap().as_char());
        assert_eq!(String::from_iter(initials), in_each_language, "{text}");
    }
}

#[test]
fn numbers_are_read_out_in_spanish_italian_and_german() {
    for (digits, names) in [
        ("1", ["uno", "uno", "eins"]),
        ("16", ["dieciseis", "sedici", "sechzehn"]),
        ("28", ["veintiocho", "ventotto", "achtundzwanzig"]),
        ("31", ["treintayuno", "trentuno", "einunddreissig"]),
        ("100", ["cien", "cento", "hundert"]),
        ("101", ["cientouno", "centouno", "hunderteins"]),
        (
            "2550",
            ["dosmilquinientoscincuenta", "duemilacinquecentocinquanta", "zweitausendfunfhundertfunfzig"],
        ),
        ("3000000", ["tresmillones", "tremilioni", "dreimillionen"]),
    ] {
        let read = [Lang::Spanish, Lang::Italian, Lang::German]
            .map(|lang| fold::bare(&number::read_out(digits, lang).unwrap()));
        assert_eq!(read, names);
    }
    assert_eq!(number::read_out("3er", Lang::Spanish).unwrap(), "tercero");
    assert_eq!(number::read_out("0o", Lang::Italian), None);
}

#[test]
fn a_crowd_finds_slips_of_one_edit_and_of_one_sound_only() {
    let mut vocabulary = Vocabulary::default();
    let named = ["chapeau", "chapo", "chpaeau", "crocodile", "crocdiel"].map(String::from);
    let mut words: Vec<_> = (0..CROWD)
        .map(|number| format!("z{number}"))
        .chain(named)
        .map(|text| vocabulary.word(&text, Lang::French))
        .collect();
    words.sort_by(|a, b| a.spelling().cmp(b.spelling()));
    let matcher = Matcher::new(words, None);
    let spelling = |form: FormId| matcher.word(form).spelling();
    let mut found: Vec<_> =
        matcher.slips().iter().map(|link| (spelling(link.suspect), spelling(link.surer))).collect();
    found.retain(|&(_, surer)| ["chapeau", "crocodile"].contains(&surer));
    assert_eq!(found, [("chapo", "chapeau"), ("chpaeau", "chapeau")]);
    assert_eq!(verdict("crocodile", "crocdiel", Lang::French, &mut vocabulary), Verdict::Ask(Doubt::Typo));
}

fn entry() -> impl Strategy<Value = String> {
    "(le |2 )?(p[aâ]t[eé]|chat|chatte|cheva(l|ux)|fil|glass|cuisini(er|ère)|[a-e]{1,4})(s|x|e|es)?([ -](noir|noires|de terre|fil))?"
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn verdicts_are_symmetric(a in entry(), b in entry(), lang in prop::sample::select(&Lang::ALL)) {
        let mut vocabulary = Vocabulary::default();
        prop_assert_eq!(verdict(&a, &b, lang, &mut vocabulary), verdict(&b, &a, lang, &mut vocabulary));
    }

    #[test]
    fn any_text_is_the_same_as_itself(text in "\\PC{0,12}", lang in prop::sample::select(&Lang::ALL)) {
        prop_assert_eq!(verdict(&text, &text, lang, &mut Vocabulary::default()), Verdict::Same(Likeness::Typing));
    }

    #[test]
    fn the_words_of_a_class_are_all_the_same_as_each_other(texts in prop::collection::vec(entry(), 2..10)) {
        let mut vocabulary = Vocabulary::default();
        let mut words: Vec<_> = texts.iter().map(|text| vocabulary.word(text, Lang::French)).collect();
        words.sort_by(|a, b| a.spelling().cmp(b.spelling()));
        words.dedup_by(|a, b| a.spelling() == b.spelling());
        let matcher = Matcher::new(words, None);
        let doubts = matcher.doubts();
        for (a, b) in matcher.forms().flat_map(|a| matcher.forms().take(a.index()).map(move |b| (a, b))) {
            let is_same = likeness(matcher.word(a), matcher.word(b)).is_some();
            let is_asked = doubts.iter().any(|link| [(a, b), (b, a)].contains(&(link.surer, link.suspect)));
            let is_merged = matcher.class(a) == matcher.class(b);
            prop_assert!(if is_same { is_merged != is_asked } else { !is_merged }, "{} and {}", matcher.word(a).spelling(), matcher.word(b).spelling());
        }
    }
}
