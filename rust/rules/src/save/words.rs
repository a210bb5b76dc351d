//! The names and amounts within the words that files share with the tables and with `dsweep play`.

#![warn(clippy::wildcard_enum_match_arm)]

use super::error::{Loaded, ensure};
use super::stored::{Sound, Tables};
use crate::adventure::encounter::Label;
use crate::content::{Deed, WhichRelic};
use crate::fighters::Owner;
use crate::protocol::{Change, Reward, Subject, Ware};

impl Sound for Reward {
    fn check(&self, tables: Tables) -> Loaded<()> {
        match self {
            Self::Shard { id, count } => id.check(tables).and(count.check(tables)),
            Self::Boon { id, count } => id.check(tables).and(count.check(tables)),
            Self::Item { id } => id.check(tables),
            Self::Focus { count } => count.check(tables),
        }
    }
}

impl Sound for Ware {
    fn check(&self, tables: Tables) -> Loaded<()> {
        match self {
            Self::Item(id) => id.check(tables),
            Self::Relic(id) => id.check(tables),
            Self::Supply(id) => id.check(tables),
            Self::Treasure(id) => id.check(tables),
            Self::Material(id) => id.check(tables),
            Self::Camp(amount) | Self::Gold(amount) | Self::Rest(amount) | Self::Torch(amount) => amount.check(tables),
        }
    }
}

impl Sound for Subject {
    fn check(&self, tables: Tables) -> Loaded<()> {
        match self {
            Self::Event(id) => id.check(tables),
            Self::Mechanism(id) => id.check(tables),
        }
    }
}

impl Sound for Label {
    fn check(&self, tables: Tables) -> Loaded<()> {
        match self {
            Self::Supply(id) => id.check(tables),
            Self::Numbered(_) | Self::Attempt | Self::Code(_) | Self::Leave | Self::GoOn | Self::Answer(_) => Ok(()),
        }
    }
}

impl Sound for Owner {
    fn check(&self, tables: Tables) -> Loaded<()> {
        match self {
            Self::Relic(id) | Self::Tempered(id) | Self::Curse(id) => id.check(tables),
            Self::Challenge(id) => id.check(tables),
            Self::Talent(id) => id.check(tables),
            Self::Knack(id) => id.check(tables),
            Self::Status(id) => id.check(tables),
            Self::Enemy(id) => id.check(tables),
            Self::Abyss(_) | Self::Assist => Ok(()),
        }
    }
}

impl Sound for Change {
    fn check(&self, tables: Tables) -> Loaded<()> {
        match self {
            Self::Grew(deed) => check_growth(deed, tables),
            Self::Gained(ware) => ware.check(tables),
            Self::Hurt(amount) | Self::Paid(amount) | Self::Burnt(amount) => amount.check(tables),
            Self::Spent(id) => id.check(tables),
            Self::Shed(id) => id.check(tables),
            Self::Fight(site) => {
                site.check(tables)?;
                let fit = tables.is_none_or(|content| content[*site].has_lesser_fight());
                ensure(fit, "an encounter leads to no fit fight")
            }
        }
    }
}

fn check_growth(deed: &Deed, tables: Tables) -> Loaded<()> {
    match deed {
        Deed::Train { points: by, .. }
        | Deed::Tire(by)
        | Deed::Ease(by)
        | Deed::Cheer(by)
        | Deed::Dismay(by)
        | Deed::Scar(by)
        | Deed::Toughen(by) => by.check(tables),
        Deed::Bond(id) => id.check(tables),
        Deed::Follow(id) => id.check(tables),
        Deed::Learn(id) => id.check(tables),
        Deed::Knack(id) => id.check(tables),
        Deed::Survey => Ok(()),
        Deed::GiveUp(which) | Deed::Temper(which) | Deed::Lift(which) => match which {
            WhichRelic::Named(id) => id.check(tables),
            WhichRelic::Newest | WhichRelic::Oldest | WhichRelic::Dearest => ensure(false, "a change names no relic"),
        },
        Deed::Cure
        | Deed::Hurt(_)
        | Deed::Heal(_)
        | Deed::Pay(_)
        | Deed::Gold(_)
        | Deed::Burn(_)
        | Deed::Torch(_)
        | Deed::Spend(_)
        | Deed::Gain(_)
        | Deed::Fight(_) => ensure(false, "a change is no growth"),
    }
}
