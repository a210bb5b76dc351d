//! A small seeded simulation, which catches gross drift. The targets themselves need `dsweep sim`: see docs/balance.md.

use bots::{Run, Style};
use integration::*;
use rules::content::EnemyRank;
use rules::{Departure, Kind, Profile};

const SEEDS: usize = 48;

/// On a new profile, as the targets are.
fn runs_in(abyss: u8, style: Style) -> Vec<Run> {
    let run = |seed| {
        let departure = Departure { seed: format!("drift/{seed}"), kind: Kind::Fresh, abyss, ..Departure::default() };
        bots::play_on(&shipped(), style, Profile { abyss, ..Profile::default() }, &departure).unwrap()
    };
    (0..SEEDS).map(run).collect()
}

fn runs(style: Style) -> Vec<Run> {
    runs_in(0, style)
}

fn win_percent(runs: &[Run]) -> usize {
    100 * runs.iter().filter(|run| run.ending.is_alive()).count() / runs.len()
}

fn median(values: impl Iterator<Item = u32>) -> u32 {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

#[test]
fn the_expert_usually_wins_in_good_time_and_sweeps_on_the_way() {
    let runs = runs(Style::Expert);
    assert!((45..100).contains(&win_percent(&runs)), "{}% wins", win_percent(&runs));
    let minutes = median(runs.iter().filter(|run| run.ending.is_alive()).map(|run| run.minutes as u32));
    assert!((20..=43).contains(&minutes), "{minutes} minutes");

    let battles = |rank| runs.iter().flat_map(|run| &run.log.battles).filter(move |battle| battle.rank == rank);
    let rounds = [EnemyRank::Ordinary, EnemyRank::Boss].map(|rank| median(battles(rank).map(|battle| battle.rounds)));
    assert!(matches!(rounds, [3..=4, 5..=7]), "{rounds:?} rounds");
    let swept =
        100 * battles(EnemyRank::Ordinary).filter(|battle| battle.swept).count() / battles(EnemyRank::Ordinary).count();
    assert!((25..=70).contains(&swept), "{swept}% swept");
}

#[test]
fn the_novice_seldom_wins_but_usually_leaves_the_first_level() {
    let runs = runs(Style::Novice);
    assert!(win_percent(&runs) <= 45, "{}% wins", win_percent(&runs));
    assert!(4 * runs.iter().filter(|run| run.level > 1).count() >= 3 * SEEDS);
}

#[test]
fn neither_chance_nor_digging_alone_is_enough() {
    assert_eq!(win_percent(&runs(Style::Random)), 0);
    // Habits are compared on Abyss 5.
    assert!(win_percent(&runs_in(5, Style::DigOnly)) <= 45);
}

#[test]
fn the_times_of_the_levels_and_camps_add_up() {
    let run = bots::play(&shipped(), Style::Expert, "clock").unwrap();
    let levels: f64 = run.log.levels.iter().map(|level| level.minutes).sum();
    assert_eq!(run.log.levels.len(), run.level as usize);
    assert!((levels + f64::from(run.level - 1) - run.minutes).abs() < 1e-6);
}
