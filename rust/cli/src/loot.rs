//! `dsweep loot`: a table's odds, worked out and not sampled.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use rules::content::{Id, Loot, Pool, Prize, Rarity};
use rules::loot::{Fortune, LootRoller};
use rules::wording::tag;
use rules::{Explorer, Situation};
use serde::Serialize;

use crate::tables::{Tables, find};

#[derive(clap::Args)]
pub struct Args {
    /// An id from loot.json
    table: String,
    /// Conditions are answered for a fresh explorer on this level
    #[arg(long, value_name = "N", default_value_t = 1)]
    level: u32,
    /// With the weights of a profile's first adventures
    #[arg(long)]
    generous: bool,
    /// In place of the table's own `draws_an_hour`
    #[arg(long, value_name = "N")]
    draws_an_hour: Option<u32>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tables: Tables,
}

#[derive(Default, PartialEq, Serialize)]
struct Odds {
    /// In one draw, by the weights alone.
    chance: f64,
    /// In one draw of a long run, pity included.
    chance_with_pity: f64,
    /// Draws from one such drop to the next.
    interval: f64,
    /// Counts included.
    an_hour: f64,
}

/// One way for a draw to end.
struct Leaf {
    prize: Prize,
    chance: f64,
    count: f64,
    /// For a relic drawn by rarity: whether it resets the pity.
    epic: Option<bool>,
}

pub fn run(args: &Args) -> Result<()> {
    let content = &*args.tables.load()?;
    let table = find::<Loot>(content, &args.table)?;
    let explorer = &Explorer::new(content, content.numbers.explorer);
    let draws = args.draws_an_hour.map_or(content[table].draws_an_hour.into(), f64::from);
    let odds_with = |level, generous| {
        let situation = Situation { content, explorer, level, dark: false, fight: None, past: None };
        let roller = LootRoller::for_explorer(situation, Fortune { pity: 0, generous });
        odds(&leaves(&roller, table), content.numbers.luck.pity, draws)
    };
    let drops = odds_with(args.level, args.generous);
    if args.level != 1 && drops == odds_with(1, args.generous) {
        crate::warn_of_no_effect("--level", "this table has the same odds on level 1");
    }
    if args.generous && drops == odds_with(args.level, false) {
        crate::warn_of_no_effect("--generous", "this table has the same odds without it");
    }

    let mut out = io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::json!({ "table": table, "draws_an_hour": draws, "drops": drops }))?);
    }
    writeln!(out, "{table}, at {draws} draws an hour\n\n{:<28}   chance  with pity  one draw in  an hour", "drop")?;
    for (name, Odds { chance, chance_with_pity, interval, an_hour }) in drops {
        let (chance, pitied) = (100.0 * chance, 100.0 * chance_with_pity);
        writeln!(out, "{name:<28} {chance:>7.2}% {pitied:>9.2}% {interval:>12.1} {an_hour:>8.2}")?;
    }
    Ok(())
}

/// Goes down one layer of tables at a time, so that a table named many times is read once a layer.
fn leaves(roller: &LootRoller, table: Id<Loot>) -> Vec<Leaf> {
    let (mut found, mut layer) = (Vec::new(), BTreeMap::from([(table, 1.0)]));
    while !layer.is_empty() {
        for (table, reached) in std::mem::take(&mut layer) {
            let entries = roller.content[table].entries.iter().filter(|entry| roller.weight(entry) > 0);
            let total: f64 = entries.clone().map(|entry| f64::from(roller.weight(entry))).sum();
            for entry in entries {
                let chance = reached * f64::from(entry.weight) / total;
                let count = f64::from(entry.least + entry.most.unwrap_or(entry.least)) / 2.0;
                match entry.gives {
                    Prize::Table(inner) => *layer.entry(inner).or_default() += chance,
                    Prize::Any { of, at_least } => found.extend(by_rarity(roller, of, at_least, chance)),
                    prize => found.push(Leaf { prize, chance, count, epic: None }),
                }
            }
        }
    }
    found
}

fn by_rarity(roller: &LootRoller, pool: Pool, at_least: Rarity, reached: f64) -> Vec<Leaf> {
    let classes = roller.rarities(pool, at_least);
    let total: f64 = classes.iter().map(|&(_, weight, _)| f64::from(weight)).sum();
    let class = |(rarity, weight, prizes): (Rarity, u32, Vec<Prize>)| {
        let chance = reached * f64::from(weight) / total / prizes.len() as f64;
        let epic = (pool == Pool::Relic).then_some(rarity >= Rarity::Epic);
        prizes.into_iter().map(move |prize| Leaf { prize, chance, count: 1.0, epic })
    };
    classes.into_iter().flat_map(class).collect()
}

/// If a share q of the relics drawn is epic and the n-th in a row must be, epics come every (1 − (1 − q)^n) / q relics.
/// The other relics share what is left, in their old proportions.
fn odds(leaves: &[Leaf], pity: i32, draws_an_hour: f64) -> BTreeMap<String, Odds> {
    let share = |epic| leaves.iter().filter(|leaf| leaf.epic == Some(epic)).map(|leaf| leaf.chance).sum::<f64>();
    let natural = share(true) / (share(true) + share(false));
    let pitied = natural / (1.0 - (1.0 - natural).powi(pity));
    let mut drops = BTreeMap::<_, Odds>::new();
    for leaf in leaves {
        let scale = match leaf.epic {
            Some(true) => pitied / natural,
            Some(false) if natural > 0.0 => (1.0 - pitied) / (1.0 - natural),
            _ => 1.0,
        };
        let odds = drops.entry(name(leaf.prize)).or_default();
        odds.chance += leaf.chance;
        odds.chance_with_pity += scale * leaf.chance;
        odds.interval = 1.0 / odds.chance_with_pity;
        odds.an_hour += scale * leaf.chance * leaf.count * draws_an_hour;
    }
    drops
}

/// Such as `relic.geode`, or `gold`.
fn name(prize: Prize) -> String {
    let kind = tag(prize);
    serde_json::json!(prize)[&kind].as_str().map_or(kind.clone(), |id| format!("{kind}.{id}"))
}
