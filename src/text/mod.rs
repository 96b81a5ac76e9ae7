//! A message by its key, in the reader's language, from `data/CODE/messages.ftl`.
//!
//! ```text
//! text!(messages, "error-no-such-round", number)      error-no-such-round = there is no round { $number }.
//! ```
//!
//! `tests/catalogue.rs` compares every such call with every catalogue.

/// The message with this key. Each argument is `name = value`, or `name` for the variable so called.
macro_rules! text {
    ($messages:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_imports, reason = "many messages have no argument")]
        use $crate::text::Argument as _;
        let messages: &$crate::text::Messages = &$messages;
        messages.format($key, [$((stringify!($name), text!(@value $name $($value)?).argument(messages))),*])
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

mod argument;
mod catalogue;
mod command;
mod phrasing;
pub mod shell;

use std::path::PathBuf;

pub use argument::{Argument, Describe};
pub use phrasing::FEW;

use crate::words::Lang;

/// The language of the messages, which need not be that of the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Locale(pub Lang);

impl Default for Locale {
    fn default() -> Self {
        Self(Lang::English)
    }
}

impl Locale {
    pub fn all() -> [Self; Lang::ALL.len()] {
        Lang::ALL.map(Self)
    }

    /// The language that such a reader most likely plays in.
    pub fn lang(self) -> Lang {
        self.0
    }
}

/// What the reader has at hand to mend a problem with.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Medium {
    #[default]
    Commands,
    /// The keys of `play` and of `vote`.
    Keys,
}

/// How the program was started, and so how the reader can start it again.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Launch {
    #[default]
    ByName,
    /// Such as `./kaleidos`, for a download that is not on the search path.
    ByPath(String),
    DoubleClick,
}

/// Words messages for one reader, and prints commands that work from where they stand.
#[derive(Clone, Default)]
pub struct Messages {
    pub locale: Locale,
    /// The folder given with `-C`, which paths are relative to.
    pub base: PathBuf,
    pub medium: Medium,
    pub launch: Launch,
}
