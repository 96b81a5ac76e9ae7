//! The text that a document shows on its pages, a paragraph or cell a line.

mod look;
pub mod open_document;
mod package;
mod page;
pub mod rtf;
pub mod word;
pub mod xml;

pub use look::Look;
pub use package::{Format, Package};

#[cfg(test)]
mod tests;
