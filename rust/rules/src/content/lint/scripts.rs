//! Every list of effects in the tables, with where it stands.

use super::Finding;
use crate::content::tables::*;

/// Whose hook it is, as far as that decides what it can ask and do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holder {
    Explorer,
    Status,
    Enemy,
}

pub(super) struct Script<'c> {
    pub place: Finding,
    pub effects: &'c [Effect],
    pub hook: Option<&'c Hook>,
    pub holder: Holder,
}

struct Scripts<'c>(Vec<Script<'c>>);

impl<'c> Scripts<'c> {
    fn plain(&mut self, place: Finding, effects: &'c [Effect]) {
        self.0.push(Script { place, effects, hook: None, holder: Holder::Explorer });
    }

    fn hooks(&mut self, place: Finding, hooks: &'c [Hook], holder: Holder) {
        for hook in hooks {
            self.0.push(Script { place: place.clone(), effects: &hook.effects, hook: Some(hook), holder });
        }
    }
}

pub(super) fn all(content: &Content) -> Vec<Script<'_>> {
    let mut scripts = Scripts(Vec::new());
    macro_rules! plain {
        ($($table:ident.$field:ident),*) => {$(
            for entry in content.$table.values() {
                scripts.plain(Finding::at(entry.id, concat!(".", stringify!($field)), ""), &entry.$field);
            }
        )*};
    }
    plain!(
        moves.effects,
        statuses.ticks,
        reactions.effects,
        shards.effects,
        boons.effects,
        items.effects,
        hazards.controlled
    );
    let Numbers { clear, terrains: Terrains { plain, fog, lava, ice }, legacy, .. } = &content.numbers;
    scripts.plain(Finding::in_numbers("clear", ""), clear);
    for effects in [plain, fog, lava, ice].into_iter().flat_map(|rule| [&rule.dug, &rule.carries]) {
        scripts.plain(Finding::in_numbers("terrains", ""), effects);
    }
    for relic in content.relics.values() {
        scripts.hooks(Finding::at(relic.id, ".hooks", ""), &relic.hooks, Holder::Explorer);
        scripts.hooks(Finding::at(relic.id, ".curse", ""), relic.curse_hooks(), Holder::Explorer);
        let tempered = relic.tempered.as_ref().and_then(|form| form.hooks.as_deref());
        scripts.hooks(Finding::at(relic.id, ".tempered", ""), tempered.unwrap_or_default(), Holder::Explorer);
    }
    for status in content.statuses.values() {
        scripts.hooks(Finding::at(status.id, ".hooks", ""), &status.hooks, Holder::Status);
    }
    for enemy in content.enemies.values() {
        scripts.hooks(Finding::at(enemy.id, ".hooks", ""), &enemy.hooks, Holder::Enemy);
        enemy.tethers.iter().for_each(|rule| scripts.plain(Finding::at(enemy.id, ".tethers", ""), &rule.cut));
    }
    for talent in content.talents.values() {
        scripts.hooks(Finding::at(talent.id, ".perk.hooks", ""), &talent.perk.hooks, Holder::Explorer);
    }
    for challenge in content.challenges.values() {
        scripts.hooks(Finding::at(challenge.id, ".perk.hooks", ""), &challenge.perk.hooks, Holder::Explorer);
    }
    for knack in content.knacks.values() {
        scripts.hooks(Finding::at(knack.id, ".hooks", ""), &knack.hooks, Holder::Explorer);
    }
    for perk in legacy.abyss.iter().chain([&legacy.assist]) {
        scripts.hooks(Finding::in_numbers("legacy", ""), &perk.hooks, Holder::Explorer);
    }
    scripts.0
}
