//! What deeds do to knacks, relics, health and the map; hidden choices; and the conditions that look back.

use std::sync::{Arc, LazyLock};

use integration::*;
use rules::content::{Deed, Fact, TableFile, WhichRelic};
use rules::view::{ChoiceView, Screen};
use rules::{Change, Content, Event, Profile, Refusal, Subject};
use serde_json::json;

const EVENTS: &str = r#"[
    {"id": "body", "weight": 1, "choices": [
        {"success": [{"scar": 8}]}, {"success": [{"scar": 999}]}, {"success": [{"toughen": 4}]},
        {"success": [{"knack": "sore"}, {"knack": "glum"}, {"knack": "lucky"}]},
        {"success": [{"knack": "sore"}, {"knack": "lucky"}, "cure"]}, {"success": ["survey"]}
    ]},
    {"id": "dealer", "weight": 1, "choices": [
        {"costs": [{"give_up": "oldest"}]}, {"costs": [{"give_up": "newest"}]}, {"costs": [{"give_up": "dearest"}]},
        {"costs": [{"give_up": {"named": "gem"}}]}, {}
    ]},
    {"id": "anvil", "weight": 1, "choices": [
        {"success": [{"temper": "newest"}]}, {"success": [{"lift": "oldest"}]},
        {"costs": [{"give_up": "oldest"}], "success": [{"temper": "dearest"}]}, {}
    ]},
    {"id": "lamp", "weight": 1, "choices": [{"costs": [{"burn": 2}, {"burn": 1}]}, {}]},
    {"id": "only_lamp", "weight": 1, "choices": [{"costs": [{"burn": 2}]}]},
    {"id": "box", "weight": 1, "choices": [
        {"hidden": true, "costs": [{"pay": 1}], "chance": 99, "success": [{"gold": 432}], "failure": [{"hurt": 876}]}, {}
    ]},
    {"id": "quiz", "weight": 1, "choices": [
        {"when": [{"has_knack": "lucky"}]}, {"when": [{"holds": "gem"}]}, {"when": [{"at_site": "stall"}]},
        {"when": [{"at_site": "hall"}]}, {"when": [{"at_least": {"of": "burdens", "amount": 2}}]}, {}
    ]},
    {"id": "recall", "weight": 1, "choices": [
        {"when": [{"chose": {"event": "body", "choice": 3}}]}, {"when": [{"chose": {"event": "body", "choice": 1}}]},
        {"when": [{"facing": "midge"}]}, {"when": [{"exactly": {"of": "level", "amount": 2}}]}, {}
    ]}
]"#;
const RELICS: &str = r#"[
    {"id": "pin", "price": 10, "tempered": {"modifiers": [{"quantity": "max_health", "add": 5}]}},
    {"id": "gem", "price": 90, "tempered": {"modifiers": [{"quantity": "max_health", "add": 7}]}},
    {"id": "cup", "price": 20},
    {"id": "hex", "price": 99, "curse": {"modifiers": [{"quantity": "max_health", "add": -9}]}},
    {"id": "wick", "price": 1, "hooks": [{"on": "settlement", "times": {"of": "torch"}, "effects": [{"attack": 1}]}]},
    {"id": "grudge", "price": 1, "hooks": [{"on": "settlement", "when": [{"facing": "post"}], "effects": [{"attack": 9}]}]}
]"#;
const KNACKS: &str =
    r#"[{"id": "sore", "kind": "burden"}, {"id": "glum", "kind": "burden"}, {"id": "lucky", "kind": "blessing"}]"#;
const SITES: &str = r#"[{"id": "stall", "holds": "event"}, {"id": "hard_duel", "fight": "elite", "deeds": [{"toughen": 3}]},
                        {"id": "hall", "deeds": [{"heal": 2}]}]"#;

fn tables() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        pinned_with(&[("events.json", EVENTS), ("relics.json", RELICS), ("knacks.json", KNACKS), ("sites.json", SITES)])
    });
    CONTENT.clone()
}

fn meeting(event: &str) -> Scene {
    Scene::at("stall").tables(tables()).with(|scenario| scenario.subject = Some(Subject::Event(id(event))))
}

