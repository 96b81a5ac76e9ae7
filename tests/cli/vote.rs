use crate::game::Game;
use crate::transcript::{Transcript, assert_pinned};

#[test]
fn a_ruling_replaces_one_on_the_same_words() {
    let mut transcript = Transcript::default();
    let game = Game::of("T", "ana: tambour; ben: tambuor; cyd: tambours");
    transcript.run(&game, "vote --same tambour tambuor");
    assert_eq!(game.points("--strict"), "ana 1, ben 1, cyd 1");
    transcript.run(&game, "vote --different Tambuor tambours");
    assert_eq!(game.points("--strict"), "ana 1, ben 3, cyd 1");
    assert_eq!(
        game.read("round1/round.toml"),
        "letter = \"T\"\nformat = 3\n\n[[ruling]]\ndifferent = [\"Tambuor\", \"tambours\"]\n"
    );
    assert_pinned!(transcript);
}

#[test]
fn the_larger_side_wins_and_a_tie_earns_nothing() {
    let game = Game::of("A", "ana: âne|auto; ben: automobile");
    let cases = [
        ("--accept âne --for 2 --against 2", "ana 3, ben 3"),
        ("--reject âne --for 1 --against 3", "ana 6, ben 3"),
        ("--reject âne --for 2 --against 2", "ana 3, ben 3"),
        ("--different auto automobile --for 0 --against 0", "ana 1, ben 1"),
        ("--same auto automobile --for 1 --against 2", "ana 3, ben 3"),
    ];
    for (ruling, points) in cases {
        game.run(&format!("vote {ruling}"));
        assert_eq!(game.points(""), points, "{ruling}");
    }
    assert!(
        game.read("round1/round.toml")
            .ends_with("different = [\"auto\", \"automobile\"]\nfor = 2\nagainst = 1\n")
    );
}

#[test]
fn a_ruling_covers_a_group_a_player_or_a_note() {
    let game = Game::of("C", "ana: chien (noir); ben: chiennes; cyd: chien (roux)");
    let cases = [
        ("--reject \"chien (noir)\"", "ana 0, ben 1, cyd 1"),
        ("--reject chien --player ben", "ana 0, ben 0, cyd 3"),
        ("--reject chiennes", "ana 0, ben 0, cyd 0"),
        ("--accept chien --player ben", "ana 0, ben 3, cyd 0"),
        ("--accept chien", "ana 1, ben 1, cyd 1"),
    ];
    for (ruling, points) in cases {
        game.run(&format!("vote {ruling}"));
        assert_eq!(game.points(""), points, "{ruling}");
    }
}

#[test]
fn a_repeat_counts_only_with_uses() {
    let mut transcript = Transcript::default();
    let game = Game::of("G", "ana: glace|glaces|glace; ben: glace|glace");
    game.run("vote --accept glace --player ana");
    assert_eq!(game.points(""), "ana 1, ben 1");
    game.run("vote --accept glace --player ana --uses 3");
    game.run("vote --accept glace --player ben --uses 2");
    assert_eq!(game.statuses("ana"), "shared shared unique");
    game.run("vote --accept glace --player ana --uses 2");
    game.run("vote --accept glace --player ana --uses 3 --for 0 --against 2");
    assert_eq!(game.statuses("ana"), "shared shared repeat");
    game.run("vote --accept glace --player ben --uses 2 --for 1 --against 1");
    assert_eq!(game.points(""), "ana 4, ben 1");
    transcript.refuses(&game, "vote --accept glace --player ben --uses 3", 1);
    assert_pinned!(transcript);
}

