use super::*;

fn give_back(party: &mut Party, name: &str) -> Result<(), String> {
    party.attempt(name, "give-name-back", json!({}))
}

fn seats(party: &Party) -> Vec<(&str, Way)> {
    party.evening.seats().map(|(_, seat)| (seat.player.name(), seat.way)).collect()
}

#[test]
fn a_name_that_is_given_back_leaves_the_settings_as_they_were() {
    let settings = "players = ['Ana', 'Ben', 'Zoé']\n[teams]\nBleus = ['Ana']\n[away]\n'Zoé' = '1-'";
    let mut party = Party::new(&[], settings);
    let before = party.evening.roster().clone();
    for name in ["Anna", "Ana", "Ben", "Zoé"] {
        party.join(name).unwrap();
        give_back(&mut party, name).unwrap();
        assert_eq!((party.evening.roster(), seats(&party)), (&before, vec![]), "{name}");
    }
    for name in ["Anna", "Ben"] {
        party.join(name).unwrap();
        party.act(name, "team", json!({ "team": "Rouges" }));
        give_back(&mut party, name).unwrap();
        assert_eq!(party.evening.roster(), &before, "{name}");
    }
}

#[test]
fn a_freed_seat_and_a_player_on_paper_get_their_names_back() {
    let mut party = Party::writing(&["Ana"]);
    party.save("Ana", "coq").unwrap();
    party.act("", "free", json!({ "player": "Ana" }));
    party.act("", "paper", json!({ "round": 1, "player": "Mamie", "text": "" }));
    for name in ["Ana", "Mamie"] {
        party.join(name).unwrap();
        give_back(&mut party, name).unwrap();
    }
    assert_eq!(seats(&party), [("Ana", Way::Freed), ("Mamie", Way::Paper)]);
    assert_eq!(party.seat("Ana").list.words, ["coq"]);
}

#[test]
fn a_name_is_kept_once_it_has_been_played_under_or_the_door_is_locked() {
    let mut party = Party::writing(&["Ana"]);
    refused(give_back(&mut party, "Ana"), "NotAllowed");
    party.join("Ben").unwrap();
    party.save("Ben", "coq").unwrap();
    refused(give_back(&mut party, "Ben"), "NotAllowed");
    party.join("Tom").unwrap();
    party.ring();
    refused(give_back(&mut party, "Tom"), "NotAllowed");
    party.join("Zoé").unwrap();
    party.act("", "lock", json!({ "yes": true }));
    refused(give_back(&mut party, "Zoé"), "NotAllowed");
}

#[test]
fn what_was_raised_and_voted_under_a_wrong_name_goes_with_it() {
    let mut party = Party::voting("Ana: coq|cube; Ben: clou");
    party.challenge("Ben", "cube");
    party.act("", "paper", json!({ "round": 1, "player": "Mamie", "text": "" }));
    for name in ["Zoé", "Mamie"] {
        party.join(name).unwrap();
        party.vote(name, "cube", false);
        party.challenge(name, "coq");
        give_back(&mut party, name).unwrap();
        assert_eq!((party.evening.motions().len(), party.tally("cube")), (1, (1, 1)), "{name}");
    }
}
