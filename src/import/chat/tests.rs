use crate::import::tests::sheets;
use crate::import::{Context, Import, Keep, Options, split};
use crate::problem::ImportFault;
use crate::sheet::Player;
use crate::words::Letter;

fn read(letter: char, players: &[&str], me: Option<&str>, text: &str) -> Result<Import, ImportFault> {
    let mut context =
        Context::new(1, Letter::of(letter), None, players.iter().map(|name| Player::new(name)).collect());
    split("-", text.as_bytes(), &Options { me: me.map(str::to_owned), ..Options::default() }, &mut context)
}

/// Checks the sheets of a round of C, and that nothing is in doubt.
#[track_caller]
fn check(wanted: &str, texts: &[&str]) {
    for text in texts {
        // A round with no letter yet, and Windows' line ends, change nothing.
        for (letter, text) in [('C', text.to_string()), ('?', text.replace('\n', "\r\n"))] {
            let read = read(letter, &[], None, &text)
                .map(|import| (sheets(&import).replace(", ", "|"), import.doubtful));
            assert_eq!(read, Ok((wanted.to_owned(), Vec::new())), "{text}");
        }
    }
}

const BOTH: &str = "Léa=coq|cil Tom=cube";

#[test]
fn plain_lines_add_up() {
    check(
        BOTH,
        &[
            "Léa: coq\nTom : cube\nléa: cil",
            "Manche 1\nLéa :\ncoq\ncil\nTom :\ncube",
            "Léa: coq\nPS: cil\nTom: cube",
            "Lettre : C\n1. Léa : coq\nj'ai oublié : cil\nTotal : 6\n2. **Tom** : cube\nTom: Liked “coq”",
            "> Léa:\ncoq, cil\n\n> Tom:\ncube",
            "[20:01] Léa: coq\nP.S. : cil\n[20:02] Tom: cube",
            "[20:00] Tom joined\n20:01 <Léa> coq\n20h02 Tom: cube\nLéa: cil",
            "Léa  [9:03 PM]\ncoq, cil\nTom (9:04 PM) : cube",
        ],
    );
    check("Léa B=coq|cube Tom=cage|cerf|clou", &["[20:01] Léa B: coq\ncube\n[20:01] Tom: cage cerf clou"]);
    check("Léa=coq|cube :) Tom=", &["Léa: coq\ncube :)\nTom:"]);
    check(
        "Al=cow|coffee cup|candle|credit card|clock",
        &["Al: cow coffee cup candle credit card\nAl: clock"],
    );
}

#[test]
fn whatsapp() {
    check(
        BOTH,
        &[
            "12/25/26, 8:00\u{202F}PM - Messages and calls are end-to-end encrypted.\n\
         12/25/26, 8:00\u{202F}PM - Zoé changed the subject from \"a\" to \"Jeu: cor\"\n\
         12/25/26, 8:01\u{202F}PM - Léa: IMG-20261225-WA0001.jpg (file attached)\ncoq, cil <This message was edited>\n\
         12/25/26, 8:02\u{202F}PM - Zoé: <Media omitted>\n\
         12/25/26, 8:02\u{202F}PM - Tom: POLL:\ncage ?\nOPTION: clou (1 vote)\n\
         12/25/26, 8:03\u{202F}PM - Tom: @\u{2068}Zoé Martin\u{2069} cube, ~clou, cor~",
            "25/12/2026 à 20:00 - Zoé a créé le groupe « Jeu : cor »\n25/12/2026 à 20:01 - Léa\u{A0}: coq\ncil\n\
         25/12/2026 à 20:01 - Léa: Ce message a été supprimé\n25/12/2026 à 20:01 - Léa: null\n\
         25/12/2026 à 20:02 - Tom: > coq\n> cil\ncube https://example.org/a,b",
            "2026-12-25 20 h 01 - Léa: coq, cil\n2026-12-25, 8:02 p.\u{A0}m. - Tom: cube",
            "[25/12/2026 20:00:01] Cousins: \u{200E}Camille vous a ajouté\n\
         \u{200E}[25/12/2026 20:01:00] Léa: coq, cil \u{200E}image absente\n\
         \u{200E}[25/12/2026 20:01:05] Léa: Cours.pdf • \u{200E}2 pages \u{200E}< pièce jointe : 047-Cours.pdf >\n\
         [25/12/2026 20:02:00] ~\u{202F}Tom: cube \u{200E}<Ce message a été modifié>\n\
         [25/12/2026 20:03:00] ~\u{202F}Tom: \u{200E}Appel vidéo, \u{200E}5 min",
            "[20:01, 25/12/2026] Léa: coq, cil\n[25/12 à 20:02] Tom: cube",
        ],
    );
}

