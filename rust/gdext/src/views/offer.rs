//! What a site offers.

use godot::prelude::*;
use rules::view::View;
use rules::wording::Stakes;
use rules::{Action, Game, Offer, Refusal, Stock, Ware};

use super::describer::Describer;
use super::reply::obstacle;
use super::stakes::StakesView;
use super::thing::Thing;
use super::trade::TradeView;
use crate::convert::name_of;

record! {
    /// What a site pays.
    OfferView {
        /// The site.
        site: Option<Gd<Thing>>,
        /// Whether a battle was won for it.
        after_battle: bool,
        /// Gold already paid.
        gold: i32,
        /// Tokens already paid to the profile.
        tokens: i32,
        /// Things already given, such as a treasure.
        gifts: Array<Gd<Thing>>,
        /// The gold, tokens and gifts, by what they are for.
        paid: Array<Gd<StakesView>>,
        /// How many more wares may be taken.
        picks: i32,
        /// How many more relics can be banished in this adventure.
        banishes: i32,
        /// What is on offer.
        wares: Array<Gd<WareView>>,
        /// Whether the spoils are all relics that start a build, as those of the first battle are.
        starts_builds: bool,
        /// Only at a merchant who trades, where [member picks] means nothing.
        trade: Option<Gd<TradeView>>,
    }
}

record! {
    /// One thing on offer.
    WareView {
        /// The ware.
        thing: Option<Gd<Thing>>,
        /// `item`, `relic`, `gold`, `rest`, `torch`, `supply`, `treasure` or `camp`.
        kind: GString,
        /// `common`, `rare`, `epic`, `legendary` or `innate`; empty for a kind that has none.
        rarity: GString,
        /// In gold; 0 if it is free.
        price: i32,
        /// Whether it has been taken.
        taken: bool,
        /// Why it cannot be taken now; empty if it can.
        obstacle: GString,
        /// Whether only a full bag stands in the way, and an item can be given up for it.
        needs_room: bool,
        /// Whether it costs more gold than is held.
        too_dear: bool,
        /// Whether [method Adventure.banish] would take it.
        banishable: bool,
    }
}

impl OfferView {
    pub(super) fn of(game: &Game, view: &View, offer: &Offer) -> Gd<Self> {
        let content = game.content();
        let describer = Describer::on_level(content, view);
        let can_drop = game.check(Action::Drop { slot: 0 }).is_ok();
        let wares = (0..=u8::MAX).zip(&offer.stock).map(|(ware, stock)| {
            let checked = game.check(Action::Take { ware });
            WareView {
                thing: Some(describer.ware(stock.ware)),
                kind: name_of(stock.ware),
                rarity: stock.ware.rarity(content).map(name_of).unwrap_or_default(),
                price: stock.price,
                taken: stock.taken,
                needs_room: can_drop && matches!(checked, Err(Refusal::BagFull)),
                too_dear: matches!(checked, Err(Refusal::NotEnoughGold)),
                banishable: game.check(Action::Banish { ware }).is_ok(),
                obstacle: obstacle(checked),
            }
        });
        let after_battle = content[offer.site].fight.is_some();
        let starts = |stock: &Stock| matches!(stock.ware, Ware::Relic(relic) if content[relic].starts);
        Gd::from_object(Self {
            site: Some(describer.thing(offer.site)),
            after_battle,
            gold: offer.gold,
            tokens: offer.tokens,
            gifts: offer.gifts.iter().map(|&gift| describer.ware(gift)).collect(),
            paid: StakesView::all(describer, Stakes::paid_by(content, offer)),
            picks: offer.picks,
            banishes: view.explorer.banishes_left(content),
            wares: wares.map(Gd::from_object).collect(),
            starts_builds: after_battle && offer.stock.len() > 1 && offer.stock.iter().all(starts),
            trade: TradeView::of(game, describer, view.explorer, offer),
        })
    }
}
