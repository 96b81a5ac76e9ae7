use super::*;
use crate::rules::roster::RosterRequest;

impl Party {
    /// What `kaleidos players --rename` does. The evening is not told.
    fn rename_elsewhere(&self, old: &str, new: &str) {
        let game = game_in(&self.folder);
        let rename = RosterRequest::Rename { old: old.into(), new: new.into() };
        store::change_roster(&store::lock(&game).unwrap(), &game, &[rename]).unwrap();
    }
}

#[test]
fn a_name_is_added_only_where_the_game_lists_them() {
    let open = Party::new(&["Ana"], "");
    assert_eq!(open.read("kaleidos.toml").unwrap(), SETTINGS);
    let listed = Party::new(&["zoe", "Cyd"], "players = ['Zoé', 'Ben']");
    listed.holds("kaleidos.toml", "players = ['Zoé', 'Ben', \"Cyd\"]");
    assert_eq!((listed.seat("Zoé").player.name(), listed.evening.unseated().0[0].name()), ("Zoé", "Ben"));
}

#[test]
fn nobody_takes_a_seated_name_or_one_that_has_words_in_the_round() {
    let mut party = Party::writing(&["Ana"]);
    party.write("round1/Mamie.txt", "coq");
    refused(party.join("ANA"), "Seated");
    refused(party.join("Mamie"), "HasSheet");
    party.ring();
    party.join("Mamie").unwrap();
}

#[test]
fn a_locked_game_lets_in_a_freed_seat_alone() {
    let mut party = Party::writing(&["Ana"]);
    party.save("Ana", "coq").unwrap();
    let old = party.id("Ana");
    party.act("", "lock", json!({ "yes": true }));
    party.act("", "free", json!({ "player": "Ana" }));
    refused(party.join("Ben"), "Locked");
    party.join("Ana").unwrap();
    assert!(party.evening.seat(old).is_none());
    assert_eq!(party.seat("Ana").list.words, ["coq"]);
}

#[test]
fn there_are_five_hundred_seats() {
    let mut party = Party::new(&[], "");
    assert_eq!((0..510).filter(|number| party.join(&format!("p{number}")).is_ok()).count(), 500);
}

#[test]
fn a_rename_carries_the_seat_whoever_makes_it() {
    let mut party = Party::writing(&["Ana", "Ben"]);
    let seats = ["Ana", "Ben"].map(|name| party.id(name));
    party.save("Ana", "coq").unwrap();
    party.save("Ben", "cube").unwrap();
    refused(party.attempt("", "rename", json!({ "player": "Ana", "name": "ben" })), "BothSeated");
    party.act("", "rename", json!({ "player": "Ana", "name": "Anna" }));
    party.rename_elsewhere("Ben", "Benoît");
    party.save("Ben", "cube|clou").unwrap();
    party.rename_elsewhere("Benoît", "Benoit B");
    party.restart(1);
    party.join("Ben").unwrap();
    party.save("Anna", "cerf").unwrap();
    party.ring();
    assert_eq!(
        (["Anna", "Benoit B"].map(|name| party.id(name)), party.totals()),
        (seats, "Benoit B 6, Anna 3, Ben 0".to_owned())
    );
}

#[test]
fn a_removed_player_leaves_the_round_in_hand_and_keeps_earlier_points() {
    let mut party = Party::new(&["Ana", "Ben", "Troll"], "players = ['Ben', 'Ana']");
    party.act("Troll", "team", json!({ "team": "Gros mot" }));
    party.start();
    for name in ["Ana", "Troll", "Ben"] {
        party.save(name, if name == "Ben" { "cube" } else { "coq" }).unwrap();
    }
    party.act("", "remove", json!({ "player": "Troll" }));
    party.ring();
    party.next();
    party.act("", "remove", json!({ "player": "Ben", "keeps_sheet": true }));
    assert_eq!(
        (party.totals(), party.read("round1/.Troll.txt.bak").unwrap()),
        ("Ana 3, Ben 3".into(), "coq\n".into())
    );
    let settings = party.read("kaleidos.toml").unwrap();
    assert!(
        !settings.contains("Troll") && !settings.contains("Gros") && settings.contains("Ben = \"2-\""),
        "{settings}"
    );
    party.join("Ben").unwrap();
    assert!(party.evening.settings().away.is_empty());
}

