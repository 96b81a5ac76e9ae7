### Everything that kaleidos says in English, in Fluent: https://projectfluent.org/fluent/guide/
###
### Keep each { $argument } and each { count-… }, in any order. `cargo test --test catalogue` checks them.
### A line break here is one in the message, so a long sentence stays on one line.
### A { $command } brings its own line break, and a { $hint } its own space.

## Lists, quotations and numbers

decimal-mark = .
list-more = { $more } more
list-and = { $others } and { $last }
# Before the sound of i, for which Spanish has another word.
list-and-before-i = { $others } and { $last }
list-or = { $others } or { $last }
quoted = “{ $text }”
labelled = { $label }: { $text }
standard-input = standard input
about-line = { $path }:{ $line }: { $text }
did-you-mean = Did you mean { $text }?
yes = yes
no = no
language =
    { $code ->
        [fr] French
        [en] English
        [es] Spanish
        [it] Italian
        [de] German
       *[other] { $code }
    }

## Counts, which other messages take in by their key

count-words =
    { $words ->
        [one] { $words } word
       *[other] { $words } words
    }
count-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
count-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
count-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
count-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
count-questions =
    { $questions ->
        [one] { $questions } open question
       *[other] { $questions } open questions
    }
count-rulings =
    { $rulings ->
        [one] { $rulings } ruling
       *[other] { $rulings } rulings
    }
count-sheets =
    { $sheets ->
        [one] { $sheets } sheet
       *[other] { $sheets } sheets
    }
count-letters =
    { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }
count-heats =
    { $heats ->
        [one] { $heats } heat
       *[other] { $heats } heats
    }
count-tables =
    { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    }

## What a command did, and what to type next

done-closed = Round { $number } is closed.
done-closed-with-absences = Round { $number } is closed, with no sheet and 0 points for { $absent }.
done-drawn = Round { $number }: letter { $letter }, recorded in { $file }.
done-redrawn = Round { $number }: letter { $letter } instead of { $old }, recorded in { $file }.
done-would-draw = Round { $number } would have the letter { $letter }. Nothing was written.
done-would-redraw = Round { $number } would have the letter { $letter } instead of { $old }. Nothing was written.
done-picture-made = Its picture is { $file }, for words in { $lang }. To open it:{ $command }
done-picture-chosen = Its picture is { $file }. To open it:{ $command }
done-saved = Saved { $path }: { count-words } for { $player }.
done-backup-kept = The old sheet is kept as { $backups }.
done-reopened = Round { $number } is open.
done-new-game = Wrote { $file }. Next, let it lead the game, or just draw a letter:{ $commands }
done-manual = Wrote { $pages } pages in { $folder }. To read the first:{ $command }

next-after-drawing = Next, put one text file a player in { $folder }, or type each sheet in, then score:{ $commands }
next-when-all-in = When every sheet is in:{ $command }
next-all-settled = No question is open in round { $number }. To see its scores:{ $command }
next-still-open = Round { $number } still has { count-questions }:{ $command }
next-welcome =
    kaleidos referees the word game Kaleidos.

    To be led through a whole game, go to an empty folder and type:

    {"    "}{ $program } play           with paper, around one keyboard
    {"    "}{ $program } host           everyone on their own phone

    Or go step by step:

    {"    "}{ $program } draw --timer   draws a letter and turns the hourglass
    {"    "}{ $program } enter Alice    takes a player's words
    {"    "}{ $program } score          scores the round
    {"    "}{ $program } vote           settles what is in doubt
    {"    "}{ $program } standings      shows who leads

    `{ $program } --help` lists every command.

## Players and teams

players-added = { $player } plays from round { $from } on.
players-listed = The players are now listed in kaleidos.toml, so any other newcomer must be added too.
players-in-team = { $player } is in the team { $team }.
players-in-new-team = { $player } is in a new team, { $team }.
players-in-no-team = { $player } is in no team, so their points count for none.
players-away = { $player } is away from round { $from } on, and keeps their points.
players-back = { $player } is back from round { $from } on.
players-renamed = { $old } is now called { $new }.
players-joined = { $old } and { $new } are now one player, { $new }, with the points of both.
players-from-round = from round { $first } on
players-one-round = round { $first }
players-two-rounds = rounds { $first } and { $last }
players-run-of-rounds = rounds { $first } to { $last }
players-listed-twice = { $player } is listed twice. Give namesakes different names: case and accents do not tell them apart.
players-name-taken = { $player } is a player of this game already. Give namesakes different names: case and accents do not tell them apart.
players-both-played = { $old } and { $new } each have a sheet in round { $round }, so they stay two players. Choose another name or, if they are one, keep one of the two sheets first.
players-bad-team-name = a team cannot be called { $team }. Choose another name.
players-team-twice = there are two teams called { $team }. Rename one.
players-in-two-teams = { $player } is in two teams, { $first } and { $second }. Keep one.
players-none = Nobody plays yet. To add a player:{ $command }
players-ask-new-name = What is { $player } to be called?
players-title = Players
players-item-away = away: { $rounds }
players-ask-new-player = What is the new player called?
players-item-no-team = No team
players-ask-team = Which team does { $player } join?

## Errors

error-label = error:
error-cannot-read = cannot read { $path }: { $error }
error-cannot-write = cannot write { $path }: { $error }
error-bad-pair = a line needs two words with a tab between them.
error-not-a-word = { $text } is no entry: it needs a letter or a digit, and 200 characters at the most.
error-long-word = { $start } is too long: a word has { $limit } characters at the most. Shorten it.
error-several-words = { $text } is several entries. Give one at a time.
error-no-such-round = there is no round { $number }.
error-twin-rounds = { $both } are the same round. Rename one, or merge them.
error-several-games = { $both } belong to different games.
error-loose-among-rounds = it is in no round folder, and several rounds are named. Move it into its round.
error-one-round-only = several rounds are named, but `vote` and --letter work on one. Name one round.
error-too-many-sheets = over the limit of { $limit } sheets a round. Share the players among several games.
error-too-many-entries = over the limit of { $limit } entries a round. Share the players among several games.
error-unclear-letter = { $round }: no letter is recorded, and no initial is that of most entries.
error-stale-letter = { $file } says { $recorded }, but most entries start with { $seen }.
error-twin-sheets = { $both } are both sheets of { $player }. Keep one, or rename one if they are two people.
error-not-a-player = { $name } is not a player of this game.{ $hint }
error-signed-sheet = its first words would be scored otherwise under the name { $player }. Take the player's name off the sheet or, if it is an answer, move it below another word.
error-unfinished-rename = renaming { $old } to { $new } was cut short. Mend what follows, and the next command will finish it.
error-unfinished-import = an import was cut short, and is incomplete. Mend any error below, and the next command will finish it. Or delete this file, and import again with --force.
error-unfinished-change = a change to several tables was cut short here. Mend any error below, and the next command will finish it. Or delete this file, and make the change again at this table.
error-changed-meanwhile = it has been edited since, and is left as it is.
error-bad-name = { $name } cannot name a sheet. Use 1 to 60 characters without / \ : * ? " < > |, a leading dot, an extension or a copy mark.
error-sheet-exists = this sheet exists already.
error-later-game = this is the first game, and the table has gone on to another. Give -C { $folder } for that one, or --round for a late sheet in this.
error-in-the-way = this file is in the way of the renamed sheet. Move it.
error-settings-exist = it exists already. Edit it, or name another folder.
error-empty-deck = the deck is empty (used: { $used }; left out: { $without }).
error-already-played = { $round } is played already, so a letter drawn at random would void its words.
error-no-picture = round { $number } has no built-in picture. For the rounds to come, put pictures = "built-in" at the top of kaleidos.toml.
error-no-picture-yet = no round has been drawn, so there is no picture yet. With pictures = "built-in" in kaleidos.toml, each draw makes one.
error-nothing-to-close = no round has a letter or a word yet. Play one first.
error-open-questions = round { $number } cannot be closed with { count-questions }.
error-lone-player = a game of one player ranks nobody. Add the missing sheets, or leave it out.
error-stale = the game has changed meanwhile, so that was not done. Look again, and repeat it if need be.
error-not-allowed = that is not yours to do. Ask whoever leads the game.
error-terminal = cannot use the terminal or the output: { $error }
error-vote-needs-terminal = going through the questions needs a terminal. In a script, give a ruling (--same, --different, --accept, --reject, --forget) or --suggested.
error-play-needs-terminal = `play` needs a terminal. In a script, use draw, enter, score and vote.
error-no-round-folder = There is no round folder.
error-round-folders = Round folders: { $folders }.
error-this-folder = this folder
error-nothing-to-score = nothing to score in { $folder }: no sheet of a round has a word.
error-no-such-word = { $word } is on no sheet of round { $round }.{ $hint }
error-no-such-sheet = { $player } has no sheet in this round.{ $hint }
error-not-on-sheet = { $player } did not write { $word }. Name another player, or none.
error-one-spelling = { $both } are spelled alike, so only their notes or a player can tell them apart.
error-too-few-uses = the uses can be { $written } at the most: { $player } wrote { $word } no more often.
error-nobody-repeats = nobody wrote { $word } { $uses } times.
error-ruled-same = this contradicts earlier rulings, which make { $both } the same word.
error-ruled-different = this contradicts earlier rulings, which make { $both } different words.
error-split-verdict = this contradicts earlier rulings: { $accepted } was accepted and { $rejected } rejected.
error-overtaken = these words, or the rulings on them, have changed since, so nothing was taken back. Make a new ruling if need be.
error-nothing-to-forget = no ruling names { $word }. The round's rulings are in its round.toml.

## Warnings and notes

