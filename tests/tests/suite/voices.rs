//! What the explorers say, and how often.

use std::collections::BTreeSet;

use bots::{Bot, Style};
use integration::*;
use rules::content::Moment;
use rules::view::Screen;
use rules::{Action, Scenario};
use serde_json::json;

fn new_remark(play: &Play) -> Option<String> {
    play.view().remark.filter(|_| play.view().remark_is_new).map(|remark| remark.to_string())
}

#[test]
fn each_explorer_speaks_only_their_own_lines_and_not_in_every_round() {
    let content = shipped();
    let pause = content.numbers.voices.unwrap().pause;
    let (mut spoken, mut rounds) = (0, 0);
    for &explorer in content.explorers.keys() {
        let scenario = Scenario { seed: "voices".into(), explorer: Some(explorer), ..Scenario::default() };
        let (mut play, mut bot) = (Play::from(scenario.start(&content).unwrap()), Bot::new(Style::Expert, "voices"));
        let (mut moments, mut rounds_with_a_line) = (BTreeSet::new(), BTreeSet::new());
        while play.game.is_under_way() && play.view().level < 3 {
            play.game.act(&bot.choose(&play.game)).unwrap();
            let view = play.view();
            let Some(remark) = view.remark.filter(|_| view.remark_is_new).map(|id| &content[id]) else { continue };
            assert_eq!(remark.by, Some(explorer), "{}", remark.id);
            moments.insert(remark.on);
            if matches!(remark.on, Moment::Collapse | Moment::Gamble | Moment::Cut | Moment::Sharp | Moment::Wounded) {
                assert!(view.record.rounds >= rounds_with_a_line.last().unwrap() + pause, "{}", remark.id);
            }
            rounds_with_a_line.extend((view.screen == Screen::Battle).then_some(view.record.rounds));
        }
        assert!(moments.len() >= 5, "{explorer}: {moments:?}");
        spoken += rounds_with_a_line.len() as u32;
        rounds += play.view().record.rounds;
    }
    println!("The explorers speak in {spoken} of {rounds} rounds.");
    assert!(5 * spoken <= 4 * rounds, "{spoken} of {rounds}");
}

#[test]
fn a_mistake_in_every_round_is_not_remarked_on_in_every_round() {
    let pause = pinned().numbers.voices.unwrap().pause as u8;
    let mut play = Scene::on(CORRIDOR).against(&["snail"]).start();
    for round in 0..5 {
        assert_eq!(new_remark(play.dig(2 * round + 1, 0)).is_some(), round % pause == 0, "round {round}");
        play.settle();
    }
}

#[test]
fn each_explorer_has_a_line_for_every_moment_that_another_has() {
    let content = shipped();
    let moments = |by| content.remarks.values().filter(|it| it.by == Some(by)).map(|it| it.on).collect::<BTreeSet<_>>();
    let all: BTreeSet<_> = content.remarks.values().map(|remark| remark.on).collect();
    for &explorer in content.explorers.keys() {
        assert_eq!(moments(explorer), all, "{explorer}");
    }
}

#[test]
fn an_explorer_with_no_lines_of_their_own_has_the_stand_ins() {
    let mut play = Scene::dealt("voices").start();
    while play.game.is_under_way() {
        play.settle();
    }
    let said = &play.game.content()[play.view().remark.unwrap()];
    assert!(said.stand_in && said.on == Moment::End, "{}", said.id);
}

#[test]
fn the_line_that_asks_the_most_comes_first_and_none_comes_twice_while_another_could() {
    let line = |id, when| json!({"id": id, "on": "battle", "mood": "calm", "by": "tester", "when": when});
    let (rich, richer) = (json!([{"gold_at_least": 1}]), json!([{"gold_at_least": 999}]));
    let remarks = json!([line("one", json!([])), line("two", json!([])), line("rich", rich), line("never", richer)]);
    let content = pinned_with(&[("remarks.json", &remarks.to_string())]);
    for seed in 0..8 {
        let scenario = Scenario { seed: seed.to_string(), gold: 1, ..Scenario::default() };
        let mut play = Play::from(scenario.start(&content).unwrap());
        let mut fight = || {
            let said = new_remark(play.enter("duel")).unwrap();
            assert_eq!(new_remark(play.act(Action::Stop)), None);
            play.stroll(Screen::Map);
            said
        };
        let said = [fight(), fight(), fight()];
        assert!(said == ["rich", "one", "two"] || said == ["rich", "two", "one"], "{said:?}");
    }
}
