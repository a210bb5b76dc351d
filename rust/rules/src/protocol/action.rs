//! What a player can do.

use mines::Cell;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Refusal, require};
use crate::content::{Activity, Id, Relic};
use crate::puzzles::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    Dig {
        at: Cell,
    },
    Flag {
        at: Cell,
    },
    Unflag {
        at: Cell,
    },
    Move {
        at: Cell,
    },
    /// Turns a covered cell's pencil note: none, mine, safe.
    Note {
        at: Cell,
    },
    Hint,
    /// Ends the digging; the AP left goes into RAP.
    Stop,
    Refresh,
    /// Uses a tool at once, or chooses an item for the settlement.
    Use {
        slot: u8,
    },
    /// Takes back the choice of an item.
    Keep {
        slot: u8,
    },
    /// Exchanges an item that overflows the bag with one inside it, on any screen.
    Swap {
        slot: u8,
        with: u8,
    },
    Target {
        enemy: u16,
    },
    /// Closes the item window, and so runs the settlement.
    Settle,
    /// Walks over cleared sites to a site of the map.
    Travel {
        at: Cell,
    },
    Take {
        ware: u8,
    },
    /// Leaves an offer or the camp.
    Leave,
    /// Picks one of an encounter's choices, from 0.
    Choose {
        choice: u8,
    },
    PressOn,
    WalkOut,
    /// Adds an activity to the camp's plan.
    Plan {
        activity: Id<Activity>,
    },
    /// Takes one out, and with it any later one that it paid for.
    Unplan {
        slot: u8,
    },
    /// Carries the plan out.
    Rest,
    /// Sets the player's two aids, on any screen. A board that has been dealt stays as it is. It is no move of the
    /// game, so it is never listed as legal.
    Aid {
        guess_free: bool,
        unlimited_hints: bool,
    },
    /// Throws an item away, on any screen. It is listed as legal only at an offer, with a full bag.
    Drop {
        slot: u8,
    },
    /// Has a merchant lay out new wares.
    Reroll,
    SellItem {
        slot: u8,
    },
    SellRelic {
        relic: Id<Relic>,
    },
    Temper {
        relic: Id<Relic>,
    },
    /// Has a merchant lift a relic's curse.
    Lift {
        relic: Id<Relic>,
    },
    /// Takes a relic out of an offer, and out of the adventure. Another takes its place.
    Banish {
        ware: u8,
    },
    /// Breaks into rock of the map, beside a visited site.
    Breach {
        at: Cell,
    },
    /// Sets a mechanism's contraption, and tries it. There is one try.
    Answer {
        setting: Answer,
    },
}

/// Whether some actions make a batch: any number of moves, and then one action.
pub(crate) fn check_batch(batch: &[Action]) -> Result<(), Refusal> {
    let (_, moves) = batch.split_last().ok_or(Refusal::BadBatch)?;
    require(moves.iter().all(|action| matches!(action, Action::Move { .. })), Refusal::BadBatch)
}

/// Reads one action, or an array of them, from JSON.
pub fn parse_batch(line: &str) -> Result<Vec<Action>, Refusal> {
    let unreadable = |cause: String| Refusal::Unreadable { cause };
    let values = match crate::json::read(line.as_bytes()).map_err(|error| unreadable(error.to_string()))? {
        Value::Array(values) => values,
        value => vec![value],
    };
    let read = |value: &Value| {
        let fields = value.as_object().ok_or("an action is an object, such as {\"do\": \"stop\"}")?;
        let action = Action::deserialize(value).map_err(|error| error.to_string())?;
        // Serde lets stray fields pass on an action that has none of its own.
        let known = serde_json::to_value(action).unwrap_or_default();
        match fields.keys().find(|&name| known.get(name).is_none()) {
            Some(stray) => Err(format!("unknown field `{stray}`")),
            None => Ok(action),
        }
    };
    values.iter().map(|value| read(value).map_err(unreadable)).collect()
}
