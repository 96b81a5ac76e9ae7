//! The zip archive that an Office or OpenDocument file is, unpacked within the limits.

use std::io::{Cursor, Read};

use encoding_rs::UTF_8;
use zip::ZipArchive;

use super::xml::Xml;
use crate::problem::SheetFault::{self, Damaged};
use crate::sheet::{MOST_DOCUMENT, within};

pub struct Package<'a> {
    pub bytes: &'a [u8],
    archive: ZipArchive<Cursor<&'a [u8]>>,
}

pub enum Format {
    /// With its main part.
    Word {
        name: String,
        xml: String,
    },
    Excel,
    OpenText,
    OpenSheet,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, SheetFault> {
        Ok(Self { bytes, archive: ZipArchive::new(Cursor::new(bytes)).map_err(|_| Damaged)? })
    }

    /// Nothing, if it is just an archive.
    pub fn format(&mut self) -> Result<Option<Format>, SheetFault> {
        let media_type = self.part("mimetype")?.unwrap_or_default();
        if media_type.contains("opendocument.text") {
            return Ok(Some(Format::OpenText));
        } else if media_type.contains("opendocument.spreadsheet") {
            return Ok(Some(Format::OpenSheet));
        }
        let usual = ["word/document.xml", "word/document2.xml", "xl/workbook.xml"].map(str::to_owned);
        for name in self.related("", "officeDocument")?.into_iter().chain(usual) {
            let Some(xml) = self.part(&name)? else { continue };
            let root = Xml::new(&xml).element()?.map(|root| root.name().to_owned());
            return Ok(match root.as_deref() {
                Some("document") => Some(Format::Word { name, xml }),
                Some("workbook") => Some(Format::Excel),
                _ => None,
            });
        }
        Ok(None)
    }

    /// The name of the part that `source` links to as its `kind`. The empty source is the package.
    pub fn related(&mut self, source: &str, kind: &str) -> Result<Option<String>, SheetFault> {
        let (folder, file) = source.split_at(source.rfind('/').map_or(0, |at| at + 1));
        let links = self.part(&format!("{folder}_rels/{file}.rels"))?.unwrap_or_default();
        let mut target = None;
        Xml::new(&links).descendants(|link, _| {
            if target.is_none() && link.get("Type").is_some_and(|own| own.rsplit('/').next() == Some(kind)) {
                target = link.get("Target");
            }
        })?;
        Ok(target.map(|target| resolve(folder, &target)))
    }

    /// The text of the part called `name`, in any case.
    pub fn part(&mut self, name: &str) -> Result<Option<String>, SheetFault> {
        let found =
            self.archive.file_names().position(|own| own.is_ok_and(|own| own.eq_ignore_ascii_case(name)));
        let Some(index) = found else { return Ok(None) };
        match UTF_8.decode(&self.unpack(index, 0)?) {
            (text, _, false) => Ok(Some(text.into_owned())),
            _ => Err(Damaged),
        }
    }

    /// Shows `visit` each part and its name in small letters, as long as all together are within the limit.
    pub fn each_part(
        &mut self,
        mut visit: impl FnMut(&str, &[u8]) -> Result<(), SheetFault>,
    ) -> Result<(), SheetFault> {
        let names: Vec<_> =
            self.archive.file_names_raw().map(|name| String::from_utf8_lossy(name).to_lowercase()).collect();
        let mut spent = 0;
        for (index, name) in names.iter().enumerate() {
            let bytes = self.unpack(index, spent)?;
            spent += bytes.len();
            visit(name, &bytes)?;
        }
        Ok(())
    }

    /// The size that the archive states may be a lie, so the bytes are counted.
    fn unpack(&mut self, index: usize, spent: usize) -> Result<Vec<u8>, SheetFault> {
        let file = self.archive.by_index(index).map_err(|_| Damaged)?;
        let mut bytes = Vec::new();
        file.take((MOST_DOCUMENT - spent) as u64 + 1).read_to_end(&mut bytes).map_err(|_| Damaged)?;
        within(spent + bytes.len(), MOST_DOCUMENT).map(|()| bytes)
    }
}

/// A link's target as the name of a part.
fn resolve(folder: &str, target: &str) -> String {
    let start = if target.starts_with('/') { "" } else { folder };
    let mut steps = Vec::new();
    for step in start.split('/').chain(target.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}
