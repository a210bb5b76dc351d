//! Reads a board drawn in ASCII. [`crate::Scenario`] describes the signs.

use std::collections::BTreeMap;

use mines::{Cell, Fairness, Grid, Rune, Size, Terrain};

use super::{Board, Cover, Known, Mark, Tile};
use crate::content::Hazard;
use crate::protocol::Reward;

/// Why a drawing is no board.
pub(crate) enum BadDrawing {
    Ragged,
    UnknownSign(char),
    NoExplorer,
    /// Such as a rune under fog, or a mine in rock.
    Impossible(Cell),
}

pub(crate) const TETHER_SIGNS: [char; 3] = ['1', '2', '3'];

const RUNE_SIGNS: [(char, Rune); 7] = [
    ('+', Rune::Cross),
    ('N', Rune::Knight),
    ('-', Rune::Row),
    ('|', Rune::Column),
    ('%', Rune::Parity),
    ('>', Rune::Liar),
    ('<', Rune::Liar),
];

impl Board {
    pub fn drawn(rows: &[String], legend: &BTreeMap<char, Reward>, hazard: &Hazard) -> Result<Self, BadDrawing> {
        let rows: Vec<Vec<&str>> = rows.iter().map(|row| row.split_whitespace().collect()).collect();
        let width = rows.first().map_or(0, Vec::len);
        let size = Size::new(width, rows.len()).ok().filter(|_| rows.iter().all(|row| row.len() == width));
        let size = size.ok_or(BadDrawing::Ragged)?;
        // A hazard's first twist stands in for the draw.
        let twist = hazard.stirred.twists.first().and_then(|twist| twist.then);
        let mut tiles = Grid::from_fn(size, |_| Tile { twist, ..Tile::bare(hazard.id) });
        let mut explorer: Option<Cell> = None;
        for cell in size.cells() {
            let tile = &mut tiles[cell];
            for sign in rows[usize::from(cell.y)][usize::from(cell.x)].chars() {
                match sign {
                    '?' => {}
                    '.' => tile.cover = Cover::Opening,
                    '@' => {
                        tile.cover = Cover::Opening;
                        explorer = Some(cell);
                    }
                    '*' => tile.mine = true,
                    'S' => {
                        *tile = Tile {
                            mine: true,
                            controlled: true,
                            mark: Some(Mark::Seal),
                            known: Some(Known::Mine),
                            ..*tile
                        };
                    }
                    '!' => tile.glint = true,
                    '~' => tile.terrain = Terrain::Fog,
                    '^' => tile.terrain = Terrain::Lava,
                    '#' => tile.terrain = Terrain::Ice,
                    '$' if !legend.contains_key(&sign) => tile.find = true,
                    _ if TETHER_SIGNS.contains(&sign) && !legend.contains_key(&sign) => {}
                    'X' if !legend.contains_key(&sign) => (tile.terrain, tile.cover) = (Terrain::Rock, Cover::Opening),
                    _ if legend.contains_key(&sign) => tile.reward = Some(legend[&sign]),
                    _ => {
                        let rune =
                            RUNE_SIGNS.iter().find(|rune| rune.0 == sign).ok_or(BadDrawing::UnknownSign(sign))?;
                        (tile.rune, tile.overstates) = (Some(rune.1), sign == '>');
                    }
                }
            }
        }
        let explorer = explorer.ok_or(BadDrawing::NoExplorer)?;
        let mut board = Self::new(tiles, explorer, Fairness::GuessFree, [None; 2]);
        if let Some(cell) = board.impossible_cell() {
            return Err(BadDrawing::Impossible(cell));
        }
        if !board.yields_to_logic() {
            board.fairness = Fairness::Gamble;
        }
        Ok(board)
    }

    /// The cells of a drawing that bear a sign, such as a tether's.
    pub fn cells_with_sign(rows: &[String], sign: char) -> Vec<Cell> {
        let words = (0..=u8::MAX)
            .zip(rows)
            .flat_map(|(y, row)| (0..=u8::MAX).zip(row.split_whitespace()).map(move |(x, word)| (x, y, word)));
        words.filter(|(.., word)| word.contains(sign)).map(|(x, y, _)| Cell::new(x, y)).collect()
    }

    fn yields_to_logic(&self) -> bool {
        let mut board = self.clone();
        loop {
            let near = board.approachable(1);
            let Some(proof) = mines::simplest_proof(&board.position(), |cell, mine| near[cell] && !mine) else {
                return board.safe_left() == 0;
            };
            board.dig(proof.cell);
        }
    }
}
