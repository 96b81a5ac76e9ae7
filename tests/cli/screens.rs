//! The screens of a round of twelve players, whole, at 80 by 24, in both languages.

use crate::game::Game;
use crate::session::{DOWN, ESCAPE, Session};

const SHEETS: &str = "Bernard: chat|cheval|chou|cube; Camille: chats|chevl|clé|cor|cauchon; Dominique: choux|clef|cage; \
    Élise: chat|chemin de fer|cil; Farid: coq|cadre|balle; Gaëlle: coq|coqs|cerise|siel; Hugo: citron|cheval|cochont; \
    Inès: carte|chemins de fer; Jean-Baptiste: cloche|chat|crabouille; Karim: ciel|cochon|chien|corps";

/// Goes through the screens. Each is known by a text in English and one in French.
fn screens(game: Game, locale: usize) -> String {
    let players = "Mamie,Bernard,Camille,Dominique,Élise,Farid,Gaëlle,Hugo,Inès,Jean-Baptiste,Karim,Lou";
    game.run(&format!("new --players {players} --lang fr --seconds 1"));
    let mut play = Session::start(&game, "kaleidos play");
    let mut pictures = Vec::new();
    let mut look = |keys: &str, texts: [&str; 2]| pictures.push(play.types(keys).picture(texts[locale]));
    look("", ["Round 1", "Manche 1"]);
    look("cc", ["letter C", "lettre C"]);
    look("\n", ["Time is up", "Le temps est écoulé"]);
    game.deal("round1", "", SHEETS);
    look("", [" 2 sheets missing", "il manque 2 feuilles"]);
    look("\nchat\ncerf-volant\n", ["  3.", "  3."]);
    look("\n\n", ["1 sheet missing", "il manque 1 feuille"]);
    look(&format!("{DOWN}{DOWN}\ncanard 12\nchemi"), ["“chemi”", "« chemi »"]);
    look(&format!("{ESCAPE}\n"), ["[x] cochon", "[x] cochon"]);
    look("\n", ["question 1", "question 1"]);
    look("n", ["Page 1", "Page 1"]);
    look("m", ["to the vote?", "au vote ?"]);
    look(ESCAPE, ["Page 1", "Page 1"]);
    look("\n", ["Page 2", "Page 2"]);
    look("\n", ["Page 3", "Page 3"]);
    look("\n", ["Standings", "Classement"]);
    look("j", ["rename", "renommer"]);
    pictures.join(&format!("\n{}\n", "=".repeat(80)))
}

#[test]
fn in_english() {
    insta::assert_snapshot!(screens(Game::new(), 0));
}

#[test]
fn in_french() {
    insta::assert_snapshot!(screens(Game::new().in_french(), 1));
}
