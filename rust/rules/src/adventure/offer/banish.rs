//! Banishing a relic from an offer.

use super::{Offer, Stock, stock};
use crate::adventure::journey::Journey;
use crate::content::{Content, Id, Pool, Prize, Rarity, Relic};
use crate::fighters::Explorer;
use crate::loot::LootRoller;
use crate::protocol::{Event, Refusal, Ware, require};

impl Offer {
    pub(super) fn banishable(&self, content: &Content, explorer: &Explorer, ware: u8) -> Result<Id<Relic>, Refusal> {
        let stock = self.stock.get(usize::from(ware)).filter(|stock| !stock.taken).ok_or(Refusal::NoSuchWare)?;
        let Ware::Relic(relic) = stock.ware else { return Err(Refusal::CannotBanish) };
        require(content[relic].rarity != Rarity::Innate && explorer.banishes_left(content) > 0, Refusal::CannotBanish)?;
        Ok(relic)
    }

    /// The relic that takes its place is at least as rare.
    pub(super) fn banish(&mut self, content: &Content, journey: &mut Journey, ware: u8, events: &mut Vec<Event>) {
        let (Ok(relic), Some(plan)) = (self.banishable(content, &journey.explorer, ware), &content[self.site].offer)
        else {
            return;
        };
        journey.explorer.banished.push(relic);
        events.push(Event::Banished { relic });
        let rng = &mut journey.stream(&format!("banish {}", journey.explorer.banished.len()));
        let mut roller = LootRoller::for_explorer(journey.situation_by_torch(content), journey.fortune);
        let on_offer = |stock: &Stock| if let Ware::Relic(id) = stock.ware { Some(Prize::Relic(id)) } else { None };
        roller.barred.extend(self.stock.iter().filter_map(on_offer));
        let drawn = roller.settle_on(Prize::Any { of: Pool::Relic, at_least: content[relic].rarity }, 1, rng);
        journey.fortune = roller.fortune;
        match drawn.and_then(|drawn| Ware::of(content, &journey.explorer, drawn)) {
            Some(new) => {
                let price = stock::price(content, journey, plan, new);
                self.stock[usize::from(ware)] = Stock { ware: new, price, taken: false };
            }
            None => drop(self.stock.remove(ware.into())),
        }
    }
}
