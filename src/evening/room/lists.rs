//! Saves each player's list as an ordinary sheet, as it is typed.

use std::sync::Arc;
use std::time::Instant;

use foldhash::{HashMap, HashSet};

use super::{GuestId, Phase, Room, Way};
use crate::problem::{HostFault, Problem, Problems, Result, RoundLocation};
use crate::rules::typing::{Mark, Typist};
use crate::sheet::{Player, printable};
use crate::store::typed::{self, Typed};
use crate::store::{self, Inbox, Lock, Mode};

/// A whole list, as a phone sends it.
pub struct Saving {
    pub guest: GuestId,
    pub round: u32,
    /// With it, a list for a letter that has been put back is refused.
    pub step: Option<u64>,
    pub revision: u64,
    pub words: Vec<String>,
    /// It is judged by this, however long it has waited its turn.
    pub came_at: Instant,
}

/// What a guest has on disk in this round.
#[derive(Default)]
pub struct List {
    pub words: Vec<String>,
    /// One for each word.
    pub marks: Vec<Option<Mark>>,
    sheet: Option<Typed>,
    /// The last words of the sheet, if a restart found more than were recorded. Either someone has added
    /// them, or they are from a save that the stop cut short.
    unsure: Vec<String>,
    /// Why a later list is not on disk.
    fault: Option<Arc<Problems>>,
}

fn lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(tidy).filter(|word| !word.is_empty())
}

/// The lines of `text` that none of the `lists` has.
fn lines_beyond(text: &str, lists: [&[String]; 2]) -> Vec<String> {
    let known: HashSet<_> = lists.into_iter().flatten().collect();
    lines(text).filter(|word| !known.contains(word)).collect()
}

fn tidy(word: &str) -> String {
    printable(word).trim().to_owned()
}

fn text_of(words: &[String]) -> String {
    words.iter().flat_map(|word| [word, "\n"]).collect()
}

/// A list that has been checked, and is to be written.
struct Plan {
    revision: u64,
    list: List,
    /// The last of its words, which the phone did not send.
    added: Vec<String>,
}

impl Room {
    /// Saves lists that came at about the same time, so that they share the wait for the disk. One
    /// that is no newer than its guest's last succeeds, and changes nothing.
    pub fn save(&mut self, savings: Vec<Saving>, now: Instant) -> Vec<Result<(), Arc<Problems>>> {
        self.count_step(now);

        let mut plans = HashMap::default();
        let checked: Vec<_> = savings.into_iter().map(|saving| self.plan(saving, &mut plans)).collect();
        self.write_lists(plans);
        let result = |checked: Result<GuestId>| {
            let guest = self.guest(checked?).ok_or(Problems::from(HostFault::NoSeat))?;
            guest.list.fault.clone().map_or(Ok(()), Err)
        };
        checked.into_iter().map(result).collect()
    }

    fn plan(&mut self, saving: Saving, plans: &mut HashMap<GuestId, Plan>) -> Result<GuestId> {
        let id = saving.guest;
        let guest = self.guest(id).ok_or(HostFault::NoSeat)?;
        // A list that the disk refused in time is still taken after the bell.
        let is_late = self.last_call.is_some_and(|end| end <= saving.came_at) && guest.list.fault.is_none();
        let is_for_now =
            saving.round == self.record.round && saving.step.is_none_or(|step| step == self.record.step);
        if self.record.phase != Phase::Writing || !is_for_now || is_late {
            return Err(HostFault::NotWriting.into());
        }
        if Some(saving.revision) > plans.get(&id).map(|plan| plan.revision).or(guest.revision) {
            let words = saving.words.iter().map(|word| tidy(word)).filter(|word| !word.is_empty());
            let mut words: Vec<_> = words.collect();
            // A word that was half typed at the stop has been finished since.
            let is_foreign = |unsure: &&String| !words.iter().any(|word| word.starts_with(*unsure));
            let others = guest.added.iter().chain(guest.list.unsure.iter().filter(is_foreign));
            let added: Vec<_> = others.filter(|word| !words.contains(word)).cloned().collect();
            words.extend_from_slice(&added);
            let list = self.marked(&guest.player.clone(), words)?;
            plans.insert(id, Plan { revision: saving.revision, list, added });
        }
        Ok(id)
    }

    fn location(&self) -> Result<RoundLocation> {
        Ok(self.stored().ok_or(Problem::Stale)?.input.location.clone())
    }

    fn marked(&mut self, player: &Player, words: Vec<String>) -> Result<List> {
        let letter = self.evening.facts.letter(self.record.round).ok_or(Problem::Stale)?;
        let typist = Typist { player, location: &self.location()?, letter, lang: self.lang };
        let marks = typist.marks(&text_of(&words), &mut self.evening.vocabulary)?;
        Ok(List { words, marks, ..List::default() })
    }

    fn write_lists(&mut self, plans: HashMap<GuestId, Plan>) {
        let ids: Vec<_> = plans.keys().copied().collect();
        if !ids.is_empty()
            && let Err(problems) = self.try_writing(plans)
        {
            let problems = Arc::new(problems);
            for id in ids {
                self.note_written(id, Err(Arc::clone(&problems)));
            }
        }
    }

