//! A round's words: sorted by what they scored, or one by one with the reason.

use std::cmp::Reverse;

use super::table::{Column, TableOf};
use super::{Form, Item, List, Part};
use crate::report::view::{PlayerLine, RoundView};
use crate::report::{WIDTH, hang_list, wording};
use crate::rules::{Scored, Status};
use crate::text::Messages;

// Beyond these, a terminal cuts a crowd's lists short.
const MOST_PLAYERS: usize = 30;
const MOST_WORDS: usize = 60;
const MOST_SPELLINGS: usize = 30;
const WORD_WIDTH: usize = 28;
/// In a terminal, after a word that is not in the dictionary.
const UNKNOWN: &str = "(?)";

/// A page has every word. A terminal has those that the table may want to argue about.
pub fn by_fate(messages: &Messages, form: Form, round: &RoundView) -> Vec<Part> {
    let unique = |word: Scored| Item {
        text: if form.is_page() { word.entry.text.to_string() } else { marked(word) },
        ..item(word)
    };
    let void = |word: Scored| Item { note: Some(wording::fate(messages, word, round.letter)), ..item(word) };

    let heading = text!(messages, "score-unique-words", points = round.points.unique);
    let mut parts = by_player(messages, form, heading, round, |status| status == Status::Unique, unique);
    if form.is_page() {
        parts.extend(headed(
            text!(messages, "score-shared-words", points = round.points.shared),
            shared(round),
        ));
    } else {
        let is_marked = |part: &Part| matches!(part, Part::Lists(lists) if lists.iter().flat_map(|list| &list.items).any(|item| item.text.ends_with(UNKNOWN)));
        parts.extend(parts.iter().any(is_marked).then(|| legend(messages)));
        parts.extend(shared_unknown(messages, round));
    }
    parts.extend(by_player(
        messages,
        form,
        text!(messages, "score-no-points"),
        round,
        |status| !status.counts(),
        void,
    ));
    // No merge is hidden: the table can split any of these.
    parts.extend(headed(text!(messages, "score-merges"), cut_short(messages, form, merges(round))));
    parts
}

/// For a terminal, everyone's words in one table.
pub fn one_by_one(messages: &Messages, round: &RoundView) -> Vec<Part> {
    let mut lines = Vec::new();
    for player in &round.players {
        lines.extend(
            player.words().enumerate().map(|(at, word)| (if at == 0 { player.name } else { "" }, word)),
        );
    }
    let why = |word: Scored| {
        let fate = wording::fate(messages, word, round.letter);
        match spelling(messages, word) {
            Some(spelling) => text!(messages, "fate-and-spelling", fate, spelling),
            None => fate,
        }
    };
    let table = TableOf::new(&lines)
        .column(text!(messages, "column-player"), Column::Name, |&(name, _)| name)
        .column(text!(messages, "column-word"), Column::Text(WORD_WIDTH), |&(_, word)| marked(word))
        .column(text!(messages, "column-points"), Column::Total, |(_, word)| word.points)
        .column(text!(messages, "column-why"), Column::Text(WIDTH), |&(_, word)| why(word))
        .finish();
    let has_marks = lines.iter().any(|(_, word)| !word.known);
    [Part::Table(table)].into_iter().chain(has_marks.then(|| legend(messages))).collect()
}

/// One player's words, for their slip.
pub fn of_player(messages: &Messages, round: &RoundView, line: &PlayerLine) -> Part {
    let words: Vec<_> = line.words().collect();
    if !line.has_sheet() {
        return Part::Note(text!(messages, "score-no-sheet"));
    } else if words.is_empty() {
        return Part::Note(text!(messages, "score-empty-sheet"));
    }
    let table = TableOf::new(&words)
        .column(text!(messages, "column-word"), Column::Name, |word| &word.entry.text)
        .column(text!(messages, "column-points"), Column::Total, |word| word.points)
        .column(text!(messages, "column-why"), Column::Text(WIDTH), |&word| {
            wording::short_fate(messages, word, round.letter)
        })
        .notes(|&word| {
            spelling(messages, word).or_else(|| (!word.known).then(|| text!(messages, "score-unknown-word")))
        })
        .finish();
    Part::Table(table)
}

