//! Lists, quotations and numbers, as the reader's language writes them.

use std::path::Path;

use super::{Describe, Messages};
use crate::sheet::{LONGEST_ENTRY, printable};
use crate::words::fold::{bare, spell};

/// A list in a message stops here.
const MOST_LISTED: usize = 12;
pub const FEW: usize = 3;

impl Messages {
    /// With so many decimals, and the reader's decimal mark.
    pub fn decimal(&self, number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}").replace('.', &text!(self, "decimal-mark"))
    }

    /// A team's points a member, with two decimals at the most.
    pub fn mean(&self, mean: f64) -> String {
        self.decimal(mean, 2).trim_end_matches('0').trim_end_matches(['.', ',']).to_owned()
    }

    /// `a, b and c`, cut short if it is long.
    pub fn list(&self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let items: Vec<_> = items.into_iter().collect();
        self.list_of(&items, items.len())
    }

    /// A list of `total` items that begins with `items`.
    pub fn list_of(&self, items: &[impl AsRef<str>], total: usize) -> String {
        let shown = if total > MOST_LISTED + 1 { MOST_LISTED } else { total };
        let mut texts: Vec<_> = items.iter().take(shown).map(|item| printable(item.as_ref())).collect();
        let more = total - texts.len();
        if more > 0 {
            texts.push(text!(self, "list-more", more));
        }
        match texts.pop() {
            Some(last) if !texts.is_empty() && starts_with_i(&last) => {
                text!(self, "list-and-before-i", others = texts.join(", "), last)
            }
            Some(last) if !texts.is_empty() => text!(self, "list-and", others = texts.join(", "), last),
            last => last.unwrap_or_default(),
        }
    }

    /// Such a list, where there is room for a few names only.
    pub fn few_of(&self, items: &[impl AsRef<str>], total: usize) -> String {
        self.list_of(if total > FEW + 1 { &items[..FEW.min(items.len())] } else { items }, total)
    }

    pub fn numbers(&self, numbers: &[impl ToString]) -> String {
        self.list(numbers.iter().map(ToString::to_string))
    }

    /// `a, b or c`.
    pub fn choice(&self, items: &[impl AsRef<str>]) -> String {
        let texts: Vec<_> = items.iter().map(AsRef::as_ref).collect();
        match texts.split_last() {
            Some((last, others @ [_, ..])) => text!(self, "list-or", others = others.join(", "), last),
            _ => texts.concat(),
        }
    }

    /// A user's text in quotation marks, safe for a terminal.
    pub fn quoted(&self, text: &str) -> String {
        let mut text = printable(text);
        if let Some((end, _)) = text.char_indices().nth(LONGEST_ENTRY) {
            text.replace_range(end.., "…");
        }
        text!(self, "quoted", text)
    }

    pub fn quoted_list(&self, texts: &[impl AsRef<str>]) -> String {
        let shown: Vec<_> =
            texts.iter().take(MOST_LISTED + 1).map(|text| self.quoted(text.as_ref())).collect();
        self.list_of(&shown, texts.len())
    }

    /// `label: text`.
    pub fn labelled(&self, label: &str, text: &str) -> String {
        text!(self, "labelled", label, text)
    }

    /// `text`, said of a file.
    pub fn about(&self, path: &Path, text: String) -> String {
        let label = if path == "-" { text!(self, "standard-input") } else { path.describe(self) };
        self.labelled(&label, &text)
    }

    /// `text`, said of one line. Editors jump to `file:line`.
    pub fn about_line(&self, path: &Path, line: usize, text: String) -> String {
        text!(self, "about-line", path, line, text)
    }

    /// A sentence to follow another, with the space between them, if there is a `nearest`.
    pub fn did_you_mean(&self, nearest: &Option<String>) -> String {
        let Some(nearest) = nearest else { return String::new() };
        format!(" {}", text!(self, "did-you-mean", text = self.quoted(nearest)))
    }

    pub fn yes_or_no(&self, yes: bool) -> String {
        if yes { text!(self, "yes") } else { text!(self, "no") }
    }
}

/// `Inés` and `Hilda`, but not `hielo` or `Ian`, whose `i` is heard as a `y`.
fn starts_with_i(text: &str) -> bool {
    let letters = bare(&spell(text));
    let rest = letters.strip_prefix('h').unwrap_or(&letters).strip_prefix('i');
    rest.is_some_and(|rest| !rest.starts_with(['a', 'e', 'o', 'u']))
}
