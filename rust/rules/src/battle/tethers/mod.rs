//! Tethers: the cells that the enemies' blows grow from, and whether each is cut.

mod tie;

use mines::Cell;

use super::board::Board;
use super::settlement::{Cut, Tally};
use super::{Battle, Turn};
use crate::content::{Content, Lies, Needs, TetherRule};
use crate::fighters::Fight;
use crate::protocol::Event;

/// Ties one part of an enemy's intent to the board. All of it is public.
#[derive(Clone, Debug, PartialEq)]
pub struct Tether {
    pub enemy: u16,
    /// Which of the intent's [parts](crate::content::Move::parts).
    pub part: u8,
    /// Which of the enemy's `tethers`; `None` for a plain one.
    pub rule: Option<u8>,
    /// Never empty. For a lane, the whole strip.
    pub cells: Vec<Cell>,
    /// The AP that may still be spent before it must be worked out.
    pub fuse: Option<i32>,
    /// Its fuse has run out.
    pub spent: bool,
    /// It was cut on a board that has since been refreshed.
    pub left_behind: bool,
}

impl Tether {
    pub fn rule<'c>(&self, content: &'c Content, fight: &Fight) -> &'c TetherRule {
        content[fight.enemies[usize::from(self.enemy)].kind].tether_rule(self.rule)
    }

    /// An unjudged flag counts as right, unless the game has shown that it is not.
    fn is_worked(&self, rule: &TetherRule, board: &Board) -> bool {
        let mut worked = self.cells.iter().map(|&cell| board.tiles[cell].is_worked());
        match (rule.lies, rule.grips) {
            (Lies::Lane(_), _) => !self.cells.contains(&board.explorer),
            (_, Some(grip)) if grip.needs == Needs::All => worked.all(|is| is),
            _ => worked.any(|is| is),
        }
    }
}

impl Battle {
    /// Whether it would be cut if the round ended now, with this much Focus.
    pub fn is_cut(&self, content: &Content, tether: &Tether, focus: i32) -> bool {
        let rule = tether.rule(content, &self.fight);
        let is_severed = || !tether.spent && focus >= rule.focus.unwrap_or(0) && tether.is_worked(rule, &self.board);
        tether.left_behind || self.tally.sweep.is_some() || is_severed()
    }

    /// Fills in what a settlement must know of the tethers.
    pub(super) fn count_cuts(&self, content: &Content, tally: &mut Tally) {
        tally.tethers = self.tethers.len();
        for (tether, index) in self.tethers.iter().zip(0..) {
            if self.is_cut(content, tether, tally.focus) {
                tally.cuts.push(Cut::of(tether, index));
            }
        }
    }

    /// A bit for each tether that is cut. Lanes are left out: walking in and out of one is no event.
    pub(super) fn cut_so_far(&self, content: &Content) -> u8 {
        if self.tethers.is_empty() {
            return 0;
        }
        let focus = self.foreseen_focus();
        let is_cut = |tether| !self.is_lane(content, tether) && self.is_cut(content, tether, focus);
        self.tethers.iter().rev().fold(0, |bits, tether| bits << 1 | u8::from(is_cut(tether)))
    }

    pub(super) fn burn_fuses(&mut self, ap: i32) {
        self.tethers.iter_mut().flat_map(|tether| &mut tether.fuse).for_each(|fuse| *fuse = (*fuse - ap).max(0));
    }

    /// After an action: tells of each new cut, and gives up the tethers whose fuse has run out.
    pub(super) fn review_tethers(&mut self, turn: &mut Turn, cut_before: u8) {
        for tether in self.tethers.iter_mut().filter(|tether| tether.fuse == Some(0) && !tether.left_behind) {
            tether.spent |= !tether.is_worked(tether.rule(turn.content, &self.fight), &self.board);
        }
        let newly = self.cut_so_far(turn.content) & !cut_before;
        turn.events.extend((0..8).filter(|index| newly >> index & 1 == 1).map(|tether| Event::Cut { tether }));
    }

    pub(super) fn is_lane(&self, content: &Content, tether: &Tether) -> bool {
        tether.rule(content, &self.fight).is_lane()
    }

    /// Lanes are left out.
    pub(super) fn tethered_cells(&self, content: &Content) -> Vec<Cell> {
        let tethers = self.tethers.iter().filter(|tether| !tether.left_behind && !self.is_lane(content, tether));
        tethers.flat_map(|tether| &tether.cells).copied().collect()
    }

    pub(super) fn is_in_a_lane(&self, content: &Content, cell: Cell) -> bool {
        self.tethers.iter().any(|tether| self.is_lane(content, tether) && tether.cells.contains(&cell))
    }
}

impl Cut {
    /// `index` is the tether's place in the round's list.
    pub fn of(tether: &Tether, index: u8) -> Self {
        Self { tether: index, enemy: tether.enemy, part: tether.part, rule: tether.rule }
    }
}
