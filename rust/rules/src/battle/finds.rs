//! Taking and losing finds, and the Focus that a round gathers.

use mines::Cell;

use super::board::Tile;
use super::{Battle, Turn};
use crate::arithmetic::plus;
use crate::content::{Content, Id, Lies, Loot};
use crate::protocol::{Event, Reward};

impl Battle {
    /// Returns their cells. A board that is dealt without finds gets none.
    pub(super) fn drop_finds(&mut self, content: &Content, finds: i32) -> Vec<Cell> {
        let Some(plan) = content[self.dealer.plan].finds else { return Vec::new() };
        self.drop_from(content, plan.loot, finds, Lies::Ahead)
    }

    /// They are what makes a refresh worth the way to a sweep that it gives up.
    pub(super) fn drop_refresh_finds(&mut self, content: &Content) {
        if let Some(plan) = content[self.dealer.plan].finds {
            self.drop_from(content, plan.refresh_loot.unwrap_or(plan.loot), plan.on_refresh, Lies::Near);
        }
    }

    fn drop_from(&mut self, content: &Content, loot: Id<Loot>, finds: i32, lies: Lies) -> Vec<Cell> {
        let purpose = format!("finds {} {}", self.fight.round, self.board.count(|tile| tile.find));
        self.board.drop_finds(content, loot, finds, lies, &mut self.dealer.stream(self.board_index, &purpose))
    }

    /// Its cell has been opened, or controlled.
    pub(super) fn take_find(&mut self, turn: &mut Turn, at: Cell) {
        let Some(reward) = self.board.tiles[at].find_reward() else { return };
        self.board.tiles[at].find = false;
        self.tally.take_find(turn.explorer, reward);
        turn.record.finds = turn.record.finds.saturating_add(1);
        turn.events.push(Event::Found { at, reward });
        if let Reward::Focus { count } = reward {
            turn.events.push(Event::FocusChanged { by: count, at: Some(at) });
        }
    }

    pub(super) fn lose_find(&mut self, turn: &mut Turn, at: Cell) {
        let Some(reward) = self.board.tiles[at].find_reward() else { return };
        self.board.tiles[at] = Tile { find: false, reward: None, ..self.board.tiles[at] };
        turn.events.push(Event::FindLost { at, reward });
    }

    /// The finds under flags that are taken to be right.
    pub(super) fn claimed_finds(&self) -> impl Iterator<Item = Reward> {
        self.board.tiles.values().iter().filter(|tile| tile.find && tile.is_worked()).filter_map(Tile::find_reward)
    }

    /// With that of the claimed finds.
    pub fn foreseen_focus(&self) -> i32 {
        self.claimed_finds().map(Reward::focus).fold(self.tally.focus, plus)
    }

    /// Focus never falls below 0.
    pub(super) fn shift_focus(&mut self, turn: &mut Turn, by: i32, at: Option<Cell>) {
        let by = by.max(-self.tally.focus);
        self.tally.focus = plus(self.tally.focus, by);
        if by != 0 {
            turn.events.push(Event::FocusChanged { by, at });
        }
    }
}
