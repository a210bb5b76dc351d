//! Echoes, prices, potency and the ledger, and that no set of relics can break the rules.

use std::sync::Arc;

use bots::{Bot, Style};
use integration::*;
use mines::Rng;
use rules::content::{Relic, TableFile};
use rules::wording::Describe;
use rules::{Action, Content, Game, Gift, Scenario};
use serde_json::json;

const RELICS: &str = r#"[
    {"id": "spur", "price": 1, "tags": ["sharp"], "modifiers": [{"quantity": "attack", "add": 1}],
     "hooks": [{"on": "dig", "first": "round", "effects": [{"gold": 10}]}],
     "curse": {"hooks": [{"on": "dig", "effects": [{"gold": 1}]}]}},
    {"id": "doubler", "price": 1, "hooks": [{"on": "settlement", "effects": [{"multiply": 200}]}]},
    {"id": "hoarder", "price": 1, "hooks": [{"on": "settlement", "times": {"of": {"counter": "adventure"}}, "effects": [{"attack": 1}]}],
     "tempered": {"hooks": [{"on": "settlement", "times": {"of": {"counter": "adventure"}}, "effects": [{"attack": 3}]}]}},
    {"id": "mirror", "price": 1, "tags": ["sharp"], "echoes": ["first"]},
    {"id": "mimic", "price": 1, "echoes": ["previous"]},
    {"id": "choir", "price": 1, "echoes": [{"tagged": "sharp"}, {"tagged": "sharp"}]},
    {"id": "swarm", "price": 1, "modifiers": [{"quantity": "hazards", "add": 2}]},
    {"id": "plague", "price": 1, "modifiers": [{"quantity": "hazards", "add": 999}]},
    {"id": "hermit", "price": 1, "modifiers": [{"quantity": "flood_rewards", "add": -1}, {"quantity": "lone_rewards", "add": 1}]},
    {"id": "lens", "price": 1, "modifiers": [{"quantity": "focus_percent", "add": 25}]},
    {"id": "retort", "price": 1, "modifiers": [{"quantity": "potency_percent", "add": 50}]},
    {"id": "keg", "price": 1, "hooks": [{"on": "dig", "effects": [{"board": {"excavate": 1}}]}]},
    {"id": "match", "price": 1, "modifiers": [{"quantity": "blasts_dig", "add": 1}]}
]"#;

fn tables(more: &[(&str, &str)]) -> Arc<Content> {
    pinned_with(&[&[("relics.json", RELICS)], more].concat())
}

fn with(relics: &[&str], board: &str) -> Scene {
    Scene::on(board).tables(tables(&[])).against(&["post"]).relics(relics)
}

fn blow(play: &Play) -> i32 {
    play.game.forecast().unwrap().blow.damage
}

#[test]
fn an_echo_repeats_hooks_and_modifiers_but_no_curse_and_no_echo() {
    let outcome = |relics: &[&str]| {
        let mut play = with(relics, "? * ? * ? * ?\n@ . . . . . .").start();
        (blow(play.dig(0, 0).dig(2, 0)), play.settle().gold())
    };
    assert_eq!(outcome(&["spur"]), (6, 12));
    assert_eq!(outcome(&["spur", "mirror"]), (7, 22));
    assert_eq!(outcome(&["mirror", "spur"]), (6, 12), "a relic does not echo itself");
    assert_eq!(outcome(&["spur", "mirror", "mimic"]), (7, 22));
    assert_eq!(outcome(&["spur", "doubler", "mimic"]), (24, 12));
    assert_eq!(outcome(&["spur", "mimic", "mirror", "choir"]), (9, 42), "four times at most");
}

#[test]
fn a_hook_for_the_first_time_acts_again_in_the_next_round() {
    let mut play = with(&["spur"], CORRIDOR).with(|scenario| scenario.lifted = vec![id("spur")]).start();
    assert_eq!(play.dig(0, 0).dig(2, 0).settle().dig(4, 0).settle().gold(), 20);
}

