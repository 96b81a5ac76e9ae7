//! The screens of a round of twelve players, whole, at 80 by 24, in each language.

use crate::game::{Game, LOCALES};
use crate::session::{DOWN, ESCAPE, Session};

const SHEETS: &str = "Bernard: chat|cheval|chou|cube; Camille: chats|chevl|clé|cor|cauchon; Dominique: choux|clef|cage; \
    Élise: chat|chemin de fer|cil; Farid: coq|cadre|balle; Gaëlle: coq|coqs|cerise|siel; Hugo: citron|cheval|cochont; \
    Inès: carte|chemins de fer; Jean-Baptiste: cloche|chat|crabouille; Karim: ciel|cochon|chien|corps";

/// Goes through the screens. Each is known by a text in each of [`LOCALES`].
fn screens(locale: usize) -> String {
    let game = Game::new().copy_in(LOCALES[locale]);
    let players = "Mamie,Bernard,Camille,Dominique,Élise,Farid,Gaëlle,Hugo,Inès,Jean-Baptiste,Karim,Lou";
    game.run(&format!("new --players {players} --lang fr --seconds 1"));
    let mut play = Session::start(&game, "kaleidos play");
    let mut pictures = Vec::new();
    let mut look = |keys: &str, texts: [&str; 5]| pictures.push(play.types(keys).picture(texts[locale]));
    let page =
        |number: u32| ["Page", "Page", "Página", "Pagina", "Seite"].map(|page| format!("{page} {number}"));
    let pages = [1, 2, 3].map(page);
    let [first, second, third] = pages.each_ref().map(|page| page.each_ref().map(String::as_str));
    look("", ["Round 1", "Manche 1", "Ronda 1", "Turno 1", "Runde 1"]);
    look(
        ["cc", "cc", "cc", "cc", "kc"][locale],
        ["letter C", "lettre C", "letra C", "lettera C", "Buchstabe C"],
    );
    look(
        "\n",
        ["Time is up", "Le temps est écoulé", "Se acabó el tiempo", "Tempo scaduto", "Die Zeit ist um"],
    );
    game.deal("round1", "", SHEETS);
    look("", [" 2 sheets missing", "il manque 2 feuilles", "(2 hojas", " 2 fogli", "(2 Zettel"]);
    look("\nchat\ncerf-volant\n", ["  3."; 5]);
    look("\n\n", ["1 sheet missing", "il manque 1 feuille", "(1 hoja", " 1 foglio", "(1 Zettel"]);
    look(
        &format!("{DOWN}{DOWN}\ncanard 12\nchemi"),
        ["“chemi”", "« chemi »", "«chemi»", "«chemi»", "„chemi“"],
    );
    look(&format!("{ESCAPE}\n"), ["[x] cochon"; 5]);
    look("\n", ["question 1", "question 1", "regunta 1", "omanda 1", "Frage 1"]);
    look("n", first);
    look(
        ["m", "m", "r", "r", "w"][locale],
        ["to the vote?", "au vote ?", "se vota?", "al voto?", "abstimmen?"],
    );
    look(ESCAPE, first);
    look("\n", second);
    look("\n", third);
    look("\n", ["Standings", "Classement", "Clasificación", "Classifica", "Stand nach"]);
    look(["j", "j", "j", "g", "s"][locale], ["rename", "renommer", "renombrar", "rinomina", "umbenennen"]);
    pictures.join(&format!("\n{}\n", "=".repeat(80)))
}

#[test]
fn in_english() {
    insta::assert_snapshot!(screens(0));
}

#[test]
fn in_french() {
    insta::assert_snapshot!(screens(1));
}

#[test]
fn in_spanish() {
    insta::assert_snapshot!(screens(2));
}

#[test]
fn in_italian() {
    insta::assert_snapshot!(screens(3));
}

#[test]
fn in_german() {
    insta::assert_snapshot!(screens(4));
}
