//! Saves each player's list as an ordinary sheet, as it is typed.

use std::sync::Arc;
use std::time::Instant;

use foldhash::HashMap;

use super::{Evening, Phase, Seat, SeatId, Way};
use crate::problem::{HostFault, Problem, Problems, Result, RoundLocation};
use crate::rules::typing::{Mark, Typist};
use crate::sheet::{is_too_long, lines, printable, sort_out};
use crate::store::typed::{self, Typed};
use crate::store::{self, Inbox, Lock, Mode};

/// A whole list, as a phone sends it.
pub struct Saving {
    pub seat: SeatId,
    pub round: u32,
    /// With it, a list for a letter that has been put back is refused.
    pub step: Option<u64>,
    pub revision: u64,
    pub words: Vec<String>,
    /// The word that is being typed.
    pub draft: String,
    /// Whether the list is late goes by this, however long it has waited its turn.
    pub came_at: Instant,
}

/// What a seat has on disk in this round.
#[derive(Default)]
pub struct List {
    pub words: Vec<String>,
    /// One for each word.
    pub marks: Vec<Option<Mark>>,
    sheet: Option<Typed>,
    /// Why a later list is not on disk.
    fault: Option<Arc<Problems>>,
}

/// The `lines` that are left once each of `taken` has taken its like away.
pub(super) fn beyond<'a>(lines: impl Iterator<Item = &'a str>, taken: &[String]) -> Vec<&'a str> {
    let mut counts: HashMap<&str, usize> = HashMap::default();
    for line in taken {
        *counts.entry(line).or_default() += 1;
    }
    let mut is_taken = |line: &str| {
        counts.get_mut(tidy(line).as_str()).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    };
    lines.filter(|line| !is_taken(line)).collect()
}

pub(super) fn tidy_all(words: &[String]) -> Vec<String> {
    words.iter().map(|word| tidy(word)).filter(|word| !word.is_empty()).collect()
}

fn tidy(word: &str) -> String {
    printable(word).trim().to_owned()
}

pub(super) fn text_of(words: &[impl AsRef<str>]) -> String {
    words.iter().flat_map(|word| [word.as_ref(), "\n"]).collect()
}

/// A list that has been checked, and is to be written.
struct Plan {
    revision: u64,
    /// What the phone sent.
    own: Vec<String>,
    draft: String,
    list: List,
    text: String,
}

impl Evening {
    /// Saves lists that came at about the same time, so that they share the wait for the disk. One
    /// that is no newer than its seat's last succeeds, and changes nothing.
    ///
    /// `keep` puts the record on disk. That comes before the sheets, so that after a stop at any moment
    /// it is known which words are a phone's own.
    pub fn save(
        &mut self,
        savings: Vec<Saving>,
        now: Instant,
        keep: impl FnOnce(&mut Self) -> Result<(), Arc<Problems>>,
    ) -> Vec<Result<(), Arc<Problems>>> {
        self.count_step(now);
        let mut plans = HashMap::default();
        let checked: Vec<_> = savings.into_iter().map(|saving| self.plan(saving, &mut plans)).collect();

        let mut before = Vec::new();
        for (id, plan) in &plans {
            let Some(Seat { own, .. }) = self.record.seats.get_mut(id) else { continue };
            before.push((*id, own.len()));
            own.extend(beyond(plan.own.iter().map(String::as_str), own).into_iter().map(str::to_owned));
        }
        let kept = keep(self);
        for &(id, length) in &before {
            self.record.seats.entry(id).and_modify(|seat| seat.own.truncate(length));
            self.is_unkept = true;
        }
        let write = || self.write_lists(&store::lock(&self.folder)?, plans);
        if !before.is_empty()
            && let Err(problems) = kept.and_then(|()| write().map_err(Arc::new))
        {
            for (id, _) in before {
                self.note_written(id, Err(Arc::clone(&problems)));
            }
        }
        let result = |checked: Result<SeatId>| {
            let seat = self.seat(checked?).ok_or(Problems::from(HostFault::NoSeat))?;
            seat.list.fault.clone().map_or(Ok(()), Err)
        };
        checked.into_iter().map(result).collect()
    }

