//! Judges relics by playing the same imagined battles with each, and with none.

use mines::Rng;
use rules::content::{EnemyRank, Id, Relic};
use rules::view::View;
use rules::{Content, Explorer};

use crate::{Style, Trial};

const BATTLES: usize = 9;

/// What each saves in a battle of the next level, in health.
pub(crate) fn relic_worths(content: &Content, view: &View, relics: &[Id<Relic>], rng: &mut Rng) -> Vec<f64> {
    if relics.is_empty() {
        return Vec::new();
    }
    let seeds: Vec<_> = (0..BATTLES).map(|_| rng.below(u32::MAX).to_string()).collect();
    let worth_with = |relic: Option<Id<Relic>>| {
        let mut explorer = Explorer { bag: Vec::new(), ..view.explorer.clone() };
        explorer.relics.extend(relic);
        let mut trial = Trial::new(content, explorer, Style::Expert);
        seeds.iter().for_each(|seed| trial.fight(view.level + 1, EnemyRank::Ordinary, &mut Rng::stream(seed, "draft")));
        trial.worth()
    };
    let without = worth_with(None);
    relics.iter().map(|&relic| worth_with(Some(relic)) - without).collect()
}
