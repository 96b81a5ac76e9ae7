//! A built-in picture: the list of its things, a page to print, and what a round found of it.

use super::table::{Column, TableOf};
use super::{Block, Document, Form, Item, List, Part};
use crate::report::view::{PictureView, RoundView};
use crate::report::{WIDTH, wording};
use crate::sheet::Player;
use crate::text::{Describe, Messages};
use crate::words::Letter;

/// So many blank sheets fill a page.
const SHEETS_A_PAGE: usize = 4;

impl<'a> Document<'a> {
    pub fn things(messages: &'a Messages, form: Form<'a>, view: &PictureView) -> Self {
        let mut document = Self::new(messages, form, title(messages, view.round, view.letter), None);
        let (to_find, others): (Vec<_>, Vec<_>) = view.things.iter().partition(|line| line.has_letter);
        let table = TableOf::new(&to_find)
            .column(text!(messages, "column-to-find"), Column::Name, |line| line.name)
            .column(text!(messages, "column-where"), Column::Text(WIDTH / 2), |line| {
                line.spot.describe(messages)
            })
            .finish();
        let others = others.iter().map(|line| Item::plain(line.name)).collect();
        let parts = vec![
            Part::Table(table),
            Part::Heading(text!(messages, "picture-other-things")),
            Part::Lists(vec![List::unlabelled(others)]),
        ];
        document.add_parts(parts);
        document
    }

    /// The picture alone on a page, which does not tell the letter. Then a sheet for each of `players`, and as
    /// many more as fill the last page.
    pub fn to_print(messages: &'a Messages, view: &PictureView, svg: &str, players: &[&Player]) -> Self {
        let mut page = Self::new(messages, Form::Page, title(messages, view.round, None), None);
        let mut names: Vec<_> = players.iter().map(|player| player.to_string()).collect();
        names.resize(names.len().max(1).next_multiple_of(SHEETS_A_PAGE), String::new());
        page.blocks.push(Block::ToPrint {
            svg: svg.to_owned(),
            heading: title(messages, view.round, view.letter),
            names,
        });
        page
    }
}

fn title(messages: &Messages, number: u32, letter: Option<Letter>) -> String {
    match letter {
        Some(letter) => text!(messages, "score-title", number, letter),
        None => text!(messages, "picture-title", number),
    }
}

/// How much of the picture was found, and what was not.
pub fn finds(messages: &Messages, round: &RoundView) -> Vec<Part> {
    let Some(finds) = round.finds() else { return Vec::new() };
    let mut parts = vec![Part::Heading(wording::found(messages, &finds))];
    let items: Vec<_> = finds.names().map(Item::plain).collect();
    parts.extend((!items.is_empty()).then(|| Part::Lists(vec![List::unlabelled(items)])));
    parts
}
