//! The one vocabulary that shards, boons, items, relics, statuses, hazards, terrains and enemy moves are written in.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Enemy, ExplorerKind, Fact, Id, Measure, Move, Status, Story, Supply};
use crate::Ending;

/// A named number that relics and statuses can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    /// The strength of a blow.
    Attack,
    /// Percentage points on the damage of every blow.
    DamagePercent,
    /// Added to every hit taken, apart from those that pierce.
    DamageTaken,
    /// Block at every settlement.
    Block,
    /// Decides who is likely to go first.
    Speed,
    /// Percentage points on the ambushes that the explorer suffers.
    AmbushPercent,
    /// The explorer's greatest health. Only relics and explorers change it.
    MaxHealth,
    /// How many cells away the explorer can dig and flag. Only relics and explorers change it.
    Reach,
    /// Flags a round that cost no AP. Only relics and explorers change it.
    FreeFlags,
    /// Glints on each board. Only relics and explorers change it.
    Glints,
    /// Hints a level. Only relics and explorers change it.
    Hints,
    /// AP a round. Only relics and explorers change it.
    Ap,
    /// Tiers added to every cell's reward. Only relics and explorers change it.
    Richness,
    /// Added to the cap of every shard that has one. Only relics and explorers change it.
    ShardCap,
    /// Percentage points on a merchant's prices. Only relics and explorers change it.
    PricePercent,
    /// Added to the torch as a level begins. Only relics and explorers change it.
    Torch,
    /// Percentage points on the health and attack of enemies, as a battle begins.
    EnemyPercent,
    /// Percentage points on the experience of a battle.
    ExperiencePercent,
    /// Percentage points of the greatest health regained on the stairs.
    RestPercent,
    /// Slots in the camp between levels.
    CampSlots,
}

impl Quantity {
    /// Whether the fight reads it, so that a status can change it.
    pub fn counts_in_a_fight(self) -> bool {
        matches!(
            self,
            Self::Attack | Self::DamagePercent | Self::DamageTaken | Self::Block | Self::Speed | Self::AmbushPercent
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub quantity: Quantity,
    #[schemars(range(min = -999))]
    pub add: i32,
}

/// Selects fighters, as seen by whoever acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Whom {
    #[serde(rename = "self")]
    Actor,
    /// The explorer's target; for an enemy, the explorer.
    Foe,
    Foes,
    /// The actor's whole side.
    Allies,
    /// Whoever on the actor's side has lost the most health.
    HurtAlly,
    /// Those on the actor's side who bear this status.
    AlliesWith(Id<Status>),
}

/// Something that happens. Those that act on fighters wait for the settlement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Fixed damage. If it pierces, neither block nor armour lessens it.
    Damage {
        to: Whom,
        amount: i32,
        #[serde(default)]
        pierces: bool,
    },
    /// A blow at the foe, for this percentage of the actor's attack.
    Blow(i32),
    Heal {
        to: Whom,
        amount: i32,
    },
    /// Block for the actor, in this settlement.
    Block(i32),
    /// Attack for the actor, in this settlement.
    Attack(i32),
    Status {
        to: Whom,
        id: Id<Status>,
        stacks: i32,
    },
    Gold(i32),
    /// An enemy joins the fight, if there is room.
    Summon(Id<Enemy>),
    /// The actor's side strikes first in this settlement.
    GoFirst,
    /// Ends a battle that is not a boss's, for no reward, once the round's mistakes are paid for.
    Flee,
    /// Acts on the board or the round: at once while digging, otherwise as the next round begins.
    Board(BoardEffect),
}

/// Acts on covered cells, nearest to the explorer first, or on the round. None makes a number or a label false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BoardEffect {
    Ap(i32),
    Rap(i32),
    /// Shows this many mines.
    DetectMines(i32),
    /// Shows this many safe cells.
    DetectSafe(i32),
    /// This many more cells show their reward.
    Glint(i32),
    /// This many glinting cells lose their reward.
    StealGlint(i32),
    /// This many cells lose their fog, opened ones first.
    ClearFog(i32),
    /// Ices the covered plain cells of this many rows.
    FreezeRows(i32),
    /// This many wrong flags bring no backlash, until the battle ends.
    Ward(i32),
    /// Takes this many AP away, but leaves enough for one dig.
    Sap(i32),
    /// Opens this many safe cells, with their floods and rewards.
    Excavate(i32),
    /// Flags this many mines.
    Seal(i32),
    /// Shows the truth of every cell within this distance.
    Survey(i32),
    /// Shows the truth of the explorer's row and column, up to this distance.
    Plumb(i32),
    /// This many shards that did not glint double, and glint.
    Gild(i32),
    /// This many cells lose their ice or lava.
    Thaw(i32),
    /// Fogs this many plain cells. That fog lifts once no certain dig remains, so a guess-free board stays so.
    SpreadFog(i32),
    /// Turns this many plain cells to lava.
    SpillLava(i32),
}

impl BoardEffect {
    /// As many of these as one effect.
    pub(crate) fn times(mut self, copies: i32) -> Self {
        let amount = self.amount_mut();
        *amount = crate::arithmetic::times(*amount, copies);
        self
    }

