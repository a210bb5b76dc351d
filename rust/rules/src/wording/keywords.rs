//! The words of rules text that have a definition of their own.

use mines::Terrain;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{About, Describe, Text, tag};
use crate::content::{Attribute, Content, Entry, Id, Item, Knack, Relic, Status, Supply};

/// A term of the rules. A string marks it as `<focus:Focus>`; its name is `keyword.focus`, and its definition
/// `keyword.focus.text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Keyword {
    Ambush,
    Ap,
    Backlash,
    Block,
    Bond,
    Burden,
    Charge,
    Collapse,
    Control,
    Curse,
    Enrage,
    Fatigue,
    Find,
    Flawless,
    Focus,
    Gamble,
    Glint,
    Morale,
    Rap,
    Reach,
    Reaction,
    Refresh,
    Rune,
    Shard,
    Sharp,
    Speed,
    Stir,
    Sweep,
    Tether,
    Torch,
}

/// The name of an entry of these kinds is a keyword wherever a sentence has it as an argument.
const KINDS: [&str; 7] = ["attribute", "item", "knack", "relic", "status", "supply", "terrain"];

impl Keyword {
    pub fn key(self) -> String {
        format!("keyword.{}", <&str>::from(self))
    }

    pub fn about(self) -> About {
        let key = self.key();
        About { icon: keyword_icon(&key), lines: vec![Text::new(format!("{key}.text"))], name: Text::new(key) }
    }
}

/// Whether this is the key of the name of an entry that is a keyword.
pub(super) fn names_entry(key: &str) -> bool {
    key.split_once('.').is_some_and(|(kind, id)| KINDS.contains(&kind) && !id.contains('.'))
}

/// The keyword that a string marks with this word, such as `focus` or `terrain.fog`.
pub(super) fn marked_by(word: &str) -> Option<String> {
    if names_entry(word) { Some(word.into()) } else { word.parse().ok().map(Keyword::key) }
}

fn term(key: &str) -> Option<Keyword> {
    key.strip_prefix("keyword.")?.parse().ok()
}

/// The picture of the keyword whose name has this key. A term shares the one that the screens show for it.
pub fn keyword_icon(key: &str) -> String {
    match term(key) {
        None => key,
        Some(Keyword::Block) => "shard.block",
        Some(Keyword::Collapse) => "build.collapse",
        Some(Keyword::Glint) => "ui.eye",
        Some(Keyword::Reach) => "ui.dig",
        Some(Keyword::Reaction) => "build.elements",
        Some(Keyword::Rune) => "rune.cross",
        Some(Keyword::Shard) => "shard.attack",
        Some(Keyword::Stir) => "hazard.nest",
        Some(term) => return format!("ui.{}", <&str>::from(term)),
    }
    .into()
}

/// The definition of the keyword whose name has this key; `None` if these tables have no such thing.
pub fn keyword(content: &Content, key: &str) -> Option<About> {
    let (kind, name) = key.split_once('.')?;
    match kind {
        "keyword" => term(key).map(Keyword::about),
        "attribute" => {
            Attribute::ALL.into_iter().find(|each| tag(each) == name).map(|it| super::explorer::attribute(content, it))
        }
        "terrain" if name == "web" => Some(super::web()),
        "terrain" => [Terrain::Fog, Terrain::Lava, Terrain::Ice]
            .into_iter()
            .find(|each| tag(each) == name)
            .map(|it| super::terrain(content, it)),
        "item" => entry::<Item>(content, name),
        "knack" => entry::<Knack>(content, name),
        "relic" => entry::<Relic>(content, name),
        "status" => entry::<Status>(content, name),
        "supply" => entry::<Supply>(content, name),
        _ => None,
    }
}

fn entry<T: Entry>(content: &Content, name: &str) -> Option<About>
where
    Id<T>: Describe,
{
    content.id::<T>(name).map(|id| id.about(content))
}
