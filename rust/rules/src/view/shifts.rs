//! The explorer's figures, before and after.

use serde::Serialize;

use crate::adventure::journey::Journey;
use crate::content::{Attribute, Content, Deed, Folk, Id, Quantity};
use crate::fighters::Stats;
use crate::protocol::{Change, Ware};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Quantity(Quantity),
    Attribute(Attribute),
    Bond(Id<Folk>),
    Health,
    Gold,
    Torch,
    Morale,
    Fatigue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Shift {
    pub figure: Figure,
    pub before: i32,
    pub after: i32,
}

/// Those that an explorer's sheet shows as plain numbers. A knack's text tells of the others.
const QUANTITIES: [Quantity; 6] =
    [Quantity::Attack, Quantity::MaxHealth, Quantity::Block, Quantity::Speed, Quantity::Ap, Quantity::FocusPercent];

pub(super) fn figures(content: &Content, journey: &Journey) -> Vec<(Figure, i32)> {
    let (explorer, stats) = (&journey.explorer, Stats::of(content, &journey.explorer));
    let growth = &explorer.growth;
    let mut figures = Vec::from(QUANTITIES.map(|quantity| (Figure::Quantity(quantity), stats[quantity])));
    figures.extend(Attribute::ALL.map(|attribute| (Figure::Attribute(attribute), growth.attribute(attribute))));
    figures.extend(content.folk.keys().map(|&folk| (Figure::Bond(folk), growth.bond(folk))));
    figures.extend([
        (Figure::Health, explorer.health),
        (Figure::Gold, explorer.gold),
        (Figure::Torch, journey.torch),
        (Figure::Morale, growth.morale),
        (Figure::Fatigue, growth.fatigue),
    ]);
    figures
}

/// The figures that differ.
pub(super) fn between(before: &[(Figure, i32)], after: &[(Figure, i32)]) -> Vec<Shift> {
    let all = before.iter().zip(after).map(|(&(figure, before), &(_, after))| Shift { figure, before, after });
    all.filter(|shift| shift.before != shift.after).collect()
}

impl Change {
    /// Whether a [`Shift`] tells all of it.
    pub fn only_shifts(self) -> bool {
        use Deed::{Bond, Cheer, Dismay, Ease, Scar, Tire, Toughen, Train};
        match self {
            Self::Gained(ware) => matches!(ware, Ware::Gold(_) | Ware::Rest(_) | Ware::Torch(_)),
            Self::Grew(deed) => {
                matches!(deed, Train { .. } | Tire(_) | Ease(_) | Cheer(_) | Dismay(_) | Bond(_) | Toughen(_) | Scar(_))
            }
            Self::Paid(_) | Self::Hurt(_) | Self::Burnt(_) => true,
            Self::Spent(_) | Self::Fight(_) | Self::Shed(_) => false,
        }
    }
}
