//! The types of the tables' entries, and [`Content`], which holds them all.

mod behaviour;
mod board_effect;
mod carving;
mod condition;
mod deed;
mod effect;
mod encounters;
mod endgame;
mod fault;
mod fighters;
mod growth;
mod hazards;
mod hook;
mod id;
mod knacks;
mod legacy;
mod loot;
mod map_plan;
mod numbers;
mod origin;
mod places;
mod quantity;
mod relics;
mod rewards;
mod story;
mod switches;
mod table;
mod tethers;
mod trials;
mod voices;
mod weighted;

use std::collections::BTreeMap;
use std::ops::Index;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use behaviour::*;
pub use board_effect::*;
pub use carving::*;
pub use condition::*;
pub use deed::*;
pub use effect::*;
pub use encounters::*;
pub use endgame::*;
pub use fault::*;
pub use fighters::*;
pub use growth::*;
pub use hazards::*;
pub use hook::*;
pub use id::{BadId, Id};
pub use knacks::*;
pub use legacy::*;
pub use loot::*;
pub use map_plan::*;
pub use numbers::*;
pub use origin::*;
pub use places::*;
pub use quantity::*;
pub use relics::*;
pub use rewards::*;
pub use story::*;
pub use switches::*;
pub use table::Table;
pub use tethers::*;
pub use trials::*;
pub use voices::*;
pub use weighted::*;

/// An entry of a table.
pub trait Entry: Clone + DeserializeOwned + JsonSchema {
    /// The table's file.
    const FILE: &'static str;
    /// Starts the entry's text key.
    const KIND: &'static str;

    fn entries(content: &Content) -> &Table<Self>;

    fn table(content: &Content) -> &BTreeMap<Id<Self>, Self> {
        Self::entries(content)
    }
}

pub(crate) const NUMBERS_FILE: &str = "rules.json";

/// Gives the tables one by one; `None` for one that has faults.
pub(crate) trait TableSource {
    fn numbers(&mut self) -> Option<Numbers>;

    fn table<T: Entry>(&mut self) -> Option<Table<T>>;
}

