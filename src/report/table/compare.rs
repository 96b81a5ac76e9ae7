//! Verdicts on pairs of words.

use super::{NAME, Page};
use crate::report::layout::{self, Column};
use crate::report::{Comparison, WIDTH};
use crate::text::Describe;
use crate::words::Verdict;

impl Page<'_> {
    pub fn comparisons(&self, comparisons: &[Comparison]) -> String {
        let messages = self.messages;
        let (verdict, reason) = (text!(messages, "column-verdict"), text!(messages, "column-reason"));
        let columns =
            [("A".to_owned(), NAME), ("B".to_owned(), NAME), (verdict, NAME), (reason, Column::Text(WIDTH))];
        let rows = comparisons.iter().map(|comparison| {
            let verdict = match comparison.verdict {
                Verdict::Same(_) => text!(messages, "reason-verdict-same"),
                Verdict::Ask(_) => text!(messages, "reason-verdict-ask"),
                Verdict::Different { .. } => text!(messages, "reason-verdict-different"),
            };
            vec![comparison.a.clone(), comparison.b.clone(), verdict, comparison.verdict.describe(messages)]
        });
        layout::table(self.styling, &columns, rows)
    }
}
