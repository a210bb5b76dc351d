//! Each boss changes how its board is played, and never makes the board lie.

use std::collections::BTreeSet;

use integration::*;
use mines::{Odds, Terrain};
use rules::content::{Effect, EnemyRank};
use rules::wording::tag;
use rules::{Action, Event, Phase};

#[test]
fn no_two_bosses_change_the_board_in_the_same_way() {
    let content = shipped();
    let mut ways = BTreeSet::new();
    for boss in content.enemies.values().filter(|enemy| enemy.rank == EnemyRank::Boss) {
        let effects = boss.behaviour.moves().into_iter().flat_map(|id| &content[id].effects);
        let on_board =
            effects.filter_map(|effect| if let Effect::Board(effect) = effect { Some(tag(effect)) } else { None });
        let way: BTreeSet<_> = on_board.chain(boss.reflexes.iter().map(|reflex| tag(reflex.on))).collect();
        assert!(!way.is_empty() && ways.insert(way), "{}", boss.id);
    }
}

#[test]
fn a_reflex_answers_each_occasion_and_is_in_the_forecast() {
    let enemy = r#"[{"id": "touchy", "health": 99, "attack": 2, "speed": 1, "behaviour": {"act": "dawdle"},
                     "reflexes": [{"on": "dig", "then": "thump"}, {"on": "control", "then": "thump"}]}]"#;
    let mut play = Scene::on(CORRIDOR).tables(pinned_with(&[("enemies.json", enemy)])).against(&["touchy"]).start();
    let forecast = play.dig(0, 0).dig(2, 0).dig(4, 0).flag(1, 0).game.forecast().unwrap();
    let counts: Vec<_> = play
        .settle()
        .lines()
        .iter()
        .zip(play.causes())
        .filter(|(_, cause)| cause == "move thump")
        .map(|(line, _)| line.count)
        .collect();
    assert_eq!((counts, play.lines()), (vec![3, 1], forecast.lines));
}

#[test]
fn whatever_a_boss_does_a_guess_free_board_always_has_a_certain_dig() {
    let meddler = r#"[{"id": "meddle", "effects": [
        {"board": {"spread_fog": 12}}, {"board": {"spill_lava": 2}}, {"board": {"freeze_rows": 1}}, {"board": {"gild": 2}}
    ]}]"#;
    let content = pinned_with(&[
        ("moves.json", meddler),
        (
            "rules.json",
            r#"{"ap": 16, "enrage": {"from_round": 99, "boss_from_round": 99, "attack": 1, "blow": "thump"}}"#,
        ),
    ]);
    let (mut lifts, mut fogs) = (0, 0);
    for seed in 0..40 {
        let scene = Scene::dealt(seed).tables(content.clone()).against(&["chiller"]);
        let mut play = scene.start();
        play.settle();
        while play.battle().board_index == 0 && play.battle().guess_free {
            let battle = play.battle();
            if battle.phase == Phase::Items {
                play.settle();
                continue;
            }
            let odds = mines::solve(&battle.position).unwrap();
            let safe = odds.iter().find(|&(cell, odds)| *odds == Some(Odds::Safe) && battle.approachable[cell]);
            let (at, _) = safe.unwrap_or_else(|| panic!("seed {seed} is stuck: {:#?}", battle.rows));
            fogs += usize::from(battle.cells[at].terrain == Terrain::Fog);
            play.act(Action::Dig { at });
            lifts += play.events.iter().filter(|event| matches!(event, Event::BoardChanged { .. })).count();
        }
    }
    assert!(fogs > 100 && lifts > 10, "{fogs} fogs were dug, and lifted {lifts} times");
}
