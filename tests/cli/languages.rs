//! Rounds in Spanish, Italian and German, and rounds in a language that we lack.

use crate::game::{Game, LOCALES, rows};
use crate::transcript::{Transcript, assert_pinned};

/// The round's language, then each player with their points.
fn scored(game: &Game, line: &str) -> String {
    let round = &game.json(line)["rounds"][0];
    format!(
        "{}: {}",
        round["lang"].as_str().unwrap(),
        rows(&round["players"], &["player", "points"]).join(", ")
    )
}

#[test]
fn each_language_is_found_under_its_own_headings_and_folders() {
    for (folder, letter, sheets, wanted) in [
        (
            "Ronda 1",
            "R",
            "ana: 1.ª ronda|Nombre: Ana|la rana|ratones|reloj; ben: Ronda n.º 1|Mis palabras|ratón|rueda",
            "es: ana 7, ben 4",
        ),
        (
            "turno1",
            "S",
            "ana: 1° turno|Nome: Ana|lo specchio|sedie|scarpa; ben: Lettera S|sedia|stivale",
            "it: ana 7, ben 4",
        ),
        (
            "Runde-1",
            "T",
            "ana: 1. Runde|Name: Ana|die Tür|Töpfe|Tasse; ben: Wörter|Topf|Tisch",
            "de: ana 7, ben 4",
        ),
    ] {
        let game = Game::new();
        game.deal(folder, letter, sheets);
        assert_eq!(scored(&game, "score --strict"), wanted);
        assert_eq!(rows(&game.json("score")["rounds"][0]["players"], &["void"]), ["0", "0"], "{folder}");
    }
}

#[test]
fn the_best_language_wins_with_a_vote_a_sheet() {
    let game = Game::new();
    // Spanish knows more of these than French does, and Italian more still.
    game.deal("round1", "C", "ana: casa|campana|cavallo|cucchiaio; ben: cuore|corona|cometa|cipolla");
    assert_eq!(scored(&game, "score"), "it: ana 12, ben 12");
    game.deal("round1", "", "zoe: caballo|cuchara|cebolla|cocina|conejo|calle|cuchillo|cerdo|cielo|coche");
    assert!(scored(&game, "score").starts_with("it:"));

    let game = Game::new();
    game.deal("round1", "P", "ana: pizza|piano|panda|pot; ben: pasta|pen|pony|pullover|pig");
    assert!(scored(&game, "score").starts_with("en:"));
}

#[test]
fn names_and_slips_do_not_take_a_round_from_french_or_english() {
    for (letter, sheets, lang) in [
        ("P", "ana: pikachu|pokemon|playmobil|pizza|le panda; ben: pikachu|pokemon|panda|piano", "fr:"),
        ("B", "ana: barbie|batman|bambi|ballon|bateau|bus; ben: barbie|batman|banane|bébé|balle", "fr:"),
        ("B", "ana: balon|bato|banane|le bus; ben: balon|bato|bus|bote", "fr:"),
        ("B", "ana: barbie|batman|bus; ben: barbie|batman|banana|ball", "en:"),
    ] {
        assert!(scored(&Game::of(letter, sheets), "score").starts_with(lang), "{sheets}");
    }
}

#[test]
fn many_words_that_sound_like_english_things_are_still_german() {
    let game = Game::of("M", "ana: Mantel|Mine|Maske|Mikroskop; ben: Magnet|Mutter|Mikrofon|Megafon|Masken");
    assert_eq!(scored(&game, "score"), "de: ben 13, ana 10");
}

#[test]
fn n_typed_for_n_with_a_tilde_counts_or_is_asked_about() {
    let game = Game::of("Ñ", "ana: ñandú gris|ñoño; ben: nandu gris|nono");
    assert_eq!(scored(&game, "score"), "es: ana 4, ben 1");
    game.run("vote --suggested");
    assert_eq!(scored(&game, "score --strict"), "es: ana 2, ben 2");
    game.run("new --lang es");
    game.write("chat.txt", "Eva: nu nandu noqui\nLuis: ñu, ñame\nEva: ñame");
    game.run("import chat.txt --round 1");
    assert_eq!(game.read("round1/Eva.txt"), "nu\nnandu\nnoqui\nñame\n");
}

#[test]
fn a_list_typed_with_spaces_is_split_at_each_languages_and() {
    for (lang, list) in [
        ("es", "isla iglesia e imán iglú"),
        ("it", "isola imbuto ed insetto igloo"),
        ("de", "Insel Igel und Indianer Iglu"),
    ] {
        let game = Game::of("I", &format!("ana: {list}"));
        assert_eq!(scored(&game, &format!("score --lang {lang}")), format!("{lang}: ana 12"));
    }
}