#[test]
fn a_tempered_relic_counts_by_its_charges() {
    let charged = with(&["hoarder"], CORRIDOR).with(|scenario| scenario.charges = [(id("hoarder"), 4)].into());
    assert_eq!(blow(&charged.start()), 5 + 4);
    assert_eq!(blow(&charged.with(|scenario| scenario.tempered = vec![id("hoarder")]).start()), 5 + 12);
}

#[test]
fn more_hazards_are_dealt_up_to_a_quarter_of_the_boards_own() {
    let mines = |relics: &[&str]| Scene::dealt("hazards").tables(tables(&[])).relics(relics).start().battle().mines;
    assert_eq!([mines(&[]), mines(&["swarm"]), mines(&["plague"])], [12, 14, 15]);
}

#[test]
fn collapses_can_pay_nothing_and_lone_digs_double() {
    let gold = |x| with(&["hermit"], "@ g g g * g * g\n. . . . . . . .").start().dig(x, 0).settle().gold();
    assert_eq!([gold(1), gold(5)], [0, 2]);
}

#[test]
fn focus_can_be_worth_more() {
    let blow = |relics: &[&str]| blow(with(relics, "$F * $F * ?\n@ . . . .").start().dig(0, 0).dig(2, 0));
    assert_eq!([blow(&[]), blow(&["lens"])], [10, 15]);
}

#[test]
fn blasts_that_count_as_digs_chain_four_deep() {
    let opened = |relics: &[&str]| with(relics, CORRIDOR).start().dig(0, 0).count("opened");
    assert_eq!([opened(&["keg"]), opened(&["keg", "match"])], [2, 6]);
}

#[test]
fn a_tool_can_show_the_tethered_cells_or_the_finds() {
    let shown = |tool: &str| {
        let mut play = Scene::on("g1 * $g * g *\n@ . . . . .").with_goals().bag(&[tool]).start();
        play.use_item(0);
        [0, 2, 4].map(|x| play.cell(x, 0).known.is_some())
    };
    assert_eq!([shown("divining_thread"), shown("lodestone")], [[true, false, false], [false, true, false]]);
}