fn choices(play: &Play) -> Vec<ChoiceView> {
    play.view().encounter.unwrap().choices
}

/// The choices that are open, from 0.
fn open(play: &Play) -> Vec<u8> {
    (0..6).filter(|&choice| play.game.check(choose(choice)).is_ok()).collect()
}

fn relics(play: &Play) -> Vec<String> {
    play.view().explorer.relics.iter().map(ToString::to_string).collect()
}

/// The same explorer, at the choices of another event.
fn now_meeting(play: &Play, event: &str) -> Play {
    let stage = saved_state(&meeting(event).start().game)["adventure"]["stage"].take();
    Play::from(edited(&play.game, |adventure| adventure["stage"] = stage))
}

#[test]
fn a_scar_lowers_the_greatest_health_but_never_to_nothing_and_toughness_brings_its_health() {
    let health = |choice, health| {
        let mut play = meeting("body").health(health).start();
        let play = Play::from(edited(&play.act(choose(choice)).game, |_| {}));
        (play.health(), play.view().max_hp)
    };
    assert_eq!([health(0, 50), health(0, 20), health(1, 50), health(2, 20)], [(42, 42), (20, 42), (1, 1), (24, 54)]);
}

#[test]
fn a_cure_takes_the_burdens_and_no_other_knack() {
    let mut play = meeting("body").start();
    let changes = play.act(choose(4)).view().encounter.unwrap().resolution.unwrap().changes.clone();
    assert_eq!((play.has_knack("sore"), play.has_knack("lucky")), (false, true));
    assert_eq!(changes.last(), Some(&Change::Shed(id("sore"))));
}

#[test]
fn a_survey_shows_every_site_of_its_level_and_of_no_other() {
    let shows_all = |play: &Play| play.chart().sites.values().iter().flatten().all(|site| site.kind.is_some());
    let mut play = meeting("body").start();
    assert!(!shows_all(&play) && shows_all(play.act(choose(5))));
    assert!(!shows_all(play.stroll(Screen::Camp)));
}

#[test]
fn the_relic_that_a_choice_names_is_the_one_given_up_and_a_curse_cannot_be_got_rid_of_so() {
    let held = ["hex", "pin", "gem", "cup"];
    for (choice, given) in [(0, "pin"), (1, "cup"), (2, "gem"), (3, "gem")] {
        let mut play = meeting("dealer").relics(&held).start();
        assert_eq!(choices(&play)[usize::from(choice)].terms.costs, [Deed::GiveUp(WhichRelic::Named(id(given)))]);
        assert_eq!(relics(play.act(choose(choice))), Vec::from_iter(held.into_iter().filter(|&relic| relic != given)));
    }
    assert_eq!(open(&meeting("dealer").relics(&["hex"]).start()), [4]);
    assert_eq!(open(&meeting("dealer").relics(&["cup"]).start()), [0, 1, 2, 4]);
}

#[test]
fn tempering_and_lifting_need_a_relic_that_they_can_change() {
    assert_eq!(open(&meeting("anvil").relics(&["cup"]).start()), [3]);
    let start = meeting("anvil").relics(&["gem", "hex", "pin", "cup"]).start();
    let most_health = |choice| start.clone().act(choose(choice)).view().max_hp;
    assert_eq!([start.view().max_hp, most_health(0), most_health(1)], [41, 46, 50]);
}

#[test]
fn a_relic_that_is_given_up_is_not_the_one_tempered_in_return() {
    let mut play = meeting("anvil").relics(&["gem", "pin"]).start();
    assert_eq!((relics(play.act(choose(2))), &play.view().explorer.tempered), (vec!["pin".into()], &vec![id("pin")]));
    assert_eq!(open(&meeting("anvil").relics(&["gem", "cup"]).start()), [0, 3]);
}

#[test]
fn a_cost_in_torch_cannot_be_paid_without_it_unless_there_is_no_other_way_out() {
    // The step to the site burns one.
    let with_torch = |event, torch: i32| meeting(event).with(|scenario| scenario.torch = Some(torch + 1)).start();
    assert_eq!(with_torch("lamp", 2).refusal(&[choose(0)]), Refusal::ChoiceClosed);
    assert_eq!(with_torch("lamp", 3).act(choose(0)).torch(), 0);
    assert_eq!(with_torch("only_lamp", 1).act(choose(0)).torch(), 0);
}

