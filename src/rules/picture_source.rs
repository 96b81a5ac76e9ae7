//! Where each round's picture comes from.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PictureSource {
    /// The table has its own, which we never see.
    Box,
    BuiltIn,
    /// A relative path starts from the game's folder.
    Folder(PathBuf),
}

impl PictureSource {
    const BOX: &str = "box";
    const BUILT_IN: &str = "built-in";

    /// Whatever is not one of the two codes is a folder.
    pub fn parse(text: &Path) -> Self {
        match text.as_os_str() {
            code if code.eq_ignore_ascii_case(Self::BOX) => Self::Box,
            code if code.eq_ignore_ascii_case(Self::BUILT_IN) => Self::BuiltIn,
            _ => Self::Folder(text.to_owned()),
        }
    }

    /// Every folder has the same code.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Box => Self::BOX,
            Self::BuiltIn => Self::BUILT_IN,
            Self::Folder(_) => "folder",
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        if let Self::Folder(folder) = self { Some(folder) } else { None }
    }

    /// As the settings have it.
    pub fn text(&self) -> String {
        self.folder().map_or(self.code().into(), Path::to_string_lossy).into_owned()
    }
}