#[test]
fn telegram() {
    check(
        BOTH,
        &[
            "Léa, [25.12.26 20:01]\n[ Photo ]\ncoq, cil\n\nTom, [25.12.26 20:02]\n[In reply to Léa]\ncube\n\n\
         Tom, [25.12.26 20:03]\n[Forwarded from Zoé]\nclou\n\nZoé, [25.12.26 20:03]\n[ 😀 Sticker ]",
            "[25/12/2026 20:01] Léa: coq, cil\n[25/12/2026 20:02] Tom en réponse à Zoé :\n> clou, ca…\ncube",
            "Léa, [25 déc. 2026 à 20:01:11]:\ncoq, cil\n\nTom, [25 déc. 2026 à 20:02:11]:\ncube, ~~clou~~",
        ],
    );
}

#[test]
fn discord() {
    check(
        BOTH,
        &[
            "Léa [CLUB],  — Aujourd’hui à 20:01\ncoq\n[20:01]\ncil (modifié)\nImage\n👍\n2\n [CLUB], \nTom — 25/12/2026 20:02\ncube :cat:",
            "Léa\n — \nHier à 20:01\ncoq, cil\n25 décembre 2026\nArbitre\nAPP\n — 20:01\ncinq secondes\nTom\nOP\n — 20:02\ncube",
            "LéaRole icon, Moderator — 8:01 PMFriday, December 25, 2026 8:01 PM\ncoq\n[8:01 PM]Friday, December 25, 2026 8:01 PM\n\
         cil (edited)Friday, December 25, 2026 8:02 PM\n:joy:\nClick to react\nAdd Reaction\nReply\nMore\nNEW\n\n\
         @Léa\n [CLUB], CLUB\ncoq\n\nTom — 8:02 PM\ncube\nAttachment file type: acrobat\ncours.pdf\n4.01 MB",
            "Léa — 20:01\ncoq, cil\nLéa\ncoq, cil\nTom — 20:02\ncube\nZoé\n a épinglé un message dans ce salon. — 20:03",
            "Léa — 20:01\ncoq, cil\n@Zoé\nclou, cor\nTom — 20:02\n> coq\n@Léa cube",
            "Léa — 20:01\ncoq, cil\n@Léa coq, cil\nTom — 20:02\ncube",
            "Léa — 20:01\ncoq, cil\nChloé\n a commencé un appel.\n — 20:01\nTom\n\nENG\n — 20:02\ncube\nTom — 20:03\nTransféré\ncoq",
        ],
    );
}

