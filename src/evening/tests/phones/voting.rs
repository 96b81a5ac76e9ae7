use super::*;

#[test]
fn ready_casts_the_ticks_as_they_stand_and_leaves_the_doubts() {
    let mut party = Party::voting("Ana: citrouille|côte; Ben: citrouile|côté; Cyd: coq");
    party.vote("Ben", "citrouile", false);
    party.ready(&["Ana", "Ben"]);
    party.restart(1);
    party.ready(&["Cyd"]);
    party.holds(ROUND, "same = [\"citrouille\", \"citrouile\"]\nfor = 2\nagainst = 1");
    party.holds(ROUND, "\"côté\"]\nsuggested = true");
    assert_eq!((party.evening.phase(), party.totals()), (Phase::Results, "Ana 4, Ben 4, Cyd 3".to_owned()));
}

#[test]
fn a_tie_earns_no_points_and_those_who_abstain_do_not_count() {
    let mut party = Party::voting("Ana: côte|centaure; Ben: côté|clou; Cyd: coq");
    party.vote("Ana", "côté", false);
    party.vote("Ben", "côté", true);
    party.act("Ben", "challenge", json!({ "word": "centaure" }));
    party.act("Ana", "challenge", json!({ "word": "clou" }));
    party.vote("Ana", "clou", true);
    party.next();
    party.holds(ROUND, "reject = \"centaure\"\nfor = 1\nagainst = 1");
    party.holds(ROUND, "accept = \"clou\"\nfor = 2\nagainst = 0");
    assert_eq!(party.totals(), "Ben 4, Cyd 3, Ana 1");
}

#[test]
fn one_word_has_one_challenge_and_nobody_stays_ready_past_it() {
    let mut party = Party::voting("Ana: chat; Ben: chats; Cyd: coq; Dan: cube");
    party.ready(&["Ana", "Cyd", "Dan"]);
    party.act("Cyd", "challenge", json!({ "word": "chats" }));
    assert_eq!(["Ana", "Cyd", "Dan"].map(|name| party.seat(name).is_ready), [false, true, false]);
    party.vote("Ben", "chat", false);
    party.act("Dan", "challenge", json!({ "word": "chat" }));
    assert_eq!((party.evening.motions().len(), party.tally("chat")), (1, (1, 3)));
    refused(party.attempt("Cyd", "withdraw", json!({ "question": party.question("chat") })), "NotAllowed");
}

#[test]
fn a_challenge_that_is_withdrawn_leaves_nothing() {
    let mut party = Party::voting("Ana: chat; Ben: coq");
    party.act("Ben", "challenge", json!({ "word": "chat" }));
    let question = json!({ "question": party.question("chat"), "x": 0.25, "y": 7 });
    refused(party.attempt("Ben", "point", question.clone()), "NotAllowed");
    party.act("Ana", "point", question.clone());
    party.restart(1);
    assert_eq!(party.evening.motions()[0].raised().unwrap().spots[0].1, Spot { x: 250, y: 1000 });
    refused(party.attempt("Ana", "withdraw", question.clone()), "NotAllowed");
    party.act("Ben", "withdraw", question);
    party.next();
    assert!(!party.read(ROUND).unwrap().contains("ruling"));
}

#[test]
fn a_challenge_covers_the_spellings_that_are_joined_to_its_word() {
    for (is_same, totals) in [(true, "Cyd 3, Ana 0, Ben 0"), (false, "Ben 3, Cyd 3, Ana 0")] {
        let mut party = Party::voting("Ana: citrouille; Ben: citrouile; Cyd: coq");
        party.vote("Ben", "citrouile", is_same);
        party.vote("Cyd", "citrouile", is_same);
        party.act("Cyd", "challenge", json!({ "word": "citrouille" }));
        party.next();
        assert_eq!(party.totals(), totals);
    }
}

#[test]
fn what_the_host_settles_is_beyond_ballots_until_it_is_undone() {
    let mut party = Party::voting("Ana: chat; Ben: coq");
    party.act("Ben", "challenge", json!({ "word": "chat" }));
    party.act("", "settle", json!({ "question": party.question("chat"), "yes": true }));
    refused(party.attempt("Ben", "challenge", json!({ "word": "chat" })), "Decided");
    party.act("", "annul", json!({ "ruling": "accept:chat" }));
    party.act("Ben", "challenge", json!({ "word": "chat" }));
    party.next();
    assert_eq!(party.totals(), "Ben 3, Ana 0");
}

