//! Nothing that a player can see says where the mines are, beyond the numbers.

use std::collections::BTreeMap;

use integration::*;
use mines::{Grid, Rng};
use rules::{Action, Event};
use serde_json::{Value, json};

/// They look alike, and go on doing so while only the right half is dug.
const TWINS: [&str; 2] = ["*h! . . a * a\nk!  . @ a a *", "h! . . a * a\n*k! . @ a a *"];

#[test]
fn boards_that_differ_under_a_flag_are_alike_in_everything_until_the_settlement() {
    let twins = TWINS.map(|board| Scene::on(board).bag(&["dart", "talisman"]).rap(8).start());
    let on_the_left = |action: &Action| matches!(action, Action::Dig { at } if at.x == 0);
    for seed in 0..60 {
        let (mut rng, [mut one, mut other]) = (Rng::stream(&seed.to_string(), "twins"), twins.clone());
        let mut next = Some(flag(0, 0));
        while let Some(action) = next.filter(|&action| action != Action::Settle) {
            if !on_the_left(&action) {
                assert_eq!(one.act(action).events, other.act(action).events, "{action:?}");
            }
            assert_eq!(seen(&one.game), seen(&other.game), "{action:?}");
            for probe in [dig(0, 0), flag(0, 0), unflag(0, 0), dig(0, 1), flag(0, 1), Action::Refresh, Action::Hint] {
                assert_eq!(one.game.check(probe), other.game.check(probe));
            }
            next = any_legal(&one.game, &mut rng);
        }
    }
    let judged = twins.map(|mut play| play.flag(0, 0).settle().events[0].clone());
    assert!(matches!(judged, [Event::Judged { right: true, .. }, Event::Judged { right: false, .. }]));
}

#[test]
fn the_view_does_not_change_with_hidden_rewards_or_the_state_of_chance() {
    let game = Scene::dealt("hidden").start().game;
    let mut state = saved_state(&game);
    let battle = &mut state["adventure"]["stage"]["battle"];
    battle["rng"] = json!("0123456789abcdef0123456789abcdef");
    let rows = battle["board"]["tiles"].as_array_mut().unwrap();
    for tile in rows.iter_mut().flat_map(|row| row.as_array_mut().unwrap()) {
        if tile["glint"].is_null() && tile["cover"].is_null() {
            tile["reward"] = json!({ "item": { "id": "tonic" } });
            (tile["twist"], tile["backlash"]) = (json!("thump"), json!("thump"));
        }
    }
    let twin = rules::Game::from_save(pinned(), &resealed(&state)).unwrap();
    assert_ne!(twin.check_value(), game.check_value());
    assert_eq!(seen(&twin), seen(&game));
}

#[test]
fn rewards_glints_and_terrain_are_dealt_alike_to_mines_and_safe_cells() {
    // For each mark, how many safe cells and how many mines bear it.
    let mut marks: BTreeMap<String, [f64; 2]> = BTreeMap::new();
    for seed in 0..500 {
        let state = saved_state(&Scene::dealt(seed).level(2).start().game);
        let tiles = state["adventure"]["stage"]["battle"]["board"]["tiles"].clone();
        let tiles: Grid<Value> = serde_json::from_value(tiles).unwrap();
        for (_, tile) in tiles.iter().filter(|(_, tile)| tile["cover"].is_null()) {
            let borne = ["reward", "glint", "terrain"].map(|field| format!("{field} {}", tile[field]));
            for mark in borne.into_iter().chain(["any".into()]) {
                marks.entry(mark).or_default()[usize::from(tile["mine"] == true)] += 1.0;
            }
        }
    }
    let density = marks["any"][1] / (marks["any"][0] + marks["any"][1]);
    assert!(marks.len() > 10);
    for (mark, [safe, mines]) in marks {
        let deviation = (density * (1.0 - density) * (safe + mines)).sqrt();
        let expected = density * (safe + mines);
        assert!((mines - expected).abs() < 4.0 * deviation, "{mark}: {mines} mines, not about {expected}");
    }
}

#[test]
fn a_board_depends_on_its_seed_site_and_index_and_not_on_play() {
    let scene = Scene::dealt("order").rap(8);
    let (mut early, mut late) = (scene.start(), scene.start());
    early.act(Action::Refresh);
    late.act(Action::Hint).settle().settle().act(Action::Refresh);
    let board = |play: &Play| saved_state(&play.game)["adventure"]["stage"]["battle"]["board"].take();
    assert_eq!(board(&early), board(&late));
    assert_ne!(board(&early), board(&scene.start()));
}
