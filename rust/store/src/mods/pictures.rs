//! Reads a mod's pictures: SVG, PNG and WebP.

use std::io::Cursor;
use std::path::Path;

use image::{ImageError, ImageReader};
use roxmltree::{Document, Node, ParsingOptions};
use rules::content::{FILE_LIMIT, Fault};
use svgtypes::{Length, LengthUnit, ViewBox};

use super::files::{Files, fault, has_extension};

/// The longest side of a PNG or a WebP, in pixels.
pub const PICTURE_SIDE_LIMIT: u32 = 4096;
/// The longest side of an SVG, which is the most that Godot draws.
const SVG_SIDE_LIMIT: u32 = 16_384;
/// Godot draws an SVG by recursion.
const NESTING_LIMIT: usize = 128;
/// The largest PNG or WebP, in bytes.
const PAINTING_LIMIT: usize = 16 << 20;
const SHAPES: [&str; 9] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "image", "use"];

#[derive(Clone, Debug)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Svg(String),
    /// Still packed, since most are never shown in one sitting.
    Painting(Vec<u8>),
}

/// Red, green, blue and alpha of each pixel, row by row.
pub type Pixels = Vec<u8>;

impl Picture {
    pub(super) fn read(files: &Files, path: &Path, warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        let (picture, limit) = if has_extension(path, "svg") {
            (drawing(path, files.text(path, FILE_LIMIT)?, warnings)?, SVG_SIDE_LIMIT)
        } else {
            let bytes = files.bytes(path, PAINTING_LIMIT)?;
            let size = reader(&bytes).and_then(ImageReader::into_dimensions);
            let (width, height) = size.map_err(|error| fault(path, unreadable(&error)))?;
            (Self { width, height, source: Source::Painting(bytes) }, PICTURE_SIDE_LIMIT)
        };
        let Self { width, height, .. } = picture;
        if width.max(height) > limit {
            return Err(fault(path, format!("this picture is {width}×{height} pixels; the most is {limit} a side")));
        }
        Ok(picture)
    }

    /// `None` for a PNG or a WebP.
    pub fn svg(&self) -> Option<&str> {
        if let Source::Svg(text) = &self.source { Some(text) } else { None }
    }

    /// Unpacks a PNG or a WebP, or says why it cannot. `None` for an SVG.
    pub fn pixels(&self) -> Option<Result<Pixels, String>> {
        let Source::Painting(bytes) = &self.source else { return None };
        let image = reader(bytes).and_then(ImageReader::decode);
        Some(image.map(|image| image.into_rgba8().into_raw()).map_err(|error| unreadable(&error)))
    }
}

fn reader(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>, ImageError> {
    Ok(ImageReader::new(Cursor::new(bytes)).with_guessed_format()?)
}

fn unreadable(error: &ImageError) -> String {
    format!("this is no whole PNG or WebP ({})", error.to_string().trim_end())
}

fn drawing(path: &Path, text: String, warnings: &mut Vec<Fault>) -> Result<Picture, Fault> {
    // Illustrator writes a DTD.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options).map_err(|error| Fault {
        line: error.pos().row as usize,
        ..fault(path, format!("this is no whole SVG ({error})"))
    })?;
    let root = document.root_element();
    if root.descendants().any(|node| node.ancestors().nth(NESTING_LIMIT).is_some()) {
        return Err(fault(path, format!("this SVG's elements nest more than {NESTING_LIMIT} deep")));
    }
    if let Some(words) = root.descendants().find(|node| node.tag_name().name() == "text") {
        let line = document.text_pos_at(words.range().start).row as usize;
        warnings.push(Fault { line, ..fault(path, "text in an SVG is not drawn; convert it to paths") });
    }
    if root.tag_name().name() != "svg" || !root.descendants().any(|node| SHAPES.contains(&node.tag_name().name())) {
        return Err(fault(path, "this SVG draws nothing"));
    }
    let view = root.attribute("viewBox").and_then(|view| view.parse::<ViewBox>().ok());
    let width = pixels(root, "width").or(view.map(|view| view.w));
    let height = pixels(root, "height").or(view.map(|view| view.h));
    match width.zip(height).map(|(width, height)| (width.ceil() as u32, height.ceil() as u32)) {
        Some((width @ 1.., height @ 1..)) => Ok(Picture { width, height, source: Source::Svg(text) }),
        _ => Err(fault(path, "this SVG has no size; give it a `width` and a `height`, or a `viewBox`")),
    }
}

fn pixels(root: Node, side: &str) -> Option<f64> {
    let Length { number, unit } = root.attribute(side)?.parse().ok()?;
    let to_an_inch = match unit {
        LengthUnit::None | LengthUnit::Px => return Some(number),
        LengthUnit::In => 1.0,
        LengthUnit::Cm => 2.54,
        LengthUnit::Mm => 25.4,
        LengthUnit::Pt => 72.0,
        LengthUnit::Pc => 6.0,
        _ => return None,
    };
    Some(number * 96.0 / to_an_inch)
}
