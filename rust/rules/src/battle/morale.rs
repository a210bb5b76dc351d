//! How sweeps and mistakes sway the explorer.

use crate::arithmetic::shift;
use crate::content::Content;
use crate::fighters::Explorer;
use crate::protocol::Event;

/// Called once an action is over, so that it cannot change the settlement that was forecast.
pub(crate) fn sway_morale(content: &Content, explorer: &mut Explorer, events: &[Event]) {
    let rules = &content.numbers.growth;
    for event in events {
        let by = match event {
            Event::Stirred { .. } | Event::Judged { right: false, .. } => -rules.morale_per_mistake,
            Event::Swept { .. } => rules.morale_per_sweep,
            _ => continue,
        };
        shift(&mut explorer.growth.morale, by, rules.state_cap);
    }
}
