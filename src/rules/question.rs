//! What only the table can decide: few questions, those with the most points at stake first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashSet;
use index_vec::{IndexVec, index_vec};

use super::count::{Count, Status, Use, Validity};
use super::resolve::{Resolved, Scope};
use super::{Board, Decision, GroupId, Points, SlotId};
use crate::words::{Doubt, FormId, Vocabulary, Word};

/// A list of names stops here, so that a crowd's output grows in step with the crowd.
pub const MOST_NAMES: usize = 20;
/// A suspect word is asked against this many others at the most.
const MOST_TRIES: usize = 3;

#[derive(Clone, Debug)]
pub struct Question {
    pub subject: Subject,
    /// How many points the answer moves.
    pub stake: u64,
    /// Whether the referee would say that they are the same, or that it counts.
    pub suggestion: bool,
    pub player_count: usize,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Same {
        slots: [SlotId; 2],
        doubt: Doubt,
    },
    /// The same entry on each sheet that it is pending on.
    Valid {
        slots: Vec<SlotId>,
        reason: Validity,
        is_personal: bool,
    },
}

impl Question {
    /// The entries that the question shows.
    pub fn slots(&self) -> &[SlotId] {
        match &self.subject {
            Subject::Same { slots, .. } => slots,
            Subject::Valid { slots, .. } => &slots[..1],
        }
    }

    /// The decision that answers the question.
    pub fn decision(&self, board: &Board, yes: bool) -> Decision {
        let slot = &board.slots[self.slots()[0]];
        match &self.subject {
            Subject::Same { slots, .. } => Decision::Pair {
                words: slots.map(|slot| board.slots[slot].entry.word().to_owned()),
                same: yes,
            },
            Subject::Valid { reason, is_personal, .. } => Decision::Word {
                word: if *reason == Validity::Homonym { &slot.entry.text } else { slot.entry.word() }
                    .to_owned(),
                counts: yes,
                player: is_personal.then(|| board.players[slot.player].name().to_owned()),
                uses: None,
            },
        }
    }
}

/// Two forms, the surer first, and why they may be one word.
type DoubtedPair = (FormId, FormId, Doubt);

pub struct Asker<'a> {
    pub board: &'a Board,
    pub resolved: &'a Resolved,
    pub count: &'a Count,
    pub points: Points,
}

