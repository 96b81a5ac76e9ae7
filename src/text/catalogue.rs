//! Reads a language's catalogue, a `##` section at a time, when one of its messages is first wanted.
//! Parsing all of it would add a millisecond to every command.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use foldhash::{HashMap, HashMapExt};

use super::{Locale, Messages};
use crate::words::Lang;

/// The keys of the messages that a browser fills in start with this.
const PAGE_PREFIX: &str = "page-";
/// Unicode's kinds of number, but for `other`.
const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];
/// A little under the mean, so that the index need not grow.
const BYTES_A_MESSAGE: usize = 64;
/// Any section may take in the messages of the section that has this one.
const A_COUNT: &str = "count-words";

struct Catalogue {
    sections: Vec<Section>,
    /// For each key, the index of its section.
    places: HashMap<&'static str, usize>,
}

#[derive(Default)]
struct Section {
    text: &'static str,
    resource: OnceLock<FluentResource>,
    bundle: OnceLock<FluentBundle<&'static FluentResource>>,
}

impl Catalogue {
    fn of(locale: Locale) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; Lang::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[locale.lang() as usize].get_or_init(|| Self::index(locale.lang().catalogue()))
    }

    fn index(text: &'static str) -> Self {
        let mut starts = vec![0];
        let mut places = HashMap::with_capacity(text.len() / BYTES_A_MESSAGE);
        let mut at = 0;
        for line in text.split_inclusive('\n') {
            match line.as_bytes() {
                [b'#', b'#', b' ', ..] => starts.push(at),
                [b'a'..=b'z', ..] if let Some((key, _)) = line.split_once('=') => {
                    places.insert(key.trim_ascii_end(), starts.len() - 1);
                }
                _ => {}
            }
            at += line.len();
        }
        starts.push(at);
        let sections =
            starts.windows(2).map(|ends| Section { text: &text[ends[0]..ends[1]], ..Section::default() });
        Self { sections: sections.collect(), places }
    }

    fn section_of(&self, key: &str) -> Option<&Section> {
        Some(&self.sections[*self.places.get(key)?])
    }
}

impl Section {
    fn resource(&self) -> &FluentResource {
        self.resource.get_or_init(|| {
            FluentResource::try_new(self.text.to_owned()).unwrap_or_else(|(readable, _)| readable)
        })
    }

    fn bundle(&'static self, locale: Locale) -> &'static FluentBundle<&'static FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![locale.lang().code().parse().unwrap_or_default()]);
            // A terminal would show the marks that isolate an argument.
            bundle.set_use_isolating(false);
            for section in Catalogue::of(locale).section_of(A_COUNT).into_iter().chain([self]) {
                bundle.add_resource_overriding(section.resource());
            }
            bundle
        })
    }
}

impl Messages {
    /// What [`text!`] calls. A key that the catalogue lacks is shown as it is.
    pub fn format<const N: usize>(&self, key: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.fill(key, &FluentArgs::from_iter(arguments)).unwrap_or_else(|| key.to_owned())
    }

    /// A message of the help, whose key is made from the names of a command and a flag.
    pub fn find(&self, key: &str) -> Option<String> {
        self.fill(key, &FluentArgs::new())
    }

    fn fill(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = Catalogue::of(self.locale).section_of(key)?.bundle(self.locale);
        let pattern = bundle.get_message(key)?.value()?;
        Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }

    /// The pages' messages as `text.js` takes them: with `{name}` for each argument, and under `key.one`
    /// where the singular differs.
    pub fn page_texts(&self) -> BTreeMap<String, String> {
        let mut texts = BTreeMap::new();
        for entry in
            Catalogue::of(self.locale).sections.iter().flat_map(|section| section.resource().entries())
        {
            if let Entry::Message(message) = entry
                && let Some(key) = message.id.name.strip_prefix(PAGE_PREFIX)
                && let Some(pattern) = &message.value
            {
                let usual = template(pattern, "other");
                let plurals = PLURALS.map(|plural| (format!("{key}.{plural}"), template(pattern, plural)));
                texts.extend(plurals.into_iter().filter(|(_, text)| *text != usual));
                texts.insert(key.to_owned(), usual);
            }
        }
        texts
    }
}

fn template(pattern: &Pattern<&str>, plural: &str) -> String {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            let named =
                variants.iter().find(|variant| variant.key == VariantKey::Identifier { name: plural });
            let variant = named.or(variants.iter().find(|variant| variant.default));
            variant.map(|variant| template(&variant.value, plural)).unwrap_or_default()
        }
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::VariableReference { id } => format!("{{{}}}", id.name),
            // `tests/catalogue.rs` allows nothing else in a page's message.
            _ => String::new(),
        },
    };
    pattern.elements.iter().map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_is_found_with_those_that_it_takes_in() {
        for locale in Locale::all() {
            let messages = Messages { locale, ..Messages::default() };
            for key in Catalogue::of(locale).places.keys() {
                // What is lacking is shown in braces: `{$argument}` or `{message}`.
                let text = messages.find(key).expect(key);
                assert!(!text.replace("{$", "").contains('{'), "{key} = {text}");
            }
        }
    }

    #[test]
    fn spanish_has_another_and_before_an_i() {
        let messages = Messages { locale: Locale(Lang::Spanish), ..Messages::default() };
        let lists = ["Íñigo", "Hilda", "Ian", "Eva"].map(|last| messages.list(["Ana", last]));
        assert_eq!(lists, ["Ana e Íñigo", "Ana e Hilda", "Ana y Ian", "Ana y Eva"]);
    }

    #[test]
    fn the_catalogue_chooses_the_plural() {
        let points = |lang, points: u32| {
            text!(Messages { locale: Locale(lang), ..Messages::default() }, "count-points", points)
        };
        assert_eq!([0, 1, 2].map(|count| points(Lang::English, count)), ["0 points", "1 point", "2 points"]);
        assert_eq!(
            [0, 1, 1_000_000].map(|count| points(Lang::French, count)),
            ["0 point", "1 point", "1000000 points"]
        );
    }
}
