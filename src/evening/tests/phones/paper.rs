//! Sheets that the host types in or corrects.

use super::*;

#[test]
fn a_player_on_paper_is_awaited_until_they_miss_a_round() {
    let mut party = Party::new(&["Ana"], "");
    party.act("", "paper", json!({ "round": 1, "player": "Mamie", "text": "" }));
    party.start();
    party.ready(&["Ana"]);
    party.ring();
    party.ready(&["Ana"]);
    assert_eq!(party.evening.phase(), Phase::Voting);
    party.next();
    party.start();
    party.ready(&["Ana"]);
    assert_eq!(party.evening.phase(), Phase::Voting);
}

#[test]
fn a_sheet_that_comes_after_the_results_brings_the_vote_back() {
    let mut party = Party::voting("Ana: citrouille");
    party.next();
    refused(party.attempt("", "paper", json!({ "round": 2, "player": "Mamie", "text": "pomme" })), "Stale");
    party.act("", "paper", json!({ "round": 1, "player": "Mamie", "text": "citrouile, coq" }));
    party.restart(1);
    party.ready(&["Ana"]);
    assert_eq!((party.evening.phase(), party.totals()), (Phase::Results, "Mamie 4, Ana 1".to_owned()));
}

#[test]
fn a_paper_sheet_goes_to_its_round_while_the_phones_are_in_the_next() {
    let mut party = Party::voting("Ana: citrouille; Ben: coq");
    let step = party.evening.step();
    party.ready(&["Ana", "Ben", "Ana", "Ben"]);
    let paper = Action::Paper { round: 1, player: "Mamie".into(), text: "citrouile".into() };
    party.evening.act(Actor::Host, step, paper, party.now).unwrap();
    party.restart(1);
    party.wait(3);
    party.save("Ana", "pomme").unwrap();
    assert_eq!((party.evening.round(), party.totals()), (2, "Ana 3, Ben 3, Mamie 3".to_owned()));
    party.ring();
    party.next();
    assert_eq!((party.evening.phase(), party.evening.round_to_play()), (Phase::Results, 1));
    party.next();
    assert_eq!((party.evening.round(), party.totals()), (1, "Ana 6, Ben 3, Mamie 3".to_owned()));
    party.ready(&["Ana", "Ben"]);
    assert_eq!((party.evening.phase(), party.totals()), (Phase::Over, "Ana 4, Ben 3, Mamie 1".to_owned()));
}

#[test]
fn the_host_corrects_any_sheet_and_the_vote_comes_back_only_for_a_question() {
    let mut party = Party::new(&["Ana", "Ben"], "");
    party.play(&[("Ana", "citrouille|coq"), ("Ben", "cube")]);
    party.start();
    let correction = |round: u32, before: &str, text: &str| json!({ "round": round, "player": "ben", "before": before, "text": text });
    refused(party.attempt("", "correct", correction(2, "", "pomme")), "Stale");
    party.ring();
    party.next();
    party.act("", "correct", correction(1, "cube\n", "coqs"));
    assert_eq!((party.evening.phase(), party.totals()), (Phase::Over, "Ana 4, Ben 1".to_owned()));
    party.holds("round1/.Ben.txt.bak", "cube");
    refused(party.attempt("", "correct", correction(1, "cube\n", "clou")), "SheetChanged");
    party.act("", "correct", correction(1, "coqs\n", "citrouile"));
    assert_eq!((party.evening.phase(), party.evening.round()), (Phase::Voting, 1));
    party.next();
    assert_eq!((party.evening.phase(), party.evening.round()), (Phase::Over, 2));
}

#[test]
fn a_paper_sheet_that_is_refused_adds_no_player() {
    let mut party = Party::new(&["Ana"], "players = ['Ana']");
    party.start();
    let before = party.read("kaleidos.toml");
    refused(
        party.attempt("", "paper", json!({ "round": 1, "player": "Mamie", "text": "c".repeat(201) })),
        "LongEntry",
    );
    assert_eq!((party.read("kaleidos.toml"), party.evening.seats().count()), (before, 1));
}

#[test]
fn a_round_that_waits_for_its_second_vote_stays_in_the_standings() {
    let mut party = Party::new(&["Ana"], "");
    party.play(&[("Ana", "coq")]);
    party.play(&[("Ana", "pomme")]);
    for (round, text) in [(1, "cube"), (2, "pull")] {
        party.act("", "paper", json!({ "round": round, "player": "Mamie", "text": text }));
    }
    for (phase, round) in [(Phase::Voting, 1), (Phase::Results, 2), (Phase::Voting, 2)] {
        assert_eq!((party.evening.phase(), party.evening.round()), (phase, round));
        assert_eq!(party.totals(), "Ana 6, Mamie 6");
        party.next();
    }
    assert_eq!(party.evening.phase(), Phase::Over);
}

#[test]
fn the_host_points_for_the_writer_who_has_no_phone() {
    let mut party = Party::voting("Ana: coq; Ben: clou");
    party.act("", "paper", json!({ "round": 1, "player": "Mamie", "text": "coq" }));
    party.challenge("Ben", "coq");
    party.act("", "point", json!({ "question": party.question("coq"), "x": 0.5, "y": 0.25 }));
    let spots = &party.evening.motions()[0].raised().unwrap().spots;
    assert_eq!(spots, &[(Player::new("Mamie"), Spot { x: 500, y: 250 })]);
}
