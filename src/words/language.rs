//! The languages that words can be in, and what the referee needs to know of each.

use super::data::Data;
use super::{Letter, Letters, english, fold, french, german, italian, spanish};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    French,
    English,
    Spanish,
    Italian,
    German,
}

/// A language's rules. Words in here are spellings without accents, unless said otherwise.
pub struct Rules {
    pub code: &'static str,
    /// What Windows calls the language in a locale's name, such as `French_France`.
    pub english_name: &'static str,
    pub data: &'static Data,
    /// The language's `messages.ftl`.
    pub catalogue: &'static str,
    /// The language's `keywords.txt`.
    pub keywords: &'static str,
    /// Gives a spelling the signs that a keyboard made its writer spell out.
    pub respell: fn(String) -> String,
    pub capitalises_nouns: bool,
    /// The cards of the deck. A seed shuffles them from this order, which must never change.
    pub alphabet: &'static str,
    /// The letters that few visible things start with.
    pub hard_letters: &'static str,
    /// Dropped from the start of an entry. An article comes before any that it begins with.
    pub articles: &'static [&'static str],
    /// The articles that may also mean "of the".
    pub of_articles: &'static [&'static str],
    /// Words that tie the parts of a phrase together, with their accents.
    pub links: &'static [&'static str],
    /// The links that are written with an apostrophe: `d'eau`.
    pub elisions: &'static [&'static str],
    /// Links that agree in number, each with its singular.
    pub plural_links: &'static [(&'static str, &'static str)],
    /// The links that may also just join two answers.
    pub ands: &'static [&'static str],
    /// The words after which a phrase only says where its thing is, or what it does: `chat sur le toit`.
    pub placing_links: &'static [&'static str],
    /// Besides the links, words that may stand before a thing and say nothing of it.
    pub small_words: &'static [&'static str],
    // The next five lists only tell one of several things from the others. Each word is a root.
    pub colours: &'static [&'static str],
    /// With ages and looks.
    pub sizes: &'static [&'static str],
    pub counts: &'static [&'static str],
    pub places: &'static [&'static str],
    /// With postures and states.
    pub actions: &'static [&'static str],
    /// Words that make a remark, alone or at the start of an entry: `ça va`.
    pub talk: &'static [&'static str],
    /// Words that begin one if no thing follows: `pas trouvé`, but not `pas dans la neige`.
    pub talk_starts: &'static [&'static str],
    /// Whether the rules of sound are exact enough to doubt even an everyday word by, if it names no
    /// thing: `savent` for `savant`, `paye` for `paille`.
    pub doubts_by_ear: bool,
    /// Whether a run of nouns is named by its first (`pause café`) or its last (`coffee break`).
    pub head_first: bool,
    /// Whether nearly every plural is its singular and one letter, -s or -x.
    pub has_s_plurals: bool,
    /// Endings on which a final -x is as plain a plural as -s.
    pub x_plurals: &'static [&'static str],
    /// Endings that may be plurals of a word the lexicon lacks, each with the root's ending.
    pub likely_plurals: &'static [(&'static str, &'static str)],
    /// The same for feminines.
    pub likely_feminines: &'static [(&'static str, &'static str)],
    /// Whether a word that the lexicon has, but not as a noun, is surely none. Where such words come from a
    /// corpus, they may be nouns that the dictionary lacks.
    pub knows_all_nouns: bool,
    /// Whether any two nouns may be written as one word.
    pub joins_nouns: bool,
    /// A key that words of one sound share, from a spelling with its accents.
    pub sound: fn(&str) -> String,
    /// The sounds of such a key that children take for one another. The first of each stands for the rest.
    pub confusions: &'static [&'static str],
    /// The uses in a million from which a word is taken as written beside one that sounds different.
    /// The figure depends on the corpus, and on how many slips spell a word.
    pub everyday: f64,
    /// Letters that are often not heard at the end of a word.
    pub mute_endings: &'static [u8],
    /// The rows of letters of the usual keyboard, apart by spaces.
    pub keyboard: &'static [u8],
    /// A number in letters, as it is written.
    pub cardinal: fn(u32) -> Option<String>,
    pub ordinal: fn(u32) -> Option<String>,
    /// What follows the digits of an ordinal, with its accents, the longest first.
    pub ordinal_endings: &'static [&'static str],
}

impl Lang {
    /// In the order of the variants, so that `lang as usize` is a place in it.
    pub const ALL: [Self; 5] = [Self::French, Self::English, Self::Spanish, Self::Italian, Self::German];

