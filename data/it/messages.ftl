### Everything that kaleidos says in Italian, in Fluent: https://projectfluent.org/fluent/guide/
###
### Keep each { $argument } and each { count-… }, in any order. `cargo test --test catalogue` checks them.
### A line break here is one in the message, so a long sentence stays on one line.
### A { $command } brings its own line break, and a { $hint } its own space.

## Lists, quotations and numbers

decimal-mark = ,
list-more = altri { $more }
list-and = { $others } e { $last }
# Before the sound of i, for which Spanish has another word.
list-and-before-i = { $others } e { $last }
list-or = { $others } o { $last }
quoted = «{ $text }»
labelled = { $label }: { $text }
standard-input = standard input
about-line = { $path }:{ $line }: { $text }
did-you-mean = Intendevi { $text }?
yes = sì
no = no
language =
    { $code ->
        [fr] francese
        [en] inglese
        [es] spagnolo
        [it] italiano
        [de] tedesco
       *[other] { $code }
    }

## Counts, which other messages take in by their key

count-words =
    { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    }
count-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
count-players =
    { $players ->
        [one] { $players } giocatore
       *[other] { $players } giocatori
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } turno
       *[other] { $rounds } turni
    }
count-games =
    { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }
count-seconds =
    { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }
count-questions =
    { $questions ->
        [one] { $questions } domanda aperta
       *[other] { $questions } domande aperte
    }
count-rulings =
    { $rulings ->
        [one] { $rulings } decisione
       *[other] { $rulings } decisioni
    }
count-sheets =
    { $sheets ->
        [one] { $sheets } foglio
       *[other] { $sheets } fogli
    }
count-letters =
    { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }
count-heats =
    { $heats ->
        [one] { $heats } fase
       *[other] { $heats } fasi
    }
count-tables =
    { $tables ->
        [one] { $tables } tavolo
       *[other] { $tables } tavoli
    }

## What a command did, and what to type next

done-closed = Il turno { $number } è chiuso.
done-closed-with-absences = Il turno { $number } è chiuso. Nessun foglio, e quindi 0 punti, per { $absent }.
done-drawn = Turno { $number }: lettera { $letter }, registrata in { $file }.
done-redrawn = Turno { $number }: lettera { $letter } al posto di { $old }, registrata in { $file }.
done-would-draw = Il turno { $number } avrebbe la lettera { $letter }. Non è stato scritto nulla.
done-would-redraw = Il turno { $number } avrebbe la lettera { $letter } al posto di { $old }. Non è stato scritto nulla.
done-picture-made = La sua immagine è { $file }, per parole in { $lang }. Per aprirla:{ $command }
done-picture-chosen = La sua immagine è { $file }. Per aprirla:{ $command }
done-saved = Foglio salvato in { $path }: { count-words } per { $player }.
done-backup-kept = Il vecchio foglio resta in { $backups }.
done-reopened = Il turno { $number } è aperto.
done-new-game = Il file { $file } è pronto. Ora avvia la partita guidata, o pesca solo una lettera:{ $commands }
done-manual = { $pages } pagine scritte in { $folder }. Per leggere la prima:{ $command }

next-after-drawing = Ora metti in { $folder } un file di testo per giocatore, o digita ogni foglio, poi conta i punti:{ $commands }
next-when-all-in = Quando ci sono tutti i fogli:{ $command }
next-all-settled = Nessuna domanda aperta nel turno { $number }. Per vedere i punti:{ $command }
next-still-open = Il turno { $number } ha ancora { count-questions }:{ $command }
next-welcome =
    kaleidos fa da arbitro nel gioco di parole Kaleidos.

    Per una partita guidata dall’inizio alla fine, vai in una cartella vuota e digita:

    {"    "}{ $program } play           su carta, attorno a una sola tastiera
    {"    "}{ $program } host           ognuno sul proprio telefono

    Oppure, un passo alla volta:

    {"    "}{ $program } draw --timer   pesca una lettera e gira la clessidra
    {"    "}{ $program } enter Alice    raccoglie le parole di un giocatore
    {"    "}{ $program } score          conta i punti del turno
    {"    "}{ $program } vote           decide i casi dubbi
    {"    "}{ $program } standings      mostra la classifica

    `{ $program } --help` elenca tutti i comandi.

## Players and teams

players-added = { $player } gioca dal turno { $from }.
players-listed = Ora i giocatori sono elencati in kaleidos.toml: anche chi arriva dopo va aggiunto.
players-in-team = { $player } è nella squadra { $team }.
players-in-new-team = { $player } è in una nuova squadra, { $team }.
players-in-no-team = { $player } non ha una squadra: i suoi punti non contano per nessuna.
players-away = { $player } è assente dal turno { $from }, e conserva i suoi punti.
players-back = { $player } torna a giocare dal turno { $from }.
players-renamed = { $old } ora si chiama { $new }.
players-joined = { $old } e { $new } ora sono un solo giocatore, { $new }, con la somma dei punti.
players-from-round = dal turno { $first }
players-one-round = turno { $first }
players-two-rounds = turni { $first } e { $last }
players-run-of-rounds = turni da { $first } a { $last }
players-listed-twice = { $player } compare due volte. Dai nomi diversi agli omonimi: maiuscole e accenti non bastano a distinguerli.
players-name-taken = { $player } partecipa già a questa partita. Dai nomi diversi agli omonimi: maiuscole e accenti non bastano a distinguerli.
players-both-played = { $old } e { $new } hanno un foglio a testa nel turno { $round }, quindi restano due giocatori. Scegli un altro nome o, se sono la stessa persona, prima tieni uno solo dei due fogli.
players-bad-team-name = una squadra non può chiamarsi { $team }. Scegli un altro nome.
players-team-twice = due squadre si chiamano { $team }. Rinominane una.
players-in-two-teams = { $player } è in due squadre, { $first } e { $second }. Scegline una.
players-none = Non gioca ancora nessuno. Per aggiungere un giocatore:{ $command }
players-ask-new-name = Qual è il nuovo nome di { $player }?
players-title = Giocatori
players-item-away = assente: { $rounds }
players-ask-new-player = Come si chiama il nuovo giocatore?
players-item-no-team = Nessuna squadra
players-ask-team = In quale squadra entra { $player }?

## Errors

error-label = errore:
error-cannot-read = impossibile leggere { $path }: { $error }
error-cannot-write = impossibile scrivere { $path }: { $error }
error-bad-pair = ogni riga deve avere due parole separate da una tabulazione.
error-not-a-word = { $text } non è una parola: servono almeno una lettera o una cifra, e al massimo 200 caratteri.
error-long-word = la parola { $start } è troppo lunga: il limite è di { $limit } caratteri. Accorciala.
error-several-words = { $text } contiene più parole. Indicane una alla volta.
error-no-such-round = il turno { $number } non esiste.
error-twin-rounds = { $both } sono lo stesso turno. Rinomina una delle cartelle, o uniscile.
error-several-games = { $both } appartengono a partite diverse.
error-loose-among-rounds = questo file non è in nessun turno, e il comando indica più turni. Spostalo nella cartella del suo.
error-one-round-only = il comando indica più turni, ma `vote` e --letter valgono per uno solo. Indicane uno.
error-too-many-sheets = un turno può avere al massimo { $limit } fogli. Dividi i giocatori in più partite.
error-too-many-entries = un turno può avere al massimo { $limit } parole. Dividi i giocatori in più partite.
error-unclear-letter = { $round }: non è stata registrata nessuna lettera, e dalle parole non si capisce quale sia.
error-stale-letter = { $file } indica { $recorded }, ma la maggior parte delle parole inizia per { $seen }.
error-twin-sheets = { $player } ha due fogli: { $both }. Tienine uno, o rinominane uno se sono due persone.
error-not-a-player = { $name } non partecipa a questa partita.{ $hint }
error-signed-sheet = con il nome { $player }, le prime parole di questo foglio conterebbero in un altro modo. Togli dal foglio il nome del giocatore o, se è una risposta, spostalo sotto un’altra parola.
error-unfinished-rename = il cambio di nome da { $old } a { $new } si è interrotto. Correggi quanto segue, e il prossimo comando lo porterà a termine.
error-unfinished-import = un’importazione si è interrotta ed è incompleta. Correggi gli eventuali errori qui sotto, e il prossimo comando la porterà a termine. Oppure elimina questo file e importa di nuovo con --force.
error-unfinished-change = una modifica a più tavoli si è interrotta qui. Correggi gli eventuali errori qui sotto, e il prossimo comando la porterà a termine. Oppure elimina questo file e ripeti la modifica a questo tavolo.
error-changed-meanwhile = è stato modificato nel frattempo, e resta com’è.
error-bad-name = un foglio non può chiamarsi { $name }. Usa da 1 a 60 caratteri, senza / \ : * ? " < > |, punto iniziale, estensione o indicazione di copia.
error-sheet-exists = questo foglio esiste già.
error-later-game = questa è la prima partita, ma ne è già iniziata un’altra. Usa -C { $folder } per quella nuova, o --round per un foglio in ritardo in questa.
error-in-the-way = questo file ha già il nuovo nome del foglio. Spostalo.
error-settings-exist = questo file esiste già. Modificalo, o indica un’altra cartella.
error-empty-deck = il mazzo è vuoto (lettere usate: { $used }; escluse: { $without }).
error-already-played = { $round }: il turno è già stato giocato, e con una lettera a caso le sue parole non varrebbero più.
error-no-picture = il turno { $number } non ha un’immagine inclusa. Per i prossimi turni, metti pictures = "built-in" in cima a kaleidos.toml.
error-no-picture-yet = non è stata ancora pescata nessuna lettera, quindi non c’è un’immagine. Con pictures = "built-in" in kaleidos.toml, ogni lettera ne porta una.
error-nothing-to-close = nessun turno ha ancora una lettera o una parola. Prima giocane uno.
error-open-questions = non si può chiudere il turno { $number } con { count-questions }.
error-lone-player = per una classifica servono almeno due giocatori. Aggiungi i fogli che mancano, o escludi questa partita.
error-stale = nel frattempo la partita è cambiata, e non è stato fatto nulla. Ricontrolla e, se serve, riprova.
error-not-allowed = questo non spetta a te. Chiedi a chi conduce la partita.
error-terminal = impossibile usare il terminale o l’output: { $error }
error-vote-needs-terminal = per scorrere le domande serve un terminale. In uno script, indica una decisione (--same, --different, --accept, --reject, --forget) o --suggested.
error-play-needs-terminal = `play` richiede un terminale. In uno script, usa draw, enter, score e vote.
error-no-round-folder = Non c’è nessuna cartella di turno.
error-round-folders = Cartelle dei turni: { $folders }.
error-this-folder = questa cartella
error-nothing-to-score = niente da contare in { $folder }: nessun turno ha ancora parole.
error-no-such-word = { $word } non è su nessun foglio del turno { $round }.{ $hint }
error-no-such-sheet = { $player } non ha un foglio in questo turno.{ $hint }
error-not-on-sheet = { $player } non ha scritto { $word }. Indica un altro giocatore, o nessuno.
error-one-spelling = { $both } si scrivono allo stesso modo: per distinguerle serve una nota tra parentesi o un giocatore.
error-too-few-uses = { $player } non ha scritto { $word } tutte quelle volte: il massimo è { $written }.
error-nobody-repeats = nessuno ha scritto { $word } { $uses } volte.
error-ruled-same = questo contraddice decisioni già prese, secondo cui { $both } sono la stessa parola.
error-ruled-different = questo contraddice decisioni già prese, secondo cui { $both } sono parole diverse.
error-split-verdict = questo contraddice decisioni già prese: { $accepted } vale e { $rejected } no.
error-overtaken = nel frattempo queste parole, o le decisioni su di esse, sono cambiate: non è stato annullato nulla. Se serve, prendi una nuova decisione.
error-nothing-to-forget = nessuna decisione riguarda { $word }. Le decisioni del turno sono nel suo round.toml.

## Warnings and notes

