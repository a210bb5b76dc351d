//! The checks of [`super::validate`] for growth, the camp and the story.

use super::camp::MOST_SLOTS;
use super::validate::{Checked, Validator, amounts, ensure};
use super::{Adventure, Camp, Outset};
use crate::arithmetic::count;
use crate::content::{Content, Deed};
use crate::save::SaveError;
use crate::{Heritage, NAME_LIMIT};

impl Outset {
    pub(crate) fn validate(&self, content: &Content) -> Checked {
        let validator = Validator(content);
        ensure(self.name.chars().count() <= NAME_LIMIT, "the name is too long")?;
        validator.heritage(&self.heritage)?;
        let relics = self.shade.as_ref().map_or(&[][..], |shade| &shade.relics);
        ensure(relics.len() <= usize::from(u8::MAX), "the shade has too many relics")?;
        validator.known(relics.iter().copied().chain(self.crafted))
    }
}

impl Validator<'_> {
    fn heritage(&self, heritage: &Heritage) -> Checked {
        self.known(heritage.talents.iter().copied())?;
        let open = usize::from(heritage.abyss) <= self.0.numbers.legacy.abyss.len();
        open.then_some(()).ok_or_else(|| SaveError::UnknownContent(format!("abyss.{}", heritage.abyss)))
    }

    pub fn story(&self, Adventure { explorer, outset, tale, .. }: &Adventure) -> Checked {
        let growth = &explorer.growth;
        outset.validate(self.0)?;
        ensure(explorer.heritage == outset.heritage, "the explorer's heritage has changed")?;
        self.known(growth.bonds.keys().copied())?;
        self.known(tale.routes.keys().copied())?;
        self.known(tale.said.iter().copied().chain(tale.remark))?;
        self.known(tale.epilogue)?;
        amounts("a state", [growth.experience, growth.fatigue, growth.morale])?;
        amounts("the growth", growth.attributes.values().chain(growth.bonds.values()).copied())?;
        amounts("the story", tale.traits.values().chain(tale.routes.values()).copied())
    }

    pub fn camp(&self, camp: &Camp) -> Checked {
        self.known(camp.plan.iter().copied())?;
        let fits = (1..=MOST_SLOTS).contains(&camp.slots) && camp.plan.len() <= count(camp.slots);
        ensure(fits, "the plan does not fit the camp")?;
        camp.result.iter().flatten().flatten().try_for_each(|change| self.change(change))
    }

    pub fn growth(&self, deed: Deed) -> Checked {
        match deed {
            Deed::Train { points: by, .. } | Deed::Tire(by) | Deed::Ease(by) | Deed::Cheer(by) | Deed::Dismay(by) => {
                amounts("a change", [by])
            }
            Deed::Bond(id) => self.known([id]),
            Deed::Follow(id) => self.known([id]),
            Deed::Learn(id) => self.known([id]),
            _ => ensure(false, "a change is no growth"),
        }
    }
}
