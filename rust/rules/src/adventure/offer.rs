//! What a site pays: spoils, treasure, a merchant's wares, a campfire's rest.

use serde::{Deserialize, Serialize};

use super::Adventure;
use crate::arithmetic::{count, percent, plus};
use crate::content::{
    Content, Id, Item, Loot, Material, OfferPlan, Prize, Quantity, Rarity, Relic, Site, Supply, Treasure,
};
use crate::loot::Drawer;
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
    Supply(Id<Supply>),
    Treasure(Id<Treasure>),
    /// It goes to the profile.
    Material(Id<Material>),
    /// A camp of this many slots, which ends the offer.
    Camp(i32),
}

impl Ware {
    pub(super) fn of(content: &Content, explorer: &Explorer, (prize, count): (Prize, i32)) -> Option<Self> {
        Some(match prize {
            Prize::Item(id) => Self::Item(id),
            Prize::Relic(id) => Self::Relic(id),
            Prize::Supply(id) => Self::Supply(id),
            Prize::Treasure(id) => Self::Treasure(id),
            Prize::Gold => Self::Gold(count),
            Prize::Rest => Self::Rest(percent(explorer.max_health(content), count)),
            Prize::Torch => Self::Torch(count),
            Prize::Shard(_) | Prize::Boon(_) | Prize::Any { .. } | Prize::Table(_) => return None,
        })
    }

    /// Before any discount; 0 for what no merchant charges for.
    pub fn price(self, content: &Content) -> i32 {
        match self {
            Self::Item(id) => content[id].price,
            Self::Relic(id) => content[id].price,
            Self::Supply(id) => content[id].price,
            _ => 0,
        }
    }

    pub fn rarity(self, content: &Content) -> Option<Rarity> {
        match self {
            Self::Item(id) => Some(content[id].rarity),
            Self::Relic(id) => Some(content[id].rarity),
            Self::Treasure(id) => Some(content[id].rarity),
            _ => None,
        }
    }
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
    /// Already given to the explorer.
    #[serde(default)]
    pub gifts: Vec<Ware>,
    /// How many more wares may be taken.
    pub picks: i32,
    pub stock: Vec<Stock>,
}

impl Adventure {
    /// One ware from each table. No relic is drawn that the explorer has, and no thing twice.
    pub(super) fn draw_wares(&mut self, content: &Content, tables: &[Id<Loot>], purpose: &str) -> Vec<Ware> {
        let rng = &mut self.stream(purpose);
        let mut drawer = Drawer::for_explorer(self.asker(content, self.torch == 0), self.fortune);
        let mut wares = Vec::new();
        for &table in tables {
            let Some(drawn @ (prize, _)) = drawer.roll(table, rng) else { continue };
            drawer.barred.extend((!matches!(prize, Prize::Gold | Prize::Rest | Prize::Torch)).then_some(prize));
            wares.extend(Ware::of(content, &self.explorer, drawn));
        }
        self.fortune = drawer.fortune;
        wares
    }

    pub(super) fn stock(&mut self, content: &Content, plan: &OfferPlan) -> Vec<Stock> {
        let returned = self.shade_stock(content);
        if !returned.is_empty() {
            return returned;
        }
        let rate = if plan.priced { (100 + self.explorer.quantity(content, Quantity::PricePercent)).max(0) } else { 0 };
        let wares = self.draw_wares(content, &plan.wares, "offer").into_iter();
        let wares = wares.chain((plan.camp_slots > 0).then_some(Ware::Camp(plan.camp_slots)));
        wares.map(|ware| Stock { ware, price: percent(ware.price(content), rate), taken: false }).collect()
    }

    /// None is found before the rank that brings crafting.
    pub(super) fn materials(&self, content: &Content, plan: &OfferPlan) -> Vec<Ware> {
        let open = !self.explorer.heritage.ahead(content).iter().any(|rank| rank.crafting);
        let local = content.materials.values().filter(|material| open && material.found_on.contains(&self.level));
        local.flat_map(|material| vec![Ware::Material(material.id); count(plan.materials)]).collect()
    }

    /// Returns what the ware came to: an item that the bag has no room for turns into gold.
    pub(super) fn receive(&mut self, content: &Content, ware: Ware) -> Ware {
        let explorer = &mut self.explorer;
        match ware {
            Ware::Item(item) if explorer.bag_is_full(content) => {
                return self
                    .receive(content, Ware::Gold(percent(content[item].price, content.numbers.bag_value_percent)));
            }
            Ware::Item(item) => explorer.pack(item),
            Ware::Relic(relic) => explorer.gain_relic(content, relic),
            Ware::Gold(gold) => explorer.earn(gold),
            Ware::Rest(health) => explorer.heal(content, health),
            Ware::Torch(steps) => self.torch = plus(self.torch, steps),
            Ware::Material(_) | Ware::Camp(_) => {}
            Ware::Supply(supply) => explorer.stow(supply),
            Ware::Treasure(treasure) => {
                let held = explorer.treasures.entry(treasure).or_default();
                *held = plus(*held, 1);
            }
        }
        ware
    }
}

impl Offer {
    pub(crate) fn check(&self, content: &Content, explorer: &Explorer, ware: u8) -> Result<(), Refusal> {
        let stock = self.stock.get(usize::from(ware)).filter(|stock| !stock.taken).ok_or(Refusal::NoSuchWare)?;
        require(stock.price <= explorer.gold, Refusal::NotEnoughGold)?;
        require(!(matches!(stock.ware, Ware::Item(_)) && explorer.bag_is_full(content)), Refusal::BagFull)
    }
}
