//! The camp.

use godot::prelude::*;
use rules::view::{ActivityView, View};
use rules::wording::{self, Text};
use rules::{Action, Game};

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
    }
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
            result: if camp.done {
                say_lines(&[wording::diary(&camp.plan), vec![whole]].concat())
            } else {
                GString::new()
            },
        }))
    }
}
