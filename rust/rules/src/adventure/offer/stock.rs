//! Draws an offer's gifts and wares, and prices them.

use super::Stock;
use crate::adventure::journey::Journey;
use crate::arithmetic::{count, percent};
use crate::content::{Content, Id, Loot, OfferPlan, Prize, Quantity, Relic};
use crate::fighters::Explorer;
use crate::loot::LootRoller;
use crate::protocol::Ware;

/// No material is found before the rank that brings crafting.
pub(super) fn gifts(content: &Content, journey: &mut Journey, plan: &OfferPlan) -> Vec<Ware> {
    let mut gifts = one_from_each(content, journey, &plan.gifts, "gifts");
    if !journey.explorer.heritage.ahead(content).iter().any(|rank| rank.crafting) {
        let local = content.materials.values().filter(|material| material.found_on.contains(&journey.level));
        gifts.extend(local.flat_map(|material| vec![Ware::Material(material.id); count(plan.materials)]));
    }
    gifts
}

/// A beaten shade offers back the relics that it kept, if the explorer lacks any.
pub(super) fn draw(content: &Content, journey: &mut Journey, plan: &OfferPlan, rerolls: i32) -> Vec<Stock> {
    let lacking = kept_by_the_shade(content, journey).iter().filter(|relic| !journey.explorer.relics.contains(relic));
    let mut wares: Vec<_> = lacking.copied().map(Ware::Relic).collect();
    if wares.is_empty() {
        let purpose = if rerolls == 0 { "offer".into() } else { format!("offer {rerolls}") };
        let is_first = journey.record.battles_won <= 1 && !plan.first_wares.is_empty();
        wares = one_from_each(content, journey, if is_first { &plan.first_wares } else { &plan.wares }, &purpose);
        if plan.camp_slots > 0 {
            wares.push(Ware::Camp(plan.camp_slots));
        }
    }
    wares.into_iter().map(|ware| Stock { ware, price: price(content, journey, plan, ware), taken: false }).collect()
}

pub(super) fn price(content: &Content, journey: &Journey, plan: &OfferPlan, ware: Ware) -> i32 {
    let is_returned = matches!(ware, Ware::Relic(relic) if kept_by_the_shade(content, journey).contains(&relic));
    if !plan.priced || is_returned {
        return 0;
    }
    discounted(content, &journey.explorer, ware.price(content))
}

pub(super) fn discounted(content: &Content, explorer: &Explorer, price: i32) -> i32 {
    percent(price, (100 + explorer.quantity(content, Quantity::PricePercent)).max(0))
}

fn kept_by_the_shade<'j>(content: &Content, journey: &'j Journey) -> &'j [Id<Relic>] {
    journey.shade_here(content).map_or(&[], |shade| &shade.relics)
}

/// No relic is drawn that the explorer has, and no thing twice.
fn one_from_each(content: &Content, journey: &mut Journey, tables: &[Id<Loot>], purpose: &str) -> Vec<Ware> {
    let rng = &mut journey.stream(purpose);
    let mut roller = LootRoller::for_explorer(journey.situation_by_torch(content), journey.fortune);
    let mut wares = Vec::new();
    for &table in tables {
        let Some(drawn @ (prize, _)) = roller.roll(table, rng) else { continue };
        if !matches!(prize, Prize::Gold | Prize::Rest | Prize::Torch) {
            roller.barred.push(prize);
        }
        wares.extend(Ware::of(content, &journey.explorer, drawn));
    }
    journey.fortune = roller.fortune;
    wares
}
