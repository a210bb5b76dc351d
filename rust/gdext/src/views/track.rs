//! What grows in an explorer.

use godot::prelude::*;
use rules::content::{Attribute, Measure};
use rules::view::{Figure, Shift, View};
use rules::wording::{self, Describe};

use super::describer::Describer;
use super::knack::KnackView;
use super::thing::Thing;

record! {
    /// Something that grows at camp, with the knacks that lie along it.
    TrackView {
        /// Its picture and name; and, but for a bond, what it does.
        thing: Option<Gd<Thing>>,
        /// Now.
        value: i32,
        /// Once the plan is carried out.
        planned: i32,
        /// The most that it can be now.
        cap: i32,
        /// By rising step.
        knacks: Array<Gd<KnackView>>,
    }
}

impl TrackView {
    pub(super) fn all(describer: Describer, view: &View, plan: &[Shift]) -> Array<Gd<Self>> {
        let standing = wording::standing(describer.content, view);
        let track = |(figure, measure, value, cap): (Figure, Measure, i32, i32)| {
            let bare = figure.about(describer.content);
            let full = standing.iter().map(|(about, ..)| about).find(|about| about.icon == bare.icon);
            Self {
                thing: Some(describer.about(full.cloned().unwrap_or(bare))),
                value,
                planned: shifted(figure, value, plan),
                cap,
                knacks: KnackView::steps(describer, measure),
            }
        };
        measured(describer, view).into_iter().map(track).map(Gd::from_object).collect()
    }

    /// The value of each after these shifts.
    pub(super) fn after(describer: Describer, view: &View, shifts: &[Shift]) -> PackedInt32Array {
        measured(describer, view).into_iter().map(|(figure, _, value, _)| shifted(figure, value, shifts)).collect()
    }
}

fn shifted(figure: Figure, value: i32, shifts: &[Shift]) -> i32 {
    shifts.iter().rfind(|shift| shift.figure == figure).map_or(value, |shift| shift.after)
}

/// Each with its value and its cap.
fn measured(describer: Describer, view: &View) -> Vec<(Figure, Measure, i32, i32)> {
    let (growth, rules) = (&view.explorer.growth, &describer.content.numbers.growth);
    let attribute = |it| (Figure::Attribute(it), Measure::Attribute(it), growth.attribute(it), view.attribute_cap);
    let bond = |&folk| (Figure::Bond(folk), Measure::Bond(folk), growth.bond(folk), rules.bond_cap);
    let states = [
        (Figure::Fatigue, Measure::Fatigue, growth.fatigue, rules.state_cap),
        (Figure::Morale, Measure::Morale, growth.morale, rules.state_cap),
    ];
    Attribute::ALL.into_iter().map(attribute).chain(describer.content.folk.keys().map(bond)).chain(states).collect()
}
