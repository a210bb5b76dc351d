//! Entries that play can never come to.

use std::collections::{BTreeMap, BTreeSet};

use super::Finding;
use crate::content::tables::*;

/// A table's file, and an entry's id or a top field of `rules.json`.
pub(in crate::content) type EntryName = (&'static str, String);

/// The entries that come up only where another names them. All others come up by themselves.
fn dependants(content: &Content) -> BTreeSet<EntryName> {
    fn name<T: Entry>(id: &Id<T>) -> EntryName {
        (T::FILE, id.to_string())
    }
    let mut names = BTreeSet::new();
    macro_rules! all_of {
        ($($table:ident),*) => { $(names.extend(content.$table.keys().map(name));)* };
    }
    macro_rules! innate_of {
        ($($table:ident),*) => {$(
            names.extend(content.$table.values().filter(|it| it.rarity == Rarity::Innate).map(|it| name(&it.id)));
        )*};
    }
    all_of!(levels, sites, boards, enemies, moves, statuses, shards, boons, hazards, loot, supplies, routes, lore);
    innate_of!(relics, items, treasures);
    names.extend(content.activities.values().filter(|activity| activity.taught).map(|activity| name(&activity.id)));
    names.extend(content.knacks.values().filter(|knack| knack.when.is_empty()).map(|knack| name(&knack.id)));
    names
}

/// `names` has, for every entry, the entries that it names.
pub(in crate::content) fn unused_entries(
    content: &Content,
    names: &BTreeMap<EntryName, Vec<EntryName>>,
) -> Vec<Finding> {
    let mut unused = dependants(content);
    // A material names the levels that it is found on, which brings no explorer there.
    let mut reached: Vec<_> = names.keys().filter(|name| name.0 != Material::FILE && !unused.contains(name)).collect();
    while let Some(entry) = reached.pop() {
        reached.extend(names.get(entry).into_iter().flatten().filter(|named| unused.remove(named)));
    }
    let finding = |(table, entry): EntryName| {
        let message = if table == Level::FILE {
            "is never played: add it to `levels` in rules.json"
        } else {
            "never comes up in play: nothing that does names it"
        };
        Finding { table, entry, field: "", message: message.into() }
    };
    unused.into_iter().map(finding).collect()
}
