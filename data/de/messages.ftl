### Everything that kaleidos says in German, in Fluent: https://projectfluent.org/fluent/guide/
###
### Keep each { $argument } and each { count-… }, in any order. `cargo test --test catalogue` checks them.
### A line break here is one in the message, so a long sentence stays on one line.
### A { $command } brings its own line break, and a { $hint } its own space.

## Lists, quotations and numbers

decimal-mark = ,
list-more = { $more } mehr
list-and = { $others } und { $last }
# Before the sound of i, for which Spanish has another word.
list-and-before-i = { $others } und { $last }
list-or = { $others } oder { $last }
quoted = „{ $text }“
labelled = { $label }: { $text }
standard-input = Standardeingabe
about-line = { $path }:{ $line }: { $text }
did-you-mean = Meinst du { $text }?
yes = ja
no = nein
language =
    { $code ->
        [fr] Französisch
        [en] Englisch
        [es] Spanisch
        [it] Italienisch
        [de] Deutsch
       *[other] { $code }
    }

## Counts, which other messages take in by their key

count-words =
    { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    }
count-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
count-players =
    { $players ->
        [one] { $players } Spieler
       *[other] { $players } Spieler
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
count-games =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }
count-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
count-questions =
    { $questions ->
        [one] { $questions } offene Frage
       *[other] { $questions } offene Fragen
    }
count-rulings =
    { $rulings ->
        [one] { $rulings } Beschluss
       *[other] { $rulings } Beschlüsse
    }
count-sheets =
    { $sheets ->
        [one] { $sheets } Zettel
       *[other] { $sheets } Zettel
    }
count-letters =
    { $letters ->
        [one] { $letters } Buchstabe
       *[other] { $letters } Buchstaben
    }
count-heats =
    { $heats ->
        [one] { $heats } Serie
       *[other] { $heats } Serien
    }
count-tables =
    { $tables ->
        [one] { $tables } Tisch
       *[other] { $tables } Tische
    }

## What a command did, and what to type next

done-closed = Runde { $number } ist abgeschlossen.
done-closed-with-absences = Runde { $number } ist abgeschlossen. Kein Zettel, also 0 Punkte für { $absent }.
done-drawn = Runde { $number }: Buchstabe { $letter }, notiert in { $file }.
done-redrawn = Runde { $number }: Buchstabe { $letter } statt { $old }, notiert in { $file }.
done-would-draw = Runde { $number } hätte den Buchstaben { $letter }. Nichts wurde gespeichert.
done-would-redraw = Runde { $number } hätte den Buchstaben { $letter } statt { $old }. Nichts wurde gespeichert.
done-picture-made = Das Bild dazu ist { $file }, für Wörter auf { $lang }. Zum Öffnen:{ $command }
done-picture-chosen = Das Bild dazu ist { $file }. Zum Öffnen:{ $command }
done-saved = { $path } gespeichert: { count-words } für { $player }.
done-backup-kept = Der alte Zettel bleibt als { $backups } erhalten.
done-reopened = Runde { $number } ist offen.
done-new-game = { $file } ist angelegt. Lass dich nun durchs Spiel führen, oder zieh einfach einen Buchstaben:{ $commands }
done-manual = { $pages } Seiten liegen jetzt in { $folder }. So liest du die erste:{ $command }

next-after-drawing = Leg nun pro Spieler eine Textdatei in { $folder } ab, oder tipp die Zettel ein. Dann werte aus:{ $commands }
next-when-all-in = Wenn alle Zettel da sind:{ $command }
next-all-settled = In Runde { $number } ist keine Frage offen. So siehst du die Punkte:{ $command }
next-still-open = Runde { $number } hat noch { count-questions }:{ $command }
next-welcome =
    kaleidos ist der Schiedsrichter für das Wortspiel Kaleidos.

    Geh für ein ganzes Spiel mit Anleitung in einen leeren Ordner und tippe:

    {"    "}{ $program } play           auf Papier, mit einer Tastatur
    {"    "}{ $program } host           alle am eigenen Handy

    Oder Schritt für Schritt:

    {"    "}{ $program } draw --timer   zieht einen Buchstaben und dreht die Sanduhr
    {"    "}{ $program } enter Anna     nimmt die Wörter eines Spielers auf
    {"    "}{ $program } score          wertet die Runde aus
    {"    "}{ $program } vote           klärt die Zweifelsfälle
    {"    "}{ $program } standings      zeigt, wer führt

    `{ $program } --help` nennt alle Befehle.

## Players and teams

players-added = { $player } spielt ab Runde { $from } mit.
players-listed = Die Spieler stehen jetzt in kaleidos.toml. Wer noch dazukommt, muss also auch hinzugefügt werden.
players-in-team = { $player } ist im Team { $team }.
players-in-new-team = { $player } ist im neuen Team { $team }.
players-in-no-team = { $player } ist in keinem Team und punktet daher nur für sich.
players-away = { $player } setzt ab Runde { $from } aus und behält die Punkte.
players-back = { $player } ist ab Runde { $from } wieder dabei.
players-renamed = { $old } heißt jetzt { $new }.
players-joined = { $old } und { $new } sind jetzt eine Person, { $new }, mit den Punkten von beiden.
players-from-round = ab Runde { $first }
players-one-round = Runde { $first }
players-two-rounds = Runden { $first } und { $last }
players-run-of-rounds = Runden { $first } bis { $last }
players-listed-twice = { $player } steht zweimal auf der Liste. Die Namen müssen sich durch mehr als Großschreibung, Umlaute oder Akzente unterscheiden.
players-name-taken = { $player } spielt schon mit. Die Namen müssen sich durch mehr als Großschreibung, Umlaute oder Akzente unterscheiden.
players-both-played = { $old } und { $new } haben beide einen Zettel in Runde { $round } und bleiben daher zwei Spieler. Wähle einen anderen Namen. Ist es dieselbe Person, entferne erst einen der Zettel.
players-bad-team-name = Ein Team kann nicht { $team } heißen. Wähle einen anderen Namen.
players-team-twice = Zwei Teams heißen { $team }. Benenne eines um.
players-in-two-teams = { $player } ist in zwei Teams, { $first } und { $second }. Wähle eines.
players-none = Noch spielt niemand mit. So fügst du jemanden hinzu:{ $command }
players-ask-new-name = Wie soll { $player } heißen?
players-title = Spieler
players-item-away = setzt aus: { $rounds }
players-ask-new-player = Wer kommt dazu?
players-item-no-team = Kein Team
players-ask-team = In welches Team kommt { $player }?

## Errors

error-label = Fehler:
error-cannot-read = { $path } lässt sich nicht lesen: { $error }
error-cannot-write = { $path } lässt sich nicht schreiben: { $error }
error-bad-pair = Eine Zeile braucht zwei Wörter mit einem Tabulator dazwischen.
error-not-a-word = { $text } ist kein Wort: Es braucht einen Buchstaben oder eine Ziffer und darf höchstens 200 Zeichen haben.
error-long-word = { $start } ist zu lang: Ein Wort hat höchstens { $limit } Zeichen. Kürze es.
error-several-words = { $text } sind mehrere Wörter. Gib sie einzeln an.
error-no-such-round = Es gibt keine Runde { $number }.
error-twin-rounds = { $both } sind dieselbe Runde. Benenne einen Ordner um, oder führe beide zusammen.
error-several-games = { $both } gehören zu verschiedenen Spielen.
error-loose-among-rounds = Die Datei liegt in keinem Rundenordner, und der Befehl nennt mehrere Runden. Verschiebe sie in ihre Runde.
error-one-round-only = Der Befehl nennt mehrere Runden, aber `vote` und --letter gelten nur für eine. Nenne nur eine.
error-too-many-sheets = Eine Runde hat höchstens { $limit } Zettel. Verteile die Spieler auf mehrere Spiele.
error-too-many-entries = Eine Runde hat höchstens { $limit } Wörter. Verteile die Spieler auf mehrere Spiele.
error-unclear-letter = { $round }: Es ist kein Buchstabe notiert, und die Wörter verraten ihn nicht.
error-stale-letter = In { $file } steht { $recorded }, aber die meisten Wörter beginnen mit { $seen }.
error-twin-sheets = { $player } hat zwei Zettel: { $both }. Behalte einen, oder benenne einen um, wenn es zwei Personen sind.
error-not-a-player = { $name } spielt in diesem Spiel nicht mit.{ $hint }
error-signed-sheet = Unter dem Namen { $player } würden die ersten Wörter anders gewertet. Lösche den Namen vom Zettel. Ist er eine Antwort, setze ihn unter ein anderes Wort.
error-unfinished-rename = Das Umbenennen von { $old } in { $new } wurde unterbrochen. Behebe, was unten steht, dann führt der nächste Befehl es zu Ende.
error-unfinished-import = Ein Import wurde unterbrochen und ist unvollständig. Behebe die Fehler unten, dann führt der nächste Befehl ihn zu Ende. Oder lösche diese Datei und importiere neu mit --force.
error-unfinished-change = Eine Änderung an mehreren Tischen wurde hier unterbrochen. Behebe die Fehler unten, dann führt der nächste Befehl sie zu Ende. Oder lösche diese Datei und wiederhole die Änderung an diesem Tisch.
error-changed-meanwhile = Die Datei wurde seither bearbeitet und bleibt, wie sie ist.
error-bad-name = Ein Zettel kann nicht { $name } heißen. Nimm 1 bis 60 Zeichen, ohne / \ : * ? " < > |, ohne Punkt am Anfang, ohne Dateiendung und ohne Zusatz wie „Kopie“.
error-sheet-exists = Diesen Zettel gibt es schon.
error-later-game = Das ist das erste Spiel, inzwischen läuft aber ein neues. Gib -C { $folder } für das neue an, oder --round für einen verspäteten Zettel in diesem.
error-in-the-way = Diese Datei trägt schon den neuen Namen des Zettels. Verschiebe sie.
error-settings-exist = Die Datei gibt es schon. Bearbeite sie, oder nenne einen anderen Ordner.
error-empty-deck = Der Stapel ist leer (gespielt: { $used }; aussortiert: { $without }).
error-already-played = { $round }: Die Runde ist schon gespielt. Ein neuer Buchstabe würde ihre Wörter ungültig machen.
error-no-picture = Runde { $number } hat kein eingebautes Bild. Schreib für die nächsten Runden pictures = "built-in" oben in kaleidos.toml.
error-no-picture-yet = Noch ist kein Buchstabe gezogen, also gibt es kein Bild. Mit pictures = "built-in" in kaleidos.toml entsteht bei jedem Ziehen eines.
error-nothing-to-close = Noch hat keine Runde einen Buchstaben oder ein Wort. Spielt erst eine.
error-open-questions = Runde { $number } lässt sich nicht abschließen: Sie hat noch { count-questions }.
error-lone-player = Mit nur einem Spieler gibt es keine Rangliste. Ergänze die fehlenden Zettel, oder lass das Spiel weg.
error-stale = Das Spiel hat sich inzwischen geändert, darum wurde das nicht ausgeführt. Sieh nach, und versuch es bei Bedarf noch einmal.
error-not-allowed = Das darfst du nicht. Frag die Spielleitung.
error-terminal = Das Terminal oder die Ausgabe lässt sich nicht nutzen: { $error }
error-vote-needs-terminal = Die Fragen lassen sich nur im Terminal durchgehen. Gib in einem Skript einen Beschluss an (--same, --different, --accept, --reject, --forget) oder --suggested.
error-play-needs-terminal = `play` braucht ein Terminal. Nutze in einem Skript draw, enter, score und vote.
error-no-round-folder = Es gibt keinen Rundenordner.
error-round-folders = Rundenordner: { $folders }.
error-this-folder = diesem Ordner
error-nothing-to-score = In { $folder } gibt es nichts auszuwerten: Keine Runde hat einen Zettel mit Wörtern.
error-no-such-word = { $word } steht auf keinem Zettel von Runde { $round }.{ $hint }
error-no-such-sheet = { $player } hat in dieser Runde keinen Zettel.{ $hint }
error-not-on-sheet = { $player } hat { $word } nicht geschrieben. Nenne jemand anderen oder niemanden.
error-one-spelling = { $both } schreiben sich gleich. Nur ein Zusatz in Klammern oder ein Spieler kann sie unterscheiden.
error-too-few-uses = { $word } kann höchstens { $written }-mal zählen: Öfter hat { $player } es nicht geschrieben.
error-nobody-repeats = Niemand hat { $word } { $uses }-mal geschrieben.
error-ruled-same = Das widerspricht früheren Beschlüssen, nach denen { $both } dasselbe Wort sind.
error-ruled-different = Das widerspricht früheren Beschlüssen, nach denen { $both } verschiedene Wörter sind.
error-split-verdict = Das widerspricht früheren Beschlüssen: { $accepted } wurde angenommen und { $rejected } abgelehnt.
error-overtaken = Diese Wörter oder die Beschlüsse dazu haben sich seither geändert, darum wurde nichts zurückgenommen. Beschließt neu, wenn nötig.
error-nothing-to-forget = Kein Beschluss nennt { $word }. Die Beschlüsse der Runde stehen in ihrer round.toml.

## Warnings and notes

