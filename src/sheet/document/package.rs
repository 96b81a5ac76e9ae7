//! The zip archive that an Office or OpenDocument file is, unpacked within the limits.

use std::io::Read;

use encoding_rs::UTF_8;
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

use super::xml::{Tag, Xml};
use crate::problem::SheetFault::{self, Damaged};
use crate::sheet::{MOST_DOCUMENT, within};

pub struct Package<'a> {
    archive: ZipSliceArchive<&'a [u8]>,
    /// The bytes unpacked so far.
    spent: usize,
}

/// What one part says of another.
pub struct Link {
    /// `styles`, `worksheet`…
    pub kind: String,
    pub part: String,
}

pub enum Format {
    /// With its main part.
    Word {
        name: String,
        xml: String,
    },
    /// With its main part.
    Excel {
        name: String,
        xml: String,
    },
    OpenText,
    OpenSheet,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, SheetFault> {
        Ok(Self { archive: ZipArchive::from_slice(bytes).map_err(|_| Damaged)?, spent: 0 })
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
                Some("workbook") => Some(Format::Excel { name, xml }),
                _ => None,
            });
        }
        Ok(None)
    }

    /// The name of the part that `source` links to as its `kind`. The empty source is the package.
    pub fn related(&mut self, source: &str, kind: &str) -> Result<Option<String>, SheetFault> {
        Ok(self.link(source, |tag| kind_of(tag) == kind)?.map(|link| link.part))
    }

    /// The first of `source`'s links that `is_wanted`.
    pub fn link(
        &mut self,
        source: &str,
        is_wanted: impl Fn(&Tag) -> bool,
    ) -> Result<Option<Link>, SheetFault> {
        let (folder, file) = source.split_at(source.rfind('/').map_or(0, |at| at + 1));
        let links = self.part(&format!("{folder}_rels/{file}.rels"))?.unwrap_or_default();
        let mut link = None;
        Xml::new(&links).descendants(|tag, _| {
            if link.is_none() && is_wanted(tag) {
                link = tag
                    .get("Target")
                    .map(|target| Link { kind: kind_of(tag), part: resolve(folder, &target) });
            }
        })?;
        Ok(link)
    }

    /// The text of the part called `name`, in any case, with either slash, and past any `./`.
    pub fn part(&mut self, name: &str) -> Result<Option<String>, SheetFault> {
        let fold = |byte: u8| if byte == b'\\' { b'/' } else { byte.to_ascii_lowercase() };
        let mut found = None;
        for entry in self.archive.entries() {
            let entry = entry.map_err(|_| Damaged)?;
            let path = entry.file_path().as_bytes().iter().copied().map(fold);
            if path.skip_while(|byte| b"./".contains(byte)).eq(name.bytes().map(fold)) {
                found = Some(entry);
            }
        }
        let Some(entry) = found else { return Ok(None) };
        let bytes = self.unpack(&entry)?;
        self.spent += bytes.len();
        match UTF_8.decode(&bytes) {
            (text, _, false) => Ok(Some(text.into_owned())),
            _ => Err(Damaged),
        }
    }

    /// The size that the archive states may be wrong, so the bytes are counted, and their checksum vouches for them.
    fn unpack(&self, entry: &ZipFileHeaderRecord) -> Result<Vec<u8>, SheetFault> {
        let packed = self.archive.get_entry(entry.wayfinder()).map_err(|_| Damaged)?.data();
        let reader: Box<dyn Read> = match entry.compression_method() {
            CompressionMethod::STORE => Box::new(packed),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
            _ => return Err(Damaged),
        };
        let mut bytes = Vec::new();
        reader.take((MOST_DOCUMENT - self.spent) as u64 + 1).read_to_end(&mut bytes).map_err(|_| Damaged)?;
        within(self.spent + bytes.len(), MOST_DOCUMENT)?;
        if rawzip::crc32(&bytes) == entry.crc32() { Ok(bytes) } else { Err(Damaged) }
    }
}

fn kind_of(link: &Tag) -> String {
    link.get("Type").unwrap_or_default().rsplit('/').next().unwrap_or_default().to_owned()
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
