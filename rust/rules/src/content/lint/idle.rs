//! Words that can have no effect where they are written.

#![warn(clippy::wildcard_enum_match_arm)]

use super::Finding;
use super::scripts::{self, Holder};
use crate::content::tables::*;

/// What can be asked about at some place in the tables.
#[derive(Clone, Copy)]
struct Scope<'c> {
    content: &'c Content,
    in_fight: bool,
    /// The trigger and the holder, within a hook.
    hook: Option<(Trigger, Holder)>,
    enemy_acts: bool,
    may_have_ended: bool,
}

impl Scope<'_> {
    fn acts_in(self, timing: Timing) -> bool {
        self.hook.is_some_and(|(trigger, _)| trigger.timing() == timing)
    }

    fn remembers(self) -> bool {
        !self.in_fight && self.content.numbers.switches.remember
    }

    fn has_dug_cell(self) -> bool {
        self.acts_in(Timing::Dig)
    }

    /// Whether a measure can be anything but 0.
    fn knows(self, measure: Measure) -> bool {
        match measure {
            Measure::Attribute(_)
            | Measure::Fatigue
            | Measure::Morale
            | Measure::ExplorerLevel
            | Measure::Bond(_)
            | Measure::Relics
            | Measure::Abyss
            | Measure::Gold
            | Measure::Bag
            | Measure::Tagged(_)
            | Measure::Torch
            | Measure::Level
            | Measure::Deep
            | Measure::Burdens
            | Measure::Curses => true,
            Measure::FoeStatuses | Measure::Round => self.in_fight,
            Measure::Route(_) | Measure::Trait(_) | Measure::Count(_) | Measure::Defeats => !self.in_fight,
            Measure::Number | Measure::CellsOpened | Measure::Proof => {
                self.has_dug_cell() && !matches!(self.hook, Some((Trigger::Stir, _)))
            }
            Measure::Risk => self.has_dug_cell(),
            Measure::Digs
            | Measure::DigsInLine
            | Measure::RisingDigs
            | Measure::Underfoot
            | Measure::Focus
            | Measure::SharpDigs
            | Measure::RoundGambles
            | Measure::DifferentNumbers
            | Measure::FindsTaken => self.in_fight && self.hook.is_some(),
            Measure::ApLeft => self.acts_in(Timing::Dig) || self.acts_in(Timing::Round),
            Measure::RoundControls | Measure::Sealed | Measure::Cuts | Measure::Uncut | Measure::Around => {
                self.acts_in(Timing::Settlement)
            }
            Measure::Counter(_) => self.hook.is_some(),
            Measure::Stacks => matches!(self.hook, Some((_, Holder::Status))),
        }
    }

    /// The answer, if it is always the same here.
    fn fixed_answer(self, condition: &Condition) -> Option<bool> {
        let only_if = |possible: bool| (!possible).then_some(false);
        match condition {
            Condition::HealthBelow(share) => only_if(*share > 0),
            Condition::EveryRound(_) | Condition::Against(_) | Condition::AllyHurt | Condition::FoeBears(_) => {
                only_if(self.in_fight)
            }
            Condition::AlliesUnder(limit) => only_if(self.in_fight && *limit > 1),
            Condition::After(_) => only_if(self.enemy_acts),
            Condition::HealthAbove(_)
            | Condition::GoldAtLeast(_)
            | Condition::BagAtLeast(_)
            | Condition::Has(_)
            | Condition::Explorer(_)
            | Condition::HasKnack(_)
            | Condition::Holds(_)
            | Condition::CanSpareRelic
            | Condition::CanTemper
            | Condition::Dark => None,
            Condition::FromLevel(..=1) | Condition::AtLeast { amount: ..=0, .. } => Some(true),
            Condition::FromLevel(level) => only_if(self.content.level(level.unsigned_abs()).is_some()),
            Condition::Not(inner) => self.fixed_answer(inner).map(|answer| !answer),
            Condition::AnyOf(options) => {
                let answers = || options.iter().map(|option| self.fixed_answer(option));
                if answers().any(|answer| answer == Some(true)) {
                    return Some(true);
                }
                only_if(answers().any(|answer| answer.is_none()))
            }
            Condition::AtLeast { of, .. } => only_if(self.knows(*of)),
            Condition::AtMost { of, .. } => (!self.knows(*of)).then_some(true),
            Condition::Exactly { of, amount } => (!self.knows(*of)).then_some(*amount == 0),
            Condition::Knows(_) | Condition::Met(_) | Condition::AtSite(_) => only_if(!self.in_fight),
            Condition::Chose { event, choice } => {
                only_if(self.remembers() && (1..=self.content[*event].choices.len()).contains(&usize::from(*choice)))
            }
            Condition::Did(_) => only_if(self.remembers()),
            Condition::Facing(_) => only_if(self.in_fight || self.remembers()),
            Condition::Ended(_) => only_if(self.may_have_ended),
            Condition::DugIn(_) | Condition::DugAtEdge | Condition::DugSharp => only_if(self.has_dug_cell()),
        }
    }
}

