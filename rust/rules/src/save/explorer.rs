//! The explorer in a file, and what they started with.

use std::collections::{BTreeMap, BTreeSet};

use super::error::{Loaded, SaveError, ensure};
use super::stored::{Amount, Checked, Name, Optional, Plain, Stored, Tables, file_type};
use crate::adventure::journey::{AdventureStart, Kind, Options, Shade};
use crate::content::{
    Attribute, Challenge, ExplorerKind, Fact, Folk, Id, Item, Knack, Relic, Supply, Talent, Treasure, Trigger,
};
use crate::fighters::{Carried, Counter, CounterKind, Explorer, Growth, HeldKnack, Owner, ProfileBonuses, Who};
use crate::loot::Fortune;
use crate::past::Marks;
use crate::protocol::NAME_LIMIT;

file_type! {
    ExplorerFile for Explorer {
        kind: Name<ExplorerKind>,
        health: Amount,
        gold: Amount,
        relics: Vec<Name<Relic>>,
        bag: Vec<CarriedFile>,
        counters: Plain<BTreeMap<Id<Relic>, BTreeMap<Trigger, i32>>>,
        rap: Amount,
        hints_used: Amount,
        [optional] unlimited_hints: Plain<bool>,
        #[serde(default)]
        supplies: BTreeMap<Name<Supply>, Amount>,
        #[serde(default)]
        treasures: BTreeMap<Name<Treasure>, Amount>,
        growth: GrowthFile,
        heritage: BonusesFile,
        [optional] hook_counters: Vec<CounterFile>,
        [optional] tempered: Vec<Name<Relic>>,
        [optional] lifted: Vec<Name<Relic>>,
        [optional] knacks: Vec<KnackFile>,
        [optional] banished: Vec<Name<Relic>>,
    }
    checked check_explorer
}

fn check_explorer(explorer: Explorer, _: Tables) -> Loaded<Explorer> {
    let mut held = explorer.supplies.values().chain(explorer.treasures.values());
    ensure(held.all(|&count| count > 0), "a keepsake's count is out of range")?;
    let is_held = |relic| explorer.relics.contains(relic);
    ensure(explorer.tempered.iter().chain(&explorer.lifted).all(is_held), "a relic is changed but not held")?;
    let knacks: BTreeSet<_> = explorer.knacks.iter().map(|held| held.id).collect();
    ensure(knacks.len() == explorer.knacks.len(), "a knack is held twice")?;
    Ok(explorer)
}

file_type! {
    KnackFile for HeldKnack {
        id: Name<Knack>,
        [optional] battles: Option<Amount>,
    }
}

file_type! {
    CarriedFile for Carried {
        item: Name<Item>,
        chosen: Plain<bool>,
    }
}

file_type! {
    CounterFile for Counter {
        owner: Checked<Owner>,
        actor: Plain<Who>,
        kind: Plain<CounterKind>,
        value: Amount,
    }
}

file_type! {
    #[derive(Default)]
    #[serde(default)]
    GrowthFile for Growth {
        experience: Amount,
        attributes: BTreeMap<Plain<Attribute>, Amount>,
        fatigue: Amount,
        morale: Amount,
        bonds: BTreeMap<Name<Folk>, Amount>,
        [optional] scars: Amount,
        [optional] toughness: Amount,
    }
}

file_type! {
    #[derive(Default)]
    #[serde(default)]
    BonusesFile for ProfileBonuses {
        talents: BTreeSet<Name<Talent>>,
        rank: Plain<Option<u8>>,
        abyss: Plain<u8>,
        assist: Plain<Option<u8>>,
        [optional] challenge: Option<Name<Challenge>>,
        [optional] locked: Plain<BTreeSet<Id<Relic>>>,
    }
    checked check_bonuses
}

fn check_bonuses(bonuses: ProfileBonuses, tables: Tables) -> Loaded<ProfileBonuses> {
    if tables.is_some_and(|content| usize::from(bonuses.abyss) > content.numbers.legacy.abyss.len()) {
        return Err(SaveError::UnknownContent(format!("abyss.{}", bonuses.abyss)));
    }
    Ok(bonuses)
}

file_type! {
    #[derive(Default)]
    #[serde(default)]
    OptionsFile for Options {
        guess_free: Plain<bool>,
        [optional] unlimited_hints: Plain<bool>,
        [optional] explorer: Option<Name<ExplorerKind>>,
    }
}

file_type! {
    #[derive(Default)]
    #[serde(default)]
    StartFile for AdventureStart {
        name: Plain<String>,
        kind: Plain<Kind>,
        heritage: BonusesFile,
        fortune: FortuneFile,
        known: Plain<BTreeSet<Fact>>,
        shade: Option<ShadeFile>,
        defeats: Plain<u32>,
        crafted: Option<Name<Relic>>,
        [optional] deep: Plain<bool>,
        [optional] marks: Plain<Marks>,
    }
    checked check_start
}

fn check_start(start: AdventureStart, _: Tables) -> Loaded<AdventureStart> {
    ensure(start.name.chars().count() <= NAME_LIMIT, "the name is too long")?;
    let relics = start.shade.as_ref().map_or(0, |shade| shade.relics.len());
    ensure(relics <= usize::from(u8::MAX), "the shade has too many relics")?;
    Ok(start)
}

file_type! {
    #[derive(Default)]
    FortuneFile for Fortune {
        pity: Plain<u32>,
        generous: Plain<bool>,
    }
}

file_type! {
    ShadeFile for Shade {
        level: Plain<u32>,
        depth: Plain<u8>,
        relics: Vec<Name<Relic>>,
    }
}
