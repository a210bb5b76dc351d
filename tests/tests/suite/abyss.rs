//! The steps of the Abyss.

use std::collections::BTreeSet;

use integration::*;
use mines::Rng;
use rules::content::{Perk, Quantity};
use rules::wording;
use rules::{Departure, Game, Kind, Profile, Refusal, Unlock};
use serde_json::json;

#[test]
fn every_step_adds_a_rule_of_its_own_and_says_so() {
    let content = shipped();
    let mut rules = BTreeSet::from([json!(Perk::default()).to_string()]);
    for (step, perk) in (1..).zip(&content.numbers.legacy.abyss) {
        let mut rule = perk.clone();
        rule.modifiers.retain(|modifier| modifier.quantity != Quantity::EnemyPercent);
        assert!(rules.insert(json!(rule).to_string()), "step {step} is only a percentage, or as another");
        assert!(!wording::abyss_step(&content, step).lines.is_empty());
    }
    assert_eq!(rules.len(), 11);
    assert!([0, 11, u8::MAX].iter().all(|&step| wording::abyss_step(&content, step).lines.is_empty()));
}

#[test]
fn the_steps_add_up_and_one_can_be_for_bosses_alone() {
    let mut legacy = json!(shipped().numbers.legacy);
    legacy["abyss"] = json!([
        {"hooks": [{"on": "settlement", "effects": [{"gold": 1}]}]},
        {"hooks": [{"on": "settlement", "when": [{"against": "boss"}], "effects": [{"gold": 10}]}]},
    ]);
    let content = pinned_with(&[("rules.json", &json!({ "legacy": legacy }).to_string())]);
    let gold = |site: &str| {
        let game = Scene::at(site).against(&["post"]).tables(content.clone()).start().game;
        [0, 1, 2].map(|step| {
            let game = edited(&game, |adventure| {
                adventure["explorer"]["heritage"]["abyss"] = step.into();
                adventure["outset"]["heritage"]["abyss"] = step.into();
            });
            Play::from(game).settle().gold()
        })
    };
    assert_eq!([gold("duel"), gold("last_duel")], [[0, 1, 1], [0, 1, 11]]);
}

#[test]
fn a_conquest_opens_the_next_step_and_no_other() {
    let mut play = Play::career(Profile::default());
    let at = |abyss, seed| Departure { abyss, ..as_giant(Kind::Fresh, seed) };
    assert!(play.play_out(&at(0, "a")).profile().unlocked.contains(&Unlock::Abyss(1)));
    assert_eq!(play.play_out(&at(0, "b")).profile().abyss, 1);
    assert_eq!(play.game.depart(&at(2, "c")), Err(Refusal::AbyssClosed));
    assert_eq!(play.play_out(&at(1, "c")).profile().abyss, 2);
    assert_eq!(play.profile().bests_of(id("giant")).abyss, 1);
}

#[test]
fn the_last_step_plays_and_saves_with_every_talent() {
    let mut game = Game::new(shipped(), accomplished(&shipped()));
    game.depart(&Departure { seed: "bottom".into(), kind: Kind::Fresh, abyss: 10, ..Departure::default() }).unwrap();
    survives(game, 80, &mut Rng::stream("bottom", ""), "the last step");
}
