//! Draws from loot tables.

use mines::Rng;
use serde::{Deserialize, Serialize};

use crate::content::{Content, Id, Loot, LootEntry, Pool, Prize, Rarity};
use crate::fighters::Explorer;
use crate::script::Situation;

/// What a profile brings to the draws of an adventure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fortune {
    /// Relics drawn since the last that was epic or better.
    pub pity: u32,
    pub generous: bool,
}

/// Draws for someone.
pub struct LootRoller<'a> {
    pub content: &'a Content,
    /// Without one, no entry with a condition is drawn.
    pub asker: Option<Situation<'a>>,
    /// Each relic drawn by rarity moves its pity on.
    pub fortune: Fortune,
    /// Never drawn: what is already held, or already on offer.
    pub barred: Vec<Prize>,
}

#[deprecated(note = "renamed to `LootRoller`")]
pub type Drawer<'a> = LootRoller<'a>;

impl<'a> LootRoller<'a> {
    /// For boards, which never depend on play or profile.
    pub fn plain(content: &'a Content) -> Self {
        Self { content, asker: None, fortune: Fortune::default(), barred: Vec::new() }
    }

    /// No relic is drawn that the explorer has or has banished, or that waits for a rank or an achievement.
    pub fn for_explorer(situation: Situation<'a>, fortune: Fortune) -> Self {
        let locked = situation.explorer.heritage.ahead(situation.content).iter().flat_map(|rank| &rank.relics);
        let Explorer { relics, banished, heritage, .. } = situation.explorer;
        let barred =
            relics.iter().chain(banished).chain(locked).chain(&heritage.locked).copied().map(Prize::Relic).collect();
        Self { content: situation.content, asker: Some(situation), fortune, barred }
    }

    /// A prize and its count; `None` if nothing in the table may be drawn.
    pub fn roll(&mut self, table: Id<Loot>, rng: &mut Rng) -> Option<(Prize, i32)> {
        let entry = rng.weighted(&self.content[table].entries, |entry| self.weight(entry))?;
        let spread = entry.most.map_or(0, |most| rng.below((most - entry.least + 1) as u32));
        self.settle_on(entry.gives, entry.least + spread as i32, rng)
    }

    /// Draws what a prize leaves open.
    pub fn settle_on(&mut self, prize: Prize, count: i32, rng: &mut Rng) -> Option<(Prize, i32)> {
        match prize {
            Prize::Table(inner) => self.roll(inner, rng),
            Prize::Any { of, at_least } => self.any(of, at_least, rng).map(|prize| (prize, 1)),
            _ => (!self.barred.contains(&prize)).then_some((prize, count)),
        }
    }

    /// 0 for an entry that may not be drawn now.
    pub fn weight(&self, entry: &LootEntry) -> u32 {
        let holds = entry.when.is_empty() || self.asker.is_some_and(|situation| situation.all(&entry.when));
        if holds && !self.barred.contains(&entry.gives) { entry.weight } else { 0 }
    }

    /// The rarities that `any` draws among, each with its weight and its prizes. If nothing rare enough is left, all are.
    pub fn rarities(&self, pool: Pool, at_least: Rarity) -> Vec<(Rarity, u32, Vec<Prize>)> {
        let prizes = pool.prizes(self.content);
        let class = |rarity| {
            let free = prizes.iter().filter(|(prize, its)| *its == rarity && !self.barred.contains(prize));
            let free: Vec<_> = free.map(|&(prize, _)| prize).collect();
            let Self { content: Content { numbers, .. }, fortune, .. } = *self;
            let weight = match pool {
                Pool::Relic | Pool::Starter | Pool::Cursed => {
                    numbers.luck.weight_of_relics(rarity, fortune.generous, free.len())
                }
                Pool::Item | Pool::Treasure => numbers.luck.weight(rarity, fortune.generous),
            };
            (rarity, weight, free)
        };
        let mut classes: Vec<_> =
            Rarity::DRAWN.into_iter().map(class).filter(|(.., prizes)| !prizes.is_empty()).collect();
        if classes.iter().any(|&(rarity, ..)| rarity >= at_least) {
            classes.retain(|&(rarity, ..)| rarity >= at_least);
        }
        classes
    }

    fn any(&mut self, pool: Pool, at_least: Rarity, rng: &mut Rng) -> Option<Prize> {
        let draws = self.fortune.pity.saturating_add(1);
        let due = pool == Pool::Relic && i64::from(draws) >= self.content.numbers.luck.pity.into();
        let classes = self.rarities(pool, if due { at_least.max(Rarity::Epic) } else { at_least });
        let (rarity, _, prizes) = rng.weighted(&classes, |&(_, weight, _)| weight)?;
        if pool == Pool::Relic {
            self.fortune.pity = if *rarity >= Rarity::Epic { 0 } else { draws };
        }
        let prize = *rng.pick(prizes)?;
        if let (Pool::Starter, Prize::Relic(drawn)) = (pool, prize) {
            let build = self.content[drawn].tags.first();
            let rivals = self.content.relics.values().filter(|relic| relic.id != drawn && relic.starts);
            self.barred.extend(rivals.filter(|relic| relic.tags.first() == build).map(|relic| Prize::Relic(relic.id)));
        }
        Some(prize)
    }
}
