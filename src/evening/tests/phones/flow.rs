use super::*;

#[test]
fn the_letter_is_secret_until_the_count_in_ends() {
    let mut party = Party::new(&["Ana"], "");
    party.write("round1/round.toml", "letter = 'T'\npicture = '7'");
    assert_eq!(
        (party.evening.phase(), party.evening.letter(), party.evening.picture_id()),
        (Phase::Lobby, None, None)
    );
    party.next();
    assert_eq!(
        (party.evening.phase(), party.evening.letter(), party.evening.picture_id()),
        (Phase::Countdown, None, None)
    );
    refused(party.save("Ana", "table"), "NotWriting");
    party.wait(3);
    assert_eq!(
        (party.evening.letter().unwrap().as_char(), party.evening.picture_id()),
        ('T', Some(PictureId::Named { name: "7".into(), folder: None }))
    );
}

#[test]
fn lists_are_taken_for_two_seconds_after_the_bell() {
    let mut party = Party::writing(&["Ana", "Ben"]);
    party.wait(60);
    party.wait(1);
    party.save("Ana", "coq").unwrap();
    refused(party.attempt("", "next", json!({})), "Stale");
    party.wait(1);
    refused(party.save("Ana", "coq|cube"), "NotWriting");
    assert_eq!((party.evening.phase(), party.totals()), (Phase::Voting, "Ana 3, Ben 0".to_owned()));
}

#[test]
fn a_pause_and_another_turn_keep_the_step() {
    let mut party = Party::writing(&["Ana", "Ben"]);
    let step = party.evening.step();
    party.wait(10);
    party.ready(&["Ana"]);
    party.act("", "pause", json!({}));
    party.restart(500);
    assert_eq!(party.evening.remaining(party.now), Some(Duration::from_secs(50)));
    party.act("", "turn-again", json!({}));
    party.wait(1);
    assert_eq!(party.evening.remaining(party.now), Some(Duration::from_secs(59)));
    assert_eq!((party.evening.step(), party.seat("Ana").is_ready), (step, false));
}

#[test]
fn a_restart_keeps_the_deadline_and_lets_phones_hand_in_what_they_kept() {
    let mut party = Party::writing(&["Ana", "Ben"]);
    party.save("Ana", "coq").unwrap();
    party.restart(25);
    assert_eq!(party.evening.remaining(party.now), Some(Duration::from_secs(35)));
    assert_eq!(party.seat("Ana").list.words, ["coq"]);
    party.restart(100);
    party.wait(3);
    party.save("Ben", "cube").unwrap();
    party.wait(1);
    assert_eq!((party.evening.phase(), party.totals()), (Phase::Voting, "Ana 3, Ben 3".to_owned()));
}

#[test]
fn a_round_that_was_closed_elsewhere_is_left() {
    for is_running in [true, false] {
        let mut party = Party::writing(&["Ana"]);
        party.save("Ana", "coq").unwrap();
        fs::write(party.folder.path().join("round1/round.toml"), "format = 2\nletter = 'C'\nclosed = true")
            .unwrap();
        if is_running {
            party.evening.look(party.now)
        } else {
            party.restart(1)
        }
        assert_eq!((party.evening.phase(), party.totals()), (Phase::Results, "Ana 3".to_owned()));
    }
}

#[test]
fn a_sleeping_phone_is_not_awaited_unless_it_may_be_typing() {
    let mut party = Party::writing(&["Ana", "Ben"]);
    party.wait(30);
    party.ready(&["Ana"]);
    assert_eq!(party.evening.phase(), Phase::Writing);
    party.ring();
    party.ready(&["Ana"]);
    assert_eq!(party.evening.phase(), Phase::Results);
    party.ready(&["Ana"]);
    party.wait(3);
    party.ready(&["Ana"]);
    assert_eq!(
        (party.evening.phase(), party.evening.round(), party.read("round2/Ben.txt")),
        (Phase::Voting, 2, None)
    );
}

