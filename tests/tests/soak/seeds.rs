//! What some seeds produce, so that a change to it is seen and meant. `docs/saves.md` says how to update it.

use integration::*;
use mines::Rng;
use rules::view::Screen;
use rules::wording::tag;
use rules::{Action, Game, Scenario};
use serde_json::{Value, json};

/// A value without its JSON signs.
fn plain(value: Value) -> String {
    value.to_string().replace(['"', '{', '}', '[', ']'], "").replace(',', ", ").replace(':', " ")
}

fn rows(grid: &Value, draw: impl Fn(&Value) -> String) -> Vec<String> {
    let row = |row: &Value| format!("    {}", row.as_array().unwrap().iter().map(&draw).collect::<String>());
    grid.as_array().unwrap().iter().map(|cells| row(cells).trim_end().into()).collect()
}

fn map(game: &Game) -> Vec<String> {
    let sites = &saved_state(game)["adventure"]["map"]["sites"];
    rows(sites, |place| format!("{:<11}", place["site"].as_str().unwrap_or("-")))
}

/// The mines are drawn in as `*`.
fn first_battle(mut game: Game) -> Vec<String> {
    let rng = &mut Rng::stream("catalogue", "");
    while game.view().unwrap().screen != Screen::Battle {
        let action: Action = any_legal(&game, rng).unwrap();
        game.act(&[action]).unwrap();
    }
    let (battle, state) = (game.view().unwrap().battle.unwrap(), saved_state(&game));
    let tiles = &state["adventure"]["stage"]["battle"]["board"]["tiles"];
    let enemies = battle.fight.enemies.iter().map(|foe| format!("{} {}/{}", foe.kind, foe.health, foe.attack));
    let mut lines = vec![format!("  first battle: {}", enemies.collect::<Vec<_>>().join(", "))];
    for (y, row) in battle.rows.iter().enumerate() {
        let signs = row.chars().enumerate().map(|(x, sign)| if tiles[y][x]["mine"] == true { '*' } else { sign });
        lines.push(format!("    {}", signs.collect::<String>()));
    }
    lines
}

/// What the shallowest site of a kind holds for an explorer who comes straight to it.
fn first(site: &str, seed: &str) -> Option<String> {
    let scenario = Scenario { seed: seed.into(), site: Some(id(site)), won: true, ..Scenario::default() };
    let game = scenario.start(&shipped()).ok()?;
    let view = game.view()?;
    let wares = view.offer.map(|offer| offer.gifts.iter().chain(offer.stock.iter().map(|stock| &stock.ware)));
    let held = wares.map(|wares| json!(Vec::from_iter(wares))).or(view.encounter.map(|met| json!(met.subject)));
    Some(format!("  {site} gives: {}", held.map_or_else(|| tag(view.screen), plain)))
}

#[test]
fn the_seed_catalogue_is_unchanged() {
    let unusual = ["moss", "地牢", "2026-01-01", "9007199254740993", "18446744073709551615"].map(String::from);
    let mut lines = Vec::new();
    for seed in (1..=20).map(|number: u32| number.to_string()).chain(unusual) {
        let game = begun(&shipped(), &seed);
        lines.push(format!("seed {seed}"));
        lines.extend(map(&game));
        lines.extend(first_battle(game));
        lines.extend(
            ["battle", "treasure", "merchant", "event", "mechanism"].iter().filter_map(|site| first(site, &seed)),
        );
        lines.push(String::new());
    }
    insta::assert_snapshot!("catalogue", lines.join("\n"));
}
