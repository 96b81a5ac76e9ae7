use super::*;
use crate::rules::aloud::Credit;

impl Table {
    #[track_caller]
    fn credit(&mut self, text: &str, players: &[&str]) -> Vec<Credit> {
        let players = players.iter().map(|name| Player::new(name)).collect();
        let Some(Event::Credited(hearing)) =
            self.act(Action::Credit { text: text.to_owned(), players }).event
        else {
            panic!()
        };
        hearing.credits.into_iter().map(|(_, credit)| credit).collect()
    }

    fn take_back(&self) -> Action {
        Action::TakeBack(self.evening.last_credit().unwrap())
    }
}

#[test]
fn words_that_are_read_aloud_make_ordinary_sheets() {
    let mut table = Table::gathering("");
    assert_eq!(table.credit("chat", &["Ana", "Cyd", "Cyd"]), [Credit::New, Credit::New]);
    assert_eq!(table.credit("le Chat", &["Ben", "Ana"]), [Credit::New, Credit::Already]);
    assert_eq!(table.credit("chats", &["Ana"]), [Credit::Repeat { of: "chat".to_owned() }]);
    assert_eq!(table.credit("chat (jouet)", &["Ana"]), [Credit::New]);
    assert_eq!(table.read("round1/Ana.txt").unwrap(), "chat\nchats\nchat (jouet)\n");
    assert_eq!(fs::read_dir(table.folder.path().join("round1")).unwrap().count(), 4);
    let several = Action::Credit { text: "coq, cil".to_owned(), players: vec![Player::new("Ana")] };
    assert!(table.refusal(table.step(), several).contains("SeveralWords"));
}

#[test]
fn a_word_is_taken_back_once_from_every_sheet_that_it_went_on() {
    let mut table = Table::gathering("");
    table.credit("coq", &["Ana"]);
    table.credit("cil", &["Ana", "Ben"]);
    let take_back = table.take_back();
    table.act(take_back.clone());
    assert!(table.refusal(table.step(), take_back).contains("Stale"));
    assert_eq!(
        (table.read("round1/Ana.txt"), table.read("round1/Ben.txt")),
        (Some("coq\n".to_owned()), None)
    );
}

#[test]
fn a_sheet_that_was_changed_elsewhere_is_not_taken_back() {
    let mut table = Table::gathering("");
    table.credit("coq", &["Ana", "Ben"]);
    table.write("round1/Ben.txt", "coq\ncube\n");
    assert!(table.refusal(table.step(), table.take_back()).contains("Stale"));
    assert_eq!(table.read("round1/Ben.txt").unwrap(), "coq\ncube\n");
    assert_eq!(table.read("round1/Ana.txt").unwrap(), "coq\n");
}

#[test]
fn a_dropped_sheet_keeps_its_words_and_a_backup_when_more_are_read() {
    let mut table = Table::gathering("");
    table.write("round1/ben.md", "coq cil cor");
    assert_eq!(table.credit("cil", &["Ana", "Ben"]), [Credit::New, Credit::Already]);
    table.credit("cube", &["Ben"]);
    table.credit("cage", &["Ben"]);
    assert_eq!(table.read("round1/Ben.txt").unwrap(), "coq\ncil\ncor\ncube\ncage\n");
    assert_eq!(table.read("round1/.ben.md.bak").unwrap(), "coq cil cor");
}

#[test]
fn the_rounds_words_are_offered_before_the_lexicons() {
    let mut table = Table::gathering("");
    table.credit("chevalet cassé", &["Ana"]);
    assert_eq!(table.evening.lists().unwrap().complete("cheva", 2), ["chevalet cassé", "cheval"]);
}

#[test]
fn a_phrase_that_is_a_players_only_word_is_not_taken_for_a_list() {
    for phrase in ["chaise cassée carrée", "la cage carrée cassée creuse (en haut)"] {
        let mut table = Table::gathering("");
        table.credit("coq", &["Ana"]);
        table.credit(phrase, &["Ana", "Ben"]);
        assert_eq!(table.credit(phrase, &["Ben"]), [Credit::Already]);
        table.act(Action::Score);
        table.act(Action::Close);
        assert_eq!(table.totals(), "Ana 4, Ben 1, Cyd 0");
    }
}
