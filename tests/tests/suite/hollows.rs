//! The vault and the shortcut that the rock hides, and the draughts that prove them.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use integration::*;
use mines::Cell;
use rules::content::Fact;
use rules::view::{MapView, Screen};
use rules::{Action, Content, Event, Game, Profile, Refusal, Scenario};
use serde_json::json;

use crate::map::entrance;

/// The shipped maps, with nothing to stop for but the boss and the hollows. What a site is moves no rock.
pub fn empty_halls() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let mut tables = spelt_out(&shipped());
        for level in tables.get_mut("levels.json").unwrap().as_array_mut().unwrap() {
            let map = &mut level["map"];
            (map["guard"], map["before_boss"]) = (json!("passage"), json!("passage"));
            for list in ["guards", "features", "way", "filler"] {
                for entry in map[list].as_array_mut().unwrap() {
                    *(if entry.is_object() { &mut entry["then"] } else { entry }) = json!("passage");
                }
            }
        }
        Arc::new(load_tables(&tables).unwrap())
    });
    CONTENT.clone()
}

/// The vault and the shortcut, as the save has them.
fn hollows(play: &Play) -> (Option<Cell>, Option<Cell>) {
    let all = saved_state(&play.game)["adventure"]["map"]["hollows"].take();
    let find = |leads_on: bool| {
        let hollow = all.as_array()?.iter().find(|hollow| hollow["leads_to"].is_array() == leads_on)?;
        serde_json::from_value(hollow["at"].clone()).ok()
    };
    (find(false), find(true))
}

/// The rock that is hollow in every layout that gives the draughts on show, by trying them all.
fn certainly_hollow(map: &MapView) -> BTreeSet<Cell> {
    let draughts: Vec<_> = map.sites.iter().filter_map(|(at, site)| Some((at, (*site)?.draught?))).collect();
    let touch = |one: Cell, other: Cell| one.x.abs_diff(other.x) <= 1 && one.y.abs_diff(other.y) <= 1;
    let least_felt = |rock: Cell| draughts.iter().filter(|(at, _)| touch(*at, rock)).map(|(_, count)| *count).min();
    let rock: Vec<_> = map.rock.iter().map(|rock| rock.at).filter(|&at| least_felt(at) > Some(0)).collect();
    let mask = |at| rock.iter().enumerate().map(|(bit, &cell)| u32::from(touch(at, cell)) << bit).sum::<u32>();
    let sums: Vec<_> = draughts.iter().map(|&(at, count)| (mask(at), u32::from(count))).collect();
    let fits = |layout: &u32| sums.iter().all(|&(mask, count)| (layout & mask).count_ones() == count);
    let in_all = (0..1 << rock.len()).filter(fits).reduce(|one, other| one & other).expect("the draughts are true");
    rock.iter().enumerate().filter(|(bit, _)| in_all >> bit & 1 == 1).map(|(_, &cell)| cell).collect()
}

fn breach(at: Cell) -> Action {
    Action::Breach { at }
}

/// Walks the shortest way until a rock is proven hollow and within reach.
fn walk_until_proven(play: &mut Play, hollow: Cell) {
    while !(play.game.check(breach(hollow)).is_ok() && certainly_hollow(&play.chart()).contains(&hollow)) {
        play.act(onward(&play.game));
        assert_eq!(play.view().screen, Screen::Map, "seed {}: the boss came first", play.view().seed);
    }
}

#[test]
fn the_draughts_of_the_shortest_way_prove_every_hollow_and_nothing_else() {
    let maps = tries(2000, 20_000);
    let (mut vaults, mut shortcuts) = (0, 0);
    for seed in 0..maps {
        let mut play = entrance(&empty_halls(), seed);
        let ((vault, shortcut), map) = (hollows(&play), play.chart());
        for cell in map.way_to(map.boss).unwrap().into_iter().filter(|&cell| cell != map.boss) {
            play.travel(cell);
        }
        let (map, all) = (play.chart(), BTreeSet::from_iter(vault.into_iter().chain(shortcut)));
        assert_eq!(certainly_hollow(&map), all, "seed {seed}");
        assert_eq!(BTreeSet::from_iter(map.proven_hollows()), all, "seed {seed}");
        assert!(all.iter().all(|&at| play.game.check(breach(at)).is_ok()), "seed {seed}");
        vaults += u32::from(vault.is_some());
        shortcuts += u32::from(shortcut.is_some());
    }
    println!("Of {maps} maps, {vaults} have a vault and {shortcuts} a shortcut.");
    assert!(100 * vaults >= 90 * maps && 100 * shortcuts >= 50 * maps, "{vaults} and {shortcuts} of {maps}");
}

#[test]
fn a_shortcut_is_proven_in_time_to_save_torch() {
    let mut taken = 0;
    for seed in 0..300 {
        let mut play = entrance(&empty_halls(), seed);
        let (_, Some(shortcut)) = hollows(&play) else { continue };
        let left_at_the_boss = |play: &Play| play.clone().stroll(Screen::Battle).torch();
        let by_the_way = play.torch() - play.chart().way_to(play.chart().boss).unwrap().len() as i32;
        walk_until_proven(&mut play, shortcut);
        play.act(breach(shortcut));
        assert!(left_at_the_boss(&play) > by_the_way, "seed {seed}");
        taken += 1;
    }
    assert!(taken > 80, "{taken}");
}

