//! Walks an XML part, one element's children at a time.

use std::borrow::Cow;

use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use crate::problem::SheetFault::{self, Damaged};

/// The readers call themselves once for each level.
const DEEPEST: usize = 200;

pub struct Xml<'a> {
    reader: quick_xml::Reader<&'a [u8]>,
    depth: usize,
}

pub enum Node<'a> {
    /// The element is now the open one, until it is skipped or its last child has been read.
    Element(Tag<'a>),
    Text(Cow<'a, str>),
}

pub struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    /// The name with its prefix.
    pub fn full_name(&self) -> &str {
        self.0.name().into_inner()
    }

    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// The value of the attribute called `name`, whatever its prefix.
    pub fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let attribute = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?;
        unescape(&attribute.value).ok().map(Cow::into_owned)
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    pub fn has(&self, name: &str, value: &str) -> bool {
        self.get(name).as_deref() == Some(value)
    }

    /// Office's switches are on unless their `val` says otherwise.
    pub fn is_on(&self) -> bool {
        !matches!(self.get("val").as_deref(), Some("0" | "false" | "off"))
    }
}

impl<'a> Xml<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { reader, depth: 0 }
    }

    /// The next child of the open element, or nothing at its end.
    pub fn child(&mut self) -> Result<Option<Node<'a>>, SheetFault> {
        loop {
            let text = match self.reader.read_event().map_err(|_| Damaged)? {
                Event::Start(tag) if self.depth < DEEPEST => {
                    self.depth += 1;
                    return Ok(Some(Node::Element(Tag(tag))));
                }
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    return Ok(None);
                }
                Event::Eof if self.depth == 0 => return Ok(None),
                Event::Start(_) | Event::Eof => return Err(Damaged),
                Event::Text(text) => text.into_inner(),
                Event::CData(text) => text.into_inner(),
                Event::GeneralRef(name) => match name.resolve_char_ref().map_err(|_| Damaged)? {
                    Some(c) => c.to_string().into(),
                    None => resolve_predefined_entity(&name).ok_or(Damaged)?.into(),
                },
                _ => continue,
            };
            return Ok(Some(Node::Text(text)));
        }
    }

    /// The next child that is an element.
    pub fn element(&mut self) -> Result<Option<Tag<'a>>, SheetFault> {
        while let Some(node) = self.child()? {
            if let Node::Element(tag) = node {
                return Ok(Some(tag));
            }
        }
        Ok(None)
    }

    /// Has `read` take each child called `name` to its end, and passes over the others.
    pub fn each(
        &mut self,
        name: &str,
        mut read: impl FnMut(&mut Self, &Tag) -> Result<(), SheetFault>,
    ) -> Result<(), SheetFault> {
        while let Some(tag) = self.element()? {
            if tag.name() == name { read(self, &tag)? } else { self.skip()? }
        }
        Ok(())
    }

    /// Shows `visit` each element that is left in the open one, with how deep it lies, from 0.
    pub fn descendants(&mut self, mut visit: impl FnMut(&Tag, usize)) -> Result<(), SheetFault> {
        let mut depth = 0;
        loop {
            match self.element()? {
                Some(tag) => {
                    visit(&tag, depth);
                    depth += 1;
                }
                None if depth == 0 => return Ok(()),
                None => depth -= 1,
            }
        }
    }

    /// Passes over the rest of the open element.
    pub fn skip(&mut self) -> Result<(), SheetFault> {
        self.descendants(|_, _| {})
    }

    /// The rest of the open element's own text.
    pub fn text(&mut self) -> Result<String, SheetFault> {
        let mut text = String::new();
        while let Some(node) = self.child()? {
            match node {
                Node::Text(run) => text += &run,
                Node::Element(_) => self.skip()?,
            }
        }
        Ok(text)
    }
}
