//! Feeds any bytes to each reader, for the fuzzer and the property tests.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::document::open_document::Reader;
use super::document::{Formatting, word};
use super::workbook::open_sheet;
use super::{Content, Draft, Entry, Player, open, pairs, printable};
use crate::words::{Lang, Letter, Vocabulary, compare};

/// Panics if `parser` (`sheet`, `csv`, `rtf`, `xml`, `xlsx` or `name`) does, or breaks a promise.
pub fn exercise(parser: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match parser {
        "sheet" => read("alice.txt", bytes),
        "csv" => {
            read("alice.csv", bytes);
            let _ = pairs(bytes);
        }
        "rtf" => read("alice.rtf", &[b"{\\rtf1 ", bytes, b"}"].concat()),
        "xml" => {
            read("alice.txt", word::read(&text, &text).unwrap_or_default().as_bytes());
            let open_text = Reader::new(&text, "").and_then(|mut reader| reader.text(Formatting::default()));
            read("alice.txt", open_text.unwrap_or_default().as_bytes());
            let _ = open_sheet::read(&text, "");
        }
        "xlsx" => read("alice.xlsx", &workbook(bytes)),
        "name" => {
            assert!(!Player::of_file(&text).name().contains(char::is_control));
            assert!(
                Player::checked(&text)
                    .is_none_or(|player| std::path::Path::new(&player.file_name()).components().count() == 1)
            );
        }
        other => panic!("no parser is called {other}"),
    }
}

/// An archive of these parts.
pub fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, content) in parts {
        let (mut entry, config) =
            zip.new_file(*name).compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

/// An Excel workbook of one tab. Form feeds part its worksheet, its shared strings and its styles.
pub fn workbook(parts: &[u8]) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="r" Type="{kinds}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let to_workbook = link("officeDocument", "xl/workbook.xml");
    let to_sheet = link("worksheet", "worksheets/1.xml");
    let mut all = vec![
        ("_rels/.rels", to_workbook.as_bytes()),
        ("xl/_rels/workbook.xml.rels", to_sheet.as_bytes()),
        ("xl/workbook.xml", br#"<workbook><sheets><sheet name="A" r:id="r"/></sheets></workbook>"#),
    ];
    let names = ["xl/worksheets/1.xml", "xl/sharedStrings.xml", "xl/styles.xml"];
    all.extend(names.into_iter().zip(parts.split(|&byte| byte == b'\x0C')));
    zipped(&all)
}

fn read(name: &str, bytes: &[u8]) {
    let Ok(Content::Text(text)) = open(name, bytes) else { return };
    let Ok(draft) = Draft::parse(&text, Player::new("Alice"), name.into()) else { return };
    let mut vocabulary = Vocabulary::default();
    let lang = Lang::ALL[bytes.len() % Lang::ALL.len()];
    let Some(Ok(sheet)) =
        Letter::of('C').map(|letter| draft.finish(letter, lang, &mut vocabulary, &mut Vec::new()))
    else {
        return;
    };
    for (entry, next) in sheet.entries.iter().zip(sheet.entries.iter().cycle().skip(1)) {
        assert!(
            !entry.text.contains(char::is_control) && printable(&entry.text).len() <= entry.text.len(),
            "{entry:?}"
        );
        // A ruling names an entry by its text, or by its word alone.
        let word = vocabulary.word(entry.word(), lang);
        for text in [&entry.text, entry.word()] {
            let named = Entry::typed(text).map(|typed| vocabulary.word(typed.word(), lang));
            assert_eq!(named.as_ref().map(|named| named.spelling()), Some(word.spelling()), "{entry:?}");
        }
        assert!(!word.spelling().is_empty(), "{entry:?}");
        compare(&word, &vocabulary.word(next.word(), lang));
    }
}
