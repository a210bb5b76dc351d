//! Elements that act on terrain.

use mines::Terrain;

use super::board::Bearings;
use super::{Battle, Turn};
use crate::content::{CellChange, CellKind, Content, Id, Selection, Status};
use crate::protocol::{Event, Line, Outcome};

/// The elements that anyone gained in these lines and that act on terrain, each once.
pub(super) fn elements_at_work(content: &Content, lines: &[Line]) -> Vec<Id<Status>> {
    let mut elements = Vec::new();
    for outcome in lines.iter().flat_map(|line| &line.outcomes) {
        if let Outcome::Status { id, .. } = *outcome
            && content[id].weathers.is_some()
            && !elements.contains(&id)
        {
            elements.push(id);
        }
    }
    elements
}

impl Battle {
    /// It only ever takes terrain away, so a guess-free board stays so.
    pub(super) fn weather(&mut self, turn: &mut Turn, element: Id<Status>) {
        let Some(weathering) = turn.content[element].weathers else { return };
        let (which, change) = match weathering.clears {
            Terrain::Fog => (CellKind::Fog, CellChange::ClearFog),
            Terrain::Lava => (CellKind::Lava, CellChange::Thaw),
            Terrain::Ice => (CellKind::Ice, CellChange::Thaw),
            Terrain::Plain | Terrain::Rock => return,
        };
        let selection = Selection { which, most: Some(weathering.cells), ..Selection::default() };
        let cells = self.board.pick(selection, change, Bearings { anchor: self.board.explorer, tethered: &[] }).cells;
        cells.iter().for_each(|&cell| drop(self.board.change(cell, change)));
        if !cells.is_empty() {
            turn.events.push(Event::Weathered { element, cells });
        }
    }
}