#[test]
fn above_twelve_players_the_host_decides() {
    let lists = |count| {
        (3..=count).fold("Ana: citrouille; Ben: citrouile".to_owned(), |all, at| format!("{all}; p{at}: coq"))
    };
    let mut party = Party::voting(&lists(12));
    party.join("Latecomer").unwrap();
    assert!(!party.evening.host_decides());

    let mut party = Party::voting(&lists(13));
    let ballot = json!({ "question": party.question("citrouile"), "yes": false });
    refused(party.attempt("Ana", "vote", ballot.clone()), "HostDecides");
    party.act("Ana", "challenge", json!({ "word": "coq" }));
    party.wait(30);
    party.ready(&["Ana"]);
    assert_eq!((party.evening.phase(), party.evening.tallies(party.now).len()), (Phase::Voting, 0));
    party.act("", "host-decides", json!({ "yes": false }));
    party.attempt("Ana", "vote", ballot).unwrap();
}

#[test]
fn a_sheet_dropped_in_at_the_last_moment_is_put_to_the_vote() {
    let mut party = Party::voting("Ana: citrouille");
    fs::write(party.folder.path().join("round1/Mamie.txt"), "citrouile").unwrap();
    party.ready(&["Ana"]);
    assert_eq!((party.evening.phase(), party.evening.motions().len()), (Phase::Voting, 1));
}

#[test]
fn a_challenge_or_a_rescue_that_fails_moves_no_other_entry() {
    for (name, action, word) in [("Ana", "rescue", "yeux"), ("Cyd", "challenge", "oeil")] {
        for is_settled_by_host in [false, true] {
            let mut party = Party::new(&["Ana", "Ben", "Cyd"], "");
            party.write(ROUND, "letter = 'O'");
            party.start();
            party.save("Ana", "yeux|olive").unwrap();
            party.save("Ben", "oeil").unwrap();
            party.ring();
            party.act(name, action, json!({ "word": word }));
            let stands = action == "challenge";
            party.vote("Ana", word, true);
            party.vote("Ben", word, stands);
            if is_settled_by_host {
                party.act("", "settle", json!({ "question": party.question(word), "yes": stands }));
            }
            party.next();
            assert_eq!(party.totals(), "Ana 3, Ben 3, Cyd 0");
        }
    }
}

#[test]
fn a_challenge_that_fails_overturns_no_vote() {
    let mut party = Party::voting("Ana: chat (animal)|chat (jeu); Ben: coq; Cyd: cube");
    party.vote("Ben", "chat (jeu)", false);
    party.act("Ben", "challenge", json!({ "word": "chat" }));
    party.vote("Cyd", "chat", true);
    party.next();
    assert_eq!(party.totals(), "Ana 3, Ben 3, Cyd 3");
}

#[test]
fn of_two_challenges_on_what_turns_out_one_word_the_more_voted_on_stands() {
    let mut party = Party::voting("Ana: citrouille; Ben: citrouile; Cyd: coq");
    party.act("Cyd", "challenge", json!({ "word": "citrouile" }));
    assert_eq!(party.evening.near(&party.evening.motions()[1]), ["citrouille"]);
    party.act("Cyd", "challenge", json!({ "word": "citrouille" }));
    party.vote("Ben", "citrouille", true);
    party.next();
    assert_eq!(party.totals(), "Cyd 3, Ana 1, Ben 1");
}

#[test]
fn a_rescue_that_could_not_be_recorded_is_refused_at_once() {
    let mut party = Party::voting("Ana: chevale|chevall; Ben: cheval");
    let rulings = "[[ruling]]\nsame = ['cheval', 'chevale']\n[[ruling]]\nsame = ['cheval', 'chevall']";
    party.write(ROUND, &format!("letter = 'C'\n{rulings}"));
    refused(party.attempt("Ana", "rescue", json!({ "word": "chevall" })), "Contradiction");
}

#[test]
fn ballots_on_a_challenge_outlast_a_close_from_elsewhere() {
    let mut party = Party::voting("Ana: centaure; Ben: coq");
    party.act("Ben", "challenge", json!({ "word": "centaure" }));
    party.write(ROUND, "format = 2\nletter = 'C'\nclosed = true");
    party.restart(1);
    party.next();
    assert_eq!((party.evening.phase(), party.totals()), (Phase::Results, "Ben 3, Ana 0".to_owned()));
}

#[test]
fn a_vote_of_format_2_keeps_its_ballots_on_a_phrase() {
    let mut party = Party::voting("Ana: chaise; Ben: chaise en bois");
    let mut record = serde_json::to_value(party.evening.record(party.now)).unwrap();
    record.as_object_mut().unwrap().remove("voted_round");
    record["guests"]["1"]["ballots"] = json!({ "1:same:chaise:chaise-en-bois": true });
    let record = serde_json::from_str(&record.to_string()).unwrap();
    party.evening =
        Evening::on_phones(game_in(&party.folder), Lang::French, None, record, party.now).unwrap();
    party.next();
    assert_eq!((party.totals(), party.evening.settings().phrases), ("Ana 1, Ben 1".to_owned(), None));
}
