//! Reads and rewrites a TOML file of ours, with errors that name the line.

use std::io;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

use toml_edit::{Document, DocumentMut, Item, Key, RawString, TableLike, Value};

use crate::problem::{Expected, Problem, TomlFault};
use crate::rules::FORMAT;
use crate::sheet::{self, MOST_DOCUMENT, printable};
use crate::store::disk::batch::Batch;
use crate::store::disk::root::Root;
use crate::words::nearest;

pub struct TomlFile {
    path: PathBuf,
    document: Document<String>,
    has_crlf: bool,
}

/// A key and its value.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    file: &'a TomlFile,
    key: &'a Key,
    pub item: &'a Item,
}

impl TomlFile {
    /// A file that is not there is an empty one. Any encoding of a sheet will do.
    pub fn read(root: &Root, path: PathBuf) -> Result<Self, Problem> {
        let bytes = match root.read(&path) {
            Err(Problem::Read { error, .. }) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        let Some(text) = sheet::decode(&bytes).filter(|_| bytes.len() <= MOST_DOCUMENT) else {
            return Err(Problem::Toml { path, line: 1, fault: TomlFault::NotText });
        };
        Self::parse(path, &text)
    }

    pub fn parse(path: PathBuf, text: &str) -> Result<Self, Problem> {
        let has_crlf = text.contains("\r\n");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let file = match Document::parse(text.clone()) {
            Ok(document) => Self { path, document, has_crlf },
            Err(error) => {
                let line = line_of(&text, error.span());
                let shown = text.lines().nth(line - 1).unwrap_or_default().to_owned();
                return Err(Problem::Toml {
                    path,
                    line,
                    fault: TomlFault::Syntax { detail: error.message().to_owned(), text: shown },
                });
            }
        };
        // A newer file may have keys that we lack, so this comes before any other complaint.
        if let Some(field) = file.field(file.top(), "format") {
            match field.item.as_integer() {
                Some(format) if format > FORMAT => {
                    return Err(field.fault(TomlFault::Newer { format }));
                }
                _ => field.number::<u32>(1..=FORMAT as u64)?,
            };
        }
        Ok(file)
    }

    pub fn top(&self) -> &dyn TableLike {
        self.document.as_table()
    }

    fn field<'a>(&'a self, table: &'a dyn TableLike, key: &str) -> Option<Field<'a>> {
        table.get_key_value(key).map(|(key, item)| Field { file: self, key, item })
    }

    pub fn fields<'a>(&'a self, table: &'a dyn TableLike) -> impl Iterator<Item = Field<'a>> {
        table.iter().filter_map(|(key, _)| self.field(table, key))
    }

    pub fn fault(&self, span: Option<Range<usize>>, fault: TomlFault) -> Problem {
        Problem::Toml { path: self.path.clone(), line: line_of(self.document.raw(), span), fault }
    }

    /// The file's text as `change` leaves it, with its comments and line ends.
    pub fn changed(&self, change: impl FnOnce(&mut DocumentMut)) -> String {
        let mut document = self.document.clone().into_mut();
        set(&mut document, "format", FORMAT);
        change(&mut document);
        let text = document.to_string();
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }
    }

    pub fn rewrite(&self, batch: &mut Batch, change: impl FnOnce(&mut DocumentMut)) -> Result<(), Problem> {
        batch.write(&self.path, &self.changed(change))
    }
}

/// Gives a key another value, and keeps the comments around it.
pub fn replace_value(old: &mut Value, new: impl Into<Value>) {
    let decor = old.decor().clone();
    *old = new.into();
    *old.decor_mut() = decor;
}

/// Sets a top-level key. Assigning to it would drop the comment at the end of its line.
pub fn set(document: &mut DocumentMut, key: &str, value: impl Into<Value>) {
    if let Some(old) = document.get_mut(key).and_then(Item::as_value_mut) {
        return replace_value(old, value);
    }
    // In a file of comments alone, they stay on top.
    let comments = if document.is_empty() { take_trailing(document) } else { String::new() };
    let mut key = Key::new(key);
    key.leaf_decor_mut().set_prefix(comments);
    document.insert_formatted(&key, Item::Value(value.into()));
}

