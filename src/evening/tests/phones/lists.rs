use super::*;
use crate::rules::typing::Mark;

#[test]
fn an_older_revision_never_replaces_a_newer() {
    let mut party = Party::writing(&["Ana"]);
    let together = vec![party.saving("Ana", 3, "coq|cube"), party.saving("Ana", 2, "coq")];
    assert!(party.evening.save(together, party.now, |_| Ok(())).iter().all(Result::is_ok));
    party.restart(1);
    party.evening.save(vec![party.saving("Ana", 3, "clou")], party.now, |_| Ok(()));
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "coq\ncube\n");
}

#[test]
fn a_word_stays_on_its_line_and_is_marked_but_never_corrected() {
    let mut party = Party::writing(&["Ana"]);
    party.save("Ana", "chat|chats|képi|citrouile| coq\n\x1b[2Jnoir ||# clou|cube et cage").unwrap();
    let list = &party.seat("Ana").list;
    assert_eq!(list.words[4], "coq noir");
    let (repeat, letter) = (Some(Mark::Repeat), Some(Mark::WrongLetter));
    let run_on = Some(Mark::RunOn(vec!["cube".into(), "cage".into()]));
    assert_eq!(list.marks, [None, repeat, letter, None, None, Some(Mark::NoAnswer), run_on]);
}

#[test]
fn every_line_that_is_or_may_be_several_words_is_marked_with_its_parts() {
    let mut party = Party::writing(&["Ana"]);
    let lines = [
        ("coq, képi; clou", "several: coq|képi|clou"),
        ("cerf cage cloche", "several: cerf|cage|cloche"),
        ("cube / corde", "several: cube|corde"),
        ("canard citron képi carotte", "run-on: canard|citron|képi|carotte"),
        ("camion et crayon", "run-on: camion|crayon"),
        ("casque-cerise-chaise", "run-on: casque|cerise|chaise"),
        ("chat chien", "run-on: chat|chien"),
        ("chemin de fer cheval", "run-on: chemin de fer|cheval"),
        ("cactus+cahier", "run-on: cactus|cahier"),
        ("coussin poire table", "run-on: coussin|poire|table"),
        ("carte (rouge, carrée)", ""),
        ("cerf-volant", ""),
        ("cochon noir", ""),
        ("château de cartes", ""),
        ("canne à pêche", ""),
    ];
    party.save("Ana", &lines.map(|(line, _)| line).join("|")).unwrap();
    let marks = party.seat("Ana").list.marks.iter().map(|mark| match mark {
        Some(Mark::Several(parts)) => format!("several: {}", parts.join("|")),
        Some(Mark::RunOn(parts)) => format!("run-on: {}", parts.join("|")),
        other => other.iter().map(|mark| format!("{mark:?}")).collect(),
    });
    assert_eq!(marks.collect::<Vec<_>>(), lines.map(|(_, mark)| mark));
}

#[test]
fn a_word_whose_article_alone_has_the_letter_is_told_so() {
    let mut party = Party::new(&["Ana"], "letters = 'L'");
    party.start();
    party.save("Ana", "le chat|L’arbre|le lit|chien").unwrap();
    assert_eq!(
        party.seat("Ana").list.marks,
        [Some(Mark::Article), Some(Mark::Article), None, Some(Mark::WrongLetter)]
    );
}

#[test]
fn a_half_typed_word_is_on_no_sheet_until_the_bell() {
    let mut party = Party::writing(&["Ana", "Ben"]);
    for (name, draft) in [("Ana", "cub"), ("Ben", "c")] {
        let saving = Saving { draft: draft.into(), ..party.saving(name, 1, "coq") };
        party.evening.save(vec![saving], party.now, |_| Ok(())).remove(0).unwrap();
    }
    party.restart(1);
    party.act("", "free", json!({ "player": "Ana" }));
    party.join("Ana").unwrap();
    let seat = party.seat("Ana");
    assert_eq!((seat.list.words.join("|"), seat.draft.as_str()), ("coq".into(), "cub"));
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "coq\n");
    party.ring();
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "coq\ncub\n");
    assert_eq!(party.read("round1/Ben.txt").unwrap(), "coq\n");
}

#[test]
fn a_list_that_could_not_be_read_back_is_refused_and_the_last_one_stays() {
    let mut party = Party::writing(&["Ana"]);
    party.save("Ana", "coq").unwrap();
    refused(party.save("Ana", &"c".repeat(201)), "LongEntry");
    refused(party.save("Ana", "%PDF-1.4"), "Binary");
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "coq\n");
}

