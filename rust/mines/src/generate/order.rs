//! A spec with its carving: the room that they leave, and whether any deal could meet them.

use super::spec::{Carving, GenerateError, Spec, Terrain};
use crate::{Cell, Rng, Rune};

#[derive(Debug, Clone, Copy)]
pub struct Order<'a> {
    pub spec: &'a Spec,
    pub carving: &'a Carving,
}

/// The draws that say which fog and which runes lie on mines. They are made once for all attempts.
pub struct Rolls {
    pub fog: Vec<u32>,
    pub runes: Vec<(Rune, u32)>,
}

/// Rolls are even draws from `0..ROLL`.
pub const ROLL: usize = 1 << 16;

impl Order<'_> {
    /// Refuses what no deal could meet.
    pub fn check(&self) -> Result<(), GenerateError> {
        let (Spec { size, start, mines, max_opening_percent, .. }, rock) = (self.spec, &self.carving.rock);
        if let Some(&cell) = rock.iter().find(|&&cell| !size.contains(cell)) {
            return Err(GenerateError::RockOffBoard(cell));
        }
        let clearing = match *start {
            Some(start) if !size.contains(start) => return Err(GenerateError::StartOffBoard(start)),
            Some(start) => 1 + size.counted_by(start).count(),
            None if size.width() < 3 || size.height() < 3 => return Err(GenerateError::TooSmall(*size)),
            None => 9,
        };
        if !rock.is_empty() && self.starts().is_empty() {
            return Err(GenerateError::NoClearing);
        }
        let room = self.cells() - clearing;
        if usize::from(*mines) > room {
            return Err(GenerateError::TooManyMines(room));
        }
        if self.terrain(|_| true) > room {
            return Err(GenerateError::TooMuchTerrain(room));
        }
        if self.terrain(|_| true) + self.runes() > room {
            return Err(GenerateError::TooManyRunes(room - self.terrain(|_| true)));
        }
        let smallest_opening = if *mines == 0 { self.cells() } else { clearing };
        if smallest_opening > self.max_opening() {
            return Err(GenerateError::OpeningTooLarge(*max_opening_percent));
        }
        Ok(())
    }

    /// The cells that have a 3x3 free of rock, and that the spec allows as a start.
    pub fn starts(&self) -> Vec<Cell> {
        let size = self.spec.size;
        let is_allowed =
            |&cell: &Cell| self.spec.start.map_or(size.neighbours(cell).count() == 8, |start| start == cell);
        let is_clear =
            |&cell: &Cell| size.neighbours(cell).chain([cell]).all(|near| !self.carving.rock.contains(&near));
        size.cells().filter(is_allowed).filter(is_clear).collect()
    }

    fn cells(&self) -> usize {
        self.spec.size.area() - self.carving.rock.len()
    }

    pub fn safe_cells(&self) -> usize {
        self.cells() - usize::from(self.spec.mines)
    }

    /// The most cells that the opening may hold, leaving room for the terrain and the runes.
    pub fn max_opening(&self) -> usize {
        (self.safe_cells() * usize::from(self.spec.max_opening_percent) / 100)
            .min(self.cells() - self.terrain(|_| true) - self.runes())
    }

    /// How many cells are wanted of some kinds of terrain that is scattered.
    pub fn terrain(&self, kinds: impl Fn(Terrain) -> bool) -> usize {
        let is_wanted = |kind| !matches!(kind, Terrain::Plain | Terrain::Rock) && kinds(kind);
        self.spec.terrain.iter().filter(|&&(kind, _)| is_wanted(kind)).map(|&(_, cells)| usize::from(cells)).sum()
    }

    pub fn runes(&self) -> usize {
        self.carving.runes.iter().map(|&(_, cells)| usize::from(cells)).sum()
    }

    /// A board must need a rune, so the rolls are made again while all the runes might lie on mines.
    pub fn rolls(&self, rng: &mut Rng) -> Rolls {
        let mut roll = || rng.below(ROLL as u32);
        let fog = (0..self.terrain(|kind| kind == Terrain::Fog)).map(|_| roll()).collect();
        let fewest_covered = (self.cells() - self.max_opening()).max(1);
        let surely_safe = (ROLL * usize::from(self.spec.mines)).div_ceil(fewest_covered).min(ROLL * 7 / 8);
        loop {
            let kinds = self.carving.runes.iter().flat_map(|&(rune, cells)| (0..cells).map(move |_| rune));
            let runes: Vec<_> = kinds.map(|rune| (rune, roll())).collect();
            if runes.is_empty() || runes.iter().any(|&(_, roll)| roll as usize >= surely_safe) {
                return Rolls { fog, runes };
            }
        }
    }
}