#[test]
fn players_choose_a_team_until_they_have_played() {
    let mut party = Party::new(&["Ana", "Ben"], "");
    for (name, team) in [("Ana", "Rouges"), ("Ben", "rouges"), ("Ana", "Bleus")] {
        party.act(name, "team", json!({ "team": team }));
    }
    party.holds("kaleidos.toml", "[teams]\nRouges = [\"Ben\"]\nBleus = [\"Ana\"]\n");
    refused(party.attempt("Ana", "team", json!({ "team": "players" })), "TeamName");
    party.start();
    party.ring();
    refused(party.attempt("Ana", "team", json!({ "team": "Rouges" })), "NotAllowed");
    party.act("", "team", json!({ "team": "", "player": "Ana" }));
    assert_eq!(party.evening.settings().teams.len(), 1);
}

#[test]
fn a_list_that_is_written_elsewhere_gets_those_who_have_a_seat() {
    let mut party = Party::new(&["Ana"], "");
    party.write("kaleidos.toml", "players = ['Tonton']");
    party.holds("kaleidos.toml", "players = ['Tonton', \"Ana\"]");
}

#[test]
fn one_name_put_in_the_place_of_another_is_no_rename() {
    let mut party = Party::new(&["Ana", "Ben"], "players = ['Ana', 'Ben']");
    party.write("kaleidos.toml", "players = ['Ana', 'Dan']");
    assert_eq!((party.evening.seats().count(), party.evening.unseated().0[0].name()), (1, "Dan"));
}

#[test]
fn a_mistyped_name_on_paper_is_joined_to_its_player_who_keeps_their_seat() {
    let mut party = Party::voting("Ana: cube; Mamie: chat|clou");
    party.next();
    party.wait(30);
    party.play(&[("Ana", "pull")]);
    party.act("", "paper", json!({ "round": 2, "player": "Mami", "text": "pont" }));
    let seat = party.id("Mamie");
    refused(party.attempt("", "rename", json!({ "player": "Mami", "name": "mamie" })), "WouldJoin");
    party.act("", "rename", json!({ "player": "Mami", "name": "mamie", "may_join": true }));
    assert_eq!((party.totals(), party.id("Mamie")), ("Mamie 9, Ana 6".to_owned(), seat));
    assert_eq!((party.evening.seats().count(), party.seat("Mamie").player.name()), (2, "Mamie"));
    party.act("", "free", json!({ "player": "Ana" }));
    refused(
        party.attempt("", "rename", json!({ "player": "Ana", "name": "Mamie", "may_join": true })),
        "BothPlayed",
    );
}

#[test]
fn a_phone_under_a_mistyped_name_takes_the_right_one_once_that_seat_is_freed() {
    let mut party = Party::voting("Ana: cube; Mamie: chat");
    party.next();
    let seat = party.join("Mami").unwrap();
    let rename = json!({ "player": "Mami", "name": "Mamie", "may_join": true });
    refused(party.attempt("", "rename", rename.clone()), "BothSeated");
    party.act("", "free", json!({ "player": "Mamie" }));
    party.act("", "rename", rename);
    assert_eq!((party.id("Mamie"), party.evening.seats().count()), (seat, 2));
}

#[test]
fn of_two_phones_that_were_joined_while_no_server_ran_that_of_the_name_that_stays_is_seated() {
    let mut party = Party::new(&["Ana", "Mami"], "players = ['Ana', 'Mami']");
    party.play(&[("Ana", "coq"), ("Mami", "cube|clou")]);
    let seat = party.join("Mamie").unwrap();
    party.rename_elsewhere("Mami", "Mamie");
    party.restart(1);
    assert_eq!((party.id("Mamie"), party.evening.seats().count()), (seat, 2));
    assert_eq!(party.totals(), "Mamie 6, Ana 3");
}

#[test]
fn a_removed_players_motions_go_with_them_unless_somebody_else_is_for_them() {
    let mut party = Party::voting("Ana: coq|cube; Ben: clou; Cyd: cage");
    party.challenge("Cyd", "coq");
    party.challenge("Cyd", "cube");
    party.vote("Ben", "cube", false);
    party.act("", "remove", json!({ "player": "Cyd" }));
    assert_eq!((party.evening.motions().len(), party.tally("cube")), (1, (1, 1)));
}

#[test]
fn to_remove_on_the_results_sets_the_sheet_aside_and_a_name_that_stays_can_be_changed() {
    let mut party = Party::voting("Ana: coq; Troll: coq; Gros mot: cube");
    party.next();
    party.act("", "remove", json!({ "player": "Troll" }));
    party.act("", "remove", json!({ "player": "Gros mot", "keeps_sheet": true }));
    assert_eq!(party.evening.unseated(), (vec![], vec![&Player::new("Gros mot")]));
    party.act("", "rename", json!({ "player": "Gros mot", "name": "Léo" }));
    assert_eq!((party.evening.phase(), party.totals()), (Phase::Results, "Ana 3, Léo 3".to_owned()));
    party.holds("round1/.Troll.txt.bak", "coq");
}