#[test]
fn zoom() {
    check(
        BOTH,
        &[
            "20:01:02 From Léa (she/her) To Everyone:\n\tcoq\n\tcil\n20:01:09 From Tom To Everyone:\n\tReplying to \"coq\ncil\"\n\t\n\tcube\n\
         20:01:30 From Zoé To Everyone:\n\tReacted to \"coq\ncil\" with 👍\n20:01:31 From Zoé To Everyone:\n\tRemoved a 👍 reaction from \"coq...\"",
            "2026-12-25 20:01:02 De  Léa  à  Tout le monde:\n\tcoq, cil\n2026-12-25 20:01:09 De  Tom  à  Léa(Message direct):\n\tRépondre à \"coq, cil\"\n\tcube\n\
         2026-12-25 20:01:30 De  Tom  à  Tout le monde:\n\tA réagi à \"coq, cil\" avec 👍\n\
         2026-12-25 20:01:40 De  Zoé  à  Tout le monde:\n\tHat auf \"coq, cil\" mit 👍 reagiert",
            "20:01:02\t From  Léa : coq\ncil\n20:01:09\t From  Tom  to  Léa(Privately) : cube",
            "00:01:02\tLéa:\tcoq, cil\n00:01:09\tTom:\tReplying to \"coq, cil\" cube",
            "From Léa to Everyone:  08:01 PM\ncoq, cil\nFrom Tom to Everyone 08:02 PM (Edited)\ncube\n1 Reply",
            "From Léa to Everyone:  08:01 PM\ncoq, cilFrom Tom to Everyone:  08:02 PM\ncube",
            "Léa  à  Tout le monde 20:01\ncoq\nLéa 20:01\ncil\nT\nTom to You (Direct Message) 20:02\ncube",
        ],
    );
}

#[test]
fn teams() {
    check(
        BOTH,
        &[
            "[20:01] Léa (Guest)\ncoq, cil\n like 1 heart 2\n\n[25/12 20:02] Tom\nLéa\ncoq, cil\n\ncube\n[20:03]\nLéa added Zoé to the chat.\n[20:09] Meeting ended: 8m",
            "[Yesterday 8:01 PM] Léa\ncoq\ncil\n[8:02 PM] Tom\n[8:01 PM] Léa\ncoq cil\ncube\n<https://teams.microsoft.com/l/message/1>",
            "coq, cil by Léa\nLéa\n12/25/2026 8:01 PM\n\ncoq, cil\n\n👍\n2 Like reactions.\n2\n\n\
         Begin Reference, clou by Tom\n8:02 PM\nTom\n\nZoé\n7:50 PM\nclou\ncube\nHas context menu",
            "coq par Léa\nLéa\nvendredi 20:01\nModifié\ncoq\n1 réaction J’aime.\ncil par Léa\nLéa\n20:01\ncil\ncube par Tom\nTom\n20:02\ncube",
        ],
    );
}

#[test]
fn meet() {
    check(
        BOTH,
        &[
            "Messages dans l'appel\nLéa\n20:01\ncoq\nPointez sur un message pour l'épingler\nkeep\ncil\nTom\n20:02\ncube",
            "Léa8:01 PM\ncoq, cil\nTom8:02 PM\ncube",
            "Léa\n20:01\ncoq\n20:02\ncil\nVous\n20:02\nplus que dix secondes\nTom\n20:02\ncube",
            "00:00:20.906,00:00:23.906\nLéa: coq, cil\n\n00:00:25.000,00:00:28.000\nTom: cube",
        ],
    );
}

#[test]
fn whoever_copied_the_chat_needs_a_name() {
    let text = "You\n20:01\ncoq, cil\nTom\n20:02\ncube";
    assert_eq!(read('C', &[], None, text), Err(ImportFault::Oneself { name: "You".into() }));
    assert_eq!(sheets(&read('C', &[], Some("Léa"), text).unwrap()), "Léa=coq, cil Tom=cube");
}

#[test]
fn a_real_answer_or_contact_is_never_dropped() {
    check(
        "Dupont|Léa=chapeau retiré|cheminée absente|chapeau \"melon\"|cadran 10:10 De Villiers=> cube|> cor",
        &[
            "[25/12/2026 20:01:00] Dupont, Léa: chapeau retiré\ncheminée absente\nchapeau \"melon\"\ncadran 10:10\n\
         [25/12/2026 20:02:00] De Villiers: > cube\n> cor",
        ],
    );
    for (letter, word) in [('I', "Image"), ('S', "7")] {
        let import = read(letter, &[], None, &format!("Léa — 20:01\n{word}")).unwrap();
        assert_eq!((sheets(&import), import.doubtful.len()), (format!("Léa={word}"), 1));
    }
    assert_eq!(
        sheets(&read('P', &[], None, "[20:01] Pierre: photo\n[20:02] pascal: PS: pont").unwrap()),
        "Pierre=photo pascal=pont"
    );
}

