use super::*;

/// The sheets as `name=entry|entry`, then what was left out.
fn import(text: &str, options: &Options) -> Result<String, ImportFault> {
    let import = split("all.csv", text.as_bytes(), options, None)?;
    let sheets =
        import.sheets.iter().map(|part| format!("{}={}", part.name, part.text.trim_end().replace('\n', "|")));
    Ok(sheets.chain(import.skipped.iter().map(|text| format!("<{text}>"))).collect::<Vec<_>>().join(" "))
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
        ("Joueur;Léa;Tom\n1;coq;cube\nTotal;3;3\n", "Léa=coq Tom=cube"),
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
fn chat_lines_add_up() {
    check(&[
        ("Léa: coq\nTom : cube\nléa: cage, clou", "Léa=coq|cage, clou Tom=cube"),
        ("Manche 1\nLéa :\n- coq\n- cube\nTom :\ncage", "Léa=- coq|- cube Tom=cage <Manche 1>"),
        (
            "[25/12/2026, 20:01:07] Léa B: coq\ncube\n[25/12/2026, 20:01:09] Tom: cage cerf clou",
            "Léa B=coq|cube Tom=cage|cerf|clou",
        ),
        (
            "12/25/26, 8:01 PM - Tom joined\n12/25/26, 8:02 PM - Tom: <Media omitted>\n12/25/26, 8:02 PM - Tom: coq",
            "Tom=coq <12/25/26, 8:01 PM - Tom joined> <12/25/26, 8:02 PM - Tom: <Media omitted>>",
        ),
        ("20:01 <Léa> coq", "Léa=coq"),
        ("Léa: pont\nLéa: petit pull pourpre", "Léa=pont|petit pull pourpre"),
        ("Al: cow coffee cup candle credit card\nAl: clock", "Al=cow|coffee cup|candle|credit card|clock"),
        ("[20:01] Léa: coq\nTom (papa): cube", "Léa=coq Tom (papa)=cube"),
        (
            "Léa — Aujourd’hui à 20:01\ncoq, cube\nTom — 25/12/2026 21:02\ncage\nLéa  [9:03 PM]\nclou",
            "Léa=coq, cube|clou Tom=cage",
        ),
        ("Léa, [25.12.2026 20:01]\ncoq", "Léa=coq"),
        ("20:01:02 From Léa to Everyone:\n\tcoq\n20:01:09\tTom:\tcube", "Léa=coq Tom=cube"),
        ("2026-12-25, 8:01 p.m. - Léa: coq\n2026-12-25 20 h 01 - Tom: cube", "Léa=coq Tom=cube"),
        (
            "[20:00] Famille: Les messages et les appels sont chiffrés\n[20:01] Léa: coq",
            "Léa=coq <[20:00] Famille: Les messages et les appels sont chiffrés>",
        ),
    ]);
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
    assert_eq!(refusal("Nom,Mots\nLéa,\"coq\nTom,cube\n"), ImportFault::UnclosedQuote { line: 2 });
    let twice = "Nom,Mots\nLéa,coq\nTom,cage\nLEA,cube\n";
    assert_eq!(
        refusal(twice),
        ImportFault::Repeated { in_rows: true, names: vec![("Léa".into(), vec![2, 4])] }
    );
    assert_eq!(
        import(twice, &Options { keep_last: true, ..Options::default() }).as_deref(),
        Ok("Tom=cage LEA=cube")
    );
}
