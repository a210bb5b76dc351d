//! Reactions, and chains of them.

use std::sync::Arc;

use integration::*;
use rules::Content;

const STATUSES: &str = r#"[
    {"id": "damp", "lasts": 3, "cap": 1}, {"id": "charged", "lasts": 3, "cap": 1}, {"id": "hot", "lasts": 3, "cap": 1},
    {"id": "dazed", "lasts": 1, "cap": 1, "stuns": true}
]"#;
const ITEMS: &str = r#"[
    {"id": "pail", "use_timing": "settlement", "price": 1, "effects": [{"status": {"to": "foes", "id": "damp", "stacks": 1}}]},
    {"id": "coil", "use_timing": "settlement", "price": 1, "effects": [{"status": {"to": "foe", "id": "charged", "stacks": 1}}]},
    {"id": "coal", "use_timing": "settlement", "price": 1, "effects": [{"status": {"to": "foe", "id": "hot", "stacks": 1}}]}
]"#;
/// `boil` makes its own elements anew, so only the depth stops it.
const REACTIONS: &str = r#"[
    {"id": "arc", "of": ["damp", "charged"], "leaves": "damp",
     "effects": [{"status": {"to": {"allies_with": "damp"}, "id": "dazed", "stacks": 1}}]},
    {"id": "boil", "of": ["damp", "hot"], "effects": [
        {"damage": {"to": "self", "amount": 3}},
        {"status": {"to": "self", "id": "damp", "stacks": 1}}, {"status": {"to": "self", "id": "hot", "stacks": 1}}
    ]}
]"#;
const RELICS: &str = r#"[
    {"id": "retort", "price": 1, "hooks": [{"on": "reaction", "effects": [{"status": {"to": "foe", "id": "hot", "stacks": 1}}]}]},
    {"id": "domino", "price": 1, "hooks": [{"on": "kill", "effects": [{"summon": "midge"}, {"damage": {"to": "foes", "amount": 3}}]}]}
]"#;

fn tables(depth: i32) -> Arc<Content> {
    let rules = format!(r#"{{"reaction_depth": {depth}}}"#);
    let files =
        [("statuses.json", STATUSES), ("items.json", ITEMS), ("reactions.json", REACTIONS), ("relics.json", RELICS)];
    pinned_with(&[&files[..], &[("rules.json", &rules)]].concat())
}

fn count(play: &Play, cause: &str) -> usize {
    play.causes().iter().filter(|known| *known == cause).count()
}

#[test]
fn a_reaction_is_a_line_of_the_forecast_and_can_stun_all_who_bear_an_element() {
    let mut play = Scene::on(CORRIDOR).tables(tables(4)).against(&["dummy", "dummy"]).bag(&["pail", "coil"]).start();
    let forecast = play.use_item(0).use_item(1).game.forecast().unwrap();
    assert_eq!(
        play.settle().causes(),
        ["item coil", "item pail", "reaction arc", "strike", "status dazed", "status dazed"]
    );
    assert_eq!((play.lines(), play.health()), (forecast.lines, 50));
    assert_eq!(play.enemy(0).statuses.iter().map(|borne| borne.id).collect::<Vec<_>>(), [id("damp")]);
}

#[test]
fn an_enraged_enemy_is_not_stunned() {
    let mut play = Scene::on(CORRIDOR).tables(tables(4)).against(&["snail"]).bag(&["pail", "coil"]).start();
    (0..5).for_each(|_| _ = play.settle());
    assert!(play.use_item(0).use_item(1).settle().causes().contains(&"move thump".into()));
}

#[test]
fn no_reaction_comes_before_the_rounds_mistakes_are_paid_for() {
    let mut play = Scene::on(CORRIDOR).tables(tables(4)).against(&["midge"]).bag(&["pail", "coal"]).start();
    play.dig(1, 0).use_item(0).use_item(1).settle();
    assert_eq!((play.health(), play.causes().pop().unwrap().as_str()), (40, "reaction boil"));
}

#[test]
fn a_chain_of_reactions_stops_at_the_stated_depth_even_if_a_relic_feeds_it() {
    for (depth, relics) in [(1, &[][..]), (4, &[]), (4, &["retort"]), (8, &["retort"])] {
        let mut play = Scene::on(CORRIDOR).tables(tables(depth)).relics(relics).bag(&["pail", "coal"]).start();
        assert_eq!(count(play.use_item(0).use_item(1).settle(), "reaction boil"), depth as usize);
    }
}

#[test]
fn a_chain_of_kills_stops_four_deep() {
    let mut play = Scene::on(CORRIDOR).tables(tables(4)).against(&["midge", "post"]).relics(&["domino"]).start();
    assert_eq!(count(play.settle(), "relic domino"), 4);
}