    pub fn amount(mut self) -> i32 {
        *self.amount_mut()
    }

    fn amount_mut(&mut self) -> &mut i32 {
        let (Self::Ap(amount)
        | Self::Rap(amount)
        | Self::DetectMines(amount)
        | Self::DetectSafe(amount)
        | Self::Glint(amount)
        | Self::StealGlint(amount)
        | Self::ClearFog(amount)
        | Self::FreezeRows(amount)
        | Self::Ward(amount)
        | Self::Sap(amount)
        | Self::Excavate(amount)
        | Self::Seal(amount)
        | Self::Survey(amount)
        | Self::Plumb(amount)
        | Self::Gild(amount)
        | Self::Thaw(amount)
        | Self::SpreadFog(amount)
        | Self::SpillLava(amount)) = self;
        amount
    }
}

/// A moment at which a relic can act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    BoardStart,
    RoundStart,
    /// A dig opens a safe cell.
    Dig,
    /// A dig opens more than one cell.
    Collapse,
    Stir,
    Stop,
    Refresh,
    Sweep,
    /// A flag is judged right, once for each mine.
    Control,
    /// The haul has been applied.
    Settlement,
    /// An enemy falls.
    Kill,
    BattleStart,
    /// A dig opens a safe cell that could not be proven.
    Gamble,
    /// A dig opens a safe cell that glints.
    Glint,
    /// A dig opens a safe cell of fog, lava or ice.
    Terrain,
    /// A tool is used.
    Tool,
    /// A sweep is flawless.
    Flawless,
    /// An item is spent in the settlement.
    Item,
    /// Two elements react on an enemy.
    Reaction,
}

impl Trigger {
    /// Whether it is something that the explorer does on the board.
    pub fn is_on_the_board(self) -> bool {
        !matches!(
            self,
            Self::BattleStart | Self::RoundStart | Self::Settlement | Self::Kill | Self::Item | Self::Reaction
        )
    }
}

/// The one language of questions, for behaviour trees, relics, loot and events. Outside a fight the explorer asks, and
/// a question about the fight is answered no.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// The actor's health is under this percentage.
    HealthBelow(i32),
    /// The round's number is a multiple of this.
    EveryRound(#[schemars(range(min = 1))] i32),
    /// The actor's last move was this one.
    After(Id<Move>),
    /// Fewer than this many stand on the actor's side.
    AlliesUnder(i32),
    /// Someone on the actor's side is hurt.
    AllyHurt,
    /// The actor's foe bears this status.
    FoeBears(Id<Status>),
    /// The explorer has more health than this.
    HealthAbove(i32),
    GoldAtLeast(i32),
    /// The bag holds at least this many items.
    BagAtLeast(i32),
    Has(Id<Supply>),
    Explorer(Id<ExplorerKind>),
    /// This level, counted from 1, or a deeper one.
    FromLevel(i32),
    /// The site was entered with no torch left.
    Dark,
    Not(Box<Condition>),
    AnyOf(Vec<Condition>),
    /// Within a fight, routes, traits, counts and defeats are 0.
    AtLeast {
        of: Measure,
        amount: i32,
    },
    /// The codex has it.
    Knows(Fact),
    /// In this adventure.
    Met(Id<Story>),
    Ended(Ending),
}

/// What a relic does at a trigger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hook {
    pub on: Trigger,
    /// Acts only on every n-th occasion. The count is saved, and lasts the adventure.
    #[serde(default)]
    #[schemars(range(min = 2))]
    pub every: Option<i32>,
    #[serde(default)]
    pub when: Vec<Condition>,
    pub effects: Vec<Effect>,
}

/// How an enemy answers what the explorer does on the board: once for each occasion, in step 4 of the settlement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reflex {
    pub on: Trigger,
    pub then: Id<Move>,
}

/// An enemy's conduct. The first `act` that the tree reaches is its intent for the round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Behaviour {
    /// Tries each in turn until one succeeds.
    Selector(Vec<Behaviour>),
    /// Goes through them in turn until one fails.
    Sequence(Vec<Behaviour>),
    Condition(Condition),
    /// Follows one, by weight.
    Pick(#[schemars(length(min = 1))] Vec<Weighted<Behaviour>>),
    Act(Id<Move>),
}

impl Behaviour {
    /// The moves in the tree, each once.
    pub fn moves(&self) -> BTreeSet<Id<Move>> {
        match self {
            Self::Selector(children) | Self::Sequence(children) => children.iter().flat_map(Self::moves).collect(),
            Self::Pick(options) => options.iter().flat_map(|option| option.then.moves()).collect(),
            Self::Condition(_) => BTreeSet::new(),
            Self::Act(id) => BTreeSet::from([*id]),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weighted<T> {
    #[schemars(range(min = 1, max = 100_000))]
    pub weight: u32,
    pub then: T,
}

/// Draws one option by weight.
pub(crate) fn draw<'a, T>(options: &'a [Weighted<T>], rng: &mut mines::Rng) -> Option<&'a T> {
    rng.weighted(options, |option| option.weight).map(|option| &option.then)
}
