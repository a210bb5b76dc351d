//! Knacks come, act, wear off and go.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use integration::*;
use rules::content::{Deed, Id, Knack, Quantity};
use rules::view::Screen;
use rules::{Action, Change, Content, Game, Scenario, Subject};
use serde_json::json;

const KNACKS: &str = r#"[
    {"id": "purse_proud", "kind": "state", "when": [{"gold_at_least": 500}], "modifiers": [{"quantity": "max_health", "add": 10}]},
    {"id": "owl_eyed", "kind": "state", "when": [{"exactly": {"of": "torch", "amount": 77}}], "modifiers": [{"quantity": "attack", "add": 7}]},
    {"id": "whetted", "kind": "preparation", "battles": 2, "modifiers": [{"quantity": "attack", "add": 3}],
     "hooks": [{"on": "battle_end", "effects": [{"gold": 100}]}]},
    {"id": "flushed", "kind": "preparation", "battles": 1},
    {"id": "spiky", "kind": "blessing", "hooks": [{"on": "settlement", "effects": [{"damage": {"to": "foe", "amount": 9}}]}]}
]"#;
const EVENTS: &str = r#"[{"id": "tutor", "weight": 1, "choices": [
    {"success": [{"knack": "whetted"}]}, {"success": [{"gold": 500}]}, {"costs": [{"pay": 1}]}
]}]"#;

fn tables() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let relics = r#"[{"id": "laurel", "price": 1, "hooks": [{"on": "battle_end", "effects": [{"deed": {"knack": "flushed"}}]}]}]"#;
        let sites = r#"[{"id": "stall", "holds": "event"}]"#;
        pinned_with(&[("knacks.json", KNACKS), ("events.json", EVENTS), ("relics.json", relics), ("sites.json", sites)])
    });
    CONTENT.clone()
}

fn tutor() -> Scene {
    Scene::at("stall").tables(tables()).with(|scenario| scenario.subject = Some(Subject::Event(id("tutor"))))
}

fn changes(play: &Play) -> Vec<Change> {
    play.view().encounter.unwrap().resolution.unwrap().changes.clone()
}

fn battles_left(play: &Play, knack: &str) -> Option<i32> {
    play.view().explorer.knacks.iter().find(|held| held.id == id(knack))?.battles
}

fn with_knacks(play: &Play, knacks: serde_json::Value) -> Play {
    Play::from(edited(&play.game, |adventure| adventure["explorer"]["knacks"] = knacks))
}

#[test]
fn a_knack_with_conditions_comes_and_goes_with_them_and_says_so() {
    let mut play = tutor().start();
    assert_eq!(changes(play.act(choose(1))).last(), Some(&Change::Grew(Deed::Knack(id("purse_proud")))));
    assert_eq!((play.health(), play.view().max_hp), (60, 60));
    let mut play = tutor().gold(500).start();
    assert_eq!(changes(play.act(choose(2))), [Change::Paid(1), Change::Shed(id("purse_proud"))]);
    assert_eq!((play.health(), play.view().max_hp), (50, 50));
}

#[test]
fn a_knack_that_the_step_into_a_fight_earns_counts_in_that_fight() {
    let scenario = Scenario { torch: Some(78), ..Scenario::default() };
    let mut play = Play::from(scenario.start(&tables()).unwrap());
    assert!(!play.has_knack("owl_eyed"));
    assert_eq!(play.enter("duel").game.forecast().unwrap().blow.attack, 12);
}

#[test]
fn a_preparation_lasts_its_battles_answers_the_end_of_the_last_and_survives_a_save() {
    let mut play = tutor().start();
    play.act(choose(0)).stroll(Screen::Map);
    let mut fights = Vec::new();
    for _ in 0..3 {
        let before = play.enter("duel").game.check_value();
        play = Play::from(Game::from_save(tables(), play.game.to_save().as_bytes()).unwrap());
        assert_eq!(play.game.check_value(), before);
        let attack = play.view().explorer.quantity(&tables(), Quantity::Attack);
        fights.push((battles_left(&play, "whetted"), attack, play.settle().gold() / 100));
        play.stroll(Screen::Map);
    }
    assert_eq!(fights, [(Some(2), 8, 1), (Some(1), 8, 2), (None, 5, 2)]);
}

