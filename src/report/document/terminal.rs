//! A document as text for a terminal, in 80 columns. It has no chart and no honours.

use std::ops::RangeInclusive;

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, ContentLineStyle, LineStyle, TableStyle, Width,
};
use unicode_width::UnicodeWidthStr;

use super::table::{Column, Table};
use super::{Block, Document, Item, List, Part, Question};
use crate::report::layout::{GAP, bar, hang, hang_list, padded, shortened, wrap};
use crate::report::{Styling, WIDTH};

/// A longer name is wrapped.
const NAME_WIDTH: usize = 20;
/// How wide the longest bar may be.
const BARS: RangeInclusive<usize> = 8..=24;

impl Document<'_> {
    pub fn terminal(&self, styling: Styling) -> String {
        let mut paragraphs = Vec::from_iter(self.title_line(&self.title, styling));
        for block in &self.blocks {
            match block {
                Block::Winner(text) => paragraphs.push(styling.good(wrap(text, WIDTH).trim()) + "\n"),
                Block::Notice(text) => paragraphs.push(wrap(text, WIDTH)),
                Block::ToPrint { .. } => {}
                Block::Sections(_, sections) => {
                    for section in sections {
                        paragraphs.extend(self.title_line(&section.heading, styling));
                        let runs = section.parts.chunk_by(stand_together);
                        paragraphs
                            .extend(runs.map(|parts| parts.iter().map(|each| part(each, styling)).collect()));
                    }
                }
            }
        }
        paragraphs.join("\n")
    }

    fn title_line(&self, title: &str, styling: Styling) -> Option<String> {
        let mark = text!(self.messages, "result-provisional");
        match title.strip_suffix(&mark) {
            Some(title) => {
                Some(format!("{} {}\n", styling.strong(title.trim_end()), styling.doubtful(&mark)))
            }
            None => (!title.is_empty()).then(|| styling.strong(title) + "\n"),
        }
    }
}

/// Whether no empty line parts the two.
fn stand_together(above: &Part, below: &Part) -> bool {
    match (above, below) {
        (Part::Table(_) | Part::Ranking(_), _) => false,
        (Part::Heading(_), _) | (_, Part::Note(_)) => true,
        _ => false,
    }
}

fn part(part: &Part, styling: Styling) -> String {
    match part {
        Part::Heading(text) => styling.strong(text) + "\n",
        Part::Text(text) | Part::Note(text) => wrap(text, WIDTH),
        Part::Table(whole) | Part::Ranking(whole) => {
            fitted(whole, styling).iter().map(|each| table(each, styling)).collect::<Vec<_>>().join("\n")
        }
        Part::Lists(all) => lists(all),
        Part::Questions(all) => questions(all, styling),
        Part::Facts(_) | Part::Chart(_) => String::new(),
    }
}

/// The table with its details before its totals, and its bars as a column. If its numbers do not fit side
/// by side, it is cut into several, which each repeat the names.
fn fitted(whole: &Table, styling: Styling) -> Vec<Table> {
    let kind = |at: usize| whole.columns[at].1;
    let all = 0..whole.columns.len();
    if all.clone().any(|at| matches!(kind(at), Column::Text(_))) {
        return vec![whole.clone()];
    }
    let (names, mut numbers): (Vec<_>, Vec<_>) =
        all.partition(|&at| matches!(kind(at), Column::Rank | Column::Name));
    numbers.sort_by_key(|&at| kind(at) != Column::Detail);
    let width = |&at: &usize| {
        let widest =
            whole.rows.iter().map(|row| row.cells[at].width()).fold(whole.columns[at].0.width(), usize::max);
        widest.min(NAME_WIDTH) + GAP
    };
    let has_bars = styling.is_terminal && whole.rows.iter().any(|row| row.bar > Some(0.0));
    let kept_for_bars = if has_bars { BARS.start() + GAP } else { 0 };
    let names_width: usize = names.iter().map(width).sum();

    let mut parts = vec![names.clone()];
    let mut used = names_width;
    // A total never stands alone.
    for run in numbers.chunk_by(|_, &next| kind(next) == Column::Total) {
        let needed: usize = run.iter().map(width).sum();
        if used > names_width && used + needed + kept_for_bars > WIDTH + GAP {
            parts.push(names.clone());
            used = names_width;
        }
        used += needed;
        if let Some(part) = parts.last_mut() {
            part.extend(run);
        }
    }
    let mut tables: Vec<_> = parts.iter().map(|places| whole.select(places)).collect();
    if let Some(last) = tables.last_mut().filter(|_| has_bars) {
        let bar_width = WIDTH.saturating_sub(used).min(*BARS.end());
        last.columns.push((String::new(), Column::Text(bar_width)));
        last.rows.iter_mut().for_each(|row| row.cells.push(bar(row.bar.unwrap_or(0.0), bar_width)));
    }
    tables
}

