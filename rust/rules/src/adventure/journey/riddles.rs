//! Which mechanisms a level's puzzles are, and the finding of their clues.

use mines::Rng;

use super::Journey;
use crate::content::{Content, Holds, Id, Mechanism};
use crate::protocol::Event;

impl Journey {
    /// Fixes the puzzles of a new map, so that their clues can lie elsewhere. None comes twice while another could. A
    /// site that draws a mechanism without a puzzle stays open, and draws again as it is entered.
    pub(super) fn lay_puzzles(&mut self, content: &Content) {
        if content.mechanisms.values().all(|mechanism| mechanism.puzzle.is_none()) {
            return;
        }
        let rng = &mut Rng::stream(&self.seed, &format!("level {}/puzzles", self.level_number));
        let rooms: Vec<_> =
            self.map.places().filter_map(|(at, place)| Some((at, content[place.site].holds?))).collect();
        let mut has_a_code = false;
        for (at, holds) in rooms {
            let situation = self.situation(content, false);
            let fits = |it: &&Mechanism| it.stands_at() == holds && (it.puzzle.is_none() || situation.all(&it.when));
            let mut fitting: Vec<_> = content.mechanisms.values().filter(fits).collect();
            let is_new = |it: &&Mechanism| self.map.riddles.iter().all(|riddle| riddle.mechanism != it.id);
            if fitting.iter().any(is_new) {
                fitting.retain(is_new);
            }
            match rng.pick(&fitting) {
                Some(&&Mechanism { id, puzzle: Some(kind), .. }) => self.map.pose(content, at, id, kind, rng),
                _ => has_a_code |= holds == Holds::Door,
            }
        }
        if !has_a_code {
            for cell in self.map.sites.size().cells() {
                self.map.sites[cell].iter_mut().for_each(|place| place.clue = None);
            }
        }
    }

    /// Reads the clue in a mechanism's room. A puzzle that the map did not fix is posed now.
    pub fn enter_room(&mut self, content: &Content, mechanism: Id<Mechanism>) {
        let Some(kind) = content[mechanism].puzzle else { return };
        if self.map.riddle_here_mut().is_none_or(|riddle| riddle.mechanism != mechanism) {
            self.map.pose(content, self.map.at, mechanism, kind, &mut self.stream("puzzle"));
        }
        self.map.riddle_here_mut().into_iter().for_each(|riddle| riddle.seen = true);
    }

    pub fn search_for_clues(&mut self, events: &mut Vec<Event>) {
        events.extend(self.map.search_here().map(|mechanism| Event::ClueNoted { mechanism }));
    }
}