    fn plan(&mut self, saving: Saving, plans: &mut HashMap<SeatId, Plan>) -> Result<SeatId> {
        let id = saving.seat;
        let seat = self.seat(id).ok_or(HostFault::NoSeat)?;
        // A list that the disk refused in time is still taken after the bell.
        let is_late = self.last_call.is_some_and(|end| end <= saving.came_at) && seat.list.fault.is_none();
        let is_for_now =
            saving.round == self.record.round && saving.step.is_none_or(|step| step == self.record.step);
        if self.record.phase != Phase::Writing || !is_for_now || is_late {
            return Err(HostFault::NotWriting.into());
        }
        if Some(saving.revision) > plans.get(&id).map(|plan| plan.revision).or(seat.revision) {
            let own = tidy_all(&saving.words);
            let draft = Some(tidy(&saving.draft)).filter(|draft| !is_too_long(draft)).unwrap_or_default();
            plans.insert(id, self.plan_of(id, saving.revision, own, draft)?);
        }
        Ok(id)
    }

    fn plan_of(&mut self, id: SeatId, revision: u64, own: Vec<String>, draft: String) -> Result<Plan> {
        let sheet = self.record.seats[&id].list.sheet.as_ref();
        let old = sheet.map(|sheet| sheet.text.clone()).unwrap_or_default();
        let (list, text) = self.compose(id, &own, &old)?;
        Ok(Plan { revision, own, draft, list, text })
    }

    /// The list and the text of a sheet with these `words`, and with all that others put on the `old` one.
    /// Their answers join the phone's list, and their headings stay in a part of their own.
    fn compose(&mut self, id: SeatId, words: &[String], old: &str) -> Result<(List, String)> {
        let Seat { player, own, .. } = &self.record.seats[&id];
        let location = self.round_folder()?;
        let letter = self.facts.letter(self.record.round).ok_or(Problem::Stale)?;
        let lang = self.lang;
        let vocabulary = &mut self.vocabulary;
        vocabulary.trim();
        let (added, rest) = sort_out(&beyond(lines(old), own).join("\n"), player, lang, vocabulary);
        let added = beyond(added.iter().map(String::as_str), words).into_iter().map(str::to_owned);
        let words: Vec<_> = words.iter().cloned().chain(added).collect();
        let text = text_of(&words) + &rest;
        let mut marks = Typist { player, location: &location, letter, lang }.marks(&text, vocabulary)?;
        marks.truncate(words.len());
        Ok((List { words, marks, ..List::default() }, text))
    }

    fn round_folder(&self) -> Result<RoundLocation> {
        Ok(self.location().ok_or(Problem::Stale)?.clone())
    }

    fn write_lists(&mut self, lock: &Lock, mut plans: HashMap<SeatId, Plan>) -> Result<()> {
        let game = self.folder.clone();
        let location = self.round_folder()?;
        self.follow_renames();
        plans.retain(|&id, _| self.seat(id).is_some());
        let is_first = |id: &SeatId| self.record.seats[id].list.sheet.is_none();
        let files =
            if plans.keys().any(is_first) { typed::files(&game, &location)? } else { HashMap::default() };

        let mut plain = Vec::new();
        let mut sheets = Vec::new();
        for (id, plan) in plans {
            let seat = &self.record.seats[&id];
            let text = plan.text.clone();
            match &seat.list.sheet {
                Some(old) if old.is_untouched(&game) => sheets.push(Typed { path: old.path.clone(), text }),
                None if !files.contains_key(&seat.player) => {
                    sheets.push(Typed::new(&location, &seat.player, text))
                }
                _ => {
                    let merged = self.merge(lock, id, plan);
                    self.note_written(id, merged.map_err(Arc::new));
                    continue;
                }
            }
            plain.push((id, plan));
        }
        let results = typed::write_each(lock, &game, &location, &sheets);
        for (((id, mut plan), sheet), result) in plain.into_iter().zip(sheets).zip(results) {
            plan.list.sheet = Some(sheet);
            self.note_written(id, result.map(|()| plan).map_err(|problem| Arc::new(problem.into())));
        }
        Ok(())
    }

    /// Saves a list over a sheet that somebody else wrote or changed, and keeps their words in it.
    fn merge(&mut self, lock: &Lock, id: SeatId, plan: Plan) -> Result<Plan> {
        let player = self.record.seats[&id].player.clone();
        let inbox = Inbox::open(&self.folder, Some(self.record.round))?;
        let (mut list, text) = self.compose(id, &plan.own, &inbox.text_of(&player)?.unwrap_or_default())?;
        let (mut saved, _) = inbox.save_typed(lock, &player, &text, Mode::Replace)?;
        list.sheet = saved.pop().map(|saved| Typed { path: saved.path, text });
        Ok(Plan { list, ..plan })
    }

