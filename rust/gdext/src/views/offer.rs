//! What a site offers.

use godot::prelude::*;
use rules::wording::Describe;
use rules::{Action, Game, Offer};

use super::thing::Thing;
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
        /// How many more wares may be taken.
        picks: i32,
        /// What is on offer.
        wares: Array<Gd<WareView>>,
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
    }
}

impl OfferView {
    pub(super) fn of(game: &Game, offer: &Offer) -> Gd<Self> {
        let content = game.content();
        let wares = (0..=u8::MAX).zip(&offer.stock).map(|(ware, stock)| WareView {
            thing: Some(Thing::of(stock.ware.about(content))),
            kind: name_of(stock.ware),
            rarity: stock.ware.rarity(content).map(name_of).unwrap_or_default(),
            price: stock.price,
            taken: stock.taken,
            obstacle: game.check(Action::Take { ware }).err().map(|why| super::reply::reason(&why)).unwrap_or_default(),
        });
        Gd::from_object(Self {
            site: Some(Thing::of(offer.site.about(content))),
            after_battle: content[offer.site].fight.is_some(),
            gold: offer.gold,
            tokens: offer.tokens,
            gifts: offer.gifts.iter().map(|gift| Thing::of(gift.about(content))).collect(),
            picks: offer.picks,
            wares: wares.map(Gd::from_object).collect(),
        })
    }
}
