//! The order and the arithmetic of a settlement.

use integration::*;
use rules::{Action, EndReason, Refusal};

#[test]
fn a_settlement_runs_in_seven_steps() {
    let mut play = Scene::on("a * r * ^g * a * a\n@ . . . . . . . .").bag(&["dart", "tonic"]).start();
    play.use_item(0).use_item(1).flag(6, 0).dig(3, 0).dig(2, 0).dig(4, 0).flag(1, 0).settle();
    let steps: [&[&str]; 7] = [
        &["control hole"],
        &["shard coin", "terrain lava"],
        &["item tonic"],
        &["terrain lava", "stir hole", "backlash"],
        &["boon rumble", "item dart"],
        &["strike", "move thump"],
        &["status singed"],
    ];
    let mut causes = play.causes();
    causes.retain(|cause| cause != "status cowed");
    assert_eq!(causes, steps.concat());
}

#[test]
fn mistakes_are_not_free_on_the_killing_round() {
    let mut play = Scene::on("r * a\n@ . .").against(&["midge"]).bag(&["dart"]).start();
    assert_eq!(play.use_item(0).dig(0, 0).dig(1, 0).settle().health(), 40);
    assert_eq!(play.view().record.battles_won, 1);
}

#[test]
fn whoever_goes_first_can_end_it_first() {
    let scene = Scene::on(CORRIDOR).against(&["midge"]).health(10);
    assert_eq!(scene.start().settle().health(), 10);
    assert_eq!(scene.enemies_first().start().settle().view().ending, Some(EndReason::Died));
}

#[test]
fn spare_damage_carries_on_from_the_chosen_target() {
    let mut play = Scene::on(CORRIDOR).against(&["dummy", "midge"]).start();
    assert_eq!(play.act(Action::Target { enemy: 1 }).ap(), 8);
    play.settle();
    assert_eq!((play.enemy(0).health, play.enemy(1).health, play.health()), (98, 0, 40));
    assert_eq!(play.refusal(&[Action::Target { enemy: 1 }]), Refusal::NoSuchEnemy);
}

#[test]
fn block_is_spent_across_all_the_blows_of_a_settlement() {
    let mut play = Scene::on("B * a\n@ . .").against(&["dummy", "dummy"]).start();
    assert_eq!(play.dig(0, 0).settle().health(), 50 - (20 - 12));
}

#[test]
fn control_is_capped() {
    let mut play = Scene::on(CORRIDOR).start();
    assert_eq!(play.flag(1, 0).flag(1, 2).flag(3, 0).flag(3, 2).settle().health(), 50 - 4);
}

#[test]
fn enemies_enrage_more_each_round_from_the_sixth_and_bosses_later() {
    let losses = |scene: Scene, rounds| {
        let mut play = scene.against(&["snail"]).start();
        (0..rounds).map(|_| play.health() - play.settle().health()).collect::<Vec<_>>()
    };
    assert_eq!(losses(Scene::at("duel"), 8), [0, 0, 0, 0, 0, 3, 5, 7]);
    assert_eq!(losses(Scene::at("last_duel"), 10), [0, 0, 0, 0, 0, 0, 0, 0, 3, 5]);
}

#[test]
fn initiative_is_50_percent_and_4_for_each_point_of_speed_within_20_and_85() {
    let chance = |scene: Scene| {
        let play = scene.start();
        play.battle().fight.first_chance(play.game.content(), play.view().explorer)
    };
    let against = |enemies| Scene::on(CORRIDOR).against(enemies);
    assert_eq!(chance(against(&["snail"])), 70);
    assert_eq!(chance(against(&["snail", "dummy"])), 50);
    assert_eq!(chance(against(&["hare"])), 20);
    let swift = pinned_with(&[("explorers.json", r#"[{"id": "tester", "health": 50, "attack": 5, "speed": 99}]"#)]);
    assert_eq!(chance(against(&["dummy"]).tables(swift)), 85);
}

#[test]
fn initiative_is_drawn_with_that_chance_and_never_won_in_the_dark() {
    let firsts = |torch| {
        let scene =
            |seed| Scene::dealt(seed).against(&["snail"]).with(|set| (set.explorer_first, set.torch) = (None, torch));
        (0..300).filter(|&seed| scene(seed).start().battle().fight.explorer_first).count()
    };
    assert!((180..=240).contains(&firsts(None)));
    assert_eq!(firsts(Some(0)), 0);
}

#[test]
fn last_ap_last_safe_cell_last_enemy_and_lethal_damage_give_exactly_one_outcome() {
    for (health, won) in [(10, false), (11, true)] {
        let mut play = Scene::on("* @ A\n* . .").against(&["midge"]).health(health).start();
        play.flag(0, 1).unflag(0, 1).flag(0, 1).unflag(0, 1).flag(0, 1).unflag(0, 1).dig(0, 0).dig(2, 0);
        assert_eq!((play.count("round_ended"), play.count("swept")), (1, 1));
        play.settle();
        assert_eq!((play.count("battle_ended"), play.count("round_started"), play.count("board_dealt")), (1, 0, 0));
        assert_eq!(play.count("adventure_ended"), usize::from(!won));
        assert_eq!(play.view().record.battles_won, u32::from(won));
    }
}

#[test]
fn nothing_ticks_after_the_last_enemy_falls() {
    let taint = r#"[{"id": "tonic", "use_timing": "settlement", "price": 1,
                     "effects": [{"status": {"to": "self", "id": "singed", "stacks": 1}}]}]"#;
    let scene = Scene::on(CORRIDOR).tables(pinned_with(&[("items.json", taint)])).bag(&["tonic"]).health(1);
    assert_eq!(scene.clone().against(&["post"]).start().use_item(0).settle().health(), 0);
    assert_eq!(scene.against(&["midge"]).start().use_item(0).settle().health(), 1);
}

#[test]
fn an_enemy_that_fells_itself_lands_no_blow() {
    let burst = r#"[{"id": "thump", "effects": [{"damage": {"to": "self", "amount": 999}}, {"blow": 100}]}]"#;
    let mut play =
        Scene::on(CORRIDOR).tables(pinned_with(&[("moves.json", burst)])).against(&["post", "dummy"]).start();
    assert_eq!((play.settle().enemy(1).health, play.health()), (0, 50));
}

#[test]
fn no_relic_acts_for_an_explorer_whom_another_has_killed() {
    let relics = r#"[
        {"id": "thorn", "price": 1,
         "hooks": [{"on": "settlement", "effects": [{"damage": {"to": "self", "amount": 1}}]}]},
        {"id": "purse", "price": 1, "hooks": [{"on": "settlement", "effects": [{"gold": 1}]}]}
    ]"#;
    let scene = Scene::on(CORRIDOR).tables(pinned_with(&[("relics.json", relics)])).relics(&["thorn", "purse"]);
    assert_eq!(scene.health(1).start().settle().causes(), ["relic thorn"]);
}
