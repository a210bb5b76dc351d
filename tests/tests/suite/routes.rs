//! Each route plants its own sites, tells its own story and ends in its own boss.

use std::collections::BTreeSet;

use integration::*;
use rules::content::{Deed, Enemy, EnemyRank, Fact, Id, Route, Venue};
use rules::view::Screen;
use rules::{Action, Game, Scenario, Subject};
use serde_json::json;

/// An open choice that takes a step along the route.
fn step_along(game: &Game, route: Id<Route>) -> Option<Action> {
    let choices = game.view()?.encounter?.choices;
    let mut steps =
        (0..).zip(choices).filter(|(_, it)| it.unmet.is_empty() && it.terms.success.contains(&Deed::Follow(route)));
    steps.next().map(|(choice, _)| choose(choice))
}

/// A whole adventure that takes the route's steps, up to a number, and shows each state to `watch`.
pub fn following(route: Id<Route>, steps: i32, seed: &str, mut watch: impl FnMut(&Play)) -> Play {
    let scenario = Scenario { seed: seed.into(), gold: 500, ..Scenario::default() };
    let mut play = Play::from(scenario.start(&unopposed()).unwrap());
    while play.game.is_under_way() {
        let taken = play.view().route.map_or(0, |(_, taken)| taken);
        let strays = |&action: &Action| play.clone().act(action).view().route == play.view().route;
        let action = match play.view().screen {
            Screen::Encounter => step_along(&play.game, route).filter(|_| taken < steps).unwrap_or_else(|| {
                play.game.legal().into_iter().filter(|it| matches!(it, Action::Choose { .. })).rfind(strays).unwrap()
            }),
            _ => onward(&play.game),
        };
        watch(play.act(action));
    }
    play
}

fn last_boss(play: &Play) -> Option<Vec<Id<Enemy>>> {
    let view = play.view();
    let fight = view.battle?.fight;
    (fight.rank == EnemyRank::Boss && view.level == 4 && play.count("battle_started") > 0)
        .then(|| fight.enemies.iter().map(|foe| foe.kind).collect())
}

#[test]
fn a_route_has_a_story_on_the_way_of_each_later_level_and_brings_its_boss_to_one_who_follows_it() {
    let content = unopposed();
    let (mut stories, mut bosses) = (BTreeSet::new(), BTreeSet::new());
    for route in content.routes.values() {
        let own = route.last_boss.as_ref().unwrap();
        for steps in [own.steps, own.steps - 1] {
            let (mut told, mut boss) = (BTreeSet::new(), None);
            following(route.id, steps, route.id.as_str(), |play| {
                if let Some(Subject::Event(event)) = play.view().encounter.map(|encounter| encounter.subject) {
                    told.extend((content[event].at == Venue::Route).then_some((play.view().level, event)));
                }
                boss = last_boss(play).or(boss.take());
            });
            assert_eq!(told.iter().map(|(level, _)| *level).collect::<Vec<_>>(), [2, 3, 4], "{}", route.id);
            assert_eq!(boss.unwrap() == own.enemies, steps == own.steps, "{} at {steps} steps", route.id);
            stories.extend(told);
        }
        bosses.insert(&own.enemies);
    }
    assert_eq!((stories.len(), bosses.len()), (9, 3));
}

#[test]
fn a_route_plants_its_own_sites_and_no_others_as_it_is_chosen() {
    let content = unopposed();
    let (mut maps, mut beside) = (0, 0);
    for seed in 0..60 {
        let scenario = Scenario { seed: seed.to_string(), site: Some(id("boss")), won: true, ..Scenario::default() };
        let mut at_the_doors = Play::from(scenario.start(&content).unwrap());
        at_the_doors.stroll(Screen::Camp).act(Action::Leave);
        assert!(at_the_doors.game.profile().codex.contains(&Fact::Event(id("three_doors"))));
        for route in content.routes.values() {
            let mut play = at_the_doors.clone();
            let map = play.act(step_along(&play.game, route.id).unwrap()).chart();
            let kind = |cell| map.sites[cell].and_then(|site| site.kind);
            assert!(
                map.way_to(map.boss).unwrap().into_iter().any(|cell| kind(cell) == route.on_the_way),
                "seed {seed}"
            );
            let shown: Vec<_> = map.sites.size().cells().filter_map(kind).collect();
            let others = content.routes.values().filter(|other| other.id != route.id);
            assert!(others.flat_map(|it| it.on_the_way.iter().chain(&it.sites)).all(|site| !shown.contains(site)));
            maps += 1;
            beside += u32::from(route.sites.iter().all(|site| shown.contains(site)));
        }
    }
    println!("{beside} of {maps} maps have room for the route's other site.");
    assert!(100 * beside >= 90 * maps, "{beside} of {maps}");
}

#[test]
fn a_routes_boss_is_named_on_the_last_levels_map_and_on_no_other() {
    for (level, is_its_own) in [(3, false), (4, true)] {
        let game = Scenario { level, ..Scenario::default() }.start(&shipped()).unwrap();
        let map =
            edited(&game, |adventure| adventure["tale"]["routes"] = json!({"egg": 3, "lamp": 1})).chart().unwrap();
        assert_eq!(map.enemies.contains(&(map.boss, vec![id("first_mother")])), is_its_own);
    }
}
