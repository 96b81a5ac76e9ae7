### Everything that kaleidos says in Spanish, in Fluent: https://projectfluent.org/fluent/guide/
###
### Keep each { $argument } and each { count-… }, in any order. `cargo test --test catalogue` checks them.
### A line break here is one in the message, so a long sentence stays on one line.
### A { $command } brings its own line break, and a { $hint } its own space.

## Lists, quotations and numbers

decimal-mark = ,
list-more = { $more } más
list-and = { $others } y { $last }
# Before the sound of i, for which Spanish has another word.
list-and-before-i = { $others } e { $last }
list-or = { $others } o { $last }
quoted = «{ $text }»
labelled = { $label }: { $text }
standard-input = entrada estándar
about-line = { $path }:{ $line }: { $text }
did-you-mean = ¿Querías decir { $text }?
yes = sí
no = no
language =
    { $code ->
        [fr] francés
        [en] inglés
        [es] español
        [it] italiano
        [de] alemán
       *[other] { $code }
    }

## Counts, which other messages take in by their key

count-words =
    { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }
count-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
count-players =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
count-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
count-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
count-questions =
    { $questions ->
        [one] { $questions } pregunta pendiente
       *[other] { $questions } preguntas pendientes
    }
count-rulings =
    { $rulings ->
        [one] { $rulings } decisión
       *[other] { $rulings } decisiones
    }
count-sheets =
    { $sheets ->
        [one] { $sheets } hoja
       *[other] { $sheets } hojas
    }
count-letters =
    { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }
count-heats =
    { $heats ->
        [one] { $heats } tanda
       *[other] { $heats } tandas
    }
count-tables =
    { $tables ->
        [one] { $tables } mesa
       *[other] { $tables } mesas
    }

## What a command did, and what to type next

done-closed = La ronda { $number } está cerrada.
done-closed-with-absences = La ronda { $number } está cerrada, sin hoja y con 0 puntos para { $absent }.
done-drawn = Ronda { $number }: letra { $letter }, anotada en { $file }.
done-redrawn = Ronda { $number }: letra { $letter } en lugar de { $old }, anotada en { $file }.
done-would-draw = La ronda { $number } tendría la letra { $letter }. No se guardó nada.
done-would-redraw = La ronda { $number } tendría la letra { $letter } en lugar de { $old }. No se guardó nada.
done-picture-made = Su imagen es { $file }, para palabras en { $lang }. Para abrirla:{ $command }
done-picture-chosen = Su imagen es { $file }. Para abrirla:{ $command }
done-saved = Hoja guardada en { $path }: { count-words } de { $player }.
done-backup-kept = La hoja anterior se conserva en { $backups }.
done-reopened = La ronda { $number } está abierta.
done-new-game = Se creó { $file }. Ahora déjate guiar, o simplemente saca una letra:{ $commands }
done-manual = Se guardaron { $pages } páginas en { $folder }. Para leer la primera:{ $command }

next-after-drawing = Ahora pon un archivo de texto por jugador en { $folder }, o escribe cada hoja, y luego cuenta los puntos:{ $commands }
next-when-all-in = Cuando estén todas las hojas:{ $command }
next-all-settled = No quedan preguntas en la ronda { $number }. Para ver sus puntos:{ $command }
next-still-open = La ronda { $number } aún tiene { count-questions }:{ $command }
next-welcome =
    kaleidos es un árbitro para el juego de mesa Kaleidos.

    Para que te guíe durante toda una partida, ve a una carpeta vacía y escribe:

    {"    "}{ $program } play           en papel, con un solo teclado
    {"    "}{ $program } host           cada cual en su teléfono

    O ve paso a paso:

    {"    "}{ $program } draw --timer   saca una letra y gira el reloj de arena
    {"    "}{ $program } enter Ana      recoge las palabras de un jugador
    {"    "}{ $program } score          cuenta los puntos de la ronda
    {"    "}{ $program } vote           resuelve las dudas
    {"    "}{ $program } standings      muestra la clasificación

    `{ $program } --help` muestra todos los comandos.

## Players and teams

players-added = { $player } juega a partir de la ronda { $from }.
players-listed = La lista de jugadores está ahora en kaleidos.toml: habrá que añadir también a quien llegue después.
players-in-team = { $player } está en el equipo { $team }.
players-in-new-team = { $player } está en un equipo nuevo, { $team }.
players-in-no-team = { $player } no tiene equipo, así que sus puntos no suman para ninguno.
players-away = { $player } deja de jugar a partir de la ronda { $from }, y conserva sus puntos.
players-back = { $player } vuelve a jugar a partir de la ronda { $from }.
players-renamed = { $old } ahora se llama { $new }.
players-joined = { $old } y { $new } son ahora una sola persona, { $new }, con la suma de sus puntos.
players-from-round = desde la ronda { $first }
players-one-round = ronda { $first }
players-two-rounds = rondas { $first } y { $last }
players-run-of-rounds = rondas { $first } a { $last }
players-listed-twice = { $player } aparece dos veces en la lista. Pon nombres distintos a quienes se llaman igual: las mayúsculas y las tildes no bastan.
players-name-taken = { $player } ya juega en esta partida. Pon nombres distintos a quienes se llaman igual: las mayúsculas y las tildes no bastan.
players-both-played = { $old } y { $new } tienen hoja en la ronda { $round }, así que siguen siendo dos personas. Elige otro nombre o, si son la misma, deja antes solo una de las dos hojas.
players-bad-team-name = un equipo no puede llamarse { $team }. Elige otro nombre.
players-team-twice = hay dos equipos que se llaman { $team }. Cambia el nombre de uno.
players-in-two-teams = { $player } está en dos equipos, { $first } y { $second }. Deja solo uno.
players-none = Aún no juega nadie. Para añadir un jugador:{ $command }
players-ask-new-name = ¿Cuál es el nuevo nombre de { $player }?
players-title = Jugadores
players-item-away = no juega: { $rounds }
players-ask-new-player = ¿Cómo se llama quien entra a jugar?
players-item-no-team = Sin equipo
players-ask-team = ¿En qué equipo entra { $player }?

## Errors

error-label = error:
error-cannot-read = no se puede leer { $path }: { $error }
error-cannot-write = no se puede escribir { $path }: { $error }
error-bad-pair = cada línea debe tener dos palabras separadas por un tabulador.
error-not-a-word = { $text } no es una respuesta: debe tener alguna letra o cifra, y 200 caracteres como máximo.
error-long-word = { $start } es demasiado larga: una palabra tiene { $limit } caracteres como máximo. Acórtala.
error-several-words = { $text } contiene varias respuestas. Indica una cada vez.
error-no-such-round = no existe la ronda { $number }.
error-twin-rounds = { $both } son la misma ronda. Cambia el nombre de una carpeta, o únelas.
error-several-games = { $both } son de partidas distintas.
error-loose-among-rounds = este archivo no está en ninguna ronda, y el comando indica varias. Muévelo a la carpeta de su ronda.
error-one-round-only = el comando indica varias rondas, pero `vote` y --letter solo admiten una. Indica solo una.
error-too-many-sheets = una ronda no puede pasar de { $limit } hojas. Reparte a los jugadores en varias partidas.
error-too-many-entries = una ronda no puede pasar de { $limit } respuestas. Reparte a los jugadores en varias partidas.
error-unclear-letter = { $round }: no hay letra anotada, y las palabras no permiten deducirla.
error-stale-letter = { $file } indica { $recorded }, pero la mayoría de las palabras empiezan por { $seen }.
error-twin-sheets = { $player } tiene dos hojas: { $both }. Deja solo una o, si son dos personas, cambia el nombre de una.
error-not-a-player = { $name } no juega en esta partida.{ $hint }
error-signed-sheet = las primeras palabras de esta hoja puntuarían de otro modo con el nombre { $player }. Quita de la hoja el nombre del jugador o, si es una respuesta, ponlo debajo de otra palabra.
error-unfinished-rename = el cambio de nombre de { $old } a { $new } quedó a medias. Corrige lo siguiente, y el próximo comando lo terminará.
error-unfinished-import = una importación quedó a medias. Corrige los errores que siguen, y el próximo comando la terminará. O borra este archivo y vuelve a importar con --force.
error-unfinished-change = un cambio en varias mesas quedó a medias aquí. Corrige los errores que siguen, y el próximo comando lo terminará. O borra este archivo y repite el cambio en esta mesa.
error-changed-meanwhile = se ha modificado desde entonces, y se deja como está.
error-bad-name = una hoja no puede llamarse { $name }. Usa de 1 a 60 caracteres, sin / \ : * ? " < > |, sin punto inicial, sin extensión y sin marca de copia.
error-sheet-exists = esta hoja ya existe.
error-later-game = esta es la primera partida, y ya empezó otra. Añade -C { $folder } para la nueva, o --round para una hoja atrasada de esta.
error-in-the-way = este archivo ya tiene el nuevo nombre de la hoja. Muévelo.
error-settings-exist = este archivo ya existe. Edítalo, o elige otra carpeta.
error-empty-deck = el mazo está vacío (letras usadas: { $used }; letras quitadas: { $without }).
error-already-played = { $round }: esta ronda ya se jugó, y una letra al azar anularía sus palabras.
error-no-picture = la ronda { $number } no tiene imagen incluida. Para las próximas rondas, pon pictures = "built-in" al principio de kaleidos.toml.
error-no-picture-yet = aún no se ha sacado ninguna letra, así que no hay imagen. Con pictures = "built-in" en kaleidos.toml, cada letra trae una.
error-nothing-to-close = ninguna ronda tiene aún letra ni palabras. Juega una primero.
error-open-questions = la ronda { $number } no se puede cerrar con { count-questions }.
error-lone-player = con un solo jugador no hay clasificación. Añade las hojas que faltan, o deja fuera esta partida.
error-stale = la partida cambió mientras tanto, así que no se hizo nada. Mira cómo está, y repítelo si hace falta.
error-not-allowed = eso no te corresponde. Pídeselo a quien dirige la partida.
error-terminal = no se puede usar la terminal o la salida: { $error }
error-vote-needs-terminal = para repasar las preguntas hace falta una terminal. En un script, indica una decisión (--same, --different, --accept, --reject, --forget) o --suggested.
error-play-needs-terminal = `play` necesita una terminal. En un script, usa draw, enter, score y vote.
error-no-round-folder = No hay ninguna carpeta de ronda.
error-round-folders = Carpetas de ronda: { $folders }.
error-this-folder = esta carpeta
error-nothing-to-score = no hay nada que puntuar en { $folder }: ninguna ronda tiene palabras.
error-no-such-word = { $word } no está en ninguna hoja de la ronda { $round }.{ $hint }
error-no-such-sheet = { $player } no tiene hoja en esta ronda.{ $hint }
error-not-on-sheet = { $player } no escribió { $word }. Indica otro jugador, o ninguno.
error-one-spelling = { $both } se escriben igual: solo se distinguen por el jugador o por una aclaración entre paréntesis.
error-too-few-uses = el máximo es { $written }: { $player } no escribió { $word } más veces.
error-nobody-repeats = nadie escribió { $word } { $uses } veces.
error-ruled-same = esto contradice decisiones anteriores, según las cuales { $both } son la misma palabra.
error-ruled-different = esto contradice decisiones anteriores, según las cuales { $both } son palabras distintas.
error-split-verdict = esto contradice decisiones anteriores: se aceptó { $accepted } y se rechazó { $rejected }.
error-overtaken = estas palabras, o las decisiones sobre ellas, ya cambiaron, así que no se deshizo nada. Toma otra decisión si hace falta.
error-nothing-to-forget = ninguna decisión menciona { $word }. Las decisiones de la ronda están en su round.toml.

## Warnings and notes

