//! The forecast that is shown while digging is what ending the round brings.

use std::collections::BTreeSet;
use std::sync::Arc;

use bots::{Bot, Style};
use integration::*;
use mines::Rng;
use rules::content::{Content, EnemyRank};
use rules::fight::{Cause, Rehearsal};
use rules::{Action, Event, Game, Known, Phase, Scenario};

use crate::hooks::every_word;

#[test]
fn it_includes_all_that_ending_the_round_sets_off() {
    let tables = pinned_with(&[("relics.json", include_str!("../../../data/editions/1/relics.json"))]);
    let mut play = Scene::on(CORRIDOR).tables(tables).relics(&["patient_hourglass"]).health(8).start();
    let forecast = play.game.forecast().unwrap();
    assert_eq!((forecast.health, forecast.verdict), (1, None));
    assert_eq!(play.settle().health(), 1);
}

#[test]
fn a_flag_that_the_game_has_shown_to_be_wrong_is_forecast_as_a_backlash() {
    let scene = Scene::on(". @ ? * ?").bag(&["talisman"]);
    let mut play = scene.start();
    assert_eq!(play.flag(2, 0).game.forecast().unwrap().health, 50 - 8, "it is taken to be right");
    assert_eq!(play.act(Action::Hint).cell(2, 0).known, Some(Known::Safe));
    assert_eq!(play.game.forecast().unwrap().health, 50 - 10 - 15);
    assert_eq!(play.clone().settle().health(), 50 - 10 - 15);
    assert_eq!(play.use_item(0).game.forecast().unwrap().health, 50 - 10, "a ward takes the backlash");
    assert_eq!(play.settle().health(), 50 - 10);
}

/// Ends the round on a copy, and compares. `None` if a flag was wrong that the game had not shown to be so.
fn checked_causes(game: &Game) -> Option<Vec<Cause>> {
    let (forecast, before) = (game.forecast()?, game.battle_view()?);
    let mut ended = Play::from(game.clone());
    let is_surprise = |event: &Event| matches!(*event, Event::Judged { at, right: false } if before.cells[at].known != Some(Known::Safe));
    if ended.settle().events.iter().any(is_surprise) {
        return None;
    }
    let seed = game.view()?.seed.to_owned();
    assert_eq!(forecast.lines, ended.lines(), "{seed}");
    assert_eq!(forecast.verdict.is_none(), ended.game.battle_view().is_some(), "{seed}");
    if let Some(after) = ended.game.battle_view() {
        assert_eq!(forecast.health, ended.health(), "{seed}");
        assert!(after.fight.enemies.iter().map(|foe| foe.health).eq(forecast.enemy_health.iter().copied()), "{seed}");
    }

    // A second try must not see what the first one did.
    let mut rehearsal = Rehearsal::new(game.content(), game.outlook()?);
    rehearsal.settle(|choices| choices.bag.iter_mut().for_each(|carried| carried.chosen = true));
    let rehearsed = rehearsal.settle(|_| {});
    assert_eq!((rehearsed.health, rehearsed.verdict), (forecast.health, forecast.verdict), "{seed}");
    assert!(rehearsed.enemies.iter().map(|foe| foe.health).eq(forecast.enemy_health), "{seed}");
    Some(forecast.lines.iter().map(|line| line.cause).collect())
}

/// Plays a battle with whims, and checks the forecast before every action of the digging. The first item is used at once.
fn play_checked(content: &Arc<Content>, scenario: &Scenario) -> Vec<Cause> {
    let mut game = scenario.start(content).unwrap();
    let (mut bot, mut rng) = (Bot::new(Style::Expert, "forecasts"), Rng::stream(&scenario.seed, "whims"));
    game.act(&[Action::Use { slot: 0 }]).ok();
    let (mut causes, mut checked) = (Vec::new(), 0);
    while let Some(phase) = game.battle_view().map(|battle| battle.phase) {
        if let Some(more) = (phase == Phase::Dig).then(|| checked_causes(&game)).flatten() {
            causes.extend(more);
            checked += 1;
        }
        let batch = if rng.chance(20) { Vec::from_iter(any_legal(&game, &mut rng)) } else { bot.choose(&game) };
        game.act(&batch).unwrap();
    }
    assert!(checked > 0, "{}", scenario.seed);
    causes
}

fn battles(name: impl ToString, site: &str) -> impl Iterator<Item = Scenario> {
    let (name, site) = (name.to_string(), Some(id(site)));
    (0..tries(4, 40)).map(move |run| Scenario {
        seed: format!("{name}/{run}"),
        level: 1 + run % 4,
        site,
        health: (run % 3 == 1).then_some(20),
        gold: 100,
        bag: Some(["oil_flask", "fire_flask", "sounding_hammer", "warding_chalk"].map(id).into()),
        ..Scenario::default()
    })
}

#[test]
fn it_holds_with_every_relic_alone_and_among_others() {
    let content = shipped();
    let all: Vec<_> = content.relics.keys().copied().collect();
    for &relic in &all {
        for (scenario, others) in battles(relic, "battle").zip([0, 6].into_iter().cycle()) {
            let mut rng = Rng::stream(&scenario.seed, "relics");
            let relics: BTreeSet<_> = (0..others).map(|_| *rng.pick(&all).unwrap()).chain([relic]).collect();
            play_checked(&content, &Scenario { relics: Vec::from_iter(relics), ..scenario });
        }
    }
}

#[test]
fn it_holds_with_every_item() {
    let content = shipped();
    for item in content.items.values() {
        let played = |scenario| play_checked(&content, &Scenario { bag: Some(vec![item.id; 2]), ..scenario });
        let causes: Vec<_> = battles(item.id, "battle").flat_map(played).collect();
        let is_tool = item.use_timing == rules::content::UseTiming::Dig;
        assert!(is_tool || causes.contains(&Cause::Item(item.id)), "{} was never in a forecast", item.id);
    }
}

#[test]
fn it_holds_against_every_boss() {
    let content = shipped();
    for boss in content.enemies.values().filter(|enemy| enemy.rank == EnemyRank::Boss) {
        for scenario in battles(boss.id, "boss") {
            let relics = vec![id("patient_hourglass"), id("troll_heart")];
            play_checked(&content, &Scenario { enemies: vec![boss.id], relics, ..scenario });
        }
    }
}

#[test]
fn it_holds_with_every_word_that_a_hook_can_use() {
    let content = every_word();
    let relics: Vec<_> = content.relics.keys().copied().filter(|&relic| !shipped().has(relic)).collect();
    for scenario in battles("words", "duel") {
        let (enemies, bag) = (vec![id("spiderling"); 3], Some(vec![id("fever_draught")]));
        let level = scenario.level.min(2);
        play_checked(&content, &Scenario { relics: relics.clone(), enemies, bag, level, ..scenario });
    }
}
