//! Deals a board: the mines from the generator, and everything else from a stream that never sees them.

use std::sync::Arc;

use mines::{Carved, Carving, Cell, Fairness, Grid, Rng, Terrain};

use super::{Board, Cover, Spots, Tile};
use crate::arithmetic::{amount, count, plus};
use crate::content::{BoardPlan, Content, Id, Lies, Loot, Quantity, Runes, draw};
use crate::fighters::{Fight, Stats};
use crate::loot::LootRoller;
use crate::protocol::Reward;

/// Draws in which a find may turn out unlike the others on its board, so that there is a choice between them.
const FIND_DRAWS: usize = 4;

/// Deals a battle's boards. Each depends on the seed, the site, its index, the explorer's quantities and who still
/// stands, and on nothing else that was done in the battle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dealer {
    pub seed: Arc<str>,
    /// Names the site in stream names.
    pub place: Arc<str>,
    pub plan: Id<BoardPlan>,
    pub may_gamble: bool,
}

impl Dealer {
    pub fn deal(&self, content: &Content, stats: &Stats, fight: &Fight, index: u32) -> Board {
        let stream = |purpose: &str| self.stream(index, purpose);
        let (plan, numbers) = (&content[self.plan], &content.numbers);
        let gamble = self.may_gamble && stream("gamble").chance(plan.gamble_percent);
        let reach = if numbers.switches.deal_for_reach { stats.reach() } else { 1 };
        let most_added = i32::from(plan.mines / 4);
        let mines = (i32::from(plan.mines) + stats[Quantity::Hazards].clamp(-most_added, most_added)) as u16;
        let carving = carving(plan, self.runes(content, fight), stats[Quantity::Runes], &mut stream("carving"));
        let reserve = || plan.reserve_layout(plan.shapes.first(), numbers.max_opening_percent);
        let layout = (plan.spec(gamble, numbers.max_opening_percent).ok())
            .map(|spec| mines::Spec { mines, ..spec })
            .and_then(|spec| mines::generate_carved(&spec, &carving, reach, &mut stream("mines")).ok())
            .unwrap_or_else(|| reserve().expect("the tables were checked"));
        let mut board = fill(content, plan, &layout, stats[Quantity::Richness], &mut stream("contents"));
        let mut glints = stats[Quantity::Glints];
        if let Some(finds) = plan.finds {
            board.drop_finds(
                content,
                finds.loot,
                plus(finds.count, stats[Quantity::Finds]),
                Lies::Ahead,
                &mut stream("finds"),
            );
            glints -= numbers.glints;
        }
        scatter_glints(&mut board, glints, &mut stream("glints"));
        board
    }

    /// The plan's own, and then those of the enemies who stand.
    pub fn runes<'a>(&self, content: &'a Content, fight: &'a Fight) -> impl Iterator<Item = &'a Runes> {
        let carved = fight.standing().filter_map(|(_, foe)| content[foe.kind].runes.as_ref());
        content[self.plan].runes.iter().chain(carved)
    }

    pub fn stream(&self, index: u32, purpose: &str) -> Rng {
        Rng::stream(&self.seed, &format!("{}/board {index}/{purpose}", self.place))
    }
}

impl Board {
    /// Returns their cells.
    pub fn drop_finds(
        &mut self,
        content: &Content,
        loot: Id<Loot>,
        finds: i32,
        lies: Lies,
        rng: &mut Rng,
    ) -> Vec<Cell> {
        let mut spots = Spots::new(self, content.numbers.find_spacing, rng);
        let mut shown = Vec::new();
        for cell in self.cells_where(|tile| tile.find) {
            spots.reserve(cell);
            shown.extend(self.tiles[cell].reward);
        }
        let mut cells = Vec::new();
        for _ in 0..finds {
            let Some(cell) = spots.take(self, lies, &[]) else { break };
            let mut roll = || LootRoller::plain(content).roll(loot, rng).and_then(Reward::from_prize);
            let is_new = |reward: &Reward| shown.iter().all(|other| !is_alike(*other, *reward));
            let Some(reward) = (0..FIND_DRAWS).filter_map(|_| roll()).find(is_new).or_else(roll) else { continue };
            self.tiles[cell] = Tile { reward: Some(reward), find: true, glint: false, ..self.tiles[cell] };
            shown.push(reward);
            cells.push(cell);
        }
        cells
    }
}

