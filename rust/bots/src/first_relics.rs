//! What a relic is worth in health a battle on tables without builds, as the first release's bots judged it.

use rules::content::{BoardEffect, Effect, Modifier, Quantity, Relic, Trigger, Whom};

/// The share of its occasions on which a hook with conditions acts.
const CONDITIONAL: f64 = 0.45;

pub(crate) fn worth(relic: &Relic) -> f64 {
    let hooks = relic.hooks.iter().map(|hook| {
        let share = if hook.when.is_empty() { 1.0 } else { CONDITIONAL };
        occasions(hook.on) * share / f64::from(hook.every.unwrap_or(1)) * hook.effects.iter().map(effect).sum::<f64>()
    });
    hooks.chain(relic.modifiers.iter().map(modifier)).sum()
}

/// In a usual battle.
fn occasions(trigger: Trigger) -> f64 {
    match trigger {
        Trigger::Dig => 21.0,
        Trigger::RoundStart | Trigger::Settlement | Trigger::Control | Trigger::Glint | Trigger::Terrain => 3.5,
        Trigger::Sharp | Trigger::Cut | Trigger::Rune => 4.5,
        Trigger::Collapse | Trigger::Find => 2.5,
        Trigger::BoardStart | Trigger::Kill | Trigger::Item => 1.5,
        Trigger::BattleStart | Trigger::BattleEnd | Trigger::Reaction => 1.0,
        Trigger::Sweep | Trigger::Flawless | Trigger::Tool => 0.6,
        Trigger::Gamble | Trigger::Stop | Trigger::LevelStart | Trigger::Choice => 0.25,
        Trigger::Stir | Trigger::Refresh => 0.1,
    }
}

fn effect(effect: &Effect) -> f64 {
    let (amount, each) = match *effect {
        Effect::Damage { to: Whom::Foes, amount, .. } => (amount, 0.45),
        Effect::Damage { amount, .. } | Effect::Attack(amount) => (amount, 0.3),
        Effect::Heal { amount, .. } => (amount, 0.9),
        Effect::Block(amount) => (amount, 0.45),
        Effect::Status { stacks, .. } => (stacks, 0.7),
        Effect::Gold(amount) => (amount, 0.1),
        Effect::Board(effect) => match effect {
            BoardEffect::Ap(amount) | BoardEffect::Excavate(amount) | BoardEffect::Seal(amount) => (amount, 0.8),
            BoardEffect::Sap(amount) | BoardEffect::LoseFocus(amount) => (amount, -0.8),
            BoardEffect::Focus(amount) | BoardEffect::Finds(amount) => (amount, 1.0),
            _ => (effect.amount(), 0.15),
        },
        Effect::Multiply(percent) => (percent - 100, 0.04),
        Effect::Amplify(percent) => (percent, 0.04),
        Effect::Count { .. } | Effect::Reset(_) => (0, 0.0),
        Effect::Blow(_) | Effect::Summon(_) | Effect::GoFirst | Effect::Flee | Effect::Deed(_) => (1, 1.0),
    };
    f64::from(amount) * each
}

fn modifier(modifier: &Modifier) -> f64 {
    let each = match modifier.quantity {
        Quantity::Ap | Quantity::FreeFlags | Quantity::Richness => 3.0,
        Quantity::Block => 1.5,
        Quantity::DamageTaken => -2.0,
        Quantity::Attack | Quantity::Finds => 1.1,
        Quantity::Torch | Quantity::CampSlots => 0.4,
        Quantity::MaxHealth => 0.25,
        Quantity::AmbushPercent | Quantity::PricePercent | Quantity::EnemyPercent => -0.02,
        _ => 0.1,
    };
    f64::from(modifier.add) * each
}
