//! Reads a spreadsheet with a column a player, or a form's export with a row a player.

use super::{Import, Options, Part, Shape};
use crate::problem::ImportFault;
use crate::sheet::grid::Row;
use crate::sheet::heading::{NAME_TITLES, WORD_TITLES, words};
use crate::sheet::spaced::commonest_initial;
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
    // A row of one cell above the first wider row is a title.
    let widest = rows.iter().position(|row| row.filled().count() > 1);
    let (titles, table) = rows.split_at(widest.unwrap_or(0));
    let shape = shape.or_else(|| widest.and_then(|_| guess(table, lang))).ok_or(ImportFault::UnclearShape)?;
    let mut import = if shape == Shape::Rows { by_rows(table, options)? } else { by_columns(table)? };
    import.skipped.splice(..0, titles.iter().flat_map(Row::filled).map(|(_, title)| title.to_owned()));
    Ok((import, shape))
}

fn is_titled(cell: &str, titles: &[&str]) -> bool {
    words(cell).iter().any(|word| titles.contains(&word.as_str()))
}

/// `Joueur 2` is a player; `Joueur` heads a column of them.
fn heads_names(cell: &str) -> bool {
    is_titled(cell, &NAME_TITLES)
        && !cell.contains(|c: char| c.is_ascii_digit())
        && !is_titled(cell, &WORD_TITLES)
}

/// A time stamp, a serial number or a score.
fn is_figure(cell: &str) -> bool {
    let letters = words(cell).into_iter().filter(|word| !word.contains(|c: char| c.is_ascii_digit()));
    cell.starts_with(|c: char| c.is_ascii_digit())
        && letters
            .into_iter()
            .all(|word| ["am", "pm", "utc", "gmt", "cet", "cest", "z"].contains(&word.as_str()))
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
        || header.filled().any(|(_, cell)| {
            heads_names(cell)
                || is_titled(cell, &["mots", "words", "reponses", "answers"]) && words(cell).len() == 1
        })
    {
        return Some(Shape::Rows);
    }
    // A first row that holds answers is no header, and nothing then tells rows from columns.
    let letter =
        commonest_initial(table.iter().flat_map(Row::filled).map(|(_, cell)| cell)).map(|(letter, _)| letter);
    let mut vocabulary = Vocabulary::default();
    let mut is_answer = |cell: &str| {
        let word = vocabulary.word(cell.split([',', ';', '\n']).next().unwrap_or(cell), lang);
        word.initial() == letter
            && (word.is_noun_as_typed()
                || cell.starts_with(char::is_lowercase) && word.is_common()
                || cell.contains([',', '\n']))
    };
    let later: Vec<_> = header.filled().skip(1).map(|(_, cell)| is_answer(cell)).collect();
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
    for (row, (at, cell)) in body.iter().flat_map(|row| row.filled().map(move |cell| (row, cell))) {
        if header.cell(at).is_empty() && !is_figure(cell) {
            return Err(ImportFault::Nameless { line: row.line, text: cell.to_owned() });
        }
        texts[at] += &format!("{cell}\n");
    }
    for (at, name) in header.filled() {
        let text = std::mem::take(&mut texts[at]);
        let is_numbering = !text.is_empty() && text.lines().all(|cell| !cell.contains(char::is_alphabetic));
        if !is_numbering {
            import.sheets.push(Part { name: name.to_owned(), text, position: at + 1 });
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
    column(body, at)
        .any(|cell| !is_figure(cell) && !cell.contains('@') && !["anonymous", "anonyme"].contains(&cell))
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
            let is_list =
                |at: usize| heads_words(at) || column(body, at).any(|cell| cell.contains([',', ';', '\n']));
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
    }
    if answers.is_empty() { Err(unclear()) } else { Ok((names, answers)) }
}
