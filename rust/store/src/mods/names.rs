//! Checks a mod's names: that each entry has its strings and its picture, and that each of those is for something.

use std::collections::{BTreeMap, BTreeSet};

use rules::Content;
use rules::content::{Entry, FAULT_LIMIT, Fault, Level, suggestion};
use rules::wording::{self, Authored};

use super::{Assets, BuiltIn, Layer, Palette, Picture};

/// What may follow an entry's key in a string that it can do without.
const OPTIONAL_STRINGS: [&str; 3] = ["flavour", "intro", "quirk"];
/// The kinds of picture that are not shown in a square.
const ANY_SHAPE: [&str; 6] = ["enemy", "explorer", "folk", "level", "scene", "trim"];
/// An icon whose long side is more than this times its short side is small in its square. An A4 page has 1.41.
const MOST_OBLONG: f64 = 1.4;

/// All that has a name, in the game and the mods that are laid on it.
pub(super) struct Names<'a> {
    content: &'a Content,
    built_in: &'a BuiltIn,
    laid: Vec<&'a Assets>,
    authored: BTreeMap<(&'a str, &'a str), Authored>,
    /// The keys of the strings that entries need, and of all the pictures that can be shown.
    strings: BTreeSet<String>,
    pictures: BTreeSet<String>,
}

impl<'a> Names<'a> {
    pub fn new(content: &'a Content, built_in: &'a BuiltIn, laid: Vec<&'a Assets>) -> Self {
        let authored = wording::authored(content);
        let strings = authored.values().flat_map(|entry| entry.strings.clone()).collect();
        let own = built_in.pictures.iter().filter(|key| !key.starts_with("creature.")).cloned();
        let pictures = (own.chain(authored.values().filter_map(|entry| entry.picture.clone())))
            .chain(content.endings.keys().map(|id| format!("scene.ending_{id}")))
            .collect();
        Self { content, built_in, laid, authored, strings, pictures }
    }

    /// The search for close names is slow, so it ends with the list.
    pub fn check(&self, layer: &Layer) -> Vec<Fault> {
        let assets = &layer.assets;
        let of_entries = layer.source.entries().flat_map(|(table, place)| self.entry(table, &place));
        let of_strings = assets.strings.iter().map(|((_, key), it)| (self.string(key, &it.value), &it.place));
        let of_pictures = assets.pictures.iter().map(|(name, it)| (self.picture(name, &it.value), &it.place));
        let of_palettes = assets.palettes.iter().map(|(level, it)| (self.palette(level, &it.value), &it.place));
        let of_music = assets.music.iter().map(|(piece, it)| (self.piece(piece), &it.place));
        let of_assets = of_strings.chain(of_pictures).chain(of_palettes).chain(of_music);
        let of_assets = of_assets.filter_map(|(problem, place)| Some(place.saying(problem?)));
        of_entries.chain(of_assets).take(FAULT_LIMIT + 1).collect()
    }

    fn entry(&self, table: &str, place: &Fault) -> Vec<Fault> {
        let Some(Authored { strings, picture }) = self.authored.get(&(table, &place.field)) else { return Vec::new() };
        let mut warnings = Vec::new();
        let unwritten: Vec<_> = strings.iter().filter(|key| !self.is_written(key)).map(String::as_str).collect();
        if !unwritten.is_empty() {
            let keys = unwritten.join("`, `");
            warnings.push(place.saying(format!("no `locale/*.po` has `{keys}`, so the bare key is shown")));
        }
        if let Some(key) = picture.as_ref().filter(|key| !self.is_drawn(key)) {
            let file = key.replace('.', "/");
            warnings
                .push(place.saying(format!("there is no `art/{file}.png`, `.webp` or `.svg`, so a stand-in is shown")));
        }
        warnings
    }

    fn is_written(&self, key: &str) -> bool {
        let has = |assets: &&Assets| ["en", "zh_CN"].iter().any(|&it| assets.strings.contains_key(&(it, key.into())));
        self.built_in.strings.contains_key(key) || self.laid.iter().any(has)
    }

    fn is_drawn(&self, key: &str) -> bool {
        let has_palette = |assets: &Assets, id| key.starts_with(Level::KIND) && assets.palettes.contains_key(id);
        let id = key.split_once('.').map_or(key, |(_, id)| id);
        self.built_in.has_picture(key)
            || self.laid.iter().any(|assets| assets.picture(key).is_some() || has_palette(assets, id))
    }

