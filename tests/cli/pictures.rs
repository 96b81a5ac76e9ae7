//! Built-in pictures: how they are drawn, kept, shown and shared.

use std::collections::BTreeSet;

use serde_json::json;

use crate::game::{Game, LOCALES, rows};
use crate::server::Server;
use crate::transcript::{Transcript, assert_pinned};

fn built_in(flags: &str) -> Game {
    let game = Game::new();
    game.run(&format!("new --lang fr --pictures built-in {flags}"));
    game
}

fn names(game: &Game, arguments: &str) -> Vec<String> {
    rows(&game.json(&format!("picture --things {arguments}"))["things"], &["name"])
}

fn starting(names: &[String], letter: char) -> usize {
    names.iter().filter(|name| name.to_lowercase().starts_with(letter)).count()
}

/// The line of the file that has the backdrop, without its mirroring.
fn scene(svg: &str) -> String {
    svg.lines().nth(1).unwrap().split_once('>').unwrap().1.to_owned()
}

#[test]
fn a_draw_makes_a_picture_that_is_no_sheet() {
    let game = built_in("");
    game.run("draw --letter T").says(&["round1/picture.svg, for words in French", "picture --round 1"]);
    assert!(starting(&names(&game, ""), 't') >= 8);
    assert_eq!(game.run("picture").out.replace('\\', "/"), "round1/picture.svg\n");
    game.deal("round1", "", "ana: tyrolienne");
    assert_eq!(game.run("score --strict round1/ana.txt round1/picture.svg round1/picture.toml").err, "");
    assert_eq!(game.points(""), "ana 3");
}

#[test]
fn a_dry_run_writes_no_picture() {
    let game = built_in("");
    let before = game.files();
    game.run("draw --dry-run");
    assert_eq!(game.files(), before);
}

#[test]
fn the_deck_has_only_letters_that_can_be_filled() {
    let game = built_in("--rounds 26 --without ABCDEFGHIJLMNOPRS");
    let letters = BTreeSet::from([game.run("draw").out, game.run("draw").out]);
    assert_eq!(letters, BTreeSet::from(["T\n".to_owned(), "V\n".to_owned()]));
    game.refuses("draw", 1).says(&["ABCDEFGHIJKLMNOPQRSUWXYZ"]);
    game.run("draw --letter Z").says(&["start with Z", "has 2."]);
}

#[test]
fn the_scene_changes_from_round_to_round_with_a_seed_or_without() {
    for flags in ["", "--seed 7"] {
        let game = built_in(flags);
        let scenes = (1..=6).zip("ABCMPT".chars()).map(|(round, letter)| {
            game.run(&format!("draw --letter {letter}"));
            scene(&game.read(&format!("round{round}/picture.svg")))
        });
        assert_eq!(scenes.collect::<BTreeSet<_>>().len(), 6);
    }
}

#[test]
fn another_letter_brings_another_picture_until_the_round_is_played() {
    let game = built_in("");
    game.run("draw --letter C");
    let first = game.read("round1/picture.svg");
    game.run("draw --again --letter C --confirm");
    assert_eq!(game.read("round1/picture.svg"), first);
    std::fs::remove_file(game.path("round1/picture.svg")).unwrap();
    game.refuses("picture", 1).says(&["round1/picture.svg"]);
    game.run("draw --again --letter C");
    assert!(starting(&names(&game, ""), 'c') >= 8 && game.path("round1/picture.svg").exists());
    game.run("draw --again --letter P");
    assert!(starting(&names(&game, ""), 'p') >= 8);

    let played = game.read("round1/picture.svg");
    game.deal("round1", "", "ana: bol");
    game.run("draw --again --letter B --picture attic");
    assert_eq!(game.read("round1/picture.svg"), played);
    assert!(names(&game, "").len() >= 120);
}

