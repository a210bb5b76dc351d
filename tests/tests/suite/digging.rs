//! Walking, batches, flags, refreshes and tools.

use integration::*;
use rules::view::Face;
use rules::{Action, Event, Known, Note, Phase, Refusal};

#[test]
fn a_walk_is_the_shortest_in_8_directions() {
    let mut play = Scene::on(
        "@ * .
         . * .
         . . a",
    )
    .start();
    play.act(Action::Move { at: at(2, 0) });
    let way = [at(0, 1), at(1, 2), at(2, 1), at(2, 0)];
    assert!(matches!(&play.events[..], [Event::Walked { path, .. }] if *path == way), "{:?}", play.events);
}

#[test]
fn a_batch_is_all_or_nothing_and_only_moves_precede_its_last_action() {
    let mut play = Scene::on(CORRIDOR).start();
    let walk = Action::Move { at: at(4, 1) };
    assert_eq!(play.refusal(&[walk, dig(0, 0)]), Refusal::OutOfReach);
    assert_eq!(play.refusal(&[dig(0, 0), dig(0, 2)]), Refusal::BadBatch);
    assert_eq!(play.refusal(&[dig(1, 0), walk]), Refusal::BadBatch);
    assert_eq!(play.refusal(&[]), Refusal::BadBatch);
    assert_eq!(play.refusal(&[walk, dig(200, 0)]), Refusal::OffBoard);
    play.game.act(&[walk, dig(4, 0)]).unwrap();
    assert_eq!((play.battle().explorer, play.cell(4, 0).face), (at(4, 1), Face::Number(2)));
}

#[test]
fn a_flagged_or_sealed_cell_cannot_be_dug() {
    let mut play = Scene::on("S @ a").start();
    assert_eq!(play.refusal(&[dig(0, 0)]), Refusal::Flagged);
    assert_eq!(play.flag(2, 0).refusal(&[dig(2, 0)]), Refusal::Flagged);
}

#[test]
fn a_flood_opens_a_flagged_safe_cell_with_no_refund_and_no_backlash() {
    let mut play = Scene::on(
        "@ a a *
         a a a a",
    )
    .against(&["post"])
    .start();
    assert_eq!(play.flag(1, 1).battle().mines_left, 0);
    assert_eq!(play.dig(0, 1).rows(), ["001?", "001?"]);
    assert_eq!((play.ap(), play.battle().mines_left, play.battle().unjudged_flags), (6, 1, 0));
    assert_eq!(play.settle().health(), 50);
    assert!(play.dig(3, 1).events.iter().any(|event| matches!(event, Event::Swept { flawless: true, .. })));
}

#[test]
fn a_wrong_flag_is_removed_leaves_a_known_safe_cell_and_brings_a_backlash() {
    let mut play = Scene::on(CORRIDOR).against(&["post"]).start();
    assert_eq!(play.flag(0, 0).settle().health(), 50 - 15);
    assert_eq!((play.cell(0, 0).face, play.cell(0, 0).known), (Face::Covered, Some(Known::Safe)));
    assert_eq!(play.refusal(&[flag(0, 0)]), Refusal::KnownSafe);
    assert!(!play.battle().flawless);
}

#[test]
fn a_wrong_flag_that_is_taken_back_in_time_costs_only_ap() {
    let mut play = Scene::on(CORRIDOR).against(&["post"]).start();
    assert_eq!(play.flag(0, 0).unflag(0, 0).settle().health(), 50);
    assert!(play.battle().flawless);
}

#[test]
fn block_stops_neither_a_stir_nor_a_backlash() {
    let mut play = Scene::on(CORRIDOR).relics(&["rampart"]).start();
    assert_eq!(play.dig(1, 0).flag(0, 0).settle().health(), 50 - 10 - 15);
}

#[test]
fn a_note_is_free_saved_and_means_nothing() {
    let mut play = Scene::on(CORRIDOR).start();
    let (note, plain) = (Action::Note { at: at(8, 0) }, play.clone());
    assert_eq!(play.act(note).cell(8, 0).note, Some(Note::Mine));
    let loaded = rules::Game::from_save(pinned(), play.game.to_save().as_bytes()).unwrap();
    assert_eq!(Play::from(loaded).cell(8, 0).note, Some(Note::Mine));
    assert_eq!((play.ap(), play.battle().position), (8, plain.battle().position));
    assert_eq!(play.game.forecast(), plain.game.forecast());
    assert_eq!(play.clone().dig(8, 0).cell(8, 0).note, None);
    assert_eq!(play.act(note).cell(8, 0).note, Some(Note::Safe));
    assert_eq!(play.act(note).cell(8, 0).note, None);
}

#[test]
fn an_unjudged_flag_is_no_evidence_but_a_seal_is() {
    let mut play = Scene::on("* @ a").start();
    assert!(play.flag(0, 0).game.is_stuck());
    assert!(!play.settle().game.is_stuck());
}

#[test]
fn the_view_counts_the_safe_cells_left() {
    let mut play = Scene::on("a @ *\n* . a").start();
    assert_eq!(play.battle().safe_left, 2);
    assert_eq!(play.dig(2, 0).battle().safe_left, 2);
    assert_eq!((play.dig(0, 0).battle().safe_left, play.battle().phase), (1, Phase::Dig));
}

#[test]
fn a_battle_won_on_an_unfinished_board_pays_gold_for_the_share_swept() {
    let mut play = Scene::on(CORRIDOR).against(&["midge"]).start();
    assert_eq!(play.dig(0, 0).dig(2, 0).dig(4, 0).settle().gold(), 3);
}

#[test]
fn rap_is_capped_at_8() {
    assert_eq!(Scene::on(CORRIDOR).rap(5).start().settle().battle().rap, 8);
}

#[test]
fn a_refresh_waits_for_unjudged_flags_and_the_old_board_still_settles() {
    let mut play = Scene::on(CORRIDOR).against(&["post"]).rap(8).start();
    play.dig(0, 0).dig(1, 0).flag(1, 2);
    assert_eq!(play.refusal(&[Action::Refresh]), Refusal::UnjudgedFlags);
    play.unflag(1, 2).act(Action::Refresh).settle();
    assert_eq!((play.health(), play.enemy(0).health), (50 - 10, 100 - 6));
}

#[test]
fn a_tool_acts_at_once_for_no_ap_and_only_while_digging() {
    let mut play = Scene::on("* @ a").bag(&["probe", "probe"]).start();
    assert_eq!(play.use_item(0).cell(0, 0).known, Some(Known::Mine));
    assert_eq!((play.ap(), play.bag().len()), (8, 1));
    assert_eq!(play.refusal(&[Action::Use { slot: 0 }]), Refusal::NoEffect);
    assert_eq!(play.act(Action::Stop).refusal(&[Action::Use { slot: 0 }]), Refusal::DiggingOver);
}

#[test]
fn a_ward_spares_one_backlash() {
    let mut play = Scene::on(CORRIDOR).against(&["post"]).bag(&["talisman"]).start();
    assert_eq!(play.use_item(0).flag(0, 0).flag(0, 2).settle().health(), 50 - 15);
}
