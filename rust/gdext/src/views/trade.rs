//! What a merchant does besides selling.

use godot::prelude::*;
use rules::content::{Id, Relic};
use rules::{Action, Explorer, Game, Offer};

use super::describer::Describer;
use super::reply::obstacle;
use super::thing::Thing;

record! {
    /// A merchant's trades.
    TradeView {
        /// For [method Adventure.reroll].
        reroll: Option<Gd<DealView>>,
        /// For [method Adventure.sell_item], by slot.
        items: Array<Gd<DealView>>,
        /// For each of [member AdventureView.relics].
        relics: Array<Gd<RelicDeals>>,
    }
}

record! {
    /// What a merchant would do with one held relic.
    RelicDeals {
        /// For [method Adventure.sell_relic].
        sell: Option<Gd<DealView>>,
        /// For [method Adventure.temper].
        temper: Option<Gd<DealView>>,
        /// For [method Adventure.lift_curse].
        lift: Option<Gd<DealView>>,
        /// The relic as tempering would leave it; `null` if it cannot be tempered.
        tempered: Option<Gd<Thing>>,
    }
}

record! {
    /// The terms of one trade.
    DealView {
        /// Whether the merchant would do it for anyone who had the gold.
        offered: bool,
        /// What it costs, or what a sale fetches.
        gold: i32,
        /// Why it cannot be done now; empty if it can.
        obstacle: GString,
    }
}

impl TradeView {
    /// `None` where nobody trades.
    pub(super) fn of(game: &Game, describer: Describer, explorer: &Explorer, offer: &Offer) -> Option<Gd<Self>> {
        let content = describer.content;
        let fee = |action| offer.fee(content, explorer, action).ok();
        fee(Action::Reroll)?;
        let deal = |action| {
            let (fee, obstacle) = (fee(action), obstacle(game.check(action)));
            Gd::from_object(DealView { offered: fee.is_some(), gold: fee.map_or(0, i32::saturating_abs), obstacle })
        };
        let deals = |&relic: &Id<Relic>| {
            let cursed = explorer.curse_of(content, relic).is_some();
            Gd::from_object(RelicDeals {
                sell: Some(deal(Action::SellRelic { relic })),
                temper: Some(deal(Action::Temper { relic })),
                lift: Some(deal(Action::Lift { relic })),
                tempered: fee(Action::Temper { relic }).map(|_| describer.relic_form(relic, true, cursed)),
            })
        };
        Some(Gd::from_object(Self {
            reroll: Some(deal(Action::Reroll)),
            items: (0..=u8::MAX).take(explorer.bag.len()).map(|slot| deal(Action::SellItem { slot })).collect(),
            relics: explorer.relics.iter().map(deals).collect(),
        }))
    }
}