macro_rules! tables {
    ($($(#[$attribute:meta])* $field:ident: $entry:ident as $kind:literal,)*) => {
        /// All the tables, checked: every id in them names an entry, so `content[id]` cannot fail.
        #[derive(Clone, Debug, Serialize)]
        pub struct Content {
            pub numbers: Numbers,
            $($(#[$attribute])* pub $field: Table<$entry>,)*
            #[serde(skip)]
            pub(crate) origin: Origin,
        }

        $(impl Entry for $entry {
            const FILE: &'static str = concat!(stringify!($field), ".json");
            const KIND: &'static str = $kind;

            #[inline]
            fn entries(content: &Content) -> &Table<Self> {
                &content.$field
            }
        })*

        /// Each file of the newest edition, with its text as built in.
        pub(crate) const NEWEST_FILES: &[(&str, &str)] = &[
            (NUMBERS_FILE, include_str!("../../../../../data/rules.json")),
            $(($entry::FILE, include_str!(concat!("../../../../../data/", stringify!($field), ".json"))),)*
        ];

        impl Content {
            pub(crate) fn assemble(source: &mut impl TableSource) -> Option<Self> {
                Some(Self { numbers: source.numbers()?, $($field: source.table()?,)* origin: Origin::default() })
            }

            /// Each file's name, with the schema that `generator` makes for it.
            pub(crate) fn raw_schemas(generator: impl Fn() -> SchemaGenerator) -> Vec<(&'static str, Schema)> {
                vec![
                    (NUMBERS_FILE, generator().into_root_schema_for::<Numbers>()),
                    $(($entry::FILE, generator().into_root_schema_for::<Vec<$entry>>()),)*
                ]
            }
        }
    };
}

tables! {
    explorers: ExplorerKind as "explorer",
    enemies: Enemy as "enemy",
    moves: Move as "move",
    statuses: Status as "status",
    shards: Shard as "shard",
    boons: Boon as "boon",
    items: Item as "item",
    relics: Relic as "relic",
    hazards: Hazard as "hazard",
    loot: Loot as "loot",
    boards: BoardPlan as "board",
    sites: Site as "site",
    levels: Level as "level",
    reactions: Reaction as "reaction",
    supplies: Supply as "supply",
    treasures: Treasure as "treasure",
    events: StoryEvent as "event",
    mechanisms: Mechanism as "mechanism",
    activities: Activity as "activity",
    folk: Folk as "folk",
    titles: Title as "renown",
    remarks: Remark as "remark",
    routes: Route as "route",
    lore: Lore as "lore",
    endings: Epilogue as "ending",
    talents: Talent as "talent",
    achievements: Achievement as "achievement",
    materials: Material as "material",
    recipes: Recipe as "recipe",
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    builds: Build as "build",
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    trials: Trial as "trial",
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    knacks: Knack as "knack",
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    memories: Memory as "memory",
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    challenges: Challenge as "challenge",
}

impl Content {
    /// The id with this name, if its table has it.
    pub fn id<T: Entry>(&self, name: &str) -> Option<Id<T>> {
        Id::new(name).ok().filter(|&id| self.has(id))
    }

    pub fn has<T: Entry>(&self, id: Id<T>) -> bool {
        T::entries(self).get(&id).is_some()
    }

    /// The level of an adventure with this number, from 1. Those after the last are the Deep's.
    pub fn level(&self, number: u32) -> Option<&Level> {
        let level = match self.depth_in_the_deep(number).checked_sub(1) {
            None => self.numbers.levels.get(number.checked_sub(1)? as usize)?,
            Some(deeper) => self.numbers.deep.as_ref().map(|deep| &deep.levels[deeper as usize % deep.levels.len()])?,
        };
        Some(&self[*level])
    }

    /// 0 for the levels of `levels`.
    pub fn depth_in_the_deep(&self, number: u32) -> u32 {
        number.saturating_sub(self.numbers.levels.len() as u32)
    }

    /// That level's [`Level::potency`]; in the Deep, what the last level's has grown to.
    pub fn potency(&self, number: u32) -> i32 {
        let (depth, growth) = match &self.numbers.deep {
            Some(deep) => (self.depth_in_the_deep(number), deep.potency_percent),
            None => (0, 100),
        };
        let mut potency = self.level(number - depth).and_then(|level| level.potency).unwrap_or(100);
        for _ in 0..depth {
            let grown = crate::arithmetic::percent(potency, growth).min(MOST_POTENCY);
            if std::mem::replace(&mut potency, grown) == grown {
                break;
            }
        }
        potency
    }

    /// Every perk of every table.
    pub(crate) fn perks(&self) -> impl Iterator<Item = &Perk> {
        let (legacy, talents) = (&self.numbers.legacy, self.talents.values().map(|talent| &talent.perk));
        talents.chain(self.challenges.values().map(|it| &it.perk)).chain(&legacy.abyss).chain([&legacy.assist])
    }

    /// Differs between tables that could play differently.
    pub fn fingerprint(&self) -> String {
        crate::json::check_value(self)
    }

    /// What in the override folders has no effect. The tables can be played all the same.
    pub fn warnings(&self) -> &[Fault] {
        &self.origin.warnings
    }

    /// Every hook of every table.
    pub(crate) fn hooks(&self) -> impl Iterator<Item = &Hook> {
        (self.relics.values().flat_map(Relic::every_hook))
            .chain(self.statuses.values().flat_map(|status| &status.hooks))
            .chain(self.enemies.values().flat_map(|enemy| &enemy.hooks))
            .chain(self.knacks.values().flat_map(|knack| &knack.hooks))
            .chain(self.perks().flat_map(|perk| &perk.hooks))
    }
}

impl<T: Entry> Index<Id<T>> for Content {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<T>) -> &T {
        T::entries(self).get(&id).unwrap_or_else(|| panic!("{} has no `{id}`", T::FILE))
    }
}
