//! What hooks can read and do, with the relics of `tests/mods/v2/every_word`.

use std::sync::Arc;

use integration::*;
use rules::content::{Content, Span};
use rules::fight::{Cause, Who};
use rules::view::Glint;
use rules::{Action, CounterKind, Game, Known, Owner, Profile, Subject};

pub fn every_word() -> Arc<Content> {
    let folders = ["tests/tables", "tests/mods/v2/every_word"].map(|folder| repository().join(folder));
    Arc::new(store::load_content(folders.iter().map(|folder| folder.as_path())).unwrap())
}

fn with(relics: &[&str], board: &str) -> Scene {
    Scene::on(board).tables(every_word()).against(&["post"]).relics(relics)
}

/// The explorer's blow in the settlement that ends this round.
fn blow(play: &mut Play) -> i32 {
    let damage =
        |line: &rules::fight::Line| if let Cause::Strike { damage, .. } = line.cause { Some(damage) } else { None };
    play.settle().lines().iter().find_map(damage).unwrap()
}

fn counter(play: &Play, relic: &str, span: Span) -> i32 {
    play.view().explorer.counter(Owner::Relic(id(relic)), Who::Explorer, CounterKind::Lasts(span))
}

/// The middle row's covered cells show 1, 2, 3 and 3; the last cell keeps the board from being swept.
const RISING: &str = ". . * * * * ?
                      @ ? ? ? ? . .
                      . . . . . . .";

#[test]
fn a_dig_tells_its_number() {
    assert_eq!(blow(with(&["high_roller"], RISING).start().dig(1, 1).dig(2, 1)), 5);
    assert_eq!(blow(with(&["high_roller"], RISING).start().dig(3, 1).dig(4, 1)), 5 + 3 + 3);
}

#[test]
fn a_gamble_tells_its_risk() {
    let mut play = with(&["nerve"], "? @ * ?").against(&["dummy"]).start();
    assert_eq!(play.dig(0, 0).settle().health(), 50 - 10 + 5);
}

#[test]
fn a_collapse_tells_its_size_up_to_a_limit() {
    assert_eq!(with(&["rubble_tax"], "@ ? ? * ?").start().dig(1, 0).settle().gold(), 2);
    assert_eq!(with(&["rubble_tax"], "@ ? ? ? ? ? * ?").start().dig(1, 0).settle().gold(), 3);
}

#[test]
fn a_dig_tells_the_grade_of_its_proof() {
    assert_eq!(with(&["scholar"], "@ ? * ?").start().dig(1, 0).settle().gold(), 1);
    assert_eq!(with(&["scholar"], "? * ? * ?\n@ . . . .").start().dig(2, 0).settle().gold(), 2);
    assert_eq!(with(&["scholar"], "? @ * ?").start().dig(0, 0).settle().gold(), 0, "a gamble");
}

#[test]
fn a_dig_tells_its_terrain_and_its_place_to_each_hook_on_it() {
    let board = "? * . ?\n@ ~ * .\n~ . . .";
    let gold = |x, y| with(&["beachcomber"], board).start().dig(x, y).settle().gold();
    assert_eq!([gold(0, 0), gold(1, 1), gold(0, 2)], [1, 10, 11]);
}

#[test]
fn the_shape_and_order_of_a_rounds_digs_count() {
    let dug = |relic, columns: &[u8]| {
        let mut play = with(&[relic], RISING).start();
        for &x in columns {
            play.dig(x, 1);
        }
        play.settle().clone()
    };
    assert_eq!(dug("plough", &[1, 2, 3]).enemy(0).health, 100 - 5 - 4);
    assert_eq!(dug("plough", &[1, 3, 2]).enemy(0).health, 100 - 5);
    assert_eq!([dug("ladder", &[1, 2, 3, 4]).gold(), dug("ladder", &[3, 2, 1]).gold()], [2, 0]);
    assert_eq!(dug("tally_stick", &[1, 2]).settle().gold(), 2, "a new round has no digs");
}

#[test]
fn multipliers_come_after_all_that_adds_whatever_the_order_of_the_relics() {
    for relics in [["doubler", "high_roller"], ["high_roller", "doubler"]] {
        assert_eq!(blow(with(&relics, RISING).start().dig(3, 1)), (5 + 3) * 2);
    }
    let mut play = with(&["doubler", "footing"], RISING).start();
    assert_eq!(blow(play.dig(3, 1).act(Action::Move { at: at(3, 1) })), 5 * 2 * 3);
}

