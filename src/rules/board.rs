//! A round's sheets laid out and matched: all that does not depend on the table's rulings.

use std::sync::Arc;

use foldhash::HashMap;
use index_vec::{IndexVec, index_vec};

use super::{PlayerId, Ruling, SlotId};
use crate::picture::Contents;
use crate::problem::{Problem, Problems, Result, RoundLocation, Warning};
use crate::sheet::{Draft, Entry, MOST_ENTRIES_A_ROUND, Player};
use crate::words::{CROWD, FormId, Lang, Letter, Matcher, Pictured, Sample, Sight, Vocabulary, Word};

/// A recorded letter is doubted only if at least this many entries have another.
const LEAST_AGAINST_LETTER: usize = 3;
const SHEETS_FOR_LANGUAGE: usize = 50;

/// What `round.toml` holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundRecord {
    pub letter: Option<Letter>,
    /// The table stands by the letter, whatever most entries start with.
    pub is_confirmed: bool,
    /// The table has done with the round: it counts even with no word, and no sheet is missing.
    pub is_closed: bool,
    /// The file says `closed = false`: a table is in the middle of the round, or has opened it again.
    pub is_in_hand: bool,
    pub picture: Option<String>,
    /// The round has a built-in picture, which was made from this.
    pub picture_seed: Option<u64>,
    pub rulings: Vec<Ruling>,
}

#[derive(Clone, Debug)]
pub struct RoundInput {
    pub location: RoundLocation,
    pub record: RoundRecord,
    pub drafts: Vec<Draft>,
    /// What its built-in picture holds. This is read only for a round that is to be scored.
    pub contents: Option<Contents>,
    /// The letter given on the command line, which is never doubted.
    pub letter: Option<Letter>,
    /// The round is to be scored even if nobody has a word.
    pub must_count: bool,
    /// What was said of the files that gave no sheet.
    pub left_out: Vec<Warning>,
}

/// One entry, with its writer and its form.
pub struct Slot {
    pub entry: Entry,
    pub player: PlayerId,
    pub form: FormId,
}

pub struct Board {
    pub location: RoundLocation,
    pub letter: Letter,
    pub lang: Lang,
    /// No language is set, and none knows most of the words.
    pub is_language_unknown: bool,
    pub is_closed: bool,
    /// What its built-in picture holds, unless that is named in another language.
    pub(super) contents: Option<Contents>,
    pub players: IndexVec<PlayerId, Player>,
    pub slots: IndexVec<SlotId, Slot>,
    /// Where each player's slots start, then where the last one's end.
    starts: IndexVec<PlayerId, usize>,
    pub(super) matcher: Matcher,
}

/// The language that is `set`, or else the one that most of the sheets are in, or else the `usual` one.
pub fn settle_language(
    sample: &Sample,
    set: Option<Lang>,
    usual: Lang,
    location: Option<&RoundLocation>,
    vocabulary: &mut Vocabulary,
    warnings: &mut Vec<Warning>,
) -> Lang {
    let better = sample.better_language(set.unwrap_or(usual), vocabulary);
    let lang = set.or(better).unwrap_or(usual);
    let location = location.cloned();
    warnings.extend(match (set, better) {
        (Some(set), Some(better)) => {
            Some(Warning::OtherLanguage { location, set: set.code(), better: better.code() })
        }
        (None, _) if sample.is_in_no_language(lang, vocabulary) => {
            Some(Warning::UnknownLanguage { location, lang: lang.code() })
        }
        (None, Some(_)) => Some(Warning::DetectedLanguage { location, lang: lang.code() }),
        (_, None) => None,
    });
    lang
}

impl RoundRecord {
    pub fn has_picture(&self) -> bool {
        self.picture.is_some() || self.picture_seed.is_some()
    }
}

impl RoundInput {
    pub fn new(location: RoundLocation, record: RoundRecord, drafts: Vec<Draft>) -> Self {
        Self {
            location,
            record,
            drafts,
            contents: None,
            letter: None,
            must_count: false,
            left_out: Vec::new(),
        }
    }

    /// Whether it counts towards the totals.
    pub fn is_played(&self) -> bool {
        self.record.is_closed || self.must_count || self.drafts.iter().any(|draft| !draft.is_empty())
    }

