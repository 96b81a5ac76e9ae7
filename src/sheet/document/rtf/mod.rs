//! Reads an RTF file, as its specification (1.9.1) describes it.

mod fonts;
mod tokens;

use encoding_rs::{Encoding, MACINTOSH, UTF_8, WINDOWS_1252};
use fonts::{Font, Fonts, encoding_of};
use tokens::{Token, Tokens};

use super::Formatting;
use super::page::Page;
use crate::problem::SheetFault;

/// Groups that hold no text of the page, beside those marked `\*`. A list's own bullets and numbers
/// are among them, as are entries for an index and the second copy of a shape.
const UNSEEN: [&str; 26] = [
    "colortbl",
    "stylesheet",
    "info",
    "header",
    "headerl",
    "headerr",
    "headerf",
    "footer",
    "footerl",
    "footerr",
    "footerf",
    "footnote",
    "annotation",
    "listtext",
    "pntext",
    "fldinst",
    "listtable",
    "listoverridetable",
    "revtbl",
    "filetbl",
    "nonesttables",
    "xe",
    "tc",
    "tcn",
    "shprslt",
    "sn",
];
const PICTURES: [&str; 3] = ["pict", "object", "NeXTGraphic"];
/// Groups marked `\*` that lead to text of the page.
const KNOWN_OPTIONAL: [&str; 4] = ["shpinst", "do", "ud", "shppict"];
const DEEPEST: usize = 1000;

/// What a group's text is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    Page,
    FontTable,
    /// `\upr` gives one text twice. Only its second form, under `\ud`, has every character.
    OlderForm,
    Unseen,
}

/// What a group inherits from the one around it.
#[derive(Clone, Copy)]
struct Group {
    destination: Destination,
    formatting: Formatting,
    is_deleted: bool,
    font: Option<i64>,
    /// How many characters follow a `\u` for readers that lack it.
    fallback: usize,
    /// The group opened a floating box, which ends with it. This field alone is not inherited.
    is_box: bool,
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    group: Group,
    fonts: Fonts,
    default_font: i64,
    encoding: &'static Encoding,
    page: Page,
    /// Text that is not decoded yet, since a character may take several bytes.
    bytes: Vec<u8>,
    /// The first half of an emoji, which `\u` gives in two.
    high_surrogate: Option<u16>,
    to_skip: usize,
    is_optional: bool,
    /// The paragraph is a large first letter, and the next goes on with its word.
    is_drop_cap: bool,
}

pub fn text(bytes: &[u8]) -> Result<String, SheetFault> {
    let start = bytes.iter().position(|&byte| byte == b'{').unwrap_or(0);
    let mut reader = Reader::new(&bytes[start..]);
    let mut around = Vec::new();
    while let Some(token) = reader.tokens.next() {
        if !matches!(token, Token::Byte(_)) {
            reader.flush();
        }
        match token {
            Token::Open if around.len() == DEEPEST => break,
            Token::Open => {
                around.push(reader.group);
                reader.group.is_box = false;
            }
            Token::Close => {
                if reader.group.is_box {
                    reader.page.close_box();
                }
                reader.to_skip = 0;
                reader.group = around.pop().ok_or(SheetFault::Damaged)?;
                if around.is_empty() {
                    return Ok(reader.page.finish());
                }
            }
            Token::Optional => reader.is_optional = true,
            Token::Word(word, number) => reader.word(word, number),
            Token::Byte(byte) => reader.byte(byte),
        }
    }
    // A file that stops inside a group has lost its last words.
    Err(SheetFault::Damaged)
}

impl<'a> Reader<'a> {
    fn new(rest: &'a [u8]) -> Self {
        let group = Group {
            destination: Destination::Page,
            formatting: Formatting::default(),
            is_deleted: false,
            font: None,
            fallback: 1,
            is_box: false,
        };
        Self {
            tokens: Tokens { rest },
            group,
            fonts: Fonts::default(),
            default_font: 0,
            encoding: WINDOWS_1252,
            page: Page::default(),
            bytes: Vec::new(),
            high_surrogate: None,
            to_skip: 0,
            is_optional: false,
            is_drop_cap: false,
        }
    }

    fn is_on_page(&self) -> bool {
        self.group.destination == Destination::Page && !self.group.is_deleted
    }

    fn byte(&mut self, byte: u8) {
        if self.to_skip > 0 {
            self.to_skip -= 1;
        } else if self.group.destination == Destination::FontTable {
            self.fonts.name(byte);
        } else if self.is_on_page() {
            self.bytes.push(byte);
        }
    }

