//! `round.toml`: a round's letter, picture and rulings, and whether it is closed.

use std::path::Path;

use toml_edit::{Array, ArrayOfTables, Decor, DocumentMut, Item, RawString, Table, value};

use crate::problem::{Expected, Problem, Problems, Result, RoundLocation, TomlFault};
use crate::rules::amend::Amendment;
use crate::rules::draw::{Drawn, NewPicture};
use crate::rules::{Decision, RoundRecord, Ruling, Settings, Tally};
use crate::sheet::Player;
use crate::store::disk::batch::Batch;
use crate::store::disk::root::Root;
use crate::store::files::toml::{self, Field, TomlFile};
use crate::words::Letter;

pub const NAME: &str = RoundLocation::FILE;
const KEYS: [&str; 7] = ["format", "letter", "confirmed", "picture", "picture_seed", "closed", "ruling"];
const RULING_KEYS: [&str; 9] =
    ["same", "different", "accept", "reject", "player", "uses", "for", "against", "suggested"];

pub fn read(root: &Root, folder: &Path) -> Result<RoundRecord> {
    let file = TomlFile::read(root, folder.join(NAME))?;
    let mut record = RoundRecord::default();
    let mut problems = Vec::new();
    for field in file.fields(file.top()) {
        if let ("ruling", Item::ArrayOfTables(tables)) = (field.name(), field.item) {
            for table in tables {
                match read_ruling(&file, table) {
                    Ok(ruling) => record.rulings.push(ruling),
                    Err(problem) => problems.push(problem),
                }
            }
        } else if let Err(problem) = read_field(field, &mut record) {
            problems.push(problem);
        }
    }
    Problems::check(problems)?;
    Ok(record)
}

fn read_field(field: Field, record: &mut RoundRecord) -> Result<(), Problem> {
    match field.name() {
        "format" => {}
        "letter" => record.letter = Some(field.parsed(Letter::parse, Expected::Letter)?),
        "closed" => {
            record.is_closed = field.boolean()?;
            record.is_in_hand = !record.is_closed;
        }
        "confirmed" => record.is_confirmed = field.boolean()?,
        "picture" => match field.item.as_integer() {
            Some(number) => record.picture = Some(number.to_string()),
            None => record.picture = Some(field.text()?),
        },
        "picture_seed" => record.picture_seed = Some(field.number(Settings::SEEDS)?),
        "ruling" => return Err(field.bad(Expected::Rulings)),
        _ => return Err(field.unknown(&KEYS)),
    }
    Ok(())
}

fn read_ruling(file: &TomlFile, table: &Table) -> Result<Ruling, Problem> {
    let hands = |field: Field| field.number(Tally::HANDS).map(Some);
    let two_words =
        |field: Field| field.texts(Expected::TwoWords)?.try_into().map_err(|_| field.bad(Expected::TwoWords));
    let mut decisions = Vec::new();
    let mut owner = None;
    let mut times = None;
    let mut pro = None;
    let mut against = None;
    let mut suggested = false;
    for field in file.fields(table) {
        match field.check_level(&KEYS)?.name() {
            name @ ("same" | "different") => decisions.push(Decision::Pair {
                words: two_words(field)?,
                same: name == "same",
                player: None,
            }),
            name @ ("accept" | "reject") => decisions.push(Decision::Word {
                word: field.text()?,
                counts: name == "accept",
                player: None,
                uses: None,
            }),
            "player" => owner = Some(field.text()?),
            "uses" => times = Some(field.number(Decision::USES)?),
            "for" => pro = hands(field)?,
            "against" => against = hands(field)?,
            "suggested" => suggested = field.boolean()?,
            _ => return Err(field.unknown(&RULING_KEYS)),
        }
    }
    let fault = |fault| file.fault(table.span(), fault);
    let decision = match <[_; 1]>::try_from(decisions) {
        Ok([Decision::Word { word, counts, .. }]) if owner.is_some() || times.is_none() => {
            Decision::Word { word, counts, player: owner, uses: times }
        }
        Ok([Decision::Pair { words, same, .. }]) if times.is_none() => {
            Decision::Pair { words, same, player: owner }
        }
        _ => return Err(fault(TomlFault::BadRuling)),
    };
    let tally = Tally::of(pro, against);
    if tally.is_some_and(|tally| !tally.carries(&decision)) {
        return Err(fault(TomlFault::TallyDisagrees));
    }
    Ok(Ruling { decision, tally, suggested })
}