    fn note_written(&mut self, id: SeatId, written: Result<Plan, Arc<Problems>>) {
        let Some(seat) = self.record.seats.get_mut(&id) else { return };
        match written {
            Ok(plan) => {
                seat.revision = Some(plan.revision);
                seat.own = plan.own;
                seat.draft = plan.draft;
                seat.arrival = None;
                seat.list = plan.list;
                self.is_unkept = true;
            }
            Err(problems) => seat.list.fault = Some(problems),
        }
    }

    /// Why some list is not on disk, if one is not.
    pub(super) fn unsaved(&self) -> Option<&Problems> {
        self.record.seats.values().find_map(|seat| seat.list.fault.as_deref())
    }

    pub(super) fn clear_lists(&mut self, now: Instant) {
        for seat in self.record.seats.values_mut() {
            seat.revision = None;
            seat.own.clear();
            seat.draft.clear();
            seat.arrival = None;
            seat.list = List::default();
            seat.is_in_round = seat.is_awake(now);
        }
    }

    /// After a restart or a new letter, each list is what its sheet says.
    pub(super) fn restore_lists(&mut self) {
        let game = self.folder.clone();
        let Ok(mut files) = self.round_folder().and_then(|location| Ok(typed::files(&game, &location)?))
        else {
            return;
        };
        let phones = self.seats().filter(|(_, seat)| seat.way != Way::Paper);
        let sheets: Vec<_> = phones
            .filter_map(|(id, seat)| Some((id, Typed::read(&game, files.remove(&seat.player)?)?)))
            .collect();
        for (id, sheet) in sheets {
            let Some(Seat { own, .. }) = self.record.seats.get_mut(&id) else { continue };
            // The record may have words of a save that the stop cut short.
            let all: Vec<_> = lines(&sheet.text).map(tidy).collect();
            let others: Vec<_> = beyond(lines(&sheet.text), own).into_iter().map(tidy).collect();
            *own = beyond(all.iter().map(String::as_str), &others).into_iter().map(str::to_owned).collect();
            let own = own.clone();
            if let Ok((list, _)) = self.compose(id, &own, &sheet.text) {
                let list = List { sheet: Some(sheet), ..list };
                self.record.seats.entry(id).and_modify(|seat| seat.list = list);
            }
        }
    }

    /// At the bell, a half-typed word joins its list. The letter alone is not yet half a word.
    pub(super) fn hand_in_drafts(&mut self, lock: &Lock) -> Result<()> {
        let typing = self.seats().filter(|(_, seat)| seat.draft.chars().nth(1).is_some());
        let mut plans = HashMap::default();
        for id in typing.map(|(id, _)| id).collect::<Vec<_>>() {
            let Seat { own, draft, revision, .. } = &self.record.seats[&id];
            let words = own.iter().chain([draft]).cloned().collect();
            // A sheet that has reached its limit stays as it is.
            if let Ok(plan) = self.plan_of(id, revision.unwrap_or_default(), words, String::new()) {
                plans.insert(id, plan);
            }
        }
        let was_failing = self.unsaved().is_some();
        self.write_lists(lock, plans)?;
        // As for any list that the disk refuses, the game waits until the host has been told and goes on.
        if self.unsaved().is_some() && !was_failing { Err(Problem::Stale.into()) } else { Ok(()) }
    }

    /// Whoever was there and found no word has played the round all the same.
    pub(super) fn hand_in_blanks(&self, lock: &Lock) -> Result<()> {
        let game = &self.folder;
        let location = self.round_folder()?;
        let files = typed::files(game, &location)?;
        let blanks: Vec<_> = self
            .seats()
            .filter(|(_, seat)| {
                seat.way == Way::Phone && seat.is_in_round && !files.contains_key(&seat.player)
            })
            .map(|(_, seat)| Typed::new(&location, &seat.player, String::new()))
            .collect();
        Ok(typed::write_each(lock, game, &location, &blanks).into_iter().collect::<Result<(), _>>()?)
    }
}