/// Beside a vault that is proven.
fn at_a_vault(profile: Option<Profile>) -> (Play, Cell) {
    let start = |seed: u32| {
        let scenario = Scenario { seed: seed.to_string(), profile: profile.clone(), ..Scenario::default() };
        let play = Play::from(scenario.start(&empty_halls()).unwrap());
        hollows(&play).0.map(|vault| (play, vault))
    };
    let (mut play, vault) = (0..20).find_map(start).unwrap();
    walk_until_proven(&mut play, vault);
    (play, vault)
}

#[test]
fn breaking_into_a_vault_burns_torch_and_makes_it_a_site_that_pays() {
    let (mut play, vault) = at_a_vault(None);
    let (torch, cost) = (play.torch(), shipped()[play.view().biome].map.hollows.unwrap().torch);
    let unlock = rules::Unlock::Achievement(id("wall_tapper"));
    assert_eq!(
        play.act(breach(vault)).events,
        [Event::Breached { at: vault, hollow: true }, Event::Achieved { unlock }]
    );
    assert_eq!((play.torch(), play.refusal(&[breach(vault)])), (torch - cost, Refusal::CannotBreach));
    assert!(!certainly_hollow(&play.chart()).contains(&vault));
    let mut play = Play::from(edited(&play.game, |_| {}));
    assert!(play.travel(vault).view().offer.is_some_and(|offer| !offer.stock.is_empty()));
}

#[test]
fn solid_rock_burns_torch_once_and_rock_out_of_reach_or_without_light_is_refused() {
    let mut play = (0..20).map(|seed| entrance(&empty_halls(), seed)).max_by_key(|it| it.chart().rock.len()).unwrap();
    let ((vault, shortcut), map) = (hollows(&play), play.chart());
    for at in map.rock.iter().map(|rock| rock.at).chain([map.at, at(200, 0)]) {
        assert_eq!(play.refusal(&[breach(at)]), Refusal::CannotBreach, "no rock is beside an entrance");
    }
    for cell in map.way_to(map.boss).unwrap().into_iter().filter(|&cell| cell != map.boss) {
        play.travel(cell);
    }
    let is_solid = |&at: &Cell| play.game.legal().contains(&breach(at)) && ![vault, shortcut].contains(&Some(at));
    let (solid, torch) = (map.rock.iter().map(|rock| rock.at).find(is_solid).unwrap(), play.torch());
    let mut dark = Play::from(edited(&play.game, |adventure| adventure["torch"] = json!(0)));
    assert_eq!(dark.refusal(&[breach(solid)]), Refusal::NotEnoughTorch);
    assert_eq!(play.act(breach(solid)).events, [Event::Breached { at: solid, hollow: false }]);
    assert!(play.torch() < torch && play.chart().rock.iter().any(|rock| rock.at == solid && rock.solid));
    assert_eq!(play.refusal(&[breach(solid)]), Refusal::CannotBreach);
}

#[test]
fn a_crack_gives_a_hollow_away_only_to_a_player_who_has_never_broken_into_one() {
    let is_cracked = |(play, vault): &(Play, Cell)| play.chart().rock.iter().any(|it| it.at == *vault && it.cracked);
    let mut novice = at_a_vault(Some(Profile::default()));
    assert!(is_cracked(&novice) && !is_cracked(&at_a_vault(None)));
    let profile = novice.0.act(breach(novice.1)).game.profile().clone();
    assert!(profile.codex.contains(&Fact::Hollow) && !is_cracked(&at_a_vault(Some(profile))));
}

#[test]
fn nothing_but_a_draught_tells_of_a_hollow() {
    let mut alike = 0;
    for seed in 0..20 {
        let play = entrance(&shipped(), seed);
        let twin = edited(&play.game, |adventure| adventure["map"]["hollows"] = json!([]));
        if twin.chart().unwrap().sites[play.chart().at] == play.chart().sites[play.chart().at] {
            assert_eq!(seen(&twin), seen(&play.game), "seed {seed}");
            alike += u32::from(twin.check_value() != play.game.check_value());
        }
    }
    assert!(alike > 5, "{alike}");
}

#[test]
fn a_save_whose_hollows_are_not_each_in_rock_of_their_own_is_refused() {
    let (play, vault) = at_a_vault(None);
    let hollow = |at: Cell, leads_to: Option<Cell>| json!({"at": at, "site": "vault", "leads_to": leads_to});
    for (hollows, solid, loads) in [
        (json!([hollow(vault, None)]), json!([]), true),
        (json!([hollow(vault, None), hollow(vault, None)]), json!([]), false),
        (json!([hollow(vault, None)]), json!([vault]), false),
        (json!([hollow(play.chart().at, None)]), json!([]), false),
        (json!([hollow(vault, Some(at(200, 0)))]), json!([]), false),
        (json!([]), json!([[200, 0]]), false),
    ] {
        let mut state = saved_state(&play.game);
        (state["adventure"]["map"]["hollows"], state["adventure"]["map"]["solid"]) = (hollows, solid);
        assert_eq!(Game::from_save(empty_halls(), &resealed(&state)).is_ok(), loads, "{}", state["adventure"]["map"]);
    }
}
