//! What a round's flags and digs were worth, found by settling it again without them.

use rules::fight::{Outlook, Tally};
use rules::{Content, Reward};

use crate::appraise::survivable_worth;

/// One round. Worth is in health: that kept in this settlement, and that which weaker enemies will no longer take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stakes {
    pub flags: u32,
    pub digs: u32,
    /// Of all the round's flags together.
    pub flags_worth: f64,
    /// Of all that its digs found, floods and the sweep included.
    pub digs_worth: f64,
    /// Of a first flag, whether or not the bot placed one.
    pub first_flag_worth: f64,
    /// Of one more of whichever capped shard helps least.
    pub least_shard_worth: f64,
}

impl Stakes {
    /// `outlook` is that of the round as it is about to be settled.
    pub(crate) fn of(content: &Content, outlook: &Outlook, digs: u32) -> Self {
        let with = |change: &dyn Fn(&mut Outlook)| {
            let mut changed = outlook.clone();
            change(&mut changed);
            survivable_worth(content, changed)
        };
        let controls = &outlook.tally.controls;
        let whole = with(&|_| {});
        let unflagged = if controls.is_empty() { whole } else { with(&|outlook| outlook.tally.controls.clear()) };
        let undug = with(&|outlook| outlook.tally = Tally { controls: controls.clone(), ..Tally::default() });
        let plain = content.hazards.values().min_by_key(|hazard| hazard.controlled.len()).map(|hazard| hazard.id);
        let shards = content.shards.values().filter(|shard| shard.cap.is_some()).map(|shard| {
            with(&|outlook| outlook.tally.collect(&mut outlook.explorer, Reward::Shard { id: shard.id, count: 1 }))
        });
        Self {
            flags: controls.len() as u32,
            digs,
            flags_worth: whole - unflagged,
            digs_worth: whole - undug,
            first_flag_worth: with(&|outlook| outlook.tally.controls = Vec::from_iter(plain)) - unflagged,
            least_shard_worth: shards.reduce(f64::min).map_or(0.0, |worth| worth - whole),
        }
    }
}
