//! The review of an adventure, and seeking in its recording.

use std::fs;

use integration::*;
use mines::{Odds, Seen};
use rules::recording::{MarkKind, Recording};
use rules::replay::{self, ReplayError};
use rules::review::{self, Finding, Moment, Review, Reviewed, Reviewer, cell_of};
use rules::wording::Text;
use rules::{Action, Phase};
use serde_json::json;

/// The numbers prove the middle row, and the blow is tethered to its first hazard. Nothing shows the top row.
fn wall(top: &str) -> Scene {
    Scene::on(&format!("{top}\n*1 g * g\n. . . .\n@ . . .")).with_goals()
}

const TOP: &str = "* g g g";

/// Of one round, in which these actions are all that is done.
fn reviewed(scene: &Scene, actions: &[Action]) -> Review {
    let (mut play, mut reviewer) = (scene.start(), Reviewer::default());
    reviewer.watch(&play.game, &[], &[]);
    for &action in actions.iter().chain(&[Action::Stop, Action::Settle]) {
        play.act(action);
        reviewer.watch(&play.game, &[action], &play.events);
    }
    reviewer.finish(|_| true).unwrap()
}

fn released(name: &str) -> String {
    fs::read_to_string(repository().join(format!("tests/replays/v1/plain/{name}.jsonl"))).unwrap()
}

fn of_replay(text: &str) -> Reviewed {
    review::of_replay(shipped(), text, |_| true).unwrap()
}

/// All that a proof says or leans on follows from the view, and its lit numbers are enough.
#[track_caller]
fn assert_proven(moment: &Moment) {
    let seen = moment.game.view().unwrap().battle.unwrap().position;
    let odds = mines::solve(&seen).unwrap();
    for why in moment.proven.iter().filter_map(|proven| proven.why.as_ref()) {
        let mut lit = why.position.clone();
        for (at, &taken) in why.position.cells.iter() {
            let sure = if taken == Seen::Mine { Odds::Mine } else { Odds::Safe };
            assert!(taken == seen.cells[at] || odds[at] == Some(sure), "step {}: {at} is not known", moment.step);
            assert!(taken == seen.cells[at] || matches!(taken, Seen::Mine | Seen::Safe), "{at} shows its number");
            if matches!(taken, Seen::Number(_) | Seen::Rune(..)) && !why.proof.clues.contains(&at) {
                lit.cells[at] = Seen::Safe;
            }
        }
        let sure = if why.proof.mine { Odds::Mine } else { Odds::Safe };
        assert_eq!(mines::solve(&lit).unwrap()[why.proof.cell], Some(sure), "step {}", moment.step);
    }
}

/// Played on the real board, the line stirs nothing and leaves at least the health that it promises.
#[track_caller]
fn assert_delivered(moment: &Moment) {
    let (mut play, comparison) = (Play::from(moment.game.clone()), moment.comparison.unwrap());
    for action in moment.proven.iter().map(|proven| proven.action) {
        // A flood or a sweep may get there first, and ice takes two digs.
        let is_due = |play: &Play| match cell_of(action) {
            Some(at) => play.battle().phase == Phase::Dig && !play.battle().cells[at].face.is_open(),
            None => true,
        };
        if is_due(&play) || matches!(action, Action::Move { .. }) && play.battle().phase == Phase::Dig {
            assert_eq!(play.act(action).count("stirred"), 0, "step {}", moment.step);
        }
        if matches!(action, Action::Dig { .. }) && is_due(&play) {
            play.act(action);
        }
    }
    let health = play.settle().health();
    assert!(health >= comparison.better.health, "step {}: {health} health, for {comparison:?}", moment.step);
    assert!(health > comparison.played.health || play.count("battle_ended") == 1, "step {}", moment.step);
}

#[track_caller]
fn assert_sound(review: &Review) {
    let mut texts: Vec<Text> = review.counts.figures().into_iter().map(|(_, text)| text).collect();
    for moment in review.deductions.iter().chain(&review.lessons) {
        assert_proven(moment);
        if moment.is_line() {
            assert_delivered(moment);
        }
        texts.extend([moment.title(), moment.caption(), moment.headline()].into_iter().chain(moment.story()));
        texts.extend(moment.outcomes().into_iter().flat_map(|(title, outcome)| [title, outcome.note()]));
        texts.extend(moment.played_instead().into_iter().map(|(.., name)| name));
        for proven in &moment.proven {
            texts.extend(moment.reason_for(proven).into_iter().chain([moment.name_of(proven).1]));
        }
    }
    for text in texts {
        let said = in_english(&text);
        assert!(!said.contains('{'), "{said}");
    }
}

