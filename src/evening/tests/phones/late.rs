use super::*;

/// Ana's phone falls silent with these words, and Ben hands his list in. It gives the step of the writing.
fn missed_bell(words: &str) -> (Party, u64) {
    let mut party = Party::writing(&["Ana", "Ben"]);
    let step = party.evening.step();
    party.save("Ana", words).unwrap();
    party.save("Ben", "cube").unwrap();
    party.ready(&["Ben"]);
    party.ring();
    (party, step)
}

fn offer(party: &mut Party, name: &str, written_at: u64, words: &str) -> Result<(), String> {
    let words: Vec<_> = words.split('|').collect();
    party.attempt(name, "offer-late-list", json!({ "written_at": written_at, "words": words }))
}

fn answer(party: &mut Party, name: &str, yes: bool) -> Result<(), String> {
    party.attempt(name, "answer-late-list", json!({ "player": "Ana", "round": 1, "yes": yes }))
}

fn waiting(party: &Party) -> Vec<String> {
    let line =
        |late: LateList| format!("{} +{} -{}", late.player, late.added.join(","), late.dropped.join(","));
    party.evening.late_lists().map(line).collect()
}

#[test]
fn a_final_list_replaces_the_phones_own_words_and_no_others() {
    let (mut party, step) = missed_bell("coq|clou|cas");
    party.act("", "paper", json!({ "round": 1, "player": "Ana", "text": "cerf\ncube" }));
    offer(&mut party, "Ana", step, "coq|casque|cube").unwrap();
    offer(&mut party, "Ana", step, "coq|casque|cube|cage").unwrap();
    party.restart(1);
    assert_eq!(waiting(&party), ["Ana +casque,cube -clou,cas"]);
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "coq\nclou\ncas\ncerf\ncube\n");

    refused(answer(&mut party, "Ana", true), "NotAllowed");
    answer(&mut party, "", true).unwrap();
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "coq\ncasque\ncube\ncerf\n");
    assert_eq!(waiting(&party), [""; 0]);
    refused(answer(&mut party, "", true), "Stale");
}

#[test]
fn a_final_list_that_comes_a_round_later_brings_its_vote_back() {
    let (mut party, step) = missed_bell("coq");
    party.next();
    party.start();
    offer(&mut party, "Ana", step, "cage").unwrap();
    party.save("Ana", "pomme").unwrap();
    party.ready(&["Ana", "Ben"]);
    party.next();
    answer(&mut party, "", true).unwrap();
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "cage\n");
    assert_eq!((party.evening.phase(), party.evening.round()), (Phase::Voting, 1));
}

#[test]
fn only_a_list_that_missed_its_bell_and_differs_is_put_to_the_host_and_only_once() {
    let (mut party, step) = missed_bell("coq|clou");
    refused(offer(&mut party, "Ben", step, "cube|cage"), "Stale");
    refused(offer(&mut party, "Ana", step - 1, "cage"), "Stale");
    refused(offer(&mut party, "Ana", step, &"c".repeat(201)), "LongEntry");
    offer(&mut party, "Ana", step, "clou|coq").unwrap();
    assert_eq!(waiting(&party), [""; 0]);

    offer(&mut party, "Ana", step, "cage").unwrap();
    answer(&mut party, "", false).unwrap();
    offer(&mut party, "Ana", step, "cage").unwrap();
    assert_eq!(waiting(&party), [""; 0]);
    assert!(party.seat("Ana").late_lists().all(|late| late.is_declined && late.added == ["cage"]));
    assert_eq!(party.seat("Ana").late_lists().count(), 1);
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "coq\nclou\n");
}
