//! Reads a spreadsheet with a column a player, or a form's export with a row a player.

use super::{Import, Options, Part, Shape};
use crate::problem::ImportFault;
use crate::sheet::grid::Row;
use crate::sheet::heading::{self, NAME_TITLES, WORD_TITLES, words};
use crate::sheet::spaced::{commonest_initial, leading_words};
use crate::words::{Lang, Vocabulary};

pub fn split(
    rows: &[Row],
    shape: Option<Shape>,
    options: &Options,
    lang: Lang,
) -> Result<(Import, Shape), ImportFault> {
    if rows.is_empty() {
        return Err(ImportFault::Empty);
    }
    // Above the header may stand a title, or a field such as `Lettre;C`.
    let is_field = |row: &Row| {
        row.filled().count() == 2
            && row.filled().all(|(at, cell)| {
                if at == 0 {
                    heading::is_field(cell) && !heads_names(cell)
                        || heading::words(cell) == ["manche"]
                        || heading::words(cell) == ["round"]
                } else {
                    cell.len() <= 2 || is_figure(cell)
                }
            })
    };
    let header = rows.iter().position(|row| row.filled().count() > 1 && !is_field(row));
    let (titles, table) = rows.split_at(header.unwrap_or(0));
    let shape = shape.or_else(|| header.and_then(|_| guess(table, lang))).ok_or(ImportFault::UnclearShape)?;
    let mut import = if shape == Shape::Rows { by_rows(table, options)? } else { by_columns(table)? };
    import.skipped.splice(..0, titles.iter().flat_map(Row::filled).map(|(_, title)| title.to_owned()));
    Ok((import, shape))
}

fn is_titled(cell: &str, titles: &[&str]) -> bool {
    words(cell).iter().any(|word| titles.contains(&word.as_str()))
}

/// `Joueur` and `Who are you?` head a column of players; `Joueur 2` is one of them, and
/// `Name all that you see` heads their words.
fn heads_names(cell: &str) -> bool {
    let words = words(cell);
    let asks_for_name = |at: usize| NAME_TITLES.contains(&words[at].as_str()) && (at > 0 || words.len() <= 3);
    let is_one_player = words.last().is_some_and(|last| last.len() == 1 || is_figure(last));
    ((0..words.len()).any(asks_for_name)
        || words.first().is_some_and(|first| first == "qui" || first == "who"))
        && !is_one_player
        && !is_titled(cell, &WORD_TITLES)
        && !is_list(cell)
}

/// A time stamp, a serial number or a score.
fn is_figure(cell: &str) -> bool {
    let is_zone = |word: &str| {
        word.len() <= 4 && (word.chars().all(char::is_uppercase) || ["am", "pm", "h"].contains(&word))
    };
    cell.starts_with(|c: char| c.is_ascii_digit()) && cell.split(|c: char| !c.is_alphabetic()).all(is_zone)
}

fn is_list(cell: &str) -> bool {
    cell.contains([',', ';', '\n']) || !leading_words(cell).is_empty()
}