#[test]
fn one_phone_of_three_starts_no_round() {
    let mut party = Party::voting("Ana: coq; Ben: cube; Cyd: clou");
    party.next();
    party.wait(30);
    party.ready(&["Ana"]);
    assert_eq!(party.evening.phase(), Phase::Results);
    party.ready(&["Ben"]);
    assert_eq!(party.evening.phase(), Phase::Countdown);
}

#[test]
fn another_letter_sets_the_sheets_aside_unless_there_is_none() {
    let mut party = Party::writing(&["Ana"]);
    party.save("Ana", "coq").unwrap();
    let stale = Saving { step: Some(party.evening.step()), ..party.saving("Ana", 9, "coq|cube") };
    party.act("", "redraw", json!({}));
    party.wait(3);
    assert!(party.evening.save(vec![stale], party.now, |_| Ok(()))[0].is_err());
    assert_eq!(
        (party.read("round1/Ana.txt"), party.read("round1/.Ana.txt.bak")),
        (None, Some("coq\n".into()))
    );
    party.ring();
    party.next();
    party.start();
    party.save("Ana", "coq").unwrap();
    refused(party.attempt("", "redraw", json!({})), "EmptyDeck");
    party.holds("round2/Ana.txt", "coq");
}

#[test]
fn the_letter_that_was_shown_stands_whatever_was_written() {
    let party = Party::voting("Ana: table|tapis|toit|coq");
    assert_eq!((party.totals(), party.evening.problems().len()), ("Ana 3".to_owned(), 0));
}

#[test]
fn a_fault_in_the_folder_is_shown_and_the_game_goes_on_once_it_is_mended() {
    let mut party = Party::writing(&["Ana"]);
    party.save("Ana", "coq").unwrap();
    party.write("kaleidos.toml", "rounds = 'many'");
    party.save("Ana", "coq|cube").unwrap();
    party.wait(60);
    party.wait(2);
    assert_eq!((party.evening.phase(), party.evening.problems().len()), (Phase::Writing, 1));
    party.write("kaleidos.toml", SETTINGS);
    party.wait(2);
    assert_eq!((party.evening.phase(), party.totals()), (Phase::Voting, "Ana 6".to_owned()));
}

#[test]
fn the_next_game_has_the_same_table_and_other_letters() {
    let mut party =
        Party::new(&["Ana"], "players = ['Ana', 'Ben', 'Cyd'] # us\n[away]\nBen = '1'\nCyd = '2-'");
    party.act("", "settings", json!({ "rounds": 1, "seconds": 5, "without": "", "phrases": "own" }));
    party.start();
    party.ring();
    party.next();
    let home = game_in(&party.folder);
    let number = party.evening.make_next_game(party.evening.step(), &home).unwrap();
    party.evening.move_to(home.later_game(number), party.now).unwrap();
    assert_eq!(
        (party.evening.phase(), party.evening.round(), party.evening.seats().count()),
        (Phase::Lobby, 1, 1)
    );
    for part in ["seed = 3", "seconds = 5", "# us", "[away]\nCyd = \"1-\"\n"] {
        party.holds("game2/kaleidos.toml", part);
    }
}

#[test]
fn only_the_host_changes_the_language_and_only_between_rounds() {
    let mut party = Party::voting("Ana: cheval; Ben: cow|cup|cloud; Cyd: coat|clock");
    assert_eq!(party.evening.lang(), Lang::French);
    refused(party.attempt("", "language", json!({ "lang": "en" })), "Stale");
    party.next();
    refused(party.attempt("", "language", json!({ "lang": "xx" })), "BadRequest");
    party.act("", "language", json!({ "lang": "en" }));
    assert_eq!(party.evening.lang(), Lang::English);
    party.holds("kaleidos.toml", "lang = \"en\"");
}

