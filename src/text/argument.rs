//! What can fill a place in a message: a number, which may choose a plural, or anything with words.

use std::path::{Path, PathBuf};

use fluent_bundle::FluentValue;

use super::Messages;
use crate::sheet::{Player, is_unprintable};
use crate::words::{Letter, Letters};

pub trait Describe {
    /// This value in the reader's words.
    fn describe(&self, messages: &Messages) -> String;
}

pub trait Argument {
    fn argument(&self, messages: &Messages) -> FluentValue<'static>;
}

impl<T: Describe + ?Sized> Argument for T {
    fn argument(&self, messages: &Messages) -> FluentValue<'static> {
        self.describe(messages).into()
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn argument(&self, _: &Messages) -> FluentValue<'static> {
                self.into()
            }
        }
    )*};
}
numbers!(u32, u64, usize);

macro_rules! shown_as_they_are {
    ($($kind:ty),*) => {$(
        impl Describe for $kind {
            fn describe(&self, _: &Messages) -> String {
                self.to_string()
            }
        }
    )*};
}
shown_as_they_are!(str, String, char, Letter, Letters, Player);

impl<T: Describe + ?Sized> Describe for &T {
    fn describe(&self, messages: &Messages) -> String {
        T::describe(self, messages)
    }
}

/// `a, b and c`.
impl<T: Describe> Describe for [T] {
    fn describe(&self, messages: &Messages) -> String {
        messages.list(self.iter().map(|item| item.describe(messages)))
    }
}

/// A path with its control characters spelled out.
impl Describe for Path {
    fn describe(&self, _: &Messages) -> String {
        let mut shown = String::new();
        for c in self.to_string_lossy().chars() {
            if is_unprintable(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
        }
        if shown.is_empty() { ".".to_owned() } else { shown }
    }
}

impl Describe for PathBuf {
    fn describe(&self, messages: &Messages) -> String {
        self.as_path().describe(messages)
    }
}
