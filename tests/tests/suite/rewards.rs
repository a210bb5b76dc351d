//! Shards, boons, the bag and the clear reward.

use integration::*;
use mines::Terrain;
use rules::{Action, Refusal};

#[test]
fn shards_of_a_kind_merge_into_one_line_and_last_one_settlement() {
    let mut play = Scene::on(CORRIDOR).start();
    play.dig(0, 0).dig(2, 0).dig(4, 0).dig(0, 2).settle();
    assert_eq!(play.causes(), ["shard edge", "shard plate", "strike", "move thump"]);
    assert_eq!((play.enemy(0).health, play.health()), (100 - 8, 50 - 9));
    assert_eq!((play.settle().enemy(0).health, play.health()), (92 - 5, 41 - 10));
}

#[test]
fn shards_boons_and_stacks_are_capped() {
    let mut play = Scene::on("@ A B h h h z z z * a").against(&["dummy", "dummy"]).health(30).start();
    play.dig(1, 0).settle();
    assert_eq!(play.enemy(0).health, 100 - (5 + 10 + 2 * 2));
    assert_eq!(play.health(), 30 + 2 * 3 - (20 - 12));
}

#[test]
fn healing_stops_at_the_greatest_health() {
    assert_eq!(Scene::on(CORRIDOR).against(&["post"]).health(49).start().dig(4, 2).settle().health(), 50);
}

#[test]
fn a_mine_forfeits_its_reward() {
    let mut play = Scene::on("*k @ a").start();
    assert_eq!((play.dig(0, 0).cell(0, 0).gave, play.bag().len()), (None, 0));
}

#[test]
fn overflow_is_left_behind_unless_it_is_used_or_swapped_in() {
    let mut play = Scene::on(CORRIDOR).bag(&["tonic"; 6]).start();
    assert_eq!(play.dig(8, 2).bag().len(), 7);
    assert_eq!(play.refusal(&[Action::Swap { slot: 0, with: 1 }]), Refusal::BadSwap);
    assert_eq!(play.clone().settle().bag(), ["tonic"; 6]);
    assert_eq!(play.clone().use_item(6).settle().enemy(0).health, 100 - 8 - 5);
    assert_eq!(play.clone().use_item(0).settle().bag()[5], "dart");
    play.act(Action::Swap { slot: 6, with: 0 }).settle();
    assert_eq!((play.bag()[0].as_str(), play.bag().len(), play.count("left_behind")), ("dart", 6, 1));
}

#[test]
fn the_choice_of_an_item_can_be_taken_back() {
    let mut play = Scene::on(CORRIDOR).bag(&["dart"]).start();
    assert_eq!(play.use_item(0).act(Action::Keep { slot: 0 }).settle().bag(), ["dart"]);
}

#[test]
fn a_clear_counts_outside_the_caps_twice_if_flawless_and_doubles_the_blow_if_every_mine_is_controlled() {
    let scene = Scene::on("* @ A");
    let dealt = |play: &mut Play| 100 - play.dig(2, 0).settle().enemy(0).health;
    assert_eq!(dealt(scene.start().dig(0, 0)), 5 + 10 + 8);
    assert_eq!(dealt(&mut scene.start()), 5 + 10 + 16);
    assert_eq!(dealt(scene.start().flag(0, 0)), 2 * (5 + 10 + 16));
}

#[test]
fn a_mistake_in_an_earlier_round_spoils_a_flawless_clear() {
    let mut play = Scene::on("* @ A").start();
    assert_eq!(play.flag(2, 0).settle().dig(2, 0).settle().enemy(0).health, 100 - 5 - (5 + 10 + 8));
}

#[test]
fn a_relic_counts_its_occasions_across_rounds() {
    let mut play = Scene::on(CORRIDOR).relics(&["abacus"]).start();
    assert_eq!(play.dig(0, 0).settle().gold(), 0);
    assert_eq!(play.dig(2, 0).gold(), 0);
    assert_eq!(play.settle().gold(), 5);
}

#[test]
fn rewards_grow_richer_with_distance_and_in_fog() {
    for seed in 0..20 {
        let play = Scene::dealt(seed).level(2).start();
        let battle = play.battle();
        for (cell, view) in battle.cells.iter().filter(|(_, view)| !view.face.is_open()) {
            let extra = u8::from(view.terrain == Terrain::Fog) + u8::from(!battle.guess_free);
            assert_eq!(view.richness, ((cell.distance(battle.explorer) - 1) / 3 + extra).min(2), "seed {seed}, {cell}");
        }
    }
}
