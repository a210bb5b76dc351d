//! What a round's flags and digs were worth, found by settling it again without them.

use rules::Content;
use rules::fight::{Outlook, Rehearsal, Tally};

use crate::appraise::Appraiser;

/// One round. Worth is in health: that kept in this settlement, and that which weaker enemies will no longer take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stakes {
    pub flags: u32,
    pub digs: u32,
    /// Of all the round's flags together.
    pub flags_worth: f64,
    /// Of all that its digs found, floods and the sweep included. Cuts count for neither.
    pub digs_worth: f64,
    /// Of a first flag, whether or not the bot placed one.
    pub first_flag_worth: f64,
    /// Of one more of whichever capped shard helps least.
    pub least_shard_worth: f64,
}

impl Stakes {
    /// `outlook` is that of the round as it is about to be settled.
    pub(crate) fn of(content: &Content, appraiser: Appraiser, outlook: Outlook, digs: u32) -> Self {
        let flags = outlook.tally.controls.len() as u32;
        let plain = content.hazards.values().min_by_key(|hazard| hazard.controlled.len()).map(|hazard| hazard.id);
        let is_first_flag = outlook.tally.controls == plain.as_slice();
        let round = &mut Rehearsal::new(content, outlook);
        let mut with =
            |change: &dyn Fn(&mut Tally)| appraiser.survivable_worth(content, round, |choices| change(choices.tally));
        let whole = with(&|_| {});
        let unflagged = if flags == 0 { whole } else { with(&|tally| tally.controls.clear()) };
        let undug = with(&|tally| {
            let (controls, cuts) = (std::mem::take(&mut tally.controls), std::mem::take(&mut tally.cuts));
            *tally = Tally { controls, cuts, ..Tally::default() };
        });
        let first_flag = if is_first_flag { whole } else { with(&|tally| tally.controls = Vec::from_iter(plain)) };
        let capped = content.shards.values().filter(|shard| shard.cap.is_some());
        let least_shard = capped.map(|shard| with(&|tally| tally.add_shards(shard.id, 1))).reduce(f64::min);
        Self {
            flags,
            digs,
            flags_worth: whole - unflagged,
            digs_worth: whole - undug,
            first_flag_worth: first_flag - unflagged,
            least_shard_worth: least_shard.map_or(0.0, |worth| worth - whole),
        }
    }
}
