//! A tournament's plan, to pin on a wall, and its letters, for the organiser alone.

use unicode_width::UnicodeWidthStr;

use super::table::{Column, Table, TableOf, or_dash};
use super::{Document, Form, Item, Layout, List, Part, Section};
use crate::report::WIDTH;
use crate::report::layout::{GAP, hang_list};
use crate::report::view::SeatingView;
use crate::text::{Describe, Messages};

/// With more heats, the players' tables are too wide to stand side by side.
const FEW_HEATS: usize = 2;

impl<'a> Document<'a> {
    pub fn seats(messages: &'a Messages, form: Form<'a>, view: &SeatingView) -> Self {
        if !form.is_page() {
            return Self::of_table(messages, all_tables(messages, view));
        }
        let mut page = Self::new(messages, form, text!(messages, "seat-plan-title"), view.name.clone());
        let heats = view.heats.iter().map(|heat| {
            let lists = heat.tables.iter().map(|(number, players)| List {
                label: Some(text!(messages, "seat-table-number", number)),
                items: players.iter().map(Item::plain).collect(),
            });
            Section::new(heat_title(messages, heat.number), vec![Part::Lists(lists.collect())])
        });
        page.add(Layout::SideBySide, heats);
        page.add(Layout::Stacked, [tables_by_player(messages, view)]);
        page
    }

    pub fn letters(messages: &'a Messages, form: Form<'a>, view: &SeatingView) -> Self {
        if !form.is_page() {
            let table = TableOf::new(&view.heats)
                .column(text!(messages, "column-heat"), Column::Number, |heat| heat.number)
                .column(text!(messages, "column-letters"), Column::Text(WIDTH), |heat| {
                    heat.letters.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
                })
                .finish();
            return Self::of_table(messages, table);
        }
        let mut page = Self::new(messages, form, text!(messages, "seat-letters-title"), view.name.clone());
        let heats = view.heats.iter().map(|heat| {
            let table = TableOf::new(&Vec::from_iter((1_u32..).zip(&heat.letters)))
                .column(text!(messages, "column-round"), Column::Name, |(round, _)| round)
                .column(text!(messages, "column-letter"), Column::Total, |(_, letter)| letter)
                .finish();
            Section::new(heat_title(messages, heat.number), vec![Part::Table(table)])
        });
        page.add(Layout::Slips, heats);
        page
    }
}

fn heat_title(messages: &Messages, number: u32) -> String {
    text!(messages, "seat-heat-number", number)
}

/// A row for each table of each heat. The players are wrapped here, so that no name is cut.
fn all_tables(messages: &Messages, view: &SeatingView) -> Table {
    let heat_title = text!(messages, "column-heat");
    let table_title = text!(messages, "column-table");
    let room = WIDTH - heat_title.width() - table_title.width() - 2 * GAP;
    let mut lines = Vec::new();
    for heat in &view.heats {
        for (at, (table, players)) in heat.tables.iter().enumerate() {
            let names: Vec<_> = players.iter().map(ToString::to_string).collect();
            lines.push((
                (at == 0).then(|| heat.number.to_string()),
                table,
                hang_list("", &names, ", ", room),
            ));
        }
    }
    TableOf::new(&lines)
        .column(heat_title, Column::Number, |(heat, _, _)| heat.as_deref().unwrap_or_default())
        .column(table_title, Column::Number, |(_, table, _)| table)
        .column(text!(messages, "column-players"), Column::Text(WIDTH), |(_, _, players)| players.trim_end())
        .finish()
}

fn tables_by_player(messages: &Messages, view: &SeatingView) -> Section {
    let players = Vec::from_iter(view.by_player());
    let mut table = TableOf::new(&players);
    table.column(text!(messages, "column-player"), Column::Name, |(player, _)| player);
    for (at, heat) in view.heats.iter().enumerate() {
        table.column(heat_title(messages, heat.number), Column::Total, |(_, tables)| or_dash(tables[at]));
    }
    let mut parts = if view.heats.len() <= FEW_HEATS {
        vec![Part::Ranking(table.finish())]
    } else {
        table.finish().across_pages(1).into_iter().map(Part::Table).collect()
    };
    parts.push(Part::Note(view.repeats.describe(messages)));
    Section::new(text!(messages, "seat-find-your-table"), parts)
}