#[test]
fn a_split_merge_leaves_each_form_with_its_gender() {
    let game = Game::of("D", "ana: danseur; ben: danseuse; cyd: danseuses; dan: danseurs; eve: danseurs");
    game.run("vote --different danseurs danseuse");
    let shared = |at: usize| game.round("")["players"][at]["words"][0]["shared_with"].to_string();
    assert_eq!([shared(0), shared(1)], [r#"["dan","eve"]"#, r#"["cyd"]"#]);
}

#[test]
fn a_bad_ruling_says_why_and_changes_nothing() {
    let game = Game::of("B", "ana: bateau|bol; ben: barque|barques|bols; cyd: bac|bus|boucher|bouchère");
    for ruling in [
        "--same bateau barque",
        "--same barques bac",
        "--different bus bac",
        "--reject bus",
        "--accept bol",
        "--different boucher bouchère",
        "--reject boucher",
        "--accept bouchère",
    ] {
        game.run(&format!("vote {ruling}"));
    }
    let refusals = [
        ("--different bateau bac", "--forget"),
        ("--same bus bateau", "different words"),
        ("--same bus bol", "was accepted"),
        ("--same boucher bouchère", "was accepted"),
        ("--reject batteau", "“bateau”"),
        ("--reject \"bol (bleu)\"", "no sheet"),
        ("--reject bol --player cyd", "cyd did not write"),
        ("--reject bol --player anna", "“ana”"),
        ("--different bol \"Le Bol\"", "spelled alike"),
        ("--forget zèbre", "no sheet"),
        ("", "--same"),
    ];
    for (ruling, reason) in refusals {
        game.refuses(&format!("vote {ruling}"), 1).says(&[reason]);
    }
    for flags in [
        "--same bol",
        "--accept bol --reject bol",
        "--accept bol --uses 2",
        "--reject bol --player ana --uses 2",
        "--accept bol --for 2",
        "--suggested --for 1 --against 0",
        "--same bol bus --player ana --uses 2",
        "--player ana",
    ] {
        game.refuses(&format!("vote {flags}"), 2);
    }
}

#[test]
fn rulings_outlast_corrected_sheets() {
    let mut transcript = Transcript::default();
    let game = Game::of("D", "ana: dragon|dé; ben: dos");
    game.run("vote --reject dragon");
    game.deal("round1", "", "ana: Dragons|dé; cyd: dragon");
    assert_eq!(game.points(""), "ana 3, ben 3, cyd 0");
    game.deal("round1", "", "ana: dé; cyd:");
    transcript.run(&game, "score --strict");
    game.run("vote round1 --forget dragon");
    assert_eq!(game.run("score").err, "");
    transcript.refuses(&game, "vote --forget dé", 1);
    assert_pinned!(transcript);
}

#[test]
fn rulings_written_by_hand_keep_their_comments() {
    let game = Game::of("", "ana: coq|cil; ben: cor");
    let text = "# top\nletter = 'c' # card\n\n# first\n[[ruling]] # head\nsame = [\n  'coq', # inner\n  'cor',\n]\n\n[[ruling]]\nreject = 'cil' # seen?\n# end\n";
    game.write("round1/round.toml", text.replace('\n', "\r\n"));
    assert_eq!(game.points(""), "ana 1, ben 1");
    for line in
        ["vote --forget coq", "vote --accept cil", "draw --again --letter C --picture 4", "vote --forget cil"]
    {
        game.run(line);
        let file = game.read("round1/round.toml");
        assert!(
            ["top", "card", "first", "head", "inner", "seen?", "end"]
                .iter()
                .all(|comment| file.contains(&format!("# {comment}\r\n"))),
            "{line}: {file}"
        );
    }
    assert_eq!(game.points(""), "ana 6, ben 3");
}

#[test]
fn contradictions_written_by_hand_are_pointed_out() {
    let mut transcript = Transcript::default();
    let game = Game::of("", "ana: coq; ben: cor");
    game.write(
        "round1/round.toml",
        "letter = 'C'\n[[ruling]]\nsame = ['coq', 'cor']\n[[ruling]]\ndifferent = ['coq', 'cor']\n",
    );
    transcript.run(&game, "score");
    game.run("vote --same coq cor");
    assert_eq!((game.points(""), game.run("score").err), ("ana 1, ben 1".to_owned(), String::new()));
    assert_pinned!(transcript);
}

fn many_words() -> (Game, Vec<String>) {
    let words: Vec<_> = ('a'..='t').map(|c| format!("c{}", c.to_string().repeat(9))).collect();
    (Game::of("C", &format!("ana: {}; ben: coq", words.join("|"))), words)
}

#[test]
fn rulings_made_at_once_are_all_kept() {
    let (game, words) = many_words();
    std::thread::scope(|scope| {
        words.iter().for_each(|word| drop(scope.spawn(|| game.run(&["vote --reject ", word].concat()))))
    });
    assert_eq!(game.points(""), "ana 0, ben 3");
}

#[test]
fn a_kill_at_any_moment_loses_no_earlier_ruling() {
    let (game, words) = many_words();
    for (made, word) in words.iter().enumerate() {
        let mut child = game
            .kaleidos(&format!("vote --reject {word}"))
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(std::time::Duration::from_micros(400 * made as u64));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!([made, made + 1].contains(&game.statuses("ana").matches("rejected").count()));
        game.run(&format!("vote --reject {word}"));
    }
}

#[cfg(unix)]
#[test]
fn a_printed_command_can_be_pasted() {
    let game = Game::new();
    game.write("-l'été $x/kaleidos.toml", "players = ['ben', '-a$b']");
    game.deal(
        "-l'été $x/Manche 1",
        "",
        "-a$b: coq|coq ($(touch oops) `touch oops` l'un!); ben: cochon d'Inde|cochon d'Indde",
    );
    let score = "kaleidos -C \"./-l'été \\$x\" score --letter C --team=-x=-a\\$b";
    let table = game.shell(score).exits(0).out;
    let vote = table.lines().last().unwrap();
    game.shell(&format!("{vote} --suggested")).exits(0);
    game.shell(&format!("{score} --strict")).exits(0);

    // A ruling whose word has gone is printed back in a command.
    game.write("-l'été $x/Manche 1/-a$b.txt", "coq");
    let warnings = game.shell(score).exits(0).err;
    game.shell(warnings.lines().find(|line| line.contains("--forget")).unwrap()).exits(0).says(&["Dropped"]);
    assert!(table.contains("provisional") && !game.path("oops").exists());
}

#[test]
fn the_suggestions_join_no_rejected_word_to_an_accepted_one_through_a_third() {
    let game = Game::of("P", "ana: perroquet|poule; ben: peroquet|parroquet");
    game.run("vote --reject peroquet");
    game.run("vote --accept perroquet");
    game.run("vote --suggested");
    assert_eq!(game.points("--strict"), "ana 4, ben 1");
}
