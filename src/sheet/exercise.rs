//! Feeds any bytes to each parser that we wrote, for the fuzzer and the property tests.

use super::{Content, Draft, Entry, Player, import, office, open, printable};
use crate::words::{Lang, Letter, Vocabulary, compare};

/// Panics if `parser` (`sheet`, `csv`, `rtf`, `xml`, `import` or `name`) does, or breaks a promise.
pub fn exercise(parser: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match parser {
        "sheet" => read("alice.txt", bytes),
        "csv" => read("alice.csv", bytes),
        "rtf" => read("alice.rtf", &[b"{\\rtf1 ", bytes, b"}"].concat()),
        "xml" => read("alice.txt", office::paragraphs(&text).unwrap_or_default().as_bytes()),
        "name" => {
            assert!(!Player::of_file(&text).name().contains(char::is_control));
            assert!(
                Player::checked(&text)
                    .is_none_or(|player| std::path::Path::new(&player.file_name()).components().count() == 1)
            );
        }
        _ => {
            for shape in
                [None, Some(import::Shape::Columns), Some(import::Shape::Rows), Some(import::Shape::Chat)]
            {
                let _ =
                    import::split("all.csv", bytes, &import::Options { shape, ..Default::default() }, None);
            }
        }
    }
}

fn read(name: &str, bytes: &[u8]) {
    let Ok(Content::Text(text)) = open(name, bytes) else { return };
    let Ok(draft) = Draft::parse(&text, Player::new("Alice"), name.into()) else { return };
    let (mut vocabulary, lang) = (Vocabulary::default(), Lang::ALL[bytes.len() % Lang::ALL.len()]);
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