warning-more-alike = Weitere solche Fälle: { $count }.
warning-more-alike-about = Weitere solche Fälle: { $count } ({ $subjects }).
warning-note-label = Hinweis:
warning-label = Achtung:
warning-likely-copy = Die Datei zählt als eigener Zettel, hat aber fast dieselben Wörter wie { $original }. Ist sie eine Kopie, behalte nur eine.
warning-forgotten = Im Rundenordner, aber nicht genannt und daher nicht gewertet: { $paths }. Nenne den Ordner, um alle Zettel zu werten.
warning-split-on-spaces = An den Leerzeichen getrennt: { $entries }. Ist das falsch, setze Kommas, oder Bindestriche innerhalb einer Antwort.
warning-run-on = { $text } in Zeile { $line } zählt als ein Wort. Sind es mehrere, setze Kommas.
warning-inferred-letter = { $round }: Als Buchstabe gilt { $letter }, denn so beginnen die meisten Wörter.
warning-detected-language = Als Sprache der Wörter gilt { $lang }.
warning-other-language = Eingestellt ist { $set }, aber die Wörter sehen nach { $better } aus.
warning-unknown-language = Die meisten Wörter sind in keiner Sprache, die kaleidos kennt. Sie wurden auf { $lang } verglichen, die Punkte sind vorläufig.
warning-crowd = { $round }: Bei über { $limit } verschiedenen Wörtern wird nur über die abgestimmt, die gleich klingen oder sich in einem Zeichen unterscheiden.
warning-gone-word = { $file }: Der Beschluss über { $words } gilt nicht, denn er nennt etwas, das nicht mehr auf den Zetteln steht.
warning-contradiction = { $file }: Die Beschlüsse über { $words } widersprechen sich, darum gilt einer nicht.
warning-overreach = { $file }: Der Beschluss über { $ruled } gilt auch für { $reached }. Stimmt das so, wiederhole ihn für { $reached }.
warning-joined-without-letter = { $word } bringt trotzdem keine Punkte, denn es beginnt nicht mit { $letter }.
warning-too-many-hands = { $hands } Stimmen wurden gezählt, aber Runde { $round } hat nur { count-players }. War das ein Versehen, stimmt noch einmal ab.
warning-missing-sheet =
    { $count ->
        [one] { $player } hat in Runde { $numbers } keinen Zettel und dort 0 Punkte.
       *[other] { $player } hat in den Runden { $numbers } keinen Zettel und dort 0 Punkte.
    }
warning-same-person = Ist { $near } dieselbe Person, führe die Namen mit `kaleidos players --rename` zusammen.
warning-unequal-teams = Die Teams sind ungleich groß, was den größeren hilft: { $sizes }. Mit team_score = "mean" in kaleidos.toml zählt der Schnitt pro Spieler.
warning-near-names = { $first } und { $second } zählen als zwei Spieler. Ist es dieselbe Person, nutze nur einen Namen und nur einen Zettel pro Runde.
warning-unequal-games = Nicht alle haben gleich oft gespielt: { $few } hat { $least }, { $many } hat { $most }. Die Werte aller Spiele werden addiert.
warning-unequal-lengths = Die Spiele sind ungleich lang: { $short } hat { $least }, { $long } hat { $most }.
warning-past-last-round = Das ist Runde { $number }, aber das Spiel hat nur { count-rounds }. Erhöhe `rounds` in kaleidos.toml, um weiterzuspielen.
warning-letter-used = Der Buchstabe { $letter } war schon in Runde { $round } dran.
warning-off-plan = Für Runde { $round } war der Buchstabe { $fixed } geplant, nicht { $letter }. Im Turnier müssen alle Tische einer Serie denselben spielen.
warning-picture-used = Bild { $picture } war schon in Runde { $round } dran.
warning-few-to-find = Nur wenige unserer Zeichnungen beginnen mit { $letter }. In diesem Bild sind es { $count }.
warning-picture-language = Das Bild zu Runde { $number } wurde für Wörter auf { $lang } gemacht, daher blieb sein Inhalt ungenutzt. Setz für die nächsten `lang` in kaleidos.toml.
warning-picture-format = Nur Bilder in JPEG, PNG und WebP werden gezeigt. Exportiere als JPEG: { $names }.
warning-picture-too-large = Bilder über 20 MiB oder 64 Megapixel werden nicht gezeigt. Verkleinere: { $names }.
warning-picture-damaged = Unlesbare oder unvollständige Bilder werden nicht gezeigt. Kopiere neu: { $names }.
warning-new-name = { $player } ist neu in diesem Spiel. Meinst du { $near }, benenne den Zettel um.

## Remedies, which follow an error or a warning. In `play` and `vote`, some are keys

remedy-add-sheets = Leg pro Spieler eine Textdatei wie anna.txt in einen Rundenordner (round1, round2…), oder nutze `kaleidos enter NAME` oder `kaleidos play`.
remedy-score-loose-sheets = Lose Zettel: { $loose }. So wertest du sie als Runde aus:{ $command }
remedy-in-play-refill-deck = Nimm eine Karte aus der Schachtel, oder kürze `without` in kaleidos.toml.
remedy-in-play-set-language = Die Sprache stellst du mit `lang` in kaleidos.toml ein.
remedy-in-play-type-sheet-in = Ist es die Liste eines Spielers, tipp sie bei den Zetteln ein.
remedy-in-play-add-player = Benenne die Datei um, oder wähle den Zettel, um die Person aufzunehmen.
remedy-in-play-record-absence = Geh zurück zu der Runde, um den Zettel einzutippen oder sie abzuschließen.
remedy-in-play-count-homonym = Steht ein Wort für zwei Dinge, fechte es als `Wort x2` an.
remedy-in-play-accept = Unter dem Ergebnis der Runde lässt es sich mit [w] retten.
remedy-in-play-part = Wenn nicht, fechte `{ $first } = { $second }` an.
remedy-in-play-forget = Unter dem Ergebnis der Runde hebst du mit [b] einen Beschluss auf.
remedy-record-letter = Gib den richtigen Buchstaben mit --letter an, oder notiere ihn anstelle von X:{ $command }
remedy-mend-or-confirm-letter =
    War der Buchstabe { $seen }, notiere ihn:{ $mend }
    Stimmt { $recorded }, bestätige ihn:{ $confirm }
remedy-refill-deck = Sortiere mit --without weniger aus, gib mit --letter eine Karte an, oder beginne ein neues Spiel.
remedy-set-language = Stimmt das nicht, nutze --lang.
remedy-give-language = Damit sie gelten, setze `lang` in kaleidos.toml auf { $codes }, oder nutze `score` mit --lang.
remedy-change-language = Stimmt das, nutze --lang { $lang }, oder ändere `lang` in kaleidos.toml.
remedy-type-sheet-in = Ist es die Liste eines Spielers, tipp die Wörter mit `kaleidos enter NAME` ein.
remedy-save-as-text = Ist es die Liste eines Spielers, speichere sie als reinen Text, .docx oder .odt.
remedy-unpack = Enthält das Archiv die Listen der Spieler, entpacke es zuerst.
remedy-import-workbook = Enthält die Datei die Listen der Spieler, speichere sie ohne Passwort als .xlsx, .ods oder CSV, und nutze `kaleidos import`.
remedy-import = So teilst du die Datei in Zettel auf:{ $command }
remedy-add-to-or-replace-sheet = Mit --add ergänzt du ihn, mit --force ersetzt du ihn.
remedy-replace-sheet = Mit --force ersetzt du ihn, mit --round wählst du eine andere Runde.
remedy-name-shape = Ergänze --shape columns (Namen in der ersten Zeile), --shape rows (eine Zeile pro Spieler) oder --shape chat. Für eine einzelne Liste nutze `kaleidos enter NAME`.
remedy-name-columns = Nenne sie mit --name-column und --words-column, oder ergänze --shape columns, wenn jede Spalte einem Spieler gehört.
remedy-keep = Ändere gleiche Namen, oder ergänze --keep last für die letzte Liste oder --keep all für alle zusammen.
remedy-name-round = Wähle eine mit --round.
remedy-vouch-for-name = Heißt wirklich jemand so, ergänze --player NAME.
remedy-name-oneself = Gib den Namen mit --me NAME an.
remedy-change-team = Korrigiere die Datei, oder ergänze --force, um das Team für das ganze Spiel zu wechseln.
remedy-add-player = Korrigiere den Namen, oder füge die Person hinzu:{ $command }
remedy-list-players = So siehst du, wer mitspielt:{ $command }
remedy-record-absence = Wer gefehlt hat, wird mit `kaleidos close --round { $round }` als abwesend notiert.
remedy-vote = Stimmt zuerst ab:{ $command }
remedy-count-homonym = Soll ein Wort mit zwei Bedeutungen auf einem Zettel zweimal zählen, nutze --accept mit --player und --uses.
remedy-accept = Damit es zählt:{ $command }
remedy-part = Wenn nicht:{ $command }
remedy-forget-first = Hebe zuerst einen davon auf, mit { $flag }.
remedy-forget = So hebst du den Beschluss auf:{ $command }
remedy-score-games-apart = Werte die Spiele einzeln aus, oder nutze `kaleidos tournament`.
remedy-in-file = in { $file }

## Files that cannot be read

file-loose-sheets = diese Zettel
file-not-found = Diese Datei oder diesen Ordner gibt es nicht. Prüfe den Namen.
file-denied = Zugriff verweigert. Schließe Programme, die darauf zugreifen, ändere die Rechte, oder arbeite mit einer Kopie.
file-not-a-folder = Das ist eine Datei, gebraucht wird ein Ordner.
file-is-a-folder = Das ist ein Ordner, gebraucht wird eine Datei.
file-is-a-pipe = Das ist eine Pipe oder ein Gerät, gebraucht wird eine Datei. Lösche den Eintrag.
file-disk-full = Der Speicher ist voll. Schaffe Platz, und versuch es noch einmal.
file-system-error = Das System meldet „{ $error }“.
file-kind-picture = ein Bild oder Foto
file-kind-pdf = ein PDF
file-kind-workbook = eine unlesbare Arbeitsmappe
file-kind-document = ein Dokument in einem unlesbaren Format
file-kind-archive = ein Archiv
file-kind-other = etwas anderes als Text

