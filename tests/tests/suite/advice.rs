//! Hints, post-mortems and the other help that the board gives.

use integration::*;
use rules::{Action, Advice, Event, Known, Mistake, Refusal};

/// The 1 on the left has room for one mine only, and the numbers then prove all the rest.
const PROVABLE: &str = ". * . a
                        . @ . a";
const COIN_TOSS: &str = "* @ a";

#[test]
fn a_hint_is_free_points_at_a_certain_cell_and_gives_its_clues() {
    let mut play = Scene::on(PROVABLE).start();
    play.act(Action::Hint);
    let [Advice::Hint(proof)] = play.battle().advice else { panic!("{:?}", play.events) };
    assert_eq!((proof.cell, proof.mine, proof.clues.len()), (at(1, 0), true, 1));
    assert_eq!((play.cell(1, 0).known, play.ap(), play.view().hints), (Some(Known::Mine), 8, 2));
}

#[test]
fn hints_run_out() {
    let mut play = Scene::dealt("hints").start();
    play.act(Action::Hint).act(Action::Hint).act(Action::Hint);
    assert_eq!(play.refusal(&[Action::Hint]), Refusal::NoHints);
}

#[test]
fn the_game_says_when_no_certain_move_remains_and_spends_no_hint_then() {
    assert!(!Scene::on(PROVABLE).start().game.is_stuck());
    let mut play = Scene::on(COIN_TOSS).start();
    assert!(play.game.is_stuck() && !play.battle().guess_free);
    assert_eq!(play.refusal(&[Action::Hint]), Refusal::NothingToProve);
    assert!(!play.dig(2, 0).game.is_stuck());
}

#[test]
fn a_certain_cell_that_cannot_be_reached_is_no_move() {
    assert!(Scene::on("@ S a").start().game.is_stuck());
    assert!(!Scene::on("@ S a").relics(&["long_arm"]).start().game.is_stuck());
}

#[test]
fn a_post_mortem_shows_the_proof_that_was_missed() {
    let mut play = Scene::on(PROVABLE).start();
    assert!(matches!(play.dig(1, 0).battle().advice, [Advice::Missed(proof)] if proof.mine && proof.cell == at(1, 0)));
    let mut play = Scene::on(PROVABLE).start();
    assert_eq!(play.flag(3, 0).battle().advice, []);
    assert!(matches!(play.settle().battle().advice, [Advice::Missed(proof)] if !proof.mine && proof.cell == at(3, 0)));
    assert_eq!(play.view().hints, 3);
}

#[test]
fn a_post_mortem_shows_the_odds_that_were_taken() {
    let odds = |play: &mut Play| match play.battle().advice {
        [Advice::Gamble { mistake, percent, instead: None, .. }] => (*mistake, *percent),
        other => panic!("{other:?}"),
    };
    assert_eq!(odds(Scene::on(COIN_TOSS).start().dig(0, 0)), (Mistake::Stir, Some(50)));
    assert_eq!(odds(Scene::on(COIN_TOSS).start().flag(2, 0).settle()), (Mistake::Backlash, Some(50)));
}

fn last_words(play: &Play) -> String {
    let battle = play.battle();
    rules::wording::advice(battle.advice.last().unwrap(), &battle.position).key
}

#[test]
fn a_mistake_on_a_cell_that_the_game_had_shown_is_not_called_a_gamble() {
    assert_eq!(last_words(Scene::on("S @ a").start().flag(2, 0).act(Action::Hint).settle()), "advice.known_safe");
    assert_eq!(last_words(Scene::on(COIN_TOSS).bag(&["probe"]).start().use_item(0).dig(0, 0)), "advice.known");
}

#[test]
fn a_gamble_is_not_called_forced_while_a_cell_shown_to_be_safe_is_left() {
    let mut play = Scene::on("* @ a\na . a").start();
    assert_eq!(last_words(play.flag(2, 0).settle()), "advice.gamble");
    assert_eq!(last_words(play.dig(0, 0)), "advice.overlooked");
}

#[test]
fn a_number_is_finished_once_all_around_it_is_open_or_marked() {
    let mut play = Scene::on(PROVABLE).start();
    assert!(!play.cell(0, 0).finished);
    assert!(play.flag(1, 0).cell(0, 0).finished);
    assert!(!play.cell(2, 0).finished);
    assert!(!play.flag(3, 0).flag(3, 1).cell(2, 0).finished);
}

#[test]
fn the_solution_is_shown_as_a_battle_ends_won_or_lost() {
    for enemy in ["midge", "dummy"] {
        let mut play = Scene::on("* @ a *").against(&[enemy]).health(1).start();
        let shown = |event: &Event| matches!(event, Event::BattleEnded { mines, .. } if *mines == [at(0, 0), at(3, 0)]);
        assert!(play.settle().events.iter().any(shown), "{enemy}");
    }
}