warning-more-alike = More of the same kind: { $count }.
warning-more-alike-about = More of the same kind: { $count } ({ $subjects }).
warning-note-label = note:
warning-label = warning:
warning-likely-copy = it counts as another player's, but has much the same words as { $original }. If it is a copy, keep only one.
warning-forgotten = in the round's folder but not named, so not scored: { $paths }. Name the folder to score every sheet.
warning-split-on-spaces = split on spaces, into { $entries }. If that is wrong, add commas, or hyphens within an answer.
warning-run-on = { $text }, on line { $line }, counts as one entry. If it is several, add commas.
warning-inferred-letter = { $round }: the letter is taken to be { $letter }, the initial of most entries.
warning-detected-language = the words are taken to be { $lang }.
warning-other-language = matched as { $set }, but the words look { $better }.
warning-unknown-language = most of the words are in no language that kaleidos knows. They were matched as { $lang }, so the points are provisional.
warning-crowd = { $round }: with over { $limit } distinct words, only those one edit apart or of one sound are put to a vote.
warning-gone-word = { $file }: the ruling on { $words } is ignored, as it names what is no longer on the sheets.
warning-contradiction = { $file }: the rulings on { $words } contradict each other, so one is ignored.
warning-overreach = { $file }: the ruling on { $ruled } also covers { $reached }. If that is right, make it again with { $reached }.
warning-joined-without-letter = { $word } still earns nothing, as it does not start with { $letter }.
warning-too-many-hands = { $hands } hands were counted, but round { $round } has { count-players }. If that is a slip, make the ruling again.
warning-missing-sheet =
    { $count ->
        [one] { $player } has no sheet in round { $numbers }, and scores 0 there.
       *[other] { $player } has no sheet in rounds { $numbers }, and scores 0 there.
    }
warning-same-person = If { $near } is the same person, rename one onto the other with `kaleidos players --rename`.
warning-unequal-teams = the teams are of unequal size, which favours the larger: { $sizes }. With team_score = "mean" in kaleidos.toml, they are ranked by points a member.
warning-near-names = { $first } and { $second } count as two players. If they are one, give them one name, and one sheet a round.
warning-unequal-games = players have played different numbers of games, from { $least } ({ $few }) to { $most } ({ $many }). Each game adds to a player's figures.
warning-unequal-lengths = the games differ in length, from { $least } ({ $short }) to { $most } ({ $long }).
warning-past-last-round = this is round { $number } of a game of { count-rounds }. Raise `rounds` in kaleidos.toml to play on.
warning-letter-used = the letter { $letter } was already used in round { $round }.
warning-off-plan = round { $round } was to have the letter { $fixed }, not { $letter }. In a tournament, all the tables of a heat must play the same.
warning-picture-used = picture { $picture } was already used in round { $round }.
warning-few-to-find = few of our drawings start with { $letter }. This picture has { $count }.
warning-picture-language = the picture of round { $number } was made for words in { $lang }, so its things were not used. For the next ones, set `lang` in kaleidos.toml.
warning-picture-format = only JPEG, PNG and WebP pictures are shown. Export as JPEG: { $names }.
warning-picture-too-large = not shown, as over 20 MiB or 64 megapixels: { $names }. Export such pictures smaller.
warning-picture-damaged = not shown, as unreadable or cut short: { $names }. Copy such pictures again.
warning-new-name = { $player } is new to this game. If you meant { $near }, rename the sheet.

## Remedies, which follow an error or a warning. In `play` and `vote`, some are keys

remedy-add-sheets = Put one text file a player in a round folder (round1, round2…), such as alice.txt, or use `kaleidos enter NAME` or `kaleidos play`.
remedy-score-loose-sheets = Loose sheets: { $loose }. To score them as a round:{ $command }
remedy-in-play-refill-deck = Use a card from the box, or shorten `without` in kaleidos.toml.
remedy-in-play-set-language = `lang` in kaleidos.toml sets the language.
remedy-in-play-type-sheet-in = If it holds a player's list, type it in among the sheets.
remedy-in-play-add-player = Rename the file, or choose that sheet to add its player.
remedy-in-play-record-absence = Go back to the round to type the sheet in, or to close it.
remedy-in-play-count-homonym = For a word that names two things, challenge it as `word x2`.
remedy-in-play-accept = It can be rescued with [w], under the round's scores.
remedy-in-play-part = If not, challenge `{ $first } = { $second }`.
remedy-in-play-forget = A ruling can be dropped with [d], under the round's scores.
remedy-record-letter = Give the right letter with --letter, or record it in the place of X:{ $command }
remedy-mend-or-confirm-letter =
    If the letter was { $seen }, record it:{ $mend }
    If { $recorded } is right, confirm it:{ $confirm }
remedy-refill-deck = Leave fewer letters out with --without, give a card with --letter, or start a new game.
remedy-set-language = If not, use --lang.
remedy-give-language = To make them stand, set `lang` in kaleidos.toml to { $codes }, or give `score` that with --lang.
remedy-change-language = If so, use --lang { $lang }, or change `lang` in kaleidos.toml.
remedy-type-sheet-in = If it holds a player's list, type its words in with `kaleidos enter NAME`.
remedy-save-as-text = If it holds a player's list, save it as plain text, .docx or .odt.
remedy-unpack = If it holds players' lists, unpack it first.
remedy-import-workbook = If it holds players' lists, save it as .xlsx, .ods or CSV, with no password, and use `kaleidos import`.
remedy-import = To split it into sheets:{ $command }
remedy-add-to-or-replace-sheet = Use --add to add to it, or --force to replace it.
remedy-replace-sheet = Use --force to replace it, or --round for another round.
remedy-name-shape = Add --shape columns (names on the first row), --shape rows (a row a player) or --shape chat. For one player's list, use `kaleidos enter NAME`.
remedy-name-columns = Name them with --name-column and --words-column, or add --shape columns if each column is a player's.
remedy-keep = Rename namesakes, or add --keep last to take the latest, or --keep all to join them.
remedy-name-round = Choose one with --round.
remedy-vouch-for-name = If a player is really so called, add --player NAME.
remedy-name-oneself = Give their name with --me NAME.
remedy-change-team = Correct the file, or add --force to change the player's team for the whole game.
remedy-add-player = Correct the name, or add the player:{ $command }
remedy-list-players = To see who plays:{ $command }
remedy-record-absence = If they were absent, `kaleidos close --round { $round }` records it.
remedy-vote = Hold the vote first:{ $command }
remedy-count-homonym = To count a homonym twice on a sheet, use --accept with --player and --uses.
remedy-accept = To let it count:{ $command }
remedy-part = If not:{ $command }
remedy-forget-first = Drop one of them first, with { $flag }.
remedy-forget = To drop what was ruled:{ $command }
remedy-score-games-apart = Score one game at a time, or use `kaleidos tournament`.
remedy-in-file = in { $file }

## Files that cannot be read

file-loose-sheets = these sheets
file-not-found = there is no such file or folder. Check the name.
file-denied = permission denied. Close any program that has it open, change its permissions, or work on a copy.
file-not-a-folder = this is a file, and a folder is needed.
file-is-a-folder = this is a folder, and a file is needed.
file-is-a-pipe = this is a pipe or a device, and a file is needed. Delete it.
file-disk-full = the disk is full. Free some room and try again.
file-system-error = { $error }.
file-kind-picture = a picture or photo
file-kind-pdf = a PDF
file-kind-workbook = a workbook that cannot be read
file-kind-document = a document in a closed format
file-kind-archive = an archive
file-kind-other = a binary or other file

