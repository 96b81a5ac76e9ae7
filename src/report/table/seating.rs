//! A tournament's plan, and its letters.

use super::Page;
use crate::report::WIDTH;
use crate::report::layout::{self, GAP};
use crate::report::view::SeatingView;

impl Page<'_> {
    pub fn seats(&self, view: &SeatingView) -> String {
        let columns = [
            self.numbers(text!(self.messages, "column-heat")),
            self.numbers(text!(self.messages, "column-table")),
            self.texts(text!(self.messages, "column-players"), WIDTH),
        ];
        let room = WIDTH - columns[0].0.len() - columns[1].0.len() - 2 * GAP;
        let mut rows = Vec::new();
        for heat in &view.heats {
            for (at, (table, players)) in heat.tables.iter().enumerate() {
                let number = if at == 0 { heat.number.to_string() } else { String::new() };
                let names: Vec<_> = players.iter().map(ToString::to_string).collect();
                rows.push(vec![
                    number,
                    table.to_string(),
                    layout::hang_list("", &names, ", ", room).trim_end().to_owned(),
                ]);
            }
        }
        layout::table(self.styling, &columns, rows)
    }

    pub fn letters(&self, view: &SeatingView) -> String {
        let rows = view.heats.iter().map(|heat| {
            let letters: Vec<_> = heat.letters.iter().map(ToString::to_string).collect();
            vec![heat.number.to_string(), letters.join(" ")]
        });
        layout::table(
            self.styling,
            &[
                self.numbers(text!(self.messages, "column-heat")),
                self.texts(text!(self.messages, "column-letters"), WIDTH),
            ],
            rows,
        )
    }
}