#[test]
fn a_counter_lasts_as_long_as_it_says_and_through_a_save() {
    let mut play = with(&["streak"], RISING).start();
    let counts = |play: &Play| [Span::Round, Span::Battle].map(|span| counter(play, "streak", span));
    assert_eq!(counts(play.dig(1, 1).dig(2, 1)), [2, 2]);
    play.game = Game::from_save(play.game.content().clone(), play.game.to_save().as_bytes()).unwrap();
    assert_eq!(counts(play.settle().dig(3, 1)), [1, 3]);
    assert_eq!(counts(play.dig(2, 0)), [1, 0]);

    let mut play = with(&["trophy", "streak"], "@ ? *").against(&["midge"]).start();
    assert_eq!(blow(play.dig(1, 0)), (5 + 2 * 8) * 110 / 100);
    assert_eq!([counter(&play, "trophy", Span::Adventure), counter(&play, "streak", Span::Battle)], [1, 0]);
}

#[test]
fn two_hooks_on_one_trigger_count_their_occasions_apart() {
    let mut play = with(&["two_clocks"], RISING).start();
    assert_eq!(play.dig(1, 1).dig(2, 1).dig(3, 1).dig(4, 1).settle().gold(), 1 + 10 + 1);
}

#[test]
fn cells_are_chosen_apart_from_what_is_done_to_them() {
    let play = with(&["gilded_seal"], "@ a S a a").start();
    let doubled = Some(Glint::Shard { id: id("edge"), count: 2 });
    assert_eq!([1, 3, 4].map(|x| play.cell(x, 0).glint), [doubled, doubled, None]);

    let mut play = with(&["echo_pick", "long_arm"], "@ * ? ? ? *").start();
    play.dig(2, 0);
    assert_eq!([1, 3, 4].map(|x| play.cell(x, 0).known), [Some(Known::Mine), Some(Known::Safe), None]);
}

#[test]
fn statuses_talents_and_enemies_have_hooks_too() {
    let mut play = with(&[], RISING).bag(&["fever_draught"]).start();
    assert_eq!(play.use_item(0).settle().dig(1, 1).settle().gold(), 2);

    let profile = Profile { talents: [id("thick_skin")].into(), ..Profile::default() };
    let mut play = with(&[], RISING).with(|scenario| scenario.profile = Some(profile)).start();
    assert_eq!(play.dig(1, 1).settle().gold(), 3);

    let health = |play: &mut Play| play.settle().health();
    let scene = with(&[], RISING).against(&["spiderling"]);
    assert_eq!(health(&mut scene.start()) - health(scene.start().dig(3, 1)), 3);
}

#[test]
fn hooks_act_between_battles() {
    let won = |relics| with(relics, RISING).against(&["midge"]).start().settle().gold();
    assert_eq!(won(&["wages"]) - won(&[]), 7);

    let torch = |relics| {
        let mut play = Scene::at("last_duel").tables(every_word()).relics(relics).with(|it| it.won = true).start();
        play.act(Action::Leave).act(Action::PressOn);
        while play.view().level == 1 || play.view().map.is_none() {
            let goes_on = *play.game.legal().last().unwrap();
            play.act(goes_on);
        }
        play.view().torch
    };
    assert_eq!(torch(&["wages"]) - torch(&[]), 2);

    let content = Arc::new(store::load_content([repository().join("tests/mods/v2/every_word").as_path()]).unwrap());
    let health = |relics| {
        let subject = Subject::Mechanism(*content.mechanisms.keys().next().unwrap());
        let scene = Scene::at("event").tables(content.clone()).relics(relics).health(10).gold(30);
        let mut play = scene.with(|scenario| scenario.subject = Some(subject)).start();
        let first = *play.game.legal().iter().find(|action| matches!(action, Action::Answer { .. })).unwrap();
        (play.act(first).health(), play.gold())
    };
    let ((healed, gold), (unhealed, _)) = (health(&["wages"]), health(&[]));
    assert_eq!(healed - unhealed, gold / 10);
}
