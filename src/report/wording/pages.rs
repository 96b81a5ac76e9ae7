//! What the pages say. A page asks for a sentence by its key, and fills in each `{name}`. A key that ends
//! in `.one` is for a `count` that the language takes as singular.

use std::collections::BTreeMap;

use crate::text::{Locale, Messages};

/// The key, the English and the French.
type Texts = &'static [(&'static str, &'static str, &'static str)];

impl Messages {
    pub fn page_texts(&self) -> BTreeMap<&'static str, &'static str> {
        let all = [EVERYWHERE, JOINING, WRITING, VOTING, RESULTS, HOSTING].into_iter().flatten();
        all.map(|&(key, english, french)| match self.locale {
            Locale::English => (key, english),
            Locale::French => (key, french),
        })
        .collect()
    }
}

const EVERYWHERE: Texts = &[
    ("no-script", "This page needs JavaScript.", "Cette page a besoin de JavaScript."),
    ("offline", "Offline. Trying again…", "Hors ligne. Nouvel essai…"),
    ("not-sent", "That did not get through. Try again.", "Ce n’est pas passé. Réessayez."),
    ("close", "Close", "Fermer"),
    ("cancel", "Cancel", "Annuler"),
    ("confirm", "Confirm", "Valider"),
    ("add", "Add", "Ajouter"),
    ("yes", "Yes", "Oui"),
    ("no", "No", "Non"),
    ("name", "Name", "Nom"),
    ("team", "Team", "Équipe"),
    ("player", "Player", "Joueur"),
    ("players", "Players", "Joueurs"),
    ("round", "Round {round} of {of}", "Manche {round} sur {of}"),
    ("letter", "Letter {letter}", "Lettre {letter}"),
    ("picture", "Picture", "Image"),
    ("zoom-in", "Zoom in", "Agrandir"),
    ("zoom-out", "Zoom out", "Réduire"),
    ("waiting", "Waiting for the others.", "On attend les autres."),
    ("waiting-for", "Waiting for {names}.", "On attend {names}."),
    ("waiting-count", "Waiting for {count} players.", "On attend {count} joueurs."),
];

const JOINING: Texts = &[
    ("your-name", "Your name", "Votre prénom"),
    ("join", "Join the game", "Rejoindre la partie"),
    ("pick-name", "Or are you one of these?", "Ou bien êtes-vous…"),
    ("locked", "The game is closed to newcomers.", "La partie est fermée aux nouveaux venus."),
    ("watch", "Only watch, on a television", "Seulement regarder, sur une télévision"),
    ("welcome", "Welcome, {name}!", "Bienvenue, {name} !"),
    (
        "starting-soon",
        "The host will start once everyone is in.",
        "L’hôte lancera la partie quand tout le monde sera là.",
    ),
    (
        "how-to-play",
        "Type all that you see in the picture that starts with the letter. A word that nobody else has is \
         worth the most.",
        "Tapez tout ce que vous voyez sur l’image et qui commence par la lettre. Un mot que personne \
         d’autre n’a rapporte le plus.",
    ),
    ("game-length", "{count} rounds of {seconds} s.", "{count} manches de {seconds} s."),
    ("game-length.one", "One round of {seconds} s.", "Une manche de {seconds} s."),
    ("choose-team", "Play in a team", "Jouer en équipe"),
    ("change-team", "Change team", "Changer d’équipe"),
    ("your-team", "Your team", "Votre équipe"),
    ("new-team", "A new team", "Une nouvelle équipe"),
    ("no-team", "No team", "Sans équipe"),
    ("in-team", "You play for {team}.", "Votre équipe : {team}."),
    ("code", "QR code of the players’ address", "Code QR de l’adresse des joueurs"),
    ("show-code", "Show the code", "Afficher le code"),
    ("scan", "On the same Wi-Fi, scan the code or type:", "Sur le même Wi-Fi, scannez le code ou tapez :"),
    (
        "no-network",
        "No phone can reach this address: it is on no network.",
        "Aucun téléphone ne peut joindre cette adresse : elle n’est sur aucun réseau.",
    ),
    ("nobody", "Nobody has joined yet", "Personne n’est encore là"),
    ("player-count", "{count} players", "{count} joueurs"),
    ("player-count.one", "{count} player", "{count} joueur"),
    ("words-in", "The words are in", "Les mots sont en"),
    ("letters-out", "Without {letters}.", "Sans {letters}."),
    ("host-decides", "The host settles the questions.", "L’hôte tranche les questions."),
    ("phones-decide", "The players vote.", "Les joueurs votent."),
    ("kept-in", "This game is kept in {folder}.", "Cette partie est rangée dans {folder}."),
    ("resume-vote", "Vote on round {round}, already played", "Voter sur la manche {round}, déjà jouée"),
    (
        "teamless",
        "In no team, so unable to win: {names}.",
        "Il faut une équipe pour gagner. Sans équipe : {names}.",
    ),
    ("start-round", "Start round {round}", "Lancer la manche {round}"),
];

