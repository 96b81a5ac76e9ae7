//! "Undo" on the big screen.

use super::*;

impl Party {
    #[track_caller]
    fn annul(&mut self, ruling: &str) {
        self.act("", "annul", json!({ "ruling": ruling }));
    }
}

#[test]
fn undo_brings_back_the_ruling_that_was_replaced_and_the_challenge_with_its_ballots() {
    for is_settled_by_host in [true, false] {
        let mut party = Party::voting("Ana: carte (à jouer)|carte (du monde); Ben: coq; Cyd: clou");
        party.settle("carte (du monde)", true);
        let before = party.read(ROUND);
        party.challenge("Cyd", "carte (du monde)");
        party.vote("Ben", "carte (du monde)", false);
        if is_settled_by_host {
            party.settle("carte (du monde)", false);
        } else {
            party.next();
            party.act("", "reopen", json!({}));
        }
        assert_eq!(party.totals(), "Ana 3, Ben 3, Cyd 3");
        party.restart(1);
        party.annul("reject:carte (du monde)");
        assert_eq!((party.read(ROUND), party.tally("carte (du monde)")), (before, (1, 2)));
        assert_eq!(party.totals(), "Ana 6, Ben 3, Cyd 3");
    }
}

#[test]
fn back_at_the_vote_an_untick_is_where_it_was() {
    let mut party = Party::voting("Ana: citrouille; Ben: citrouile; Cyd: coq");
    party.vote("Ben", "citrouile", false);
    party.ready(&["Ana", "Ben", "Cyd"]);
    party.act("", "reopen", json!({}));
    party.annul("same:citrouille:citrouile");
    assert_eq!(party.tally("citrouile"), (2, 1));
}

#[test]
fn the_rule_on_phrases_is_undone_like_a_ruling() {
    let mut party = Party::voting("Ana: chaise; Ben: chaise en bois");
    party.settle("chaise", false);
    assert!(party.evening.motions().is_empty() && party.evening.chosen_phrases().is_some());
    party.annul(Evening::PHRASES_RULING);
    assert!(party.evening.motions().len() == 1 && party.evening.settings().phrases.is_none());
    party.vote("Ana", "chaise", true);
    party.next();
    party.act("", "reopen", json!({}));
    party.annul(Evening::PHRASES_RULING);
    assert_eq!((party.totals(), party.tally("chaise")), ("Ana 3, Ben 3".to_owned(), (1, 0)));
}

#[test]
fn a_ruling_that_was_made_elsewhere_is_dropped() {
    let mut party = Party::voting("Ana: chat; Ben: coq");
    party.write(ROUND, "letter = 'C'\n[[ruling]]\nreject = 'chat'");
    party.annul("reject:chat");
    assert_eq!(party.totals(), "Ana 3, Ben 3");
    refused(party.attempt("", "annul", json!({ "ruling": "reject:chat" })), "Overtaken");
}