    /// The language that is `set`, or else the one that the sheets show.
    pub fn known_language(&self, set: Option<Lang>, vocabulary: &mut Vocabulary) -> Lang {
        self.language(set, vocabulary, &mut Vec::new())
    }

    /// The recorded letter, or else the one that the sheets show.
    pub fn known_letter(&self, lang: Option<Lang>, vocabulary: &mut Vocabulary) -> Option<Letter> {
        self.record.letter.or_else(|| {
            let lang = self.known_language(lang, vocabulary);
            self.majority_initial(lang, vocabulary).map(|(letter, _)| letter)
        })
    }

    fn language(&self, set: Option<Lang>, vocabulary: &mut Vocabulary, warnings: &mut Vec<Warning>) -> Lang {
        // Some of a crowd's sheets are enough to tell.
        let sheets = self.drafts.iter().step_by(self.drafts.len().div_ceil(SHEETS_FOR_LANGUAGE).max(1));
        let of_card = self.letter.or(self.record.letter).map(Lang::first_with_card);
        let usual = self.contents.as_ref().map(|contents| contents.lang).or(of_card).unwrap_or_default();
        settle_language(
            &Sample::of(sheets.map(Draft::sample)),
            set,
            usual,
            Some(&self.location),
            vocabulary,
            warnings,
        )
    }

    /// The initial of more than half of the entries, and how many have it.
    fn majority_initial(&self, lang: Lang, vocabulary: &mut Vocabulary) -> Option<(Letter, usize)> {
        let mut counts = [0; Letter::COUNT];
        let mut total = 0;
        for text in self.drafts.iter().flat_map(Draft::sample) {
            total += 1;
            if let Some(letter) = vocabulary.initial(text, lang) {
                counts[letter.index()] += 1;
            }
        }
        Letter::all().zip(counts).find(|&(_, count)| 2 * count > total)
    }

    fn settle_letter(
        &self,
        lang: Lang,
        vocabulary: &mut Vocabulary,
        warnings: &mut Vec<Warning>,
    ) -> Result<Letter, Problem> {
        if let Some(letter) = self.letter.or(self.record.letter.filter(|_| self.record.is_confirmed)) {
            return Ok(lang.card(letter));
        }
        let location = || self.location.clone();
        match (self.record.letter.map(|letter| lang.card(letter)), self.majority_initial(lang, vocabulary)) {
            (Some(recorded), Some((seen, count))) if seen != recorded && count >= LEAST_AGAINST_LETTER => {
                Err(Problem::StaleLetter {
                    location: location(),
                    recorded: recorded.as_char(),
                    seen: seen.as_char(),
                })
            }
            (Some(recorded), _) => Ok(recorded),
            (None, Some((seen, _))) => {
                warnings.push(Warning::InferredLetter { location: location(), letter: seen.as_char() });
                Ok(seen)
            }
            (None, None) => Err(Problem::UnclearLetter { location: location() }),
        }
    }
}

