//! The earlier names of public items, which a program written against a release still uses.
//!
//! An enum's is a re-export, since variants cannot be imported through a type alias.

#[deprecated(note = "renamed to `Situation`")]
pub type Asker<'a> = crate::script::Situation<'a>;
#[deprecated(note = "renamed to `DoorClue`")]
pub type Clue = crate::protocol::DoorClue;
#[deprecated(note = "renamed to `ProfileBonuses`")]
pub type Heritage = crate::fighters::ProfileBonuses;
#[deprecated(note = "renamed to `HistoryEntry`")]
pub type Memoir = crate::profile::HistoryEntry;
#[deprecated(note = "renamed to `AdventureStart`")]
pub type Outset = crate::adventure::journey::AdventureStart;
#[deprecated(note = "renamed to `Scenario`")]
pub type Setting = crate::game::Scenario;
#[deprecated(note = "renamed to `EndReason`")]
pub use crate::content::EndReason as Ending;
#[deprecated(note = "renamed to `ScenarioError`")]
pub use crate::game::ScenarioError as SettingError;
