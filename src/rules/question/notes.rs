//! Once the table has parted `volant (robe)` from `volant (voiture)`, any other `volant` may be either.

use foldhash::HashSet;

use super::{Asker, Question};
use crate::rules::splits::Split;
use crate::words::{Doubt, FormId, Link};

impl Asker<'_> {
    /// Such an entry is asked against one note at a time. It was shared until then, so that is suggested.
    pub(super) fn unnoted(&self) -> Vec<Question> {
        let matcher = &self.board.matcher;
        let splits = self.resolved.splits.iter();
        let mut questions = Vec::new();
        let mut asked = HashSet::default();
        for (surer, split) in
            splits.filter(|&(number, split)| matches!(split, Split::Noted { .. }) && self.is_live(number))
        {
            let is_unnoted = |&form: &FormId| matcher.class(form) == split.source() && self.is_live(form);
            for suspect in matcher.forms().filter(is_unnoted) {
                let link = Link { surer, suspect, doubt: Doubt::Note };
                if let Some(merger) = self.merger(link).filter(|_| asked.insert(self.group(suspect))) {
                    let is_same = !merger.shares_a_sheet && !merger.voids_a_known_word;
                    questions.push(self.same(link, &merger, is_same, false));
                }
            }
        }
        questions
    }
}
