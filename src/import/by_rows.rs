//! Reads a form's export, with a row a player.

use foldhash::HashSet;

use super::columns::{
    self, MOST_FIELDS, heads_names, heads_other_names, holds_only, holds_words, is_aside, is_figure, is_list,
    is_titled,
};
use super::repeats::Submission;
use super::{Context, Import, Options, Part, rounds, stamp};
use crate::problem::ImportFault;
use crate::sheet::delimited::with_notes_whole;
use crate::sheet::grid::Row;
use crate::sheet::heading::{self, WORD_TITLES, words};
use crate::sheet::printable;
use crate::words::Keywords;

/// Of a form's several times, the one at which it was sent.
static SENT_TITLES: Keywords = Keywords::named("sent-columns");
static EXAMPLES: Keywords = Keywords::named("example");

struct Form<'a> {
    first: &'a Row,
    has_header: bool,
    body: &'a [Row],
    width: usize,
}

/// Which columns hold what.
struct FormColumns {
    names: usize,
    answers: Vec<usize>,
    teams: Option<usize>,
}

pub fn read(
    table: &[Row],
    options: &Options,
    context: &mut Context,
    import: &mut Import,
) -> Result<Vec<Submission>, ImportFault> {
    let Some((first, others)) = table.split_first() else { return Ok(Vec::new()) };
    let is_named = |cell: &str| options.columns().any(|name| words(name) == words(cell));
    let heads = |(at, cell): (usize, &str)| {
        (!is_figure(cell) && holds_only(others, at, is_figure))
            || heads_names(cell)
            || is_named(cell)
            || (is_titled(cell, &WORD_TITLES) && !cell.contains([',', '\n']))
    };
    let has_header = first.filled().take(MOST_FIELDS).any(heads);
    let width = if has_header {
        first.cells.len()
    } else {
        table.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    };
    let form = Form { first, has_header, body: if has_header { others } else { table }, width };
    let chosen = form.choose(options, context)?;

    let is_used = |at: usize| at == chosen.names || chosen.answers.contains(&at) || Some(at) == chosen.teams;
    for at in (0..width.min(MOST_FIELDS)).filter(|&at| !is_used(at) && holds_words(form.body, at)) {
        import.skipped.extend(columns::cells(table, at).next().map(str::to_owned));
    }
    // A bare table's first player may have written `liste`, and been taken for the header.
    let title = first.cell(chosen.names);
    if has_header
        && !heads_names(title)
        && !is_named(title)
        && first.filled().count() <= chosen.answers.len() + 1
    {
        import.skipped.push(title.to_owned());
    }
    let mut submissions = Vec::new();
    for (row, instant) in form.body.iter().zip(form.instants()) {
        let name = row.cell(chosen.names);
        let first = row.texts().next().unwrap_or_default();
        let is_sums = columns::heads_sums(first) && (name.is_empty() || name == first);
        let is_example = EXAMPLES.has(&words(name).concat());
        if (is_sums || is_example) && !context.knows(name) {
            import.skipped.push(if is_sums { first } else { name }.to_owned());
            continue;
        }
        let part = form.part(row, &chosen)?;
        submissions.extend(part.map(|part| Submission { part, position: row.line, instant }));
    }
    Ok(submissions)
}

