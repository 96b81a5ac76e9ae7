//! What the table raises itself.

use super::*;
use crate::rules::Decision;

impl Party {
    #[track_caller]
    fn pair(&mut self, name: &str, action: &str, first: &str, second: &str) {
        self.act(name, action, json!({ "words": [first, second] }));
    }

    /// The challenges, the partings and the joinings that a phone is offered on a word.
    #[track_caller]
    fn choices(&self, name: &str, word: &str) -> [String; 3] {
        let choices = self.evening.choices(Actor::Seat(self.id(name)), word, None).unwrap();
        let list = |motions: Vec<Decision>| {
            motions.iter().map(|motion| motion.words().join("/")).collect::<Vec<_>>()
        };
        [choices.challenges, choices.partings, choices.joinings].map(|motions| list(motions).join(", "))
    }

    fn may_rescue(&self, name: &str) -> bool {
        let mut slots = self.evening.voted_round().unwrap().board.slots.indices();
        slots.any(|slot| self.evening.may_rescue(Actor::Seat(self.id(name)), slot))
    }
}

#[test]
fn any_seat_or_the_screen_joins_or_parts_two_words_by_a_vote() {
    for name in ["Cyd", ""] {
        let mut party = Party::voting("Ana: cochon|cousin; Ben: cochonnet|cousins; Cyd: clou");
        party.pair(name, "same", "cochonnet", "cochon");
        party.pair(name, "different", "cousin", "cousins");
        assert_eq!([party.tally("cochon"), party.tally("cousin")], [(1, 0), (0, 1)]);
        party.restart(1);
        party.next();
        party.holds(ROUND, "same = [\"cochonnet\", \"cochon\"]\nfor = 1\nagainst = 0");
        assert_eq!(party.totals(), "Ana 4, Ben 4, Cyd 3");
    }
}

#[test]
fn a_joining_or_a_parting_that_is_voted_down_changes_nothing() {
    let mut party = Party::voting("Ana: cochon|cousin; Ben: cochonnet|cousins; Cyd: clou");
    party.pair("Cyd", "same", "cochon", "cochonnet");
    party.pair("Ana", "different", "cousin", "cousins");
    party.vote("Ana", "cochon", false);
    party.vote("Ben", "cochon", false);
    party.vote("Cyd", "cousin", true);
    party.next();
    assert_eq!(party.totals(), "Ana 4, Ben 4, Cyd 3");
}

#[test]
fn a_pair_that_is_being_asked_takes_the_ballot_and_one_that_changes_nothing_is_refused() {
    let mut party = Party::voting("Ana: côte|chat|clou; Ben: côté|chats; Cyd: côtes");
    party.pair("Ana", "same", "côté", "côtes");
    party.pair("Ben", "different", "côte", "côté");
    assert_eq!((party.evening.motions().len(), party.tally("côté")), (1, (1, 1)));
    for (action, words, cause) in [
        ("same", ["chat", "chats"], "NothingToChallenge"),
        ("different", ["chat", "clou"], "NothingToChallenge"),
        ("different", ["clou", "clou"], "OneSpelling"),
        ("same", ["clou", "cube"], "NoSuchWord"),
    ] {
        refused(party.attempt("Ana", action, json!({ "words": words })), cause);
    }
}

#[test]
fn the_table_overrules_a_suggestion_that_was_followed_but_a_seat_does_not_overrule_the_table() {
    let mut party = Party::voting("Ana: citrouille; Ben: citrouile");
    party.next();
    party.act("", "reopen", json!({}));
    party.pair("Ben", "different", "citrouille", "citrouile");
    party.settle("citrouile", false);
    assert_eq!(
        (party.totals(), party.choices("Ana", "citrouille")[2].as_str()),
        ("Ana 3, Ben 3".to_owned(), "")
    );
    refused(party.attempt("Ana", "same", json!({ "words": ["citrouile", "citrouille"] })), "Decided");
    party.pair("", "same", "citrouile", "citrouille");
    party.next();
    assert_eq!(party.totals(), "Ana 1, Ben 1");
}

#[test]
fn of_outcomes_that_contradict_each_other_the_more_voted_on_stands() {
    for (first, second) in [("côte", "côté"), ("cage", "cube")] {
        let mut party = Party::voting(&format!("Ana: {first}; Ben: {second}; Cyd: clou"));
        party.pair("Cyd", "same", first, second);
        party.vote("Ana", second, false);
        party.vote("Ben", second, false);
        party.pair("Cyd", "same", "clou", first);
        party.pair("Cyd", "same", "clou", second);
        party.next();
        assert_eq!(
            (party.evening.phase(), party.totals()),
            (Phase::Results, "Ben 3, Ana 1, Cyd 1".to_owned())
        );
    }
}

