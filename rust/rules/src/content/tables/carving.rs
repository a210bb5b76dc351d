//! The runes and the rock that a board is dealt with.

use std::collections::BTreeSet;

use mines::{Cell, Rng, Rune};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// `mines::Rune`, for the schemas.
#[derive(JsonSchema)]
#[serde(rename_all = "snake_case")]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) enum RuneName {
    Cross,
    Knight,
    Row,
    Column,
    Parity,
    Liar,
}

/// Some runes for each board.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Runes {
    /// Each rune is of one of these, by chance.
    #[schemars(with = "Vec<RuneName>", length(min = 1))]
    pub kinds: Vec<Rune>,
    #[schemars(range(min = 1, max = 16))]
    pub count: u16,
}

/// A board's outline, a text for each row: `X` is rock, and `.` a cell.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Shape(pub Vec<String>);

impl Runes {
    pub(crate) fn draw(&self, count: u16, rng: &mut Rng) -> Vec<(Rune, u16)> {
        (0..count).filter_map(|_| rng.pick(&self.kinds)).map(|&kind| (kind, 1)).collect()
    }
}

impl Shape {
    pub(crate) fn fits(&self, width: u8, height: u8) -> bool {
        let is_a_row = |row: &String| row.len() == usize::from(width) && row.chars().all(|sign| "X.".contains(sign));
        self.0.len() == usize::from(height) && self.0.iter().all(is_a_row)
    }

    /// `mirrored` is across, and then down.
    pub(crate) fn rock(&self, mirrored: [bool; 2]) -> BTreeSet<Cell> {
        let place = |at: usize, length: usize, mirrored: bool| if mirrored { length - 1 - at } else { at } as u8;
        let rows = self.0.iter().enumerate();
        let signs = rows.flat_map(|(y, row)| row.match_indices('X').map(move |(x, _)| (x, row.len(), y)));
        signs
            .map(|(x, width, y)| Cell::new(place(x, width, mirrored[0]), place(y, self.0.len(), mirrored[1])))
            .collect()
    }
}
