//! What a front end is told, so that it prompts the player truly.

use integration::*;
use rules::Action;
use rules::prompts::{self, Prompt, WayOut};
use rules::wording::{RelicCount, relic_counts};

#[test]
fn a_stop_banks_the_ap_that_fits_and_what_relics_add() {
    let banked = |scene: Scene| scene.start().dig(0, 0).dig(2, 0).game.rap_from_stop();
    assert_eq!([0, 5, 8].map(|rap| banked(Scene::on(CORRIDOR).rap(rap))), [6, 3, 0]);
    let relic = r#"[{"id": "glass", "price": 1, "hooks": [{"on": "stop", "effects": [{"board": {"rap": 1}}]}]}]"#;
    let scene = Scene::on(CORRIDOR).tables(pinned_with(&[("relics.json", relic)])).relics(&["glass"]);
    assert_eq!([0, 5].map(|rap| banked(scene.clone().rap(rap))), [7, 3]);
}

#[test]
fn the_item_window_is_skipped_only_with_nothing_to_decide() {
    let skips = |scene: Scene| prompts::skips_item_window(&scene.start().act(Action::Stop).game);
    let scene = || Scene::on(CORRIDOR).bag(&[]);
    assert!(!prompts::skips_item_window(&scene().start().game), "still digging");
    assert!(skips(scene()) && skips(scene().bag(&["probe"])));
    assert!(!skips(scene().bag(&["dart"])), "an item to choose");
    assert!(!skips(scene().bag(&["probe"; 7])), "an item to swap");
    assert!(!skips(scene().health(10)), "a lethal clash");
}

#[test]
fn the_torch_is_out_at_zero() {
    let is_out = |torch| prompts::torch_is_out(&Scene::on(CORRIDOR).with(|it| it.torch = Some(torch)).start().game);
    assert_eq!([0, 5].map(is_out), [true, false]);
}

const COIN_TOSS: &str = "* @ a";

fn ways_out(play: &Play) -> Vec<WayOut> {
    match prompts::prompt(&play.game) {
        Some(Prompt::Stuck(ways)) => ways,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_advice_on_a_refresh_follows_the_pool_and_the_flags() {
    let scene = |rap| Scene::on(COIN_TOSS).bag(&[]).rap(rap);
    assert_eq!(ways_out(&scene(0).start()), [WayOut::Risk, WayOut::SaveUp]);
    assert_eq!(ways_out(&scene(8).start()), [WayOut::Risk, WayOut::Refresh]);
    assert_eq!(ways_out(scene(8).start().flag(0, 0)), [WayOut::Risk, WayOut::JudgeFlags]);
}

#[test]
fn ending_the_round_is_not_advised_if_it_kills_and_is_all_the_advice_if_it_wins() {
    assert_eq!(ways_out(&Scene::on(COIN_TOSS).bag(&[]).health(1).start()), [WayOut::Risk]);
    let relic = r#"[{"id": "maul", "price": 1, "modifiers": [{"quantity": "attack", "add": 100}]}]"#;
    let scene = Scene::on(COIN_TOSS).tables(pinned_with(&[("relics.json", relic)])).relics(&["maul"]);
    assert_eq!(ways_out(&scene.start()), [WayOut::Win]);
}

#[test]
fn a_tool_is_advised_only_if_one_could_help() {
    let advised = |bag| ways_out(&Scene::on(COIN_TOSS).bag(&[bag]).start()).contains(&WayOut::Tool);
    assert_eq!(["probe", "talisman", "glim", "dart"].map(advised), [true, false, false, false]);
}

#[test]
fn a_risk_is_advised_only_if_there_is_one_to_take() {
    assert_eq!(ways_out(&Scene::on("@ * a").bag(&[]).start()), [WayOut::BreakThrough, WayOut::SaveUp]);
}

#[test]
fn flags_are_advised_before_the_last_dig_only_if_one_can_be_placed() {
    let mut play = Scene::on(". * . a\n. @ . .").bag(&[]).start();
    assert_eq!(prompts::prompt(&play.game), Some(Prompt::LastCell { can_flag_first: true }));
    assert_eq!(prompts::prompt(&play.flag(1, 0).game), Some(Prompt::LastCell { can_flag_first: false }));
}

#[test]
fn the_advice_on_items_follows_what_can_be_used() {
    let mut play = Scene::on(CORRIDOR).bag(&["dart"; 7]).start();
    assert_eq!(prompts::prompt(&play.act(Action::Stop).game), Some(Prompt::Overflow { can_use: true }));
    assert_eq!(prompts::prompt(&play.use_item(0).game), Some(Prompt::ChooseItems));
    assert_eq!(play.settle().count("left_behind"), 0);
    let stopped = |bag: &[&str]| prompts::prompt(&Scene::on(CORRIDOR).bag(bag).start().act(Action::Stop).game);
    assert_eq!(stopped(&["probe"; 7]), Some(Prompt::Overflow { can_use: false }));
    assert_eq!(stopped(&["probe"]), Some(Prompt::Clash));
}

#[test]
fn a_relics_count_climbs_and_starts_again_as_it_acts() {
    let mut play = Scene::on(CORRIDOR).relics(&["abacus", "rampart"]).start();
    let counts = |play: &Play, relic| relic_counts(play.game.content(), play.view().explorer, id(relic));
    assert_eq!(counts(&play, "rampart"), []);
    assert_eq!(counts(&play, "abacus"), [RelicCount { count: 0, every: 2 }]);
    assert_eq!(counts(play.dig(0, 0), "abacus"), [RelicCount { count: 1, every: 2 }]);
    assert_eq!(counts(play.dig(2, 0), "abacus"), [RelicCount { count: 0, every: 2 }]);
    assert_eq!(play.count("relic_acted"), 1);
}

#[test]
fn free_flags_run_down_and_come_back_each_round() {
    let relic = r#"[{"id": "cord", "price": 1, "modifiers": [{"quantity": "free_flags", "add": 2}]}]"#;
    let mut play = Scene::on(CORRIDOR).tables(pinned_with(&[("relics.json", relic)])).relics(&["cord"]).start();
    let left = |play: &Play| play.battle().free_flags;
    assert_eq!([left(&play), left(play.flag(1, 0)), left(play.flag(3, 0)), left(play.settle())], [2, 1, 0, 2]);
    assert_eq!(left(&Scene::on(CORRIDOR).start()), 0);
}
