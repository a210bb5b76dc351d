//! Words the camp: its folk, its activities and what they come to.

use super::conditions::obstacle;
use super::deeds::change;
use super::{About, Gauge, Text, lists, title};
use crate::content::{Activity, Content, Folk, Id};
use crate::protocol::Change;
use crate::view::{ActivityView, View};

/// Each of the folk, with their words and their bond.
pub fn folk(content: &Content, view: &View) -> Vec<Gauge> {
    let rules = &content.numbers.growth;
    let gauge = |&folk: &Id<Folk>| {
        let bond = view.explorer.growth.bond(folk);
        let tier = rules.bond_tiers.iter().filter(|&&needed| bond >= needed).count();
        let words = Text::new(format!("{}.{tier}", folk.key())).with("title", title(content, view));
        (About::entry(folk, vec![words]), bond, rules.bond_cap)
    };
    content.folk.keys().map(gauge).collect()
}

/// Changes as one sentence, with those of a kind added up.
pub fn outcome<'a>(content: &Content, changes: impl IntoIterator<Item = &'a Change>) -> Text {
    let mut sums: Vec<Change> = Vec::new();
    for &next in changes {
        if !sums.iter_mut().any(|sum| sum.absorb(next)) {
            sums.push(next);
        }
    }
    Text::new("choice.certain")
        .with("deeds", lists::deeds(sums.into_iter().map(|each| change(content, each)).collect()))
}

pub fn activity(content: &Content, id: Id<Activity>, changes: &[Change]) -> About {
    About::entry(id, vec![outcome(content, changes)])
}

/// Why an activity is closed.
pub fn activity_obstacle(view: &ActivityView) -> Option<Text> {
    obstacle(&view.unmet)
}

/// What was done in each slot.
pub fn diary(plan: &[Id<Activity>]) -> Vec<Text> {
    let first_times = plan.iter().enumerate().filter(|&(slot, activity)| !plan[..slot].contains(activity));
    first_times.map(|(_, activity)| Text::new(format!("{}.done", activity.key()))).collect()
}