#[test]
fn a_stir_on_a_cell_that_the_numbers_gave_away_is_a_missed_proof() {
    let review = reviewed(&wall(TOP), &[flag(0, 1), dig(2, 1)]);
    let [moment] = &review.lessons[..] else { panic!("{} lessons", review.lessons.len()) };
    assert_eq!((moment.finding, moment.step, &moment.played[..]), (Finding::MissedProof, 1, &[dig(2, 1)][..]));
    assert_eq!((moment.proven[0].action, review.counts.missed_proofs), (flag(2, 1), 1));
    assert_eq!(moment.proven[0].why.as_ref().unwrap().proof.clues.len(), 2);
    let health = |actions: [Action; 2]| wall(TOP).start().act(actions[0]).act(actions[1]).settle().health();
    let comparison = moment.comparison.unwrap();
    assert_eq!(comparison.played.health, health([flag(0, 1), dig(2, 1)]));
    assert!(comparison.better.health <= health([flag(0, 1), flag(2, 1)]));
    assert_sound(&review);
}

#[test]
fn a_tether_that_could_be_proven_and_was_left_makes_a_better_line() {
    let review = reviewed(&wall(TOP), &[]);
    let [moment] = &review.lessons[..] else { panic!("{} lessons", review.lessons.len()) };
    assert_eq!(Vec::from_iter(moment.proven.iter().map(|it| (it.action, it.cuts))), [(flag(0, 1), true)]);
    assert_eq!(moment.comparison.map(|it| [it.played.health, it.better.health]), Some([40, 50]));
    assert_sound(&review);
}

#[test]
fn a_fatal_round_shows_the_way_out_or_says_that_there_was_none() {
    let review = reviewed(&wall(TOP).health(5), &[]);
    assert!(matches!(review.lessons[0].finding, Finding::WayOut { .. }) && !review.no_way_out);
    assert_sound(&review);
    let hopeless = reviewed(&Scene::on("*1 g\n@ .\ng *").with_goals().health(5), &[]);
    assert!(hopeless.lessons.is_empty() && hopeless.no_way_out);
}

#[test]
fn a_round_well_played_has_its_deduction_and_no_lesson() {
    let review = reviewed(&wall(TOP), &[dig(3, 1), flag(0, 1)]);
    assert_eq!((review.deductions.len(), review.lessons.len(), review.counts.sharp_digs), (1, 0, 1));
    let [before, after] = review.deductions[0].gain.unwrap();
    assert!(after.damage > before.damage);
    assert_sound(&review);
}

#[test]
fn only_a_needless_gamble_is_blamed() {
    // The only hazard is one of the top three cells, so the bottom one is safe.
    let lost = |hazard: &str| {
        let board = format!("{hazard} g g\nX . X\nX @~ X\nX g1 X");
        reviewed(&Scene::on(&board).with_goals(), &[dig(0, 0)])
    };
    let (needless, fair) = (lost("*g"), lost("*g$"));
    let forced = reviewed(&Scene::on("*1 g\n@ .\ng *").with_goals(), &[dig(0, 0)]);
    let counts = |it: &Review| [it.counts.needless_gambles, it.counts.fair_gambles, it.counts.forced_gambles];
    assert_eq!([&needless, &fair, &forced].map(counts), [[1, 0, 0], [0, 1, 0], [0, 0, 1]]);
    assert!(matches!(needless.lessons[0].finding, Finding::NeedlessGamble { .. }));
    assert!(fair.lessons.is_empty() && forced.lessons.is_empty());
}

#[test]
fn boards_that_look_alike_get_the_same_review() {
    for actions in [&[][..], &[flag(0, 1), dig(2, 1)]] {
        let [one, others @ ..] = [TOP, "g g g *", "A * B k"].map(|top| json!(reviewed(&wall(top), actions)));
        assert_eq!(one["lessons"].as_array().unwrap().len(), 1);
        assert_eq!(others, [one.clone(), one]);
    }
}

