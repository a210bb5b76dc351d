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
    let (seed, name) = ("\u{1}".repeat(SEED_LIMIT), "𠮷".repeat(NAME_LIMIT));
    let mut size_after = |adventures| {
        for _ in 0..adventures {
            let (seed, name) = (seed.clone(), name.clone());
            game.depart(&Departure { seed, name, kind: Kind::Fresh, ..Departure::default() }).unwrap();
        }
        game.to_save().len()
    };
    let more = tries(2000, 20_000);
    let (full, later) = (size_after(content.numbers.legacy.history as u32 + 1), size_after(more));
    println!("growth: {full} bytes with a full history of the longest seeds, {later} after {more} more adventures");
    assert!(later < full + full / 100 && later < SAVE_LIMIT / 16);
}

/// Each entry `times` over. Those that must be unique in more than their ids are left single.
fn multiplied(times: usize) -> Tables {
    let mut tables = spelt_out(&shipped());
    for (_, table) in tables.iter_mut().filter(|(file, _)| !["reactions.json", "talents.json"].contains(&file.as_str()))
    {
        let Some(entries) = table.as_array_mut() else { continue };
        for (number, mut copy) in
            entries.iter().cycle().take(entries.len() * (times - 1)).cloned().enumerate().collect::<Vec<_>>()
        {
            copy["id"] = json!(format!("copy_{number}"));
            entries.push(copy);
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
