//! Reads a language's catalogue, the first time that one of its messages is wanted.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::{Locale, Messages};
use crate::words::Lang;

/// The keys of the messages that a browser fills in start with this.
const PAGE_PREFIX: &str = "page-";
/// Unicode's kinds of number, but for `other`.
const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];

fn resource(locale: Locale) -> &'static FluentResource {
    static RESOURCES: [OnceLock<FluentResource>; Lang::ALL.len()] = [const { OnceLock::new() }; _];
    RESOURCES[locale.lang() as usize].get_or_init(|| {
        FluentResource::try_new(locale.lang().catalogue().to_owned()).unwrap_or_else(|(readable, _)| readable)
    })
}

fn bundle(locale: Locale) -> &'static FluentBundle<&'static FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<&FluentResource>>; Lang::ALL.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[locale.lang() as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.lang().code().parse().unwrap_or_default()]);
        // A terminal would show the marks that isolate an argument.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource(locale));
        bundle
    })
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
        let bundle = bundle(self.locale);
        let pattern = bundle.get_message(key)?.value()?;
        Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }

    /// The pages' messages as `text.js` takes them: with `{name}` for each argument, and under `key.one`
    /// where the singular differs.
    pub fn page_texts(&self) -> BTreeMap<String, String> {
        let mut texts = BTreeMap::new();
        for entry in resource(self.locale).entries() {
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
