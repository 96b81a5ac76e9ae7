//! Verdicts on pairs of words.

use super::{NAME, Page};
use crate::report::layout::{self, Column};
use crate::report::{Comparison, WIDTH};
use crate::words::Verdict;

impl Page<'_> {
    pub fn comparisons(&self, comparisons: &[Comparison]) -> String {
        let messages = self.messages;
        let (verdict, reason) = (say!(messages, "Verdict", "Verdict"), say!(messages, "Reason", "Raison"));
        let columns =
            [("A".to_owned(), NAME), ("B".to_owned(), NAME), (verdict, NAME), (reason, Column::Text(WIDTH))];
        let rows = comparisons.iter().map(|comparison| {
            let verdict = match comparison.verdict {
                Verdict::Same(_) => say!(messages, "same", "même mot"),
                Verdict::Ask(_) => say!(messages, "ask", "à trancher"),
                Verdict::Different { .. } => say!(messages, "different", "différents"),
            };
            vec![comparison.a.clone(), comparison.b.clone(), verdict, messages.reason(comparison.verdict)]
        });
        layout::table(self.styling, &columns, rows)
    }
}
