//! The effects that shards, boons, items, relics, statuses, hazards, terrains and enemy moves are all written in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Enemy, Id, Status};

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
