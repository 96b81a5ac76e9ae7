use super::*;

/// The letters that are left out of a game that `host` finds with these files, and after a change to English.
fn left_out(files: &[(&str, &str)]) -> [String; 2] {
    let folder = TempDir::new().unwrap();
    for (path, text) in files {
        write_in(&folder, path, text);
    }
    let now = Instant::now();
    let mut evening =
        Evening::on_phones(game_in(&folder), Lang::French, None, Record::default(), now).unwrap();
    let first = evening.settings().without.to_string();
    evening.act(Actor::Host, evening.step(), Action::Language { lang: "en".into() }, now).unwrap();
    [first, evening.settings().without.to_string()]
}

#[test]
fn only_a_new_game_leaves_out_the_hard_letters_of_its_language() {
    assert_eq!(left_out(&[]), ["KQUWXYZ", "QUXYZ"]);
    assert_eq!(left_out(&[("kaleidos.toml", "rounds = 3")]), ["", ""]);
    assert_eq!(left_out(&[("kaleidos.toml", "without = 'W'")]), ["W", "W"]);
    assert_eq!(left_out(&[("round1/round.toml", "letter = 'K'")]), ["", ""]);
}

#[test]
fn players_in_no_team_fill_the_smallest_and_unequal_teams_can_go_by_the_mean() {
    let mut party =
        Party::new(&["Ana", "Eve", "Fil", "Gus"], "[teams]\nA = ['Ana', 'Ben', 'Cat']\nB = ['Dan']");
    assert_eq!(party.evening.teamless().len(), 3);
    party.act("", "fill-teams", json!({}));
    party.holds("kaleidos.toml", "A = ['Ana', 'Ben', 'Cat', \"Gus\"]\nB = ['Dan', \"Eve\", \"Fil\"]");
    assert!(party.evening.teamless().is_empty() && party.evening.unequal_teams() == Some((3, 4)));
    party.act("", "rank-by-mean", json!({}));
    party.holds("kaleidos.toml", "team_score = \"mean\"");
    assert!(party.evening.unequal_teams().is_none());
}

#[test]
fn teams_become_unequal_when_a_player_goes_home() {
    let mut party =
        Party::new(&["Ana", "Ben", "Dan", "Eve"], "[teams]\nA = ['Ana', 'Ben']\nB = ['Dan', 'Eve']");
    party.play(&[("Ana", "coq"), ("Eve", "cube")]);
    assert_eq!(party.evening.unequal_teams(), None);
    party.act("", "remove", json!({ "player": "Eve", "keeps_sheet": true }));
    assert_eq!(party.evening.unequal_teams(), Some((1, 2)));
}

#[test]
fn a_game_that_is_longer_than_its_deck_can_change_its_other_settings() {
    let folder = TempDir::new().unwrap();
    write_in(&folder, "kaleidos.toml", "rounds = 30");
    let now = Instant::now();
    let mut evening =
        Evening::on_phones(game_in(&folder), Lang::French, None, Record::default(), now).unwrap();
    let mut set = |rounds: u32| {
        let action =
            json!({ "action": "settings", "rounds": rounds, "seconds": 90, "without": "", "phrases": "" });
        evening.act(Actor::Host, evening.step(), serde_json::from_value(action).unwrap(), now).is_ok()
    };
    assert_eq!([set(30), set(29), set(26)], [true, false, true]);
}
