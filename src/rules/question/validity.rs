//! Questions on whether an entry counts.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use index_vec::index_vec;

use super::{Asker, Question, Subject};
use crate::rules::count::{Status, Validity};
use crate::rules::{GroupId, SlotId};
use crate::sheet::{Entry, Player};
use crate::words::{FormId, LetterAdvice, NoThing, Vocabulary, letter_advice};

impl Asker<'_> {
    /// `pairs` are the open questions on whether two entries are one word.
    pub(super) fn validities(
        &self,
        mut doubted: Vec<(SlotId, Validity)>,
        pairs: &[Question],
    ) -> Vec<Question> {
        if doubted.is_empty() {
            return Vec::new();
        }
        // `ni` is first asked against `nid`, if somebody has that.
        let in_pairs: HashSet<_> =
            pairs.iter().flat_map(Question::slots).map(|&slot| self.group_of(slot)).collect();
        doubted.retain(|&(slot, reason)| {
            !matches!(reason, Validity::NoThing(_)) || !in_pairs.contains(&self.group_of(slot))
        });
        let slots = &self.board.slots;
        // A ruling for everyone would undo those made for one player, or reach an entry in no doubt.
        let mut has_sure_entry = index_vec![false; self.resolved.splits.end()];
        for id in slots.indices().filter(|&id| self.count.statuses[id] != Status::Repeat) {
            has_sure_entry[self.group_of(id)] |=
                doubted.binary_search_by_key(&id, |&(slot, _)| slot).is_err();
        }
        let mut asked: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (slot, reason) in doubted {
            let group: GroupId = self.group_of(slot);
            let is_personal = matches!(reason, Validity::Heading | Validity::Homonym)
                || self.resolved.splits.of(self.board, slot) != self.form(slot)
                || self.resolved.ruled.contains(&group)
                || has_sure_entry[group];
            let note = slots[slot].entry.note_key().filter(|_| reason == Validity::Homonym);
            let owner = is_personal.then_some((slots[slot].player, note));
            asked.entry((group, reason, owner)).or_default().push(slot);
        }
        let questions = asked.into_iter().map(|((group, reason, owner), mut doubted)| {
            doubted.dedup_by_key(|&mut slot| slots[slot].player);
            doubted.sort_by_key(|&slot| {
                let entry = &slots[slot].entry;
                (entry.note_key().is_some(), entry.text.len(), Reverse(&entry.text))
            });
            let (suggestion, is_clear) = self.suggest(doubted[0], reason);
            Question {
                player_count: doubted.len(),
                stake: self.stake(group, &doubted, reason),
                subject: Subject::Valid { slots: doubted, reason, is_personal: owner.is_some() },
                suggestion,
                is_clear,
            }
        });
        // A pending entry is asked about in any case, so that it does not stay pending.
        let is_pending =
            |question: &Question| matches!(self.count.statuses[question.slots()[0]], Status::Pending(_));
        questions.filter(|question| question.stake > 0 || is_pending(question)).collect()
    }

    /// The entries in doubt, in order.
    pub(super) fn doubted(&self) -> Vec<(SlotId, Validity)> {
        let of_forms: Vec<_> = self.shown.iter().map(|&slot| self.letter_advice(slot)).collect();
        let slips = self.board.matcher.slips().iter();
        let likeliest = slips.filter(|link| self.best_meaning(link.surer) == self.best_meaning(link.suspect));
        let by_ear: HashMap<_, _> = likeliest
            .rev()
            .flat_map(|link| [(link.suspect, link.surer), (link.surer, link.suspect)])
            .collect();
        let empty = self.naming_nothing();
        let mut doubted = Vec::new();
        for (slot, &status) in self.count.statuses.iter_enumerated() {
            let form = self.form(slot);
            let player = self.board.slots[slot].player;
            let advice = match status {
                Status::Pending(reason) => {
                    doubted.push((slot, reason));
                    continue;
                }
                Status::Unique | Status::Shared if let Some(&why) = empty.get(&self.group_of(slot)) => {
                    if !self.resolved.has_ruling_on(self.board, slot) {
                        doubted.push((slot, Validity::NoThing(why)));
                    }
                    continue;
                }
                // A word that the table joined to one of the right letter has that letter.
                Status::Unique | Status::Shared => of_forms[form.index()].filter(|_| {
                    self.forms_of(self.group_of(slot)).all(|form| of_forms[form.index()].is_some())
                }),
                Status::WrongLetter => {
                    let has = |form| self.count.first_use(self.group(form), player).is_some();
                    let is_in_vain = |form| has(form) || self.is_rejected(form);
                    self.letter_advice(slot)
                        .filter(|_| !has(form) && !self.stands_for(form, &by_ear).is_some_and(is_in_vain))
                }
                Status::Repeat | Status::LoneLetter | Status::Rejected => None,
            };
            if let Some(advice) = advice.filter(|_| !self.resolved.has_ruling_on(self.board, slot)) {
                doubted.push((slot, Validity::Letter(advice.doubt)));
            }
        }
        doubted
    }

    /// The groups in which no entry names a thing.
    fn naming_nothing(&self) -> HashMap<GroupId, NoThing> {
        let mut empty = HashMap::default();
        for members in self.members.chunk_by(|a, b| a.0 == b.0) {
            let of_form = |form| self.word(form).names_nothing().filter(|_| !self.is_pictured(form));
            let why = members.iter().map(|&(_, form)| of_form(form)).min().flatten();
            empty.extend(why.map(|why| (members[0].0, why)));
        }
        empty
    }

    /// Whether a player's own name is written as their answers are, and not as a heading.
    fn is_name_among_answers(&self, slot: SlotId) -> bool {
        let board = self.board;
        let own = &self.board.slots[slot];
        let has_capital = |entry: &Entry| entry.text.starts_with(char::is_uppercase);
        let mut others =
            board.sheet(own.player).filter(|&other| other != slot).map(|other| &board.slots[other].entry);
        Player::new(own.entry.word()) == board.players[own.player]
            && others.next().is_some_and(|next| {
                next.line == own.entry.line || !has_capital(&own.entry) || has_capital(next)
            })
    }

    fn best_meaning(&self, form: FormId) -> u64 {
        self.board.matcher.guess(form).best().meaning
    }

    fn is_rejected(&self, form: FormId) -> bool {
        self.count.statuses[self.shown[form]] == Status::Rejected
    }

    /// The word of the right letter that a form of another would be counted as.
    fn stands_for(&self, form: FormId, by_ear: &HashMap<FormId, FormId>) -> Option<FormId> {
        let matcher = &self.board.matcher;
        let base = || matcher.base(form, matcher.mended(form), |base| base != form).map(|link| link.surer);
        by_ear.get(&form).copied().or_else(base)
    }

    fn is_pictured(&self, form: FormId) -> bool {
        self.board.matcher.is_pictured(form)
    }

    fn letter_advice(&self, slot: SlotId) -> Option<LetterAdvice> {
        if self.is_pictured(self.form(slot)) {
            return None;
        }
        letter_advice(
            &self.board.matcher,
            self.form(slot),
            self.board.slots[slot].entry.word(),
            self.board.letter,
        )
    }

    /// What the `doubted` entries earn if they count, and what a lone rival then loses.
    fn stake(&self, group: GroupId, doubted: &[SlotId], reason: Validity) -> u64 {
        let uses = match reason {
            Validity::Homonym => self.count.second_uses(group),
            _ => self.count.first_uses(group),
        };
        let is_doubted = |player| doubted.iter().any(|&slot| self.board.slots[slot].player == player);
        let rivals = uses.iter().take(doubted.len() + 2).filter(|other| !is_doubted(other.player)).count();
        let rivals_loss = if rivals == 1 { self.points.unique.abs_diff(self.points.shared) } else { 0 };
        self.points.each(doubted.len() + rivals) * doubted.len() as u64 + u64::from(rivals_loss)
    }

    /// Whether the entry should count, and whether that is clear.
    fn suggest(&self, slot: SlotId, reason: Validity) -> (bool, bool) {
        let form = self.form(slot);
        match reason {
            Validity::Digit => {
                let is_joined = self.is_live(form);
                let counts = is_joined || self.word(form).spoken_initial() == Some(self.board.letter);
                (counts, counts)
            }
            Validity::Letter(_) => {
                self.letter_advice(slot).map_or((false, false), |it| (it.counts, it.is_clear))
            }
            Validity::Heading => {
                let is_likely = self.board.slots[slot].entry.is_likely_answer || self.is_pictured(form);
                (is_likely || self.is_name_among_answers(slot), false)
            }
            Validity::NoThing(_) => (false, true),
            // `chat (gris)` after `chat (noir)` is another cat, not another thing.
            Validity::Homonym => {
                let note = self.board.slots[slot].entry.note().unwrap_or_default();
                let mut vocabulary = Vocabulary::default();
                let describes = |word| vocabulary.word(word, self.board.lang).only_describes();
                (!note.split_whitespace().all(describes), false)
            }
        }
    }
}
