//! The camp, with what each choice would come to.

use serde::Serialize;

use crate::adventure::camp::{Camp, carry_out, do_activity, unmet};
use crate::adventure::journey::Journey;
use crate::content::{Activity, Condition, Content, Id};
use crate::protocol::Change;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CampView {
    pub slots: i32,
    pub plan: Vec<Id<Activity>>,
    /// What each slot of the plan will come to, or came to.
    pub outcome: Vec<Vec<Change>>,
    /// Whether the plan has been carried out.
    pub done: bool,
    /// Those that need nothing come first.
    pub activities: Vec<ActivityView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ActivityView {
    pub id: Id<Activity>,
    /// What it would come to at the end of the plan.
    pub preview: Vec<Change>,
    /// What closes it; empty if it is open.
    pub unmet: Vec<Condition>,
}

impl CampView {
    pub(super) fn of(content: &Content, journey: &Journey, camp: &Camp) -> Self {
        let mut then = journey.clone();
        let outcome = camp.result.clone().unwrap_or_else(|| carry_out(content, &mut then, &camp.plan).1);
        // No activity reads these, and each preview takes a copy.
        then.story.said.clear();
        then.explorer.counters.clear();
        let view = |&id| ActivityView {
            id,
            preview: do_activity(content, &mut then.clone(), id, &camp.plan),
            unmet: unmet(content, &then, id),
        };
        let mut activities: Vec<_> = content.activities.keys().map(view).collect();
        activities.sort_by_key(|activity| content[activity.id].when.len());
        Self { slots: camp.slots, plan: camp.plan.clone(), outcome, done: camp.result.is_some(), activities }
    }
}
