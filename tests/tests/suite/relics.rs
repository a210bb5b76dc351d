//! The shipped relics differ from one another, and each does what it says.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use integration::*;
use rules::content::{Condition, Id, Quantity, Relic, TableFile, Trigger};
use rules::fight::Cause;
use rules::{Content, Event, Game, Scenario};
use serde_json::{Value, json};

use crate::catalogue::{battle_on, lines};

/// A relic with its numbers, name and price taken out.
fn shape(relic: &Relic) -> String {
    fn blanked(value: Value) -> Value {
        match value {
            Value::Number(_) => Value::Null,
            Value::Object(fields) => fields.into_iter().map(|(name, inner)| (name, blanked(inner))).collect(),
            Value::Array(list) => {
                list.into_iter().map(|inner| blanked(inner).to_string()).collect::<BTreeSet<_>>().into_iter().collect()
            }
            other => other,
        }
    }
    blanked(json!({ "modifiers": relic.modifiers, "hooks": relic.hooks })).to_string()
}

#[test]
fn no_two_relics_differ_only_in_numbers() {
    let mut shapes = BTreeMap::new();
    for relic in shipped().relics.values() {
        assert_eq!(shapes.insert(shape(relic), relic.id), None, "{} has a twin", relic.id);
    }
    let made = |on: &str, every: Value, amount| -> Relic {
        let hooks = json!([{ "on": on, "every": every, "effects": [{ "block": amount }] }]);
        serde_json::from_value(json!({ "id": "made", "price": amount, "hooks": hooks })).unwrap()
    };
    assert_eq!(shape(&made("dig", json!(2), 1)), shape(&made("dig", json!(null), 9)));
    assert_ne!(shape(&made("dig", json!(2), 1)), shape(&made("stir", json!(2), 1)));
}

#[test]
fn at_least_half_of_the_relics_change_the_sweeping_itself() {
    let content = shipped();
    let sweeps = |relic: &&Relic| {
        use Quantity::*;
        let mut effects = relic.hooks.iter().flat_map(|hook| &hook.effects);
        relic.modifiers.iter().any(|modifier| matches!(modifier.quantity, Reach | FreeFlags | Glints | Ap | Richness))
            || effects.any(|effect| matches!(effect, rules::content::Effect::Board(_)))
            || relic.hooks.iter().any(|hook| matches!(hook.on, Trigger::Gamble | Trigger::Glint | Trigger::Collapse))
    };
    assert!(2 * content.relics.values().filter(sweeps).count() >= content.relics.len());
}

#[test]
fn every_hook_of_every_relic_acts() {
    let content = shipped();
    for relic in content.relics.values() {
        let plain = Scenario { relics: vec![relic.id], ..Scenario::default() }.start(&content).unwrap();
        for modifier in &relic.modifiers {
            let quantity = |game: &Game| game.view().unwrap().explorer.quantity(&content, modifier.quantity);
            assert_eq!(quantity(&plain) - quantity(&begun(&content, "plain")), modifier.add, "{}", relic.id);
        }
        for hook in &relic.hooks {
            // With its other hooks taken out, whatever the relic does is this hook's doing.
            let alone = json!([Relic { hooks: vec![hook.clone()], ..relic.clone() }]).to_string();
            let alone = Arc::new(Content::with_overrides([TableFile::new("relics.json", alone)]).unwrap());
            let hurt = hook.when.iter().any(|condition| matches!(condition, Condition::HealthBelow(_)));
            let acts = |seed: u32| {
                let scenario = Scenario {
                    seed: seed.to_string(),
                    level: 1 + seed % 2,
                    site: Some(id("battle")),
                    relics: vec![relic.id],
                    bag: Some(["oil_flask", "fire_flask", "strong_tea", "whetstone"].map(id).into()),
                    health: hurt.then_some(25),
                    gold: 200,
                    rap: content.numbers.rap,
                    ..Scenario::default()
                };
                let mut acted = false;
                battle_on(&alone, &scenario, seed % 3 * 20, &mut |game, events| {
                    acted |= hook_acted(game, events, relic.id, hook.on);
                });
                acted
            };
            assert!((0..90).any(acts), "{} never acts on {:?}", relic.id, hook.on);
        }
    }
}

/// The start of the first board is over before a test can watch, so it is seen by what it left.
fn hook_acted(game: &Game, events: &[Event], relic: Id<Relic>, trigger: Trigger) -> bool {
    if matches!(trigger, Trigger::BattleStart | Trigger::BoardStart) {
        let mut entering = Scenario { relics: vec![relic], ..Scenario::default() }.start(game.content()).unwrap();
        return entering.act(&entering.legal()[..1]).unwrap().contains(&Event::RelicActed { relic });
    }
    events.contains(&Event::RelicActed { relic }) || lines(events).any(|line| line.cause == Cause::Relic(relic))
}
