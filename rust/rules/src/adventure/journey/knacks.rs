//! The knacks that come and go by themselves.

use super::Journey;
use crate::content::{Content, Deed};
use crate::protocol::Change;

impl Journey {
    /// Never in a battle, whose stats are added up once.
    pub fn settle_knacks(&mut self, content: &Content) -> Vec<Change> {
        let situation = self.situation_by_torch(content);
        let earned = content.knacks.values().filter(|knack| !knack.when.is_empty());
        let changed = earned.filter(|knack| situation.all(&knack.when) != self.explorer.has_knack(knack.id));
        let changed: Vec<_> = changed.map(|knack| knack.id).collect();
        let change = |knack| {
            if self.explorer.gain_knack(content, knack) {
                return Change::Grew(Deed::Knack(knack));
            }
            self.explorer.lose_knack(content, knack);
            Change::Shed(knack)
        };
        changed.into_iter().map(change).collect()
    }
}