#[test]
fn a_name_may_be_a_noun_or_unfit_for_a_file() {
    assert_eq!(sheets(&read('M', &[], None, "Maman: mur\nMamie: mer").unwrap()), "Maman=mur Mamie=mer");
    check("Papa-Maman=coq Tom 3=cube", &["[20:01] Papa/Maman: coq\n[20:02] Tom <3: cube"]);
}

#[test]
fn what_may_be_somebody_elses_is_pointed_out() {
    for text in ["Léa: coq\nNB: cube", "Léa:\nAnimaux : coq", "Léa — 20:01\ncoq\nZoé\ncube\nTom — 20:02\ncil"]
    {
        assert_eq!(read('C', &[], None, text).unwrap().doubtful.len(), 1, "{text}");
    }
}

#[test]
fn namesakes_are_joined_only_on_request() {
    for text in
        ["Léa [FR] — 20:01\ncoq\nLéa [BE] — 20:02\ncil", "[25/12 20:01] Léa: coq\n[25/12 20:01] ~ Léa: cil"]
    {
        assert_eq!(read('C', &[], None, text), Err(ImportFault::Namesakes { names: vec!["Léa".into()] }));
        let options = Options { keep: Some(Keep::All), ..Options::default() };
        assert_eq!(
            sheets(&split("-", text.as_bytes(), &options, &mut Context::default()).unwrap()),
            "Léa=coq|cil"
        );
    }
}

#[test]
fn a_label_with_no_stamp_is_a_player_only_if_known() {
    let text = "[20:01] Léa: coq\nMamie: cube";
    for text in [text, "[20:01] Léa: coq\nMamie :\ncube", "20:01 <Léa> coq\n<Mamie> cube"] {
        assert_eq!(
            read('C', &[], None, text),
            Err(ImportFault::UnclearHeader { line: 2, text: "Mamie".into() })
        );
    }
    assert_eq!(sheets(&read('C', &[], None, "[20:01] Léa: coq\nJouets : cube").unwrap()), "Léa=coq|cube");
    assert_eq!(sheets(&read('C', &["mamie"], None, text).unwrap()), "Léa=coq Mamie=cube");
}

#[test]
fn names_that_look_like_words_or_headers_stop_the_import() {
    let refusal = |text| read('C', &[], None, text).unwrap_err();
    for text in [
        "Léa\n20:01\ncil\ncoq\n20:02\ncube",
        "coq: Léa\ncube: Tom",
        "Coq: Léa\nCube: Tom",
        "Léa\n20:01\ncil\ncerf-volant\n20:02\ncube",
        "[20:01] coq, cil\nLéa\n[20:02] cube\nTom",
    ] {
        assert!(matches!(refusal(text), ImportFault::NamesLikeWords { .. }), "{text}");
    }
    for text in ["[20:01] Léa] Tom: coq", "[20:01] Léa — Tom: coq", "Hier\n20:01\ncoq"] {
        assert!(matches!(refusal(text), ImportFault::NamesLikeHeaders { .. }), "{text}");
    }
    let text = "Léa — 20:01\ncoq\nTom 20:02\ncube";
    assert_eq!(refusal(text), ImportFault::UnclearHeader { line: 3, text: "Tom".into() });
    assert_eq!(sheets(&read('C', &["Tom"], None, text).unwrap()), "Léa=coq Tom=cube");
}

#[test]
fn placeholders_tags_and_missed_calls_are_no_answers() {
    for notice in [
        "<Medien ausgeschlossen>",
        "<Contenido omitido>",
        "< allegato: 047-foto.jpg >",
        "Missed group video call",
        "Appel vocal de groupe manqué",
        "Appel de groupe manqué",
    ] {
        let text = format!(
            "12.03.26, 20:01 - Léa: coq, cil <Se editó este mensaje.>\n12.03.26, 20:02 - Tom: {notice}\n12.03.26, 20:03 - Tom: cube"
        );
        check(BOTH, &[&text]);
    }
    check("Léa=coq•cil <3 cube > cor|<<clou>>", &["[20:01] Léa: coq<br>cil <3 cube > cor\n<<clou>>"]);
}