/// A header over a rule, then the rows. `sheet` knows a saved report by its first table.
fn table(table: &Table, styling: Styling) -> String {
    const STYLE: TableStyle = TableStyle::new()
        .header_lines(ContentLineStyle::none().junction(' '))
        .header_separator(LineStyle::none().fill('─').junction('─'))
        .content_lines(ContentLineStyle::none().junction(' '));
    let mut drawn = comfy_table::Table::new();
    drawn.load_style(STYLE).set_header(table.columns.iter().map(|(title, _)| title));
    drawn.add_rows(table.rows.iter().map(|row| &row.cells));
    drawn.set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH as u16);
    for (at, (column, &(_, kind))) in drawn.column_iter_mut().zip(&table.columns).enumerate() {
        let padding = u16::from(at > 0);
        let up_to = |most: usize| ColumnConstraint::UpperBoundary(Width::Fixed(most as u16 + padding));
        column.set_padding((padding, 0));
        match kind {
            Column::Name => drop(column.set_constraint(up_to(NAME_WIDTH))),
            Column::Text(most) => drop(column.set_constraint(up_to(most))),
            Column::Rank | Column::Total | Column::Number | Column::Detail => {
                column
                    .set_constraint(ColumnConstraint::ContentWidth)
                    .set_cell_alignment(CellAlignment::Right);
            }
        }
    }
    let mut text = String::new();
    for (at, line) in drawn.lines().enumerate() {
        text += &if at == 0 { styling.strong(line.trim_end()) } else { line.trim_end().to_owned() };
        text.push('\n');
    }
    text
}

/// The items of each list in one column, beside its label or under a long one.
fn lists(lists: &[List]) -> String {
    let widths = lists.iter().filter_map(|list| Some(list.label.as_ref()?.width()));
    let width = widths.filter(|&width| width <= NAME_WIDTH).max().unwrap_or(0) + GAP;
    let noted = |item: &Item| match &item.note {
        Some(note) => format!("{} [{note}]", item.text),
        None => item.text.clone(),
    };
    let mut text = String::new();
    for list in lists {
        let lead = match &list.label {
            Some(label) if label.width() > NAME_WIDTH => {
                text += &hang("  ", label, WIDTH);
                padded("", width)
            }
            Some(label) => padded(label, width),
            None => String::new(),
        };
        text +=
            &hang_list(&format!("  {lead}"), &list.items.iter().map(noted).collect::<Vec<_>>(), ", ", WIDTH);
    }
    text
}

/// Each question, then why it is asked: in one column as far as there is room, and else not at all.
fn questions(questions: &[Question], styling: Styling) -> String {
    let room =
        |question: &Question| question.asked.width() + GAP..=WIDTH.saturating_sub(question.why.width());
    let starts = questions.iter().map(|question| *room(question).start());
    let column = starts.filter(|&start| start <= WIDTH / 2).max().unwrap_or(0);
    let line = |question: &Question| match room(question) {
        room if room.is_empty() => shortened(&question.asked, WIDTH) + "\n",
        room => {
            padded(&question.asked, column.clamp(*room.start(), *room.end()))
                + &styling.faint(&question.why)
                + "\n"
        }
    };
    questions.iter().map(line).collect()
}
