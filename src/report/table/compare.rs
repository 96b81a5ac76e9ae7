//! Verdicts on pairs of words.

use super::{NAME, Page};
use crate::report::layout::{self, Column};
use crate::report::{Comparison, WIDTH};
use crate::words::Verdict;

impl Page<'_> {
    pub fn comparisons(&self, comparisons: &[Comparison]) -> String {
        let voice = self.voice;
        let (verdict, reason) = (say!(voice, "Verdict", "Verdict"), say!(voice, "Reason", "Raison"));
        let columns =
            [("A".to_owned(), NAME), ("B".to_owned(), NAME), (verdict, NAME), (reason, Column::Text(WIDTH))];
        let rows = comparisons.iter().map(|comparison| {
            let verdict = match comparison.verdict {
                Verdict::Same(_) => say!(voice, "same", "même mot"),
                Verdict::Ask(_) => say!(voice, "ask", "à trancher"),
                Verdict::Different { .. } => say!(voice, "different", "différents"),
            };
            vec![comparison.a.clone(), comparison.b.clone(), verdict, voice.reason(comparison.verdict)]
        });
        layout::table(self.styling, &columns, rows)
    }
}