impl Form<'_> {
    fn title(&self, at: usize) -> &str {
        if self.has_header { self.first.cell(at) } else { "" }
    }

    /// Nothing, for a row with neither a name nor a word.
    fn part(&self, row: &Row, chosen: &FormColumns) -> Result<Option<Part>, ImportFault> {
        let nameless = |text: &str| ImportFault::Nameless { line: row.line, text: text.to_owned() };
        // Unquoted commas spill a list past the last column.
        let spills = chosen.answers.last().is_some_and(|&last| last + 1 >= self.width.min(MOST_FIELDS));
        let is_answer = |at: usize| {
            chosen.answers.binary_search(&at).is_ok() || (spills && at >= self.width.min(MOST_FIELDS))
        };
        if let Some((_, stray)) = row.filled().find(|&(at, _)| at >= self.width && !spills) {
            return Err(nameless(stray));
        }
        let cells = with_notes_whole(row.filled().filter(|&(at, _)| is_answer(at)).map(|(_, cell)| cell));
        match (row.cell(chosen.names), cells.first()) {
            ("", None) => Ok(None),
            ("", Some(text)) => Err(nameless(text)),
            (name, _) => {
                let team = chosen
                    .teams
                    .map(|at| printable(row.cell(at)).trim().to_owned())
                    .filter(|team| !team.is_empty());
                Ok(Some(Part {
                    name: name.to_owned(),
                    text: cells.iter().map(|cell| format!("{cell}\n")).collect(),
                    team,
                }))
            }
        }
    }

    /// When each row was sent, where a column says.
    fn instants(&self) -> Vec<Option<i64>> {
        let is_time = |cell: &str| stamp::instants(&[cell])[0].is_some();
        let is_timed = |&at: &usize| {
            !is_aside(self.title(at)) && columns::cells(self.body, at).next().is_some_and(is_time)
        };
        let timed: Vec<_> = (0..self.width.min(MOST_FIELDS)).filter(is_timed).collect();
        // A count of five figures may be a serial number, so a column of written times comes first.
        let rank = |&at: &usize| {
            let is_written = columns::cells(self.body, at).next().is_some_and(stamp::Stamp::is_timed);
            (!is_written, !is_titled(self.title(at), &SENT_TITLES))
        };
        let column = timed.into_iter().min_by_key(rank);
        let cells: Vec<_> = self.body.iter().map(|row| column.map_or("", |at| row.cell(at))).collect();
        stamp::instants(&cells)
    }

    /// The column with this title, or this number from 1.
    fn find(&self, wanted: &str) -> Result<usize, ImportFault> {
        let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < self.width);
        let by_title = self.first.cells.iter().position(|cell| words(cell) == words(wanted));
        let missing =
            || ImportFault::NoSuchColumn { column: wanted.to_owned(), headers: self.first.cells.clone() };
        by_title.or_else(by_number).ok_or_else(missing)
    }

    fn choose(&self, options: &Options, context: &mut Context) -> Result<FormColumns, ImportFault> {
        let unclear = || ImportFault::UnclearColumns { headers: self.first.cells.clone() };
        let teams = options.team_column.as_ref().map(|wanted| self.find(wanted)).transpose()?;
        let mut answers =
            options.words_columns.iter().map(|wanted| self.find(wanted)).collect::<Result<Vec<_>, _>>()?;
        let heads_words =
            |at: usize| is_titled(self.title(at), &WORD_TITLES) || heading::names_round(self.title(at));
        let mut free: Vec<_> = (0..self.width.min(MOST_FIELDS))
            .filter(|&at| !answers.contains(&at) && Some(at) != teams && !is_aside(self.title(at)))
            .filter(|&at| heads_words(at) || holds_words(self.body, at))
            .collect();
        let names = match &options.name_column {
            Some(wanted) => self.find(wanted)?,
            None => self.names_among(&free, heads_words).ok_or_else(unclear)?,
        };
        free.retain(|&at| at != names && (heads_words(at) || !heads_other_names(self.title(at))));
        if answers.is_empty() {
            answers = free
                .iter()
                .copied()
                .filter(|&at| heads_words(at) || !self.has_header || free.len() == 1)
                .collect();
            self.narrow(&mut answers, context);
        }
        answers.sort_unstable();
        if answers.is_empty() { Err(unclear()) } else { Ok(FormColumns { names, answers, teams }) }
    }

    /// Of several columns whose titles speak of words, keeps those that hold this round's.
    fn narrow(&self, answers: &mut Vec<usize>, context: &mut Context) {
        if answers.iter().filter(|&&at| heading::names_round(self.title(at))).count() > 1 {
            answers.retain(|&at| rounds::named_in(self.title(at)) == Some(context.round));
        }
        // `Mot 1` and `Mot 2` go together, where `Un mot pour l'organisateur ?` is another question.
        let stem = |at: usize| self.title(at).replace(|c: char| !c.is_alphabetic(), "").to_lowercase();
        let mut holds_answers = |at: usize| {
            let count = columns::cells(self.body, at).filter(|cell| context.has_answers(cell)).count();
            2 * count > columns::cells(self.body, at).count()
        };
        let stems: HashSet<_> = answers.iter().filter(|&&at| holds_answers(at)).map(|&at| stem(at)).collect();
        if !stems.is_empty() {
            answers.retain(|&at| stems.contains(&stem(at)));
        }
    }

    fn names_among(&self, free: &[usize], heads_words: impl Fn(usize) -> bool) -> Option<usize> {
        let mut titled: Vec<_> = free.iter().copied().filter(|&at| heads_names(self.title(at))).collect();
        if titled.len() > 1 {
            titled.retain(|&at| !heads_other_names(self.title(at)));
        }
        match titled[..] {
            [only] => return Some(only),
            [_, _, ..] => return None,
            [] => {}
        }
        // Names are the one column that holds no list, or else the first of a bare table.
        let holds_lists = |at: usize| heads_words(at) || columns::cells(self.body, at).any(is_list);
        match free.iter().copied().filter(|&at| !holds_lists(at)).collect::<Vec<_>>()[..] {
            [only] => Some(only),
            [first, ..] if !self.has_header => Some(first),
            _ => None,
        }
    }
}
