//! The reader's language, and the small turns of phrase that all wording shares.

/// The text in the messages's language. Both must be given, so a missing translation does not compile.
macro_rules! say {
    ($messages:expr, $english:literal, $french:literal $(,)?) => {
        match $messages.locale {
            $crate::text::Locale::English => format!($english),
            $crate::text::Locale::French => format!($french),
        }
    };
}

pub mod shell;

use std::path::{Component, Path, PathBuf};

use self::shell::quote_path;
use crate::problem::RoundLocation;
use crate::sheet::{LONGEST_ENTRY, is_unprintable, printable};
use crate::words::Lang;

/// A list in a message stops here.
const MOST_LISTED: usize = 12;
pub const FEW: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Locale {
    #[default]
    English,
    French,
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

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    /// The language that such a reader most likely plays in.
    pub fn lang(self) -> Lang {
        match self {
            Self::English => Lang::English,
            Self::French => Lang::French,
        }
    }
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

#[derive(Clone, Copy)]
pub enum Noun {
    Word,
    Point,
    Player,
    Round,
    Game,
    Second,
    Question,
    Ruling,
    Sheet,
    Letter,
    Heat,
    Table,
}

impl Messages {
    /// French counts 0 as singular.
    pub fn is_plural(&self, count: u64) -> bool {
        count > 1 || (count == 0 && self.locale == Locale::English)
    }

    pub fn count(&self, count: impl TryInto<u64>, noun: Noun) -> String {
        let count = count.try_into().unwrap_or(u64::MAX);
        let s = if self.is_plural(count) { "s" } else { "" };
        match noun {
            Noun::Word => say!(self, "{count} word{s}", "{count} mot{s}"),
            Noun::Point => say!(self, "{count} point{s}", "{count} point{s}"),
            Noun::Player => say!(self, "{count} player{s}", "{count} joueur{s}"),
            Noun::Round => say!(self, "{count} round{s}", "{count} manche{s}"),
            Noun::Game => say!(self, "{count} game{s}", "{count} partie{s}"),
            Noun::Second => say!(self, "{count} second{s}", "{count} seconde{s}"),
            Noun::Question => say!(self, "{count} open question{s}", "{count} question{s} en suspens"),
            Noun::Ruling => say!(self, "{count} ruling{s}", "{count} décision{s}"),
            Noun::Sheet => say!(self, "{count} sheet{s}", "{count} feuille{s}"),
            Noun::Letter => say!(self, "{count} letter{s}", "{count} lettre{s}"),
            Noun::Heat => say!(self, "{count} heat{s}", "{count} ronde{s}"),
            Noun::Table => say!(self, "{count} table{s}", "{count} table{s}"),
        }
    }

    /// With so many decimals, and the reader's decimal mark.
    pub fn decimal(&self, number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}").replace('.', &say!(self, ".", ","))
    }

    /// A team's points a member, with two decimals at the most.
    pub fn mean(&self, mean: f64) -> String {
        self.decimal(mean, 2).trim_end_matches('0').trim_end_matches(['.', ',']).to_owned()
    }

    /// `a, b and c`, cut short if it is long.
    pub fn list(&self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let items: Vec<_> = items.into_iter().collect();
        self.list_of(&items, items.len())
    }

    /// The same, of `total` items that begin with `items`.
    pub fn list_of(&self, items: &[impl AsRef<str>], total: usize) -> String {
        let shown = if total > MOST_LISTED + 1 { MOST_LISTED } else { total };
        let mut texts: Vec<_> = items.iter().take(shown).map(|item| printable(item.as_ref())).collect();
        let more = total - texts.len();
        if more > 0 {
            texts.push(say!(self, "{more} more", "{more} autres"));
        }
        match texts.pop() {
            Some(last) if !texts.is_empty() => {
                let others = texts.join(", ");
                say!(self, "{others} and {last}", "{others} et {last}")
            }
            last => last.unwrap_or_default(),
        }
    }

    /// `a, b or c`.
    pub fn choice(&self, items: &[impl AsRef<str>]) -> String {
        let texts: Vec<_> = items.iter().map(AsRef::as_ref).collect();
        match texts.split_last() {
            Some((last, others @ [_, ..])) => {
                let others = others.join(", ");
                say!(self, "{others} or {last}", "{others} ou {last}")
            }
            _ => texts.concat(),
        }
    }

    /// The same as a list, where there is room for a few names only.
    pub fn few_of(&self, items: &[impl AsRef<str>], total: usize) -> String {
        self.list_of(if total > FEW + 1 { &items[..FEW.min(items.len())] } else { items }, total)
    }

    pub fn quoted(&self, text: &str) -> String {
        let mut text = printable(text);
        if let Some((end, _)) = text.char_indices().nth(LONGEST_ENTRY) {
            text.replace_range(end.., "…");
        }
        say!(self, "“{text}”", "« {text} »")
    }

    pub fn quoted_list(&self, texts: &[String]) -> String {
        let shown: Vec<_> = texts.iter().take(MOST_LISTED + 1).map(|text| self.quoted(text)).collect();
        self.list_of(&shown, texts.len())
    }

    /// A path with its control characters spelled out.
    pub fn path(&self, path: &Path) -> String {
        let mut shown = String::new();
        for c in path.to_string_lossy().chars() {
            if is_unprintable(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
        }
        if shown.is_empty() { ".".to_owned() } else { shown }
    }

    pub fn paths(&self, paths: &[PathBuf]) -> String {
        self.list(paths.iter().map(|path| self.path(path)))
    }

    /// What a message about a round starts with.
    pub fn location(&self, location: &RoundLocation) -> String {
        if location.folder.as_os_str().is_empty() {
            say!(self, "these sheets", "ces feuilles")
        } else {
            self.path(&location.folder)
        }
    }

    pub fn round_file(&self, location: &RoundLocation) -> String {
        self.path(&location.folder.join("round.toml"))
    }

    /// A path as an argument of a printed command.
    pub fn argument(&self, path: &Path) -> String {
        match path.as_os_str().as_encoded_bytes() {
            [] => ".".to_owned(),
            [b'-', ..] => quote_path(&Path::new(".").join(path)),
            _ => quote_path(path),
        }
    }

    /// A command on a line of its own. `arguments` are quoted already.
    pub fn command(&self, arguments: &str) -> String {
        self.command_in(Path::new(""), arguments)
    }

    /// The same, to be run in the folder `game`.
    pub fn command_in(&self, game: &Path, arguments: &str) -> String {
        let folder =
            self.base.components().chain(game.components()).filter(|part| *part != Component::CurDir);
        let folder = folder.fold(PathBuf::new(), |folder, part| folder.join(part));
        let program = self.program();
        if folder.as_os_str().is_empty() {
            format!("\n    {program} {arguments}")
        } else {
            format!("\n    {program} -C {} {arguments}", self.argument(&folder))
        }
    }

    /// What a printed command starts with.
    pub fn program(&self) -> &str {
        match &self.launch {
            Launch::ByPath(path) => path,
            Launch::ByName | Launch::DoubleClick => "kaleidos",
        }
    }

    pub fn did_you_mean(&self, nearest: Option<&str>) -> String {
        nearest
            .map(|text| self.quoted(text))
            .map(|text| say!(self, " Did you mean {text}?", " Vouliez-vous dire {text} ?"))
            .unwrap_or_default()
    }

    pub fn yes_or_no(&self, yes: bool) -> String {
        if yes { say!(self, "yes", "oui") } else { say!(self, "no", "non") }
    }

    pub fn language(&self, code: &str) -> String {
        match Lang::parse(code) {
            Some(Lang::French) => say!(self, "French", "français"),
            Some(Lang::English) => say!(self, "English", "anglais"),
            None => code.to_owned(),
        }
    }
}
