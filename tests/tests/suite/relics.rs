//! The shipped relics differ from one another, and make up a set.

use std::collections::{BTreeMap, BTreeSet};

use integration::*;
use rules::content::{Effect, Hook, Measure, Quantity, Rarity, Relic, Span};
use rules::view::Screen;
use rules::{Profile, Scenario, Ware};
use serde_json::{Value, json};

fn blanked(value: Value) -> Value {
    match value {
        Value::Number(number) => number.as_i64().filter(|&number| number < 0).map(|_| "less").into(),
        Value::Object(fields) => fields.into_iter().map(|(name, inner)| (name, blanked(inner))).collect(),
        Value::Array(list) => {
            list.into_iter().map(|inner| blanked(inner).to_string()).collect::<BTreeSet<_>>().into_iter().collect()
        }
        other => other,
    }
}

/// A relic with its numbers, name and price taken out.
fn shape(relic: &Relic) -> String {
    blanked(json!({ "modifiers": relic.modifiers, "hooks": relic.hooks, "echoes": relic.echoes, "curse": relic.curse }))
        .to_string()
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
fn no_two_items_differ_only_in_numbers() {
    let shapes: BTreeSet<_> = shipped().items.values().map(|item| blanked(json!(item.effects)).to_string()).collect();
    assert_eq!((shapes.len(), shipped().items.len()), (36, 36));
}

fn count(wanted: impl Fn(&Relic) -> bool) -> usize {
    shipped().relics.values().filter(|relic| relic.rarity != Rarity::Innate && wanted(relic)).count()
}

fn does(relic: &Relic, wanted: impl Fn(&Effect) -> bool) -> bool {
    relic.hooks.iter().flat_map(|hook| &hook.effects).any(wanted)
}

fn multiplies(relic: &Relic) -> bool {
    does(relic, |effect| matches!(effect, Effect::Multiply(_) | Effect::Amplify(_)))
}

#[test]
fn the_set_reads_the_board_multiplies_grows_and_has_its_prices() {
    use Measure::*;
    let of_the_board =
        |of| matches!(of, Underfoot | Around | RoundControls | Sealed | Uncut | FindsTaken | DifferentNumbers);
    let reads = |hook: &Hook| hook.on.is_on_the_board() || hook.reads(&of_the_board);
    let costs = |it: &rules::content::Modifier| match it.quantity {
        Quantity::Hazards => it.add > 0,
        Quantity::FloodRewards | Quantity::LoneRewards | Quantity::Hints => it.add < 0,
        _ => false,
    };
    assert_eq!(count(|_| true), 120);
    assert!(count(|relic| relic.hooks.iter().any(reads)) >= 60);
    assert!(count(multiplies) >= 20);
    assert!(count(|relic| does(relic, |effect| matches!(effect, Effect::Count { lasts: Span::Adventure, .. }))) >= 15);
    assert!(count(|relic| relic.curse.is_some() || relic.modifiers.iter().any(costs)) >= 12);
    assert_eq!(count(|relic| relic.tempered.is_none()), 0);
}

#[test]
fn a_new_profile_has_every_rarity_and_can_start_and_multiply_every_build() {
    let content = shipped();
    let is_open = |relic: &Relic| content.numbers.legacy.ranks.iter().all(|rank| !rank.relics.contains(&relic.id));
    assert!(count(is_open) >= 50);
    assert!(Rarity::DRAWN.into_iter().all(|rarity| count(|relic| is_open(relic) && relic.rarity == rarity) > 0));
    assert_eq!(content.builds.len(), 8);
    for build in content.builds.keys() {
        let own = |relic: &Relic| is_open(relic) && relic.tags.first() == Some(build);
        assert!(
            count(|relic| own(relic) && relic.starts) > 0 && count(|relic| own(relic) && multiplies(relic)) > 0,
            "{build}"
        );
    }
}

#[test]
fn no_relic_opens_at_a_higher_rank_than_it_was_released_with() {
    let rank = |content: &rules::Content, relic| {
        content.numbers.legacy.ranks.iter().position(|rank| rank.relics.contains(&relic))
    };
    let (now, released) = (shipped(), shipped().of_edition(1).unwrap());
    for &relic in released.relics.keys() {
        assert!(now.has(relic) && rank(&now, relic) <= rank(&released, relic), "{relic}");
    }
}

#[test]
fn the_first_spoils_are_three_relics_that_start_different_builds() {
    let (content, mut started) = (shipped(), BTreeSet::new());
    for seed in 0..40 {
        let (site, profile) = (Some(id("battle")), Some(Profile::default()));
        let game = Scenario { seed: seed.to_string(), site, won: true, profile, ..Scenario::default() }
            .start(&content)
            .unwrap();
        let view = game.view().unwrap();
        let build = |stock: &rules::Stock| match stock.ware {
            Ware::Relic(relic) if content[relic].starts => content[relic].tags[0],
            ware => panic!("{ware:?} starts nothing"),
        };
        let builds: BTreeSet<_> = view.offer.unwrap().stock.iter().map(build).collect();
        assert_eq!((view.screen, builds.len()), (Screen::Reward, 3));
        started.extend(builds);
    }
    assert_eq!(started.len(), content.builds.len());
}