impl Board {
    /// Lays out a round, and hands back its rulings.
    pub fn new(
        mut input: RoundInput,
        lang: Option<Lang>,
        vocabulary: &mut Vocabulary,
        warnings: &mut Vec<Warning>,
    ) -> Result<(Self, Vec<Ruling>)> {
        input.drafts.sort_by(|a, b| a.player.cmp(&b.player).then_with(|| a.path.cmp(&b.path)));
        let twins = input.drafts.windows(2).filter(|pair| pair[0].player == pair[1].player);
        let twins = twins.map(|pair| (pair[1].path.clone(), &pair[0])).collect();
        let mut problems = Problem::each_of(twins, |second, first| Problem::TwinSheets {
            player: first.player.name().to_owned(),
            first: first.path.clone(),
            second,
        });
        let mut of_language = Vec::new();
        let is_language_set = lang.is_some();
        let lang = input.language(lang, vocabulary, &mut of_language);
        let is_language_unknown = matches!(of_language[..], [Warning::UnknownLanguage { .. }]);
        warnings.extend(of_language);
        let letter = match input.settle_letter(lang, vocabulary, warnings) {
            Ok(letter) => letter,
            Err(problem) => return Err(Problems(problems.into_iter().chain([problem]).collect())),
        };

        let mut slots = IndexVec::with_capacity(input.drafts.iter().map(|draft| draft.answers().len()).sum());
        let mut players = IndexVec::new();
        let mut starts = index_vec![0];
        let mut forms = Forms::default();
        for draft in input.drafts {
            match draft.finish(letter, lang, vocabulary, warnings) {
                Ok(sheet) => {
                    let slot = |entry: Entry| Slot {
                        form: forms.add(vocabulary.word(entry.word(), lang)),
                        player: players.next_idx(),
                        entry,
                    };
                    slots.extend(sheet.entries.into_iter().map(slot));
                    players.push(sheet.player);
                    starts.push(slots.len());
                }
                Err(problem) => problems.push(problem),
            }
            // Lists typed with spaces are only now counted.
            if slots.len() > MOST_ENTRIES_A_ROUND {
                return Err(Problem::TooManyEntries {
                    folder: input.location.folder,
                    limit: MOST_ENTRIES_A_ROUND,
                }
                .into());
            }
        }
        Problems::check(problems)?;
        let words = forms.sort(&mut slots);
        if words.len() > CROWD {
            warnings.push(Warning::Crowd { location: input.location.clone(), limit: CROWD });
        }
        let foreign = input.contents.take_if(|contents| contents.lang != lang);
        if let Some(foreign) = foreign.filter(|_| !is_language_set) {
            let location = input.location.clone();
            warnings.push(Warning::PictureInOtherLanguage { location, lang: foreign.lang.code() });
        }
        let contents = input.contents;
        let pictured = contents.as_ref().map(|contents| pictured(contents, letter, vocabulary));
        Ok((
            Self {
                location: input.location,
                letter,
                lang,
                is_language_unknown,
                is_closed: input.record.is_closed,
                contents,
                players,
                slots,
                starts,
                matcher: Matcher::new(words, Some(letter)).seeing(pictured.unwrap_or_default()),
            },
            input.record.rulings,
        ))
    }

    pub fn word(&self, form: FormId) -> &Word {
        self.matcher.word(form)
    }

    pub(super) fn form_count(&self) -> usize {
        self.matcher.forms().len()
    }

    /// The slots of one player.
    pub fn sheet(&self, player: PlayerId) -> impl ExactSizeIterator<Item = SlotId> + Clone + use<> {
        (self.starts[player]..self.starts[player + 1]).map(SlotId::new)
    }

    pub fn player(&self, player: &Player) -> Option<PlayerId> {
        self.players.binary_search(player).ok()
    }
}

/// A round's distinct words, numbered as first seen until they are sorted.
#[derive(Default)]
struct Forms {
    words: IndexVec<FormId, Arc<Word>>,
    /// The vocabulary gives one word a spelling, so its address tells it apart.
    by_address: HashMap<*const Word, FormId>,
}

impl Forms {
    fn add(&mut self, word: Arc<Word>) -> FormId {
        *self.by_address.entry(Arc::as_ptr(&word)).or_insert_with(|| self.words.push(word))
    }

    /// The words by spelling, with `slots` renumbered to match.
    fn sort(self, slots: &mut IndexVec<SlotId, Slot>) -> Vec<Arc<Word>> {
        let mut renumbered = index_vec![FormId::new(0); self.words.len()];
        let mut words: Vec<_> = self.words.into_iter_enumerated().collect();
        words.sort_unstable_by(|(_, a), (_, b)| a.spelling().cmp(b.spelling()));
        for (sorted, &(as_seen, _)) in words.iter().enumerate() {
            renumbered[as_seen] = FormId::new(sorted);
        }
        for slot in slots {
            slot.form = renumbered[slot.form];
        }
        words.into_iter().map(|(_, word)| word).collect()
    }
}

/// The picture's words that have the letter. No other can score, so no other is looked up.
fn pictured(contents: &Contents, letter: Letter, vocabulary: &mut Vocabulary) -> Pictured {
    let mut sights = Vec::new();
    for (thing, own) in contents.things.iter().enumerate() {
        let words =
            own.names.iter().map(|name| (name, true)).chain(own.parts.iter().map(|part| (part, false)));
        for (text, is_name) in words.filter(|(text, _)| contents.has_letter(text, letter)) {
            sights.push((vocabulary.word(text, contents.lang), Sight { text: text.clone(), thing, is_name }));
        }
    }
    Pictured::new(sights)
}