#[test]
fn every_moment_of_the_released_adventures_is_true() {
    let (mut lines, mut slips) = (0, 0);
    for explorer in ["sapper", "torchbearer", "warden"] {
        for habit in ["novice-died", "veteran-conquered"] {
            let Reviewed { review, recording, error } = of_replay(&released(&format!("{explorer}-{habit}")));
            assert!(error.is_none() && recording.is_whole() && !review.deductions.is_empty());
            for moment in review.deductions.iter().chain(&review.lessons) {
                assert_eq!(recording.game_at(moment.step).unwrap().check_value(), moment.game.check_value());
            }
            assert_sound(&review);
            lines += review.lessons.iter().filter(|moment| moment.is_line()).count();
            slips += review.lessons.iter().filter(|moment| !moment.is_line()).count();
        }
    }
    assert!(lines >= 5 && slips >= 3, "{lines} lines and {slips} slips");
}

#[test]
fn every_moment_of_a_careless_adventure_is_true() {
    let mut lessons = 0;
    for seed in 0..tries(3, 100) {
        let (game, mut reviewer) = (begun(&shipped(), &format!("review/{seed}")), Reviewer::default());
        reviewer.watch(&game, &[], &[]);
        wander(game, 15, |step| reviewer.watch(step.after, step.batch, step.events));
        let review = reviewer.finish(|_| true).unwrap();
        assert_sound(&review);
        lessons += review.lessons.len();
    }
    assert!(lessons >= 3, "{lessons} lessons");
}

#[test]
fn a_review_that_is_no_longer_wanted_stops_at_once() {
    let text = released("sapper-novice-died");
    for enough in [10, 50] {
        let mut asked_again = 0;
        let goes_on = |percent| {
            asked_again += usize::from(percent >= enough);
            percent < enough
        };
        assert!(review::of_replay(shipped(), &text, goes_on).is_none());
        assert!(asked_again < 20, "{asked_again}");
    }
}

#[test]
fn seeking_back_and_forth_gives_what_playing_straight_gives() {
    let (mut recording, mut straight) = (Recording::default(), Vec::new());
    let watch = |game: &rules::Game, batch: &[Action], events: &[rules::Event]| {
        recording.note(game, batch, events);
        straight.push(game.check_value());
    };
    replay::play(shipped(), &released("sapper-novice-died"), watch).unwrap();
    let last = recording.steps();
    for step in (0..=last).map(|turn| turn * 37 % (last + 1)).take(40).chain([last, 0, last - 1, 8, 7]) {
        assert_eq!(recording.game_at(step).unwrap().check_value(), straight[step], "step {step}");
    }
    assert!(recording.game_at(last + 1).is_none());
    let marks = recording.marks();
    assert!(matches!(marks[0].kind, MarkKind::Level { number: 1, .. }) && marks.last().unwrap().step == last);
    for mark in marks.iter().filter(|mark| matches!(mark.kind, MarkKind::Battle { .. })) {
        let fights = |step| recording.game_at(step).unwrap().view().unwrap().battle.is_some();
        assert_eq!([mark.step - 1, mark.step, mark.until - 1, mark.until].map(fights), [false, true, true, false]);
    }
}

#[test]
fn a_cut_or_foreign_recording_says_where_it_fails() {
    let text = released("sapper-novice-died");
    let kept = text.lines().take(60).collect::<Vec<_>>().join("\n");
    let short = of_replay(&kept);
    assert!(short.error.is_none() && !short.recording.is_whole() && short.review.counts.rounds > 0);
    let torn = of_replay(&kept[..kept.len() - 9]);
    assert!(matches!(torn.error, Some(ReplayError::Unreadable { line: 60, .. })) && torn.recording.steps() == 58);
    let other = released("warden-novice-died");
    let spliced = of_replay(&Vec::from_iter(other.lines().take(1).chain(text.lines().skip(1))).join("\n"));
    assert!(matches!(spliced.error, Some(ReplayError::Differs { line: 2 } | ReplayError::Refused { line: 2, .. })));
    for foreign in ["", "{}", "not a replay"].map(of_replay) {
        assert!(matches!(foreign.error, Some(ReplayError::Unreadable { line: 1, .. })));
        assert!(foreign.recording.game_at(0).is_none() && foreign.review.counts.rounds == 0);
    }
}
