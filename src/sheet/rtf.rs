//! The text of an RTF file, a paragraph or cell a line.

use encoding_rs::{Encoding, MACINTOSH, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::problem::SheetFault;

/// Groups that hold no text of the page, beside those marked `\*`. A list's own bullets and
/// numbers are among them.
const UNSEEN: [&str; 24] = [
    "fonttbl",
    "colortbl",
    "stylesheet",
    "info",
    "pict",
    "object",
    "header",
    "headerl",
    "headerr",
    "headerf",
    "footer",
    "footerl",
    "footerr",
    "footerf",
    "footnote",
    "listtext",
    "pntext",
    "fldinst",
    "listtable",
    "listoverridetable",
    "revtbl",
    "filetbl",
    "nonesttables",
    "NeXTGraphic",
];
const DEEPEST: usize = 1000;

/// What a group inherits from the one around it.
#[derive(Clone, Copy)]
struct Group {
    is_unseen: bool,
    is_deleted: bool,
    /// How many characters follow a `\u` for readers that lack it.
    fallback: usize,
}

struct Reader<'a> {
    rest: &'a [u8],
    group: Group,
    encoding: &'static Encoding,
    /// Bytes in the file's code page that are not decoded yet.
    bytes: Vec<u8>,
    /// UTF-16, since `\u` gives an emoji in two halves.
    text: Vec<u16>,
    to_skip: usize,
}

pub fn text(bytes: &[u8]) -> Result<String, SheetFault> {
    let start = bytes.iter().position(|&byte| byte == b'{').unwrap_or(0);
    let group = Group { is_unseen: false, is_deleted: false, fallback: 1 };
    let mut reader = Reader {
        rest: &bytes[start..],
        group,
        encoding: WINDOWS_1252,
        bytes: Vec::new(),
        text: Vec::new(),
        to_skip: 0,
    };
    let mut around = Vec::new();
    while let Some(byte) = reader.take(1).first().copied() {
        match byte {
            b'{' if around.len() == DEEPEST => break,
            b'{' => around.push(reader.group),
            b'}' => {
                reader.to_skip = 0;
                reader.group = around.pop().ok_or(SheetFault::Damaged)?;
                if around.is_empty() {
                    reader.flush();
                    return Ok(String::from_utf16_lossy(&reader.text));
                }
            }
            b'\\' => reader.control(),
            b'\r' | b'\n' => {}
            _ => reader.byte(byte),
        }
    }
    // A file that stops inside a group has lost its last words.
    Err(SheetFault::Damaged)
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(count.min(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, fits: impl Fn(usize, u8) -> bool) -> &'a str {
        let count = self.rest.iter().enumerate().take_while(|&(at, &byte)| fits(at, byte)).count();
        std::str::from_utf8(self.take(count)).unwrap_or_default()
    }

    /// Whether the next character is on the page.
    fn shows(&mut self) -> bool {
        let is_fallback = self.to_skip > 0;
        self.to_skip = self.to_skip.saturating_sub(1);
        !is_fallback && !self.group.is_unseen && !self.group.is_deleted
    }

    fn byte(&mut self, byte: u8) {
        if self.shows() {
            self.bytes.push(byte);
        }
    }

    fn unit(&mut self, unit: u16) {
        self.to_skip = 0;
        if self.shows() {
            self.flush();
            self.text.push(unit);
        }
    }

    fn flush(&mut self) {
        self.text.extend(self.encoding.decode_without_bom_handling(&self.bytes).0.encode_utf16());
        self.bytes.clear();
    }

    fn control(&mut self) {
        let word = self.take_while(|_, byte| byte.is_ascii_alphabetic());
        if word.is_empty() {
            return self.symbol();
        }
        let number = self
            .take_while(|at, byte| byte.is_ascii_digit() || (at == 0 && byte == b'-'))
            .parse::<i64>()
            .ok();
        self.take_while(|at, byte| at == 0 && byte == b' ');
        let count = number.and_then(|number| usize::try_from(number).ok()).unwrap_or(0);
        match word {
            "u" => {
                // Units above 32,767 are written as negative numbers.
                self.unit(number.unwrap_or(0) as u16);
                self.to_skip = self.group.fallback;
            }
            "uc" => self.group.fallback = count,
            "bin" => {
                self.take(count);
            }
            "deleted" => self.group.is_deleted = number != Some(0),
            "plain" => self.group.is_deleted = false,
            "mac" => self.encoding = MACINTOSH,
            "ansicpg" => self.encoding = code_page(count),
            _ if UNSEEN.contains(&word) => self.group.is_unseen = true,
            _ => {
                if let Some(c) = character(word) {
                    self.unit(c as u16);
                }
            }
        }
    }

    fn symbol(&mut self) {
        match self.take(1) {
            b"'" => {
                let digits = self.take_while(|at, byte| at < 2 && byte.is_ascii_hexdigit());
                if let Ok(byte) = u8::from_str_radix(digits, 16) {
                    self.byte(byte);
                }
            }
            b"*" => self.group.is_unseen = true,
            b"\r" | b"\n" => self.unit(b'\n'.into()),
            b"~" => self.byte(b' '),
            b"_" => self.byte(b'-'),
            &[byte @ (b'\\' | b'{' | b'}')] => self.byte(byte),
            _ => {}
        }
    }
}

fn code_page(number: usize) -> &'static Encoding {
    match number {
        1250 => WINDOWS_1250,
        1251 => WINDOWS_1251,
        10000 => MACINTOSH,
        65001 => UTF_8,
        _ => WINDOWS_1252,
    }
}

fn character(word: &str) -> Option<char> {
    Some(match word {
        "par" | "line" | "cell" | "nestcell" | "row" | "page" | "sect" | "column" => '\n',
        "tab" => '\t',
        "bullet" => '•',
        "endash" | "emdash" => '–',
        "lquote" | "rquote" => '’',
        "ldblquote" | "rdblquote" => '"',
        "enspace" | "emspace" | "qmspace" => ' ',
        _ => return None,
    })
}