#[test]
fn a_chat_may_be_in_spanish_italian_or_german() {
    for header in [
        "20:01:00 Von NAME an Alle:\n\t",
        "20:01:00 De NAME a Todos:\n\t",
        "20:01:00 Da NAME a Tutti:\n\t",
        "NAME an Alle 20:01\n",
        "12.03.26, 20:01 - NAME: ",
        "NAME — hoy a las 20:01\n",
        "NAME — Oggi alle 20:01\n",
        "[12 de marzo de 2026 20:01] NAME: ",
    ] {
        let text =
            format!("{}coq, cil\n{}cube", header.replace("NAME", "Léa"), header.replace("NAME", "Tom"));
        check(BOTH, &[&text]);
    }
}

#[test]
fn a_layout_that_is_not_understood_is_refused() {
    for header in [
        "20:01:00 Van NAME aan Iedereen:\n\t",
        "2026-03-12 20:01:00 De NAME Para Todos:\n\t",
        "20:01:00\t Van NAME : ",
        "NAME aan Iedereen 20:01\n",
        "[12 maart 2026 20 u 01] NAME: ",
        "12.03.26, 20:01 Uhr - NAME: ",
        "20:01 | NAME: ",
    ] {
        let text = format!("{}coq\n{}cube", header.replace("NAME", "Léa"), header.replace("NAME", "Tom"));
        assert!(matches!(read('C', &[], None, &text), Err(ImportFault::NamesLikeHeaders { .. })), "{text}");
    }
    check(BOTH, &["[2026-03-12 20 h 01 min 05 s] Léa: coq, cil\n[2026-03-12 20 h 02 min 10 s] Tom: cube"]);
    check(
        "Papa de Léa=coq +33 6 12 34 56 78=cil De Villiers=cube Léa 6e2=cor",
        &[
            "[20:01] Papa de Léa: coq\n[20:01] +33 6 12 34 56 78: cil\n[20:02] De Villiers: cube\n[20:02] Léa 6e2: cor",
        ],
    );
}

#[test]
fn answers_that_would_go_to_nobody_are_refused() {
    for (text, line) in [
        ("coq, cil\n[20:02] Tom: cube", 1),
        ("coq cil cage\n[20:02] Tom: cube", 1),
        ("coq\ncil\nTom — 20:02\ncube", 1),
        ("[20:01] Tom: cube\n[20:02] Dupont;Léa: coq", 2),
        ("[20:01] Tom: cube\n[20:02] Léa \"Lulu\":\ncoq", 2),
        ("25/12/2026 20:01 - Tom: cube\n25/12/2026 20:02 - #1 Léa: coq", 2),
    ] {
        let refusal = read('C', &[], None, text);
        assert!(
            matches!(refusal, Err(ImportFault::NoSender { line: at, .. }) if at == line),
            "{text}: {refusal:?}"
        );
    }
    check(BOTH, &["Chat\n[20:01] Léa: coq, cil\n[20:01] Camille a rejoint le chat\n[20:02] Tom: cube"]);
}

#[test]
fn smileys_calls_and_rounds_take_no_word_with_them() {
    for message in
        ["cube >_< cor, cage >_<", "cube cor cage :*", "cube :< cor, cage :>", "Manche 1 : cube, cor, cage"]
    {
        let import = read('C', &[], None, &format!("12/03/2026, 20:01 - Tom :): {message}")).unwrap();
        let [sheet] = &import.sheets[..] else { panic!("{message}") };
        assert_eq!(
            crate::sheet::tests::read("tom", &sheet.text).as_deref(),
            Ok("cube|cor|cage"),
            "{message}"
        );
    }
    check(
        "Tom=missed the call|cake Marie - RH=car",
        &["[20:01] Tom: missed the call, cake\n[20:02] Marie - RH: car"],
    );
}
