//! What a site pays: spoils, treasure, a merchant's wares, a campfire's rest.

mod banish;
mod stock;
mod trade;

use serde::{Deserialize, Serialize};

use crate::adventure::journey::Journey;
use crate::adventure::next::Next;
use crate::arithmetic::plus;
use crate::content::{Content, Id, Site};
use crate::fighters::Explorer;
use crate::protocol::{Action, Event, Refusal, Ware, require};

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
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub rerolls: i32,
}

impl Offer {
    /// Pays what the site gives outright. `None` if it has no offer.
    pub(crate) fn open(
        content: &Content,
        journey: &mut Journey,
        extra_gold: i32,
        events: &mut Vec<Event>,
    ) -> Option<Self> {
        let site = journey.site(content);
        let gold = plus(extra_gold, site.offer.as_ref().map_or(0, |plan| plan.gold));
        let tokens =
            if journey.map.at == journey.map.boss { journey.payable(content[journey.level].boss_tokens) } else { 0 };
        journey.earn(gold, events);
        journey.pay_tokens(tokens, events);
        let plan = site.offer.as_ref()?;
        let gifts = stock::gifts(content, journey, plan);
        let gifts: Vec<_> = gifts.into_iter().map(|ware| journey.receive(content, ware)).collect();
        events.extend(gifts.iter().map(|&ware| Event::Took { ware }));
        let stock = stock::draw(content, journey, plan, 0);
        Some(Self { site: site.id, gold, tokens, gifts, picks: plan.picks, stock, rerolls: 0 })
    }

    pub(crate) fn check(&self, content: &Content, explorer: &Explorer, action: Action) -> Result<(), Refusal> {
        let ware = match action {
            Action::Take { ware } => ware,
            Action::Leave => return Ok(()),
            Action::Banish { ware } => return self.banishable(content, explorer, ware).map(drop),
            _ => return require(self.fee(content, explorer, action)? <= explorer.gold, Refusal::NotEnoughGold),
        };
        let stock = self.stock.get(usize::from(ware)).filter(|stock| !stock.taken).ok_or(Refusal::NoSuchWare)?;
        require(stock.price <= explorer.gold, Refusal::NotEnoughGold)?;
        require(!(matches!(stock.ware, Ware::Item(_)) && explorer.bag_is_full(content)), Refusal::BagFull)
    }

    /// Every action that might be accepted.
    pub(crate) fn candidates(&self, content: &Content, explorer: &Explorer) -> Vec<Action> {
        let wares = (0..=u8::MAX).take(self.stock.len()).map(|ware| Action::Take { ware });
        let slots = (0..=u8::MAX).take(explorer.bag.len()).filter(|_| explorer.bag_is_full(content));
        wares
            .chain([Action::Leave])
            .chain(slots.map(|slot| Action::Drop { slot }))
            .chain(trade::candidates(explorer))
            .chain((0..=u8::MAX).take(self.stock.len()).map(|ware| Action::Banish { ware }))
            .collect()
    }

    pub(crate) fn apply(
        &mut self,
        content: &Content,
        journey: &mut Journey,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Next {
        let ware = match action {
            Action::Take { ware } => ware,
            Action::Leave => return Next::LeaveSite,
            Action::Banish { ware } => {
                self.banish(content, journey, ware, events);
                return Next::Stay;
            }
            _ => {
                self.trade(content, journey, action, events);
                return Next::Stay;
            }
        };
        let stock = &mut self.stock[usize::from(ware)];
        stock.taken = true;
        journey.explorer.gold -= stock.price;
        self.picks -= 1;
        let ware = stock.ware;
        events.push(Event::Took { ware: journey.receive(content, ware) });
        self.update_prices(content, journey);
        match ware {
            Ware::Camp(slots) => Next::WaysideCamp(slots),
            _ if self.picks <= 0 => Next::LeaveSite,
            _ => Next::Stay,
        }
    }

    /// Prices follow from the tables and the explorer's relics, and are worked out again when either may have changed.
    pub(crate) fn update_prices(&mut self, content: &Content, journey: &Journey) {
        let plan = content[self.site].offer.as_ref().filter(|_| content.numbers.switches.live_prices);
        let Some(plan) = plan else { return };
        for stock in self.stock.iter_mut().filter(|stock| !stock.taken) {
            stock.price = stock::price(content, journey, plan, stock.ware);
        }
    }
}
