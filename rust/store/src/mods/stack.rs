//! Mods in order, laid on the game. One with faults is left out, and the others go on without it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rules::Content;
use rules::content::{Fault, Faults, ModName};

use super::names::Names;
use super::{Assets, BuiltIn, Mod, Origin, Palette, Picture, Placed, clashes, lay, limited};

#[derive(Debug)]
pub struct Stack {
    pub content: Arc<Content>,
    /// Later ones lie on top.
    pub layers: Vec<Layer>,
}

/// A mod in its place, and all that its author or its player should know of it there.
#[derive(Debug)]
pub struct Layer {
    pub source: Mod,
    pub assets: Assets,
    /// Why it is left out.
    pub faults: Vec<Fault>,
    /// What it and another mod both bring.
    pub clashes: Vec<Fault>,
    /// What in it has no effect, or is missing.
    pub warnings: Vec<Fault>,
}

impl Layer {
    fn of(source: Mod, faults: Vec<Fault>) -> Self {
        let mut warnings = source.warnings();
        let assets = Assets::read(&source.files, &mut warnings);
        Self { source, assets, faults, clashes: Vec::new(), warnings }
    }

    pub fn is_laid(&self) -> bool {
        self.faults.is_empty()
    }

    /// Unpacks every painting, which is slow, and names those that are damaged past their headers.
    pub fn damaged_pictures(&self) -> Vec<Fault> {
        let damage = |picture: &Placed<Picture>| Some(picture.place.saying(picture.value.pixels()?.err()?));
        self.assets.pictures.values().filter_map(damage).collect()
    }
}

impl Stack {
    pub fn of(mods: Vec<Mod>, built_in: &BuiltIn) -> Self {
        let (content, faults) = lay_what_fits(&mods);
        let mut layers: Vec<_> =
            mods.into_iter().zip(faults).map(|(source, faults)| Layer::of(source, faults)).collect();
        clashes::note(&mut layers);
        let mut stack = Self { content: Arc::new(content), layers };
        let found = stack.check_names(built_in);
        for (layer, of_names) in stack.layers.iter_mut().zip(found) {
            let is_own = |warning: &&Fault| Path::new(&warning.file).parent() == Some(&layer.source.files.root);
            let of_tables = stack.content.warnings().iter().filter(is_own).cloned();
            layer.warnings = limited(layer.warnings.iter().cloned().chain(of_tables).chain(of_names).collect());
        }
        stack
    }

    fn check_names(&self, built_in: &BuiltIn) -> Vec<Vec<Fault>> {
        let is_checked = |layer: &Layer| layer.is_laid() && layer.source.origin != Origin::Checkout;
        let names =
            (self.layers.iter().any(is_checked)).then(|| Names::new(&self.content, built_in, self.laid().collect()));
        let check = |layer| names.as_ref().filter(|_| is_checked(layer)).map(|names| names.check(layer));
        self.layers.iter().map(|layer| check(layer).unwrap_or_default()).collect()
    }

    /// The tables for an adventure that names these mods: of the shelf's, only those, and in that order.
    pub(crate) fn tables_for(&self, named: impl FnOnce() -> Vec<ModName>) -> Arc<Content> {
        let laid = self.layers.iter().filter(|layer| layer.is_laid()).map(|layer| &layer.source);
        let mut mods: Vec<_> = laid.filter(|each| !each.tables.is_empty()).collect();
        if mods.iter().all(|each| each.origin != Origin::Shelf) {
            return self.content.clone();
        }
        let named = named();
        let place = |each: &Mod| named.iter().position(|it| it.name == each.manifest.name);
        mods.retain(|each| each.origin != Origin::Shelf || place(each).is_some());
        mods.sort_by_key(|each| (each.origin, place(each).filter(|_| each.origin == Origin::Shelf)));
        if mods.iter().filter_map(|each| each.name_in_a_save()).eq(self.content.mods().iter().cloned()) {
            return self.content.clone();
        }
        lay(&mods).map_or_else(|_| self.content.clone(), Arc::new)
    }

    /// The topmost first.
    pub fn laid(&self) -> impl Iterator<Item = &Assets> {
        self.layers.iter().rev().filter(|layer| layer.is_laid()).map(|layer| &layer.assets)
    }

    pub fn picture(&self, key: &str) -> Option<&Placed<Picture>> {
        self.laid().find_map(|assets| assets.picture(key))
    }

    pub fn palette(&self, level: &str) -> Option<&Palette> {
        self.laid().find_map(|assets| Some(&assets.palettes.get(level)?.value))
    }

    pub fn music(&self, piece: &str) -> Option<&[u8]> {
        self.laid().find_map(|assets| Some(&*assets.music.get(piece)?.value))
    }

    /// By language and key. What only a mod's Chinese has is given as English too, which is better than a bare key.
    pub fn strings(&self, built_in: &BuiltIn) -> BTreeMap<(&'static str, &str), &str> {
        let all = || self.laid().flat_map(|assets| &assets.strings);
        let mut strings = BTreeMap::new();
        for ((language, key), string) in all() {
            strings.entry((*language, key.as_str())).or_insert(string.value.as_str());
        }
        for ((_, key), string) in all().filter(|((_, key), _)| !built_in.strings.contains_key(key)) {
            strings.entry(("en", key)).or_insert(&string.value);
        }
        strings
    }
}

/// The tables, and for each mod the faults that keep it out of them.
fn lay_what_fits(mods: &[Mod]) -> (Content, Vec<Vec<Fault>>) {
    let mut faults = vec![Vec::new(); mods.len()];
    if let Ok(content) = lay(&mods.iter().collect::<Vec<_>>()) {
        return (content, faults);
    }
    let mut content = lay(&[]).expect("a test checks the built-in tables");
    let mut is_laid = vec![false; mods.len()];
    // A mod may name the entries of a later one, so each success gives the rest another try.
    let mut tried_since_success = 0;
    for next in (0..mods.len()).cycle() {
        if tried_since_success == mods.len() {
            break;
        }
        tried_since_success += 1;
        if is_laid[next] {
            continue;
        }
        let chosen = mods.iter().enumerate().filter(|&(index, _)| is_laid[index] || index == next);
        match lay(&chosen.map(|(_, each)| each).collect::<Vec<_>>()) {
            Ok(laid) => {
                content = laid;
                is_laid[next] = true;
                faults[next].clear();
                tried_since_success = 1;
            }
            Err(Faults(found)) => faults[next] = found,
        }
    }
    (content, faults)
}
