//! The camp: what a night changes, and that its preview is true.

use std::sync::{Arc, LazyLock};

use integration::*;
use rules::content::{Deed, Quantity};
use rules::view::{CampView, Figure, Screen, Shift};
use rules::{Action, Change, Content, Growth, Refusal, Scenario};

const ACTIVITIES: &str = r#"[
    {"id": "lift", "gains": [{"train": {"attribute": "might", "points": 4}}, {"bond": "cook"}]},
    {"id": "beg", "gains": [{"gold": 10}]},
    {"id": "dine", "costs": [{"pay": 10}], "gains": [{"heal": 5}]},
    {"id": "signal", "costs": [{"burn": 20}], "gains": [{"cheer": 1}]},
    {"id": "gloat", "when": [{"did": "beg"}], "gains": [{"cheer": 1}]}
]"#;

fn tables() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let rules = r#"{"levels": ["trial_1", "trial_2", "trial_2"], "camp": {"slots": 3, "relief": 4,
                        "training_percent": 100, "per_morale": 0, "per_fatigue": 0, "repeat_percent": 50}}"#;
        let sites = r#"[{"id": "last_duel", "fight": "boss"}]"#;
        let folk = r#"[{"id": "cook", "scenes": 2}]"#;
        pinned_with(&[
            ("activities.json", ACTIVITIES),
            ("rules.json", rules),
            ("sites.json", sites),
            ("folk.json", folk),
        ])
    });
    CONTENT.clone()
}

fn first_camp(scene: Scene) -> Play {
    let mut play = scene.with(|scenario| scenario.won = true).start();
    play.stroll(Screen::Camp);
    play
}

fn small_camp() -> Play {
    first_camp(Scene::at("last_duel").tables(tables()))
}

fn camp(play: &Play) -> CampView {
    play.view().camp.unwrap()
}

fn next_camp(play: &mut Play) -> &mut Play {
    // The events on the way are the shipped ones, and may bring a bond.
    let bonds = saved_state(&play.game)["adventure"]["explorer"]["growth"]["bonds"].take();
    let bonds = if bonds.is_null() { serde_json::json!({}) } else { bonds };
    play.stroll(Screen::Map).stroll(Screen::Camp);
    play.game = edited(&play.game, |adventure| adventure["explorer"]["growth"]["bonds"] = bonds);
    play
}

#[test]
fn a_camp_comes_to_its_preview_and_repeats_pay_less() {
    let mut play = small_camp();
    let preview = camp(play.act(plan("lift")).act(plan("lift")).act(plan("lift"))).outcome;
    assert_eq!(play.refusal(&[plan("beg")]), Refusal::PlanFull);
    assert_eq!(camp(play.act(Action::Rest)).outcome, preview);
    assert_eq!(play.refusal(&[Action::Rest]), Refusal::AlreadyRested);
    let points =
        |change: &Change| if let Change::Grew(Deed::Train { points, .. }) = *change { Some(points) } else { None };
    assert_eq!(preview.iter().flatten().filter_map(points).collect::<Vec<_>>(), [4, 2, 1]);
    assert_eq!(play.view().explorer.growth.bond(id("cook")), 1, "a bond grows once a night");
}

#[test]
fn unplanning_drops_what_can_no_longer_be_paid_for() {
    let mut play = Play::from(edited(&small_camp().game, |adventure| adventure["explorer"]["gold"] = 0.into()));
    assert_eq!(play.refusal(&[plan("dine")]), Refusal::ChoiceClosed);
    play.act(plan("lift")).act(plan("beg")).act(plan("dine")).act(Action::Unplan { slot: 1 });
    assert_eq!(camp(&play).plan, [id("lift")]);
}

#[test]
fn an_activity_that_burns_torch_needs_it() {
    let mut play = small_camp();
    assert_eq!(play.act(plan("signal")).refusal(&[plan("signal")]), Refusal::ChoiceClosed);
}

#[test]
fn a_campfire_offers_one_slot() {
    let mut play = Play::from(Scenario::sample("campfire").unwrap().start(&shipped()).unwrap());
    assert_eq!(camp(play.act(Action::Take { ware: 2 })).slots, 1);
    assert_eq!(play.act(plan("study")).act(Action::Rest).act(Action::Leave).view().screen, Screen::Map);
}

