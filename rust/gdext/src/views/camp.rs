//! The camp.

use godot::prelude::*;
use rules::content::{Activity, Deed, Id};
use rules::view::{ActivityView, Figure, Shift, View};
use rules::wording::{self, About, Text};
use rules::{Action, Change, Game};

use super::describer::Describer;
use super::stakes::StakeView;
use super::track::TrackView;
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
        /// Once the plan is carried out, the scenes of the bonds that have grown. Each has the speaker's picture and name,
        /// and the bond as its count.
        scenes: Array<Gd<Thing>>,
        /// Once the plan is carried out, each of its activities once, with how it went as its text.
        diary: Array<Gd<Thing>>,
    }
}

record! {
    /// What an activity or a plan does, to be read at a glance.
    PreviewView {
        /// The figures that change. A plan that has been carried out has none.
        shifts: Array<Gd<ShiftView>>,
        /// All else that it brings or takes: knacks, items, a tempered relic.
        stakes: Array<Gd<StakeView>>,
        /// A harmful knack among them, such as Weary; otherwise `null`.
        warning: Option<Gd<Thing>>,
        /// What each of [member CampView.tracks] would then be.
        tracks: PackedInt32Array,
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

impl PreviewView {
    /// `earlier` are the shifts of the plan that these come after.
    fn of(describer: Describer, view: &View, earlier: &[Shift], shifts: &[Shift], changes: &[Change]) -> Gd<Self> {
        let shift = |&Shift { figure, before, after }: &Shift| {
            let good = (after > before) != (figure == Figure::Fatigue);
            Gd::from_object(ShiftView { thing: Some(describer.thing(figure)), before, after, good })
        };
        let others = lasting(changes);
        let harm = others.iter().find_map(|change| match *change {
            Change::Grew(Deed::Knack(knack)) if describer.content[knack].harms() => Some(knack),
            _ => None,
        });
        Gd::from_object(Self {
            shifts: shifts.iter().map(shift).collect(),
            stakes: others.into_iter().map(|change| StakeView::of_change(describer, change)).collect(),
            warning: harm.map(|knack| describer.thing(knack)),
            tracks: TrackView::after(describer, view, &[earlier, shifts].concat()),
        })
    }
}

/// The changes that no shift tells of, less the knacks that come and go again within the night.
fn lasting(changes: &[Change]) -> Vec<Change> {
    let mut kept = Vec::new();
    for &change in changes.iter().filter(|change| !change.only_shifts()) {
        let undone = match change {
            Change::Shed(knack) => Some(Change::Grew(Deed::Knack(knack))),
            Change::Grew(Deed::Knack(knack)) => Some(Change::Shed(knack)),
            _ => None,
        };
        match kept.iter().position(|&earlier| Some(earlier) == undone) {
            Some(index) => _ = kept.remove(index),
            None => kept.push(change),
        }
    }
    kept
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
        let scene = |&(folk, bond)| Thing::counted(wording::bond_scene(content, view, folk, bond), bond, 0);
        let preview = |it: &ActivityView| PreviewView::of(describer, view, &camp.shifts, &it.shifts, &it.preview);
        let told = |(slot, &id): (usize, &Id<Activity>)| {
            let about = About { lines: wording::diary(&[id]), ..wording::activity(content, id, &[]) };
            (camp.done && !camp.plan[..slot].contains(&id)).then(|| Thing::of(about))
        };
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
            previews: camp.activities.iter().map(preview).collect(),
            whole: Some(PreviewView::of(describer, view, &[], &camp.shifts, &camp.outcome.concat())),
            tracks: TrackView::all(describer, view, &camp.shifts),
            diary: camp.plan.iter().enumerate().filter_map(told).collect(),
            scenes: camp.scenes.iter().map(scene).collect(),
            result: if camp.done {
                say_lines(&[wording::diary(&camp.plan), vec![whole]].concat())
            } else {
                GString::new()
            },
        }))
    }
}
