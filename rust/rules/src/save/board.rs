//! A board in a file, hidden parts included.

use mines::{Cell, Fairness, Rune, Terrain};
use serde::{Deserialize, Serialize};

use super::error::{Loaded, ensure};
use super::stored::{Checked, Name, Optional, Plain, Rows, SharedText, Stored, Tables, file_type};
use crate::battle::board::{Board, Cover, Dealer, Known, Mark, Note, Tile};
use crate::content::{BoardPlan, Hazard, Move};
use crate::protocol::Reward;

file_type! {
    DealerFile for Dealer {
        seed: SharedText,
        place: SharedText,
        plan: Name<BoardPlan>,
        may_gamble: Plain<bool>,
    }
}

file_type! {
    BoardFile for Board {
        tiles: Rows<TileFile>,
        explorer: Plain<Cell>,
        fairness: Plain<Fairness>,
        clear_loot: [Option<Checked<Reward>>; 2],
        flawless: Plain<bool>,
    }
    derived { mines: 0, }
    checked number_the_board
}

fn number_the_board(board: Board, _: Tables) -> Loaded<Board> {
    let Board { tiles, explorer, fairness, clear_loot, flawless, .. } = board;
    ensure(tiles.get(explorer).is_some_and(Tile::is_open), "the explorer is not on an open cell")?;
    let board = Board { flawless, ..Board::new(tiles, explorer, fairness, clear_loot) };
    ensure(board.impossible_cell().is_none(), "some rock or rune is one that no board can have")?;
    Ok(board)
}

file_type! {
    TileFile for Tile {
        terrain: Plain<Terrain>,
        hazard: Name<Hazard>,
        [optional] mine: Plain<bool>,
        [optional] reward: Option<Checked<Reward>>,
        [optional] richness: Plain<u8>,
        [optional] glint: Plain<bool>,
        [optional] twist: Option<Name<Move>>,
        [optional] backlash: Option<Name<Move>>,
        [optional] cover: CoverFile,
        [optional] mark: Option<MarkFile>,
        [optional] known: Plain<Option<Known>>,
        [optional] controlled: Plain<bool>,
        [optional] note: Plain<Option<Note>>,
        [optional] conjured: Plain<bool>,
        [optional] find: Plain<bool>,
        [optional] webbed: Plain<bool>,
        [optional] rune: Plain<Option<Rune>>,
        [optional] overstates: Plain<bool>,
    }
    derived { number: 0, }
    checked check_tile
}

fn check_tile(tile: Tile, _: Tables) -> Loaded<Tile> {
    let truthful = tile.known.is_none_or(|known| known == Known::of(tile.mine));
    ensure(truthful && (tile.mine || tile.mark != Some(Mark::Seal)), "a cell is shown as what it is not")?;
    Ok(tile)
}

/// Declares an enum of a file, variant for variant beside one of the game's.
macro_rules! file_enum {
    ($name:ident for $live:ident { $($variant:ident),* }) => {
        #[derive(PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum $name { $($variant,)* }

        impl Stored for $name {
            type Live = $live;

            fn store(live: &$live) -> Self {
                match live { $($live::$variant => Self::$variant,)* }
            }

            fn restore(self, _: Tables) -> Loaded<$live> {
                Ok(match self { $(Self::$variant => $live::$variant,)* })
            }
        }
    };
}

file_enum!(CoverFile for Cover { Covered, Cracked, Open, Opening });
file_enum!(MarkFile for Mark { Flag, Seal });

impl Default for CoverFile {
    fn default() -> Self {
        Self::store(&Cover::Covered)
    }
}

impl Optional for CoverFile {
    fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}
