//! Cells, paths and text, from the rules' types to Godot's and back.

use std::path::PathBuf;

use godot::classes::{ProjectSettings, TranslationServer};
use godot::prelude::*;
use mines::{Cell, Size};
use rules::wording::{Text, tag};

/// Stands for no cell.
pub const NOWHERE: Vector2i = Vector2i::new(-1, -1);

pub fn vector(cell: Cell) -> Vector2i {
    Vector2i::new(cell.x.into(), cell.y.into())
}

pub fn vectors(cells: &[Cell]) -> Array<Vector2i> {
    cells.iter().copied().map(vector).collect()
}

pub fn size_vector(size: Size) -> Vector2i {
    Vector2i::new(size.width().into(), size.height().into())
}

/// Coordinates that no grid has give a cell that no grid has, so the rules refuse it.
pub fn cell(at: Vector2i) -> Cell {
    Cell::new(index(at.x), index(at.y))
}

pub fn index(number: i32) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

/// Where a path such as `user://mods` is on the disk.
pub fn disk_path(path: &GString) -> PathBuf {
    ProjectSettings::singleton().globalize_path(path).to_string().into()
}

pub fn string(text: impl AsRef<str>) -> GString {
    text.as_ref().into()
}

/// An enum's variant by its name in JSON.
pub fn name_of(variant: impl serde::Serialize) -> GString {
    string(tag(variant))
}

/// A text in the current language.
pub fn say(text: &Text) -> GString {
    string(render(text))
}

/// Empty for no text.
pub fn say_if_any(text: Option<&Text>) -> GString {
    text.map(say).unwrap_or_default()
}

/// Empty if no language has its key, as for what a mod has left out.
pub fn say_if_worded(text: &Text) -> GString {
    if translate(&text.key) == text.key { GString::new() } else { say(text) }
}

pub fn say_lines(lines: &[Text]) -> GString {
    string(lines.iter().map(render).collect::<Vec<_>>().join("\n"))
}

fn translate(key: &str) -> String {
    TranslationServer::singleton().translate(key).to_string()
}

fn render(text: &Text) -> String {
    let rendered = rules::wording::render_with_keywords(text, &translate);
    crate::keywords::remember(&rendered);
    rendered.words
}
