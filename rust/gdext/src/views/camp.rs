//! The camp.

use godot::prelude::*;
use rules::content::{Attribute, Measure};
use rules::view::{ActivityView, Figure, Shift, View};
use rules::wording::{self, Text};
use rules::{Action, Change, Game};

use super::describer::Describer;
use super::knack::KnackView;
use super::stakes::StakeView;
use super::{Entry, Thing, reason};
use crate::convert::{say, say_lines};

record! {
    /// The camp between levels, or at a campfire.
    CampView {
        /// How many activities fit.
        slots: i32,
        /// What is planned, each with what it will come to. [method Adventure.unplan] takes an index here.
        plan: Array<Gd<Thing>>,
        /// For [method Adventure.plan]. Each thing's text is the preview of adding it now.
        activities: Array<Gd<Entry>>,
        /// What the whole plan will come to.
        preview: GString,
        /// The camp folk, with their words as text and their bond as count and cap.
        folk: Array<Gd<Thing>>,
        /// Whether the plan has been carried out, so that only [method Adventure.leave] remains.
        done: bool,
        /// What happened; empty until then.
        result: GString,
        /// What each of [member activities] would do, in the same order.
        previews: Array<Gd<PreviewView>>,
        /// What the whole plan will do, or did.
        whole: Option<Gd<PreviewView>>,
        /// The four attributes; then each bond, in the order of [member folk]; then fatigue and morale.
        tracks: Array<Gd<TrackView>>,
        /// Once the plan is carried out, the scenes of the bonds that have grown. Each has the speaker's picture and name.
        scenes: Array<Gd<Thing>>,
    }
}

record! {
    /// What an activity or a plan does, to be read at a glance.
    PreviewView {
        /// The figures that change. A plan that has been carried out has none.
        shifts: Array<Gd<ShiftView>>,
        /// All else that it brings or takes: knacks, items, a tempered relic.
        stakes: Array<Gd<StakeView>>,
    }
}

record! {
    /// A figure, before and after.
    ShiftView {
        /// Its picture and name.
        thing: Option<Gd<Thing>>,
        /// Now.
        before: i32,
        /// Then.
        after: i32,
        /// Whether the change is for the better.
        good: bool,
    }
}

record! {
    /// Something that grows at camp, with the knacks that lie along it.
    TrackView {
        /// Its picture and name.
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

impl PreviewView {
    fn of<'a>(describer: Describer, shifts: &[Shift], changes: impl IntoIterator<Item = &'a Change>) -> Gd<Self> {
        let shift = |&Shift { figure, before, after }: &Shift| {
            let good = (after > before) != (figure == Figure::Fatigue);
            Gd::from_object(ShiftView { thing: Some(describer.thing(figure)), before, after, good })
        };
        let others = changes.into_iter().filter(|change| !change.only_shifts());
        Gd::from_object(Self {
            shifts: shifts.iter().map(shift).collect(),
            stakes: others.map(|&change| StakeView::of_change(describer, change)).collect(),
        })
    }
}

fn tracks(describer: Describer, view: &View, shifts: &[Shift]) -> Array<Gd<TrackView>> {
    let (growth, rules) = (&view.explorer.growth, &describer.content.numbers.growth);
    let attribute = |it| (Figure::Attribute(it), Measure::Attribute(it), growth.attribute(it), view.attribute_cap);
    let bond = |&folk| (Figure::Bond(folk), Measure::Bond(folk), growth.bond(folk), rules.bond_cap);
    let all = Attribute::ALL.into_iter().map(attribute).chain(describer.content.folk.keys().map(bond)).chain([
        (Figure::Fatigue, Measure::Fatigue, growth.fatigue, rules.state_cap),
        (Figure::Morale, Measure::Morale, growth.morale, rules.state_cap),
    ]);
    let track = |(figure, measure, value, cap)| TrackView {
        thing: Some(describer.thing(figure)),
        value,
        planned: shifts.iter().find(|shift| shift.figure == figure).map_or(value, |shift| shift.after),
        cap,
        knacks: KnackView::steps(describer, measure),
    };
    all.map(track).map(Gd::from_object).collect()
}

impl CampView {
    pub(super) fn of(game: &Game, view: &View) -> Option<Gd<Self>> {
        let (content, camp) = (game.content(), view.camp.as_ref()?);
        let entry = |activity @ &ActivityView { id, ref preview, .. }| {
            let refused = game.check(Action::Plan { activity: id }).err();
            let needs = wording::activity_obstacle(activity);
            let obstacle =
                refused.map(|refusal| needs.as_ref().map_or_else(|| reason(&refusal), say)).unwrap_or_default();
            let about = wording::activity(content, id, preview);
            Gd::from_object(Entry { obstacle, ..Entry::of(id.as_str(), about, camp.plan.contains(&id)) })
        };
        let describer = Describer::on_level(content, view);
        let scene = |&(folk, bond)| Thing::of(wording::bond_scene(content, view, folk, bond));
        let plan = camp.plan.iter().zip(&camp.outcome);
        let whole = if camp.plan.is_empty() {
            Text::new("camp.nothing_planned")
        } else {
            wording::outcome(content, camp.outcome.iter().flatten())
        };
        Some(Gd::from_object(Self {
            slots: camp.slots,
            plan: plan.map(|(&id, changes)| Thing::of(wording::activity(content, id, changes))).collect(),
            activities: camp.activities.iter().map(entry).collect(),
            preview: say(&whole),
            folk: Thing::gauges(wording::folk(content, view)),
            done: camp.done,
            previews: camp.activities.iter().map(|it| PreviewView::of(describer, &it.shifts, &it.preview)).collect(),
            whole: Some(PreviewView::of(describer, &camp.shifts, camp.outcome.iter().flatten())),
            tracks: tracks(describer, view, &camp.shifts),
            scenes: camp.scenes.iter().map(scene).collect(),
            result: if camp.done {
                say_lines(&[wording::diary(&camp.plan), vec![whole]].concat())
            } else {
                GString::new()
            },
        }))
    }
}