#[test]
fn potency_scales_an_enemys_health_and_fixed_damage_to_it_and_the_text_says_so() {
    let levels = std::fs::read_to_string(repository().join("tests/tables/levels.json")).unwrap();
    let content = tables(&[("levels.json", &levels.replace(r#""torch":"#, r#""potency": 300, "torch":"#))]);
    let settled = |relics: &[&str]| {
        let mut play =
            Scene::on("^a * a\n@ . .").tables(content.clone()).against(&["post"]).relics(relics).bag(&["dart"]).start();
        (play.dig(0, 0).use_item(0).settle().enemy(0).health, play.health())
    };
    // The dart and the lava's fire are tripled. The blow and the explorer's own burn are not.
    assert_eq!(settled(&[]), (300 - 24 - 6 - 3, 48));
    assert_eq!(settled(&["retort"]), (300 - 36 - 6 - 5, 48));
    let about = id::<rules::content::Item>("dart").about(&content).at_potency(300);
    assert!(in_english(&about.lines[0]).contains("24 damage"));
}

#[test]
fn the_ledger_credits_each_relic_with_what_would_have_been_lacking() {
    let mut play = with(&["spur", "doubler", "keg"], CORRIDOR).start();
    play.dig(0, 0).settle();
    let loaded = Game::from_save(play.game.content().clone(), play.game.to_save().as_bytes()).unwrap();
    let credit = |relic| Vec::from_iter(loaded.view().unwrap().ledger.by_relic[&id(relic)].clone());
    let attack = (100 - play.enemy(0).health) / 2;
    assert_eq!(credit("spur"), [(Gift::Damage, 2), (Gift::Gold, 10)]);
    assert_eq!(credit("doubler"), [(Gift::Damage, attack)]);
    assert_eq!(credit("keg"), [(Gift::Changes, 1)]);
}

/// Plays to the battle's end, and checks each forecast and that each step's save loads.
fn fight_it_out(mut game: Game, style: Style, rng: &mut Rng) {
    let mut bot = Bot::new(style, "relics");
    for _ in 0..3000 {
        if game.battle_view().is_none() {
            return;
        }
        let batch = if rng.chance(10) { Vec::from_iter(any_legal(&game, rng)) } else { bot.choose(&game) };
        let forecast = (batch == [Action::Settle]).then(|| game.forecast().unwrap());
        let mut play = Play { events: game.act(&batch).unwrap(), game };
        if let Some(forecast) = forecast {
            let is_wrong = |event: &rules::Event| matches!(event, rules::Event::Judged { right: false, .. });
            assert!(play.events.iter().any(is_wrong) || forecast.lines == play.lines());
            play.game = Game::from_save(play.game.content().clone(), play.game.to_save().as_bytes()).unwrap();
        }
        game = play.game;
    }
    panic!("the battle never ends");
}

fn battle_with(content: &Arc<Content>, relics: Vec<rules::content::Id<Relic>>, seed: u32) -> Game {
    let tempered = relics.iter().copied().step_by(2).collect();
    let site = Some(id(if seed.is_multiple_of(2) { "boss" } else { "battle" }));
    Scenario { seed: seed.to_string(), level: 1 + seed % 4, site, relics, tempered, gold: 300, ..Scenario::default() }
        .start(content)
        .unwrap()
}

#[test]
fn any_twenty_shipped_relics_end_their_battle_as_forecast() {
    let (content, rng) = (shipped(), &mut Rng::stream("twenty", ""));
    for seed in 0..60 {
        let mut relics: Vec<_> = content.relics.keys().copied().collect();
        rng.shuffle(&mut relics);
        relics.truncate(20);
        fight_it_out(battle_with(&content, relics, seed), Style::Expert, rng);
    }
}

#[test]
fn twenty_relics_that_feed_each_other_without_measure_neither_loop_nor_overflow() {
    let rng = &mut Rng::stream("feeding", "");
    let triggers = [
        "dig",
        "collapse",
        "control",
        "cut",
        "find",
        "kill",
        "reaction",
        "settlement",
        "round_start",
        "board_start",
        "refresh",
        "stop",
        "sweep",
    ];
    let counter = json!({"counter": "adventure"});
    let measures = [json!("focus"), json!("gold"), json!("relics"), json!("digs"), counter];
    let effects = json!([
        {"multiply": 999}, {"amplify": 999}, {"attack": 999}, {"gold": 999}, {"count": {"lasts": "adventure", "add": 999}},
        {"board": {"excavate": 999}}, {"board": {"excavate": 1}}, {"board": {"focus": 999}}, {"board": {"finds": 999}},
        {"board": {"ap": 999}}, {"board": {"gild": 999}}, {"summon": "rat"}, {"damage": {"to": "foes", "amount": 1}},
        {"heal": {"to": "foes", "amount": 999}}, {"status": {"to": "foes", "id": "oil", "stacks": 9}},
        {"status": {"to": "foes", "id": "fire", "stacks": 9}}
    ]);
    let quantities = ["blasts_dig", "flood_rewards", "lone_rewards", "focus_percent", "potency_percent", "hazards"];
    for seed in 0..12 {
        let relic = |number| {
            let mut hook = || {
                let effects: Vec<_> = (0..2).map(|_| rng.pick(effects.as_array().unwrap())).collect();
                let times = rng.pick(&measures).filter(|_| rng.chance(50)).map(|of| json!({"of": of}));
                json!({"on": rng.pick(&triggers), "times": times, "effects": effects})
            };
            let hooks = [hook(), hook(), hook()];
            let modifier = json!({"quantity": rng.pick(&quantities), "add": rng.pick(&[-999, 1, 999])});
            json!({"id": format!("glutton_{number}"), "price": 1, "tags": ["sharp"], "hooks": hooks,
                   "modifiers": [modifier], "echoes": ["first", "previous", {"tagged": "sharp"}]})
        };
        let table = json!((0..20).map(relic).collect::<Vec<_>>()).to_string();
        let content = Arc::new(Content::with_overrides([TableFile::new("relics.json", table)]).unwrap());
        let relics = (0..20).map(|number| id(&format!("glutton_{number}"))).collect();
        fight_it_out(battle_with(&content, relics, seed), Style::Novice, rng);
    }
}