warning-more-alike = Altri casi simili: { $count }.
warning-more-alike-about = Altri casi simili: { $count } ({ $subjects }).
warning-note-label = nota:
warning-label = attenzione:
warning-likely-copy = questo file conta per un altro giocatore, ma ha quasi le stesse parole di { $original }. Se è una copia, tienine uno solo.
warning-forgotten = nella cartella del turno c’è altro che il comando non indica, e che quindi non conta: { $paths }. Per contare tutti i fogli, indica la cartella.
warning-split-on-spaces = gli spazi sono stati letti come separatori: { $entries }. Se è sbagliato, separa le risposte con virgole, o unisci con trattini le parole di una stessa risposta.
warning-run-on = { $text }, alla riga { $line }, conta come una parola sola. Se sono più parole, aggiungi delle virgole.
warning-inferred-letter = { $round }: si usa la lettera { $letter }, l’iniziale della maggior parte delle parole.
warning-detected-language = le parole sembrano in { $lang }.
warning-other-language = la partita è impostata in { $set }, ma le parole sembrano in { $better }.
warning-unknown-language = la maggior parte delle parole non è in una lingua nota a kaleidos. Sono state confrontate in { $lang }, e i punti sono provvisori.
warning-crowd = { $round }: con più di { $limit } parole diverse, vanno al voto solo quelle che differiscono di una lettera o suonano uguali.
warning-gone-word = { $file }: la decisione su { $words } è ignorata, perché cita qualcosa che non è più sui fogli.
warning-contradiction = { $file }: le decisioni su { $words } si contraddicono, quindi una è ignorata.
warning-overreach = { $file }: la decisione su { $ruled } vale anche per { $reached }. Se è giusto, ripetila con { $reached }.
warning-joined-without-letter = { $word } resta senza punti, perché non inizia per { $letter }.
warning-too-many-hands = le mani alzate sono { $hands }, ma il turno { $round } ha { count-players }. Se è una svista, ripeti la decisione.
warning-missing-sheet =
    { $count ->
        [one] { $player } non ha un foglio nel turno { $numbers }, dove fa 0 punti.
       *[other] { $player } non ha un foglio nei turni { $numbers }, dove fa 0 punti.
    }
warning-same-person = Se { $near } è la stessa persona, unisci i due nomi con `kaleidos players --rename`.
warning-unequal-teams = le squadre non hanno lo stesso numero di giocatori, e le più numerose sono avvantaggiate: { $sizes }. Con team_score = "mean" in kaleidos.toml, conta la media per giocatore.
warning-near-names = { $first } e { $second } contano come due giocatori. Se sono la stessa persona, usa un solo nome e un solo foglio per turno.
warning-unequal-games = non tutti hanno giocato lo stesso numero di partite: si va da { $least } ({ $few }) a { $most } ({ $many }). Chi ne gioca di più è avvantaggiato.
warning-unequal-lengths = le partite hanno durate diverse, da { $least } ({ $short }) a { $most } ({ $long }).
warning-past-last-round = questo è il turno { $number } di una partita da { count-rounds }. Per continuare, aumenta `rounds` in kaleidos.toml.
warning-letter-used = la lettera { $letter } è già uscita nel turno { $round }.
warning-off-plan = per il turno { $round } era prevista la lettera { $fixed }, non { $letter }. In un torneo, tutti i tavoli di una fase devono giocare la stessa.
warning-picture-used = l’immagine { $picture } è già stata usata nel turno { $round }.
warning-few-to-find = pochi dei nostri disegni iniziano per { $letter }. Questa immagine ne ha { $count }.
warning-picture-language = l’immagine del turno { $number } è stata fatta per parole in { $lang }, quindi il suo contenuto non è stato usato. Per le prossime, imposta `lang` in kaleidos.toml.
warning-picture-format = si possono mostrare solo immagini JPEG, PNG e WebP. Esporta in JPEG: { $names }.
warning-picture-too-large = le immagini oltre 20 MiB o 64 megapixel non vengono mostrate. Riduci: { $names }.
warning-picture-damaged = le immagini illeggibili o incomplete non vengono mostrate. Copia di nuovo: { $names }.
warning-new-name = { $player } non ha ancora giocato in questa partita. Se intendevi { $near }, rinomina il foglio.

## Remedies, which follow an error or a warning. In `play` and `vote`, some are keys

remedy-add-sheets = Metti un file di testo per giocatore, come alice.txt, nella cartella di un turno (round1, round2…), o usa `kaleidos enter NOME` o `kaleidos play`.
remedy-score-loose-sheets = Fogli fuori dai turni: { $loose }. Per contarli come un turno:{ $command }
remedy-in-play-refill-deck = Usa una carta della scatola, o togli lettere da `without` in kaleidos.toml.
remedy-in-play-set-language = La lingua si imposta con `lang` in kaleidos.toml.
remedy-in-play-type-sheet-in = Se è la lista di un giocatore, scegli il suo nome tra i fogli e ricopiala.
remedy-in-play-add-player = Rinomina il file, o scegli quel foglio per aggiungere il suo giocatore.
remedy-in-play-record-absence = Torna al turno per digitare il foglio, o per chiuderlo.
remedy-in-play-count-homonym = Se una parola indica due cose, contestala scrivendo `parola x2`.
remedy-in-play-accept = Puoi ripescarla con [r], nella schermata dei punti.
remedy-in-play-part = Altrimenti, contesta `{ $first } = { $second }`.
remedy-in-play-forget = Puoi annullare una decisione con [d], nella schermata dei punti.
remedy-record-letter = Indica la lettera giusta con --letter, o registrala con questo comando, mettendola al posto di X:{ $command }
remedy-mend-or-confirm-letter =
    Se la lettera era { $seen }, registrala:{ $mend }
    Se era proprio { $recorded }, confermala:{ $confirm }
remedy-refill-deck = Escludi meno lettere con --without, scegline una con --letter, o inizia una nuova partita.
remedy-set-language = Se non è così, usa --lang.
remedy-give-language = Per confermarli, imposta `lang` in kaleidos.toml su { $codes }, o usa `score` con --lang.
remedy-change-language = Se è così, usa --lang { $lang }, o cambia `lang` in kaleidos.toml.
remedy-type-sheet-in = Se è la lista di un giocatore, digita le sue parole con `kaleidos enter NOME`.
remedy-save-as-text = Se è la lista di un giocatore, salvala come testo semplice, .docx o .odt.
remedy-unpack = Se contiene le liste dei giocatori, prima estraile.
remedy-import-workbook = Se contiene le liste dei giocatori, salva il file come .xlsx, .ods o CSV, senza password, e usa `kaleidos import`.
remedy-import = Per dividerlo in fogli:{ $command }
remedy-add-to-or-replace-sheet = Usa --add per completarlo, o --force per sostituirlo.
remedy-replace-sheet = Usa --force per sostituirlo, o --round per un altro turno.
remedy-name-shape = Aggiungi --shape columns (i nomi nella prima riga), --shape rows (una riga per giocatore) o --shape chat. Per la lista di un solo giocatore, usa `kaleidos enter NOME`.
remedy-name-columns = Indicale con --name-column e --words-column, o aggiungi --shape columns se ogni colonna è di un giocatore.
remedy-keep = Rinomina gli omonimi, o aggiungi --keep last per tenere l’ultima lista, o --keep all per unirle tutte.
remedy-name-round = Scegline uno con --round.
remedy-vouch-for-name = Se un giocatore si chiama davvero così, aggiungi --player NOME.
remedy-name-oneself = Indica il suo nome con --me NOME.
remedy-change-team = Correggi il file, o aggiungi --force per cambiare la sua squadra in tutta la partita.
remedy-add-player = Correggi il nome, o aggiungi il giocatore:{ $command }
remedy-list-players = Per vedere chi gioca:{ $command }
remedy-record-absence = Se è un’assenza, registrala con `kaleidos close --round { $round }`.
remedy-vote = Prima bisogna votare:{ $command }
remedy-count-homonym = Per contare due volte un omonimo su un foglio, usa --accept con --player e --uses.
remedy-accept = Per farla valere:{ $command }
remedy-part = Altrimenti:{ $command }
remedy-forget-first = Prima annullane una, con { $flag }.
remedy-forget = Per annullare ciò che è stato deciso:{ $command }
remedy-score-games-apart = Conta una partita alla volta, o usa `kaleidos tournament`.
remedy-in-file = in { $file }

## Files that cannot be read

file-loose-sheets = questi fogli
file-not-found = il file o la cartella non esiste. Controlla il nome.
file-denied = accesso negato. Chiudi i programmi che lo usano, cambia i permessi, o lavora su una copia.
file-not-a-folder = è un file, ma serve una cartella.
file-is-a-folder = è una cartella, ma serve un file.
file-is-a-pipe = è una pipe o un dispositivo, ma serve un file. Eliminalo.
file-disk-full = il disco è pieno. Libera spazio e riprova.
file-system-error = il sistema risponde «{ $error }».
file-kind-picture = un’immagine o una foto
file-kind-pdf = un PDF
file-kind-workbook = un foglio di calcolo illeggibile
file-kind-document = un documento in un formato chiuso
file-kind-archive = un archivio
file-kind-other = un file binario o di altro tipo