const WRITING: Texts = &[
    ("get-ready", "Get ready…", "Préparez-vous…"),
    ("paused", "Paused", "En pause"),
    ("time-up", "Time’s up!", "Temps écoulé !"),
    ("time-left", "Time left", "Temps restant"),
    ("a-word", "A word", "Un mot"),
    ("tap-here", "Tap here…", "Touchez ici…"),
    ("word-in", "A word in {letter}…", "Un mot en {letter}…"),
    ("saved", "{count} words, saved", "{count} mots notés"),
    ("saved.one", "{count} word, saved", "{count} mot noté"),
    ("saving", "{count} words, sending", "{count} mots, envoi…"),
    ("saving.one", "{count} word, sending", "{count} mot, envoi…"),
    ("done", "Done", "J’ai fini"),
    ("keep-writing", "Keep writing", "Continuer"),
    ("edit", "Edit", "Modifier"),
    ("remove-word", "Remove {word}", "Retirer {word}"),
    ("your-words", "Your words", "Vos mots"),
    ("wrong-letter", "does not start with {letter}", "ne commence pas par {letter}"),
    ("repeat", "already in your list", "déjà dans votre liste"),
    ("run-on", "one word at a time", "un seul mot à la fois"),
    ("no-answer", "not read as an answer", "ce n’est pas une réponse"),
    (
        "too-late",
        "Too late for round {round}: {words}. Show this to the host, who can add them.",
        "Trop tard pour la manche {round} : {words}. Montrez cet écran à l’hôte, qui peut compléter votre \
         liste.",
    ),
    ("unsent", "Not saved: {words}.", "L’envoi a échoué pour : {words}."),
    ("done-count", "Done: {done} of {of}", "Listes terminées : {done} sur {of}"),
    ("pause", "Pause", "Pause"),
    ("unpause", "Go on", "Reprendre"),
    ("turn-again", "Turn again", "Retourner le sablier"),
    ("stop-now", "Stop now", "Arrêter là"),
    ("redraw", "Another letter", "Autre lettre"),
    ("redraw-title", "Draw another letter?", "Tirer une autre lettre ?"),
    (
        "redraw-text",
        "The round starts afresh, and the words typed so far are set aside.",
        "La manche recommence, et les mots déjà tapés sont mis de côté.",
    ),
    ("sound-on", "Sound: on", "Son activé"),
    ("sound-off", "Sound: off", "Son coupé"),
];

const VOTING: Texts = &[
    ("the-vote", "The vote", "Le vote"),
    ("checklist", "All but sure", "Presque sûr"),
    (
        "checklist-text",
        "A tick says yes. Change any that is wrong.",
        "Tout ce qui est coché sera validé. Corrigez ce qui est faux.",
    ),
    ("counts", "“{word}” counts", "« {word} » compte"),
    ("suggested-yes", "The referee would say yes.", "L’arbitre dirait oui."),
    ("suggested-no", "The referee would say no.", "L’arbitre dirait non."),
    ("by-default", "by default", "par défaut"),
    ("settle", "Settle it this way", "Trancher ainsi"),
    ("all-words", "Everyone’s words", "Les mots de tous"),
    ("tap-to-challenge", "Tap a word to challenge it.", "Touchez un mot pour le contester."),
    ("no-words", "No word to show.", "Aucun mot à montrer."),
    ("unique", "Unique words", "Mots uniques"),
    ("shared", "Shared words", "Mots partagés"),
    ("void", "No points", "Aucun point"),
    ("your-void", "Your words without points", "Vos mots qui ne rapportent rien"),
    (
        "no-question",
        "No question is open. Any word can be challenged.",
        "Aucune question en suspens. Tout mot peut être contesté.",
    ),
    ("challenge", "Challenge", "Contester"),
    ("challenge-title", "Challenge “{word}”?", "Contester « {word} » ?"),
    (
        "challenge-text",
        "Written by {names}. Is it really in the picture?",
        "Écrit par {names}. Est-il vraiment sur l’image ?",
    ),
    ("rescue", "Rescue", "Repêcher"),
    ("rescue-title", "Should “{word}” count?", "« {word} » devrait-il compter ?"),
    (
        "rescue-text",
        "It earns points only if the vote says so.",
        "Il ne rapportera des points que si le vote le décide.",
    ),
    ("withdraw", "Withdraw the challenge", "Retirer la contestation"),
    ("point", "Point at it", "Le montrer"),
    ("see-where", "See where", "Voir où"),
    ("point-title", "Where is “{word}”?", "Où est « {word} » ?"),
    (
        "point-text",
        "Tap it. Everyone will see your mark.",
        "Touchez l’endroit. Tout le monde verra votre marque.",
    ),
    ("back-to-vote", "Back to the vote", "Revenir au vote"),
    ("ready", "Ready", "C’est bon"),
    ("not-ready", "Not yet", "Pas encore"),
    ("unanswered", "{count} questions to answer", "{count} questions sans réponse"),
    ("unanswered.one", "{count} question to answer", "{count} question sans réponse"),
    ("without-sheet", "No sheet from {names}.", "Pas de feuille pour {names}."),
    ("decisions", "Decisions", "Décisions"),
    ("as-suggested", "as suggested", "sur l’avis de l’arbitre"),
    ("undo", "Undo", "Annuler"),
    ("end-vote", "End the vote", "Clore le vote"),
];