#[test]
fn a_title_of_another_language_swallows_no_answer() {
    let game = Game::new();
    game.deal("round1", "P", "ana: parole|pomme|poule; ben: panier|poire");
    assert_eq!(scored(&game, "score --strict --lang fr"), "fr: ana 9, ben 6");
    assert_eq!(rows(&game.json("score --lang it")["rounds"][0]["questions"], &["reason"])[0], "name");

    let game = Game::of("N", "ana: nombre : 12|nez; ben: Nombre: Ben|nid");
    assert_eq!(rows(&game.json("score --lang fr")["rounds"][0]["questions"], &["reason"]), ["name"]);
}

#[test]
fn only_spanish_has_a_card_for_n_with_a_tilde() {
    let game = Game::new();
    game.run("new --lang es --rounds 1 --without ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    assert_eq!(game.run("draw").out, "Ñ\n");
    game.deal("round1", "", "ana: ñu|nandu|nube; ben: el ñandú|ñoquis");
    assert_eq!(scored(&game, "score --strict"), "es: ana 4, ben 4");
    game.run("draw --again --letter n --confirm");
    assert_eq!(scored(&game, "score"), "es: ana 3, ben 0");

    let game = Game::new();
    game.run("new --lang fr");
    assert_eq!(game.run("draw --letter Ñ").out, "N\n");
    game.deal("round1", "", "ana: ñandou|nuage");
    assert_eq!(scored(&game, "score --letter ñ"), "fr: ana 6");

    let game = Game::new();
    game.deal("round1", "Ñ", "ana: ñu|nube");
    assert_eq!(scored(&game, "score"), "es: ana 3");
}

#[test]
fn an_umlaut_counts_for_its_vowel_and_a_noun_is_corrected_with_its_capital() {
    let game = Game::new();
    game.deal("round1", "A", "ana: Ärmel|Aepfel|Ampel|Apfelkistenturm; ben: der Apfel|aermel|Ameisse");
    assert_eq!(scored(&game, "score --lang de"), "de: ana 8, ben 5");
    let shown = game.run("score --lang de --words").shows(&["Ameise"]).out;
    assert!(!shown.contains("Apfelkistenturm (?)"), "{shown}");
    game.deal("round1", "", "zoe: Aqxzturm");
    game.run("score --lang de --words").shows(&["Aqxzturm (?)"]);
}

#[test]
fn a_plural_of_two_nouns_joins_neither() {
    let game = Game::new();
    game.deal("round1", "C", "ana: conti; ben: conto; zoe: conte");
    assert_eq!(scored(&game, "score --lang it"), "it: ana 3, ben 3, zoe 3");
    assert_eq!(game.json("score --lang it")["rounds"][0]["questions"].as_array().unwrap().len(), 2);
}

#[test]
fn a_language_that_we_lack_keeps_the_round_provisional_until_one_is_given() {
    let mut transcript = Transcript::in_every_language();
    let game = Game::new();
    game.deal("round1", "K", "ana: książka|krzesło|kwiat|księżyc|kurczak; ben: kapelusz|kaczka|klucz|królik");
    game.run("score --strict");
    game.deal("round1", "", "zoe: kościół");
    transcript.feed(&game, "score --strict", "").exits(3);
    assert_eq!(game.json("score")["provisional"], true);
    game.run("score --strict --lang fr");
    assert_pinned!(transcript);
}

#[test]
fn a_form_is_read_by_its_own_column_names() {
    for header in [
        "Marca temporal,¿Cómo te llamas?,Tus palabras,Puntuación",
        "Informazioni cronologiche,Nome,Le tue parole,Punteggio",
        "Zeitstempel,Wie heißt du?,Deine Wörter,Punktzahl",
        "Horodateur,Prénom,Trouvez le plus grand nombre d’objets,Nombre de points",
    ] {
        let game = Game::new();
        game.write(
            "form.csv",
            format!("{header}\n1/3/2026 20:01:00,Ana,\"casa, cama\",6\n1/3/2026 20:01:30,Ben,cubo,3\n"),
        );
        game.run("draw --letter C");
        game.run("import form.csv");
        assert_eq!(scored(&game, "score --lang es"), "es: Ana 6, Ben 3", "{header}");
    }
}

#[test]
fn the_help_fits_80_columns_in_every_language() {
    for locale in LOCALES {
        let game = Game::new().copy_in(locale);
        for command in crate::pinned::COMMANDS.split(' ').chain([""]) {
            let output = game.kaleidos(&format!("{command} --help")).env("COLUMNS", "80").output().unwrap();
            let help = String::from_utf8(output.stdout).unwrap();
            let wide: Vec<_> = help.lines().filter(|line| line.chars().count() > 80).collect();
            assert!(output.status.success() && wide.is_empty(), "{wide:#?}");
        }
    }
}

#[test]
fn a_german_list_with_only_spaces_is_split_at_its_articles() {
    let game = Game::of("K", "Anna: Katze die Kuh der Korb das Kind Kerze Kiste");
    assert_eq!(game.points("--lang de"), "Anna 18");
}
