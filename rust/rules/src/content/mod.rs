//! The tables of `data/`: their types, and how they are read and checked.

mod behaviour;
mod effect;
mod encounters;
mod fault;
mod growth;
mod hook;
mod id;
mod legacy;
mod load;
mod loot;
mod numbers;
mod places;
mod quantity;
mod schema;
mod sense;
mod sense_story;
mod shape;
mod story;
mod things;
mod weighted;

use std::collections::BTreeMap;
use std::ops::Index;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use behaviour::*;
pub use effect::*;
pub use encounters::*;
pub use fault::{FAULT_LIMIT, Fault, Faults};
pub use growth::*;
pub use hook::*;
pub use id::{BadId, Id};
pub use legacy::*;
pub(crate) use load::parse;
pub use load::{FILE_LIMIT, TableFile};
pub use loot::*;
pub use numbers::*;
pub use places::*;
pub use quantity::*;
pub use story::*;
pub use things::*;
pub use weighted::*;

/// An entry of a table.
pub trait Entry: Sized + DeserializeOwned + JsonSchema {
    /// The table's file.
    const FILE: &'static str;
    /// Starts the entry's text key.
    const KIND: &'static str;

    fn table(content: &Content) -> &BTreeMap<Id<Self>, Self>;
}

const NUMBERS_FILE: &str = "rules.json";

macro_rules! tables {
    ($($field:ident: $entry:ident as $kind:literal,)*) => {
        /// All the tables, checked: every id in them names an entry, so `content[id]` cannot fail.
        #[derive(Clone, Debug, Serialize)]
        pub struct Content {
            pub numbers: Numbers,
            $(pub $field: BTreeMap<Id<$entry>, $entry>,)*
        }

        $(impl Entry for $entry {
            const FILE: &'static str = concat!(stringify!($field), ".json");
            const KIND: &'static str = $kind;

            fn table(content: &Content) -> &BTreeMap<Id<Self>, Self> {
                &content.$field
            }
        })*

        /// Each file's name, with its text as built in.
        const EMBEDDED: &[(&str, &str)] = &[
            (NUMBERS_FILE, include_str!("../../../../data/rules.json")),
            $(($entry::FILE, include_str!(concat!("../../../../data/", stringify!($field), ".json"))),)*
        ];

        /// Each file's name, with its JSON Schema.
        pub fn schemas() -> BTreeMap<&'static str, serde_json::Value> {
            BTreeMap::from([(NUMBERS_FILE, schema::of::<Numbers>()), $(($entry::FILE, schema::of::<Vec<$entry>>()),)*])
        }

        impl Content {
            fn assemble(read: &mut load::Read) -> Option<Self> {
                Some(Self { numbers: read.numbers()?, $($field: read.table()?,)* })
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
    events: Story as "event",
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
}

impl Content {
    /// The id with this name, if its table has it.
    pub fn id<T: Entry>(&self, name: &str) -> Option<Id<T>> {
        Id::new(name).ok().filter(|&id| self.has(id))
    }

    pub fn has<T: Entry>(&self, id: Id<T>) -> bool {
        T::table(self).contains_key(&id)
    }

    /// Differs between tables that could play differently.
    pub fn fingerprint(&self) -> String {
        crate::save::check_value(self)
    }
}

impl<T: Entry> Index<Id<T>> for Content {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &T::table(self)[&id]
    }
}
