//! A round's built-in picture: `picture.svg`, and `picture.toml`, which lists its things.

use std::path::Path;

use toml_edit::{Array, InlineTable, Value};

use crate::picture::{Contents, Picture, Spot, Thing};
use crate::problem::{Expected, Problem};
use crate::rules::FORMAT;
pub use crate::sheet::unread::{PICTURE_IMAGE as IMAGE, PICTURE_LIST as LIST};
use crate::sheet::{is_too_long, printable};
use crate::store::disk::batch::Batch;
use crate::store::disk::root::Root;
use crate::store::files::toml::{Field, TomlFile};
use crate::words::Lang;

const KEYS: [&str; 3] = ["format", "lang", "things"];
/// Several times what a picture has. They bound what an edited file can cost.
const MOST_THINGS: usize = 500;
const MOST_WORDS: usize = 30;

/// Nothing, if the file is gone.
pub fn read(root: &Root, folder: &Path) -> Result<Option<Contents>, Problem> {
    let file = TomlFile::read(root, folder.join(LIST))?;
    let mut lang = None;
    let mut things = None;
    for field in file.fields(file.top()) {
        match field.name() {
            "format" => {}
            "lang" => lang = Some(field.parsed(Lang::parse, Expected::Lang)?),
            "things" => things = Some(read_things(field).ok_or_else(|| field.bad(Expected::Things))?),
            _ => return Err(field.unknown(&KEYS)),
        }
    }
    Ok(things.map(|things| Contents { lang: lang.unwrap_or_default(), things }))
}

fn read_things(field: Field) -> Option<Vec<Thing>> {
    let things = field.item.as_array().filter(|things| things.len() <= MOST_THINGS)?;
    things.iter().map(|thing| read_thing(thing.as_inline_table()?)).collect()
}

fn read_thing(thing: &InlineTable) -> Option<Thing> {
    let number = |key| u16::try_from(thing.get(key)?.as_integer()?).ok().filter(|&at| at <= Spot::WHOLE);
    let words = |key| -> Option<Vec<_>> {
        let words = thing.get(key)?.as_array().filter(|words| words.len() <= MOST_WORDS)?;
        words.iter().map(|word| word.as_str().filter(|word| !is_too_long(word)).map(printable)).collect()
    };
    Some(Thing {
        spot: Spot { x: number("x")?, y: number("y")? },
        names: words("names").filter(|names| !names.is_empty())?,
        parts: words("parts")?,
    })
}

pub fn write(batch: &mut Batch, folder: &Path, Picture { svg, contents }: &Picture) -> Result<(), Problem> {
    let line = |Thing { spot, names, parts }: &Thing| {
        let thing = InlineTable::from_iter([
            ("x", Value::from(i64::from(spot.x))),
            ("y", Value::from(i64::from(spot.y))),
            ("names", Array::from_iter(names).into()),
            ("parts", Array::from_iter(parts).into()),
        ]);
        format!("  {thing},\n")
    };
    let things: String = contents.things.iter().map(line).collect();
    let list = format!("format = {FORMAT}\nlang = \"{}\"\nthings = [\n{things}]\n", contents.lang.code());
    batch.write(&folder.join(IMAGE), svg)?;
    batch.write(&folder.join(LIST), &list)
}

pub fn remove(batch: &mut Batch, root: &Root, folder: &Path) -> Result<(), Problem> {
    let files = [IMAGE, LIST].map(|name| folder.join(name));
    files.iter().filter(|path| root.resolve(path).exists()).try_for_each(|path| batch.remove(path))
}