    pub(super) fn rules(self) -> &'static Rules {
        match self {
            Self::French => &french::RULES,
            Self::English => &english::RULES,
            Self::Spanish => &spanish::RULES,
            Self::Italian => &italian::RULES,
            Self::German => &german::RULES,
        }
    }

    pub fn code(self) -> &'static str {
        self.rules().code
    }

    pub fn catalogue(self) -> &'static str {
        self.rules().catalogue
    }

    /// The language of a locale such as `fr_FR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let name = locale.split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::parse(name)
            .or(Self::ALL.into_iter().find(|lang| lang.rules().english_name.eq_ignore_ascii_case(name)))
    }

    pub fn spell(self, text: &str) -> String {
        (self.rules().respell)(fold::spell(text))
    }

    pub fn alphabet(self) -> impl Iterator<Item = Letter> {
        self.rules().alphabet.chars().filter_map(Letter::of)
    }

    /// The card that `letter` is in this language's deck: N for an Ñ, unless it has one.
    pub fn card(self, letter: Letter) -> Letter {
        if letter.plain() == letter || self.alphabet().any(|own| own == letter) {
            letter
        } else {
            letter.plain()
        }
    }

    /// The card that a spelling starts with.
    pub fn initial(self, spelling: &str) -> Option<Letter> {
        Letter::starting(spelling).map(|letter| self.card(letter))
    }

    /// The first language whose deck has this card.
    pub fn first_with_card(letter: Letter) -> Self {
        Self::ALL.into_iter().find(|lang| lang.card(letter) == letter).unwrap_or_default()
    }

    pub fn hard_letters(self) -> Letters {
        Letters::parse(self.rules().hard_letters).unwrap_or_default()
    }

    pub fn parse(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// Whether a one-word spelling only ties other words together (`de`, `of`).
    pub fn is_link(self, word: &str) -> bool {
        self.rules().links.contains(&word) || word == "a\u{300}"
    }

    pub fn is_of_article(self, word: &str) -> bool {
        self.rules().of_articles.contains(&word)
    }

    pub fn is_elision(self, word: &str) -> bool {
        self.rules().elisions.contains(&word)
    }

    pub fn is_and(self, word: &str) -> bool {
        self.rules().ands.contains(&word)
    }

    pub fn capitalises_nouns(self) -> bool {
        self.rules().capitalises_nouns
    }

    pub fn adjectives_follow(self) -> bool {
        self.rules().head_first
    }

    pub fn is_article(self, word: &str) -> bool {
        self.rules().articles.contains(&word)
    }

    /// Whether an entry that starts with these four plain letters may start with an article.
    #[inline]
    pub(super) fn may_start_article(self, start: &[u8; 4]) -> bool {
        let mut starts =
            self.rules().articles.iter().filter_map(|article| article.as_bytes().first_chunk::<4>());
        starts.any(|own| own.eq_ignore_ascii_case(start))
    }

    /// The spelling of an entry without its leading article and count.
    pub fn form(self, text: &str) -> String {
        let spelling = self.spell(text);
        let may_be_dropped = |first: &str| {
            first.starts_with(|c: char| c.is_ascii_digit())
                || self.rules().articles.iter().any(|article| article.starts_with(first))
        };
        if !spelling.split_once(' ').is_some_and(|(first, _)| may_be_dropped(first)) {
            return spelling;
        }
        // A hyphen makes a compound: `A-frame` and `4-4` lose nothing.
        let loose = text
            .split(|c: char| c.is_whitespace() || "'’‘ʼ´`".contains(c))
            .map(|word| self.spell(word))
            .filter(|word| !word.is_empty());
        let loose: Vec<_> = loose.take(4).collect();
        let article = self.rules().articles.iter().map(|article| article.split(' ')).find(|words| {
            let next = loose.get(words.clone().count());
            // In `des à jouer`, dice typed without their accent are no article.
            words.clone().zip(&loose).all(|(a, b)| a == b) && next.is_some_and(|next| !self.is_link(next))
        });
        let mut dropped = article.map_or(0, Iterator::count);
        if let [count, word, ..] = &loose[dropped..] {
            let digits = count.strip_suffix('x').unwrap_or(count);
            let is_count = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            dropped += usize::from(is_count && word.len() > 1 && word.starts_with(char::is_alphabetic));
        }
        spelling.splitn(dropped + 1, ' ').last().unwrap_or_default().to_owned()
    }
}
