//! Fixed rules 7 to 12.

use integration::*;
use rules::view::{Glint, Screen};
use rules::wording::Describe;
use rules::{Action, EndReason, Phase, Refusal, Reward};

#[test]
fn rule_7_a_round_ends_when_ap_runs_out_and_the_same_board_goes_on() {
    let mut play = Scene::on(CORRIDOR).start();
    play.dig(0, 0).dig(2, 0).dig(4, 0).dig(6, 0).dig(8, 0).dig(0, 2).dig(2, 2);
    assert_eq!(play.battle().phase, Phase::Dig);
    let rows = play.dig(4, 2).rows();
    assert_eq!((play.battle().phase, play.battle().rap), (Phase::Items, 0));
    assert_eq!(play.refusal(&[flag(3, 2)]), Refusal::DiggingOver);
    assert_eq!(play.settle().rows(), rows);
}

#[test]
fn rule_7_stopping_turns_the_ap_left_into_rap() {
    let mut play = Scene::on(CORRIDOR).start();
    play.dig(0, 0).dig(2, 0).dig(4, 0).act(Action::Stop);
    assert_eq!((play.battle().phase, play.ap(), play.battle().rap), (Phase::Items, 0, 5));
}

#[test]
fn rule_7_the_last_safe_cell_pays_the_clear_reward_forfeits_the_ap_and_brings_a_new_board() {
    let mut play = Scene::on("* @ g").start();
    play.dig(2, 0);
    assert_eq!((play.battle().phase, play.battle().rap, play.battle().board_index), (Phase::Items, 0, 0));
    assert!(play.settle().causes().contains(&"sweep".into()));
    assert_eq!((play.battle().board_index, play.rows().len(), play.ap()), (1, 8, 8));
}

#[test]
fn rule_8_a_full_pool_of_8_rap_buys_a_new_board_with_no_clear_reward() {
    assert_eq!(Scene::on(CORRIDOR).rap(7).start().refusal(&[Action::Refresh]), Refusal::NotEnoughRap);
    let mut play = Scene::on(CORRIDOR).rap(8).start();
    play.act(Action::Refresh);
    assert_eq!((play.battle().board_index, play.battle().rap, play.ap()), (1, 0, 8));
    assert_eq!(play.settle().causes(), ["strike", "move thump"]);
}

#[test]
fn rule_8_rap_is_never_a_combat_resource() {
    let lines = |rap| Scene::on(CORRIDOR).rap(rap).start().dig(0, 0).settle().lines();
    assert_eq!(lines(0), lines(8));
}

#[test]
fn rule_9_every_round_ends_with_an_item_window_and_then_one_settlement() {
    let mut play = Scene::on(CORRIDOR).bag(&["dart"]).start();
    assert_eq!(play.refusal(&[Action::Settle]), Refusal::StillDigging);
    assert_eq!(play.act(Action::Stop).use_item(0).enemy(0).health, 100);
    assert_eq!(play.act(Action::Settle).causes(), ["item dart", "strike", "move thump"]);
    assert_eq!(play.refusal(&[Action::Settle]), Refusal::StillDigging);
}

#[test]
fn rule_9_all_enemies_dead_wins_the_battle() {
    let mut play = Scene::on(CORRIDOR).against(&["midge", "midge"]).start();
    assert_eq!(play.settle().view().screen, Screen::Battle);
    assert_eq!(play.settle().view().screen, Screen::Map);
}

#[test]
fn rule_9_the_explorers_death_ends_the_adventure() {
    let mut play = Scene::on(CORRIDOR).health(10).start();
    assert_eq!(play.settle().view().ending, Some(EndReason::Died));
    assert_eq!(play.game.legal(), []);
}

#[test]
fn rule_10_timed_buffs_count_down_by_settlements() {
    let mut play = Scene::on(CORRIDOR).against(&["post"]).start();
    assert_eq!(play.dig(6, 2).settle().enemy(0).health, 100 - 7);
    assert_eq!(play.settle().enemy(0).health, 93 - 7);
    assert_eq!(play.settle().enemy(0).health, 86 - 5);
}

#[test]
fn rule_10_buffs_end_with_the_battle_but_the_bag_and_the_rap_last() {
    let mut play = Scene::on(CORRIDOR).against(&["midge"]).start();
    play.dig(6, 2).dig(8, 2).settle();
    next_battle(&mut play);
    assert_eq!(play.battle().fight.statuses, []);
    assert_eq!((play.bag(), play.battle().rap), (vec!["dart".into()], 6));
}

#[test]
fn rule_10_the_bag_turns_into_gold_as_the_level_ends() {
    let mut play = Scene::at("last_duel").bag(&["dart", "tonic"]).start();
    let gold = play.settle().gold();
    assert_eq!(play.act(Action::Leave).gold(), gold + (10 + 20) / 2);
    assert!(play.bag().is_empty());
}

#[test]
fn rule_11_difficulty_follows_level_depth_and_rank_and_never_the_battles_won() {
    let mut play = Scene::at("duel").level(2).relics(&["rampart"]).start();
    for _ in 0..12 {
        while play.view().battle.is_some() {
            play.settle();
        }
        let depth = next_battle(&mut play);
        let base = if play.battle().fight.rank == rules::content::EnemyRank::Elite { 150 } else { 100 };
        assert_eq!(play.battle().fight.strength, base + 3 * depth);
    }
    assert_eq!(Scene::at("hard_duel").against(&["dummy"]).start().enemy(0).health, 150);
}

#[test]
fn rule_12_a_chest_always_means_a_usable_item_and_nothing_else() {
    let mut play = Scene::on("k! * a! * h! * a\n@ . . . . . .").start();
    let content = pinned();
    let is_chest = |x| play.cell(x, 0).glint.unwrap().about(&content).icon == "ui.chest";
    assert_eq!([0, 2, 4].map(is_chest), [true, false, false]);
    assert_eq!(play.cell(0, 0).glint, Some(Glint::Chest));
    assert_eq!(play.dig(0, 0).cell(0, 0).gave, Some(Reward::Item { id: id("dart") }));
    assert_eq!(play.use_item(0).settle().enemy(0).health, 100 - 8 - 5);
}

/// Travels, shallowest site first, until a battle starts, and returns its depth.
fn next_battle(play: &mut Play) -> i32 {
    loop {
        let Some(map) = play.view().map else {
            play.act(onward(&play.game));
            continue;
        };
        let sites = map.sites.iter().filter_map(|(cell, site)| Some((cell, (*site)?)));
        let fresh = sites.filter(|(cell, site)| site.open && !site.visited && *cell != map.boss);
        let (at, site) = fresh.min_by_key(|(_, site)| site.depth).unwrap();
        if play.act(Action::Travel { at }).view().battle.is_some() {
            return site.depth.into();
        }
    }
}