#[test]
fn a_picture_of_the_table_takes_the_place_of_ours_for_a_round() {
    let game = built_in("");
    game.run("draw --letter C");
    game.run("draw --again --letter C --picture 4");
    game.run("draw --again --letter B");
    assert!(!game.path("round1/picture.svg").exists() && !game.path("round1/picture.toml").exists());
    game.refuses("picture", 1).says(&["round 1 has no built-in picture"]);
    game.run("draw");
    assert!(game.path("round2/picture.svg").exists());
}

#[test]
fn a_game_with_no_language_gets_pictures_in_that_of_the_locale() {
    let game = Game::new().copy_in(LOCALES[4]);
    game.run("new first --pictures built-in");
    assert!(game.read("first/kaleidos.toml").contains("\nlang = \"de\"\n"));
    game.write("kaleidos.toml", "pictures = 'built-in'");
    game.run("draw --letter K");
    assert!(game.read("round1/picture.toml").contains("\nlang = \"de\"\n"));
    // Words in another language are scored in that, and the picture's names are of no use.
    game.run("draw --letter C");
    game.deal("round2", "", "ana: chevaux|chaussette|citrouille|cerise; ben: cheval|cuillère|chapeau|cochon");
    assert_eq!((game.points("").as_str(), game.round("").get("missed")), ("ana 10, ben 10", None));
    game.run("score").says(&["Bild zu Runde 2 wurde für Wörter auf Deutsch gemacht"]);
}

#[test]
fn the_tables_of_a_heat_share_a_picture_and_a_later_heat_has_another() {
    let game = Game::new();
    let deck = "--rounds 1 --without ABDEFGHIJLMNOPRSTV";
    game.run(&format!(
        "seat cup --players a,b,c,d --table-size 2 --heats 2 --lang fr --pictures built-in {deck}"
    ));
    game.run("seat cup --next");
    let picture = |table: &str| {
        assert_eq!(game.run(&format!("-C cup/{table} draw")).out, "C\n");
        game.read(&format!("cup/{table}/round1/picture.svg"))
    };
    let heats = ["heat1", "heat2", "heat3"].map(|heat| {
        let first = picture(&format!("{heat}/table1"));
        assert_eq!(first, picture(&format!("{heat}/table2")));
        first
    });
    assert_eq!(BTreeSet::from(heats).len(), 3);
}

#[test]
fn a_folder_of_pictures_can_be_a_setting() {
    let game = Game::new();
    game.write("photos/attic.png", include_bytes!("../../docs/phones.png"));
    game.run("new game --pictures photos");
    game.run("-C game draw").says(&["attic.png"]);
    assert_eq!(
        std::fs::read(game.run("-C game picture").out.trim_end()).unwrap(),
        include_bytes!("../../docs/phones.png")
    );
    game.refuses("-C game picture --things", 1).says(&["no built-in picture"]);
}

#[test]
fn what_cannot_be_shown_is_explained() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    transcript.refuses(&game, "picture", 1);
    transcript.refuses(&game, "new --pictures builtin", 1);
    game.write("round1/round.toml", "letter = 'C'\npicture_seed = 1");
    game.deal("round1", "", "ana: coq");
    for thing in
        ["{ x = 1001, y = 0, names = ['coq'], parts = [] }", "{ x = 1, y = 0, names = [], parts = [] }", "7"]
    {
        game.write("round1/picture.toml", format!("lang = 'fr'\nthings = [{thing}]"));
        game.refuses("score", 1).says(&["round1/picture.toml:2", "Delete the file"]);
    }
    transcript.refuses(&game, "picture --things", 1);
    std::fs::remove_file(game.path("round1/picture.toml")).unwrap();
    assert_eq!(game.points(""), "ana 3");
    assert_pinned!(transcript);
}

