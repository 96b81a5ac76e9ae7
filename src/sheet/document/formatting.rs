//! The formatting that decides whether text is an answer, and the styles that carry it.

use foldhash::HashMap;

/// A longer chain of styles is a circle.
const MOST_ANCESTORS: usize = 20;

/// What is not said here is inherited.
#[derive(Clone, Copy, Default)]
pub struct Formatting {
    pub is_struck: Option<bool>,
    /// Word keeps this apart from the single line.
    pub is_struck_twice: Option<bool>,
    pub is_hidden: Option<bool>,
    /// In such a font, a `J` is a smiling face.
    pub is_symbols: Option<bool>,
}

impl Formatting {
    /// This formatting, laid over the one that it inherits.
    pub fn over(self, under: Self) -> Self {
        Self {
            is_struck: self.is_struck.or(under.is_struck),
            is_struck_twice: self.is_struck_twice.or(under.is_struck_twice),
            is_hidden: self.is_hidden.or(under.is_hidden),
            is_symbols: self.is_symbols.or(under.is_symbols),
        }
    }

    pub fn hides(self) -> bool {
        self.is_hidden == Some(true)
    }

    pub fn strikes(self) -> bool {
        self.is_struck == Some(true) || self.is_struck_twice == Some(true)
    }
}

/// `Symbol`, `Wingdings`, `Webdings` and their like. `Segoe UI Symbol` has ordinary letters.
pub fn is_symbol_font(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.trim_end_matches(|c: char| c.is_ascii_digit()) == "symbol"
        || name.contains("dings")
        || name.contains("dingbats")
}

#[derive(Default)]
pub struct Style {
    pub formatting: Formatting,
    pub parent: Option<String>,
}

#[derive(Default)]
pub struct Styles(pub HashMap<String, Style>);

impl Styles {
    /// The formatting of the style called `name`, with all that it inherits.
    pub fn formatting(&self, name: Option<&str>) -> Formatting {
        let style = |name: Option<&str>| self.0.get(name?);
        let chain = std::iter::successors(style(name), |child| style(child.parent.as_deref()));
        chain
            .take(MOST_ANCESTORS)
            .fold(Formatting::default(), |formatting, ancestor| formatting.over(ancestor.formatting))
    }
}
