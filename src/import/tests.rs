use super::*;
use crate::sheet::tests::fixture;
use crate::sheet::{MOST_CELLS, MOST_ROWS, MOST_TEXT};

/// The sheets as `name=entry|entry`.
pub(super) fn sheets(import: &Import) -> String {
    let sheets =
        import.sheets.iter().map(|part| format!("{}={}", part.name, part.text.trim_end().replace('\n', "|")));
    sheets.collect::<Vec<_>>().join(" ")
}

fn in_round(round: u32, name: &str, bytes: &[u8], options: &Options) -> Result<Import, ImportFault> {
    split(name, bytes, options, &mut Context { round, ..Context::default() })
}

/// The sheets, then what was left out.
fn import(text: &str, options: &Options) -> Result<String, ImportFault> {
    let import = in_round(1, "all.csv", text.as_bytes(), options)?;
    Ok(import.skipped.iter().fold(sheets(&import), |all, text| format!("{all} <{text}>")))
}

fn keeping(keep: Keep) -> Options {
    Options { keep: Some(keep), ..Options::default() }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (text, sheets) in cases {
        assert_eq!(import(text, &Options::default()).as_deref(), Ok(*sheets), "{text:?}");
    }
}

#[test]
fn a_column_a_player() {
    check(&[
        ("Léa,Tom\ncoq,cube\n,cage\n", "Léa=coq Tom=cube|cage"),
        ("Léa\tTom\tZoé\ncoq, clou\tcube\t\n", "Léa=coq, clou Tom=cube Zoé="),
        (
            "Soirée, manche 1;;\n;;\nN°;Léa;Tom\n1;coq;cube\n2;4x4;\n",
            "Léa=coq|4x4 Tom=cube <Soirée, manche 1>",
        ),
        ("Lettre;C\nLéa :;Tom :\ncoq;cube\n", "Léa=coq Tom=cube <Lettre> <C>"),
        ("Joueur;Léa;Tom\n1;coq;cube\nTotal;3;3\n", "Léa=coq Tom=cube <Total>"),
        ("Léa;Tom\ntable;tasse\nTotal;Total\n3;3\n", "Léa=table Tom=tasse"),
        ("Joueur 1,Joueur 2\ncoq,cube\n", "Joueur 1=coq Joueur 2=cube"),
        ("Léa,Tom\ntable,tasse\ntotal,\n", "Léa=table|total Tom=tasse"),
        ("Rose,Pierre\npont,pomme\n", "Rose=pont Pierre=pomme"),
    ]);
}

#[test]
fn a_row_a_player() {
    check(&[
        (
            "Timestamp,Email,Your name,Your words\n2026/12/25 8:01:07 PM UTC+1,a@b.c,Léa,\"coq\ncube\"\n",
            "Léa=coq|cube",
        ),
        ("Id;Heure de début;Nom;Ton prénom;Mot 1;Mot 2\n1;25/12/26 20:01;;Léa;coq;cube\n", "Léa=coq|cube"),
        ("Mots,Nom,Classe\n\"coq, cube\",Léa,CM2\n", "Léa=coq, cube <Classe>"),
        ("Horodateur,Qui es-tu ?,Que vois-tu ?\n25/12/2026 20:01,Léa,\"coq, cube\"\n", "Léa=coq, cube"),
        (
            "Timestamp,Who are you?,Name everything you see\n12/25/2026 8:01:02 PM EST,Léa,cat cow cup\n",
            "Léa=cat cow cup",
        ),
        ("Nom,Mots\nLéa,coq,cube\nTom,\n", "Léa=coq|cube Tom="),
    ]);
}

#[test]
fn a_cell_never_joins_its_neighbour() {
    check(&[
        ("Léa;Tom;Zoé\ncoq (noir;cube :);cage\n", "Léa=coq (noir Tom=cube :) Zoé=cage"),
        ("Léa|Tom\ncoq, clou|cube\n", "Léa=coq, clou Tom=cube"),
        ("| Léa | Tom |\n| coq | cube |\n", "Léa=coq Tom=cube"),
        ("Nom,Mots\nLéa,coq|cil\nTom,carte (à jouer, as)\n", "Léa=coq|cil Tom=carte (à jouer, as)"),
    ]);
    let pushed =
        in_round(1, "all.csv", b"L\xE9a,Tom\ncoq (noir, gris)\ncil,cor\n", &Options::default()).unwrap();
    assert_eq!(pushed.doubtful, [("Tom".to_owned(), "gris)".to_owned())]);
}