impl Asker<'_> {
    pub fn questions(&self, vocabulary: &mut Vocabulary) -> Vec<Question> {
        let shown = self.shown();
        let pairs = self
            .pairs(&shown)
            .into_iter()
            .filter_map(|(a, b, doubt)| Some(self.same([shown[a]?, shown[b]?], doubt)));
        let mut questions: Vec<_> = pairs.chain(self.validities(vocabulary)).collect();
        // Forms are in the order of their spelling, so the order of lines plays no part.
        let forms = |question: &Question| {
            (self.form(question.slots()[0]), question.slots().get(1).map(|&slot| self.form(slot)))
        };
        questions.sort_by_key(|question| (Reverse(question.stake), forms(question)));
        questions
    }

    fn form(&self, slot: SlotId) -> FormId {
        self.board.slots[slot].form
    }

    fn group(&self, slot: SlotId) -> GroupId {
        self.resolved.groups.of(self.form(slot))
    }

    /// How well an entry shows its form: the plainest has no note, article or capital.
    fn plainness(&self, slot: SlotId) -> impl Ord {
        let entry = &self.board.slots[slot].entry;
        (entry.note_key().is_some(), entry.text.len(), Reverse(&entry.text))
    }

    /// For each form that is still in play, the entry that shows it.
    fn shown(&self) -> IndexVec<FormId, Option<SlotId>> {
        let mut shown = index_vec![None; self.board.form_count()];
        for (slot, status) in self.count.statuses.iter_enumerated() {
            let is_live = match status {
                Status::Unique | Status::Shared => true,
                Status::Repeat | Status::Pending(Validity::Homonym) => {
                    !self.count.first_uses(self.group(slot)).is_empty()
                }
                _ => false,
            };
            let best = &mut shown[self.form(slot)];
            if is_live && best.is_none_or(|best| self.plainness(slot) < self.plainness(best)) {
                *best = Some(slot);
            }
        }
        shown
    }

    /// The pairs of forms to ask about, one for any two groups.
    fn pairs(&self, shown: &IndexVec<FormId, Option<SlotId>>) -> Vec<DoubtedPair> {
        let (matcher, groups) = (&self.board.matcher, &self.resolved.groups);
        let is_live = |form: FormId| shown[form].is_some();
        let mut pairs: Vec<_> =
            matcher.doubts().iter().copied().filter(|&(a, b, _)| is_live(a) && is_live(b)).collect();
        pairs.sort_by_key(|&(.., doubt)| doubt);

        let surest = self.surest_words();
        let slips = self.slips(is_live, &surest);
        // `pomme de tere` is first asked against `pomme de terre`, which qualifies nothing.
        let unsettled: HashSet<_> = slips.iter().map(|&(_, suspect, _)| groups.of(suspect)).collect();
        let may_qualify = |&form: &FormId| {
            is_live(form) && !surest[groups.of(form)].is_set_phrase() && !unsettled.contains(&groups.of(form))
        };
        let qualified = shown
            .indices()
            .filter(may_qualify)
            .filter_map(|form| Some((matcher.base(form, is_live)?, form, Doubt::Qualifier)));
        pairs.extend(slips.iter().copied().chain(qualified));

        let mut asked = HashSet::default();
        pairs.retain(|&(a, b, _)| {
            let (first, second) = (groups.of(a), groups.of(b));
            first != second && !groups.are_apart(a, b) && asked.insert((first.min(second), first.max(second)))
        });
        pairs
    }

    /// For each group, the word in it that is least likely a slip.
    fn surest_words(&self) -> IndexVec<GroupId, &Word> {
        let matcher = &self.board.matcher;
        let mut surest: IndexVec<GroupId, _> = matcher.forms().map(|form| matcher.word(form)).collect();
        for form in matcher.forms() {
            let (word, best) = (self.board.word(form), &mut surest[self.resolved.groups.of(form)]);
            if word.is_surer_than(best) {
                *best = word;
            }
        }
        surest
    }

    /// For each suspect word that is not joined to a known one, its nearest entry not yet refused.
    fn slips(&self, is_live: impl Fn(FormId) -> bool, surest: &IndexVec<GroupId, &Word>) -> Vec<DoubtedPair> {
        let (matcher, groups) = (&self.board.matcher, &self.resolved.groups);
        let mut slips = Vec::new();
        for nears in
            matcher.near_matches(is_live).chunk_by(|a, b| matcher.class(a.word) == matcher.class(b.word))
        {
            let mut refused = Vec::new();
            for near in nears.iter().filter(|near| groups.of(near.word) != groups.of(near.other)) {
                let best = surest[groups.of(near.word)];
                if (best.is_common() && best.is_surer_than(self.board.word(near.word)))
                    || refused.len() == MOST_TRIES
                {
                    break;
                } else if !groups.are_apart(near.word, near.other) {
                    slips.push((near.other, near.word, near.doubt));
                    break;
                } else if !refused.contains(&groups.of(near.other)) {
                    refused.push(groups.of(near.other));
                }
            }
        }
        slips
    }

    fn same(&self, slots: [SlotId; 2], doubt: Doubt) -> Question {
        let mut writers = slots.map(|slot| self.count.first_uses(self.group(slot)));
        writers.sort_by_key(|uses| uses.len());
        let [few, many] = writers;
        let player = |counted: &Use| counted.player;
        let player_count = many.len()
            + few
                .iter()
                .filter(|counted| many.binary_search_by_key(&player(counted), player).is_err())
                .count();
        let total = |writers: usize| self.points.each(writers) * writers as u64;
        let stake = (total(few.len()) + total(many.len())).abs_diff(total(player_count));
        Question {
            subject: Subject::Same { slots, doubt },
            stake,
            suggestion: doubt.suggests_same() && !self.would_reject(slots),
            player_count,
        }
    }

    /// Whether a merge would spread a player's rejected `chat noir` to the `chat` that they keep.
    fn would_reject(&self, slots: [SlotId; 2]) -> bool {
        let [a, b] = slots.map(|slot| self.group(slot));
        [(a, b), (b, a)].into_iter().filter(|(group, _)| self.resolved.ruled.contains(group)).any(
            |(group, other)| {
                let mut scopes = self.count.first_uses(other).iter().map(|counted| Scope {
                    group,
                    note: None,
                    player: Some(counted.player),
                });
                scopes.any(|scope| {
                    self.resolved.admissions.get(&scope).is_some_and(|admission| !admission.counts)
                })
            },
        )
    }

    fn validities(&self, vocabulary: &mut Vocabulary) -> Vec<Question> {
        let mut pending: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (slot, &status) in self.count.statuses.iter_enumerated() {
            if let Status::Pending(reason) = status {
                // A ruling for everyone would undo those already made for one player.
                let is_personal =
                    reason != Validity::Digit || self.resolved.ruled.contains(&self.group(slot));
                let owner = is_personal
                    .then(|| (self.board.slots[slot].player, self.board.slots[slot].entry.note_key()));
                pending.entry((self.group(slot), reason, owner)).or_default().push(slot);
            }
        }
        let questions = pending.into_iter().map(|((group, reason, owner), mut slots)| {
            slots.sort_by_key(|&slot| self.plainness(slot));
            let others = if reason == Validity::Homonym {
                self.count.second_uses(group)
            } else {
                self.count.first_uses(group)
            };
            let rivals = others
                .iter()
                .take(3)
                .filter(|other| other.player != self.board.slots[slots[0]].player)
                .count();
            let rivals_loss = if rivals == 1 { self.points.unique.abs_diff(self.points.shared) } else { 0 };
            let stake = self.points.each(slots.len() + rivals) * slots.len() as u64 + u64::from(rivals_loss);
            let suggestion = self.suggest(slots[0], reason, vocabulary);
            Question {
                player_count: slots.len(),
                subject: Subject::Valid { slots, reason, is_personal: owner.is_some() },
                stake,
                suggestion,
            }
        });
        questions.collect()
    }

    fn suggest(&self, slot: SlotId, reason: Validity, vocabulary: &mut Vocabulary) -> bool {
        match reason {
            Validity::Digit => self.board.word(self.form(slot)).spoken_initial() == Some(self.board.letter),
            Validity::Heading => false,
            // `chat (gris)` after `chat (noir)` is another cat, not another thing.
            Validity::Homonym => {
                let note = self.board.slots[slot].entry.note().unwrap_or_default();
                !note.split_whitespace().all(|word| vocabulary.word(word, self.board.lang).only_describes())
            }
        }
    }
}
