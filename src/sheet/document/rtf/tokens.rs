//! Cuts an RTF file into its groups, control words and bytes.

pub enum Token<'a> {
    Open,
    Close,
    /// A control word and its number, if it has one.
    Word(&'a str, Option<i64>),
    /// `\*`: a reader that does not know the next word is to pass over the group.
    Optional,
    /// A byte of text, in the current font's character set.
    Byte(u8),
}

pub struct Tokens<'a> {
    pub rest: &'a [u8],
}

impl<'a> Tokens<'a> {
    fn take_bytes(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(count.min(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn take_text(&mut self, fits: impl Fn(usize, u8) -> bool) -> &'a str {
        let count = self.rest.iter().enumerate().take_while(|&(at, &byte)| fits(at, byte)).count();
        std::str::from_utf8(self.take_bytes(count)).unwrap_or_default()
    }

    /// What follows a backslash.
    fn control(&mut self) -> Option<Token<'a>> {
        let word = self.take_text(|_, byte| byte.is_ascii_alphabetic());
        if word.is_empty() {
            return self.symbol();
        }
        let number =
            self.take_text(|at, byte| byte.is_ascii_digit() || (at == 0 && byte == b'-')).parse().ok();
        self.take_text(|at, byte| at == 0 && byte == b' ');
        if word == "bin" {
            self.take_bytes(number.and_then(|number| usize::try_from(number).ok()).unwrap_or(0));
        }
        Some(Token::Word(word, number))
    }

    fn symbol(&mut self) -> Option<Token<'a>> {
        Some(match self.take_bytes(1) {
            b"'" => {
                let digits = self.take_text(|at, byte| at < 2 && byte.is_ascii_hexdigit());
                Token::Byte(u8::from_str_radix(digits, 16).ok()?)
            }
            b"*" => Token::Optional,
            b"\r" | b"\n" => Token::Word("par", None),
            b"~" => Token::Byte(b' '),
            b"_" => Token::Byte(b'-'),
            &[byte @ (b'\\' | b'{' | b'}')] => Token::Byte(byte),
            _ => return None,
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let token = match *self.take_bytes(1).first()? {
                b'{' => Some(Token::Open),
                b'}' => Some(Token::Close),
                b'\\' => self.control(),
                b'\r' | b'\n' | 0 => None,
                byte => Some(Token::Byte(byte)),
            };
            if token.is_some() {
                return token;
            }
        }
    }
}