#[test]
fn scores_and_remarks_are_neither_players_nor_words() {
    check(&[
        (
            "Léa;Valide ?;Tom;Doublons;Colonne1\nMots;;Mots\ncoq;oui;coq;coq\n6 points;;Total : 6\n",
            "Léa=coq Tom=coq <Mots> <Mots> <6 points> <Total : 6> <Valide ?> <Doublons>",
        ),
        (
            "Nom;Mots;Mot de passe\nLéa;coq;sésame\nNom;Mots;Mot de passe\nTom;cil;cool\nTotal;2 mots\n",
            "Léa=coq Tom=cil <Mot de passe> <Total>",
        ),
        ("Léa;Score;Tom;Points Tom;Remarques\ncoq;3;cube;;trop facile\n", "Léa=coq Tom=cube <Remarques>"),
        (
            "Horodateur,Score total,Nom,Nom [Score],Nom [Commentaires],Mots,Mots [Score],Mots [Commentaires]\n\
             2026/12/25 3:49:23 PM UTC+1,3.00 / 3,Léa,-- / 0,,coq,-- / 1,continue\n",
            "Léa=coq <Mots [Commentaires]>",
        ),
        (
            "ID,Start time,Email,Name,Total points,Quiz feedback,Your name,Points - Your name,Words,Points - Words,Feedback - Words\n\
             1,12/25/26 19:06:23,anonymous,,4,,Léa,,coq,2,close\n",
            "Léa=coq <Feedback - Words>",
        ),
        (
            "Comment t'appelles-tu ?,Que vois-tu ? (3 points),Une remarque ?,Date\nLéa,\"coq, cil\",non,25/12/2026\n",
            "Léa=coq, cil <Une remarque ?>",
        ),
        (
            "Jeu,,,\nDétails,,,\nHeure,Nom d'utilisateur,Nom,Mots\n25/12/2026 - 18:20,Anonyme,Léa,coq\n",
            "Léa=coq <Jeu> <Détails> <Nom d'utilisateur>",
        ),
    ]);
}

#[test]
fn only_the_rounds_rows_are_taken() {
    check(&[
        (
            "Nom,Quelle manche ?,Mots\nLéa,Manche 1,coq\nLéa,Manche 2,pont\nTom,1.00,cube\n",
            "Léa=coq Tom=cube",
        ),
        ("Manche;Léa;Tom\n1;coq;cube\n;cil;\n2;pont;pull\n;pie;\n", "Léa=coq|cil Tom=cube"),
        ("Nom,Que vois-tu dans cette manche ?\nLéa,3 chats\n", "Léa=3 chats"),
        (";Léa;Tom\nManche 2;pont;pull\nManche 1;coq;cube\n", "Léa=coq Tom=cube"),
        ("Manche 2\nLéa;Tom\npont;pull\nManche 1\nLéa;Tom\ncoq;cube\n", "Léa=coq Tom=cube <Manche 2>"),
        ("Nom,Manche 2,Manche 1\nExemple,pie,cil\nLéa,pont,\nLéa,,coq\n", "Léa=coq <Manche 2> <Exemple>"),
    ]);
    let refusal = |text| import(text, &Options::default()).unwrap_err();
    assert_eq!(
        refusal("Nom,Round,Mots\nLéa,3,coq\nTom,2,cil\n"),
        ImportFault::OtherRounds { wanted: 1, found: vec![2, 3] }
    );
    assert_eq!(refusal("Nom,Round,Mots\nLéa,1,coq\nTom,2,cil\nZoé,,cor\n"), ImportFault::NoRound { line: 4 });
}

#[test]
fn several_submissions_are_joined_or_the_latest_is_kept() {
    let form = "Début,Heure de fin,Nom,Mots\n19:00,20:03,Léa,coq\n19:01,20:01,Tom,cube\n19:02,20:02,LEA,cil cor cage\n";
    assert_eq!(import(form, &keeping(Keep::All)).as_deref(), Ok("Léa=cil|cor|cage|coq Tom=cube"));
    let last = in_round(1, "", form.as_bytes(), &keeping(Keep::Last)).unwrap();
    assert_eq!(sheets(&last), "Léa=coq Tom=cube");
    assert_eq!(
        last.dropped,
        [Dropped { player: "LEA".into(), in_rows: true, position: 4, text: "cil cor cage".into() }]
    );
    assert_eq!(
        import("Léa,Tom,Léa\ncoq,cube,cil\n", &keeping(Keep::All)).as_deref(),
        Ok("Léa=coq|cil Tom=cube")
    );
}

#[test]
fn libreoffices_forms_are_read_to_the_second() {
    for name in ["form.xlsx", "form.ods"] {
        let round = |number| in_round(number, name, &fixture(name), &keeping(Keep::Last)).unwrap();
        assert_eq!(sheets(&round(1)), "Léa=cœur|chemin de fer Tom=cube, clé", "{name}");
        assert_eq!(
            (sheets(&round(2)).as_str(), round(2).other_rounds, round(2).other_tabs.len()),
            ("Tom=pont", 3, 0)
        );
    }
}

