//! What the settlement would read if the round ended now.

use super::settlement::Outlook;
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
            return self.outlook_so_far(explorer.clone());
        }
        let (stopped, explorer) = self.foresee_a_stop(content, explorer);
        stopped.outlook_so_far(explorer)
    }

    pub fn rap_from_stop(&self, content: &Content, explorer: &Explorer) -> i32 {
        if self.phase == Phase::Dig { self.foresee_a_stop(content, explorer).1.rap - explorer.rap } else { 0 }
    }

    /// As if the AP ran out now. A flag is taken to be right, unless the game has shown its cell to be safe.
    pub fn outlook_so_far(&self, explorer: Explorer) -> Outlook {
        let mut tally = self.tally.clone();
        tally.underfoot = self.board.underfoot();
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
        Outlook { explorer, fight: self.fight.clone(), tally }
    }

    fn foresee_a_stop(&self, content: &Content, explorer: &Explorer) -> (Self, Explorer) {
        let (mut stopped, mut explorer) = (self.clone(), explorer.clone());
        let (record, events) = (&mut Record::default(), &mut Vec::new());
        stopped.apply(&mut Turn { content, explorer: &mut explorer, record, events, foreseen: true }, Action::Stop);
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
