//! `dsweep sim --worth`: what each relic is worth to the build that suits it.
//!
//! Each trial draws a kit at random, every relic by itself, and fights a few imagined battles with it. So the trials
//! that have a relic differ from those that lack it by that relic alone, on average.

use std::collections::BTreeMap;

use bots::{Style, Trial};
use mines::Rng;
use rayon::prelude::*;
use rules::content::{Build, EnemyRank, Id, Rarity, Relic};
use rules::{Content, Explorer};
use serde::Serialize;

use super::counts::{Counts, Estimate};
use super::totals::hundredths;

/// The chance that a kit has each relic of its build.
const OWN_PERCENT: u32 = 35;
/// The chance that it has each relic of no build.
const FREE_PERCENT: u32 = 8;
const LEVEL: u32 = 3;
const BATTLES: usize = 6;
/// What the explorer carries into each battle.
const GOLD: i32 = 60;
const ITEMS: usize = 2;

/// Which trials a figure is of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    /// Those whose kit could have had the relic, by whether it did.
    Relic(Id<Relic>, bool),
    /// Those of the two relics' build, by which of them the kit had.
    Pair([Id<Relic>; 2], [bool; 2]),
    /// The second bot's worth less the first's.
    Habit(Id<Build>),
}

#[derive(Default)]
struct Groups(BTreeMap<Group, Counts>);

#[derive(Serialize)]
pub struct Worths {
    pub trials: u32,
    /// The best first.
    pub relics: Vec<RelicWorth>,
    /// Those that are worth more than their sum beyond the 95% interval, the best first.
    pub pairs: Vec<PairWorth>,
    /// With `--versus`: by build, what the other bot makes of the same kits, in health a battle.
    pub versus: BTreeMap<Id<Build>, Estimate>,
}

#[derive(Serialize)]
pub struct RelicWorth {
    pub id: Id<Relic>,
    pub build: Option<Id<Build>>,
    /// In health a battle.
    pub worth: Estimate,
}

#[derive(Serialize)]
pub struct PairWorth {
    pub relics: [Id<Relic>; 2],
    /// The damage a round that the two deal together, beyond what each adds alone.
    pub beyond_their_sum: Estimate,
}

pub struct Study<'a> {
    pub content: &'a Content,
    /// The trials take turns among these.
    pub builds: Vec<Id<Build>>,
    pub seed: &'a str,
    pub style: Style,
    pub versus: Option<Style>,
}

impl Study<'_> {
    pub fn run(&self, trials: u32, done: impl Fn() + Sync) -> Worths {
        let add = |mut groups: Groups, number| {
            self.try_a_kit(number, &mut groups);
            done();
            groups
        };
        let groups = (0..trials).into_par_iter().fold(Groups::default, add).reduce(Groups::default, Groups::merged);
        groups.worths(self.content, trials)
    }

    fn try_a_kit(&self, number: u32, groups: &mut Groups) {
        let (content, seed) = (self.content, format!("{}/{number}", self.seed));
        let (build, rng) = (self.builds[number as usize % self.builds.len()], &mut Rng::stream(&seed, "kit"));
        let drawn = content.relics.values().filter(|relic| relic.rarity != Rarity::Innate);
        let (own, others): (Vec<_>, _) = drawn.partition(|relic| relic.tags.first() == Some(&build));
        let mut draw = |relic: &Relic, chance| (relic.id, rng.chance(chance));
        let own: Vec<_> = own.into_iter().map(|relic| draw(relic, OWN_PERCENT)).collect();
        let free: Vec<_> =
            others.into_iter().filter(|relic| relic.tags.is_empty()).map(|it| draw(it, FREE_PERCENT)).collect();

        let mut explorer = Explorer { gold: GOLD, bag: Vec::new(), ..Explorer::new(content, content.numbers.explorer) };
        explorer.relics.extend(own.iter().chain(&free).filter(|(_, held)| *held).map(|&(relic, _)| relic));
        rng.shuffle(&mut explorer.relics);
        let items = (0..ITEMS).filter_map(|_| rng.pick(content.items.values().as_slice()));
        explorer.bag.extend(items.map(|item| rules::Carried { item: item.id, chosen: false }));
        let fought = |style| {
            let mut trial = Trial::new(content, explorer.clone(), style);
            (0..BATTLES).for_each(|battle| {
                trial.fight(LEVEL, EnemyRank::Ordinary, &mut Rng::stream(&seed, &battle.to_string()))
            });
            trial
        };
        let trial = fought(self.style);
        own.iter().chain(&free).for_each(|&(relic, held)| groups.add(Group::Relic(relic, held), trial.worth()));
        for (at, first) in own.iter().enumerate() {
            for second in &own[at + 1..] {
                groups.add(Group::Pair([first.0, second.0], [first.1, second.1]), trial.damage_a_round().round());
            }
        }
        self.versus.iter().for_each(|&other| groups.add(Group::Habit(build), fought(other).worth() - trial.worth()));
    }
}

impl Groups {
    fn add(&mut self, group: Group, value: f64) {
        self.0.entry(group).or_default().add(hundredths(value));
    }

    fn merged(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(group, counts)| self.0.entry(group).or_default().merge(counts));
        self
    }

    /// `None` for a group too small to have an interval.
    fn mean(&self, group: Group) -> Option<Estimate> {
        Some(self.0.get(&group).filter(|counts| counts.total() > 1)?.mean_estimate().times(0.01))
    }

    fn worths(&self, content: &Content, trials: u32) -> Worths {
        let mut worths = Worths { trials, relics: Vec::new(), pairs: Vec::new(), versus: BTreeMap::new() };
        for &group in self.0.keys() {
            match group {
                Group::Relic(id, true) => {
                    let worth = self.mean(group).zip(self.mean(Group::Relic(id, false)));
                    let build = content[id].tags.first().copied();
                    worths.relics.extend(worth.map(|(with, without)| RelicWorth {
                        id,
                        build,
                        worth: with.less(without),
                    }));
                }
                Group::Pair(relics, [true, true]) => {
                    let second_adds = |first| {
                        Some(
                            self.mean(Group::Pair(relics, [first, true]))?
                                .less(self.mean(Group::Pair(relics, [first, false]))?),
                        )
                    };
                    let beyond =
                        second_adds(true).zip(second_adds(false)).map(|(together, alone)| together.less(alone));
                    worths.pairs.extend(
                        beyond.filter(|it| it.low > 0.0).map(|beyond_their_sum| PairWorth { relics, beyond_their_sum }),
                    );
                }
                Group::Habit(build) => worths.versus.extend(self.mean(group).map(|change| (build, change))),
                Group::Relic(..) | Group::Pair(..) => {}
            }
        }
        worths.relics.sort_by(|a, b| b.worth.value.total_cmp(&a.worth.value));
        worths.pairs.sort_by(|a, b| b.beyond_their_sum.value.total_cmp(&a.beyond_their_sum.value));
        worths
    }
}
