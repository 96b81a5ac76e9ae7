//! `host` through its routes. Its rules are tested in `src/evening/tests`, and its pages in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;

use image::ImageFormat::{Jpeg, Png};
use image::RgbImage;
use serde_json::{Value, json};

use crate::game::{Game, as_printed, files, rows};
use crate::server::{Phone, Reply, Server};
use crate::transcript::{Transcript, assert_pinned};

/// Its letters are C, then P.
fn game() -> Game {
    let game = Game::new();
    game.run("new --lang fr --rounds 2 --seconds 600 --without ABDEFGHIJKLMNOQRSTUVWXYZ --seed 2");
    game
}

fn host(game: &Game) -> Server {
    Server::start(game.kaleidos("host"))
}

#[test]
fn a_round_goes_from_phones_to_the_ordinary_files() {
    let game = game();
    let server = host(&game);
    let ana = server.seat("Ana");
    let ben = server.seat("Ben");
    let events = BufReader::new(ben.open("GET", "api/events", "")).lines().map(Result::unwrap);
    assert_eq!(server.next("writing")["letter"], "C");
    assert_eq!(
        [ana.save(1, 1, &["chat", "citrouille"]).status, ben.save(1, 1, &["citrouile"]).status],
        [200, 200]
    );
    assert_eq!(game.points(""), "Ana 6, Ben 3");
    for viewer in [&ben, &server.screen, &Phone::at(&server.join)] {
        assert!(!viewer.get("api/state").body.contains("chat"));
    }
    game.feed("enter Mamie", "chats").exits(0);
    let questions = server.next("voting")["questions"].take();
    assert_eq!(
        rows(&questions, &["id", "kind", "words"]),
        rows(&game.round("")["questions"], &["id", "kind", "words"])
    );
    assert_eq!(ana.save(1, 2, &["coq"]).status, 409);
    assert_eq!(ana.act("vote", json!({ "question": questions[0]["id"], "yes": true })).status, 200);
    assert_eq!(server.next("results")["standings"], game.json("standings --strict")["standings"]);
    assert_eq!(game.points(""), "Ana 2, Ben 1, Mamie 1");

    let states = events.filter_map(|line| serde_json::from_str::<Value>(line.strip_prefix("data: ")?).ok());
    for state in states.take_while(|state| state["phase"] != "voting") {
        assert!(!state.to_string().contains("chat"));
        assert_eq!(state["letter"].is_null(), state["phase"] != "writing");
    }
}

