//! Events, mechanisms, the stone door and treasures.

use std::collections::BTreeSet;
use std::sync::Arc;

use integration::*;
use rules::content::TableFile;
use rules::view::{ChoiceView, Screen};
use rules::{Action, Content, Game, Label, Refusal, Scenario, Subject};

const EVENTS: &str = r#"[{"id": "toll_gate", "weight": 1, "choices": [
    {"costs": [{"pay": 10}], "success": [{"gain": {"item": "dart"}}]},
    {"success": [{"hurt": 999}]},
    {"when": [{"from_level": 2}]}
]}]"#;
const MECHANISMS: &str = r#"[
    {"id": "gate", "helps": "rope", "chance": 0, "failure": [{"hurt": 10}, {"fight": "duel"}], "reward": [{"gold": 7}]}
]"#;

fn meeting(subject: Subject) -> Scene {
    let sites = r#"[{"id": "stall", "holds": "event"}]"#;
    let rules = r#"{"darkness": {"hurt_percent": 150, "chance_lost": 15}}"#;
    let files =
        [("events.json", EVENTS), ("mechanisms.json", MECHANISMS), ("sites.json", sites), ("rules.json", rules)];
    Scene::at("stall").tables(pinned_with(&files)).with(|scenario| scenario.subject = Some(subject))
}

/// The shipped tables, with a mod's door that has no puzzle.
pub fn with_a_coded_door() -> Arc<Content> {
    let door = r#"[{"id": "stone_door", "failure": [{"hurt": 8}], "reward": [{"gold": 7}]}]"#;
    Arc::new(Content::with_overrides(vec![TableFile::new("mechanisms.json", door)]).unwrap())
}

fn toll_gate() -> Scene {
    meeting(Subject::Event(id("toll_gate")))
}

fn gate() -> Scene {
    meeting(Subject::Mechanism(id("gate")))
}

fn choices(game: &Game) -> Vec<ChoiceView> {
    game.view().unwrap().encounter.unwrap().choices
}

#[test]
fn a_choice_is_closed_by_its_conditions_and_its_costs() {
    let mut play = toll_gate().gold(9).start();
    assert_eq!(play.game.legal(), [choose(1)]);
    assert_eq!([0, 3].map(|choice| play.refusal(&[choose(choice)])), [Refusal::ChoiceClosed, Refusal::NoSuchChoice]);
    assert_eq!(toll_gate().gold(10).level(2).start().game.legal().len(), 3);
}

#[test]
fn a_choice_pays_once_and_then_only_goes_on() {
    let mut play = toll_gate().gold(25).start();
    assert_eq!((play.act(choose(0)).gold(), play.bag(), play.game.legal()), (15, vec!["dart".into()], vec![choose(0)]));
    assert_eq!((play.act(choose(0)).gold(), play.view().screen), (15, Screen::Map));
}

#[test]
fn no_encounter_kills() {
    assert_eq!(toll_gate().start().act(choose(1)).health(), 1);
}

#[test]
fn a_supply_wins_the_reward_and_is_spent() {
    let mut play = gate().with(|scenario| scenario.supplies = Some(vec![id("rope")])).start();
    assert_eq!((play.act(choose(0)).gold(), play.health(), play.view().explorer.supplies.len()), (7, 50, 0));
}

#[test]
fn failure_hurts_more_in_the_dark_and_an_alarm_brings_a_fight() {
    assert_eq!(gate().with(|scenario| scenario.torch = Some(0)).start().act(choose(1)).health(), 35);
    let mut play = gate().start();
    assert_eq!((play.act(choose(1)).health(), play.act(choose(0)).view().screen), (40, Screen::Battle));
}

#[test]
fn a_mechanism_that_is_left_waits_and_costs_no_more_torch() {
    let mut play = gate().start();
    let (torch, here) = (play.act(choose(2)).view().torch, play.view().map.unwrap().at);
    let view = play.act(Action::Travel { at: here }).view();
    assert_eq!((view.torch, view.encounter.unwrap().subject), (torch, Subject::Mechanism(id("gate"))));
}

#[test]
fn the_clues_name_the_one_code_that_opens_the_door_and_nothing_else_does() {
    let (content, mut codes, mut places) = (with_a_coded_door(), BTreeSet::new(), [0; 4]);
    for seed in 0..200 {
        let scenario = Scenario { seed: seed.to_string(), site: Some(id("door")), clues: true, ..Scenario::default() };
        let Ok(game) = scenario.start(&content) else { continue };
        let clues = game.view().unwrap().clues;
        let code = [clues[0].digit, clues[1].digit];
        for (choice, offered) in (0..4).zip(choices(&game)) {
            let mut play = Play::from(game.clone());
            let opened = play.act(choose(choice)).view().encounter.unwrap().resolution.unwrap().succeeded;
            assert_eq!(opened, offered.label == Label::Code(code));
            places[usize::from(choice)] += u32::from(opened);
        }
        codes.insert(code);
        let blind = Scenario { clues: false, ..scenario }.start(&content).unwrap();
        let hopeful = choices(&blind).iter().take(4).filter(|choice| choice.terms.chance > 0).count();
        assert_eq!(hopeful, 4 >> blind.view().unwrap().clues.len());
    }
    assert!(codes.len() > 50 && places.iter().all(|&times| times > 20), "{places:?}");
}

#[test]
fn treasures_pay_more_from_deeper_down_and_nothing_to_the_dead() {
    let content = shipped();
    let on_the_stairs = |level, held| {
        let treasures = [(id("ruby_crown"), held)].into();
        let scenario = Scenario { level, site: Some(id("boss")), won: true, treasures, ..Scenario::default() };
        let mut play = Play::from(scenario.start(&content).unwrap());
        play.act(Action::Leave);
        play
    };
    let exit_tokens = |level, held| on_the_stairs(level, held).view().stairs.unwrap().exit_tokens;
    let rates = [1, 2, 3].map(|level| exit_tokens(level, 2) - exit_tokens(level, 1));
    assert!(0 < rates[0] && rates[0] < rates[1] && rates[1] < rates[2], "{rates:?}");

    let (mut living, mut lost) = (on_the_stairs(2, 1), on_the_stairs(2, 1));
    living.act(Action::WalkOut);
    lost.game.abandon().unwrap();
    assert_eq!(living.game.profile().tokens - lost.game.profile().tokens, exit_tokens(2, 1) as u32);
    assert!(lost.view().explorer.treasures.is_empty());
}
