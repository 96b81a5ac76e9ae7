//! The one question on a sheet that names one thing again and again: `chemise à pois`, `à fleurs`, `à col`.

use foldhash::HashSet;
use index_vec::{IndexVec, index_vec};

use super::naming::Agenda;
use super::{Asker, Question, Subject};
use crate::rules::Phrases;
use crate::words::{Doubt, FormId, Link, Naming};

const LEAST_PHRASES: usize = 3;

impl Asker<'_> {
    /// Padding is asked about under either rule on phrases. Mere descriptions alone have their own questions.
    pub(super) fn paddings(
        &self,
        phrases: &[(FormId, Option<Naming>)],
        agenda: &mut Agenda,
    ) -> Vec<Question> {
        let mut namings: IndexVec<FormId, Option<&Naming>> = index_vec![None; self.board.form_count()];
        for (form, naming) in phrases {
            namings[*form] = naming.as_ref();
        }
        let mut written = Vec::new();
        for slot in &self.board.slots {
            written.extend(
                namings[slot.form].map(|naming| (slot.player, &naming.head, slot.form, naming.is_kind())),
            );
        }
        written.sort_unstable();

        let mut questions = Vec::new();
        for on_one_head in written.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let mut classes = HashSet::default();
            let mut forms: Vec<_> = on_one_head.iter().map(|&(_, _, form, _)| form).collect();
            forms.retain(|&form| classes.insert(self.board.matcher.class(form)));
            if forms.len() >= LEAST_PHRASES && on_one_head.iter().any(|&(.., is_kind)| is_kind) {
                questions.extend(self.padding(&forms, agenda).filter(|question| self.put(question, agenda)));
            }
        }
        questions
    }

    /// The first of `forms`, with each other that the table has neither joined to it nor parted from it.
    fn padding(&self, forms: &[FormId], agenda: &Agenda) -> Option<Question> {
        let surer = forms[0];
        let mut groups = HashSet::default();
        let others = forms[1..]
            .iter()
            .filter(|&&form| !self.is_in_doubt(form, agenda) && groups.insert(self.group(form)));
        let links = others.map(|&suspect| Link { surer, suspect, doubt: Doubt::Padding });
        let open: Vec<_> = links.filter_map(|link| Some((link.suspect, self.merger(link)?))).collect();
        let asked: Vec<_> = [surer].into_iter().chain(open.iter().map(|&(form, _)| form)).collect();
        let uses = asked.iter().flat_map(|&form| self.count.first_uses(self.group(form)));
        (!open.is_empty()).then(|| Question {
            subject: Subject::Same {
                slots: asked.iter().map(|&form| self.shown[form]).collect(),
                doubt: Doubt::Padding,
                cluster: self.group(surer),
            },
            stake: open.iter().map(|(_, merger)| merger.stake).sum(),
            suggestion: self.phrases == Some(Phrases::Head)
                && open.iter().all(|(_, merger)| !merger.voids_a_known_word),
            is_clear: false,
            player_count: uses.map(|counted| counted.player).collect::<HashSet<_>>().len(),
        })
    }
}
