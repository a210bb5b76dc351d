//! Mechanisms that are worked out from two clues, and the notebook.

use std::collections::BTreeSet;

use bots::{Bot, Style};
use integration::*;
use mines::Cell;
use rules::content::{Holds, PuzzleKind, TableFile};
use rules::puzzles::{Answer, Contraption, Puzzle, Statement, allow};
use rules::view::{PuzzleView, Screen};
use rules::{Action, Content, Event, Game, Label, Refusal, Scenario, Subject, parse_batch};
use serde_json::{Value, json};

const KEYS: u32 = 2000;
const MECHANISMS: &str = r#"[
    {"id": "safe", "puzzle": "dials", "helps": "rope", "failure": [{"hurt": 10}], "reward": [{"gold": 30}]}
]"#;

fn kinds() -> Vec<PuzzleKind> {
    shipped().mechanisms.values().filter_map(|mechanism| mechanism.puzzle).collect()
}

/// A mod's own mechanism, of a kind that the game brings.
fn safe(clues: bool) -> Scene {
    let files = [("mechanisms.json", MECHANISMS), ("sites.json", r#"[{"id": "stall", "holds": "event"}]"#)];
    Scene::at("stall").tables(pinned_with(&files)).with(|scenario| {
        scenario.subject = Some(Subject::Mechanism(id("safe")));
        scenario.supplies = Some(Vec::new());
        scenario.clues = clues;
    })
}

fn puzzle(game: &Game) -> PuzzleView<'_> {
    game.view().unwrap().encounter.unwrap().puzzle.unwrap()
}

fn answer(setting: Answer) -> Action {
    Action::Answer { setting }
}

fn leave(game: &Game) -> Action {
    let choices = game.view().unwrap().encounter.unwrap().choices;
    Action::Choose { choice: choices.iter().position(|choice| choice.label == Label::Leave).unwrap() as u8 }
}

fn cell(value: &Value) -> Cell {
    serde_json::from_value(value.clone()).unwrap()
}

#[test]
fn both_clues_leave_one_answer_and_either_alone_leaves_several() {
    let kinds = kinds();
    assert_eq!(kinds.iter().map(rules::wording::tag).collect::<BTreeSet<_>>().len(), 8);
    for kind in kinds {
        let (mut puzzles, mut solutions) = (BTreeSet::new(), BTreeSet::new());
        for key in 0..KEYS {
            let puzzle = Puzzle::deal(kind, key);
            let answers = puzzle.contraption.answers();
            let left_by = |clue: &[Statement]| -> BTreeSet<_> {
                answers.iter().copied().filter(|answer| allow(clue, &puzzle.contraption, answer)).collect()
            };
            let (room, far) = (left_by(&puzzle.room_clue), left_by(&puzzle.far_clue));
            assert!((3..=8).contains(&room.len()) && (3..=8).contains(&far.len()), "{puzzle:?}");
            let both = &room & &far;
            assert_eq!(both.len(), 1, "{puzzle:?}");
            assert!((&room | &far).iter().all(|&answer| puzzle.is_solved_by(answer) == both.contains(&answer)));
            puzzles.insert(format!("{puzzle:?}"));
            solutions.extend(both);
        }
        assert!(puzzles.len() > KEYS as usize / 3 && solutions.len() >= 14, "{kind:?}: {}", puzzles.len());
    }
}

#[test]
fn a_contraption_moves_as_it_is_drawn() {
    let chutes = Contraption::Chutes { points: [0, 1, 2, 3, 0, 1, 0] };
    let courses = chutes.reading(&[1, 1, 0, 1, 0, 0, 1]);
    assert_eq!(courses.chunks(7).map(|course| course[6]).collect::<Vec<_>>(), [2, 1, 0, 4, 3]);
    let sluices = Contraption::Sluices { chains: [vec![0, 1], vec![1, 2], vec![2], vec![3], vec![3, 4]] };
    assert_eq!(sluices.reading(&[1, 1, 0, 0, 1]), [1, 0, 1, 1, 1]);
    let scales = Contraption::Scales { weights: [1, 2, 4, 8, 9] };
    assert_eq!(scales.reading(&[0, 1, 2, 2, 0]), [10, 2, 12]);
    assert!(allow(&[Statement::Balances { gate: 10 }], &scales, &[0, 1, 2, 2, 0]));
    assert!(!allow(&[Statement::Balances { gate: 10 }], &scales, &[0, 2, 1, 1, 0]));
    assert!(Contraption::Plates.takes(&[4, 0, 1, 3, 2]) && !Contraption::Plates.takes(&[4, 0, 1, 3, 3]));
}

#[test]
fn the_right_answer_wins_the_reward_and_any_other_costs_the_failure() {
    let start = safe(true).start();
    let [right] = puzzle(&start.game).fitting()[..] else { panic!("the clues leave one answer") };
    for setting in puzzle(&start.game).contraption.answers() {
        let mut play = start.clone();
        let (mechanism, solved) = (id("safe"), setting == right);
        let told = if solved { Event::PuzzleSolved { mechanism } } else { Event::PuzzleFailed { mechanism } };
        assert_eq!(play.act(answer(setting)).events[0], told);
        assert_eq!((play.gold(), play.health()), if solved { (30, 50) } else { (0, 40) });
        assert_eq!(play.game.legal(), [Action::Choose { choice: 0 }], "there is one try");
        assert!(play.view().notebook.iter().all(|note| note.mechanism != mechanism));
    }
}

#[test]
fn a_guess_without_the_far_clue_can_be_right() {
    let right = puzzle(&safe(true).start().game).fitting()[0];
    let mut play = safe(false).start();
    assert!(puzzle(&play.game).fitting().len() > 2);
    assert_eq!(play.act(answer(right)).gold(), 30);
}

#[test]
fn a_setting_that_the_contraption_cannot_take_is_refused() {
    let mut play = safe(true).start();
    for setting in [&[][..], &[0, 0], &[0, 0, 4], &[0, 0, 0, 0], &[255; 9]] {
        assert_eq!(play.refusal(&[answer(Answer::new(setting).unwrap())]), Refusal::BadSetting);
    }
    let read = |setting: Value| parse_batch(&json!({"do": "answer", "setting": setting}).to_string());
    assert_eq!(read(json!([0, 3, 1])), Ok(vec![answer(Answer::new(&[0, 3, 1]).unwrap())]));
    assert!(read(json!(vec![0; 10])).is_err() && read(json!([-1])).is_err());
    play.act(leave(&play.game));
    assert_eq!(play.refusal(&[answer(Answer::new(&[0, 0, 0]).unwrap())]), Refusal::WrongScreen);
}

#[test]
fn the_supply_is_a_way_round() {
    let mut play = safe(false).with(|scenario| scenario.supplies = Some(vec![id("rope")])).start();
    assert_eq!((play.act(Action::Choose { choice: 0 }).gold(), play.health()), (30, 50));
}

#[test]
fn a_puzzle_that_is_left_stays_in_the_notebook_and_is_the_same_after_a_save() {
    let mut play = safe(false).start();
    let before = json!(puzzle(&play.game));
    let view = play.act(leave(&play.game)).view();
    let note = *view.notebook.iter().find(|note| note.mechanism == id("safe")).unwrap();
    let map = view.map.as_ref().unwrap();
    assert!(note.room_clue.is_some() && map.sites[note.clue_at.unwrap()].unwrap().clue);
    let mut resumed = Game::from_save(play.game.content().clone(), play.game.to_save().as_bytes()).unwrap();
    resumed.act(&[Action::Travel { at: map.at }]).unwrap();
    assert_eq!(json!(puzzle(&resumed)), before);
}

#[test]
fn nothing_that_can_be_seen_depends_on_a_clue_that_has_not_been_found() {
    let game = Scenario { site: Some(id("door")), ..Scenario::default() }.start(&shipped()).unwrap();
    let mut state = saved_state(&game);
    let riddles = state["adventure"]["map"]["riddles"].as_array().unwrap();
    let here = riddles.iter().position(|riddle| riddle["seen"] == true).unwrap();
    // Two doors with the same tries scratched on them, and different codes.
    let mut by_room = std::collections::BTreeMap::new();
    let twins = (0..20_000).find_map(|key| {
        let dealt = Puzzle::deal(PuzzleKind::Dials, key);
        let (other, earlier) = by_room.insert(format!("{:?}", dealt.room_clue), (key, dealt.clone()))?;
        let solves_both = |&code: &Answer| dealt.is_solved_by(code) && earlier.is_solved_by(code);
        (!dealt.contraption.answers().iter().any(solves_both)).then_some([key, other])
    });
    let [one, other] = twins.unwrap().map(|key| {
        for (index, riddle) in state["adventure"]["map"]["riddles"].as_array_mut().unwrap().iter_mut().enumerate() {
            riddle["key"] = json!(if index == here { key } else { key + 1 });
        }
        Game::from_save(shipped(), &resealed(&state)).unwrap()
    });
    assert_ne!(one.check_value(), other.check_value());
    assert_eq!(seen(&one), seen(&other));
}

#[test]
fn every_mechanism_is_fixed_with_the_map_and_its_clue_lies_near() {
    let content = shipped();
    let (mut near, mut all) = (0, 0);
    for (seed, level) in (0..400).zip((1..=content.numbers.levels.len() as u32).cycle()) {
        let game = Scenario { seed: seed.to_string(), level, ..Scenario::default() }.start(&content).unwrap();
        assert!(game.view().unwrap().notebook.is_empty());
        let map = saved_state(&game)["adventure"]["map"].take();
        let sites: mines::Grid<Value> = serde_json::from_value(map["sites"].clone()).unwrap();
        let holds = |place: &Value| content.sites[&id(place["site"].as_str()?)].holds;
        let rooms = sites.iter().filter(|(_, place)| matches!(holds(place), Some(Holds::Mechanism | Holds::Door)));
        let riddles = map["riddles"].as_array().cloned().unwrap_or_default();
        assert!(rooms.map(|(at, _)| at).eq(riddles.iter().map(|riddle| cell(&riddle["at"]))), "seed {seed}");
        for riddle in riddles {
            let (at, clue_at) = (cell(&riddle["at"]), cell(&riddle["clue_at"]));
            assert!(![at, cell(&map["at"]), cell(&map["boss"])].contains(&clue_at), "seed {seed}");
            near += u32::from(at.x.abs_diff(clue_at.x) + at.y.abs_diff(clue_at.y) <= 2);
            all += 1;
        }
    }
    assert!(all > 400 && near * 10 > all * 9, "{near} of {all}");
}

#[test]
fn clues_are_found_on_walls_and_in_spoils_and_a_bot_with_both_never_fails() {
    let (mut on_walls, mut in_spoils, mut solved) = (0, 0, 0);
    for seed in 0..12 {
        let mut game = begun(&shipped(), &format!("clues/{seed}"));
        let mut bot = Bot::new(Style::Collector, "clues");
        while game.is_under_way() && game.view().unwrap().level < 3 {
            let (before, batch) = (game.clone(), bot.choose(&game));
            for event in game.act(&batch).unwrap() {
                match event {
                    Event::ClueNoted { mechanism } => {
                        let notebook = game.view().unwrap().notebook;
                        assert!(notebook.iter().any(|note| note.mechanism == mechanism && note.far_clue.is_some()));
                        *if before.view().unwrap().screen == Screen::Battle {
                            &mut in_spoils
                        } else {
                            &mut on_walls
                        } += 1;
                    }
                    Event::PuzzleSolved { .. } => solved += 1,
                    Event::PuzzleFailed { .. } => assert!(!puzzle(&before).note.is_complete()),
                    _ => {}
                }
            }
        }
    }
    assert!(on_walls > 2 && in_spoils > 2 && solved > 5, "{on_walls} {in_spoils} {solved}");
}

#[test]
fn a_puzzle_has_no_chance_and_only_a_puzzle_is_marked_as_a_door() {
    for (fields, fault) in [(r#""puzzle": "pins", "chance": 50"#, "not rolled"), (r#""door": true"#, "`puzzle`")] {
        let table = format!(r#"[{{"id": "odd", {fields}, "failure": [], "reward": [{{"gold": 1}}]}}]"#);
        let faults = Content::with_overrides(vec![TableFile::new("mechanisms.json", table)]).unwrap_err();
        assert!(faults.to_string().contains(fault), "{faults}");
    }
}