/// The count-in is shorter than the time between two heartbeats.
#[test]
fn a_comment_follows_each_snapshot_for_a_browser_that_holds_back_the_end_of_a_chunk() {
    let game = game();
    let server = host(&game);
    let events = BufReader::new(server.seat("Ana").open("GET", "api/events", "")).lines().map(Result::unwrap);
    server.next("writing");
    let from_count_in = events.skip_while(|line| !line.contains(r#""phase":"countdown""#));
    assert!(from_count_in.take_while(|line| !line.contains(r#""phase":"writing""#)).any(|line| line == ":"));
}

#[test]
fn the_pages_are_packed_for_a_browser_that_takes_gzip() {
    let game = game();
    let server = host(&game);
    let phone = Phone::at(&server.join);
    assert!(phone.get("main.js").body.starts_with("// "));
    let packed = phone.send("GET", "main.js", "Accept-Encoding: deflate, gzip\r\n", "");
    assert!(packed.head.contains("content-encoding: gzip") && packed.body.starts_with('\x1F'));
}

#[test]
fn words_are_joined_and_parted_by_route_and_no_sheet_is_opened_early() {
    let game = game();
    let server = host(&game);
    let ana = server.seat("Ana");
    let ben = server.seat("Ben");
    server.next("writing");
    ana.save(1, 1, &["cochon", "cousin"]);
    ben.save(1, 1, &["cochonnet", "cousins"]);
    let read = |phone: &Phone, route| {
        let body = json!({ "round": 1, "player": "Ana", "word": "cochon", "writer": "Ana" });
        phone.send("POST", route, "", &body.to_string()).status
    };
    let statuses =
        || [&server.screen, &ben].map(|phone| [read(phone, "api/open-sheet"), read(phone, "api/choices")]);
    assert_eq!(statuses(), [[409, 409], [403, 409]]);
    assert_eq!(ben.act("same", json!({ "words": ["cochon", "cochonnet"] })).status, 409);
    server.next("voting");
    assert_eq!(statuses(), [[200, 200], [403, 200]]);

    assert_eq!(ben.act("same", json!({ "words": ["cochon"] })).status, 400);
    assert_eq!(ben.act("same", json!({ "words": ["cochon", "cochonnet"] })).status, 200);
    assert_eq!(server.screen.act("different", json!({ "words": ["cousin", "cousins"] })).status, 200);
    assert_eq!(
        rows(&ana.state()["questions"], &["kind", "words", "suggestion"]),
        ["same cochon/cochonnet false", "same cousin/cousins true"]
    );
    let standings = server.next("results")["standings"].take();
    assert_eq!([&standings, &ana.state()["standings"]], [&game.json("standings --strict")["standings"]; 2]);
    assert_eq!(game.points(""), "Ana 4, Ben 4");
}

#[test]
fn no_command_joins_two_players_who_are_each_on_a_phone() {
    let game = Game::new();
    game.write("kaleidos.toml", "rounds = 1");
    game.deal("round1", "C", "Ana: coq");
    game.run("close");
    let server = host(&game);
    let phones = ["Ana", "Zoé"].map(|name| server.seat(name));
    game.feed("players --rename Ana Zoé", "").exits(1).says(&["each on a phone"]);
    server.screen.act("again", json!({}));
    game.deal("game2/round1", "C", "Ana: coq");
    game.feed("-C game2 players --rename Ana Zoé", "").exits(1).says(&["each on a phone"]);
    assert_eq!(phones.map(|phone| phone.state()["player"].take()), ["Ana", "Zoé"]);
    drop(server);
    game.run("players --rename Ana Zoé");
}

#[test]
fn a_kill_changes_no_address_seat_word_or_deadline() {
    let game = game();
    let server = host(&game);
    let ana = server.seat("Ana");
    server.next("writing");
    ana.save(1, 2, &["coq", "cube"]);
    let urls = [server.join.clone(), server.screen.url.clone()];
    let before = ana.state();
    // The first server may rewrite its own record at any moment.
    let the_rest = || (game.read("kaleidos.toml"), files(&game.path("round1")));
    let written = the_rest();
    let second = game.feed("host --bind 127.0.0.1", "").exits(1).says(&["running on this game already"]);
    assert!(second.out.is_empty() && the_rest() == written);
    drop(server);

    let server = host(&game);
    // Another test may have been given the port meanwhile.
    let secrets = |urls: [&String; 2]| urls.map(|url| url.rsplit('/').nth(1).unwrap().to_owned());
    assert_eq!(secrets([&server.join, &server.screen.url]), secrets(urls.each_ref()));
    let ana = Phone { url: server.join.clone(), ..ana };
    ana.save(1, 1, &["coq"]);
    let after = ana.state();
    assert_eq!([&after["step"], &after["words"]], [&before["step"], &json!(["coq", "cube"])]);
    assert!(after["remaining_ms"].as_u64() <= before["remaining_ms"].as_u64());
    #[cfg(unix)]
    assert_eq!(game.shell("find . -name '.kaleidos-host*' ! -perm 600").out, "");
}

#[test]
fn at_a_seated_table_no_phone_takes_a_name_from_another_table() {
    let game = crate::heats::cup();
    let server = Server::start(game.kaleidos("-C cup/heat1/table1 host"));
    let reply = Phone::at(&server.join).send("POST", "api/join", "", r#"{"name": "Cyd"}"#);
    assert_eq!(reply.status, 409);
    server.seat("Zoé");
    game.refuses("-C cup/heat1/table2 players --add Zoé", 1).says(&["sits at table 1"]);
}

#[test]
fn a_game_that_was_stopped_in_format_2_is_taken_up() {
    let game = Game::with_fixtures();
    let server = Server::start(game.kaleidos("-C fixtures/format-2-hosted host"));
    assert!(server.join.ends_with("/k7m3xq/"));
    let ana = Phone { url: server.join.clone(), cookie: format!("seat={}", "a".repeat(26)) };
    assert_eq!(rows(&ana.wait("voting")["questions"], &["words"]), ["citrouille/citrouile", "centaure"]);
    assert_eq!(
        rows(&server.next("results")["standings"], &["player", "total"]),
        ["Ben 6", "Ana 3", "Mamie 3"]
    );
}

#[test]
fn a_game_that_was_stopped_in_format_3_is_taken_up() {
    let game = Game::with_fixtures();
    let server = Server::start(game.kaleidos("-C fixtures/format-3-hosted host"));
    let ana = Phone { url: server.join.clone(), cookie: format!("seat={}", "a".repeat(26)) };
    let questions = rows(&ana.wait("voting")["questions"], &["words"]);
    assert_eq!(questions, ["citrouille/citrouile", "centaure", "cube/carré"]);
    assert_eq!(ana.get("api/picture").status, 200);
    // The undo brings back the challenge on `coq` with its ballots, whose tie rejects it again.
    assert_eq!(server.screen.act("annul", json!({ "ruling": "reject:coq" })).status, 200);
    assert_eq!(ana.state()["questions"].as_array().unwrap().len(), 4);
    let late_list = json!({ "player": "Cyd", "round": 1, "yes": true });
    assert_eq!(server.screen.act("answer-late-list", late_list).status, 200);
    assert_eq!(rows(&server.next("over")["standings"], &["player", "total"]), ["Cyd 9", "Ana 7", "Ben 7"]);
    assert_eq!(server.screen.act("again", json!({})).status, 200);
    assert!(game.read("fixtures/format-3-hosted/game2/kaleidos.toml").contains("seconds = 90"));
}

#[test]
fn the_next_game_is_the_one_taken_up_and_the_first_takes_no_sheet_by_mistake() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    game.write("kaleidos.toml", "rounds = 1");
    game.deal("round1", "C", "Ana: coq");
    game.run("close");
    assert_eq!(host(&game).screen.act("again", json!({})).status, 200);
    assert_eq!(host(&game).screen.state()["phase"], "lobby");
    transcript.feed(&game, "enter Mamie", "cube").exits(1);
    game.feed("enter Mamie --round 1", "cube").exits(0);
    assert_pinned!(transcript);
}

#[test]
fn a_bad_request_is_refused_with_its_reason() {
    let game = game();
    let server = host(&game);
    let ana = server.seat("Ana");
    let stranger = Phone::at(&server.join);
    let step = server.screen.state()["step"].take();
    server.next("writing");
    let root = Phone::at(server.join.trim_end_matches('/').trim_end_matches(|c| c != '/'));
    let post = |phone: &Phone, route, body: Value| phone.send("POST", route, "", &body.to_string());
    for (reply, status, reason) in [
        (root.get("api/state"), 404, "nothing at this address"),
        (ana.get("../kaleidos.toml"), 404, "nothing at this address"),
        (ana.get("api/picture"), 404, "nothing at this address"),
        (ana.get("api/sheet"), 405, "another method"),
        (ana.send("GET", "api/state", "Host: other.test\r\n", ""), 403, "another host"),
        (ana.send("PUT", "api/sheet", "Origin: http://other.test\r\n", "{}"), 403, "another host"),
        (ana.send("PUT", "api/sheet", "", "[7"), 400, "not the JSON"),
        (ana.save(1, 1, &["chat"; 10_000]), 413, "64 KiB"),
        (Reply::read(ana.open("PUT", "api/sheet", "Content-Length: 99999999\r\n")), 413, "64 KiB"),
        (ana.save(1, 1, &[&"c".repeat(300)]), 422, "200"),
        (ana.save(2, 1, &["pomme"]), 409, "not running"),
        (ana.act("next", json!({})), 403, "not yours"),
        (ana.act("again", json!({})), 403, "not yours"),
        (ana.act("dance", json!({})), 400, "dance"),
        (post(&ana, "api/act", json!([1])), 400, "step"),
        (stranger.save(1, 1, &["coq"]), 403, "no seat"),
        (post(&stranger, "api/join", json!({ "name": "ANA" })), 409, "Ana has a seat"),
        (post(&stranger, "api/join", json!({ "name": "../x" })), 422, "name cannot be used"),
        (post(&server.screen, "api/act", json!({ "step": step, "action": "next" })), 409, "has changed"),
        (stranger.send("PUT", "api/sheet", "Accept-Language: fr-BE\r\n", "{"), 400, "le corps"),
    ] {
        let said = serde_json::from_str::<Value>(&reply.body).unwrap()["reason"].take();
        assert!(reply.status == status && said.as_str().unwrap().contains(reason), "{} {said}", reply.status);
    }
    assert_eq!(post(&ana, "api/join", json!({ "name": "Ana 2" })).body, r#"{"player":"Ana"}"#);
    assert!(ana.get("").head.contains("content-security-policy: default-src 'none'"));
    assert!(ana.get("api/sheet").head.contains("allow: PUT"));
}

#[test]
fn a_stalled_request_is_cut_off() {
    let game = game();
    let server = host(&game);
    let body = Phone::at(&server.join).open("POST", "api/join", "Content-Length: 20\r\n");
    let mut head = std::net::TcpStream::connect(body.peer_addr().unwrap()).unwrap();
    head.set_read_timeout(body.read_timeout().unwrap()).unwrap();
    head.write_all(b"GET / HTT").unwrap();
    server.seat("Ana");
    assert_eq!(Reply::read(body).status, 408);
    head.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn what_the_disk_refuses_is_never_acknowledged_and_shows_on_the_screen() {
    let game = game();
    let server = host(&game);
    let ana = server.seat("Ana");
    server.next("writing");
    let memory = game.path(".kaleidos-host.json");
    while std::fs::create_dir(&memory).is_err() {
        std::fs::remove_file(&memory).unwrap();
    }
    assert_eq!(ana.save(1, 1, &["coq"]).status, 507);
    assert_eq!(Phone::at(&server.join).send("POST", "api/join", "", r#"{"name": "Ben"}"#).status, 507);
    assert!(server.screen.state()["problems"][0].as_str().unwrap().contains("cannot write"));
    assert_eq!(ana.state()["problems"], json!([]));
    assert_eq!(server.screen.act("next", json!({})).status, 507);
    assert!(ana.state()["phase"] == "writing" && !game.path("round1/Ana.txt").exists());
    std::fs::remove_dir(memory).unwrap();
    assert_eq!((ana.save(1, 1, &["coq"]).status, server.screen.state()["problems"].take()), (200, json!([])));
    server.seat("Ben");
}

#[cfg(unix)]
#[test]
fn a_named_pipe_in_the_folder_holds_nothing_up() {
    let game = game();
    let server = host(&game);
    let ana = server.seat("Ana");
    server.next("writing");
    game.shell(
        "mkfifo round1/a.jpg round1/Ben.txt round1/Round.toml round1/.Ana.txt.bak .kaleidos-host.renames",
    )
    .exits(0);
    game.write("round1/Ana.txt", "cil");
    assert_eq!(ana.save(1, 1, &["coq"]).status, 200);
    server.next("voting");
    game.shell("mkdir round2 && mkfifo round2/round.toml").exits(0);
    server.screen.act("lock", json!({ "yes": true }));
    assert!(server.screen.state()["problems"][0].as_str().unwrap().contains("this is a pipe"));
}

#[test]
fn only_the_picture_of_the_round_is_served() {
    let game = game();
    game.write("pictures/notes.png", "not a picture");
    game.refuses("host --bind 127.0.0.1 --pictures pictures", 1).says(&["pictures: it holds no JPEG"]);
    for (name, format) in [("pictures/a.png", Png), ("pictures/b", Jpeg), ("private.png", Png)] {
        RgbImage::new(8, 8).save_with_format(game.path(name), format).unwrap();
    }
    game.write("pictures/cut.jpg", &std::fs::read(game.path("pictures/b")).unwrap()[..300]);
    let server = Server::start(game.kaleidos("host --pictures pictures"));
    let ana = server.seat("Ana");
    assert_eq!(ana.get("api/picture").status, 404);
    let warnings = server.screen.state()["warnings"].to_string();
    assert!(warnings.contains("notes.png") && warnings.contains("cut short: cut.jpg"), "{warnings}");
    let first = server.next("writing")["picture"].as_str().unwrap().to_owned();
    assert!(
        ana.get(&first).head.contains("image/png") && game.read("round1/round.toml").contains("\"a.png\"")
    );
    server.next("voting");
    server.next("results");
    server.next("writing");
    assert!(ana.get("api/picture").head.contains("image/jpeg"));
    assert_eq!(ana.get(&first).status, 404);
    game.run("draw --again --letter P --picture ../private.png");
    server.next("voting");
    assert_eq!(ana.get("api/picture").status, 404);
}

#[test]
fn the_language_is_settled_once_and_written_down() {
    let settled = |game: &Game, locale: &str| {
        let mut command = game.kaleidos("host");
        command.env("LC_ALL", locale);
        let lang = Server::start(command).screen.state()["settings"]["lang"].clone();
        assert!(game.read("kaleidos.toml").contains(&format!("lang = {lang}")));
        lang
    };
    assert_eq!(settled(&Game::of("C", "ana: cow|cup; ben: cloud"), "fr_FR.UTF-8"), "en");
    assert_eq!(settled(&Game::new(), "en_GB.UTF-8"), "en");
    let game = Game::new();
    assert_eq!([settled(&game, "fr_CA.UTF-8"), settled(&game, "en_GB.UTF-8")], ["fr", "fr"]);
}

#[test]
fn what_stops_it_from_starting_has_a_remedy() {
    let game = Game::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let line = format!("host --bind 127.0.0.1 --port {}", taken.local_addr().unwrap().port());
    game.feed(&line, "").exits(1).says(&["another program has that port", "--port"]);
    game.refuses("host --bind kitchen", 2).says(&["an address of this computer"]);
    game.write(".kaleidos-host.json", "{");
    game.refuses("host --bind 127.0.0.1", 1).says(&[".kaleidos-host.json: it is damaged", "Delete it"]);
}

#[cfg(unix)]
mod terminal {
    use super::*;
    use crate::session::Session;

    #[test]
    fn enter_leads_a_whole_game() {
        let game = Game::new();
        game.run("new --lang fr --rounds 1 --seconds 600 --without ABDEFGHIJKLMNOPQRSTUVWXYZ");
        let mut session = Session::start(&game, "kaleidos host --bind 127.0.0.1 --port 0");
        let lobby = session.picture("Nobody has joined yet.");
        assert!(lobby.contains("█▀▀▀▀▀█") && lobby.contains("[Enter] start a round"), "{lobby}");
        let address = lobby.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap();
        let [ana, ben] = ["Ana", "Ben"].map(|name| Phone::at(&format!("http://{address}/")).joined(name));
        session.sees("2 players: Ana and Ben").types("\n").sees("Letter C");
        ana.save(1, 1, &["citrouille", "coq"]);
        ben.save(1, 1, &["citrouile"]);
        ana.act("ready", json!({}));
        session.sees("Done: 1 of 2").types("\n").sees("the same word?  with no ballot: yes");
        session.types("\n").sees("Ana wins with 4 points!").types("q").ends(0);
        assert!(session.screen().contents().contains("Final standings"));
    }

    #[test]
    fn a_key_takes_the_final_list_of_a_phone_that_missed_the_bell() {
        let game = game();
        let mut session = Session::start(&game, "kaleidos host --bind 127.0.0.1 --port 0");
        let lobby = session.picture("Nobody has joined yet.");
        let address = lobby.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap();
        let ana = Phone::at(&format!("http://{address}/")).joined("Ana");
        session.sees("1 player").types("\n").sees("Letter C");
        let written_at = ana.state()["step"].take();
        ana.save(1, 1, &["coq", "clou"]);
        session.types("\n").sees("the vote");
        ana.act("offer-late-list", json!({ "written_at": written_at, "words": ["coq", "cube"] }));
        session.sees("It adds cube.").sees("[t] take that list").types("t");
        session
            .wait("the list to be taken", |screen| screen.contains("the vote") && !screen.contains("cube"));
        assert_eq!(game.read("round1/Ana.txt"), "coq\ncube\n");
    }

    #[test]
    fn quitting_pauses_the_glass_and_prints_the_command_that_goes_on() {
        let game = Game::new();
        game.run("new --players Ana,Ben --seconds 600");
        let mut session = Session::start(&game, "kaleidos host --bind 127.0.0.1 --port 0");
        session.sees("start a round").types("\n").sees("stop now").types("q");
        session.sees("kaleidos host --port 0 --bind 127.0.0.1").ends(0);
        Session::start(&game, "kaleidos host --bind 127.0.0.1 --port 0").sees("PAUSED").types("q").ends(0);
    }

    /// A server has the folder already, so the one that `play` starts stops before it listens.
    #[test]
    fn play_offers_it_at_set_up() {
        let game = Game::new();
        let _server = host(&game);
        std::fs::remove_file(game.path("kaleidos.toml")).unwrap();
        let mut session = Session::start(&game, "kaleidos play");
        session.sees("[Tab] play on phones").types("Ana, Ben\n\n").sees("Start the game").types("\t");
        session.sees("running on this game already").ends(1);
        assert!(game.read("kaleidos.toml").contains(r#"players = ["Ana", "Ben"]"#));
    }
}

#[test]
fn the_games_page_is_served_at_the_end_and_another_game_has_other_letters() {
    let game = Game::new();
    game.write("kaleidos.toml", "rounds = 1\nseconds = 600\nlang = 'fr'\nletters = 'C'");
    let server = host(&game);
    let ana = server.seat("Ana");
    let ben = server.seat("Ben");
    assert_eq!(server.next("writing")["letter"], "C");
    assert_eq!([ana.save(1, 1, &["coq", "cil"]).status, ben.save(1, 1, &["coqs"]).status], [200, 200]);
    assert_eq!(ben.get("results.html").status, 404);
    server.next("voting");
    server.next("over");
    let page = ben.get("results.html");
    assert_eq!(as_printed(&page.body, "html"), game.run("standings --format html").out);
    assert!(
        page.head.contains("content-security-policy: default-src 'none'; style-src 'unsafe-inline';"),
        "{}",
        page.head
    );
    let french = ben.send("GET", "results.html", "Accept-Language: fr\r\n", "").body;
    assert!(french.contains("Ana gagne avec 4 points"));
    assert_eq!(server.screen.act("again", json!({})).status, 200);
    assert_eq!(ben.get("results.html").status, 404);
    assert!(game.read("game2/kaleidos.toml").contains("letters = \"\""));
}
