//! Spoilt saves, tables and action lines are refused or played, and never panic.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use bots::{Bot, Style};
use integration::*;
use mines::Rng;
use rules::content::TableFile;
use rules::save::SaveError;
use rules::{Action, Content, Game, Refusal, parse_batch, wording};
use serde_json::{Value, json};

/// Plays on for a while, asking all that a front end would. Whatever is played must save and load again.
fn survives(mut game: Game, steps: u32, rng: &mut Rng, change: &str) {
    let played = catch_unwind(AssertUnwindSafe(|| {
        let mut bot = Bot::new(Style::Expert, "spoilt");
        seen(&game);
        for _ in 0..steps {
            let Some(whim) = any_legal(&game, rng) else { break };
            let batch = if rng.chance(50) { vec![whim] } else { bot.choose(&game) };
            game.act(&batch).or_else(|_| game.act(&[whim])).unwrap();
            if let Some(battle) = game.view().and_then(|view| view.battle) {
                battle.advice.iter().for_each(|advice| drop(wording::advice(advice, &battle.position)));
            }
        }
        Game::from_save(game.content().clone(), game.to_save().as_bytes()).map(drop)
    }));
    assert!(matches!(played, Ok(Ok(()))), "after {change}: {played:?}");
}

fn states() -> Vec<Value> {
    let (mut states, mut rng) = (Vec::new(), Rng::stream("states", ""));
    wander(begun(&shipped(), "spoilt"), 8, |Step { after, .. }| {
        let in_battle = after.view().unwrap().battle.is_some();
        states.extend(rng.chance(if in_battle { 15 } else { 50 }).then(|| saved_state(after)));
    });
    states
}

#[test]
fn a_mutated_save_with_a_matching_checksum_is_refused_or_plays() {
    let (states, mut rng, mut loaded) = (states(), Rng::stream("saves", ""), 0);
    for _ in 0..1500 {
        let mut state = rng.pick(&states).unwrap().clone();
        let change = mutate(&mut state, &mut rng);
        if let Ok(game) = Game::from_save(shipped(), &resealed(&state)) {
            survives(game, 10, &mut rng, &change);
            loaded += 1;
        }
    }
    assert!((100..1400).contains(&loaded), "{loaded} loaded");
}

#[test]
fn a_save_that_no_play_could_reach_is_damaged() {
    let state = saved_state(&Scene::on(CORRIDOR).start().game);
    for (field, value) in [
        ("/stage/battle/ap", json!(0)),
        ("/stage/battle/phase", json!("items")),
        ("/stage/battle/rng", json!({ "state": 0, "increment": 0 })),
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
    for _ in 0..200 {
        let (mut bytes, at) = (save.clone().into_bytes(), rng.below(save.len() as u32 - 2) as usize);
        assert!(Game::from_save(pinned(), &bytes[..at]).is_err());
        bytes[at] ^= 1 << rng.below(8);
        assert!(Game::from_save(pinned(), &bytes).ok().is_none_or(|game| game.to_save() == save));
    }
}

#[test]
fn a_mutated_table_is_refused_with_a_place_or_plays() {
    let (mut rng, mut loaded) = (Rng::stream("tables", ""), 0);
    // Whole entries with every default spelt out, and plain JSON whatever the files hold.
    let tables = serde_json::to_value(&*shipped()).unwrap();
    let files = TableFile::embedded();
    for file in files.iter().cycle().take(200) {
        let name = file.path.trim_start_matches("data/").trim_end_matches(".json");
        let mut table = match tables.get(name) {
            Some(entries) => entries.as_object().unwrap().values().cloned().collect(),
            None => tables["numbers"].clone(),
        };
        let change = format!("{name}{}", mutate(&mut table, &mut rng));
        let overrides = [TableFile::new(format!("mod/{name}.json"), format!("{table:#}"))];
        match catch_unwind(|| Content::with_overrides(overrides)).unwrap_or_else(|_| panic!("loading {change}")) {
            Ok(content) => {
                survives(begun(&Arc::new(content), &change.len().to_string()), 60, &mut rng, &change);
                loaded += 1;
            }
            Err(faults) => assert!(faults.0.iter().all(|fault| fault.file.contains('/')), "{change}: {faults}"),
        }
    }
    assert!((20..180).contains(&loaded), "{loaded} loaded");
}

#[test]
fn a_mutated_action_line_is_refused_or_taken() {
    let (mut rng, mut unreadable) = (Rng::stream("lines", ""), 0);
    wander(begun(&shipped(), "lines"), 20, |Step { before, batch, .. }| {
        assert_eq!(parse_batch(&json!(batch).to_string()).unwrap(), batch);
        for _ in 0..10 {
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
    assert!(unreadable > 100);
}

#[test]
fn an_unreadable_line_names_its_cause() {
    assert_eq!(parse_batch(r#"{"do": "stop"}"#), Ok(vec![Action::Stop]));
    for (line, cause) in [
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
