//! The knacks that an explorer has, and how long they last.

use serde::{Deserialize, Serialize};

use super::{Explorer, Owner};
use crate::content::{Content, Id, Knack, KnackKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeldKnack {
    pub id: Id<Knack>,
    /// Those that it still lasts, one under way included; `None` if it does not wear off.
    pub battles: Option<i32>,
}

impl Explorer {
    pub fn has_knack(&self, id: Id<Knack>) -> bool {
        self.knacks.iter().any(|held| held.id == id)
    }

    pub fn burdens(&self, content: &Content) -> Vec<Id<Knack>> {
        self.knacks.iter().map(|held| held.id).filter(|&id| content[id].kind == KnackKind::Burden).collect()
    }

    /// One that is held already lasts anew. Says whether anything changed.
    pub(crate) fn gain_knack(&mut self, content: &Content, id: Id<Knack>) -> bool {
        let fresh = HeldKnack { id, battles: content[id].battles };
        match self.knacks.iter_mut().find(|held| held.id == id) {
            Some(held) => return std::mem::replace(held, fresh) != fresh,
            None => self.change_stats(content, |explorer| explorer.knacks.push(fresh)),
        }
        true
    }

    pub(crate) fn lose_knack(&mut self, content: &Content, id: Id<Knack>) {
        self.change_stats(content, |explorer| explorer.knacks.retain(|held| held.id != id));
        self.hook_counters.retain(|counter| counter.owner != Owner::Knack(id));
    }

    /// As a battle ends, and before its hooks, so that a knack which they give is whole.
    pub(crate) fn wear_knacks(&mut self) {
        self.knacks.iter_mut().filter_map(|held| held.battles.as_mut()).for_each(|battles| *battles -= 1);
    }

    /// After those hooks, so that a knack answers the end of its last battle.
    pub(crate) fn shed_worn_knacks(&mut self, content: &Content) {
        while let Some(worn) = self.knacks.iter().find(|held| held.battles.is_some_and(|battles| battles <= 0)) {
            self.lose_knack(content, worn.id);
        }
    }
}