#[test]
fn a_motion_that_rulings_have_made_impossible_waits_with_its_ballots_for_an_undo() {
    let mut party = Party::voting("Ana: cage; Ben: cube; Cyd: clou");
    party.pair("Ana", "same", "cage", "cube");
    party.pair("Ana", "same", "cube", "clou");
    party.settle("clou", true);
    party.pair("Ana", "same", "cage", "clou");
    party.write(ROUND, &(party.read(ROUND).unwrap() + "[[ruling]]\ndifferent = ['cage', 'clou']"));
    assert!(party.evening.motions().is_empty());
    party.act("", "annul", json!({ "ruling": "different:cage:clou" }));
    assert_eq!((party.evening.motions().len(), party.tally("cage")), (1, (1, 0)));
}

#[test]
fn ballots_on_one_phrase_stand_against_the_rule_on_all() {
    for is_settled_first in [true, false] {
        let mut party = Party::voting("Ana: chaise; Ben: chaise en bois; Cyd: clou");
        let rule = party.question("chaise");
        party.pair("Ana", "same", "chaise", "chaise en bois");
        party.vote("Ben", "chaise", false);
        party.vote("Cyd", "chaise", false);
        let (name, action) = if is_settled_first { ("", "settle") } else { ("Ana", "vote") };
        party.act(name, action, json!({ "question": rule, "yes": true }));
        party.ready(&["Ana", "Ben", "Cyd"]);
        party.holds("kaleidos.toml", "head");
        assert_eq!(party.totals(), "Ana 3, Ben 3, Cyd 3");
    }
}

#[test]
fn a_challenge_on_a_bare_word_spares_its_homonyms() {
    let mut parted = Party::voting("Ana: carte (à jouer); Ben: carte; Cyd: clou");
    parted.pair("Ana", "different", "carte (à jouer)", "carte");
    parted.settle("carte", false);
    let mut twice = Party::voting("Ana: carte (à jouer)|carte (du monde); Ben: carte; Cyd: clou");
    twice.settle("carte (du monde)", true);
    for (mut party, writers) in [(parted, 1), (twice, 2)] {
        let before = party.read(ROUND);
        party.challenge("Cyd", "carte");
        assert_eq!(party.evening.motions()[0].pointers().len(), writers);
        party.settle("carte", false);
        assert_eq!(party.totals(), "Ana 3, Cyd 3, Ben 0");
        party.act("", "annul", json!({ "ruling": "reject:carte" }));
        assert_eq!(party.read(ROUND), before);
    }
}

#[test]
fn the_writer_of_another_spelling_is_awaited_too() {
    let mut party = Party::voting("Ana: citrouille; Ben: citrouile; Cyd: clou");
    party.ready(&["Ana"]);
    party.now += Duration::from_secs(30);
    party.challenge("Cyd", "citrouile");
    party.ready(&["Ben", "Cyd"]);
    assert_eq!(party.evening.phase(), Phase::Voting);
}

#[test]
fn a_word_offers_its_likeliest_twin_first_and_each_way_to_part_it() {
    let party =
        Party::voting("Ana: clou|cochon|carte (à jouer); Ben: cochonnet|carte (du monde); Cyd: clous");
    assert_eq!(party.choices("Cyd", "cochon")[2].split(", ").next(), Some("cochon/cochonnet"));
    assert_eq!(party.choices("Cyd", "clou")[..2], ["clou", "clou/clous"]);
    assert_eq!(
        party.choices("Cyd", "carte")[..2],
        ["carte, carte (à jouer), carte (du monde)", "carte (à jouer)/carte (du monde)"]
    );
}

#[test]
fn a_challenge_on_a_word_with_a_note_spares_the_others() {
    for is_settled_first in [true, false] {
        let mut party = Party::voting("Ana: carte (à jouer)|carte (du monde); Ben: carte; Cyd: clou");
        party.settle("carte (du monde)", true);
        assert_eq!(party.choices("Cyd", "carte (du monde)"), ["carte (du monde)", "", ""]);
        party.challenge("Cyd", "carte (du monde)");
        if is_settled_first {
            party.settle("carte (du monde)", false);
        }
        party.next();
        assert_eq!(party.totals(), "Cyd 3, Ana 1, Ben 1");
    }
}

#[test]
fn a_ruling_on_a_slip_keeps_its_spelling_question_and_its_ticks() {
    for (host_decides, is_same, totals) in [
        (false, None, "Cyd 3, Ana 0, Ben 0"),
        (true, None, "Cyd 3, Ana 0, Ben 0"),
        (false, Some(false), "Ana 3, Cyd 3, Ben 0"),
    ] {
        let mut party = Party::voting("Ana: citrouille; Ben: citrouile; Cyd: coq");
        party.act("", "host-decides", json!({ "yes": host_decides }));
        let question = party.question("citrouille");
        party.challenge("Cyd", "citrouile");
        party.settle("citrouile", false);
        assert_eq!(party.question("citrouille"), question);
        if let Some(yes) = is_same {
            party.settle("citrouille", yes);
        }
        party.next();
        assert_eq!(party.totals(), totals);
    }
}

