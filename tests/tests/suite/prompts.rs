//! What a front end is told, so that it prompts the player truly.

use integration::*;
use rules::Action;
use rules::prompts;

#[test]
fn a_stop_banks_the_ap_that_fits_and_what_relics_add() {
    let banked = |scene: Scene| prompts::rap_from_stop(&scene.start().dig(0, 0).dig(2, 0).game);
    assert_eq!([0, 5, 8].map(|rap| banked(Scene::on(CORRIDOR).rap(rap))), [6, 3, 0]);
    let relic = r#"[{"id": "glass", "price": 1, "hooks": [{"on": "stop", "effects": [{"board": {"rap": 1}}]}]}]"#;
    let scene = Scene::on(CORRIDOR).tables(pinned_with(&[("relics.json", relic)])).relics(&["glass"]);
    assert_eq!([0, 5].map(|rap| banked(scene.clone().rap(rap))), [7, 3]);
}

#[test]
fn the_item_window_is_skipped_only_with_nothing_to_decide() {
    let skips = |scene: Scene| prompts::skips_item_window(&scene.start().act(Action::Stop).game);
    let scene = || Scene::on(CORRIDOR).bag(&[]);
    assert!(!prompts::skips_item_window(&scene().start().game), "still digging");
    assert!(skips(scene()) && skips(scene().bag(&["probe"])));
    assert!(!skips(scene().bag(&["dart"])), "an item to choose");
    assert!(!skips(scene().bag(&["probe"; 7])), "an item to swap");
    assert!(!skips(scene().health(10)), "a lethal clash");
}

#[test]
fn the_torch_is_out_at_zero() {
    let is_out = |torch| prompts::torch_is_out(&Scene::on(CORRIDOR).with(|it| it.torch = Some(torch)).start().game);
    assert_eq!([0, 5].map(is_out), [true, false]);
}
