//! What the settlement would read if the round ended now.

use mines::{Cell, Terrain};

use super::board::{Cover, Known, Mark, Tile};
use super::settlement::{Outlook, Sweep};
use super::{Battle, Phase, Turn};
use crate::content::{Content, Trigger};
use crate::fighters::Explorer;
use crate::past::Record;
use crate::protocol::Action;
use crate::script;

impl Battle {
    /// With all that ending the round sets off.
    pub fn outlook(&self, content: &Content, explorer: &Explorer) -> Outlook {
        if self.phase != Phase::Dig || !self.answers_a_stop(content, explorer) {
            return self.outlook_so_far(content, explorer.clone());
        }
        let (stopped, explorer) = self.foresee_a_stop(content, explorer);
        stopped.outlook_so_far(content, explorer)
    }

    pub fn rap_from_stop(&self, content: &Content, explorer: &Explorer) -> i32 {
        if self.phase == Phase::Dig { self.foresee_a_stop(content, explorer).1.rap - explorer.rap } else { 0 }
    }

    /// As if the AP ran out now. A flag is taken to be right, unless the game has shown its cell to be safe.
    pub fn outlook_so_far(&self, content: &Content, mut explorer: Explorer) -> Outlook {
        let mut tally = self.tally.clone();
        tally.note_the_stand(&self.board);
        let mut wards = self.wards;
        for tile in self.board.tiles.values().iter().filter(|tile| tile.is_flagged() && !tile.controlled) {
            if !tile.is_flagged_but_safe() {
                tally.controls.push(tile.hazard);
            } else if wards > 0 {
                wards -= 1;
            } else {
                tally.backlashes.push(tile.backlash);
            }
        }
        self.claimed_finds().for_each(|reward| tally.take_find(&mut explorer, reward));
        self.count_cuts(content, &mut tally);
        Outlook { explorer, fight: self.fight.clone(), tally }
    }

    /// After a walk and one action on a cell, if a dig proves safe and a flag right. It knows only what the cell
    /// shows, so it leaves out a flood, a hidden reward, sharpness and hooks.
    pub fn outlook_after(&self, content: &Content, explorer: &Explorer, action: Action) -> Option<Outlook> {
        let (mut after, mut explorer) = (self.clone(), explorer.clone());
        for step in self.walk_and(content, action) {
            after.check(content, &explorer, step).ok()?;
            match step {
                Action::Move { at } => after.board.explorer = at,
                Action::Flag { at } => {
                    after.ap -= self.flag_cost(content);
                    after.board.tiles[at].mark = Some(Mark::Flag);
                }
                Action::Dig { at } if self.board.tiles[at].known != Some(Known::Mine) => {
                    after.ap -= content.numbers.dig_cost;
                    after.suppose_dug(&mut explorer, at);
                }
                _ => return None,
            }
        }
        let is_over = after.ap == 0 || after.tally.sweep.is_some();
        Some(if is_over { after.outlook_so_far(content, explorer) } else { after.outlook(content, &explorer) })
    }

    fn suppose_dug(&mut self, explorer: &mut Explorer, at: Cell) {
        let tile = self.board.tiles[at];
        if tile.is_whole_ice() {
            return;
        }
        if self.board.safe_left() == 1 {
            let (flawless, marked) =
                (self.board.flawless, self.board.count(|tile| tile.controlled || tile.is_flagged()));
            self.tally.sweep = Some(Sweep { flawless, perfect: flawless && marked == self.board.mines });
        }
        if tile.terrain != Terrain::Plain {
            self.tally.dug.push(tile.terrain);
            self.tally.carried.push(tile.terrain);
        }
        tile.find_reward().into_iter().for_each(|reward| self.tally.take_find(explorer, reward));
        self.board.tiles[at] = Tile { cover: Cover::Open, mine: false, find: false, ..tile };
    }

    /// One for each flag that the game has not shown to be right or wrong, with that flag wrong. If there is no such
    /// flag, one in which another is placed, and is wrong. A backlash's twist is hidden, and so left out.
    pub fn outlooks_with_a_wrong_flag(&self, content: &Content, explorer: &Explorer) -> Vec<Outlook> {
        let flags = self.board.cells_where(|tile| tile.is_flagged() && tile.known.is_none());
        if flags.is_empty() {
            let mut outlook = self.outlook(content, explorer);
            if self.wards <= self.board.count(Tile::is_flagged_but_safe) {
                outlook.tally.backlashes.push(None);
            }
            return vec![outlook];
        }
        let with_it_wrong = |at: Cell| {
            let mut wrong = self.clone();
            wrong.board.tiles[at] = Tile { known: Some(Known::Safe), backlash: None, ..self.board.tiles[at] };
            wrong.outlook(content, explorer)
        };
        flags.into_iter().map(with_it_wrong).collect()
    }

    fn foresee_a_stop(&self, content: &Content, explorer: &Explorer) -> (Self, Explorer) {
        let (mut stopped, mut explorer) = (self.clone(), explorer.clone());
        let (record, events) = (&mut Record::default(), &mut Vec::new());
        stopped.apply(
            &mut Turn { content, explorer: &mut explorer, record, events, ledger: None, foreseen: true },
            Action::Stop,
        );
        (stopped, explorer)
    }

    fn answers_a_stop(&self, content: &Content, explorer: &Explorer) -> bool {
        let mut answers = self.provokes(content, Trigger::Stop);
        script::owners(content, explorer, Some(&self.fight), |_, _, hooks| {
            answers |= hooks.iter().any(|hook| hook.on == Trigger::Stop);
        });
        answers
    }
}
