//! What each command does, in French.

use super::CommandHelp;

pub const ALL: [CommandHelp; 19] = [
    CommandHelp {
        name: "kaleidos",
        about: "Un arbitre pour le jeu de société Kaleidos",
        details: "kaleidos tire la lettre, tient le sablier, lit la liste de chaque joueur, réunit les \
                  féminins et les pluriels, fait voter sur les mots qui se ressemblent, et compte les \
                  points. Un mot que personne d’autre n’a rapporte 3 points, un mot partagé 1 point.\n\n\
                  Une partie est un dossier. Elle contient un dossier par manche, et chacun d’eux un \
                  fichier texte par joueur.\n\n\
                  Les dictionnaires viennent de Grammalecte (MPL-2.0), de Lexique et de wordfreq (CC BY-SA \
                  4.0), de WordNet (université de Princeton), de SCOWL (Kevin Atkinson) et de CMUdict. Ce \
                  programme n’est ni fait ni approuvé par l’éditeur du jeu.",
        examples: &["kaleidos play", "kaleidos host", "kaleidos draw --timer", "kaleidos score round3/*.txt"],
    },
    CommandHelp {
        name: "play",
        about: "Mener toute une partie sur papier, autour d’un clavier",
        details: "Le programme demande qui joue. À chaque manche, il tire une lettre, retourne le sablier, \
                  ramasse les feuilles, fait voter, puis montre le classement. Les listes peuvent être lues \
                  à voix haute, tapées chacun son tour, ou déposées dans des fichiers. Entre deux manches, \
                  on peut ajouter un joueur, le mettre en pause ou le renommer, et revoir une manche. Tout \
                  est enregistré au fur et à mesure : après Ctrl-C, la partie reprend où elle en était.",
        examples: &["kaleidos play", "kaleidos -C soiree play"],
    },
    CommandHelp {
        name: "host",
        about: "Mener une partie où chacun écrit sur son téléphone",
        details: "Un code QR s’affiche. Les joueurs, sur le même Wi-Fi, le scannent et jouent dans leur \
                  navigateur : rien à installer, pas besoin d’internet. Leurs mots sont enregistrés dans le \
                  dossier de la partie, et les autres commandes marchent comme d’habitude. Après un arrêt, \
                  la partie reprend où elle en était, à la même adresse.\n\n\
                  La liaison n’est pas chiffrée : restez sur un réseau de confiance. Si la sortie est \
                  redirigée, la commande écrit une ligne de JSON, avec l’adresse des joueurs et celle du \
                  grand écran, puis tourne jusqu’à ce qu’on l’arrête.",
        examples: &[
            "kaleidos host",
            "kaleidos -C soiree host --pictures images",
            "kaleidos host --bind 127.0.0.1 --port 0 > adresses.json",
        ],
    },
    CommandHelp {
        name: "new",
        about: "Écrire les réglages d’une nouvelle partie dans kaleidos.toml",
        details: "Un fichier qui existe déjà n’est jamais remplacé. Les autres commandes peuvent s’en \
                  passer.",
        examples: &[
            "kaleidos new soiree --players Alice,Bruno,Chloé --rounds 5 --without KWXYZ",
            "kaleidos new table1 --seed 42 --team Rouges=Alice,Bruno --team Bleus=Chloé,David",
        ],
    },
    CommandHelp {
        name: "players",
        about: "Voir qui joue ; ajouter, mettre en pause ou renommer un joueur",
        details: "Personne n’est attendu à une manche jouée en son absence, et chacun garde ses points. Un \
                  changement vaut dès la manche en cours s’il est encore temps, sinon dès la suivante. Une \
                  feuille rendue compte toujours, même si son auteur est en pause.",
        examples: &[
            "kaleidos players",
            "kaleidos players --add Tonton --team Rouges",
            "kaleidos players --away Mamie",
            "kaleidos players --back Mamie",
            "kaleidos players --rename Alcie Alice",
        ],
    },
    CommandHelp {
        name: "draw",
        about: "Tirer une lettre et créer le dossier de la manche suivante",
        details: "Les lettres des manches passées ne ressortent pas. Si la sortie est redirigée, seule la \
                  lettre y est écrite.",
        examples: &[
            "kaleidos draw --timer",
            "kaleidos draw --without KWXYZ --seed 42",
            "kaleidos draw --letter C --picture 4",
            "kaleidos draw --again --round 1 --letter B",
        ],
    },
    CommandHelp {
        name: "timer",
        about: "Retourner le sablier",
        details: "Il remplit l’écran, et sonne à la fin. Espace le met en pause, r le retourne et q \
                  l’arrête. Si la sortie est redirigée, il écrit de simples lignes.",
        examples: &["kaleidos timer", "kaleidos timer 1m30", "kaleidos timer 45s --flips 2"],
    },
    CommandHelp {
        name: "enter",
        about: "Saisir la feuille d’un joueur",
        details: "On tape un mot par ligne, on peut se corriger, et l’écran s’efface pour le joueur \
                  suivant. La liste peut aussi venir de l’entrée standard. Avant de modifier une feuille, \
                  le programme en garde une copie, dans un fichier .bak caché.",
        examples: &[
            "kaleidos enter Alice",
            "echo \"chat, chien, cheval\" | kaleidos enter Bruno --round 3",
            "echo clou | kaleidos enter Bruno --add",
        ],
    },
    CommandHelp {
        name: "import",
        about: "Découper un tableur, un formulaire ou une discussion en feuilles",
        details: "Un fichier CSV, .xlsx ou .ods peut avoir une colonne par joueur, avec les noms en haut, \
                  ou une ligne par joueur, comme les réponses à un formulaire. Une discussion peut venir de \
                  WhatsApp, Telegram, Discord, Zoom, Teams ou Meet, ou ressembler à « [20:01] Alice: chat, \
                  chien ». En cas d’erreur, aucune feuille n’est écrite.\n\n\
                  Dans le dossier d’une ronde de tournoi, les mots de chaque joueur vont à sa table.",
        examples: &[
            "kaleidos import reponses.xlsx --dry-run",
            "kaleidos import formulaire.csv --round 2 --keep last",
            "kaleidos import formulaire.csv --team-column Équipe",
            "kaleidos import - --shape chat < discussion.txt",
        ],
    },
    CommandHelp {
        name: "score",
        about: "Compter une manche : points, totaux et questions en suspens",
        details: "Une feuille appartient à la manche dont le dossier la contient. La partie fournit les \
                  réglages et les manches précédentes. Les feuilles rangées ailleurs rejoignent la manche \
                  citée avec elles, ou forment une manche à part. Aucun fichier n’est modifié.",
        examples: &[
            "kaleidos score",
            "kaleidos score round3/*.txt",
            "kaleidos score --round 3 --words --format csv",
            "kaleidos score --words --format html > fiches.html",
            "kaleidos score --player Alice --words",
        ],
    },
    CommandHelp {
        name: "vote",
        about: "Trancher les questions d’une manche, ou noter une décision",
        details: "Sans option, le programme pose les questions une à une, et enregistre aussitôt chaque \
                  réponse dans le fichier round.toml de la manche. Une nouvelle décision sur les mêmes mots \
                  remplace l’ancienne. Si elle en contredit une autre, elle est refusée.",
        examples: &[
            "kaleidos vote",
            "kaleidos vote round3 --same girafe giraffe",
            "kaleidos vote round3 --same pin pain --player Léo",
            "kaleidos vote round3 --accept dragon --for 3 --against 1",
            "kaleidos vote round3 --accept plume --player Alice --uses 2",
            "kaleidos vote --phrases own",
            "kaleidos vote --round 3 --suggested",
        ],
    },
    CommandHelp {
        name: "close",
        about: "Clore une manche, pour qu’elle compte telle quelle",
        details: "Une manche close compte même si personne n’a de mot. Les joueurs sans feuille sont notés \
                  absents : ils ne marquent rien, le programme ne réclame plus leur feuille, et --strict \
                  n’échoue pas. Une feuille ou une décision en retard compte encore. Il faut d’abord avoir \
                  tranché toutes les questions.",
        examples: &["kaleidos close", "kaleidos close --round 2 --reopen"],
    },
    CommandHelp {
        name: "standings",
        about: "Montrer le classement, manche par manche, et qui mène ou a gagné",
        details: "Les joueurs à égalité ont le même rang. Une page y ajoute un graphique, un palmarès et \
                  les mots de chaque manche. Aucun fichier n’est modifié.",
        examples: &[
            "kaleidos standings",
            "kaleidos standings soiree --excel > soiree.csv",
            "kaleidos standings soiree --format html > soiree.html",
            "kaleidos standings --team Rouges=Alice,Bruno --team Bleus=Chloé,David",
        ],
    },
    CommandHelp {
        name: "seat",
        about: "Répartir les joueurs d’un tournoi en tables, ronde après ronde",
        details: "Le programme crée une partie par table, dans DOSSIER/heat1/table1 et ainsi de suite, et \
                  affiche qui s’assoit où. Il y a le moins de tables possible, toutes de la même taille à \
                  un joueur près. Il évite autant qu’il peut que deux joueurs se retrouvent. Toutes les \
                  tables d’une ronde tirent les mêmes lettres, et aucune lettre ne ressort tant que le \
                  paquet n’est pas épuisé.\n\n\
                  Un plan n’est jamais remplacé. Sans option, la commande affiche celui qui existe.",
        examples: &[
            "kaleidos seat coupe --players-file noms.txt --table-size 4 --heats 3 --rounds 5",
            "kaleidos seat coupe --format html > plan.html",
            "kaleidos seat coupe --letters",
            "kaleidos seat coupe --next --by rank --add Tonton --drop Mamie",
        ],
    },
    CommandHelp {
        name: "tournament",
        about: "Classer les joueurs sur plusieurs parties",
        details: "Les points ne se comparent pas d’une table à l’autre : plus on a d’adversaires, moins on \
                  a de mots uniques. Chaque partie rapporte donc aussi une part de victoire, de 0 à 1 (la \
                  proportion des adversaires battus, une égalité comptant pour moitié), et un ratio (les \
                  points du joueur divisés par la moyenne de sa table). Ces chiffres s’additionnent de \
                  partie en partie. L’un des trois fait le classement, et les deux autres départagent.\n\n\
                  Les parties qui n’ont pas commencé ne comptent pas, et chaque ronde a sa colonne. Aucun \
                  fichier n’est modifié.",
        examples: &[
            "kaleidos tournament coupe",
            "kaleidos tournament coupe --format html > coupe.html",
            "kaleidos tournament table1 table2 --rank-by share --excel > classement.csv",
            "kaleidos tournament coupe --detail --strict",
        ],
    },
    CommandHelp {
        name: "compare",
        about: "Dire si deux mots n’en font qu’un, ou s’il faut voter",
        details: "C’est le verdict que rendrait `score` sur ces deux mots seuls, avec sa raison.",
        examples: &[
            "kaleidos compare cheval chevaux",
            "kaleidos compare glass glasses --lang en",
            "kaleidos compare --pairs paires.tsv --format csv",
        ],
    },
    CommandHelp {
        name: "completions",
        about: "Écrire le script qui complète les commandes dans un shell",
        details: "",
        examples: &[
            "kaleidos completions bash > ~/.local/share/bash-completion/completions/kaleidos",
            "kaleidos completions zsh > ~/.zfunc/_kaleidos",
            "kaleidos completions fish > ~/.config/fish/completions/kaleidos.fish",
            "kaleidos completions powershell >> $PROFILE",
        ],
    },
    CommandHelp {
        name: "man",
        about: "Afficher ou enregistrer les pages de manuel, en anglais",
        details: "",
        examples: &["kaleidos man | man -l -", "kaleidos man --out pages"],
    },
    CommandHelp {
        name: "help",
        about: "Afficher cette aide, ou celle d’une commande",
        details: "",
        examples: &[],
    },
];