#[test]
fn a_writer_is_awaited_for_a_challenge_or_a_joining_even_if_ready_and_asleep() {
    for action in ["challenge", "same"] {
        let mut party = Party::voting("Ana: centaure; Ben: cube; Cyd: clou");
        party.ready(&["Ana"]);
        party.now += Duration::from_secs(30);
        party.act("Ben", action, json!({ "word": "centaure", "words": ["cube", "centaure"] }));
        party.ready(&["Ben", "Cyd"]);
        assert_eq!(party.evening.phase(), Phase::Voting);
        party.ready(&["Ana"]);
        assert_eq!(party.evening.phase(), Phase::Results);
    }
}

#[test]
fn a_rescue_is_a_question_that_the_others_are_asked() {
    for (ben, totals) in [(false, "Ana 3, Ben 3, Cyd 3"), (true, "Ana 6, Ben 3, Cyd 3")] {
        let mut party = Party::voting("Ana: képi|clou; Ben: coq; Cyd: cube");
        party.ready(&["Ben"]);
        party.act("Ana", "rescue", json!({ "word": "képi" }));
        assert_eq!((party.tally("képi"), party.seat("Ben").is_ready), ((1, 0), false));
        refused(party.attempt("Ben", "rescue", json!({ "word": "képi" })), "NothingToChallenge");
        party.vote("Ben", "képi", ben);
        party.next();
        assert_eq!(party.totals(), totals);
    }
}

#[test]
fn nobody_gives_themselves_points_while_the_others_sleep() {
    let mut party = Party::voting("Ana: képi|clou; Ben: coq; Cyd: cube");
    party.wait(30);
    party.act("Ana", "rescue", json!({ "word": "képi" }));
    party.ready(&["Ana"]);
    assert_eq!(party.evening.phase(), Phase::Voting);
    party.ready(&["Ben"]);
    assert_eq!(party.totals(), "Ana 6, Ben 3, Cyd 3");
}

#[test]
fn only_what_can_succeed_is_offered() {
    let mut party = Party::voting("Ana: clou|clous; Ben: coq; Cyd: cube");
    assert!(party.may_rescue("Ana"));
    party.act("Ana", "rescue", json!({ "word": "clous" }));
    let may_withdraw =
        |party: &Party| party.evening.may_withdraw(Actor::Seat(party.id("Ana")), &party.evening.motions()[0]);
    assert!(may_withdraw(&party) && !party.may_rescue("Ana"));
    party.vote("Ben", "clous", true);
    assert!(!may_withdraw(&party));
    party.settle("clous", false);
    assert!(!party.may_rescue("Ana"));
    party.challenge("Ana", "coq");
    party.settle("coq", true);
    assert_eq!(party.choices("Ana", "coq")[0], "");
}

#[test]
fn the_end_of_the_vote_counts_the_ticks_that_awake_phones_show() {
    for (seconds, totals) in [(0, "Cyd 3, Ana 1, Ben 1"), (30, "Ana 3, Ben 3, Cyd 3")] {
        let mut party = Party::voting("Ana: citrouille; Ben: citrouile; Cyd: coq");
        party.wait(seconds);
        party.vote("Ben", "citrouile", false);
        party.next();
        assert_eq!(party.totals(), totals);
    }
}

#[test]
fn a_challenge_with_no_ballot_is_among_the_decisions() {
    let mut party = Party::voting("Ana: centaure; Ben: coq");
    party.act("", "host-decides", json!({ "yes": true }));
    party.challenge("Ben", "centaure");
    party.next();
    party.holds(ROUND, "accept = \"centaure\"\nsuggested = true");
}

#[test]
fn the_rule_on_phrases_is_one_card_and_is_asked_once() {
    for (ballot, rule, totals) in [(Some(true), "head", "Ana 2, Ben 2"), (None, "own", "Ana 6, Ben 6")] {
        let mut party = Party::voting("Ana: chaise|cuillère; Ben: chaise en bois|cuillère en argent");
        assert!(matches!(party.evening.motions(), [Motion { origin: Origin::Phrases, .. }]));
        if let Some(yes) = ballot {
            party.vote("Ana", "cuillère", yes);
        }
        party.next();
        party.holds("kaleidos.toml", &format!("phrases = \"{rule}\""));
        assert_eq!(party.totals(), totals);
        party.start();
        party.save("Ana", "porte").unwrap();
        party.save("Ben", "porte en bois").unwrap();
        party.ring();
        assert!(party.evening.motions().iter().all(Motion::is_on_checklist));
    }
}
