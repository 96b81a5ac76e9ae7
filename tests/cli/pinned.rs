//! The help, the templates and each form of each result, whole.

use crate::game::{Game, LOCALES};
use crate::server::Server;
use crate::transcript::{Transcript, assert_pinned};

pub const COMMANDS: &str = "play host new players draw picture timer enter import score vote close standings seat tournament compare \
     completions man";

const REPORTS: [&str; 10] = [
    "score",
    "score --words",
    "score round1 round2",
    "standings",
    "tournament .",
    "tournament . --detail",
    "tournament . --words",
    "seat cup",
    "seat cup --letters",
    "compare --pairs pairs.tsv",
];

/// Teams, an absence, merges, void words, and a question of most kinds.
fn evening() -> Game {
    let game = Game::new();
    game.write(
        "kaleidos.toml",
        "rounds = 2\nlang = 'fr'\nteam_score = 'mean'\n[teams]\nRouges = ['Ana', 'Zoé', 'Léo']\nBleus = ['Ben', 'Max']",
    );
    game.deal(
        "round1",
        "B",
        "Ana: bol|bus|b; Ben: bols|bateau|blorg; Zoé: bol|bateau à voile|blorg; Max: balle|balles",
    );
    game.deal(
        "round2",
        "C",
        "Ana: chateau|citrouile|coq|képi|chat noir|ça va; Ben: citrouille|cube|chat|5 doigts|cor; Zoé: cubes|coqs|corps; \
         Max: clou|clou (girofle)|ciné; Léo: cinéma|siel|cha",
    );
    let pairs = "Chat chat|clé cle|clé clef|coq coqs|chien chienne|lunette lunettes|cuisinier cuisinière|tache tâche|\
                 poison poisson|girafe giraffe|bateau bato|vélo vélocipède|télé télévision|2 deux|ver verre|chat chien|\
                 chat zzzz";
    game.write("pairs.tsv", pairs.replace(' ', "\t").replace('|', "\n"));
    game.run("seat cup --players Ana,Ben,Zoé,Max --table-size 2 --heats 2 --rounds 2 --seed 42");
    game
}

#[test]
fn the_help() {
    let mut transcript = Transcript::default();
    let game = Game::new();
    for line in ["", "-h", "--help", "help enter", "help help"] {
        transcript.run(&game, line);
    }
    for command in COMMANDS.split(' ') {
        transcript.run(&game, &format!("{command} --help"));
    }
    transcript.run(&game, "tournament -h");
    assert_pinned!(transcript);
}

#[test]
fn bad_command_lines() {
    let mut transcript = Transcript::default();
    let lines = "scroe|score --wrods|enter|compare chat|import|tournament|completions|seat coupe --heats 2|score --round|\
                 score round1 --round 1|score --round 1 --round 2|score --excel --format json|score --round x|\
                 compare a b --format pdf|timer bientôt|score --points 3|score --team a|score --delimiter ab|\
                 draw --letter 12|draw --without 1|host --bind x|host --name a:1|players --add a --team \" \"";
    for line in lines.split('|') {
        transcript.refuses(&Game::new(), line, 2);
    }
    assert_pinned!(transcript);
}

#[test]
fn bad_settings() {
    let mut transcript = Transcript::default();
    let game = Game::of("C", "ana: coq");
    let settings = "format = 0|format = 99|lang = 1|rounds = 0|without = 1|players = 1|points = 1|phrases = 1|\
                    team_score = 1|[away]\nana = 1|zzz = 1|ronds = 1|[points]\nrounds = 1|= 1|players = ['a', 'A']";
    for text in settings.split('|') {
        game.write("kaleidos.toml", text);
        transcript.refuses(&game, "score", 1);
    }
    game.write("kaleidos.toml", "");
    let rounds = "letter = 1|closed = 1|picture = []|ruling = 1|[[ruling]]|[[ruling]]\nsame = 1|\
                  [[ruling]]\naccept = 'coq'\nfor = 1\nagainst = 1";
    for text in rounds.split('|') {
        game.write("round1/round.toml", text);
        transcript.refuses(&game, "score", 1);
    }
    assert_pinned!(transcript);
}

#[test]
fn the_files_that_are_written() {
    let mut text = String::new();
    for locale in LOCALES {
        let game = Game::new().copy_in(locale);
        game.run("new plain");
        game.run(
            "new full --team Rouges=Ana,Ben --players Ana,Ben --lang en --without KW --seed 1 --phrases own",
        );
        game.run("seat cup --players Ana,Ben --table-size 2 --rounds 2 --seed 42");
        for file in [
            "plain/kaleidos.toml",
            "full/kaleidos.toml",
            "cup/heat1/heat.toml",
            "cup/heat1/table1/kaleidos.toml",
        ] {
            text += &format!("--- {file}, {}\n{}", &locale[..2], game.read(file));
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn the_tables() {
    let mut transcript = Transcript::in_every_language();
    let game = evening();
    for report in REPORTS.into_iter().chain(["players"]) {
        transcript.run(&game, report);
    }
    assert_pinned!(transcript);
}

#[test]
fn csv_is_the_same_in_every_language() {
    let game = evening();
    let outputs = LOCALES.map(|locale| {
        let game = game.copy_in(locale);
        REPORTS.map(|report| game.run(&format!("{report} --format csv")).out).join("\n")
    });
    assert!(outputs.iter().all(|output| *output == outputs[0]));
    insta::assert_snapshot!(outputs[0]);
}

#[test]
fn json_is_the_same_in_every_language() {
    let game = evening();
    let outputs = LOCALES.map(|locale| {
        let game = game.copy_in(locale);
        let reports = REPORTS.into_iter().filter(|report| !report.starts_with("score "));
        reports.map(|report| game.run(&format!("{report} --format json")).out).collect::<String>()
    });
    assert!(outputs.iter().all(|output| *output == outputs[0]));
    // A warning may name a path.
    if cfg!(unix) {
        insta::assert_snapshot!(outputs[0]);
    }
}

#[test]
fn what_the_pages_say() {
    let game = Game::new();
    let server = Server::start(game.kaleidos("host"));
    let phone = server.seat("Ana");
    let texts = LOCALES.map(|locale| {
        let reply = phone.send("GET", "text.json", &format!("Accept-Language: {}\r\n", &locale[..2]), "");
        format!("{:#}", serde_json::from_str::<serde_json::Value>(&reply.body).unwrap())
    });
    insta::assert_snapshot!(texts.join("\n"));
}
