//! A board that is called guess-free is so in the game itself, under terrain and enemies' meddling.

use integration::*;
use mines::{Cell, Seen};
use rules::view::BattleView;
use rules::{Action, Phase};

/// A certain dig by one number or two, found without the game's solver.
fn certain_dig(battle: &BattleView) -> Option<Cell> {
    let mut cells = battle.position.cells.clone();
    loop {
        if let Some((cell, _)) = cells.iter().find(|&(cell, seen)| *seen == Seen::Safe && battle.approachable[cell]) {
            return Some(cell);
        }
        let around = |cell, wanted| cells.size().neighbours(cell).filter(|&next| cells[next] == wanted).collect();
        let demand = |(cell, seen): (Cell, &Seen)| {
            let Seen::Number(number) = *seen else { return None };
            let (covered, mines): (Vec<_>, Vec<_>) = (around(cell, Seen::Covered), around(cell, Seen::Mine));
            Some((covered, usize::from(number) - mines.len()))
        };
        let demands: Vec<_> = cells.iter().filter_map(demand).chain([(Vec::new(), 0)]).collect();
        let mut proved = Vec::new();
        for ((one, more), (other, fewer)) in demands.iter().flat_map(|a| demands.iter().map(move |b| (a, b))) {
            let only_one: Vec<_> = one.iter().filter(|cell| !other.contains(cell)).collect();
            if *more == fewer + only_one.len() {
                proved.extend(only_one.into_iter().map(|&cell| (cell, Seen::Mine)));
                proved.extend(other.iter().filter(|cell| !one.contains(cell)).map(|&cell| (cell, Seen::Safe)));
            }
        }
        if proved.is_empty() {
            return None;
        }
        proved.into_iter().for_each(|(cell, seen)| cells[cell] = seen);
    }
}

#[test]
fn a_simple_walker_finishes_just_the_boards_called_guess_free_while_rows_freeze() {
    let mut finished = [0, 0];
    for seed in 0..40 {
        let mut play = Scene::dealt(seed).level(2).against(&["chiller"]).relics(&["rampart"]).start();
        let guess_free = play.battle().guess_free;
        while let Some(at) = certain_dig(&play.battle()) {
            if play.act(Action::Dig { at }).battle().phase == Phase::Items && play.battle().safe_left > 0 {
                play.settle();
            }
        }
        assert_eq!(play.view().record.stirs, 0);
        assert_eq!(play.battle().safe_left == 0, guess_free, "seed {seed}");
        finished[usize::from(guess_free)] += 1;
    }
    assert!(finished.iter().all(|&boards| boards > 5), "{finished:?}");
}

#[test]
fn on_the_shipped_tables_a_guess_free_board_never_leaves_a_careful_player_stuck() {
    let mut checked = 0;
    for seed in 0..10 {
        wander(begun(&shipped(), &format!("labels/{seed}")), 0, |Step { after, .. }| {
            if after.view().unwrap().battle.is_some_and(|battle| battle.guess_free) {
                assert!(!after.is_stuck(), "seed {seed}");
                checked += 1;
            }
        });
    }
    assert!(checked > 1000);
}

#[test]
fn the_option_makes_every_board_guess_free() {
    let content = pinned_with(&[("rules.json", r#"{"levels": ["trial_2"]}"#)]);
    let gambles = |guess_free| {
        let is_gamble = |seed: &u32| {
            let mut play = Play::from(begun(&content, "first"));
            let options = serde_json::from_value(serde_json::json!({ "guess_free": guess_free })).unwrap();
            play.game.start(&seed.to_string(), options).unwrap();
            let row = play.view().map.unwrap().at.y;
            !play.act(Action::Travel { at: at(1, row) }).battle().guess_free
        };
        (0..40).filter(is_gamble).count()
    };
    assert!(gambles(false) > 0);
    assert_eq!(gambles(true), 0);
}

#[test]
fn the_option_can_be_set_in_a_battle_and_spares_the_board_that_is_dealt() {
    let content = pinned_with(&[
        ("rules.json", r#"{"levels": ["trial_2"], "rap": 1}"#),
        ("enemies.json", r#"[{"id": "midge", "health": 900, "attack": 1, "speed": 5, "behaviour": {"act": "thump"}}]"#),
    ]);
    let gambles = |guess_free| {
        let is_gamble = |seed: &u32| {
            let mut play = Play::from(begun(&content, &seed.to_string()));
            let row = play.view().map.unwrap().at.y;
            let dealt = play.act(Action::Travel { at: at(1, row) }).settle().rows();
            assert_eq!(play.act(Action::Aid { guess_free, unlimited_hints: false }).rows(), dealt);
            !play.act(Action::Refresh).battle().guess_free
        };
        (0..40).filter(is_gamble).count()
    };
    assert!(gambles(false) > 0);
    assert_eq!(gambles(true), 0);
}
