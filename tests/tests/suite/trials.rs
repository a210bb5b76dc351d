//! Trials: how an attempt is judged, what the profile keeps, and the proof.

use std::sync::Arc;

use integration::*;
use rules::content::TableFile;
use rules::trials::{self, Unproven};
use rules::{Action, Content, Event, Game, Profile, Refusal, TrialResult, TrialState};
use serde_json::{Value, json};

/// The wall's 1–1 proves the tether's cell safe. Nothing proves either cell to its left.
const WALL: [&str; 3] = ["* ? ? * ?", "* ? 1 * ?", "@ . . . ."];

fn entry(board: &[&str], changes: Value) -> Value {
    let mut trial = json!({
        "id": "own", "order": 0, "chapter": "numbers", "level": 1, "goal": "survive", "ap": 2, "health": 3,
        "attack": 2, "enemies": [{"kind": "rat", "health": 40, "attack": 12, "intent": "strike"}], "board": board,
    });
    trial.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    trial
}

fn with_trial(board: &[&str], changes: Value) -> Arc<Content> {
    let file = TableFile::new("mod/trials.json", format!("[\n{}]", entry(board, changes)));
    Arc::new(Content::with_overrides([file]).unwrap())
}

/// Takes the actions, and then ends the round.
fn played(content: &Content, actions: &[Action]) -> (Game, Vec<Event>) {
    let mut game = Game::of_trial(content, id("own")).unwrap();
    for &action in actions {
        game.act(&game.walk_and(action)).unwrap();
    }
    if game.check(Action::Stop).is_ok() {
        game.act(&[Action::Stop]).unwrap();
    }
    assert_eq!(game.trial_result(), None);
    let events = game.act(&[Action::Settle]).unwrap();
    (game, events)
}

fn result(content: &Content, actions: &[Action]) -> TrialResult {
    played(content, actions).0.trial_result().unwrap()
}

#[test]
fn a_trial_has_its_own_figures_and_only_the_tethers_that_are_drawn() {
    let enemies = json!([{"kind": "rat", "health": 7, "attack": 10, "intent": "double"}]);
    let game = Game::of_trial(&with_trial(&WALL, json!({"enemies": enemies, "level": 4})), id("own")).unwrap();
    let (view, battle) = (game.view().unwrap(), game.battle_view().unwrap());
    assert_eq!((view.hp, battle.ap, battle.fight.enemies[0].health, battle.tethers.len()), (3, 2, 7, 1));
    assert!(view.explorer.bag.is_empty());
    assert_eq!(game.check(Action::Hint), Err(Refusal::NoHints));
}

#[test]
fn the_blows_after_a_lethal_one_are_still_threats() {
    let rat = json!({"kind": "rat", "health": 40, "attack": 12, "intent": "strike"});
    let game = Game::of_trial(&with_trial(&WALL, json!({"enemies": [rat, rat]})), id("own")).unwrap();
    let forecast = game.forecast().unwrap();
    assert_eq!(forecast.health, 0);
    assert_eq!(forecast.threats.iter().map(|threat| threat.forestalled).collect::<Vec<_>>(), [false, false]);
}

#[test]
fn a_trial_ends_with_its_first_settlement() {
    let (mut game, events) = played(&with_trial(&WALL, json!({})), &[dig(2, 1)]);
    assert_eq!(game.trial_result(), Some(TrialResult::Won));
    assert!(matches!(events.last(), Some(Event::Settled { .. })), "{events:?}");
    assert_eq!(game.act(&[Action::Stop]).unwrap_err(), Refusal::NoAdventure);
    assert_eq!(result(&with_trial(&WALL, json!({"goal": "win"})), &[dig(2, 1)]), TrialResult::Unfinished);
}

#[test]
fn a_lost_trial_does_not_show_its_hazards() {
    let (game, events) = played(&with_trial(&WALL, json!({})), &[]);
    assert_eq!(game.trial_result(), Some(TrialResult::Died));
    assert!(matches!(events.last(), Some(Event::BattleEnded { mines, .. }) if mines.is_empty()), "{events:?}");
}

#[test]
fn a_lucky_dig_or_flag_is_no_win_unless_the_flag_is_taken_back() {
    let content = with_trial(&WALL, json!({"ap": 3}));
    assert_eq!(result(&content, &[dig(1, 1), dig(2, 1)]), TrialResult::Lucky(at(1, 1)));
    assert_eq!(result(&content, &[flag(0, 1), dig(2, 1)]), TrialResult::Lucky(at(0, 1)));
    assert_eq!(result(&content, &[flag(0, 1), unflag(0, 1), dig(2, 1)]), TrialResult::Won);
}

