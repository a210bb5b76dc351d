//! Those who fight: the explorer with all that they carry, and the enemies. All of it is public knowledge.

mod bonuses;
mod counters;
mod explorer;
mod fight;
mod growth;
mod knacks;
mod relics;
mod stats;

pub use bonuses::ProfileBonuses;
pub use counters::{Counter, CounterKind, HookId, Owner};
pub use explorer::{Carried, Explorer};
pub use fight::{ActiveStatus, Fight, Foe, Who};
pub use growth::Growth;
pub use knacks::HeldKnack;
pub(crate) use stats::Stats;
