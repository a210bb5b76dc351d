//! What is met between battles, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Event, Ware};
use crate::arithmetic::plus;
use crate::content::{Deed, Id, Knack, Mechanism, Site, StoryEvent, Supply};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Event(Id<StoryEvent>),
    Mechanism(Id<Mechanism>),
}

/// One digit of a level's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct DoorClue {
    /// From 0.
    pub place: u8,
    pub digit: u8,
}

/// What a deed came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Gained(Ware),
    Hurt(i32),
    Paid(i32),
    Burnt(i32),
    Spent(Id<Supply>),
    Fight(Id<Site>),
    /// A deed of growth or of the story, with the amount that the caps allowed.
    Grew(Deed),
    /// A knack that is gone.
    Shed(Id<Knack>),
}

impl Change {
    /// The event that tells of a gain.
    pub(crate) fn event(&self) -> Option<Event> {
        if let Self::Gained(ware) = *self { Some(Event::Took { ware }) } else { None }
    }

    /// Adds another's amount to its own if the two are of a kind, and says whether they were.
    pub(crate) fn absorb(&mut self, mut other: Self) -> bool {
        let (mut mine, Some(more)) = (*self, other.amount().map(std::mem::take)) else { return false };
        mine.amount().map(std::mem::take);
        self.amount().filter(|_| mine == other).map(|sum| *sum = plus(*sum, more)).is_some()
    }

    fn amount(&mut self) -> Option<&mut i32> {
        match self {
            Self::Gained(Ware::Gold(amount) | Ware::Rest(amount) | Ware::Torch(amount))
            | Self::Hurt(amount)
            | Self::Paid(amount)
            | Self::Burnt(amount) => Some(amount),
            Self::Grew(deed) => deed.amount_mut(),
            Self::Gained(_) | Self::Spent(_) | Self::Fight(_) | Self::Shed(_) => None,
        }
    }
}