const RESULTS: Texts = &[
    ("points", "{count} points", "{count} points"),
    ("points.one", "{count} point", "{count} point"),
    ("meant", "perhaps “{word}”", "peut-être « {word} »"),
    ("no-own-words", "None in this round.", "Aucun dans cette manche."),
    ("rank", "Rank", "Rang"),
    ("this-round", "Round", "Manche"),
    ("total", "Total", "Total"),
    ("mean", "Mean", "Moyenne"),
    ("you", "you", "vous"),
    ("no-sheet", "no sheet", "sans feuille"),
    (
        "provisional",
        "Provisional: a question or a file is not settled yet.",
        "Provisoire : une question ou un fichier reste en suspens.",
    ),
    ("ready-for-next", "Ready for the next round", "On peut continuer"),
    ("see-page", "See the game's page", "Voir la page de la partie"),
    ("save-page", "Save the page", "Enregistrer la page"),
    ("play-again", "Play again", "Rejouer"),
];

const HOSTING: Texts = &[
    ("on-paper", "on paper", "sur papier"),
    ("seat-freed", "seat freed", "place libérée"),
    ("is-ready", "ready", "c’est bon"),
    ("asleep", "asleep", "en veille"),
    ("not-joined", "not joined", "pas encore là"),
    ("free", "Free the seat", "Libérer la place"),
    ("change", "Name, team", "Nom, équipe"),
    ("remove", "Remove", "Retirer"),
    ("remove-title", "Remove {name}?", "Retirer {name} ?"),
    (
        "remove-text",
        "Their sheet in this round is set aside. Points from earlier rounds stay.",
        "Sa feuille de cette manche est mise de côté. Ses points des manches passées restent.",
    ),
    ("add-on-paper", "Someone who plays on paper", "Quelqu’un qui joue sur papier"),
    ("lock", "Let nobody else join", "Ne plus laisser entrer personne"),
    ("settings", "Settings", "Réglages"),
    ("rounds", "Rounds", "Manches"),
    ("seconds", "Seconds to write", "Secondes pour écrire"),
    ("without", "Letters to leave out, such as KWXYZ", "Lettres à retirer, comme KWXYZ"),
    (
        "phrases",
        "A more precise name, such as “wooden spoon”",
        "Un nom plus précis, comme « bateau à voile »",
    ),
    ("phrases-ask", "is put to the vote", "est soumis au vote"),
    ("phrases-own", "is a word of its own", "est un mot à part"),
    ("phrases-head", "counts as “spoon”", "compte comme « bateau »"),
    ("i-decide", "I settle the questions", "Je tranche les questions"),
    ("paper", "Paper sheet", "Feuille papier"),
    ("paper-title", "A sheet for round {round}", "Une feuille pour la manche {round}"),
    ("paper-words", "Words, one a line or with commas", "Mots, un par ligne ou avec des virgules"),
    ("paper-add", "Add to the sheet", "Ajouter à la feuille"),
    ("help", "Phones cannot connect?", "Connexion impossible ?"),
    ("other-address", "Try another address", "Essayer une autre adresse"),
    (
        "help-address",
        "The address may be that of a VPN or a virtual adapter. Try another.",
        "L’adresse est peut-être celle d’un VPN ou d’une carte virtuelle. Essayez-en une autre.",
    ),
    (
        "help-firewall",
        "This computer’s firewall must let kaleidos in.",
        "Le pare-feu de cet ordinateur doit laisser passer kaleidos.",
    ),
    (
        "help-guest",
        "A guest or school Wi-Fi may keep devices apart. Put everyone on a phone’s hotspot.",
        "Un Wi-Fi d’invités ou d’école peut isoler les appareils. Mettez tout le monde sur le partage de \
         connexion d’un téléphone.",
    ),
    (
        "help-android",
        "Android leaves a Wi-Fi that has no internet. Turn mobile data off.",
        "Android délaisse un Wi-Fi sans internet. Coupez les données mobiles.",
    ),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_take_the_same_values() {
        let names = |text: &'static str| {
            let mut names: Vec<_> =
                text.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect();
            names.sort_unstable();
            names
        };
        let [english, french] =
            Locale::ALL.map(|locale| Messages { locale, ..Messages::default() }.page_texts());
        for (key, text) in english {
            assert_eq!(names(text), names(french[key]), "{key}");
        }
    }
}