#[test]
fn words_that_someone_else_put_on_the_sheet_are_kept() {
    let mut party = Party::writing(&["Ana", "Ben"]);
    party.save("Ana", "coq|cub").unwrap();
    party.act("", "paper", json!({ "round": 1, "player": "ana", "text": "clou" }));
    party.save("Ana", "coq|cube").unwrap();
    assert_eq!(party.seat("Ana").list.words, ["coq", "cube", "clou"]);
    party.write("round1/ben.md", "cerf");
    party.save("Ben", "cage").unwrap();
    assert_eq!(
        (party.read("round1/Ben.txt").unwrap(), party.read("round1/ben.md")),
        ("cage\ncerf\n".into(), None)
    );
}

#[test]
fn a_list_that_the_disk_refuses_holds_the_game_at_the_bell() {
    let mut party = Party::writing(&["Ana", "Ben"]);
    let in_the_way = party.folder.path().join("round1/Ana.txt");
    fs::create_dir(&in_the_way).unwrap();
    refused(party.save("Ana", "coq"), "Write");
    party.wait(60);
    party.wait(10);
    assert_eq!((party.evening.phase(), party.evening.problems().len()), (Phase::Writing, 1));
    refused(party.save("Ben", "cube"), "NotWriting");
    fs::remove_dir(in_the_way).unwrap();
    party.save("Ana", "coq").unwrap();
    party.wait(0);
    assert_eq!((party.totals(), party.evening.problems().len()), ("Ana 3, Ben 0".to_owned(), 0));
}

#[test]
fn added_words_outlast_a_restart_and_a_lost_reply_until_the_phone_has_them() {
    let mut party = Party::writing(&["Ana"]);
    party.save("Ana", "coq").unwrap();
    party.act("", "paper", json!({ "round": 1, "player": "Ana", "text": "cerf" }));
    party.restart(1);
    party.save("Ana", "coq|cerfeuil").unwrap();
    party.save("Ana", "coq|cerfeuil|cube").unwrap();
    party.holds("round1/Ana.txt", "cube\ncerf\n");
    party.save("Ana", "coq|cerf").unwrap();
    party.save("Ana", "coq").unwrap();
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "coq\n");
}

#[test]
fn words_added_while_the_server_is_down_stay_wherever_they_stand() {
    let mut party = Party::writing(&["Ana"]);
    party.save("Ana", "clou|chat").unwrap();
    party.save("Ana", "clou|chateau").unwrap();
    fs::write(party.folder.path().join("round1/Ana.txt"), "coq\nclou\nchateau\nchat\n").unwrap();
    party.restart(1);
    party.save("Ana", "chateau|cube").unwrap();
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "chateau\ncube\ncoq\nchat\n");
}

#[test]
fn a_stop_between_the_sheet_and_the_record_leaves_no_half_word() {
    let mut party = Party::writing(&["Ana"]);
    party.save("Ana", "coq").unwrap();
    let (now, mut kept) = (party.now, String::new());
    party.evening.save(vec![party.saving("Ana", 2, "coq|chem")], now, |evening| {
        kept = serde_json::to_string(evening.record(now)).unwrap();
        Ok(())
    });
    let record = serde_json::from_str(&kept).unwrap();
    party.evening = Evening::on_phones(game_in(&party.folder), Lang::French, None, record, now).unwrap();
    party.save("Ana", "coq|chemin").unwrap();
    assert_eq!(party.read("round1/Ana.txt").unwrap(), "coq\nchemin\n");
}

#[test]
fn a_heading_on_a_file_that_a_phone_saves_over_earns_nothing() {
    let mut party = Party::writing(&["Camille"]);
    party.write("round1/Camille.txt", "Camille\nLettre C\ncage clou cerf\n");
    party.save("Camille", "coq").unwrap();
    assert_eq!(party.seat("Camille").list.words, ["coq", "cage", "clou", "cerf"]);
    party.save("Camille", "coq|cage|cerf|clou|cube").unwrap();
    party.save("Camille", "coq|cage|cube").unwrap();
    assert_eq!(party.read("round1/Camille.txt").unwrap(), "coq\ncage\ncube\n+++\nCamille\nLettre C\n");
    party.ready(&["Camille"]);
    assert_eq!(party.totals(), "Camille 9");
}

#[test]
fn a_list_that_came_in_time_is_taken_however_long_it_has_waited() {
    let mut party = Party::writing(&["Ana"]);
    party.next();
    let saving = party.saving("Ana", 1, "coq");
    party.now += Duration::from_secs(5);
    party.evening.tick(party.now, saving.came_at);
    assert!(party.evening.save(vec![saving], party.now, |_| Ok(()))[0].is_ok());
}
