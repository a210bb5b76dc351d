//! The map as a plan: what it shows, and the torch that it takes.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use integration::*;
use mines::Cell;
use rules::content::{Choice, Deed, EnemyRank};
use rules::view::{MapView, Screen};
use rules::{Action, Change, Content, Event, Profile, Scenario};
use serde_json::json;

/// At the entrance of one of the four levels.
pub fn entrance(content: &Arc<Content>, seed: u32) -> Play {
    let scenario = Scenario { seed: format!("map/{seed}"), level: 1 + seed % 4, ..Scenario::default() };
    Play::from(scenario.start(content).unwrap())
}

fn surveyed(play: &Play) -> MapView {
    edited(&play.game, |adventure| adventure["map"]["surveyed"] = json!(true)).chart().unwrap()
}

#[test]
fn the_ways_out_of_the_entrance_are_fights_that_differ_and_no_step_is_empty() {
    let content = shipped();
    for seed in 0..400 {
        let map = surveyed(&entrance(&content, seed));
        let sites = || map.sites.values().iter().flatten().filter(|site| !site.visited);
        let ways_out: Vec<_> = sites().filter(|site| site.open).map(|site| site.kind.unwrap()).collect();
        assert!(ways_out.iter().all(|&kind| content[kind].fight == Some(EnemyRank::Ordinary)), "seed {seed}");
        assert!(ways_out.len() >= 2 && BTreeSet::from_iter(&ways_out).len() == ways_out.len(), "seed {seed}");
        for site in sites().map(|site| &content[site.kind.unwrap()]) {
            let holds_something = site.fight.is_some() || site.offer.is_some() || site.holds.is_some();
            assert!(holds_something || !site.deeds.is_empty(), "seed {seed}: {}", site.id);
        }
    }
}

#[test]
fn the_torch_is_the_way_to_the_boss_and_the_levels_spare() {
    for seed in 0..200 {
        let play = entrance(&shipped(), seed);
        let (map, spare) = (play.chart(), shipped()[play.view().biome].torch);
        assert_eq!(play.torch(), map.way_to(map.boss).unwrap().len() as i32 + spare, "seed {seed}");
    }
}

#[test]
fn a_site_shows_if_it_is_a_landmark_or_within_the_light_and_only_then() {
    let content = shipped();
    let mut unseen = 0;
    for seed in 0..100 {
        let lit = entrance(&content, seed);
        let (all, sight) = (surveyed(&lit), content[lit.view().biome].map.sight);
        let dark = edited(&lit.game, |adventure| adventure["torch"] = json!(0));
        for (map, sight) in [(lit.chart(), sight), (dark.chart().unwrap(), 0)] {
            for (cell, site) in map.sites.iter().filter_map(|(cell, site)| Some((cell, (*site)?))) {
                let kind = all.sites[cell].unwrap().kind.unwrap();
                let shows = cell == map.boss || content[kind].landmark || site.depth <= sight;
                assert_eq!(site.kind, shows.then_some(kind), "seed {seed}: {cell}");
                let has_enemies = map.enemies.iter().any(|(at, _)| *at == cell);
                assert_eq!(has_enemies, cell == map.boss || shows && site.depth == 1, "seed {seed}: {cell}");
                assert!(shows || !site.clue);
                unseen += u32::from(!shows);
            }
        }
    }
    assert!(unseen > 1000, "{unseen}");
}

#[test]
fn the_view_does_not_change_with_what_an_unseen_site_is() {
    let play = entrance(&shipped(), 0);
    let twin = edited(&play.game, |adventure| {
        let map = play.chart();
        for (cell, _) in map.sites.iter().filter(|(_, site)| site.is_some_and(|site| site.kind.is_none())) {
            adventure["map"]["sites"][usize::from(cell.y)][usize::from(cell.x)]["site"] = json!("den");
        }
    });
    assert_ne!(twin.check_value(), play.game.check_value());
    assert_eq!(seen(&twin), seen(&play.game));
}

