//! The questions that the tables can ask.

use mines::Terrain;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Activity, Attribute, Build, Count, EndReason, Enemy, EnemyRank, ExplorerKind, Fact, Folk, Id, Knack, Move, Relic,
    Route, Site, Span, Status, StoryEvent, Supply, Trait,
};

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
        #[schemars(range(max = 1_000_000))]
        amount: i32,
    },
    /// The codex has it.
    Knows(Fact),
    /// In this adventure.
    Met(Id<StoryEvent>),
    Ended(EndReason),
    /// The dug cell has this terrain.
    DugIn(#[schemars(with = "TerrainName")] Terrain),
    /// The dug cell lies on the board's edge.
    DugAtEdge,
    /// The dig was sharp.
    DugSharp,
    AtMost {
        of: Measure,
        amount: i32,
    },
    Exactly {
        of: Measure,
        amount: i32,
    },
    /// In this adventure. Choices are counted from 1.
    Chose {
        event: Id<StoryEvent>,
        #[schemars(range(min = 1, max = 6))]
        choice: u8,
    },
    /// At the latest camp.
    Did(Id<Activity>),
    HasKnack(Id<Knack>),
    Holds(Id<Relic>),
    /// In the battle that is under way, or the latest.
    Facing(Id<Enemy>),
    AtSite(Id<Site>),
    /// The explorer holds a relic that a merchant would buy.
    CanSpareRelic,
    /// The explorer holds a relic that could be tempered.
    CanTemper,
    /// The fight is of this rank.
    Against(EnemyRank),
}

/// `mines::Terrain`, for the schemas.
#[derive(JsonSchema)]
#[serde(rename_all = "snake_case")]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) enum TerrainName {
    Plain,
    Fog,
    Lava,
    Ice,
}

/// A number that a condition can ask about, and that a hook can count by. Where it has no meaning, it is 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Attribute(Attribute),
    Fatigue,
    Morale,
    ExplorerLevel,
    Bond(Id<Folk>),
    /// Relics held.
    Relics,
    Abyss,
    /// Steps taken along a route.
    Route(Id<Route>),
    /// Hidden, so nothing that shows its conditions may ask.
    Trait(Trait),
    Count(Count),
    /// Deaths in a row before this adventure.
    Defeats,
    Gold,
    /// The number that the dig uncovered.
    Number,
    /// The cells that the dig opened.
    CellsOpened,
    /// How hard the dug cell was to prove: 1 for one number, 2 for two, 3 for more and 4 for the mine count. It is 0 for
    /// a gamble, and for a cell that the game had shown.
    Proof,
    /// The dug cell's chance of a hazard, in percent.
    Risk,
    /// Safe digs in this round.
    Digs,
    /// How many of the round's latest digs lie next to one another in a straight line.
    DigsInLine,
    /// How many of the round's latest digs each uncovered a higher number than the one before.
    RisingDigs,
    /// The number that the explorer stands on.
    Underfoot,
    /// A counter of the hook's owner.
    Counter(Span),
    /// The stacks of the status whose hook it is.
    Stacks,
    /// The round's Focus so far.
    Focus,
    /// The round's sharp digs.
    SharpDigs,
    /// The round's digs of a safe cell that could not be proven.
    RoundGambles,
    /// How many different numbers the round's digs have uncovered, 0 apart.
    DifferentNumbers,
    /// Finds taken in this round.
    FindsTaken,
    /// While digging; at a stop, the AP that is given up.
    ApLeft,
    /// In a settlement: the hazards that it judges controlled.
    RoundControls,
    /// In a settlement: those, and the chamber's earlier ones.
    Sealed,
    /// In a settlement: the tethers cut and the lanes dodged.
    Cuts,
    /// In a settlement: the tethers and lanes that are left.
    Uncut,
    /// In a settlement: the sum of the numbers on the explorer's cell and the eight around it.
    Around,
    /// The different statuses that the actor's foe bears.
    FoeStatuses,
    /// The battle's round, from 1.
    Round,
    /// Items in the bag.
    Bag,
    /// Relics held that have this tag.
    Tagged(Id<Build>),
    /// Curses not yet lifted.
    Curses,
    /// Steps of light left.
    Torch,
    /// The level of the dungeon, from 1.
    Level,
    Burdens,
    /// The level of the Deep, from 1; above it, 0.
    Deep,
}

impl Measure {
    /// Whether it is read from the list of the round's digs.
    pub(crate) fn reads_the_digs(self) -> bool {
        matches!(
            self,
            Self::Digs
                | Self::DigsInLine
                | Self::RisingDigs
                | Self::SharpDigs
                | Self::RoundGambles
                | Self::DifferentNumbers
        )
    }
}

impl Condition {
    /// Whether it asks about such a measure, however deep within.
    pub(crate) fn asks(&self, wanted: &impl Fn(Measure) -> bool) -> bool {
        match self {
            Self::AtLeast { of, .. } | Self::AtMost { of, .. } | Self::Exactly { of, .. } => wanted(*of),
            Self::Not(inner) => inner.asks(wanted),
            Self::AnyOf(options) => options.iter().any(|option| option.asks(wanted)),
            _ => false,
        }
    }
}
