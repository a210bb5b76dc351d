//! How saves and loading grow with use.

use std::time::Instant;

use integration::*;
use rules::content::Fact;
use rules::save::SAVE_LIMIT;
use rules::{Departure, Game, Kind, NAME_LIMIT, Profile, SEED_LIMIT};
use serde_json::json;

#[test]
fn a_save_stops_growing_once_the_history_is_full() {
    let content = shipped();
    let codex = Fact::all(&content).into_iter().collect();
    let mut game = Game::new(content.clone(), Profile { codex, ..accomplished(&content) });
    let mut number = 0;
    // No seed or date comes twice, so that all that a profile keeps of them fills up.
    let mut size_after = |adventures| {
        for _ in 0..adventures {
            number += 1;
            let (kind, seed) = match number % 2 {
                0 => (Kind::Daily, format!("{}-{:02}-01", 2000 + number / 24, number / 2 % 12 + 1)),
                _ => (Kind::Fresh, format!("{number:\u{1}>SEED_LIMIT$}")),
            };
            game.depart(&Departure { seed, name: "𠮷".repeat(NAME_LIMIT), kind, ..Departure::default() }).unwrap();
        }
        // Maps differ in size, so it is always taken on the same one.
        game.depart(&Departure { seed: "measure".into(), ..Departure::default() }).unwrap();
        game.to_save().len()
    };
    let more = tries(2000, 20_000);
    let (full, later) = (size_after(400), size_after(more));
    println!("growth: {full} bytes with a full history of the longest seeds, {later} after {more} more adventures");
    let profile = game.profile();
    let kept = [content.numbers.legacy.history, content.numbers.scoring.unwrap().seeds_kept, 100];
    assert_eq!([profile.history.len(), profile.seeds.len(), profile.dailies.len()], kept.map(|most| most as usize));
    assert!(later < full + full / 100 && later < SAVE_LIMIT / 16);
}

/// Each entry `times` over. Those that must be unique in more than their ids are left single.
fn multiplied(times: usize) -> Tables {
    let mut tables = spelt_out(&shipped());
    for (file, table) in tables.clone() {
        let Some(entries) = table.as_array().filter(|_| !["reactions.json", "talents.json"].contains(&file.as_str()))
        else {
            continue;
        };
        // A file has a limit on its entries, so each round of copies has its own.
        for round in 1..times {
            let mut copies = entries.clone();
            copies.iter_mut().zip(0..).for_each(|(copy, number)| copy["id"] = json!(format!("copy_{round}_{number}")));
            tables.insert(format!("{round}/{file}"), copies.into());
        }
    }
    tables
}

/// The times are printed and not asserted, since they depend on what else the machine does.
#[test]
fn ten_times_the_content_loads() {
    for times in if soaking() { &[1, 10, 30][..] } else { &[10] } {
        let tables = multiplied(*times);
        let timed = |_| {
            let start = Instant::now();
            assert_eq!(load_tables(&tables).unwrap().relics.len(), times * shipped().relics.len());
            start.elapsed()
        };
        println!("growth: {times} times the content loads in {:.1?}", (0..tries(1, 15)).map(timed).min().unwrap());
    }
}
