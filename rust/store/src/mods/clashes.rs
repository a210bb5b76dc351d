//! Finds what two mods both bring. The later one's is used.

use std::collections::BTreeMap;

use rules::content::Fault;

use super::{Layer, Origin, limited};

/// Tells both sides of each clash.
pub(super) fn note(layers: &mut [Layer]) {
    let mut latest: BTreeMap<String, (usize, Fault)> = BTreeMap::new();
    for later in 0..layers.len() {
        for (thing, place) in things(&layers[later]) {
            if let Some((earlier, lost)) = latest.insert(thing, (later, place.clone())) {
                layers[earlier].clashes.push(lost.saying(format!("replaced by {}:{}", place.file, place.line)));
                layers[later].clashes.push(place.saying(format!("replaces {}:{}", lost.file, lost.line)));
            }
        }
    }
    for layer in layers {
        layer.clashes = limited(std::mem::take(&mut layer.clashes));
    }
}

fn things(layer: &Layer) -> BTreeMap<String, Fault> {
    if !layer.is_laid() || layer.source.origin == Origin::Checkout {
        return BTreeMap::new();
    }
    let assets = &layer.assets;
    // Saying which edition it is for replaces nothing.
    let entries = layer.source.entries().filter(|(table, place)| (*table, &*place.field) != ("rules.json", "edition"));
    (entries.map(|(table, place)| (format!("{table} {}", place.field), place)))
        .chain(assets.strings.iter().map(|((language, key), it)| (format!("{language} {key}"), it.place.clone())))
        .chain(assets.pictures.iter().map(|(name, it)| (format!("picture {name}"), it.place.clone())))
        .chain(assets.palettes.iter().map(|(name, it)| (format!("palette {name}"), it.place.clone())))
        .chain(assets.music.iter().map(|(name, it)| (format!("music {name}"), it.place.clone())))
        .collect()
}
