use encoding_rs::WINDOWS_1252;
use proptest::prelude::*;
use proptest::sample::select;
use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::problem::{Problem, Warning};
use crate::words::Letter;

/// The entries of `player`'s file in a French round, a possible heading marked with `?`.
fn read_as(
    player: &str,
    letter: char,
    name: &str,
    bytes: &[u8],
) -> Result<(Vec<String>, Vec<Warning>), SheetFault> {
    let Content::Text(text) = open(name, bytes)? else { panic!("{name} is no sheet") };
    let mut warnings = Vec::new();
    let draft = Draft::parse(&text, Player::new(player), name.into())?;
    match draft.finish(Letter::of(letter).unwrap(), Lang::French, &mut Vocabulary::default(), &mut warnings) {
        Ok(sheet) => Ok((
            sheet
                .entries
                .iter()
                .map(|entry| format!("{}{}", entry.text, if entry.may_be_heading { "?" } else { "" }))
                .collect(),
            warnings,
        )),
        Err(Problem::Sheet { fault, .. }) => Err(fault),
        Err(other) => panic!("{other:?}"),
    }
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/fixtures/documents/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<String, SheetFault> {
    read_as("Colin", 'C', name, bytes.as_ref()).map(|(entries, _)| entries.join("|"))
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (text, entries) in cases {
        assert_eq!(read("colin.txt", text).as_deref(), Ok(*entries), "{text:?}");
    }
}

#[test]
fn decoration_is_no_part_of_an_entry() {
    check(&[
        (
            "1) coq\n2.cube\n3 – cage\n10°  clou\n(5) cerf\na) cil\niv. cor\n7.",
            "coq|cube|cage|clou|cerf|cil|cor",
        ),
        (
            "☐ coq\n- [ ] cube\n* [X] cage\n✅ clou\n> **cerf**\n_cil_\no\tcor",
            "coq|cube|cage|clou|cerf|cil|cor",
        ),
        ("“coq” !\n'cube'.\n🐓 cage 🐓\ncl\u{AD}ou\u{200D}\n---\n...", "coq|cube|cage|clou"),
        ("```csv\ncoq\n```", "coq"),
        ("coq, ~~clou ~~, cil, ~~cor~~, cube ~~clé,~~ cage", "coq|cil|cube|cage"),
        ("~~ clou ~~, ~~cor~~, coq", "clou|coq"),
        ("coq, ~~clou, cil~~, cube ~~ cage\nc\u{336}l\u{336}é\u{336}", "coq|cube ~~ cage"),
        ("# titre, sous-titre\ncoq # sur le toit\n  #cube\ncage", "coq|cage"),
        ("coq\x1b[2J\ncube\x1b]0;titre\x07\n\u{202E}cage", "coq|cube|cage"),
        (
            "4x4\n3 coqs\n3-D\n1,5 litre\n2.5 litres\nM. Propre\nT. rex",
            "4x4|3 coqs|3-D|1,5 litre|2.5 litres|M. Propre|T. rex",
        ),
    ]);
}

#[test]
fn separators_part_entries_but_not_notes_or_compounds() {
    check(&[
        (
            "coq,cube ; cage\tclou / cerf-volant - cil – cor • cep | col",
            "coq|cube|cage|clou|cerf-volant|cil|cor|cep|col",
        ),
        (
            "carte (à jouer, as - pique), carte [routière; pliée].",
            "carte (à jouer, as - pique)|carte [routière; pliée]",
        ),
        ("coq (rouge, cube, cage (dorée), clou :)", "coq (rouge, cube, cage (dorée), clou :)"),
        ("coq (rouge, cube, cage", "coq (rouge|cube|cage"),
    ]);
}

#[test]
fn what_stands_between_answers_parts_them() {
    for text in [
        "☐ coq ☐ cube",
        "coq 🐓 cube 🎲",
        "1) coq 2) cube",
        "-coq -cube",
        "Coq. Cube !",
        "«coq»«cube»",
        "o coq\no cube",
        "1\ncoq\n2\ncube",
        "n°1 coq\nn°2 cube",
    ] {
        assert_eq!(read("colin.txt", text).unwrap().to_lowercase(), "coq|cube", "{text:?}");
    }
    check(&[(
        "coq 🐓 (rouge)\nchien St. Bernard\nchapeau \"melon\"\nEnvoyé de mon iPhone",
        "coq (rouge)|chien St. Bernard|chapeau melon",
    )]);
}

#[test]
fn words_that_go_with_a_heading_are_asked_about() {
    check(&[
        ("Manche 1 - coq, cube", "coq?|cube?"),
        ("Manche 1 : coq\ncil", "coq?|cil"),
        ("manche 3 chaise", "chaise?"),
        ("chaise manche n°3 lettre C clou", "chaise?|clou?"),
        ("Colin round 2 chapeau melon", "chapeau melon?"),
        ("Manche 1 coq cube cage", "coq|cube|cage"),
        ("Manche 1 C coq, cube, cage", "coq|cube|cage"),
        ("coq, cube :", "coq?|cube?"),
        ("coq cube cage :", "coq?|cube?|cage?"),
        ("Image : coq", "coq?"),
    ]);
    let quiet =
        read_as("Marie", 'M', "marie.txt", "Marie - Manche 3 - lettre M\nMots en M :\nmur".as_bytes());
    assert_eq!(quiet, Ok((vec!["mur".to_owned()], Vec::new())));
    let signed = |text: &str| read_as("Camille", 'C', "camille.txt", text.as_bytes()).unwrap().0.join("|");
    assert_eq!(
        [signed("Camille (8 ans)\ncoq"), signed("camille dupont\ncoq")],
        ["coq", "camille dupont?|coq"]
    );
}

#[test]
fn texts_that_are_joined_read_as_each_does_alone() {
    let texts = [
        "coq\ncube",
        "Colin\ncil",
        "Lettre C\nNom : Colin\ncor",
        "Mes mots\n1\ncep\n2\ncol",
        "cage clou cerf",
        "Colin Maillard\ncar",
        "manche 3 chaise",
    ];
    let alone = |text: &str| read("colin.txt", text).unwrap();
    for (first, second) in texts.iter().flat_map(|first| texts.map(|second| (*first, second))) {
        let joined = join([first, second], &Player::new("Colin"), None, &mut Vocabulary::default()).text;
        assert_eq!(alone(&joined), format!("{}|{}", alone(first), alone(second)), "{joined:?}");
    }
    let plain = join(["coq", "cube, cil"], &Player::new("Colin"), None, &mut Vocabulary::default());
    assert_eq!(plain.text, "coq\ncube, cil\n");
}

#[test]
fn headings_are_no_answers() {
    // A `colin` is a fish, so the name alone may be an answer.
    check(&[
        ("COLIN\nRound #2\nLettre C\n25/12/2026\nChoses vues :\ncoq", "COLIN?|coq"),
        ("Prénom : Colin\nLettre : C\n2ème manche\ncoq", "coq"),
        ("Colin - manche n°2 - chez Mamie\ncoq", "coq"),
        ("Colin : coq, cube\n[20:01] Colin: cage\n20:02 Colin : clou", "coq|cube|cage|clou"),
        ("Manche 2 : coq, cube", "coq|cube"),
        ("Mots en C : coq", "coq"),
        ("Chez Mamie (manche 2)\nManche du 25/12\ncoq", "coq"),
        ("coq, cube, liste :)", "coq|cube|liste"),
        ("coq, mots croisés : cube, cage", "coq|mots croisés : cube|cage"),
        ("Voici ma liste : coq", "coq"),
        ("Manche 2 : 2 coqs, un cube", "2 coqs|un cube"),
        ("Animaux : coq, cerf\nCuisine : couteau, cuillère", "coq|cerf|Cuisine?|couteau|cuillère"),
        ("Colin Maillard\ncoq", "Colin Maillard?|coq"),
        ("coq\ncolin", "coq|colin"),
    ]);
    let answers = read_as(
        "Marie",
        'M',
        "marie.txt",
        "Marie\n1. manche\n2 manches, manche, 3 moutons\nmanche (2 fois)".as_bytes(),
    )
    .unwrap()
    .0;
    assert_eq!(answers, ["manche", "2 manches", "manche", "3 moutons", "manche (2 fois)"]);
}

#[test]
fn spaces_alone_split_a_list_but_not_its_phrases() {
    check(&[
        ("coq cube cochon d'Inde chapeau melon", "coq|cube|cochon d'Inde|chapeau melon"),
        (
            "cage à canari coq rouge table cube (en bois) 3 clous",
            "cage à canari|coq rouge|table|cube (en bois)|3 clous",
        ),
        ("le coq la cage du chocolat et un cube", "le coq|la cage|du chocolat|un cube"),
        ("coq/cube/cage", "coq|cube|cage"),
        ("coqu et cadre et car et cage", "coqu|cadre|car|cage"),
        ("Lettre C coq cube cage", "coq|cube|cage"),
        ("Manche 1\nColin : coq cube cage", "coq|cube|cage"),
        ("coq cube", "coq cube"),
        ("coq cube cage\nclou", "coq|cube|cage|clou"),
        ("clou, coq chemin de fer cage, cor cil cep", "clou|coq|chemin de fer|cage|cor|cil|cep"),
        ("clou, chateau citrouile cube", "clou|chateau|citrouile|cube"),
        ("clou, chat coiffé cache", "clou|chat coiffé cache"),
    ]);
    let warnings = |text: &str| read_as("Zoé", 'C', "zoe.txt", text.as_bytes()).unwrap().1;
    assert!(matches!(warnings("coq cube cage")[..], [Warning::SplitOnSpaces { .. }]));
    assert!(matches!(warnings("clou\ncoq-cube-cage")[..], [Warning::RunOn { line: 2, .. }]));
    assert!(matches!(warnings("clou, coq et cube")[..], [Warning::RunOn { line: 1, .. }]));
    assert_eq!(warnings("clou, chien de chasse, cuillère à café cassée"), []);
    assert_eq!(read("colin.txt", "coquelicot ".repeat(30)).unwrap().matches('|').count(), 29);
}

#[test]
fn a_spreadsheet_of_one_row_or_column_is_a_sheet() {
    for text in [
        "coq;;\r\n;;\r\n\"cube (gris, dur)\";;\r\n",
        "sep=;\ncoq;cube (gris, dur)",
        ",coq\n,cube (gris, dur)",
        "coq\n\"cube (gris, dur)",
    ] {
        assert_eq!(read("colin.csv", text).as_deref(), Ok("coq|cube (gris, dur)"), "{text:?}");
    }
    assert_eq!(read("colin.csv", "coq (noir;cube :);cage").as_deref(), Ok("coq (noir|cube|cage"));
    assert_eq!(read("colin.csv", "coq\ncil | cor\ncube").as_deref(), Ok("coq|cil|cor|cube"));
    assert_eq!(open("all.csv", b"Alice;Bruno\ncoq;\n"), Ok(Content::Grid));
}

#[test]
fn other_files_are_known_for_what_they_are() {
    let cases: [(&str, &[u8], _); 6] = [
        ("colin.txt", b"\x89PNG\r\n", Binary::Picture),
        ("image.svg", b"coq", Binary::Picture),
        ("colin", b"%PDF-1.4", Binary::Pdf),
        ("colin.xlsx", b"\xD0\xCF\x11\xE0", Binary::Workbook),
        ("colin.doc", b"\xD0\xCF\x11\xE0", Binary::Document),
        ("colin", b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0\x01", Binary::Other),
    ];
    for (name, bytes, kind) in cases {
        assert_eq!(open(name, bytes), Ok(Content::Binary(kind)), "{name}");
    }
}

#[test]
fn a_joining_word_makes_no_other_word() {
    let (entries, _) = read_as("Zoé", 'B', "zoe.txt", b"bleu et bateau et bou et banane").unwrap();
    assert_eq!(entries, ["bleu", "bateau", "bou", "banane"]);
}

#[test]
fn text_with_nuls_or_broken_letters_is_refused() {
    let unmarked: Vec<_> = "coq\ncube".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&unmarked[..], b"coq\0cube\n", &[0; 9], b"\xEF\xBB\xBFcl\xE9\n"] {
        assert_eq!(open("colin.txt", bytes), Err(SheetFault::NotText), "{bytes:?}");
    }
}

#[test]
fn a_sheet_that_looks_a_little_like_our_output_is_a_sheet() {
    for text in [
        "Je vois un coq, une cage qui est ouverte.",
        "note : coq cil clou cube.",
        "Noté : chat, chien, cube.",
        "error: a cat is here.",
        "Time is up!",
        "Aperçu de la manche 1\ncoq",
        "Made with kaleidos, coq, cube",
        "rank, player, coq",
        "letter = 'C'\n[coq], [cube]",
        "A cat, a cage that is closed.",
    ] {
        assert!(matches!(open("colin.txt", text.as_bytes()), Ok(Content::Text(_))), "{text}");
    }
    for heading in ["Joueur : Colin", "Joueur", "Player  Colin", "Joueur  Mots", "Verdict", "lettre = 'C'"] {
        let text = format!("{heading}\n────────────────\ncoq\n");
        assert!(read("colin.txt", text).unwrap().ends_with("coq"));
    }
    check(&[("note: il manque la fin de la liste.\ncoq", "note: il manque la fin de la liste|coq")]);
}

#[test]
fn each_limit_holds_to_the_last_unit() {
    let padded = |size: usize| format!("coq\n{}", "\n".repeat(size - 4));
    assert!(read("a", padded(MOST_TEXT)).is_ok());
    assert_eq!(read("a", padded(MOST_TEXT + 1)), Err(SheetFault::TooLarge { mebibytes: 1 }));
    for separator in ["\n", ",", " "] {
        assert!(read("a", format!("coq{separator}").repeat(MOST_ENTRIES)).is_ok());
        assert!(matches!(
            read("a", format!("coq{separator}").repeat(MOST_ENTRIES + 1)),
            Err(SheetFault::TooManyEntries { .. })
        ));
    }
    assert!(matches!(read("a", "cil : coq, cor\n".repeat(700)), Err(SheetFault::TooManyEntries { .. })));
    assert!(read("a", "é".repeat(LONGEST_ENTRY)).is_ok());
    assert_eq!(
        read("a", format!("coq\n{}", "é".repeat(LONGEST_ENTRY + 1))),
        Err(SheetFault::LongEntry { line: 2, limit: LONGEST_ENTRY })
    );
    assert!(matches!(read("a", "coq de ".repeat(40)), Err(SheetFault::LongEntry { .. })));
}

#[test]
fn a_player_keeps_their_name_through_copies_and_conversions() {
    for name in [
        "CHLOE",
        "chloé.txt.TXT",
        "Chloe\u{301}.docx",
        "chloe(2).md",
        "Chloé - Copie (3).txt",
        "chloe copy 2.rtf",
        "Copie de chloe.odt",
        "chloe.xlsx",
        "chloe (copie 1).txt",
        "chloe (3e copie).txt",
        "chloe (Copy 2).txt",
        "chloe (Léa's conflicted copy 2026-12-25 (1)).txt",
        "chloe (Copie en conflit de Léa 2026-12-25).txt",
        "chloe (Conflit de casse).txt",
        "chloe (case clash from 2026-12-25 201010).txt",
        "chloe (SFConflict lea@example.org 2026-12-25-20-10-10).txt",
        "chloe (lea@example.org 2).txt",
        "chloe (# Edit conflict 2026-12-25 md53b7C #) (# Name clash 2026-12-25 69e4p8C #).txt",
        "chloe [conflicted 2].txt",
        "chloe.sync-conflict-20261225-201010-ABCDEFG.txt",
        "chloe_conflict-20261225-201010.txt",
        "chloe_conflict_20261225_201010_AbCdEfGhIj.txt",
        "chloe_conf(1).txt",
        "chloe_Salon_Dec-25-201010-2026_CaseConflict_1.txt",
        "chloe-DESKTOP-1A2B3C4-2.txt",
        "chloe.Conflict2.txt",
        "chloe.txt.conflict1",
        "chloe.txt (Conflict a4ab3033)",
    ] {
        assert_eq!(Player::of_file(name), Player::new("Chloé"), "{name}");
    }
    for name in
        ["chloe 2.txt", "chloe.b.txt", "chloee.txt", "chloe (CM2).txt", "chloe [2].txt", "chloe-laptop.txt"]
    {
        assert_ne!(Player::of_file(name), Player::new("Chloé"), "{name}");
    }
    for name in ["", " ", "..", "../a", "a\\b", ".a", "~$a", "a:b", "CON", "com1", "a (1)", "a.txt", "a\x1b"]
    {
        assert!(Player::checked(name).is_none(), "{name:?}");
    }
}

/// Found by random input: each gave an entry that a ruling could not name, or a tab in its text.
#[test]
fn odd_lines_give_entries_that_can_be_named() {
    for line in ["[(0ÿ: ? ©** © ?: ? ©** © ??][o$]", "0˝[ù", "coq{a\tb]", "un~~~~~a~~~~~b~~~~~c"] {
        exercise("sheet", line.as_bytes());
    }
}

pub const MARKS: &str = r#"(coq|cé|œ|Alice|Manche|Nom|Mots|de|le|x|1|20:01|[ \n\t,;:.#"'()\[\]{}/\\-]|\\u233|\\'e|\\par|<w:t>|</w:t>|&amp;|\x1b|\u{301}|🐓){0,24}"#;
const PARSERS: [&str; 6] = ["sheet", "csv", "rtf", "xml", "xlsx", "name"];

fn encoded(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => text.nfd().collect::<String>().into(),
        3 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        4 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => WINDOWS_1252.encode(text).0.into(),
    }
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn a_clean_list_survives_every_encoding_and_separator(
        words in prop::collection::vec(select(&["coq", "clé", "École", "île", "boîte", "cœur", "Œuf", "Île", "maïs", "noël", "pomme d’amour", "garçon", "sac à dos", "flûte", "Âne", "fenêtre", "côte (d’agneau)", "chèvre"]), 2..7),
        separator in select(&["\n", "\r\n", "\r", ", ", ";", "\t", " / ", " - ", "\n• ", "…\n", "\n– "]),
        encoding in 0..6_usize,
    ) {
        prop_assert_eq!(read("colin.txt", encoded(&words.join(separator), encoding)), Ok(words.join("|")));
    }

    #[test]
    fn no_bytes_make_a_reader_panic(parser in select(&PARSERS), bytes in prop::collection::vec(any::<u8>(), 0..80)) {
        exercise(parser, &bytes);
    }

    #[test]
    fn no_mix_of_marks_makes_a_reader_panic(
        parser in select(&PARSERS),
        text in MARKS,
    ) {
        exercise(parser, text.as_bytes());
    }
}

#[test]
fn only_marks_that_people_leave_out_make_no_other_player() {
    for (one, other) in [("राम", "रोम"), ("かな", "がな"), ("มิน", "มีน")] {
        assert_ne!(Player::new(one), Player::new(other));
    }
    for (one, other) in [("Zoé", "ZOE"), ("مُحَمَّد", "محمد"), ("דָּוִד", "דוד")] {
        assert_eq!(Player::new(one), Player::new(other));
    }
}
