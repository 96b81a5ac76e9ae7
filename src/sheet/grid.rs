//! Reads delimited text as a spreadsheet saves it, finding its delimiter.

use super::{LONGEST_ENTRY, lines};

/// A row with something in it.
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// How many rows are enough to tell the delimiter.
const SAMPLE: usize = 50;
/// Put after the last row. If it does not come back as a row, a quote swallowed it.
const SENTINEL: &str = "\u{1}";

/// The rows of `text`, or the line of a quote that is never closed.
pub fn rows(text: &str) -> Result<Vec<Row>, usize> {
    // Excel's own way to name the delimiter.
    let named =
        text.strip_prefix("sep=").and_then(|rest| rest.bytes().next()).filter(u8::is_ascii_punctuation);
    let mut text = lines(text).enumerate().fold(String::new(), |all, (at, line)| {
        all + if at == 0 && named.is_some() { "" } else { line } + "\n"
    });
    text += SENTINEL;
    let evenness = |delimiter: &u8| {
        let rows: Vec<_> = parse(&text, *delimiter).take(SAMPLE).collect();
        let header = rows.iter().find(|row| row.filled().count() > 1).map_or(0, |row| row.cells.len());
        (rows.iter().filter(|row| row.cells.len() == header).count(), header)
    };
    let delimiter = named.or_else(|| b",;\t".iter().copied().max_by_key(evenness)).unwrap_or(b',');
    let mut rows: Vec<_> = parse(&text, delimiter).collect();
    match rows.pop() {
        Some(last) if last.cells != [SENTINEL] => Err(last.line),
        _ => Ok(rows),
    }
}

fn parse(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().map_while(Result::ok).map(move |record| {
        // The reader's position is that of the blank lines before a row.
        let (line, byte) =
            record.position().map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        let blanks = text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
        Row { line: line + blanks, cells: cells(&record, delimiter) }
    });
    rows.filter(|row| row.filled().next().is_some())
}

/// A record's cells, with those put back together that a delimiter inside a note had parted.
fn cells(record: &csv::StringRecord, delimiter: u8) -> Vec<String> {
    let is_open = |cell: &str| cell.rfind('(') > cell.rfind(')');
    let closes =
        |cell: &str| cell.find(')').is_some_and(|close| cell.find('(').is_none_or(|open| close < open));
    let mut cells: Vec<String> = Vec::new();
    let mut open = None;
    for cell in record {
        let mut cell = cell.to_owned();
        // No note is longer than an entry.
        open = open.filter(|&first: &usize| cells.len() - first < 10 && cells[first].len() < LONGEST_ENTRY);
        if let Some(first) = open.take_if(|_| closes(&cell)) {
            cells.push(cell);
            cell = cells.split_off(first).join(char::from(delimiter).encode_utf8(&mut [0; 4]));
        }
        open = if is_open(&cell) { Some(cells.len()) } else { open };
        cells.push(cell);
    }
    cells.iter().map(|cell| cell.trim().to_owned()).collect()
}

/// One row or one column as lines of a sheet, each where it stood. More of both is no list.
pub fn as_list(text: &str) -> Option<String> {
    // A stray quote is just punctuation to the reader of plain lists.
    let rows = rows(text).or_else(|_| self::rows(&text.replace('"', ""))).ok()?;
    let first = rows.first().and_then(|row| row.filled().next()).map(|(column, _)| column);
    if rows.len() > 1 && rows.iter().any(|row| row.filled().any(|(column, _)| Some(column) != first)) {
        return None;
    }
    let (mut list, mut line) = (String::new(), 1);
    for row in &rows {
        list.extend(std::iter::repeat_n('\n', row.line.saturating_sub(line)));
        let cells = row.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join("\t");
        line = row.line + cells.matches('\n').count();
        list += &cells;
    }
    Some(list)
}