    fn string(&self, key: &str, words: &str) -> Option<String> {
        if let Some(english) = self.built_in.strings.get(key) {
            let offered: Vec<_> = placeholders(english).collect();
            let (stray, close) = placeholders(words)
                .filter(|name| !offered.contains(name))
                .map(|name| (name, suggestion(name, offered.iter().copied())))
                .find(|(_, close)| !close.is_empty())?;
            return Some(format!("nothing fills `{{{stray}}}`{close}"));
        }
        let (entry, part) = key.rsplit_once('.').unwrap_or_default();
        if self.strings.contains(key) || (self.strings.contains(entry) && OPTIONAL_STRINGS.contains(&part)) {
            return None;
        }
        let known = self.strings.iter().chain(self.built_in.strings.keys()).map(String::as_str);
        Some(format!("nothing shows this string{}", suggestion(key, known)))
    }

    fn picture(&self, name: &str, picture: &Picture) -> Option<String> {
        let is_named = |key: &&String| *key == name || key.split_once('.').is_some_and(|(_, id)| id == name);
        let keys: Vec<_> = self.pictures.iter().filter(is_named).map(String::as_str).collect();
        let Picture { width, height, .. } = *picture;
        let is_oblong = f64::from(width.max(height)) > f64::from(width.min(height)) * MOST_OBLONG;
        match keys[..] {
            [] if self.is_face_or_trim(name) => None,
            [] => {
                let known = self.pictures.iter().map(|key| spelt_like(name, key));
                Some(format!("nothing shows a picture named `{name}`{}", suggestion(name, known)))
            }
            [key] if is_oblong && !ANY_SHAPE.iter().any(|kind| key.split('.').next() == Some(kind)) => Some(format!(
                "this picture is {width}×{height}, and is shown in a square; crop its page to the drawing"
            )),
            [_] => None,
            [first, ..] => Some(format!(
                "this replaces the pictures of `{}`; for one of them, put it in `art/{}/`",
                keys.join("` and `"),
                first.split('.').next().unwrap_or_default()
            )),
        }
    }

    /// These are named after an explorer or a level, with more after that.
    fn is_face_or_trim(&self, name: &str) -> bool {
        let (kind, id) = name.split_once('.').unwrap_or(("face", name));
        let begins = |owner: &str, rest: &str| id.strip_prefix(owner).is_some_and(|after| after.starts_with(rest));
        match kind {
            "face" => self.content.explorers.keys().any(|explorer| begins(explorer.as_str(), "_")),
            "trim" => {
                self.content.levels.keys().any(|level| ["_room", "_rock"].iter().any(|it| begins(level.as_str(), it)))
            }
            _ => false,
        }
    }

    fn palette(&self, level: &str, palette: &Palette) -> Option<String> {
        let levels = || self.content.levels.keys().map(|id| id.as_str());
        if !levels().any(|id| id == level) {
            return Some(format!("there is no level `{level}`{}", suggestion(level, levels())));
        }
        let own = || levels().filter(|id| self.built_in.has_picture(&format!("{}.{id}", Level::KIND)));
        if let Some(like) = palette.like.as_ref().filter(|like| !own().any(|id| id == *like)) {
            return Some(format!(
                "`like` names `{like}`, which is no level of the game's own{}",
                suggestion(like, own())
            ));
        }
        let pieces = || self.built_in.music.iter().chain(self.laid.iter().flat_map(|assets| assets.music.keys()));
        let piece = palette.music.as_ref().filter(|piece| !pieces().any(|name| name == *piece))?;
        Some(format!("there is no music `{piece}`{}", suggestion(piece, pieces().map(String::as_str))))
    }

    fn piece(&self, piece: &str) -> Option<String> {
        let in_palettes = self.laid.iter().flat_map(|assets| assets.palettes.values());
        let played: Vec<_> = (self.built_in.music.iter().map(String::as_str))
            .chain(self.content.levels.keys().map(|id| id.as_str()))
            .chain(in_palettes.filter_map(|palette| palette.value.music.as_deref()))
            .collect();
        (!played.contains(&piece)).then(|| format!("nothing plays `{piece}`{}", suggestion(piece, played)))
    }
}

/// A picture's key with its kind if `name` has one, and otherwise without.
fn spelt_like<'k>(name: &str, key: &'k str) -> &'k str {
    key.split_once('.').filter(|_| !name.contains('.')).map_or(key, |(_, id)| id)
}

fn placeholders(words: &str) -> impl Iterator<Item = &str> {
    words.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}