/// Adds to `batch` the change that records a draw.
pub fn write_card(batch: &mut Batch, root: &Root, drawn: &Drawn, is_confirmed: bool) -> Result<(), Problem> {
    TomlFile::read(root, drawn.target.location.folder.join(NAME))?.rewrite(batch, |document| {
        toml::set(document, "letter", drawn.letter.to_string());
        if is_confirmed || document.contains_key("confirmed") {
            toml::set(document, "confirmed", is_confirmed);
        }
        match &drawn.picture {
            Some(NewPicture::Named(name)) => toml::set(document, "picture", name),
            Some(NewPicture::BuiltIn { seed, .. }) => toml::set(document, "picture_seed", *seed as i64),
            None => {}
        }
        if drawn.drops_built_in() {
            toml::unset(document, "picture_seed");
        }
    })
}

pub fn write_closed(batch: &mut Batch, root: &Root, folder: &Path, is_closed: bool) -> Result<(), Problem> {
    TomlFile::read(root, folder.join(NAME))?
        .rewrite(batch, |document| toml::set(document, "closed", is_closed))
}

/// Adds to `batch` the change that gives the rulings on a player's words their new name.
pub fn rename_player(
    batch: &mut Batch,
    root: &Root,
    folder: &Path,
    old: &Player,
    new: &Player,
) -> Result<(), Problem> {
    let path = folder.join(NAME);
    let mut is_changed = false;
    let text = TomlFile::read(root, path.clone())?.changed(|document| {
        let rulings = document.get_mut("ruling").and_then(Item::as_array_of_tables_mut);
        for ruling in rulings.into_iter().flat_map(ArrayOfTables::iter_mut) {
            if let Some(name) = ruling.get_mut("player").and_then(Item::as_value_mut)
                && name.as_str().map(Player::new).as_ref() == Some(old)
            {
                toml::replace_value(name, new.name());
                is_changed = true;
            }
        }
    });
    if is_changed { batch.write(&path, &text) } else { Ok(()) }
}

pub fn amend(batch: &mut Batch, root: &Root, folder: &Path, amendment: &Amendment) -> Result<(), Problem> {
    if amendment.is_empty() {
        return Ok(());
    }
    TomlFile::read(root, folder.join(NAME))?.rewrite(batch, |document| amend_document(document, amendment))
}

/// The comments on a ruling that goes are the user's, and move to whatever follows it.
fn amend_document(document: &mut DocumentMut, amendment: &Amendment) {
    let old = document.remove("ruling").and_then(|item| item.into_array_of_tables().ok()).unwrap_or_default();
    let mut tables = ArrayOfTables::new();
    let mut orphans = String::new();
    for (at, mut table) in old.into_iter().enumerate() {
        if amendment.removed.binary_search_by_key(&at, |(id, _)| id.index()).is_ok() {
            orphans += &comments(&table);
            continue;
        }
        if !orphans.is_empty() {
            let own = table
                .decor()
                .prefix()
                .and_then(RawString::as_str)
                .unwrap_or_default()
                .trim_start()
                .to_owned();
            table.decor_mut().set_prefix(format!("\n{}{own}", std::mem::take(&mut orphans)));
        }
        tables.push(table);
    }
    let mut trailing =
        if orphans.is_empty() { orphans } else { format!("\n{orphans}") } + &toml::take_trailing(document);
    for ruling in &amendment.added {
        let mut table = to_table(ruling);
        if !trailing.is_empty() {
            table.decor_mut().set_prefix(std::mem::take(&mut trailing));
        }
        tables.push(table);
    }
    document.set_trailing(trailing);
    document.insert("ruling", Item::ArrayOfTables(tables));
}

/// Every comment in a table, one a line.
fn comments(table: &Table) -> String {
    fn around(decor: &Decor) -> [Option<&RawString>; 2] {
        [decor.prefix(), decor.suffix()]
    }
    let mut gaps = Vec::from(around(table.decor()));
    for (keys, value) in table.get_values() {
        gaps.extend(keys.iter().flat_map(|key| around(key.leaf_decor())));
        if let Some(array) = value.as_array() {
            gaps.extend(array.iter().flat_map(|word| around(word.decor())).chain([Some(array.trailing())]));
        }
        gaps.extend(around(value.decor()));
    }
    toml::comments_in(gaps)
}

fn to_table(ruling: &Ruling) -> Table {
    let mut table = Table::new();
    table[ruling.decision.name()] = match ruling.decision.words() {
        [word] => value(word),
        words => value(Array::from_iter(words)),
    };
    if let Some(player) = ruling.decision.player() {
        table["player"] = value(player);
    }
    if let Decision::Word { uses: Some(uses), .. } = ruling.decision {
        table["uses"] = value(i64::from(uses));
    }
    if let Some(tally) = ruling.tally {
        table.extend([("for", value(i64::from(tally.pro))), ("against", value(i64::from(tally.against)))]);
    }
    if ruling.suggested {
        table["suggested"] = value(true);
    }
    table
}