#[test]
fn a_table_has_its_limits() {
    let refusal = |text: String| import(&text, &Options::default()).unwrap_err();
    let too_many_cells = ImportFault::File(SheetFault::TooManyCells { limit: MOST_CELLS });
    assert_eq!(refusal(format!("a,b\n{}", ",".repeat(MOST_CELLS))), too_many_cells);
    assert_eq!(refusal(format!("{}\n{}", "a,".repeat(MOST_CELLS / 200), "b\n".repeat(200))), too_many_cells);
    assert_eq!(
        refusal(format!("Léa: coq\nTom: {}", "d ".repeat(MOST_TEXT))),
        ImportFault::LongLine { line: 2, mebibytes: 1 }
    );
    for line in ["a,b\n", "Léa: coq\n"] {
        assert_eq!(
            refusal(line.repeat(MOST_ROWS + 1)),
            ImportFault::File(SheetFault::TooManyRows { limit: MOST_ROWS })
        );
    }
}

#[test]
fn what_cannot_be_told_is_asked_for() {
    let shaped = |shape| Options { shape: Some(shape), ..Options::default() };
    for text in [
        "Léa,coq,cube\nTom,cage,clou\n",
        "coq,cube\ncage,clou\n",
        "Léa\ncoq\ncube\n",
        "Léa,\"jardin, joueur\"\nTom,\"jus, jupe\"\n",
        "Léa,coq cube cage\nTom,cil clou cerf\n",
    ] {
        assert_eq!(import(text, &Options::default()), Err(ImportFault::UnclearShape), "{text:?}");
    }
    assert_eq!(
        import("Léa,coq,cube\nTom,cage\n", &shaped(Shape::Rows)).as_deref(),
        Ok("Léa=coq|cube Tom=cage")
    );
    assert_eq!(import("Léa,liste\nTom,lit\n", &shaped(Shape::Rows)).as_deref(), Ok("Tom=lit <Léa>"));
    assert_eq!(import("Léa\ncoq\n", &shaped(Shape::Columns)).as_deref(), Ok("Léa=coq"));
    let form = "Date,A,B\n25/12/2026,Léa,coq\n";
    assert!(matches!(import(form, &Options::default()), Err(ImportFault::UnclearColumns { .. })));
    let named =
        Options { name_column: Some("a".into()), words_columns: vec!["3".into()], ..Options::default() };
    assert_eq!(import(form, &named).as_deref(), Ok("Léa=coq"));
}

#[test]
fn no_word_is_lost_in_silence() {
    let refusal = |text| import(text, &Options::default()).unwrap_err();
    assert_eq!(refusal("Léa,Tom\ncoq,cube,cage\n"), ImportFault::Nameless { line: 2, text: "cage".into() });
    assert_eq!(
        refusal("Nom,Mots\nLéa,coq\n\n,cube\n"),
        ImportFault::Nameless { line: 4, text: "cube".into() }
    );
    assert_eq!(
        refusal("Nom,Mots\nLéa,\"coq\nTom,cube\n"),
        ImportFault::File(SheetFault::UnclosedQuote { line: 2 })
    );
    assert_eq!(refusal("Joueur 1;Joueur 2\nLéa;Zoé\ncoq;cube\n"), ImportFault::SecondHeader { line: 2 });
    assert_eq!(refusal("Léa;Tom\ncoq;cube\nChloé;Inès\ncil;cor\n"), ImportFault::SecondHeader { line: 3 });
    assert!(matches!(refusal("Mot;Léa;Tom\ncoq;x;\ncube;;x\n"), ImportFault::NamesLikeHeaders { .. }));
    let twice = "Nom,Mots\nLéa,coq\nTom,cage\nLEA,cube\n";
    assert_eq!(
        refusal(twice),
        ImportFault::Repeated { in_rows: true, names: vec![("Léa".into(), vec![2, 4])] }
    );
    assert_eq!(import(twice, &keeping(Keep::Last)).as_deref(), Ok("LEA=cube Tom=cage"));
}

#[test]
fn a_lone_tab_that_is_named_after_another_round_is_pointed_out() {
    let warnings = |round| {
        let rows = delimited::rows("Léa,Tom\ncoq,cube\n").unwrap();
        let tabs = vec![crate::sheet::workbook::Tab { name: "Manche 1".into(), rows }];
        let import =
            table::split_tab(tabs, &Options::default(), &mut Context { round, ..Context::default() });
        import.unwrap().warnings(Path::new("a.ods"))
    };
    assert_eq!(warnings(1), []);
    assert_eq!(warnings(2), [Warning::TabOfOtherRound { path: "a.ods".into(), tab: "Manche 1".into() }]);
}

proptest::proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn no_bytes_make_an_import_panic(bytes in proptest::collection::vec(proptest::num::u8::ANY, 0..80)) {
        exercise(&bytes);
    }

    #[test]
    fn no_mix_of_marks_makes_an_import_panic(text in crate::sheet::tests::MARKS) {
        exercise(text.as_bytes());
    }
}