warning-more-alike = Otros casos iguales: { $count }.
warning-more-alike-about = Otros casos iguales: { $count } ({ $subjects }).
warning-note-label = nota:
warning-label = aviso:
warning-likely-copy = este archivo cuenta como de otro jugador, pero tiene casi las mismas palabras que { $original }. Si es una copia, deja solo uno.
warning-forgotten = el comando no incluye { $paths }, así que sus palabras no cuentan. Para contar todas las hojas, indica la carpeta de la ronda.
warning-split-on-spaces = se separó por los espacios, así: { $entries }. Si está mal, añade comas, o guiones dentro de una misma respuesta.
warning-run-on = { $text }, en la línea { $line }, cuenta como una sola respuesta. Si son varias, añade comas.
warning-inferred-letter = { $round }: se toma la letra { $letter }, la inicial de la mayoría de las palabras.
warning-detected-language = las palabras parecen estar en { $lang }.
warning-other-language = las palabras se comparan en { $set }, pero parecen estar en { $better }.
warning-unknown-language = casi ninguna palabra es de un idioma que kaleidos conozca. Se han comparado en { $lang }, y los puntos son provisionales.
warning-crowd = { $round }: con más de { $limit } palabras distintas, solo se votan las que difieren en una letra o suenan igual.
warning-gone-word = { $file }: se ignora la decisión sobre { $words }, porque menciona algo que ya no está en las hojas.
warning-contradiction = { $file }: las decisiones sobre { $words } se contradicen, así que se ignora una.
warning-overreach = { $file }: la decisión sobre { $ruled } también afecta a { $reached }. Si es correcto, repítela con { $reached }.
warning-joined-without-letter = { $word } sigue sin dar puntos, porque no empieza por { $letter }.
warning-too-many-hands = se contaron { $hands } manos, pero la ronda { $round } tiene { count-players }. Si es un error, repite la decisión.
warning-missing-sheet =
    { $count ->
        [one] { $player } no tiene hoja en la ronda { $numbers }, y ahí suma 0 puntos.
       *[other] { $player } no tiene hoja en las rondas { $numbers }, y ahí suma 0 puntos.
    }
warning-same-person = Si { $near } es la misma persona, une los dos nombres con `kaleidos players --rename`.
warning-unequal-teams = los equipos no son del mismo tamaño, lo que favorece a los más numerosos: { $sizes }. Con team_score = "mean" en kaleidos.toml, se clasifican por el promedio por jugador.
warning-near-names = { $first } y { $second } cuentan como dos personas. Si son la misma, deja un solo nombre y una sola hoja por ronda.
warning-unequal-games = no todos jugaron lo mismo: desde { $least } ({ $few }) hasta { $most } ({ $many }). Cada partida suma en la clasificación.
warning-unequal-lengths = las partidas no duran lo mismo: desde { $least } ({ $short }) hasta { $most } ({ $long }).
warning-past-last-round = esta es la ronda { $number } de una partida de { count-rounds }. Aumenta `rounds` en kaleidos.toml para seguir jugando.
warning-letter-used = la letra { $letter } ya se usó en la ronda { $round }.
warning-off-plan = la letra prevista para la ronda { $round } era { $fixed }, no { $letter }. En un torneo, todas las mesas de una tanda deben jugar la misma.
warning-picture-used = la imagen { $picture } ya se usó en la ronda { $round }.
warning-few-to-find = pocos de nuestros dibujos empiezan por { $letter }. Esta imagen tiene { $count }.
warning-picture-language = la imagen de la ronda { $number } se hizo para palabras en { $lang }, así que su contenido no se usó. Para las próximas, pon `lang` en kaleidos.toml.
warning-picture-format = solo se muestran imágenes JPEG, PNG y WebP. Exporta a JPEG: { $names }.
warning-picture-too-large = no se muestran imágenes de más de 20 MiB o 64 megapíxeles. Reduce: { $names }.
warning-picture-damaged = no se muestran imágenes ilegibles o incompletas. Vuelve a copiar: { $names }.
warning-new-name = { $player } no había jugado en esta partida. Si querías decir { $near }, cambia el nombre de la hoja.

## Remedies, which follow an error or a warning. In `play` and `vote`, some are keys

remedy-add-sheets = Pon un archivo de texto por jugador, como ana.txt, en una carpeta de ronda (round1, round2…), o usa `kaleidos enter NOMBRE` o `kaleidos play`.
remedy-score-loose-sheets = Hojas sueltas: { $loose }. Para puntuarlas como una ronda:{ $command }
remedy-in-play-refill-deck = Usa una carta de la caja, o quita letras de `without` en kaleidos.toml.
remedy-in-play-set-language = El idioma se fija con `lang`, en kaleidos.toml.
remedy-in-play-type-sheet-in = Si es la lista de un jugador, elige su nombre y escríbela.
remedy-in-play-add-player = Cambia el nombre del archivo, o elige esa hoja para añadir a su jugador.
remedy-in-play-record-absence = Vuelve a la ronda para escribir la hoja, o para cerrarla.
remedy-in-play-count-homonym = Si una palabra nombra dos cosas, objétala como `palabra x2`.
remedy-in-play-accept = Se puede rescatar con [r], bajo los puntos de la ronda.
remedy-in-play-part = Si no, objeta `{ $first } = { $second }`.
remedy-in-play-forget = Una decisión se anula con [d], bajo los puntos de la ronda.
remedy-record-letter = Indica la letra correcta con --letter, o anótala en lugar de la X:{ $command }
remedy-mend-or-confirm-letter =
    Si la letra era { $seen }, anótala:{ $mend }
    Si de verdad es { $recorded }, confírmala:{ $confirm }
remedy-refill-deck = Quita menos letras con --without, elige una con --letter, o empieza otra partida.
remedy-set-language = Si no, usa --lang.
remedy-give-language = Para confirmarlos, pon `lang` en kaleidos.toml a { $codes }, o usa `score` con --lang.
remedy-change-language = Si es así, usa --lang { $lang }, o cambia `lang` en kaleidos.toml.
remedy-type-sheet-in = Si es la lista de un jugador, escribe sus palabras con `kaleidos enter NOMBRE`.
remedy-save-as-text = Si es la lista de un jugador, guárdala como texto plano, .docx u .odt.
remedy-unpack = Si contiene las listas de los jugadores, descomprímelo primero.
remedy-import-workbook = Si contiene las listas de los jugadores, guárdalo como .xlsx, .ods o CSV, sin contraseña, y usa `kaleidos import`.
remedy-import = Para dividirlo en hojas:{ $command }
remedy-add-to-or-replace-sheet = Usa --add para completarla, o --force para reemplazarla.
remedy-replace-sheet = Usa --force para reemplazarla, o --round para otra ronda.
remedy-name-shape = Añade --shape columns (los nombres en la primera fila), --shape rows (una fila por jugador) o --shape chat. Para la lista de un solo jugador, usa `kaleidos enter NOMBRE`.
remedy-name-columns = Indícalas con --name-column y --words-column, o añade --shape columns si cada columna es de un jugador.
remedy-keep = Pon nombres distintos a quienes se llaman igual, o añade --keep last para usar la última lista, o --keep all para unirlas.
remedy-name-round = Elige una con --round.
remedy-vouch-for-name = Si alguien se llama así de verdad, añade --player NOMBRE.
remedy-name-oneself = Indica su nombre con --me NOMBRE.
remedy-change-team = Corrige el archivo, o añade --force para cambiar su equipo en toda la partida.
remedy-add-player = Corrige el nombre, o añade a esta persona:{ $command }
remedy-list-players = Para ver quién juega:{ $command }
remedy-record-absence = Si fue una ausencia, anótala con `kaleidos close --round { $round }`.
remedy-vote = Primero hay que votar:{ $command }
remedy-count-homonym = Para contar dos veces un homónimo en una hoja, usa --accept con --player y --uses.
remedy-accept = Para que cuente:{ $command }
remedy-part = Si no:{ $command }
remedy-forget-first = Anula antes una de ellas, con { $flag }.
remedy-forget = Para anular lo decidido:{ $command }
remedy-score-games-apart = Puntúa cada partida por separado, o usa `kaleidos tournament`.
remedy-in-file = en { $file }

## Files that cannot be read

file-loose-sheets = estas hojas
file-not-found = no existe ese archivo o carpeta. Revisa el nombre.
file-denied = permiso denegado. Cierra el programa que lo tenga abierto, cambia sus permisos, o trabaja con una copia.
file-not-a-folder = es un archivo, y hace falta una carpeta.
file-is-a-folder = es una carpeta, y hace falta un archivo.
file-is-a-pipe = es una tubería o un dispositivo, y hace falta un archivo. Bórralo.
file-disk-full = el disco está lleno. Libera espacio y vuelve a intentarlo.
file-system-error = el sistema responde «{ $error }».
file-kind-picture = una imagen o una foto
file-kind-pdf = un PDF
file-kind-workbook = un libro de cálculo ilegible
file-kind-document = un documento en un formato cerrado
file-kind-archive = un archivo comprimido
file-kind-other = un archivo binario o de otro tipo

