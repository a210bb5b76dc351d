//! An explorer's knacks.

use godot::prelude::*;
use rules::content::{Condition, Measure};
use rules::{Explorer, HeldKnack, wording};

use super::describer::Describer;
use super::thing::Thing;
use crate::convert::name_of;

record! {
    /// A state, a burden, a preparation, a blessing, a perk or a gift.
    KnackView {
        /// Its count is the battles that it still lasts; 0 if it does not wear off.
        thing: Option<Gd<Thing>>,
        /// `state`, `strain`, `burden`, `preparation`, `blessing`, `perk` or `gift`.
        kind: GString,
        /// Among the steps of an attribute or a bond, the amount at which it comes.
        step: i32,
        /// Whether it is held at the step and below, and not from the step up.
        at_most: bool,
    }
}

impl KnackView {
    pub(super) fn all(describer: Describer, explorer: &Explorer) -> Array<Gd<Self>> {
        wording::held_knacks(describer.content, explorer)
            .into_iter()
            .map(|held| Self::of(describer, held, 0, false))
            .collect()
    }

    pub(super) fn steps(describer: Describer, measure: Measure) -> Array<Gd<Self>> {
        let steps = wording::steps_of(describer.content, measure).into_iter();
        let at_step = |(step, id)| {
            let held = HeldKnack { id, battles: None };
            let at_most = describer.content[held.id].when.contains(&Condition::AtMost { of: measure, amount: step });
            Self::of(describer, held, step, at_most)
        };
        steps.map(at_step).collect()
    }

    fn of(describer: Describer, held: HeldKnack, step: i32, at_most: bool) -> Gd<Self> {
        let about = wording::Describe::about(held, describer.content);
        let thing = Some(describer.counted(about, held.battles.unwrap_or(0), 0));
        Gd::from_object(Self { thing, kind: name_of(describer.content[held.id].kind), step, at_most })
    }
}
