//! A bot's choices among wares, and its trade with a merchant.

use mines::Rng;
use rules::content::{Build, Id, Relic};
use rules::view::View;
use rules::{Action, Content, Offer, Ware};

use crate::relics::Reader;
use crate::{Seat, Style, first_relics, master};

/// A relic is worth this much gold, and this much more for each point of health that it saves a battle.
const RELIC_GOLD: (f64, f64) = (35.0, 10.0);
/// The most gold that taste adds to a relic, so that near rivals are both tried.
const TASTE: u32 = 20;
/// In gold: what a relic of the wanted build gains.
const LOYALTY: i32 = 70;
/// A trade must bring this share of its fee, in percent; and with gold that can buy nothing later, any does.
const LEAST_RETURN: i32 = 70;
/// Wares are rerolled only if this much gold is left to buy from them.
const AFTER_A_REROLL: i32 = 55;

/// How a bot judges what is on offer.
pub(crate) struct Shopper<'a> {
    pub seat: &'a Seat<'a>,
    pub view: &'a View<'a>,
    pub style: Style,
    pub build: Option<Id<Build>>,
}

impl Shopper<'_> {
    pub fn choose(&self, rng: &mut Rng) -> Option<Action> {
        let (content, offer) = (self.content(), self.view.offer?);
        let wares = (0..=u8::MAX).zip(&offer.stock).filter(|&(ware, _)| self.seat.allows(Action::Take { ware }));
        let wares: Vec<_> = wares.collect();
        let trades = content[offer.site].offer.as_ref().is_some_and(|plan| plan.trade.is_some());
        let relics =
            wares.iter().filter_map(|(_, stock)| if let Ware::Relic(id) = stock.ware { Some(id) } else { None });
        let tried: Vec<_> = relics.filter(|_| self.style == Style::Master && (trades || wares.len() > 1)).collect();
        let trials: Vec<_> = tried.iter().copied().zip(master::relic_worths(content, self.view, &tried, rng)).collect();
        let wares = wares
            .into_iter()
            .map(|(ware, stock)| (Action::Take { ware }, self.worth(stock.ware, &trials, rng), stock.price));
        let best = match trades {
            true => self.best_deal(offer, wares.collect()),
            false => {
                wares.max_by_key(|&(_, worth, _)| worth).filter(|&(_, worth, _)| worth >= 0).map(|(action, ..)| action)
            }
        };
        Some(best.unwrap_or(Action::Leave))
    }

    fn content(&self) -> &Content {
        self.seat.content()
    }

    fn reader(&self) -> Reader<'_> {
        Reader::of(self.content(), self.view)
    }

    /// In gold.
    fn worth(&self, ware: Ware, trials: &[(Id<Relic>, f64)], rng: &mut Rng) -> i32 {
        let content = self.content();
        match ware {
            Ware::Relic(relic) => self.worth_of_relic(relic, trials, rng) + LOYALTY * i32::from(self.is_wanted(relic)),
            Ware::Item(item) => content[item].price,
            Ware::Supply(supply) => content[supply].price / 2,
            Ware::Treasure(treasure) => content[treasure].worth,
            Ware::Camp(slots) => 16 * slots,
            Ware::Material(_) => 0,
            Ware::Gold(gold) => gold,
            Ware::Rest(health) => 2 * health.min(self.view.max_hp - self.view.hp),
            Ware::Torch(steps) => 3 * steps,
        }
    }

    /// The novice judges a relic by its price, the master by its price and by trying it, and the others by its text.
    fn worth_of_relic(&self, relic: Id<Relic>, trials: &[(Id<Relic>, f64)], rng: &mut Rng) -> i32 {
        let (content, gold) = (self.content(), |health: f64| (RELIC_GOLD.0 + RELIC_GOLD.1 * health) as i32);
        match self.style {
            Style::Novice => content[relic].price,
            Style::Master => {
                gold(trials.iter().find(|(tried, _)| *tried == relic).map_or(0.0, |it| it.1)) + content[relic].price / 2
            }
            _ if content.builds.is_empty() => gold(first_relics::worth(&content[relic])) + rng.below(TASTE) as i32,
            _ => gold(self.reader().worth(relic)) + rng.below(TASTE) as i32,
        }
    }

    fn is_wanted(&self, relic: Id<Relic>) -> bool {
        self.build.is_some_and(|build| self.content()[relic].tags.contains(&build))
    }

    /// Each deal is an action with its worth and its fee.
    fn best_deal(&self, offer: &Offer, mut deals: Vec<(Action, i32, i32)>) -> Option<Action> {
        let (content, explorer, reader) = (self.content(), self.view.explorer, self.reader());
        let fee = |action| offer.fee(content, explorer, action).ok().filter(|&fee| fee <= explorer.gold);
        for &relic in &explorer.relics {
            let gains = match self.style {
                Style::Novice | Style::Master => [content[relic].price / 2; 2],
                _ => [reader.worth_when(relic, true) - reader.worth_when(relic, false), -reader.worth_of_curse(relic)]
                    .map(|health| (RELIC_GOLD.0 / 2.0 + RELIC_GOLD.1 * health) as i32),
            };
            let trades = [Action::Temper { relic }, Action::Lift { relic }].into_iter().zip(gains);
            deals.extend(trades.filter_map(|(action, gain)| Some((action, gain, fee(action)?))));
        }
        let least = if self.view.level as usize >= content.numbers.levels.len() { 0 } else { LEAST_RETURN };
        let best = deals.into_iter().filter(|&(_, worth, fee)| 100 * worth > least * fee);
        let best = best.max_by_key(|&(_, worth, fee)| worth - fee / 2).map(|(action, ..)| action);
        let rerolls = fee(Action::Reroll).is_some_and(|fee| explorer.gold - fee >= AFTER_A_REROLL);
        best.or(rerolls.then_some(Action::Reroll))
    }
}