fn item(word: Scored) -> Item {
    Item { text: word.entry.text.to_string(), note: None, status: Some(word.status) }
}

fn marked(word: Scored) -> String {
    if word.known { word.entry.text.to_string() } else { format!("{} {UNKNOWN}", word.entry.text) }
}

fn legend(messages: &Messages) -> Part {
    Part::Note(format!("  {UNKNOWN} {}", text!(messages, "score-unknown-word")))
}

/// The word that an entry may be a slip for.
fn spelling(messages: &Messages, word: Scored) -> Option<String> {
    Some(text!(messages, "fate-perhaps", meant = messages.quoted(word.meant()?)))
}

fn headed(heading: String, items: Vec<Item>) -> Vec<Part> {
    if items.is_empty() {
        Vec::new()
    } else {
        vec![Part::Heading(heading), Part::Lists(vec![List::unlabelled(items)])]
    }
}

/// A heading, then a list for each player who has a word that `is_listed`.
fn by_player(
    messages: &Messages,
    form: Form,
    heading: String,
    round: &RoundView,
    is_listed: fn(Status) -> bool,
    item: impl Fn(Scored) -> Item,
) -> Vec<Part> {
    let mut players = round.players.iter().filter(|player| player.words().any(|word| is_listed(word.status)));
    let list = |player: &PlayerLine| {
        let items = player.words().filter(|word| is_listed(word.status)).map(&item).collect();
        List { label: Some(player.name.to_owned()), items: cut_short(messages, form, items) }
    };
    let most = if form.is_page() { usize::MAX } else { MOST_PLAYERS };
    let lists: Vec<_> = players.by_ref().take(most).map(list).collect();
    if lists.is_empty() {
        return Vec::new();
    }
    let mut parts = vec![Part::Heading(heading), Part::Lists(lists)];
    if let players @ 1.. = players.count() {
        parts.push(Part::Note(format!("  {}", text!(messages, "score-more-players", players))));
    }
    parts
}

fn cut_short(messages: &Messages, form: Form, mut items: Vec<Item>) -> Vec<Item> {
    if !form.is_page() && items.len() > MOST_WORDS {
        let more = items.split_off(MOST_WORDS).len();
        items.push(Item::plain(text!(messages, "score-more-words", more)));
    }
    items
}

/// Each shared word, on the sheet of its first writer.
fn first_shared<'a>(round: &RoundView<'a>) -> impl Iterator<Item = Scored<'a>> {
    let words = round.players.iter().flat_map(PlayerLine::words);
    words.filter(|word| word.status == Status::Shared && word.is_first_writer())
}

/// Each shared word once, with the number of its writers.
fn shared(round: &RoundView) -> Vec<Item> {
    let mut words: Vec<_> = first_shared(round).collect();
    words.sort_by_key(|word| Reverse(word.shared_count()));
    let counted = |word: Scored| Item {
        text: word.entry.word().to_owned(),
        note: Some(format!("×{}", word.shared_count() + 1)),
        ..item(word)
    };
    words.into_iter().map(counted).collect()
}

/// Two players may agree on a word that is none. One that goes with a known spelling is among the merges.
fn shared_unknown(messages: &Messages, round: &RoundView) -> Option<Part> {
    let unknown = first_shared(round).filter(|word| !word.is_known_to_anyone());
    let items = cut_short(
        messages,
        Form::Terminal(None),
        unknown.map(|word| Item::plain(word.entry.word())).collect(),
    );
    let words: Vec<_> = items.into_iter().map(|item| item.text).collect();
    let lead = text!(messages, "score-shared-unknown") + " ";
    (!words.is_empty()).then(|| Part::Text(hang_list(&lead, &words, ", ", WIDTH)))
}

/// Each as `chat = chats`.
fn merges(round: &RoundView) -> Vec<Item> {
    let mut items = Vec::new();
    for forms in round.merges() {
        let spellings: Vec<_> = forms.iter().take(MOST_SPELLINGS).map(|entry| entry.word()).collect();
        items.push(Item::plain(spellings.join(" = ")));
    }
    items
}
