//! The map, offers, tokens and stairs.

use integration::*;
use mines::Cell;
use rules::content::Holds;
use rules::view::Screen;
use rules::{Action, EndReason, Options, Refusal, SEED_LIMIT, Scenario, Ware};
use serde_json::Value;

/// The cells that can be reached from `start`, going on only from those that are `passable`.
fn reached(sites: &[(Cell, String)], start: Cell, passable: impl Fn(Cell, &str) -> bool) -> Vec<Cell> {
    let mut found = vec![start];
    while let Some((next, _)) = sites.iter().find(|(cell, _)| {
        let beside = |from: &Cell| from.x.abs_diff(cell.x) + from.y.abs_diff(cell.y) == 1;
        let leads = |(from, site): &(Cell, String)| beside(from) && found.contains(from) && passable(*from, site);
        !found.contains(cell) && sites.iter().any(leads)
    }) {
        found.push(*next);
    }
    found
}

#[test]
fn every_map_is_connected_with_its_clues_in_reach_and_every_way_to_the_boss_meets_a_fight() {
    let content = crate::encounters::with_a_coded_door();
    let mut with_doors = 0;
    for (seed, level) in (0..2000).zip((1..=content.numbers.levels.len() as u32).cycle()) {
        let game = Scenario { seed: seed.to_string(), level, ..Scenario::default() }.start(&content).unwrap();
        let map = saved_state(&game)["adventure"]["map"].take();
        let cell = |value: &Value| serde_json::from_value::<Cell>(value.clone()).unwrap();
        let (entrance, boss) = (cell(&map["at"]), cell(&map["boss"]));
        let grid: mines::Grid<Value> = serde_json::from_value(map["sites"].clone()).unwrap();
        let sites: Vec<_> = grid.iter().filter_map(|(at, place)| Some((at, place["site"].as_str()?.into()))).collect();

        let all = reached(&sites, entrance, |at, _| at != boss);
        assert!(all.len() == sites.len() && all.contains(&boss), "seed {seed}");
        let peaceful = reached(&sites, entrance, |_, site| content.sites[&id(site)].fight.is_none());
        assert!(!peaceful.contains(&boss), "seed {seed}");

        let doors = sites.iter().filter(|(_, site)| content.sites[&id(site)].holds == Some(Holds::Door)).count();
        let mut clues: Vec<_> =
            all.iter().filter(|&&at| at != boss).filter_map(|&at| grid[at]["clue"].as_u64()).collect();
        clues.sort_unstable();
        assert_eq!(clues, if doors > 0 { &[0, 1][..] } else { &[] }, "seed {seed}");
        with_doors += doors;
    }
    assert!(with_doors > 1500, "only {with_doors} maps have a door");
}

#[test]
fn travel_goes_over_cleared_sites_only_and_each_site_pays_once() {
    let mut play = Play::from(begun(&pinned(), "map"));
    let map = play.view().map.unwrap();
    assert_eq!(play.refusal(&[Action::Travel { at: map.boss }]), Refusal::NoWay);
    assert_eq!(play.refusal(&[Action::Travel { at: at(200, 0) }]), Refusal::NoWay);
    let guard = Action::Travel { at: at(1, map.at.y) };
    assert_eq!(play.act(guard).settle().view().torch, 29);
    play.act(Action::Travel { at: map.at }).act(guard);
    assert_eq!((play.view().screen, play.view().torch, play.events.len()), (Screen::Map, 29, 1));
}

#[test]
fn a_ware_costs_its_price_and_is_sold_once() {
    let mut play = Scene::at("stall").gold(39).start();
    assert_eq!(play.act(Action::Take { ware: 0 }).gold(), 29);
    assert_eq!(play.bag(), ["dart"]);
    assert_eq!(play.refusal(&[Action::Take { ware: 0 }]), Refusal::NoSuchWare);
    assert_eq!(play.refusal(&[Action::Take { ware: 1 }]), Refusal::NotEnoughGold);
    assert_eq!(play.act(Action::Leave).view().screen, Screen::Map);
}

#[test]
fn a_full_bag_takes_no_item() {
    let mut play = Scene::at("stall").gold(99).bag(&["tonic"; 6]).start();
    assert_eq!(play.refusal(&[Action::Take { ware: 0 }]), Refusal::BagFull);
}

#[test]
fn no_relic_is_offered_twice_or_to_its_owner() {
    let play = Scene::at("stall").relics(&["abacus"]).start();
    let wares: Vec<_> = play.view().offer.unwrap().stock.iter().map(|stock| stock.ware).collect();
    assert_eq!(wares, [Ware::Item(id("dart")), Ware::Relic(id("long_arm"))]);
}

#[test]
fn the_boss_pays_its_tokens_as_it_falls_and_walking_out_pays_the_rest_once() {
    let mut play = Scene::at("last_duel").start();
    assert_eq!(play.settle().game.profile().tokens, 10);
    assert_eq!(play.act(Action::Take { ware: 0 }).view().screen, Screen::Stairs);
    assert_eq!(play.act(Action::WalkOut).view().ending, Some(EndReason::WalkedOut));
    assert_eq!(play.game.abandon(), Err(Refusal::NoAdventure));
    play.game.start("again", Options::default()).unwrap();
    assert_eq!((play.game.profile().tokens, play.game.profile().wins), (10 + 1 + 5, 1));
}

#[test]
fn starting_anew_pays_for_the_abandoned_adventure_but_a_bad_seed_abandons_nothing() {
    let mut play = Scene::at("duel").start();
    play.settle();
    for seed in [String::new(), "长".repeat(SEED_LIMIT + 1)] {
        assert_eq!(play.game.start(&seed, Options::default()), Err(Refusal::BadSeed));
    }
    assert_eq!((play.game.is_under_way(), play.game.profile().tokens), (true, 0));
    play.game.start("again", Options::default()).unwrap();
    assert_eq!((play.game.profile().tokens, play.game.profile().wins), (1, 0));
}

#[test]
fn the_stairs_give_a_rest_and_renew_the_hints_and_the_pool() {
    let mut play = Scene::at("last_duel").health(20).start();
    play.act(Action::Hint).settle().act(Action::Leave);
    assert_eq!(play.view().stairs.unwrap().rest, 10);
    let view = play.act(Action::PressOn).view();
    assert_eq!((view.level, view.hp, view.hints, view.explorer.rap), (2, 30, 3, 2));
}

#[test]
fn the_last_boss_ends_the_adventure() {
    let mut play = Scene::at("last_duel").level(2).start();
    assert_eq!(play.settle().act(Action::Leave).view().ending, Some(EndReason::Conquered));
    assert_eq!(play.game.profile().tokens, 10 + 1 + 50);
}