fn column(rows: &[Row], column: usize) -> impl Iterator<Item = &str> + Clone {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

fn guess(table: &[Row], lang: Lang) -> Option<Shape> {
    let (header, body) = table.split_first()?;
    let is_stamp = |cell: &str| is_figure(cell) && cell.len() >= 5 && cell.contains([':', '/', '-', '.']);
    let has_stamps = header
        .filled()
        .take(8)
        .any(|(at, _)| column(body, at).next().is_some() && column(body, at).all(is_stamp));
    if has_stamps
        || header.filled().take(MOST_COLUMNS).filter(|&(at, _)| holds_words(body, at)).any(|(_, cell)| {
            heads_names(cell)
                || is_titled(cell, &["mots", "words", "reponses", "answers"]) && words(cell).len() == 1
        })
    {
        return Some(Shape::Rows);
    }
    // A first row that holds answers is no header, and nothing then tells rows from columns.
    let letter = commonest_initial(
        body.iter().flat_map(Row::filled).flat_map(|(_, cell)| cell.split([',', ' ', '\n'])),
    )
    .map(|(letter, _)| letter);
    let mut vocabulary = Vocabulary::default();
    let mut is_answer = |cell: &str| {
        let word = vocabulary.word(cell.split([',', ';', '\n', ' ']).next().unwrap_or(cell), lang);
        word.initial() == letter
            && (word.is_noun_as_typed()
                || cell.starts_with(char::is_lowercase) && word.is_common()
                || is_list(cell))
    };
    let later: Vec<_> = header.filled().skip(1).take(MOST_COLUMNS).map(|(_, cell)| is_answer(cell)).collect();
    let first_is_answer = header.filled().take(1).any(|(_, cell)| is_answer(cell));
    let first_column_has_letter = body.iter().any(|row| {
        commonest_initial(row.filled().take(1).map(|(_, cell)| cell)).map(|(first, _)| first) == letter
    });
    let mostly_answers = later.iter().filter(|&&is_answer| is_answer).count() * 2 > later.len();
    let is_headless = mostly_answers && (first_is_answer || !first_column_has_letter || later.len() > 1);
    (!body.is_empty() && !is_headless).then_some(Shape::Columns)
}

fn by_columns(table: &[Row]) -> Result<Import, ImportFault> {
    let mut import = Import::default();
    let Some((header, body)) = table.split_first() else { return Ok(import) };
    let mut texts = vec![String::new(); width(table)];
    let is_total = |row: &&Row| {
        row.filled().all(|(_, cell)| is_figure(cell) || words(cell) == ["total"])
            && row.filled().any(|(_, cell)| !is_figure(cell))
            && row.filled().count() > 1
    };
    for (row, (at, cell)) in
        body.iter().filter(|row| !is_total(row)).flat_map(|row| row.filled().map(move |cell| (row, cell)))
    {
        if header.cell(at).is_empty() && !is_figure(cell) {
            return Err(ImportFault::Nameless { line: row.line, text: cell.to_owned() });
        }
        texts[at] += &format!("{cell}\n");
    }
    for (at, name) in header.filled() {
        let text = std::mem::take(&mut texts[at]);
        let is_label = heads_names(name) || heading::is_title(name) || !name.contains(char::is_alphabetic);
        let is_numbering = if text.is_empty() {
            is_label
        } else {
            text.lines().all(|cell| !cell.contains(char::is_alphabetic))
        };
        if !is_numbering {
            import.sheets.push(Part {
                name: name.trim_end_matches([':', ' ']).to_owned(),
                text,
                position: at + 1,
            });
        }
    }
    Ok(import)
}

fn by_rows(table: &[Row], options: &Options) -> Result<Import, ImportFault> {
    let mut import = Import::default();
    let Some((first, others)) = table.split_first() else { return Ok(import) };
    let is_named = |cell: &str| {
        options.name_column.iter().chain(&options.words_columns).any(|name| words(name) == words(cell))
    };
    let heads = |(at, cell): (usize, &str)| {
        let over_figures =
            !is_figure(cell) && column(others, at).next().is_some() && column(others, at).all(is_figure);
        over_figures
            || heads_names(cell)
            || is_named(cell)
            || (is_titled(cell, &WORD_TITLES) && !cell.contains([',', '\n']))
    };
    let has_header = first.filled().take(MOST_COLUMNS).any(heads);
    let body = if has_header { others } else { table };
    let (names, answers) = choose_columns(first, has_header, body, options)?;
    let is_lost = |&(at, _): &(usize, &str)| at != names && !answers.contains(&at) && holds_words(body, at);
    import
        .skipped
        .extend(first.filled().take(MOST_COLUMNS).filter(is_lost).map(|(_, title)| title.to_owned()));
    // A bare table's first player may have written `liste`, and been taken for the header.
    if has_header
        && !heads_names(first.cell(names))
        && !is_named(first.cell(names))
        && first.filled().count() <= answers.len() + 1
    {
        import.skipped.push(first.cell(names).to_owned());
    }
    // Unquoted commas spill a list past the last column.
    let spills = !has_header || answers.contains(&(first.cells.len() - 1));
    for row in body {
        let cells = row
            .filled()
            .filter(|(at, _)| if *at < first.cells.len() { answers.contains(at) } else { spills });
        let text: String = cells.map(|(_, cell)| format!("{cell}\n")).collect();
        let stray = row.filled().find(|&(at, _)| at >= first.cells.len() && !spills).map(|(_, cell)| cell);
        match (row.cell(names), stray.or(text.lines().next())) {
            ("", None) => {}
            (name, Some(text)) if name.is_empty() || stray.is_some() => {
                return Err(ImportFault::Nameless { line: row.line, text: text.to_owned() });
            }
            (name, _) => import.sheets.push(Part { name: name.to_owned(), text, position: row.line }),
        }
    }
    Ok(import)
}

/// No form has more columns than a sheet has entries.
const MOST_COLUMNS: usize = crate::sheet::MOST_ENTRIES;

/// Whether a column holds more than figures and e-mail addresses.
fn holds_words(body: &[Row], at: usize) -> bool {
    column(body, at).any(|cell| {
        !is_figure(cell) && !cell.contains('@') && !["anonymous", "anonyme", "Total"].contains(&cell)
    })
}

/// The column of names and the columns of words.
fn choose_columns(
    first: &Row,
    has_header: bool,
    body: &[Row],
    options: &Options,
) -> Result<(usize, Vec<usize>), ImportFault> {
    let headers = || first.cells.clone();
    let find = |wanted: &String| {
        let by_number = || {
            wanted
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1))
                .filter(|&at| at < first.cells.len())
        };
        let by_header = first.cells.iter().position(|cell| words(cell) == words(wanted));
        by_header
            .or_else(by_number)
            .ok_or_else(|| ImportFault::NoSuchColumn { column: wanted.clone(), headers: headers() })
    };
    let mut answers = options.words_columns.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    let titled = |at: usize, is_title: &dyn Fn(&str) -> bool| has_header && is_title(first.cell(at));
    let heads_words = |at: usize| titled(at, &|cell| is_titled(cell, &WORD_TITLES));
    let mut free: Vec<_> = (0..first.cells.len().min(MOST_COLUMNS))
        .filter(|&at| !answers.contains(&at) && (heads_words(at) || holds_words(body, at)))
        .collect();
    let unclear = || ImportFault::UnclearColumns { headers: headers() };
    let names = match (
        &options.name_column,
        &free.iter().copied().filter(|&at| titled(at, &heads_names)).collect::<Vec<_>>()[..],
    ) {
        (Some(wanted), _) => find(wanted)?,
        (None, &[only]) => only,
        (None, []) => {
            // Names are the one column that holds no list, or else the first of a bare table.
            let is_list = |at: usize| heads_words(at) || column(body, at).any(is_list);
            match free.iter().copied().filter(|&at| !is_list(at)).collect::<Vec<_>>()[..] {
                [only] => only,
                [first, ..] if !has_header => first,
                _ => return Err(unclear()),
            }
        }
        _ => return Err(unclear()),
    };
    free.retain(|&at| at != names);
    if answers.is_empty() {
        answers =
            free.iter().copied().filter(|&at| heads_words(at) || !has_header || free.len() == 1).collect();
        // A column a round is not to be poured into one.
        if answers.iter().filter(|&&at| titled(at, &heading::names_round)).count() > 1 {
            return Err(unclear());
        }
    }
    if answers.is_empty() { Err(unclear()) } else { Ok((names, answers)) }
}
