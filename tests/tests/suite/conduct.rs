//! Behaviour trees.

use integration::*;

fn intents(enemy: &str, rounds: usize) -> Vec<String> {
    let mut play = Scene::on(CORRIDOR).against(&[enemy]).start();
    let round = |_| {
        let intent = play.enemy(0).intent.unwrap().to_string();
        assert!(play.settle().causes().contains(&format!("move {intent}")), "what is shown is what is done");
        intent
    };
    (0..rounds).map(round).collect()
}

#[test]
fn a_selector_takes_the_first_sequence_whose_conditions_hold() {
    assert_eq!(intents("dancer", 5), ["dawdle", "thump", "dawdle", "thump", "patch_up"]);
}

#[test]
fn a_tree_that_reaches_no_act_strikes() {
    assert_eq!(intents("ditherer", 4), ["thump", "dawdle", "thump", "dawdle"]);
}

#[test]
fn an_enraged_healer_strikes_instead() {
    assert_eq!(intents("quack", 7)[4..], ["patch_up", "thump", "thump"]);
}

#[test]
fn a_pick_follows_its_weights() {
    let thumps = |&seed: &i32| Scene::dealt(seed).against(&["dicer"]).start().enemy(0).intent == Some(id("thump"));
    assert!((270..=330).contains(&(0..400).filter(thumps).count()));
}

#[test]
fn the_summoned_join_while_there_is_room_and_act_from_the_next_round() {
    let mut play = Scene::on(CORRIDOR).against(&["caller"]).start();
    assert_eq!(play.settle().causes(), ["strike", "move call_posts"]);
    assert_eq!(play.enemy(1).intent, Some(id("dawdle")));
    play.settle().settle().settle().settle();
    assert_eq!(play.battle().fight.standing().count() as i32, pinned().numbers.max_enemies);
}