fn is_alike(one: Reward, other: Reward) -> bool {
    match (one, other) {
        (Reward::Shard { id, .. }, Reward::Shard { id: other, .. }) => id == other,
        _ => std::mem::discriminant(&one) == std::mem::discriminant(&other),
    }
}

/// `added` runes are of the kinds that the others are.
fn carving<'a>(plan: &BoardPlan, due: impl Iterator<Item = &'a Runes>, added: i32, rng: &mut Rng) -> Carving {
    let rock = rng.pick(&plan.shapes).map(|shape| shape.rock([rng.chance(50), rng.chance(50)])).unwrap_or_default();
    let mut runes: Vec<_> = due.flat_map(|runes| runes.draw(runes.count, rng)).collect();
    rng.shuffle(&mut runes);
    runes.truncate(count(plus(amount(runes.len()), added)));
    runes.extend_from_within(..count(added).min(runes.len()));
    Carving { runes, rock, hard_steps: plan.hard_steps }
}

/// `richness` is in tiers.
fn fill(content: &Content, plan: &BoardPlan, Carved { layout, runes }: &Carved, richness: i32, rng: &mut Rng) -> Board {
    let numbers = &content.numbers;
    let bait = if layout.fairness == Fairness::Gamble { numbers.gamble_tiers } else { 0 };
    let mut tiles = Grid::from_fn(layout.mines.size(), |cell| {
        let terrain = layout.terrain[cell];
        let steps = (i32::from(cell.distance(layout.start)) - 1).max(0);
        let tier = steps / numbers.cells_per_tier + numbers.terrains.of(terrain).tiers + bait + richness;
        let cover = if terrain == Terrain::Rock { Cover::Opening } else { Cover::Covered };
        Tile { terrain, cover, mine: layout.mines[cell], ..hidden_contents(content, plan, count(tier), rng) }
    });
    runes.iter().for_each(|&(at, rune, shows)| tiles[at].carve(rune, shows, &layout.mines, at));
    let mut board = Board::new(tiles, layout.start, layout.fairness, sweep_loot(content, plan, rng));
    board.dig(layout.start);
    for cell in board.cells_where(Tile::is_open) {
        board.tiles[cell] = Tile { cover: Cover::Opening, reward: None, ..board.tiles[cell] };
    }
    board
}

/// A covered, safe, plain cell with its reward, its kind of hazard and its twists drawn.
pub(crate) fn hidden_contents(content: &Content, plan: &BoardPlan, tier: usize, rng: &mut Rng) -> Tile {
    let tier = tier.min(plan.rewards.len() - 1);
    let hazard = *draw(&plan.hazards, rng).unwrap_or(&plan.hazards[0].then);
    Tile {
        richness: tier as u8,
        reward: LootRoller::plain(content).roll(plan.rewards[tier], rng).and_then(Reward::from_prize),
        twist: draw(&content[hazard].stirred.twists, rng).copied().flatten(),
        backlash: draw(&content.numbers.backlash.twists, rng).copied().flatten(),
        ..Tile::bare(hazard)
    }
}

pub(crate) fn sweep_loot(content: &Content, plan: &BoardPlan, rng: &mut Rng) -> [Option<Reward>; 2] {
    [(); 2].map(|()| LootRoller::plain(content).roll(plan.clear_loot, rng).and_then(Reward::from_prize))
}

/// Lets covered cells show their reward, those worth a detour first.
fn scatter_glints(board: &mut Board, glints: i32, rng: &mut Rng) {
    let mut cells = board.cells_where(|tile| !tile.is_open() && !tile.find);
    rng.shuffle(&mut cells);
    cells.sort_by_key(|&cell| match board.tiles[cell].reward {
        Some(Reward::Item { .. } | Reward::Boon { .. }) => 0,
        Some(Reward::Shard { count, .. }) if count > 1 => 0,
        _ => 1,
    });
    for cell in cells.into_iter().take(count(glints)) {
        board.tiles[cell].glint = true;
    }
}
