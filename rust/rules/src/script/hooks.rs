//! Finds the hooks that answer an occasion.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::situation::HookFacts;
use super::{Host, Occasion};
use crate::content::{Content, Hook};
use crate::fighters::{Explorer, Fight, HookId, Owner, Who};

/// A hook that acts, with how many times over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Firing {
    pub hook: HookId,
    pub times: i32,
}

type Due<'c> = SmallVec<[(Firing, &'c Hook); 4]>;

/// Shows `visit` all that has hooks, in the order in which they act: perks, knacks, relics as they were gained, each with its
/// curse, the explorer's statuses, and then each standing enemy followed by its statuses.
#[inline]
pub(crate) fn owners<'c>(
    content: &'c Content,
    explorer: &Explorer,
    fight: Option<&Fight>,
    mut visit: impl FnMut(Owner, Who, &'c [Hook]),
) {
    if explorer.heritage.has_perks() {
        explorer.heritage.owned_perks(content).for_each(|(owner, perk)| visit(owner, Who::Explorer, &perk.hooks));
    }
    for held in &explorer.knacks {
        visit(Owner::Knack(held.id), Who::Explorer, &content[held.id].hooks);
    }
    for &relic in &explorer.relics {
        let owner = explorer.owner_of(relic);
        visit(owner, Who::Explorer, owner.hooks(content));
        if let Some(curse) = explorer.curse_of(content, relic) {
            visit(Owner::Curse(relic), Who::Explorer, &curse.hooks);
        }
    }
    let Some(fight) = fight else { return };
    for status in &fight.statuses {
        visit(Owner::Status(status.id), Who::Explorer, &content[status.id].hooks);
    }
    for (number, foe) in fight.standing() {
        visit(Owner::Enemy(foe.kind), Who::Enemy(number), &content[foe.kind].hooks);
        for status in &foe.statuses {
            visit(Owner::Status(status.id), Who::Enemy(number), &content[status.id].hooks);
        }
    }
}

/// The hooks that act on this occasion. All are asked before any acts, and their counts of occasions move on.
pub(crate) fn due<'c>(host: &mut impl Host<'c>, occasion: Occasion) -> Due<'c> {
    let content = host.content();
    let mut due = Due::new();
    let general = host.situation(Who::Explorer);
    owners(content, general.explorer, general.fight.map(|(fight, _)| fight), |owner, actor, hooks| {
        if hooks.iter().any(|hook| hook.on == occasion.trigger) {
            add_due(host, occasion, owner, actor, hooks, &mut due);
        }
    });
    let explorer = host.explorer();
    due.retain(|(firing, hook)| {
        hook.every.is_none_or(|nth| explorer.count_occasion(content, firing.hook, nth))
            && hook.first.is_none_or(|span| explorer.is_first_occasion(firing.hook, span))
    });
    if due.is_empty() || !explorer.has_echoes(content) {
        return due;
    }
    let copies = |owner| match owner {
        Owner::Relic(relic) | Owner::Tempered(relic) => explorer.copies(content, relic),
        Owner::Curse(_)
        | Owner::Talent(_)
        | Owner::Abyss(_)
        | Owner::Assist
        | Owner::Status(_)
        | Owner::Enemy(_)
        | Owner::Knack(_)
        | Owner::Challenge(_) => 1,
    };
    due.into_iter().flat_map(|each| std::iter::repeat_n(each, copies(each.0.hook.owner))).collect()
}

/// Kept out of the search's loop, in which most owners have no hook on the trigger.
#[inline(never)]
fn add_due<'c>(
    host: &impl Host<'c>,
    occasion: Occasion,
    owner: Owner,
    actor: Who,
    hooks: &'c [Hook],
    due: &mut Due<'c>,
) {
    let situation = host.situation(actor);
    let facts = HookFacts { owner: Some(owner), dig: occasion.dig, round: host.round() };
    for (hook, index) in hooks.iter().zip(0..).filter(|(hook, _)| hook.on == occasion.trigger) {
        let times = hook.times.map_or(1, |times| times.copies(situation.measure(times.of, &facts)));
        if times > 0 && hook.when.iter().all(|condition| situation.holds_for(condition, &facts)) {
            due.push((Firing { hook: HookId { owner, actor, index }, times }, hook));
        }
    }
}