#[test]
fn the_enemies_that_the_map_shows_are_those_met() {
    let mut fights = 0;
    // A new player meets set battles first.
    for (seed, profile) in [None, Some(Profile::default()), None].into_iter().enumerate() {
        let scenario = Scenario { seed: format!("enemies/{seed}"), profile, ..Scenario::default() };
        let mut play = Play::from(scenario.start(&unopposed()).unwrap());
        while play.game.is_under_way() {
            let shown = play.view().map.map(|map| (map.enemies, map.sites)).filter(|_| play.torch() > 0);
            for (at, enemies) in shown
                .iter()
                .flat_map(|(enemies, sites)| enemies.iter().filter(|(at, _)| sites[*at].is_some_and(|site| site.open)))
            {
                let met: Vec<_> = play.clone().travel(*at).battle().fight.enemies.iter().map(|foe| foe.kind).collect();
                assert_eq!(&met, enemies, "seed {seed}: {at}");
                fights += 1;
            }
            play.act(onward(&play.game));
        }
    }
    assert!(fights > 60, "{fights}");
}

#[test]
fn a_way_by_a_site_can_be_walked_and_burns_a_torch_for_each_of_its_sites() {
    for seed in 0..40 {
        let start = entrance(&crate::hollows::empty_halls(), seed);
        let map = start.chart();
        let furthest = map.sites.size().cells().filter_map(|cell| map.way_by(cell)).max_by_key(Vec::len).unwrap();
        let mut play = Play::from(edited(&start.game, |adventure| adventure["torch"] = json!(99)));
        for &cell in &furthest {
            play.travel(cell);
        }
        assert_eq!((play.chart().at, play.torch()), (map.boss, 99 - furthest.len() as i32), "seed {seed}");
    }
}

#[test]
fn every_event_has_a_way_out_that_burns_no_torch_so_its_costs_in_torch_bind() {
    for event in shipped().events.values() {
        let burns = |choice: &Choice| choice.costs.iter().any(|cost| matches!(cost, Deed::Burn(_)));
        let is_free = |choice: &Choice| !burns(choice) && choice.needs().next().is_none();
        assert!(event.choices.iter().any(is_free), "{} would give its light away in the dark", event.id);
    }
}

fn darkening() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let rules = r#"{"darkness": {"hurt_percent": 100, "chance_lost": 0, "hurt_per_step": 3, "enemy_percent_per_step": 10}}"#;
        let midge = r#"[{"id": "midge", "health": 2, "attack": 0, "speed": 5, "behaviour": {"act": "dawdle"}}]"#;
        pinned_with(&[("rules.json", rules), ("enemies.json", midge)])
    });
    CONTENT.clone()
}

#[test]
fn the_dark_hurts_more_and_strengthens_enemies_more_with_each_new_site_but_never_kills() {
    let scenario = Scenario { torch: Some(1), health: Some(15), ..Scenario::default() };
    let mut play = Play::from(scenario.start(&darkening()).unwrap());
    let start = play.chart().at;
    let mut steps = Vec::new();
    for _ in 0..4 {
        let map = play.chart();
        let state = saved_state(&play.game);
        let is_duel = |cell: &Cell| {
            let place = &state["adventure"]["map"]["sites"][usize::from(cell.y)][usize::from(cell.x)];
            place["site"] == "duel" && map.sites[*cell].is_some_and(|site| site.open && !site.visited)
        };
        play.travel(map.sites.size().cells().find(is_duel).unwrap());
        let told =
            play.events.iter().find_map(|it| if let Event::Befell { changes } = it { Some(changes) } else { None });
        steps.push((told.cloned(), play.battle().fight.strength));
        play.stroll(Screen::Map);
    }
    let hurt = |health| Some(vec![Change::Hurt(health)]);
    assert_eq!(steps[..3], [(None, 100), (hurt(3), 110), (hurt(6), 120)]);
    assert!(steps[3].1 == 130 && play.game.is_under_way(), "{steps:?}");

    let health = play.health();
    assert_eq!(
        (play.act(Action::Travel { at: start }).health(), play.chart().gloom),
        (health, 3),
        "walking back is free"
    );
    let mut play = Play::from(edited(&play.game, |adventure| adventure["explorer"]["health"] = json!(50)));
    assert_eq!(play.stroll(Screen::Camp).chart().gloom, 0, "each level begins anew");
}
