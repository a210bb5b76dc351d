//! What can happen to the explorer outside a fight.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Attribute, Folk, Id, Knack, Lore, Prize, Relic, Route, Site, Supply};

/// Something that happens to the explorer outside a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Takes health, but never the last point.
    Hurt(i32),
    Heal(i32),
    Pay(i32),
    Gold(i32),
    /// Takes steps of light.
    Burn(i32),
    Torch(i32),
    Spend(Id<Supply>),
    Gain(Prize),
    /// The place becomes this site, whose fight begins as the explorer goes on.
    Fight(Id<Site>),
    Train {
        attribute: Attribute,
        points: i32,
    },
    /// Adds fatigue.
    Tire(i32),
    /// Takes fatigue away.
    Ease(i32),
    /// Adds morale.
    Cheer(i32),
    /// Takes morale away.
    Dismay(i32),
    Bond(Id<Folk>),
    /// A step along a route.
    Follow(Id<Route>),
    Learn(Id<Lore>),
    Knack(Id<Knack>),
    /// Takes every burden away.
    Cure,
    /// Lowers the greatest health, for the whole adventure.
    Scar(i32),
    /// Raises it.
    Toughen(i32),
    /// Shows every site of the level.
    Survey,
    /// Of the relics that a merchant would buy, unless it names one.
    GiveUp(WhichRelic),
    Temper(WhichRelic),
    /// Lifts a curse.
    Lift(WhichRelic),
}

/// Chooses among the held relics that a deed can be done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WhichRelic {
    Newest,
    Oldest,
    Dearest,
    Named(Id<Relic>),
}

impl Deed {
    /// With its amount multiplied, if it has one.
    pub(crate) fn times(mut self, copies: i32) -> Self {
        if let Some(amount) = self.amount_mut() {
            *amount = crate::arithmetic::times(*amount, copies);
        }
        self
    }

    pub(crate) fn amount_mut(&mut self) -> Option<&mut i32> {
        match self {
            Self::Hurt(amount)
            | Self::Heal(amount)
            | Self::Pay(amount)
            | Self::Gold(amount)
            | Self::Burn(amount)
            | Self::Torch(amount)
            | Self::Train { points: amount, .. }
            | Self::Tire(amount)
            | Self::Ease(amount)
            | Self::Cheer(amount)
            | Self::Scar(amount)
            | Self::Toughen(amount)
            | Self::Dismay(amount) => Some(amount),
            Self::Spend(_)
            | Self::Gain(_)
            | Self::Fight(_)
            | Self::Bond(_)
            | Self::Follow(_)
            | Self::Learn(_)
            | Self::Knack(_)
            | Self::Cure
            | Self::Survey
            | Self::GiveUp(_)
            | Self::Temper(_)
            | Self::Lift(_) => None,
        }
    }
}