sheet-workbook = este libro de cálculo no se puede leer como una lista de palabras.
sheet-binary = es { $kind }, no una lista de palabras.
sheet-not-text = no es texto, o no se reconoce su codificación. Vuelve a guardarlo como texto UTF-8.
sheet-damaged = este documento está dañado o incompleto. Vuelve a guardarlo, como texto plano si hace falta.
sheet-too-large = supera el límite de { $mebibytes } MiB. Deja solo las palabras, como texto plano.
sheet-too-many-entries = la línea { $line } supera el límite de { $limit } respuestas por hoja. Deja solo las palabras de un jugador en una ronda.
sheet-too-many-rows = supera el límite de { $limit } filas o líneas. Deja solo las de la ronda.
sheet-too-many-columns = supera el límite de { $limit } columnas. Deja solo las de la ronda.
sheet-too-many-cells = supera el límite de { $limit } celdas. Deja solo las filas y columnas de la ronda.
sheet-too-many-tabs = supera el límite de { $limit } pestañas. Guarda la de la ronda en un archivo aparte.
sheet-unclosed-quote = en la línea { $line } se abren unas comillas (") que no se cierran. Ciérralas o quítalas.
sheet-long-entry = la línea { $line } tiene una respuesta de más de { $limit } caracteres. Separa las palabras con comas o saltos de línea.

unread-settings = no se lee. Los ajustes solo se leen de kaleidos.toml, en la carpeta de la partida, y de round.toml, en la de una ronda. Cámbiale el nombre, muévelo o bórralo.
unread-placeholder = no se lee, porque el archivo sigue en la nube. Descárgalo.
unread-shortcut = no se lee, porque es un acceso directo. Pon aquí el archivo original.
unread-broken-link = no se lee, porque el enlace no lleva a ningún sitio. Arréglalo o bórralo.
unread-hidden = no cuenta, porque está oculto. Si es la lista de un jugador, quita el punto inicial de su nombre.
unread-litter = no cuenta, porque tiene nombre de copia de seguridad, archivo oculto, registro o aviso. Si es la lista de un jugador, cámbiale el nombre.
unread-report = no cuenta, porque contiene lo que mostró kaleidos.
unread-report-and-more = no cuenta, porque contiene un informe de kaleidos. Si también es la lista de un jugador, quita el informe.
unread-binary = no cuenta, porque es { $kind }.
unread-not-a-round = no cuenta: la carpeta de una ronda se llama round o ronda, más un número, como ronda3.
unread-grid = no cuenta, porque tiene varias filas y columnas, o varias pestañas.

## Settings and values that will not do

toml-not-text = no es un archivo de texto corto. Vuelve a guardarlo como texto UTF-8, o bórralo.
# $detail is the parser's own words, which only English is given.
toml-syntax = { $text } no es TOML válido{ $detail }. Escribe un `clave = valor` por línea, sin repetir claves, con espacios normales y el texto entre comillas rectas (").
toml-misplaced = `{ $key }` está debajo de una [sección]. Sube esa línea al principio del archivo.
toml-newer = el formato { $format } necesita una versión más reciente de kaleidos. Actualízalo para abrir esta partida.
toml-unknown-key = clave `{ $key }` desconocida. Aquí las claves son { $known }.
toml-misspelt-key = clave `{ $key }` desconocida. ¿Querías decir `{ $nearest }`?
toml-bad-value = `{ $key }` debe ser { $expected }.
toml-bad-ruling = una decisión lleva una sola de las claves `same`, `different`, `accept` y `reject`. `uses` va con las dos últimas, y necesita `player`.
toml-tally-disagrees = `for` y `against` contradicen esta decisión (un empate no da puntos). Corrígelos, o borra las dos líneas.

expected-one-number = el número { $number }, sin comillas
expected-number = un número entero de { $least } a { $most }
expected-letter = una sola letra, como "C"
expected-letters = letras de la A a la Z, como "KWXYZ"
expected-text = un texto entre comillas
expected-names = una lista de nombres, como ["Ana", "Bruno"]
expected-two-words = un par de palabras, como ["sicólogo", "psicólogo"]
expected-team-score = "sum" (la suma) o "mean" (el promedio)
expected-phrases = "own" (otra palabra) o "head" (la misma palabra)
expected-boolean = true o false
expected-table = una sección, con su nombre entre [corchetes]
expected-rounds = números de ronda entre comillas, como "2", "1, 4-6" o "3-" (desde la 3)
expected-rulings = una línea [[ruling]] encima de cada decisión
expected-things = la lista que escribió `draw`. Borra el archivo para puntuar la ronda sin ella
expected-duration = un tiempo como 60, 90s, 1m30 o 2:00, de un segundo a un día
expected-points = los puntos de una palabra única y de una compartida, como 3,1
expected-team = un equipo y sus miembros, como Rojos=Ana,Bruno
expected-some-text = un texto
expected-delimiter = un solo signo de puntuación que no sea una comilla, o `tab`
expected-address = una dirección de esta computadora, como 192.168.1.20
expected-host-name = un nombre sin puerto, como portatil.local

## Command lines that cannot be read

usage-see-help = Para ver las opciones y algunos ejemplos:{ $command }
usage-given-twice = { $flag } solo se puede indicar una vez.
usage-conflict = { $flag } no se puede usar con { $others }.
usage-missing-value = falta un valor después de { $flag }.
usage-bad-value = { $value } no sirve para { $flag }: indica { $wanted }.
usage-missing = falta indicar { $flags }.
usage-not-text = un argumento tiene caracteres ilegibles. Vuelve a escribirlo.
usage-unreadable = no se entiende este comando.
usage-unknown = aquí no se esperaba { $argument }.{ $hint }
usage-one-of = una de las opciones { $flags }
usage-player = el nombre del jugador
usage-folder = el nombre de una carpeta
usage-file = el nombre de un archivo
usage-file-or-folder = el nombre de un archivo o de una carpeta
usage-first-word = una primera palabra
usage-second-word = una segunda palabra
usage-time = la duración
usage-shell = el nombre del shell

## `import`

import-written = La importación guardó { count-sheets } en { $folder }: { $players }.
import-backups-kept = Las hojas reemplazadas se conservan ahí, en archivos .bak ocultos.
import-preview = Vista previa de la ronda { $round }
import-preview-in-team = { $player }, del equipo { $team }: { count-words }
import-preview-player = { $player }: { count-words }
import-dropped-line = se descarta la línea { $line }, porque { $player } tiene otra posterior: { $text }.
import-dropped-column = se descarta la columna { $column }, porque { $player } tiene otra posterior: { $text }.
import-numbered-column = { $header } (n.º { $number })
import-empty = no contiene las palabras de ningún jugador.
import-unclear-shape = no está claro cómo está organizado.
import-unclear-columns = no está claro qué columnas tienen los nombres y las palabras. Las columnas son { $columns }.
import-no-such-column = no existe la columna { $column }. Indica el título o el número de una de estas: { $columns }.
import-nameless = { $text }, en la línea { $line }, no es de ningún jugador. Añade el nombre, o borra la celda.
import-repeated = hay nombres que se repiten: { $names }.
import-no-such-round = no tiene nada de la ronda { $wanted }. Rondas que menciona: { $found }.
import-no-round = la línea { $line } no dice de qué ronda es. Escribe en ella el número de la ronda.
import-long-line = la línea { $line } supera el límite de { $mebibytes } MiB. Deja solo los mensajes de la ronda.
import-second-header = la línea { $line } parece una fila de nombres de jugadores. Deja solo una, al principio.
import-names-like-words = no se guardó nada, porque estos nombres parecen palabras de la ronda: { $names }. Pon el nombre de cada jugador antes de sus palabras.
import-names-like-headers = no se guardó nada, porque estos nombres parecen restos de un encabezado: { $names }. Deja ahí solo el nombre del jugador.
import-namesakes = no se guardó nada, porque estos nombres llevan etiquetas distintas, y cada uno podría ser de dos personas: { $names }. Ponles nombres distintos, o añade --keep all para unirlos.
import-no-sender = no se guardó nada, porque no se sabe quién envió { $text }, en la línea { $line }. Ponle un encabezado como el de los demás mensajes, o quita esa línea.
import-unclear-header = no se guardó nada, porque { $text }, en la línea { $line }, puede ser un jugador o parte de un mensaje. Si no es un jugador, quita ese texto o la hora que lo acompaña.
import-oneself = en este chat, { $name } sustituye al nombre de quien lo copió.
import-other-team = este archivo pone a { $player } en el equipo { $new }, pero kaleidos.toml indica { $team }.
import-bad-sheet = en la lista de { $player }, { $fault }
import-skipped = no se importó lo que no es de ningún jugador: { $texts }.
import-doubtful = { $text } se le anota a { $player }, pero puede ser de otra persona, o no ser una respuesta. Revisa esa hoja.
import-other-rounds = filas omitidas por ser de otras rondas: { $rows }.
import-other-tabs = solo se leyó una pestaña. Sin leer: { $tabs }.
import-tab-of-other-round = la pestaña leída, { $tab }, lleva el nombre de otra ronda. Comprueba que sean las palabras correctas.
import-newcomers = primera vez en esta partida: { $players }. Comprueba que cada nombre sea de un jugador, y que nadie haya jugado antes con otro nombre.
import-in-no-team = los puntos de { $players } no suman para ningún equipo. Puedes asignar uno con `kaleidos players`.
import-finished = Se terminó una importación que había quedado a medias.
import-previewed = No se guardó nada. Sin --dry-run, esto crea { count-sheets } en { $folder }.
import-teams-formed = Los equipos de kaleidos.toml son ahora { $teams }.
import-name-in-lines = { $name } (líneas { $lines })
import-name-in-columns = { $name } (columnas { $columns })

## Why words are one or two, and why an entry scored what it did

reason-same-typing = Solo cambian las mayúsculas, los espacios o el artículo.
reason-same-accents = Solo cambian las tildes o la ñ.
reason-same-spelling = Dos grafías admitidas.
reason-same-number = Singular y plural.
reason-same-gender = Masculino y femenino.
reason-ambiguous = Una de ellas también encaja con una tercera.
reason-note = La palabra nombra dos cosas en esta ronda.
reason-plural-or-word = El plural también es otra palabra.
reason-feminine-or-word = Masculino y femenino, o dos cosas distintas.
reason-spelling-or-word = Una de las grafías también es otra palabra.
reason-accents = Ambas existen; solo cambia la tilde o la ñ.
reason-doubled = Las dos existen, pero solo cambia una letra doble.
reason-typo = Parece un error al escribir.
reason-sound = Suenan igual.
reason-linking-words = Solo cambian palabras de enlace o terminaciones.
reason-qualifier = Una solo añade un detalle a la otra.
reason-short-form = Es una forma corta o un diminutivo.
reason-numeral = El mismo número, escrito de dos formas.
reason-homophone = Las dos existen, pero suenan igual.
reason-kind = Una nombra un tipo de la otra.
reason-two-kinds = Dos tipos de una misma cosa.
reason-padding = Una hoja nombra la misma cosa tres veces o más.
reason-description = Solo cambia la descripción.
reason-two-words = Dos palabras del diccionario.
reason-not-close = Demasiado distintas para ser un error.
reason-digit = Empieza por una cifra: léela en voz alta.
reason-heading = Quizá sea solo el nombre del jugador, o parte de un título.
reason-stub = Parece una palabra sin terminar.
reason-talk = No parece nombrar ninguna cosa.
reason-homonym = La palabra ya está en la hoja: debe nombrar otra cosa.
reason-letter-lent = La inicial no es la de la cosa nombrada.
reason-letter-misspelt = Bien escrita, empezaría por otra letra.
reason-letter-by-ear = Bien escrita, sí empezaría por la letra.
reason-letter-behind = El nombre de la cosa sí empieza por la letra.
reason-letter-in-digits = Leído en voz alta, el número empieza por la letra.
reason-verdict-same = iguales
reason-verdict-ask = a votación
reason-verdict-different = distintas

fate-unique = única
fate-shared = compartida con { $others }
fate-repeats = repite { $first }
fate-repeat = repetida
fate-wrong-letter = no empieza por { $letter }
fate-article = no empieza por { $letter }: el artículo no cuenta
fate-lone-letter = letra suelta
fate-rejected = rechazada
fate-pending = pendiente de votación
fate-shared-with-many = compartida con { count-players }
fate-perhaps = quizá { $meant }
fate-and-spelling = { $fate }; { $spelling }

## The vote

motion-same = ¿Son { $words } la misma palabra?
motion-counts = ¿Cuenta { $words }?
motion-counts-for = ¿Cuenta { $words } para { $player }?
motion-counts-times = ¿Cuenta { $words } { $uses } veces para { $player }?
motion-word-of = { $word } en la hoja de { $player }

ruling-tie-joins = ({ $pro } a { $against }: con empate, son la misma palabra)
ruling-tie-rejects = ({ $pro } a { $against }: un empate no da puntos)
ruling-hands = ({ $pro } a { $against })
ruling-same = { $words } son la misma palabra
ruling-two-different = { $words } son palabras distintas
ruling-all-different = { $words } son palabras distintas
ruling-counts = { $words } cuenta
ruling-void = { $words } no cuenta
ruling-counts-times = { $words } cuenta { $uses } veces para { $player }
ruling-counts-for = { $words } cuenta para { $player }
ruling-void-times = { $words } no cuenta { $uses } veces para { $player }
ruling-void-for = { $words } no cuenta para { $player }

vote-more-rulings = … y { count-rulings } más.
vote-recorded = Anotado: { $ruling }.
vote-dropped = Anulado: { $ruling }.
vote-nothing-to-record = No hay nada que anotar.
vote-no-points-move = Los puntos no cambian.
vote-points-move = Puntos: { $moves }.
vote-suggested = El árbitro diría que { $answer }.
vote-stake = { $why } { count-points } en juego. { $suggestion }
vote-counts-as = { $decision }, como { $word }
vote-ticked-counts = Con marca: la palabra cuenta.
vote-unticked-void = Sin marca: la palabra no cuenta.
vote-ticked-same = Con marca: son la misma palabra.
vote-unticked-different = Sin marca: son dos palabras distintas.
vote-unticked-ask-each = Sin marca: se preguntará por cada una.
vote-challenged-by = Objeción de { $name }.
vote-challenged-by-host = Objeción del anfitrión.
vote-also-holds-for = Si es la misma palabra, la respuesta vale también para { $near }.
vote-rescue-by = No da puntos, y { $name } pide una votación.
vote-rescue-by-host = No da puntos, y el anfitrión pide una votación.
vote-joined-by = Para { $name }, son una sola palabra.
vote-joined-by-host = Para el anfitrión, son una sola palabra.
vote-parted-by = Para { $name }, son dos palabras.
vote-parted-by-host = Para el anfitrión, son dos palabras.
vote-checklist-title = Ronda { $round }: ¿la mesa está de acuerdo?
vote-question-title = Ronda { $round }: pregunta { $number } de { $of }
vote-challenge-title = Ronda { $round }: una objeción
vote-was-it-letter = ¿La ronda se jugó con la { $seen }?
vote-hands-on-pair =
    ¿Cuántos jugadores, de { $voters }, dicen que son dos palabras distintas?
    Los demás votan en contra. Con empate, son la misma palabra.
vote-hands-on-several =
    ¿Cuántos jugadores, de { $voters }, dicen que son palabras distintas?
    Los demás votan en contra. Con empate, son la misma palabra.
vote-hands-on-word =
    ¿Cuántos jugadores, de { $voters }, dicen que cuenta?
    Los demás votan en contra. Con empate, no cuenta.
vote-roll-call = ¿Qué dice { $voter }? Para dar puntos hace falta la mayoría de todos.
vote-which-word = Escribe una palabra para objetar o rescatar, o `gato x2` si nombra dos cosas.
vote-every-writer = Todos los que la escribieron
vote-whose-word = ¿De quién es la palabra?
vote-which-rescue = ¿Qué palabra se vota?
vote-join-title = Ronda { $round }: ¿una palabra o dos?
vote-which-to-join = Escribe una de las palabras. Elegirás la otra en una lista.
vote-nothing-to-join = { $word } no da puntos, o no hay palabra que unirle o separarle.
vote-which-motion = ¿Qué se vota?
vote-which-ruling = ¿Qué decisión se anula?

phrases-own = «barco de vela» es una palabra aparte
phrases-head = «barco de vela» cuenta como «barco»
phrases-not-set = por decidir: ¿«barco de vela» es «barco»?
phrases-recorded = Anotado para toda la partida: { $example }.
phrases-chosen = En toda la partida, { $example }
phrases-dropped = Se anuló la regla de las expresiones.
phrases-question = ¿Un nombre más preciso es la misma palabra?
phrases-more = … y { $more } más
phrases-advice = Según el reglamento, es una palabra aparte. La respuesta vale para todas las rondas.
phrases-title = Ronda { $round }: una regla para toda la partida
phrases-grounds =
    { $pairs ->
        [one] Una regla por acordar.
       *[other] Una regla para { $pairs } casos.
    }

## Results, in a terminal or on a page

column-unique = Únicas
column-shared = Compartidas
column-void = Nulas
column-place = Victorias
column-share = Índice
column-points = Puntos
column-total = Total
column-team = Equipo
column-mean = Promedio
# Add a new title to `report-columns` in keywords.txt, so that a saved table is not scored.
column-player = Jugador
column-word = Palabra
column-why = Por qué
column-to-find = Por encontrar
column-where = Dónde
column-round = Ronda
column-letter = Letra
column-rank = Puesto
column-players = Jugadores
column-in-round = R{ $number }
column-games = Partidas
column-in-heat = T{ $number }
column-verdict = Veredicto
column-reason = Motivo
column-away = Ausencias
column-members = Miembros
column-heat = Tanda
column-table = Mesa
column-letters = Letras
column-game = Partida

# Add a new wording to `report-footers` in keywords.txt, so that a saved page is not scored.
result-footer = Hecho con kaleidos, un árbitro para juegos de palabras.
result-provisional = (provisional)

score-title = Ronda { $number }, letra { $letter }
score-words = Palabras
score-rounds-title = Rondas { $numbers }
score-sheet-awaited = Aún sin hoja, y por ahora con 0 puntos: { $awaited }.
score-unique-words = Palabras únicas, { count-points } cada una
score-shared-words = Palabras compartidas, { count-points } cada una
score-no-points = Sin puntos
score-merges = Cuentan como una sola palabra
score-stake = { count-points } en juego para { $players }.
score-questions = Preguntas pendientes
score-unknown-word = no está en el diccionario
score-no-sheet = No entregó ninguna hoja.
score-empty-sheet = La hoja no tiene palabras.
score-slip-sum = { count-points } en esta ronda, { $total } en total.
score-questions-and-suggestions = Preguntas pendientes, y lo que sugiere el árbitro
score-more-questions = … y { $more } más; --words lo muestra todo.
score-same-word = ¿{ $words }?
score-how-to-vote = Para resolverlas:{ $command }
score-shared-unknown = Compartidas, y fuera del diccionario:
score-more-players = … y { count-players } más; --words lo muestra todo.
score-more-words = … y { $more } más (ver --words)

standings-final = Clasificación final
standings-so-far = Clasificación tras la ronda { $last } de { $of }
standings-nobody = Aún no ha jugado nadie.
standings-mean = un promedio de { $mean }
standings-winners =
    { $count ->
        [one] ¡{ $names } gana con { $points }!
       *[other] ¡{ $names } comparten la victoria con { $points }!
    }
standings-provisional-winners =
    { $count ->
        [one] { $names } gana provisionalmente con { $points }.
       *[other] { $names } comparten provisionalmente la victoria con { $points }.
    }
standings-leaders =
    { $count ->
        [one] { $names } va ganando con { $points }.
       *[other] { $names } comparten el primer puesto con { $points }.
    }
standings-some-sheets = Solo se cuentan algunas hojas de la ronda { $number }: los totales pueden cambiar.
standings-unsettled-files = Los totales pueden cambiar a causa de { $names }, hasta que eso se corrija o se cierre la ronda { $number }.
standings-open-round = La ronda { $number } tiene { count-questions }: los totales pueden cambiar.
standings-honours = Cuadro de honor
standings-by-round = Puntos de cada ronda
standings-teams-heading = Equipos
standings-chart-of-totals = Los totales, ronda a ronda
standings-chart-of-teams = Los equipos, ronda a ronda
standings-chart-of-means = Los promedios, ronda a ronda
standings-chart-legend = Uno por uno. La franja va de la puntuación más baja a la más alta.
standings-most-unique = Más palabras únicas
standings-best-round = Mejor ronda
standings-name-in-round = { $name } (ronda { $round })
standings-longest-word = Palabra única más larga
standings-most-shared = Palabra más compartida
standings-team-name = { $name }
standings-teams =
    { $count ->
        [one] El equipo { $teams }
       *[other] Los equipos { $teams }
    }

tournament-title = Torneo de { count-games }, clasificación por { $key }
tournament-words-title = Torneo de { count-games }: todas las palabras
tournament-legend-place = Victorias: rivales superados, de 0 a 1 por partida; un empate vale la mitad.
tournament-legend-share = Índice: puntos divididos por el promedio de la mesa; lo normal, 1 por partida.
tournament-legend-heat-place = { $column }: las victorias de la tanda { $heat }.
tournament-legend-heat-share = { $column }: el índice de la tanda { $heat }.
tournament-legend-heat-points = { $column }: los puntos de la tanda { $heat }.
tournament-open-games = * Provisional: queda una pregunta o un archivo por resolver en { $games }.
tournament-incomplete = Esto aún puede cambiar: falta una hoja o una mesa, o las mesas no jugaron en las mismas condiciones.
tournament-figures = Las cifras
tournament-leaders =
    { $count ->
        [one] { $names } ocupa el primer puesto.
       *[other] { $names } comparten el primer puesto.
    }
tournament-ranking = Clasificación

## Pictures

pictures-built-in = incluidas
pictures-box = las de la caja
pictures-folder = las de una carpeta
pictures-which-folder = ¿En qué carpeta están las imágenes?
picture-opened = Abriendo { $file }
picture-not-opened = Ningún programa abrió la imagen. Abre { $file } en un navegador.
picture-title = Imagen de la ronda { $number }
picture-other-things = Otras cosas
picture-found =
    { $found ->
        [one] { $found } cosa encontrada de { $total }
       *[other] { $found } cosas encontradas de { $total }
    }
picture-missed = { $count }. Nadie vio el resto
picture-missed-alone = { $count }. Este es el resto
picture-has-it = El árbitro lo ve { $place }, y propone que sí.
picture-ninth =
    { $ninth ->
        [1] arriba a la izquierda
        [2] arriba
        [3] arriba a la derecha
        [4] a la izquierda
       *[5] en el centro
        [6] a la derecha
        [7] abajo a la izquierda
        [8] abajo
        [9] abajo a la derecha
    }

## `seat`

seat-no-repeat = Nadie repite rival.
seat-pairs-meet-twice =
    { $pairs ->
        [one] 1 par de jugadores coincide dos veces.
       *[other] { $pairs } pares de jugadores coinciden dos veces.
    }
seat-repeats = Pares de jugadores que coinciden más de una vez: { $pairs }, con { $meetings } repeticiones en total.
seat-done =
    El plan está en { $folder }: { count-players }, { count-heats } de { count-tables }. { $repeats }
    Para empezar la tanda, ver las letras y clasificar a los jugadores:{ $commands }
seat-heats-not-begun = no se cuentan las tandas sin empezar: { $heats }.
seat-games-not-begun = no se cuentan las partidas sin empezar: { $games }.
seat-loose-sheets = lo que no está en ninguna ronda no cuenta: { $paths }. Pon cada hoja en la carpeta de su ronda, como round1.
seat-later-game = esta partida no se cuenta, porque está dentro de otra. Para contarla, indica también su carpeta.
seat-other-letter = la ronda { $round } se jugó con la letra { $letter }, pero con { $other } en { $usual }. Los puntos de letras distintas no se pueden comparar: hay que repetir esa ronda.
seat-other-points = una palabra única vale { $unique } y una compartida { $shared }, frente a { $usual_unique } y { $usual_shared } en { $usual }. Pon los mismos [points] en los dos kaleidos.toml.
seat-counts-twice = { $name } cuenta dos veces en una misma tanda, en { $games }. Si son dos personas, cambia el nombre de una. Si no, deja sus hojas en una sola mesa, y anota su ausencia en la otra.
seat-seated-though-away = la nueva tanda incluye a { $players }, pese a su ausencia al final de la tanda { $heat }. Para quitar a alguien, borra la carpeta de la nueva tanda y vuelve a crearla con --drop.
seat-early-ranking = la tanda { $heat } sigue una clasificación que aún puede cambiar, porque queda una partida por terminar o por resolver. Para rehacerla después, borra antes la carpeta heat{ $heat }.
seat-player-count = una tanda necesita de 2 a { $limit } jugadores, y esta tendría { $count }. Revisa los nombres.
seat-lone-seat = con mesas de 2, uno de los { $players } jugadores se quedaría sin rival. Usa --table-size 3.
seat-short-deck = una partida de { count-rounds } necesita otras tantas letras, y el mazo solo tiene { $cards }. Reduce --rounds, o quita menos letras con --without.
seat-too-many-heats = un torneo tiene { $limit } tandas como máximo. Empieza otro en una carpeta nueva.
seat-several-names = { $text } puede ser un jugador o varios. Pon un nombre por línea, sin comas, puntos y coma ni tabuladores.
seat-not-listed = { $name } está en un equipo, pero no entre los jugadores.{ $hint } Corrige una de las dos listas.
seat-not-seated = { $name } no está en ninguna mesa de la tanda { $heat }.{ $hint } Corrige el nombre. Sienta a quien llega tarde con `kaleidos players --add`.
seat-nobody-to-drop = no se puede quitar a { $name }, que no juega en la tanda { $heat }.{ $hint } Revisa el nombre.
seat-already-seated = { $name } ya juega. Pon otro nombre a quien se llame igual: las mayúsculas y las tildes no bastan.
seat-two-tables = { $name } figura en las mesas { $first } y { $second }. Usa `kaleidos players --away` en la carpeta de la mesa que dejó o, si son dos personas, cambia el nombre de una en la carpeta de su mesa.
seat-uneven-rounds = { $first } va por la ronda { $one } y { $second } por la ronda { $other }, y estas palabras son para las dos mesas. Saca la letra en la mesa atrasada, o indica la ronda con --round.
seat-plan-exists = esta carpeta ya tiene un plan, que se queda como está. Elige otra carpeta, o añade una tanda:{ $command }
seat-in-the-way = esto ocupa el nombre que necesita la nueva tanda. Muévelo, o elige otra carpeta.
seat-no-plan = esta carpeta no tiene un plan de torneo. Revisa el nombre, o reparte a los jugadores:{ $command }
seat-missing-tables = esta tanda tenía { count-tables }, y ahora tiene { $found }. Repón las carpetas que faltan o, si se canceló una mesa, reduce `tables` en heat.toml.
seat-twin-folders = { $both } tienen el mismo número. Cambia el nombre de una carpeta, o sácala de ahí.
seat-misnamed = esta carpeta debe llamarse { $word } más un número, como { $word }3. Cámbiale el nombre o, si es una copia, sácala de ahí.
seat-not-a-tournament = es la carpeta de una sola partida o de una sola tanda. Indica la del torneo, o una nueva.
seat-not-a-game = { $folder } contiene las mesas de un torneo, y no es una partida. Ve a la carpeta de una mesa, como { $table }. `draw`, `import`, `vote` y `close` también funcionan en la de una tanda. Para clasificar a los jugadores:{ $command }
seat-no-game-begun = no ha empezado ninguna partida en { $folders }, así que no hay clasificación. Juega antes una ronda.
seat-plan-title = Reparto de mesas
seat-table-number = Mesa { $number }
seat-letters-title = Las letras, para quien organiza
seat-heat-number = Tanda { $number }
seat-find-your-table = Busca tu mesa

## Commands for a whole heat or tournament

heat-drawn = Ronda { $number }: letra { $letter }, anotada en { count-tables }.
heat-redrawn = Ronda { $number }: letra { $letter } en lugar de { $old }, anotada en { count-tables }.
heat-after-drawing = Ahora importa las palabras de todos desde un chat o un formulario, y luego vota:{ $commands }
heat-at-tables =
    { $count ->
        [one] En la mesa { $numbers }.
       *[other] En las mesas { $numbers }.
    }
heat-and-table = Tanda { $heat }, mesa { $table }
heat-phrases-title = Ronda { $round }: una regla para todas las mesas de la tanda
heat-phrases-recorded = Anotado para toda la tanda: { $example }.
heat-all-asked = Ronda { $round }: ya se han hecho todas las preguntas
heat-all-settled = No quedan preguntas en la ronda { $number }. Para clasificar a los jugadores de la tanda:{ $command }
heat-no-words-yet = la ronda { $round } aún no tiene palabras en { $tables }, así que esta votación no vale allí. Repite cada decisión cuando lleguen esas hojas.
heat-known-name = { $name } ya figura en la tanda { $heat }, y la clasificación contará una sola persona. Si son dos, usa --away, y añade con otro nombre a quien llega.
heat-earlier-questions = la ronda { $round } aún tiene una pregunta pendiente en una mesa atrasada:{ $command }
heat-unshared-ruling =
    { $count ->
        [one] la decisión de otra mesa sobre { $words } no vale en la mesa { $numbers }. Para aplicarla a toda la tanda:{ $command }
       *[other] la decisión de otra mesa sobre { $words } no vale en las mesas { $numbers }. Para aplicarla a toda la tanda:{ $command }
    }
heat-over = la tanda { $heat } ya jugó todas sus rondas, así que { $name } no tiene sitio en ella. Para contar allí una hoja tardía, usa `kaleidos players --add` en la carpeta de una mesa.
heat-not-renamed = esta partida no es una mesa del plan, y aún tiene a { $old }, a quien la clasificación toma por otra persona. Para cambiar el nombre también allí:{ $command }
heat-only-away = { $name } ya figura en el plan, como ausente. Pon otro nombre a quien se llame igual o, para que vuelva:{ $command }
heat-tables-behind = la ronda { $round } ha empezado, pero no en { $behind }. Para dar su letra a todas las mesas:{ $command }
heat-uneven-letters = { $first } sacaría { $one } y { $second } sacaría { $other }, porque sus ajustes o sus letras anteriores difieren. Indica la letra común con --letter.
heat-no-words = ninguna mesa de esta tanda tiene palabras todavía. Recoge primero las hojas.
heat-no-words-in-round = ninguna mesa de esta tanda tiene palabras en la ronda { $round }. Comprueba el número, o recoge primero las hojas.
heat-no-table-has-both = ninguna mesa tiene a la vez { $both }. Las palabras solo se comparan dentro de una mesa: comprueba cómo se escriben.
heat-open-questions = la ronda { $round } no se puede cerrar con preguntas pendientes en { $tables }. Primero hay que votar:{ $command }
heat-seated-elsewhere = { $name } ya está en la mesa { $table } de la tanda { $heat }. Pon otro nombre a quien se llame igual. Para mover a alguien que aún no ha jugado, usa primero `kaleidos players --away` en la carpeta de esa mesa.
heat-no-round-left = a { $name } no le queda ninguna ronda en las tandas del plan. Para cambiar quién juega la próxima, pasa --add o --drop a `kaleidos seat --next`.
heat-rename-at-table = la clasificación reconoce a { $old } por su nombre en todas las tandas, así que cámbialo en la carpeta del torneo:{ $command }

## The comments of a new kaleidos.toml or heat.toml

settings-title = Ajustes de la partida, todos opcionales. Quita un # para usar el ejemplo.
settings-lang = El idioma de las palabras: "fr", "en", "es", "it" o "de". Si falta, se detecta.
settings-length = El número de rondas, y cuánto dura el reloj de arena.
settings-without = Las letras que se quitan del mazo.
settings-seed = Con este mismo número y el mismo mazo, dos mesas sacan las mismas letras.
settings-pictures = "built-in" crea una imagen para cada ronda. O "box", o una carpeta tuya.
settings-letters = La letra de cada ronda, la misma en todas las mesas de la tanda.
settings-players = Si hay lista de jugadores, la hoja de cualquier otra persona da un error.
settings-phrases =
    Un nombre más preciso (barco de vela) es una palabra aparte, "own", o cuenta como la palabra base (barco), "head".
    Si falta, se pregunta en la votación.
settings-team-score = Clasifica a los equipos de distinto tamaño por el promedio, y no por la suma.
settings-points = Por una palabra que nadie más tiene, y por una compartida.
settings-teams = Un equipo suma los puntos de sus miembros.
settings-example-team = Rojos
settings-heat-title = Una tanda de un torneo. Los jugadores y las letras de cada mesa están en su kaleidos.toml.
settings-table-size = El máximo de jugadores por mesa. La siguiente tanda lo mantiene.
settings-tables = El número de mesas, para que se note si se pierde una carpeta.

## After a double click

launcher-click-to-resume = La partida está guardada. Para continuarla, vuelve a abrir kaleidos.
launcher-enter-closes = Pulsa Enter para cerrar esta ventana.
# What a new game's folder is called, before its number.
launcher-folder-name = partida
launcher-all-kept-in = Tus partidas se guardan en { $folder }.
launcher-title = Te damos la bienvenida a kaleidos
launcher-new-game = Empezar una partida nueva
launcher-look-again = Volver a ver { $name }
launcher-go-on = Continuar { $name }
launcher-at-round = ronda { $round } de { $of }
launcher-finished = terminada
launcher-unreadable = hay algo que corregir
launcher-how-to-play = ¿Cómo quieres jugar?
launcher-on-phones = Con teléfonos
launcher-on-phones-detail = cada cual escribe en el suyo, en la misma red wifi
launcher-on-paper = En papel
launcher-on-paper-detail = las listas se pasan luego a esta computadora

## `play`, `enter` and the hourglass

set-up-names = ¿Quién juega? Un nombre por línea. Para corregir uno, escribe su número.
set-up-title = Kaleidos: partida nueva
set-up-needs-a-player = Hace falta al menos un jugador.
set-up-letters-left-in = incluidas
set-up-letters-taken-out = quitadas: { $letters }
set-up-item-start = Empezar la partida
set-up-item-rounds = Rondas
set-up-item-glass = Reloj de arena
set-up-item-letters = Letras difíciles
set-up-item-teams = Equipos
set-up-item-phrases = Expresiones
set-up-item-pictures = Imágenes
set-up-item-language = Idioma
set-up-language-detected = el de las hojas
set-up-no-teams = ninguno
set-up-how-many-rounds = ¿Cuántas rondas, de 1 a { $most }?
set-up-letters-wanted = Escribe letras de la A a la Z, y deja al menos una en el mazo.
set-up-which-letters-out = ¿Qué letras se quitan del mazo? Bórralo todo para jugar con todas.
set-up-which-teams = Un equipo por línea: su nombre y los números de sus jugadores (`Rojos 1 3`).
set-up-team-wanted = Escribe el nombre del equipo, y luego números de la lista de jugadores.

play-resume = La partida está guardada. Para continuarla:{ $command }
play-round-with-letter = Ronda { $round } de { $of }, letra { $letter }
play-round = Ronda { $round } de { $of }
play-trouble-title = Hay algo que corregir
play-first-picture = Pon una imagen a la vista de todos.
play-next-picture = Para la ronda { $number }, pon otra imagen a la vista de todos.
play-picture-opens = La imagen se abre en otra ventana. Deja esta a la vista, para ver la letra.
play-round-is-open = La ronda { $number } ya está empezada.
play-which-card = Pulsa la letra de la carta.
play-item-letter = letra { $letter }
play-item-round = Ronda { $number }
play-which-round = ¿A qué ronda quieres volver, para una hoja atrasada u otra decisión?
play-mend-and-wait = La partida seguirá sola en cuanto se corrija.
play-warnings-title = Conviene revisar
play-number-wanted = Escribe un número de { $least } a { $most }.
play-page-number = Página { $page } de { $of }
play-turn-the-page = [↑ ↓] cambiar de página

glass-time-is-up = Se acabó el tiempo. ¡A soltar el lápiz!
glass-stopped = Se paró el reloj.
glass-letter = Letra { $letter }
glass-turn = vuelta { $flip } de { $flips }
glass-paused = EN PAUSA
glass-last-seconds = ¡últimos segundos!
glass-get-ready = Prepárate…
# In large characters, which are A to Z alone.
glass-stop = ALTO

gather-away = no juega esta ronda
gather-help = Lee en voz alta, elige un jugador para escribir su hoja, o pon archivos como { $file }.
gather-read-aloud = Leer las listas en voz alta
gather-awaited = en espera…
gather-bad-sheet = ✗ hay que corregirla
gather-score = Contar los puntos
gather-score-without = Contar los puntos ({ count-sheets } sin entregar)
gather-correct-sheet = { $player } ya entregó su hoja. ¿Quieres verla y corregirla?
gather-whose-sheet = { $gone } ya no está en la partida. ¿De quién son estas palabras?
gather-add-stranger = { $player } no juega en esta partida. ¿Añadir a esta persona?

typing-not-saved = La hoja que se estaba escribiendo no se guardó.
typing-leave = ¿Salir sin guardar lo escrito?
typing-title-with-letter = { $player }: ronda { $round }, letra { $letter }
typing-title = { $player }: ronda { $round }
typing-add-instead = Acaba de llegar una hoja de este jugador. Estas palabras se añadirán a ella.
typing-help =
    Una palabra por línea, o su número para corregirla. ¡Que nadie más mire!
    Si una palabra nombra dos cosas, acláralo entre paréntesis: gato (animal).
typing-review = Pulsa Enter otra vez para guardar { count-words }.

aloud-credited = { $word } para { $players }.
aloud-already = { $word } ya está anotada para { $players }.
aloud-repeat = { $word } repite { $first } para { $players }: sin puntos.
aloud-shared = Compartida con { $others }.
aloud-wrong-letter = No empieza por { $letter }.
aloud-unknown = No está en el diccionario.
aloud-help =
    Escribe cada palabra leída y los números de los demás que la tienen: casa 2 4
    Si una palabra nombra dos cosas, acláralo entre paréntesis: gato (animal) 3
aloud-reader = Lee { $player }:
aloud-did-they-play = { $player } no tiene palabras. ¿Jugó esta ronda?
aloud-stray-number = Pon un espacio antes de cada número. Si es parte de la palabra, añade un punto.
aloud-name-for-number = Escribe { $number } para { $player }. Si el nombre es parte de la palabra, añade un punto.
aloud-no-such-number = Nadie tiene el número { $number }. Si es parte de la palabra, pon un punto después.
aloud-taken-back = Se quitó { $text }.

## Keys. A single letter in brackets is the key to press, and must be free on its screen

key-choose = [Enter] elegir
key-move = [↑ ↓] moverse
key-go-on = [Enter] seguir
key-next-page = [Enter] página siguiente
key-confirm = [Enter] confirmar
key-finish = [Enter] terminar
key-back = [Esc] volver
key-cancel = [Esc] cancelar
key-yes = [s] sí
key-no = [n] no
key-quit = [q] salir
key-draw-and-turn = [Enter] sacar una letra y girar el reloj
key-draw = [l] solo la letra
key-card = [c] carta de la caja
key-picture = [i] imagen
key-players = [j] jugadores
key-revisit = [v] volver a una ronda
key-leave = [Esc] clasificación
key-add-player = [a] añadir un jugador
key-rest = [Enter] dar descanso
key-bring-back = [Enter] reincorporar
key-rename = [r] renombrar
key-turn-glass = [Enter] girar el reloj
key-skip-glass = [p] pasar a las hojas
key-redraw = [o] otra letra
key-pause = [Espacio] pausa
key-unpause = [Espacio] seguir
key-turn-again = [g] girar otra vez
key-stop = [q] parar
key-back-to-letter = [r] reloj
key-end-list = [Enter] en una línea vacía: terminar
key-save = [Enter] guardar
key-complete = [Tab] completar
key-next-reader = [Enter] en una línea vacía: siguiente lector
key-last-reader = [Enter] en una línea vacía: contar los puntos
key-reader = [↑ ↓] lector
key-take-back = [Ctrl-Z] deshacer
key-take-all = [Enter] confirmar así
key-tick = [Espacio] marcar o desmarcar
key-ask-each = [u] una por una
key-tally = [m] mano alzada
key-one-by-one = [Tab] preguntar por turnos
key-count-now = [Enter] contar ya
key-skip = [p] pasar
key-undo = [a] atrás
key-ask-again = [Enter] votar lo que falta
key-standings = [Enter] clasificación
key-challenge = [o] objetar
key-join = [u] unir o separar
key-rescue = [r] rescatar
key-rulings = [d] anular una decisión
key-sheets = [h] hojas
key-back-to-sheets = [Enter] volver a las hojas
key-on-phones = [Tab] jugar con teléfonos
key-start-round = [Enter] empezar una ronda
key-resume-vote = [Enter] votar la ronda jugada
key-ring-bell = [Enter] parar ya
key-end-vote = [Enter] cerrar la votación
key-take-late-list = [a] aceptar esa lista
key-decline-late-list = [n] no aceptarla
key-play-again = [j] jugar otra vez
key-big-screen = [p] pantalla grande
key-other-address = [d] otra dirección
key-other-language = [i] idioma
key-other-pictures = [m] imágenes
key-code = [c] código

## `host`: its terminal, and the requests that it refuses

host-screen-address =
    La pantalla grande está en:
    { $address }
host-window-too-small = Agranda esta ventana para ver el código.
host-page-address = La página de la partida: { $address }
host-lobby = Con teléfonos: ronda { $round } de { $of }
host-scan = En la misma red wifi, escanea o escribe:
host-words-in = Las palabras van en { $lang }.
host-pictures = Imágenes: { $source }.
host-nobody-yet = Aún no ha entrado nadie.
host-players = { count-players }: { $names }
host-no-network = Ningún teléfono puede llegar a esta dirección. Conéctate a una red, y quita --bind.
host-cannot-connect =
    Si los teléfonos no se conectan:
    - Prueba otra dirección con [d]: esta puede ser de una VPN.
    - Permite kaleidos en el firewall.
    - Una wifi de invitados puede aislarlos: comparte la de un teléfono.
    - En Android, desactiva los datos móviles.
host-kept-in = Esta partida se guarda en { $folder }.
host-done = Listas terminadas: { $done } de { $of }
host-ballots = sí: { $pro }, no: { $against }
host-no-ballot = si nadie vota: { $answer }
host-no-question = No quedan preguntas. Los jugadores pueden objetar una palabra.
host-you-decide = Tú resuelves las preguntas, en la pantalla grande.
host-phones-decide = Los jugadores votan en sus teléfonos.
host-waiting-for = Esperando a { $names }.
host-vote-title = Ronda { $round }: la votación
late-list = La lista final de { $player } llegó tarde a la ronda { $round }.
late-list-adds = Añadiría { $words }.
late-list-drops = Quitaría { $words }.
host-keep-page = Para tener una página que mostrar, imprimir o enviar:{ $command }
host-stopped = Todo está guardado. Para seguir, con la misma dirección y los mismos asientos:{ $command }

server-already-running = `kaleidos host` ya está en marcha en esta partida. Usa ese, o páralo antes.
server-port-taken = otro programa ocupa ese puerto. Ciérralo, o elige otro puerto con --port.
server-no-such-address = esa dirección no es de esta computadora. Indica otra, o quita --bind.
server-port-denied = permiso denegado. Elige un --port mayor que 1023.
server-cannot-listen = no se puede escuchar en { $address }: { $why }
server-cannot-start = no se puede iniciar el servidor: { $error }
server-bad-file = este archivo está dañado, o es de una versión posterior. Bórralo: las hojas y las decisiones se conservan, pero los teléfonos tendrán que escanear un código nuevo.
server-no-pictures = esta carpeta no tiene imágenes JPEG, PNG o WebP que se puedan mostrar. Añade alguna, o elige otras imágenes.
server-no-picture-folder = la carpeta { $folder } no existe. Las imágenes son "built-in", "box" o una carpeta tuya.

refusal-bad-name = ese nombre no sirve. Usa solo letras y espacios, { $limit } como máximo.
refusal-seated = { $player } ya tiene asiento. Elige otro nombre o, si eres tú, pide al anfitrión que libere el asiento.
refusal-has-sheet = { $player } ya entregó una hoja en esta ronda. Si eres tú, entra cuando se acabe el tiempo.
refusal-both-seated = { $old } y { $new } están en dos teléfonos. Si son la misma persona, libera en la pantalla grande el asiento que ya no usa, y vuelve a cambiar el nombre.
refusal-sheet-changed = la hoja de { $player } cambió desde que la abriste. Copia tus correcciones, y vuelve a abrirla.
refusal-locked = la partida no admite más jugadores. Pide al anfitrión que te deje entrar.
refusal-full = los { $limit } asientos están ocupados. Pide al anfitrión que quite a un jugador.
refusal-no-seat = no tienes asiento en esta partida. Entra primero en ella.
refusal-nobody-there = aún no ha entrado nadie. Pide a los jugadores que escaneen el código.
refusal-not-writing = el reloj de esa ronda no está en marcha. Muestra tus palabras al anfitrión, que puede añadirlas.
refusal-no-such-question = esa pregunta ya no está pendiente.
refusal-host-decides = en esta partida, las preguntas las resuelve el anfitrión.
refusal-nothing-to-challenge = votar sobre { $word } no cambiaría nada.
refusal-decided = ya se decidió sobre { $word }. El anfitrión puede deshacerlo.
refusal-too-many-challenges = puede haber { $each } objeciones pendientes por jugador, y { $in_all } en total. Pide al anfitrión que resuelva alguna.
refusal-bad-team = el nombre de un equipo tiene { $limit } caracteres como máximo.
refusal-bad-setting = indica de 1 a 86400 segundos, letras de la A a la Z para quitar, y no más rondas que letras queden.
refusal-too-few-rounds = la partida ya va por la ronda { $begun }. Indica al menos ese número de rondas.
refusal-done-in-part = Solo se hizo una parte. Cuando eso esté corregido, repítelo.
refusal-not-found = no hay nada en esta dirección. Escanea el código, o escribe entera la dirección que aparece a su lado.
refusal-wrong-method = esta ruta espera otro método.
refusal-foreign = la solicitud indica otro servidor u otro sitio. Usa la dirección que aparece junto al código.
refusal-bad-request = el cuerpo no es el JSON que espera esta ruta: { $detail }.
refusal-too-large = una solicitud puede tener { $kibibytes } KiB como máximo. Envía menos.
refusal-too-fast = demasiadas solicitudes. Espera un momento, y vuelve a intentarlo.
refusal-stalled = la solicitud tardó demasiado en llegar. Vuelve a intentarlo.
refusal-stopping = el servidor se detuvo. Vuelve a ejecutar `kaleidos host`.

## Phones and the big screen. These messages take arguments, and a plural by $count, but no other message

script-failed = El juego no se inició en esta página. Recárgala, y comprueba que JavaScript esté activado. Si este mensaje sigue aquí, el navegador es demasiado antiguo: usa Chrome 68, Safari 13, Firefox 78 o uno posterior, o juega en papel.
page-offline = Sin conexión. Reintentando…
page-not-sent = No se envió. Vuelve a intentarlo.
page-close = Cerrar
page-cancel = Cancelar
page-confirm = Confirmar
page-add = Añadir
page-yes = Sí
page-no = No
page-name = Nombre
page-team = Equipo
page-player = Jugador
page-players = Jugadores
page-round = Ronda { $round } de { $of }
page-letter = Letra { $letter }
page-picture = Imagen
page-zoom-in = Acercar
page-zoom-out = Alejar
page-waiting = Esperando a los demás.
page-waiting-for = Esperando a { $names }.
page-waiting-count = Esperando a { $count } jugadores.

page-your-name = Tu nombre
page-join = Entrar en la partida
page-pick-name = ¿O estás en esta lista?
page-locked = La partida no admite más jugadores.
page-watch = Solo mirar (para un televisor)
page-welcome = ¡Hola, { $name }!
page-wrong-name = ¿No es tu nombre?
page-starting-soon = La partida empieza cuando lo diga el anfitrión, o cuando todos estén listos.
page-host-starts = El anfitrión empezará cuando estén todos.
page-ready-to-start = Ya estamos todos: ¡a jugar!
page-how-to-play = Escribe todas las cosas de la imagen que empiecen por la letra. Valen más las palabras que solo tengas tú.
page-game-length =
    { $count ->
        [one] Una ronda de { $seconds } s.
       *[other] { $count } rondas de { $seconds } s.
    }
page-choose-team = Jugar en equipo
page-change-team = Cambiar de equipo
page-your-team = Tu equipo
page-new-team = Un equipo nuevo
page-no-team = Sin equipo
page-in-team = Tu equipo: { $team }.
page-code = Código QR de la dirección de los jugadores
page-show-code = Mostrar el código
page-scan = En la misma red wifi, escanea el código o escribe:
page-no-network = Ningún teléfono puede llegar a esta dirección: no está en ninguna red.
page-nobody = Aún no ha entrado nadie
page-player-count =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
page-words-in = Las palabras van en
page-pictures = Imágenes
page-pictures-built-in = incluidas
page-pictures-box = las de la caja
page-pictures-folder = las de una carpeta
page-which-folder = ¿En qué carpeta están las imágenes?
page-folder-path = Su ruta en este ordenador
page-letters-out = Sin { $letters }.
page-host-decides = El anfitrión resuelve las preguntas.
page-phones-decide = Los jugadores votan.
page-kept-in = Esta partida se guarda en { $folder }.
page-resume-vote = Votar la ronda { $round }, ya jugada
page-teamless = Sin equipo no se puede ganar: { $names }.
page-fill-teams =
    { $count ->
        [one] Poner en el equipo más pequeño
       *[other] Poner en los equipos más pequeños
    }
page-choose-teams = Elegir
page-unequal-teams = Los equipos tienen de { $smallest } a { $largest } jugadores, lo que favorece a los más numerosos.
page-rank-by-mean = Clasificar por promedio
page-ranked-by-mean = Equipos clasificados por promedio.
page-page = Página { $page } de { $of } ▸
page-start-round = Empezar la ronda { $round }

page-get-ready = Prepárate…
page-paused = En pausa
page-time-up = ¡Tiempo!
page-time-left = Tiempo restante
page-a-word = Una palabra
page-tap-here = Toca aquí…
page-word-in = Palabra con { $letter }…
page-saved =
    { $count ->
        [one] { $count } guardada
       *[other] { $count } guardadas
    }
page-saving =
    { $count ->
        [one] Enviando { $count }…
       *[other] Enviando { $count }…
    }
page-offline-words =
    { $count ->
        [one] Sin red: { $count } palabra
       *[other] Sin red: { $count } palabras
    }
page-done = Terminé
page-done-unheard = Listo. Tu lista se entregará en cuanto vuelva la conexión.
page-keep-writing = Continuar
page-edit = Editar
page-remove-word = Quitar { $word }
page-put-back = Recuperar { $word }
page-split = Separar
page-finish-word = Antes añade o borra la palabra empezada.
page-your-words = Tus palabras
page-wrong-letter = no empieza por { $letter }
page-article = el artículo no cuenta
page-repeat = ya está en tu lista
page-run-on = ¿varias palabras?
page-no-answer = no es una respuesta
page-too-late = Demasiado tarde para la ronda { $round }: { $words }. Muestra esto al anfitrión, que puede completar tu lista.
page-late-offered = El anfitrión puede aceptar esta lista.
page-late-declined = El anfitrión rechazó esta lista.
page-more-lists = { $count } más en espera
page-take-list = Aceptar esta lista
page-decline-list = Rechazar
page-unsent = Sin guardar: { $words }.
page-done-count = Listas terminadas: { $done } de { $of }
page-pause = Pausa
page-unpause = Seguir
page-turn-again = Girar otra vez
page-stop-now = Parar ya
page-redraw = Otra letra
page-redraw-title = ¿Sacar otra letra?
page-redraw-text = La ronda vuelve a empezar, y las palabras ya escritas se apartan.
page-sound-on = Con sonido
page-sound-off = Sin sonido

page-the-vote = La votación
page-checklist = Casi seguro
page-checklist-text = Lo marcado se acepta. Cambia lo que esté mal.
page-counts = «{ $word }» cuenta
page-suggested-yes = El árbitro diría que sí.
page-suggested-no = El árbitro diría que no.
page-by-default = por defecto
page-settle = Resolver así
page-all-words = Todas las palabras
page-tap-to-challenge = Toca una palabra para objetarla, unirla a otra o separarla.
page-no-words = No hay palabras que mostrar.
page-unique = Palabras únicas
page-shared = Palabras compartidas
page-void = Sin puntos
page-your-void = Tus palabras sin puntos
page-no-question = No quedan preguntas. Cualquier palabra se puede objetar, unir o separar.
page-written-by = Escrita por { $names }.
page-not-there = No está en la imagen
page-entry-not-there = «{ $word }» no está en la imagen
page-not-same = No son la misma
page-pair-not-same = No son la misma: «{ $first }» y «{ $second }»
page-same-as = Es la misma que…
page-same-title = «{ $word }» es la misma palabra que…
page-likeliest = Las más probables
page-other-words = Las demás palabras
page-no-choice = La mesa ya decidió. El anfitrión puede deshacerlo.
page-rescue = Rescatar
page-rescue-title = ¿Debería contar «{ $word }»?
page-rescue-text = Solo dará puntos si así se vota.
page-withdraw = Retirar
page-point = Señalar
page-see-where = Ver dónde
page-point-title = ¿Dónde está «{ $word }»?
page-point-text = Toca el lugar. Todos verán tu marca.
page-click-on = Haz clic sobre «{ $word }» en la imagen.
page-show-picture = Mostrar la imagen
page-show-words = Mostrar palabras
page-hide-picture = Ocultar la imagen
page-back-to-vote = Volver a la votación
page-ready = Ya está
page-not-ready = Aún no
page-unanswered =
    { $count ->
        [one] { $count } pregunta sin responder
       *[other] { $count } preguntas sin responder
    }
page-challenged = Objeción a «{ $word }»
page-unseen =
    { $count ->
        [one] { $count } pregunta más ▸
       *[other] { $count } preguntas más ▸
    }
page-settled-yes = Decidido: sí
page-settled-no = Decidido: no
page-closed = Ya no se pregunta
page-without-sheet = Sin hoja de { $names }.
page-decisions = Decisiones
page-as-suggested = según el árbitro
page-undo = Deshacer
page-end-vote = Cerrar votación
page-end-title = ¿Cerrar ya la votación?
page-end-text = La mesa planteó estas preguntas, y siguen pendientes. Con los votos actuales:
page-end-unvoted = sin votos, así que nada cambia

page-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
page-meant = quizá «{ $word }»
page-no-own-words = Ninguna en esta ronda.
page-rank = Pos.
page-this-round = Ronda
page-total = Total
page-mean = Promedio
page-you = tú
page-no-sheet = sin hoja
page-provisional = Provisional: queda una pregunta o un archivo por resolver.
page-ready-for-next = Podemos seguir
page-see-page = Ver la página de la partida
page-save-page = Guardar la página
page-play-again = Jugar otra vez

page-on-paper = en papel
page-seat-freed = asiento libre
page-is-ready = ya está
page-asleep = en reposo
page-not-joined = por llegar
page-away = ausente
page-free = Liberar el asiento
page-change = Nombre, equipo
page-remove = Quitar
page-remove-title = ¿Quitar a { $name }?
page-remove-text = Su hoja de esta ronda se aparta. Sus puntos de las rondas anteriores se conservan.
page-remove-between = Ya no se esperará su hoja. Sus puntos de las rondas anteriores se conservan.
page-remove-keeping = Quitar y conservar sus puntos
page-remove-with-sheet = Quitar junto con su hoja de la ronda { $round }
page-join-title = ¿{ $old } y { $name } son la misma persona?
page-join-text = Quedará un solo nombre, { $name }, con la suma de sus puntos.
page-join-players = Unir
page-add-on-paper = Alguien que juega en papel
page-lock = No dejar entrar a nadie más
page-settings = Ajustes
page-next-settings = Ajustes de la próxima partida
page-rounds = Rondas
page-seconds = Segundos para escribir
page-without = Letras que se quitan, como KWXYZ
page-phrases = Un nombre más preciso, como «barco de vela»
page-phrases-ask = se somete a votación
page-phrases-own = es una palabra aparte
page-phrases-head = cuenta como «barco»
page-teams-by = Los equipos se clasifican por
page-teams-by-sum = su total
page-teams-by-mean = su promedio, más justo si son desiguales
page-i-decide = Yo resuelvo las preguntas
page-paper = Hoja de papel
page-paper-title = Una hoja para la ronda { $round }
page-paper-words = Palabras, una por línea o con comas
page-paper-add = Añadir a la hoja
page-sheets = Hojas
page-sheet-title = Hoja de { $name }, ronda { $round }
page-round-number = Ronda { $round }
page-no-sheet-yet = No entregó ninguna hoja en esta ronda.
page-sheet-save = Guardar la hoja
page-help = ¿Problemas de conexión?
page-other-address = Probar otra dirección
page-help-address = La dirección puede ser de una VPN o de un adaptador virtual. Prueba otra.
page-help-firewall = El firewall de esta computadora debe dejar pasar a kaleidos.
page-help-guest = Una red wifi de invitados o de una escuela puede aislar los dispositivos. Conecta a todos al punto de acceso de un teléfono.
page-help-android = Android abandona una red wifi sin internet. Desactiva los datos móviles.

## `--help`, and in English the man pages. In any other language, a flag's text itself names its choices and its default

help-kaleidos = Un árbitro para el juego de mesa Kaleidos
help-kaleidos-details =
    kaleidos saca la letra, lleva el reloj de arena, lee la lista de cada jugador, une femeninos y plurales, somete a votación las palabras parecidas y cuenta los puntos. Una palabra que nadie más tiene vale 3 puntos, y una compartida, 1.

    Una partida es una carpeta. Contiene una carpeta por ronda, y cada una de ellas, un archivo de texto por jugador.

    Los diccionarios proceden de Grammalecte y RLA-ES (MPL-2.0), Lexique, wordfreq y Wiktionary (CC BY-SA 4.0), Morph-it! (CC BY-SA 2.0), WordNet (Universidad de Princeton), SCOWL (Kevin Atkinson) y CMUdict. Los dibujos son los Fluent Emoji de Microsoft (MIT). Este programa no es obra de la editorial del juego ni cuenta con su respaldo.
help-kaleidos-examples =
    kaleidos play
    kaleidos host
    kaleidos draw --timer
    kaleidos score round3/*.txt

help-play = Dirigir toda una partida en papel, con un solo teclado
help-play-details = Pregunta quién juega. En cada ronda saca una letra, gira el reloj de arena, recoge las hojas, lleva la votación, cierra la ronda y muestra la clasificación. Las listas se pueden leer en voz alta, escribir por turnos o dejar en archivos. Entre rondas se puede añadir un jugador, darle descanso o cambiarle el nombre, y volver a cualquier ronda. Todo se guarda en la carpeta de la partida: tras Ctrl-C, sigue donde se quedó.
help-play-examples =
    kaleidos play
    kaleidos -C fiesta play

help-host = Dirigir una partida en la que cada cual usa su teléfono
help-host-details =
    Muestra un código QR. Los jugadores, en la misma red wifi, lo escanean y juegan en su navegador, sin instalar nada y sin internet. Sus palabras se guardan como hojas normales en la carpeta de la partida, así que los demás comandos funcionan como siempre. Si se detiene, sigue después donde se quedó, en la misma dirección.

    Usa HTTP sin cifrar, así que es para una red de confianza. Si la salida se redirige, escribe una línea de JSON, con la dirección de los jugadores y la de la pantalla grande, y sigue en marcha hasta que se detenga.
help-host-examples =
    kaleidos host
    kaleidos -C fiesta host --pictures imagenes
    kaleidos host --bind 127.0.0.1 --port 0 > direcciones.json
help-host-port = El puerto; 0 elige uno libre [por defecto: el de la última vez; si no, 8642; si no, uno libre]
help-host-bind = Escuchar solo en esta dirección de la computadora [por defecto: todas]
help-host-name = El nombre de esta computadora para los teléfonos, como portatil.local [por defecto: su dirección]
help-host-pictures = De dónde salen las imágenes: built-in (incluidas), box (la caja) o una carpeta de imágenes JPEG, PNG y WebP [por defecto: las de la partida, o built-in si es nueva]

help-new = Escribir los ajustes de una partida nueva en kaleidos.toml
help-new-details = Nunca reemplaza un archivo que ya existe, y ningún otro comando lo necesita.
help-new-examples =
    kaleidos new fiesta --players Ana,Bruno,Carla --rounds 5 --without KWXYZ
    kaleidos new mesa1 --seed 42 --team Rojos=Ana,Bruno --team Azules=Carla,David
help-new-game = La carpeta de la partida, que se crea si hace falta [por defecto: la actual]
help-new-players = Quién juega; la hoja de cualquier otra persona dará un error

help-players = Ver quién juega; añadir, dar descanso o renombrar a alguien
help-players-details =
    A nadie se le espera ni se le reclama la hoja en una ronda en la que no estaba, y cada cual conserva sus puntos. Un cambio vale desde la ronda en curso si aún es posible, y si no, desde la siguiente. Una hoja siempre cuenta, aunque sea de alguien ausente.

    En la carpeta de un torneo, un cambio vale para todas las tandas sin terminar, y quien llega se sienta en la mesa más pequeña de cada una. En la de una tanda, vale a partir de ella. Un cambio de nombre vale para todas las tandas.
help-players-examples =
    kaleidos players
    kaleidos players --add Pablo --team Rojos
    kaleidos players --away Abuela
    kaleidos players --back Abuela
    kaleidos players --rename Calra Carla
help-players-add = Un jugador que entra en la partida; se puede repetir
help-players-team = Con --add, su equipo, que se crea si hace falta
help-players-away = Un jugador que deja de jugar, por un rato o del todo; se puede repetir
help-players-back = Un jugador que vuelve; se puede repetir
help-players-rename = Cambiar un nombre en todas partes: hojas, decisiones y equipo. Si el nuevo es de otro jugador, une a los dos

help-draw = Sacar una letra y crear la carpeta de la siguiente ronda
help-draw-details =
    Las letras de rondas anteriores no vuelven a salir. Si la salida se redirige, solo escribe la letra.

    En la carpeta de una tanda creada con `seat`, saca una misma letra para todas las mesas.
help-draw-examples =
    kaleidos draw --timer
    kaleidos draw --without KWXYZ --seed 42
    kaleidos draw --letter C --picture 4
    kaleidos draw --again --round 1 --letter B
help-draw-letter = Anotar una carta de la caja del juego, en lugar de sacar una
help-draw-confirm = Con --letter, mantener esa letra aunque la mayoría de las palabras empiecen por otra
help-draw-picture = Anotar cuál de tus imágenes se usa, sin crear ninguna
help-draw-again = Cambiar la letra de la última ronda empezada; si ya se jugó, hace falta --letter
help-draw-round = Con --again, la ronda cuya letra se cambia
help-draw-dry-run = No guardar nada
help-draw-timer = Hacer una cuenta regresiva, y luego mostrar la letra y girar el reloj a la vez

help-picture = Abrir la imagen de una ronda, imprimirla o listar sus cosas
help-picture-details = En una partida con imágenes incluidas, cada letra trae una. En una tubería, muestra la ruta del archivo. Con --format html da una página para imprimir, con la imagen y hojas en blanco; cualquier otro formato lista las cosas.
help-picture-examples =
    kaleidos picture
    kaleidos picture --format html > imprimir.html
    kaleidos picture --round 2 --things
help-picture-round = La ronda [por defecto: la última con letra]
help-picture-things = Listar lo que hay en la imagen, lo que revela las respuestas

help-timer = Girar el reloj de arena
help-timer-details = Ocupa toda la pantalla, y suena al terminar. Espacio lo pone en pausa, g lo gira otra vez y q lo para. Si la salida se redirige, escribe líneas simples.
help-timer-examples =
    kaleidos timer
    kaleidos timer 1m30
    kaleidos timer 45s --flips 2
help-timer-seconds = Cuánto dura: 60, 90s, 1m30 o 2:00 [por defecto: lo que digan los ajustes, o 60]
help-timer-flips = Cuántas vueltas da en total [por defecto: 1]

help-enter = Escribir la hoja de un jugador
help-enter-details = Se escribe una palabra por línea, se puede corregir, y no queda nada en la pantalla para el siguiente jugador. La lista también puede venir de la entrada estándar. Antes de cambiar una hoja, se guarda a su lado una copia, en un archivo .bak oculto.
help-enter-examples =
    kaleidos enter Ana
    echo "casa, conejo, caballo" | kaleidos enter Bruno --round 3
    echo clavo | kaleidos enter Bruno --add
help-enter-player = De quién es la hoja
help-enter-add = Completar su hoja
help-enter-force = Reemplazar su hoja

help-import = Dividir en hojas una tabla, un formulario o un chat
help-import-details =
    Lee archivos CSV, .xlsx y .ods, con una columna por jugador y los nombres arriba, o con una fila por jugador, como las respuestas de un formulario. También lee chats de WhatsApp, Telegram, Discord, Zoom, Teams y Meet, y líneas como «[20:01] Ana: casa, conejo». Guarda todas las hojas o ninguna.

    En la carpeta de una tanda creada con `seat`, las palabras de cada jugador van a su mesa.
help-import-examples =
    kaleidos import respuestas.xlsx --dry-run
    kaleidos import formulario.csv --round 2 --keep last
    kaleidos import formulario.csv --team-column Equipo
    kaleidos import - --shape chat < chat.txt
help-import-file = El archivo, o - para la entrada estándar
help-import-dry-run = Mostrar quién tendría qué palabras, sin guardar nada
help-import-keep = Si un nombre se repite, usar su última lista (last) o unirlas todas (all)
help-import-force = Reemplazar las hojas que ya existen, y dejar que --team-column cambie a un jugador de equipo
help-import-shape = Una columna por jugador (columns), una fila por jugador (rows) o un chat (chat) [por defecto: se detecta]
help-import-name-column = Con una fila por jugador, el título o el número de la columna de nombres
help-import-words-columns = Con una fila por jugador, el título o el número de una columna de palabras; se puede repetir
help-import-team-column = Con una fila por jugador, el título o el número de la columna de equipos
help-import-players = Un nombre que sí es de un jugador, aunque parezca una palabra o no lleve hora; se puede repetir
help-import-me = El jugador al que el chat llama «Tú» o «Yo»

help-score = Puntuar una ronda: puntos, totales y preguntas pendientes
help-score-details = Una hoja pertenece a la ronda en cuya carpeta está, y su partida aporta los ajustes y las rondas anteriores. Las hojas sueltas se suman a la ronda indicada con ellas, o forman una ronda aparte. No se modifica ningún archivo.
help-score-examples =
    kaleidos score
    kaleidos score round3/*.txt
    kaleidos score --round 3 --words --format csv
    kaleidos score --words --format html > fichas.html
    kaleidos score --player Ana --words
help-score-round = El número de la ronda
help-score-words = Mostrar cada palabra, sus puntos y por qué; en una página, una ficha por jugador
help-score-player = Mostrar solo el resultado de este jugador

help-vote = Resolver las preguntas de una ronda, o anotar una decisión
help-vote-details =
    Si no se indica una decisión, hace las preguntas una a una, y guarda cada respuesta al momento en el archivo round.toml de la ronda. Una decisión nueva sobre las mismas palabras reemplaza a la anterior. Si contradice cualquier otra, se rechaza.

    En la carpeta de una tanda creada con `seat`, cada pregunta se hace una sola vez para todas las mesas, y una decisión va a las que tienen la palabra.
help-vote-examples =
    kaleidos vote
    kaleidos vote round3 --same caballo cabayo
    kaleidos vote round3 --same caza casa --player Leo
    kaleidos vote round3 --accept dragón --for 3 --against 1
    kaleidos vote round3 --accept gato --player Ana --uses 2
    kaleidos vote --phrases own
    kaleidos vote --round 3 --suggested
help-vote-round = El número de la ronda
help-vote-same = Estas dos son la misma palabra
help-vote-different = Son dos palabras distintas, aunque el árbitro las haya unido o solo las distinga una aclaración entre paréntesis
help-vote-accept = Esta palabra cuenta, sea cual sea su letra; con una aclaración entre paréntesis, solo esa respuesta
help-vote-reject = Esta palabra no cuenta; con una aclaración entre paréntesis, solo esa respuesta
help-vote-forget = Anular las decisiones que mencionan esta palabra
help-vote-suggested = Seguir las sugerencias del árbitro en todas las preguntas
help-vote-phrases = En toda la partida, un nombre más preciso, como «barco de vela», es una palabra aparte (own) o cuenta como «barco» (head)
help-vote-player = Decidir solo sobre la palabra de este jugador; si escribió las dos, sobre la primera
help-vote-uses = Con --accept y --player, cuántas veces cuenta la palabra en esa hoja
help-vote-pro = Los votos a favor de esta decisión; gana la mayoría, y un empate nunca da puntos
help-vote-against = Los votos en contra

help-close = Cerrar una ronda, para que cuente tal como está
help-close-details =
    Una ronda cerrada cuenta aunque nadie tenga palabras. Quien no tiene hoja en ella figura como ausente: suma 0 puntos, sin aviso, y --strict no falla. Una hoja o una decisión que llegue tarde sigue contando. No se puede cerrar una ronda con preguntas pendientes.

    En la carpeta de una tanda creada con `seat`, cierra la ronda en todas las mesas, o en ninguna.
help-close-examples =
    kaleidos close
    kaleidos close --round 2 --reopen
help-close-reopen = Volver a abrirla, y esperar las hojas que faltan

help-standings = Mostrar la clasificación, ronda a ronda, y quién gana
help-standings-details = Quienes empatan comparten puesto. Una página añade un gráfico, un cuadro de honor y las palabras de cada ronda. No se modifica ningún archivo.
help-standings-examples =
    kaleidos standings
    kaleidos standings fiesta --excel > fiesta.csv
    kaleidos standings fiesta --format html > fiesta.html
    kaleidos standings --team Rojos=Ana,Bruno --team Azules=Carla,David
help-standings-game = La carpeta de la partida [por defecto: la actual]

help-seat = Repartir en mesas a los jugadores de un torneo, tanda a tanda
help-seat-details =
    Crea una partida por mesa, en CARPETA/heat1/table1 y así sucesivamente, y muestra quién se sienta dónde. Usa el menor número posible de mesas, y sus tamaños difieren en un jugador como mucho. Si encuentra la forma, nadie repite rival. Todas las mesas de una tanda sacan las mismas letras, y ninguna letra se repite mientras dure el mazo.

    Nunca reemplaza un plan. Si solo se indica la CARPETA, muestra el que ya hay.
help-seat-examples =
    kaleidos seat copa --players-file nombres.txt --table-size 4 --heats 3 --rounds 5
    kaleidos seat copa --format html > plan.html
    kaleidos seat copa --letters
    kaleidos seat copa --next --by rank --add Pablo --drop Abuela
help-seat-tournament = La carpeta del torneo, que se crea si hace falta
help-seat-players = Quién juega
help-seat-players-file = Un archivo con un nombre por línea, o - para la entrada estándar
help-seat-table-size = El máximo de jugadores por mesa
help-seat-heats = El número de tandas [por defecto: 1]
help-seat-next = Añadir una tanda, con los jugadores y los ajustes de la anterior, salvo que otras opciones los cambien
help-seat-by = Con --next: variar los rivales (repeats), o poner a los primeros en la mesa 1 (rank) [por defecto: repeats]
help-seat-add = Con --next, un jugador que llega; se puede repetir
help-seat-drop = Con --next, un jugador que se va; se puede repetir
help-seat-letters = Mostrar las letras de cada tanda, en lugar del plan

help-tournament = Clasificar a los jugadores de varias partidas
help-tournament-details =
    Los puntos de mesas distintas no se pueden comparar: con más rivales quedan menos palabras únicas. Por eso cada partida da también una parte de victoria, de 0 a 1 (la proporción de rivales superados, contando un empate como medio), y un índice (los puntos del jugador divididos por el promedio de su mesa). Las tres cifras se suman partida a partida. Una decide la clasificación, y las otras dos desempatan.

    Las partidas sin empezar no cuentan, y cada tanda tiene su columna. No se modifica ningún archivo.
help-tournament-examples =
    kaleidos tournament copa
    kaleidos tournament copa --format html > copa.html
    kaleidos tournament mesa1 mesa2 --rank-by share --excel > clasificacion.csv
    kaleidos tournament copa --detail --strict
help-tournament-games = Las carpetas de las partidas, o carpetas que las contienen
help-tournament-rank-by = Qué decide la clasificación: las victorias (place), el índice (share) o los puntos (points) [por defecto: place]
help-tournament-detail = Mostrar lo que cada partida dio a cada jugador
help-tournament-words = Listar todas las palabras de todas las partidas, con sus puntos; como página, una ficha por jugador

help-compare = Decir si dos palabras son la misma, o si hay que votar
help-compare-details = Es el veredicto que daría `score` sobre esas dos palabras solas, con su motivo.
help-compare-examples =
    kaleidos compare pez peces --lang es
    kaleidos compare glass glasses --lang en
    kaleidos compare --pairs pares.tsv --format csv
help-compare-a = Una palabra
help-compare-b = Otra palabra
help-compare-pairs = Un archivo con dos palabras por línea, separadas por un tabulador, o - para la entrada estándar
help-compare-format = El formato del resultado: table, csv o json [por defecto: table]

help-completions = Escribir el script que completa los comandos en un shell
help-completions-examples =
    kaleidos completions bash > ~/.local/share/bash-completion/completions/kaleidos
    kaleidos completions zsh > ~/.zfunc/_kaleidos
    kaleidos completions fish > ~/.config/fish/completions/kaleidos.fish
    kaleidos completions powershell >> $PROFILE
help-completions-shell = El shell: bash, elvish, fish, powershell o zsh

help-man = Mostrar o guardar las páginas del manual, en inglés
help-man-examples =
    kaleidos man | man -l -
    kaleidos man --out paginas
help-man-out = Guardar todas las páginas en esta carpeta, que se crea si hace falta

help-help = Mostrar esta ayuda, o la de un comando

help-flag-folder = Ir primero a esta carpeta
help-flag-round = La ronda [por defecto: la última empezada]
help-flag-paths = Hojas o carpetas de ronda [por defecto: la última ronda jugada]
help-flag-letter = La letra de la ronda [por defecto: la de round.toml, o la inicial de la mayoría de las palabras]
help-flag-lang = El idioma de las palabras: es, en, fr, de o it [por defecto: el de los ajustes, o se detecta]
help-flag-points = Los puntos de una palabra única y de una compartida [por defecto: 3,1]
help-flag-teams = Un equipo y sus miembros; se repite para cada equipo
help-flag-without = Las letras que se quitan del mazo, como KWXYZ
help-flag-seed = Con el mismo número y el mismo mazo salen las mismas letras, en cualquier sistema y versión
help-flag-rounds = El número de rondas de la partida [por defecto: 10]
help-flag-seconds = Cuánto dura el reloj de arena [por defecto: 60]
help-flag-phrases = Un nombre más preciso, como «barco de vela», es una palabra aparte (own) o cuenta como «barco» (head) [por defecto: se pregunta en la votación]
help-flag-pictures = De dónde salen las imágenes: built-in (incluidas), box (la caja) o una carpeta de imágenes JPEG, PNG y WebP [por defecto: box]
help-flag-strict = Salir con el código 3 si el resultado es provisional, falta una hoja, o las partidas de un torneo no son comparables
help-flag-format = El formato del resultado: table, csv, json, html o markdown [por defecto: table]
help-flag-excel = CSV para un Excel con coma decimal: separado por punto y coma, y con una marca BOM para que se lean bien las tildes
help-flag-delimiter = CSV con este separador: un carácter, o «tab»

help-parser-help = Mostrar la ayuda: breve con -h, completa con --help
help-parser-help-short = Mostrar la ayuda: breve con -h, completa con --help
help-parser-help-long = Mostrar la ayuda: breve con -h, completa con --help
help-parser-version = Mostrar la versión
help-heading-usage = Uso:
help-heading-examples = Ejemplos:
# The parser adds the colon to these three.
help-heading-commands = Comandos
help-heading-arguments = Argumentos
help-heading-options = Opciones

help-value-command = COMANDO
help-value-a = A
help-value-addr = DIRECCIÓN
help-value-b = B
help-value-char = SIGNO
help-value-column = COLUMNA
help-value-dir = CARPETA
help-value-file = ARCHIVO
help-value-format = FORMATO
help-value-host = NOMBRE
help-value-key = CRITERIO
help-value-lang = IDIOMA
help-value-letter = LETRA
help-value-letters = LETRAS
help-value-n = N
help-value-name = NOMBRE
help-value-new = NUEVO
help-value-old = ANTIGUO
help-value-order = ORDEN
help-value-picture = IMAGEN
help-value-source = ORIGEN
help-value-player = JUGADOR
help-value-rule = REGLA
help-value-seed = NÚMERO
help-value-shape = FORMA
help-value-shared = COMPARTIDA
help-value-shell = SHELL
help-value-team = EQUIPO
help-value-time = DURACIÓN
help-value-unique = ÚNICA
help-value-which = CUÁL
help-value-word = PALABRA