#[test]
fn a_player_cannot_lead() {
    let mut party = Party::voting("Ana: citrouille|képi; Ben: citrouile");
    let question = party.question("citrouile");
    let details = json!({
        "question": question, "yes": true, "player": "Ben", "name": "Bob", "team": "A", "ruling": "", "word": "képi",
        "round": 1, "text": "coq", "rounds": 1, "seconds": 1, "without": "", "phrases": "", "lang": "en",
    });
    let actions = "next pause unpause turn-again redraw settle annul reopen paper correct rename remove free lock \
        host-decides settings language team rescue";
    for action in actions.split(' ') {
        refused(party.attempt("Ana", action, details.clone()), "NotAllowed");
    }
}

#[test]
fn a_round_that_has_words_already_is_voted_on_and_not_played_again() {
    let mut party = Party::new(&["Ana"], "");
    party.write("round1/round.toml", "letter = 'C'");
    party.write("round1/Ana.txt", "coq");
    party.next();
    assert_eq!(party.evening.phase(), Phase::Voting);
    party.next();
    party.start();
    assert_eq!((party.evening.round(), party.totals()), (2, "Ana 3".to_owned()));
}

#[test]
fn a_stop_during_the_count_in_costs_no_sand() {
    let mut party = Party::new(&["Ana"], "");
    party.next();
    party.restart(500);
    party.wait(3);
    assert_eq!(party.evening.remaining(party.now), Some(Duration::from_secs(60)));
}

#[test]
fn a_wrong_letter_majority_that_comes_later_leaves_the_letter_standing() {
    let wrong = "table\ntapis\ntoit\ntigre";
    let mut party = Party::voting("Ana: coq");
    party.write("round1/Ben.txt", wrong);
    assert_eq!(party.totals(), "Ana 3, Ben 0");
    party.next();
    party.write("round1/Cyd.txt", wrong);
    assert_eq!((party.evening.phase(), party.evening.problems().len()), (Phase::Results, 0));

    let mut taken_up = Party::new(&["Ana"], "");
    taken_up.write(ROUND, "letter = 'C'");
    taken_up.write("round1/Ana.txt", "coq");
    taken_up.next();
    taken_up.write("round1/Ben.txt", wrong);
    taken_up.next();
    assert_eq!(taken_up.totals(), "Ana 3, Ben 0");
}

#[test]
fn the_step_follows_a_letter_that_is_changed_elsewhere() {
    for (words, phase) in [("", Phase::Lobby), ("pomme", Phase::Writing)] {
        let mut party = Party::writing(&["Ana"]);
        party.save("Ana", words).unwrap();
        let step = party.evening.step();
        party.write(ROUND, "letter = 'P'\nclosed = false");
        assert_eq!((party.evening.phase(), party.evening.step()), (phase, step + 1));
        assert!(party.seat("Ana").list.marks.iter().all(Option::is_none));
    }
}

#[test]
fn settings_on_the_winners_screen_are_for_the_next_game_and_none_cuts_a_played_round_off() {
    let settings = |rounds: u32| json!({ "rounds": rounds, "seconds": 5, "without": "", "phrases": "head" });
    let mut party = Party::new(&["Ana"], "");
    party.play(&[("Ana", "coq")]);
    party.play(&[("Ana", "pomme")]);
    party.act("", "settings", settings(5));
    party.restart(1);
    assert_eq!(
        (party.evening.phase(), party.read("kaleidos.toml").unwrap()),
        (Phase::Over, SETTINGS.to_owned())
    );
    party.evening.make_next_game(party.evening.step(), &game_in(&party.folder)).unwrap();
    party.holds("game2/kaleidos.toml", "rounds = 5");

    party.write("kaleidos.toml", "lang = 'fr'");
    refused(party.attempt("", "settings", settings(1)), "TooFewRounds");
    party.act("", "settings", settings(2));
    assert_eq!(party.evening.phase(), Phase::Over);
}

#[test]
fn two_phones_start_from_the_lobby_once_all_are_ready() {
    let mut party = Party::new(&["Ana"], "");
    party.ready(&["Ana"]);
    party.join("Ben").unwrap();
    party.wait(1);
    assert_eq!(party.evening.phase(), Phase::Lobby);
    party.ready(&["Ben"]);
    assert_eq!(party.evening.phase(), Phase::Countdown);
}
