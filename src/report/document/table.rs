//! A table, built a column at a time.

/// A page has room for so many columns of rounds or heats, on A4.
const MOST_ACROSS: usize = 12;

#[derive(Clone, Default)]
pub struct Table {
    pub columns: Vec<(String, Column)>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Rank,
    /// What the row is about.
    Name,
    /// A terminal wraps it at this width.
    Text(usize),
    /// The number that matters most.
    Total,
    Number,
    /// A number that leads to the total. A terminal has these first, as a sum is read, and a page last,
    /// since a phone may have to scroll to them.
    Detail,
}

#[derive(Clone, Default)]
pub struct Row {
    pub cells: Vec<String>,
    /// In smaller print under its name, on a page.
    pub note: Option<String>,
    /// How long its bar is, from 0 to 1.
    pub bar: Option<f64>,
}

/// A table with a row for each of `lines`.
pub struct TableOf<'a, Line> {
    lines: &'a [Line],
    table: Table,
}

impl<'a, Line> TableOf<'a, Line> {
    pub fn new(lines: &'a [Line]) -> Self {
        Self { lines, table: Table { columns: Vec::new(), rows: vec![Row::default(); lines.len()] } }
    }

    fn each(&mut self, change: impl Fn(&mut Row, &'a Line)) -> &mut Self {
        self.table.rows.iter_mut().zip(self.lines).for_each(|(row, line)| change(row, line));
        self
    }

    pub fn column<T: ToString>(
        &mut self,
        title: String,
        kind: Column,
        cell: impl Fn(&'a Line) -> T,
    ) -> &mut Self {
        self.table.columns.push((title, kind));
        self.each(|row, line| row.cells.push(cell(line).to_string()))
    }

    pub fn notes(&mut self, note: impl Fn(&'a Line) -> Option<String>) -> &mut Self {
        self.each(|row, line| row.note = note(line))
    }

    /// The largest `figure` gets a whole bar.
    pub fn bars(&mut self, figure: impl Fn(&Line) -> f64) -> &mut Self {
        let best = self.lines.iter().map(&figure).fold(f64::MIN_POSITIVE, f64::max);
        self.each(|row, line| row.bar = Some(figure(line) / best))
    }

    pub fn finish(&mut self) -> Table {
        std::mem::take(&mut self.table)
    }
}

/// A dash stands where a player has no sheet, or no game.
pub fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "–".to_owned(), |value| value.to_string())
}

impl Table {
    /// The columns at these places alone.
    pub fn select(&self, places: &[usize]) -> Self {
        let row = |row: &Row| Row {
            cells: places.iter().map(|&at| row.cells[at].clone()).collect(),
            note: row.note.clone(),
            bar: row.bar,
        };
        Self {
            columns: places.iter().map(|&at| self.columns[at].clone()).collect(),
            rows: self.rows.iter().map(row).collect(),
        }
    }

    /// Several tables, if this is too wide for a page. Each repeats the first `kept` columns.
    pub fn across_pages(&self, kept: usize) -> Vec<Self> {
        let others = Vec::from_iter(kept..self.columns.len());
        others
            .chunks(MOST_ACROSS)
            .map(|part| self.select(&[&Vec::from_iter(0..kept), part].concat()))
            .collect()
    }
}
