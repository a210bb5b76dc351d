//! The camp, with what each choice would come to.

use serde::Serialize;

use crate::Change;
use crate::adventure::{Adventure, Camp};
use crate::content::{Activity, Condition, Content, Id};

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
    pub(super) fn of(content: &Content, adventure: &Adventure, camp: &Camp) -> Self {
        let mut then = adventure.clone();
        let outcome = camp.result.clone().unwrap_or_else(|| then.carry_out(content, &camp.plan).1);
        let view = |&id| ActivityView {
            id,
            preview: then.clone().pursue(content, id, &camp.plan),
            unmet: then.unmet(content, id),
        };
        let mut activities: Vec<_> = content.activities.keys().map(view).collect();
        activities.sort_by_key(|activity| content[activity.id].when.len());
        Self { slots: camp.slots, plan: camp.plan.clone(), outcome, done: camp.result.is_some(), activities }
    }
}