    fn try_writing(&mut self, mut plans: HashMap<GuestId, Plan>) -> Result<()> {
        let (game, location) = (self.evening.game.clone(), self.location()?);
        let lock = store::lock(&game)?;
        self.follow_renames();
        plans.retain(|&id, _| self.guest(id).is_some());
        let is_first = |id: &GuestId| self.record.guests[id].list.sheet.is_none();
        let files =
            if plans.keys().any(is_first) { typed::files(&game, &location)? } else { HashMap::default() };

        let (mut plain, mut sheets) = (Vec::new(), Vec::new());
        for (id, plan) in plans {
            let (guest, text) = (&self.record.guests[&id], text_of(&plan.list.words));
            match &guest.list.sheet {
                Some(old) if old.is_untouched(&game) => sheets.push(Typed { path: old.path.clone(), text }),
                None if !files.contains_key(&guest.player) => {
                    sheets.push(Typed::new(&location, &guest.player, text))
                }
                _ => {
                    let merged = self.merge(&lock, id, plan);
                    self.note_written(id, merged.map_err(Arc::new));
                    continue;
                }
            }
            plain.push((id, plan));
        }
        let results = typed::write_each(&lock, &game, &location, &sheets);
        for (((id, mut plan), sheet), result) in plain.into_iter().zip(sheets).zip(results) {
            plan.list.sheet = Some(sheet);
            self.note_written(id, result.map(|()| plan).map_err(|problem| Arc::new(problem.into())));
        }
        Ok(())
    }

    /// Saves a list over a sheet that somebody else wrote or changed, and keeps their words in it.
    fn merge(&mut self, lock: &Lock, id: GuestId, plan: Plan) -> Result<Plan> {
        let guest = &self.record.guests[&id];
        let (player, mut words) = (guest.player.clone(), plan.list.words);
        let inbox = Inbox::open(&self.evening.game, Some(self.record.round))?;
        let foreign = lines_beyond(&inbox.text_of(&player)?.unwrap_or_default(), [&guest.list.words, &words]);
        words.extend_from_slice(&foreign);
        let text = text_of(&words);
        let mut list = self.marked(&player, words)?;
        let (mut saved, _) = inbox.save_typed(lock, &player, &text, Mode::Replace)?;
        list.sheet = saved.pop().map(|saved| Typed { path: saved.path, text });
        Ok(Plan { revision: plan.revision, list, added: [plan.added, foreign].concat() })
    }

    fn note_written(&mut self, id: GuestId, written: Result<Plan, Arc<Problems>>) {
        let Some(guest) = self.record.guests.get_mut(&id) else { return };
        match written {
            Ok(plan) => {
                (guest.revision, guest.written) = (Some(plan.revision), plan.list.words.len());
                (guest.list, guest.added) = (plan.list, plan.added);
                self.is_unkept = true;
            }
            Err(problems) => guest.list.fault = Some(problems),
        }
    }

    /// Why some list is not on disk, if one is not.
    pub(super) fn unsaved(&self) -> Option<&Problems> {
        self.record.guests.values().find_map(|guest| guest.list.fault.as_deref())
    }

    pub(super) fn clear_lists(&mut self, now: Instant) {
        for guest in self.record.guests.values_mut() {
            guest.list = List::default();
            (guest.revision, guest.written, guest.added) = (None, 0, Vec::new());
            guest.is_in_round = guest.is_awake(now);
        }
    }

    /// Notes what others have put on the phones' sheets, so that a restart can tell it from their own.
    pub(super) fn follow_lists(&mut self) {
        for guest in self.record.guests.values_mut().filter(|_| self.record.phase == Phase::Writing) {
            if let Some(sheet) =
                guest.list.sheet.as_ref().and_then(|old| Typed::read(&self.evening.game, old.path.clone()))
            {
                guest.added.extend(lines_beyond(&sheet.text, [&guest.list.words, &guest.added]));
            }
        }
    }

    /// After a restart, each list is what its sheet says.
    pub(super) fn restore_lists(&mut self) {
        let game = self.evening.game.clone();
        let Ok(mut files) = self.location().and_then(|location| Ok(typed::files(&game, &location)?)) else {
            return;
        };
        let phones = self.guests().filter(|(_, guest)| guest.way != Way::Paper);
        let sheets: Vec<_> = phones
            .filter_map(|(id, guest)| Some((id, guest.player.clone(), files.remove(&guest.player)?)))
            .collect();
        for (id, player, path) in sheets {
            if let Some(sheet) = Typed::read(&game, path)
                && let Ok(list) = self.marked(&player, lines(&sheet.text).collect())
                && let Some(guest) = self.record.guests.get_mut(&id)
            {
                let mut unsure = list.words.get(guest.written..).unwrap_or_default().to_vec();
                unsure.retain(|word| !guest.added.contains(word));
                guest.list = List { sheet: Some(sheet), unsure, ..list };
            }
        }
    }

    /// Whoever was there and found no word has played the round all the same.
    pub(super) fn hand_in_blanks(&mut self) -> Result<()> {
        let (game, location) = (&self.evening.game.clone(), self.location()?);
        let lock = store::lock(game)?;
        self.follow_renames();
        let files = typed::files(game, &location)?;
        let blanks: Vec<_> = self
            .guests()
            .filter(|(_, guest)| {
                guest.way == Way::Phone && guest.is_in_round && !files.contains_key(&guest.player)
            })
            .map(|(_, guest)| Typed::new(&location, &guest.player, String::new()))
            .collect();
        Ok(typed::write_each(&lock, game, &location, &blanks).into_iter().collect::<Result<(), _>>()?)
    }
}
