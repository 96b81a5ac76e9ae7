//! Lists that are read aloud.

use std::collections::BTreeSet;

use crate::game::Game;
use crate::session::{DOWN, Session, UP};

const PLAYERS: [&str; 5] = ["Mamie", "Papa", "Maman", "Léa", "Tom"];
const LISTS: [&str; 5] = [
    "chat chien cheval chaise chapeau chemise cloche cadre château cheminée ciel collier casserole couronne canapé",
    "chat chien chaise chaussure crayon cahier carte camion cheveux ciel corde couteau cravate ceinture clé cloche",
    "chat cheval chapeau chaussure chaussette coussin carotte cerise champignon ciseaux citron cuillère coquillage château clé cheveux",
    "chat chien cheval crayon canard cerise cochon coq coccinelle cerf-volant cadeau couronne chaise ciel",
    "chat chien cube camion canard cochon crocodile cage clown château cadeau chapeau carotte",
];

/// Types at a terminal, and counts the keys.
struct Typist {
    play: Session,
    keys: usize,
}

impl Typist {
    fn press(&mut self, keys: &str) {
        self.keys += keys.chars().count();
        self.play.types(keys);
    }

    /// The line being typed once its cursor has passed `typed`, with what Tab would add.
    fn line(&mut self, label: &str, typed: &str) -> String {
        let start = format!("{label}{typed}");
        let row = |screen: &vt100::Screen| {
            let (row, column) = screen.cursor_position();
            let text = screen.rows(0, 80.try_into().unwrap()).nth(usize::from(row))?;
            (usize::from(column) == start.chars().count() && text.starts_with(start.trim_end()))
                .then_some(text)
        };
        self.play.wait_for(&start, row).chars().skip(label.chars().count()).collect()
    }

    /// Types until the word is whole or is the one offered.
    fn word(&mut self, label: &str, word: &str) {
        for (at, letter) in word.char_indices() {
            if self.line(label, &word[..at]) == word {
                return self.press("\t");
            }
            self.press(&letter.to_string());
        }
    }
}

#[test]
fn five_players_go_from_the_bell_to_the_standings_in_under_400_keys() {
    let lists = LISTS.map(|list| list.split(' ').collect::<Vec<_>>());
    assert_eq!((lists.concat().len(), BTreeSet::from_iter(lists.concat()).len()), (74, 45));
    let game = Game::new().in_french();
    game.run(&format!("new --players {} --seconds 1", PLAYERS.join(",")));
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("Manche 1").types("cc\n").sees("Le temps est écoulé");

    let mut typist = Typist { play, keys: 0 };
    typist.press("\n");
    for (reader, list) in lists.iter().enumerate() {
        // Whoever has heard a word strikes it out.
        for word in list.iter().filter(|word| !lists[..reader].concat().contains(word)) {
            typist.word(&format!("{} lit : ", PLAYERS[reader]), word);
            for other in (reader + 1..lists.len()).filter(|&other| lists[other].contains(word)) {
                typist.press(&format!(" {}", other + 1));
            }
            typist.press("\n");
            typist.play.sees(&format!("✓ « {word} »"));
        }
        typist.press("\n");
    }
    typist.play.sees("Mots uniques");
    typist.press("\n");
    typist.play.sees("Classement après la manche 1");

    println!("{} keys", typist.keys);
    assert!(typist.keys < 400, "{} keys", typist.keys);
    for (player, list) in PLAYERS.iter().zip(lists) {
        let sheet = game.read(&format!("round1/{player}.txt"));
        assert_eq!(BTreeSet::from_iter(sheet.lines()), BTreeSet::from_iter(list));
    }
}

#[test]
fn a_word_that_is_credited_or_repeated_is_told_before_enter_and_can_be_undone() {
    let game = Game::of("C", "");
    game.run("new --players Ana,Ben,Cyd");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("letter C").types("s\ncat 2\n").sees("✓ “cat” for Ana and Ben.");
    play.types("cats")
        .sees("“cats” repeats “cat” for Ana")
        .types(&format!("\x15{DOWN}cat"))
        .sees("already credited to Ben");
    play.types("\x15cup 4\n").sees("No player has the number 4").types("\x7f3\n").sees("[3] Cyd   (1) cup");
    play.types("\x1a").sees("“cup” is taken back").types("dog\n").sees("does not start with C");
    play.types("\n\n").sees("Cyd has no word").types("y").sees("No points").types("\nq").ends(0);
    assert_eq!(game.points("--strict"), "Ana 1, Ben 1, Cyd 0");
    assert_eq!(game.read("round1/Cyd.txt"), "");
}

#[test]
fn a_player_who_rests_keeps_their_number_and_has_no_turn() {
    let game = Game::of("C", "");
    game.run("new --players Ana,Ben,Cyd,Dan");
    game.run("players --away Ana --away Cyd");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("letter C").types("s\ncat 4\n").sees("✓ “cat” for Ben and Dan.").types("\n").sees("Dan reads");
    play.types("\n\nq").ends(0);
    assert!(!game.path("round1/Ana.txt").exists() && !game.path("round1/Cyd.txt").exists());
}

#[test]
fn a_reader_with_no_word_may_have_been_absent() {
    let game = Game::of("C", "");
    game.run("new --players Ana,Ben");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("letter C").types("s\ncat2\n").sees("a space before each number").types("\x7f\n\n\n");
    play.sees("Ben has no word").types("n\n").sees("no sheet and 0 points for Ben").types("q").ends(0);
    assert_eq!(game.read("round1/Ana.txt"), "cat\n");
}

#[test]
fn a_player_who_is_renamed_elsewhere_keeps_one_sheet() {
    let game = Game::of("C", "Ana: coq; Bob: cil");
    game.run("close");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("Standings").types("cps\npomme 2\n").sees("✓ “pomme”");
    game.run("players --rename Bob Rob");
    play.sees("[2] Rob").types("poire 2\n").sees("✓ “poire” for Ana and Rob");
    assert_eq!(game.points(""), "Ana 2, Rob 2");
}

#[test]
fn what_was_heard_as_two_words_is_not_asked_but_a_typists_slip_is() {
    let game = Game::new();
    game.run("new --players Ana,Ben,Cyd --lang fr");
    game.deal("round1", "P", "Cyd: pot de miel");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("Read the lists aloud").types(&format!("{UP}\n")).sees("Ana reads");
    play.types("pain\npanier\npot\npoule\n\npin\npanier en osier\npoulle\n\n\n").sees("are different words");
    play.types("q").ends(0);
    assert_eq!(game.questions(), ["kind pot/pot de miel", "typo poule/poulle"]);

    let game = Game::new();
    game.run("new --players Ana,Ben --lang fr --phrases head");
    game.run("draw --letter P");
    let mut play = Session::start(&game, "kaleidos play");
    play.sees("letter P").types("s").sees("Read the lists aloud").types("\n").sees("Ana reads");
    play.types("pot\n\npot de miel\n\n").sees("[x] pot ← pot de miel").types("q").ends(0);
}
