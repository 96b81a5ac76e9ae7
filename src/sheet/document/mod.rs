//! The text that a document shows on its pages, a paragraph or cell a line.

mod formatting;
pub mod open_document;
mod package;
mod page;
pub mod rtf;
pub mod word;
pub mod xml;

pub use formatting::Formatting;
pub use package::{Format, Package};

#[cfg(test)]
mod tests;