#[test]
fn the_page_to_print_has_a_sheet_for_each_player_and_no_answer() {
    let game = built_in("--seed 1 --players Ana,Ben,Cyd,Dan,Tom&Jo");
    game.run("draw --letter C");
    let page = game.run("picture --format html").shows(&["data:image/svg+xml,&lt;svg", "Tom&amp;Jo"]).out;
    assert_eq!(page.matches("Round 1, letter C").count(), 8);
    assert_eq!(names(&game, "").iter().find(|name| name.len() > 9 && page.contains(*name)), None);
}

#[test]
fn a_new_hosted_game_has_our_pictures_and_tells_what_was_missed_only_after_the_vote() {
    let game = Game::new().in_french();
    let server = Server::start(game.kaleidos("host"));
    let ana = server.seat("Ana");
    game.write("kaleidos.toml", game.read("kaleidos.toml") + "seed = 42\n");
    server.next("countdown");
    assert_eq!(ana.get("api/picture").status, 404);
    let first = server.screen.wait("writing")["picture"].take();
    assert_eq!(ana.get("api/picture").body, game.read("round1/picture.svg"));
    let packed = ana.send("GET", "api/picture", "Accept-Encoding: gzip\r\n", "");
    assert!(packed.head.contains("content-encoding: gzip") && packed.head.contains("image/svg+xml"));

    assert_eq!(server.screen.act("redraw", json!({})).status, 200);
    assert_ne!(server.screen.wait("writing")["picture"], first);
    assert_eq!(ana.get("api/picture").body, game.read("round1/picture.svg"));
    let names = names(&game, "");
    let tells = |name: &str| ana.get("api/state").body.contains(&format!("\"{name}\""));
    assert!(!names[..8].iter().any(|name| tells(name)));
    assert_eq!(ana.save(1, 1, &[&names[0]]).status, 200);
    server.next("voting");
    assert!(!names[1..8].iter().any(|name| tells(name)));

    let missed = server.next("results")["missed"].take();
    assert_eq!(missed, game.round("")["missed"]);
    assert!(missed.as_array().unwrap().len() >= 6 && !missed.as_array().unwrap().contains(&json!(names[0])));
}

#[test]
fn the_host_chooses_the_pictures_and_no_phone_learns_a_path() {
    let game = Game::new();
    game.write("my photos/attic.png", include_bytes!("../../docs/phones.png"));
    let server = Server::start(game.kaleidos("host --pictures box"));
    let ana = server.seat("Ana");
    assert_eq!(ana.state()["settings"]["pictures"], "box");
    assert_eq!(ana.act("pictures", json!({ "source": "my photos" })).status, 403);
    assert_eq!(server.screen.act("pictures", json!({ "source": "nowhere" })).status, 422);
    assert_eq!(server.screen.act("pictures", json!({ "source": " \"my photos\" " })).status, 200);
    assert!(!ana.get("api/state").body.contains("my photos"));
    drop(server);

    let server = Server::start(game.kaleidos("host"));
    server.next("writing");
    assert!(server.screen.get("api/picture").head.contains("image/png"));

    // A picture of the same name in another folder is another picture.
    let first = server.next("voting")["picture"].take();
    server.next("results");
    game.write("others/attic.png", include_bytes!("../../docs/phones.png"));
    assert_eq!(server.screen.act("pictures", json!({ "source": "others" })).status, 200);
    assert_ne!(server.next("writing")["picture"], first);
}

#[test]
fn a_round_gets_no_picture_once_the_glass_is_turned() {
    let game = Game::new();
    let server = Server::start(game.kaleidos("host --pictures box"));
    server.seat("Ana");
    server.next("writing");
    assert_eq!(server.screen.act("pictures", json!({ "source": "built-in" })).status, 200);
    assert!(server.next("voting")["picture"].is_null());
}

#[test]
fn a_game_that_exists_keeps_its_own_pictures() {
    let game = Game::of("C", "ana: coq");
    game.run("close");
    let server = Server::start(game.kaleidos("host"));
    assert!(server.next("writing")["picture"].is_null());
    assert!(!game.read("kaleidos.toml").contains("pictures"));
}
