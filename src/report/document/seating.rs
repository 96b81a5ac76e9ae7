//! A tournament's plan, to pin on a wall, and its letters, for the organiser alone.

use super::{Column, Document, Item, Layout, List, Part, Section, Table};
use crate::report::cells;
use crate::report::view::SeatingView;
use crate::text::{Describe, Messages};

/// With more heats, the players' tables are too wide to stand side by side.
const FEW_HEATS: usize = 2;

impl<'a> Document<'a> {
    pub fn seats(messages: &'a Messages, view: &SeatingView) -> Self {
        let mut page = Self::new(messages, text!(messages, "seat-plan-title"), view.name.clone());
        let mut heats = Vec::new();
        for heat in &view.heats {
            let lists = heat.tables.iter().map(|(number, players)| List {
                label: Some(text!(messages, "seat-table-number", number)),
                items: players.iter().map(Item::plain).collect(),
            });
            heats.push(Section::new(page.heat_title(heat.number), vec![Part::Lists(lists.collect())]));
        }
        page.add(Layout::SideBySide, heats);
        page.add(Layout::Stacked, [page.tables_by_player(view)]);
        page
    }

    pub fn letters(messages: &'a Messages, view: &SeatingView) -> Self {
        let title = text!(messages, "seat-letters-title");
        let mut page = Self::new(messages, title, view.name.clone());
        let mut heats = Vec::new();
        for heat in &view.heats {
            let columns = vec![
                (text!(messages, "column-round"), Column::Name),
                (text!(messages, "column-letter"), Column::Total),
            ];
            let rows = (1_u32..)
                .zip(&heat.letters)
                .map(|(round, letter)| vec![round.to_string(), letter.to_string()]);
            heats.push(Section::new(
                page.heat_title(heat.number),
                vec![Part::Table(Table::new(columns, rows))],
            ));
        }
        page.add(Layout::Slips, heats);
        page
    }

    fn heat_title(&self, number: u32) -> String {
        text!(self.messages, "seat-heat-number", number)
    }

    fn tables_by_player(&self, view: &SeatingView) -> Section {
        let messages = self.messages;
        let is_narrow = view.heats.len() <= FEW_HEATS;
        let mut columns = vec![self.column(text!(self.messages, "column-player"), Column::Name)];
        columns.extend(view.heats.iter().map(|heat| (self.heat_title(heat.number), Column::Total)));
        let rows = view.by_player().into_iter().map(|(player, tables)| {
            [player.to_string()].into_iter().chain(tables.into_iter().map(cells::number)).collect()
        });
        let table = Table::new(columns, rows);
        let mut parts = if is_narrow { vec![Part::Ranking(table)] } else { table.in_parts(1) };
        parts.push(Part::Note(view.repeats.describe(messages)));
        Section::new(text!(messages, "seat-find-your-table"), parts)
    }
}
