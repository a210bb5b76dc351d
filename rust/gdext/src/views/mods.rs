//! A mod on the Mods screen, and its pictures and palettes.

use std::path::{MAIN_SEPARATOR, Path};

use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;
use rules::content::Fault;
use rules::wording::Text;
use store::mods::{Colour, Layer, Mod, Origin, Palette, Picture};

use crate::convert::{say, string};

record! {
    /// A mod, and what is wrong with it. Its words are the mod's own: show them as plain text.
    ModView {
        /// Its name in the folder, or the path that it was given by.
        file: GString,
        /// From its manifest, or else from the name of its folder or zip.
        title: GString,
        /// From its manifest; may be empty.
        version: GString,
        /// From its manifest; may be empty.
        author: GString,
        /// From its manifest; may be empty.
        description: GString,
        /// Whether it is switched on.
        on: bool,
        /// Whether it was given by its path, so that it cannot be switched or moved.
        given: bool,
        /// Whether it changes how the game plays, so that a save names it.
        has_tables: bool,
        /// How much it brings, in a line.
        contents: GString,
        /// Why it is left out, each with its file and line.
        faults: PackedStringArray,
        /// What it and another mod both bring.
        clashes: PackedStringArray,
        /// What in it has no effect, or is missing.
        warnings: PackedStringArray,
        /// Some of its pictures.
        pictures: Array<Gd<ModPicture>>,
    }
}

impl ModView {
    pub fn unread(file: &str, source: &Mod) -> Self {
        let manifest = &source.manifest;
        Self {
            file: string(file),
            title: string(&manifest.name),
            version: string(&manifest.version),
            author: string(&manifest.author),
            description: string(&manifest.description),
            given: source.origin == Origin::Given,
            ..Self::default()
        }
    }

    /// Paths are shown from `folder` on.
    pub fn of(file: &str, layer: &Layer, folder: &Path, on: bool) -> Self {
        let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
        let lines = |faults: &[Fault]| faults.iter().map(|it| string(it.to_string().replace(&folder, ""))).collect();
        Self {
            on,
            has_tables: layer.source.entries().next().is_some(),
            contents: contents(layer),
            faults: lines(&layer.faults),
            clashes: lines(&layer.clashes),
            warnings: lines(&layer.warnings),
            ..Self::unread(file, &layer.source)
        }
    }

    /// Trims make no sense by themselves.
    pub fn with_pictures(self, layer: &Layer, most: usize) -> Self {
        let whole = layer.assets.pictures.iter().filter(|(name, _)| !name.starts_with("trim."));
        let pictures = whole.filter_map(|(_, picture)| ModPicture::of(&picture.value).ok()).take(most).collect();
        Self { pictures, ..self }
    }
}

fn contents(Layer { source, assets, .. }: &Layer) -> GString {
    let counts = [
        ("mods.entries", source.entries().count()),
        ("mods.pictures", assets.pictures.len()),
        ("mods.strings", assets.strings.len()),
        ("mods.palettes", assets.palettes.len()),
        ("mods.music", assets.music.len()),
    ];
    let present = counts.into_iter().filter(|&(_, count)| count > 0);
    let parts: Vec<_> = present.map(|(key, count)| Text::new(key).with("count", count as i32)).collect();
    if parts.is_empty() { GString::new() } else { say(&Text::new("mods.contents").with("things", parts)) }
}

record! {
    /// A mod's picture: an SVG or a painting.
    ModPicture {
        /// In pixels.
        size: Vector2i,
        /// Its source; empty for a painting.
        svg: GString,
        /// `null` for an SVG.
        image: Option<Gd<Image>>,
    }
}

impl ModPicture {
    /// Fails with the cause if a painting cannot be unpacked.
    pub fn of(picture: &Picture) -> Result<Gd<Self>, String> {
        let size = Vector2i::new(picture.width as i32, picture.height as i32);
        let image = |pixels: Vec<u8>| Image::create_from_data(size.x, size.y, false, Format::RGBA8, &pixels.into());
        let image = picture.pixels().transpose()?.and_then(image);
        Ok(Gd::from_object(Self { size, svg: string(picture.svg().unwrap_or_default()), image }))
    }
}

record! {
    /// A mod's palette for a level.
    ModPalette {
        /// The level whose palette it starts from; empty for this level's own.
        like: GString,
        /// Those of `stone`, `moss` and `wall` that it sets.
        tints: PackedStringArray,
        /// The colour of each of [member tints].
        colours: PackedColorArray,
        /// Empty if it names none.
        music: GString,
    }
}

impl ModPalette {
    pub fn of(palette: &Palette) -> Gd<Self> {
        let all = [("stone", palette.stone), ("moss", palette.moss), ("wall", palette.wall)];
        let set = || all.into_iter().filter_map(|(name, colour)| Some((name, colour?)));
        Gd::from_object(Self {
            like: string(palette.like.as_deref().unwrap_or_default()),
            tints: set().map(|(name, _)| string(name)).collect(),
            colours: set().map(|(_, Colour([red, green, blue]))| Color::from_rgba8(red, green, blue, 255)).collect(),
            music: string(palette.music.as_deref().unwrap_or_default()),
        })
    }
}
