//! Reads a mod's palettes.

use std::path::Path;

use rules::content::{FILE_LIMIT, Fault, TableFile};
use serde::Deserialize;

use super::files::Files;

/// How a level looks and sounds, in `palettes/<level>.json`. What is left out is as in `like`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    /// One of the game's own levels. If it is left out, this level itself, or else the plainest palette.
    pub like: Option<String>,
    /// Tints covered flagstones.
    pub stone: Option<Colour>,
    /// Tints what grows on them.
    pub moss: Option<Colour>,
    /// Tints rock, and the wall behind every screen.
    pub wall: Option<Colour>,
    /// A piece of the game's or of a mod's. If it is left out, one that is named after the level plays.
    pub music: Option<String>,
}

/// Red, green and blue, written as in SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let colour: svgtypes::Color = text.parse().map_err(|_| "expected a colour such as \"#8fb3a0\"")?;
        Ok(Self([colour.red, colour.green, colour.blue]))
    }
}

impl Palette {
    pub(super) fn read(files: &Files, path: &Path) -> Result<Self, Fault> {
        TableFile::new(path.display().to_string(), files.text(path, FILE_LIMIT)?).read_as()
    }
}