sheet-workbook = Diese Arbeitsmappe lässt sich nicht als Wortliste lesen.
sheet-binary = Das ist { $kind }, keine Wortliste.
sheet-not-text = Das ist kein Text, oder die Kodierung ist nicht zu erkennen. Speichere die Datei neu als UTF-8-Text.
sheet-damaged = Dieses Dokument ist beschädigt oder unvollständig. Speichere es neu, notfalls als reinen Text.
sheet-too-large = Die Datei ist größer als die erlaubten { $mebibytes } MiB. Behalte nur die Wörter, als reinen Text.
sheet-too-many-entries = Zeile { $line } überschreitet die Grenze von { $limit } Wörtern pro Zettel. Behalte nur die Wörter einer Person aus einer Runde.
sheet-too-many-rows = Die Datei hat mehr als die erlaubten { $limit } Zeilen. Behalte nur die der Runde.
sheet-too-many-columns = Die Datei hat mehr als die erlaubten { $limit } Spalten. Behalte nur die der Runde.
sheet-too-many-cells = Die Datei hat mehr als die erlaubten { $limit } Zellen. Behalte nur die Zeilen und Spalten der Runde.
sheet-too-many-tabs = Die Datei hat mehr als die erlaubten { $limit } Tabellenblätter. Speichere das der Runde als eigene Datei.
sheet-unclosed-quote = Ein Anführungszeichen (") in Zeile { $line } wird nie geschlossen. Schließe oder entferne es.
sheet-long-entry = Zeile { $line } hat ein Wort mit mehr als { $limit } Zeichen. Trenne die Wörter mit Kommas oder neuen Zeilen.

unread-settings = Nicht gelesen. Einstellungen gelten nur in kaleidos.toml im Ordner des Spiels und in round.toml in dem einer Runde. Benenne die Datei um, verschiebe oder lösche sie.
unread-placeholder = Nicht gelesen, denn die Datei liegt nur online. Lade sie herunter.
unread-shortcut = Nicht gelesen, denn das ist eine Verknüpfung. Leg die Datei selbst hierher.
unread-broken-link = Nicht gelesen, denn dieser Link führt ins Leere. Repariere oder lösche ihn.
unread-hidden = Nicht gewertet, denn die Datei ist versteckt. Ist es die Liste eines Spielers, entferne den Punkt vor dem Namen.
unread-litter = Nicht gewertet, denn die Datei heißt wie eine Sicherung, eine versteckte Datei, ein Protokoll oder eine Anleitung. Ist es die Liste eines Spielers, benenne sie um.
unread-report = Nicht gewertet, denn die Datei enthält eine Ausgabe von kaleidos.
unread-report-and-more = Nicht gewertet, denn die Datei enthält eine Ausgabe von kaleidos. Ist es auch die Liste eines Spielers, entferne die Ausgabe daraus.
unread-binary = Nicht gewertet, denn das ist { $kind }.
unread-not-a-round = Nicht gezählt: Ein Rundenordner heißt round oder runde, mit einer Nummer, etwa runde3.
unread-grid = Nicht gewertet, denn die Datei hat mehrere Zeilen und Spalten oder mehrere Tabellenblätter.

## Settings and values that will not do

toml-not-text = Das ist keine kurze Textdatei. Speichere sie neu als UTF-8-Text, oder lösche sie.
# $detail is the parser's own words, which only English is given.
toml-syntax = { $text } ist kein gültiges TOML{ $detail }. Schreib pro Zeile einmal `Schlüssel = Wert`, jeden Schlüssel nur einmal, mit normalen Leerzeichen und Text in geraden Anführungszeichen (").
toml-misplaced = `{ $key }` steht unter einem [Abschnitt]. Setze die Zeile an den Anfang der Datei.
toml-newer = Format { $format } braucht eine neuere Version von kaleidos. Aktualisiere es, um dieses Spiel zu öffnen.
toml-unknown-key = Unbekannter Schlüssel `{ $key }`. Hier gibt es { $known }.
toml-misspelt-key = Unbekannter Schlüssel `{ $key }`. Meinst du `{ $nearest }`?
toml-bad-value = `{ $key }` braucht { $expected }.
toml-bad-ruling = Ein Beschluss braucht genau eines von `same`, `different`, `accept` und `reject`. `uses` gehört zu den letzten beiden und braucht `player`.
toml-tally-disagrees = `for` und `against` passen nicht zu diesem Beschluss (Gleichstand bringt keine Punkte). Korrigiere sie, oder lösche beide Zeilen.

expected-one-number = die Zahl { $number }, ohne Anführungszeichen
expected-number = eine ganze Zahl von { $least } bis { $most }
expected-letter = einen einzelnen Buchstaben, etwa "C"
expected-letters = Buchstaben von A bis Z, etwa "CQXY"
expected-text = einen Text in Anführungszeichen
expected-names = eine Liste von Namen, etwa ["Anna", "Bruno"]
expected-two-words = zwei Wörter, etwa ["Delfin", "Delphin"]
expected-team-score = "sum" (Summe) oder "mean" (Schnitt)
expected-phrases = "own" (eigenes Wort) oder "head" (dasselbe Wort)
expected-boolean = true oder false
expected-table = einen Abschnitt, mit dem Namen in [eckigen Klammern]
expected-rounds = Rundennummern in Anführungszeichen, etwa "2", "1, 4-6" oder "3-" (ab Runde 3)
expected-rulings = die Form [[ruling]], einmal über jedem Beschluss
expected-things = die Liste, die `draw` geschrieben hat. Lösch die Datei, um die Runde ohne sie zu werten
expected-duration = eine Dauer wie 60, 90s, 1m30 oder 2:00, von einer Sekunde bis zu einem Tag
expected-points = die Punkte für ein Solo-Wort und ein geteiltes Wort, etwa 3,1
expected-team = ein Team mit seinen Spielern, etwa Rot=Anna,Bruno
expected-some-text = einen Text
expected-delimiter = ein einzelnes Satzzeichen, aber kein Anführungszeichen, oder `tab`
expected-address = eine Adresse dieses Computers, etwa 192.168.1.20
expected-host-name = einen Namen ohne Port, etwa laptop.local

## Command lines that cannot be read

usage-see-help = Optionen und Beispiele:{ $command }
usage-given-twice = { $flag } darf nur einmal vorkommen.
usage-conflict = { $flag } und { $others } gehen nicht zusammen.
usage-missing-value = Für { $flag } fehlt ein Wert.
usage-bad-value = { $value } passt nicht: { $flag } braucht { $wanted }.
usage-missing = Es fehlt noch: { $flags }.
usage-not-text = Ein Argument hat eine unbekannte Kodierung. Tipp es neu ein.
usage-unreadable = Dieser Befehl ist unverständlich.
usage-unknown = { $argument } passt hier nicht.{ $hint }
usage-one-of = eine der Optionen { $flags }
usage-player = der Name des Spielers
usage-folder = der Name des Ordners
usage-file = der Name der Datei
usage-file-or-folder = der Name der Datei oder des Ordners
usage-first-word = das erste Wort
usage-second-word = das zweite Wort
usage-time = die Sanduhr
usage-shell = der Name der Shell

## `import`

import-written = { count-sheets } in { $folder } gespeichert: { $players }.
import-backups-kept = Die ersetzten Zettel bleiben dort als versteckte .bak-Dateien erhalten.
import-preview = Vorschau für Runde { $round }
import-preview-in-team = { $player }, Team { $team }: { count-words }
import-preview-player = { $player }: { count-words }
import-dropped-line = Zeile { $line } entfällt, denn { $player } hat eine spätere: { $text }.
import-dropped-column = Spalte { $column } entfällt, denn { $player } hat eine spätere: { $text }.
import-numbered-column = { $header } (Nr. { $number })
import-empty = Darin stehen keine Wörter eines Spielers.
import-unclear-shape = Der Aufbau der Datei ist unklar.
import-unclear-columns = Es ist unklar, in welchen Spalten die Namen und die Wörter stehen. Die Spalten sind { $columns }.
import-no-such-column = Es gibt keine Spalte { $column }. Nenne den Titel oder die Nummer einer dieser Spalten: { $columns }.
import-nameless = { $text } in Zeile { $line } gehört zu niemandem. Ergänze den Namen, oder lösche die Zelle.
import-repeated = Ein Name kommt mehrmals vor: { $names }.
import-no-such-round = Die Datei enthält nichts für Runde { $wanted }. Gefundene Runden: { $found }.
import-no-round = In Zeile { $line } fehlt die Nummer der Runde. Trag sie ein.
import-long-line = Zeile { $line } ist größer als die erlaubten { $mebibytes } MiB. Behalte nur die Nachrichten der Runde.
import-second-header = Zeile { $line } sieht aus wie eine Zeile mit Namen. Behalte nur eine davon, ganz oben.
import-names-like-words = Nichts wurde gespeichert, denn diese Namen sehen aus wie Wörter der Runde: { $names }. Setze vor jede Liste den Namen.
import-names-like-headers = Nichts wurde gespeichert, denn diese Namen sehen aus wie Reste einer Kopfzeile: { $names }. Lass dort nur den Namen stehen.
import-namesakes = Nichts wurde gespeichert, denn diese Namen haben verschiedene Zusätze und können je zwei Personen meinen: { $names }. Ändere die Namen, oder führe sie mit --keep all zusammen.
import-no-sender = Nichts wurde gespeichert, denn es ist unklar, von wem { $text } in Zeile { $line } stammt. Ergänze eine Kopfzeile wie bei den anderen Nachrichten, oder lösche die Zeile.
import-unclear-header = Nichts wurde gespeichert, denn { $text } in Zeile { $line } kann ein Name oder Teil einer Nachricht sein. Ist es kein Name, lösche es oder die Uhrzeit daneben.
import-oneself = Im Chat steht { $name } für die Person, die ihn kopiert hat.
import-other-team = Die Datei setzt { $player } ins Team { $new }, aber in kaleidos.toml steht { $team }.
import-bad-sheet = Liste von { $player }: { $fault }
import-skipped = Weggelassen, da von keinem Spieler: { $texts }.
import-doubtful = { $text } geht an { $player }, ist aber vielleicht von jemand anderem oder keine Antwort. Prüfe den Zettel.
import-other-rounds = Weggelassene Zeilen aus anderen Runden: { $rows }.
import-other-tabs = Nur ein Tabellenblatt wurde gelesen. Weggelassen: { $tabs }.
import-tab-of-other-round = Das gelesene Tabellenblatt, { $tab }, heißt nach einer anderen Runde. Prüfe, ob es die richtigen Wörter sind.
import-newcomers = Neu in diesem Spiel: { $players }. Prüfe, ob das Spieler sind und ob niemand schon unter anderem Namen gespielt hat.
import-in-no-team = Die Punkte für { $players } gehen an kein Team. Mit `kaleidos players` änderst du das.
import-finished = Ein unterbrochener Import ist jetzt fertig.
import-previewed = Nichts wurde gespeichert. Ohne --dry-run ergibt das { count-sheets } in { $folder }.
import-teams-formed = Die Teams in kaleidos.toml sind jetzt { $teams }.
import-name-in-lines = { $name } (Zeilen { $lines })
import-name-in-columns = { $name } (Spalten { $columns })

## Why words are one or two, and why an entry scored what it did

reason-same-typing = Nur Großschreibung, Leerzeichen oder Artikel sind anders.
reason-same-accents = Nur Umlaute oder Akzente sind anders.
reason-same-spelling = Zwei erlaubte Schreibweisen.
reason-same-number = Einzahl und Mehrzahl.
reason-same-gender = Männliche und weibliche Form.
reason-ambiguous = Eines passt ebenso gut zu einem dritten Wort.
reason-note = Das Wort steht in dieser Runde für zwei Dinge.
reason-plural-or-word = Die Mehrzahl ist auch ein anderes Wort.
reason-feminine-or-word = Männlich und weiblich, oder zwei Dinge.
reason-spelling-or-word = Eine Schreibweise ist auch ein anderes Wort.
reason-accents = Zwei echte Wörter, bis auf Umlaut oder Akzent gleich.
reason-doubled = Zwei echte Wörter, bis auf Doppelbuchstaben gleich.
reason-typo = Wohl ein Schreibfehler.
reason-sound = Sie klingen gleich.
reason-linking-words = Nur kleine Wörter oder Endungen sind anders.
reason-qualifier = Eines beschreibt das andere nur genauer.
reason-short-form = Eine Kurzform oder eine Verkleinerung.
reason-numeral = Dieselbe Zahl, anders geschrieben.
reason-homophone = Zwei echte Wörter, aber sie klingen gleich.
reason-kind = Eines ist eine Art des anderen.
reason-two-kinds = Zwei Arten derselben Sache.
reason-padding = Ein Zettel nennt dieselbe Sache dreimal oder öfter.
reason-description = Nur die Beschreibung ist anders.
reason-two-words = Zwei Wörter aus dem Wörterbuch.
reason-not-close = Zu verschieden für einen Schreibfehler.
reason-digit = Es beginnt mit einer Ziffer: Lies es laut vor.
reason-heading = Vielleicht nur der Name oder Teil einer Überschrift.
reason-stub = Das Wort sieht unfertig aus.
reason-talk = Das bezeichnet wohl kein Ding.
reason-homonym = Es steht schon auf dem Zettel, muss also ein anderes Ding sein.
reason-letter-lent = Nur ein Wort davor beginnt mit dem Buchstaben.
reason-letter-misspelt = Richtig geschrieben beginnt es anders.
reason-letter-by-ear = Richtig geschrieben beginnt es mit dem Buchstaben.
reason-letter-behind = Das Ding selbst beginnt mit dem Buchstaben.
reason-letter-in-digits = Vorgelesen beginnt die Zahl mit dem Buchstaben.
reason-verdict-same = gleich
reason-verdict-ask = fraglich
reason-verdict-different = ungleich

fate-unique = solo
fate-shared = geteilt mit { $others }
fate-repeats = doppelt zu { $first }
fate-repeat = doppelt
fate-wrong-letter = beginnt nicht mit { $letter }
fate-article = beginnt nicht mit { $letter }: Artikel zählen nicht
fate-lone-letter = nur ein Buchstabe
fate-rejected = abgelehnt
fate-pending = Abstimmung steht aus
fate-shared-with-many = { count-players } haben es auch
fate-perhaps = vielleicht { $meant }
fate-and-spelling = { $fate }; { $spelling }

## The vote

motion-same = Sind { $words } dasselbe Wort?
motion-counts = Zählt { $words }?
motion-counts-for = Zählt { $words } für { $player }?
motion-counts-times = Zählt { $words } für { $player } { $uses }-mal?
motion-word-of = { $word } bei { $player }

ruling-tie-joins = ({ $pro } zu { $against }: bei Gleichstand ist es ein Wort)
ruling-tie-rejects = ({ $pro } zu { $against }: Gleichstand bringt keine Punkte)
ruling-hands = ({ $pro } zu { $against })
ruling-same = { $words } sind dasselbe Wort
ruling-two-different = { $words } sind zwei Wörter
ruling-all-different = { $words } sind verschiedene Wörter
ruling-counts = { $words } zählt
ruling-void = { $words } zählt nicht
ruling-counts-times = { $words } zählt für { $player } { $uses }-mal
ruling-counts-for = { $words } zählt für { $player }
ruling-void-times = { $words } zählt für { $player } nicht { $uses }-mal
ruling-void-for = { $words } zählt für { $player } nicht

vote-more-rulings = … und noch { count-rulings }.
vote-recorded = Notiert: { $ruling }.
vote-dropped = Aufgehoben: { $ruling }.
vote-nothing-to-record = Nichts zu notieren.
vote-no-points-move = Die Punkte bleiben gleich.
vote-points-move = Punkte: { $moves }.
vote-suggested = Vorschlag: { $answer }.
vote-stake = { $why } Es geht um { count-points }. { $suggestion }
vote-counts-as = { $decision }, als { $word }
vote-ticked-counts = Mit Haken: Es zählt.
vote-unticked-void = Ohne Haken: Es zählt nicht.
vote-ticked-same = Mit Haken: ein und dasselbe Wort.
vote-unticked-different = Ohne Haken: zwei verschiedene Wörter.
vote-unticked-ask-each = Ohne Haken: Ihr werdet einzeln gefragt.
vote-challenged-by = Angefochten von { $name }.
vote-challenged-by-host = Angefochten von der Spielleitung.
vote-also-holds-for = Ist es dasselbe Wort, gilt die Antwort auch für { $near }.
vote-rescue-by = Es bringt keine Punkte, und { $name } will abstimmen lassen.
vote-rescue-by-host = Es bringt keine Punkte, und die Spielleitung lässt abstimmen.
vote-joined-by = Für { $name } ist das dasselbe Wort.
vote-joined-by-host = Für die Spielleitung ist das dasselbe Wort.
vote-parted-by = Für { $name } sind das zwei Wörter.
vote-parted-by-host = Für die Spielleitung sind das zwei Wörter.
vote-checklist-title = Runde { $round }: Seid ihr einverstanden?
vote-question-title = Runde { $round }: Frage { $number } von { $of }
vote-challenge-title = Runde { $round }: Anfechtung
vote-was-it-letter = Wurde die Runde mit { $seen } gespielt?
vote-hands-on-pair =
    Wie viele der { $voters } Spieler sagen, dass es zwei verschiedene Wörter sind?
    Alle anderen zählen dagegen. Bei Gleichstand ist es ein Wort.
vote-hands-on-several =
    Wie viele der { $voters } Spieler sagen, dass es verschiedene Wörter sind?
    Alle anderen zählen dagegen. Bei Gleichstand ist es ein Wort.
vote-hands-on-word =
    Wie viele der { $voters } Spieler sagen, dass es zählt?
    Alle anderen zählen dagegen. Gleichstand bringt keine Punkte.
vote-roll-call = Was sagt { $voter }? Punkte gibt es nur mit der Mehrheit aller Spieler.
vote-which-word = Tippe ein Wort zum Anfechten oder Retten, oder `Maus x2` für zwei Bedeutungen.
vote-every-writer = Alle, die es haben
vote-whose-word = Auf wessen Zettel?
vote-which-rescue = Über welches Wort abstimmen?
vote-join-title = Runde { $round }: ein Wort oder zwei?
vote-which-to-join = Tippe eines der Wörter. Das andere wählst du aus einer Liste.
vote-nothing-to-join = { $word } bringt keine Punkte, oder kein Wort lässt sich damit vereinen oder davon trennen.
vote-which-motion = Worüber abstimmen?
vote-which-ruling = Welchen Beschluss aufheben?

phrases-own = „Löffel aus Holz“ ist ein eigenes Wort
phrases-head = „Löffel aus Holz“ zählt als „Löffel“
phrases-not-set = offen: Ist „Löffel aus Holz“ nur „Löffel“?
phrases-recorded = Für das ganze Spiel notiert: { $example }.
phrases-chosen = Für das ganze Spiel: { $example }
phrases-dropped = Die Regel für Wortgruppen ist aufgehoben.
phrases-question = Ist eine genauere Bezeichnung dasselbe Wort?
phrases-more = … und noch { $more }
phrases-advice = Laut Spielregel sind es zwei Wörter. Die Antwort gilt für alle Runden.
phrases-title = Runde { $round }: eine Regel für das ganze Spiel
phrases-grounds =
    { $pairs ->
        [one] Einigt euch auf eine Regel.
       *[other] Eine Regel für { $pairs } Fälle.
    }

## Results, in a terminal or on a page

column-unique = Solo
column-shared = Geteilt
column-void = Ungültig
column-place = Siege
column-share = Quote
column-points = Punkte
column-total = Summe
column-team = Team
column-mean = Schnitt
# Add a new title to `report-columns` in keywords.txt, so that a saved table is not scored.
column-player = Spieler
column-word = Wort
column-why = Warum
column-to-find = Zu finden
column-where = Wo
column-round = Runde
column-letter = Buchstabe
column-rank = Rang
column-players = Spieler
column-in-round = R{ $number }
column-games = Spiele
column-in-heat = S{ $number }
column-verdict = Urteil
column-reason = Grund
column-away = Abwesend
column-members = Spieler
column-heat = Serie
column-table = Tisch
column-letters = Buchstaben
column-game = Spiel

# Add a new wording to `report-footers` in keywords.txt, so that a saved page is not scored.
result-footer = Erstellt mit kaleidos, einem Schiedsrichter für Wortspiele.
result-provisional = (vorläufig)

score-title = Runde { $number }, Buchstabe { $letter }
score-words = Wörter
score-rounds-title = Runden { $numbers }
score-sheet-awaited = Noch ohne Zettel, also vorerst 0 Punkte: { $awaited }.
score-unique-words = Solo-Wörter, je { count-points }
score-shared-words = Geteilte Wörter, je { count-points }
score-no-points = Keine Punkte
score-merges = Als ein Wort gezählt
score-stake = Für { $players } geht es um { count-points }.
score-questions = Offene Fragen
score-unknown-word = nicht im Wörterbuch
score-no-sheet = Kein Zettel abgegeben.
score-empty-sheet = Kein Wort auf dem Zettel.
score-slip-sum = { count-points } in dieser Runde, { $total } insgesamt.
score-questions-and-suggestions = Offene Fragen und die Vorschläge des Schiedsrichters
score-more-questions = … und noch { $more }; --words zeigt alles.
score-same-word = { $words }?
score-how-to-vote = So klärt ihr sie:{ $command }
score-shared-unknown = Geteilt und nicht im Wörterbuch:
score-more-players = … und noch { count-players }; --words zeigt alles.
score-more-words = … und noch { $more } (siehe --words)

standings-final = Endstand
standings-so-far = Stand nach Runde { $last } von { $of }
standings-nobody = Noch hat niemand gespielt.
standings-mean = einen Schnitt von { $mean }
standings-winners =
    { $count ->
        [one] { $names } holt { $points } und gewinnt!
       *[other] { $names } holen je { $points } und gewinnen gemeinsam!
    }
standings-provisional-winners =
    { $count ->
        [one] { $names } holt { $points } und gewinnt vorläufig.
       *[other] { $names } holen je { $points } und gewinnen vorläufig gemeinsam.
    }
standings-leaders =
    { $count ->
        [one] { $names } hat { $points } und führt.
       *[other] { $names } haben je { $points } und führen.
    }
standings-some-sheets = Aus Runde { $number } zählen nur einige Zettel, die Summen können sich also ändern.
standings-unsettled-files = Die Summen können sich durch { $names } ändern, bis das behoben oder Runde { $number } abgeschlossen ist.
standings-open-round = Runde { $number } hat { count-questions }, die Summen können sich also ändern.
standings-honours = Rekorde
standings-by-round = Punkte pro Runde
standings-teams-heading = Teams
standings-chart-of-totals = Summen, Runde für Runde
standings-chart-of-teams = Teams, Runde für Runde
standings-chart-of-means = Schnitt, Runde für Runde
standings-chart-legend = Alle einzeln. Das Band reicht vom niedrigsten bis zum höchsten Wert.
standings-most-unique = Die meisten Solo-Wörter
standings-best-round = Beste Runde
standings-name-in-round = { $name } (Runde { $round })
standings-longest-word = Längstes Solo-Wort
standings-most-shared = Häufigstes Wort
standings-team-name = { $name }
standings-teams =
    { $count ->
        [one] Team { $teams }
       *[other] Die Teams { $teams }
    }

tournament-title = Turnier über { count-games }, Wertung: { $key }
tournament-words-title = Turnier über { count-games }: alle Wörter
tournament-legend-place = Siege: Anteil besiegter Gegner, 0 bis 1 pro Spiel; Gleichstand zählt halb.
tournament-legend-share = Quote: Punkte geteilt durch den Schnitt am Tisch, im Mittel 1 pro Spiel.
tournament-legend-heat-place = { $column }: die Siege in Serie { $heat }.
tournament-legend-heat-share = { $column }: die Quote in Serie { $heat }.
tournament-legend-heat-points = { $column }: die Punkte in Serie { $heat }.
tournament-open-games = * Vorläufig: Eine Frage oder Datei ist ungeklärt in { $games }.
tournament-incomplete = Das kann sich noch ändern: Ein Zettel oder Tisch fehlt, oder die Tische haben unterschiedlich gespielt.
tournament-figures = Die Zahlen
tournament-leaders =
    { $count ->
        [one] { $names } liegt auf Rang 1.
       *[other] { $names } teilen sich Rang 1.
    }
tournament-ranking = Rangliste

## Pictures

pictures-built-in = eingebaut
pictures-box = aus der Schachtel
pictures-folder = aus einem Ordner
pictures-which-folder = In welchem Ordner sind die Bilder?
picture-opened = { $file } wird geöffnet
picture-not-opened = Kein Programm hat das Bild geöffnet. Öffne { $file } im Browser.
picture-title = Bild zu Runde { $number }
picture-other-things = Andere Dinge
picture-found = { $found } von { $total } gefunden
picture-missed = { $count }. Den Rest hat niemand gesehen
picture-missed-alone = { $count }. Hier ist der Rest
picture-has-it = Der Schiedsrichter sieht es { $place } und schlägt Ja vor.
picture-ninth =
    { $ninth ->
        [1] oben links
        [2] oben
        [3] oben rechts
        [4] links
       *[5] in der Mitte
        [6] rechts
        [7] unten links
        [8] unten
        [9] unten rechts
    }

## `seat`

seat-no-repeat = Niemand trifft zweimal auf denselben Gegner.
seat-pairs-meet-twice =
    { $pairs ->
        [one] 1 Paar trifft sich zweimal.
       *[other] { $pairs } Paare treffen sich zweimal.
    }
seat-repeats = Paare, die sich mehrmals treffen: { $pairs }, mit insgesamt { $meetings } Wiederholungen.
seat-done =
    Der Sitzplan liegt in { $folder }: { count-players }, { count-heats }, { count-tables } pro Serie. { $repeats }
    So beginnst du die Serie, zeigst die Buchstaben und erstellst die Rangliste:{ $commands }
seat-heats-not-begun = Serien, die noch nicht begonnen haben, zählen nicht: { $heats }.
seat-games-not-begun = Spiele, die noch nicht begonnen haben, zählen nicht: { $games }.
seat-loose-sheets = Diese Dateien liegen in keinem Rundenordner und zählen nicht: { $paths }. Leg jeden Zettel in seine Runde, etwa round1.
seat-later-game = Nicht gezählt, denn das Spiel liegt im Ordner eines anderen. Nenne es zusätzlich, damit es zählt.
seat-other-letter = Runde { $round } hatte den Buchstaben { $letter }, bei { $usual } aber { $other }. Punkte mit verschiedenen Buchstaben sind nicht vergleichbar: Spielt die Runde neu.
seat-other-points = Ein Solo-Wort bringt { $unique } und ein geteiltes { $shared }, bei { $usual } aber { $usual_unique } und { $usual_shared }. Gib beiden dieselben [points] in kaleidos.toml.
seat-counts-twice = { $name } zählt in einer Serie doppelt, bei { $games }. Sind es zwei Personen, benenne eine um. Sonst behalte die Zettel nur an einem Tisch, und trag am anderen die Abwesenheit ein.
seat-seated-though-away = Am Ende von Serie { $heat } abwesend und trotzdem eingeteilt: { $players }. Um jemanden wegzulassen, lösche den Ordner der neuen Serie und teile sie mit --drop neu ein.
seat-early-ranking = Serie { $heat } folgt einer Rangliste, die sich noch ändern kann, denn ein Spiel ist nicht fertig oder nicht geklärt. Um sie später neu einzuteilen, lösche zuerst den Ordner heat{ $heat }.
seat-player-count = Eine Serie braucht 2 bis { $limit } Spieler, diese hätte { $count }. Prüfe die Namen.
seat-lone-seat = Bei { $players } Spielern an Zweiertischen säße jemand allein. Nimm --table-size 3.
seat-short-deck = Ein Spiel über { count-rounds } braucht ebenso viele Buchstaben, der Stapel hat aber nur { $cards }. Senke --rounds, oder sortiere mit --without weniger aus.
seat-too-many-heats = Ein Turnier hat höchstens { $limit } Serien. Beginne ein neues in einem anderen Ordner.
seat-several-names = { $text } kann ein Name sein oder mehrere. Schreib einen Namen pro Zeile, ohne Komma, Semikolon oder Tabulator.
seat-not-listed = { $name } ist in einem Team, aber nicht unter den Spielern.{ $hint } Korrigiere eine der beiden Listen.
seat-not-seated = { $name } sitzt an keinem Tisch von Serie { $heat }.{ $hint } Korrigiere den Namen. Wer später kommt, wird mit `kaleidos players --add` aufgenommen.
seat-nobody-to-drop = { $name } spielt nicht in Serie { $heat } und lässt sich daher nicht streichen.{ $hint } Prüfe den Namen.
seat-already-seated = { $name } spielt schon mit. Die Namen müssen sich durch mehr als Großschreibung, Umlaute oder Akzente unterscheiden.
seat-two-tables = { $name } ist an den Tischen { $first } und { $second } eingetragen. Nutze `kaleidos players --away` im Ordner des verlassenen Tisches. Sind es zwei Personen, benenne eine im Ordner ihres Tisches um.
seat-uneven-rounds = { $first } ist in Runde { $one } und { $second } in Runde { $other }, aber diese Wörter sind für beide. Zieh den Buchstaben am Tisch, der zurückliegt, oder nenne die Runde mit --round.
seat-plan-exists = Dort gibt es schon einen Sitzplan, und er bleibt, wie er ist. Nenne einen anderen Ordner, oder füge eine Serie hinzu:{ $command }
seat-in-the-way = Das ist einer neuen Serie im Weg. Verschiebe es, oder nenne einen anderen Ordner.
seat-no-plan = Dort gibt es keinen Sitzplan. Prüfe den Namen, oder erstelle einen:{ $command }
seat-missing-tables = Diese Serie hatte { count-tables } und hat jetzt { $found }. Leg die fehlenden Ordner zurück. Wurde ein Tisch aufgelöst, senke `tables` in heat.toml.
seat-twin-folders = { $both } haben dieselbe Nummer. Benenne einen Ordner um, oder verschiebe ihn.
seat-misnamed = Der Ordner muss { $word } heißen, mit einer Nummer, etwa { $word }3. Benenne ihn um, oder verschiebe ihn, wenn er eine Kopie ist.
seat-not-a-tournament = Das ist der Ordner eines Spiels oder einer Serie. Nenne den des ganzen Turniers oder einen neuen.
seat-not-a-game = { $folder } enthält die Tische eines Turniers und ist selbst kein Spiel. Arbeite im Ordner eines Tisches, etwa { $table }. `draw`, `import`, `vote` und `close` gehen auch in dem einer Serie. Zur Rangliste:{ $command }
seat-no-game-begun = In { $folders } hat noch kein Spiel begonnen, also gibt es keine Rangliste. Spielt erst eine Runde.
seat-plan-title = Wer sitzt wo?
seat-table-number = Tisch { $number }
seat-letters-title = Buchstaben für die Turnierleitung
seat-heat-number = Serie { $number }
seat-find-your-table = Finde deinen Tisch

## Commands for a whole heat or tournament

heat-drawn = Runde { $number }: Buchstabe { $letter }, notiert für { count-tables }.
heat-redrawn = Runde { $number }: Buchstabe { $letter } statt { $old }, notiert für { count-tables }.
heat-after-drawing = Importiere nun die Wörter aller aus einem Chat oder Formular. Dann stimmt ab:{ $commands }
heat-at-tables =
    { $count ->
        [one] An Tisch { $numbers }.
       *[other] An den Tischen { $numbers }.
    }
heat-and-table = Serie { $heat }, Tisch { $table }
heat-phrases-title = Runde { $round }: eine Regel für alle Tische der Serie
heat-phrases-recorded = Für die ganze Serie notiert: { $example }.
heat-all-asked = Runde { $round }: Alle Fragen sind gestellt
heat-all-settled = In Runde { $number } ist keine Frage offen. Zur Rangliste der Serie:{ $command }
heat-no-words-yet = Runde { $round } hat bei { $tables } noch kein Wort, darum gilt diese Abstimmung dort nicht. Wiederholt jeden Beschluss, wenn die Zettel da sind.
heat-known-name = { $name } steht schon in Serie { $heat }, und die Rangliste zählt beide als eine Person. Sind es zwei, nutze --away, und nimm die neue unter anderem Namen auf.
heat-earlier-questions = Runde { $round } hat an einem Tisch, der zurückliegt, noch eine offene Frage:{ $command }
heat-unshared-ruling =
    { $count ->
        [one] Der Beschluss eines anderen Tisches über { $words } gilt nicht an Tisch { $numbers }. So gilt er für die ganze Serie:{ $command }
       *[other] Der Beschluss eines anderen Tisches über { $words } gilt nicht an den Tischen { $numbers }. So gilt er für die ganze Serie:{ $command }
    }
heat-over = Serie { $heat } hat alle Runden gespielt, darum hat { $name } dort keinen Platz. Soll dort ein später Zettel zählen, nutze `kaleidos players --add` im Ordner eines Tisches.
heat-not-renamed = Dieses Spiel ist kein Tisch des Plans und hat noch { $old }, für die Rangliste eine andere Person. So änderst du den Namen auch dort:{ $command }
heat-only-away = { $name } steht schon im Plan und setzt aus. Gib einer gleichnamigen Person einen anderen Namen. Zum Zurückholen:{ $command }
heat-tables-behind = Runde { $round } hat begonnen, aber nicht bei { $behind }. So bekommen alle Tische ihren Buchstaben:{ $command }
heat-uneven-letters = { $first } zöge { $one } und { $second } zöge { $other }, weil ihre Einstellungen oder bisherigen Buchstaben abweichen. Nenne den gemeinsamen Buchstaben mit --letter.
heat-no-words = Noch kein Tisch dieser Serie hat ein Wort. Sammle zuerst die Zettel ein.
heat-no-words-in-round = Kein Tisch dieser Serie hat in Runde { $round } ein Wort. Prüfe die Nummer, oder sammle zuerst die Zettel ein.
heat-no-table-has-both = Kein Tisch hat zugleich { $both }. Wörter werden nur am selben Tisch verglichen, prüfe also die Schreibweise.
heat-open-questions = Runde { $round } lässt sich nicht abschließen: Bei { $tables } ist noch eine Frage offen. Stimmt zuerst ab:{ $command }
heat-seated-elsewhere = { $name } sitzt schon an Tisch { $table } von Serie { $heat }. Gib einer gleichnamigen Person einen anderen Namen. Wer noch nicht gespielt hat, kann wechseln: Nutze zuerst `kaleidos players --away` im Ordner jenes Tisches.
heat-no-round-left = Keine geplante Serie hat noch eine Runde für { $name }. Wer die nächste spielt, änderst du mit --add oder --drop bei `kaleidos seat --next`.
heat-rename-at-table = Die Rangliste kennt { $old } in allen Serien am Namen. Ändere ihn darum im Ordner des Turniers:{ $command }

## The comments of a new kaleidos.toml or heat.toml

settings-title = Einstellungen dieses Spiels, alle optional. Entferne ein #, um das Beispiel zu nutzen.
settings-lang = Die Sprache der Wörter: "fr", "en", "es", "it" oder "de". Sonst wird sie erkannt.
settings-length = Wie viele Runden es gibt und wie lange die Sanduhr läuft.
settings-without = Buchstaben, die aus dem Stapel aussortiert werden.
settings-seed = Tische mit derselben Zahl und demselben Stapel ziehen dieselben Buchstaben.
settings-pictures = "built-in" erzeugt für jede Runde ein Bild. Sonst "box" oder ein eigener Ordner.
settings-letters = Der Buchstabe jeder Runde, gleich an allen Tischen der Serie.
settings-players = Stehen hier Spieler, ist ein Zettel von jemand anderem ein Fehler.
settings-phrases =
    Eine genauere Bezeichnung (Löffel aus Holz) ist ein eigenes Wort, "own", oder zählt als das Grundwort, "head".
    Ohne Angabe wird darüber abgestimmt.
settings-team-score = Wertet ungleich große Teams nach dem Schnitt pro Spieler statt nach der Summe.
settings-points = Für ein Wort, das sonst niemand hat, und für ein geteiltes.
settings-teams = Ein Team zählt die Punkte seiner Spieler zusammen.
settings-example-team = Rot
settings-heat-title = Eine Serie eines Turniers. Spieler und Buchstaben jedes Tisches stehen in dessen kaleidos.toml.
settings-table-size = Die Höchstzahl der Spieler pro Tisch. Die nächste Serie übernimmt sie.
settings-tables = Die Zahl der Tische, damit ein verlorener Ordner auffällt.

## After a double click

launcher-click-to-resume = Das Spiel ist gespeichert. Öffne kaleidos wieder, um weiterzuspielen.
launcher-enter-closes = Drücke Enter, um dieses Fenster zu schließen.
# What a new game's folder is called, before its number.
launcher-folder-name = spiel
launcher-all-kept-in = Deine Spiele liegen in { $folder }.
launcher-title = Willkommen bei kaleidos
launcher-new-game = Neues Spiel beginnen
launcher-look-again = { $name } ansehen
launcher-go-on = { $name } fortsetzen
launcher-at-round = Runde { $round } von { $of }
launcher-finished = beendet
launcher-unreadable = muss korrigiert werden
launcher-how-to-play = Wie spielt ihr?
launcher-on-phones = Mit Handys
launcher-on-phones-detail = alle tippen selbst, im selben WLAN
launcher-on-paper = Auf Papier
launcher-on-paper-detail = die Listen werden danach hier eingetippt

## `play`, `enter` and the hourglass

set-up-names = Wer spielt? Ein Name pro Zeile. Tippe zum Korrigieren die Zeilennummer.
set-up-title = Kaleidos: neues Spiel
set-up-needs-a-player = Mindestens eine Person muss mitspielen.
set-up-letters-left-in = im Stapel
set-up-letters-taken-out = ohne { $letters }
set-up-item-start = Spiel starten
set-up-item-rounds = Runden
set-up-item-glass = Sanduhr
set-up-item-letters = Schwere Buchstaben
set-up-item-teams = Teams
set-up-item-phrases = Wortgruppen
set-up-item-pictures = Bilder
set-up-item-language = Sprache
set-up-language-detected = die der Zettel
set-up-no-teams = keine
set-up-how-many-rounds = Wie viele Runden, von 1 bis { $most }?
set-up-letters-wanted = Tippe Buchstaben von A bis Z, und lass mindestens einen im Stapel.
set-up-which-letters-out = Welche Buchstaben aussortieren? Bleibt das Feld leer, sind alle im Stapel.
set-up-which-teams = Ein Team pro Zeile: der Name, dann die Nummern der Spieler (`Rot 1 3`).
set-up-team-wanted = Ein Team braucht einen Namen, dann Nummern aus der Liste der Spieler.

play-resume = Das Spiel ist gespeichert. So geht es weiter:{ $command }
play-round-with-letter = Runde { $round } von { $of }, Buchstabe { $letter }
play-round = Runde { $round } von { $of }
play-trouble-title = Etwas muss korrigiert werden
play-first-picture = Legt ein Bild so hin, dass alle es sehen.
play-next-picture = Legt für Runde { $number } ein neues Bild so hin, dass alle es sehen.
play-picture-opens = Das Bild öffnet sich in einem eigenen Fenster. Dieses hier zeigt den Buchstaben.
play-round-is-open = Runde { $number } hat schon begonnen.
play-which-card = Welcher Buchstabe steht auf der Karte? Drücke seine Taste.
play-item-letter = Buchstabe { $letter }
play-item-round = Runde { $number }
play-which-round = Zurück zu welcher Runde, für einen späten Zettel oder einen Beschluss?
play-mend-and-wait = Sobald das korrigiert ist, geht das Spiel von selbst weiter.
play-warnings-title = Bitte prüfen
play-number-wanted = Tippe eine Zahl von { $least } bis { $most }.
play-page-number = Seite { $page } von { $of }
play-turn-the-page = [↑ ↓] blättern

glass-time-is-up = Die Zeit ist um. Stifte weg!
glass-stopped = Die Sanduhr wurde gestoppt.
glass-letter = Buchstabe { $letter }
glass-turn = Durchlauf { $flip } von { $flips }
glass-paused = PAUSE
glass-last-seconds = letzte Sekunden!
glass-get-ready = Achtung…
# In large characters, which are A to Z alone.
glass-stop = STOP

gather-away = setzt diese Runde aus
gather-help = Lest vor, wählt einen Spieler zum Eintippen, oder legt Dateien wie { $file } ab.
gather-read-aloud = Listen vorlesen
gather-awaited = fehlt noch…
gather-bad-sheet = ✗ fehlerhaft
gather-score = Runde auswerten
gather-score-without = Runde auswerten ({ count-sheets } zu wenig)
gather-correct-sheet = { $player } hat abgegeben. Zettel zeigen und korrigieren?
gather-whose-sheet = { $gone } ist nicht mehr im Spiel. Wem gehören diese Wörter?
gather-add-stranger = { $player } spielt bisher nicht mit. Hinzufügen?

typing-not-saved = Der angefangene Zettel wurde nicht gespeichert.
typing-leave = Verlassen, ohne zu speichern?
typing-title-with-letter = { $player }: Runde { $round }, Buchstabe { $letter }
typing-title = { $player }: Runde { $round }
typing-add-instead = Eben kam ein Zettel mit diesem Namen. Diese Wörter kommen dazu.
typing-help =
    Ein Wort pro Zeile, zum Korrigieren die Zeilennummer. Die anderen schauen weg!
    Ein Wort, zwei Dinge? Schreib es in Klammern: Maus (Tier), Maus (PC).
typing-review = Noch einmal Enter speichert { count-words }.

aloud-credited = { $word } für { $players }.
aloud-already = { $word } ist für { $players } schon notiert.
aloud-repeat = { $word } ist bei { $players } doppelt zu { $first }: keine Punkte.
aloud-shared = Geteilt mit { $others }.
aloud-wrong-letter = Es beginnt nicht mit { $letter }.
aloud-unknown = Es steht nicht im Wörterbuch.
aloud-help =
    Tippe jedes Wort, dann die Nummern der anderen, die es haben: Katze 2 4
    Ein Wort, zwei Dinge? Schreib es in Klammern: Maus (Tier) 3
aloud-reader = { $player } liest:
aloud-did-they-play = { $player } hat kein Wort. Trotzdem in dieser Runde mitgespielt?
aloud-stray-number = Vor jede Nummer gehört ein Leerzeichen. Ist sie Teil des Worts: Punkt dahinter.
aloud-name-for-number = Tippe { $number } für { $player }. Ist der Name Teil des Worts, setze einen Punkt dahinter.
aloud-no-such-number = Niemand hat die Nummer { $number }. Ist sie Teil des Worts, setze einen Punkt dahinter.
aloud-taken-back = { $text } ist zurückgenommen.

## Keys. A single letter in brackets is the key to press, and must be free on its screen

key-choose = [Enter] wählen
key-move = [↑ ↓] bewegen
key-go-on = [Enter] weiter
key-next-page = [Enter] nächste Seite
key-confirm = [Enter] OK
key-finish = [Enter] fertig
key-back = [Esc] zurück
key-cancel = [Esc] abbrechen
key-yes = [j] ja
key-no = [n] nein
key-quit = [q] beenden
key-draw-and-turn = [Enter] Buchstaben ziehen und Sanduhr drehen
key-draw = [n] nur ziehen
key-card = [k] echte Karte
key-picture = [o] Bild öffnen
key-players = [s] Spieler
key-revisit = [f] frühere Runde
key-leave = [Esc] Spielstand
key-add-player = [h] hinzufügen
key-rest = [Enter] aussetzen
key-bring-back = [Enter] zurückholen
key-rename = [u] umbenennen
key-turn-glass = [Enter] Sanduhr drehen
key-skip-glass = [z] zu den Zetteln
key-redraw = [n] neu ziehen
key-pause = [Leer] Pause
key-unpause = [Leer] weiter
key-turn-again = [u] Uhr neu drehen
key-stop = [q] stoppen
key-back-to-letter = [u] Sanduhr
key-end-list = [Enter] in leerer Zeile: fertig
key-save = [Enter] speichern
key-complete = [Tab] ergänzen
key-next-reader = [Enter] in leerer Zeile: nächste Liste
key-last-reader = [Enter] in leerer Zeile: Runde auswerten
key-reader = [↑ ↓] Liste
key-take-back = [Strg-Z] rückgängig
key-take-all = [Enter] so übernehmen
key-tick = [Leer] Haken an/aus
key-ask-each = [e] einzeln
key-tally = [h] Handzeichen
key-one-by-one = [Tab] alle reihum fragen
key-count-now = [Enter] jetzt auszählen
key-skip = [s] später
key-undo = [r] zurück
key-ask-again = [Enter] über den Rest abstimmen
key-standings = [Enter] Spielstand
key-challenge = [a] anfechten
key-join = [v] vereinen/trennen
key-rescue = [w] Wort retten
key-rulings = [b] Beschluss aufheben
key-sheets = [z] Zettel
key-back-to-sheets = [Enter] zu den Zetteln
key-on-phones = [Tab] lieber mit Handys spielen
key-start-round = [Enter] Runde starten
key-resume-vote = [Enter] zur offenen Abstimmung
key-ring-bell = [Enter] stoppen
key-end-vote = [Enter] abschließen
key-take-late-list = [l] Liste annehmen
key-decline-late-list = [v] verwerfen
key-play-again = [r] Revanche
key-big-screen = [b] Bildschirm
key-other-address = [a] andere Adresse
key-other-language = [s] Sprache
key-other-pictures = [i] Bilder
key-code = [c] Code

## `host`: its terminal, and the requests that it refuses

host-screen-address =
    Adresse des großen Bildschirms:
    { $address }
host-window-too-small = Vergrößere dieses Fenster, um den Code zu sehen.
host-page-address = Die Ergebnisseite: { $address }
host-lobby = Mit Handys: Runde { $round } von { $of }
host-scan = Im selben WLAN scannen oder eintippen:
host-words-in = Die Wörter sind auf { $lang }.
host-pictures = Bilder: { $source }.
host-nobody-yet = Noch ist niemand da.
host-players = { count-players }: { $names }
host-no-network = Kein Handy erreicht diese Adresse. Verbinde dich mit einem Netz, und lass --bind weg.
host-cannot-connect =
    Wenn sich die Handys nicht verbinden:
    - Wechsle mit [a] die Adresse: Diese gehört vielleicht zu einem VPN.
    - Lass kaleidos durch die Firewall.
    - Ein Gäste-WLAN kann Geräte abschotten: Nimm den Hotspot eines Handys.
    - Schalte bei Android mobile Daten aus.
host-kept-in = Dieses Spiel liegt in { $folder }.
host-done = Fertig: { $done } von { $of }
host-ballots = ja { $pro }, nein { $against }
host-no-ballot = ohne Stimmen: { $answer }
host-no-question = Keine Frage ist offen. Die Spieler können Wörter anfechten.
host-you-decide = Du entscheidest, am großen Bildschirm.
host-phones-decide = Die Spieler stimmen am Handy ab.
host-waiting-for = Warten auf { $names }.
host-vote-title = Runde { $round }: Abstimmung
late-list = { $player }, Runde { $round }: Die Liste kam zu spät.
late-list-adds = Neu: { $words }.
late-list-drops = Gestrichen: { $words }.
host-keep-page = Für eine Seite zum Zeigen, Drucken oder Verschicken:{ $command }
host-stopped = Alles ist gespeichert. So geht es weiter, Adresse und Plätze bleiben gleich:{ $command }

server-already-running = `kaleidos host` läuft für dieses Spiel schon. Nutze es, oder beende es zuerst.
server-port-taken = Ein anderes Programm belegt diesen Port. Beende es, oder wähle mit --port einen anderen.
server-no-such-address = Das ist keine Adresse dieses Computers. Gib eine andere an, oder lass --bind weg.
server-port-denied = Zugriff verweigert. Wähle einen --port über 1023.
server-cannot-listen = { $address } lässt sich nicht öffnen: { $why }
server-cannot-start = Der Server lässt sich nicht starten: { $error }
server-bad-file = Die Datei ist beschädigt oder stammt aus einer neueren Version. Lösche sie: Zettel und Beschlüsse bleiben, und die Handys treten unter einer neuen Adresse wieder bei.
server-no-pictures = Der Ordner hat kein brauchbares Bild in JPEG, PNG oder WebP. Leg welche hinein, oder wähl andere Bilder.
server-no-picture-folder = Den Ordner { $folder } gibt es nicht. Bilder sind "built-in", "box" oder ein eigener Ordner.

refusal-bad-name = Dieser Name geht nicht. Nimm nur Buchstaben und Leerzeichen, höchstens { $limit }.
refusal-seated = { $player } hat schon einen Platz. Nimm einen anderen Namen. Bist du das, bitte die Spielleitung, den Platz freizugeben.
refusal-has-sheet = { $player } hat für diese Runde schon einen Zettel abgegeben. Bist du das, tritt bei, sobald die Zeit um ist.
refusal-both-seated = { $old } und { $new } sind beide mit einem Handy dabei. Ist es eine Person, gib am großen Bildschirm den alten Platz frei, und benenne dann um.
refusal-sheet-changed = Der Zettel von { $player } hat sich seit dem Öffnen geändert. Kopiere deine Korrekturen, und öffne ihn neu.
refusal-locked = Das Spiel ist gesperrt. Bitte die Spielleitung, es zu öffnen.
refusal-full = Alle { $limit } Plätze sind besetzt. Bitte die Spielleitung, jemanden zu entfernen.
refusal-no-seat = Du hast in diesem Spiel keinen Platz. Tritt erst bei.
refusal-nobody-there = Noch ist niemand da. Lass die Spieler den Code scannen.
refusal-not-writing = Für diese Runde läuft die Sanduhr nicht. Zeig deine Wörter der Spielleitung, sie kann sie nachtragen.
refusal-no-such-question = Diese Frage ist nicht mehr offen.
refusal-host-decides = In diesem Spiel entscheidet die Spielleitung.
refusal-nothing-to-challenge = Eine Abstimmung über { $word } würde nichts ändern.
refusal-decided = Über { $word } ist schon entschieden. Die Spielleitung kann das zurücknehmen.
refusal-too-many-challenges = Zu viele offene Anfechtungen: höchstens { $each } pro Spieler und { $in_all } insgesamt. Bitte die Spielleitung, einige zu klären.
refusal-bad-team = Ein Teamname hat höchstens { $limit } Zeichen.
refusal-bad-setting = Erlaubt sind 1 bis 86400 Sekunden, Buchstaben von A bis Z zum Aussortieren und nicht mehr Runden, als Buchstaben übrig sind.
refusal-too-few-rounds = Das Spiel ist schon in Runde { $begun }. Gib mindestens so viele Runden an.
refusal-done-in-part = Nur ein Teil wurde erledigt. Wiederhole es, wenn der Fehler behoben ist.
refusal-not-found = Unter dieser Adresse gibt es nichts. Scanne den Code, oder tippe die ganze Adresse daneben ein.
refusal-wrong-method = Diese Route erwartet eine andere Methode.
refusal-foreign = Die Anfrage nennt einen anderen Host oder eine andere Website. Nutze die Adresse neben dem Code.
refusal-bad-request = Der Inhalt ist nicht das JSON, das diese Route erwartet: { $detail }.
refusal-too-large = Eine Anfrage hat höchstens { $kibibytes } KiB. Sende weniger.
refusal-too-fast = Zu viele Anfragen. Warte kurz, und versuch es noch einmal.
refusal-stalled = Die Anfrage hat zu lange gebraucht. Versuch es noch einmal.
refusal-stopping = Der Server wurde beendet. Starte `kaleidos host` neu.

## Phones and the big screen. These messages take arguments, and a plural by $count, but no other message

script-failed = Das Spiel ist auf dieser Seite nicht gestartet. Lade sie neu, und prüfe, ob JavaScript an ist. Bleibt diese Meldung, ist der Browser zu alt: Nimm Chrome 68, Safari 13, Firefox 78 oder neuer, oder spiel auf Papier.
page-offline = Offline. Neuer Versuch…
page-not-sent = Das kam nicht an. Versuch es noch mal.
page-close = Schließen
page-cancel = Abbrechen
page-confirm = OK
page-add = Eintragen
page-yes = Ja
page-no = Nein
page-name = Name
page-team = Team
page-player = Spieler
page-players = Spieler
page-round = Runde { $round } von { $of }
page-letter = Buchstabe { $letter }
page-picture = Bild
page-zoom-in = Größer
page-zoom-out = Kleiner
page-waiting = Warten auf die anderen.
page-waiting-for = Warten auf { $names }.
page-waiting-count = Warten auf { $count } Spieler.

page-your-name = Dein Name
page-join = Mitspielen
page-pick-name = Oder bist du…
page-locked = Es kann niemand mehr beitreten.
page-watch = Nur am Fernseher zuschauen
page-welcome = Willkommen, { $name }!
page-wrong-name = Falscher Name?
page-starting-soon = Es geht los, wenn die Spielleitung startet oder alle bereit sind.
page-host-starts = Die Spielleitung startet, sobald alle da sind.
page-ready-to-start = Alle sind da: Ich bin bereit
page-how-to-play = Tippe alles ein, was du im Bild siehst und was mit dem Buchstaben beginnt. Ein Wort, das sonst niemand hat, bringt am meisten.
page-game-length =
    { $count ->
        [one] Eine Runde zu { $seconds } s.
       *[other] { $count } Runden zu je { $seconds } s.
    }
page-choose-team = Im Team spielen
page-change-team = Team wechseln
page-your-team = Dein Team
page-new-team = Ein neues Team
page-no-team = Kein Team
page-in-team = Du spielst für { $team }.
page-code = QR-Code der Adresse für Spieler
page-show-code = Code zeigen
page-scan = Im selben WLAN scannen oder eintippen:
page-no-network = Kein Handy erreicht diese Adresse: Sie liegt in keinem Netz.
page-nobody = Noch ist niemand da
page-player-count =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }
page-words-in = Wörter auf
page-pictures = Bilder
page-pictures-built-in = eingebaut
page-pictures-box = aus der Schachtel
page-pictures-folder = aus einem Ordner
page-which-folder = In welchem Ordner sind die Bilder?
page-folder-path = Sein Pfad auf diesem Computer
page-letters-out = Ohne { $letters }.
page-host-decides = Die Spielleitung entscheidet.
page-phones-decide = Alle stimmen ab.
page-kept-in = Dieses Spiel liegt in { $folder }.
page-resume-vote = Über Runde { $round } noch abstimmen
page-teamless = Gewinnen kann nur ein Team. Ohne Team: { $names }.
page-fill-teams =
    { $count ->
        [one] Ins kleinste Team setzen
       *[other] In die kleinsten Teams setzen
    }
page-choose-teams = Wählen
page-unequal-teams = Die Teams haben { $smallest } bis { $largest } Spieler. Das hilft den größeren.
page-rank-by-mean = Nach Schnitt werten
page-ranked-by-mean = Für Teams zählt der Schnitt.
page-page = Seite { $page } von { $of } ▸
page-start-round = Runde { $round } starten

page-get-ready = Achtung…
page-paused = Pause
page-time-up = Zeit ist um!
page-time-left = Restzeit
page-a-word = Wort
page-tap-here = Hier tippen…
page-word-in = Wort mit { $letter }…
page-saved =
    { $count ->
        [one] { $count } Wort notiert
       *[other] { $count } Wörter notiert
    }
page-saving =
    { $count ->
        [one] Sende { $count } Wort…
       *[other] Sende { $count } Wörter…
    }
page-offline-words =
    { $count ->
        [one] Offline: { $count } Wort
       *[other] Offline: { $count } Wörter
    }
page-done = Fertig
page-done-unheard = Fertig. Deine Liste geht raus, sobald das Netz da ist.
page-keep-writing = Weiter
page-edit = Ändern
page-remove-word = { $word } löschen
page-put-back = { $word } zurückholen
page-split = Trennen
page-finish-word = Erst das Wort im Feld eintragen oder löschen.
page-your-words = Deine Wörter
page-wrong-letter = beginnt nicht mit { $letter }
page-article = Artikel zählen nicht
page-repeat = schon in deiner Liste
page-run-on = mehrere Wörter?
page-no-answer = gilt nicht als Antwort
page-too-late = Zu spät für Runde { $round }: { $words }. Zeig das der Spielleitung, sie kann es nachtragen.
page-late-offered = Die Spielleitung kann diese Liste annehmen.
page-late-declined = Die Liste wurde abgelehnt.
page-more-lists = danach noch { $count }
page-take-list = Liste annehmen
page-decline-list = Ablehnen
page-unsent = Nicht gespeichert: { $words }.
page-done-count = Fertig: { $done } von { $of }
page-pause = Pause
page-unpause = Weiter
page-turn-again = Uhr neu drehen
page-stop-now = Stoppen
page-redraw = Neu ziehen
page-redraw-title = Neuen Buchstaben ziehen?
page-redraw-text = Die Runde beginnt neu. Die bisherigen Wörter zählen nicht.
page-sound-on = Ton: an
page-sound-off = Ton: aus

page-the-vote = Abstimmung
page-checklist = Fast sicher
page-checklist-text = Ein Haken heißt ja. Ändere, was nicht stimmt.
page-counts = „{ $word }“ zählt
page-suggested-yes = Vorschlag: ja.
page-suggested-no = Vorschlag: nein.
page-by-default = Vorgabe
page-settle = So beschließen
page-all-words = Alle Wörter
page-tap-to-challenge = Tippe auf ein Wort, um es anzufechten, zu vereinen oder zu trennen.
page-no-words = Keine Wörter.
page-unique = Solo-Wörter
page-shared = Geteilte Wörter
page-void = Ohne Punkte
page-your-void = Deine Wörter ohne Punkte
page-no-question = Keine Frage ist offen. Ihr könnt Wörter anfechten, vereinen oder trennen.
page-written-by = Notiert von { $names }.
page-not-there = Nicht im Bild
page-entry-not-there = „{ $word }“ ist nicht im Bild
page-not-same = Nicht dasselbe
page-pair-not-same = Nicht dasselbe: „{ $first }“ und „{ $second }“
page-same-as = Dasselbe wie…
page-same-title = „{ $word }“ ist dasselbe Wort wie…
page-likeliest = Am ehesten
page-other-words = Andere Wörter
page-no-choice = Darüber ist entschieden. Die Spielleitung kann das zurücknehmen.
page-rescue = Retten
page-rescue-title = Soll „{ $word }“ zählen?
page-rescue-text = Es bringt nur Punkte, wenn ihr dafür stimmt.
page-withdraw = Zurückziehen
page-point = Zeigen
page-see-where = Wo?
page-point-title = Wo ist „{ $word }“?
page-point-text = Tippe auf die Stelle. Alle sehen deine Markierung.
page-click-on = Klicke im Bild auf „{ $word }“.
page-show-picture = Bild zeigen
page-show-words = Wörter zeigen
page-hide-picture = Bild ausblenden
page-back-to-vote = Zur Abstimmung
page-ready = Bereit
page-not-ready = Noch nicht
page-unanswered =
    { $count ->
        [one] { $count } Frage ohne Antwort
       *[other] { $count } Fragen ohne Antwort
    }
page-challenged = „{ $word }“ angefochten
page-unseen =
    { $count ->
        [one] noch { $count } Frage ▸
       *[other] noch { $count } Fragen ▸
    }
page-settled-yes = Geklärt: ja
page-settled-no = Geklärt: nein
page-closed = Erledigt
page-without-sheet = Kein Zettel von { $names }.
page-decisions = Beschlüsse
page-as-suggested = wie vorgeschlagen
page-undo = Aufheben
page-end-vote = Abschließen
page-end-title = Abstimmung abschließen?
page-end-text = Diese Anträge sind noch offen. Nach den bisherigen Stimmen:
page-end-unvoted = keine Stimme, alles bleibt

page-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
page-meant = vielleicht „{ $word }“
page-no-own-words = Keine in dieser Runde.
page-rank = Rang
page-this-round = Runde
page-total = Summe
page-mean = Schnitt
page-you = du
page-no-sheet = kein Zettel
page-provisional = Vorläufig: Eine Frage oder Datei ist noch ungeklärt.
page-ready-for-next = Kann weitergehen
page-see-page = Ergebnisseite ansehen
page-save-page = Seite speichern
page-play-again = Revanche

page-on-paper = auf Papier
page-seat-freed = Platz frei
page-is-ready = bereit
page-asleep = inaktiv
page-not-joined = noch nicht da
page-away = setzt aus
page-free = Platz freigeben
page-change = Name, Team
page-remove = Entfernen
page-remove-title = { $name } entfernen?
page-remove-text = Der Zettel dieser Runde wird beiseitegelegt. Die Punkte aus früheren Runden bleiben.
page-remove-between = Ihr wartet nicht mehr auf diese Person. Die Punkte aus früheren Runden bleiben.
page-remove-keeping = Entfernen, Punkte behalten
page-remove-with-sheet = Entfernen, samt Zettel aus Runde { $round }
page-join-title = Sind { $old } und { $name } dieselbe Person?
page-join-text = Es bleibt ein Name, { $name }, mit den Punkten von beiden.
page-join-players = Vereinen
page-add-on-paper = Jemand, der auf Papier spielt
page-lock = Niemanden mehr hereinlassen
page-settings = Optionen
page-next-settings = Optionen für das nächste Spiel
page-rounds = Runden
page-seconds = Zeit in Sekunden
page-without = Buchstaben aussortieren, etwa CQXY
page-phrases = Eine genauere Bezeichnung wie „Löffel aus Holz“
page-phrases-ask = kommt zur Abstimmung
page-phrases-own = ist ein eigenes Wort
page-phrases-head = zählt als „Löffel“
page-teams-by = Für Teams zählt
page-teams-by-sum = die Summe
page-teams-by-mean = der Schnitt, fair für kleine Teams
page-i-decide = Ich entscheide allein
page-paper = Papierzettel
page-paper-title = Ein Zettel für Runde { $round }
page-paper-words = Wörter, eins pro Zeile oder mit Kommas
page-paper-add = Zettel ergänzen
page-sheets = Zettel
page-sheet-title = Zettel von { $name }, Runde { $round }
page-round-number = Runde { $round }
page-no-sheet-yet = Für diese Runde wurde kein Zettel abgegeben.
page-sheet-save = Zettel speichern
page-help = Keine Verbindung?
page-other-address = Andere Adresse probieren
page-help-address = Die Adresse gehört vielleicht zu einem VPN oder virtuellen Adapter. Probier eine andere.
page-help-firewall = Die Firewall dieses Computers muss kaleidos durchlassen.
page-help-guest = Ein Gäste- oder Schul-WLAN kann Geräte abschotten. Nutzt alle den Hotspot eines Handys.
page-help-android = Android verlässt ein WLAN ohne Internet. Schalte mobile Daten aus.

## `--help`, and in English the man pages. In any other language, a flag's text itself names its choices and its default

help-kaleidos = Ein Schiedsrichter für das Spiel Kaleidos
help-kaleidos-details =
    kaleidos zieht den Buchstaben, dreht die Sanduhr, liest alle Listen, fasst weibliche Formen und Mehrzahlformen zusammen, lässt über ähnliche Wörter abstimmen und zählt die Punkte. Ein Wort, das sonst niemand hat, bringt 3 Punkte, ein geteiltes 1 Punkt.

    Ein Spiel ist ein Ordner. Er enthält einen Ordner pro Runde, und darin liegt eine Textdatei pro Spieler.

    Die Wörterbücher stammen von Grammalecte und RLA-ES (MPL-2.0), Lexique, wordfreq und Wiktionary (CC BY-SA 4.0), Morph-it! (CC BY-SA 2.0), WordNet (Princeton University), SCOWL (Kevin Atkinson) und CMUdict. Die Zeichnungen sind Fluent Emoji von Microsoft (MIT). Dieses Programm stammt nicht vom Verlag des Spiels und wird von ihm nicht unterstützt.
help-kaleidos-examples =
    kaleidos play
    kaleidos host
    kaleidos draw --timer
    kaleidos score round3/*.txt

help-play = Ein ganzes Spiel auf Papier leiten, am Terminal
help-play-details = Das Programm fragt, wer spielt. In jeder Runde zieht es einen Buchstaben, dreht die Sanduhr, sammelt die Zettel ein, lässt abstimmen und zeigt den Spielstand. Ihr könnt die Listen vorlesen, reihum eintippen oder als Dateien ablegen. Zwischen den Runden können Spieler dazukommen, aussetzen oder umbenannt werden, und ihr könnt zu jeder Runde zurückkehren. Alles wird im Ordner des Spiels gespeichert: Nach Strg-C geht es an derselben Stelle weiter.
help-play-examples =
    kaleidos play
    kaleidos -C abend play

help-host = Ein Spiel leiten, bei dem alle am Handy tippen
help-host-details =
    Ein QR-Code erscheint. Die Spieler scannen ihn im selben WLAN und spielen im Browser, ohne Installation und ohne Internet. Ihre Wörter werden als normale Zettel im Ordner des Spiels gespeichert, die anderen Befehle funktionieren also wie gewohnt. Nach einem Stopp geht es an derselben Stelle und unter derselben Adresse weiter.

    Die Verbindung ist unverschlüsselt (HTTP): Nutze nur ein Netz, dem du vertraust. Wird die Ausgabe umgeleitet, schreibt der Befehl eine Zeile JSON mit der Adresse für die Spieler und der des großen Bildschirms, und läuft, bis du ihn beendest.
help-host-examples =
    kaleidos host
    kaleidos -C abend host --pictures bilder
    kaleidos host --bind 127.0.0.1 --port 0 > adressen.json
help-host-port = Der Port; 0 nimmt einen freien [Standard: der vom letzten Mal, sonst 8642, sonst ein freier]
help-host-bind = Nur diese Adresse des Computers nutzen [Standard: alle]
help-host-name = Der Name dieses Computers für die Handys, etwa laptop.local [Standard: seine Adresse]
help-host-pictures = Woher die Bilder kommen: built-in (eingebaut), box (Schachtel) oder ein Ordner mit JPEG, PNG und WebP [Standard: die des Spiels, bei einem neuen built-in]

help-new = Eine kaleidos.toml für ein neues Spiel anlegen
help-new-details = Eine vorhandene Datei wird nie überschrieben. Die anderen Befehle funktionieren auch ohne sie.
help-new-examples =
    kaleidos new abend --players Anna,Bruno,Clara --rounds 5 --without CQXY
    kaleidos new table1 --seed 42 --team Rot=Anna,Bruno --team Blau=Clara,David
help-new-game = Der Ordner des Spiels, bei Bedarf angelegt [Standard: der aktuelle]
help-new-players = Wer spielt; andere Zettel sind dann ein Fehler

help-players = Spieler zeigen, hinzufügen, aussetzen lassen oder umbenennen
help-players-details =
    Wer in einer Runde nicht dabei war, wird dort nicht erwartet und behält die bisherigen Punkte. Eine Änderung gilt ab der laufenden Runde, wenn das noch geht, sonst ab der nächsten. Ein Zettel zählt immer, auch wenn die Person aussetzt.

    Im Ordner eines Turniers gilt eine Änderung für alle Serien, die nicht beendet sind, und wer neu ist, sitzt jeweils am kleinsten Tisch. Im Ordner einer Serie gilt sie ab dieser. Ein neuer Name gilt für alle Serien.
help-players-examples =
    kaleidos players
    kaleidos players --add Opa --team Rot
    kaleidos players --away Oma
    kaleidos players --back Oma
    kaleidos players --rename Anan Anna
help-players-add = Wer zum Spiel dazukommt; mehrfach möglich
help-players-team = Mit --add das Team, bei Bedarf angelegt
help-players-away = Wer aussetzt, für eine Weile oder ganz; mehrfach möglich
help-players-back = Wer wieder mitspielt; mehrfach möglich
help-players-rename = Einen Namen überall ändern: Zettel, Beschlüsse, Team. Gibt es den neuen schon, werden beide vereint

help-draw = Einen Buchstaben ziehen und die nächste Runde anlegen
help-draw-details =
    Buchstaben früherer Runden kommen nicht wieder. Wird die Ausgabe umgeleitet, enthält sie nur den Buchstaben.

    Im Ordner einer Turnierserie wird ein Buchstabe für alle Tische gezogen.
help-draw-examples =
    kaleidos draw --timer
    kaleidos draw --without CQXY --seed 42
    kaleidos draw --letter K --picture 4
    kaleidos draw --again --round 1 --letter B
help-draw-letter = Eine Karte aus der Schachtel notieren, statt zu ziehen
help-draw-confirm = Den Buchstaben von --letter bestätigen, auch wenn die meisten Wörter anders beginnen
help-draw-picture = Notieren, welches eigene Bild dran ist, und keines erzeugen
help-draw-again = Den Buchstaben der zuletzt begonnenen Runde ersetzen; ist sie schon gespielt, nur mit --letter
help-draw-round = Mit --again die Runde, deren Buchstabe wechselt
help-draw-dry-run = Nichts speichern
help-draw-timer = Nach einem Countdown den Buchstaben zeigen und die Sanduhr drehen

help-picture = Das Bild einer Runde öffnen, drucken oder seine Dinge auflisten
help-picture-details = In einem Spiel mit eingebauten Bildern entsteht bei jedem Ziehen eines. In einer Pipe erscheint der Pfad der Datei. Mit --format html kommt eine Seite zum Drucken, mit dem Bild und leeren Zetteln; jedes andere Format listet die Dinge auf.
help-picture-examples =
    kaleidos picture
    kaleidos picture --format html > druck.html
    kaleidos picture --round 2 --things
help-picture-round = Die Runde [Standard: die zuletzt gezogene]
help-picture-things = Auflisten, was im Bild ist; das verrät die Antworten

help-timer = Die Sanduhr drehen
help-timer-details = Sie füllt den Bildschirm und klingelt am Ende. Die Leertaste hält sie an, u dreht sie neu und q stoppt sie. Wird die Ausgabe umgeleitet, schreibt sie einfache Zeilen.
help-timer-examples =
    kaleidos timer
    kaleidos timer 1m30
    kaleidos timer 45s --flips 2
help-timer-seconds = Die Dauer: 60, 90s, 1m30 oder 2:00 [Standard: wie eingestellt, sonst 60]
help-timer-flips = Wie oft sie insgesamt läuft [Standard: 1]

help-enter = Einen Zettel eintippen
help-enter-details = Du tippst ein Wort pro Zeile und kannst korrigieren. Danach bleibt nichts auf dem Bildschirm stehen. Die Liste kann auch von der Standardeingabe kommen. Bevor ein Zettel geändert wird, wird er in eine versteckte .bak-Datei daneben kopiert.
help-enter-examples =
    kaleidos enter Anna
    echo "Katze, Kuh, Kerze" | kaleidos enter Bruno --round 3
    echo Korb | kaleidos enter Bruno --add
help-enter-player = Wem der Zettel gehört
help-enter-add = Den Zettel ergänzen
help-enter-force = Den Zettel ersetzen

help-import = Eine Tabelle, ein Formular oder einen Chat in Zettel aufteilen
help-import-details =
    Eine Datei in CSV, .xlsx oder .ods kann eine Spalte pro Spieler haben, mit den Namen oben, oder eine Zeile pro Spieler, wie bei einem Formular. Ein Chat kann aus WhatsApp, Telegram, Discord, Zoom, Teams oder Meet stammen oder so aussehen: „[20:01] Anna: Katze, Kuh“. Gespeichert werden alle Zettel oder keiner.

    Im Ordner einer Turnierserie gehen die Wörter jedes Spielers an den richtigen Tisch.
help-import-examples =
    kaleidos import antworten.xlsx --dry-run
    kaleidos import formular.csv --round 2 --keep last
    kaleidos import formular.csv --team-column Team
    kaleidos import - --shape chat < chat.txt
help-import-file = Die Datei, oder - für Standardeingabe
help-import-dry-run = Zeigen, wer welche Wörter bekäme, ohne zu speichern
help-import-keep = Kommt ein Name mehrmals vor: die letzte Liste nehmen (last) oder alle vereinen (all)
help-import-force = Vorhandene Zettel ersetzen, und --team-column das Team eines Spielers ändern lassen
help-import-shape = Eine Spalte pro Spieler (columns), eine Zeile pro Spieler (rows) oder ein Chat (chat) [Standard: wird erkannt]
help-import-name-column = Bei einer Zeile pro Spieler: Titel oder Nummer der Spalte mit den Namen
help-import-words-columns = Bei einer Zeile pro Spieler: Titel oder Nummer einer Wortspalte; mehrfach möglich
help-import-team-column = Bei einer Zeile pro Spieler: Titel oder Nummer der Spalte mit den Teams
help-import-players = Ein echter Name, auch wenn er wie ein Wort aussieht oder keine Uhrzeit hat; mehrfach möglich
help-import-me = Wer im Chat „Du“, „Sie“ oder „Ich“ heißt

help-score = Eine Runde auswerten: Punkte, Summen und offene Fragen
help-score-details = Ein Zettel gehört zu der Runde, in deren Ordner er liegt. Das Spiel liefert die Einstellungen und die früheren Runden. Lose Zettel kommen zu der Runde, die mit ihnen genannt wird, oder bilden eine eigene. Keine Datei wird geändert.
help-score-examples =
    kaleidos score
    kaleidos score round3/*.txt
    kaleidos score --round 3 --words --format csv
    kaleidos score --words --format html > zettel.html
    kaleidos score --player Anna --words
help-score-round = Die Nummer der Runde
help-score-words = Jedes Wort mit Punkten und Grund zeigen; auf einer Seite ein Abschnitt pro Spieler
help-score-player = Nur das Ergebnis dieses Spielers zeigen

help-vote = Offene Fragen klären oder einen Beschluss notieren
help-vote-details =
    Ohne Option stellt das Programm die Fragen einzeln und speichert jede Antwort sofort in der round.toml der Runde. Ein neuer Beschluss über dieselben Wörter ersetzt den alten. Widerspricht er einem anderen, wird er abgewiesen.

    Im Ordner einer Turnierserie wird jede Frage einmal für alle Tische gestellt, und ein Beschluss geht an die Tische, die das Wort haben.
help-vote-examples =
    kaleidos vote
    kaleidos vote round3 --same Giraffe Girafe
    kaleidos vote round3 --same Wal Wahl --player Leo
    kaleidos vote round3 --accept Drache --for 3 --against 1
    kaleidos vote round3 --accept Maus --player Anna --uses 2
    kaleidos vote --phrases own
    kaleidos vote --round 3 --suggested
help-vote-round = Die Nummer der Runde
help-vote-same = Diese beiden sind dasselbe Wort
help-vote-different = Das sind zwei Wörter, auch wenn sie automatisch vereint wurden oder nur ein Zusatz in Klammern sie trennt
help-vote-accept = Dieses Wort zählt, egal mit welchem Buchstaben; mit Zusatz in Klammern nur diese Antwort
help-vote-reject = Dieses Wort zählt nicht; mit Zusatz in Klammern nur diese Antwort
help-vote-forget = Die Beschlüsse über dieses Wort aufheben
help-vote-suggested = Bei allen offenen Fragen dem Vorschlag folgen
help-vote-phrases = Im ganzen Spiel ist eine genauere Bezeichnung wie „Löffel aus Holz“ ein eigenes Wort (own) oder zählt als „Löffel“ (head)
help-vote-player = Nur für diesen Spieler entscheiden; hat er beide Wörter, nur für das erste
help-vote-uses = Mit --accept und --player: wie oft das Wort auf dem Zettel zählt
help-vote-pro = Die Stimmen für diesen Beschluss; die Mehrheit gewinnt, und Gleichstand bringt nie Punkte
help-vote-against = Die Stimmen dagegen

help-close = Eine Runde abschließen, damit sie zählt, wie sie ist
help-close-details =
    Eine abgeschlossene Runde zählt, auch wenn niemand ein Wort hat. Wer keinen Zettel hat, gilt als abwesend: Es gibt 0 Punkte und keine Warnung, und --strict schlägt nicht fehl. Ein später Zettel oder Beschluss zählt trotzdem. Vorher müssen alle Fragen geklärt sein.

    Im Ordner einer Turnierserie wird die Runde an allen Tischen abgeschlossen, oder an keinem.
help-close-examples =
    kaleidos close
    kaleidos close --round 2 --reopen
help-close-reopen = Wieder öffnen und auf fehlende Zettel warten

help-standings = Den Spielstand zeigen: Runden, Summen und wer führt
help-standings-details = Gleiche Summen teilen sich einen Rang. Eine Seite zeigt dazu ein Diagramm, Rekorde und die Wörter jeder Runde. Keine Datei wird geändert.
help-standings-examples =
    kaleidos standings
    kaleidos standings abend --excel > abend.csv
    kaleidos standings abend --format html > abend.html
    kaleidos standings --team Rot=Anna,Bruno --team Blau=Clara,David
help-standings-game = Der Ordner des Spiels [Standard: der aktuelle]

help-seat = Ein Turnier auf Tische verteilen, Serie für Serie
help-seat-details =
    Das Programm legt für jeden Tisch ein Spiel an, in ORDNER/heat1/table1 und so weiter, und zeigt, wer wo sitzt. Es gibt so wenige Tische wie möglich, und ihre Größe weicht höchstens um eins ab. Wenn es geht, trifft sich niemand zweimal. Alle Tische einer Serie ziehen dieselben Buchstaben, und keiner kommt wieder, solange der Stapel reicht.

    Ein Sitzplan wird nie überschrieben. Ohne Option zeigt der Befehl den vorhandenen.
help-seat-examples =
    kaleidos seat cup --players-file namen.txt --table-size 4 --heats 3 --rounds 5
    kaleidos seat cup --format html > plan.html
    kaleidos seat cup --letters
    kaleidos seat cup --next --by rank --add Opa --drop Oma
help-seat-tournament = Der Turnierordner, bei Bedarf angelegt
help-seat-players = Wer spielt
help-seat-players-file = Eine Datei, ein Name pro Zeile, oder - für Standardeingabe
help-seat-table-size = Die Höchstzahl der Spieler pro Tisch
help-seat-heats = Die Zahl der Serien [Standard: 1]
help-seat-next = Eine Serie anhängen; Spieler und Einstellungen bleiben, wenn keine Option sie ändert
help-seat-by = Mit --next: möglichst neue Gegner (repeats) oder die Besten an Tisch 1 (rank) [Standard: repeats]
help-seat-add = Mit --next: wer dazukommt; mehrfach möglich
help-seat-drop = Mit --next: wer aufhört; mehrfach möglich
help-seat-letters = Statt des Plans die Buchstaben jeder Serie zeigen

help-tournament = Eine Rangliste über mehrere Spiele zeigen
help-tournament-details =
    Punkte sind zwischen Tischen nicht vergleichbar: Je mehr Gegner, desto weniger Solo-Wörter. Darum bringt jedes Spiel auch Siege, von 0 bis 1 (der Anteil der besiegten Gegner, Gleichstand zählt halb), und eine Quote (die eigenen Punkte geteilt durch den Schnitt am Tisch). Alle drei Werte werden über die Spiele addiert. Einer bestimmt den Rang, die anderen beiden entscheiden bei Gleichstand.

    Spiele, die noch nicht begonnen haben, zählen nicht, und jede Serie hat ihre Spalte. Keine Datei wird geändert.
help-tournament-examples =
    kaleidos tournament cup
    kaleidos tournament cup --format html > cup.html
    kaleidos tournament table1 table2 --rank-by share --excel > rangliste.csv
    kaleidos tournament cup --detail --strict
help-tournament-games = Die Ordner der Spiele, oder Ordner mit Spielen darin
help-tournament-rank-by = Was den Rang bestimmt: Siege (place), Quote (share) oder Punkte (points) [Standard: place]
help-tournament-detail = Zeigen, was jedes Spiel jedem Spieler gebracht hat
help-tournament-words = Alle Wörter aller Spiele mit ihren Punkten auflisten; als Seite ein Blatt pro Spieler

help-compare = Prüfen, ob zwei Wörter gleich, ungleich oder fraglich sind
help-compare-details = Das ist das Urteil, das `score` über diese zwei Wörter allein fällt, samt Grund.
help-compare-examples =
    kaleidos compare Baum Bäume --lang de
    kaleidos compare glass glasses --lang en
    kaleidos compare --pairs paare.tsv --format csv
help-compare-a = Ein Wort
help-compare-b = Noch eines
help-compare-pairs = Eine Datei mit zwei Wörtern pro Zeile, durch Tabulator getrennt, oder - für Standardeingabe
help-compare-format = Die Form der Ausgabe: table, csv oder json [Standard: table]

help-completions = Ein Skript ausgeben, das Befehle in der Shell ergänzt
help-completions-examples =
    kaleidos completions bash > ~/.local/share/bash-completion/completions/kaleidos
    kaleidos completions zsh > ~/.zfunc/_kaleidos
    kaleidos completions fish > ~/.config/fish/completions/kaleidos.fish
    kaleidos completions powershell >> $PROFILE
help-completions-shell = Die Shell: bash, elvish, fish, powershell oder zsh

help-man = Das Handbuch zeigen oder speichern, auf Englisch
help-man-examples =
    kaleidos man | man -l -
    kaleidos man --out seiten
help-man-out = Alle Seiten in diesen Ordner schreiben, auch einen neuen

help-help = Diese Hilfe oder die eines Befehls zeigen

help-flag-folder = Zuerst in diesen Ordner wechseln
help-flag-round = Die Runde [Standard: die zuletzt begonnene]
help-flag-paths = Zettel oder Rundenordner [Standard: die zuletzt gespielte Runde]
help-flag-letter = Der Buchstabe der Runde [Standard: der aus round.toml, sonst der Anfang der meisten Wörter]
help-flag-lang = Die Sprache der Wörter: fr, en, es, it oder de [Standard: wie eingestellt, sonst erkannt]
help-flag-points = Punkte für ein Solo-Wort und ein geteiltes [Standard: 3,1]
help-flag-teams = Ein Team mit seinen Spielern; einmal pro Team angeben
help-flag-without = Buchstaben zum Aussortieren, etwa CQXY
help-flag-seed = Dieselbe Zahl und derselbe Stapel ergeben überall dieselben Buchstaben
help-flag-rounds = Die Zahl der Runden im Spiel [Standard: 10]
help-flag-seconds = Die Dauer der Sanduhr [Standard: 60]
help-flag-phrases = Eine genauere Bezeichnung wie „Löffel aus Holz“ ist ein eigenes Wort (own) oder zählt als „Löffel“ (head) [Standard: ihr stimmt ab]
help-flag-pictures = Woher die Bilder kommen: built-in (eingebaut), box (Schachtel) oder ein Ordner mit JPEG, PNG und WebP [Standard: box]
help-flag-strict = Mit Code 3 enden, wenn das Ergebnis vorläufig ist, ein Zettel fehlt oder die Spiele eines Turniers ungleich sind
help-flag-format = Die Form der Ausgabe: table, csv, json, html oder markdown [Standard: table]
help-flag-excel = CSV für ein deutsches Excel: Semikolons, Dezimalkommas und lesbare Umlaute
help-flag-delimiter = CSV mit diesem Trenner: ein Zeichen oder „tab“

help-parser-help = Hilfe zeigen: kurz mit -h, ausführlich mit --help
help-parser-help-short = Hilfe zeigen: kurz mit -h, ausführlich mit --help
help-parser-help-long = Hilfe zeigen: kurz mit -h, ausführlich mit --help
help-parser-version = Version zeigen
help-heading-usage = Aufruf:
help-heading-examples = Beispiele:
# The parser adds the colon to these three.
help-heading-commands = Befehle
help-heading-arguments = Argumente
help-heading-options = Optionen

help-value-command = BEFEHL
help-value-a = A
help-value-addr = ADRESSE
help-value-b = B
help-value-char = ZEICHEN
help-value-column = SPALTE
help-value-dir = ORDNER
help-value-file = DATEI
help-value-format = FORMAT
help-value-host = NAME
help-value-key = WERTUNG
help-value-lang = SPRACHE
help-value-letter = BUCHSTABE
help-value-letters = BUCHSTABEN
help-value-n = N
help-value-name = NAME
help-value-new = NEU
help-value-old = ALT
help-value-order = ART
help-value-picture = BILD
help-value-source = QUELLE
help-value-player = SPIELER
help-value-rule = REGEL
help-value-seed = ZAHL
help-value-shape = FORM
help-value-shared = GETEILT
help-value-shell = SHELL
help-value-team = TEAM
help-value-time = DAUER
help-value-unique = SOLO
help-value-which = WAHL
help-value-word = WORT
