//! A document as one HTML file, which needs no script and no network. `maud` escapes all text.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::table::{Column, Row, Table};
use super::{Block, Document, Fact, Item, Layout, List, Part, Question, SHORT, Section};
use crate::report::status_code;
use crate::text::Messages;

/// Whatever a name holds, the page can run nothing and load nothing.
pub const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// Side by side, of one ranking.
const MOST_TABLES: usize = 3;
/// In characters. Only a tie among many makes a longer headline.
const LONG: usize = 70;
/// Of a blank sheet.
const LINES: usize = 20;

impl Document<'_> {
    pub fn html(&self, style: &str) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(self.messages.locale.lang().code()) {
                head {
                    meta charset="utf-8";
                    meta name="generator" content="kaleidos";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="light dark";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    title { (self.title) @if let Some(name) = &self.name { " · " (name) } }
                    link rel="icon" href="data:,";
                    style { (PreEscaped(style)) }
                }
                body {
                    header {
                        h1.grow {
                            (self.title)
                            @if let Some(name) = &self.name { " " small { bdi { (name) } } }
                        }
                        div.logo { "kaleidos" }
                    }
                    main { @for each in &self.blocks { (block(self.messages, each)) } }
                    footer { (text!(self.messages, "result-footer")) }
                }
            }
        };
        page.into_string() + "\n"
    }
}

/// `page` with every character beyond ASCII as its number. Numbers would not be read in a style sheet, so
/// ours have no such character.
pub fn in_ascii(page: &str) -> String {
    let mut ascii = String::with_capacity(page.len());
    for c in page.chars() {
        if c.is_ascii() { ascii.push(c) } else { ascii += &format!("&#{};", u32::from(c)) }
    }
    ascii
}

fn block(messages: &Messages, block: &Block) -> Markup {
    html! {
        @match block {
            Block::Winner(text) => p.winner data-long[text.chars().count() > LONG] { (text) },
            Block::Notice(text) => p.news { (text) },
            Block::Sections(Layout::Stacked, sections) => div.stacked { @for each in sections { (section(each)) } },
            Block::Sections(Layout::SideBySide, sections) => {
                div.side-by-side { @for each in sections { (section(each)) } }
            }
            Block::Sections(Layout::Slips, sections) => div.slips { @for each in sections { (slip(each)) } },
            Block::ToPrint { svg, heading, names } => {
                img.picture src=(data_address(svg)) alt=(text!(messages, "page-picture"));
                div.blanks {
                    @for name in names {
                        section {
                            h2 { (heading) }
                            p { (messages.labelled(&text!(messages, "column-player"), "")) bdi { (name) } }
                            ol { @for _ in 0..LINES { li {} } }
                        }
                    }
                }
            }
        }
    }
}

/// As an image, a file that somebody has edited can still run nothing.
fn data_address(svg: &str) -> String {
    let escaped = svg.replace('%', "%25").replace('#', "%23").replace('\n', "%0A");
    format!("data:image/svg+xml,{escaped}")
}

/// On paper a page may end after any round of a slip, so each later one has the name again.
fn slip(slip: &Section) -> Markup {
    let rounds = slip.parts.chunk_by(|_, next| !matches!(next, Part::Heading(_)));
    html! {
        "\n"
        section.card {
            @for (at, parts) in rounds.enumerate() {
                div.round {
                    @if at == 0 { h2 { bdi { (slip.heading) } } } @else { b.again { bdi { (slip.heading) } } }
                    @for each in parts { (part(each, &slip.heading)) }
                }
            }
        }
    }
}

fn section(section: &Section) -> Markup {
    html! {
        "\n"
        section.card {
            h2 {
                @if let Some(letter) = section.letter { span.gem aria-hidden="true" { span { (letter) } } }
                bdi { (section.heading) }
            }
            @for each in &section.parts { (part(each, &section.heading)) }
        }
    }
}

fn part(part: &Part, heading: &str) -> Markup {
    html! {
        @match part {
            Part::Heading(text) => h3 { (text) },
            Part::Text(text) => p { (unbroken(text)) },
            Part::Note(text) => p.note { (text) },
            // On a phone a wide table scrolls, and a keyboard must be able to reach it.
            Part::Table(whole) => div.scroll tabindex="0" role="group" aria-label=(heading) {
                (table(whole, &whole.rows))
            },
            Part::Ranking(whole) => {
                @let tables = whole.rows.len().div_ceil(SHORT).clamp(1, MOST_TABLES);
                @let length = whole.rows.len().div_ceil(tables).max(1);
                div.columns { @for rows in whole.rows.chunks(length) { (table(whole, rows)) } }
            }
            Part::Lists(lists) => div.lists { @for each in lists { (list(each)) } },
            Part::Questions(questions) => @for Question { asked, why } in questions {
                p { (unbroken(&format!("{asked} {why}"))) }
            },
            Part::Facts(facts) => dl.facts {
                @for Fact { label, value, detail } in facts {
                    div { dt { (label) } dd { b { (value) } " " small { (detail) } } }
                }
            },
            Part::Chart(chart) => (chart.html()),
        }
    }
}

/// A browser keeps a closing quotation mark with its word, but not an opening one.
fn unbroken(text: &str) -> String {
    text.replace("« ", "«\u{A0}")
}

fn column_class(column: Column) -> &'static str {
    match column {
        Column::Rank => "order",
        Column::Name => "name",
        Column::Text(_) => "text",
        Column::Number | Column::Detail => "number",
        Column::Total => "number sum",
    }
}

/// The head of `table`, over some of its rows.
fn table(table: &Table, rows: &[Row]) -> Markup {
    html! {
        table {
            thead {
                tr {
                    @for (title, kind) in &table.columns {
                        th class=(column_class(*kind)) scope="col" { (title) }
                    }
                }
            }
            tbody {
                @for row in rows {
                    "\n"
                    tr {
                        @for (text, (_, kind)) in row.cells.iter().zip(&table.columns) {
                            (cell(text, *kind, row))
                        }
                    }
                }
            }
        }
    }
}

fn cell(text: &str, kind: Column, row: &Row) -> Markup {
    let class = column_class(kind);
    html! {
        @match kind {
            Column::Rank => td class=(class) { span.rank data-first[text == "1"] { (text) } },
            Column::Name => th class=(class) scope="row" {
                bdi { (text) }
                @if let Some(note) = &row.note { " " small { (unbroken(note)) } }
                @if let Some(part) = row.bar { div.bar style=(format!("--part:{part:.3}")) {} }
            },
            Column::Text(_) | Column::Number | Column::Total | Column::Detail => td class=(class) { (text) },
        }
    }
}

fn list(list: &List) -> Markup {
    html! {
        "\n"
        div.list {
            @if let Some(label) = &list.label { b { bdi { (label) } } }
            ul.chips {
                @for Item { text, note, status } in &list.items {
                    li.chip data-status=[status.map(status_code)] {
                        bdi { (text) }
                        @if let Some(note) = note { " " small { (note) } }
                    }
                }
            }
        }
    }
}
