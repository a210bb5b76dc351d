//! `dsweep loot` and `dsweep react`, as a designer would use them.

use std::collections::BTreeMap;
use std::process::{Command, Output};

use mines::Rng;
use rules::loot::{Fortune, LootRoller};
use rules::wording::tag;
use rules::{Explorer, Situation};
use serde_json::{Value, json};

const DRAWS: u32 = 40_000;

fn dsweep(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dsweep")).args(args.split(' ')).output().unwrap()
}

#[test]
fn the_figures_of_every_table_agree_with_sampled_drops() {
    let content = &store::load_content([]).unwrap();
    let explorer = &Explorer::new(content, content.numbers.explorer);
    for (&table, generous) in content.loot.keys().zip([false, true].into_iter().cycle()) {
        let args =
            format!("loot {table} --json --level 3 --draws-an-hour 1{}", if generous { " --generous" } else { "" });
        let figures: Value = serde_json::from_slice(&dsweep(&args).stdout).unwrap();
        let situation = Situation { content, explorer, level: 3, dark: false, fight: None, past: None };
        let (mut roller, mut rng) =
            (LootRoller::for_explorer(situation, Fortune { pity: 0, generous }), Rng::stream("loot", ""));
        let barred = roller.barred.clone();
        let mut sampled = BTreeMap::<_, (f64, f64)>::new();
        for _ in 0..DRAWS {
            // A starter bars its rivals for the rest of an offer, and a rest is only for the hurt.
            roller.barred.clone_from(&barred);
            let Some((prize, count)) = roller.roll(table, &mut rng) else { continue };
            let kind = tag(prize);
            let name = json!(prize)[&kind].as_str().map_or(kind.clone(), |id| format!("{kind}.{id}"));
            let (drops, things) = sampled.entry(name).or_default();
            (*drops, *things) = (*drops + 1.0, *things + f64::from(count));
        }
        assert!(sampled.keys().all(|name| figures["drops"].get(name).is_some()), "{table}");
        for (name, odds) in figures["drops"].as_object().unwrap() {
            let figure = |field: &str| odds[field].as_f64().unwrap();
            let (drops, things) = sampled.get(name).copied().unwrap_or_default();
            let expected = f64::from(DRAWS) / figure("interval");
            // Five standard deviations.
            let slack = 5.0 * expected.sqrt() + 1.0;
            assert!((drops - expected).abs() < slack, "{table}: {drops} of {name}, not {expected}");
            let each = figure("an_hour") / figure("chance_with_pity");
            assert!((things - each * expected).abs() < each * slack, "{table}: {name}");
        }
    }
}

#[test]
fn react_tells_of_a_chain_and_of_nothing() {
    let said = |args| String::from_utf8(dsweep(args).stdout).unwrap();
    let chain = said("react Fire Frost Shock");
    assert!(chain.contains("= melt") && chain.contains("= electrocute"), "{chain}");
    assert!(said("react oil").starts_with("No reaction."));
}

#[test]
fn an_unknown_name_fails_and_lists_the_known_ones() {
    let cases = [
        ("react oil mud", "water"),
        ("loot junk", "relics"),
        ("sim --explorer bard", "sapper"),
        ("play --seed 1 --explorer bard", "warden"),
    ];
    for (args, known) in cases {
        let output = dsweep(args);
        assert!(output.status.code() == Some(1) && String::from_utf8(output.stderr).unwrap().contains(known), "{args}");
    }
}