/// Removes a top-level key. The comments around it move to the end of the document.
pub fn unset(document: &mut DocumentMut, key: &str) {
    let Some((key, item)) = document.remove_entry(key) else { return };
    let gaps = [key.leaf_decor().prefix(), item.as_value().and_then(|value| value.decor().suffix())];
    let comments = comments_in(gaps);
    if !comments.is_empty() {
        let trailing = take_trailing(document);
        document.set_trailing(format!("{trailing}\n{comments}"));
    }
}

/// The comments in the gaps around keys and values, one a line.
pub fn comments_in<'a>(gaps: impl IntoIterator<Item = Option<&'a RawString>>) -> String {
    let lines = gaps.into_iter().flatten().filter_map(RawString::as_str).flat_map(str::lines).map(str::trim);
    lines.filter(|line| line.starts_with('#')).flat_map(|line| [line, "\n"]).collect()
}

/// Removes the comments that end the document, to put them before what is added.
pub fn take_trailing(document: &mut DocumentMut) -> String {
    let trailing = document.trailing().as_str().unwrap_or_default().trim_end().to_owned();
    document.set_trailing("");
    if trailing.is_empty() { trailing } else { trailing + "\n" }
}

fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

impl<'a> Field<'a> {
    pub fn name(self) -> &'a str {
        self.key.get()
    }

    pub fn fault(self, fault: TomlFault) -> Problem {
        self.file.fault(self.key.span().or_else(|| self.item.span()), fault)
    }

    pub fn bad(self, expected: Expected) -> Problem {
        self.fault(TomlFault::BadValue { key: self.name().to_owned(), expected })
    }

    /// The error for a key that is none of `keys`.
    pub fn unknown(self, keys: &'static [&'static str]) -> Problem {
        let nearest = nearest(&self.name().to_lowercase(), keys.iter().map(|&key| (key, key)));
        self.fault(TomlFault::UnknownKey { key: self.name().to_owned(), nearest, known: keys })
    }

    /// Fails if this field of an inner table is one of the file's `top_keys`, written too low.
    pub fn check_level(self, top_keys: &[&str]) -> Result<Self, Problem> {
        if top_keys.contains(&self.name()) {
            Err(self.fault(TomlFault::Misplaced { key: self.name().to_owned() }))
        } else {
            Ok(self)
        }
    }

    pub fn number<T: TryFrom<u64>>(self, range: RangeInclusive<u64>) -> Result<T, Problem> {
        let number = self
            .item
            .as_integer()
            .and_then(|number| u64::try_from(number).ok())
            .filter(|number| range.contains(number));
        number
            .and_then(|number| number.try_into().ok())
            .ok_or_else(|| self.bad(Expected::Number { least: *range.start(), most: *range.end() }))
    }

    pub fn parsed<T>(self, parse: impl Fn(&str) -> Option<T>, expected: Expected) -> Result<T, Problem> {
        self.item.as_str().and_then(parse).ok_or_else(|| self.bad(expected))
    }

    pub fn boolean(self) -> Result<bool, Problem> {
        self.item.as_bool().ok_or_else(|| self.bad(Expected::Boolean))
    }

    pub fn text(self) -> Result<String, Problem> {
        self.parsed(filled, Expected::Text)
    }

    pub fn texts(self, expected: Expected) -> Result<Vec<String>, Problem> {
        let texts = self
            .item
            .as_array()
            .and_then(|array| array.iter().map(|value| value.as_str().and_then(filled)).collect());
        texts.ok_or_else(|| self.bad(expected))
    }

    pub fn fields(self) -> Result<impl Iterator<Item = Self>, Problem> {
        self.item
            .as_table_like()
            .map(|table| self.file.fields(table))
            .ok_or_else(|| self.bad(Expected::Table))
    }
}

fn filled(text: &str) -> Option<String> {
    Some(printable(text)).filter(|text| !text.trim().is_empty())
}
