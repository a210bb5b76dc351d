//! Effects and triggers that act on the board, the hazards' twists, and fleeing.

use integration::*;
use rules::view::{Face, Screen};
use rules::{Action, Event, Known, Phase, Refusal};

fn with_tool(board: &str, effect: &str) -> Play {
    let item = format!(r#"[{{"id": "gadget", "use_timing": "dig", "price": 1, "effects": [{{"board": {effect}}}]}}]"#);
    Scene::on(board).tables(pinned_with(&[("items.json", &item)])).bag(&["gadget", "gadget"]).start()
}

fn with_hook(board: &str, trigger: &str) -> Play {
    let relic =
        format!(r#"[{{"id": "ear", "price": 1, "hooks": [{{"on": "{trigger}", "effects": [{{"gold": 1}}]}}]}}]"#);
    Scene::on(board).tables(pinned_with(&[("relics.json", &relic)])).relics(&["ear"]).start()
}

#[test]
fn excavating_opens_only_safe_cells_for_no_ap_and_can_sweep() {
    let mut play = with_tool(CORRIDOR, r#"{"excavate": 6}"#);
    assert_eq!((play.use_item(0).count("opened"), play.count("stirred"), play.ap()), (6, 0, 8));
    assert_eq!((play.use_item(0).count("swept"), play.count("round_ended"), play.battle().phase), (1, 1, Phase::Items));
}

#[test]
fn a_sealing_tool_flags_mines_that_the_settlement_then_controls() {
    let mut play = with_tool(CORRIDOR, r#"{"seal": 2}"#);
    assert_eq!(play.use_item(0).rows()[0], "?F????????");
    assert_eq!(play.settle().view().record.controls, 2);
}

#[test]
fn surveys_act_from_where_the_explorer_stands() {
    let mut play = with_tool(CORRIDOR, r#"{"survey": 1}"#);
    play.act(Action::Move { at: at(5, 1) }).use_item(0);
    let known = [3, 4, 5].map(|x| play.cell(x, 0).known);
    assert_eq!(known, [None, Some(Known::Safe), Some(Known::Mine)]);
    assert_eq!(play.refusal(&[Action::Use { slot: 0 }]), Refusal::NoEffect);

    let mut play = with_tool(CORRIDOR, r#"{"plumb": 9}"#);
    assert_eq!([play.use_item(0).cell(0, 2).known, play.cell(1, 2).known], [Some(Known::Safe), None]);
}

#[test]
fn a_shard_is_gilded_only_once() {
    let mut play = with_tool(CORRIDOR, r#"{"gild": 9}"#);
    assert_eq!(play.use_item(0).refusal(&[Action::Use { slot: 0 }]), Refusal::NoEffect);
    assert_eq!(play.dig(2, 2).settle().gold(), 2);
}

#[test]
fn sapping_leaves_enough_for_one_dig() {
    let moves = r#"[{"id": "thump", "effects": [{"blow": 100}, {"board": {"sap": 99}}]}]"#;
    assert_eq!(Scene::on(CORRIDOR).tables(pinned_with(&[("moves.json", moves)])).start().settle().ap(), 1);
}

#[test]
fn only_an_unproven_dig_is_a_gamble() {
    assert_eq!(with_hook("@ . a\n. . *", "gamble").dig(2, 0).count("relic_acted"), 1);
    assert_eq!(with_hook("@ . a *\n. . a a", "gamble").dig(2, 0).count("relic_acted"), 0);
}

#[test]
fn a_stirred_trap_lets_the_enemies_go_first_and_a_controlled_one_springs_on_them() {
    let scene = Scene::on(CORRIDOR).with(|scenario| scenario.hazard = Some(id("trap")));
    assert_eq!(scene.start().dig(1, 0).settle().causes(), ["stir trap", "move trip", "move thump", "strike"]);
    assert!(scene.start().flag(1, 0).settle().enemy(0).health < 95);
}

#[test]
fn a_stirred_avatar_joins_the_fight_while_there_is_room() {
    for (avatar, element) in [("lava_avatar", "fire"), ("ice_avatar", "frost")] {
        let scene = Scene::on(CORRIDOR).against(&["snail"]).with(|scenario| scenario.hazard = Some(id(avatar)));
        let mut play = scene.start();
        play.dig(1, 0).dig(3, 0).dig(5, 0).settle();
        assert_eq!((play.battle().fight.enemies.len(), play.enemy(2).kind), (3, id(avatar)));
        assert!(scene.start().flag(1, 0).settle().enemy(0).statuses.iter().any(|borne| borne.id == id(element)));
    }
}

#[test]
fn a_smoke_bomb_escapes_the_blows_but_not_the_ambush_and_pays_nothing() {
    let mut play = Scene::on(CORRIDOR).enemies_first().bag(&["smoke_bomb"]).start();
    assert_eq!(play.dig(1, 0).cell(1, 0).face, Face::Stirred);
    play.use_item(0).settle();
    assert!(play.events.iter().any(|event| matches!(event, Event::BattleEnded { won: false, fled: true, .. })));
    let view = play.view();
    assert_eq!((view.screen, view.hp, view.explorer.gold, view.record.battles_won), (Screen::Map, 40, 0, 0));
}

#[test]
fn there_is_no_fleeing_from_a_boss() {
    let mut play = Scene::at("last_duel").bag(&["smoke_bomb"]).start();
    assert_eq!(play.refusal(&[Action::Use { slot: 0 }]), Refusal::NoEscape);
}
