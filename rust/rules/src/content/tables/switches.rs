//! The rules that came after the first edition.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Each is off unless the tables turn it on, so that an older edition plays as it was released.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Switches {
    /// A wrong flag is explained by what was known when it was placed, and not at the settlement.
    pub explain_flags_as_placed: bool,
    /// A board with a gamble is dealt for the explorer's reach, and not for a reach of 1.
    pub deal_for_reach: bool,
    /// A tool that takes the nearest hazards or safe cells also shows the cells that it passed over.
    pub show_passed_over: bool,
    /// Between battles, an item that finds the bag full can be swapped in until the explorer travels on.
    pub overflow_between_battles: bool,
    /// A site is dark for every purpose if it was entered with no torch left, and otherwise for none.
    pub one_dark: bool,
    /// A merchant's prices follow the explorer's relics at once.
    pub live_prices: bool,
    /// Chosen items act cheapest first, and an escape comes after all damage.
    pub order_items: bool,
    /// A refresh does not wait for flags on cells that are known to be hazards. Their controls still settle.
    pub refresh_past_known_flags: bool,
    /// Where `stairs_rap` is 0, RAP lasts from level to level.
    pub keep_rap: bool,
    /// An item can be dropped from the bag.
    pub drop_items: bool,
    /// An adventure keeps count of what each relic has contributed.
    pub credit_relics: bool,
    /// A choice that burns torch is closed without it, and a fight knows how much is left.
    pub torch_binds: bool,
    /// An adventure remembers its choices, its latest camp and its latest enemies, and the codex events, items and knacks.
    pub remember: bool,
}
