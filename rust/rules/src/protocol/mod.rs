//! What passes between a player and the rules: actions in; events or a refusal out.

mod action;
mod advice;
mod bag;
mod encounter;
mod event;
mod line;
mod refusal;
mod reward;

pub(crate) use action::check_batch;
pub use action::{Action, parse_batch};
pub use advice::{Advice, Mistake, Sharp};
pub(crate) use bag::{check_drop, check_swap, drop_item, swap_items, swaps};
pub use encounter::{Change, DoorClue, Subject};
pub use event::{Event, RoundEnd, Unlock};
pub use line::{Blow, Cause, Line, Outcome, Verdict};
pub(crate) use refusal::require;
pub use refusal::{NAME_LIMIT, Refusal, SEED_LIMIT};
pub use reward::{Reward, Ware};
