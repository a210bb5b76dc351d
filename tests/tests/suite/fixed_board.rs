//! Fixed rules 1 to 6.

use integration::*;
use rules::view::Face;
use rules::{Action, Refusal, Scenario};

#[test]
fn rule_1_a_round_gives_8_ap_and_dig_flag_and_unflag_cost_1_each() {
    let mut play = Scene::on(CORRIDOR).start();
    assert_eq!(play.ap(), 8);
    assert_eq!(play.dig(0, 0).ap(), 7);
    assert_eq!(play.flag(1, 0).ap(), 6);
    assert_eq!(play.unflag(1, 0).ap(), 5);
    assert_eq!(play.act(Action::Move { at: at(9, 1) }).ap(), 5);
    assert_eq!(play.settle().ap(), 8);
}

#[test]
fn rule_1_there_is_no_chord() {
    let mut play = Scene::on("* @ a").start();
    assert_eq!(play.flag(0, 0).refusal(&[dig(1, 0)]), Refusal::AlreadyOpen);
}

#[test]
fn rule_2_the_explorer_walks_over_opened_cells_only_and_an_opened_mine_is_one() {
    let mut play = Scene::on("@ * . a").start();
    assert_eq!(play.refusal(&[Action::Move { at: at(1, 0) }]), Refusal::NoWay);
    assert_eq!(play.refusal(&[Action::Move { at: at(2, 0) }]), Refusal::NoWay);
    assert_eq!(play.dig(1, 0).act(Action::Move { at: at(2, 0) }).battle().explorer, at(2, 0));
}

#[test]
fn rule_2_dig_flag_and_unflag_reach_only_the_8_neighbours() {
    let mut play = Scene::on(
        "S ? ? ? *
         ? ? ? ? ?
         ? ? @ ? ?
         ? ? ? ? ?
         ? ? ? ? ?",
    )
    .start();
    for cell in play.battle().cells.size().cells() {
        let near = cell.distance(at(2, 2)) == 1;
        assert_eq!(play.game.check(Action::Dig { at: cell }).is_ok(), near, "{cell}");
        assert_eq!(play.game.check(Action::Flag { at: cell }).is_ok(), near, "{cell}");
    }
    assert_eq!(play.refusal(&[unflag(0, 0)]), Refusal::OutOfReach);
}

#[test]
fn a_relic_may_bend_the_reach() {
    let play = Scene::on("@ * a a").relics(&["long_arm"]).start();
    assert_eq!(play.game.check(dig(2, 0)), Ok(()));
    assert_eq!(play.game.check(dig(3, 0)), Err(Refusal::OutOfReach));
}

#[test]
fn rule_3_a_board_starts_with_a_flooded_mine_free_3x3_that_pays_nothing() {
    for seed in 0..100 {
        let play = Scene::dealt(seed).start();
        let battle = play.battle();
        let size = battle.cells.size();
        assert_eq!(battle.cells[battle.explorer].face, Face::Number(0));
        assert_eq!(size.neighbours(battle.explorer).count(), 8);
        for (cell, view) in battle.cells.iter() {
            assert_eq!(view.gave, None);
            let flooded = size.neighbours(cell).all(|next| matches!(battle.cells[next].face, Face::Number(_)));
            assert!(flooded || view.face != Face::Number(0), "seed {seed}, {cell}");
        }
        assert!(battle.haul.shards.is_empty() && battle.haul.boons.is_empty() && play.bag().is_empty());
    }
}

#[test]
fn rule_4_a_flood_is_free_and_every_cell_of_it_pays() {
    let mut play = Scene::on("@ a a a * a").start();
    assert_eq!(play.dig(1, 0).rows(), ["0001??"]);
    assert_eq!(play.ap(), 7);
    assert_eq!(play.battle().haul.shards[&id("edge")], 3);
}

#[test]
fn rule_4_every_safe_cell_is_dealt_a_reward() {
    for (seed, level) in (0..40).zip((1..=shipped().numbers.levels.len() as u32).cycle()) {
        let state = saved_state(&shipped_battle(seed, level));
        let tiles = state["adventure"]["stage"]["battle"]["board"]["tiles"].as_array().unwrap();
        for tile in tiles.iter().flat_map(|row| row.as_array().unwrap()) {
            assert_eq!(tile["reward"].is_null(), tile["cover"] == "opening", "seed {seed}: {tile}");
        }
    }
}

#[test]
fn rule_4_rewards_are_only_collected_until_the_settlement() {
    let mut play = Scene::on(CORRIDOR).against(&["post"]).health(20).start();
    play.dig(2, 2).dig(4, 2).dig(6, 2);
    assert_eq!((play.health(), play.gold(), play.battle().fight.statuses.len()), (20, 0, 0));
    assert_eq!(play.cell(2, 2).gave, Some(rules::Reward::Shard { id: id("coin"), count: 1 }));
    play.settle();
    assert_eq!((play.health(), play.gold(), play.battle().fight.statuses.len()), (23, 1, 1));
}

#[test]
fn rule_5_a_mine_does_not_wound_on_the_spot_but_ambushes_at_the_settlement() {
    let mut play = Scene::on(CORRIDOR).against(&["post"]).start();
    assert_eq!(play.dig(1, 0).health(), 50);
    assert_eq!(play.settle().health(), 40);
    assert_eq!(play.settle().health(), 40);
}

#[test]
fn rule_6_flags_are_unlimited_and_judged_at_the_settlement() {
    let mut play = Scene::on("a @ *\na a a").start();
    assert_eq!(play.flag(2, 0).flag(0, 0).flag(1, 1).rows(), ["F1F", "?F?"]);
    assert_eq!(play.settle().rows(), ["?1S", "???"]);
}

#[test]
fn rule_6_a_right_flag_weakens_the_enemies_once_per_mine() {
    let mut play = Scene::on(CORRIDOR).start();
    assert_eq!(play.flag(1, 0).settle().health(), 50 - 8);
    assert_eq!(play.settle().health(), 42 - 10);
    assert_eq!(play.unflag(1, 0).flag(1, 0).ap(), 6);
    assert_eq!(play.game.forecast().unwrap().health, 32 - 10);
    assert_eq!(play.settle().health(), 32 - 10);
}

#[test]
fn rule_6_a_right_flag_is_on_average_worth_more_than_one_point_of_block() {
    let battles = 300;
    let saved = (0..battles).map(|seed| {
        let mut play = Play::from(shipped_battle(seed, 1));
        let (battle, without) = (play.battle(), play.game.forecast().unwrap().health);
        let near = |&cell: &mines::Cell| !battle.cells[cell].face.is_open() && battle.approachable[cell];
        let at = battle.cells.size().cells().find(near).unwrap();
        // The forecast takes the flag to be right.
        play.act(Action::Flag { at }).game.forecast().unwrap().health - without
    });
    let saved: i32 = saved.sum();
    assert!(saved > battles, "{battles} flags saved {saved} health");
}

/// The first battle of a level, on the shipped tables.
fn shipped_battle(seed: i32, level: u32) -> rules::Game {
    let content = shipped();
    let site = Some(content[content.numbers.levels[level as usize - 1]].map.guard);
    Scenario { seed: seed.to_string(), level, site, ..Scenario::default() }.start(&content).unwrap()
}
