//! Who waits at a site, and how strong they are.

use mines::Cell;

use super::{Journey, Kind};
use crate::arithmetic::{bounded, percent, plus, times};
use crate::content::{BoardPlan, Content, Enemy, EnemyRank, Fact, FirstBattle, Id, Quantity};
use crate::fighters::{Fight, Foe};

/// A site's battle, as it would be if it were entered now.
pub(crate) struct Waiting<'c> {
    pub rank: EnemyRank,
    pub enemies: &'c [Id<Enemy>],
    pub board: Id<BoardPlan>,
}

impl Journey {
    pub fn waiting_at<'c>(&self, content: &'c Content, at: Cell) -> Option<Waiting<'c>> {
        let site = &content[self.map.sites[at]?.site];
        let rank = site.fight?;
        let (fights, first) = (content[self.level].fights(rank), self.first_battle(content, rank));
        let of_route = self.boss_of_route(content).filter(|_| rank == EnemyRank::Boss);
        let own = Some(&site.enemies).filter(|enemies| !enemies.is_empty()).or(first.map(|first| &first.enemies));
        let drawn = || self.stream_at(at, "encounter").pick(&fights.encounters).unwrap_or(&fights.encounters[0]);
        let enemies = of_route.unwrap_or_else(|| own.unwrap_or_else(drawn));
        Some(Waiting { rank, enemies, board: first.map_or(fights.board, |first| first.board) })
    }

    /// Strength follows from the level, the depth on its map, the rank and the dark, and from what was fixed at the start.
    pub fn fight(&self, content: &Content, rank: EnemyRank, enemies: &[Id<Enemy>], dark: bool) -> Fight {
        let (level, numbers) = (&content[self.level], &content.numbers);
        let strength = plus(level.fights(rank).strength, times(level.strength_per_depth, self.map.here().depth.into()));
        let per_level = numbers.deep.as_ref().map_or(0, |deep| deep.strength_per_level);
        let strength = plus(strength, times(per_level, bounded(content.depth_in_the_deep(self.level_number).into())));
        let gloom = if dark { times(self.gloom, numbers.darkness.enemy_percent_per_step) } else { 0 };
        let rate = (100 + self.explorer.quantity(content, Quantity::EnemyPercent) + gloom).max(1);
        let strength = percent(plus(strength, self.shade_strength(content)), rate);
        let enemies = enemies.iter().map(|&kind| Foe::new(content, kind, self.level_number, strength)).collect();
        let torch = if numbers.switches.torch_binds { self.torch } else { 0 };
        Fight { torch, ..Fight::new(rank, self.level_number, strength, dark, enemies) }
    }

    /// The set battle that brings the next rule in, for a player who has yet to make a sharp dig.
    fn first_battle<'c>(&self, content: &'c Content, rank: EnemyRank) -> Option<&'c FirstBattle> {
        let has_a_pattern = self.start.known.iter().any(|fact| matches!(fact, Fact::Pattern(_)));
        let is_due = rank == EnemyRank::Ordinary && self.start.kind == Kind::Fresh && !has_a_pattern;
        content[self.level].first_battles.get(self.record.battles_won as usize).filter(|_| is_due)
    }
}