    fn flush(&mut self) {
        if self.bytes.is_empty() {
            return;
        }
        let font = self.fonts.get(self.group.font.unwrap_or(self.default_font));
        // No character set stands for UTF-8, so a file in it overrules its fonts.
        let own = font.and_then(Font::encoding).filter(|_| self.encoding != UTF_8);
        let formatting = Formatting { is_symbols: font.map(Font::is_symbols), ..self.group.formatting };
        self.page.write(&own.unwrap_or(self.encoding).decode_without_bom_handling(&self.bytes).0, formatting);
        self.bytes.clear();
    }

    fn unit(&mut self, unit: u16) {
        self.to_skip = self.group.fallback;
        if (0xD800..0xDC00).contains(&unit) {
            self.high_surrogate = Some(unit);
            return;
        }
        let units: Vec<_> = self.high_surrogate.take().into_iter().chain([unit]).collect();
        if self.is_on_page() {
            self.page.write(&String::from_utf16_lossy(&units), self.group.formatting);
        }
    }

    fn word(&mut self, word: &str, number: Option<i64>) {
        let is_optional = std::mem::take(&mut self.is_optional);
        let is_picture = PICTURES.contains(&word) || (word == "fldinst" && self.is_next("SYMBOL"));
        // Of a shape's properties, only the text of WordArt shows.
        let is_unseen =
            is_picture || UNSEEN.contains(&word) || (word == "sp" && !self.is_next("gtextUNICODE"));
        if is_picture && self.is_on_page() {
            self.page.picture();
        }
        match (self.group.destination, word) {
            // Units above 32,767 are written as negative numbers.
            (_, "u") => self.unit(number.unwrap_or(0) as u16),
            (_, "uc") => self.group.fallback = number.and_then(|count| count.try_into().ok()).unwrap_or(0),
            (Destination::Unseen, _) => {}
            (Destination::OlderForm, "ud") => self.group.destination = Destination::Page,
            _ if is_unseen || (is_optional && !KNOWN_OPTIONAL.contains(&word)) => {
                self.group.destination = Destination::Unseen;
            }
            (Destination::OlderForm, _) => {}
            (Destination::FontTable, _) => self.fonts.describe(word, number),
            (Destination::Page, _) => self.page_word(word, number),
        }
    }

    /// Whether the text just ahead starts with `name`.
    fn is_next(&self, name: &str) -> bool {
        let ahead = Tokens { rest: &self.tokens.rest[..self.tokens.rest.len().min(200)] };
        let code = ahead.filter_map(|token| if let Token::Byte(byte) = token { Some(byte) } else { None });
        code.skip_while(|&byte| byte == b' ').take(name.len()).eq(name.bytes())
    }

    fn page_word(&mut self, word: &str, number: Option<i64>) {
        let is_on = number != Some(0);
        match word {
            "fonttbl" => self.group.destination = Destination::FontTable,
            "upr" => self.group.destination = Destination::OlderForm,
            "mac" => self.encoding = MACINTOSH,
            "ansicpg" => self.encoding = number.and_then(encoding_of).unwrap_or(WINDOWS_1252),
            "deff" => self.default_font = number.unwrap_or(0),
            "f" => self.group.font = number,
            "strike" => self.group.formatting.is_struck = Some(is_on),
            "striked" => self.group.formatting.is_struck_twice = Some(is_on),
            "v" => self.group.formatting.is_hidden = Some(is_on),
            "deleted" => self.group.is_deleted = is_on,
            "plain" => {
                self.group =
                    Group { formatting: Formatting::default(), is_deleted: false, font: None, ..self.group }
            }
            "shp" | "shpgrp" | "do" | "shptxt" | "dptxbxtext" if !self.group.is_box => {
                self.group.is_box = true;
                self.page.open_box();
            }
            "pard" => self.is_drop_cap = false,
            "dropcapli" | "dropcapt" => self.is_drop_cap = is_on,
            _ if self.group.is_deleted => {}
            "par" if self.is_drop_cap => self.is_drop_cap = false,
            "par" | "cell" | "nestcell" | "row" | "sect" => self.page.end_paragraph(),
            "line" | "page" | "column" => self.page.break_line(),
            _ => self.page.write(character(word), self.group.formatting),
        }
    }
}

fn character(word: &str) -> &'static str {
    match word {
        "tab" => "\t",
        "bullet" => "•",
        "endash" | "emdash" => "–",
        "lquote" | "rquote" => "’",
        "ldblquote" | "rdblquote" => "\"",
        "enspace" | "emspace" | "qmspace" => " ",
        _ => "",
    }
}
