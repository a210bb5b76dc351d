//! What a site pays: spoils, treasure, a merchant's wares, a campfire's rest.

use mines::Rng;
use serde::{Deserialize, Serialize};

use super::roll;
use crate::arithmetic::percent;
use crate::content::{Content, Id, Item, OfferPlan, Prize, Relic, Site};
use crate::refusal::require;
use crate::{Explorer, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Item(Id<Item>),
    Relic(Id<Relic>),
    Gold(i32),
    /// Health regained.
    Rest(i32),
    Torch(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stock {
    pub ware: Ware,
    pub price: i32,
    pub taken: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub site: Id<Site>,
    /// Already paid to the explorer.
    pub gold: i32,
    /// Already paid to the profile.
    pub tokens: i32,
    /// How many more wares may be taken.
    pub picks: i32,
    pub stock: Vec<Stock>,
}

impl Offer {
    /// No relic is offered that the explorer has, and nothing is offered twice.
    pub(crate) fn stock(content: &Content, plan: &OfferPlan, explorer: &Explorer, rng: &mut Rng) -> Vec<Stock> {
        let mut stock: Vec<Stock> = Vec::new();
        for &table in &plan.wares {
            let offered = |ware| stock.iter().any(|stocked| stocked.ware == ware);
            let fresh = |prize| match prize {
                Prize::Relic(id) => !explorer.relics.contains(&id) && !offered(Ware::Relic(id)),
                Prize::Item(id) => !offered(Ware::Item(id)),
                _ => true,
            };
            let (ware, price) = match roll(content, table, rng, &fresh) {
                Some((Prize::Item(id), _)) => (Ware::Item(id), content[id].price),
                Some((Prize::Relic(id), _)) => (Ware::Relic(id), content[id].price),
                Some((Prize::Gold, gold)) => (Ware::Gold(gold), 0),
                Some((Prize::Rest, share)) => (Ware::Rest(percent(explorer.max_health(content), share)), 0),
                Some((Prize::Torch, steps)) => (Ware::Torch(steps), 0),
                _ => continue,
            };
            stock.push(Stock { ware, price: if plan.priced { price } else { 0 }, taken: false });
        }
        stock
    }

    pub(crate) fn check(&self, content: &Content, explorer: &Explorer, ware: u8) -> Result<(), Refusal> {
        let stock = self.stock.get(usize::from(ware)).filter(|stock| !stock.taken).ok_or(Refusal::NoSuchWare)?;
        require(stock.price <= explorer.gold, Refusal::NotEnoughGold)?;
        require(!(matches!(stock.ware, Ware::Item(_)) && explorer.bag_is_full(content)), Refusal::BagFull)
    }
}