#[test]
fn cracking_unproven_ice_is_no_guess_but_opening_it_is() {
    let content = with_trial(&["* ? ? * ?", "* # 1 * ?", "@ . . . ."], json!({"ap": 3}));
    assert_eq!(result(&content, &[dig(1, 1), dig(2, 1)]), TrialResult::Won);
    assert_eq!(result(&content, &[dig(1, 1), dig(1, 1), dig(2, 1)]), TrialResult::Lucky(at(1, 1)));
}

#[test]
fn only_a_win_is_credited_and_the_save_keeps_it() {
    let content = with_trial(&WALL, json!({}));
    let mut home = Game::new(content.clone(), Profile::default());
    assert!(!home.credit_trial(&played(&content, &[dig(1, 1), dig(2, 1)]).0));
    assert!(!home.to_save().contains("trials"));
    let won = played(&content, &[dig(2, 1)]).0;
    assert!(home.credit_trial(&won) && !home.credit_trial(&won));
    // Without the mod, too.
    let reopened = Game::from_save(shipped(), home.to_save().as_bytes()).unwrap();
    assert_eq!(*reopened.profile(), Profile { trials: [id("own")].into(), ..Profile::default() });
}

#[test]
fn a_few_trials_ahead_are_open() {
    use TrialState::*;
    let rules = TableFile::new("rules.json", r#"{"open_trials": 3}"#);
    let content = Arc::new(Content::with_overrides([rules]).unwrap());
    let ids: Vec<_> = content.trials_in_order().iter().map(|trial| trial.id).collect();
    let profile = Profile { trials: [ids[0], ids[2]].into(), ..Profile::default() };
    let states: Vec<_> = profile.trial_states(&content).into_iter().map(|(_, state)| state).collect();
    assert_eq!(states[..6], [Won, Next, Won, Open, Open, Locked]);
    assert_eq!([2, 4].map(|at| profile.trial_after(&content, ids[at])), [Some(ids[3]), Some(ids[1])]);
    let game = Game::new(content, profile);
    assert_eq!([0, 4, 5].map(|at| game.begin_trial(ids[at]).is_ok()), [true, true, false]);
}

#[test]
fn a_trial_that_needs_a_guess_or_is_misdrawn_is_a_fault_that_names_it() {
    let faults = |board: &[&str]| {
        trials::check(&with_trial(board, json!({}))).faults.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert!(faults(&WALL).is_empty());
    assert_eq!(faults(&["* 1", "@ ."]), ["mod/trials.json:2: own: cannot be won without a guess"]);
    assert_eq!(faults(&["* 1", ". ."]), ["mod/trials.json:2: own: cannot be set up: the board has no `@`"]);
}

#[test]
fn the_search_stops_at_its_bound() {
    let (fog, open) = ("~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~", "@ . . . . . . . . . . .");
    let content = with_trial(&[fog, open, fog], json!({"ap": 16, "goal": "win"}));
    assert!(matches!(trials::prove(&content, id("own")), Err(Unproven::TooWide)));
}

#[test]
fn a_mod_that_spoils_a_built_in_trial_is_only_warned() {
    let content = Content::with_overrides([TableFile::new("rules.json", r#"{"dig_cost": 8}"#)]).unwrap();
    let report = trials::check(&content);
    assert!(report.faults.is_empty() && !report.warnings.is_empty(), "{report:?}");
}

#[test]
fn a_mod_whose_boards_have_no_tethers_leaves_a_trial_its_own() {
    let content = store::load_content([repository().join("tests/mods/v1/every_table").as_path()]).unwrap();
    assert!(content.boards.values().any(|plan| plan.tethers == 0));
    assert!(trials::check(&content).faults.is_empty());
    assert!(["full_number", "no_room", "focus"].into_iter().all(|name| trials::prove(&content, id(name)).is_ok()));
}

#[test]
fn a_row_must_be_text_of_a_bounded_length() {
    let trial = entry(&[], json!({"board": [7, "? ".repeat(49)]}));
    let faults = Content::with_overrides([TableFile::new("trials.json", format!("[{trial}]"))]).unwrap_err().0;
    let messages: Vec<_> = faults.iter().map(|fault| fault.message.as_str()).collect();
    assert_eq!(messages, ["expected text in quotes", "has 98 characters, but needs 1 to 96"]);
}

#[test]
fn the_first_edition_has_no_trials() {
    assert!(shipped().of_edition(1).unwrap().trials.is_empty());
}
