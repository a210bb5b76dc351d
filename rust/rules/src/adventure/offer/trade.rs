//! What a merchant does besides selling: buying, laying out new wares, tempering and lifting curses.

use super::{Offer, stock};
use crate::adventure::journey::Journey;
use crate::arithmetic::{amount, percent, plus, times};
use crate::content::{Content, Fee, Id, Relic};
use crate::fighters::Explorer;
use crate::protocol::{Action, Event, Refusal, Ware, require};

/// Every trade that might be accepted.
pub(super) fn candidates(explorer: &Explorer) -> impl Iterator<Item = Action> {
    let items = (0..=u8::MAX).take(explorer.bag.len()).map(|slot| Action::SellItem { slot });
    let of_relic = |&relic| [Action::Temper { relic }, Action::Lift { relic }, Action::SellRelic { relic }];
    [Action::Reroll].into_iter().chain(explorer.relics.iter().flat_map(of_relic)).chain(items)
}

impl Offer {
    /// The gold that a trade takes, whether or not the explorer has it. What a sale fetches is below 0.
    pub fn fee(&self, content: &Content, explorer: &Explorer, action: Action) -> Result<i32, Refusal> {
        let trade = content[self.site].offer.as_ref().and_then(|plan| plan.trade).ok_or(Refusal::WrongScreen)?;
        let asked = |price| stock::discounted(content, explorer, price);
        // It never falls to 0, or rerolls would be endless.
        let rising = |Fee { price, rise }, before| asked(plus(price, times(rise, before))).max(1);
        // No discount is so deep that buying and selling again would pay.
        let fetched = |price| -percent(price, trade.sell_percent).min(asked(price));
        let held = |relic: Id<Relic>| require(explorer.relics.contains(&relic), Refusal::NoSuchRelic);
        match action {
            Action::Reroll => Ok(rising(trade.reroll, self.rerolls)),
            Action::SellItem { slot } => {
                let carried = explorer.bag.get(usize::from(slot)).ok_or(Refusal::EmptySlot)?;
                Ok(fetched(content[carried.item].price))
            }
            Action::SellRelic { relic } => {
                held(relic)?;
                require(explorer.curse_of(content, relic).is_none(), Refusal::Cursed)?;
                require(content[relic].price > 0, Refusal::Unsaleable)?;
                Ok(fetched(content[relic].price))
            }
            Action::Temper { relic } => {
                held(relic)?;
                require(explorer.can_temper(content, relic), Refusal::CannotTemper)?;
                Ok(rising(trade.temper, amount(explorer.tempered.len())))
            }
            Action::Lift { relic } => {
                held(relic)?;
                require(explorer.curse_of(content, relic).is_some(), Refusal::NotCursed)?;
                Ok(rising(trade.lift, amount(explorer.lifted.len())))
            }
            _ => Err(Refusal::WrongScreen),
        }
    }

    /// For an action that has been checked.
    pub(super) fn trade(&mut self, content: &Content, journey: &mut Journey, action: Action, events: &mut Vec<Event>) {
        let (Ok(fee), Some(plan)) = (self.fee(content, &journey.explorer, action), &content[self.site].offer) else {
            return;
        };
        let explorer = &mut journey.explorer;
        events.push(match action {
            Action::SellItem { slot } => Event::Sold { ware: Ware::Item(explorer.bag.remove(slot.into()).item) },
            Action::SellRelic { relic } => {
                explorer.lose_relic(content, relic);
                journey.ledger.by_relic.remove(&relic);
                Event::Sold { ware: Ware::Relic(relic) }
            }
            Action::Temper { relic } => {
                explorer.temper(content, relic);
                Event::Tempered { relic }
            }
            Action::Lift { relic } => {
                explorer.lift_curse(content, relic);
                Event::CurseLifted { relic }
            }
            _ => {
                self.rerolls = plus(self.rerolls, 1);
                self.stock = stock::draw(content, journey, plan, self.rerolls);
                Event::Rerolled
            }
        });
        journey.earn(-fee, events);
        self.update_prices(content, journey);
    }
}
