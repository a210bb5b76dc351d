//! What is won and lost, to be read at a glance.

use godot::prelude::*;
use rules::Change;
use rules::wording::{Stake, Stakes};

use super::describer::Describer;
use super::thing::Thing;
use crate::convert::{say, say_if_any, string};

record! {
    /// One gain or loss.
    StakeView {
        /// As [member Thing.icon].
        icon: GString,
        /// A word or two, such as `+12 gold`.
        label: GString,
        /// Whether it is a loss or a danger.
        harmful: bool,
        /// What the label names, if that has rules of its own; otherwise `null`.
        thing: Option<Gd<Thing>>,
    }
}

record! {
    /// Gains and losses that come together.
    StakesView {
        /// When or why they come, such as `60%` or `Swift win`; empty for those that are certain.
        caption: GString,
        /// None, where nothing comes of it.
        stakes: Array<Gd<StakeView>>,
    }
}

impl StakeView {
    pub(super) fn of_change(describer: Describer, change: Change) -> Gd<Self> {
        Self::of(describer, Stake::of_change(describer.content, change))
    }

    fn of(describer: Describer, Stake { icon, label, harmful, about }: Stake) -> Gd<Self> {
        let thing = about.map(|about| describer.about(about));
        Gd::from_object(Self { icon: string(icon), label: say(&label), harmful, thing })
    }
}

impl StakesView {
    pub fn all(describer: Describer, groups: impl IntoIterator<Item = Stakes>) -> Array<Gd<Self>> {
        let view = |Stakes { caption, stakes }| Self {
            caption: say_if_any(caption.as_ref()),
            stakes: stakes.into_iter().map(|stake| StakeView::of(describer, stake)).collect(),
        };
        groups.into_iter().map(view).map(Gd::from_object).collect()
    }
}