#[test]
fn a_hidden_choice_shows_only_its_costs_until_the_codex_knows_it() {
    let on = |profile| meeting("box").gold(1).with(|scenario| scenario.profile = Some(profile)).start();
    let mut play = on(Profile::default());
    let choice = choices(&play).swap_remove(0);
    assert!(choice.terms.hidden && choice.terms.costs == [Deed::Pay(1)] && choice.terms.chance == 100);
    let words = rules::wording::choice(&tables(), Subject::Event(id("box")), &choice).lines;
    let shown = format!("{} {words:?} {:?}", seen(&play.game), rules::wording::Stakes::of_choice(&tables(), &choice));
    assert!(!shown.contains("432") && !shown.contains("876"), "{shown}");

    let unlearnt = play.clone().act(choose(1)).game.profile().clone();
    assert!(choices(&on(unlearnt))[0].terms.hidden);
    let learnt = play.act(choose(0)).game.profile().clone();
    assert!(learnt.codex.contains(&Fact::Outcome(id("box"), 1)));
    let terms = choices(&on(learnt)).swap_remove(0).terms;
    assert_eq!((terms.hidden, terms.chance, terms.success), (false, 99, vec![Deed::Gold(432)]));
}

#[test]
fn an_event_that_would_have_no_way_out_once_its_hidden_choice_is_known_is_a_fault() {
    let event = r#"[{"id": "trap", "weight": 1, "choices": [{"hidden": true, "success": [{"temper": "newest"}]}]}]"#;
    let faults = Content::with_overrides(vec![TableFile::new("events.json", event)]).err().unwrap().to_string();
    assert!(faults.contains("one choice must need nothing"), "{faults}");
}

#[test]
fn conditions_ask_about_knacks_relics_burdens_and_the_site() {
    assert_eq!(open(&meeting("quiz").start()), [2, 5]);
    let mut play = meeting("body").relics(&["gem"]).start();
    assert_eq!(open(&now_meeting(play.act(choose(3)), "quiz")), [0, 1, 2, 4, 5]);
}

#[test]
fn conditions_ask_about_earlier_choices_the_latest_enemies_and_the_level() {
    assert_eq!([1, 2].map(|level| open(&meeting("recall").level(level).start())), [vec![4], vec![3, 4]]);
    let mut play = meeting("body").start();
    assert_eq!(open(&now_meeting(play.act(choose(2)), "recall")), [0, 4]);
    assert_eq!(open(&now_meeting(play.stroll(Screen::Map).enter("duel").settle(), "recall")), [0, 2, 4]);
}

#[test]
fn a_fight_knows_the_torch_that_is_left_and_who_is_in_it() {
    let attack = |relic, enemy| {
        let scene = Scene::on(CORRIDOR).tables(tables()).relics(&[relic]).against(&[enemy]);
        scene.with(|scenario| scenario.torch = Some(4)).start().game.forecast().unwrap().blow.attack
    };
    assert_eq!([attack("wick", "dummy"), attack("grudge", "dummy"), attack("grudge", "post")], [8, 5, 14]);
}

#[test]
fn a_sites_deeds_are_done_once_as_it_is_entered_or_as_its_fight_is_won() {
    let mut play = Scene::at("duel").tables(tables()).health(20).with(|scenario| scenario.won = true).start();
    let back = play.stroll(Screen::Map).chart().at;
    let mut play = Play::from(edited(&play.game, |adventure| {
        let next = play.chart().way_to(play.chart().boss).unwrap()[0];
        adventure["map"]["sites"][usize::from(next.y)][usize::from(next.x)]["site"] = json!("hall");
    }));
    let hall = play.enter("hall").chart().at;
    assert!(play.events.contains(&Event::Befell { changes: vec![Change::Gained(rules::Ware::Rest(2))] }));
    assert_eq!((play.view().screen, play.travel(back).travel(hall).health()), (Screen::Map, 22));

    let mut play = Scene::at("hard_duel").tables(tables()).start();
    assert_eq!((play.view().explorer.growth.toughness, play.settle().view().explorer.growth.toughness), (0, 3));
}
