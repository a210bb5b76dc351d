//! Deals a board: the mines from the generator, and everything else from a stream that never sees them.

use mines::{Fairness, Grid, Layout, Rng};

use super::{Board, Cover, Reward, Tile};
use crate::arithmetic::count;
use crate::content::{BoardPlan, Content, Numbers, draw};
use crate::loot::Drawer;

/// The one layout that loading the tables has proven this plan to give. It stands in if a deal runs out of attempts.
pub(crate) fn reserve_layout(plan: &BoardPlan, numbers: &Numbers) -> Result<Layout, String> {
    let spec = plan.spec(false, numbers.max_opening_percent)?;
    mines::generate(&spec, &mut Rng::stream(plan.id.as_str(), "reserve")).map_err(|error| error.to_string())
}

impl Board {
    /// `streams` makes this board's stream for a purpose; `richness` is in tiers.
    pub fn deal(
        content: &Content,
        plan: &BoardPlan,
        may_gamble: bool,
        richness: i32,
        streams: impl Fn(&str) -> Rng,
    ) -> Self {
        let numbers = &content.numbers;
        let gamble = may_gamble && streams("gamble").chance(plan.gamble_percent);
        let layout = (plan.spec(gamble, numbers.max_opening_percent).ok())
            .and_then(|spec| mines::generate(&spec, &mut streams("mines")).ok())
            .unwrap_or_else(|| reserve_layout(plan, numbers).expect("the tables were checked"));

        let rng = &mut streams("contents");
        let bait = if layout.fairness == Fairness::Gamble { numbers.gamble_tiers } else { 0 };
        let tiles = Grid::from_fn(layout.mines.size(), |cell| {
            let terrain = layout.terrain[cell];
            let steps = (i32::from(cell.distance(layout.start)) - 1).max(0);
            let tier = steps / numbers.cells_per_tier + numbers.terrains.of(terrain).tiers + bait + richness;
            let tier = count(tier).min(plan.rewards.len() - 1);
            let hazard = *draw(&plan.hazards, rng).unwrap_or(&plan.hazards[0].then);
            Tile {
                terrain,
                mine: layout.mines[cell],
                richness: tier as u8,
                reward: Drawer::plain(content).roll(plan.rewards[tier], rng).and_then(Reward::from_prize),
                twist: draw(&content[hazard].stirred.twists, rng).copied().flatten(),
                backlash: draw(&numbers.backlash.twists, rng).copied().flatten(),
                ..Tile::bare(hazard)
            }
        });
        let clear_loot =
            [(); 2].map(|()| Drawer::plain(content).roll(plan.clear_loot, rng).and_then(Reward::from_prize));
        let mut board = Self { tiles, explorer: layout.start, fairness: layout.fairness, clear_loot, flawless: true };
        board.dig(layout.start);
        for cell in board.cells_where(Tile::is_open) {
            board.tiles[cell] = Tile { cover: Cover::Opening, reward: None, ..board.tiles[cell].clone() };
        }
        board
    }

    /// Lets covered cells show their reward, those worth a detour first.
    pub fn scatter_glints(&mut self, glints: i32, rng: &mut Rng) {
        let mut cells = self.cells_where(|tile| !tile.is_open());
        rng.shuffle(&mut cells);
        cells.sort_by_key(|&cell| match self.tiles[cell].reward {
            Some(Reward::Item { .. } | Reward::Boon { .. }) => 0,
            Some(Reward::Shard { count, .. }) if count > 1 => 0,
            _ => 1,
        });
        for cell in cells.into_iter().take(count(glints)) {
            self.tiles[cell].glint = true;
        }
    }
}
