//! Judges relics by playing the same imagined battles with each, and with none.

use mines::Rng;
use rules::content::{EnemyRank, Id, Relic};
use rules::view::View;
use rules::{Content, Explorer, WhatIf};

use crate::knowledge::LastSolved;
use crate::weights::WEIGHTS;
use crate::{Seat, Style, sweeper};

const BATTLES: usize = 9;
/// A round that a battle takes, in health. It stands for the harm that a luckier battle was spared.
const ROUND: f64 = 1.5;
/// A point of greatest health is worth this much health a battle.
const RESERVE: f64 = 0.2;

/// What each saves in a battle of the next level, in health.
pub(crate) fn relic_worths(content: &Content, view: &View, relics: &[Id<Relic>], rng: &mut Rng) -> Vec<f64> {
    if relics.is_empty() {
        return Vec::new();
    }
    let seeds: Vec<_> = (0..BATTLES).map(|_| rng.below(u32::MAX).to_string()).collect();
    let mean_with = |relic: Option<Id<Relic>>| {
        let mut explorer = Explorer { bag: Vec::new(), ..view.explorer.clone() };
        explorer.relics.extend(relic);
        let most = explorer.max_health(content);
        // Far from death, which would cut a battle short, and with room to heal.
        explorer.health = most * 3 / 4;
        let battles =
            seeds.iter().map(|seed| play(content, &explorer, view.level + 1, &mut Rng::stream(seed, "draft")));
        battles.sum::<f64>() / BATTLES as f64 + RESERVE * f64::from(most)
    };
    let without = mean_with(None);
    relics.iter().map(|&relic| mean_with(Some(relic)) - without).collect()
}

/// What a battle gains the explorer, in health.
fn play(content: &Content, explorer: &Explorer, level: u32, rng: &mut Rng) -> f64 {
    let mut battle = WhatIf::imagined(content, explorer, level, EnemyRank::Ordinary, rng);
    let (mut solved, mut rounds) = (LastSolved::default(), 0);
    while battle.verdict().is_none() {
        let (seat, view) = (Seat::imagining(content, &battle), battle.view());
        rounds = view.round;
        let action = sweeper::choose(&seat, &view, battle.explorer(), Style::Expert, rng, &mut solved);
        if battle.act(&battle.walk_and(action)).is_err() {
            break;
        }
    }
    let after = battle.explorer();
    f64::from(after.health - explorer.health) + WEIGHTS.gold * f64::from(after.gold - explorer.gold)
        - ROUND * f64::from(rounds)
}
