//! What a relic is worth to a player who reads its text, in health a battle.

use rules::content::{
    BoardEffect, CellChange, Condition, Effect, Hook, Id, Knack, Measure, Modifier, Quantity, Relic, Span, Trigger,
    Whom,
};
use rules::view::View;
use rules::{Content, Explorer};

/// A point of attack, and a hundredth of the blow, for one round.
const ATTACK: f64 = 0.22;
const BLOW: f64 = 0.05;
const ROUNDS: f64 = 3.3;
/// What an echo gains, and each held relic of the same build, as a share of the relic's own worth.
const ECHO: f64 = 5.0;
const KINSHIP: f64 = 0.12;
const BATTLES_A_LEVEL: f64 = 4.5;
/// How long fatigue and morale stay about where they are.
const STATE_BATTLES: f64 = 2.5;

/// An explorer who thinks about relics, with so many levels to go.
pub(crate) struct Reader<'a> {
    pub content: &'a Content,
    pub explorer: &'a Explorer,
    pub levels_left: f64,
}

impl<'a> Reader<'a> {
    pub fn of(content: &'a Content, view: &View<'a>) -> Self {
        let levels_left = content.numbers.levels.len() as f64 - f64::from(view.level);
        let levels_left = levels_left.max(0.0) + 0.5;
        Self { content, explorer: view.explorer, levels_left }
    }

    /// Of one that is on offer, with its curse.
    pub fn worth(&self, relic: Id<Relic>) -> f64 {
        self.worth_when(relic, false) + self.worth_of_curse(relic)
    }

    /// Without its curse.
    pub fn worth_when(&self, id: Id<Relic>, tempered: bool) -> f64 {
        let relic = &self.content[id];
        let is_kin =
            |held: &&Id<Relic>| **held != id && self.content[**held].tags.iter().any(|tag| relic.tags.contains(tag));
        let kin = self.explorer.relics.iter().filter(is_kin).count() as f64;
        let own = self.parts(relic.modifiers_when(tempered), relic.hooks_when(tempered));
        (own + ECHO * relic.echoes.len() as f64) * (1.0 + KINSHIP * kin)
    }

    pub fn worth_of_curse(&self, relic: Id<Relic>) -> f64 {
        self.content[relic].curse.as_ref().map_or(0.0, |curse| self.parts(&curse.modifiers, &curse.hooks))
    }

    /// Over all the battles that it will last.
    pub fn worth_of_knack(&self, knack: Id<Knack>) -> f64 {
        let (knack, battles_left) = (&self.content[knack], BATTLES_A_LEVEL * self.levels_left);
        let lasts = if knack.is_passing() { STATE_BATTLES } else { knack.battles.map_or(battles_left, f64::from) };
        self.parts(&knack.modifiers, &knack.hooks) * lasts.min(battles_left)
    }

    /// Over the rest of the adventure.
    pub fn worth_of_modifier(&self, lasting: Modifier) -> f64 {
        modifier(&lasting) * BATTLES_A_LEVEL * self.levels_left
    }

    fn parts(&self, modifiers: &[Modifier], hooks: &[Hook]) -> f64 {
        let counts = |hook: &&Hook| hook.effects.iter().any(|effect| matches!(effect, Effect::Count { .. }));
        let charged: f64 = hooks.iter().filter(counts).map(|hook| self.actings(hook, 0.0)).sum();
        // Half of what it will have gathered by the end.
        let charges = charged * BATTLES_A_LEVEL * self.levels_left / 2.0;
        let worth = |hook: &Hook| self.actings(hook, charges) * hook.effects.iter().map(effect).sum::<f64>();
        hooks.iter().map(worth).chain(modifiers.iter().map(modifier)).sum()
    }

    /// How many times over a hook acts in a usual battle.
    fn actings(&self, hook: &Hook, charges: f64) -> f64 {
        let share: f64 = hook.when.iter().map(share).product();
        let occasions = occasions(hook.on) * share / f64::from(hook.every.unwrap_or(1));
        let most = hook.first.map_or(f64::INFINITY, |span| if span == Span::Round { ROUNDS * 0.8 } else { 1.0 });
        let times = hook.times.map_or(1.0, |times| {
            let usual = if times.of == Measure::Counter(Span::Adventure) { charges } else { self.usual(times.of) };
            (usual / f64::from(times.per.unwrap_or(1))).min(times.most.map_or(f64::INFINITY, f64::from))
        });
        occasions.min(most) * times
    }

