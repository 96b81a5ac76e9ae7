//! A document as Markdown, with GitHub's tables. It has no chart: the table of points says the same.

use super::table::{Column, Table};
use super::{Block, Document, Fact, Layout, List, Part, Question, Section};

/// The characters that mean something anywhere in a line, to CommonMark or to a common extension of it.
const MARKS: &str = "\\`*_[]<>|~&#$^@{}";

/// `text` as a reader of Markdown will show it.
fn escaped(text: &str) -> String {
    let text = text.trim();
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let before = &text[..at];
        let after = &text[at + c.len_utf8()..];
        let starts_a_list = match c {
            '-' | '+' | '=' => at == 0,
            '.' | ')' => at > 0 && before.bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        };
        // `http://`, `www.` and `:smile:`.
        let is_shorthand = (c == ':' && !after.is_empty() && !after.starts_with(' '))
            || (c == '.'
                && before.as_bytes().last_chunk::<3>().is_some_and(|end| end.eq_ignore_ascii_case(b"www")));
        if MARKS.contains(c) || starts_a_list || is_shorthand {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

impl Document<'_> {
    pub fn markdown(&self) -> String {
        let title =
            self.name.as_ref().map_or_else(|| self.title.clone(), |name| format!("{} · {name}", self.title));
        let mut paragraphs = vec![format!("# {}", escaped(&title))];
        for block in &self.blocks {
            match block {
                Block::Winner(text) => paragraphs.push(format!("**{}**", escaped(text))),
                Block::Notice(text) => paragraphs.push(format!("> {}", escaped(text))),
                Block::ToPrint { .. } => {}
                Block::Sections(layout, sections) => {
                    paragraphs.extend(sections.iter().flat_map(|each| section(each, *layout)));
                }
            }
        }
        paragraphs.push(text!(self.messages, "result-footer"));
        paragraphs.join("\n\n") + "\n"
    }
}

fn section(section: &Section, layout: Layout) -> Vec<String> {
    let mut paragraphs: Vec<_> = section.parts.iter().filter_map(part).collect();
    if !paragraphs.is_empty() {
        paragraphs.insert(0, format!("## {}", escaped(&section.heading)));
    }
    if layout == Layout::Slips {
        paragraphs.push("---".to_owned());
    }
    paragraphs
}

fn part(part: &Part) -> Option<String> {
    let fact = |Fact { label, value, detail }: &Fact| {
        format!("- **{}** · {} · {}", escaped(label), escaped(value), escaped(detail))
    };
    Some(match part {
        Part::Heading(text) => format!("### {}", escaped(text)),
        Part::Text(text) | Part::Note(text) => escaped(text),
        Part::Table(each) | Part::Ranking(each) => table(each),
        Part::Lists(lists) => lists.iter().map(list).collect::<Vec<_>>().join("\n"),
        Part::Questions(questions) => {
            let question = |Question { asked, why }: &Question| escaped(&format!("{asked} {why}"));
            questions.iter().map(question).collect::<Vec<_>>().join("\n\n")
        }
        Part::Facts(facts) => facts.iter().map(fact).collect::<Vec<_>>().join("\n"),
        Part::Chart(_) => return None,
    })
}

fn table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let rule = |kind| if matches!(kind, Column::Name | Column::Text(_)) { "---" } else { "---:" };
    let mut lines = vec![
        line(table.columns.iter().map(|(title, _)| escaped(title)).collect()),
        line(table.columns.iter().map(|&(_, kind)| rule(kind).to_owned()).collect()),
    ];
    for row in &table.rows {
        let cell = |(text, &(_, kind)): (&String, &(String, Column))| match kind {
            Column::Name => noted(text, row.note.as_ref()),
            Column::Text(_) => escaped(text),
            // No list can start in a cell, so a number needs no escape there.
            Column::Rank | Column::Number | Column::Total | Column::Detail => text.clone(),
        };
        lines.push(line(row.cells.iter().zip(&table.columns).map(cell).collect()));
    }
    lines.join("\n")
}

fn noted(text: &str, note: Option<&String>) -> String {
    match note {
        Some(note) => format!("{} ({})", escaped(text), escaped(note)),
        None => escaped(text),
    }
}

fn list(list: &List) -> String {
    let items: Vec<_> = list.items.iter().map(|item| noted(&item.text, item.note.as_ref())).collect();
    let items = items.join(", ");
    match &list.label {
        Some(label) => format!("- **{}** · {items}", escaped(label)),
        None => items,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use pulldown_cmark::{Event, Options, Parser};

    use super::escaped;

    /// The text of a page with every extension on, and how many elements it opens.
    fn read(markdown: &str) -> (String, usize) {
        let options = Options::all().difference(Options::ENABLE_SMART_PUNCTUATION);
        let mut text = String::new();
        let mut elements = 0;
        for event in Parser::new_ext(markdown, options) {
            match event {
                Event::Text(piece) => text += &piece,
                Event::End(_) => {}
                _ => elements += 1,
            }
        }
        (text, elements)
    }

    proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn text_stays_text_anywhere(text in "[[:punct:]a1é]([[:punct:]a1é ]{0,6}[[:punct:]a1é])?") {
            let frames = [("X", 1), ("## X", 1), ("> X", 2), ("- **X** ", 3), ("| X |\n| --- |", 3)];
            for (frame, elements) in frames {
                let markdown = frame.replace('X', &escaped(&text));
                prop_assert_eq!(read(&markdown), (text.clone(), elements), "{}", frame);
            }
        }
    }

    #[test]
    fn an_address_is_not_made_a_link() {
        assert_eq!(escaped("http://a.fr WWW.a.fr a@b.fr"), r"http\://a.fr WWW\.a.fr a\@b.fr");
    }
}
