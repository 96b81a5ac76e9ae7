//! An RTF file's fonts, which say what its bytes mean.

use encoding_rs::Encoding;
use foldhash::HashMap;

use crate::sheet::document::formatting::is_symbol_font;

const SYMBOLS: i64 = 2;
/// The code page of each `\fcharset`, from the RTF 1.9.1 specification. Set 1 is the document's own.
const CODE_PAGES: [(i64, i64); 15] = [
    (0, 1252),
    (77, 10000),
    (89, 10007),
    (128, 932),
    (129, 949),
    (134, 936),
    (136, 950),
    (161, 1253),
    (162, 1254),
    (163, 1258),
    (177, 1255),
    (178, 1256),
    (186, 1257),
    (204, 1251),
    (238, 1250),
];

#[derive(Default)]
pub struct Font {
    charset: Option<i64>,
    code_page: Option<i64>,
    name: String,
}

#[derive(Default)]
pub struct Fonts {
    all: HashMap<i64, Font>,
    /// The font that the table is describing.
    described: i64,
}

pub fn encoding_of(code_page: i64) -> Option<&'static Encoding> {
    codepage::to_encoding(code_page.try_into().ok()?).filter(|encoding| encoding.is_ascii_compatible())
}

impl Font {
    pub fn encoding(&self) -> Option<&'static Encoding> {
        let of_charset = CODE_PAGES.iter().find(|(charset, _)| Some(*charset) == self.charset);
        encoding_of(self.code_page.or(of_charset.map(|&(_, code_page)| code_page))?)
    }

    pub fn is_symbols(&self) -> bool {
        self.charset == Some(SYMBOLS) || is_symbol_font(self.name.trim_matches([' ', ';']))
    }
}

impl Fonts {
    pub fn get(&self, number: i64) -> Option<&Font> {
        self.all.get(&number)
    }

    /// Takes in a control word of the font table.
    pub fn describe(&mut self, word: &str, number: Option<i64>) {
        match word {
            "f" => self.described = number.unwrap_or(0),
            "fcharset" => self.all.entry(self.described).or_default().charset = number,
            "cpg" => self.all.entry(self.described).or_default().code_page = number,
            _ => {}
        }
    }

    /// Takes in a byte of a font's name.
    pub fn name(&mut self, byte: u8) {
        let name = &mut self.all.entry(self.described).or_default().name;
        if name.len() < 40 {
            name.push(byte.into());
        }
    }
}
