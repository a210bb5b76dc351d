//! Ties a round's tethers, and moves those that last.

use std::cmp::Reverse;

use mines::Cell;

use super::Tether;
use crate::battle::board::Spots;
use crate::battle::{Battle, Turn};
use crate::content::{Content, Effect, Lane, Lies, TetherRule};
use crate::fighters::{Explorer, Who};
use crate::paths::sides;
use crate::protocol::Event;
use crate::script::Situation;

impl Battle {
    /// `drawn` are a scenario's cells for each in turn.
    pub(in crate::battle) fn tie_first_tethers(&mut self, turn: &mut Turn, drawn: &[Vec<Cell>], only_drawn: bool) {
        self.tethers = self.tethers_due(turn.content, turn.explorer);
        for (index, cells) in drawn.iter().enumerate().take(self.tethers.len()) {
            self.dress(self.tethers[index].rule(turn.content, &self.fight), cells);
            self.tethers[index].cells.clone_from(cells);
        }
        if only_drawn {
            let mut tethers = std::mem::take(&mut self.tethers);
            tethers.retain(|tether| !tether.cells.is_empty() || self.is_lane(turn.content, tether));
            self.tethers = tethers;
        }
        self.place_tethers(turn);
    }

    /// `lasting` are the last round's uncut tethers that keep their cells.
    pub(in crate::battle) fn tie_tethers(&mut self, turn: &mut Turn, mut lasting: Vec<Tether>) {
        self.tethers = self.tethers_due(turn.content, turn.explorer);
        for tether in &mut self.tethers {
            let is_its_own = |old: &Tether| (old.enemy, old.rule) == (tether.enemy, tether.rule);
            if let Some(at) = lasting.iter().position(is_its_own) {
                tether.cells = lasting.remove(at).cells;
            }
        }
        self.place_tethers(turn);
    }

    /// Before a refresh: what is cut stays cut, and the rest lose their cells.
    pub(in crate::battle) fn untie_tethers(&mut self, content: &Content) {
        let cut = self.cut_so_far(content);
        for (tether, index) in self.tethers.iter_mut().zip(0..) {
            tether.left_behind = cut >> index & 1 == 1;
            if !tether.left_behind {
                tether.cells.clear();
            }
        }
    }

    /// Gives cells to the tethers that have none. One for which no cell is left is dropped.
    pub(in crate::battle) fn place_tethers(&mut self, turn: &mut Turn) {
        if self.tethers.is_empty() {
            return;
        }
        let content = turn.content;
        let rng = &mut self.dealer.stream(self.board_index, &format!("tethers {}", self.fight.round));
        let mut spots = Spots::new(&self.board, content.numbers.tether_spacing, rng).unproven_first(&self.board);
        let placed = self.tethers.iter().filter(|tether| !tether.left_behind);
        placed.flat_map(|tether| &tether.cells).for_each(|&cell| spots.reserve(cell));
        for index in 0..self.tethers.len() {
            if self.tethers[index].cells.is_empty() {
                let rule = self.tethers[index].rule(content, &self.fight);
                let cells = self.cells_for(rule, &mut spots);
                self.dress(rule, &cells);
                self.tethers[index].cells = cells;
            }
        }
        self.tethers.retain(|tether| !tether.cells.is_empty());
        turn.events.push(Event::Tethered);
    }

    /// Of the tethers that a settlement has just left uncut, those that stay, after any crawling.
    pub(in crate::battle) fn lasting_tethers(&mut self, turn: &mut Turn, mut uncut: Vec<Tether>) -> Vec<Tether> {
        uncut.retain_mut(|tether| {
            let rule = tether.rule(turn.content, &self.fight);
            if self.fight.enemies[usize::from(tether.enemy)].health <= 0 || self.is_lane(turn.content, tether) {
                return false;
            }
            if let Some(steps) = rule.creeps {
                tether.cells.iter_mut().for_each(|cell| *cell = self.creep(turn, *cell, steps));
            }
            tether.cells.retain(|&cell| self.board.tiles[cell].is_workable());
            (rule.lasts || rule.creeps.is_some()) && !tether.cells.is_empty()
        });
        uncut
    }

