//! What an action did: the animation script, the battle log, and what tests assert on.

use mines::Cell;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::{Advice, Change, DoorClue, Line, Reward, Subject, Ware};
use crate::content::{
    Achievement, BoardEffect, Challenge, EndReason, Hazard, Id, Item, Level, Mechanism, Move, Relic, Status,
};

/// The three ways in which a round's digging ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoundEnd {
    OutOfAp,
    Stopped,
    Swept,
}

/// Something that a profile gains for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unlock {
    Achievement(Id<Achievement>),
    Rank(u8),
    Abyss(u8),
    /// Its first win.
    Challenge(Id<Challenge>),
}

#[derive(Clone, Debug, PartialEq, Serialize, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    LevelStarted {
        level: Id<Level>,
    },
    /// The sites stepped on, the last included.
    Travelled {
        path: Vec<Cell>,
    },
    BattleStarted,
    BoardDealt {
        index: u32,
    },
    RoundStarted {
        round: i32,
    },
    /// The cells stepped on, the last included.
    Walked {
        path: Vec<Cell>,
    },
    /// `wave` counts a flood's rings outward from the dug cell, which is 0.
    Opened {
        at: Cell,
        wave: u16,
        reward: Option<Reward>,
    },
    Cracked {
        at: Cell,
        wave: u16,
    },
    Stirred {
        at: Cell,
        hazard: Id<Hazard>,
        twist: Option<Id<Move>>,
    },
    Flagged {
        at: Cell,
    },
    Unflagged {
        at: Cell,
    },
    Noted {
        at: Cell,
    },
    Advised {
        advice: Advice,
    },
    ToolUsed {
        item: Id<Item>,
    },
    BagChanged,
    Targeted {
        enemy: u16,
    },
    RelicActed {
        relic: Id<Relic>,
    },
    BoardChanged {
        effect: BoardEffect,
        cells: Vec<Cell>,
    },
    /// A sweep is `perfect` if it is flawless and every mine is controlled.
    Swept {
        flawless: bool,
        perfect: bool,
        rewards: Vec<Reward>,
    },
    RoundEnded {
        by: RoundEnd,
        rap_gained: i32,
    },
    Judged {
        at: Cell,
        right: bool,
    },
    /// One line of the settlement.
    Settled {
        line: Line,
    },
    /// It overflowed the bag, and was neither used nor swapped in.
    LeftBehind {
        item: Id<Item>,
    },
    /// `mines` is the last board's solution.
    BattleEnded {
        won: bool,
        fled: bool,
        mines: Vec<Cell>,
    },
    EncounterStarted {
        subject: Subject,
    },
    Chose {
        choice: u8,
        succeeded: bool,
    },
    ClueFound {
        clue: DoorClue,
    },
    GoldGained {
        gold: i32,
    },
    Took {
        ware: Ware,
    },
    TokensPaid {
        tokens: i32,
    },
    CampMade,
    PlanChanged,
    Rested,
    /// The explorer's new level.
    LevelUp {
        level: i32,
    },
    ShadeLaid,
    /// The profile has gained something for good.
    Achieved {
        unlock: Unlock,
    },
    AdventureEnded {
        ending: EndReason,
    },
    /// Tethers have been tied, as a round begins or after a refresh.
    Tethered,
    /// A dig or a flag has cut the tether with this index. The settlement still judges the flag.
    Cut {
        tether: u8,
    },
    /// The cell's `opened` has no reward.
    Found {
        at: Cell,
        reward: Reward,
    },
    FindLost {
        at: Cell,
        reward: Reward,
    },
    FocusChanged {
        by: i32,
        at: Option<Cell>,
    },
    /// An element has taken the terrain from these cells.
    Weathered {
        element: Id<Status>,
        cells: Vec<Cell>,
    },
    /// A `gold_gained` follows, with what it fetched.
    Sold {
        ware: Ware,
    },
    Rerolled,
    Tempered {
        relic: Id<Relic>,
    },
    CurseLifted {
        relic: Id<Relic>,
    },
    Banished {
        relic: Id<Relic>,
    },
    /// Rock has been broken into. If it was hollow, it is now a site.
    Breached {
        at: Cell,
        hollow: bool,
    },
    /// What a site, or the dark on the way to it, did to the explorer. A `took` follows for each gain.
    Befell {
        changes: Vec<Change>,
    },
    /// The clue that lay away from this mechanism has gone into the notebook.
    ClueNoted {
        mechanism: Id<Mechanism>,
    },
    PuzzleSolved {
        mechanism: Id<Mechanism>,
    },
    PuzzleFailed {
        mechanism: Id<Mechanism>,
    },
}

impl Event {
    /// Its name in JSON, such as `round_started`.
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}
