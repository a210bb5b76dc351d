//! The small boards on which the codex shows a pattern or a rune.

use std::collections::BTreeMap;

use mines::{Cell, Position, Reasoning, Rune, Seen};

use crate::battle::board::Board;
use crate::content::{Content, Fact, Pattern};

/// By the key of their subject's name. They are drawn as a scenario's boards are, with a `1` on each clue.
const DRAWINGS: &str = include_str!("../../../../data/samples/diagrams.json");

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub position: Position,
    /// The numbers to read, or the rune.
    pub clues: Vec<Cell>,
    /// What the clues prove by themselves.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// The cells that the rune counts.
    pub counted: Vec<Cell>,
}

impl Diagram {
    pub fn of_pattern(content: &Content, pattern: Pattern) -> Option<Self> {
        let mut diagram = Self::drawn(content, &Fact::Pattern(pattern).key())?;
        let mut read = diagram.position.clone();
        let cells = read.cells.size().cells();
        for cell in cells.filter(|cell| !diagram.clues.contains(cell)) {
            if matches!(read.cells[cell], Seen::Number(_)) {
                read.cells[cell] = Seen::Fog;
            }
        }
        for proof in read.cells.size().cells().filter_map(|cell| mines::prove(&read, cell)) {
            if proof.reasoning != Reasoning::MineCount || pattern == Pattern::Count {
                if proof.mine { &mut diagram.mines } else { &mut diagram.safe }.push(proof.cell);
            }
        }
        Some(diagram)
    }

    pub fn of_rune(content: &Content, rune: Rune) -> Option<Self> {
        let diagram = Self::drawn(content, &format!("rune.{}", serde_variant::to_variant_name(&rune).ok()?))?;
        Some(Self { counted: diagram.position.counted_by(*diagram.clues.first()?), ..diagram })
    }

    fn drawn(content: &Content, key: &str) -> Option<Self> {
        let rows = serde_json::from_str::<BTreeMap<String, Vec<String>>>(DRAWINGS).ok()?.remove(key)?;
        let position = Board::drawn(&rows, &BTreeMap::new(), content.hazards.values().next()?).ok()?.position();
        let clues = Board::cells_with_sign(&rows, '1');
        Some(Self { position, clues, safe: Vec::new(), mines: Vec::new(), counted: Vec::new() })
    }
}