    fn creep(&mut self, turn: &mut Turn, from: Cell, steps: u8) -> Cell {
        let finds = self.board.cells_where(|tile| tile.find);
        let Some(find) = finds.into_iter().min_by_key(|find| find.distance(from)) else { return from };
        if find.distance(from) <= steps {
            self.lose_find(turn, find);
            return find;
        }
        let ways = self.board.cells_where(|tile| tile.is_workable()).into_iter();
        ways.filter(|cell| cell.distance(from) <= steps).min_by_key(|cell| cell.distance(find)).unwrap_or(from)
    }

    /// The largest blows, without cells. A tethered move that is no blow comes first: it is what its enemy is for.
    fn tethers_due(&self, content: &Content, explorer: &Explorer) -> Vec<Tether> {
        let most = usize::from(content[self.dealer.plan].tethers);
        let mut due = Vec::new();
        for (enemy, foe) in self.fight.standing().filter(|_| most > 0) {
            let Some(intent) = foe.intent else { continue };
            let situation = Situation::in_fight(content, explorer, &self.fight, Who::Enemy(enemy));
            let (effects, rules) = (&content[intent].effects, &content[foe.kind].tethers);
            let strikes = effects.iter().any(|effect| matches!(effect, Effect::Blow(_)));
            let applies = |rule: &TetherRule| {
                (rule.moves.contains(&intent) || rule.moves.is_empty() && strikes) && situation.all(&rule.when)
            };
            for (range, part) in content[intent].parts().zip(0..=u8::MAX) {
                let fits = |rule: &TetherRule| applies(rule) && (part == 0 || !rule.is_for_the_first_blow());
                let rule = rules.iter().position(fits).and_then(|index| u8::try_from(index).ok());
                if !strikes && rule.is_none() {
                    continue;
                }
                let fuse = content[foe.kind].tether_rule(rule).fuse;
                let size = match effects[range.start] {
                    Effect::Blow(share) => self.fight.blow_with(content, &self.stats, Who::Enemy(enemy), 0, share),
                    _ => i32::MAX,
                };
                let cells = Vec::new();
                due.push((size, Tether { enemy, part, rule, cells, fuse, spent: false, left_behind: false }));
            }
        }
        due.sort_by_key(|&(size, _)| Reverse(size));
        due.into_iter().take(most).map(|(_, tether)| tether).collect()
    }

    fn cells_for(&self, rule: &TetherRule, spots: &mut Spots) -> Vec<Cell> {
        if let Lies::Lane(lane) = rule.lies {
            let Cell { x, y } = self.board.explorer;
            let is_in = |cell: &Cell| match lane {
                Lane::Rows(side) => cell.y.abs_diff(y) <= side,
                Lane::Columns(side) => cell.x.abs_diff(x) <= side,
                Lane::Cross(side) => cell.y.abs_diff(y) <= side || cell.x.abs_diff(x) <= side,
            };
            return self.board.tiles.size().cells().filter(is_in).collect();
        }
        let mut cells = Vec::new();
        for _ in 0..rule.grips.map_or(1, |grip| grip.cells) {
            let beside = if rule.grips.is_some_and(|grip| !grip.apart) { cells.as_slice() } else { &[] };
            cells.extend(spots.take(&self.board, rule.lies, beside));
        }
        cells
    }

    fn dress(&mut self, rule: &TetherRule, cells: &[Cell]) {
        for &cell in cells {
            rule.covers.into_iter().for_each(|change| self.board.change_if_it_applies(cell, change));
            let Some(change) = rule.rings else { continue };
            sides(self.board.tiles.size(), cell)
                .filter(|next| !cells.contains(next))
                .for_each(|next| self.board.change_if_it_applies(next, change));
        }
    }
}
