//! Writes what a new release leaves for `released.rs` and `released_replays.rs`. docs/building.md says when.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use bots::{Bot, Style};
use integration::*;
use rules::content::NEWEST_EDITION;
use rules::replay::{Header, Step};
use rules::save::VERSION;
use rules::wording::tag;
use rules::{Action, Content, Departure, Game, Kind, Options, Profile, Scenario};
use serde_json::{Value, json};

use crate::released::{folder, screen};

/// Saved as they start.
const SAMPLES: &str = "ice three_tethers both_tether lane runes twenty_relics stargazer first_mother deep_challenge
    map_draughts map_dark merchant banishing_stall first_relic overflow campfire boss_reward stairs last_stairs door
    event_wager puzzle_planks puzzle_pins puzzle_chutes puzzle_dials puzzle_plates puzzle_sluices puzzle_scales
    puzzle_coins taught_camp wayside_camp death ending";
/// A recording's save is the first in a battle from this step on, or from half-way if it is shorter.
const SAVED_STEP: usize = 300;
/// In the Deep, the bot walks out here.
const LAST_LEVEL: u32 = 6;

fn one_line(game: &Game) -> String {
    format!("{}\n", serde_json::from_str::<Value>(&game.to_save()).unwrap())
}

#[test]
#[ignore = "writes the saves of a new format"]
fn write_the_saves_of_this_format() {
    fs::create_dir(folder(VERSION)).expect("the saves of a released format are never written again");
    let write = |detail: &str, game: &Game| {
        fs::write(folder(VERSION).join(format!("{}-{detail}.json", screen(game))), one_line(game)).unwrap();
    };
    let mut veteran = Scenario::sample("veteran").unwrap().profile.unwrap();
    veteran.shade = Scenario::sample("shade").unwrap().profile.unwrap().shade;
    (veteran.crafted, veteran.abyss) = (Some(id("echo_stone")), 1);
    write("veteran", &Game::new(shipped(), veteran.clone()));
    let sample = |name| Scenario::sample(name).unwrap().start(&shipped()).unwrap();
    for name in SAMPLES.split_whitespace() {
        write(name, &sample(name));
    }
    // Each step is the first legal action of its kind.
    for (name, steps) in [
        ("veteran", &[][..]),
        ("lava", &["note", "hint", "flag"]),
        ("longest_settlement", &[]),
        ("reaction", &["stop"]),
        ("event", &["choose"]),
        ("camp", &["plan"]),
        ("camp", &["plan", "plan", "rest"]),
    ] {
        let scenario = Scenario::sample(name).unwrap();
        let profile = (name == "veteran").then(|| veteran.clone()).or(scenario.profile.clone());
        let mut game = Scenario { profile, ..scenario }.start(&shipped()).unwrap();
        for step in steps {
            let is_step = |action: &Action| json!(action)["do"] == *step;
            game.legal().into_iter().find(is_step).into_iter().for_each(|action| drop(game.act(&[action]).unwrap()));
        }
        write(&[&[name], steps].concat().join("-"), &game);
    }
}

#[test]
#[ignore = "records the adventures of a new edition"]
fn write_the_replays_of_this_edition() {
    let folder = repository().join(format!("tests/replays/v{NEWEST_EDITION}"));
    fs::create_dir(&folder).expect("the replays of a released edition are never recorded again");
    let old_hand = Scenario::sample("old_hand").unwrap().profile.unwrap();
    let by = |explorer, kind| {
        let options = Options { explorer: Some(id(explorer)), ..Options::default() };
        Departure { seed: explorer.into(), kind, options, ..Departure::default() }
    };
    let first = by("torchbearer", Kind::Fresh);
    let equipped = Departure { abyss: 3, assist: true, kit: Some(id("miners_kit")), ..by("sapper", Kind::Fresh) };
    let challenge = Departure { challenge: Some(id("standing_room")), ..by("warden", Kind::Seeded) };
    let deep = Departure { deep: true, ..by("gambler", Kind::Fresh) };
    let daily = Departure { seed: "2027-01-01".into(), ..by("stargazer", Kind::Daily) };
    for (habit, style, profile, departure) in [
        ("expert", Style::Expert, &Profile::default(), &first),
        ("novice", Style::Novice, &Profile::default(), &first),
        ("wayward", Style::Random, &old_hand, &first),
        ("equipped", Style::Collector, &old_hand, &equipped),
        ("challenge", Style::Expert, &old_hand, &challenge),
        ("deep", Style::Expert, &old_hand, &deep),
        ("daily", Style::RefreshSkim, &old_hand, &daily),
    ] {
        record(&folder.join("plain"), habit, style, Game::new(shipped(), profile.clone()), departure);
    }
    for used in fs::read_dir(repository().join(format!("tests/mods/v{NEWEST_EDITION}"))).unwrap() {
        let used = used.unwrap();
        let content: Arc<Content> = store::load_content([used.path().as_path()]).unwrap().into();
        record(&folder.join(used.file_name()), "expert", Style::Expert, Game::new(content, Profile::default()), &first);
    }
}

fn record(folder: &Path, habit: &str, style: Style, mut game: Game, departure: &Departure) {
    game.depart(departure).unwrap();
    let mut bot = Bot::new(style, &departure.seed).walking_out(Some(LAST_LEVEL));
    let mut lines = vec![serde_json::to_string(&Header::of(&game)).unwrap()];
    let mut battles = Vec::new();
    while game.is_under_way() {
        let batch = bot.choose(&game);
        game.act(&batch).unwrap();
        lines.push(serde_json::to_string(&Step { batch, check: game.check_value() }).unwrap());
        battles.extend(game.battle_view().is_some().then(|| (lines.len(), game.clone())));
    }
    let (_, saved) = battles.iter().find(|(step, _)| *step >= SAVED_STEP.min(lines.len() / 2)).unwrap();
    let view = game.view().unwrap();
    let path = folder.join(format!("{}-{habit}-{}.jsonl", view.explorer.kind, tag(view.ending.unwrap())));
    fs::create_dir_all(folder).unwrap();
    fs::write(path.with_extension("save.json"), one_line(saved)).unwrap();
    fs::write(path, lines.join("\n") + "\n").unwrap();
}