sheet-workbook = questo foglio di calcolo non si può leggere come lista di parole.
sheet-binary = è { $kind }, non una lista di parole.
sheet-not-text = questo file non è testo, o la sua codifica non si riconosce. Salvalo di nuovo come testo UTF-8.
sheet-damaged = questo documento è danneggiato o incompleto. Salvalo di nuovo, se serve come testo semplice.
sheet-too-large = questo file supera il limite di { $mebibytes } MiB. Tieni solo le parole, come testo semplice.
sheet-too-many-entries = la riga { $line } supera il limite di { $limit } parole per foglio. Tieni solo le parole di un giocatore in un turno.
sheet-too-many-rows = questo file supera il limite di { $limit } righe. Tieni solo quelle del turno.
sheet-too-many-columns = questo file supera il limite di { $limit } colonne. Tieni solo quelle del turno.
sheet-too-many-cells = questo file supera il limite di { $limit } celle. Tieni solo le righe e le colonne del turno.
sheet-too-many-tabs = questo file supera il limite di { $limit } schede. Salva quella del turno in un file a parte.
sheet-unclosed-quote = le virgolette (") aperte alla riga { $line } non si chiudono. Chiudile o toglile.
sheet-long-entry = la riga { $line } ha una parola di oltre { $limit } caratteri. Separa le parole con virgole o andando a capo.

unread-settings = questo file non viene letto. Le impostazioni si leggono solo da kaleidos.toml, nella cartella della partita, e da round.toml, in quella di un turno. Rinominalo, spostalo o eliminalo.
unread-placeholder = questo file è ancora online, quindi non viene letto. Scaricalo.
unread-shortcut = questo è un collegamento, e non viene letto. Metti qui il file vero.
unread-broken-link = questo collegamento non porta a nulla, e non viene letto. Correggilo o eliminalo.
unread-hidden = questo file è nascosto, e non conta. Se è la lista di un giocatore, togli il punto all’inizio del nome.
unread-litter = questo file non conta, perché ha un nome da backup, file nascosto, log o avviso. Se è la lista di un giocatore, rinominalo.
unread-report = questo file non conta, perché è un resoconto di kaleidos.
unread-report-and-more = questo file non conta, perché contiene un resoconto di kaleidos. Se è anche la lista di un giocatore, togli il resoconto.
unread-binary = questo file non conta, perché è { $kind }.
unread-not-a-round = questa cartella non conta. Quella di un turno si chiama round o turno più un numero, come turno3.
unread-grid = questo file non conta, perché ha più righe e colonne, o più schede.

## Settings and values that will not do

toml-not-text = questo non è un breve file di testo. Salvalo di nuovo come testo UTF-8, o eliminalo.
# $detail is the parser's own words, which only English is given.
toml-syntax = { $text } non è TOML valido{ $detail }. Scrivi un solo `chiave = valore` per riga, senza ripetere le chiavi, con spazi normali e il testo tra virgolette dritte (").
toml-misplaced = `{ $key }` si trova sotto una [sezione]. Sposta la riga in cima al file.
toml-newer = il formato { $format } richiede una versione più recente di kaleidos. Aggiornalo per aprire questa partita.
toml-unknown-key = chiave `{ $key }` sconosciuta. Qui le chiavi sono { $known }.
toml-misspelt-key = chiave `{ $key }` sconosciuta. Intendevi `{ $nearest }`?
toml-bad-value = `{ $key }` deve essere { $expected }.
toml-bad-ruling = una decisione ha una sola delle chiavi `same`, `different`, `accept` e `reject`. `uses` va con le ultime due, e richiede `player`.
toml-tally-disagrees = `for` e `against` contraddicono questa decisione (la parità non dà punti). Correggi le due righe, o eliminale.

expected-one-number = il numero { $number }, senza virgolette
expected-number = un numero intero da { $least } a { $most }
expected-letter = una sola lettera, come "C"
expected-letters = una serie di lettere dalla A alla Z, come "JKWXY"
expected-text = un testo tra virgolette
expected-names = una lista di nomi, come ["Alice", "Bruno"]
expected-two-words = una coppia di parole, come ["olivo", "ulivo"]
expected-team-score = "sum" (la somma) o "mean" (la media)
expected-phrases = "own" (una parola a sé) o "head" (la stessa parola)
expected-boolean = true o false
expected-table = una sezione, con il nome tra [parentesi quadre]
expected-rounds = un elenco di turni tra virgolette, come "2", "1, 4-6" o "3-" (dal 3 in poi)
expected-rulings = scritto [[ruling]], una volta sopra ogni decisione
expected-things = l’elenco scritto da `draw`. Elimina il file per contare il turno senza
expected-duration = una durata come 60, 90s, 1m30 o 2:00, da un secondo a un giorno
expected-points = i punti di una parola unica e di una in comune, come 3,1
expected-team = una squadra e i suoi membri, come Rossi=Alice,Bruno
expected-some-text = un testo
expected-delimiter = un solo segno di punteggiatura, escluse le virgolette, o `tab`
expected-address = un indirizzo di questo computer, come 192.168.1.20
expected-host-name = un nome senza porta, come portatile.local

## Command lines that cannot be read

usage-see-help = Per le opzioni e qualche esempio:{ $command }
usage-given-twice = { $flag } si può usare una volta sola.
usage-conflict = { $flag } non si può usare con { $others }.
usage-missing-value = manca un valore dopo { $flag }.
usage-bad-value = { $value } non va bene per { $flag }: indica { $wanted }.
usage-missing = bisogna indicare anche { $flags }.
usage-not-text = un argomento ha una codifica sconosciuta. Digitalo di nuovo.
usage-unreadable = questo comando è scritto male.
usage-unknown = l’argomento { $argument } qui non è previsto.{ $hint }
usage-one-of = un’opzione a scelta: { $flags }
usage-player = il nome del giocatore
usage-folder = il nome di una cartella
usage-file = il nome di un file
usage-file-or-folder = il nome di un file o di una cartella
usage-first-word = una prima parola
usage-second-word = una seconda parola
usage-time = la durata
usage-shell = il nome della shell

## `import`

import-written = Importazione in { $folder } completata, { count-sheets }: { $players }.
import-backups-kept = I fogli sostituiti restano lì, in file .bak nascosti.
import-preview = Anteprima del turno { $round }
import-preview-in-team = { $player }, della squadra { $team }: { count-words }
import-preview-player = { $player }: { count-words }
import-dropped-line = la riga { $line } è scartata, perché { $player } ne ha una più recente: { $text }.
import-dropped-column = la colonna { $column } è scartata, perché { $player } ne ha un’altra più avanti: { $text }.
import-numbered-column = { $header } (n. { $number })
import-empty = questo file non contiene le parole di nessun giocatore.
import-unclear-shape = non si capisce come è organizzato questo file.
import-unclear-columns = non si capisce quali colonne contengano i nomi e le parole. Le colonne sono { $columns }.
import-no-such-column = la colonna { $column } non esiste. Indica il titolo o il numero di una di queste: { $columns }.
import-nameless = { $text }, alla riga { $line }, non è di nessun giocatore. Aggiungi il nome, o togli la cella.
import-repeated = un nome compare più volte: { $names }.
import-no-such-round = questo file non ha nulla per il turno { $wanted }. Turni trovati: { $found }.
import-no-round = alla riga { $line } manca il numero del turno. Aggiungilo.
import-long-line = la riga { $line } supera il limite di { $mebibytes } MiB. Tieni solo i messaggi del turno.
import-second-header = la riga { $line } sembra una riga di nomi di giocatori. Tienine una sola, in cima.
import-names-like-words = non è stato scritto nulla, perché questi nomi sembrano parole del turno: { $names }. Metti il nome di ogni giocatore prima delle sue parole.
import-names-like-headers = non è stato scritto nulla, perché questi nomi sembrano pezzi di un’intestazione: { $names }. Lascia solo il nome del giocatore.
import-namesakes = non è stato scritto nulla, perché questi nomi compaiono con etichette diverse, e ognuno potrebbe essere di due persone: { $names }. Dai loro nomi diversi, o aggiungi --keep all per unirli.
import-no-sender = non è stato scritto nulla, perché non si capisce chi ha inviato { $text }, alla riga { $line }. Aggiungi un’intestazione come negli altri messaggi, o togli la riga.
import-unclear-header = non è stato scritto nulla, perché { $text }, alla riga { $line }, può essere un giocatore o parte di un messaggio. Se non è un giocatore, togli questo testo o l’ora accanto.
import-oneself = nella chat un giocatore compare come { $name }, perché è stata copiata dal suo schermo.
import-other-team = questo file mette { $player } nella squadra { $new }, ma kaleidos.toml indica { $team }.
import-bad-sheet = nella lista di { $player }, { $fault }
import-skipped = ciò che non è di nessun giocatore non è stato importato: { $texts }.
import-doubtful = { $text } va sul foglio di { $player }, ma forse è di qualcun altro, o non è una risposta. Controlla quel foglio.
import-other-rounds = righe escluse perché di altri turni: { $rows }.
import-other-tabs = è stata letta una sola scheda, tralasciando { $tabs }.
import-tab-of-other-round = la scheda letta, { $tab }, ha il nome di un altro turno. Controlla che le parole siano quelle giuste.
import-newcomers = nomi nuovi in questa partita: { $players }. Controlla che siano giocatori, e che nessuno abbia già giocato con un altro nome.
import-in-no-team = i punti di { $players } non vanno a nessuna squadra. Puoi assegnarne una con `kaleidos players`.
import-finished = Un’importazione che si era interrotta ora è completa.
import-previewed = Non è stato scritto nulla. Senza --dry-run, il comando creerebbe { count-sheets } in { $folder }.
import-teams-formed = Ora le squadre in kaleidos.toml sono { $teams }.
import-name-in-lines = { $name } (righe { $lines })
import-name-in-columns = { $name } (colonne { $columns })

## Why words are one or two, and why an entry scored what it did

reason-same-typing = Cambiano solo maiuscole, spazi o articolo.
reason-same-accents = Cambiano solo gli accenti.
reason-same-spelling = Due grafie ammesse.
reason-same-number = Singolare e plurale.
reason-same-gender = Maschile e femminile.
reason-ambiguous = Una delle due può anche essere una terza parola.
reason-note = In questo turno la parola indica due cose.
reason-plural-or-word = Il plurale è anche un’altra parola.
reason-feminine-or-word = Maschile e femminile, oppure due cose.
reason-spelling-or-word = Una delle grafie è anche un’altra parola.
reason-accents = Esistono entrambe, ma cambia solo l’accento.
reason-doubled = Esistono entrambe, ma cambia solo una doppia.
reason-typo = Sembra un errore di scrittura.
reason-sound = Si pronunciano allo stesso modo.
reason-linking-words = Cambiano solo articoli, preposizioni o desinenze.
reason-qualifier = Una aggiunge solo un dettaglio all’altra.
reason-short-form = È un’abbreviazione o un diminutivo.
reason-numeral = Lo stesso numero, scritto in due modi.
reason-homophone = Esistono entrambe, ma il suono è lo stesso.
reason-kind = Una è un tipo particolare dell’altra.
reason-two-kinds = Due tipi della stessa cosa.
reason-padding = Un foglio nomina la stessa cosa tre o più volte.
reason-description = Cambia solo la descrizione.
reason-two-words = Due parole del dizionario.
reason-not-close = Troppo diverse per un errore di scrittura.
reason-digit = Inizia con una cifra: leggila ad alta voce.
reason-heading = Forse è solo il nome del giocatore, o parte di un titolo.
reason-stub = Sembra una parola lasciata a metà.
reason-talk = Non sembra il nome di una cosa.
reason-homonym = La parola è già sul foglio: deve indicare un’altra cosa.
reason-letter-lent = L’iniziale giusta è solo in una parola aggiunta.
reason-letter-misspelt = Scritta bene, inizierebbe con un’altra lettera.
reason-letter-by-ear = Scritta bene, inizierebbe con la lettera giusta.
reason-letter-behind = Il nome della cosa inizia con la lettera giusta.
reason-letter-in-digits = Letto ad alta voce, il numero inizia con la lettera giusta.
reason-verdict-same = uguali
reason-verdict-ask = da votare
reason-verdict-different = diverse

fate-unique = unica
fate-shared = in comune con { $others }
fate-repeats = ripete { $first }
fate-repeat = doppione
fate-wrong-letter = non inizia per { $letter }
fate-article = non inizia per { $letter }: l’articolo non conta
fate-lone-letter = una lettera sola
fate-rejected = bocciata
fate-pending = in attesa del voto
fate-shared-with-many = in comune con { count-players }
fate-perhaps = forse { $meant }
fate-and-spelling = { $fate }; { $spelling }

## The vote

motion-same = { $words } sono la stessa parola?
motion-counts = { $words } vale?
motion-counts-for = { $words } vale per { $player }?
motion-counts-times = { $words } vale { $uses } volte per { $player }?
motion-word-of = { $word } sul foglio di { $player }

ruling-tie-joins = ({ $pro } a { $against }: in parità sono una parola sola)
ruling-tie-rejects = ({ $pro } a { $against }: in parità, niente punti)
ruling-hands = ({ $pro } a { $against })
ruling-same = { $words } sono la stessa parola
ruling-two-different = { $words } sono due parole diverse
ruling-all-different = { $words } sono parole diverse
ruling-counts = { $words } vale
ruling-void = { $words } non vale
ruling-counts-times = { $words } vale { $uses } volte per { $player }
ruling-counts-for = { $words } vale per { $player }
ruling-void-times = { $words } non vale { $uses } volte per { $player }
ruling-void-for = { $words } non vale per { $player }

vote-more-rulings = … e ancora { count-rulings }.
vote-recorded = Registrato: { $ruling }.
vote-dropped = Annullato: { $ruling }.
vote-nothing-to-record = Niente da registrare.
vote-no-points-move = I punti non cambiano.
vote-points-move = Punti: { $moves }.
vote-suggested = Per l’arbitro, { $answer }.
vote-stake = { $why } { count-points } in palio. { $suggestion }
vote-counts-as = { $decision }, come { $word }
vote-ticked-counts = Con la spunta: la parola vale.
vote-unticked-void = Senza spunta: la parola non vale.
vote-ticked-same = Con la spunta: è la stessa parola.
vote-unticked-different = Senza spunta: sono due parole diverse.
vote-unticked-ask-each = Senza spunta: si votano una per una.
vote-challenged-by = Contestata da { $name }.
vote-challenged-by-host = Contestata da chi conduce.
vote-also-holds-for = Se è la stessa parola, la risposta vale anche per { $near }.
vote-rescue-by = Non dà punti, e { $name } chiede di votare.
vote-rescue-by-host = Non dà punti, e chi conduce chiede di votare.
vote-joined-by = Per { $name } sono una parola sola.
vote-joined-by-host = Per chi conduce sono una parola sola.
vote-parted-by = Per { $name } sono due parole.
vote-parted-by-host = Per chi conduce sono due parole.
vote-checklist-title = Turno { $round }: siete d’accordo?
vote-question-title = Turno { $round }: domanda { $number } di { $of }
vote-challenge-title = Turno { $round }: contestazione
vote-was-it-letter = Avete giocato il turno con la lettera { $seen }?
vote-hands-on-pair =
    Quanti giocatori su { $voters } dicono che sono due parole diverse?
    Gli altri contano come contrari. In parità, sono una parola sola.
vote-hands-on-several =
    Quanti giocatori su { $voters } dicono che sono parole diverse?
    Gli altri contano come contrari. In parità, sono una parola sola.
vote-hands-on-word =
    Quanti giocatori su { $voters } dicono che vale?
    Gli altri contano come contrari. In parità, non vale.
vote-roll-call = Che ne dice { $voter }? Per fare punti serve la maggioranza assoluta.
vote-which-word = Digita una parola da contestare o ripescare, o `penna x2` se indica due cose.
vote-every-writer = Tutti quelli che l’hanno scritta
vote-whose-word = Di chi è la parola?
vote-which-rescue = Quale parola mettere al voto?
vote-join-title = Turno { $round }: una parola o due?
vote-which-to-join = Digita una delle parole. Sceglierai l’altra da un elenco.
vote-nothing-to-join = { $word } non dà punti, o non ci sono parole a cui unirla o da cui separarla.
vote-which-motion = Che cosa mettere al voto?
vote-which-ruling = Quale decisione annullare?

phrases-own = «barca a vela» è una parola a sé
phrases-head = «barca a vela» conta come «barca»
phrases-not-set = da decidere: «barca a vela» è solo «barca»?
phrases-recorded = Registrato per tutta la partita: { $example }.
phrases-chosen = Per tutta la partita, { $example }
phrases-dropped = La regola sulle espressioni è annullata.
phrases-question = Un nome più preciso conta come la parola base?
phrases-more = … e ancora { $more }
phrases-advice = Per il regolamento è una parola a sé. La risposta vale per tutti i turni.
phrases-title = Turno { $round }: una regola per tutta la partita
phrases-grounds =
    { $pairs ->
        [one] Una regola da scegliere.
       *[other] Una regola per { $pairs } casi.
    }

## Results, in a terminal or on a page

column-unique = Uniche
column-shared = In comune
column-void = Nulle
column-place = Vittorie
column-share = Quota
column-points = Punti
column-total = Totale
column-team = Squadra
column-mean = Media
# Add a new title to `report-columns` in keywords.txt, so that a saved table is not scored.
column-player = Giocatore
column-word = Parola
column-why = Perché
column-to-find = Da trovare
column-where = Dove
column-round = Turno
column-letter = Lettera
column-rank = Pos.
column-players = Giocatori
column-in-round = T{ $number }
column-games = Partite
column-in-heat = F{ $number }
column-verdict = Verdetto
column-reason = Motivo
column-away = Assenze
column-members = Membri
column-heat = Fase
column-table = Tavolo
column-letters = Lettere
column-game = Partita

# Add a new wording to `report-footers` in keywords.txt, so that a saved page is not scored.
result-footer = Realizzato con kaleidos, un arbitro per i giochi di parole.
result-provisional = (dati provvisori)

score-title = Turno { $number }, lettera { $letter }
score-words = Le parole
score-rounds-title = Turni { $numbers }
score-sheet-awaited = Aspettiamo { $awaited }: senza foglio, per ora sono 0 punti.
score-unique-words = Parole uniche, { count-points } l’una
score-shared-words = Parole in comune, { count-points } l’una
score-no-points = Senza punti
score-merges = Contate come una parola sola
score-stake = { count-points } in palio per { $players }.
score-questions = Domande aperte
score-unknown-word = non è nel dizionario
score-no-sheet = Nessun foglio consegnato.
score-empty-sheet = Nessuna parola sul foglio.
score-slip-sum = { count-points } in questo turno, { $total } in tutto.
score-questions-and-suggestions = Domande aperte, e il parere dell’arbitro
score-more-questions = … e ancora { $more }; --words mostra tutto.
score-same-word = { $words }?
score-how-to-vote = Per decidere:{ $command }
score-shared-unknown = In comune, ma non nel dizionario:
score-more-players = … e ancora { count-players }; --words mostra tutto.
score-more-words = … e ancora { $more } (vedi --words)

standings-final = Classifica finale
standings-so-far = Classifica dopo il turno { $last } di { $of }
standings-nobody = Non ha ancora giocato nessuno.
standings-mean = una media di { $mean }
standings-winners =
    { $count ->
        [one] { $names } vince con { $points }!
       *[other] { $names } vincono a pari merito con { $points }!
    }
standings-provisional-winners =
    { $count ->
        [one] { $names } per ora vince con { $points }.
       *[other] { $names } per ora vincono a pari merito con { $points }.
    }
standings-leaders =
    { $count ->
        [one] { $names } è in testa con { $points }.
       *[other] { $names } sono in testa con { $points }.
    }
standings-some-sheets = Sono contati solo alcuni fogli del turno { $number }: i totali possono cambiare.
standings-unsettled-files = I totali possono cambiare a causa di { $names }, finché il problema non è risolto o il turno { $number } non è chiuso.
standings-open-round = Il turno { $number } ha { count-questions }: i totali possono cambiare.
standings-honours = Primati
standings-by-round = I punti di ogni turno
standings-teams-heading = Squadre
standings-chart-of-totals = I totali, turno per turno
standings-chart-of-teams = Le squadre, turno per turno
standings-chart-of-means = Le medie, turno per turno
standings-chart-legend = Un grafico a testa. La fascia va dal punteggio più basso al più alto.
standings-most-unique = Record di parole uniche
standings-best-round = Il turno migliore
standings-name-in-round = { $name } (turno { $round })
standings-longest-word = La parola unica più lunga
standings-most-shared = La parola scritta da più giocatori
standings-team-name = «{ $name }»
standings-teams =
    { $count ->
        [one] La squadra { $teams }
       *[other] Le squadre { $teams }
    }

tournament-title = Torneo di { count-games }, classifica per { $key }
tournament-words-title = Torneo di { count-games }: tutte le parole
tournament-legend-place = Vittorie: avversari battuti, da 0 a 1 per partita; un pareggio vale metà.
tournament-legend-share = Quota: i punti divisi per la media del tavolo; di norma, 1 per partita.
tournament-legend-heat-place = { $column }: le vittorie nella fase { $heat }.
tournament-legend-heat-share = { $column }: la quota nella fase { $heat }.
tournament-legend-heat-points = { $column }: i punti nella fase { $heat }.
tournament-open-games = * Provvisorio: una domanda o un file è in sospeso in { $games }.
tournament-incomplete = La classifica può ancora cambiare: manca un foglio o un tavolo, o i tavoli non hanno giocato alle stesse condizioni.
tournament-figures = I numeri
tournament-leaders =
    { $count ->
        [one] { $names } è al primo posto.
       *[other] { $names } sono al primo posto a pari merito.
    }
tournament-ranking = Classifica

## Pictures

pictures-built-in = incluse
pictures-box = quelle della scatola
pictures-folder = quelle di una cartella
pictures-which-folder = In quale cartella sono le immagini?
picture-opened = Apertura di { $file }
picture-not-opened = Nessun programma ha aperto l’immagine. Apri { $file } in un browser.
picture-title = Immagine del turno { $number }
picture-other-things = Altre cose
picture-found =
    { $found ->
        [one] { $found } cosa trovata su { $total }
       *[other] { $found } cose trovate su { $total }
    }
picture-missed = { $count }. Nessuno ha visto il resto
picture-missed-alone = { $count }. Ecco il resto
picture-has-it = L’arbitro lo vede { $place }, e propone di sì.
picture-ninth =
    { $ninth ->
        [1] in alto a sinistra
        [2] in alto
        [3] in alto a destra
        [4] a sinistra
       *[5] al centro
        [6] a destra
        [7] in basso a sinistra
        [8] in basso
        [9] in basso a destra
    }

## `seat`

seat-no-repeat = Nessuno incontra due volte lo stesso avversario.
seat-pairs-meet-twice =
    { $pairs ->
        [one] Una coppia di giocatori si incontra due volte.
       *[other] { $pairs } coppie di giocatori si incontrano due volte.
    }
seat-repeats = Coppie di giocatori che si incontrano più volte: { $pairs }, con { $meetings } incontri ripetuti in tutto.
seat-done =
    Il piano è in { $folder }: { count-players }, { count-heats } da { count-tables }. { $repeats }
    Per iniziare la fase, vedere le lettere e fare la classifica:{ $commands }
seat-heats-not-begun = le fasi non ancora iniziate non contano: { $heats }.
seat-games-not-begun = le partite non ancora iniziate non contano: { $games }.
seat-loose-sheets = ciò che non è in nessun turno non conta: { $paths }. Metti ogni foglio nella cartella del suo turno, come round1.
seat-later-game = questa partita non conta, perché si trova dentro un’altra. Per contarla, indica anche la sua cartella.
seat-other-letter = il turno { $round } ha avuto la lettera { $letter }, mentre in { $usual } era { $other }. Con lettere diverse i punti non si possono confrontare: rigiocate quel turno.
seat-other-points = una parola unica vale { $unique } e una in comune { $shared }, contro { $usual_unique } e { $usual_shared } in { $usual }. Dai ai due tavoli gli stessi [points] in kaleidos.toml.
seat-counts-twice = { $name } conta due volte nella stessa fase, in { $games }. Se sono due persone, rinominane una. Altrimenti tieni i suoi fogli a un solo tavolo, e segna la sua assenza all’altro.
seat-seated-though-away = la nuova fase comprende { $players }, nonostante l’assenza alla fine della fase { $heat }. Per escludere qualcuno, elimina la cartella della nuova fase e rifalla con --drop.
seat-early-ranking = la fase { $heat } segue una classifica che può ancora cambiare, perché una partita non è finita o ha qualcosa in sospeso. Per rifarla più tardi, prima elimina la cartella heat{ $heat }.
seat-player-count = una fase richiede da 2 a { $limit } giocatori, e questa ne avrebbe { $count }. Controlla i nomi.
seat-lone-seat = con { $players } giocatori e tavoli da 2, uno resterebbe da solo. Usa --table-size 3.
seat-short-deck = una partita da { count-rounds } richiede altrettante lettere, e il mazzo ne ha solo { $cards }. Riduci --rounds, o escludi meno lettere con --without.
seat-too-many-heats = un torneo può avere al massimo { $limit } fasi. Iniziane un altro in una nuova cartella.
seat-several-names = { $text } può essere un giocatore o più di uno. Metti un nome per riga, senza virgole, punti e virgola o tabulazioni.
seat-not-listed = { $name } è in una squadra, ma non tra i giocatori.{ $hint } Correggi uno dei due elenchi.
seat-not-seated = { $name } non è a nessun tavolo della fase { $heat }.{ $hint } Correggi il nome. Chi arriva tardi si aggiunge con `kaleidos players --add`.
seat-nobody-to-drop = impossibile togliere { $name }, che non gioca nella fase { $heat }.{ $hint } Controlla il nome.
seat-already-seated = { $name } gioca già. Dai nomi diversi agli omonimi: maiuscole e accenti non bastano a distinguerli.
seat-two-tables = { $name } compare ai tavoli { $first } e { $second }. Usa `kaleidos players --away` nella cartella del tavolo che ha lasciato o, se sono due persone, rinominane una nella cartella del suo tavolo.
seat-uneven-rounds = { $first } è al turno { $one } e { $second } al turno { $other }, ma queste parole sono per entrambi i tavoli. Pesca la lettera al tavolo rimasto indietro, o indica il turno con --round.
seat-plan-exists = questa cartella ha già un piano, che resta com’è. Indica un’altra cartella, o aggiungi una fase:{ $command }
seat-in-the-way = questo nome serve alla nuova fase. Sposta il file o la cartella, o indica un’altra cartella per il torneo.
seat-no-plan = qui non c’è il piano di un torneo. Controlla il nome, o creane uno:{ $command }
seat-missing-tables = questa fase aveva { count-tables }, e ora ne ha { $found }. Rimetti le cartelle che mancano o, se un tavolo è stato annullato, riduci `tables` in heat.toml.
seat-twin-folders = { $both } hanno lo stesso numero. Rinomina una delle cartelle, o spostala altrove.
seat-misnamed = questa cartella deve chiamarsi { $word } più un numero, come { $word }3. Rinominala o, se è una copia, spostala altrove.
seat-not-a-tournament = questa è la cartella di una sola partita o di una sola fase. Indica quella del torneo, o una nuova.
seat-not-a-game = { $folder } contiene i tavoli di un torneo, e non è una partita. Lavora nella cartella di un tavolo, come { $table }. `draw`, `import`, `vote` e `close` funzionano anche in quella di una fase. Per la classifica:{ $command }
seat-no-game-begun = nessuna partita è iniziata in { $folders }, quindi non c’è classifica. Prima giocate un turno.
seat-plan-title = Disposizione ai tavoli
seat-table-number = Tavolo { $number }
seat-letters-title = Le lettere, per chi organizza
seat-heat-number = Fase { $number }
seat-find-your-table = Trova il tuo tavolo

## Commands for a whole heat or tournament

heat-drawn = Turno { $number }: lettera { $letter }, registrata a { count-tables }.
heat-redrawn = Turno { $number }: lettera { $letter } al posto di { $old }, registrata a { count-tables }.
heat-after-drawing = Ora importa le parole di tutti da una chat o da un modulo, poi vota:{ $commands }
heat-at-tables =
    { $count ->
        [one] Al tavolo { $numbers }.
       *[other] Ai tavoli { $numbers }.
    }
heat-and-table = Fase { $heat }, tavolo { $table }
heat-phrases-title = Turno { $round }: una regola per tutti i tavoli della fase
heat-phrases-recorded = Registrato per tutta la fase: { $example }.
heat-all-asked = Turno { $round }: tutte le domande sono state fatte
heat-all-settled = Nessuna domanda aperta nel turno { $number }. Per la classifica della fase:{ $command }
heat-no-words-yet = il turno { $round } non ha ancora parole a { $tables }, quindi questo voto non vale lì. Ripeti ogni decisione quando arrivano quei fogli.
heat-known-name = { $name } compare già nella fase { $heat }, e la classifica conterà una sola persona. Se sono due, usa --away, e aggiungi chi arriva con un altro nome.
heat-earlier-questions = il turno { $round } ha ancora una domanda aperta a un tavolo rimasto indietro:{ $command }
heat-unshared-ruling =
    { $count ->
        [one] la decisione di un altro tavolo su { $words } non vale al tavolo { $numbers }. Per estenderla a tutta la fase:{ $command }
       *[other] la decisione di un altro tavolo su { $words } non vale ai tavoli { $numbers }. Per estenderla a tutta la fase:{ $command }
    }
heat-over = la fase { $heat } ha giocato tutti i turni, quindi { $name } non vi ha posto. Per contarvi un foglio in ritardo, usa `kaleidos players --add` nella cartella di un tavolo.
heat-not-renamed = questa partita non è un tavolo del piano, e ha ancora { $old }, che la classifica prende per un’altra persona. Per cambiare il nome anche lì:{ $command }
heat-only-away = { $name } è già nel piano, come assente. Dai un altro nome a un omonimo o, per il suo rientro:{ $command }
heat-tables-behind = il turno { $round } è iniziato, ma non a { $behind }. Per dare la sua lettera a tutti i tavoli:{ $command }
heat-uneven-letters = { $first } pescherebbe { $one } e { $second } pescherebbe { $other }, perché hanno impostazioni o lettere passate diverse. Indica la lettera comune con --letter.
heat-no-words = nessun tavolo di questa fase ha ancora parole. Raccogli prima i fogli.
heat-no-words-in-round = nessun tavolo di questa fase ha parole nel turno { $round }. Controlla il numero, o raccogli prima i fogli.
heat-no-table-has-both = nessun tavolo ha insieme { $both }. Le parole si confrontano solo nello stesso tavolo: controlla come sono scritte.
heat-open-questions = non si può chiudere il turno { $round } con domande aperte a { $tables }. Prima bisogna votare:{ $command }
heat-seated-elsewhere = { $name } è già al tavolo { $table } della fase { $heat }. Dai un altro nome a un omonimo. Per spostare chi non ha ancora giocato, usa prima `kaleidos players --away` nella cartella di quel tavolo.
heat-no-round-left = per { $name } non resta nessun turno nelle fasi del piano. Per cambiare chi gioca la prossima, passa --add o --drop a `kaleidos seat --next`.
heat-rename-at-table = la classifica riconosce { $old } dal nome in tutte le fasi, quindi cambialo nella cartella del torneo:{ $command }

## The comments of a new kaleidos.toml or heat.toml

settings-title = Impostazioni della partita, tutte facoltative. Togli un # per usare l’esempio.
settings-lang = La lingua delle parole: "fr", "en", "es", "it" o "de". Se manca, viene rilevata.
settings-length = Il numero di turni, e la durata della clessidra.
settings-without = Le lettere da togliere dal mazzo.
settings-seed = Con lo stesso numero qui e lo stesso mazzo, i tavoli pescano le stesse lettere.
settings-pictures = "built-in" crea un’immagine per ogni turno. Oppure "box", o una tua cartella.
settings-letters = La lettera di ogni turno, uguale a tutti i tavoli della fase.
settings-players = Se i giocatori sono elencati, il foglio di chiunque altro è un errore.
settings-phrases =
    Un nome più preciso (barca a vela) è una parola a sé, "own", o conta come quella base, "head".
    Se manca, lo si decide al voto.
settings-team-score = Per squadre più o meno numerose: conta la media per giocatore, non la somma.
settings-points = Per una parola che nessun altro ha, e per una in comune.
settings-teams = Una squadra somma i punti dei suoi membri.
settings-example-team = Rossi
settings-heat-title = Una fase di un torneo. Giocatori e lettere di ogni tavolo sono nel suo kaleidos.toml.
settings-table-size = Il massimo di giocatori per tavolo. Vale anche per la fase successiva.
settings-tables = Il numero di tavoli, per accorgersi se manca una cartella.

## After a double click

launcher-click-to-resume = La partita è salvata. Per riprenderla, riapri kaleidos.
launcher-enter-closes = Premi Invio per chiudere questa finestra.
# What a new game's folder is called, before its number.
launcher-folder-name = partita
launcher-all-kept-in = Le tue partite sono in { $folder }.
launcher-title = Ti diamo il benvenuto in kaleidos
launcher-new-game = Inizia una nuova partita
launcher-look-again = Rivedi { $name }
launcher-go-on = Riprendi { $name }
launcher-at-round = turno { $round } di { $of }
launcher-finished = finita
launcher-unreadable = c’è qualcosa da correggere
launcher-how-to-play = Come giocate?
launcher-on-phones = Con i telefoni
launcher-on-phones-detail = ognuno scrive sul suo, sullo stesso Wi-Fi
launcher-on-paper = Su carta
launcher-on-paper-detail = le liste si digitano poi su questo computer

## `play`, `enter` and the hourglass

set-up-names = Chi gioca? Un nome per riga. Digita il numero di una riga per correggerla.
set-up-title = Kaleidos: nuova partita
set-up-needs-a-player = Serve almeno un giocatore.
set-up-letters-left-in = nel mazzo
set-up-letters-taken-out = escluse: { $letters }
set-up-item-start = Inizia la partita
set-up-item-rounds = Turni
set-up-item-glass = Clessidra
set-up-item-letters = Lettere difficili
set-up-item-teams = Squadre
set-up-item-phrases = Espressioni
set-up-item-pictures = Immagini
set-up-item-language = Lingua
set-up-language-detected = quella dei fogli
set-up-no-teams = nessuna
set-up-how-many-rounds = Quanti turni, da 1 a { $most }?
set-up-letters-wanted = Digita lettere dalla A alla Z, e lasciane almeno una nel mazzo.
set-up-which-letters-out = Quali lettere togliere dal mazzo? Lascia vuoto per tenerle tutte.
set-up-which-teams = Una squadra per riga: il nome, poi i numeri dei giocatori (`Rossi 1 3`).
set-up-team-wanted = Digita il nome della squadra, poi i numeri presi dall’elenco dei giocatori.

play-resume = La partita è salvata. Per riprenderla:{ $command }
play-round-with-letter = Turno { $round } di { $of }, lettera { $letter }
play-round = Turno { $round } di { $of }
play-trouble-title = C’è qualcosa da correggere
play-first-picture = Mettete un’immagine dove tutti possano vederla.
play-next-picture = Per il turno { $number }, mettete una nuova immagine dove tutti possano vederla.
play-picture-opens = L’immagine si apre in un’altra finestra. Tenete questa in vista, per la lettera.
play-round-is-open = Il turno { $number } è già iniziato.
play-which-card = Premi il tasto della lettera che è sulla carta.
play-item-letter = lettera { $letter }
play-item-round = Turno { $number }
play-which-round = A quale turno tornare, per un foglio in ritardo o un’altra decisione?
play-mend-and-wait = Dopo la correzione, la partita riprende da sola.
play-warnings-title = Da controllare
play-number-wanted = Digita un numero da { $least } a { $most }.
play-page-number = Pagina { $page } di { $of }
play-turn-the-page = [↑ ↓] cambia pagina

glass-time-is-up = Tempo scaduto. Giù le penne!
glass-stopped = La clessidra è stata fermata.
glass-letter = Lettera { $letter }
glass-turn = giro { $flip } di { $flips }
glass-paused = IN PAUSA
glass-last-seconds = ultimi secondi!
glass-get-ready = Preparatevi…
# In large characters, which are A to Z alone.
glass-stop = STOP

gather-away = non gioca questo turno
gather-help = Leggi ad alta voce, scegli un giocatore per digitare il suo foglio, o aggiungi file come { $file }.
gather-read-aloud = Leggi le liste ad alta voce
gather-awaited = in attesa…
gather-bad-sheet = ✗ da correggere
gather-score = Conta i punti
gather-score-without = Conta i punti senza aspettare { count-sheets }
gather-correct-sheet = { $player } ha già consegnato. Mostrare il foglio e correggerlo?
gather-whose-sheet = { $gone } non è più nella partita. Di chi sono queste parole?
gather-add-stranger = { $player } non partecipa a questa partita. Aggiungere il suo nome?

typing-not-saved = Il foglio che stavi digitando non è stato salvato.
typing-leave = Uscire senza salvare quello che hai digitato?
typing-title-with-letter = { $player }: turno { $round }, lettera { $letter }
typing-title = { $player }: turno { $round }
typing-add-instead = È appena arrivato un suo foglio. Se salvi, aggiungi queste parole a quelle.
typing-help =
    Una parola per riga, o il suo numero per correggerla. Gli altri non guardino!
    Una parola per due cose? Precisa tra parentesi: penna (piuma), penna (biro).
typing-review = Premi ancora Invio per salvare { count-words }.

aloud-credited = { $word } per { $players }.
aloud-already = { $word } conta già per { $players }.
aloud-repeat = { $word } ripete { $first } per { $players }: niente punti.
aloud-shared = In comune con { $others }.
aloud-wrong-letter = Non inizia per { $letter }.
aloud-unknown = Non è nel dizionario.
aloud-help =
    Digita ogni parola letta, poi i numeri degli altri che l’hanno: gatto 2 4
    Una parola per due cose? Precisa tra parentesi: penna (piuma) 3
aloud-reader = Legge { $player }:
aloud-did-they-play = { $player } non ha parole. Ha giocato questo turno?
aloud-stray-number = Metti uno spazio prima dei numeri, o un punto dopo se fanno parte della parola.
aloud-name-for-number = Digita { $number } per { $player }. Se il nome è nella parola, chiudi con un punto.
aloud-no-such-number = Nessuno ha il numero { $number }. Se fa parte della parola, aggiungi un punto dopo.
aloud-taken-back = Annullato: { $text }.

## Keys. A single letter in brackets is the key to press, and must be free on its screen

key-choose = [Invio] scegli
key-move = [↑ ↓] spostati
key-go-on = [Invio] continua
key-next-page = [Invio] pagina successiva
key-confirm = [Invio] conferma
key-finish = [Invio] fine
key-back = [Esc] indietro
key-cancel = [Esc] annulla
key-yes = [s] sì
key-no = [n] no
key-quit = [q] esci
key-draw-and-turn = [Invio] pesca una lettera e gira la clessidra
key-draw = [l] solo la lettera
key-card = [c] carta della scatola
key-picture = [v] vedi l’immagine
key-players = [g] giocatori
key-revisit = [r] rivedi un turno
key-leave = [Esc] classifica
key-add-player = [a] aggiungi un giocatore
key-rest = [Invio] metti in pausa
key-bring-back = [Invio] fai rientrare
key-rename = [r] rinomina
key-turn-glass = [Invio] gira la clessidra
key-skip-glass = [p] passa ai fogli
key-redraw = [a] altra lettera
key-pause = [Spazio] pausa
key-unpause = [Spazio] riprendi
key-turn-again = [r] rigira
key-stop = [q] ferma
key-back-to-letter = [c] clessidra
key-end-list = [Invio] su riga vuota: fine
key-save = [Invio] salva
key-complete = [Tab] completa
key-next-reader = [Invio] su riga vuota: prossimo lettore
key-last-reader = [Invio] su riga vuota: conta i punti
key-reader = [↑ ↓] lettore
key-take-back = [Ctrl-Z] annulla
key-take-all = [Invio] conferma tutto
key-tick = [Spazio] cambia la spunta
key-ask-each = [u] una per una
key-tally = [m] mani alzate
key-one-by-one = [Tab] chiedi a uno alla volta
key-count-now = [Invio] conta subito
key-skip = [p] passa
key-undo = [i] indietro
key-ask-again = [Invio] vota le domande saltate
key-standings = [Invio] classifica
key-challenge = [c] contesta
key-join = [u] unisci o separa
key-rescue = [r] ripesca
key-rulings = [d] annulla una decisione
key-sheets = [f] fogli
key-back-to-sheets = [Invio] torna ai fogli
key-on-phones = [Tab] gioca con i telefoni
key-start-round = [Invio] inizia un turno
key-resume-vote = [Invio] vota sul turno giocato
key-ring-bell = [Invio] ferma ora
key-end-vote = [Invio] chiudi il voto
key-take-late-list = [p] prendi per buona la lista
key-decline-late-list = [n] non accettarla
key-play-again = [r] rigioca
key-big-screen = [s] schermo grande
key-other-address = [i] altro indirizzo
key-other-language = [l] lingua
key-other-pictures = [m] immagini
key-code = [c] codice

## `host`: its terminal, and the requests that it refuses

host-screen-address =
    Lo schermo grande è all’indirizzo:
    { $address }
host-window-too-small = Allarga questa finestra per vedere il codice.
host-page-address = La pagina della partita: { $address }
host-lobby = Con i telefoni: turno { $round } di { $of }
host-scan = Sullo stesso Wi-Fi, inquadra o digita:
host-words-in = Le parole sono in { $lang }.
host-pictures = Immagini: { $source }.
host-nobody-yet = Non c’è ancora nessuno.
host-players = { count-players }: { $names }
host-no-network = Nessun telefono raggiunge questo indirizzo. Collegati a una rete, e non usare --bind su loopback.
host-cannot-connect =
    Se i telefoni non si collegano:
    - Cambia indirizzo con [i]: questo può essere di una VPN.
    - Consenti kaleidos nel firewall.
    - Un Wi-Fi per ospiti può isolare i dispositivi: usa un hotspot.
    - Su Android, disattiva i dati mobili.
host-kept-in = Questa partita è salvata in { $folder }.
host-done = Liste consegnate: { $done } su { $of }
host-ballots = sì { $pro }, no { $against }
host-no-ballot = se nessuno vota: { $answer }
host-no-question = Nessuna domanda aperta. I giocatori possono contestare una parola.
host-you-decide = Decidi tu, sullo schermo grande.
host-phones-decide = I giocatori votano dal telefono.
host-waiting-for = Aspettiamo { $names }.
host-vote-title = Turno { $round }: il voto
late-list = { $player }, turno { $round }: lista arrivata a tempo scaduto.
late-list-adds = In più: { $words }.
late-list-drops = In meno: { $words }.
host-keep-page = Per una pagina da mostrare, stampare o inviare:{ $command }
host-stopped = È tutto salvato. Per riprendere, con lo stesso indirizzo e gli stessi posti:{ $command }

server-already-running = `kaleidos host` è già attivo su questa partita. Usa quello, o prima fermalo.
server-port-taken = un altro programma usa questa porta. Fermalo, o scegline un’altra con --port.
server-no-such-address = non è un indirizzo di questo computer. Indicane un altro, o togli --bind.
server-port-denied = accesso negato. Indica con --port un numero sopra 1023.
server-cannot-listen = impossibile mettersi in ascolto su { $address }: { $why }
server-cannot-start = impossibile avviare il server: { $error }
server-bad-file = questo file è danneggiato, o viene da una versione più recente. Eliminalo: fogli e decisioni restano, e i telefoni rientrano da un nuovo indirizzo.
server-no-pictures = questa cartella non ha immagini JPEG, PNG o WebP da mostrare. Aggiungine qualcuna, o scegli altre immagini.
server-no-picture-folder = la cartella { $folder } non esiste. Le immagini sono "built-in", "box" o una tua cartella.

refusal-bad-name = questo nome non va bene. Usa solo lettere e spazi, al massimo { $limit }.
refusal-seated = { $player } ha già un posto. Scegli un altro nome o, se sei tu, chiedi a chi conduce di liberarlo.
refusal-has-sheet = { $player } ha già consegnato un foglio per questo turno. Se sei tu, entra quando scade il tempo.
refusal-both-seated = { $old } e { $new } hanno un telefono a testa. Se sono la stessa persona, libera sullo schermo grande il posto che non serve più, poi rinomina di nuovo.
refusal-sheet-changed = il foglio di { $player } è cambiato da quando l’hai aperto. Copia le tue correzioni e riaprilo.
refusal-locked = la partita è chiusa ai nuovi arrivi. Chiedi a chi conduce di aprirla.
refusal-full = i posti sono { $limit }, tutti occupati. Chiedi a chi conduce di togliere un giocatore.
refusal-no-seat = non hai un posto in questa partita. Prima devi entrare.
refusal-nobody-there = non c’è ancora nessuno. Fai inquadrare il codice ai giocatori.
refusal-not-writing = quel turno non è in corso. Mostra le tue parole a chi conduce, che può aggiungerle.
refusal-no-such-question = questa domanda non è più aperta.
refusal-host-decides = in questa partita decide chi conduce.
refusal-nothing-to-challenge = un voto su { $word } non cambierebbe nulla.
refusal-decided = su { $word } si è già deciso. Chi conduce può annullare la decisione.
refusal-too-many-challenges = troppe contestazioni aperte: al massimo { $each } per giocatore e { $in_all } in tutto. Chiedi a chi conduce di deciderne qualcuna.
refusal-bad-team = il nome di una squadra può avere al massimo { $limit } caratteri.
refusal-bad-setting = indica da 1 a 86400 secondi e lettere dalla A alla Z da escludere. I turni non possono essere più delle lettere che restano.
refusal-too-few-rounds = la partita è già al turno { $begun }. Indica almeno altrettanti turni.
refusal-done-in-part = L’operazione è riuscita solo in parte. Risolto il problema, ripetila.
refusal-not-found = a questo indirizzo non c’è nulla. Inquadra il codice, o digita per intero l’indirizzo che ha accanto.
refusal-wrong-method = questo percorso richiede un altro metodo.
refusal-foreign = la richiesta indica un altro host o un altro sito. Usa l’indirizzo accanto al codice.
refusal-bad-request = il corpo non è il JSON previsto da questo percorso: { $detail }.
refusal-too-large = una richiesta può avere al massimo { $kibibytes } KiB. Invia meno dati.
refusal-too-fast = troppe richieste. Aspetta un momento e riprova.
refusal-stalled = la richiesta ha impiegato troppo ad arrivare. Riprova.
refusal-stopping = il server si è fermato. Avvia di nuovo `kaleidos host`.

## Phones and the big screen. These messages take arguments, and a plural by $count, but no other message

script-failed = Il gioco non è partito su questa pagina. Ricaricala, e controlla che JavaScript sia attivo. Se questo messaggio resta, il browser è troppo vecchio: usa Chrome 68, Safari 13, Firefox 78 o una versione successiva, o gioca su carta.
page-offline = Offline. Riconnessione…
page-not-sent = Invio non riuscito. Riprova.
page-close = Chiudi
page-cancel = Annulla
page-confirm = Conferma
page-add = Aggiungi
page-yes = Sì
page-no = No
page-name = Nome
page-team = Squadra
page-player = Giocatore
page-players = Giocatori
page-round = Turno { $round } di { $of }
page-letter = Lettera { $letter }
page-picture = Immagine
page-zoom-in = Ingrandisci
page-zoom-out = Riduci
page-waiting = Aspettiamo gli altri.
page-waiting-for = Aspettiamo { $names }.
page-waiting-count = Aspettiamo { $count } giocatori.

page-your-name = Il tuo nome
page-join = Entra nella partita
page-pick-name = Oppure sei…
page-locked = La partita è chiusa ai nuovi arrivi.
page-watch = Guarda senza giocare, su una TV
page-welcome = Ciao, { $name }!
page-wrong-name = Nome sbagliato?
page-starting-soon = Si inizia quando chi conduce dà il via, o quando tutti sono pronti.
page-host-starts = Chi conduce darà il via quando ci sarete tutti.
page-ready-to-start = Ci siamo: per me si parte
page-how-to-play = Scrivi tutte le cose che vedi nell’immagine e che iniziano con la lettera estratta. Le parole che hai solo tu valgono di più.
page-game-length =
    { $count ->
        [one] Un turno da { $seconds } s.
       *[other] { $count } turni da { $seconds } s.
    }
page-choose-team = Gioca in squadra
page-change-team = Cambia squadra
page-your-team = La tua squadra
page-new-team = Una nuova squadra
page-no-team = Senza squadra
page-in-team = La tua squadra: { $team }.
page-code = Codice QR dell’indirizzo per i giocatori
page-show-code = Mostra il codice
page-scan = Sullo stesso Wi-Fi, inquadra il codice o digita:
page-no-network = Nessun telefono raggiunge questo indirizzo: non è su nessuna rete.
page-nobody = Non c’è ancora nessuno
page-player-count =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
page-words-in = Le parole sono in
page-pictures = Immagini
page-pictures-built-in = incluse
page-pictures-box = quelle della scatola
page-pictures-folder = quelle di una cartella
page-which-folder = In quale cartella sono le immagini?
page-folder-path = Il suo percorso su questo computer
page-letters-out = Senza { $letters }.
page-host-decides = Decide chi conduce.
page-phones-decide = Votano i giocatori.
page-kept-in = Questa partita è salvata in { $folder }.
page-resume-vote = Vota sul turno { $round }, già giocato
page-teamless = Per vincere serve una squadra. Senza squadra: { $names }.
page-fill-teams =
    { $count ->
        [one] Metti nella squadra più piccola
       *[other] Metti nelle squadre più piccole
    }
page-choose-teams = Scegli
page-unequal-teams = Le squadre hanno da { $smallest } a { $largest } giocatori: le più numerose sono avvantaggiate.
page-rank-by-mean = Usa la media
page-ranked-by-mean = Per le squadre conta la media.
page-page = Pagina { $page } di { $of } ▸
page-start-round = Inizia il turno { $round }

page-get-ready = Preparatevi…
page-paused = In pausa
page-time-up = Tempo scaduto!
page-time-left = Tempo rimasto
page-a-word = Una parola
page-tap-here = Tocca qui…
page-word-in = Parola con la { $letter }…
page-saved =
    { $count ->
        [one] { $count } parola salvata
       *[other] { $count } parole salvate
    }
page-saving =
    { $count ->
        [one] { $count } parola, invio…
       *[other] { $count } parole, invio…
    }
page-offline-words =
    { $count ->
        [one] Offline: { $count } parola
       *[other] Offline: { $count } parole
    }
page-done = Ho finito
page-done-unheard = Fatto. La tua lista partirà appena torna la rete.
page-keep-writing = Continua
page-edit = Modifica
page-remove-word = Togli { $word }
page-put-back = Rimetti { $word }
page-split = Dividi
page-finish-word = Prima aggiungi o cancella la parola iniziata.
page-your-words = Le tue parole
page-wrong-letter = non inizia per { $letter }
page-article = l’articolo non conta
page-repeat = già nella tua lista
page-run-on = più parole?
page-no-answer = non conta come risposta
page-too-late = Troppo tardi per il turno { $round }: { $words }. Mostra lo schermo a chi conduce, che può completare la tua lista.
page-late-offered = Chi conduce può accettare questa lista.
page-late-declined = Chi conduce ha rifiutato questa lista.
page-more-lists = ancora { $count } in attesa
page-take-list = Accetta la lista
page-decline-list = Rifiuta
page-unsent = Invio non riuscito: { $words }.
page-done-count = Liste consegnate: { $done } su { $of }
page-pause = Pausa
page-unpause = Riprendi
page-turn-again = Rigira la clessidra
page-stop-now = Ferma ora
page-redraw = Altra lettera
page-redraw-title = Pescare un’altra lettera?
page-redraw-text = Il turno ricomincia, e le parole già scritte vengono messe da parte.
page-sound-on = Audio: sì
page-sound-off = Audio: no

page-the-vote = Il voto
page-checklist = Solo da confermare
page-checklist-text = La spunta vuol dire sì. Correggi dove non sei d’accordo.
page-counts = «{ $word }» vale
page-suggested-yes = L’arbitro direbbe di sì.
page-suggested-no = L’arbitro direbbe di no.
page-by-default = proposto
page-settle = Decidi così
page-all-words = Le parole di tutti
page-tap-to-challenge = Tocca una parola per contestarla, unirla a un’altra o separarla.
page-no-words = Nessuna parola da mostrare.
page-unique = Parole uniche
page-shared = Parole in comune
page-void = Senza punti
page-your-void = Le tue parole senza punti
page-no-question = Nessuna domanda aperta. Ogni parola si può contestare, unire o separare.
page-written-by = Scritta da { $names }.
page-not-there = Non è nell’immagine
page-entry-not-there = «{ $word }» non è nell’immagine
page-not-same = Parole diverse
page-pair-not-same = Parole diverse: «{ $first }» e «{ $second }»
page-same-as = Uguale a…
page-same-title = «{ $word }» è la stessa parola di…
page-likeliest = Le più probabili
page-other-words = Le altre parole
page-no-choice = Il tavolo ha già deciso. Chi conduce può annullare la decisione.
page-rescue = Ripesca
page-rescue-title = «{ $word }» dovrebbe valere?
page-rescue-text = Darà punti solo se lo decide il voto.
page-withdraw = Ritira
page-point = Indicala
page-see-where = Vedi dove
page-point-title = Dov’è «{ $word }»?
page-point-text = Tocca dove si trova. Tutti vedranno il tuo segno.
page-click-on = Fai clic su «{ $word }» nell’immagine.
page-show-picture = Mostra l’immagine
page-show-words = Mostra le parole
page-hide-picture = Nascondi l’immagine
page-back-to-vote = Torna al voto
page-ready = Ho finito
page-not-ready = Non ancora
page-unanswered =
    { $count ->
        [one] { $count } domanda senza risposta
       *[other] { $count } domande senza risposta
    }
page-challenged = Si contesta «{ $word }»
page-unseen =
    { $count ->
        [one] Ancora { $count } domanda ▸
       *[other] Altre { $count } domande ▸
    }
page-settled-yes = Deciso: sì
page-settled-no = Deciso: no
page-closed = Domanda chiusa
page-without-sheet = Nessun foglio da { $names }.
page-decisions = Decisioni
page-as-suggested = su parere dell’arbitro
page-undo = Annulla
page-end-vote = Chiudi il voto
page-end-title = Chiudere il voto ora?
page-end-text = Queste richieste del tavolo sono ancora aperte. Con i voti attuali:
page-end-unvoted = nessun voto, non cambia nulla

page-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
page-meant = forse «{ $word }»
page-no-own-words = Nessuna in questo turno.
page-rank = Pos.
page-this-round = Turno
page-total = Totale
page-mean = Media
page-you = tu
page-no-sheet = senza foglio
page-provisional = Provvisorio: una domanda o un file è ancora in sospeso.
page-ready-for-next = Per me si continua
page-see-page = Vedi la pagina della partita
page-save-page = Salva la pagina
page-play-again = Gioca ancora

page-on-paper = su carta
page-seat-freed = posto liberato
page-is-ready = ok
page-asleep = in standby
page-not-joined = non ancora qui
page-away = assente
page-free = Libera il posto
page-change = Nome, squadra
page-remove = Togli
page-remove-title = Togliere { $name }?
page-remove-text = Il suo foglio di questo turno viene messo da parte. I punti dei turni passati restano.
page-remove-between = Non aspetteremo più il suo foglio. I punti dei turni passati restano.
page-remove-keeping = Togli, e conserva i suoi punti
page-remove-with-sheet = Togli, con il suo foglio del turno { $round }
page-join-title = { $old } e { $name } sono la stessa persona?
page-join-text = Diventano un solo giocatore, { $name }, con la somma dei punti.
page-join-players = Unisci
page-add-on-paper = Nome di chi gioca su carta
page-lock = Non far entrare più nessuno
page-settings = Impostazioni
page-next-settings = Impostazioni della prossima partita
page-rounds = Turni
page-seconds = Secondi per scrivere
page-without = Lettere da escludere, come JKWXY
page-phrases = Un nome più preciso, come «barca a vela»
page-phrases-ask = si mette al voto
page-phrases-own = è una parola a sé
page-phrases-head = conta come «barca»
page-teams-by = Per le squadre conta
page-teams-by-sum = il totale
page-teams-by-mean = la media, equa per le meno numerose
page-i-decide = Decido io i casi dubbi
page-paper = Foglio di carta
page-paper-title = Un foglio per il turno { $round }
page-paper-words = Parole, una per riga o con le virgole
page-paper-add = Aggiungi al foglio
page-sheets = Fogli
page-sheet-title = Foglio di { $name }, turno { $round }
page-round-number = Turno { $round }
page-no-sheet-yet = Nessun foglio consegnato per questo turno.
page-sheet-save = Salva il foglio
page-help = Problemi di connessione?
page-other-address = Prova un altro indirizzo
page-help-address = L’indirizzo può essere di una VPN o di una scheda virtuale. Provane un altro.
page-help-firewall = Il firewall di questo computer deve lasciar passare kaleidos.
page-help-guest = Un Wi-Fi per ospiti o di una scuola può isolare i dispositivi. Collegatevi tutti all’hotspot di un telefono.
page-help-android = Android abbandona un Wi-Fi senza internet. Disattiva i dati mobili.

## `--help`, and in English the man pages. In any other language, a flag's text itself names its choices and its default

help-kaleidos = Un arbitro per il gioco di parole Kaleidos
help-kaleidos-details =
    kaleidos pesca la lettera, gira la clessidra, legge la lista di ogni giocatore, unisce femminili e plurali, mette al voto le parole che si somigliano e tiene il punteggio. Una parola che nessun altro ha vale 3 punti, una in comune 1.

    Una partita è una cartella. Contiene una cartella per turno, e ognuna di queste un file di testo per giocatore.

    I dizionari vengono da Grammalecte e RLA-ES (MPL-2.0), Lexique, wordfreq e Wiktionary (CC BY-SA 4.0), Morph-it! (CC BY-SA 2.0), WordNet (Università di Princeton), SCOWL (Kevin Atkinson) e CMUdict. I disegni sono i Fluent Emoji di Microsoft (MIT). Questo programma non è realizzato né approvato dall’editore del gioco.
help-kaleidos-examples =
    kaleidos play
    kaleidos host
    kaleidos draw --timer
    kaleidos score round3/*.txt

help-play = Conduci tutta una partita dal terminale
help-play-details = Il programma chiede chi gioca. A ogni turno pesca una lettera, gira la clessidra, raccoglie i fogli, fa votare, chiude il turno e mostra la classifica. Le liste si possono leggere ad alta voce, digitare una alla volta o aggiungere come file. Tra un turno e l’altro puoi aggiungere un giocatore, metterlo in pausa o rinominarlo, e tornare a qualsiasi turno. Tutto resta nella cartella della partita: dopo Ctrl-C si riprende da dove si era rimasti.
help-play-examples =
    kaleidos play
    kaleidos -C serata play

help-host = Conduci una partita in cui ognuno scrive sul suo telefono
help-host-details =
    Compare un codice QR. I giocatori sullo stesso Wi-Fi lo inquadrano e giocano nel browser, senza installare nulla e senza internet. Le loro parole diventano normali fogli nella cartella della partita, quindi gli altri comandi funzionano come sempre. Dopo un’interruzione si riprende dallo stesso punto, allo stesso indirizzo.

    La connessione è HTTP, non cifrata: usa una rete di cui ti fidi. In una pipe, il comando stampa una riga di JSON, con l’indirizzo per i giocatori e quello dello schermo grande, e resta attivo finché non lo fermi.
help-host-examples =
    kaleidos host
    kaleidos -C serata host --pictures immagini
    kaleidos host --bind 127.0.0.1 --port 0 > indirizzi.json
help-host-port = La porta; 0 ne prende una libera [predefinito: l’ultima usata, altrimenti 8642, altrimenti una libera]
help-host-bind = Ascolta solo su questo indirizzo del computer [predefinito: tutti]
help-host-name = Il nome di questo computer per i telefoni, come portatile.local [predefinito: il suo indirizzo]
help-host-pictures = Da dove vengono le immagini: built-in (incluse), box (la scatola) o una cartella di immagini JPEG, PNG e WebP [predefinito: quelle della partita, o built-in se è nuova]

help-new = Scrivi un kaleidos.toml commentato per una nuova partita
help-new-details = Un file che esiste già non viene mai sostituito. Gli altri comandi funzionano anche senza.
help-new-examples =
    kaleidos new serata --players Alice,Bruno,Chiara --rounds 5 --without JKWXY
    kaleidos new table1 --seed 42 --team Rossi=Alice,Bruno --team Blu=Chiara,Dario
help-new-game = La cartella della partita, creata se serve [predefinito: quella corrente]
help-new-players = Chi gioca; il foglio di chiunque altro sarà un errore

help-players = Elenca, aggiungi, metti in pausa o rinomina i giocatori
help-players-details =
    Chi è assente in un turno non viene atteso né segnalato, e conserva i suoi punti. Una modifica vale dal turno in corso, se è ancora possibile, altrimenti dal successivo. Un foglio conta sempre, anche se è di un assente.

    Nella cartella di un torneo, una modifica vale per tutte le fasi non finite, e chi arriva siede al tavolo più piccolo di ognuna. In quella di una fase, vale da quella in poi. Un nuovo nome vale per tutte le fasi.
help-players-examples =
    kaleidos players
    kaleidos players --add Zio --team Rossi
    kaleidos players --away Nonna
    kaleidos players --back Nonna
    kaleidos players --rename Alcie Alice
help-players-add = Un giocatore che entra nella partita; si può ripetere
help-players-team = Con --add, la sua squadra, creata se serve
help-players-away = Un giocatore che smette, per un po’ o per sempre; si può ripetere
help-players-back = Un giocatore che rientra; si può ripetere
help-players-rename = Cambia un nome ovunque: fogli, decisioni e squadra. Se è il nome di un altro giocatore, unisce i due

help-draw = Pesca una nuova lettera e crea la cartella del prossimo turno
help-draw-details =
    Le lettere dei turni precedenti sono escluse. In una pipe, stampa solo la lettera.

    Nella cartella di una fase creata da seat, pesca una sola lettera per tutti i tavoli.
help-draw-examples =
    kaleidos draw --timer
    kaleidos draw --without JKWXY --seed 42
    kaleidos draw --letter C --picture 4
    kaleidos draw --again --round 1 --letter B
help-draw-letter = Registra una carta della scatola vera, invece di pescarne una
help-draw-confirm = Con --letter, tienila anche se la maggior parte delle parole inizia con un’altra
help-draw-picture = Registra quale delle tue immagini è usata, senza crearne
help-draw-again = Sostituisci la lettera dell’ultimo turno iniziato; se è già giocato, serve anche --letter
help-draw-round = Con --again, il turno di cui sostituire la lettera
help-draw-dry-run = Non scrivere nulla
help-draw-timer = Dopo un conto alla rovescia, mostra la lettera e gira la clessidra

help-picture = Apri l’immagine di un turno, stampala o elencane le cose
help-picture-details = In una partita con le immagini incluse, ogni lettera ne porta una. In una pipe, mostra il percorso del file. Con --format html dà una pagina da stampare, con l’immagine e dei fogli bianchi; ogni altro formato elenca le cose.
help-picture-examples =
    kaleidos picture
    kaleidos picture --format html > stampa.html
    kaleidos picture --round 2 --things
help-picture-round = Il turno [predefinito: l’ultimo con una lettera]
help-picture-things = Elenca ciò che c’è nell’immagine, e così svela le risposte

help-timer = Gira la clessidra
help-timer-details = In un terminale riempie lo schermo, e alla fine suona. Spazio la mette in pausa, r la rigira e q la ferma. In una pipe, stampa semplici righe.
help-timer-examples =
    kaleidos timer
    kaleidos timer 1m30
    kaleidos timer 45s --flips 2
help-timer-seconds = La durata: 60, 90s, 1m30 o 2:00 [predefinito: quella delle impostazioni, altrimenti 60]
help-timer-flips = Quanti giri di clessidra in tutto [predefinito: 1]

help-enter = Digita il foglio di un giocatore, o leggilo da standard input
help-enter-details = Si digita una parola per riga, si può correggere, e sullo schermo non resta nulla per il giocatore dopo. Prima di modificare un foglio, il programma ne tiene accanto una copia in un file .bak nascosto.
help-enter-examples =
    kaleidos enter Alice
    echo "cane, casa, cavallo" | kaleidos enter Bruno --round 3
    echo chiodo | kaleidos enter Bruno --add
help-enter-player = Di chi è il foglio
help-enter-add = Aggiungi al suo foglio
help-enter-force = Sostituisci il suo foglio

help-import = Dividi in fogli una tabella, un modulo o una chat
help-import-details =
    Un file CSV, .xlsx o .ods può avere una colonna per giocatore, con i nomi in cima, o una riga per giocatore, come le risposte a un modulo. Una chat può venire da WhatsApp, Telegram, Discord, Zoom, Teams o Meet, o avere righe come «[20:01] Alice: cane, casa». Vengono scritti tutti i fogli, o nessuno.

    Nella cartella di una fase creata da seat, le parole di ogni giocatore vanno al suo tavolo.
help-import-examples =
    kaleidos import risposte.xlsx --dry-run
    kaleidos import modulo.csv --round 2 --keep last
    kaleidos import modulo.csv --team-column Squadra
    kaleidos import - --shape chat < chat.txt
help-import-file = Il file, o - per lo standard input
help-import-dry-run = Mostra chi avrebbe quali parole, senza scrivere nulla
help-import-keep = Se un nome compare più volte, tieni l’ultima lista (last) o uniscile tutte (all)
help-import-force = Sostituisci i fogli che esistono già, e lascia che --team-column cambi la squadra di un giocatore
help-import-shape = Una colonna per giocatore (columns), una riga per giocatore (rows) o una chat (chat) [predefinito: la forma rilevata]
help-import-name-column = Con una riga per giocatore, il titolo o il numero della colonna dei nomi
help-import-words-columns = Con una riga per giocatore, il titolo o il numero di una colonna di parole; si può ripetere
help-import-team-column = Con una riga per giocatore, il titolo o il numero della colonna delle squadre
help-import-players = Un nome che è davvero di un giocatore, anche se sembra una parola o non ha l’ora; si può ripetere
help-import-me = Il giocatore che la chat chiama «Tu» o «Io»

help-score = Conta i punti di un turno, con i totali e le domande aperte
help-score-details = Un foglio appartiene al turno nella cui cartella si trova, e la partita fornisce le impostazioni e i turni precedenti. I fogli che stanno altrove si uniscono al turno indicato con loro, o formano un turno a sé. Nessun file viene modificato.
help-score-examples =
    kaleidos score
    kaleidos score round3/*.txt
    kaleidos score --round 3 --words --format csv
    kaleidos score --words --format html > schede.html
    kaleidos score --player Alice --words
help-score-round = Il numero del turno
help-score-words = Mostra ogni parola, i suoi punti e il perché; in una pagina, una scheda per giocatore
help-score-player = Mostra solo il risultato di questo giocatore

help-vote = Vota le domande aperte di un turno, o registra una decisione
help-vote-details =
    Se non indichi una decisione, il programma fa le domande una per una e salva subito ogni risposta nel round.toml del turno. Una nuova decisione sulle stesse parole sostituisce la precedente. Se ne contraddice un’altra, viene rifiutata.

    Nella cartella di una fase creata da seat, ogni domanda è fatta una sola volta per tutti i tavoli, e una decisione va a quelli che hanno la parola.
help-vote-examples =
    kaleidos vote
    kaleidos vote round3 --same giraffa girafa
    kaleidos vote round3 --same pala palla --player Leo
    kaleidos vote round3 --accept drago --for 3 --against 1
    kaleidos vote round3 --accept penna --player Alice --uses 2
    kaleidos vote --phrases own
    kaleidos vote --round 3 --suggested
help-vote-round = Il numero del turno
help-vote-same = Sono la stessa parola
help-vote-different = Sono due parole diverse, anche se l’arbitro le aveva unite, o se le distingue solo una nota tra parentesi
help-vote-accept = Questa parola vale, qualunque sia l’iniziale; con una nota tra parentesi, solo quella risposta
help-vote-reject = Questa parola non vale; con una nota tra parentesi, solo quella risposta
help-vote-forget = Annulla le decisioni che riguardano questa parola
help-vote-suggested = Segui il parere dell’arbitro su tutte le domande
help-vote-phrases = Per tutta la partita, un nome più preciso, come «barca a vela», è una parola a sé (own) o conta come «barca» (head)
help-vote-player = Decidi solo sulla parola di questo giocatore; se le ha scritte entrambe, sulla prima
help-vote-uses = Con --accept e --player, quante volte la parola vale su quel foglio
help-vote-pro = I voti a favore della decisione; vince la maggioranza, e la parità non dà mai punti
help-vote-against = I voti contrari

help-close = Chiudi un turno, in modo che conti così com’è
help-close-details =
    Un turno chiuso conta anche se nessuno ha parole. Chi non ha un foglio risulta assente: fa 0 punti, senza avvisi, e --strict non fallisce. Un foglio o una decisione in ritardo conta ancora. Non si può chiudere un turno che ha domande aperte.

    Nella cartella di una fase creata da seat, chiude il turno a tutti i tavoli, o a nessuno.
help-close-examples =
    kaleidos close
    kaleidos close --round 2 --reopen
help-close-reopen = Riaprilo, e aspetta i fogli che mancano

help-standings = Mostra la classifica, turno per turno, e chi è in testa o ha vinto
help-standings-details = A parità di totale la posizione è la stessa. Una pagina aggiunge un grafico, i primati e le parole di ogni turno. Nessun file viene modificato.
help-standings-examples =
    kaleidos standings
    kaleidos standings serata --excel > serata.csv
    kaleidos standings serata --format html > serata.html
    kaleidos standings --team Rossi=Alice,Bruno --team Blu=Chiara,Dario
help-standings-game = La cartella della partita [predefinito: quella corrente]

help-seat = Assegna ai tavoli i giocatori di un torneo, fase dopo fase
help-seat-details =
    Il programma crea una partita per tavolo, in CARTELLA/heat1/table1 e così via, e mostra chi siede dove. Usa meno tavoli possibile, con al massimo un giocatore di differenza tra l’uno e l’altro. Se ci riesce, evita che due giocatori si incontrino di nuovo. Tutti i tavoli di una fase pescano le stesse lettere, e nessuna lettera si ripete finché dura il mazzo.

    Un piano non viene mai sostituito. Con la sola CARTELLA, il comando mostra quello che c’è.
help-seat-examples =
    kaleidos seat coppa --players-file nomi.txt --table-size 4 --heats 3
    kaleidos seat coppa --format html > piano.html
    kaleidos seat coppa --letters
    kaleidos seat coppa --next --by rank --add Zio --drop Nonna
help-seat-tournament = La cartella del torneo, creata se serve
help-seat-players = Chi gioca
help-seat-players-file = Un file con un nome per riga, o - per lo standard input
help-seat-table-size = Il massimo di giocatori per tavolo
help-seat-heats = Il numero di fasi [predefinito: 1]
help-seat-next = Aggiungi una fase, con i giocatori e le impostazioni dell’ultima, salvo altre opzioni
help-seat-by = Con --next: varia gli avversari (repeats), o metti i primi al tavolo 1 (rank) [predefinito: repeats]
help-seat-add = Con --next, un giocatore che arriva; si può ripetere
help-seat-drop = Con --next, un giocatore che se ne va; si può ripetere
help-seat-letters = Mostra le lettere di ogni fase, invece del piano

help-tournament = Fai la classifica dei giocatori su più partite
help-tournament-details =
    I punti di tavoli diversi non si possono confrontare: più avversari ci sono, meno parole restano uniche. Perciò ogni partita dà anche una parte di vittoria, da 0 a 1 (la frazione di avversari battuti, e un pareggio vale metà), e una quota (i punti del giocatore divisi per la media del tavolo). Questi numeri si sommano di partita in partita. La classifica segue vittorie, quota o punti, e gli altri due criteri decidono in caso di parità.

    Le partite non ancora iniziate non contano, e ogni fase ha la sua colonna. Nessun file viene modificato.
help-tournament-examples =
    kaleidos tournament coppa
    kaleidos tournament coppa --format html > coppa.html
    kaleidos tournament table1 table2 --rank-by share --excel > classifica.csv
    kaleidos tournament coppa --detail --strict
help-tournament-games = Le cartelle delle partite, o cartelle che ne contengono
help-tournament-rank-by = Il primo criterio di classifica: le vittorie (place), la quota (share) o i punti (points) [predefinito: place]
help-tournament-detail = Mostra che cosa ha dato ogni partita a ogni giocatore
help-tournament-words = Elenca tutte le parole di tutte le partite, con i punti; come pagina, una scheda per giocatore

help-compare = Verifica se due parole sono uguali, diverse o da votare
help-compare-details = È il verdetto che `score` darebbe su queste due parole da sole, con il motivo.
help-compare-examples =
    kaleidos compare uovo uova --lang it
    kaleidos compare glass glasses --lang en
    kaleidos compare --pairs coppie.tsv --format csv
help-compare-a = Una parola
help-compare-b = Un’altra parola
help-compare-pairs = Un file con due parole per riga, separate da una tabulazione, o - per lo standard input
help-compare-format = Il formato del risultato: table, csv o json [predefinito: table]

help-completions = Stampa lo script che completa i comandi in una shell
help-completions-examples =
    kaleidos completions bash > ~/.local/share/bash-completion/completions/kaleidos
    kaleidos completions zsh > ~/.zfunc/_kaleidos
    kaleidos completions fish > ~/.config/fish/completions/kaleidos.fish
    kaleidos completions powershell >> $PROFILE
help-completions-shell = La shell: bash, elvish, fish, powershell o zsh

help-man = Mostra o salva le pagine di manuale, in inglese
help-man-examples =
    kaleidos man | man -l -
    kaleidos man --out pagine
help-man-out = Scrivi tutte le pagine in questa cartella, creata se serve

help-help = Mostra questo aiuto, o quello di un comando

help-flag-folder = Esegui il comando in questa cartella
help-flag-round = Il turno [predefinito: l’ultimo iniziato]
help-flag-paths = Fogli o cartelle di turni [predefinito: l’ultimo turno giocato]
help-flag-letter = La lettera del turno [predefinito: quella di round.toml, altrimenti l’iniziale della maggior parte delle parole]
help-flag-lang = La lingua delle parole: fr, en, es, it o de [predefinito: quella delle impostazioni, altrimenti viene rilevata]
help-flag-points = I punti di una parola unica e di una in comune [predefinito: 3,1]
help-flag-teams = Una squadra e i suoi membri; da ripetere per ogni squadra
help-flag-without = Le lettere da togliere dal mazzo, come JKWXY
help-flag-seed = Con lo stesso numero e lo stesso mazzo escono le stesse lettere, su ogni sistema e versione
help-flag-rounds = Il numero di turni della partita [predefinito: 10]
help-flag-seconds = La durata della clessidra [predefinito: 60]
help-flag-phrases = Un nome più preciso, come «barca a vela», è una parola a sé (own) o conta come «barca» (head) [predefinito: si decide al voto]
help-flag-pictures = Da dove vengono le immagini: built-in (incluse), box (la scatola) o una cartella di immagini JPEG, PNG e WebP [predefinito: box]
help-flag-strict = Esci con il codice 3 se il risultato è provvisorio, se manca un foglio, o se le partite di un torneo non sono equivalenti
help-flag-format = Il formato del risultato: table, csv, json, html o markdown [predefinito: table]
help-flag-excel = CSV per Excel in italiano: punto e virgola come separatore, virgola decimale e BOM per gli accenti
help-flag-delimiter = CSV con questo separatore: un carattere, o «tab»

help-parser-help = Mostra l’aiuto: breve con -h, completo con --help
help-parser-help-short = Mostra l’aiuto: breve con -h, completo con --help
help-parser-help-long = Mostra l’aiuto: breve con -h, completo con --help
help-parser-version = Mostra la versione
help-heading-usage = Uso:
help-heading-examples = Esempi:
# The parser adds the colon to these three.
help-heading-commands = Comandi
help-heading-arguments = Argomenti
help-heading-options = Opzioni

help-value-command = COMANDO
help-value-a = A
help-value-addr = INDIRIZZO
help-value-b = B
help-value-char = SEGNO
help-value-column = COLONNA
help-value-dir = CARTELLA
help-value-file = FILE
help-value-format = FORMATO
help-value-host = NOME
help-value-key = CRITERIO
help-value-lang = LINGUA
help-value-letter = LETTERA
help-value-letters = LETTERE
help-value-n = N
help-value-name = NOME
help-value-new = NUOVO
help-value-old = VECCHIO
help-value-order = ORDINE
help-value-picture = IMMAGINE
help-value-source = ORIGINE
help-value-player = GIOCATORE
help-value-rule = REGOLA
help-value-seed = NUMERO
help-value-shape = FORMA
help-value-shared = COMUNE
help-value-shell = SHELL
help-value-team = SQUADRA
help-value-time = DURATA
help-value-unique = UNICA
help-value-which = SCELTA
help-value-word = PAROLA
