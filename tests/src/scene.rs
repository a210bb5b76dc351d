//! Sets the scene of a test.

use std::sync::Arc;

use rules::content::Id;
use rules::{Content, Reward, Scenario};

use crate::{Play, id, pinned, with_goals};

/// Ten safe cells, none of which floods, with a mine in every odd column.
pub const CORRIDOR: &str = "a * a * a * a * a *
                            @ . . . . . . . . .
                            b * g * h * z * k *";

/// Unless told otherwise, an explorer with 50 health and 5 attack goes first against a `dummy`, which has 100 health
/// and strikes for 10 every round.
///
/// Boards are drawn as [`Scenario`] describes, with these rewards: `a` 1 attack, `A` 20 attack, `b` 1 block, `B` 20
/// block, `g` 1 gold, `h` heals 3, `z` +2 attack for 2 settlements, `r` 3 damage to all, `k` a dart of 8 damage,
/// `F` 2 Focus.
#[derive(Clone)]
pub struct Scene {
    scenario: Scenario,
    content: Arc<Content>,
}

fn ids<T>(names: &[&str]) -> Vec<Id<T>> {
    names.iter().map(|name| id(name)).collect()
}

impl Scene {
    /// The explorer has just entered a site.
    pub fn at(site: &str) -> Self {
        let scenario = Scenario { site: Some(id(site)), explorer_first: Some(true), ..Scenario::default() };
        Self { scenario, content: pinned() }
    }

    /// A battle on a board that the game deals.
    pub fn dealt(seed: impl ToString) -> Self {
        Self::at("duel").against(&["dummy"]).with(|scenario| scenario.seed = seed.to_string())
    }

    /// A battle on a drawn board.
    pub fn on(board: &str) -> Self {
        let shard = |name, count| Reward::Shard { id: id(name), count };
        let boon = |name| Reward::Boon { id: id(name), count: 1 };
        let legend = [
            ('a', shard("edge", 1)),
            ('A', shard("edge", 20)),
            ('b', shard("plate", 1)),
            ('B', shard("plate", 20)),
            ('g', shard("coin", 1)),
            ('h', boon("balm")),
            ('z', boon("zeal")),
            ('r', boon("rumble")),
            ('k', Reward::Item { id: id("dart") }),
            ('F', Reward::Focus { count: 2 }),
        ];
        Self::dealt("scene").with(|scenario| {
            scenario.board = board.trim().lines().map(String::from).collect();
            scenario.legend = legend.into();
        })
    }

    pub fn with(mut self, change: impl FnOnce(&mut Scenario)) -> Self {
        change(&mut self.scenario);
        self
    }

    pub fn tables(self, content: Arc<Content>) -> Self {
        Self { content, ..self }
    }

    /// On the tables of [`with_goals`].
    pub fn with_goals(self) -> Self {
        self.tables(with_goals())
    }

    pub fn against(self, enemies: &[&str]) -> Self {
        self.with(|scenario| scenario.enemies = ids(enemies))
    }

    pub fn enemies_first(self) -> Self {
        self.with(|scenario| scenario.explorer_first = Some(false))
    }

    pub fn level(self, level: u32) -> Self {
        self.with(|scenario| scenario.level = level)
    }

    pub fn health(self, health: i32) -> Self {
        self.with(|scenario| scenario.health = Some(health))
    }

    pub fn gold(self, gold: i32) -> Self {
        self.with(|scenario| scenario.gold = gold)
    }

    pub fn rap(self, rap: i32) -> Self {
        self.with(|scenario| scenario.rap = rap)
    }

    pub fn bag(self, items: &[&str]) -> Self {
        self.with(|scenario| scenario.bag = Some(ids(items)))
    }

    pub fn relics(self, relics: &[&str]) -> Self {
        self.with(|scenario| scenario.relics = ids(relics))
    }

    #[track_caller]
    pub fn start(&self) -> Play {
        Play::from(self.scenario.start(&self.content).unwrap())
    }
}