sheet-workbook = this is a workbook that cannot be read as a list of words.
sheet-binary = this is { $kind }, not a list of words.
sheet-not-text = this is not text, or not in an encoding that can be told. Save it again as UTF-8 text.
sheet-damaged = this document is damaged or cut short. Save it again, as plain text if need be.
sheet-too-large = it is over the limit of { $mebibytes } MiB. Keep only the words, as plain text.
sheet-too-many-entries = line { $line } passes the limit of { $limit } entries a sheet. Keep one player's words for one round.
sheet-too-many-rows = it is over the limit of { $limit } rows or lines. Keep only those of the round.
sheet-too-many-columns = it is over the limit of { $limit } columns. Keep only those of the round.
sheet-too-many-cells = it is over the limit of { $limit } cells. Keep only the round's rows and columns.
sheet-too-many-tabs = it is over the limit of { $limit } tabs. Save the round's tab in a file of its own.
sheet-unclosed-quote = a quote (") opens on line { $line } and never closes. Close it or remove it.
sheet-long-entry = line { $line } has an entry over the limit of { $limit } characters. Part the words with commas or new lines.

unread-settings = not read. Settings are read only from kaleidos.toml, in the game's folder, and round.toml, in a round's. Rename it, move it or delete it.
unread-placeholder = not read, as it only stands for a file that is still online. Download that file.
unread-shortcut = not read, as it is a shortcut. Put the file itself here.
unread-broken-link = not read, as this link leads nowhere. Mend it or delete it.
unread-hidden = not scored, as it is hidden. If it is a player's list, take the dot off its name.
unread-litter = not scored, as its name is that of a backup, a hidden file, a log or a notice. If it is a player's list, rename it.
unread-report = not scored, as it holds what kaleidos printed.
unread-report-and-more = not scored, as it holds a report of kaleidos. If it is also a player's list, take the report out.
unread-binary = not scored, as it is { $kind }.
unread-not-a-round = not counted: a round's folder is called round (or manche, ronda, turno, runde) and a number, such as round3.
unread-grid = not scored, as it has several rows and columns, or several tabs.

## Settings and values that will not do

toml-not-text = this is not a short text file. Save it again as UTF-8 text, or delete it.
# $detail is the parser's own words, which only English is given.
toml-syntax = { $text } is not valid TOML{ $detail }. Write one `key = value` a line, each key once, with plain spaces, and text in straight quotes (").
toml-misplaced = `{ $key }` stands below a [section]. Move it to the top of the file.
toml-newer = format { $format } needs a newer release of kaleidos. Update it to open this game.
toml-unknown-key = unknown key `{ $key }`. The keys here are { $known }.
toml-misspelt-key = unknown key `{ $key }`. Did you mean `{ $nearest }`?
toml-bad-value = `{ $key }` must be { $expected }.
toml-bad-ruling = a ruling needs exactly one of `same`, `different`, `accept` and `reject`. `uses` goes with the last two, and needs `player`.
toml-tally-disagrees = `for` and `against` do not carry this ruling (a tie earns no points). Correct them, or delete both lines.

expected-one-number = the number { $number }, without quotes
expected-number = a whole number from { $least } to { $most }
expected-letter = one letter, such as "C"
expected-letters = letters from A to Z, such as "KWXYZ"
expected-text = some text in quotes
expected-names = a list of names, such as ["Alice", "Bruno"]
expected-two-words = two words, such as ["clé", "clef"]
expected-team-score = "sum" or "mean"
expected-phrases = "own" or "head"
expected-boolean = true or false
expected-table = a section, with its name in [brackets]
expected-rounds = round numbers in quotes, such as "2", "1, 4-6" or "3-" (from 3 on)
expected-rulings = written [[ruling]], once above each ruling
expected-things = the list that `draw` wrote. Delete the file to score the round without it
expected-duration = a time such as 60, 90s, 1m30 or 2:00, from a second to a day
expected-points = the points for a unique and a shared word, such as 3,1
expected-team = a team and its members, such as Reds=Alice,Bruno
expected-some-text = some text
expected-delimiter = one punctuation mark other than a quote, or `tab`
expected-address = an address of this computer, such as 192.168.1.20
expected-host-name = a name with no port, such as laptop.local

## Command lines that cannot be read

usage-see-help = For the flags and some examples:{ $command }
usage-given-twice = { $flag } can be given only once.
usage-conflict = { $flag } cannot be used with { $others }.
usage-missing-value = { $flag } lacks a value.
usage-bad-value = { $value } will not do for { $flag }: give { $wanted }.
usage-missing = this also needs { $flags }.
usage-not-text = an argument is in an unknown encoding. Type it again.
usage-unreadable = this command cannot be read.
usage-unknown = { $argument } is not expected here.{ $hint }
usage-one-of = one of { $flags }
usage-player = the player's name
usage-folder = a folder's name
usage-file = a file's name
usage-file-or-folder = the name of a file or folder
usage-first-word = a first word
usage-second-word = a second word
usage-time = the time
usage-shell = the shell's name

## `import`

import-written = Wrote { count-sheets } in { $folder }: { $players }.
import-backups-kept = What they replace is kept there in hidden .bak files.
import-preview = Preview of round { $round }
import-preview-in-team = { $player }, of team { $team }: { count-words }
import-preview-player = { $player }: { count-words }
import-dropped-line = line { $line } is dropped, as { $player } has a later one: { $text }.
import-dropped-column = column { $column } is dropped, as { $player } has a later one: { $text }.
import-numbered-column = { $header } (no. { $number })
import-empty = no player's words were found in it.
import-unclear-shape = its shape is unclear.
import-unclear-columns = it is unclear which columns hold the names and the words. The columns are { $columns }.
import-no-such-column = it has no column { $column }. Give the title or number of one of { $columns }.
import-nameless = { $text }, on line { $line }, belongs to no player. Add the name, or remove the cell.
import-repeated = a name comes more than once: { $names }.
import-no-such-round = it has nothing for round { $wanted }. The rounds that it names: { $found }.
import-no-round = line { $line } does not say which round it is of. Write the round's number there.
import-long-line = line { $line } is over the limit of { $mebibytes } MiB. Keep only the round's messages.
import-second-header = line { $line } looks like a row of players' names. Keep one such row, at the top.
import-names-like-words = nothing was written, as these names look like the round's words: { $names }. Put each player's name before their words.
import-names-like-headers = nothing was written, as these names look like pieces of a header: { $names }. Leave only the player's name there.
import-namesakes = nothing was written, as these names come with different tags, and may each be two people's: { $names }. Give those different names, or add --keep all to join them.
import-no-sender = nothing was written, as it is not clear who sent { $text }, on line { $line }. Head it as the other messages are, or remove it.
import-unclear-header = nothing was written, as { $text }, on line { $line }, may be a player or part of a message. If it is no player, remove it or the time beside it.
import-oneself = the chat calls a player { $name }, as it was copied from their screen.
import-other-team = it puts { $player } in the team { $new }, but kaleidos.toml says { $team }.
import-bad-sheet = in the words of { $player }, { $fault }
import-skipped = left out, as no player's words: { $texts }.
import-doubtful = { $text } goes to { $player }, but may be somebody else's, or no answer. Check that sheet.
import-other-rounds = rows left out as they are of other rounds: { $rows }.
import-other-tabs = only one tab was read. Left out: { $tabs }.
import-tab-of-other-round = the tab that was read, { $tab }, is named after another round. Check that these are the right words.
import-newcomers = new to this game: { $players }. Check that each is a player, and has played under no other name.
import-in-no-team = the points of { $players } go to no team. `kaleidos players` can give them one.
import-finished = An import that had been cut short is now finished.
import-previewed = Nothing was written. Without --dry-run, this makes { count-sheets } in { $folder }.
import-teams-formed = The teams in kaleidos.toml are now { $teams }.
import-name-in-lines = { $name } (lines { $lines })
import-name-in-columns = { $name } (columns { $columns })

## Why words are one or two, and why an entry scored what it did

reason-same-typing = Only case, spacing or an article differs.
reason-same-accents = Only the accents differ.
reason-same-spelling = Two accepted spellings.
reason-same-number = Singular and plural.
reason-same-gender = Masculine and feminine.
reason-ambiguous = One of them fits a third word just as well.
reason-note = The word names two things in this round.
reason-plural-or-word = The plural is also another word.
reason-feminine-or-word = Masculine and feminine, or two things.
reason-spelling-or-word = One spelling is also another word.
reason-accents = Two real words, but only accents differ.
reason-doubled = Two real words, but only a doubled letter differs.
reason-typo = It looks like a slip.
reason-sound = They sound alike.
reason-linking-words = Only small words or endings differ.
reason-qualifier = One only adds a detail to the other.
reason-short-form = One is a short form, or a diminutive.
reason-numeral = One number, written in two ways.
reason-homophone = Two real words, but they sound alike.
reason-kind = One names a kind of the other.
reason-two-kinds = Two kinds of one thing.
reason-padding = One sheet names the same thing three times or more.
reason-description = Only a description differs.
reason-two-words = Two words of the dictionary.
reason-not-close = Too far apart for a slip.
reason-digit = It starts with a digit: read it out.
reason-heading = It may be just the player's name, or part of a title.
reason-stub = It looks like an unfinished word.
reason-talk = It seems to name no thing.
reason-homonym = The word is on the sheet already, so it must name another thing.
reason-letter-lent = Only a word in front of the thing has the letter.
reason-letter-misspelt = Spelt right, it would start with another letter.
reason-letter-by-ear = Spelt right, it would start with the letter.
reason-letter-behind = The thing itself starts with the letter.
reason-letter-in-digits = Read out, its number starts with the letter.
reason-verdict-same = same
reason-verdict-ask = ask
reason-verdict-different = different

fate-unique = unique
fate-shared = shared with { $others }
fate-repeats = repeats { $first }
fate-repeat = repeat
fate-wrong-letter = wrong letter, not { $letter }
fate-article = wrong letter, not { $letter }: articles are skipped
fate-lone-letter = a lone letter
fate-rejected = rejected
fate-pending = pending a vote
fate-shared-with-many = shared with { count-players }
fate-perhaps = perhaps { $meant }
fate-and-spelling = { $fate }; { $spelling }

## The vote

motion-same = Are { $words } the same word?
motion-counts = Does { $words } count?
motion-counts-for = Does { $words } count for { $player }?
motion-counts-times = Does { $words } count { $uses } times for { $player }?
motion-word-of = { $word } on { $player }’s sheet

ruling-tie-joins = ({ $pro } to { $against }: a tie makes them one word)
ruling-tie-rejects = ({ $pro } to { $against }: a tie earns no points)
ruling-hands = ({ $pro } to { $against })
ruling-same = { $words } are the same word
ruling-two-different = { $words } are different words
ruling-all-different = { $words } are different words
ruling-counts = { $words } counts
ruling-void = { $words } does not count
ruling-counts-times = { $words } counts { $uses } times for { $player }
ruling-counts-for = { $words } counts for { $player }
ruling-void-times = { $words } does not count { $uses } times for { $player }
ruling-void-for = { $words } does not count for { $player }

vote-more-rulings = … and { count-rulings } more.
vote-recorded = Recorded: { $ruling }.
vote-dropped = Dropped: { $ruling }.
vote-nothing-to-record = Nothing to record.
vote-no-points-move = No points change.
vote-points-move = Points: { $moves }.
vote-suggested = Suggested: { $answer }.
vote-stake = { $why } { count-points } at stake. { $suggestion }
vote-counts-as = { $decision }, as { $word }
vote-ticked-counts = Ticked: it counts.
vote-unticked-void = Unticked: it does not count.
vote-ticked-same = Ticked: one and the same word.
vote-unticked-different = Unticked: two different words.
vote-unticked-ask-each = Unticked: you will be asked about each.
vote-challenged-by = Challenged by { $name }.
vote-challenged-by-host = Challenged by the host.
vote-also-holds-for = If it is the same word, the answer also holds for { $near }.
vote-rescue-by = It has no points, and { $name } asks for a vote.
vote-rescue-by-host = It has no points, and the host asks for a vote.
vote-joined-by = { $name } says that they are one word.
vote-joined-by-host = The host says that they are one word.
vote-parted-by = { $name } says that they are two words.
vote-parted-by-host = The host says that they are two words.
vote-checklist-title = Round { $round }: does the table agree?
vote-question-title = Round { $round }: question { $number } of { $of }
vote-challenge-title = Round { $round }: a challenge
vote-was-it-letter = Was the round played with { $seen }?
vote-hands-on-pair =
    How many of the { $voters } players say that they are two different words?
    All the others count against, and a tie makes them one word.
vote-hands-on-several =
    How many of the { $voters } players say that they are different words?
    All the others count against, and a tie makes them one word.
vote-hands-on-word =
    How many of the { $voters } players say that it counts?
    All the others count against, and a tie earns no points.
vote-roll-call = What does { $voter } say? It takes a majority of all to earn points.
vote-which-word = Type a word to challenge or to rescue, or `bat x2` for one that names two things.
vote-every-writer = Everyone who wrote it
vote-whose-word = Whose word?
vote-which-rescue = Put which word to the vote?
vote-join-title = Round { $round }: one word, or two?
vote-which-to-join = Type one of the words. You will choose the other from a list.
vote-nothing-to-join = { $word } has no points, or no word can be joined to it or parted from it.
vote-which-motion = Put what to the vote?
vote-which-ruling = Drop which ruling?

phrases-own = “wooden spoon” is a word of its own
phrases-head = “wooden spoon” counts as “spoon”
phrases-not-set = to be asked: is “wooden spoon” just “spoon”?
phrases-recorded = Recorded for the whole game: { $example }.
phrases-chosen = For the whole game, { $example }
phrases-dropped = The rule on phrases is dropped.
phrases-question = Is a more precise name the same word?
phrases-more = … and { $more } more
phrases-advice = The rulebook counts it as a word of its own. The answer holds for every round.
phrases-title = Round { $round }: a rule for the whole game
phrases-grounds =
    { $pairs ->
        [one] A rule to agree on.
       *[other] One rule for { $pairs } such pairs.
    }

## Results, in a terminal or on a page

column-unique = Unique
column-shared = Shared
column-void = Void
column-place = Place
column-share = Share
column-points = Points
column-total = Total
column-team = Team
column-mean = Mean
# Add a new title to `report-columns` in keywords.txt, so that a saved table is not scored.
column-player = Player
column-word = Word
column-why = Why
column-to-find = To find
column-where = Where
column-round = Round
column-letter = Letter
column-rank = Rank
column-players = Players
column-in-round = R{ $number }
column-games = Games
column-in-heat = H{ $number }
column-verdict = Verdict
column-reason = Reason
column-away = Away
column-members = Members
column-heat = Heat
column-table = Table
column-letters = Letters
column-game = Game

# Add a new wording to `report-footers` in keywords.txt, so that a saved page is not scored.
result-footer = Made with kaleidos, a referee for word games.
result-provisional = (provisional)

score-title = Round { $number }, letter { $letter }
score-words = Words
score-rounds-title = Rounds { $numbers }
score-sheet-awaited = A sheet is missing for { $awaited }, and counts as 0 for now.
score-unique-words = Unique words, { count-points } each
score-shared-words = Shared words, { count-points } each
score-no-points = No points
score-merges = Counted as one word
score-stake = { count-points } at stake for { $players }.
score-questions = Open questions
score-unknown-word = not in the dictionary
score-no-sheet = No sheet was handed in.
score-empty-sheet = No word on the sheet.
score-slip-sum = { count-points } in this round, { $total } in all.
score-questions-and-suggestions = Open questions, and what the referee suggests
score-more-questions = … and { $more } more; --words shows everything.
score-same-word = { $words }?
score-how-to-vote = To settle them:{ $command }
score-shared-unknown = Shared, and not in the dictionary:
score-more-players = … and { count-players } more; --words shows everything.
score-more-words = … and { $more } more (see --words)

standings-final = Final standings
standings-so-far = Standings after round { $last } of { $of }
standings-nobody = Nobody has played yet.
standings-mean = a mean of { $mean }
standings-winners =
    { $count ->
        [one] { $names } wins with { $points }!
       *[other] { $names } are joint winners with { $points }!
    }
standings-provisional-winners =
    { $count ->
        [one] { $names } is the provisional winner with { $points }.
       *[other] { $names } are provisional joint winners with { $points }.
    }
standings-leaders =
    { $count ->
        [one] { $names } leads with { $points }.
       *[other] { $names } share the lead with { $points }.
    }
standings-some-sheets = Only some sheets of round { $number } are counted, so the totals may change.
standings-unsettled-files = The totals may change because of { $names }, until that is put right or round { $number } is closed.
standings-open-round = Round { $number } has { count-questions }, so the totals may change.
standings-honours = Honours
standings-by-round = Points in each round
standings-teams-heading = Teams
standings-chart-of-totals = Totals round by round
standings-chart-of-teams = Teams round by round
standings-chart-of-means = Means round by round
standings-chart-legend = One by one. The band goes from the lowest to the highest.
standings-most-unique = Most unique words
standings-best-round = Best round
standings-name-in-round = { $name } (round { $round })
standings-longest-word = Longest unique word
standings-most-shared = Most shared word
standings-team-name = { $name }
standings-teams =
    { $count ->
        [one] Team { $teams }
       *[other] Teams { $teams }
    }

tournament-title = Tournament of { count-games }, ranked by { $key }
tournament-words-title = Tournament of { count-games }: every word
tournament-legend-place = Place: opponents beaten, a tie counting half, from 0 to 1 a game.
tournament-legend-share = Share: points over the table's mean, 1 a game on average.
tournament-legend-heat-place = { $column }: the place in heat { $heat }.
tournament-legend-heat-share = { $column }: the share in heat { $heat }.
tournament-legend-heat-points = { $column }: the points in heat { $heat }.
tournament-open-games = * Provisional: a question or a file is not settled in { $games }.
tournament-incomplete = This may still change: a sheet or a table is missing, or the tables did not play alike.
tournament-figures = The figures
tournament-leaders =
    { $count ->
        [one] { $names } is in first place.
       *[other] { $names } share first place.
    }
tournament-ranking = Ranking

## Pictures

pictures-built-in = built in
pictures-box = from the box
pictures-folder = from a folder
pictures-which-folder = Which folder has the pictures?
picture-opened = Opening { $file }
picture-not-opened = No program would open the picture. Open { $file } in a browser.
picture-title = Picture for round { $number }
picture-other-things = Other things
picture-found = { $found } of { $total } found
picture-missed = { $count }. Nobody found these
picture-missed-alone = { $count }. Here is the rest
picture-has-it = The referee sees it { $place }, and suggests yes.
picture-ninth =
    { $ninth ->
        [1] at the top left
        [2] at the top
        [3] at the top right
        [4] on the left
       *[5] in the middle
        [6] on the right
        [7] at the bottom left
        [8] at the bottom
        [9] at the bottom right
    }

## `seat`

seat-no-repeat = Nobody meets twice.
seat-pairs-meet-twice =
    { $pairs ->
        [one] 1 pair of players meets twice.
       *[other] { $pairs } pairs of players meet twice.
    }
seat-repeats = Pairs of players who meet more than once: { $pairs }, with { $meetings } repeats in all.
seat-done =
    Seated { count-players } in { $folder }: { count-heats } of { count-tables }. { $repeats }
    To begin the heat, print the letters, and rank the players:{ $commands }
seat-heats-not-begun = heats that have not begun are left out: { $heats }.
seat-games-not-begun = games that have not begun are left out: { $games }.
seat-loose-sheets = these files are in no round's folder, and so not scored: { $paths }. Put each sheet in its round, such as round1.
seat-later-game = not counted, as it lies inside another game. To count it, name it too.
seat-other-letter = round { $round } had the letter { $letter }, but { $other } at { $usual }. Points do not compare between letters, so play that round again.
seat-other-points = a unique word earns { $unique } and a shared one { $shared }, but { $usual_unique } and { $usual_shared } at { $usual }. Give both the same [points] in kaleidos.toml.
seat-counts-twice = { $name } counts twice in one heat, at { $games }. If these are two people, rename one. If not, keep their sheets at one table only, and mark them as away at the other.
seat-seated-though-away = away at the end of heat { $heat }, and seated all the same: { $players }. To leave someone out, delete the new heat's folder and seat it again with --drop.
seat-early-ranking = heat { $heat } is seated by a ranking that may still change, as a game is not finished or not settled. To seat it again afterwards, first delete the folder heat{ $heat }.
seat-player-count = a heat needs from 2 to { $limit } players, and this would have { $count }. Check the names.
seat-lone-seat = at tables of 2, one of the { $players } players would sit alone. Give --table-size 3.
seat-short-deck = a game of { count-rounds } needs as many letters, and the deck has only { $cards }. Lower --rounds, or leave fewer out with --without.
seat-too-many-heats = a tournament has { $limit } heats at the most. Start another in a new folder.
seat-several-names = { $text } may be one player or several. Put one name on each line, with no comma, semicolon or tab.
seat-not-listed = { $name } is in a team, but not among the players.{ $hint } Correct one list or the other.
seat-not-seated = { $name } is at no table of heat { $heat }.{ $hint } Correct the name. Seat a latecomer with `kaleidos players --add`.
seat-nobody-to-drop = { $name } does not play in heat { $heat }, and so cannot be dropped.{ $hint } Check the name.
seat-already-seated = { $name } plays already. Give a namesake another name: case and accents do not tell them apart.
seat-two-tables = { $name } is listed at tables { $first } and { $second }. Use `kaleidos players --away` in the folder of the table that they have left or, for two people, rename one in their table's folder.
seat-uneven-rounds = { $first } is at round { $one } and { $second } at round { $other }, and these words are for both. Draw the letter at the table that is behind, or name the round with --round.
seat-plan-exists = it has a plan already, which is left as it is. Name another folder, or add a heat:{ $command }
seat-in-the-way = this is in the way of a new heat. Move it, or name another folder.
seat-no-plan = no tournament is seated there. Check the name, or seat one:{ $command }
seat-missing-tables = this heat had { count-tables }, and now has { $found }. Put the missing folders back or, if a table was given up, lower `tables` in heat.toml.
seat-twin-folders = { $both } have the same number. Rename one, or move it out.
seat-misnamed = it must be called { $word } and a number, such as { $word }3. Rename it or, if it is a copy, move it out.
seat-not-a-tournament = this is the folder of one game or of one heat. Name the whole tournament's folder, or a new one.
seat-not-a-game = { $folder } holds the tables of a tournament, and is no game itself. Work in a table's folder, such as { $table }. `draw`, `import`, `vote` and `close` also work in a heat's. To rank the players:{ $command }
seat-no-game-begun = no game has begun in { $folders }, so there is no ranking. Play a round first.
seat-plan-title = Who sits where
seat-table-number = Table { $number }
seat-letters-title = The letters, for the organiser
seat-heat-number = Heat { $number }
seat-find-your-table = Find your table

## Commands for a whole heat or tournament

heat-drawn = Round { $number }: letter { $letter }, recorded at { count-tables }.
heat-redrawn = Round { $number }: letter { $letter } instead of { $old }, recorded at { count-tables }.
heat-after-drawing = Next, bring in everyone's words from a chat or a form, then vote:{ $commands }
heat-at-tables =
    { $count ->
        [one] At table { $numbers }.
       *[other] At tables { $numbers }.
    }
heat-and-table = Heat { $heat }, table { $table }
heat-phrases-title = Round { $round }: a rule for every table of the heat
heat-phrases-recorded = Recorded for the whole heat: { $example }.
heat-all-asked = Round { $round }: every question has been asked
heat-all-settled = No question is open in round { $number }. To rank the heat's players:{ $command }
heat-no-words-yet = round { $round } has no word yet at { $tables }, so this vote does not hold there. Make each ruling again once those sheets are in.
heat-known-name = { $name } is in heat { $heat } already, and the ranking will take the two for one person. If they are two, use --away, and add the newcomer under another name.
heat-earlier-questions = round { $round } still has an open question at a table that is behind:{ $command }
heat-unshared-ruling =
    { $count ->
        [one] another table's ruling on { $words } does not hold at table { $numbers }. To make it for the whole heat:{ $command }
       *[other] another table's ruling on { $words } does not hold at tables { $numbers }. To make it for the whole heat:{ $command }
    }
heat-over = heat { $heat } has played its rounds, so { $name } has no seat in it. To count a late sheet there, use `kaleidos players --add` in a table's folder.
heat-not-renamed = this game is no seated table, and still has { $old }, whom the ranking takes for somebody else. To rename them there too:{ $command }
heat-only-away = { $name } is in the plan already, and away. Give a namesake another name or, to bring them back:{ $command }
heat-tables-behind = round { $round } has begun, but not at { $behind }. To give every table its letter:{ $command }
heat-uneven-letters = { $first } would draw { $one } and { $second } would draw { $other }, as their settings or their letters so far differ. Give the one letter with --letter.
heat-no-words = no table of this heat has a word yet. Bring in the sheets first.
heat-no-words-in-round = no table of this heat has a word in round { $round }. Check the number, or bring in the sheets first.
heat-no-table-has-both = no table has both { $both }. Words are compared only within a table, so check the spelling.
heat-open-questions = round { $round } cannot be closed while a question is open at { $tables }. Vote first:{ $command }
heat-seated-elsewhere = { $name } already sits at table { $table } of heat { $heat }. Give a namesake another name. To move somebody who has not played yet, first use `kaleidos players --away` in that table's folder.
heat-no-round-left = no seated heat has a round left for { $name }. To change who plays the next one, give --add or --drop to `kaleidos seat --next`.
heat-rename-at-table = the ranking knows { $old } by name in every heat, so rename them in the tournament's folder:{ $command }

## The comments of a new kaleidos.toml or heat.toml

settings-title = Settings of this game. Each is optional; remove a # to use the example.
settings-lang = The language of the words: "fr", "en", "es", "it" or "de". Detected if not set.
settings-length = How many rounds, and how long the hourglass runs.
settings-without = Letters to take out of the deck.
settings-seed = Tables with the same seed and deck draw the same letters.
settings-pictures = "built-in" makes a picture for each round. Or "box", or a folder of your own.
settings-letters = The letter of each round, the same at every table of the heat.
settings-players = If players are listed, a sheet from anyone else is an error.
settings-phrases =
    Whether a more precise name (wooden spoon) is a word of its "own", or counts as its "head" (spoon).
    The vote asks if not set.
settings-team-score = Ranks teams of unequal size by points a member, and not by their sum.
settings-points = For a word that nobody else has, and for a shared one.
settings-teams = A team adds up its members' points.
settings-example-team = Rouges
settings-heat-title = One heat of a tournament. Each table's players and letters are in its own kaleidos.toml.
settings-table-size = The most players at a table. The next heat follows this.
settings-tables = How many tables there are, so that a lost folder is noticed.

## After a double click

launcher-click-to-resume = The game is saved. To go on with it, open kaleidos again.
launcher-enter-closes = Press Enter to close this window.
# What a new game's folder is called, before its number.
launcher-folder-name = game
launcher-all-kept-in = Your games are kept in { $folder }.
launcher-title = Welcome to kaleidos
launcher-new-game = Start a new game
launcher-look-again = Look again at { $name }
launcher-go-on = Go on with { $name }
launcher-at-round = round { $round } of { $of }
launcher-finished = finished
launcher-unreadable = something needs mending
launcher-how-to-play = How will you play?
launcher-on-phones = On phones
launcher-on-phones-detail = everyone types on their own, on the same Wi-Fi
launcher-on-paper = On paper
launcher-on-paper-detail = the lists are then typed on this computer

## `play`, `enter` and the hourglass

set-up-names = Who is playing? One name a line. Type a line's number to correct it.
set-up-title = Kaleidos: a new game
set-up-needs-a-player = It takes at least one player.
set-up-letters-left-in = left in
set-up-letters-taken-out = taken out: { $letters }
set-up-item-start = Start the game
set-up-item-rounds = Rounds
set-up-item-glass = Hourglass
set-up-item-letters = Hard letters
set-up-item-teams = Teams
set-up-item-phrases = Phrases
set-up-item-pictures = Pictures
set-up-item-language = Language
set-up-language-detected = that of the sheets
set-up-no-teams = none
set-up-how-many-rounds = How many rounds, from 1 to { $most }?
set-up-letters-wanted = Type letters from A to Z, and leave at least one in the deck.
set-up-which-letters-out = Which letters come out of the deck? Erase them all to keep every letter.
set-up-which-teams = One team a line: its name, then its players' numbers, as in `Reds 1 3`.
set-up-team-wanted = A team needs a name, then numbers from the list of players.

play-resume = The game is saved. To go on with it:{ $command }
play-round-with-letter = Round { $round } of { $of }, letter { $letter }
play-round = Round { $round } of { $of }
play-trouble-title = Something needs mending
play-first-picture = Put a picture where everyone can see it.
play-next-picture = For round { $number }, put a new picture where everyone can see it.
play-picture-opens = The picture opens in a window of its own. Keep this one in view, for the letter.
play-round-is-open = Round { $number } has been started already.
play-which-card = Press the letter on the card.
play-item-letter = letter { $letter }
play-item-round = Round { $number }
play-which-round = Back to which round, for a late sheet or another ruling?
play-mend-and-wait = The game goes on by itself once that is mended.
play-warnings-title = Worth a look
play-number-wanted = Type a number from { $least } to { $most }.
play-page-number = Page { $page } of { $of }
play-turn-the-page = [↑ ↓] turn the page

glass-time-is-up = Time is up. Pens down!
glass-stopped = The glass was stopped.
glass-letter = Letter { $letter }
glass-turn = turn { $flip } of { $flips }
glass-paused = PAUSED
glass-last-seconds = last seconds!
glass-get-ready = Get ready…
# In large characters, which are A to Z alone.
glass-stop = STOP

gather-away = not in this round
gather-help = Read aloud, choose a player to type their sheet, or drop in files such as { $file }.
gather-read-aloud = Read the lists aloud
gather-awaited = waiting…
gather-bad-sheet = ✗ cannot be scored
gather-score = Score the round
gather-score-without = Score the round with { count-sheets } missing
gather-correct-sheet = { $player } has handed in. Show the sheet and correct it?
gather-whose-sheet = There is no { $gone } in the game any more. Whose are these words?
gather-add-stranger = { $player } is not a player of this game. Add them?

typing-not-saved = The sheet being typed was not saved.
typing-leave = Leave without saving what was typed?
typing-title-with-letter = { $player }: round { $round }, letter { $letter }
typing-title = { $player }: round { $round }
typing-add-instead = A sheet of this player has just come in. Saving adds these words to it.
typing-help =
    One word a line, or a line's number to correct it. The others look away!
    If a word names two things, say which in brackets: bat (animal), bat (sport).
typing-review = Enter again saves { count-words }.

aloud-credited = { $word } for { $players }.
aloud-already = { $word } is already credited to { $players }.
aloud-repeat = { $word } repeats { $first } for { $players }: no points.
aloud-shared = Shared with { $others }.
aloud-wrong-letter = It does not start with { $letter }.
aloud-unknown = It is not in the dictionary.
aloud-help =
    Type each word as it is read, then the numbers of the others with it: cat 2 4
    If a word names two things, say which in brackets: bat (animal) 3
aloud-reader = { $player } reads:
aloud-did-they-play = { $player } has no word. Did they play this round?
aloud-stray-number = Put a space before each number. If one is part of the word, end that with a dot.
aloud-name-for-number = Type { $number } for { $player }. If the name is part of the word, end that with a dot.
aloud-no-such-number = No player has the number { $number }. If it is part of the word, put a dot after it.
aloud-taken-back = { $text } is taken back.

## Keys. A single letter in brackets is the key to press, and must be free on its screen

key-choose = [Enter] choose
key-move = [↑ ↓] move
key-go-on = [Enter] go on
key-next-page = [Enter] next page
key-confirm = [Enter] confirm
key-finish = [Enter] finish
key-back = [Esc] back
key-cancel = [Esc] cancel
key-yes = [y] yes
key-no = [n] no
key-quit = [q] quit
key-draw-and-turn = [Enter] draw a letter and turn the glass
key-draw = [l] letter only
key-card = [c] card from the box
key-picture = [v] view the picture
key-players = [p] players
key-revisit = [b] back to a round
key-leave = [Esc] standings
key-add-player = [a] add a player
key-rest = [Enter] rest
key-bring-back = [Enter] bring back
key-rename = [r] rename
key-turn-glass = [Enter] turn the glass
key-skip-glass = [s] skip to the sheets
key-redraw = [a] another letter
key-pause = [Space] pause
key-unpause = [Space] go on
key-turn-again = [r] turn again
key-stop = [q] stop
key-back-to-letter = [g] glass
key-end-list = [Enter] on an empty line: done
key-save = [Enter] save
key-complete = [Tab] complete
key-next-reader = [Enter] on an empty line: next reader
key-last-reader = [Enter] on an empty line: score the round
key-reader = [↑ ↓] reader
key-take-back = [Ctrl-Z] undo
key-take-all = [Enter] take it all
key-tick = [Space] tick or untick
key-ask-each = [e] ask each one
key-tally = [t] tally hands
key-one-by-one = [Tab] ask each player in turn
key-count-now = [Enter] count now
key-skip = [s] skip
key-undo = [b] back
key-ask-again = [Enter] vote on what was skipped
key-standings = [Enter] standings
key-challenge = [c] challenge a word
key-join = [j] join or part words
key-rescue = [w] words to rescue
key-rulings = [d] drop a ruling
key-sheets = [s] sheets
key-back-to-sheets = [Enter] back to the sheets
key-on-phones = [Tab] play on phones instead
key-start-round = [Enter] start a round
key-resume-vote = [Enter] vote on the round played
key-ring-bell = [Enter] stop now
key-end-vote = [Enter] end the vote
key-take-late-list = [t] take that list
key-decline-late-list = [n] decline it
key-play-again = [r] play again
key-big-screen = [s] big screen
key-other-address = [a] another address
key-other-language = [l] language
key-other-pictures = [p] pictures
key-code = [c] code

## `host`: its terminal, and the requests that it refuses

host-screen-address =
    The big screen is at:
    { $address }
host-window-too-small = Make this window larger to see the code.
host-page-address = The game's page: { $address }
host-lobby = On phones: round { $round } of { $of }
host-scan = On the same Wi-Fi, scan the code or type:
host-words-in = The words are in { $lang }.
host-pictures = Pictures: { $source }.
host-nobody-yet = Nobody has joined yet.
host-players = { count-players }: { $names }
host-no-network = No phone can reach this address. Join a network, and do not --bind to loopback.
host-cannot-connect =
    If phones cannot connect:
    - Try another address, with [a]: this one may be a VPN's.
    - Let kaleidos through the firewall.
    - A guest Wi-Fi may keep devices apart: use a phone's hotspot.
    - On Android, turn mobile data off.
host-kept-in = This game is kept in { $folder }.
host-done = Done: { $done } of { $of }
host-ballots = yes { $pro }, no { $against }
host-no-ballot = with no ballot: { $answer }
host-no-question = No question is open. Players may challenge a word.
host-you-decide = You settle the questions, on the big screen.
host-phones-decide = The players vote on their phones.
host-waiting-for = Waiting for { $names }.
host-vote-title = Round { $round }: the vote
late-list = { $player }’s final list for round { $round } came after the bell.
late-list-adds = It adds { $words }.
late-list-drops = It drops { $words }.
host-keep-page = For a page to show, print or send:{ $command }
host-stopped = All is saved. To go on, with the same address and seats:{ $command }

server-already-running = `kaleidos host` is running on this game already. Use that one, or stop it first.
server-port-taken = another program has that port. Stop it, or give another with --port.
server-no-such-address = that is no address of this computer. Give another with --bind, or leave it out.
server-port-denied = permission denied. Give a --port above 1023.
server-cannot-listen = cannot listen on { $address }: { $why }
server-cannot-start = cannot start the server: { $error }
server-bad-file = it is damaged, or from a later release. Delete it: the sheets and rulings stay, and the phones join again at a new address.
server-no-pictures = it holds no JPEG, PNG or WebP picture that can be shown. Put some in, or choose other pictures.
server-no-picture-folder = there is no folder { $folder }. Pictures are "built-in", "box", or a folder of your own.

refusal-bad-name = that name cannot be used. Try letters and spaces only, { $limit } at the most.
refusal-seated = { $player } has a seat already. Take another name or, if that is you, ask the host to free it.
refusal-has-sheet = { $player } has handed in a sheet for this round. If that is you, join after the bell.
refusal-both-seated = { $old } and { $new } are each on a phone. If they are one person, free the seat that is no longer used on the big screen, then rename again.
refusal-sheet-changed = the sheet of { $player } has changed since it was opened. Copy your corrections, and open it again.
refusal-locked = the game is locked. Ask the host to open it.
refusal-full = all { $limit } seats are taken. Ask the host to remove a player.
refusal-no-seat = you have no seat in this game. Join it first.
refusal-nobody-there = nobody has joined yet. Have the players scan the code.
refusal-not-writing = the glass is not running for that round. Show your words to the host, who can add them.
refusal-no-such-question = that question is no longer open.
refusal-host-decides = in this game the host settles the questions.
refusal-nothing-to-challenge = a vote on { $word } would change nothing.
refusal-decided = { $word } has been decided already. The host can take that back.
refusal-too-many-challenges = a player may have { $each } challenges open, and the table { $in_all }. Ask the host to settle some.
refusal-bad-team = a team's name may have { $limit } characters at the most.
refusal-bad-setting = give 1 to 86400 seconds, letters from A to Z to leave out, and no more rounds than there are letters left.
refusal-too-few-rounds = the game has reached round { $begun } already. Give that many rounds or more.
refusal-done-in-part = Only part of it was done. Once that is mended, do it again.
refusal-not-found = there is nothing at this address. Scan the code, or type the whole address shown beside it.
refusal-wrong-method = this route takes another method.
refusal-foreign = the request names another host or site. Use the address shown beside the code.
refusal-bad-request = the body is not the JSON that this route takes: { $detail }.
refusal-too-large = a request may have { $kibibytes } KiB at the most. Send less.
refusal-too-fast = too many requests. Wait a moment, and try again.
refusal-stalled = the request took too long to arrive. Try again.
refusal-stopping = the server has stopped. Run `kaleidos host` again.

## Phones and the big screen. These messages take arguments, and a plural by $count, but no other message

script-failed = The game has not started on this page. Reload it, and check that JavaScript is on. If this message stays, the browser is too old: use Chrome 68, Safari 13, Firefox 78 or a later one, or play on paper.
page-offline = Offline. Trying again…
page-not-sent = That did not get through. Try again.
page-close = Close
page-cancel = Cancel
page-confirm = Confirm
page-add = Add
page-yes = Yes
page-no = No
page-name = Name
page-team = Team
page-player = Player
page-players = Players
page-round = Round { $round } of { $of }
page-letter = Letter { $letter }
page-picture = Picture
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-waiting = Waiting for the others.
page-waiting-for = Waiting for { $names }.
page-waiting-count = Waiting for { $count } players.

page-your-name = Your name
page-join = Join the game
page-pick-name = Or are you one of these?
page-locked = The game is closed to newcomers.
page-watch = Only watch, on a television
page-welcome = Welcome, { $name }!
page-wrong-name = Wrong name?
page-starting-soon = The game starts when the host says so, or when everyone is ready.
page-host-starts = The host will start once everyone is in.
page-ready-to-start = Everyone is in: I’m ready
page-how-to-play = Type all that you see in the picture that starts with the letter. A word that nobody else has is worth the most.
page-game-length =
    { $count ->
        [one] One round of { $seconds } s.
       *[other] { $count } rounds of { $seconds } s.
    }
page-choose-team = Play in a team
page-change-team = Change team
page-your-team = Your team
page-new-team = A new team
page-no-team = No team
page-in-team = You play for { $team }.
page-code = QR code of the players’ address
page-show-code = Show the code
page-scan = On the same Wi-Fi, scan the code or type:
page-no-network = No phone can reach this address: it is on no network.
page-nobody = Nobody has joined yet
page-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
page-words-in = The words are in
page-pictures = Pictures
page-pictures-built-in = built in
page-pictures-box = from the box
page-pictures-folder = from a folder
page-which-folder = Which folder has the pictures?
page-folder-path = Its path on this computer
page-letters-out = Without { $letters }.
page-host-decides = The host settles the questions.
page-phones-decide = The players vote.
page-kept-in = This game is kept in { $folder }.
page-resume-vote = Vote on round { $round }, already played
page-teamless = In no team, so unable to win: { $names }.
page-fill-teams =
    { $count ->
        [one] Put in the smallest team
       *[other] Put in the smallest teams
    }
page-choose-teams = Choose
page-unequal-teams = The teams have from { $smallest } to { $largest } players, which favours the larger ones.
page-rank-by-mean = Rank by the mean
page-ranked-by-mean = Teams are ranked by their mean.
page-page = Page { $page } of { $of } ▸
page-start-round = Start round { $round }

page-get-ready = Get ready…
page-paused = Paused
page-time-up = Time’s up!
page-time-left = Time left
page-a-word = A word
page-tap-here = Tap here…
page-word-in = A word in { $letter }…
page-saved =
    { $count ->
        [one] { $count } word, saved
       *[other] { $count } words, saved
    }
page-saving =
    { $count ->
        [one] { $count } word, sending
       *[other] { $count } words, sending
    }
page-offline-words =
    { $count ->
        [one] Offline: { $count } word
       *[other] Offline: { $count } words
    }
page-done = Done
page-done-unheard = Done. Your list is handed in as soon as it gets through.
page-keep-writing = Keep writing
page-edit = Edit
page-remove-word = Remove { $word }
page-put-back = Put { $word } back
page-split = Split
page-finish-word = First add or erase the word in the field.
page-your-words = Your words
page-wrong-letter = does not start with { $letter }
page-article = articles are skipped
page-repeat = already in your list
page-run-on = several words?
page-no-answer = not read as an answer
page-too-late = Too late for round { $round }: { $words }. Show this to the host, who can add them.
page-late-offered = The host can take this list.
page-late-declined = The host has declined this list.
page-more-lists = { $count } more to come
page-take-list = Take this list
page-decline-list = Decline
page-unsent = Not saved: { $words }.
page-done-count = Done: { $done } of { $of }
page-pause = Pause
page-unpause = Go on
page-turn-again = Turn again
page-stop-now = Stop now
page-redraw = Another letter
page-redraw-title = Draw another letter?
page-redraw-text = The round starts afresh, and the words typed so far are set aside.
page-sound-on = Sound: on
page-sound-off = Sound: off

page-the-vote = The vote
page-checklist = All but sure
page-checklist-text = A tick says yes. Change any that is wrong.
page-counts = “{ $word }” counts
page-suggested-yes = The referee would say yes.
page-suggested-no = The referee would say no.
page-by-default = by default
page-settle = Settle it this way
page-all-words = Everyone’s words
page-tap-to-challenge = Tap a word to challenge it, or if it is the same as another, or is not.
page-no-words = No word to show.
page-unique = Unique words
page-shared = Shared words
page-void = No points
page-your-void = Your words without points
page-no-question = No question is open. Any word can be challenged, joined or parted.
page-written-by = Written by { $names }.
page-not-there = Not in the picture
page-entry-not-there = “{ $word }” is not in the picture
page-not-same = Not the same
page-pair-not-same = Not the same: “{ $first }” and “{ $second }”
page-same-as = Same word as…
page-same-title = “{ $word }” is the same word as…
page-likeliest = The likeliest
page-other-words = The other words
page-no-choice = The table has had its say on it. The host can undo that.
page-rescue = Rescue
page-rescue-title = Should “{ $word }” count?
page-rescue-text = It earns points only if the vote says so.
page-withdraw = Withdraw
page-point = Point at it
page-see-where = See where
page-point-title = Where is “{ $word }”?
page-point-text = Tap it. Everyone will see your mark.
page-click-on = Click on “{ $word }” in the picture.
page-show-picture = Show the picture
page-show-words = Show the words
page-hide-picture = Hide the picture
page-back-to-vote = Back to the vote
page-ready = Ready
page-not-ready = Not yet
page-unanswered =
    { $count ->
        [one] { $count } question to answer
       *[other] { $count } questions to answer
    }
page-challenged = “{ $word }” is challenged
page-unseen =
    { $count ->
        [one] { $count } more question ▸
       *[other] { $count } more questions ▸
    }
page-settled-yes = Settled: yes
page-settled-no = Settled: no
page-closed = No longer asked
page-without-sheet = No sheet from { $names }.
page-decisions = Decisions
page-as-suggested = as suggested
page-undo = Undo
page-end-vote = End the vote
page-end-title = End the vote now?
page-end-text = The table has raised these, and they are still open. As the ballots stand:
page-end-unvoted = no ballot, so nothing changes

page-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
page-meant = perhaps “{ $word }”
page-no-own-words = None in this round.
page-rank = Rank
page-this-round = Round
page-total = Total
page-mean = Mean
page-you = you
page-no-sheet = no sheet
page-provisional = Provisional: a question or a file is not settled yet.
page-ready-for-next = Ready for the next round
page-see-page = See the game's page
page-save-page = Save the page
page-play-again = Play again

page-on-paper = on paper
page-seat-freed = seat freed
page-is-ready = ready
page-asleep = asleep
page-not-joined = not joined
page-away = away
page-free = Free the seat
page-change = Name, team
page-remove = Remove
page-remove-title = Remove { $name }?
page-remove-text = Their sheet in this round is set aside. Points from earlier rounds stay.
page-remove-between = They are no longer awaited. Points from earlier rounds stay.
page-remove-keeping = Remove, and keep their points
page-remove-with-sheet = Remove, with their sheet of round { $round }
page-join-title = Are { $old } and { $name } one person?
page-join-text = They become one player, { $name }, with the points of both.
page-join-players = Join them
page-add-on-paper = Someone who plays on paper
page-lock = Let nobody else join
page-settings = Settings
page-next-settings = Settings of the next game
page-rounds = Rounds
page-seconds = Seconds to write
page-without = Letters to leave out, such as KWXYZ
page-phrases = A more precise name, such as “wooden spoon”
page-phrases-ask = is put to the vote
page-phrases-own = is a word of its own
page-phrases-head = counts as “spoon”
page-teams-by = Teams are ranked by
page-teams-by-sum = their total
page-teams-by-mean = their mean, which is fair to smaller teams
page-i-decide = I settle the questions
page-paper = Paper sheet
page-paper-title = A sheet for round { $round }
page-paper-words = Words, one a line or with commas
page-paper-add = Add to the sheet
page-sheets = Sheets
page-sheet-title = { $name }’s sheet, round { $round }
page-round-number = Round { $round }
page-no-sheet-yet = No sheet was handed in for this round.
page-sheet-save = Save the sheet
page-help = Phones cannot connect?
page-other-address = Try another address
page-help-address = The address may be that of a VPN or a virtual adapter. Try another.
page-help-firewall = This computer’s firewall must let kaleidos in.
page-help-guest = A guest or school Wi-Fi may keep devices apart. Put everyone on a phone’s hotspot.
page-help-android = Android leaves a Wi-Fi that has no internet. Turn mobile data off.

## `--help`, and in English the man pages. In any other language, a flag's text itself names its choices and its default

help-kaleidos = A referee for the word game Kaleidos
help-kaleidos-details =
    kaleidos draws the letter, runs the hourglass, reads each player's list, merges gender and plural forms, puts near-matches to a vote, and keeps the scores. A word that nobody else has earns 3 points, a shared one 1.

    A game is a folder with a folder for each round, and a text file for each player in that.

    The lexicons come from Grammalecte and RLA-ES (MPL-2.0), Lexique, wordfreq and Wiktionary (CC BY-SA 4.0), Morph-it! (CC BY-SA 2.0), WordNet (Princeton University), SCOWL (Kevin Atkinson) and CMUdict. The drawings are Fluent Emoji, by Microsoft (MIT). This program is not made or endorsed by the game's publisher.
help-kaleidos-examples =
    kaleidos play
    kaleidos host
    kaleidos draw --timer
    kaleidos score round3/*.txt

help-play = Lead a whole game on a terminal
help-play-details = It asks who plays, then for each round draws a letter, runs the hourglass, gathers the sheets, holds the vote, closes the round and shows the standings. Lists can be read aloud, typed in turn or dropped in as files. Between rounds, players can join, rest or be renamed, and any round can be gone back to. All is kept in the game's folder, so after Ctrl-C it goes on from where it stopped.
help-play-examples =
    kaleidos play
    kaleidos -C soiree play

help-host = Lead a game in which everyone types on their own phone
help-host-details =
    It shows a QR code. Players on the same Wi-Fi scan it and play in their browser, with nothing to install and no internet. Their words are saved as the ordinary sheets of the game's folder, so the other commands work as ever. After a stop it goes on from where it was, at the same address.

    This is plain HTTP, for a network that you trust. In a pipe it prints one line of JSON, with the players' address and the big screen's, and serves until it is stopped.
help-host-examples =
    kaleidos host
    kaleidos -C soiree host --pictures ~/Pictures/attic
    kaleidos host --bind 127.0.0.1 --port 0 > addresses.json
help-host-port = The port; 0 takes any [default: the last run's, else 8642, else any]
help-host-bind = Listen on this address of the computer only [default: all of them]
help-host-name = What phones call this computer, such as laptop.local [default: its address]
help-host-pictures = Where the pictures come from: built-in, box, or a folder of JPEG, PNG and WebP images [default: the game's, or built-in for a new one]

help-new = Write a commented kaleidos.toml for a new game
help-new-details = It never overwrites one, and no other command needs one.
help-new-examples =
    kaleidos new soiree --players Alice,Bruno,Chloé --rounds 5 --without KWXYZ
    kaleidos new table1 --seed 42 --team Rouges=Alice,Bruno --team Bleus=Chloé,David
help-new-game = The game's folder, which is made if need be [default: the current one]
help-new-players = Who plays; a sheet from anyone else is then an error

help-players = List the players, or add, rest, bring back or rename one
help-players-details =
    Nobody is awaited or warned about in a round that they were not there for, and their past points stay. A change holds from the round in hand if it still can, or else from the next. A sheet always counts, even from someone who is away.

    In a tournament's folder, a change reaches every heat that is not finished, and a newcomer sits at the smallest table of each. In a heat's folder, it holds from that heat on. A rename reaches all the heats.
help-players-examples =
    kaleidos players
    kaleidos players --add Tonton --team Rouges
    kaleidos players --away Mamie
    kaleidos players --back Mamie
    kaleidos players --rename Alcie Alice
help-players-add = A player who joins the game; may be repeated
help-players-team = With --add, their team; it is made if need be
help-players-away = A player who stops, for a while or for good; may be repeated
help-players-back = A player who plays again; may be repeated
help-players-rename = Change a name on its sheets, rulings and team, everywhere or nowhere. Onto another player, it joins the two

help-draw = Draw a fresh letter, and open the next round's folder
help-draw-details =
    The letters of earlier rounds are left out. In a pipe, it prints the bare letter.

    In the folder of a heat that seat made, it draws one letter for every table.
help-draw-examples =
    kaleidos draw --timer
    kaleidos draw --without KWXYZ --seed 42
    kaleidos draw --letter C --picture 4
    kaleidos draw --again --round 1 --letter B
help-draw-letter = Record a card from the real box instead of drawing one
help-draw-confirm = With --letter, stand by it even if most entries start with another
help-draw-picture = Record which of the table's own pictures is used, and make none
help-draw-again = Replace the last used round's letter; once that is played, this needs --letter
help-draw-round = With --again, the round whose letter to replace
help-draw-dry-run = Write nothing
help-draw-timer = Count in, then show the letter and start the hourglass together

help-picture = Open a round's picture, print it, or list its things
help-picture-details = In a game with built-in pictures, each draw makes one. In a pipe, this prints the file's path. With --format html it gives a page to print, with the picture and blank sheets; any other format lists the things.
help-picture-examples =
    kaleidos picture
    kaleidos picture --format html > print.html
    kaleidos picture --round 2 --things
help-picture-round = The round [default: the last that was drawn]
help-picture-things = List what is in the picture, which gives the answers away

help-timer = Turn the hourglass
help-timer-details = On a terminal it fills the screen and rings at the end. Space pauses it, r turns it again and q stops it. In a pipe it prints plain lines.
help-timer-examples =
    kaleidos timer
    kaleidos timer 1m30
    kaleidos timer 45s --flips 2
help-timer-seconds = How long it runs: 60, 90s, 1m30 or 2:00 [default: the settings', else 60]
help-timer-flips = Run it this many times in all

help-enter = Type in a player's sheet, at a prompt or from standard input
help-enter-details = At a prompt, it takes one word a line, lets you correct them, and leaves nothing on the screen for the next player. A sheet that is changed is first copied to a hidden .bak file beside it.
help-enter-examples =
    kaleidos enter Alice
    echo "chat, chien, cheval" | kaleidos enter Bruno --round 3
    echo clou | kaleidos enter Bruno --add
help-enter-player = Whose sheet it is
help-enter-add = Add to the player's sheet
help-enter-force = Replace the player's sheet

help-import = Split a spreadsheet, a form's export or pasted chat into sheets
help-import-details =
    It reads CSV, .xlsx and .ods, with a column a player under a header of names, or with a row a player as a form exports it. It also reads chat from WhatsApp, Telegram, Discord, Zoom, Teams and Meet, and lines such as "[20:01] Alice: chat, chien". It writes all the sheets or none.

    In the folder of a heat that seat made, it sends each name's words to its table.
help-import-examples =
    kaleidos import answers.xlsx --dry-run
    kaleidos import form.csv --round 2 --keep last
    kaleidos import form.csv --team-column Team
    kaleidos import - --shape chat < chat.txt
help-import-file = The file, or - for standard input
help-import-dry-run = Print who would get which words, and write nothing
help-import-keep = Of several rows or columns for one name, take the latest, or join them all
help-import-force = Replace sheets that exist already, and let --team-column change a player's team
help-import-shape = A column a player, a row a player, or chat lines [default: detected]
help-import-name-column = With a row a player, the column of names, by title or number
help-import-words-columns = With a row a player, a column of words, by title or number; may be repeated
help-import-team-column = With a row a player, the column that names each one's team, by title or number
help-import-players = A name that is a player's, though it looks like a word or has no time stamp; may be repeated
help-import-me = The player whom a chat calls "You" or "Me"

help-score = Score a round: its points, the running totals and the open questions
help-score-details = Sheets in a round folder belong to that round, and its game supplies the settings and the earlier rounds. Sheets in no round folder join the one round named with them, or else make a round of their own. Nothing is written.
help-score-examples =
    kaleidos score
    kaleidos score round3/*.txt
    kaleidos score --round 3 --words --format csv
    kaleidos score --words --format html > slips.html
    kaleidos score --player Alice --words
help-score-round = The round, by its number
help-score-words = Show every word, its points and why; on a page, as one slip a player
help-score-player = Show only this player's part of the result

help-vote = Go through a round's open questions, or record one ruling
help-vote-details =
    With no ruling given, it asks each question at the terminal and saves each answer at once. Rulings are kept in the round's round.toml. One replaces an earlier one on the same words, and one that contradicts any other is refused.

    In the folder of a heat that seat made, each question is asked once for all the tables, and a ruling goes to those that have the word.
help-vote-examples =
    kaleidos vote
    kaleidos vote round3 --same girafe giraffe
    kaleidos vote round3 --same pin pain --player Léo
    kaleidos vote round3 --accept dragon --for 3 --against 1
    kaleidos vote round3 --accept plume --player Alice --uses 2
    kaleidos vote --phrases own
    kaleidos vote --round 3 --suggested
help-vote-round = The round, by its number
help-vote-same = These two are one word
help-vote-different = These are two words; this also splits an automatic merge, or one word by its notes in brackets
help-vote-accept = This word counts, whatever its letter; with a note in brackets, that entry alone
help-vote-reject = This word does not count; with a note in brackets, that entry alone
help-vote-forget = Drop the rulings that name this word
help-vote-suggested = Follow the suggestions until no question is open
help-vote-phrases = For the whole game, a more precise name such as "wooden spoon" is a word of its own, or counts as its head, "spoon"
help-vote-player = Rule on this player's word only; of two words that they both wrote, on the first
help-vote-uses = With --accept and --player, how many times the word counts on that sheet
help-vote-pro = Hands for the ruling as written; the larger side wins, and a tie never earns points
help-vote-against = Hands against it

help-close = Close a round, so that it counts as it is
help-close-details =
    A closed round counts even if nobody has a word. Whoever has no sheet in it was absent: they score 0, with no warning, and --strict does not fail. A late sheet or ruling still counts. A round cannot be closed while a question is open in it.

    In the folder of a heat that seat made, it closes the round at every table, or at none.
help-close-examples =
    kaleidos close
    kaleidos close --round 2 --reopen
help-close-reopen = Open it again, and wait for its missing sheets

help-standings = Show every round's points, the totals, the teams, and who leads or has won
help-standings-details = Equal totals share a rank. A page adds a chart, some honours and each round's words. Nothing is written.
help-standings-examples =
    kaleidos standings
    kaleidos standings soiree --excel > soiree.csv
    kaleidos standings soiree --format html > soiree.html
    kaleidos standings --team Rouges=Alice,Bruno --team Bleus=Chloé,David
help-standings-game = The game's folder [default: the current one]

help-seat = Seat a tournament's players at tables, heat after heat
help-seat-details =
    It makes a game for each table, in DIR/heat1/table1 and so on, and prints who sits where. There are as few tables as can be, and their sizes differ by one at the most. Nobody meets twice if it finds a way. Every table of a heat draws the same letters, and no letter comes again while the deck lasts.

    It never overwrites a plan. With DIR alone, it prints the plan that is there.
help-seat-examples =
    kaleidos seat cup --players-file names.txt --table-size 4 --heats 3 --rounds 5
    kaleidos seat cup --format html > plan.html
    kaleidos seat cup --letters
    kaleidos seat cup --next --by rank --add Tonton --drop Mamie
help-seat-tournament = The tournament's folder, which is made if need be
help-seat-players = Who plays
help-seat-players-file = A file with one name a line, or - for standard input
help-seat-table-size = The most players at a table
help-seat-heats = How many heats to seat [default: 1]
help-seat-next = Add one heat, with the last one's players and settings unless flags change them
help-seat-by = With --next: the fewest repeats, or the leaders at table 1 [default: repeats]
help-seat-add = With --next, a player who joins; may be repeated
help-seat-drop = With --next, a player who leaves; may be repeated
help-seat-letters = Print each heat's letters instead of the plan

help-tournament = Rank players over several games
help-tournament-details =
    Raw points do not compare between tables, since more opponents leave fewer unique words. So each game also gives a player a place (the opponents beaten and half of those tied, over all opponents) and a share (their total over the table's mean). Each is summed over the games, and the other two break a tie.

    Games that have not begun are left out, and each heat gets a column. Nothing is written.
help-tournament-examples =
    kaleidos tournament cup
    kaleidos tournament cup --format html > cup.html
    kaleidos tournament table1 table2 --rank-by share --excel > ranking.csv
    kaleidos tournament cup --detail --strict
help-tournament-games = The games' folders, or folders that have games below them
help-tournament-rank-by = What ranks the players first
help-tournament-detail = Show what each game gave each player
help-tournament-words = List every word of every game, with its points; as a page, a slip for each player

help-compare = Say whether two words are the same, different, or for the table to judge
help-compare-details = This is the verdict that score gives on the two words alone, with its reason.
help-compare-examples =
    kaleidos compare cheval chevaux
    kaleidos compare glass glasses --lang en
    kaleidos compare --pairs pairs.tsv --format csv
help-compare-a = A word
help-compare-b = Another word
help-compare-pairs = A file with two words a line, quoted or not, and a tab between them, or - for standard input
help-compare-format = How to print the result [default: table]

help-completions = Print a script that completes commands and flags in a shell
help-completions-examples =
    kaleidos completions bash > ~/.local/share/bash-completion/completions/kaleidos
    kaleidos completions zsh > ~/.zfunc/_kaleidos
    kaleidos completions fish > ~/.config/fish/completions/kaleidos.fish
    kaleidos completions powershell >> $PROFILE
help-completions-shell = The shell

help-man = Print the main man page, or write all the pages to a folder
help-man-examples =
    kaleidos man | man -l -
    kaleidos man --out pages
help-man-out = Write every page to this folder, which is made if need be

help-help = Print this message or the help of the given subcommand(s)

help-flag-folder = Change to this folder first
help-flag-round = The round [default: the last used one]
help-flag-paths = Sheets or round folders [default: the last played round]
help-flag-letter = The round's letter [default: round.toml's, else the initial of most entries]
help-flag-lang = The language of the words [default: the settings', else detected]
help-flag-points = Points for a unique and for a shared word [default: 3,1]
help-flag-teams = A team and its members; give it once for each team
help-flag-without = Letters to take out of the deck, such as KWXYZ
help-flag-seed = The same seed and deck give the same letters, on every system and release
help-flag-rounds = How many rounds make the game [default: 10]
help-flag-seconds = How long the hourglass runs [default: 60]
help-flag-phrases = Whether a more precise name, such as "wooden spoon", is a word of its own or counts as its head, "spoon" [default: the vote asks]
help-flag-pictures = Where the pictures come from: built-in, box, or a folder of JPEG, PNG and WebP images [default: box]
help-flag-strict = Exit with 3 if the result is provisional, a sheet is missing, or a tournament's games differ
help-flag-format = How to print the result [default: table]
help-flag-excel = CSV as French Excel expects it: a byte order mark, semicolons and decimal commas
help-flag-delimiter = CSV with this delimiter: one character, or "tab"

help-parser-help = Print help
help-parser-help-short = Print help (see more with '--help')
help-parser-help-long = Print help (see a summary with '-h')
help-parser-version = Print version
help-heading-usage = Usage:
help-heading-examples = Examples:
# The parser adds the colon to these three.
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options

help-value-command = COMMAND
help-value-a = A
help-value-addr = ADDR
help-value-b = B
help-value-char = CHAR
help-value-column = COLUMN
help-value-dir = DIR
help-value-file = FILE
help-value-format = FORMAT
help-value-host = HOST
help-value-key = KEY
help-value-lang = LANG
help-value-letter = LETTER
help-value-letters = LETTERS
help-value-n = N
help-value-name = NAME
help-value-new = NEW
help-value-old = OLD
help-value-order = ORDER
help-value-picture = PICTURE
help-value-source = SOURCE
help-value-player = PLAYER
help-value-rule = RULE
help-value-seed = SEED
help-value-shape = SHAPE
help-value-shared = SHARED
help-value-shell = SHELL
help-value-team = TEAM
help-value-time = TIME
help-value-unique = UNIQUE
help-value-which = WHICH
help-value-word = WORD
