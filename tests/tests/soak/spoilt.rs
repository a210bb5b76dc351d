//! Spoilt saves, tables and action lines are refused or played, and never panic.

use std::panic::catch_unwind;
use std::sync::Arc;

use integration::*;
use mines::Rng;
use rules::content::TableFile;
use rules::save::SaveError;
use rules::{Action, Content, Game, Refusal, Scenario, parse_batch};
use serde_json::{Value, json};

/// From a seeded adventure and from every sample, so that the rarer screens and a full profile have their share.
fn states() -> Vec<Value> {
    let (mut states, mut rng) = (Vec::new(), Rng::stream("states", ""));
    let samples = Scenario::samples().into_values().map(|sample| sample.start(&shipped()).unwrap());
    for (mut game, steps) in samples.map(|game| (game, 4)).chain([(begun(&shipped(), "spoilt"), 20)]) {
        for _ in 0..steps {
            states.push(saved_state(&game));
            let Some(action) = any_legal(&game, &mut rng) else { break };
            game.act(&[action]).unwrap();
        }
    }
    wander(begun(&shipped(), "spoilt"), 8, |Step { after, .. }| {
        let in_battle = after.view().unwrap().battle.is_some();
        states.extend(rng.chance(if in_battle { 10 } else { 50 }).then(|| saved_state(after)));
    });
    states
}

#[test]
fn a_mutated_save_with_a_matching_checksum_is_refused_or_plays() {
    let (states, mut rng, mut loaded) = (states(), Rng::stream("saves", ""), 0);
    let tried = tries(1200, 15_000);
    for _ in 0..tried {
        let mut state = rng.pick(&states).unwrap().clone();
        let change = mutate(&mut state, &mut rng);
        if let Ok(game) = Game::from_save(shipped(), &resealed(&state)) {
            survives(game, 10, &mut rng, &change);
            loaded += 1;
        }
    }
    println!("spoilt: {tried} saves with matching checksums, of which {loaded} loaded and played");
    assert!((tried / 15..tried * 14 / 15).contains(&loaded), "{loaded} loaded");
}

#[test]
fn a_save_that_no_play_could_reach_is_damaged() {
    let state = saved_state(&Scene::on(CORRIDOR).start().game);
    for (field, value) in [
        ("/stage/battle/ap", json!(0)),
        ("/stage/battle/phase", json!("items")),
        ("/stage/battle/rng", json!("0".repeat(32))),
        ("/stage/battle/board/explorer", json!([0, 0])),
        ("/stage/battle/fight/target", json!(3)),
        ("/explorer/health", json!(0)),
    ] {
        let mut state = state.clone();
        *state["adventure"].pointer_mut(field).unwrap() = value;
        assert!(matches!(Game::from_save(pinned(), &resealed(&state)), Err(SaveError::Damaged(_))), "{field}");
    }
}

#[test]
fn a_save_that_is_cut_short_or_has_a_byte_changed_never_loads_as_another_game() {
    let (save, mut rng) = (Scene::dealt("bytes").start().game.to_save(), Rng::stream("bytes", ""));
    let tried = tries(200, 5000);
    for _ in 0..tried {
        let (mut bytes, at) = (save.clone().into_bytes(), rng.below(save.len() as u32 - 2) as usize);
        assert!(Game::from_save(pinned(), &bytes[..at]).is_err());
        bytes[at] ^= 1 << rng.below(8);
        assert!(Game::from_save(pinned(), &bytes).ok().is_none_or(|game| game.to_save() == save));
    }
    println!("spoilt: {tried} saves cut short, and as many with a bit changed");
}

#[test]
fn a_mutated_table_is_refused_with_a_place_or_plays() {
    let (mut rng, mut loaded) = (Rng::stream("tables", ""), 0);
    let (tables, tried) = (spelt_out(&shipped()), tries(150, 2000));
    for (file, table) in tables.iter().cycle().take(tried as usize) {
        let mut table = table.clone();
        let change = format!("{file}{}", mutate(&mut table, &mut rng));
        let overrides = [TableFile::new(format!("mod/{file}"), format!("{table:#}"))];
        match catch_unwind(|| Content::with_overrides(overrides)).unwrap_or_else(|_| panic!("loading {change}")) {
            Ok(content) => {
                word_the_tables(&content);
                survives(begun(&Arc::new(content), &change.len().to_string()), 60, &mut rng, &change);
                loaded += 1;
            }
            Err(faults) => assert!(faults.0.iter().all(|fault| fault.file.contains('/')), "{change}: {faults}"),
        }
    }
    println!("spoilt: {tried} tables, of which {loaded} loaded and played");
    assert!((tried / 10..tried * 9 / 10).contains(&loaded), "{loaded} loaded");
}

#[test]
fn a_mutated_action_line_is_refused_or_taken() {
    let (mut rng, mut tried, mut unreadable) = (Rng::stream("lines", ""), 0, 0);
    wander(begun(&shipped(), "lines"), 20, |Step { before, batch, .. }| {
        assert_eq!(parse_batch(&json!(batch).to_string()).unwrap(), batch);
        for _ in 0..tries(10, 500) {
            tried += 1;
            let mut line = json!(batch);
            mutate(&mut line, &mut rng);
            let mut game = before.clone();
            match parse_batch(&line.to_string()).and_then(|batch| game.act(&batch)) {
                Err(Refusal::Unreadable { .. }) => unreadable += 1,
                Err(_) => assert_eq!(game.check_value(), before.check_value(), "{line}"),
                Ok(_) => {}
            }
        }
    });
    println!("spoilt: {tried} action lines, of which {unreadable} were unreadable");
    assert!(unreadable > 100);
}

#[test]
fn an_unreadable_line_names_its_cause() {
    assert_eq!(parse_batch(r#"{"do": "stop"}"#), Ok(vec![Action::Stop]));
    assert_eq!(parse_batch(r#"{"do": "take", "ware": 2.0}"#), Ok(vec![Action::Take { ware: 2 }]));
    for (line, cause) in [
        (r#"{"do": "take", "ware": 2.5}"#, "2.5"),
        (r#"{"do": "dgi"}"#, "dgi"),
        (r#"{"do": "dig"}"#, "`at`"),
        (r#"{"do": "dig", "at": [-1, 0]}"#, "-1"),
        (r#"{"do": "stop", "now": true}"#, "`now`"),
        (r#"["stop"]"#, "an object"),
        (&"[".repeat(100_000), "recursion"),
    ] {
        let refusal = parse_batch(line).unwrap_err();
        assert!(refusal.code() == "unreadable" && refusal.to_string().contains(cause), "{refusal}");
    }
}
