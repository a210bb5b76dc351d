//! Opening cells, and judging flags.

use mines::{Cell, Terrain};

use super::{Board, Cover, Known, Mark, Tile};

/// What a dig did to one cell. `wave` counts a flood's rings.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Dug {
    Opened { at: Cell, wave: u16 },
    Cracked { at: Cell, wave: u16 },
    Stirred { at: Cell },
}

impl Dug {
    pub fn cell(self) -> Cell {
        let (Self::Opened { at, .. } | Self::Cracked { at, .. } | Self::Stirred { at }) = self;
        at
    }
}

impl Board {
    pub fn dig(&mut self, at: Cell) -> Vec<Dug> {
        if self.tiles[at].is_whole_ice() {
            self.tiles[at].cover = Cover::Cracked;
            return vec![Dug::Cracked { at, wave: 0 }];
        }
        self.open(at);
        if self.tiles[at].mine {
            self.flawless = false;
            return vec![Dug::Stirred { at }];
        }
        let mut dug = vec![Dug::Opened { at, wave: 0 }];
        let mut next = 0;
        while let Some(&earlier) = dug.get(next) {
            next += 1;
            let Dug::Opened { at: from, wave } = earlier else { continue };
            let wave = wave + 1;
            if !self.tiles[from].floods() {
                continue;
            }
            for at in self.tiles.size().steps_from(from) {
                let tile = &mut self.tiles[at];
                if tile.is_whole_ice() {
                    tile.cover = Cover::Cracked;
                    dug.push(Dug::Cracked { at, wave });
                } else if tile.cover == Cover::Covered && tile.terrain != Terrain::Lava {
                    self.open(at);
                    dug.push(Dug::Opened { at, wave });
                }
            }
        }
        dug
    }

    fn open(&mut self, at: Cell) {
        let tile = &mut self.tiles[at];
        *tile = Tile { cover: Cover::Open, mark: None, known: None, note: None, glint: false, ..*tile };
    }

    /// Seals a right flag or removes a wrong one, and says which it was.
    pub fn judge(&mut self, at: Cell) -> bool {
        let tile = &mut self.tiles[at];
        tile.mark = tile.mine.then_some(Mark::Seal);
        tile.known = Some(Known::of(tile.mine));
        tile.controlled = tile.mine;
        tile.note = None;
        self.flawless &= tile.mine;
        tile.mine
    }
}
