### Everything that kaleidos says in French, in Fluent: https://projectfluent.org/fluent/guide/
###
### Keep each { $argument } and each { count-… }, in any order. `cargo test --test catalogue` checks them.
### A line break here is one in the message, so a long sentence stays on one line.
### A { $command } brings its own line break, and a { $hint } its own space.

## Lists, quotations and numbers

decimal-mark = ,
list-more = { $more } autres
list-and = { $others } et { $last }
# Before the sound of i, for which Spanish has another word.
list-and-before-i = { $others } et { $last }
list-or = { $others } ou { $last }
quoted = « { $text } »
labelled = { $label } : { $text }
standard-input = entrée standard
about-line = { $path }:{ $line } : { $text }
did-you-mean = Vouliez-vous dire { $text } ?
yes = oui
no = non
language =
    { $code ->
        [fr] français
        [en] anglais
        [es] espagnol
        [it] italien
        [de] allemand
       *[other] { $code }
    }

## Counts, which other messages take in by their key

count-words =
    { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
count-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
count-players =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
count-games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
count-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
count-questions =
    { $questions ->
        [one] { $questions } question en suspens
       *[other] { $questions } questions en suspens
    }
count-rulings =
    { $rulings ->
        [one] { $rulings } décision
       *[other] { $rulings } décisions
    }
count-sheets =
    { $sheets ->
        [one] { $sheets } feuille
       *[other] { $sheets } feuilles
    }
count-letters =
    { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }
count-heats =
    { $heats ->
        [one] { $heats } ronde
       *[other] { $heats } rondes
    }
count-tables =
    { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    }

## What a command did, and what to type next

done-closed = La manche { $number } est close.
done-closed-with-absences = La manche { $number } est close. Pas de feuille, donc pas de points, pour { $absent }.
done-drawn = Manche { $number } : lettre { $letter }, notée dans { $file }.
done-redrawn = Manche { $number } : lettre { $letter } au lieu de { $old }, notée dans { $file }.
done-would-draw = La manche { $number } aurait la lettre { $letter }. Rien n’a été écrit.
done-would-redraw = La manche { $number } aurait la lettre { $letter } au lieu de { $old }. Rien n’a été écrit.
done-picture-made = Son image est { $file }, pour des mots en { $lang }. Pour l’ouvrir :{ $command }
done-picture-chosen = Son image est { $file }. Pour l’ouvrir :{ $command }
done-saved = Feuille enregistrée dans { $path } : { count-words } pour { $player }.
done-backup-kept = L’ancienne feuille est gardée dans { $backups }.
done-reopened = La manche { $number } est ouverte.
done-new-game = Le fichier { $file } est créé. Laissez-vous maintenant guider, ou tirez simplement une lettre :{ $commands }
done-manual = { $pages } pages écrites dans { $folder }. Pour lire la première :{ $command }

next-after-drawing = Ensuite, mettez un fichier texte par joueur dans { $folder }, ou saisissez chaque feuille, puis comptez les points :{ $commands }
next-when-all-in = Quand toutes les feuilles seront rendues :{ $command }
next-all-settled = Il ne reste aucune question dans la manche { $number }. Pour voir ses scores :{ $command }
next-still-open = La manche { $number } a encore { count-questions } :{ $command }
next-welcome =
    kaleidos arbitre le jeu de société Kaleidos.

    Pour être guidé pendant toute une partie, allez dans un dossier vide et tapez :

    {"    "}{ $program } play           sur papier, autour d’un seul clavier
    {"    "}{ $program } host           chacun sur son téléphone

    Ou bien, pas à pas :

    {"    "}{ $program } draw --timer   tire une lettre et retourne le sablier
    {"    "}{ $program } enter Alice    reçoit les mots d’un joueur
    {"    "}{ $program } score          compte les points de la manche
    {"    "}{ $program } vote           tranche les cas douteux
    {"    "}{ $program } standings      montre le classement

    `{ $program } --help` donne toutes les commandes.

## Players and teams

players-added = { $player } joue à partir de la manche { $from }.
players-listed = La liste des joueurs est maintenant dans kaleidos.toml : il faudra y ajouter chaque nouveau venu.
players-in-team = { $player } est dans l’équipe { $team }.
players-in-new-team = { $player } est dans une nouvelle équipe, { $team }.
players-in-no-team = { $player } n’est dans aucune équipe : ses points ne comptent qu’en individuel.
players-away = { $player } ne joue plus à partir de la manche { $from }, et garde ses points.
players-back = { $player } rejoue à partir de la manche { $from }.
players-renamed = { $old } s’appelle maintenant { $new }.
players-joined = { $old } et { $new } ne font plus qu’un, sous le nom de { $new }, avec les points des deux.
players-from-round = dès la manche { $first }
players-one-round = manche { $first }
players-two-rounds = manches { $first } et { $last }
players-run-of-rounds = manches { $first } à { $last }
players-listed-twice = { $player } figure deux fois dans la liste. Donnez des noms différents aux homonymes : les majuscules et les accents ne suffisent pas à les distinguer.
players-name-taken = { $player } joue déjà dans cette partie. Donnez des noms différents aux homonymes : les majuscules et les accents ne suffisent pas à les distinguer.
players-both-played = { $old } et { $new } ont tous deux une feuille dans la manche { $round }, et restent donc deux joueurs. Choisissez un autre nom ou, si c’est la même personne, ne gardez d’abord qu’une des deux feuilles.
players-bad-team-name = une équipe ne peut pas s’appeler { $team }. Choisissez un autre nom.
players-team-twice = deux équipes s’appellent { $team }. Renommez-en une.
players-in-two-teams = { $player } est dans deux équipes, { $first } et { $second }. N’en gardez qu’une.
players-none = Personne ne joue encore. Pour ajouter un joueur :{ $command }
players-ask-new-name = Quel nouveau nom pour { $player } ?
players-title = Joueurs
players-item-away = ne joue pas : { $rounds }
players-ask-new-player = Comment s’appelle le nouveau joueur ?
players-item-no-team = Aucune équipe
players-ask-team = Quelle équipe pour { $player } ?

## Errors

error-label = erreur :
error-cannot-read = impossible de lire { $path } : { $error }
error-cannot-write = impossible d’écrire { $path } : { $error }
error-bad-pair = une ligne doit contenir deux mots séparés par une tabulation.
error-not-a-word = { $text } n’est pas un mot : il faut au moins une lettre ou un chiffre, et pas plus de 200 caractères.
error-long-word = { $start } est trop long : un mot ne peut pas dépasser { $limit } caractères. Raccourcissez-le.
error-several-words = { $text } contient plusieurs mots. Donnez-en un à la fois.
error-no-such-round = il n’y a pas de manche { $number }.
error-twin-rounds = { $both } désignent la même manche. Renommez l’un des deux dossiers, ou réunissez-les.
error-several-games = { $both } appartiennent à deux parties différentes.
error-loose-among-rounds = ce fichier n’est dans aucune manche, et la commande en cite plusieurs. Rangez-le dans le dossier de sa manche.
error-one-round-only = la commande cite plusieurs manches, mais `vote` et --letter portent sur une seule. N’en indiquez qu’une.
error-too-many-sheets = une manche ne peut pas dépasser { $limit } feuilles. Répartissez les joueurs en plusieurs parties.
error-too-many-entries = une manche ne peut pas dépasser { $limit } mots. Répartissez les joueurs en plusieurs parties.
error-unclear-letter = { $round } : aucune lettre n’est notée, et les mots ne permettent pas de la deviner.
error-stale-letter = { $file } indique { $recorded }, mais la plupart des mots commencent par { $seen }.
error-twin-sheets = { $player } a deux feuilles : { $both }. N’en gardez qu’une, ou renommez-en une s’il s’agit de deux personnes.
error-not-a-player = { $name } ne joue pas dans cette partie.{ $hint }
error-signed-sheet = les premiers mots de cette feuille ne compteraient plus pareil si elle s’appelait { $player }. Retirez le nom du joueur de la feuille ou, si c’est une réponse, placez-le sous un autre mot.
error-unfinished-rename = un changement de nom a été interrompu ({ $old } devait devenir { $new }). Corrigez ce qui suit, et la prochaine commande le terminera.
error-unfinished-import = un import a été interrompu, et reste incomplet. Corrigez les erreurs qui suivent, et la prochaine commande le terminera. Sinon, supprimez ce fichier et refaites l’import avec --force.
error-unfinished-change = une modification de plusieurs tables a été interrompue ici. Corrigez les erreurs qui suivent, et la prochaine commande la terminera. Sinon, supprimez ce fichier et refaites la modification à cette table.
error-changed-meanwhile = ce fichier a été modifié depuis, et reste tel quel.
error-bad-name = une feuille ne peut pas s’appeler { $name }. Choisissez un nom de 1 à 60 caractères, sans / \ : * ? " < > |, sans point au début, et qui ne finit pas comme celui d’un fichier ou d’une copie.
error-sheet-exists = cette feuille existe déjà.
error-later-game = ce dossier est celui de la première partie, mais une autre a commencé depuis. Ajoutez -C { $folder } pour la nouvelle, ou --round pour une feuille en retard dans celle-ci.
error-in-the-way = ce fichier porte déjà le nouveau nom de la feuille. Déplacez-le.
error-settings-exist = ce fichier existe déjà. Modifiez-le, ou choisissez un autre dossier.
error-empty-deck = le paquet est vide (lettres déjà tirées : { $used } ; lettres retirées : { $without }).
error-already-played = { $round } : cette manche est déjà jouée, et une nouvelle lettre annulerait ses mots.
error-no-picture = la manche { $number } n’a pas d’image intégrée. Pour les manches à venir, mettez pictures = "built-in" en haut de kaleidos.toml.
error-no-picture-yet = aucune manche n’est tirée, il n’y a donc pas encore d’image. Avec pictures = "built-in" dans kaleidos.toml, chaque tirage en crée une.
error-nothing-to-close = aucune manche n’a encore de lettre ni de mot. Jouez-en d’abord une.
error-open-questions = impossible de clore la manche { $number } : il reste { count-questions }.
error-lone-player = il faut au moins deux joueurs pour un classement. Ajoutez les feuilles qui manquent, ou retirez cette partie.
error-stale = la partie a changé entre-temps : rien n’a été fait. Regardez où elle en est, et recommencez au besoin.
error-not-allowed = ce n’est pas à vous de le faire. Demandez à la personne qui mène la partie.
error-terminal = impossible d’utiliser le terminal ou la sortie : { $error }
error-vote-needs-terminal = il faut un terminal pour passer les questions en revue. Dans un script, donnez une décision (--same, --different, --accept, --reject, --forget) ou --suggested.
error-play-needs-terminal = `play` a besoin d’un terminal. Dans un script, utilisez draw, enter, score et vote.
error-no-round-folder = Il n’y a aucun dossier de manche.
error-round-folders = Dossiers de manche : { $folders }.
error-this-folder = ce dossier
error-nothing-to-score = rien à compter dans { $folder } : aucune manche n’a encore de mot.
error-no-such-word = { $word } ne figure sur aucune feuille de la manche { $round }.{ $hint }
error-no-such-sheet = { $player } n’a pas de feuille dans cette manche.{ $hint }
error-not-on-sheet = { $player } n’a pas écrit { $word }. Indiquez un autre joueur, ou n’en indiquez aucun.
error-one-spelling = { $both } s’écrivent pareil : seul un joueur ou une précision entre parenthèses peut les distinguer.
error-too-few-uses = { $word } peut compter { $written } fois au plus : { $player } ne l’a pas écrit plus souvent.
error-nobody-repeats = personne n’a écrit { $word } { $uses } fois.
error-ruled-same = cela contredit des décisions déjà prises, selon lesquelles { $both } sont le même mot.
error-ruled-different = cela contredit des décisions déjà prises, selon lesquelles { $both } sont deux mots différents.
error-split-verdict = cela contredit des décisions déjà prises : { $accepted } a été accepté et { $rejected } refusé.
error-overtaken = ces mots, ou les décisions qui les concernent, ont changé depuis : rien n’a été annulé. Prenez au besoin une nouvelle décision.
error-nothing-to-forget = aucune décision ne porte sur { $word }. Les décisions de la manche sont dans son round.toml.

## Warnings and notes

warning-more-alike = Autres cas du même genre : { $count }.
warning-more-alike-about = Autres cas du même genre : { $count } ({ $subjects }).
warning-note-label = note :
warning-label = attention :
warning-likely-copy = ce fichier compte pour un autre joueur, mais contient presque les mêmes mots que { $original }. Si c’est une copie, ne gardez qu’un des deux.
warning-forgotten = la commande ne cite pas { $paths }, dont les mots ne comptent donc pas. Pour compter toutes les feuilles, indiquez le dossier de la manche.
warning-split-on-spaces = des mots ne sont séparés que par des espaces, et ont été lus ainsi : { $entries }. Si c’est une erreur, ajoutez des virgules, ou des traits d’union dans une même réponse.
warning-run-on = { $text }, à la ligne { $line }, compte pour un seul mot. S’il y en a plusieurs, ajoutez des virgules.
warning-inferred-letter = { $round } : la lettre retenue est { $letter }, car la plupart des mots commencent ainsi.
warning-detected-language = les mots semblent être en { $lang }.
warning-other-language = la partie est réglée en { $set }, mais les mots semblent être en { $better }.
warning-unknown-language = la plupart des mots ne sont d’aucune langue connue de kaleidos. Ils ont été comparés en { $lang }, et les points restent provisoires.
warning-crowd = { $round } : au-delà de { $limit } mots distincts, seuls ceux qui diffèrent d’une lettre ou se prononcent pareil sont mis au vote.
warning-gone-word = { $file } : la décision sur { $words } est ignorée, car elle cite un mot ou un joueur qui n’est plus sur les feuilles.
warning-contradiction = { $file } : les décisions sur { $words } se contredisent. L’une des deux est donc ignorée.
warning-overreach = { $file } : la décision sur { $ruled } vaut aussi pour { $reached }. Si c’est voulu, confirmez-la en citant { $reached }.
warning-joined-without-letter = { $word } ne rapporte toujours rien, car il ne commence pas par { $letter }.
warning-too-many-hands = { $hands } mains ont été comptées, mais la manche { $round } n’a que { count-players }. Si c’est une erreur, refaites le vote.
warning-missing-sheet =
    { $count ->
        [one] { $player } n’a pas rendu de feuille à la manche { $numbers }, qui ne lui rapporte donc aucun point.
       *[other] { $player } n’a pas rendu de feuille aux manches { $numbers }, qui ne lui rapportent donc aucun point.
    }
warning-same-person = Si { $near } est la même personne, réunissez les deux noms avec `kaleidos players --rename`.
warning-unequal-teams = les équipes n’ont pas la même taille, ce qui avantage les plus grandes : { $sizes }. Avec team_score = "mean" dans kaleidos.toml, elles sont classées à la moyenne par joueur.
warning-near-names = { $first } et { $second } comptent pour deux joueurs. Si c’est la même personne, donnez-lui un seul nom, et une feuille par manche.
warning-unequal-games = tout le monde n’a pas joué autant : { $least } pour { $few }, et { $most } pour { $many }. Or chaque partie jouée fait monter au classement.
warning-unequal-lengths = les parties n’ont pas la même longueur : { $least } pour { $short }, et { $most } pour { $long }.
warning-past-last-round = c’est la manche { $number } d’une partie en { count-rounds }. Augmentez `rounds` dans kaleidos.toml pour continuer.
warning-letter-used = la lettre { $letter } a déjà servi à la manche { $round }.
warning-off-plan = la lettre prévue pour la manche { $round } était { $fixed }, et non { $letter }. Dans un tournoi, toutes les tables d’une ronde doivent jouer la même.
warning-picture-used = l’image { $picture } a déjà servi à la manche { $round }.
warning-few-to-find = peu de nos dessins commencent par { $letter }. Cette image en a { $count }.
warning-picture-language = l’image de la manche { $number } a été faite pour des mots en { $lang } : son contenu n’a donc pas servi. Pour les suivantes, réglez `lang` dans kaleidos.toml.
warning-picture-format = seuls les formats JPEG, PNG et WebP sont affichés. Exportez en JPEG : { $names }.
warning-picture-too-large = une image de plus de 20 Mio ou 64 mégapixels n’est pas affichée. Réduisez : { $names }.
warning-picture-damaged = une image illisible ou tronquée n’est pas affichée. Copiez à nouveau : { $names }.
warning-new-name = { $player } n’a pas encore joué dans cette partie. Si vous vouliez dire { $near }, renommez la feuille.

## Remedies, which follow an error or a warning. In `play` and `vote`, some are keys

remedy-add-sheets = Mettez un fichier texte par joueur dans un dossier de manche (round1, round2…), comme alice.txt, ou utilisez `kaleidos enter NOM` ou `kaleidos play`.
remedy-score-loose-sheets = Hors de toute manche : { $loose }. Pour compter quand même les points :{ $command }
remedy-in-play-refill-deck = Prenez une carte de la boîte, ou retirez des lettres de `without` dans kaleidos.toml.
remedy-in-play-set-language = La langue se règle avec `lang`, dans kaleidos.toml.
remedy-in-play-type-sheet-in = Si c’est la liste d’un joueur, choisissez son nom et recopiez-la.
remedy-in-play-add-player = Renommez le fichier, ou choisissez cette feuille pour ajouter son joueur.
remedy-in-play-record-absence = Revenez à la manche pour saisir la feuille, ou pour la clore.
remedy-in-play-count-homonym = Pour un mot qui désigne deux choses, contestez-le sous la forme `mot x2`.
remedy-in-play-accept = Pour le repêcher, tapez [m] sous les scores de la manche.
remedy-in-play-part = Sinon, contestez `{ $first } = { $second }`.
remedy-in-play-forget = Pour annuler une décision, tapez [d] sous les scores de la manche.
remedy-record-letter = Donnez la bonne lettre avec --letter, ou notez-la à la place de X :{ $command }
remedy-mend-or-confirm-letter =
    Si la lettre était { $seen }, notez-la :{ $mend }
    Si c’est bien { $recorded }, confirmez-la :{ $confirm }
remedy-refill-deck = Retirez moins de lettres avec --without, choisissez-en une avec --letter, ou commencez une autre partie.
remedy-set-language = Sinon, utilisez --lang.
remedy-give-language = Pour les valider, réglez `lang` dans kaleidos.toml sur { $codes }, ou donnez --lang à `score`.
remedy-change-language = Si c’est le cas, utilisez --lang { $lang }, ou changez `lang` dans kaleidos.toml.
remedy-type-sheet-in = Si c’est la liste d’un joueur, saisissez ses mots avec `kaleidos enter NOM`.
remedy-save-as-text = Si c’est la liste d’un joueur, enregistrez-la en texte brut, .docx ou .odt.
remedy-unpack = Si elle contient les listes des joueurs, décompressez-la d’abord.
remedy-import-workbook = S’il contient les listes des joueurs, enregistrez-le en .xlsx, .ods ou CSV, sans mot de passe, et utilisez `kaleidos import`.
remedy-import = Pour le découper en feuilles :{ $command }
remedy-add-to-or-replace-sheet = Utilisez --add pour la compléter, ou --force pour la remplacer.
remedy-replace-sheet = Utilisez --force pour la remplacer, ou --round pour une autre manche.
remedy-name-shape = Ajoutez --shape columns (les noms en première ligne), --shape rows (une ligne par joueur) ou --shape chat. Pour la liste d’un seul joueur, utilisez `kaleidos enter NOM`.
remedy-name-columns = Indiquez-les avec --name-column et --words-column, ou ajoutez --shape columns si chaque colonne est celle d’un joueur.
remedy-keep = Renommez les homonymes, ou ajoutez --keep last pour garder la dernière liste, ou --keep all pour les réunir.
remedy-name-round = Choisissez-en une avec --round.
remedy-vouch-for-name = Si un joueur s’appelle vraiment ainsi, ajoutez --player NOM.
remedy-name-oneself = Donnez son nom avec --me NOM.
remedy-change-team = Corrigez le fichier, ou ajoutez --force pour changer ce joueur d’équipe pour toute la partie.
remedy-add-player = Corrigez le nom, ou ajoutez ce joueur :{ $command }
remedy-list-players = Pour voir qui joue :{ $command }
remedy-record-absence = Si c’est une absence, notez-la avec `kaleidos close --round { $round }`.
remedy-vote = Votez d’abord :{ $command }
remedy-count-homonym = Pour compter deux fois un homonyme sur une feuille, utilisez --accept avec --player et --uses.
remedy-accept = Pour le faire compter :{ $command }
remedy-part = Sinon :{ $command }
remedy-forget-first = Annulez-en d’abord une, avec { $flag }.
remedy-forget = Pour effacer ce qui a été décidé :{ $command }
remedy-score-games-apart = Comptez une partie à la fois, ou utilisez `kaleidos tournament`.
remedy-in-file = dans { $file }

## Files that cannot be read

file-loose-sheets = ces feuilles
file-not-found = ce fichier ou dossier n’existe pas. Vérifiez son nom.
file-denied = accès refusé. Fermez le programme qui l’utilise, changez ses droits, ou travaillez sur une copie.
file-not-a-folder = c’est un fichier, alors qu’il faut un dossier.
file-is-a-folder = c’est un dossier, alors qu’il faut un fichier.
file-is-a-pipe = c’est un tube ou un périphérique, alors qu’il faut un fichier. Supprimez-le.
file-disk-full = le disque est plein. Faites de la place et réessayez.
file-system-error = le système répond « { $error } ».
file-kind-picture = une image ou une photo
file-kind-pdf = un PDF
file-kind-workbook = un classeur illisible
file-kind-document = un document dans un format illisible
file-kind-archive = une archive
file-kind-other = autre chose que du texte

sheet-workbook = ce classeur ne peut pas être lu comme une liste de mots.
sheet-binary = c’est { $kind }, pas une liste de mots.
sheet-not-text = ce fichier n’est pas du texte, ou son encodage n’a pas pu être reconnu. Enregistrez-le à nouveau en texte UTF-8.
sheet-damaged = ce document est abîmé ou tronqué. Enregistrez-le à nouveau, au besoin en texte brut.
sheet-too-large = ce fichier dépasse la limite de { $mebibytes } Mio. Ne gardez que les mots, en texte brut.
sheet-too-many-entries = la ligne { $line } dépasse la limite de { $limit } mots par feuille. Ne gardez que les mots d’un joueur pour une manche.
sheet-too-many-rows = ce fichier dépasse la limite de { $limit } lignes. Ne gardez que celles de la manche.
sheet-too-many-columns = ce fichier dépasse la limite de { $limit } colonnes. Ne gardez que celles de la manche.
sheet-too-many-cells = ce fichier dépasse la limite de { $limit } cellules. Ne gardez que les lignes et les colonnes de la manche.
sheet-too-many-tabs = ce fichier dépasse la limite de { $limit } onglets. Enregistrez celui de la manche dans un fichier à part.
sheet-unclosed-quote = un guillemet (") s’ouvre à la ligne { $line } sans se refermer. Fermez-le ou retirez-le.
sheet-long-entry = la ligne { $line } contient un mot de plus de { $limit } caractères. Séparez les mots par des virgules ou des retours à la ligne.

unread-settings = ce fichier n’est pas lu. Les réglages ne sont lus que dans kaleidos.toml, dans le dossier de la partie, et round.toml, dans celui d’une manche. Renommez-le, déplacez-le ou supprimez-le.
unread-placeholder = ce fichier est resté en ligne, et ne peut donc pas être lu. Téléchargez-le.
unread-shortcut = ce raccourci n’est pas lu. Mettez le fichier lui-même à sa place.
unread-broken-link = ce lien ne mène nulle part, et n’est donc pas lu. Réparez-le ou supprimez-le.
unread-hidden = ce fichier caché n’est pas compté. Si c’est la liste d’un joueur, retirez le point qui commence son nom.
unread-litter = ce fichier n’est pas compté, car son nom est celui d’une sauvegarde, d’un fichier caché, d’un journal ou d’une notice. Si c’est la liste d’un joueur, renommez-le.
unread-report = ce fichier n’est pas compté, car il contient ce que kaleidos a affiché.
unread-report-and-more = ce fichier n’est pas compté, car il contient un tableau de kaleidos. Si c’est aussi la liste d’un joueur, retirez-en le tableau.
unread-binary = ce fichier ne compte pas, car c’est { $kind }.
unread-not-a-round = ce dossier ne compte pas. Celui d’une manche doit s’appeler round ou manche, suivi d’un numéro : manche3, par exemple.
unread-grid = ce fichier ne compte pas, car il a plusieurs lignes et colonnes, ou plusieurs onglets.

## Settings and values that will not do

toml-not-text = ce fichier n’est pas du texte, ou il est trop gros. Enregistrez-le en texte UTF-8, ou supprimez-le.
# $detail is the parser's own words, which only English is given.
toml-syntax = la ligne { $text } est mal écrite{ $detail }. Mettez un seul réglage par ligne, sous la forme `clé = valeur`, sans répéter de clé, avec des espaces simples et le texte entre guillemets droits (").
toml-misplaced = `{ $key }` se trouve sous une [section]. Remontez cette ligne en haut du fichier.
toml-newer = le format { $format } demande une version plus récente de kaleidos. Mettez-le à jour pour ouvrir cette partie.
toml-unknown-key = clé `{ $key }` inconnue. Ici, les clés sont { $known }.
toml-misspelt-key = clé `{ $key }` inconnue. Vouliez-vous dire `{ $nearest }` ?
toml-bad-value = `{ $key }` doit être { $expected }.
toml-bad-ruling = une décision contient une seule des clés `same`, `different`, `accept` et `reject`. `uses` va avec les deux dernières, et demande `player`.
toml-tally-disagrees = `for` et `against` contredisent cette décision (une égalité ne rapporte rien). Corrigez-les, ou supprimez ces deux lignes.

expected-one-number = le nombre { $number }, sans guillemets
expected-number = un nombre entier de { $least } à { $most }
expected-letter = une seule lettre, comme "C"
expected-letters = des lettres de A à Z, comme "KWXYZ"
expected-text = un texte entre guillemets
expected-names = une liste de noms, comme ["Alice", "Bruno"]
expected-two-words = une paire de mots, comme ["clé", "clef"]
expected-team-score = "sum" (la somme) ou "mean" (la moyenne)
expected-phrases = "own" (un mot à part) ou "head" (le même mot)
expected-boolean = true ou false
expected-table = une section, son nom entre [crochets]
expected-rounds = des numéros de manche entre guillemets, comme "2", "1, 4-6" ou "3-" (à partir de la manche 3)
expected-rulings = écrit [[ruling]], une fois au-dessus de chaque décision
expected-things = la liste écrite par `draw`. Supprimez le fichier pour compter la manche sans elle
expected-duration = une durée comme 60, 90s, 1m30 ou 2:00, d’une seconde à un jour
expected-points = les points d’un mot unique et d’un mot partagé, comme 3,1
expected-team = une équipe et ses membres, comme Rouges=Alice,Bruno
expected-some-text = un texte
expected-delimiter = un seul signe de ponctuation autre qu’un guillemet, ou `tab`
expected-address = une adresse de cet ordinateur, comme 192.168.1.20
expected-host-name = un nom sans port, comme portable.local

## Command lines that cannot be read

usage-see-help = Pour les options et des exemples :{ $command }
usage-given-twice = l’option { $flag } ne peut servir qu’une fois.
usage-conflict = impossible de donner à la fois { $flag } et { $others }.
usage-missing-value = il manque une valeur après { $flag }.
usage-bad-value = { $value } ne convient pas pour { $flag } : il faut { $wanted }.
usage-missing = il manque { $flags }.
usage-not-text = un argument contient des caractères illisibles. Retapez-le.
usage-unreadable = cette commande est mal écrite.
usage-unknown = { $argument } n’est pas attendu ici.{ $hint }
usage-one-of = l’une des options { $flags }
usage-player = le nom du joueur
usage-folder = un nom de dossier
usage-file = un nom de fichier
usage-file-or-folder = un nom de fichier ou de dossier
usage-first-word = un premier mot
usage-second-word = un second mot
usage-time = la durée
usage-shell = le nom du shell

## `import`

import-written = L’import a écrit { count-sheets } dans { $folder } : { $players }.
import-backups-kept = Les feuilles remplacées y sont gardées dans des fichiers .bak cachés.
import-preview = Aperçu de la manche { $round }
import-preview-in-team = { $player }, de l’équipe { $team } : { count-words }
import-preview-player = { $player } : { count-words }
import-dropped-line = la ligne { $line } est écartée, car { $player } en a une plus récente : { $text }.
import-dropped-column = la colonne { $column } est écartée, car { $player } en a une autre plus loin : { $text }.
import-numbered-column = { $header } (n° { $number })
import-empty = ce fichier ne contient la liste d’aucun joueur.
import-unclear-shape = impossible de savoir comment ce fichier est organisé.
import-unclear-columns = impossible de savoir quelles colonnes contiennent les noms et les mots. Les colonnes sont { $columns }.
import-no-such-column = la colonne { $column } n’existe pas. Donnez le titre ou le numéro de l’une de celles-ci : { $columns }.
import-nameless = { $text }, à la ligne { $line }, n’appartient à aucun joueur. Ajoutez le nom, ou retirez la cellule.
import-repeated = un nom revient plusieurs fois : { $names }.
import-no-such-round = ce fichier ne contient rien pour la manche { $wanted }. Manches trouvées : n° { $found }.
import-no-round = il manque le numéro de la manche à la ligne { $line }. Ajoutez-le.
import-long-line = la ligne { $line } dépasse la limite de { $mebibytes } Mio. Ne gardez que les messages de la manche.
import-second-header = la ligne { $line } ressemble à une ligne de noms de joueurs. N’en gardez qu’une, tout en haut.
import-names-like-words = rien n’a été écrit, car ces noms ressemblent aux mots de la manche : { $names }. Mettez le nom de chaque joueur avant ses mots.
import-names-like-headers = rien n’a été écrit, car ces noms ressemblent à des restes d’en-tête : { $names }. N’y laissez que le nom du joueur.
import-namesakes = rien n’a été écrit, car ces noms sont suivis de précisions différentes, et peuvent désigner chacun deux personnes : { $names }. Donnez-leur des noms différents, ou ajoutez --keep all pour les réunir.
import-no-sender = rien n’a été écrit, car on ne sait pas qui a envoyé { $text }, à la ligne { $line }. Donnez-lui un en-tête comme aux autres messages, ou retirez cette ligne.
import-unclear-header = rien n’a été écrit, car { $text }, à la ligne { $line }, peut être un joueur ou la suite d’un message. Si ce n’est pas un joueur, retirez ce mot ou l’heure qui l’accompagne.
import-oneself = dans cette discussion, { $name } remplace le nom du joueur qui l’a copiée.
import-other-team = ce fichier place { $player } dans l’équipe { $new }, mais kaleidos.toml indique { $team }.
import-bad-sheet = dans la liste rendue par { $player }, { $fault }
import-skipped = ce qui n’appartient à aucun joueur n’a pas été importé : { $texts }.
import-doubtful = { $text } est compté pour { $player }, mais vient peut-être d’un autre joueur, ou n’est pas une réponse. Vérifiez sa feuille.
import-other-rounds = les lignes des autres manches ({ $rows } en tout) n’ont pas été importées.
import-other-tabs = un seul onglet a été lu. L’import a laissé de côté { $tabs }.
import-tab-of-other-round = l’onglet qui a été lu, { $tab }, porte le nom d’une autre manche. Vérifiez que ce sont les bons mots.
import-newcomers = cette partie ne connaissait pas encore { $players }. Vérifiez que chaque nom est bien celui d’un joueur, et que personne n’a changé de nom.
import-in-no-team = aucune équipe ne reçoit les points marqués par { $players }. Pour y remédier, utilisez `kaleidos players`.
import-finished = Un import qui avait été interrompu est maintenant terminé.
import-previewed = Rien n’a été écrit. Sans --dry-run, l’import écrirait { count-sheets } dans { $folder }.
import-teams-formed = Les équipes de kaleidos.toml sont maintenant { $teams }.
import-name-in-lines = { $name } (lignes { $lines })
import-name-in-columns = { $name } (colonnes { $columns })

## Why words are one or two, and why an entry scored what it did

reason-same-typing = Seuls les majuscules, les espaces ou l’article changent.
reason-same-accents = Seuls les accents diffèrent.
reason-same-spelling = Deux orthographes admises.
reason-same-number = Singulier et pluriel.
reason-same-gender = Masculin et féminin.
reason-ambiguous = L’un d’eux ressemble tout autant à un troisième mot.
reason-note = Ce mot désigne deux choses dans cette manche.
reason-plural-or-word = Le pluriel est aussi un autre mot.
reason-feminine-or-word = Masculin et féminin, ou bien deux choses.
reason-spelling-or-word = L’une des orthographes est aussi un autre mot.
reason-accents = Deux vrais mots, mais seuls les accents diffèrent.
reason-doubled = Deux vrais mots, mais seule une lettre double les distingue.
reason-typo = C’est peut-être une faute d’orthographe.
reason-sound = Ils se prononcent de la même façon.
reason-linking-words = Seuls de petits mots ou des terminaisons diffèrent.
reason-qualifier = L’un ne fait que préciser l’autre.
reason-short-form = C’est une abréviation, ou un diminutif.
reason-numeral = Le même nombre, écrit de deux façons.
reason-homophone = Deux vrais mots, mais ils se prononcent pareil.
reason-kind = L’un est une sorte de l’autre.
reason-two-kinds = Deux sortes d’une même chose.
reason-padding = Une feuille décline la même chose trois fois ou plus.
reason-description = Seule la description change.
reason-two-words = Deux mots du dictionnaire.
reason-not-close = Trop différents pour une faute d’orthographe.
reason-digit = Il commence par un chiffre : lisez-le à voix haute.
reason-heading = Ce n’est peut-être que le nom du joueur, ou un bout de titre.
reason-stub = On dirait un mot inachevé.
reason-talk = Cela ne semble désigner aucune chose.
reason-homonym = Le mot est déjà sur la feuille : il doit désigner autre chose.
reason-letter-lent = Seul un mot placé devant le nom a la bonne lettre.
reason-letter-misspelt = Bien écrit, il commencerait par une autre lettre.
reason-letter-by-ear = Bien écrit, il commencerait par la bonne lettre.
reason-letter-behind = Le nom lui-même commence par la bonne lettre.
reason-letter-in-digits = Lu à voix haute, le nombre commence par la bonne lettre.
reason-verdict-same = même mot
reason-verdict-ask = à trancher
reason-verdict-different = différents

fate-unique = unique
fate-shared = partagé avec { $others }
fate-repeats = doublon avec { $first }
fate-repeat = doublon
fate-wrong-letter = ne commence pas par { $letter }
fate-article = ne commence pas par { $letter } : l’article ne compte pas
fate-lone-letter = lettre seule
fate-rejected = refusé
fate-pending = en attente d’un vote
fate-shared-with-many = partagé avec { count-players }
fate-perhaps = peut-être { $meant }
fate-and-spelling = { $fate } ; { $spelling }

## The vote

motion-same = { $words }, est-ce le même mot ?
motion-counts = { $words } compte-t-il ?
motion-counts-for = { $words } compte-t-il pour { $player } ?
motion-counts-times = { $words } compte-t-il { $uses } fois pour { $player } ?
motion-word-of = { $word } chez { $player }

ruling-tie-joins = ({ $pro } contre { $against } : à égalité, c’est le même mot)
ruling-tie-rejects = ({ $pro } contre { $against } : une égalité ne rapporte rien)
ruling-hands = ({ $pro } contre { $against })
ruling-same = { $words } sont le même mot
ruling-two-different = { $words } sont deux mots différents
ruling-all-different = { $words } sont des mots différents
ruling-counts = { $words } compte
ruling-void = { $words } ne compte pas
ruling-counts-times = { $words } compte { $uses } fois pour { $player }
ruling-counts-for = { $words } compte pour { $player }
ruling-void-times = { $words } ne compte pas { $uses } fois pour { $player }
ruling-void-for = { $words } ne compte pas pour { $player }

vote-more-rulings = … et encore { count-rulings }.
vote-recorded = Noté : { $ruling }.
vote-dropped = Annulé : { $ruling }.
vote-nothing-to-record = Rien à noter.
vote-no-points-move = Les points ne changent pas.
vote-points-move = Points : { $moves }.
vote-suggested = L’arbitre dirait { $answer }.
vote-stake = { $why } { count-points } en jeu. { $suggestion }
vote-counts-as = { $decision }, comme { $word }
vote-ticked-counts = Coché : le mot compte.
vote-unticked-void = Décoché : le mot ne compte pas.
vote-ticked-same = Coché : c’est le même mot.
vote-unticked-different = Décoché : ce sont deux mots différents.
vote-unticked-ask-each = Décoché : chacun sera soumis au vote.
vote-challenged-by = Contesté par { $name }.
vote-challenged-by-host = Contesté par l’hôte.
vote-also-holds-for = Si c’est le même mot, la réponse vaut aussi pour { $near }.
vote-rescue-by = Il ne rapporte rien, et { $name } demande un vote.
vote-rescue-by-host = Il ne rapporte rien, et l’hôte demande un vote.
vote-joined-by = Pour { $name }, c’est un seul mot.
vote-joined-by-host = Pour l’hôte, c’est un seul mot.
vote-parted-by = Pour { $name }, ce sont deux mots.
vote-parted-by-host = Pour l’hôte, ce sont deux mots.
vote-checklist-title = Manche { $round } : tout le monde est d’accord ?
vote-question-title = Manche { $round } : question { $number } sur { $of }
vote-challenge-title = Manche { $round } : contestation
vote-was-it-letter = La manche a-t-elle été jouée avec { $seen } ?
vote-hands-on-pair =
    Combien de joueurs, sur { $voters }, disent que ce sont deux mots différents ?
    Les autres votent contre. À égalité, c’est le même mot.
vote-hands-on-several =
    Combien de joueurs, sur { $voters }, disent que ce sont des mots différents ?
    Les autres votent contre. À égalité, c’est le même mot.
vote-hands-on-word =
    Combien de joueurs, sur { $voters }, disent qu’il compte ?
    Les autres votent contre. À égalité, il ne compte pas.
vote-roll-call = Qu’en dit { $voter } ? Pour gagner des points, il faut la majorité de tous les joueurs.
vote-which-word = Tapez un mot à contester ou à repêcher, ou `plume x2` s’il désigne deux choses.
vote-every-writer = Tous ceux qui l’ont écrit
vote-whose-word = Sur quelle feuille ?
vote-which-rescue = Quel mot soumettre au vote ?
vote-join-title = Manche { $round } : un seul mot, ou deux ?
vote-which-to-join = Tapez l’un des mots. Vous choisirez l’autre dans une liste.
vote-nothing-to-join = { $word } ne rapporte rien, ou aucun mot ne peut lui être réuni ni en être séparé.
vote-which-motion = Que faut-il mettre au vote ?
vote-which-ruling = Quelle décision annuler ?

phrases-own = « bateau à voile » est un mot à part
phrases-head = « bateau à voile » compte comme « bateau »
phrases-not-set = à décider : « bateau à voile », est-ce « bateau » ?
phrases-recorded = Noté pour toute la partie : { $example }.
phrases-chosen = Pour toute la partie, { $example }
phrases-dropped = La règle des expressions est annulée.
phrases-question = Un nom plus précis, est-ce le même mot ?
phrases-more = … et { $more } de plus
phrases-advice = Selon la règle du jeu, c’est un mot à part. La réponse vaut pour toutes les manches.
phrases-title = Manche { $round } : une règle pour toute la partie
phrases-grounds =
    { $pairs ->
        [one] Une règle à choisir.
       *[other] Une règle pour { $pairs } cas.
    }

## Results, in a terminal or on a page

column-unique = Uniques
column-shared = Partagés
column-void = Sans point
column-place = Victoires
column-share = Ratio
column-points = Points
column-total = Total
column-team = Équipe
column-mean = Moyenne
# Add a new title to `report-columns` in keywords.txt, so that a saved table is not scored.
column-player = Joueur
column-word = Mot
column-why = Pourquoi
column-to-find = À trouver
column-where = Où
column-round = Manche
column-letter = Lettre
column-rank = Rang
column-players = Joueurs
column-in-round = M{ $number }
column-games = Parties
column-in-heat = R{ $number }
column-verdict = Verdict
column-reason = Raison
column-away = Absences
column-members = Membres
column-heat = Ronde
column-table = Table
column-letters = Lettres
column-game = Partie

# Add a new wording to `report-footers` in keywords.txt, so that a saved page is not scored.
result-footer = Réalisé avec kaleidos, un arbitre pour les jeux de lettres.
result-provisional = (provisoire)

score-title = Manche { $number }, lettre { $letter }
score-words = Les mots
score-rounds-title = Manches { $numbers }
score-sheet-awaited = Tant qu’elle n’est pas rendue, une feuille vaut 0 point. On attend { $awaited }.
score-unique-words = Mots uniques, { count-points } chacun
score-shared-words = Mots partagés, { count-points } chacun
score-no-points = Aucun point
score-merges = Comptés comme un seul mot
score-stake = { count-points } en jeu pour { $players }.
score-questions = Questions en suspens
score-unknown-word = absent du dictionnaire
score-no-sheet = Pas de feuille pour cette manche.
score-empty-sheet = Aucun mot sur la feuille.
score-slip-sum = { count-points } dans cette manche, { $total } en tout.
score-questions-and-suggestions = Questions en suspens, et l’avis de l’arbitre
score-more-questions = … et { $more } de plus ; --words montre tout.
score-same-word = { $words } ?
score-how-to-vote = Pour les trancher :{ $command }
score-shared-unknown = Partagés, et absents du dictionnaire :
score-more-players = … et encore { count-players } ; --words montre tout.
score-more-words = … et { $more } de plus (voir --words)

standings-final = Classement final
standings-so-far = Classement après la manche { $last } sur { $of }
standings-nobody = Personne n’a encore joué.
standings-mean = une moyenne de { $mean }
standings-winners =
    { $count ->
        [one] { $names } gagne avec { $points } !
       *[other] { $names } gagnent ex æquo avec { $points } !
    }
standings-provisional-winners =
    { $count ->
        [one] { $names } gagne provisoirement avec { $points }.
       *[other] { $names } sont provisoirement vainqueurs ex æquo avec { $points }.
    }
standings-leaders =
    { $count ->
        [one] { $names } mène avec { $points }.
       *[other] { $names } mènent ex æquo avec { $points }.
    }
standings-some-sheets = Seule une partie des feuilles de la manche { $number } est comptée : les totaux peuvent changer.
standings-unsettled-files = Les totaux peuvent changer à cause de { $names }, tant que ce point n’est pas réglé ou que la manche { $number } n’est pas close.
standings-open-round = Il reste { count-questions } dans la manche { $number } : les totaux peuvent changer.
standings-honours = Palmarès
standings-by-round = Les points de chaque manche
standings-teams-heading = Équipes
standings-chart-of-totals = Les totaux, manche après manche
standings-chart-of-teams = Les équipes, manche après manche
standings-chart-of-means = Les moyennes, manche après manche
standings-chart-legend = Chacun sa courbe. La bande va du score le plus bas au plus haut.
standings-most-unique = Le plus de mots uniques
standings-best-round = La meilleure manche
standings-name-in-round = { $name } (manche { $round })
standings-longest-word = Le mot unique le plus long
standings-most-shared = Le mot le plus partagé
standings-team-name = « { $name } »
standings-teams =
    { $count ->
        [one] L’équipe { $teams }
       *[other] Les équipes { $teams }
    }

tournament-title = Tournoi en { count-games }, classement par { $key }
tournament-words-title = Tournoi en { count-games } : tous les mots
tournament-legend-place = Victoires : par partie, 1 si on bat toute sa table, 0,5 si on en bat la moitié.
tournament-legend-share = Ratio : par partie, les points du joueur divisés par la moyenne de sa table.
tournament-legend-heat-place = { $column } : les victoires de la ronde { $heat }.
tournament-legend-heat-share = { $column } : le ratio de la ronde { $heat }.
tournament-legend-heat-points = { $column } : les points de la ronde { $heat }.
tournament-open-games = * Provisoire : une question ou un fichier reste en suspens dans { $games }.
tournament-incomplete = Ce classement peut encore changer : il manque une feuille ou une table, ou les tables n’ont pas joué dans les mêmes conditions.
tournament-figures = Les chiffres
tournament-leaders =
    { $count ->
        [one] { $names } est en tête.
       *[other] { $names } sont en tête, ex æquo.
    }
tournament-ranking = Classement

## Pictures

pictures-built-in = intégrées
pictures-box = celles de la boîte
pictures-folder = celles d’un dossier
pictures-which-folder = Dans quel dossier sont les images ?
picture-opened = Ouverture de { $file }
picture-not-opened = Aucun programme n’a ouvert l’image. Ouvrez { $file } dans un navigateur.
picture-title = Image de la manche { $number }
picture-other-things = Autres choses
picture-found =
    { $found ->
        [one] { $found } chose trouvée sur { $total }
       *[other] { $found } choses trouvées sur { $total }
    }
picture-missed = { $count }. Personne n’a vu le reste
picture-missed-alone = { $count }. Voici le reste
picture-has-it = L’arbitre voit cela { $place }, et propose oui.
picture-ninth =
    { $ninth ->
        [1] en haut à gauche
        [2] en haut
        [3] en haut à droite
        [4] à gauche
       *[5] au centre
        [6] à droite
        [7] en bas à gauche
        [8] en bas
        [9] en bas à droite
    }

## `seat`

seat-no-repeat = Personne ne rencontre deux fois le même adversaire.
seat-pairs-meet-twice =
    { $pairs ->
        [one] 1 paire de joueurs se rencontre deux fois.
       *[other] { $pairs } paires de joueurs se rencontrent deux fois.
    }
seat-repeats = Paires de joueurs qui se rencontrent plusieurs fois : { $pairs }, soit { $meetings } rencontres de trop.
seat-done =
    Le plan est dans { $folder } : { count-players }, { count-heats } de { count-tables }. { $repeats }
    Pour commencer la ronde, afficher les lettres, puis classer les joueurs :{ $commands }
seat-heats-not-begun = les rondes qui n’ont pas commencé ne sont pas comptées : n° { $heats }.
seat-games-not-begun = les parties qui n’ont pas commencé ne sont pas comptées : { $games }.
seat-loose-sheets = ce qui n’est dans aucune manche ne compte pas : { $paths }. Rangez chaque feuille dans le dossier de sa manche, comme round1.
seat-later-game = cette partie n’est pas comptée, car elle se trouve dans une autre. Pour la compter, ajoutez son dossier à la commande.
seat-other-letter = la manche { $round } s’est jouée avec la lettre { $letter }, alors que { $usual } a eu { $other }. Les points ne se comparent pas d’une lettre à l’autre : rejouez cette manche.
seat-other-points = un mot unique vaut { $unique } et un mot partagé { $shared }, contre { $usual_unique } et { $usual_shared } à { $usual }. Donnez aux deux les mêmes [points] dans kaleidos.toml.
seat-counts-twice = { $name } compte deux fois dans la même ronde, à { $games }. S’il s’agit de deux personnes, renommez l’une d’elles. Sinon, ne gardez ses feuilles qu’à une table, et notez son absence à l’autre.
seat-seated-though-away = la nouvelle ronde comprend { $players }, malgré une absence à la fin de la ronde { $heat }. Pour retirer quelqu’un, supprimez le dossier de la nouvelle ronde et refaites-la avec --drop.
seat-early-ranking = la ronde { $heat } suit un classement qui peut encore changer, car il reste une partie à finir ou une question à trancher. Pour la refaire ensuite, supprimez d’abord le dossier heat{ $heat }.
seat-player-count = il faut de 2 à { $limit } joueurs pour une ronde, et celle-ci en aurait { $count }. Vérifiez les noms.
seat-lone-seat = avec des tables de 2, l’un des { $players } joueurs resterait seul. Utilisez --table-size 3.
seat-short-deck = une partie en { count-rounds } demande autant de lettres, et le paquet n’en a que { $cards }. Réduisez --rounds, ou retirez moins de lettres avec --without.
seat-too-many-heats = un tournoi ne peut pas dépasser { $limit } rondes. Commencez-en un autre dans un nouveau dossier.
seat-several-names = { $text } peut désigner un joueur ou plusieurs. Mettez un nom par ligne, sans virgule, point-virgule ni tabulation.
seat-not-listed = { $name } est dans une équipe, mais pas parmi les joueurs.{ $hint } Corrigez l’une des deux listes.
seat-not-seated = { $name } n’est à aucune table de la ronde { $heat }.{ $hint } Corrigez le nom. Placez un retardataire avec `kaleidos players --add`.
seat-nobody-to-drop = impossible de retirer { $name }, qui ne joue pas dans la ronde { $heat }.{ $hint } Vérifiez le nom.
seat-already-seated = { $name } joue déjà. Donnez un autre nom à un homonyme : les majuscules et les accents ne suffisent pas à les distinguer.
seat-two-tables = { $name } figure aux tables { $first } et { $second }. Utilisez `kaleidos players --away` dans le dossier de la table quittée ou, s’il s’agit de deux personnes, renommez l’une d’elles dans le dossier de sa table.
seat-uneven-rounds = { $first } en est à la manche { $one } et { $second } à la manche { $other }, or ces mots concernent les deux tables. Tirez la lettre à la table en retard, ou précisez la manche avec --round.
seat-plan-exists = ce dossier a déjà un plan, qui reste tel quel. Choisissez un autre dossier, ou ajoutez une ronde :{ $command }
seat-in-the-way = ce nom est déjà pris, et la nouvelle ronde en a besoin. Renommez ce fichier ou ce dossier, ou choisissez un autre dossier de tournoi.
seat-no-plan = ce dossier n’a pas de plan de tournoi. Vérifiez son nom, ou placez les joueurs :{ $command }
seat-missing-tables = cette ronde avait { count-tables }, et n’en a plus que { $found }. Remettez les dossiers qui manquent ou, si une table est annulée, réduisez `tables` dans heat.toml.
seat-twin-folders = { $both } ont le même numéro. Renommez l’un des deux dossiers, ou déplacez-le.
seat-misnamed = ce dossier doit s’appeler { $word } suivi d’un numéro, comme { $word }3. Renommez-le ou, si c’est une copie, déplacez-le.
seat-not-a-tournament = c’est le dossier d’une seule partie ou d’une seule ronde. Indiquez celui du tournoi, ou un nouveau dossier.
seat-not-a-game = { $folder } contient les tables d’un tournoi, et n’est pas une partie. Placez-vous dans le dossier d’une table, comme { $table }. `draw`, `import`, `vote` et `close` marchent aussi dans celui d’une ronde. Pour classer les joueurs :{ $command }
seat-no-game-begun = aucune partie n’a commencé dans { $folders } : il n’y a pas de classement. Jouez d’abord une manche.
seat-plan-title = Plan des tables
seat-table-number = Table { $number }
seat-letters-title = Les lettres, pour l’organisateur
seat-heat-number = Ronde { $number }
seat-find-your-table = Trouvez le numéro de votre table

## Commands for a whole heat or tournament

heat-drawn = Manche { $number } : lettre { $letter }, notée à { count-tables }.
heat-redrawn = Manche { $number } : lettre { $letter } au lieu de { $old }, notée à { count-tables }.
heat-after-drawing = Ensuite, importez les mots de tous depuis une discussion ou un formulaire, puis votez :{ $commands }
heat-at-tables =
    { $count ->
        [one] À la table { $numbers }.
       *[other] Aux tables { $numbers }.
    }
heat-and-table = Ronde { $heat }, table { $table }
heat-phrases-title = Manche { $round } : une règle pour toutes les tables de la ronde
heat-phrases-recorded = Noté pour toute la ronde : { $example }.
heat-all-asked = Manche { $round } : toutes les questions ont été posées
heat-all-settled = Il ne reste aucune question dans la manche { $number }. Pour classer les joueurs de la ronde :{ $command }
heat-no-words-yet = la manche { $round } n’a pas encore de mot à { $tables } : ce vote n’y vaut donc pas. Reprenez chaque décision quand ces feuilles seront rendues.
heat-known-name = { $name } figure déjà dans la ronde { $heat }, et le classement n’y verra qu’une personne. S’il y en a deux, utilisez --away, et ajoutez celle qui arrive sous un autre nom.
heat-earlier-questions = une question de la manche { $round } reste en suspens à une table en retard :{ $command }
heat-unshared-ruling =
    { $count ->
        [one] la décision d’une autre table sur { $words } ne vaut pas à la table { $numbers }. Pour l’étendre à toute la ronde :{ $command }
       *[other] la décision d’une autre table sur { $words } ne vaut pas aux tables { $numbers }. Pour l’étendre à toute la ronde :{ $command }
    }
heat-over = la ronde { $heat } a joué toutes ses manches : { $name } n’y a donc pas de place. Pour y compter une feuille en retard, utilisez `kaleidos players --add` dans le dossier d’une table.
heat-not-renamed = cette partie n’est pas une table du plan, et garde { $old }, que le classement prend pour quelqu’un d’autre. Pour y changer aussi ce nom :{ $command }
heat-only-away = { $name } figure déjà dans le plan, mais ne joue plus. Donnez un autre nom à un homonyme ou, pour son retour :{ $command }
heat-tables-behind = la manche { $round } a commencé, sauf à { $behind }. Pour donner sa lettre à toutes les tables :{ $command }
heat-uneven-letters = { $first } tirerait { $one } et { $second } tirerait { $other }, car leurs réglages ou leurs lettres passées diffèrent. Donnez la lettre commune avec --letter.
heat-no-words = aucune table de cette ronde n’a encore de mot. Ramassez d’abord les feuilles.
heat-no-words-in-round = aucune table de cette ronde n’a de mot dans la manche { $round }. Vérifiez le numéro, ou ramassez d’abord les feuilles.
heat-no-table-has-both = aucune table n’a à la fois { $both }. Les mots ne se comparent qu’à une même table : vérifiez l’orthographe.
heat-open-questions = impossible de clore la manche { $round } : une question reste en suspens à { $tables }. Votez d’abord :{ $command }
heat-seated-elsewhere = { $name } est déjà à la table { $table } de la ronde { $heat }. Donnez un autre nom à un homonyme. Pour déplacer quelqu’un qui n’a pas encore joué, utilisez d’abord `kaleidos players --away` dans le dossier de cette table.
heat-no-round-left = il ne reste de manche pour { $name } dans aucune ronde du plan. Pour changer les joueurs de la prochaine, donnez --add ou --drop à `kaleidos seat --next`.
heat-rename-at-table = le classement reconnaît { $old } à son nom dans toutes les rondes. Changez-le donc dans le dossier du tournoi :{ $command }

## The comments of a new kaleidos.toml or heat.toml

settings-title = Réglages de la partie, tous facultatifs. Retirez un # pour activer un exemple.
settings-lang = La langue des mots, "fr", "en", "es", "it" ou "de". Détectée par défaut.
settings-length = Le nombre de manches, et la durée du sablier.
settings-without = Les lettres à retirer du paquet.
settings-seed = Avec le même nombre ici et le même paquet, deux tables tirent les mêmes lettres.
settings-pictures = "built-in" crée une image pour chaque manche. Sinon "box", ou un dossier à vous.
settings-letters = La lettre de chaque manche, la même à toutes les tables de la ronde.
settings-players = Avec une liste des joueurs, la feuille de quelqu’un d’autre est refusée.
settings-phrases =
    Un nom plus précis (bateau à voile) est un mot à part, "own", ou compte comme le mot simple, "head".
    Par défaut, la question est posée au vote.
settings-team-score = Classe les équipes à la moyenne par joueur, et non à la somme, si elles sont inégales.
settings-points = Pour un mot que personne d’autre n’a, et pour un mot partagé.
settings-teams = Une équipe additionne les points de ses membres.
settings-example-team = Rouges
settings-heat-title = Une ronde d’un tournoi. Les joueurs et les lettres de chaque table sont dans son kaleidos.toml.
settings-table-size = Le nombre maximal de joueurs par table. La ronde suivante le reprend.
settings-tables = Le nombre de tables, pour qu’un dossier perdu ne passe pas inaperçu.

## After a double click

launcher-click-to-resume = La partie est enregistrée. Pour la reprendre, rouvrez kaleidos.
launcher-enter-closes = Appuyez sur Entrée pour fermer cette fenêtre.
# What a new game's folder is called, before its number.
launcher-folder-name = partie
launcher-all-kept-in = Vos parties sont rangées dans { $folder }.
launcher-title = Bienvenue dans kaleidos
launcher-new-game = Commencer une nouvelle partie
launcher-look-again = Revoir { $name }
launcher-go-on = Reprendre { $name }
launcher-at-round = manche { $round } sur { $of }
launcher-finished = terminée
launcher-unreadable = il y a quelque chose à corriger
launcher-how-to-play = Comment jouez-vous ?
launcher-on-phones = Sur téléphones
launcher-on-phones-detail = chacun écrit sur le sien, sur le même Wi-Fi
launcher-on-paper = Sur papier
launcher-on-paper-detail = les listes sont ensuite tapées sur cet ordinateur

## `play`, `enter` and the hourglass

set-up-names = Qui joue ? Un nom par ligne. Tapez le numéro d’une ligne pour la corriger.
set-up-title = Kaleidos : nouvelle partie
set-up-needs-a-player = Il faut au moins un joueur.
set-up-letters-left-in = gardées
set-up-letters-taken-out = retirées : { $letters }
set-up-item-start = Commencer la partie
set-up-item-rounds = Manches
set-up-item-glass = Sablier
set-up-item-letters = Lettres difficiles
set-up-item-teams = Équipes
set-up-item-phrases = Expressions
set-up-item-pictures = Images
set-up-item-language = Langue des mots
set-up-language-detected = celle des feuilles
set-up-no-teams = aucune
set-up-how-many-rounds = Combien de manches, de 1 à { $most } ?
set-up-letters-wanted = Tapez des lettres de A à Z, et laissez-en au moins une dans le paquet.
set-up-which-letters-out = Quelles lettres retirer du paquet ? Effacez tout pour les garder toutes.
set-up-which-teams = Une équipe par ligne : son nom, puis les numéros des joueurs (`Rouges 1 3`).
set-up-team-wanted = Tapez le nom de l’équipe, puis des numéros pris dans la liste des joueurs.

play-resume = La partie est enregistrée. Pour la reprendre :{ $command }
play-round-with-letter = Manche { $round } sur { $of }, lettre { $letter }
play-round = Manche { $round } sur { $of }
play-trouble-title = Il y a quelque chose à corriger
play-first-picture = Posez une image, bien en vue de tous.
play-next-picture = Pour la manche { $number }, posez une nouvelle image, bien en vue de tous.
play-picture-opens = L’image s’ouvre dans une autre fenêtre. Gardez celle-ci en vue, pour la lettre.
play-round-is-open = La manche { $number } est déjà commencée.
play-which-card = Tapez la lettre de la carte.
play-item-letter = lettre { $letter }
play-item-round = Manche { $number }
play-which-round = Quelle manche revoir, pour une feuille en retard ou une autre décision ?
play-mend-and-wait = La partie reprendra d’elle-même une fois cela corrigé.
play-warnings-title = À vérifier
play-number-wanted = Tapez un nombre de { $least } à { $most }.
play-page-number = Page { $page } sur { $of }
play-turn-the-page = [↑ ↓] changer de page

glass-time-is-up = Le temps est écoulé. Posez les crayons !
glass-stopped = Le sablier est arrêté.
glass-letter = Lettre { $letter }
glass-turn = tour { $flip } sur { $flips }
glass-paused = EN PAUSE
glass-last-seconds = dernières secondes !
glass-get-ready = Préparez-vous…
# In large characters, which are A to Z alone.
glass-stop = STOP

gather-away = ne joue pas à cette manche
gather-help = Lisez à voix haute, choisissez un joueur pour saisir sa feuille, ou déposez des fichiers comme { $file }.
gather-read-aloud = Lire les listes à voix haute
gather-awaited = en attente…
gather-bad-sheet = ✗ à corriger
gather-score = Compter les points
gather-score-without = Compter les points (il manque { count-sheets })
gather-correct-sheet = { $player } a rendu sa feuille. L’afficher et la corriger ?
gather-whose-sheet = { $gone } n’est plus dans la partie. À qui sont ces mots ?
gather-add-stranger = { $player } ne joue pas dans cette partie. L’ajouter ?

typing-not-saved = La feuille en cours de saisie n’a pas été enregistrée.
typing-leave = Quitter sans enregistrer la saisie ?
typing-title-with-letter = { $player } : manche { $round }, lettre { $letter }
typing-title = { $player } : manche { $round }
typing-add-instead = Une feuille de ce joueur vient d’arriver. Ces mots y seront ajoutés.
typing-help =
    Un mot par ligne, ou son numéro pour le corriger. Les autres ne regardent pas !
    Un mot pour deux choses ? Précisez entre parenthèses : plume (oie).
typing-review = Appuyez encore sur Entrée pour enregistrer { count-words }.

aloud-credited = { $word } pour { $players }.
aloud-already = { $word } est déjà noté pour { $players }.
aloud-repeat = { $word } fait doublon avec { $first } pour { $players } : aucun point.
aloud-shared = Partagé avec { $others }.
aloud-wrong-letter = Il ne commence pas par { $letter }.
aloud-unknown = Il n’est pas dans le dictionnaire.
aloud-help =
    Tapez chaque mot lu, puis les numéros des autres joueurs qui l’ont : chat 2 4
    Un mot pour deux choses ? Précisez entre parenthèses : plume (oie) 3
aloud-reader = { $player } lit :
aloud-did-they-play = { $player } n’a aucun mot. Faut-il quand même noter sa présence ?
aloud-stray-number = Mettez un espace avant chaque numéro. S’il fait partie du mot, ajoutez un point.
aloud-name-for-number = Tapez { $number } pour { $player }. Si ce nom fait partie du mot, ajoutez un point.
aloud-no-such-number = Aucun joueur n’a le numéro { $number }. S’il fait partie du mot, ajoutez un point après.
aloud-taken-back = { $text } est retiré.

## Keys. A single letter in brackets is the key to press, and must be free on its screen

key-choose = [Entrée] choisir
key-move = [↑ ↓] se déplacer
key-go-on = [Entrée] continuer
key-next-page = [Entrée] page suivante
key-confirm = [Entrée] valider
key-finish = [Entrée] terminer
key-back = [Échap] retour
key-cancel = [Échap] annuler
key-yes = [o] oui
key-no = [n] non
key-quit = [q] quitter
key-draw-and-turn = [Entrée] tirer une lettre et retourner le sablier
key-draw = [l] lettre seule
key-card = [c] carte de la boîte
key-picture = [i] image
key-players = [j] joueurs
key-revisit = [r] revoir une manche
key-leave = [Échap] classement
key-add-player = [a] ajouter un joueur
key-rest = [Entrée] mettre en pause
key-bring-back = [Entrée] faire rejouer
key-rename = [r] renommer
key-turn-glass = [Entrée] retourner le sablier
key-skip-glass = [p] passer aux feuilles
key-redraw = [a] autre lettre
key-pause = [Espace] pause
key-unpause = [Espace] reprendre
key-turn-again = [r] retourner le sablier
key-stop = [q] arrêter
key-back-to-letter = [s] sablier
key-end-list = [Entrée] sans rien taper : terminer
key-save = [Entrée] enregistrer
key-complete = [Tab] compléter
key-next-reader = [Entrée] sans rien taper : lecteur suivant
key-last-reader = [Entrée] sans rien taper : compter les points
key-reader = [↑ ↓] lecteur
key-take-back = [Ctrl-Z] annuler
key-take-all = [Entrée] tout valider
key-tick = [Espace] cocher ou décocher
key-ask-each = [u] une par une
key-tally = [v] main levée
key-one-by-one = [Tab] demander à chacun son tour
key-count-now = [Entrée] compter tout de suite
key-skip = [p] passer
key-undo = [r] revoter
key-ask-again = [Entrée] revenir aux questions sautées
key-standings = [Entrée] classement
key-challenge = [c] contester
key-join = [s] réunir ou séparer
key-rescue = [m] repêcher
key-rulings = [d] annuler une décision
key-sheets = [f] feuilles
key-back-to-sheets = [Entrée] retour aux feuilles
key-on-phones = [Tab] jouer plutôt sur téléphones
key-start-round = [Entrée] lancer une manche
key-resume-vote = [Entrée] voter sur la manche jouée
key-ring-bell = [Entrée] arrêter là
key-end-vote = [Entrée] clore le vote
key-take-late-list = [p] prendre cette liste
key-decline-late-list = [n] la refuser
key-play-again = [r] rejouer
key-big-screen = [e] grand écran
key-other-address = [a] autre adresse
key-other-language = [l] langue
key-other-pictures = [i] images
key-code = [c] code

## `host`: its terminal, and the requests that it refuses

host-screen-address =
    Le grand écran est à l’adresse :
    { $address }
host-window-too-small = Agrandissez cette fenêtre pour voir le code.
host-page-address = La page de la partie : { $address }
host-lobby = Sur téléphones : manche { $round } sur { $of }
host-scan = Sur le même Wi-Fi, scannez ou tapez :
host-words-in = Les mots sont en { $lang }.
host-pictures = Images : { $source }.
host-nobody-yet = Personne n’est encore là.
host-players = { count-players } : { $names }
host-no-network = Aucun téléphone ne peut joindre cette adresse. Connectez-vous à un réseau, et retirez --bind.
host-cannot-connect =
    Si les téléphones n’y arrivent pas :
    - Changez d’adresse avec [a] : c’est peut-être celle d’un VPN.
    - Autorisez kaleidos dans le pare-feu.
    - Un Wi-Fi d’invités peut isoler les appareils : partagez une connexion.
    - Sur Android, coupez les données mobiles.
host-kept-in = Cette partie est rangée dans { $folder }.
host-done = Listes terminées : { $done } sur { $of }
host-ballots = oui : { $pro }, non : { $against }
host-no-ballot = si personne ne vote : { $answer }
host-no-question = Aucune question en suspens. Les joueurs peuvent contester un mot.
host-you-decide = C’est vous qui tranchez, sur le grand écran.
host-phones-decide = Les joueurs votent sur leur téléphone.
host-waiting-for = On attend { $names }.
host-vote-title = Manche { $round } : le vote
late-list = { $player }, manche { $round } : liste arrivée en retard.
late-list-adds = En plus : { $words }.
late-list-drops = En moins : { $words }.
host-keep-page = Pour une page à montrer, imprimer ou envoyer :{ $command }
host-stopped = Tout est enregistré. Pour reprendre, avec la même adresse et les mêmes places :{ $command }

server-already-running = `kaleidos host` tourne déjà sur cette partie. Utilisez-le, ou arrêtez-le d’abord.
server-port-taken = un autre programme occupe ce port. Arrêtez-le, ou choisissez-en un autre avec --port.
server-no-such-address = ce n’est pas une adresse de cet ordinateur. Donnez-en une autre, ou retirez --bind.
server-port-denied = accès refusé. Choisissez un --port supérieur à 1023.
server-cannot-listen = impossible d’écouter sur { $address } : { $why }
server-cannot-start = impossible de lancer le serveur : { $error }
server-bad-file = ce fichier est abîmé, ou vient d’une version plus récente. Supprimez-le : les feuilles et les décisions restent, mais les téléphones devront scanner un nouveau code.
server-no-pictures = ce dossier n’a aucune image JPEG, PNG ou WebP utilisable. Ajoutez-en, ou choisissez d’autres images.
server-no-picture-folder = le dossier { $folder } n’existe pas. Les images sont "built-in", "box", ou un dossier à vous.

refusal-bad-name = ce nom ne convient pas. N’utilisez que des lettres et des espaces, sans dépasser { $limit } caractères.
refusal-seated = { $player } a déjà une place. Ajoutez une initiale à votre prénom ou, si c’est vous, demandez à l’hôte de la libérer.
refusal-has-sheet = { $player } a déjà rendu une feuille pour cette manche. Si c’est vous, attendez la fin du sablier pour entrer.
refusal-both-seated = { $old } et { $new } ont chacun un téléphone. Si c’est la même personne, libérez sur le grand écran la place qui ne sert plus, puis recommencez.
refusal-sheet-changed = la feuille de { $player } a changé depuis que vous l’avez ouverte. Copiez vos corrections, et rouvrez-la.
refusal-locked = la partie est fermée. Demandez à l’hôte de l’ouvrir.
refusal-full = les { $limit } places sont prises. Demandez à l’hôte de retirer un joueur.
refusal-no-seat = vous n’avez pas de place dans cette partie. Rejoignez-la d’abord.
refusal-nobody-there = personne n’est encore là. Faites scanner le code aux joueurs.
refusal-not-writing = ce n’est plus le moment d’écrire pour cette manche. Montrez vos mots à l’hôte, qui peut les ajouter.
refusal-no-such-question = cette question n’est plus posée.
refusal-host-decides = dans cette partie, c’est l’hôte qui tranche les questions.
refusal-nothing-to-challenge = un vote sur { $word } ne changerait rien.
refusal-decided = le cas de { $word } est déjà tranché. L’hôte peut annuler cette décision.
refusal-too-many-challenges = il y a trop de contestations en cours : { $each } par joueur au plus, et { $in_all } en tout. Demandez à l’hôte d’en trancher quelques-unes.
refusal-bad-team = le nom d’une équipe ne peut pas dépasser { $limit } caractères.
refusal-bad-setting = il faut de 1 à 86400 secondes, des lettres de A à Z à retirer, et pas plus de manches qu’il ne reste de lettres.
refusal-too-few-rounds = la partie en est déjà à la manche { $begun }. Il faut au moins autant de manches.
refusal-done-in-part = L’opération n’a été faite qu’en partie. Une fois le problème réglé, recommencez.
refusal-not-found = il n’y a rien à cette adresse. Scannez le code, ou tapez en entier l’adresse affichée à côté.
refusal-wrong-method = cette route attend une autre méthode.
refusal-foreign = la requête nomme un autre hôte ou un autre site. Utilisez l’adresse affichée à côté du code.
refusal-bad-request = le corps n’est pas le JSON qu’attend cette route : { $detail }.
refusal-too-large = une requête fait { $kibibytes } Kio au plus. Envoyez-en moins.
refusal-too-fast = trop de requêtes. Patientez un instant, puis réessayez.
refusal-stalled = la requête a mis trop de temps à arriver. Réessayez.
refusal-stopping = le serveur s’est arrêté. Relancez `kaleidos host`.

## Phones and the big screen. These messages take arguments, and a plural by $count, but no other message

script-failed = Le jeu n’a pas démarré sur cette page. Rechargez-la, et vérifiez que JavaScript est activé. Si ce message reste, le navigateur est trop ancien : prenez Chrome 68, Safari 13, Firefox 78 ou une version plus récente, ou jouez sur papier.
page-offline = Hors ligne. Nouvel essai…
page-not-sent = Ce n’est pas passé. Réessayez.
page-close = Fermer
page-cancel = Annuler
page-confirm = Valider
page-add = Ajouter
page-yes = Oui
page-no = Non
page-name = Nom
page-team = Équipe
page-player = Joueur
page-players = Joueurs
page-round = Manche { $round } sur { $of }
page-letter = Lettre { $letter }
page-picture = Image
page-zoom-in = Agrandir
page-zoom-out = Réduire
page-waiting = On attend les autres.
page-waiting-for = On attend { $names }.
page-waiting-count = On attend { $count } joueurs.

page-your-name = Votre prénom
page-join = Rejoindre la partie
page-pick-name = Ou bien êtes-vous…
page-locked = La partie est fermée aux nouveaux venus.
page-watch = Seulement regarder, sur une télévision
page-welcome = Bienvenue, { $name } !
page-wrong-name = Mauvais prénom ?
page-starting-soon = La partie commence quand l’hôte la lance, ou quand tout le monde est prêt.
page-host-starts = L’hôte lancera la partie quand tout le monde sera là.
page-ready-to-start = Tout le monde est là, on y va
page-how-to-play = Tapez tout ce que vous voyez sur l’image et qui commence par la lettre. Un mot que personne d’autre n’a rapporte le plus.
page-game-length =
    { $count ->
        [one] Une manche de { $seconds } s.
       *[other] { $count } manches de { $seconds } s.
    }
page-choose-team = Jouer en équipe
page-change-team = Changer d’équipe
page-your-team = Votre équipe
page-new-team = Une nouvelle équipe
page-no-team = Sans équipe
page-in-team = Votre équipe : { $team }.
page-code = Code QR de l’adresse des joueurs
page-show-code = Afficher le code
page-scan = Sur le même Wi-Fi, scannez le code ou tapez :
page-no-network = Aucun téléphone ne peut joindre cette adresse : elle n’est sur aucun réseau.
page-nobody = Personne n’est encore là
page-player-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
page-words-in = Les mots sont en
page-pictures = Images
page-pictures-built-in = intégrées
page-pictures-box = celles de la boîte
page-pictures-folder = celles d’un dossier
page-which-folder = Dans quel dossier sont les images ?
page-folder-path = Son chemin sur cet ordinateur
page-letters-out = Sans { $letters }.
page-host-decides = L’hôte tranche les questions.
page-phones-decide = Les joueurs votent.
page-kept-in = Cette partie est rangée dans { $folder }.
page-resume-vote = Voter sur la manche { $round }, déjà jouée
page-teamless = Il faut une équipe pour gagner. Sans équipe : { $names }.
page-fill-teams =
    { $count ->
        [one] Mettre dans la plus petite équipe
       *[other] Répartir dans les plus petites
    }
page-choose-teams = Choisir
page-unequal-teams = Les équipes ont de { $smallest } à { $largest } joueurs, ce qui avantage les grandes.
page-rank-by-mean = Classer à la moyenne
page-ranked-by-mean = Équipes classées à la moyenne.
page-page = Page { $page } sur { $of } ▸
page-start-round = Lancer la manche { $round }

page-get-ready = Préparez-vous…
page-paused = En pause
page-time-up = Temps écoulé !
page-time-left = Temps restant
page-a-word = Un mot
page-tap-here = Touchez ici…
page-word-in = Un mot en { $letter }…
page-saved =
    { $count ->
        [one] { $count } mot noté
       *[other] { $count } mots notés
    }
page-saving =
    { $count ->
        [one] { $count } mot, envoi…
       *[other] { $count } mots, envoi…
    }
page-offline-words =
    { $count ->
        [one] Hors ligne : { $count } mot
       *[other] Hors ligne : { $count } mots
    }
page-done = J’ai fini
page-done-unheard = C’est noté. Votre liste partira dès le retour du réseau.
page-keep-writing = Continuer
page-edit = Modifier
page-remove-word = Retirer { $word }
page-put-back = Remettre { $word }
page-split = Séparer
page-finish-word = Ajoutez ou effacez d’abord le mot en cours.
page-your-words = Vos mots
page-wrong-letter = ne commence pas par { $letter }
page-article = l’article ne compte pas
page-repeat = déjà dans votre liste
page-run-on = plusieurs mots ?
page-no-answer = ce n’est pas une réponse
page-too-late = Trop tard pour la manche { $round } : { $words }. Montrez cet écran à l’hôte, qui peut compléter votre liste.
page-late-offered = L’hôte peut accepter cette liste.
page-late-declined = L’hôte a refusé cette liste.
page-more-lists = encore { $count } ensuite
page-take-list = Prendre cette liste
page-decline-list = Refuser
page-unsent = L’envoi a échoué pour : { $words }.
page-done-count = Listes terminées : { $done } sur { $of }
page-pause = Pause
page-unpause = Reprendre
page-turn-again = Retourner le sablier
page-stop-now = Arrêter là
page-redraw = Autre lettre
page-redraw-title = Tirer une autre lettre ?
page-redraw-text = La manche recommence, et les mots déjà tapés sont mis de côté.
page-sound-on = Son activé
page-sound-off = Son coupé

page-the-vote = Le vote
page-checklist = Presque sûr
page-checklist-text = Tout ce qui est coché sera validé. Corrigez ce qui est faux.
page-counts = « { $word } » compte
page-suggested-yes = L’arbitre dirait oui.
page-suggested-no = L’arbitre dirait non.
page-by-default = par défaut
page-settle = Trancher ainsi
page-all-words = Les mots de tous
page-tap-to-challenge = Touchez un mot pour le contester, le réunir à un autre ou l’en séparer.
page-no-words = Aucun mot à montrer.
page-unique = Mots uniques
page-shared = Mots partagés
page-void = Aucun point
page-your-void = Vos mots qui ne rapportent rien
page-no-question = Aucune question en suspens. Tout mot peut être contesté, réuni ou séparé.
page-written-by = Écrit par { $names }.
page-not-there = Pas sur l’image
page-entry-not-there = « { $word } » n’est pas sur l’image
page-not-same = Pas le même mot
page-pair-not-same = Pas le même mot : « { $first } » et « { $second } »
page-same-as = Même mot que…
page-same-title = « { $word } » est le même mot que…
page-likeliest = Les plus probables
page-other-words = Les autres mots
page-no-choice = La table s’est déjà prononcée. L’hôte peut annuler sa décision.
page-rescue = Repêcher
page-rescue-title = « { $word } » devrait-il compter ?
page-rescue-text = Il ne rapportera des points que si le vote le décide.
page-withdraw = Retirer la demande
page-point = Le montrer
page-see-where = Voir où
page-point-title = Où est « { $word } » ?
page-point-text = Touchez l’endroit. Tout le monde verra votre marque.
page-click-on = Cliquez sur « { $word } » dans l’image.
page-show-picture = Montrer l’image
page-show-words = Montrer les mots
page-hide-picture = Masquer l’image
page-back-to-vote = Revenir au vote
page-ready = C’est bon
page-not-ready = Pas encore
page-unanswered =
    { $count ->
        [one] { $count } question sans réponse
       *[other] { $count } questions sans réponse
    }
page-challenged = On conteste « { $word } »
page-unseen =
    { $count ->
        [one] { $count } autre question ▸
       *[other] { $count } autres questions ▸
    }
page-settled-yes = Tranché : oui
page-settled-no = Tranché : non
page-closed = Question close
page-without-sheet = Pas de feuille pour { $names }.
page-decisions = Décisions
page-as-suggested = sur l’avis de l’arbitre
page-undo = Annuler
page-end-vote = Clore le vote
page-end-title = Clore le vote maintenant ?
page-end-text = Ces demandes de la table sont encore ouvertes. Avec les voix actuelles :
page-end-unvoted = aucune voix, donc rien ne change

page-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
page-meant = peut-être « { $word } »
page-no-own-words = Aucun dans cette manche.
page-rank = Rang
page-this-round = Manche
page-total = Total
page-mean = Moyenne
page-you = vous
page-no-sheet = sans feuille
page-provisional = Provisoire : une question ou un fichier reste en suspens.
page-ready-for-next = On peut continuer
page-see-page = Voir la page de la partie
page-save-page = Enregistrer la page
page-play-again = Rejouer

page-on-paper = sur papier
page-seat-freed = place libérée
page-is-ready = c’est bon
page-asleep = en veille
page-not-joined = pas encore là
page-away = ne joue plus
page-free = Libérer la place
page-change = Nom, équipe
page-remove = Retirer
page-remove-title = Retirer { $name } ?
page-remove-text = Sa feuille de cette manche est mise de côté. Ses points des manches passées restent.
page-remove-between = On ne l’attendra plus. Ses points des manches passées restent.
page-remove-keeping = Retirer, et garder ses points
page-remove-with-sheet = Retirer, avec sa feuille de la manche { $round }
page-join-title = { $old } et { $name }, est-ce la même personne ?
page-join-text = Il n’en restera qu’un nom, { $name }, avec les points des deux.
page-join-players = Les réunir
page-add-on-paper = Quelqu’un qui joue sur papier
page-lock = Ne plus laisser entrer personne
page-settings = Réglages
page-next-settings = Réglages de la prochaine partie
page-rounds = Manches
page-seconds = Secondes pour écrire
page-without = Lettres à retirer, comme KWXYZ
page-phrases = Un nom plus précis, comme « bateau à voile »
page-phrases-ask = est soumis au vote
page-phrases-own = est un mot à part
page-phrases-head = compte comme « bateau »
page-teams-by = Les équipes sont classées
page-teams-by-sum = au total
page-teams-by-mean = à la moyenne, pour ne pas léser les petites
page-i-decide = Je tranche les questions
page-paper = Feuille papier
page-paper-title = Une feuille pour la manche { $round }
page-paper-words = Mots, un par ligne ou avec des virgules
page-paper-add = Ajouter à la feuille
page-sheets = Feuilles
page-sheet-title = Feuille de { $name }, manche { $round }
page-round-number = Manche { $round }
page-no-sheet-yet = Aucune feuille n’a été rendue pour cette manche.
page-sheet-save = Enregistrer la feuille
page-help = Connexion impossible ?
page-other-address = Essayer une autre adresse
page-help-address = L’adresse est peut-être celle d’un VPN ou d’une carte virtuelle. Essayez-en une autre.
page-help-firewall = Le pare-feu de cet ordinateur doit laisser passer kaleidos.
page-help-guest = Un Wi-Fi d’invités ou d’école peut isoler les appareils. Mettez tout le monde sur le partage de connexion d’un téléphone.
page-help-android = Android délaisse un Wi-Fi sans internet. Coupez les données mobiles.

## `--help`, and in English the man pages. In any other language, a flag's text itself names its choices and its default

help-kaleidos = Un arbitre pour le jeu de société Kaleidos
help-kaleidos-details =
    kaleidos tire la lettre, tient le sablier, lit la liste de chaque joueur, réunit les féminins et les pluriels, fait voter sur les mots qui se ressemblent, et compte les points. Un mot que personne d’autre n’a rapporte 3 points, un mot partagé 1 point.

    Une partie est un dossier. Elle contient un dossier par manche, et chacun d’eux un fichier texte par joueur.

    Les dictionnaires viennent de Grammalecte et de RLA-ES (MPL-2.0), de Lexique, de wordfreq et de Wiktionary (CC BY-SA 4.0), de Morph-it! (CC BY-SA 2.0), de WordNet (université de Princeton), de SCOWL (Kevin Atkinson) et de CMUdict. Les dessins sont les Fluent Emoji de Microsoft (MIT). Ce programme n’est ni fait ni approuvé par l’éditeur du jeu.
help-kaleidos-examples =
    kaleidos play
    kaleidos host
    kaleidos draw --timer
    kaleidos score round3/*.txt

help-play = Mener toute une partie sur papier, autour d’un clavier
help-play-details = Le programme demande qui joue. À chaque manche, il tire une lettre, retourne le sablier, ramasse les feuilles, fait voter, puis montre le classement. Les listes peuvent être lues à voix haute, tapées chacun son tour, ou déposées dans des fichiers. Entre deux manches, on peut ajouter un joueur, le mettre en pause ou le renommer, et revoir une manche. Tout est enregistré au fur et à mesure : après Ctrl-C, la partie reprend où elle en était.
help-play-examples =
    kaleidos play
    kaleidos -C soiree play

help-host = Mener une partie où chacun écrit sur son téléphone
help-host-details =
    Un code QR s’affiche. Les joueurs, sur le même Wi-Fi, le scannent et jouent dans leur navigateur : rien à installer, pas besoin d’internet. Leurs mots sont enregistrés dans le dossier de la partie, et les autres commandes marchent comme d’habitude. Après un arrêt, la partie reprend où elle en était, à la même adresse.

    La liaison n’est pas chiffrée : restez sur un réseau de confiance. Si la sortie est redirigée, la commande écrit une ligne de JSON, avec l’adresse des joueurs et celle du grand écran, puis tourne jusqu’à ce qu’on l’arrête.
help-host-examples =
    kaleidos host
    kaleidos -C soiree host --pictures images
    kaleidos host --bind 127.0.0.1 --port 0 > adresses.json
help-host-port = Le port ; 0 en prend un libre [par défaut : celui de la dernière fois, sinon 8642, sinon un libre]
help-host-bind = N’écouter que sur cette adresse de l’ordinateur [par défaut : toutes]
help-host-name = Le nom de cet ordinateur pour les téléphones, comme portable.local [par défaut : son adresse]
help-host-pictures = D’où viennent les images : built-in (intégrées), box (la boîte), ou un dossier d’images JPEG, PNG et WebP [par défaut : celles de la partie, ou built-in si elle est nouvelle]

help-new = Écrire les réglages d’une nouvelle partie dans kaleidos.toml
help-new-details = Un fichier qui existe déjà n’est jamais remplacé. Les autres commandes peuvent s’en passer.
help-new-examples =
    kaleidos new soiree --players Alice,Bruno,Chloé --rounds 5 --without KWXYZ
    kaleidos new table1 --seed 42 --team Rouges=Alice,Bruno --team Bleus=Chloé,David
help-new-game = Le dossier de la partie, créé au besoin [par défaut : le dossier courant]
help-new-players = Qui joue ; la feuille de quelqu’un d’autre sera refusée

help-players = Voir qui joue ; ajouter, mettre en pause ou renommer un joueur
help-players-details =
    Personne n’est attendu à une manche jouée en son absence, et chacun garde ses points. Un changement vaut dès la manche en cours s’il est encore temps, sinon dès la suivante. Une feuille rendue compte toujours, même si son auteur est en pause.

    Dans le dossier d’un tournoi, un changement vaut pour toutes les rondes qui ne sont pas finies, et un nouveau venu va à la plus petite table de chacune. Dans le dossier d’une ronde, il vaut à partir de celle-ci. Un nouveau nom vaut pour toutes les rondes.
help-players-examples =
    kaleidos players
    kaleidos players --add Tonton --team Rouges
    kaleidos players --away Mamie
    kaleidos players --back Mamie
    kaleidos players --rename Alcie Alice
help-players-add = Un joueur qui rejoint la partie ; peut se répéter
help-players-team = Avec --add, son équipe, créée au besoin
help-players-away = Un joueur qui s’arrête, pour un moment ou pour de bon ; peut se répéter
help-players-back = Un joueur qui revient ; peut se répéter
help-players-rename = Changer un nom partout : feuilles, décisions et équipe. Vers le nom d’un autre joueur, cela réunit les deux

help-draw = Tirer une lettre et créer le dossier de la manche suivante
help-draw-details =
    Les lettres des manches passées ne ressortent pas. Si la sortie est redirigée, seule la lettre y est écrite.

    Dans le dossier d’une ronde de tournoi, une même lettre est tirée pour toutes les tables.
help-draw-examples =
    kaleidos draw --timer
    kaleidos draw --without KWXYZ --seed 42
    kaleidos draw --letter C --picture 4
    kaleidos draw --again --round 1 --letter B
help-draw-letter = Noter une carte de la vraie boîte, au lieu d’en tirer une
help-draw-confirm = Avec --letter, garder cette lettre même si la plupart des mots commencent par une autre
help-draw-picture = Noter laquelle de vos images est utilisée, sans en créer
help-draw-again = Remplacer la lettre de la dernière manche commencée ; si elle est déjà jouée, il faut aussi --letter
help-draw-round = Avec --again, la manche dont on remplace la lettre
help-draw-dry-run = Ne rien enregistrer
help-draw-timer = Après un compte à rebours, montrer la lettre et retourner le sablier

help-picture = Ouvrir l’image d’une manche, l’imprimer, ou lister ce qu’elle contient
help-picture-details = Dans une partie aux images intégrées, chaque tirage en crée une. Dans un tube, la commande affiche le chemin du fichier. Avec --format html, elle donne une page à imprimer, avec l’image et des feuilles vierges ; tout autre format liste les choses.
help-picture-examples =
    kaleidos picture
    kaleidos picture --format html > impression.html
    kaleidos picture --round 2 --things
help-picture-round = La manche [par défaut : la dernière tirée]
help-picture-things = Lister ce qui est dans l’image, ce qui dévoile les réponses

help-timer = Retourner le sablier
help-timer-details = Il remplit l’écran, et sonne à la fin. Espace le met en pause, r le retourne et q l’arrête. Si la sortie est redirigée, il écrit de simples lignes.
help-timer-examples =
    kaleidos timer
    kaleidos timer 1m30
    kaleidos timer 45s --flips 2
help-timer-seconds = Sa durée : 60, 90s, 1m30 ou 2:00 [par défaut : celle des réglages, sinon 60]
help-timer-flips = Le nombre de tours de sablier [par défaut : 1]

help-enter = Saisir la feuille d’un joueur
help-enter-details = On tape un mot par ligne, on peut se corriger, et l’écran s’efface pour le joueur suivant. La liste peut aussi venir de l’entrée standard. Avant de modifier une feuille, le programme en garde une copie, dans un fichier .bak caché.
help-enter-examples =
    kaleidos enter Alice
    echo "chat, chien, cheval" | kaleidos enter Bruno --round 3
    echo clou | kaleidos enter Bruno --add
help-enter-player = Le nom du joueur
help-enter-add = Compléter sa feuille
help-enter-force = Remplacer sa feuille

help-import = Découper un tableur, un formulaire ou une discussion en feuilles
help-import-details =
    Un fichier CSV, .xlsx ou .ods peut avoir une colonne par joueur, avec les noms en haut, ou une ligne par joueur, comme les réponses à un formulaire. Une discussion peut venir de WhatsApp, Telegram, Discord, Zoom, Teams ou Meet, ou ressembler à « [20:01] Alice: chat, chien ». En cas d’erreur, aucune feuille n’est écrite.

    Dans le dossier d’une ronde de tournoi, les mots de chaque joueur vont à sa table.
help-import-examples =
    kaleidos import reponses.xlsx --dry-run
    kaleidos import formulaire.csv --round 2 --keep last
    kaleidos import formulaire.csv --team-column Équipe
    kaleidos import - --shape chat < discussion.txt
help-import-file = Le fichier, ou - pour l’entrée standard
help-import-dry-run = Montrer qui aurait quels mots, sans rien enregistrer
help-import-keep = Si un nom revient plusieurs fois, garder sa dernière liste (last) ou les réunir toutes (all)
help-import-force = Remplacer les feuilles qui existent déjà, et laisser --team-column changer un joueur d’équipe
help-import-shape = Une colonne par joueur (columns), une ligne par joueur (rows) ou une discussion (chat) [par défaut : la forme est devinée]
help-import-name-column = Avec une ligne par joueur, le titre ou le numéro de la colonne des noms
help-import-words-columns = Avec une ligne par joueur, le titre ou le numéro d’une colonne de mots ; peut se répéter
help-import-team-column = Avec une ligne par joueur, le titre ou le numéro de la colonne des équipes
help-import-players = Un nom qui est bien celui d’un joueur, même s’il ressemble à un mot ou n’a pas d’heure ; peut se répéter
help-import-me = Le joueur que la discussion appelle « Vous » ou « Moi »

help-score = Compter une manche : points, totaux et questions en suspens
help-score-details = Une feuille appartient à la manche dont le dossier la contient. La partie fournit les réglages et les manches précédentes. Les feuilles rangées ailleurs rejoignent la manche citée avec elles, ou forment une manche à part. Aucun fichier n’est modifié.
help-score-examples =
    kaleidos score
    kaleidos score round3/*.txt
    kaleidos score --round 3 --words --format csv
    kaleidos score --words --format html > fiches.html
    kaleidos score --player Alice --words
help-score-round = Le numéro de la manche
help-score-words = Montrer chaque mot, ses points et pourquoi ; sur une page, faire une fiche par joueur
help-score-player = Ne montrer que le résultat de ce joueur

help-vote = Trancher les questions d’une manche, ou noter une décision
help-vote-details =
    Sans option, le programme pose les questions une à une, et enregistre aussitôt chaque réponse dans le fichier round.toml de la manche. Une nouvelle décision sur les mêmes mots remplace l’ancienne. Si elle en contredit une autre, elle est refusée.

    Dans le dossier d’une ronde de tournoi, chaque question est posée une seule fois pour toutes les tables, et une décision va à celles qui ont le mot.
help-vote-examples =
    kaleidos vote
    kaleidos vote round3 --same girafe giraffe
    kaleidos vote round3 --same pin pain --player Léo
    kaleidos vote round3 --accept dragon --for 3 --against 1
    kaleidos vote round3 --accept plume --player Alice --uses 2
    kaleidos vote --phrases own
    kaleidos vote --round 3 --suggested
help-vote-round = Le numéro de la manche
help-vote-same = Ces deux mots n’en font qu’un
help-vote-different = Ce sont deux mots différents, même si l’arbitre les avait réunis, ou si seule une précision entre parenthèses les distingue
help-vote-accept = Ce mot compte, quelle que soit sa lettre ; avec une précision entre parenthèses, cette réponse seulement
help-vote-reject = Ce mot ne compte pas ; avec une précision entre parenthèses, cette réponse seulement
help-vote-forget = Annuler les décisions qui portent sur ce mot
help-vote-suggested = Suivre l’avis de l’arbitre sur toutes les questions
help-vote-phrases = Pour toute la partie, un nom plus précis, comme « bateau à voile », est un mot à part (own) ou compte comme « bateau » (head)
help-vote-player = Ne décider que pour le mot de ce joueur ; s’il a écrit les deux, pour le premier
help-vote-uses = Avec --accept et --player, combien de fois le mot compte sur cette feuille
help-vote-pro = Le nombre de voix pour cette décision ; la majorité l’emporte, et à égalité le mot est refusé, ou les deux mots n’en font qu’un
help-vote-against = Le nombre de voix contre

help-close = Clore une manche, pour qu’elle compte telle quelle
help-close-details =
    Une manche close compte même si personne n’a de mot. Les joueurs sans feuille sont notés absents : ils ne marquent rien, le programme ne réclame plus leur feuille, et --strict n’échoue pas. Une feuille ou une décision en retard compte encore. Il faut d’abord avoir tranché toutes les questions.

    Dans le dossier d’une ronde de tournoi, la manche est close à toutes les tables, ou à aucune.
help-close-examples =
    kaleidos close
    kaleidos close --round 2 --reopen
help-close-reopen = La rouvrir, et attendre les feuilles qui manquent

help-standings = Montrer le classement, manche par manche, et qui mène ou a gagné
help-standings-details = Les joueurs à égalité ont le même rang. Une page y ajoute un graphique, un palmarès et les mots de chaque manche. Aucun fichier n’est modifié.
help-standings-examples =
    kaleidos standings
    kaleidos standings soiree --excel > soiree.csv
    kaleidos standings soiree --format html > soiree.html
    kaleidos standings --team Rouges=Alice,Bruno --team Bleus=Chloé,David
help-standings-game = Le dossier de la partie [par défaut : le dossier courant]

help-seat = Répartir les joueurs d’un tournoi en tables, ronde après ronde
help-seat-details =
    Le programme crée une partie par table, dans DOSSIER/heat1/table1 et ainsi de suite, et affiche qui s’assoit où. Il y a le moins de tables possible, toutes de la même taille à un joueur près. Il évite autant qu’il peut que deux joueurs se retrouvent. Toutes les tables d’une ronde tirent les mêmes lettres, et aucune lettre ne ressort tant que le paquet n’est pas épuisé.

    Un plan n’est jamais remplacé. Sans option, la commande affiche celui qui existe.
help-seat-examples =
    kaleidos seat coupe --players-file noms.txt --table-size 4 --heats 3 --rounds 5
    kaleidos seat coupe --format html > plan.html
    kaleidos seat coupe --letters
    kaleidos seat coupe --next --by rank --add Tonton --drop Mamie
help-seat-tournament = Le dossier du tournoi, créé au besoin
help-seat-players = Qui joue
help-seat-players-file = Un fichier avec un nom par ligne, ou - pour l’entrée standard
help-seat-table-size = Le nombre maximal de joueurs par table
help-seat-heats = Le nombre de rondes [par défaut : 1]
help-seat-next = Ajouter une ronde, avec les joueurs et les réglages de la précédente, sauf option contraire
help-seat-by = Avec --next : varier les adversaires (repeats), ou mettre les premiers à la table 1 (rank) [par défaut : repeats]
help-seat-add = Avec --next, un joueur qui arrive ; peut se répéter
help-seat-drop = Avec --next, un joueur qui s’en va ; peut se répéter
help-seat-letters = Afficher les lettres de chaque ronde, au lieu du plan

help-tournament = Classer les joueurs sur plusieurs parties
help-tournament-details =
    Les points ne se comparent pas d’une table à l’autre : plus on a d’adversaires, moins on a de mots uniques. Chaque partie rapporte donc aussi une part de victoire, de 0 à 1 (la proportion des adversaires battus, une égalité comptant pour moitié), et un ratio (les points du joueur divisés par la moyenne de sa table). Ces chiffres s’additionnent de partie en partie. L’un des trois fait le classement, et les deux autres départagent.

    Les parties qui n’ont pas commencé ne comptent pas, et chaque ronde a sa colonne. Aucun fichier n’est modifié.
help-tournament-examples =
    kaleidos tournament coupe
    kaleidos tournament coupe --format html > coupe.html
    kaleidos tournament table1 table2 --rank-by share --excel > classement.csv
    kaleidos tournament coupe --detail --strict
help-tournament-games = Les dossiers des parties, ou des dossiers qui en contiennent
help-tournament-rank-by = Ce qui fait le classement : les victoires (place), le ratio (share) ou les points (points) [par défaut : place]
help-tournament-detail = Montrer ce que chaque partie a rapporté à chaque joueur
help-tournament-words = Lister tous les mots de toutes les parties, avec leurs points ; en page, une fiche par joueur

help-compare = Dire si deux mots n’en font qu’un, ou s’il faut voter
help-compare-details = C’est le verdict que rendrait `score` sur ces deux mots seuls, avec sa raison.
help-compare-examples =
    kaleidos compare cheval chevaux
    kaleidos compare glass glasses --lang en
    kaleidos compare --pairs paires.tsv --format csv
help-compare-a = Un mot
help-compare-b = Un autre mot
help-compare-pairs = Un fichier avec deux mots par ligne, séparés par une tabulation, ou - pour l’entrée standard
help-compare-format = La forme du résultat : table, csv ou json [par défaut : table]

help-completions = Écrire le script qui complète les commandes dans un shell
help-completions-examples =
    kaleidos completions bash > ~/.local/share/bash-completion/completions/kaleidos
    kaleidos completions zsh > ~/.zfunc/_kaleidos
    kaleidos completions fish > ~/.config/fish/completions/kaleidos.fish
    kaleidos completions powershell >> $PROFILE
help-completions-shell = Le shell : bash, elvish, fish, powershell ou zsh

help-man = Afficher ou enregistrer les pages de manuel, en anglais
help-man-examples =
    kaleidos man | man -l -
    kaleidos man --out pages
help-man-out = Écrire toutes les pages dans ce dossier, créé au besoin

help-help = Afficher cette aide, ou celle d’une commande

help-flag-folder = Se placer d’abord dans ce dossier
help-flag-round = La manche [par défaut : la dernière commencée]
help-flag-paths = Des feuilles ou des dossiers de manche [par défaut : la dernière manche jouée]
help-flag-letter = La lettre de la manche [par défaut : celle de round.toml, sinon l’initiale de la plupart des mots]
help-flag-lang = La langue des mots : fr, en, es, it ou de [par défaut : celle des réglages, sinon elle est devinée]
help-flag-points = Les points d’un mot unique et d’un mot partagé [par défaut : 3,1]
help-flag-teams = Une équipe et ses membres ; à répéter pour chaque équipe
help-flag-without = Les lettres à retirer du paquet, comme KWXYZ
help-flag-seed = Avec le même nombre et le même paquet, le tirage est toujours le même, partout
help-flag-rounds = Le nombre de manches de la partie [par défaut : 10]
help-flag-seconds = La durée du sablier [par défaut : 60]
help-flag-phrases = Un nom plus précis, comme « bateau à voile », est un mot à part (own) ou compte comme « bateau » (head) [par défaut : le vote le demande]
help-flag-pictures = D’où viennent les images : built-in (intégrées), box (la boîte), ou un dossier d’images JPEG, PNG et WebP [par défaut : box]
help-flag-strict = Sortir avec le code 3 si le résultat est provisoire, s’il manque une feuille, ou si les parties d’un tournoi ne se valent pas
help-flag-format = La forme du résultat : table, csv, json, html ou markdown [par défaut : table]
help-flag-excel = En CSV pour Excel en français : points-virgules, virgules décimales et accents reconnus
help-flag-delimiter = En CSV, avec ce séparateur : un caractère, ou « tab »

help-parser-help = Afficher l’aide : courte avec -h, complète avec --help
help-parser-help-short = Afficher l’aide : courte avec -h, complète avec --help
help-parser-help-long = Afficher l’aide : courte avec -h, complète avec --help
help-parser-version = Afficher la version
help-heading-usage = Utilisation :
help-heading-examples = Exemples :
# The parser adds the colon to these three.
help-heading-commands = Commandes{" "}
help-heading-arguments = Arguments{" "}
help-heading-options = Options{" "}

help-value-command = COMMANDE
help-value-a = A
help-value-addr = ADRESSE
help-value-b = B
help-value-char = SIGNE
help-value-column = COLONNE
help-value-dir = DOSSIER
help-value-file = FICHIER
help-value-format = FORMAT
help-value-host = NOM
help-value-key = CRITÈRE
help-value-lang = LANGUE
help-value-letter = LETTRE
help-value-letters = LETTRES
help-value-n = N
help-value-name = NOM
help-value-new = NOUVEAU
help-value-old = ANCIEN
help-value-order = ORDRE
help-value-picture = IMAGE
help-value-source = SOURCE
help-value-player = JOUEUR
help-value-rule = RÈGLE
help-value-seed = NOMBRE
help-value-shape = FORME
help-value-shared = PARTAGÉ
help-value-shell = SHELL
help-value-team = ÉQUIPE
help-value-time = DURÉE
help-value-unique = UNIQUE
help-value-which = CHOIX
help-value-word = MOT