#[test]
fn what_was_done_is_remembered_for_one_camp() {
    let can_gloat = |play: &Play| play.game.check(plan("gloat")).is_ok();
    let mut play = small_camp();
    assert!(!can_gloat(&play) && can_gloat(next_camp(play.act(plan("beg")).act(Action::Rest))));
    let did = |play: &Play| saved_state(&play.game)["adventure"]["tale"]["did"].take();
    assert_eq!(did(play.clone().act(plan("lift")).act(Action::Rest)), serde_json::json!(["lift"]));
    assert!(did(play.act(plan("beg")).act(Action::Leave)).is_null(), "a camp that is left unrested did nothing");
}

#[test]
fn each_bond_has_its_scene_once_after_the_rest() {
    let cook = id("cook");
    let mut play = small_camp();
    assert_eq!(camp(play.act(plan("lift"))).scenes, []);
    assert_eq!(camp(play.act(Action::Rest)).scenes, [(cook, 1)]);
    assert_eq!(camp(&Play::from(edited(&play.game, |_| {}))).scenes, [(cook, 1)], "it waits for a loaded game");
    next_camp(&mut play);
    assert_eq!(camp(play.clone().act(plan("beg")).act(Action::Rest)).scenes, []);
    assert_eq!(camp(play.act(plan("lift")).act(Action::Rest)).scenes, [(cook, 2)]);

    let growth = Growth { bonds: [(cook, 3)].into(), ..Growth::default() };
    let mut friend = first_camp(Scene::at("last_duel").tables(tables()).with(|it| it.growth = Some(growth)));
    assert_eq!(camp(friend.act(plan("beg")).act(Action::Rest)).scenes, [(cook, 1), (cook, 2)]);
}

fn figure(play: &Play, figure: Figure) -> i32 {
    let (view, growth) = (play.view(), &play.view().explorer.growth);
    match figure {
        Figure::Quantity(Quantity::MaxHealth) => view.max_hp,
        Figure::Quantity(quantity) => view.explorer.quantity(play.game.content(), quantity),
        Figure::Attribute(attribute) => growth.attribute(attribute),
        Figure::Bond(folk) => growth.bond(folk),
        Figure::Health => view.hp,
        Figure::Gold => view.explorer.gold,
        Figure::Torch => view.torch,
        Figure::Morale => growth.morale,
        Figure::Fatigue => growth.fatigue,
    }
}

#[test]
fn every_activity_does_what_its_preview_says_and_helps_in_the_next_fight_or_on_the_map() {
    let content = shipped();
    let growth = Growth { fatigue: 7, morale: 5, ..Growth::default() };
    let scene = Scene::at("boss").tables(content.clone()).relics(&["iron_stakes"]).health(5).gold(50);
    let start = first_camp(scene.with(|scenario| scenario.growth = Some(growth)));
    let in_the_next_fight = |play: &Play| play.clone().stroll(Screen::Battle).view().explorer.clone();
    let idle = in_the_next_fight(&start);
    assert!(camp(&start).activities.len() >= 16);
    for offered in camp(&start).activities {
        let (mut play, name) = (start.clone(), offered.id);
        assert_eq!(camp(play.act(Action::Plan { activity: name })).shifts, offered.shifts, "{name}");
        assert_eq!(camp(play.act(Action::Rest)).outcome, [offered.preview], "{name}");
        for &Shift { figure: which, before, after } in &offered.shifts {
            assert_eq!((figure(&start, which), figure(&play, which)), (before, after), "{name}: {which:?}");
        }
        let then = in_the_next_fight(&play);
        let is_felt = |shift: &Shift| matches!(shift.figure, Figure::Quantity(_) | Figure::Torch | Figure::Gold);
        let helps = offered.shifts.iter().any(|shift| is_felt(shift) && shift.after > shift.before)
            || then.knacks.iter().any(|held| !idle.has_knack(held.id) && !content[held.id].harms())
            || then.tempered != idle.tempered;
        assert!(helps, "{name}");
    }
}
