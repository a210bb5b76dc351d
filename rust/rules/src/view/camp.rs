//! The camp, with what each choice would come to.

use serde::Serialize;

use super::shifts::{self, Shift, figures};
use crate::adventure::camp::{Camp, carry_out, do_activity, is_offered, unmet};
use crate::adventure::journey::Journey;
use crate::content::{Activity, Condition, Content, Folk, Id};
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
    /// What the whole plan will change; nothing once it has been carried out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shifts: Vec<Shift>,
    /// Once it has, the bonds whose scenes are due.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scenes: Vec<(Id<Folk>, i32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ActivityView {
    pub id: Id<Activity>,
    /// What it would come to at the end of the plan.
    pub preview: Vec<Change>,
    /// What closes it; empty if it is open.
    pub unmet: Vec<Condition>,
    /// What it would change there.
    pub shifts: Vec<Shift>,
}

impl CampView {
    pub(super) fn of(content: &Content, journey: &Journey, camp: &Camp) -> Self {
        let mut then = journey.clone();
        let outcome = camp.result.clone().unwrap_or_else(|| carry_out(content, &mut then, &camp.plan).1);
        // No activity reads these, and each preview takes a copy.
        then.story.said.clear();
        then.explorer.counters.clear();
        let planned = figures(content, &then);
        let view = |&id| {
            let mut later = then.clone();
            let preview = do_activity(content, &mut later, id, &camp.plan);
            let shifts = shifts::between(&planned, &figures(content, &later));
            ActivityView { id, preview, unmet: unmet(content, &then, id), shifts }
        };
        let mut activities: Vec<_> =
            content.activities.keys().filter(|&&id| is_offered(content, journey, id)).map(view).collect();
        activities.sort_by_key(|activity| (content[activity.id].taught, content[activity.id].when.len()));
        let (done, shifts) = (camp.result.is_some(), shifts::between(&figures(content, journey), &planned));
        let scenes = if done { journey.scenes_due(content) } else { Vec::new() };
        Self { slots: camp.slots, plan: camp.plan.clone(), outcome, done, activities, shifts, scenes }
    }
}