#[test]
fn a_preparation_that_is_given_again_lasts_anew_and_counts_once() {
    let mut play = with_knacks(&tutor().start(), json!([{"id": "whetted", "battles": 1}]));
    assert_eq!((battles_left(play.act(choose(0)), "whetted"), play.view().explorer.knacks.len()), (Some(2), 1));
}

#[test]
fn fleeing_wears_a_preparation_too() {
    let escape = shipped().items.values().find(|item| format!("{:?}", item.effects).contains("Flee")).unwrap().id;
    let start = Scene::on(CORRIDOR).tables(tables()).bag(&[escape.as_str()]).start();
    let mut play = with_knacks(&start, json!([{"id": "whetted", "battles": 2}]));
    play.use_item(0).settle();
    assert_eq!((play.view().record.battles_fled, battles_left(&play, "whetted")), (1, Some(1)));
}

#[test]
fn a_knack_that_a_battles_end_gives_is_not_worn_by_that_battle() {
    let mut play = Scene::on(CORRIDOR).tables(tables()).against(&["midge"]).relics(&["laurel"]).start();
    assert_eq!(battles_left(play.settle(), "flushed"), Some(1));
}

#[test]
fn a_knacks_hook_is_a_line_of_the_forecast_and_of_the_settlement() {
    let mut play = with_knacks(&Scene::on(CORRIDOR).tables(tables()).start(), json!([{"id": "spiky"}]));
    let forecast = play.act(Action::Stop).game.forecast().unwrap();
    assert_eq!((play.settle().lines(), play.enemy(0).health), (forecast.lines, 100 - 9 - 5));
}

#[test]
fn a_save_with_a_knack_twice_or_an_unknown_one_is_refused() {
    for knacks in [
        json!([{"id": "spiky"}, {"id": "spiky"}]),
        json!([{"id": "nobodys"}]),
        json!([{"id": "whetted", "battles": -1}]),
    ] {
        let mut state = saved_state(&tutor().start().game);
        state["adventure"]["explorer"]["knacks"] = knacks.clone();
        assert!(Game::from_save(tables(), &resealed(&state)).is_err(), "{knacks}");
    }
}

#[test]
fn no_knack_comes_into_a_trial() {
    let content = shipped();
    let deepest = content.trials.values().max_by_key(|trial| trial.level).unwrap();
    assert!(deepest.level > 1);
    assert_eq!(Game::of_trial(&content, deepest.id).unwrap().view().unwrap().explorer.knacks, []);
}

#[test]
fn every_shipped_knack_changes_a_quantity_or_a_battle() {
    let content = shipped();
    let hooked = content.knacks.values().filter(|knack| !knack.hooks.is_empty());
    let mut idle: BTreeSet<_> = hooked.map(|knack| knack.id).collect();
    assert!(
        content.knacks.values().all(|knack| idle.contains(&knack.id) || knack.modifiers.iter().any(|it| it.add != 0))
    );
    for seed in 0..12 {
        let site = ["battle", "boss"][seed % 2];
        let scenario = Scenario { seed: seed.to_string(), site: Some(id("merchant")), ..Scenario::default() };
        let mut start = Play::from(scenario.start(&content).unwrap());
        let map = start.stroll(Screen::Map).chart();
        let start = edited(&start.game, |adventure| {
            adventure["map"]["sites"][usize::from(map.boss.y)][usize::from(map.boss.x)]["site"] = json!(site);
            adventure["explorer"]["health"] = json!(15);
        });
        let without = fought(&start, map.boss, None);
        idle.retain(|&knack| fought(&start, map.boss, Some(knack)) == without);
    }
    assert_eq!(idle, BTreeSet::new());
}

/// All that the expert's battle tells, and the health that it leaves. The knack is held whatever its conditions say.
fn fought(start: &Game, at: mines::Cell, knack: Option<Id<Knack>>) -> String {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let mut content = Content::clone(&shipped());
        content.knacks.values_mut().for_each(|knack| knack.when.clear());
        Arc::new(content)
    });
    let mut state = saved_state(start);
    state["adventure"]["explorer"]["knacks"] = knack.iter().map(|knack| json!({"id": knack})).collect();
    let mut game = Game::from_save(CONTENT.clone(), &resealed(&state)).unwrap();
    let (mut bot, mut told) =
        (bots::Bot::new(bots::Style::Expert, "knacks"), game.act(&[Action::Travel { at }]).unwrap());
    while game.outlook().is_some() {
        told.extend(game.act(&bot.choose(&game)).unwrap());
    }
    format!("{told:?} {}", game.view().unwrap().hp)
}