struct Search(Vec<Finding>);

impl Search {
    fn conditions<'c>(&mut self, scope: Scope, place: &Finding, conditions: impl IntoIterator<Item = &'c Condition>) {
        for never in conditions.into_iter().filter(|condition| scope.fixed_answer(condition) == Some(false)) {
            let place_name = if scope.in_fight { "in a fight" } else { "here" };
            self.0.push(place.saying(&format!("{} can never hold {place_name}", serde_json::json!(never))));
        }
    }

    fn hook(&mut self, content: &Content, place: &Finding, hook: &Hook, holder: Holder) {
        let in_fight = hook.on.timing() != Timing::BetweenBattles;
        let enemy_acts = holder != Holder::Explorer;
        let scope = Scope { content, in_fight, hook: Some((hook.on, holder)), enemy_acts, may_have_ended: false };
        self.conditions(scope, place, &hook.when);
        let idle_between_battles = |effect: &Effect| effect.domain() != Domain::Counters && effect.as_deed().is_none();
        for (idle, message) in [
            (
                hook.times.is_some_and(|times| !scope.knows(times.of)),
                "`times` is always 0 here, so the hook never acts",
            ),
            (!in_fight && enemy_acts, "a status or an enemy is gone between battles, so the hook never acts"),
            (
                !in_fight && hook.effects.iter().any(idle_between_battles),
                "between battles only deeds, gold, healing and counters have any effect",
            ),
            (
                hook.on == Trigger::Stop && hook.effects.iter().any(|&effect| uncovers(effect)),
                "this uncovers hidden cells as the round ends, so the forecast cannot include it",
            ),
        ] {
            if idle {
                self.0.push(place.saying(message));
            }
        }
    }

    fn behaviour(&mut self, scope: Scope, place: &Finding, node: &Behaviour) {
        match node {
            Behaviour::Selector(children) | Behaviour::Sequence(children) => {
                children.iter().for_each(|child| self.behaviour(scope, place, child));
            }
            Behaviour::Pick(options) => options.iter().for_each(|option| self.behaviour(scope, place, &option.then)),
            Behaviour::Condition(condition) => self.conditions(scope, place, [condition]),
            Behaviour::Act(_) => {}
        }
    }
}

fn uncovers(effect: Effect) -> bool {
    let Effect::Board(effect) = effect else { return false };
    matches!(effect.step(), BoardStep::Cells(_, CellChange::Control | CellChange::Blast))
}

pub(in crate::content) fn idle_words(content: &Content) -> Vec<Finding> {
    let mut search = Search(Vec::new());
    for script in scripts::all(content) {
        if let Some(hook) = script.hook {
            search.hook(content, &script.place, hook, script.holder);
        }
    }
    let outside = Scope { content, in_fight: false, hook: None, enemy_acts: false, may_have_ended: false };
    let at_the_end = Scope { may_have_ended: true, ..outside };
    for enemy in content.enemies.values() {
        let scope = Scope { in_fight: true, enemy_acts: true, ..outside };
        search.behaviour(scope, &Finding::at(enemy.id, ".behaviour", ""), &enemy.behaviour);
        search.conditions(
            scope,
            &Finding::at(enemy.id, ".tethers", ""),
            enemy.tethers.iter().flat_map(|rule| &rule.when),
        );
    }
    macro_rules! asked {
        ($($table:ident in $scope:expr),*) => {$(
            for entry in content.$table.values() {
                search.conditions($scope, &Finding::at(entry.id, ".when", ""), &entry.when);
            }
        )*};
    }
    asked!(events in outside, mechanisms in outside, activities in outside, knacks in outside);
    asked!(endings in at_the_end, achievements in at_the_end, remarks in at_the_end, memories in at_the_end);
    for event in content.events.values() {
        let conditions = event.choices.iter().flat_map(|choice| &choice.when);
        search.conditions(outside, &Finding::at(event.id, ".choices", ""), conditions);
    }
    for loot in content.loot.values() {
        let conditions = loot.entries.iter().flat_map(|entry| &entry.when);
        search.conditions(outside, &Finding::at(loot.id, ".entries", ""), conditions);
    }
    search.0
}