    fn usual(&self, measure: Measure) -> f64 {
        match measure {
            Measure::Gold => 55.0,
            Measure::Risk => 18.0,
            Measure::Around => 11.0,
            Measure::Relics => self.explorer.relics.len() as f64 + self.levels_left,
            Measure::Digs => 6.0,
            Measure::CellsOpened => 4.0,
            Measure::Bag | Measure::Focus | Measure::DifferentNumbers | Measure::Sealed => 2.6,
            Measure::Number | Measure::Torch | Measure::Underfoot | Measure::ApLeft => 2.2,
            Measure::Uncut | Measure::FindsTaken => 0.8,
            _ => 1.3,
        }
    }
}

/// In a usual battle of a player who bends a little towards them.
fn occasions(trigger: Trigger) -> f64 {
    match trigger {
        Trigger::Dig => 20.0,
        Trigger::Sharp | Trigger::Cut => 4.5,
        Trigger::RoundStart | Trigger::Settlement | Trigger::Control | Trigger::Terrain => ROUNDS,
        Trigger::Collapse | Trigger::Find | Trigger::Glint | Trigger::Rune => 2.8,
        Trigger::BoardStart | Trigger::Kill => 1.7,
        Trigger::BattleStart | Trigger::BattleEnd | Trigger::Reaction | Trigger::Gamble | Trigger::Stop => 1.2,
        Trigger::Sweep | Trigger::Flawless | Trigger::Tool | Trigger::Item | Trigger::Refresh => 0.5,
        Trigger::Stir | Trigger::LevelStart | Trigger::Choice => 0.25,
    }
}

/// Of the occasions on which it holds.
fn share(condition: &Condition) -> f64 {
    match condition {
        Condition::AtLeast { of: Measure::DigsInLine | Measure::Proof | Measure::RoundGambles, .. } => 0.1,
        Condition::AtLeast { of: Measure::Number, .. } | Condition::HealthBelow(_) => 0.22,
        Condition::AtLeast { of: Measure::CellsOpened, .. } => 0.7,
        _ => 0.35,
    }
}

fn effect(effect: &Effect) -> f64 {
    let (amount, each) = match *effect {
        Effect::Damage { to: Whom::Foes, amount, .. } => (amount, 0.22),
        Effect::Damage { to: Whom::Foe, amount, .. } => (amount, 0.14),
        Effect::Damage { amount, .. } => (amount, -1.0),
        Effect::Attack(amount) => (amount, ATTACK),
        Effect::Heal { amount, .. } => (amount, 0.7),
        Effect::Block(amount) => (amount, 0.3),
        Effect::Status { stacks, .. } => (stacks, 0.5),
        Effect::Gold(amount) => (amount, 0.1),
        Effect::Board(effect) => return board_worth(effect),
        // A factor of 1 is there to be counted by a measure.
        Effect::Multiply(100) => (50, BLOW),
        Effect::Multiply(percent) => (percent - 100, BLOW),
        Effect::Amplify(percent) => (percent, BLOW),
        Effect::Count { .. } | Effect::Reset(_) => (0, 0.0),
        Effect::Blow(_) | Effect::Summon(_) | Effect::GoFirst | Effect::Flee | Effect::Deed(_) => (1, 1.0),
    };
    f64::from(amount) * each
}

/// In health, each time that it acts.
pub(crate) fn board_worth(effect: BoardEffect) -> f64 {
    let each = match effect {
        BoardEffect::Ap(_) | BoardEffect::Excavate(_) | BoardEffect::Seal(_) | BoardEffect::Focus(_) => 0.9,
        BoardEffect::Cells { change: CellChange::Control | CellChange::Blast, .. } | BoardEffect::Finds(_) => 0.8,
        BoardEffect::Sap(_) | BoardEffect::LoseFocus(_) => -0.9,
        BoardEffect::StealGlint(_)
        | BoardEffect::FreezeRows(_)
        | BoardEffect::SpreadFog(_)
        | BoardEffect::SpillLava(_) => 0.0,
        _ => 0.13,
    };
    f64::from(effect.amount()) * each
}

fn modifier(modifier: &Modifier) -> f64 {
    let each = match modifier.quantity {
        Quantity::Ap | Quantity::FreeFlags => 3.2,
        Quantity::Richness | Quantity::FloodRewards | Quantity::LoneRewards => 2.0,
        Quantity::Block | Quantity::Finds | Quantity::Reach => 0.9,
        Quantity::Attack => ATTACK * ROUNDS,
        Quantity::DamagePercent => BLOW * ROUNDS / 2.0,
        Quantity::Runes => -0.1,
        Quantity::DamageTaken | Quantity::Hazards => -1.5,
        Quantity::Torch | Quantity::CampSlots | Quantity::FocusPercent | Quantity::MaxHealth => 0.2,
        Quantity::PotencyPercent => 0.025,
        Quantity::AmbushPercent | Quantity::PricePercent | Quantity::EnemyPercent => -0.025,
        _ => 0.1,
    };
    f64::from(modifier.add) * each
}
